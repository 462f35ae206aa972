"""Decides what a new statement does to the memories already held. Deciding and writing are apart, so that no model
runs inside a transaction."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from assistant.domain.errors import HeedError
from assistant.domain.memories import Memory
from assistant.domain.trace import Learned
from assistant.memory.aliases import known_as
from assistant.memory.attributes import attributes
from assistant.memory.bearing import Bearing, differing
from assistant.memory.changes import bearing, is_bygone
from assistant.memory.claims import CONTACT, Claim, claim
from assistant.memory.judge import Judge
from assistant.memory.matters import in_common
from assistant.memory.recall import Recaller
from assistant.memory.rivals import Pair, closest_rival, is_forerunner
from assistant.memory.state import ALL_STATUSES
from assistant.memory.subjects import SOMEONE, Person
from assistant.models.protocols import ChatModel

CANDIDATES = 8

_FIRM = (Bearing.REPLACES, Bearing.ENDS)
_DOUBTS = (Bearing.ADJUSTS, Bearing.UNSETTLES)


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
    subject: str | None = None  # whom it is about, where only other memories show that
    is_idle: bool = False  # a bare correction with nothing to correct, which belongs to the request of the moment
    marks: list[Mark] = field(default_factory=list)
    taken_back: list[tuple[int, int]] = field(default_factory=list)  # a memory that returns, and what had replaced it


class Staleness:
    """When it is not `enabled`, it only notices repeats."""

    def __init__(self, recaller: Recaller, model: ChatModel, *, enabled: bool = True) -> None:
        self.recaller = recaller
        self.memories = recaller.memories
        self.judge = Judge(model, recaller.embedder)
        self.enabled = enabled

    def review(self, new: Memory) -> Review:
        """`new` need not be stored yet."""
        said = _claim(new)
        known = known_as(self.memories, said)
        others = self._candidates(new, said, known)
        found = [(other, self._bearing(other, new, known)) for other in others if self._is_in_play(other)]
        if repeated := [other for other, how in found if how is Bearing.REPEATS and _absorbs(other, new)]:
            return Review(repeats=repeated[0].id)
        if not self.enabled:
            return Review()
        if review := self._take_back(new, said, others):
            return review
        found = [(other, how) for other, how in found if not other.pinned]
        changed = _unambiguous([(other, how) for other, how in found if how in _FIRM + _DOUBTS], new)
        pairs = self._pairs(new, others, known)
        changed = changed or self._corrected(new, said)
        if not changed and not is_bygone(said):  # a word about the past is no reason to guess at the present
            changed = self._rivalled(new, pairs) or self._judged(new, found)
        marks = [_mark(other, new, how) for other, how in changed]
        if is_bygone(said) or any(map(is_forerunner, pairs.values())):
            marks.append(Mark(None, None, "stale", "it was told as something in the past"))
        is_bare = len(said.topic) <= 1 and not said.facets and not said.values.keys() & set(CONTACT)
        is_idle = is_bare and not marks and new.kind != "rule" and (said.has("amends") or said.has("taken_back"))
        subject = known[0] if known and said.person in ((), SOMEONE) else None
        return Review(marks=marks, subject=subject, is_idle=is_idle)

    def apply(self, review: Review, new: Memory) -> Learned:
        """Write a review's marks, now that its memory is stored. Memories erased meanwhile are passed over."""
        for returning, change in review.taken_back:
            self.memories.unmark(returning, change)
        for mark in review.marks:
            cause = mark.cause if mark.target is None else new.id
            self.memories.mark(mark.target or new.id, mark.status, mark.reason, cause=cause, until=mark.until)
        marked = self.memories.many(mark.target for mark in review.marks if mark.target)
        restored = self.memories.many(returning for returning, _ in review.taken_back)
        return Learned(marked=tuple(memory.id for memory in marked), restored=tuple(memory.id for memory in restored))

    def _candidates(self, new: Memory, said: Claim, known: Person) -> list[Memory]:
        """The likest memories, and those of the same attribute however they are worded."""
        found: list[Memory] = []
        with suppress(HeedError):  # without an embedder, the attributes still find most of them
            found += [hit.memory for hit in self.recaller.search(said.text, CANDIDATES, statuses=ALL_STATUSES)]
        named = {facet.attribute.name for facet in said.facets}
        for name, attribute in attributes().items():
            if {name, attribute.part_of} & named:
                for subject in known or [new.subject]:
                    found += self.memories.with_attribute(name, subject)[-CANDIDATES:]
        return [m for m in dict.fromkeys(found) if m.message_id != new.message_id and m.speaker == new.speaker]

    def _is_in_play(self, memory: Memory) -> bool:
        """It holds, or will again when a temporary fact ends."""
        if memory.status != "stale":
            return True
        return any(cause.valid_until for cause in self.memories.many([memory.replaced_by or 0]))

    def _bearing(self, other: Memory, new: Memory, known: Person) -> Bearing:
        older, newer = _in_order(other, new)
        how = bearing(_claim(older, known), _claim(newer, known))
        if how is not Bearing.REPEATS and older.kind == "event" and not _is_ahead(older, newer):
            return Bearing.NONE  # what happened stays true
        return how

    def _pairs(self, new: Memory, others: list[Memory], known: Person) -> dict[Memory, Pair]:
        """What holds now on each matter that the candidates speak of."""
        latest = others + self.memories.many(other.replaced_by for other in others if other.replaced_by)
        pairs = {}
        for memory in dict.fromkeys(latest):
            is_over = memory.kind == "event" and not _is_ahead(memory, new)
            if memory.pinned or is_over or not self._is_in_play(memory) or _in_order(memory, new)[0] is new:
                continue
            if memory.id != new.id and memory.speaker == new.speaker:
                line = [memory, *self._replaced_by(memory)]
                pairs[memory] = Pair([_claim(one, known) for one in line], _claim(new, known), self.judge.similarity)
        return pairs

    def _replaced_by(self, memory: Memory) -> list[Memory]:
        """The few memories that came before it on its matter."""
        return [m for m in self.memories.timeline(memory.id) if m.replaced_by and m.said_at < memory.said_at][-3:]

    def _rivalled(self, new: Memory, pairs: dict[Memory, Pair]) -> list[tuple[Memory, Bearing]]:
        if not (rival := closest_rival(list(pairs.values()))):
            return []
        memory, how = list(pairs)[rival[0]], rival[1]
        if how is Bearing.UNSETTLES and self.judge.asks and self._may_be_asked(memory, new):
            how = self.judge.opinion(pairs[memory].old, pairs[memory].new, otherwise=how)
        return [] if how is Bearing.NONE else [(memory, how)]

    def _may_be_asked(self, memory: Memory, new: Memory) -> bool:
        return not self.judge.asks or self.judge.model.info.local or not (memory.local_only or new.local_only)

    def _take_back(self, new: Memory, said: Claim, others: list[Memory]) -> Review | None:
        """A change is called off: it goes stale, and what it replaced returns."""
        is_plain = said.has("taken_back")
        if not (is_plain or said.has("returns")) or said.is_quotation or said.has("unsure") or new.origin == "agent":
            return None
        on_topic = [other for other in others if _claim(other).terms & said.topic or in_common([_claim(other)], said)]
        on_topic += self.memories.many(memory.replaced_by for memory in list(on_topic) if memory.replaced_by)
        unnamed = self._just_said(new) if is_plain and len(said.topic) <= 3 else []
        for change in sorted(on_topic or unnamed, key=lambda memory: memory.said_at, reverse=True):
            if not change.holds or change.pinned or change.said_at > new.said_at:
                continue
            replaced = [memory for memory in self.memories.timeline(change.id) if memory.replaced_by == change.id]
            known = [_claim(memory).values for memory in (change, *replaced)]
            gives_another = bool(set.intersection(*(differing(values, said.values) for values in known)))
            gives_the_old = any(_restates(said, _claim(change), _claim(memory)) for memory in replaced)
            if not gives_another and (gives_the_old or (is_plain and (replaced or _claim(change).has("change")))):
                mark = Mark(change.id, None, "stale", "the change was taken back")
                return Review(marks=[mark], taken_back=[(memory.id, change.id) for memory in replaced])
        return None

    def _corrected(self, new: Memory, said: Claim) -> list[tuple[Memory, Bearing]]:
        """ "Sorry, I meant 14" names no topic, so it corrects what was said just before."""
        if not said.has("correction") or len(said.topic) > 1:
            return []
        wrong = (m for m in self._just_said(new) if not m.pinned and differing(_claim(m).values, said.values))
        return [(memory, Bearing.REPLACES) for memory in wrong][-1:]

    def _just_said(self, new: Memory) -> list[Memory]:
        previous = """m.message_id = (SELECT max(id) FROM messages
            WHERE conversation_id = :conversation AND id < :message AND role = 'user' AND speaker IS :speaker)"""
        return self.memories.select(
            previous, conversation=new.conversation_id, message=new.message_id, speaker=new.speaker
        )

    def _judged(self, new: Memory, found: list[tuple[Memory, Bearing]]) -> list[tuple[Memory, Bearing]]:
        unsettled = [memory for memory, how in found if how is Bearing.UNKNOWN and memory.status == "active"]
        unsettled = [memory for memory in unsettled if self._may_be_asked(memory, new)]
        ordered = {memory: _in_order(memory, new) for memory in unsettled}
        claims = {memory: (_claim(older), _claim(newer)) for memory, (older, newer) in ordered.items()}
        suspicion = {memory: self.judge.suspicion(*claims[memory]) for memory in unsettled}
        suspects = sorted(filter(suspicion.get, unsettled), key=lambda memory: -suspicion[memory])
        opinions = [(memory, self.judge.opinion(*claims[memory])) for memory in suspects[: self.judge.opinions]]
        return [(memory, how) for memory, how in opinions if how is not Bearing.NONE]


