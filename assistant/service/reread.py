"""Has the model read the memories that none has read, such as those of format 1.

The work is first done on a copy of the store, which gives the preview. It is then done again on the store itself with
the same answers, so that the model is asked once and what the user saw is what happens.
"""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from assistant.config.paths import Home
from assistant.domain.errors import ModelError
from assistant.domain.memories import Memory
from assistant.domain.messages import Message
from assistant.models.protocols import ChatModel, Completion, ModelInfo, Request
from assistant.reading.reader import BATCH_CHARACTERS, BATCH_MESSAGES, read, read_batch
from assistant.reading.reading import Reading
from assistant.service import learn
from assistant.service.apply import apply
from assistant.service.core import Heed
from assistant.service.read import context_of


@dataclass(frozen=True)
class Change:
    id: int | None  # None for a memory that does not exist yet
    what: str  # "dropped", "added", "reworded", or its new status
    text: str


@dataclass(frozen=True)
class Preview:
    messages: Sequence[Message]  # those that were read; fewer than were asked for if the model failed
    changes: Sequence[Change]
    model: ChatModel


def unread(heed: Heed, limit: int | None = None) -> list[Message]:
    """Oldest first. A message is left out once the user has edited, pinned or marked any memory of it."""
    queued = heed.jobs.queued(learn.JOB)
    ids = [id for id in heed.memories.never_read() if id not in queued and not heed.memories.is_settled(id)]
    return list(filter(None, map(heed.transcript.get, ids[:limit])))


def preview(heed: Heed, messages: Sequence[Message]) -> Preview:
    """Changes nothing. Raises ModelError if the model reads none of them."""
    model = _Replaying(heed.learning_model)
    if not messages:
        return Preview((), (), model)
    # Forgetting reaches the cache folder, should this process be killed before it has removed the copy.
    with tempfile.TemporaryDirectory(dir=heed.home.folder("cache")) as folder:
        home = Home.at(Path(folder))
        heed.store.copy_to(home.database)
        with Heed(home, heed.clock, settings=heed.settings, model=model, embedder=heed.embedder) as copy:
            before, done = copy.memories.listing(), []
            try:
                for message in _read_again(copy, messages, model):
                    done.append(message)
                    heed.report("Reading", len(done), len(messages))
            except ModelError as error:
                if not done:
                    raise
                heed.report(f"{error}\nOnly the first {len(done):,} messages were read.", 0, 0)
            return Preview(done, list(_changes(before[::-1], copy.memories.listing()[::-1])), model)


def carry_out(heed: Heed, preview: Preview) -> None:
    for _ in _read_again(heed, preview.messages, preview.model):
        pass
    learn.tidy(heed)


def _read_again(heed: Heed, messages: Sequence[Message], model: ChatModel) -> Iterator[Message]:
    for start in range(0, len(messages), BATCH_MESSAGES):
        batch = messages[start : start + BATCH_MESSAGES]
        readings: dict[int, Reading] = {}
        short = [message for message in batch if len(message.text) <= BATCH_CHARACTERS // BATCH_MESSAGES]
        with suppress(ModelError):  # each is then read by itself
            if model.info.large and len(short) > 1:
                readings = read_batch([(m, context_of(heed, m, model, with_rules=False)) for m in short], model)
        for message in batch:
            context = context_of(heed, message, model, with_rules=False)
            _replace(heed, message, readings.get(message.id) or read(message, context, model), model)
            yield message


def _replace(heed: Heed, message: Message, reading: Reading, model: ChatModel) -> None:
    """The marks that the message caused are decided afresh. A rule that is found is only proposed."""
    with heed.store.write():
        if heed.transcript.get(message.id) != message or heed.memories.is_settled(message.id):
            return
        job = heed.jobs.begin(learn.JOB, message.id, learn.IMPORT)  # so that a stop from here on is made good
        heed.memories.withdraw_marks(heed.memories.spans_of(message.id))
    try:
        if apply(heed, message, reading, model, may_pin=False).is_compared:
            heed.jobs.finish(job)
    finally:
        heed.jobs.release(job, attempted=False)


def _changes(before: Sequence[Memory], after: Sequence[Memory]) -> Iterator[Change]:
    now = {memory.id: memory for memory in after}
    for old in before:
        new = now.pop(old.id, None)
        if new is None:
            yield Change(old.id, "dropped", old.text)
            continue
        if (new.text, new.restatement) != (old.text, old.restatement):
            yield Change(old.id, "reworded", f"{old.text} → {new.restatement or new.text}")
        if new.status != old.status:
            yield Change(old.id, new.status, new.text)
    yield from (Change(None, "added", memory.restatement or memory.text) for memory in now.values())


class _Replaying:
    """Gives the same answer to the same request, and keeps it in memory only."""

    def __init__(self, inner: ChatModel) -> None:
        self._inner = inner
        self._answers: dict[Request, Completion] = {}

    @property
    def info(self) -> ModelInfo:
        return self._inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        if request not in self._answers:
            self._answers[request] = self._inner.complete(request, on_text)
        return self._answers[request]
