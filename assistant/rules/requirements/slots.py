"""Stretches of the week, the month and the year."""

import calendar
from dataclasses import dataclass, replace
from datetime import date

from assistant.domain.dates import describe
from assistant.rules.extents import DAY
from assistant.rules.words import listed

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
EVERY_DAY = frozenset(range(7))
DAY_GROUPS = {"weekdays": frozenset(range(5)), "weekends": frozenset({5, 6})}
ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
PARTS_OF_DAY = {"mornings": (0, 12 * 60), "afternoons": (12 * 60, 18 * 60), "evenings": (18 * 60, DAY)}
DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_EVENING = 17 * 60
SMALL_HOURS = 5 * 60  # a ban "after 21:00" lasts through the night, until this


def clock(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


@dataclass(frozen=True)
class TimeSlot:
    weekdays: frozenset[int] = EVERY_DAY
    start: int = 0  # minutes into the day
    end: int = DAY
    first: date | None = None
    last: date | None = None
    nth: int = 0  # which of those weekdays in its month: 1 to 4, or -1 for the last

    @property
    def whole_day(self) -> bool:
        return (self.start, self.end) == (0, DAY)

    def falls_on(self, day: date) -> bool:
        is_last = day.day + 7 > calendar.monthrange(day.year, day.month)[1]
        in_month = self.nth in (0, (day.day + 6) // 7) or (self.nth == -1 and is_last)
        return day.weekday() in self.weekdays and in_month and (self.first or day) <= day <= (self.last or day)

    def overlaps(self, first: int, last: int) -> bool:
        if first == last:  # "after 17:00" does not hold 17:00 itself
            return self.start < first < self.end or (first == self.start and (self.end < DAY or not self.start))
        return first < self.end and self.start < last

    def overnight(self, banned: bool) -> list["TimeSlot"]:
        """Itself, cut at midnight where it runs into the next day."""
        if banned and self.start >= _EVENING and replace(self, start=0) == TimeSlot():
            return [self, TimeSlot(end=SMALL_HOURS)]
        if self.start < self.end:
            return [self]
        next_days = frozenset((day + 1) % 7 for day in self.weekdays)
        opening = replace(self, end=self.start + 1)  # unlike "after 22:00", "22:00-07:00" holds 22:00 itself
        return [opening, replace(self, end=DAY), replace(self, weekdays=next_days, start=0)]

    def line(self) -> str:
        parts = []
        if self.weekdays != EVERY_DAY or self.nth or self == TimeSlot():
            parts.append(f"on {self._ordinal()}{self._group() or ','.join(DAYS[day] for day in sorted(self.weekdays))}")
        parts += [f"{word} {day}" for word, day in (("from", self.first), ("until", self.last)) if day]
        return " ".join(parts + self._hours("{}-{}"))

    def say(self) -> str:
        parts, names = [], [DAY_NAMES[day] for day in sorted(self.weekdays)]
        if self.nth:
            parts.append(f"on the {self._ordinal()}{listed(names)} of the month")
        elif self.weekdays != EVERY_DAY or self == TimeSlot():
            parts.append(f"on {self._group() or listed(f'{name}s' for name in names)}")
        parts += self._hours("from {} to {}")
        if self.first and self.last and self.first != self.last:
            parts.append(f"from {describe(self.first)} to {describe(self.last)}")
        elif day := self.first or self.last:
            parts.append(f"{'on' if self.first == self.last else 'from' if self.first else 'until'} {describe(day)}")
        return " ".join(parts)

    def _ordinal(self) -> str:
        return next((f"{word} " for word, number in ORDINALS.items() if number == self.nth), "")

    def _group(self) -> str | None:
        return next((name for name, days in DAY_GROUPS.items() if days == self.weekdays), None)

    def _hours(self, both: str) -> list[str]:
        start, end = clock(self.start), clock(self.end)
        hours = f"before {end}" if not self.start else f"after {start}" if self.end == DAY else both.format(start, end)
        return [] if self.whole_day else [hours]
