"""The numbers in a call, or in the record that it points to, that a bound speaks of."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import inf, isfinite

from assistant.domain.roles import Parameter
from assistant.domain.values import find_values
from assistant.rules.action import Action, Field
from assistant.rules.extents import UnreadableTimeError, extents, minutes_of
from assistant.rules.profiles import PRICES
from assistant.rules.words import content, holds

MONEY, MINUTES, TIMES, NIGHTS, PERCENT, ITEMS = UNITS = ("money", "minutes", "times", "nights", "percent", "items")
_DOLLARS = frozenset({"$", "USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"})


@dataclass(frozen=True)
class Measure:
    value: float
    argument: str | None
    currency: str | None = None
    other: float | None = None  # another reading, of a price that may be for one or for all


def same_currency(limit: str | None, price: str | None) -> bool:
    """A bare "$" is any dollar, and a price with no currency is taken to be in that of the limit."""
    return not limit or not price or limit == price or ("$" in (limit, price) and {limit, price} <= _DOLLARS)


def tips(unit: str, action: Action) -> list[Parameter]:
    return [parameter for parameter in action.declared("tip") if _is_percent(parameter) == (unit == PERCENT)]


def measure(unit: str, per: str, of_tip: bool, action: Action) -> Measure | None:
    if of_tip:
        fields = [field for field in action.fields if field.parameter in tips(unit, action)]
    elif unit == TIMES:
        return Measure(1, None)
    elif unit == MONEY:
        return _price(per, action)
    elif unit == MINUTES:
        return _length(action)
    elif unit == NIGHTS:
        return Measure(nights, None) if (nights := _nights(action)) else None
    elif unit == ITEMS:
        counted = [(number, f.argument) for f in action.given("quantity") if (number := _number(f)) is not None]
        return Measure((max if per == "item" else sum)([n for n, _ in counted]), counted[0][1]) if counted else None
    else:
        fields = [field for field in action.fields + action.pointed if _counts(unit, field)]
        fields = fields or (action.given("quantity") if holds(action.text_of("item"), unit) else [])
    return next((Measure(number, f.argument) for f in fields if (number := _number(f)) is not None), None)


def party(action: Action) -> tuple[str, ...]:
    """Who is paid, or else what is bought: calls that agree on it may be parts of one."""
    return tuple(content(action.text_of("to", "vendor") or action.text_of("item")))


def _price(per: str, action: Action) -> Measure | None:
    wants_each = per in ("night", "item")
    nights, count = max(1, _nights(action) or 1), max(1, next(filter(None, map(_number, action.given("quantity"))), 1))
    many = nights if per == "night" else count if per == "item" else count * nights
    recorded = action.recorded(*PRICES)
    # Of a record's fees and prices, the one in the rule's own terms counts, and else the largest.
    recorded.sort(key=lambda field: ((field.role == "unit_price") != wants_each, -(_number(field) or 0)))
    found = []
    for fields in (action.given(*PRICES), recorded[:1]):
        amounts = [(field, number) for field in fields if (number := _number(field)) is not None]
        if not amounts:
            continue
        first, scaled = amounts[0][0], []
        for field, number in amounts:
            is_each = field.role == "unit_price"
            scaled.append(number / (100 if field.role == "cents" else 1) * many ** (is_each - wants_each))
        # The items of a list add up. Of a price and a highest price, the larger counts.
        is_list = len({(field.argument, field.parameter.name) for field, _ in amounts}) == 1 and not wants_each
        value = round(sum(scaled) if is_list else max(scaled), 2)
        is_vague = first in recorded and first.role == "price" and "total" not in first.parameter.label
        found.append(Measure(value, first.argument, _currency(first, action), value * many if is_vague else None))
    return max(found, key=lambda each: each.value, default=None)


def _currency(field: Field, action: Action) -> str | None:
    stated = [other.text for other in action.given("currency") + action.recorded("currency")]
    if stated and re.fullmatch("[A-Za-z]{3}", stated[0]):
        return stated[0].upper()
    written = [value.unit for value in find_values(field.text) if value.kind == "money"]
    named = map(_currency_named, (*stated, f"{field.parameter.label} {field.parameter.description}"))
    asked = (v.unit for v in find_values(action.situation.request) if v.kind == "money" and v.number == field.value)
    return next(filter(None, (*written, *named, *asked)), None)


@lru_cache(maxsize=256)
def _currency_named(text: str) -> str | None:
    words = re.sub(r"[()]", " ", text).split()[:40]
    found = (value for start in range(len(words)) for value in find_values(f"1 {' '.join(words[start : start + 2])}"))
    return next((value.unit for value in found if value.kind == "money"), None)


def _length(action: Action) -> Measure | None:
    for field in action.given("minutes", "hours") + action.recorded("minutes", "hours"):
        if (minutes := minutes_of(field)) is not None:
            return Measure(minutes, field.argument)
    ending = action.given("end")
    return Measure(span / 60, ending[0].argument if ending else "end") if (span := _span(action)) else None


def _nights(action: Action) -> float | None:
    given = next(map(_number, action.given("nights")), None)
    return given or (round(_span(action) / 86_400) if action.kinds & {"stays", "rentals"} else None)


def _span(action: Action) -> float:
    try:
        return next(((extent.end - extent.start).total_seconds() for extent in extents(action)), 0)
    except UnreadableTimeError:
        return 0


def _number(field: Field) -> float | None:
    if isinstance(field.value, bool):
        return None
    if isinstance(field.value, int | float):
        return float(field.value) if abs(field.value) < 1e300 and isfinite(field.value) else inf
    if re.fullmatch(r"-?\d{1,15}(\.\d{1,2})?", field.text):
        return float(field.text)
    return next((value.number for value in find_values(field.text) if value.number is not None), None)


def _is_percent(parameter: Parameter) -> bool:
    return re.search("percent|pct|%", f"{parameter.label} {parameter.description}".lower()) is not None


def _counts(unit: str, field: Field) -> bool:
    parameter = field.parameter
    named = _is_percent(parameter) if unit == PERCENT else holds(f"{parameter.label} {parameter.description}", unit)
    return named and isinstance(field.value, int | float) and field.role not in (*PRICES, "id")