def _claim(memory: Memory, known: Person = ()) -> Claim:
    return claim(memory.text, memory.said_at, known)


def _restates(said: Claim, change: Claim, before: Claim) -> bool:
    """It gives the day or the time that held before the change, and leaves the rest of that unsaid."""
    kinds = differing(said.values, change.values) & {"weekday", "time"}
    return any(said.values[kind] <= before.values.get(kind, frozenset()) for kind in kinds)


def _in_order(other: Memory, new: Memory) -> tuple[Memory, Memory]:
    """By when they were said, not by when they were read."""
    return (other, new) if (other.said_at, other.message_id) <= (new.said_at, new.message_id) else (new, other)


def _is_ahead(event: Memory, newer: Memory) -> bool:
    return event.happened_at is not None and event.happened_at.date() >= newer.said_at.date()


def _absorbs(held: Memory, new: Memory) -> bool:
    """Whether a repeat adds to the memory that is held. The user's own word is never folded into an import's."""
    is_weaker = held.origin in ("import", "agent") and new.origin in ("chat", "manual")
    return held.status != "stale" and not is_weaker and held.valid_until == new.valid_until and not new.id


def _unambiguous(changed: list[tuple[Memory, Bearing]], new: Memory) -> list[tuple[Memory, Bearing]]:
    """A change that fits the facts of several people is firm for none, and a change by an amount has one base."""
    bases = sorted((pair for pair in changed if pair[1] is Bearing.ADJUSTS), key=lambda pair: pair[0].said_at)
    changed = [pair for pair in changed if pair[1] is not Bearing.ADJUSTS] + bases[-1:]
    if not new.attribute and len({memory.subject for memory, how in changed if how is Bearing.REPLACES}) > 1:
        return [(memory, Bearing.UNSETTLES) for memory, _ in changed]
    return changed


def _mark(other: Memory, new: Memory, how: Bearing) -> Mark:
    older, newer = _in_order(other, new)
    is_open_ended = newer.valid_until is None and _claim(newer).has("temporary")
    is_hearsay = newer.origin == "agent" and older.origin != "agent"
    if how in _FIRM and (is_open_ended or is_hearsay):
        how = Bearing.UNSETTLES
    status: Literal["stale", "doubtful"] = "stale" if how in _FIRM else "doubtful"
    reason = f"it is set aside until {newer.valid_until:%Y-%m-%d}" if newer.valid_until and how in _FIRM else how.value
    target, cause = (other.id, None) if older is other else (None, other.id)
    return Mark(target, cause, status, reason, newer.valid_until)
