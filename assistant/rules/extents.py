"""When a call takes effect: from its time arguments, else from the record that it points to, else now."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import islice, takewhile

from dateutil.rrule import rrulestr

from assistant.domain.dates import evaluate, find_durations, find_whens
from assistant.rules.action import Action, Field
from assistant.rules.kinds import covered
from assistant.rules.profiles import LENGTHS, TIMES

DAY = 24 * 60
_USUAL_LENGTH = timedelta(hours=1)  # of an event whose end is left to the calendar
_HORIZON = timedelta(days=400)  # how far a repeating event is followed
_MINUTES_IN = {"minutes": 1, "hours": 60, "nights": DAY}
_DATE_LENGTH = len("2000-01-01")
_TAKING_PLACE = covered(("bookings", "reminders", "deliveries"))


class UnreadableTimeError(ValueError):
    """Its argument is the name of the argument."""


@dataclass(frozen=True)
class Extent:
    """On the user's wall clock."""

    argument: str | None
    start: datetime
    end: datetime
    timed: bool = True  # False: only the days are known
    dated: bool = True  # False: only the time of day is known
    is_end_assumed: bool = False

    def by_day(self) -> Iterator[tuple[date, int, int]]:
        """Each day that it touches, with its first and last minute on that day."""
        for offset in range(min((self.end.date() - self.start.date()).days, _HORIZON.days) + 1):
            day = self.start.date() + timedelta(days=offset)
            first = 0 if offset else self.start.hour * 60 + self.start.minute
            last = self.end.hour * 60 + self.end.minute if day == self.end.date() else DAY
            if not offset or last or not self.timed:
                yield day, first, last


def extents(action: Action, arrival: bool = False) -> list[Extent]:
    """Every occurrence. Empty when the call does not show its time; now, for a tool that acts at once."""
    roles = ("arrival",) if arrival else ("start", "end")
    fields = action.given(*roles)
    if not fields or all(len(field.text) == _DATE_LENGTH for field in fields):
        fields += action.recorded(*roles)
    if fields := fields or action.given(*TIMES):
        return list(_repeated(action, _first(action, fields)))
    acts_later = action.kinds & _TAKING_PLACE or (action.partial and action.declared(*TIMES))
    if acts_later or not action.is_understood:
        return []
    now = action.situation.now.replace(tzinfo=None)
    return [Extent(None, now, now)]


def minutes_of(field: Field) -> float | None:
    if isinstance(field.value, str) and (found := find_durations(field.value)):
        return found[0].length.total_seconds() / 60
    if iso := re.fullmatch(r"PT(?:(\d{1,5})H)?(?:(\d{1,7})M)?", field.text):
        return 60 * int(iso[1] or 0) + int(iso[2] or 0)
    return float(field.text) * _MINUTES_IN[field.role] if re.fullmatch(r"\d{1,7}(\.\d+)?", field.text) else None


def _first(action: Action, fields: list[Field]) -> Extent:
    ending = [field for field in fields if field.role == "end"]
    opening = [field for field in fields if field.role != "end"] or ending
    day, clock = _day_and_time(action, opening)
    start = datetime.combine(day or action.situation.now.date(), clock or time())
    end, is_assumed = start, False
    if ending and ending is not opening:
        last_day, last_clock = _day_and_time(action, ending)
        end = datetime.combine(last_day or start.date(), last_clock or time())
        end += timedelta(days=1 if end < start and not last_day else 0)
    elif lengths := action.given(*LENGTHS):
        end += timedelta(minutes=min(minutes_of(lengths[0]) or 0, _HORIZON.days * DAY))
    elif clock and "events" in action.kinds and action.declared("end") and not action.partial:
        end, is_assumed = start + _USUAL_LENGTH, True
    return Extent(opening[0].argument, start, max(start, end), clock is not None, day is not None, is_assumed)


def _day_and_time(action: Action, fields: list[Field]) -> tuple[date | None, time | None]:
    day = clock = None
    now = action.situation.now
    # A full moment comes first: a bare date beside it says which event is meant, not where it goes.
    for field in sorted(fields, key=lambda field: len(field.text) <= _DATE_LENGTH):
        try:
            moment = datetime.fromisoformat(field.text)
        except ValueError:
            if (when := evaluate(field.text, now)) is None:
                raise UnreadableTimeError(field.argument) from None
            bare = re.fullmatch(r"[\d:]+", field.text)
            day, clock = day or (None if bare else when.day), when.time if clock is None else clock
        else:
            if not 1 < moment.year < 9000:
                raise UnreadableTimeError(field.argument)
            moment = moment.astimezone(now.tzinfo) if moment.tzinfo else moment
            day = day or moment.date()
            clock = moment.time() if clock is None and len(field.text) > _DATE_LENGTH else clock
    return day, clock


def _repeated(action: Action, first: Extent) -> Iterator[Extent]:
    yield first
    for field in action.given("repeat"):
        if field.text.lower() in ("none", "never", "once", "false"):
            continue
        body = field.text.upper().removeprefix("RRULE:")
        if "FREQ=" not in body:
            said = (when.repeat for when in find_whens(field.text, action.situation.now) if when.repeat)
            body = next(said, f"FREQ={body}")
        try:
            starts = rrulestr(re.sub(r"(?<=\d)Z", "", body), dtstart=first.start)
            for start in takewhile(lambda at: at - first.start < _HORIZON, islice(starts, _HORIZON.days)):
                yield replace(first, argument=field.argument, start=start, end=start + (first.end - first.start))
        except (ValueError, TypeError, OverflowError):
            raise UnreadableTimeError(field.argument) from None
