"""Stretches of the week and of the year, read from a rule's words."""

import calendar
import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from assistant.domain.dates import When, describe, find_whens
from assistant.rules.clause import TAKEN
from assistant.rules.extents import DAY
from assistant.rules.words import EDGE, cue, ends_with, has, listed, plain, source, starts_with

EVERY_DAY = frozenset(range(7))
_NAMED_DAYS = {frozenset(range(5)): "on weekdays", frozenset({5, 6}): "at weekends"}
_CHINESE_HOURS = "零 一 二 三 四 五 六 七 八 九 十 十一 十二".split()
_ENGLISH_HOURS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_LAST_EARLY_HOUR = 6  # with no am or pm, "before 6" is evening and "before 7" is morning
_SMALL_HOURS = 5 * 60  # "after 9 pm" lasts through the night, until this


@dataclass(frozen=True)
class Slot:
    weekdays: frozenset[int] = EVERY_DAY
    start: int = 0  # minutes into the day
    end: int = DAY
    first: date | None = None
    last: date | None = None
    open_start: bool = False  # "after 17:00" does not hold 17:00 itself

    @property
    def whole_day(self) -> bool:
        return (self.start, self.end) == (0, DAY)

    def falls_on(self, day: date) -> bool:
        return day.weekday() in self.weekdays and (self.first or day) <= day <= (self.last or day)

    def overlaps(self, first: int, last: int) -> bool:
        if first == last:
            return self.start < first < self.end or (first == self.start and not self.open_start)
        return first < self.end and self.start < last

    def overnight(self) -> list["Slot"]:
        """Itself, cut at midnight where it runs into the next day."""
        if self.open_start and self.end == DAY and self.start >= 17 * 60 and self.weekdays == EVERY_DAY:
            return [self] if self.first else [self, Slot(end=_SMALL_HOURS)]
        if self.start < self.end:
            return [self]
        next_days = frozenset((day + 1) % 7 for day in self.weekdays)
        return [replace(self, end=DAY), replace(self, weekdays=next_days, start=0, open_start=False)]

    def say(self) -> str:
        parts = []
        if self.weekdays in _NAMED_DAYS:
            parts.append(_NAMED_DAYS[self.weekdays])
        elif self.weekdays != EVERY_DAY:
            parts.append("on " + listed(f"{calendar.day_name[day]}s" for day in sorted(self.weekdays)))
        if self.first and self.last and self.first != self.last:
            parts.append(f"from {describe(self.first)} to {describe(self.last)}")
        elif day := self.first or self.last:
            parts.append(f"{'on' if self.first == self.last else 'from' if self.first else 'until'} {describe(day)}")
        if not self.whole_day:
            start, end = (f"{minute // 60:02}:{minute % 60:02}" for minute in (self.start, self.end))
            edges = f"from {start} to {end}"
            parts.append(f"before {end}" if self.start == 0 else f"after {start}" if self.end == DAY else edges)
        return " ".join(parts)


@dataclass(frozen=True)
class Piece:
    """Days or hours, and where they were said."""

    start: int
    end: int
    slot: Slot


def pieces_in(text: str, said_at: datetime) -> list[Piece]:
    pieces = _hours_in(plain(text))
    for piece in pieces:
        text = text[: piece.start] + TAKEN * (piece.end - piece.start) + text[piece.end :]
    for name, days in (("working_days", range(5)), ("weekends", (5, 6))):
        for found in cue(name).finditer(plain(text)):
            pieces.append(Piece(found.start(), found.end(), Slot(frozenset(days))))
            text = text[: found.start()] + TAKEN * len(found[0]) + text[found.end() :]
    for when in find_whens(text, said_at, "future"):
        pieces += [Piece(when.start, when.end, slot) for slot in _slots_of(when, plain(text))]
    return sorted(pieces, key=lambda piece: piece.start)


def combined(pieces: list[Piece], text: str, banned: bool) -> list[Slot]:
    """Days and hours that stand together narrow each other. An "or" between days and hours starts a new stretch."""
    groups: list[list[Slot]] = []
    for previous, piece in zip([None, *pieces], pieces, strict=False):
        apart = previous and has("joint", text[previous.end : piece.start])
        both = groups and len({slot.whole_day for slot in groups[-1]}) == 2
        if not previous or (apart and previous.slot.whole_day != piece.slot.whole_day and (banned or both)):
            groups.append([])
        groups[-1].append(piece.slot)
    return [slot for group in groups for slot in _crossed(group, banned)]


