"""Times of day: "3pm", "half past nine", "2 to 3", "in the afternoon"."""

import re
from datetime import time

from assistant.domain.dates.parts import MONTH, ClockTime, Found, Part, Rule
from assistant.domain.dates.tense import is_moved
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.streets import STREET_PREFIXES, STREET_TYPES
from assistant.domain.text import FUNCTION_WORDS

DAYPARTS = {
    "smallhours": (time(0), time(6)),
    "morning": (time(6), time(12)),
    "lunchtime": (time(12), time(14)),
    "afternoon": (time(12), time(18)),
    "evening": (time(18), time(23, 59)),
    "night": (time(18), time(23, 59)),
}
_MEALS = {
    "morning": "breakfast wake alarm sunrise",
    "lunchtime": "lunch brunch",
    "evening": "dinner supper drinks party pub bed bedtime",
    "afternoon": "table restaurant concert movie cinema theatre theater",  # which may be at 10 or 11 in the morning
}
_HINTS = {word: daypart for daypart, words in _MEALS.items() for word in words.split()} | {
    "tonight": "night",
    **{daypart + ending: daypart for daypart in DAYPARTS for ending in ("", "s")},
}

_HOUR = r"(?:[01]?\d|2[0-4])"
_FACE = (
    rf"(?:(?:half|(?:a )?quarter|\d\d?(?: minutes)?) past |(?:a )?quarter (?:to|after) |half |halfto )?"
    rf"(?:noon|midnight|{_HOUR}(?:[:.][0-5]\d(?::[0-5]\d)?|(?: h| hours| oclock)? [0-5]\d(?! (?:th|{MONTH}) )| oh \d)?)"
    r"(?: h| hours)?(?: and half| and quarter| minus quarter| minus \d\d?)?"
    r"(?: oclock)?(?: am| pm| noon| midnight)?(?: ish)?"
)
_SURE = re.compile(r":|\b(?:am|pm|oclock|noon|midnight|past|quarter|halfto|ish)\b")
_HOUR_LEADS = frozenset("at around by before after until".split())
_HOUR_PHRASES = ("later than", "earlier than", "make it", "alarm for", "reminder for")
_CHANGES_BY = frozenset("up down off out over short increase increased reduce reduced divide divided multiply".split())
_LISTED = re.compile(r"\bat \d\d?(?::\d\d)?(?: , \d\d?(?::\d\d)?)*(?: ,| or| , or)$")
_DAY_FOLLOWS = re.compile(r"(?:on |every )?(?:[a-z]+days?|tomorrow|tonight|daily)(?: |$)")
_DAYPART_FOLLOWS = re.compile(r"(?:in the |this )?(?:morning|afternoon|evening|tonight)\b")
_ENDS_AN_ITEM = re.compile(r"$|(?:,|or|on|today|tomorrow|tonight)(?: |$)")
_DAY_WORDS = frozenset(("today", "tomorrow", "tonight", "yesterday", *WEEKDAYS, *DAYPARTS))
_AFTER_AN_HOUR = (
    (FUNCTION_WORDS - {"of", "more"})
    | _DAY_WORDS
    | {"", ".", ",", "-", "*", "sharp", "next", "every", "daily", "instead", "works", "thanks", "pls", "weekdays"}
    | {weekday + "s" for weekday in WEEKDAYS}
)
_COUNTED = frozenset(
    """percent th people of more kg km mph degrees euro each per point year month week day hour minute star am
    children""".split()
)


def _read(face: str) -> ClockTime:
    words = face.replace("a quarter", "quarter").replace("quarter", "15").split()
    offset = 0
    if len(words) > 2 and (link := next((w for w in words[1:3] if w in ("past", "to", "after")), None)):
        offset = (30 if words[0] == "half" else int(words[0])) * (-1 if link == "to" else 1)
        words = words[words.index(link) + 1 :]
    elif words[0] in ("half", "halfto"):
        offset = 30 if words.pop(0) == "half" else -30
    for link, sign in (("and", 1), ("minus", -1)):
        if link in words:
            amount = words.pop(words.index(link) + 1)
            offset = sign * (30 if amount == "half" else int(amount))
    numbers = re.findall(r"\d+", " ".join(words)) or ["12"]
    hour, minute = int(numbers[0]), int(numbers[1]) if len(numbers) > 1 else 0
    settled = hour > 12 or numbers[0].startswith("0") or words[-1] in ("am", "pm", "noon", "midnight")
    if "midnight" in words:
        hour = 24
    elif hour <= 12 and words[-1] in ("am", "pm"):
        hour = hour % 12 + (12 if words[-1] == "pm" else 0)
    if abs(offset) >= 60:
        raise ValueError(face)
    return ClockTime(*divmod((hour * 60 + minute + offset) % (25 * 60), 60), settled)


def _could_be_an_hour(found: Found) -> bool:
    """Tells "at 9" from "at 9 Alder Row", "at 9 percent" and "at one point"."""
    face = found["face"]
    if face.endswith("hours") or " h" in face.replace(" half", ""):
        return (found.gloss.language != "en" or not face.endswith("hours")) and bool(found["at"] or "h" in face.split())
    if found.next in _AFTER_AN_HOUR:
        return True
    following = found.gloss.after(found.stop, 3)
    street = next((word for word in following if word in STREET_TYPES or word in _AFTER_AN_HOUR), "")
    if street in STREET_TYPES or found.next in STREET_PREFIXES or found.next in MONTHS:
        return False
    plural = found.next.endswith("s") and found.gloss.language == "en"
    return bool(found["at"]) and face != "1" and found.next not in _COUNTED and not plural


