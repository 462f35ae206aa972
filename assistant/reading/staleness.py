"""What new statements do to the memories already held. The model compares, and code settles which is newer.

Deciding and writing are apart, so that no model runs inside a transaction.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import chain, zip_longest
from typing import Literal

from assistant.domain.errors import HeedError
from assistant.domain.memories import Memory
from assistant.domain.text import key_terms, words
from assistant.domain.trace import Learned
from assistant.memory.recall import Recaller
from assistant.memory.state import ALL_STATUSES, HOLDING
from assistant.models.protocols import ChatModel
from assistant.reading.compare import MOST_STATEMENTS, Finding, compare_all, compare_pair

ENDED = "a newer statement ended it"
_REASONS = {
    "ended": ENDED,
    "adjusts": "a newer statement changed it in part",
    "unsure": "a newer statement may have changed it",
}
_NEAREST, _MOST_TOPICS = 8, 4
_MOST_SHOWN = 40  # to a large model, which sees the whole of a store that is no larger
_MOST_PAIRS, _PAIRS_EACH, _RELATED = 4, 2, 0.2  # for a small model: in a message, for a statement, the least cosine
_LONG_AGO = timedelta(days=366)


@dataclass(frozen=True)
class Mark:
    """The new memory has no id yet, so it is None here, as the target or as the cause."""

    target: int | None
    cause: int | None
    status: Literal["stale", "doubtful"]
    reason: str
    until: datetime | None = None


@dataclass
class Review:
    repeats: int | None = None  # the memory that already says it
    marks: list[Mark] = field(default_factory=list)
    taken_back: list[tuple[int, int]] = field(default_factory=list)  # a memory that returns, and what had replaced it

    @property
    def is_news(self) -> bool:
        """It changes another memory, so it must be kept as the cause though it may also repeat one."""
        return bool(self.taken_back) or any(mark.target and mark.status == "stale" for mark in self.marks)


class Staleness:
    """When it is not `enabled`, it only notices words that are said again."""

    def __init__(self, recaller: Recaller, model: ChatModel, *, enabled: bool = True) -> None:
        self._recaller = recaller
        self._memories = recaller.memories
        self._model = model
        self._enabled = enabled

    def review(self, new: Sequence[Memory]) -> list[Review]:
        """One for each statement of one message. They need not be stored yet. Raises ModelError."""
        reviews = [Review() for _ in new]
        nearest = {place: self._nearest(memory) for place, memory in enumerate(new[:MOST_STATEMENTS])}
        for place, others in list(nearest.items()):
            same = (other for other, _ in others if _wording(other) == _wording(new[place]))
            if twin := next((other for other in same if _absorbs(other, new[place])), None):
                reviews[place].repeats = twin.id
                del nearest[place]
        if self._enabled and nearest:
            for finding in self._ask_once(new, nearest) if self._model.info.large else self._ask_in_pairs(new, nearest):
                _note(reviews[finding.new], finding, new[finding.new])
                reviews[finding.new].taken_back += self._spared(finding, new[finding.new])
        return reviews

    def apply(self, review: Review, new: Memory) -> Learned:
        """Write a review's marks, now that its memory is stored. Memories erased meanwhile are passed over."""
        for returning, change in review.taken_back:
            self._memories.unmark(returning, change)
        for mark in review.marks:
            cause = mark.cause if mark.target is None else new.id
            self._memories.mark(mark.target or new.id, mark.status, mark.reason, cause=cause, until=mark.until)
        marked = self._memories.many(mark.target for mark in review.marks if mark.target)
        restored = self._memories.many(returning for returning, _ in review.taken_back)
        return Learned(marked=tuple(memory.id for memory in marked), restored=tuple(memory.id for memory in restored))

    def _spared(self, finding: Finding, new: Memory) -> list[tuple[int, int]]:
        """A change that is called off before its day never replaces what it was going to."""
        change = finding.held
        is_ahead = change.valid_from is not None and change.said_at <= new.said_at < change.valid_from
        if finding.verdict != "ended" or not is_ahead or change.pinned or new.origin == "agent":
            return []
        marked = self._memories.select("m.id IN (SELECT memory_id FROM marks WHERE cause = :id)", id=change.id)
        return [(memory.id, change.id) for memory in marked]

    def _nearest(self, new: Memory) -> list[tuple[Memory, float]]:
        """Each with its likeness. What was said just before comes first, since a correction may name no topic."""
        found = dict.fromkeys(self._just_said(new), 1.0) if new.restatement else {}
        with suppress(HeedError):
            # Searched for together, the parts of life that it bears on would hide each other.
            queries = [new.standalone[:1000], *(new.attribute or "").split(",")[:_MOST_TOPICS]]
            rankings = [self._recaller.search(query, _NEAREST, statuses=ALL_STATUSES) for query in queries]
            for hit in filter(None, chain.from_iterable(zip_longest(*rankings))):
                # No likeness means either that it is unrelated, or that it has no vector and was found by its words.
                shares_a_word = key_terms(hit.memory.standalone) & key_terms(new.standalone)
                found.setdefault(hit.memory, max(hit.similarity, _RELATED) if shares_a_word else hit.similarity)
        return [(memory, likeness) for memory, likeness in found.items() if self._is_comparable(memory, new)]

    def _just_said(self, new: Memory) -> list[Memory]:
        previous = """m.message_id = (SELECT max(id) FROM messages
            WHERE conversation_id = :conversation AND id < :message AND role = 'user') LIMIT 4"""
        return self._memories.select(previous, conversation=new.conversation_id, message=new.message_id)

    def _is_comparable(self, held: Memory, new: Memory) -> bool:
        may_leave = self._model.info.local or not (held.local_only or new.local_only)
        is_other = held.message_id != new.message_id and held.speaker == new.speaker
        return may_leave and is_other and not self._memories.awaits_reading(held.id)

    def _is_in_play(self, memory: Memory) -> bool:
        """It holds, or will again when a temporary fact ends."""
        causes = self._memories.many([memory.replaced_by] if memory.replaced_by else [])
        return memory.status != "stale" or any(cause.valid_until for cause in causes)

    def _ask_once(self, new: Sequence[Memory], nearest: dict[int, list[tuple[Memory, float]]]) -> list[Finding]:
        ranked = sorted((rank, m.id, m) for others in nearest.values() for rank, (m, _) in enumerate(others))
        found = [memory for *_, memory in ranked]
        # A change often shares no word with what it ends, so the room that is left goes to the latest memories.
        found += self._memories.many(memory.replaced_by for memory in found if memory.replaced_by)
        found += self._memories.listing(HOLDING, limit=_MOST_SHOWN)
        found = [memory for memory in dict.fromkeys(found) if self._is_comparable(memory, new[0])][:_MOST_SHOWN]
        ids = {memory.id for memory in found}
        held = sorted(
            (m for m in found if self._is_in_play(m) or m.replaced_by in ids), key=lambda m: (m.said_at, m.id)
        )
        places = list(nearest)
        findings = compare_all([new[place] for place in places], held, self._model) if held else []
        return [
            Finding(finding.held, places[finding.new], finding.verdict)
            for finding in findings
            if finding.verdict == "returns" or self._is_in_play(finding.held)
        ]

    def _ask_in_pairs(self, new: Sequence[Memory], nearest: dict[int, list[tuple[Memory, float]]]) -> Iterator[Finding]:
        pairs = []
        for place, others in nearest.items():
            # A small model is not trusted to say that a rule repeats another: the rulebook compares their forms.
            open_to = [(-like, place, m.id, m) for m, like in others if like >= _RELATED and not m.pinned]
            pairs += sorted(pair for pair in open_to if self._is_in_play(pair[-1]))[:_PAIRS_EACH]
        for _, place, _, held in sorted(pairs)[:_MOST_PAIRS]:
            yield Finding(held, place, compare_pair(*_in_order(held, new[place]), self._model))


