"""What a suite can require of a value."""

import datetime as dt
import re
import unicodedata
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Finds = Callable[[Any, Any], bool]  # whether a value holds some words


def optional(default: Any) -> Any:
    """A key that leaves a suite's digest alone while it is unused, so that kept runs can still be resumed."""
    return Field(default, exclude_if=lambda value: value == default)


class Strict(BaseModel):
    """Refuses unknown keys, so that a typo cannot switch a check off."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def _scalar_as_text(value: object) -> object:
    return str(value) if isinstance(value, int | float | dt.date) else value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text


def _quoted(value: object) -> object:
    if not isinstance(value, str):
        raise ValueError('must be a time of day in quotes, such as "10:30"')
    return value


Words = Annotated[str, BeforeValidator(_scalar_as_text), AfterValidator(_not_blank)]
_Time = Annotated[dt.time, BeforeValidator(_quoted), AfterValidator(lambda time: time.replace(tzinfo=None))]


class Checks(Strict):
    equals: Any = Field(default=None, alias="is")
    has: list[Words] | None = None
    has_all: list[Words] | None = None
    lacks: list[Words] | None = None
    only: list[Words] | None = optional(None)
    like: Words | None = None
    min: float | None = None
    max: float | None = None
    date: dt.date | None = None
    time: _Time | None = None
    time_min: _Time | None = None
    time_max: _Time | None = None
    weekday: list[Weekday] | None = None

    @model_validator(mode="after")
    def _nothing_left_blank(self) -> "Checks":
        if any(getattr(self, name) is None for name in self.model_fields_set):
            raise ValueError("has a check with no value")
        return self

    def unmet(self, value: Any, finds: Finds | None = None) -> dict[str, Any]:
        """The checks that `value` fails, with what each wants."""
        given = {name: wanted for name, wanted in self if wanted is not None}
        return {name: wanted for name, wanted in given.items() if not _holds(name, wanted, value, finds or contains)}

    @property
    def words(self) -> list[str]:
        """Those that it looks for, or forbids."""
        exact = [] if self.equals is None or isinstance(self.equals, bool) else [flatten(self.equals)]
        return [words for words in (*exact, *(self.has or ()), *(self.has_all or ()), *(self.lacks or ())) if words]

    def __str__(self) -> str:
        return describe_checks({name: wanted for name, wanted in self if wanted is not None})


_WORDING = {
    "equals": "{}",
    "has": "containing {}",
    "has_all": "containing {}",
    "lacks": "without {}",
    "only": "with nothing besides {}",
    "like": "of the form {}",
    "min": "at least {}",
    "max": "at most {}",
    "date": "on {}",
    "time": "at {}",
    "time_min": "not before {}",
    "time_max": "not after {}",
    "weekday": "on {}",
}
_WORDS_LISTED = 4


def describe_checks(checks: dict[str, Any]) -> str:
    return ", ".join(_WORDING[name].format(_worded(name, wanted)) for name, wanted in checks.items()) or "anything"


def _worded(name: str, wanted: Any) -> str:
    if isinstance(wanted, list):
        listed = (" and " if name == "has_all" else " or ").join(f"“{word}”" for word in wanted[:_WORDS_LISTED])
        return listed + (" …" if len(wanted) > _WORDS_LISTED else "")
    if isinstance(wanted, dt.time):
        return f"{wanted:%H:%M}"
    return str(wanted).removesuffix(".0") if isinstance(wanted, float) else str(wanted)


def flatten(value: Any) -> str:
    """The comparable text of a value."""
    if isinstance(value, dict | list | tuple):
        return " ".join(flatten(part) for part in (value.values() if isinstance(value, dict) else value))
    return unicodedata.normalize("NFKC", str(value)).casefold().strip()


def contains(value: Any, words: Any) -> bool:
    """Words match from the start of a word, and numbers only whole."""
    sought = flatten(words)
    pattern = re.escape(sought)
    if sought[:1].isdigit():
        pattern = rf"(?<!\d){pattern}"
    elif "a" <= sought[:1] <= "z":
        pattern = f"(?<![a-z]){pattern}"
    if sought[-1:].isdigit():
        pattern += r"(?!\d)"
    return re.search(pattern, flatten(value)) is not None


def mentions(value: Any, words: Any) -> bool:
    """Anywhere, as conversations are graded: their wording is free, and may be in a language that joins words."""
    return flatten(words) in flatten(value)


def _is_only(value: Any, allowed: list[str]) -> bool:
    rest = flatten(value)
    for words in sorted(map(flatten, allowed), key=len, reverse=True):
        rest = rest.replace(words, " ")
    return not any(character.isalnum() for character in rest)


def _equals(value: Any, wanted: Any) -> bool:
    if isinstance(wanted, int | float) and not isinstance(wanted, bool):
        return float(value) == wanted
    return flatten(value) == flatten(wanted)


def _moment(value: Any) -> dt.datetime:
    return dt.datetime.fromisoformat(str(value)).replace(second=0, microsecond=0)


_ON_ONE_VALUE: dict[str, Callable[[Any, Any], bool]] = {
    "equals": _equals,
    "like": lambda value, pattern: fnmatchcase(str(value), pattern),
    "min": lambda value, bound: float(value) >= bound,
    "max": lambda value, bound: float(value) <= bound,
    "date": lambda value, day: _moment(value).date() == day,
    "time": lambda value, time: _moment(value).time() == time,
    "time_min": lambda value, time: _moment(value).time() >= time,
    "time_max": lambda value, time: _moment(value).time() <= time,
    "weekday": lambda value, days: get_args(Weekday)[_moment(value).weekday()] in days,
}


def _holds(name: str, wanted: Any, value: Any, finds: Finds) -> bool:
    if value is None:
        return name in ("lacks", "only")
    if name == "only":
        return _is_only(value, wanted)
    if name not in _ON_ONE_VALUE:
        found = [finds(value, words) for words in wanted]
        return {"has": any(found), "has_all": all(found), "lacks": not any(found)}[name]
    try:
        return _ON_ONE_VALUE[name](value[0] if isinstance(value, list) and len(value) == 1 else value, wanted)
    except (TypeError, ValueError, OverflowError):
        return False
