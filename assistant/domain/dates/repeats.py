"""Things that recur, as the body of an iCalendar RRULE: "every other Monday", "weekdays", "monthly"."""

import re
from collections.abc import Iterable

from assistant.domain.dates.days import weekdays_between
from assistant.domain.dates.parts import WEEKDAY, Found, Part, Rule
from assistant.domain.dates.vocabulary import WEEKDAYS

_FREQUENCIES = {"minute": "MINUTELY", "hour": "HOURLY", "day": "DAILY", "week": "WEEKLY", "month": "MONTHLY",
                "year": "YEARLY"}  # fmt: skip
_ADVERBS = {"hourly": "hour", "daily": "day", "nightly": "night", "weekly": "week", "fortnightly": "fortnight",
            "biweekly": "fortnight", "monthly": "month", "quarterly": "quarter", "yearly": "year",
            "annually": "year"}  # fmt: skip
_MULTIPLES = {"fortnight": ("week", 2), "quarter": ("month", 3)}
_DAYPARTS = ("morning", "afternoon", "evening", "night")
_INTERVAL = r"(?P<interval>other |[1-9]\d{0,2} (?:th )?)?"
_MORE = rf"(?:(?: ,| and| or| /| , and| to| -| through)?(?: on)? {WEEKDAY}s?){{0,6}}"


def by_day(weekdays: Iterable[int]) -> str:
    return "BYDAY=" + ",".join(WEEKDAYS[weekday][:2].upper() for weekday in sorted(weekdays))


def _rule(unit: str, interval: str) -> str:
    unit, count = _MULTIPLES.get(unit, (unit, 1))
    count *= 2 if interval == "other" else int(interval.removesuffix(" th") or 1)
    return f"FREQ={_FREQUENCIES[unit]}" + (f";INTERVAL={count}" if count > 1 else "")


def _by_unit(found: Found) -> Part:
    unit = _ADVERBS.get(found["adverb"]) or found["unit"]
    if unit in _DAYPARTS:
        return Part("repeat", repeat=_rule("day", found["interval"]), daypart=unit)
    return Part("repeat", repeat=_rule(unit, found["interval"]))


def _by_weekday(found: Found) -> Part | None:
    listed = found["days"]
    daypart = found["part"].removesuffix("s") or None
    if not (found["every"] or listed.split()[0].endswith("s") or found["part"] or listed == "weekday"):
        return None
    weekdays = {WEEKDAYS.index(name) for name in re.findall(WEEKDAY, listed)}
    for first, last in re.findall(rf"({WEEKDAY})s? (?:to|-|through) ({WEEKDAY})", listed):
        weekdays.update(weekdays_between(first, last))
    weekdays = weekdays or set(range(5) if listed.startswith("weekday") else (5, 6))
    repeat = f"{_rule('week', found['interval'])};{by_day(weekdays)}"
    return Part("repeat", weekdays=frozenset(weekdays), repeat=repeat, daypart=daypart)


def _by_position(found: Found) -> Part:
    weekday = WEEKDAYS.index(found["weekday"])
    position = "-1" if found["position"] == "last" else found["position"][0]
    return Part(
        "repeat", weekdays=frozenset({weekday}), repeat=f"FREQ=MONTHLY;BYDAY={position}{found['weekday'][:2].upper()}"
    )


RULES: tuple[Rule, ...] = (
    (
        rf"every {_INTERVAL}(?P<unit>{'|'.join((*_FREQUENCIES, *_MULTIPLES, *_DAYPARTS))})s?"
        rf"|(?P<adverb>{'|'.join(_ADVERBS)})",
        _by_unit,
    ),
    (
        rf"(?:on |at )?(?:(?P<every>every ){_INTERVAL})?(?P<days>{WEEKDAY}s?{_MORE}|weekdays?|weekends?)"
        rf"(?P<part> (?:{'|'.join(_DAYPARTS)})s)?",
        _by_weekday,
    ),
    (
        rf"(?:on )?(?:a|any) (?P<weekday>{WEEKDAY})",
        lambda found: Part("weekday", weekdays=frozenset({WEEKDAYS.index(found["weekday"])})),
    ),
    (
        rf"(?:on )?(?:the |every )?(?P<position>[1-4] th|last) (?P<weekday>{WEEKDAY}) of (?:every|the) month",
        _by_position,
    ),
)
