"""Learning from experience in idle time, and what the user can do with the lessons."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from assistant.domain.errors import CancelledError, HeedError, InputError, ModelError
from assistant.domain.messages import Message
from assistant.domain.text import printable, storable
from assistant.domain.trace import Acted, Event, Held, Read, Rehearsed
from assistant.lessons import formats, studied
from assistant.lessons.episode import Episode
from assistant.lessons.judge import is_corrected
from assistant.lessons.lesson import Fix, Lesson
from assistant.lessons.study import study
from assistant.memory.secrets import mask
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel
from assistant.service.core import Heed
from assistant.store.jobs import LESSON

JOB = "lesson"
MAX_CONTENT = 1000
_MAX_ATTEMPTS = 3


def is_on(heed: Heed) -> bool:
    return heed.mechanisms.lessons and heed.settings.lessons.enabled


def takes_advice(heed: Heed) -> bool:
    """Whether lessons in words are written and shown. A small model gains nothing from them."""
    wanted = heed.settings.lessons.advice
    keeps_turns = heed.mechanisms.keeps in ("trajectories", "examples")
    return keeps_turns or (heed.model.info.large if wanted == "auto" else wanted == "on")


def enqueue(heed: Heed, message: Message, events: Sequence[Event]) -> None:
    """After a turn: queue it if it did anything, and the one before it if a correction could teach something."""
    if not is_on(heed):
        return
    if any(isinstance(event, Acted | Rehearsed) for event in events):
        heed.jobs.add(JOB, message.id, LESSON)
    before = heed.transcript.turn_before(message)
    is_in_doubt = before is not None and _may_correct(heed.transcript.events(before.id), events)
    if before and is_in_doubt and (takes_advice(heed) or heed.bank.rests_on(before.id)):
        heed.jobs.add(JOB, before.id, LESSON)


def waiting(heed: Heed) -> int:
    """How many turns are to be studied. One that was undone after it was studied is studied again."""
    if not is_on(heed):
        return 0
    for message_id in studied.undone_since(heed.store):
        heed.jobs.add(JOB, message_id, LESSON)
    return heed.jobs.pending(JOB, LESSON)


def catch_up(heed: Heed, cancelled: Callable[[], bool] = lambda: False) -> None:
    """Study the turns that wait. Once `cancelled` is true it returns, and the rest stay queued."""
    if not waiting(heed):
        return
    with suppress(CancelledError):
        while not cancelled() and (job := heed.jobs.lease(JOB, LESSON)):
            try:
                if job.attempts <= _MAX_ATTEMPTS and (message := heed.transcript.get(job.message_id)):
                    _study(heed, message, cancelled)
                heed.jobs.finish(job)
            except BaseException as error:
                with suppress(HeedError):
                    heed.jobs.release(job, attempted=not isinstance(error, CancelledError | KeyboardInterrupt))
                raise


def edit(heed: Heed, id: int, content: str) -> Lesson:
    """Where code applies the lesson, the new words must say something that code can apply."""
    lesson, content = heed.bank.get(id), mask(printable(storable(content))).strip()
    if not 0 < len(content) <= MAX_CONTENT:
        raise InputError(f"A lesson takes 1 to {MAX_CONTENT} characters.")
    edited = (
        Lesson.of(_reworded(lesson.fix, content), lesson.origin) if lesson.fix else replace(lesson, content=content)
    )
    heed.bank.revise(id, edited, by_user=True)
    return heed.bank.get(id)


def adopt(heed: Heed, lessons: Iterable[Lesson]) -> list[Lesson]:
    """Takes lessons from elsewhere into the bank, and returns those that were new to it."""
    known = {lesson.id for lesson in heed.bank.listing()}
    ids = {heed.bank.add(replace(lesson, origin="adopted")) for lesson in lessons}
    return heed.bank.many(id for id in ids if id is not None and id not in known)


def _reworded(fix: Fix, content: str) -> Fix:
    if fix.kind == "format" and (format := next(iter(formats.masks_in(content)), None) or formats.style_in(content)):
        return replace(fix, value=format)
    if fix.kind == "value" and (quoted := re.search(r"['\"‘“]([\w-]+)['\"’”]", content)):
        return replace(fix, value=quoted[1])
    remedy = {
        "format": "Name a format, such as DD/MM/YYYY or in upper case.",
        "value": "Put the value in quotes.",
        "lookup": "A look-up can only be switched off or deleted.",
    }
    raise InputError(f"Code applies this lesson, and cannot follow those words. {remedy[fix.kind]}")


def _study(heed: Heed, message: Message, cancelled: Callable[[], bool]) -> None:
    reader = reader_for(heed, message)
    model = reader and Metered(reader, cancelled)
    episode = episode_of(heed, message, model)
    was_disowned = studied.was_disowned(heed.store, message.id)
    if was_disowned == episode.disowned:
        return
    if was_disowned is not None:
        heed.bank.retract(message.id)
    tools, advises = heed.toolbox.specs(), takes_advice(heed) and not _is_private(heed, message)
    try:
        findings = study(episode, heed.bank, tools, heed.mechanisms, model, advises)
    except ModelError:  # advice is not worth holding up the queue, or troubling the user
        findings = study(episode, heed.bank, tools, heed.mechanisms, None, False)
    for id, helped in findings.helped.items():
        heed.bank.credit(id, message.id, helped)
    for lesson in findings.lessons:
        heed.bank.add(lesson, message.id, episode.request)
    studied.note(heed.store, message.id, episode.disowned)


def reader_for(heed: Heed, message: Message) -> ChatModel | None:
    """The model that may see this turn and the next."""
    turns = filter(None, (message, heed.transcript.turn_after(message)))
    may_leave = heed.learning_model.info.local or not any(_is_private(heed, each) for each in turns)
    return heed.learning_model if may_leave else None


def _is_private(heed: Heed, message: Message) -> bool:
    """No advice is drawn from a turn that had a local-only memory before it: a hosted model may come to read it."""
    return heed.memories.is_local_only_in(message.id)


def episode_of(heed: Heed, message: Message, model: ChatModel | None) -> Episode:
    """With its correction, if the model takes the user's next message for one."""
    episode, later = _episode(heed, message), heed.transcript.turn_after(message)
    if model and later and _may_correct(episode.events, heed.transcript.events(later.id)):
        with suppress(ModelError):
            if not _is_private(heed, later) and is_corrected(episode, later.text, model):
                return replace(episode, correction=_episode(heed, later))
    return episode


def _may_correct(events: Sequence[Event], later: Sequence[Event]) -> bool:
    """After a question from heed, a "no" is only an answer."""
    has_acted = any(isinstance(event, Acted) for event in events) and not any(isinstance(e, Held) for e in events)
    return has_acted and not any(isinstance(event, Read) and event.wants == "answer" for event in later)


def _episode(heed: Heed, message: Message) -> Episode:
    events = heed.transcript.events(message.id)
    return Episode(
        next((event.request for event in events if isinstance(event, Rehearsed)), message.text),
        events,
        reply=heed.transcript.reply_to(message.id),
        undone=heed.toolbox.ledger.has_undone(message.id),
    )
