"""Days: "tomorrow", "the 12th", "next Friday", "3 to 7 June", "in six weeks"."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime

from assistant.domain.dates.arithmetic import DAY, add_months, advance, monday_of, month_end
from assistant.domain.dates.durations import LENGTH, read_length
from assistant.domain.dates.parts import MONTH, WEEKDAY, Found, Part, Rule
from assistant.domain.dates.tense import is_moved
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.text import FUNCTION_WORDS

_NUMBER = r"(?:[0-2]?\d|3[01])"
_HOUR_FOLLOWS = re.compile(r"(?:at )?\d\d?(?::\d\d|(?:\.\d\d)? [ap]m)\b")
YEAR = r"(?:(?: ,| of)? (?P<year>(?:19|20)\d\d))?"
_STEPS = {"this": 0, "coming": 0, "next": 1, "hence": 1, "afternext": 2, "last": -1, "gone": -1, "past": -1,
          "previous": -1, "beforelast": -2, "after next": 2, "before last": -2}  # fmt: skip
WHICH = "(?:this coming|this past|this|coming|next|hence|afternext|last|gone|past|previous|beforelast)"
_NEAR_DAYS = {"today": 0, "tomorrow": 1, "yesterday": -1, "day after tomorrow": 2, "day before yesterday": -2}
DATE_LEADS = frozenset("on by until from since before after due for to of".split())
AFTER_MODAL = frozenset("be have not need want come go get take also still well never help work".split())
AFTER_ORDINAL = (FUNCTION_WORDS - {"one"}) | {"", ".", ",", "-", "*", "next", "every", "through", "works", "instead"}
_MONTH_FIRST_ZONES = re.compile(
    r"US/|Canada/|Pacific/Honolulu|Asia/(?:Manila|Shanghai|Taipei|Tokyo|Seoul)|America/(?:New_York|Chicago|Denver"
    r"|Los_Angeles|Phoenix|Anchorage|Detroit|Boise|Indiana|Kentucky|Toronto|Vancouver|Edmonton|Winnipeg|Halifax|Regina)"
)


def _nearest(candidates: Iterable[tuple[int, int, int]], found: Found) -> date:
    """The first real date from today on, or the last up to today."""
    days = []
    for candidate in candidates:
        with suppress(ValueError):
            days.append(date(*candidate))
    named = found.gloss.before(found.first, 2)
    if weekday := next((WEEKDAYS.index(word) + 1 for word in named if word in WEEKDAYS), None):
        close = [day for day in days if day.isoweekday() == weekday and abs(day - found.today) < 45 * DAY]
        if len(close) == 1:
            return close[0]
    if found.past:
        return max(day for day in days if day <= found.today)
    return min(day for day in days if day >= found.today)


def _in_some_year(found: Found, month: int, day: int, year: str) -> date:
    if year:
        return date(int(year) + (2000 if len(year) == 2 else 0), month, day)
    return _nearest(((found.today.year + step, month, day) for step in range(-8, 9)), found)


def steps_ahead(found: Found) -> int:
    words = found["trail"] or found["which"].rpartition(" ")[2]
    return _STEPS.get(words, 0)


def _iso(found: Found) -> Part:
    if "t" not in found["iso"]:
        return Part("date", date.fromisoformat(found["iso"]))
    moment = datetime.fromisoformat(found["iso"].upper())
    if moment.tzinfo and found.now.tzinfo:
        moment = moment.astimezone(found.now.tzinfo)
    return Part("instant", moment.date(), exact=moment.time())


def _numeric(found: Found) -> Part | None:
    fields = re.split("[./]", found["date"])
    if len(fields[0]) == 4:
        return Part("date", date(*map(int, fields)))
    if len(fields) == 2 and not found["on"] and found.previous not in (*DATE_LEADS - {"of", "for", "to"}, *WEEKDAYS):
        return None
    if len(fields) == 2 and found.next == "of":
        return None
    day, month = int(fields[0]), int(fields[1])
    month_first = (
        found.gloss.language == "en" and "/" in found["date"] and _MONTH_FIRST_ZONES.match(str(found.now.tzinfo))
    )
    if month > 12 or (month_first and day <= 12):
        day, month = month, day
    return Part("date", _in_some_year(found, month, day, "".join(fields[2:])))


def _named(found: Found) -> Part | None:
    ends_in_may = found["whole"].endswith("may") and found.gloss.span(found.stop - 1, found.stop)[2] == "may"
    if (ends_in_may and found.next in AFTER_MODAL) or found.next in ("am", "pm", "oclock", "percent", "minutes"):
        return None
    if found["whole"].startswith(("may", "march")) and found.previous in ("i", "we", "you", "they", "he", "she", "it"):
        return None
    return Part("date", _in_some_year(found, MONTHS.index(found["month"]) + 1, int(found["day"]), found["year"]))


def _named_range(found: Found) -> Part | None:
    moved = found["link"] == "to" and is_moved(found.gloss, found.first)
    if moved or (found["link"] == "and") != (found["lead"] == "between") or found.next in ("am", "pm", *MONTHS):
        return None
    last = _in_some_year(found, MONTHS.index(found["month"]) + 1, int(found["last"]), found["year"])
    first = last.replace(day=int(found["day"]))
    return Part("span", first, last) if first < last else None


def _ordinal(found: Found) -> Part | None:
    if found["mark"] != "dom" and not found["foreign"]:
        beside_day = found.previous in WEEKDAYS
        if found.next not in AFTER_ORDINAL and not found.next[0].isdigit():
            return None
        if found.next == "of" and not re.match(r"of (?:the |every |next |this |last )month", _rest(found)):
            return None
        led = found["on"] or found.previous in DATE_LEADS - {"of", "to", "for"} or beside_day or found.next == "of"
        has_an_hour = _HOUR_FOLLOWS.match(_rest(found)) and not found.is_spelled("day")
        if not (led or has_an_hour or (found["the"] and not found.is_spelled("day"))):
            return None
    months = (add_months(found.today, step) for step in range(-2, 3))
    return Part("ordinal", _nearest(((month.year, month.month, int(found["day"])) for month in months), found))


def _rest(found: Found) -> str:
    return " ".join(found.gloss.after(found.stop, 3))


def _foreign_ordinal(found: Found) -> Part | None:
    return _ordinal(found) if found.gloss.language != "en" and found.next in AFTER_ORDINAL else None


def _weekday(found: Found) -> Part:
    weekday, today = WEEKDAYS.index(found["weekday"]), found.today
    step, ahead = steps_ahead(found), (weekday - today.weekday()) % 7
    earlier = found.gloss.before(found.first, 3)
    if not step and found.previous in ("and", "or") and earlier[2:] == ["next"] and earlier[1] in WEEKDAYS:
        step = 1
    if found["trail"] == "week":
        day = today + (ahead + 7) * DAY
    elif step > 0:
        day = monday_of(today) + (7 * step + weekday) * DAY
    elif found["which"] == "this" and not ahead:
        day = today
    elif step < 0 or (found.past and "coming" not in found["which"]):
        day = today + (ahead + 7 * min(step, -1)) * DAY
    else:
        day = today + (ahead or 7) * DAY
    return Part("weekday", day, weekdays=frozenset({weekday}))


def weekdays_between(first: str, last: str) -> list[int]:
    start = WEEKDAYS.index(first)
    return [(start + step) % 7 for step in range((WEEKDAYS.index(last) - start) % 7 + 1)]


def _weekday_range(found: Found) -> Part | None:
    if found.next.isdigit() and found.gloss.word(found.stop + 1) in ("th", *MONTHS):
        return None
    if found["link"] == "to" and is_moved(found.gloss, found.first):
        return None
    weekdays = weekdays_between(found["weekday"], found["last"])
    ahead = (weekdays[0] - found.today.weekday()) % 7
    first = found.today + (ahead - 7 if found.past else ahead) * DAY
    return Part("weekday", first, first + (len(weekdays) - 1) * DAY, frozenset(weekdays))


def _nth_weekday(found: Found) -> Part | None:
    if found["month"]:
        month = MONTHS.index(found["month"]) + 1
        year = int(found["year"] or found.today.year + (month < found.today.month))
        first = date(year - (found.past and not found["year"] and month != found.today.month), month, 1)
    else:
        first = add_months(found.today.replace(day=1), steps_ahead(found))
    weekday = WEEKDAYS.index(found["weekday"])
    days = [day for step in range(month_end(first).day) if (day := first + step * DAY).weekday() == weekday]
    return Part("date", days[-1 if found["position"] == "last" else int(found["position"][0]) - 1])


def _counted(found: Found) -> Part | None:
    lead, trail = found["lead"], found["trail"]
    if trail == "later" and found.gloss.span(found.first, found.stop)[2].isascii():
        return None  # later than something else, not than now
    if not (lead or trail) or (lead == "back" and found.gloss.language == "en") or found.next in ("old", "of"):
        return None
    length, unit = read_length(found["length"])
    moment = advance(found.now, -length if lead == "back" or trail in ("ago", "back") else length, unit)
    if unit in ("second", "minute", "hour"):
        return Part("instant", moment.date(), exact=moment.time().replace(microsecond=0))
    return Part("date", moment.date(), by_weeks=unit == "week")


def _near_daypart(found: Found) -> Part:
    # Before dawn, "tonight" is the night that began the day before; resolving brings its small hours back to today.
    return Part("date", found.today - (found["whole"] == "last night") * DAY, daypart=found["part"] or "night")


_ON = "(?P<on>on )?"
_LINK = "(?P<link>to|-|until|through|and)"
RULES: tuple[Rule, ...] = (
    (rf"{_ON}(?P<iso>\d{{4}}-\d\d-\d\d\S*)", _iso),
    (rf"{_ON}(?P<date>\d\d?/\d\d?(?:/\d\d|/\d{{4}})?|\d\d?\.\d\d?\.\d{{4}}|\d{{4}}[/.]\d\d?[/.]\d\d?)", _numeric),
    (rf"{_ON}(?:the |days? )?(?P<day>{_NUMBER})(?: th| \.(?= \S+ ))?(?: of)? (?P<month>{MONTH}){YEAR}", _named),
    (rf"{_ON}(?P<month>{MONTH})(?: the)? (?P<day>{_NUMBER})(?: th)?(?! {MONTH} ){YEAR}", _named),
    (
        rf"(?P<lead>from |between )?(?:the )?(?P<day>{_NUMBER})(?: th| \.)? {_LINK} (?:the )?(?P<last>{_NUMBER})"
        rf"(?: th| \.)?(?: of)? (?P<month>{MONTH}){YEAR}",
        _named_range,
    ),
    (
        rf"(?P<lead>from |between )?(?P<month>{MONTH}) (?P<day>{_NUMBER})(?: th)? {_LINK} "
        rf"(?P<last>{_NUMBER})(?: th)?{YEAR}",
        _named_range,
    ),
    (
        rf"(?P<lead>from |between )?(?P<day>{_NUMBER}) th (?P<month>{MONTH}){YEAR} {_LINK} "
        rf"the (?P<last>{_NUMBER}) (?:th|dom)(?! of )",
        _named_range,
    ),
    (rf"{_ON}(?P<the>the )?(?P<day>{_NUMBER}) (?P<mark>th|dom)(?P<foreign>)", _ordinal),
    (rf"(?P<foreign>on day|the days?) (?P<day>{_NUMBER})(?P<mark>)", _foreign_ordinal),
    (
        rf"(?:the (?=day))?(?P<name>{'|'.join(_NEAR_DAYS)})",
        lambda found: Part("date", found.today + _NEAR_DAYS[found["name"]] * DAY),
    ),
    (r"tonight|last night|this (?P<part>morning|lunchtime|afternoon|evening|night)", _near_daypart),
    (
        rf"{_ON}(?:the (?={WHICH}|{WEEKDAY}))?(?P<which>{WHICH} )?(?P<weekday>{WEEKDAY})"
        r"(?P<trail> hence| gone| after next| before last| week(?! of))?",
        _weekday,
    ),
    (rf"(?:from )?(?P<weekday>{WEEKDAY}) (?P<link>to|-|until|through) (?P<last>{WEEKDAY})", _weekday_range),
    (
        rf"{_ON}(?:the )?(?P<position>[1-4] th|last) (?P<weekday>{WEEKDAY}) (?:of|in) "
        rf"(?:(?P<month>{MONTH}){YEAR}|(?P<which>this|next|last) month)(?P<trail>)",
        _nth_weekday,
    ),
    (
        rf"(?P<lead>in |within |back )?(?:about |around |exactly |another )?(?P<length>{LENGTH})"
        r"(?:(?: s)? time|(?P<trail> ago| back| later| from now))?",
        _counted,
    ),
)