def _crossed(group: list[Slot], banned: bool) -> list[Slot]:
    hours = [slot for slot in group if not slot.whole_day]
    dated = [slot for slot in group if slot.first or slot.last]
    weekdays = frozenset(day for slot in group if slot.weekdays != EVERY_DAY for day in slot.weekdays) or EVERY_DAY
    start, end = max((slot.start for slot in hours), default=0), min((slot.end for slot in hours), default=DAY)
    if len(hours) > 1 and start < end and (not banned or len({slot.open_start for slot in hours}) == 1):
        hours = [Slot(start=start, end=end)]
    return [
        replace(hour, weekdays=weekdays, first=days.first, last=days.last)
        for hour in hours or [Slot()]
        for days in dated or [Slot()]
    ]


def _slots_of(when: When, text: str) -> list[Slot]:
    slots = []
    lead = text[: when.start]
    if when.weekdays and (when.repeat or not (when.day and has("one_date", lead[-12:] + text[when.start : when.end]))):
        slots.append(Slot(when.weekdays))
    elif when.day and (ends_with("until", lead) or starts_with("until", text[when.start :])):
        slots.append(Slot(last=when.day))
    elif when.day and (has("one_date", text[when.start : when.end]) or not when.part_of_day):
        slots.append(Slot(first=when.day, last=when.last_day or when.day))
    if when.time is not None:
        start = _minutes(when.time)
        slots.append(Slot(start=start, end=_minutes(when.end_time) if when.end_time else min(start + 60, DAY)))
    elif when.part_of_day:
        start, end = map(_minutes, when.part_of_day)
        slots.append(Slot(start=0 if start < 10 * 60 else start, end=DAY if end < start or end >= 21 * 60 else end))
    return slots


def _minutes(clock: time) -> int:
    return clock.hour * 60 + clock.minute


def _hours_in(text: str) -> list[Piece]:
    """Limits such as "before 10" and "9 to 5". A bare number is an hour only here, so the date reader leaves it."""
    hour = rf"({source('clock')}){EDGE}(?!{source('not_an_hour')})"
    ranges = rf"{EDGE}({source('range_opening')} ?)?({source('clock')}) ?{source('range_joint')} ?{hour}"
    pieces = []
    for found in re.finditer(ranges, text):
        if (" and " in found[0] and not found[1]) or re.search(
            rf"([\d$€£¥/-]|\b{source('month')}\w* )$", text[: found.start()]
        ):
            continue
        end = _minute_of(found[3])
        start = _minute_of(found[2], before=end)
        end += (
            12 * 60
            if end <= start < end + 12 * 60 <= DAY and not has("half_of_day", found[3]) and start < 13 * 60
            else 0
        )
        pieces.append(Piece(found.start(), found.end(), Slot(start=start % DAY, end=end or DAY)))
        text = text[: found.start()] + TAKEN * len(found[0]) + text[found.end() :]
    for found in re.finditer(EDGE + hour, text):
        for side in ("earlier", "later"):
            lead, trail = ends_with(side, text[: found.start()]), starts_with(f"{side}_trailing", text[found.end() :])
            if lead or trail:
                latest = (
                    _LAST_EARLY_HOUR if side == "earlier" or not has("negation", text) else _latest_pm(text, found[0])
                )
                minute = _minute_of(found[0], latest_pm=latest)
                slot = Slot(end=minute or DAY) if side == "earlier" else Slot(start=minute % DAY, open_start=True)
                if side == "later" and minute == DAY:
                    slot = Slot(end=_SMALL_HOURS)
                pieces.append(
                    Piece(lead.start() if lead else found.start(), found.end() + (trail.end() if trail else 0), slot)
                )
                break
    return pieces


def _latest_pm(text: str, clock: str) -> int:
    """In "no texts after 10" it is evening, and in "no meetings after 11" morning."""
    return 11 if has("evening_matter", text) else _LAST_EARLY_HOUR if ":" in clock else 9


def _minute_of(clock: str, before: int | None = None, latest_pm: int = _LAST_EARLY_HOUR) -> int:
    if has("midnight", clock):
        return DAY
    for names in (_CHINESE_HOURS, _ENGLISH_HOURS):
        for hour, name in sorted(enumerate(names), key=lambda pair: -len(pair[1])):
            clock = clock.replace(name, str(hour))
    hour, minute, *_ = (
        [*map(int, re.findall(r"\d+", clock.replace("两", "2"))), 0, 0] if re.search(r"[\d两]", clock) else (12, 0)
    )
    minute += 30 if has("half_past", clock) else 0
    marked = re.sub(r"\d", " ", clock)
    if has("morning_mark", marked):
        hour %= 12
    elif has("evening_mark", marked):
        hour = hour % 12 + 12
    elif before is not None:
        hour += 12 if hour < 12 and (hour + 12) * 60 < before and (hour <= _LAST_EARLY_HOUR or before > 20 * 60) else 0
    elif not clock.startswith("0") and hour <= latest_pm and not re.search(r"\d ?(h|uhr)", clock):
        hour += 12
    return min(hour * 60 + minute, DAY)
