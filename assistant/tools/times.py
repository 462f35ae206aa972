"""Times as built-in tools take and tell them."""

import re
from datetime import UTC, date, datetime, time, timedelta

from assistant.domain.dates import describe, evaluate
from assistant.domain.text import shorten
from assistant.tools.tool import ToolError

DAY = timedelta(days=1)
_LONGEST_SPAN = 5 * 366 * DAY
_YEARS = range(1900, 2200)


def read_time(text: str, now: datetime, on: date | None = None) -> date | datetime:
    """A date alone stays a date. A time alone falls on the day `on`, or else at its next coming."""
    text = text.strip()
    try:
        found = _iso(text, now) or _phrase(text, now, on)
    except (ValueError, OverflowError):
        found = None
    if found is None or found.year not in _YEARS:
        raise ToolError(f"I cannot read {shorten(text, 60)!r} as a time. Write it like {now:%Y-%m-%d}T15:00.")
    # The round trip moves a time that a clock change skips to the one that the clock will show.
    return found.astimezone(UTC).astimezone(now.tzinfo) if isinstance(found, datetime) else found


def _iso(text: str, now: datetime) -> date | datetime | None:
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
        return date.fromisoformat(text)
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d", text):
        moment = datetime.fromisoformat(text).replace(microsecond=0)
        return moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
    return None


def _phrase(text: str, now: datetime, on: date | None) -> date | datetime | None:
    when = evaluate(text, now)
    if when is None:
        return None
    clock = when.time or (when.part_of_day[0] if when.part_of_day else None)
    if clock is None:
        return when.day
    day = when.day or on or (now.date() if clock > now.time() else now.date() + DAY)
    return datetime.combine(day, clock, now.tzinfo)


def read_span(start: str, end: str, now: datetime) -> tuple[datetime, datetime]:
    """A date as the end includes that day, and so does an end equal to the start."""
    first = as_moment(read_time(start, now), now)
    period = evaluate(end, now)  # "next week" ends on its last day
    until = period.last_day if period and period.last_day else read_time(end, now, first.date())
    last = until if isinstance(until, datetime) and until != first else as_moment(day_of(until) + DAY, now)
    if last < first:
        raise ToolError(f"The end, {describe(until)}, is before the start, {describe(first)}.")
    if last - first > _LONGEST_SPAN:
        raise ToolError("That is more than five years. Ask for a shorter period.")
    return first, last


def as_moment(value: date | datetime, now: datetime) -> datetime:
    """In the zone of `now`. A date is its midnight, and a floating time is local."""
    if not isinstance(value, datetime):
        return datetime.combine(value, time(), now.tzinfo)
    return value.astimezone(now.tzinfo) if value.tzinfo else value.replace(tzinfo=now.tzinfo)


def day_of(value: date | datetime) -> date:
    return value.date() if isinstance(value, datetime) else value


def local_iso(value: date | datetime) -> str:
    return f"{value:%Y-%m-%dT%H:%M}" if isinstance(value, datetime) else value.isoformat()


def describe_span(start: datetime, end: datetime) -> str:
    if start.time() == end.time() == time() and end > start:
        last = end.date() - DAY
        return describe(last) if last == start.date() else f"{describe(start.date())} to {describe(last)}"
    if end == start:
        return describe(start)
    return f"{describe(start)} to " + (f"{end:%H:%M}" if end.date() == start.date() else describe(end))
