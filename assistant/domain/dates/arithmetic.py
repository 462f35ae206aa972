"""Sums on the calendar and the clock."""

import calendar
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS

DAY = timedelta(days=1)
UNIT_LENGTHS = {
    "second": timedelta(seconds=1),
    "minute": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": DAY,
    "night": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}


def on_the_clock(day: date, at: time, zone: tzinfo | None) -> datetime:
    """That wall-clock time. One that a clock change skips moves forward by the gap."""
    moment = datetime.combine(day, at, zone)
    return moment.astimezone(UTC).astimezone(zone) if zone and date.min.year < day.year < date.max.year else moment


def _elapse(moment: datetime, length: timedelta) -> datetime:
    return (moment.astimezone(UTC) + length).astimezone(moment.tzinfo) if moment.tzinfo else moment + length


def shift(moment: datetime, length: timedelta) -> datetime:
    """Whole days keep the time on the wall clock. Any other length is time that really passes."""
    if length % DAY or not length:
        return _elapse(moment, length)
    return on_the_clock(moment.date() + length, moment.time(), moment.tzinfo)


def advance(moment: datetime, length: timedelta, unit: str) -> datetime:
    """Like `shift` for a length given in a unit: months follow the calendar, and 24 hours are not a day."""
    if unit in ("second", "minute", "hour"):
        return _elapse(moment, length)
    if unit not in ("month", "year"):
        return shift(moment, length)
    months = length / UNIT_LENGTHS[unit] * (12 if unit == "year" else 1)
    day = add_months(moment.date(), int(months)) + round((months - int(months)) * 30) * DAY
    return on_the_clock(day, moment.time(), moment.tzinfo)


def add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    first = date(year, month + 1, 1)
    return first.replace(day=min(day.day, month_end(first).day))


def month_end(day: date) -> date:
    return day.replace(day=calendar.monthrange(day.year, day.month)[1])


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


def describe(moment: date) -> str:
    """In the form "Tuesday 24 March 2026, 11:00", whatever the locale."""
    day = f"{WEEKDAYS[moment.weekday()].title()} {moment.day} {MONTHS[moment.month - 1].title()} {moment.year}"
    return f"{day}, {moment:%H:%M}" if isinstance(moment, datetime) else day
