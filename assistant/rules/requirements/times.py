"""Times at which something may not happen, the only times at which it may, and the room between events."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import describe
from assistant.rules.action import Action
from assistant.rules.extents import DAY, Extent, UnreadableTimeError, extents
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.slots import EVERY_DAY, TimeSlot
from assistant.rules.scope import Scope
from assistant.rules.words import listed, quoted

_ANY_MONDAY = date(2024, 1, 1)
_MOST_REPEATS = 8  # of a series, that are compared with the calendar


@dataclass(frozen=True)
class Times(Requirement):
    slots: tuple[TimeSlot, ...]
    banned: bool = True
    arrival: bool = False  # of when a journey ends

    def line(self) -> str:
        return f"{'arriving ' * self.arrival}{'never' if self.banned else 'only'} {self.as_condition()}"

    def say(self) -> str:
        return f"{'arriving ' * self.arrival}{'never' if self.banned else 'only'} {self.say_as_condition()}"

    def as_condition(self) -> str:
        return " or ".join(slot.line() for slot in self.slots)

    def say_as_condition(self) -> str:
        return listed(slot.say() for slot in self.slots)

    def example(self) -> str:
        dated = [day for slot in self.slots if (day := slot.first or slot.last)]
        at = self._ruled_out(min(dated, default=_ANY_MONDAY))
        if at is None or (self.banned and not dated and self.slots[0].nth):
            return f"one {self.slots[0].say()}" if at else ""
        return f"one on {describe(at)}" if dated else f"one at {at:%H:%M} on a {describe(at).split()[0]}"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        try:
            found = extents(action, self.arrival)
        except UnreadableTimeError as error:
            yield Problem(str(error), f"I cannot read the time in {error}", "open")
            return
        if not found and not action.partial and action.tool.outside:
            yield Problem(action.unseen, "I cannot see when this is", "open")
        if broken := next((extent for extent in found if not self.allows(extent)), None):
            when = describe(broken.start if broken.timed else broken.start.date())
            when += f" to {broken.end:%H:%M}" if broken.timed and broken.end > broken.start else ""
            if broken.is_end_assumed and self.allows(replace(broken, end=broken.start + timedelta(minutes=1))):
                yield Problem(broken.argument, f"if it takes an hour, this is on {when}", "open")
            else:
                yield Problem(broken.argument, f"{'it is now' if broken.argument is None else 'this is on'} {when}")

    def allows(self, extent: Extent) -> bool:
        slots = [part for slot in self.slots for part in slot.overnight(self.banned)]
        for day, first, last in extent.by_day():
            today = [slot for slot in slots if slot.falls_on(day)]
            if not extent.dated:
                today = [slot for slot in slots if not self.banned or (slot.weekdays == EVERY_DAY and not slot.last)]
            if self.banned and any(slot.overlaps(first, last) if extent.timed else slot.whole_day for slot in today):
                return False
            if not self.banned and not (_spanned(today, first, last) if extent.timed else today):
                return False
        return True

    def breaking(self, now: datetime) -> Json | None:
        at = self._ruled_out(max([now.date() + timedelta(days=1), *(s.first for s in self.slots[:1] if s.first)]))
        return {"arrival" if self.arrival else "start": f"{at:%Y-%m-%dT%H:%M}"} if at else None

    def after(self, newer: Requirement) -> "Times | None":
        if not isinstance(newer, Times) or newer.arrival != self.arrival:
            return self
        fresh = {shape for slot in newer.slots if (shape := newer._shape(slot))}
        kept = tuple(slot for slot in self.slots if self._shape(slot) not in fresh)
        return replace(self, slots=kept) if kept else None

    def clashes(self, other: Requirement) -> bool:
        if not isinstance(other, Times) or any(s.first or s.last or s.nth for s in self.slots + other.slots):
            return False
        week = (datetime.combine(_ANY_MONDAY, time()) + timedelta(minutes=minute) for minute in range(5, 7 * DAY, 30))
        return not any(self.allows(Extent(None, at, at)) and other.allows(Extent(None, at, at)) for at in week)

    def _ruled_out(self, since: date) -> datetime | None:
        """The first such moment, at as ordinary an hour as can be."""
        edges = [minute for slot in self.slots for minute in (slot.start + 30, slot.start + 1)]
        hours = sorted(range(24), key=lambda hour: (hour < 6, abs(hour - 11)))
        minutes = [minute for minute in [60 * hour for hour in hours] + edges if minute < DAY]
        moments = (datetime.combine(since, time()) + timedelta(day, minutes=m) for day in range(36) for m in minutes)
        return next((at for at in moments if not self.allows(Extent(None, at, at))), None)

    def _shape(self, slot: TimeSlot) -> tuple[object, ...] | None:
        """Two slots of one shape answer the same question, such as how early the day may start."""
        one_sided = (slot.start == 0) != (slot.end == DAY)
        if slot.first or slot.last or slot.nth or (self.banned and not one_sided):
            return None
        return (
            (slot.weekdays, (slot.start == 0) == self.banned)
            if one_sided
            else (slot.whole_day, slot.weekdays == EVERY_DAY)
        )


def _spanned(slots: list[TimeSlot], first: int, last: int) -> bool:
    """Whether the slots, alone or end to end, hold all the minutes from first to last."""
    for slot in sorted(slots, key=lambda slot: slot.start):
        if slot.start <= first <= slot.end:
            if last <= slot.end:
                return True
            first = slot.end
    return False


@dataclass(frozen=True)
class During(Requirement):
    """A stretch that the rule only names. The guard looks it up in memory each time, so the rule follows a change."""

    name: str
    banned: bool = True

    def line(self) -> str:
        return f"{'never' if self.banned else 'only'} during {quoted(self.name)}"

    def say(self) -> str:
        return f"{'never' if self.banned else 'only'} during “{self.name}”"

    def example(self) -> str:
        return f"one that {'overlaps' if self.banned else 'falls outside'} it"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        if not action.partial:
            yield Problem(None, f"I do not know when “{self.name}” is", "open" if judge.is_large else "likely")


@dataclass(frozen=True)
class Gap(Requirement):
    minutes: int

    def line(self) -> str:
        return f"at least {self.minutes} minutes apart"

    def say(self) -> str:
        return "never back to back" if self.minutes == 1 else self.line()

    def example(self) -> str:
        return "one that starts as another ends"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        try:
            found = [extent for extent in extents(action) if extent.timed and extent.dated]
        except UnreadableTimeError as error:
            yield Problem(str(error), f"I cannot read the time in {error}", "open")
            return
        room = timedelta(minutes=self.minutes)
        for own in found[:_MOST_REPEATS]:
            for other in action.around.booked(own.start - room, own.end + room):
                if any(extent.timed for extent in extents(other)) and (fit := scope.fit(other, judge)) != "no":
                    reason = f"it is too close to {other.text_of('title') or other.tool.name}"
                    yield Problem(own.argument, reason, "shown" if fit == "yes" else "likely")

    def after(self, newer: Requirement) -> "Gap | None":
        return None if isinstance(newer, Gap) else self
