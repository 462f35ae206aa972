"""Repeats: from an RRULE or a plain phrase, to occurrences, and back to words."""

import calendar
import re
from datetime import UTC, datetime, timedelta

from dateutil.rrule import rrulestr

from assistant.domain.dates import describe, find_durations, find_period, find_whens
from assistant.domain.text import fold, shorten
from assistant.tools.tool import ToolError

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_DAY_NAMES = dict(
    zip(WEEKDAYS, ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"], strict=True)
)
_UNITS = {
    "MINUTELY": "minute",
    "HOURLY": "hour",
    "DAILY": "day",
    "WEEKLY": "week",
    "MONTHLY": "month",
    "YEARLY": "year",
}
_PLACES = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth", "-1": "last"}
_JOINING = frozenset("every each repeats on at the and for from starting until till through".split())
_NO_REPEAT = frozenset({"", "no", "none", "never", "once", "false", "null"})


def read_repeat(text: str | None, start: datetime, now: datetime) -> str | None:
    """The body of an RRULE, with UNTIL in UTC."""
    if text is None or fold(text).strip() in _NO_REPEAT:
        return None
    unreadable = ToolError(f"I cannot read {shorten(text, 60)!r} as a repeat. Say 'every Monday', or give an RRULE.")
    if "FREQ=" in text.upper():
        body = re.sub(r"\s", "", text.upper()).removeprefix("RRULE:")
    else:
        body = _from_phrase(text, start, now)
    parts = parts_of(body)
    try:
        if "UNTIL" in parts:
            parts["UNTIL"] = f"{_until(parts['UNTIL'], start).astimezone(UTC):%Y%m%dT%H%M%SZ}"
        rule = through_short_months(";".join(f"{key}={value}" for key, value in parts.items()), start)
        if not is_workable(parts):
            raise unreadable
        first = next_occurrence(rule, start, start, inclusive=True)
    except (ValueError, TypeError, IndexError, OverflowError) as error:
        raise unreadable from error
    if first is None:
        raise ToolError(f"That repeat ends before {describe(start)}.")
    return rule


def _from_phrase(text: str, start: datetime, now: datetime) -> str:
    """Empty when a part of it would go unread, as in "every weekday but Friday"."""
    text = text if any(when.repeat for when in find_whens(text, now)) else f"every {text}"
    whens, durations = find_whens(text, now), find_durations(text)
    repeat = next((when for when in whens if when.repeat), None)
    body = (repeat and repeat.repeat) or ""
    # "For five days" counts from the first day, and ends before the sixth.
    midnight = start.replace(hour=0, minute=0, second=0)
    lasting = [found.length for found in durations if found.relation == "for" and found.length.days]
    end = midnight + lasting[0] if lasting else (find_period(text, midnight) or (None, None))[1]
    unread = list(text)
    spans = [(when.start, when.end) for when in whens if when is repeat or not when.repeat]
    for first, last in (*spans, *((found.start, found.end) for found in durations)):
        unread[first:last] = " " * (last - first)
    if set(re.findall(r"\w+", fold("".join(unread)))) - _JOINING:
        return ""
    if end and not parts_of(body).keys() & {"UNTIL", "COUNT"}:
        return f"{body};UNTIL={(end - timedelta(seconds=1)).astimezone(UTC):%Y%m%dT%H%M%SZ}"
    return body


def through_short_months(rule: str, start: datetime) -> str:
    """An RRULE skips a month that lacks its day. People mean that month's last day."""
    parts = parts_of(rule)
    day = parts.get("BYMONTHDAY", str(start.day))
    picks = {name for name in parts if name.startswith("BY")}
    if parts.get("FREQ") == "MONTHLY" and picks <= {"BYMONTHDAY"} and day in ("29", "30", "31"):
        parts |= on_month_day(int(day))
    elif parts.get("FREQ") == "YEARLY" and not picks and (start.month, start.day) == (2, 29):
        parts |= {"BYMONTH": "2", "BYMONTHDAY": "-1"}
    return ";".join(f"{key}={value}" for key, value in parts.items())


def on_month_day(day: int) -> dict[str, str]:
    if day in (29, 30):
        return {"BYMONTHDAY": ",".join(map(str, range(28, day + 1))), "BYSETPOS": "-1"}
    return {"BYMONTHDAY": "-1" if day == 31 else str(day)}


def parts_of(rule: str) -> dict[str, str]:
    return dict(part.split("=", 1) for part in rule.split(";") if "=" in part)


def is_workable(parts: dict[str, str]) -> bool:
    """False for a rule that floods a calendar, or that sends its reader through the centuries to find nothing."""
    if parts.get("FREQ") not in _UNITS or int(parts.get("INTERVAL", 1)) < 1 or "," in parts.get("BYSECOND", ""):
        return False
    if parts["FREQ"] in ("MINUTELY", "HOURLY", "DAILY") and parts.keys() & {"BYSETPOS", "BYYEARDAY", "BYWEEKNO"}:
        return False
    longest = max(calendar.monthrange(2000, int(month))[1] for month in parts.get("BYMONTH", "1").split(","))
    return any(0 < abs(int(day)) <= longest for day in parts.get("BYMONTHDAY", "1").split(","))


def next_occurrence(rule: str, start: datetime, after: datetime, *, inclusive: bool = False) -> datetime | None:
    """Counted on the wall clock of `start`, so that 09:00 stays 09:00 across clock changes."""
    found: datetime | None = rrulestr(rule, dtstart=start).after(after, inc=inclusive)
    return found


def last_occurrence(rule: str, start: datetime, until: datetime) -> datetime | None:
    found: datetime | None = rrulestr(rule, dtstart=start).before(until, inc=True)
    return found


def describe_repeat(rule: str, start: datetime) -> str:
    parts = parts_of(rule)
    unit, interval = _UNITS[parts.pop("FREQ")], int(parts.pop("INTERVAL", 1))
    words = f"every {unit}" if interval == 1 else f"every {interval} {unit}s"
    days = parts.pop("BYDAY", "")
    if days == ",".join(WEEKDAYS[:5]) and words in ("every day", "every week"):
        words = "every weekday"
    elif days:
        words += " on " + ", ".join(map(_day, days.split(",")))
    if days := parts.pop("BYMONTHDAY", ""):
        if parts.get("BYSETPOS") == "-1" and days in ("28,29", "28,29,30"):
            del parts["BYSETPOS"]
            words += f" on day {days[-2:]}, or the last day of a shorter month"
        else:
            words += " on the last day" if days == "-1" else f" on day {days.replace(',', ', ')}"
    if months := parts.pop("BYMONTH", ""):
        words += " in " + ", ".join(calendar.month_name[int(month) % 13] for month in months.split(","))
    if count := parts.pop("COUNT", ""):
        words += f", {count} times"
    if until := parts.pop("UNTIL", ""):
        words += f", until {describe(_until(until, start).astimezone(start.tzinfo).date())}"
    parts.pop("WKST", None)
    return words + "".join(f" ({key}={value})" for key, value in parts.items())


def _day(code: str) -> str:
    place, name = code[:-2].lstrip("+"), _DAY_NAMES[code[-2:]]
    return f"the {_PLACES.get(place, place)} {name}" if place else name


def _until(text: str, start: datetime) -> datetime:
    moment = datetime.fromisoformat(text if "T" in text else f"{text}T235959")
    return moment if moment.tzinfo else moment.replace(tzinfo=start.tzinfo)
