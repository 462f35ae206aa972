"""The write path: from a recorded message to memories, marks and rules."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, replace
from datetime import datetime
from typing import Any

from assistant.domain.errors import CancelledError, HeedError, InputError
from assistant.domain.memories import Memory, Statement
from assistant.domain.messages import Message, Origin
from assistant.domain.text import fold
from assistant.domain.trace import Chosen, Learned
from assistant.memory.bearing import Bearing
from assistant.memory.claims import claim
from assistant.memory.eviction import evict
from assistant.memory.refine import refined
from assistant.memory.speech import sentences
from assistant.memory.staleness import Review, Staleness
from assistant.memory.statements import describe, statements_in
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel
from assistant.rules.reader import is_standing
from assistant.service.core import Heed
from assistant.store.jobs import IMPORT, LIVE, Job

__all__ = ["IMPORT", "JOB", "LIVE", "catch_up", "enqueue", "read_whole", "reconsider", "remember", "undo"]

JOB = "learn"
MAX_ATTEMPTS = 3  # when this many processes have died reading it, a message is kept whole
MAX_REVIEWED = 50  # statements of one message that are compared with what is known; the rest are only stored

_WAIT_SECONDS = 0.05


def enqueue(heed: Heed, message: Message, priority: int = LIVE) -> None:
    """Call it inside the transaction that adds the message."""
    heed.jobs.add(JOB, message.id, priority)


def catch_up(
    heed: Heed,
    *,
    max_priority: int = LIVE,
    cancelled: Callable[[], bool] = lambda: False,
    model: ChatModel | None = None,
) -> dict[int, Learned]:
    """Read what is queued, and wait for the live messages that others are reading. The result is by message id.

    Once `cancelled` is true it returns what it has, and the rest stays queued.
    """
    learned: dict[int, Learned] = {}
    with suppress(CancelledError):
        while not cancelled():
            if job := heed.jobs.lease(JOB, max_priority):
                learned[job.message_id] = _run(heed, job, Metered(model or heed.learning_model, cancelled))
            elif heed.jobs.pending(JOB, min(max_priority, LIVE), at_most=1):
                time.sleep(_WAIT_SECONDS)
            else:
                break
    if learned:
        _tidy(heed)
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
    if not text.strip(" \t\r\n\x00"):
        raise InputError("There is nothing to remember. Give some text.")
    with heed.store.write():
        conversation = heed.transcript.start_conversation(origin)
        message = heed.transcript.add(conversation, "user", text, at or heed.clock.now(), origin=origin)
        if verbatim or pin:
            kept = heed.memories.add(message, read_whole(message), verbatim=verbatim)
        else:
            enqueue(heed, message)
    if verbatim or pin:
        return [_keep_whole(heed, kept, message, pin=pin, verbatim=verbatim)]
    catch_up(heed)
    events = [event for event in heed.transcript.events(message.id) if isinstance(event, Learned)]
    return heed.memories.many(id for event in events for id in event.saved + event.reinforced)


def read_whole(message: Message) -> Statement:
    """A message as one statement, read by code alone."""
    start = len(message.text) - len(message.text.lstrip())
    return describe(message, (start, len(message.text.rstrip())), is_standing)


def reconsider(heed: Heed, memory: Memory) -> Learned:
    """Compare a stored memory with the others, as after an edit."""
    staleness = Staleness(heed.recaller, heed.learning_model, enabled=heed.mechanisms.staleness)
    review = staleness.review(memory)
    with heed.store.write():
        return staleness.apply(review, memory)


def undo(heed: Heed, learned: Learned) -> None:
    """Take back what one message changed in memory. The message stays in its conversation."""
    memories = heed.memories
    with heed.store.write() as db:
        for rule in memories.many(learned.pinned):
            heed.rulebook.unpin(rule.id)
        for cause in learned.saved:
            for id in learned.marked:
                memories.unmark(id, cause)
            for id in learned.lifted:
                heed.rulebook.reinstate(id, cause)
        for id in learned.restored:
            for cause in learned.marked[:1]:
                memories.mark(id, "stale", Bearing.REPLACES.value, cause=cause)
        db.executemany("DELETE FROM memories WHERE id = ?", [(id,) for id in learned.saved])


def _keep_whole(heed: Heed, memory: Memory, message: Message, *, pin: bool, verbatim: bool) -> Memory:
    if pin and message.has_authority:
        heed.rulebook.pin(memory, None if verbatim else heed.learning_model)
    if not verbatim:
        reconsider(heed, heed.memories.get(memory.id))
    _tidy(heed)
    return heed.memories.get(memory.id)


def _run(heed: Heed, job: Job, model: ChatModel) -> Learned:
    try:
        learned = _learn(heed, job, model)
        with heed.store.write():
            heed.transcript.record(job.message_id, learned)
            heed.jobs.finish(job)
    except BaseException as error:
        with suppress(HeedError):
            heed.jobs.release(job, attempted=not isinstance(error, CancelledError | KeyboardInterrupt | HeedError))
        raise
    return learned


def _learn(heed: Heed, job: Job, model: ChatModel) -> Learned:
    message = heed.transcript.get(job.message_id)
    if message is None or not message.text.strip() or _is_settled(heed, message):
        return Learned()
    if job.attempts > MAX_ATTEMPTS:
        return _unread(heed, message)
    if message.origin != "import" and heed.memories.of_message(message.id):
        learned = _unread(heed, message)  # an earlier attempt stopped after storing its memories
    else:
        learned = _store(heed, message, model)
    return _merged([learned, *_rule_changes(heed, message, learned, model)])


def _unread(heed: Heed, message: Message) -> Learned:
    """The memories that the message already has, or else the whole of it as one."""
    with heed.store.write():
        held = heed.memories.of_message(message.id)
        if not held and heed.transcript.get(message.id) == message:
            held = [heed.memories.add(message, Statement(0, len(message.text)))]
    return Learned(saved=tuple(memory.id for memory in held))


def _is_settled(heed: Heed, message: Message) -> bool:
    """Whether there is nothing to read: the turn found the message to be only a request, or it is an import that is
    verbatim or whose memory the user has touched."""
    if message.origin != "import":
        asked = any(isinstance(event, Chosen) and event.is_request for event in heed.transcript.events(message.id))
        return asked and len(sentences(message.text)) == 1
    touched = """SELECT 1 FROM memories AS m WHERE message_id = :id AND (
            verbatim OR pinned OR local_only OR restored_at IS NOT NULL
            OR EXISTS (SELECT 1 FROM marks WHERE memory_id = m.id AND by_user)
        ) UNION ALL SELECT 1 FROM mentions WHERE message_id = :id AND how = 'edited' LIMIT 1"""
    return bool(heed.store.db.execute(touched, {"id": message.id}).get)


def _store(heed: Heed, message: Message, model: ChatModel) -> Learned:
    staleness = Staleness(heed.recaller, model, enabled=heed.mechanisms.staleness)
    try:
        statements = _read(message, model)
        if not staleness.enabled:  # nothing runs out either
            statements = [replace(statement, valid_until=None) for statement in statements]
        reviews = [staleness.review(_draft(message, statement)) for statement in statements[:MAX_REVIEWED]]
    except (ArithmeticError, LookupError, RecursionError, ValueError) as error:
        # Wording that trips the reader must not lose the words, or hold up the messages behind it.
        logging.getLogger(__name__).warning("Message %d was kept unread (%s).", message.id, type(error).__name__)
        return _unread(heed, message)
    reviews += [Review()] * (len(statements) - len(reviews))
    parts = []
    with heed.store.write() as db:
        if heed.transcript.get(message.id) != message or _is_settled(heed, message):
            return Learned()
        provisional = heed.memories.of_message(message.id)
        for statement, review in zip(statements, reviews, strict=True):
            if review.is_idle and message.origin == "chat":
                continue
            if review.repeats and heed.memories.many([review.repeats]):
                heed.memories.reinforce(review.repeats, message, statement)
                parts.append(Learned(reinforced=(review.repeats,)))
                continue
            read = replace(statement, subject=review.subject or statement.subject)
            if provisional:
                id = provisional.pop(0).id
                heed.memories.revise(id, message, read)
                memory = heed.memories.get(id)
            else:
                memory = heed.memories.add(message, read)
            parts.append(replace(staleness.apply(review, memory), saved=(memory.id,)))
        db.executemany("DELETE FROM memories WHERE id = ?", [(memory.id,) for memory in provisional])
    return _merged(parts)


def _read(message: Message, model: ChatModel) -> list[Statement]:
    statements = refined(message, statements_in(message, is_standing), model, is_standing)
    if not statements and message.origin in ("manual", "agent"):
        return [read_whole(message)]
    return list({fold(message.text[s.start : s.end]): s for s in statements}.values())


def _draft(message: Message, statement: Statement) -> Memory:
    return Memory(
        0,
        message.text[statement.start : statement.end],
        message.said_at,
        message.id,
        message.conversation_id,
        kind=statement.kind,
        subject=statement.subject,
        attribute=statement.attribute,
        happened_at=statement.happened_at,
        valid_until=statement.valid_until,
        origin=message.origin,
        speaker=message.speaker,
    )


def _rule_changes(heed: Heed, message: Message, learned: Learned, model: ChatModel) -> list[Learned]:
    changes = []
    said_again = [memory for memory in heed.memories.many(learned.reinforced) if not memory.pinned]
    for memory in heed.memories.many(learned.saved) + [memory for memory in said_again if memory.kind == "rule"]:
        if claim(memory.text, memory.said_at).is_quotation:
            continue
        if message.has_authority:
            change = heed.rulebook.consider(memory, model)
            changes.append(Learned(pinned=change.pinned, lifted=change.lifted, conflicts=change.conflicts))
        elif message.origin == "import" and message.speaker is None:
            heed.rulebook.propose(memory)
    return changes


def _merged(parts: list[Learned]) -> Learned:
    names = [field.name for field in fields(Learned) if field.name != "type"]
    values: dict[str, Any] = {
        name: tuple(dict.fromkeys(item for part in parts for item in getattr(part, name))) for name in names
    }
    return Learned(**values)


def _tidy(heed: Heed) -> None:
    evict(heed.memories, heed.settings.memory.capacity)
    with suppress(HeedError):  # the words are stored and found by keyword; embedding is tried again at the next search
        heed.recaller.index_pending()