def _has_a_cue(found: Found) -> bool:
    """Whether the words around a bare number make it a time."""
    face, gloss = found["face"], found.gloss
    before, after = gloss.before(found.first, 8), " ".join(gloss.after(found.stop, 3))
    if found["at"] or " ".join(before[1::-1]) in _HOUR_PHRASES:
        return True
    if found.previous in _HOUR_LEADS:
        return _CHANGES_BY.isdisjoint(before[1:2])
    return bool(
        (gloss.language != "en" and "h" in face.split() and found.previous not in ("for", "in", "back"))
        or (" " in face and (found.next in _DAY_WORDS - {"night"} or face.startswith("half ")))
        or (found.previous in _DAY_WORDS and found.next in ("", ".", ","))
        or (found.previous != "for" and _DAYPART_FOLLOWS.match(after))
        or (found.previous in (",", "or") and _LISTED.search(" ".join(reversed(before))) and _ENDS_AN_ITEM.match(after))
    )


def _clock(found: Found) -> Part | None:
    face = found["face"]
    if not _SURE.search(face) and not (_has_a_cue(found) and _could_be_an_hour(found)):
        return None
    return Part("clock", clock=_read(face))


def _digits_only(found: Found) -> Part | None:
    """As in "530pm" and "at 1500"."""
    if not found["meridiem"] and not (found["at"] and found.next in _AFTER_AN_HOUR and int(found["minute"]) % 15 == 0):
        return None
    return Part("clock", clock=_read(f"{found['hour']}:{found['minute']} {found['meridiem']}"))


def _minutes_to(found: Found) -> Part | None:
    spoken = found.is_spelled("minutes") or found["unit"] or found["at"]
    if not spoken or found.previous in ("from", "between") or found.next not in _AFTER_AN_HOUR:
        return None
    return Part("clock", clock=_read(f"{found['minutes']} to {found['face']}"))


def _range(found: Found) -> Part | None:
    if (found["link"] == "and") != (found["at"] == "between") or found.next in ("th", *MONTHS):
        return None
    if found["link"] == "to" and is_moved(found.gloss, found.first):
        return None
    if not _SURE.search(found["face"] + " " + found["until"]):
        after = " ".join(found.gloss.after(found.stop, 3))
        is_followed = _DAY_FOLLOWS.match(after) or _DAYPART_FOLLOWS.match(after)
        beside_day = found.previous.removesuffix("s") in _DAY_WORDS or is_followed
        hours = found.gloss.language != "en" and "h" in found["until"].split()
        if not (found["at"] or beside_day or hours) or found.next not in _AFTER_AN_HOUR:
            return None
    return Part("clock", clock=_read(found["face"]), end_clock=_read(found["until"]))


def _daypart(found: Found) -> Part | None:
    counted = found.previous.isdigit() and found["whole"] == "night" and found.gloss.language == "en"
    return None if counted or found.previous in ("good", "a", "per") else Part("daypart", daypart=found["part"])


RULES: tuple[Rule, ...] = (
    (r"(?P<at>at )?(?P<minutes>5|10|20|25)(?P<unit> minutes)? to (?P<face>(?:1[0-2]|\d)(?: am| pm)?)", _minutes_to),
    (rf"(?P<at>from |between |at )?(?P<face>{_FACE}) (?P<link>to|-|until|and|through) (?P<until>{_FACE})", _range),
    (rf"(?P<at>at (?:around |about )?)?(?P<face>{_FACE})", _clock),
    (r"(?P<at>at )?(?P<hour>[01]?\d|2[0-3])(?P<minute>[0-5]\d)(?P<meridiem> am| pm)?", _digits_only),
    (rf"(?P<lead>in the |at |the |on )?(?P<part>{'|'.join(DAYPARTS)})(?:(?<!night)s)?", _daypart),
)


def hinted_daypart(nearby: list[str]) -> str | None:
    """The part of day that a meal or a habit in the same sentence implies."""
    return next((_HINTS[word] for word in nearby if word in _HINTS), None)


def settle(reading: ClockTime, daypart: str | None) -> int:
    """Minutes after the day's start. The small hours of a night come out past 24:00."""
    hour = reading.hour
    if daypart in ("night", "evening") and (hour < (6 if daypart == "night" or reading.settled else 3)):
        hour += 24
    elif not reading.settled:
        if daypart in ("night", "evening"):
            hour += 12
        elif daypart == "smallhours":
            hour %= 12
        elif daypart != "morning" and hour < (10 if daypart in ("afternoon", "lunchtime") else 7):
            hour += 12
    return hour * 60 + reading.minute


def settle_range(start: ClockTime, end: ClockTime, daypart: str | None) -> tuple[int, int]:
    """Each end of "2 to 3pm" or "11am to 1" takes the reading that makes the range shortest."""
    half_day = 12 * 60
    begins, ends = settle(start, daypart), settle(end, daypart)
    if end.settled and not start.settled:
        begins = (ends - ((ends - begins) % half_day or half_day)) % (2 * half_day)
    elif not end.settled:
        ends = begins + ((ends - begins) % half_day or half_day)
    return begins, ends
