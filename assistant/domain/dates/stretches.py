"""Stretches of the calendar: "next week", "in June", "the last 3 days", "the end of the month"."""

from datetime import date

from assistant.domain.dates.arithmetic import DAY, add_months, advance, monday_of, month_end
from assistant.domain.dates.days import AFTER_MODAL, AFTER_ORDINAL, DATE_LEADS, WHICH, YEAR, steps_ahead
from assistant.domain.dates.durations import LENGTH, read_length
from assistant.domain.dates.parts import MONTH, Found, Part, Rule
from assistant.domain.dates.vocabulary import MONTHS

_EDGE = "(?P<edge>(?:the )?(?:end|start|beginning|rest)(?: of)? |all (?:of )?|early |late |mid )?"


def _bounds(unit: str, today: date, step: int) -> tuple[date, date]:
    if unit == "year":
        return date(today.year + step, 1, 1), date(today.year + step, 12, 31)
    if unit == "month":
        first = add_months(today.replace(day=1), step)
        return first, month_end(first)
    monday = monday_of(today) + 7 * step * DAY
    return monday + (5 if unit == "weekend" else 0) * DAY, monday + 6 * DAY


def _stretch(edge: str, first: date, last: date) -> Part:
    if "end" in edge:
        return Part("date", last - 2 * DAY if last - first == 6 * DAY else last)
    return Part("date", first) if "start" in edge or "beginning" in edge else Part("span", first, last)


def _calendar_unit(found: Found) -> Part | None:
    unit, step = found["unit"], steps_ahead(found)
    if not (found["which"] or found["trail"]):
        if not found["edge"] and not (unit == "weekend" and found["the"]):
            return None
        step = -1 if unit == "weekend" and found.past and found.today.weekday() < 5 else 0
    if found.next == "of" and found["the"] and found.gloss.language == "en":
        return None
    if found["which"] == "past" and unit != "weekend":
        return Part("span", advance(found.now, -read_length(f"a {unit}")[0], unit).date(), found.today)
    return _stretch(found["edge"], *_bounds(unit, found.today, step))


def _month(found: Found) -> Part | None:
    name, lead = found["month"], found["which"]
    led = (
        lead
        or found["edge"]
        or found["year"]
        or found.previous in DATE_LEADS - {"to", "on"}
        or found.previous == "through"
    )
    ranged = found.previous in ("to", "-", "and") and found.gloss.word(found.first - 2) in MONTHS
    written = found.gloss.span(found.stop - 1, found.stop)[2]
    is_a_name = written in ("Jan", "Mar") and found["whole"] == name and found.previous not in ("until", "since", "-")
    if not (led or ranged or len(found.gloss.words) == 1) or found.next == "s" or is_a_name:
        return None
    if written == "may" and (lead == "this" or found.next in AFTER_MODAL):
        return None
    ahead = (MONTHS.index(name) + 1 - found.today.month) % 12
    if lead == "last" or (ahead and lead != "next" and found.past):
        ahead -= 12
    elif lead == "next":
        ahead = ahead or 12
    first = add_months(found.today.replace(day=1), ahead)
    first = first.replace(year=int(found["year"] or first.year))
    return _stretch(found["edge"], first, month_end(first))


def _year(found: Found) -> Part | None:
    if found.previous not in ("in", "since", "until", "during") or found.next not in AFTER_ORDINAL:
        return None
    return Part("span", date(int(found["year"]), 1, 1), date(int(found["year"]), 12, 31))


def _rolling(found: Found) -> Part | None:
    length, unit = read_length(found["length"].replace("few", "3"))
    if length < DAY:
        return None
    other = advance(found.now, length if found["which"] in ("next", "hence", "coming") else -length, unit).date()
    return Part("span", min(other, found.today), max(other, found.today))


RULES: tuple[Rule, ...] = (
    (
        rf"{_EDGE}(?P<the>(?:at |on |over )?the )?(?P<which>{WHICH} )?(?P<unit>weekend|week|month|year)"
        r"(?P<trail> hence| gone| after next| before last)?",
        _calendar_unit,
    ),
    (rf"(?P<which>in |during |next |last |this |coming )?{_EDGE}(?P<month>{MONTH}){YEAR}", _month),
    (r"(?P<year>(?:19|20)\d\d)", _year),
    (
        rf"(?:the )?(?P<which>next|hence|coming|last|past) (?P<length>(?!a ){LENGTH}|few (?:days|weeks|months))",
        _rolling,
    ),
)
