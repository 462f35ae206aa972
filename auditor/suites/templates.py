"""Fills the <blanks> of a template with values drawn by a seed. docs/suites.md describes the notation."""

import datetime as dt
import random
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from assistant.config.paths import bundled
from auditor.suites.bounded_yaml import read_yaml

_BLANK = re.compile(r"<([a-z_]\w*)(?:\.(\w+))?((?:[+-]\w+)*)(?::(\w+))?>", re.ASCII)
_WORDINGS = re.compile(r"<([^<>|]*\|[^<>]*)>")
_QUARTER_HOUR = 15


class TemplateError(Exception):
    pass


@cache
def pools() -> dict[str, Any]:
    """The values that any template may draw on without declaring them."""
    found: dict[str, Any] = read_yaml((bundled("assets") / "audit" / "pools.yaml").read_text(encoding="utf-8"))
    return found


class Blanks:
    """The values of one scope. Each is drawn when first used, and is the same wherever it is used again."""

    def __init__(self, seed: str, declared: Mapping[str, Any], outer: "Blanks | None" = None) -> None:
        self._seed = seed
        self._declared = declared
        self._outer = outer
        self._wordings = random.Random(seed)

    def fill(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {self.fill(key): self.fill(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self.fill(value) for value in data]
        if not isinstance(data, str):
            return data
        if whole := _BLANK.fullmatch(data):
            return self._evaluate(whole)
        text, count = _BLANK.sub(lambda blank: str(self._evaluate(blank)), data), 1
        while count:
            text, count = _WORDINGS.subn(lambda blank: self._wordings.choice(blank[1].split("|")), text)
        return text

    def _evaluate(self, blank: re.Match[str]) -> Any:
        name, field, terms, form = blank.groups()
        try:
            value = self._value(name)[field] if field else self._value(name)
            for sign, term in re.findall(r"([+-])(\w+)", terms):
                amount = int(term) if term.isdecimal() else self._value(term)
                value = _plus(value, amount if sign == "+" else -amount)
            return _FORMS[form](value) if form else _plainly(value)
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
            raise TemplateError(f"{blank[0]} cannot be worked out from what `vary` says of {name}") from None

    def _value(self, name: str) -> Any:
        if name in self._declared:
            return _draw(self._declared[name], random.Random(f"{self._seed} {name}"))
        if self._outer and name in self._outer._declared:
            return self._outer._value(name)
        pool = name.rstrip("0123456789")
        if pool not in pools():
            raise TemplateError(f"<{name}> is not under `vary`, and is none of {', '.join(pools())}")
        # One shuffle for a pool, so that <person> and <person2> differ.
        values = random.Random(f"{self._seed} {pool}").sample(pools()[pool], len(pools()[pool]))
        return values[int(name.removeprefix(pool) or 1) - 1]


def filled(suite: dict[str, Any], seed: int) -> dict[str, Any]:
    """A suite's data with no blank left. Each task draws by its id, so it is the same whichever others are run."""

    def declared(data: Mapping[str, Any]) -> Mapping[str, Any]:
        if not isinstance(found := data.get("vary") or {}, dict):
            raise TemplateError("`vary` must be a mapping of names to lists or ranges")
        return found

    def task(data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        try:
            blanks = Blanks(f"{seed} {data.get('id')}", declared(data), shared)
            return blanks.fill({key: value for key, value in data.items() if key != "vary"})
        except TemplateError as error:
            raise TemplateError(f"task {data.get('id')!r}: {error}") from None

    shared, tasks = Blanks(str(seed), declared(suite)), suite.get("tasks", [])
    rest: dict[str, Any] = shared.fill({key: value for key, value in suite.items() if key not in ("vary", "tasks")})
    return rest | {"vary": {}, "tasks": list(map(task, tasks)) if isinstance(tasks, list) else tasks}


def _draw(declared: Any, chance: random.Random) -> Any:
    if isinstance(declared, list):
        return chance.choice(declared)
    first, last = _bound(declared["from"]), _bound(declared["to"])
    step = declared.get("step", _QUARTER_HOUR if isinstance(first, dt.datetime) else 1)
    span = (last - first) // (_unit(first) * step)
    return _plus(first, chance.randint(0, span) * step)


def _bound(value: Any) -> Any:
    """A time of day is held as a moment, since only those can be added to."""
    if isinstance(value, str):
        return dt.datetime.fromisoformat(f"2000-01-01T{value}") if ":" in value else dt.date.fromisoformat(value)
    return value


def _unit(value: Any) -> Any:
    if isinstance(value, dt.datetime):
        return dt.timedelta(minutes=1)
    return dt.timedelta(days=1) if isinstance(value, dt.date) else 1


def _plus(value: Any, amount: int) -> Any:
    return value + _unit(value) * amount


def _plainly(value: Any) -> Any:
    if isinstance(value, dt.date):
        return f"{value:%H:%M}" if isinstance(value, dt.datetime) else value.isoformat()
    return value


def _ordinal(day: dt.date) -> str:
    return f"{day.day}{'th' if 4 <= day.day <= 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"


def _clock(moment: dt.datetime) -> str:
    return f"{moment.hour % 12 or 12}{f':{moment.minute:02}' * bool(moment.minute)}"


_FORMS: dict[str, Callable[[Any], Any]] = {
    "weekday": lambda day: f"{day:%A}",
    "wkd": lambda day: f"{day:%a}".lower(),
    "month": lambda day: f"{day:%B}",
    "day": lambda day: day.day,
    "nth": _ordinal,
    "long": lambda day: f"{day.day} {day:%B}",
    "clock": _clock,
    "12h": lambda moment: _clock(moment) + ("am" if moment.hour < 12 else "pm"),
    "lower": lambda text: text.lower(),
}
