"""Other ways to write the same value. A format is a mask such as DD/MM/YYYY or hh:mm, or the name of a text style."""

import re
from collections.abc import Callable
from datetime import datetime
from itertools import product

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
_FIELD = re.compile("YYYY|YY|MMM|MM|DD|hh|mm|ss")
_ISO = re.compile(r"(?P<day>\d{4}-\d\d-\d\d)?(?:(?:^|[T ])(?P<time>\d\d:\d\d(?::\d\d)?)(?:Z|[+-]\d\d:\d\d)?)?")
_DATE_MASK = r"(?:YYYY|YY|MMM|MM|DD)(?:[-/. ]?(?:YYYY|YY|MMM|MM|DD)){2}"
_TIME_MASK = r"HH[:.]?(?:MM|MI)(?:[:.]?SS)?"
_MASK = re.compile(rf"\b(?:(?P<day>{_DATE_MASK})(?P<joint>[T ](?=HH))?)?(?P<time>{_TIME_MASK})?\b", re.IGNORECASE)
_EXAMPLE = re.compile(r"\b(?:\d\d[- ][A-Z][a-z]{2}[- ]\d{4}|\d[\d/.:-]*\d)(?:[T ]\d\d:\d\d(?::\d\d)?)?")

_DAYS = [
    *(joint.join(order.split()) for order, joint in product(("DD MM YYYY", "MM DD YYYY", "YYYY MM DD"), "/-.")),
    *("YYYYMMDD", "DD/MM/YY", "MM/DD/YY", "DD MMM YYYY", "DD-MMM-YYYY"),
]
_TIMES = ["hh:mm", "hh:mm:ss", "hhmm", "hh.mm"]
_MASKS = [*_DAYS, *_TIMES, *map("".join, product(_DAYS, " T", _TIMES[:2]))]

_STYLES: dict[str, tuple[str, Callable[[str], str]]] = {
    "upper": ("in upper case", str.upper),
    "lower": ("in lower case", str.lower),
    "slug": ("in lower case with hyphens", lambda text: "-".join(re.findall(r"[^\W_]+", text.lower()))),
    "snake": ("in lower case with underscores", lambda text: "_".join(re.findall(r"[^\W_]+", text.lower()))),
    # A decimal point or a sign carries meaning, so text with one is left as it is.
    "digits": (
        "as digits only",
        lambda text: re.sub(r"\D", "", text) if re.fullmatch(r"[+(\d][\d ()-]*", text) else text,
    ),
    "unspaced": ("without spaces", lambda text: "".join(text.split())),
}


def is_mask(format: str) -> bool:
    return format not in _STYLES


def in_words(format: str) -> str:
    return f"as {format}" if is_mask(format) else _STYLES[format][0]


def written(value: object, format: str) -> str | None:
    """The value in that format. None when that would lose or invent a part of it."""
    if not isinstance(value, str):
        return None
    if not is_mask(format):
        return _STYLES[format][1](value) or None
    iso = _ISO.fullmatch(value)
    if not value or not iso or (bool(iso["day"]), bool(iso["time"])) != ("DD" in format, "hh" in format):
        return None
    try:
        return _filled(format, datetime.fromisoformat(f"{iso['day'] or '2000-01-01'}T{iso['time'] or '00:00'}"))
    except ValueError:
        return None


def could_be_misread(value: object, mask: str) -> bool:
    """Whether a tool that wants the fields in another order would take it for another day."""
    return (
        "DD" in mask
        and not mask.startswith("YYYY")
        and "MMM" not in mask
        and ("YYYY" not in mask or int(str(value)[8:10]) <= 12)
    )


def between(before: object, after: object) -> str | None:
    """The format that turns one into the other, unless several masks do."""
    masks = [mask for mask in _MASKS if written(before, mask) == after]
    if before == after or len(masks) > 1:
        return None
    styles = ("digits", "upper", "lower", "unspaced", "slug", "snake")
    return next(iter(masks or [style for style in styles if written(before, style) == after]), None)


def masks_in(text: str) -> list[str]:
    """Those that the text spells out, or else shows by a date or time that can be read in only one way."""
    spelled = []
    for match in _MASK.finditer(text):
        day, time = (match["day"] or "").upper(), (match["time"] or "").lower().replace("mi", "mm")
        if (day or time) and (not day or all(field in day for field in ("YY", "MM", "DD"))):
            spelled.append(day + (match["joint"] or "") + time)
    readings = ([mask for mask in _MASKS if _fits(found, mask)] for found in _EXAMPLE.findall(text))
    return spelled or [masks[0] for masks in readings if len(masks) == 1]


def open_to(value: object, error: str) -> list[str]:
    """The formats that an error may be taken to ask for. A mask that it does not show must be safe to guess."""
    shown = [mask for mask in dict.fromkeys(masks_in(error)) if written(value, mask)]
    guessed = [mask for mask in _MASKS if written(value, mask) and not could_be_misread(value, mask)]
    return shown or guessed or [style for style in _STYLES if written(value, style)]


def style_in(text: str) -> str | None:
    """By the words in which a lesson names it."""
    named = [style for style, (words, _) in _STYLES.items() if words in text.lower()]
    return max(named, key=lambda style: len(_STYLES[style][0]), default=None)


def _filled(mask: str, at: datetime) -> str:
    numbers = {"YYYY": at.year, "YY": at.year % 100, "MM": at.month, "DD": at.day}
    numbers |= {"hh": at.hour, "mm": at.minute, "ss": at.second}
    return _FIELD.sub(lambda m: _MONTHS[at.month - 1] if m[0] == "MMM" else f"{numbers[m[0]]:0{len(m[0])}}", mask)


def _fits(example: str, mask: str) -> bool:
    codes = {"YYYY": "%Y", "YY": "%y", "MMM": "%b", "MM": "%m", "DD": "%d", "hh": "%H", "mm": "%M", "ss": "%S"}
    pattern = _FIELD.sub(lambda field: codes[field[0]], mask)
    try:
        return _filled(mask, datetime.strptime(f"{example}Z", f"{pattern}%z")) == example
    except ValueError:
        return False
