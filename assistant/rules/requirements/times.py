"""Times at which something may not happen, or the only times at which it may."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import describe
from assistant.domain.roles import Role
from assistant.rules.action import Action
from assistant.rules.clause import Clause
from assistant.rules.extents import DAY, TIMED, Extent, UnreadableTimeError, extents
from assistant.rules.kinds import covered
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.slots import EVERY_DAY, Piece, Slot, combined, pieces_in
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import topics
from assistant.rules.words import cue, has, listed, plain

_ANY_MONDAY = date(2024, 1, 1)
_SAMPLE_MINUTES = range(5, DAY, 30)


@dataclass(frozen=True)
class Times(Requirement):
    slots: tuple[Slot, ...]
    banned: bool = True
    arrival: bool = False  # of when a journey ends

    @classmethod
    def read(cls, clause: Clause) -> list["Times"]:
        if slot := _beyond_that(clause):
            clause.implied_kinds = clause.implied_kinds or ("schedule",)
            return [cls((slot,))]
        then = clause.take_cue("then")
        pieces = pieces_in(clause.unread, clause.said_at)
        for piece in pieces:
            clause.take(piece.start, piece.end)
        if not pieces and has("deadline", plain(clause.before)):
            return []  # that has been read, and "over that" adds nothing
        refuses = clause.negative or (then and has("kept_free", clause.plain))
        if not pieces and refuses and (then or _is_bare_refusal(clause)):
            slots = combined(pieces_in(clause.before, clause.said_at), plain(clause.before), banned=True)
            if slots:
                clause.take_cue("kept_free")
                clause.implied_kinds = ("schedule",)
            return [cls(tuple(slots))] if slots else []
        if not pieces or (clause.is_need and not has("away", clause.rest) and any(p.slot.first for p in pieces)):
            return []
        away = clause.take_cue("away")
        banned = clause.take_cue("kept_free") or away or (clause.negative and not clause.only)
        if not (banned or clause.only or clause.kinds() or has("obliged", clause.plain) or _is_placed(clause)):
            return []
        if away or (not clause.kinds() and not clause.implied_kinds):
            is_travel = not away and has("departing", clause.plain) and not has("first_person", clause.plain[:3])
            clause.implied_kinds = ("trip",) if is_travel else ("schedule",)
        flip = next(cue("other_than").finditer(clause.plain, 0, pieces[-1].start), None) if banned else None
        if flip is None and clause.only and not banned:
            flip = _conditional_only(clause.plain, pieces)
            if flip and pieces[0].start < flip.start():
                banned = True
        stated = [piece for piece in pieces if not flip or piece.start < flip.start()]
        exempt = combined(pieces[len(stated) :], clause.plain, banned=False)
        slots = combined(stated, clause.plain, banned)
        arrival = clause.take_cue("arrival")
        if not banned and has("deadline", clause.plain) and all(s.start == 0 and s.end < DAY for s in slots):
            return [cls(tuple(replace(s, start=s.end, end=DAY, open_start=True) for s in slots))]
        return [cls(tuple(_minus(slots, exempt)), banned, arrival) if slots else cls(tuple(exempt), False, arrival)]

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        named = (
            bool(clause.kinds() or scope.topics or (scope.people and has("cannot", clause.plain)))
            or has("kept_free", clause.plain)
            or has("nothing", clause.plain)
        )
        if any(slot.first for slot in self.slots):  # "No meetings today" is news
            return named and any(has(name, clause.plain) for name in ("cannot", "then", "a_stretch"))
        return named or (has("cannot", clause.plain) and not has("that_one", clause.plain))

    def say(self) -> str:
        said = f"{'never' if self.banned else 'only'} {listed(slot.say() for slot in self.slots)}"
        return f"arriving {said}" if self.arrival else said

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        try:
            found = extents(action, self.arrival)
        except UnreadableTimeError as error:
            yield Problem(str(error), f"I cannot read the time in {error}", certain=False)
            return
        if (
            found
            and found[0].argument is None
            and scope.kinds
            and covered(scope.kinds) <= covered(("book", "delivery"))
            and action.kinds & covered(("book", "buy"))
        ):
            return  # the rule is about when something takes place, which this call does not settle
        if not found and action.unseen:
            yield Problem(action.unseen, "I have not seen when this is", certain=False)
        if broken := next((extent for extent in found if not self.allows(extent)), None):
            when = describe(broken.start if broken.timed else broken.start.date())
            when += (
                f" to {broken.end:%H:%M}" if broken.timed and broken.end - broken.start > timedelta(minutes=1) else ""
            )
            yield Problem(broken.argument, f"{'it is now' if broken.argument is None else 'this is on'} {when}")

    def allows(self, extent: Extent) -> bool:
        slots = [part for slot in self.slots for part in slot.overnight()]
        for day, first, last in extent.by_day():
            today = [slot for slot in slots if slot.falls_on(day)]
            if not extent.dated:
                today = [slot for slot in slots if not self.banned or (slot.weekdays == EVERY_DAY and not slot.last)]
            if self.banned and any(slot.overlaps(first, last) if extent.timed else slot.whole_day for slot in today):
                return False
            if not self.banned and not any(not extent.timed or (s.start <= first and last <= s.end) for s in today):
                return False
        return True

    def breaking(self, action: Action) -> Iterator[Json]:
        tomorrow = action.situation.now.date() + timedelta(days=1)
        days = [slot.first for slot in self.slots if slot.first] + [tomorrow + timedelta(days=n) for n in range(7)]
        starts = (datetime.combine(day, time(hour % 24)) for hour in range(7, 31) for day in days)
        for start in (start for start in starts if not self.allows(Extent(None, start, start))):
            changes = {}
            for parameter in action.declared(*TIMED):
                moment = start + timedelta(minutes=30 if has("end_field", parameter.label) else 0)
                forms = {Role.DATE: "%Y-%m-%d", Role.TIME: "%H:%M"}
                changes[parameter.name] = moment.strftime(forms.get(parameter.role, "%Y-%m-%dT%H:%M"))
            yield changes
            return

    def after(self, newer: Requirement) -> "Times | None":
        if not isinstance(newer, Times) or newer.arrival != self.arrival:
            return self
        fresh = {shape for slot in newer.slots if (shape := newer._shape(slot))}
        return self._with([slot for slot in self.slots if self._shape(slot) not in fresh])

    def eased(self, words: str) -> "Times | None":
        anchor = next((slot.first for slot in self.slots if slot.first), _ANY_MONDAY)
        named = combined(pieces_in(words, datetime.combine(anchor, time()).astimezone()), plain(words), banned=True)
        named = [slot for slot in named if not slot.first and not slot.last]
        if not self.banned:
            return replace(self, slots=self.slots + tuple(named)) if named else self
        kept = []
        for slot in self.slots:
            for freed in named:
                if (freed.whole_day and slot.weekdays != EVERY_DAY) or (
                    not freed.whole_day and not slot.whole_day and slot.overlaps(freed.start, freed.end)
                ):
                    slot = replace(slot, weekdays=slot.weekdays - freed.weekdays)
            kept += [slot] if slot.weekdays else []
        return self._with(kept)

    def clashes(self, other: Requirement) -> bool:
        if not isinstance(other, Times) or any(slot.first or slot.last for slot in self.slots + other.slots):
            return False
        week = (
            datetime.combine(_ANY_MONDAY, time()) + timedelta(day, minutes=m)
            for day in range(7)
            for m in _SAMPLE_MINUTES
        )
        return not any(self.allows(Extent(None, at, at)) and other.allows(Extent(None, at, at)) for at in week)

    def _with(self, slots: list[Slot]) -> "Times | None":
        return replace(self, slots=tuple(slots)) if slots else None

    def _shape(self, slot: Slot) -> tuple[object, ...] | None:
        """Two slots of one shape answer the same question, such as how early the day may start."""
        if slot.first or slot.last or (self.banned and not (slot.start == 0) ^ (slot.end == DAY)):
            return None
        if (slot.start == 0) ^ (slot.end == DAY):
            return slot.weekdays, (slot.start == 0) == self.banned
        return slot.whole_day, slot.weekdays == EVERY_DAY


def _beyond_that(clause: Clause) -> Slot | None:
    """As in "I leave at 3 on Fridays, so nothing after that"."""
    for side in ("later", "earlier"):
        if clause.negative and has(f"{side}_than_that", clause.rest):
            said = re.sub(r"(?i)\b(at|by|until|till) (?=\d)", "after " if side == "later" else "before ", clause.before)
            slots = combined(pieces_in(said, clause.said_at), plain(said), banned=True)
            if slots and (slots[-1].end == DAY) == (side == "later") and not slots[-1].whole_day:
                clause.take_cue(f"{side}_than_that")
                return slots[-1]
    return None


def _is_bare_refusal(clause: Clause) -> bool:
    """In "I'm in Oslo on Monday, don't book anything", the time is the one just named."""
    scheduling = covered(mention.concept for mention in clause.kinds()) & {"schedule", "delivery"}
    plainly = all(topics().names("appointment", phrase.text) for phrase in clause.phrases())
    return (
        bool(scheduling)
        and plainly
        and not clause.found
        and not has("for_good", clause.plain)
        and not has("them", clause.plain)
    )


def _is_placed(clause: Clause) -> bool:
    return has("placing", clause.plain) and (not clause.phrases() or bool(topics().find(clause.rest)))


def _conditional_only(text: str, pieces: list[Piece]) -> re.Match[str] | None:
    """The "only" of "on Fridays, only before noon", which says nothing of other days."""
    only = cue("only").search(text)
    days = [piece for piece in pieces if only and piece.end <= only.start()]
    return only if days and len(days) < len(pieces) and all(piece.slot.whole_day for piece in days) else None


def _minus(slots: list[Slot], exempt: list[Slot]) -> list[Slot]:
    for hole in exempt:
        parts = []
        for slot in slots:
            shared = slot.weekdays & hole.weekdays
            parts.append(replace(slot, weekdays=slot.weekdays - shared))
            if slot.start < hole.start:
                parts.append(replace(slot, weekdays=shared, end=min(slot.end, hole.start)))
            if hole.end < slot.end:
                parts.append(replace(slot, weekdays=shared, start=max(slot.start, hole.end), open_start=True))
        slots = [slot for slot in parts if slot.weekdays]
    return slots
