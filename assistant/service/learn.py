"""The write path: each recorded message is read once, now or from the queue, and the reading is applied."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime

from assistant.agent.state import Exchange
from assistant.domain.errors import CancelledError, HeedError, InputError, ModelError
from assistant.domain.memories import USER, Memory, Statement
from assistant.domain.messages import Message, Origin
from assistant.domain.text import fold, passages
from assistant.domain.trace import Learned
from assistant.memory.eviction import evict
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel
from assistant.reading.reader import BATCH_CHARACTERS, BATCH_MESSAGES, read, read_batch
from assistant.reading.reading import Context, Reading
from assistant.reading.staleness import ENDED
from assistant.reading.verify import joined
from assistant.service.apply import Applied, apply, compare_stored, merged, pin
from assistant.service.core import Heed
from assistant.service.read import context_of
from assistant.store.jobs import IMPORT, LIVE, Job

__all__ = ["IMPORT", "JOB", "LIVE", "catch_up", "enqueue", "hear", "read_whole", "reconsider", "remember", "undo"]

JOB = "learn"
MAX_ATTEMPTS = 3  # a message that has stopped this many processes, or a model that reads others, stays unread

_MAX_FAILURES = 2  # in a row, from which the model is taken to be down
_WAIT_SECONDS = 0.05


def enqueue(heed: Heed, message: Message, priority: int = LIVE) -> None:
    """Call it inside the transaction that adds the message."""
    heed.jobs.add(JOB, message.id, priority)


def hear(
    heed: Heed, message: Message, job: Job, model: ChatModel, earlier: Sequence[Exchange] | None = None
) -> tuple[Reading, Learned]:
    """Read and apply a message that was just said. If the model fails, its words are kept and it is read later."""
    with _holding(heed, [job]):
        try:
            reading = read(message, context_of(heed, message, model, earlier), model)
        except ModelError:
            return Reading(), _keep_unread(heed, message)
        _work_off(heed, LIVE, model, lambda: False, before=message.id)  # what was said earlier counts first
        learned = _finish(heed, job, reading, apply(heed, message, reading, model))
    tidy(heed)
    return reading, learned


def keep_nothing(heed: Heed, job: Job, reading: Reading) -> None:
    """For a message that code has understood whole, such as the number of an offer."""
    _finish(heed, job, reading, Applied(Learned()))


def catch_up(
    heed: Heed,
    *,
    max_priority: int = LIVE,
    cancelled: Callable[[], bool] = lambda: False,
) -> dict[int, Learned]:
    """Read what is queued, and wait for the live messages that others are reading. The result is by message id.

    Once `cancelled` is true or the model is down, it returns what it has, and the rest stays queued.
    """
    if not heed.jobs.pending(JOB, max_priority, at_most=1):
        return {}
    learned: dict[int, Learned] = {}
    with suppress(CancelledError):
        _work_off(heed, max_priority, Metered(heed.learning_model, cancelled), cancelled, learned=learned)
    tidy(heed)
    return learned


def remember(
    heed: Heed,
    text: str,
    *,
    at: datetime | None = None,
    pin: bool = False,
    verbatim: bool = False,
    origin: Origin = "manual",
) -> list[Memory]:
    """Remember on request, which always keeps something. A repeat gives the memory that already says it."""
    if not text.strip(" \t\r\n\x00") or text.isspace():
        raise InputError("There is nothing to remember. Give some text.")
    with heed.store.write():
        conversation = heed.transcript.start_conversation(origin)
        message = heed.transcript.add(conversation, "user", text, at or heed.clock.now(), origin=origin)
        if verbatim or pin:
            kept = heed.memories.add(message, read_whole(message), verbatim=verbatim)
        else:
            job = heed.jobs.begin(JOB, message.id, LIVE)
    if verbatim or pin:
        return _keep_whole(heed, kept, pinned=pin and message.has_authority, verbatim=verbatim)
    _, learned = hear(heed, message, job, heed.learning_model)
    return heed.memories.many(learned.saved + learned.reinforced)


def read_whole(message: Message) -> Statement:
    """A message as one statement that no model has read."""
    start = len(message.text) - len(message.text.lstrip())
    return Statement(start, len(message.text.rstrip()), subject=fold(message.speaker or USER))


def reconsider(heed: Heed, memory: Memory) -> None:
    """Read a memory that is a whole message, as after an edit, and compare it. Without a model it stays unread."""
    model, message = heed.learning_model, heed.transcript.get(memory.message_id)
    if message is None or (memory.local_only and not model.info.local):
        return
    with suppress(ModelError):
        subject = memory.subject if memory.context and memory.subject != USER else None
        whole = replace(read_whole(message), subject=subject) if subject else read_whole(message)
        context = Context(subject=subject, is_note=True)
        found = read(message, context, model).statements or [replace(whole, is_read=True)]
        statement = replace(joined(found, message.text), start=whole.start, end=whole.end)
        with heed.store.write():
            if heed.transcript.get(message.id) != message or not heed.memories.many([memory.id]):
                return
            is_rule = memory.pinned and memory.kind == "rule"
            heed.memories.revise(memory.id, message, replace(statement, kind="rule") if is_rule else statement)
        compare_stored(heed, [heed.memories.get(memory.id)], model)


def undo(heed: Heed, learned: Learned) -> None:
    """Take back what one message changed in memory. The message stays in its conversation."""
    memories = heed.memories
    with heed.store.write():
        for rule in memories.many(learned.pinned):
            heed.rulebook.unpin(rule.id)
        for cause in learned.saved:
            for id in learned.marked:
                memories.unmark(id, cause)
            for id in learned.lifted:
                heed.rulebook.reinstate(id, cause)
        for rule in memories.many(learned.lifted):
            if not rule.holds and rule.replaced_by is None:
                heed.rulebook.reinstate(rule.id)
        for id in learned.restored:
            for cause in learned.marked[:1]:
                memories.mark(id, "stale", ENDED, cause=cause)
        memories.discard(learned.saved)


def tidy(heed: Heed) -> None:
    evict(heed.memories, heed.settings.memory.capacity)
    with suppress(HeedError):  # the words are stored and found by keyword; embedding is tried again at the next search
        heed.recaller.index_pending()


def _keep_whole(heed: Heed, memory: Memory, *, pinned: bool, verbatim: bool) -> list[Memory]:
    if not verbatim:
        reconsider(heed, memory)
    learned = pin(heed, heed.memories.get(memory.id), None if verbatim else heed.learning_model) if pinned else None
    tidy(heed)
    return heed.memories.many((learned and learned.reinforced) or [memory.id])


@contextmanager
def _holding(heed: Heed, jobs: list[Job]) -> Iterator[None]:
    """Puts back the jobs that are not finished. Only a fault in heed counts as an attempt."""
    is_fault = False
    try:
        yield
    except Exception as error:
        is_fault = not isinstance(error, CancelledError | HeedError)
        raise
    finally:
        for job in jobs:
            with suppress(HeedError):
                heed.jobs.release(job, attempted=is_fault)


def _work_off(
    heed: Heed,
    max_priority: int,
    model: ChatModel,
    cancelled: Callable[[], bool],
    before: int | None = None,
    learned: dict[int, Learned] | None = None,
) -> None:
    """`before` is a message that the model has just read: only earlier ones are taken."""
    learned = {} if learned is None else learned
    failed: list[Job] = []  # held to the end, so that they are not taken again
    is_up, in_a_row = before is not None, 0
    try:
        while not cancelled() and in_a_row < _MAX_FAILURES:
            batch = _lease(heed, max_priority, model, before)
            if not batch and heed.jobs.pending(JOB, min(max_priority, LIVE), before=before) <= len(failed):
                break
            if not batch:
                time.sleep(_WAIT_SECONDS)
            with _holding(heed, batch):
                readings = _read_together(heed, batch, model)
                for job in list(batch):
                    try:
                        learned[job.message_id] = _run(heed, job, model, readings.get(job.message_id))
                        is_up, in_a_row = True, 0
                    except ModelError:
                        batch.remove(job)
                        failed.append(job)
                        if (in_a_row := in_a_row + 1) >= _MAX_FAILURES:
                            break
    finally:
        for job in failed:
            heed.jobs.release(job, attempted=is_up and in_a_row < _MAX_FAILURES)


def _lease(heed: Heed, max_priority: int, model: ChatModel, before: int | None) -> list[Job]:
    """One job, or for a large model as many imported messages as one call holds."""
    batch: list[Job] = []
    size = 0
    while len(batch) < BATCH_MESSAGES and (job := heed.jobs.lease(JOB, max_priority, before)):
        message = heed.transcript.get(job.message_id)
        size += len(message.text) if message else 0
        is_alone = not (model.info.large and message and message.origin == "import") or job.attempts > 1
        if batch and (is_alone or size > BATCH_CHARACTERS):
            heed.jobs.release(job, attempted=False)
            break
        batch.append(job)
        if is_alone:
            break
    return batch


def _read_together(heed: Heed, batch: Sequence[Job], model: ChatModel) -> dict[int, Reading]:
    found = [heed.transcript.get(job.message_id) for job in batch if not heed.memories.is_settled(job.message_id)]
    messages = [message for message in found if message]
    with suppress(ModelError):  # each is then read by itself
        if len(messages) > 1:
            return read_batch([(message, context_of(heed, message, model)) for message in messages], model)
    return {}


def _run(heed: Heed, job: Job, model: ChatModel, reading: Reading | None) -> Learned:
    message = heed.transcript.get(job.message_id)
    if message is None or not message.text.strip():
        return _finish(heed, job, None, Applied(Learned()))
    if job.attempts > MAX_ATTEMPTS:
        return _finish(heed, job, None, Applied(_keep_unread(heed, message)))
    if heed.memories.was_read(message.id):
        return _finish(heed, job, None, Applied(_resume(heed, message, model, job.is_live)))
    if heed.memories.is_settled(message.id):
        return _finish(heed, job, None, Applied(Learned()))
    try:
        reading = reading or read(message, context_of(heed, message, model, with_rules=job.is_live), model)
    except ModelError:
        _keep_unread(heed, message)
        raise
    applied = apply(heed, message, reading, model, may_pin=job.is_live)
    learned = _finish(heed, job, reading, applied)
    if not applied.is_compared:
        raise ModelError("The message was stored, and is compared later.")
    return learned


def _resume(heed: Heed, message: Message, model: ChatModel, may_pin: bool) -> Learned:
    """An earlier attempt stored the memories, and stopped before it had compared them or pinned its rules."""
    memories = heed.memories.of_message(message.id)
    parts = []
    if not any(isinstance(event, Learned) for event in heed.transcript.events(message.id)):
        parts.append(Learned(saved=tuple(memory.id for memory in memories)))
        rules = [memory for memory in memories if memory.kind == "rule" and not memory.pinned]
        parts += [pin(heed, rule, model) for rule in rules if may_pin and message.has_authority]
    return merged([*parts, compare_stored(heed, heed.memories.of_message(message.id), model)])


def _finish(heed: Heed, job: Job, reading: Reading | None, applied: Applied) -> Learned:
    with heed.store.write():
        if reading:
            heed.transcript.record(job.message_id, reading.read)
        if reading or applied.learned != Learned():
            heed.transcript.record(job.message_id, applied.learned)
        if applied.is_compared:
            heed.jobs.finish(job)
    return applied.learned


def _keep_unread(heed: Heed, message: Message) -> Learned:
    """The memories that the message already has, or else all of its words, so that a search finds them."""
    with heed.store.write():
        held = heed.memories.of_message(message.id)
        if not held and heed.transcript.get(message.id) == message:
            whole = read_whole(message)
            held = [heed.memories.add(message, replace(whole, start=a, end=b)) for a, b in passages(message.text)]
    return Learned(saved=tuple(memory.id for memory in held))
