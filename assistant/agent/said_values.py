"""The days, times, lengths and addresses that a message and its notes name, in the spellings of `call_lines`.

A small model often writes another than the one that it was told. Where code can read them, its grammar allows no other.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from assistant.domain.dates import When, evaluate, find_durations, find_whens
from assistant.domain.dates.arithmetic import UNIT_LENGTHS
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.language import language_of
from assistant.domain.values import find_values

_LONGEST = 2000  # characters
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_UNSAID_LENGTHS = ("1 hour", "1 day", "3 days", "1 week")  # "the day before" and "the next few days" name none
_NUMBER = re.compile(r"\d+")
_HOUR = re.compile(r"(?<![\w:.])(?:1[0-2]|[1-9])(?![\w:.])")


@dataclass(frozen=True)
class SaidValues:
    """A part that is empty is left open."""

    days: Sequence[str] = ()
    clocks: Sequence[str] = ()
    lengths: Sequence[str] = ()
    addresses: Sequence[str] = ()
    years: Sequence[str] = ()

    @property
    def names_only_a_time(self) -> bool:
        """A day or an hour was found, and no length of time."""
        return bool(self.days or self.clocks) and not self.lengths


def said_values(message: str, notes: Sequence[str], now: datetime) -> SaidValues:
    """Times and lengths in the notes count too, where the message names any."""
    message = message[:_LONGEST]
    whens = find_whens(message, now, "future")
    clocks, lengths = list(_clocks(whens)), list(_lengths(message))
    # "4 till 7" may be read in part.
    hours = [hour[0] for hour in _HOUR.finditer(message) if not any(w.start <= hour.start() < w.end for w in whens)]
    clocks += (f"{hour}{half}" for hour in hours for half in ("am", "pm")) if clocks else []
    clocks += _usual_hours(whens) if clocks else []
    # Code may miss a length that has no unit, or is in another language.
    bare = [each for each in _NUMBER.finditer(message) if not any(w.start <= each.start() < w.end for w in whens)]
    has_all_lengths = bool(lengths) or (not bare and language_of(message) == "en")
    for note in notes:
        clocks += _clocks(find_whens(note[:_LONGEST], now)) if clocks else []
        lengths += _lengths(note[:_LONGEST]) if has_all_lengths else []
    lengths += _UNSAID_LENGTHS if has_all_lengths else ()
    values = (value for text in (message, *notes) for value in find_values(text[:_LONGEST]))
    addresses = [value.text for value in values if value.kind == "address"]
    years = [str(now.year + step) for step in (0, 1, -1)] + _YEAR.findall(" ".join([message, *notes]))
    years += (str(when.day.year) for when in whens if when.day)
    return SaidValues(*(tuple(dict.fromkeys(each)) for each in (_days(whens, now), clocks, lengths, addresses, years)))


def _days(whens: Sequence[When], now: datetime) -> Iterator[str]:
    if any(when.last_day for when in whens):  # any day of a week or a month may be meant
        return
    days = sorted({when.day for when in whens if when.day})
    weekdays = [name.title() for name in WEEKDAYS]
    yield from (weekdays[number] for when in whens for number in sorted(when.weekdays))
    for day in (day for day in days if day >= now.date()):
        date = f"{day.day} {MONTHS[day.month - 1].title()}"
        yield from (date, f"{weekdays[day.weekday()]} {date}")
    ordinals = [f"the {day.day}{ending}" for day in days for ending in ("st", "nd", "rd", "th")]
    said = " ".join(when.text for when in whens)
    spellings = ["today", "tomorrow", "yesterday", *weekdays, *(f"next {name}" for name in weekdays)]
    for spelling in (*spellings, *(ordinal for ordinal in ordinals if ordinal[4:] in said)):
        if (when := evaluate(spelling, now)) and when.day in days:
            yield spelling


def _clocks(whens: Sequence[When]) -> Iterator[str]:
    """On both sides of noon, which the words often leave open."""
    written = " ".join(re.findall(r"\b0\d:\d\d", " ".join(when.text for when in whens)))  # as in a timetable
    for at in (at for when in whens for at in (when.time, when.end_time) if at):
        hour = at.hour % 12
        yield from [f"{at:%H:%M}"] if f"{at:%H:%M}" in written else []
        yield from (f"{hour or 12}{_minutes(at)}{half}" for half in ("am", "pm"))
        yield from [f"{hour + 12}:{at.minute:02}"] if hour else []


def _usual_hours(whens: Sequence[When]) -> Iterator[str]:
    """Of a part of the day that is named with no time."""
    for start, end in (when.part_of_day for when in whens if when.part_of_day and when.time is None):
        for hour in range(start.hour, end.hour if end > start else 24):
            yield twelve_hour(time(hour))


def twelve_hour(at: time) -> str:
    return f"{at.hour % 12 or 12}{_minutes(at)}{'am' if at.hour < 12 else 'pm'}"


def _minutes(at: time) -> str:
    return f":{at.minute:02}" if at.minute else ""


def _lengths(text: str) -> Iterator[str]:
    for duration in find_durations(text):
        for unit in (duration.unit, "day", "hour", "minute"):
            count, rest = divmod(duration.length, UNIT_LENGTHS[unit])
            if count and rest == timedelta():
                yield f"{count} {unit}{'s' * (count > 1)}"
                break