def _note(review: Review, finding: Finding, new: Memory) -> None:
    held, verdict = finding.held, finding.verdict
    if verdict == "repeats":
        if _absorbs(held, new) and _figures(new) <= _figures(held):
            review.repeats = held.id
    elif held.pinned or verdict == "holds":
        return  # only the user lifts a rule, and the reading says when they do
    elif verdict == "returns":
        if held.replaced_by and new.origin != "agent":
            review.taken_back.append((held.id, held.replaced_by))
    else:
        older, newer = _in_order(held, new)
        if verdict == "ended" and newer.origin == "agent" and older.origin != "agent":
            verdict = "unsure"  # another program's word does not retire the user's
        is_firm, until = verdict == "ended", newer.valid_until
        reason = f"it is set aside until {until:%Y-%m-%d}" if until and is_firm else _REASONS[verdict]
        target, cause = (held.id, None) if older is held else (None, held.id)
        review.marks.append(Mark(target, cause, "stale" if is_firm else "doubtful", reason, until))


def _in_order(held: Memory, new: Memory) -> tuple[Memory, Memory]:
    """By when they were said, not by when they were read; but news from long before the other is the older."""
    first, second = sorted((held, new), key=lambda memory: (memory.said_at, memory.message_id))
    if second.happened_at and second.happened_at < min(first.happened_at or first.said_at, first.said_at) - _LONG_AGO:
        is_correction = first.happened_at is not None and first.conversation_id == second.conversation_id
        return (first, second) if is_correction and first.kind == second.kind == "event" else (second, first)
    return first, second


def _wording(memory: Memory) -> list[str]:
    return words(memory.standalone)


def _figures(memory: Memory) -> set[str]:
    return set(re.findall(r"\S+@\S*\w|\d+", f"{memory.text} {memory.restatement or ''}".lower()))


def _absorbs(held: Memory, new: Memory) -> bool:
    """Whether a repeat adds to the memory that is held. The user's own word is never folded into an import's."""
    is_weaker = held.origin in ("import", "agent") and new.origin in ("chat", "manual")
    is_weaker |= new.kind == "rule" and not held.pinned and new.origin != "import"
    is_another_time = new.kind == "event" and (held.happened_at or held.said_at).date() != (
        (new.happened_at or new.said_at).date()
    )
    is_alike = held.valid_until == new.valid_until and not is_another_time
    return held.status != "stale" and is_alike and not is_weaker and not new.id
