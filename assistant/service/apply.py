"""Carries out a reading: its memories, the marks on older ones, and the rules that it pins or changes."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from assistant.domain.errors import ModelError
from assistant.domain.memories import Memory, Statement
from assistant.domain.messages import Message
from assistant.domain.text import Span, passages
from assistant.domain.trace import Learned
from assistant.models.protocols import ChatModel
from assistant.reading.quotes import overlap
from assistant.reading.reading import Reading
from assistant.reading.staleness import Review, Staleness
from assistant.rules.rulebook import RuleChange
from assistant.service.core import Heed


@dataclass(frozen=True)
class Applied:
    learned: Learned
    is_compared: bool = True  # false when the model failed between reading and comparing


def apply(heed: Heed, message: Message, reading: Reading, model: ChatModel, *, may_pin: bool = True) -> Applied:
    """Memories that the message already has keep their ids where a statement takes their place, and otherwise go."""
    staleness = Staleness(heed.recaller, model, enabled=heed.mechanisms.staleness)
    statements = statements_of(heed, message, reading)
    read = [statement for statement in statements if statement.is_read]
    try:
        reviews = dict(zip(read, staleness.review([_draft(message, each) for each in read]), strict=True))
        is_compared = True
    except ModelError:
        reviews, is_compared = {}, False
    parts: list[Learned] = []
    stored: dict[Span, Memory] = {}
    with heed.store.write():
        if heed.transcript.get(message.id) != message or heed.memories.is_settled(message.id):
            return Applied(Learned())
        former = heed.memories.spans_of(message.id)
        for statement in statements:
            review, span = reviews.get(statement, Review()), (statement.start, statement.end)
            if review.repeats and not review.is_news and (known := heed.memories.many([review.repeats])):
                heed.memories.reinforce(review.repeats, message, statement)
                stored[span] = known[0]
                parts.append(Learned(reinforced=(review.repeats,)))
                continue
            if id := next((id for id, old in former.items() if overlap(old, span)), None):
                del former[id]
                heed.memories.revise(id, message, statement)
            stored[span] = heed.memories.get(id) if id else heed.memories.add(message, statement)
            parts.append(replace(staleness.apply(review, stored[span]), saved=(stored[span].id,)))
        heed.memories.discard(former)
    learned = merged(parts)
    if message.has_authority and may_pin:
        learned = merged([learned, _change_rules(heed, message, reading, stored, model)])
        learned = replace(learned, saved=tuple(memory.id for memory in heed.memories.many(learned.saved)))
    elif message.speaker is None and message.origin != "agent":
        for memory in heed.memories.many(learned.saved):
            if memory.kind == "rule":
                heed.rulebook.propose(memory)
    return Applied(learned, is_compared)


def statements_of(heed: Heed, message: Message, reading: Reading) -> list[Statement]:
    """The reading's, with the words that change a rule. A note is kept whole unless it says several things."""
    statements = list(reading.statements)
    for edit in reading.rule_edits:
        if edit.action == "relax" and not any(overlap(edit.span, (each.start, each.end)) for each in statements):
            statements.append(Statement(*edit.span, is_read=True))
    is_note = heed.transcript.origin_of(message.conversation_id) in ("manual", "agent")
    if is_note and len(statements) <= 1 and not reading.rule_edits:
        spans = list(passages(message.text))
        if not statements or (len(spans) == 1 and not reading.read.others):
            subject = next((memory.subject for memory in heed.memories.of_message(message.id)), Statement.subject)
            whole = statements[0] if statements else Statement(0, 1, subject=subject, is_read=len(spans) == 1)
            statements = [replace(whole, start=start, end=end) for start, end in spans]
    if not heed.mechanisms.staleness:  # nothing runs out either
        statements = [replace(statement, valid_until=None) for statement in statements]
    return statements


def compare_stored(heed: Heed, memories: Sequence[Memory], model: ChatModel) -> Learned:
    """Compare the stored memories of one message with the others. Raises ModelError."""
    staleness = Staleness(heed.recaller, model, enabled=heed.mechanisms.staleness)
    reviews = staleness.review(memories)
    with heed.store.write():
        return merged([staleness.apply(review, memory) for review, memory in zip(reviews, memories, strict=True)])


def pin(heed: Heed, memory: Memory, model: ChatModel | None) -> Learned:
    """A rule that is in force already is only said again."""
    change = heed.rulebook.pin(memory, model)
    message, span = heed.transcript.get(memory.message_id), heed.memories.spans_of(memory.message_id).get(memory.id)
    if change.repeats is None or change.repeats == memory.id or message is None or span is None:
        return _learned(change)
    with heed.store.write():
        heed.memories.reinforce(change.repeats, message, Statement(*span))
        heed.memories.discard([memory.id])
    return Learned(reinforced=(change.repeats,))


def merged(parts: Sequence[Learned]) -> Learned:
    names = [field.name for field in fields(Learned) if field.name != "type"]
    values: dict[str, Any] = {
        name: tuple(dict.fromkeys(item for part in parts for item in getattr(part, name))) for name in names
    }
    return Learned(**values)


def _change_rules(
    heed: Heed, message: Message, reading: Reading, stored: dict[Span, Memory], model: ChatModel
) -> Learned:
    parts = []
    amending = set()
    for edit in reading.rule_edits:
        cause = next((memory for span, memory in stored.items() if overlap(span, edit.span)), None)
        if heed.rulebook.get(edit.rule_id) is None or (cause and cause.id == edit.rule_id):
            continue
        if edit.action == "lift":
            parts.append(_learned(heed.rulebook.lift(edit.rule_id, cause)))
        elif cause:
            parts.append(_learned(heed.rulebook.relax(edit.rule_id, cause, model)))
            amending |= {cause.id} if parts[-1].lifted else set()
    for memory in heed.memories.of_message(message.id):
        if memory.kind == "rule" and not memory.pinned and memory.id not in amending:
            parts.append(pin(heed, memory, model))
    return merged(parts)


def _learned(change: RuleChange) -> Learned:
    return Learned(pinned=change.pinned, lifted=change.lifted, conflicts=change.conflicts)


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
        restatement=statement.restatement,
        happened_at=statement.happened_at,
        valid_from=statement.valid_from,
        valid_until=statement.valid_until,
        origin=message.origin,
        speaker=message.speaker,
    )
