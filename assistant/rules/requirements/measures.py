"""The numbers in a call, or in the record that it points to, that a bound speaks of."""

import re
from dataclasses import dataclass
from functools import lru_cache
from math import inf, isfinite

from assistant.domain.roles import Parameter, Role
from assistant.domain.values import find_values
from assistant.rules.action import Action, Field
from assistant.rules.extents import UnreadableTimeError, extents, minutes_of
from assistant.rules.words import content, has, holds_words, plain, singular, tokens

MONEY, MINUTES, CALLS = "money", "minutes", "calls"
_DOLLARS = frozenset({"$", "USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"})
_NUMERIC = (Role.COUNT, Role.NUMBER, Role.DURATION)
_HEADS = frozenset({"people", "guest", "person", "party", "attendee", "passenger", "diner"})


@dataclass(frozen=True)
class Measure:
    value: float
    argument: str | None
    currency: str | None = None
    least: float | None = None  # the lower reading of a price that may be for one or for all


def same_currency(limit: str | None, price: str | None) -> bool:
    """A bare "$" is any dollar, and a price with no currency is taken to be in that of the limit."""
    return not limit or not price or limit == price or ("$" in (limit, price) and {limit, price} <= _DOLLARS)


def typed(number: float, parameter: Parameter) -> float:
    return int(number) if parameter.schema.get("type") == "integer" or number == int(number) else number


def parameters_for(unit: str, of_tip: bool, action: Action) -> list[Parameter]:
    if of_tip:
        tips = [parameter for parameter in action.parameters if has("tip", parameter.label)]
        return [parameter for parameter in tips if _is_percent(parameter) == (unit == "%")]
    if unit == MONEY:
        return [parameter for parameter in action.declared(Role.MONEY) if not has("tip", parameter.label)]
    if unit == MINUTES:
        return action.declared(Role.DURATION)
    numeric = action.declared(*_NUMERIC)
    named = [parameter for parameter in numeric if _counts(unit, parameter)]
    if not named and holds_words(action.words, tokens(unit)) and unit:
        named = [parameter for parameter in numeric if re.search("quantity|qty|count|number", parameter.label)]
    numeric = [p for p in numeric if p.required and p.role != Role.DURATION] if len(numeric) > 1 else numeric
    lone = len(numeric) == 1 and unit in ("", "degrees", "degree", "items") and not action.kinds - {"buy", "alter"}
    return named or (numeric if lone else [])


def measure(unit: str, per: str, of_tip: bool, action: Action) -> Measure | None:
    if unit == CALLS:
        return Measure(1, None)
    if unit == MONEY and not of_tip:
        return _price(per, action)
    if unit == MINUTES:
        return _length(action)
    wanted = parameters_for(unit, of_tip, action)
    fields = [field for field in action.fields if field.parameter in wanted]
    fields += [field for field in action.pointed if not of_tip and _counts(unit, field.parameter)]
    if not fields and singular(unit) in _HEADS and (people := action.given(Role.RECIPIENT, Role.EMAIL)):
        return Measure(len(people), people[0].argument)
    if not fields and unit == "nights" and (nights := _nights(action)):
        return Measure(nights, None)
    return next((Measure(number, f.argument) for f in fields if (number := _number(f)) is not None), None)


def count(action: Action) -> float:
    """How many of the thing are bought."""
    counts = (_number(f) for f in action.given(Role.COUNT) if has("quantity_field", f.parameter.label))
    return max(1, next((number for number in counts if number), 1))


def is_priced_by_the_day(action: Action) -> bool:
    """So that "$80 a day" is a rate, and not all that may be spent in a day."""
    rates = (field.parameter.label for field in action.fields + action.pointed)
    return any(re.search(r"\b(daily|days|per day|day rate)\b", label) for label in rates) or "rental" in action.kinds


def counted(action: Action) -> set[str]:
    """Words for what a purchase counts, by which a limit on a quantity is known."""
    return {form for field in action.given(Role.ITEM) for word in tokens(field.text) for form in (word, word + "s")}


def party(action: Action) -> tuple[str, ...]:
    """Who is paid, or else what is bought: calls that agree on it may be parts of one."""
    named = action.given(Role.RECIPIENT, Role.VENDOR, Role.EMAIL) or action.given(Role.ITEM)
    return tuple(word for field in named[:1] for word in content(field.text)[:1])


def _price(per: str, action: Action) -> Measure | None:
    priced = [f for f in action.pointed if has("price_field", f.parameter.label) and not isinstance(f.value, bool)]
    priced = [f for f in priced if not re.search("cancel|deposit|booking fee|cleaning|rating", f.parameter.label)]
    given = [field for field in action.given(Role.MONEY) if not has("tip", field.parameter.label)]
    wants_each = per in ("night", "item")
    priced.sort(key=lambda field: ("total" in field.parameter.label) == wants_each)
    nights = max(1, _nights(action) or 1)
    many = nights if per == "night" else count(action) * (1 if per == "item" else nights)
    found = []
    for fields, from_record in ((given, False), (priced[:1], True)):
        amounts = []
        for field in fields:
            if (number := _number(field)) is not None:
                label = field.parameter.label
                number /= 100 if re.search("cents|pence|minor", f"{label} {field.parameter.description}") else 1
                each = has("unit_field", label) or ((from_record or "price" in label) and "total" not in label)
                amounts.append(number * (1 if each == wants_each else 1 / many if wants_each else many))
        if amounts:
            # The items of a list add up. Of a price and a highest price, the larger counts.
            listed = len({(field.argument, field.parameter.name) for field in fields}) == 1 and not wants_each
            value = round(sum(amounts) if listed else max(amounts), 2)
            unsure = (
                from_record
                and not wants_each
                and nights > 1
                and not re.search("total|per|night", fields[0].parameter.label)
            )
            found.append(
                Measure(value, fields[0].argument, _currency(fields[0], action), value / nights if unsure else None)
            )
    return max(found, key=lambda each: each.value, default=None) or _quoted(action, 1 if wants_each else many)


def _quoted(action: Action, many: float) -> Measure | None:
    """The price that the request gives for the item: "the blue one at $14 or the red at $19"."""
    request = action.situation.request
    prices = [value for value in find_values(request) if value.kind == "money" and value.number is not None]
    named = action.given(Role.ITEM) or action.given(Role.VENDOR, Role.CHOICE)
    own = [value for field in named for value in find_values(field.text) if value.kind == "money"]
    wanted = set(content(" ".join(field.text for field in named)))
    starts = [0, *(price.end for price in prices)]
    shared = [
        len(wanted & set(content(request[start : p.start])[-3:])) for start, p in zip(starts, prices, strict=False)
    ]
    if not own and (not prices or (len(prices) > 1 and not max(shared))):
        return None
    price = own[0] if own else prices[shared.index(max(shared))]
    each = len(prices) > 1 or has("per_item", plain(request))
    return Measure((price.number or 0) * (many if each else 1), named[0].argument if named else None, price.unit)


def _currency(field: Field, action: Action) -> str | None:
    stated = [other.text for other in action.fields + action.pointed if "currency" in other.parameter.label]
    if stated and re.fullmatch("[A-Za-z]{3}", stated[0]):
        return stated[0].upper()
    described = f"{field.parameter.label} {field.parameter.description}"
    written = find_values(field.text) if isinstance(field.value, str) else []
    named = (_currency_named(text) for text in (*stated, described))
    if currency := next((value.unit for value in written if value.kind == "money"), None) or next(
        filter(None, named), None
    ):
        return currency
    asked = (value for value in find_values(action.situation.request) if value.kind == "money")
    return next((value.unit for value in asked if value.number == field.value), None)


@lru_cache(maxsize=256)
def _currency_named(text: str) -> str | None:
    words = text.split()
    found = (value for start in range(len(words)) for value in find_values(f"1 {' '.join(words[start : start + 2])}"))
    return next((value.unit for value in found if value.kind == "money"), None)


def _length(action: Action) -> Measure | None:
    for field in action.given(Role.DURATION) + [f for f in action.pointed if f.parameter.role == Role.DURATION]:
        if (minutes := minutes_of(field)) is not None:
            return Measure(minutes, field.argument)
    ending = [field for field in action.fields if has("end_field", field.parameter.label)]
    span = _span(action) if ending or not action.partial else 0
    return Measure(span / 60, ending[0].argument if ending else None) if span else None


def _nights(action: Action) -> float | None:
    given = (_number(field) for field in action.fields if field.parameter.label.endswith(("nights", "days")))
    return next(given, None) or (round(_span(action) / 86_400) if action.kinds & {"lodging", "rental"} else None)


def _span(action: Action) -> float:
    try:
        return next(((extent.end - extent.start).total_seconds() for extent in extents(action)), 0)
    except UnreadableTimeError:
        return 0


def _number(field: Field) -> float | None:
    if isinstance(field.value, int | float):
        return float(field.value) if abs(field.value) < 1e300 and isfinite(field.value) else inf
    return next((value.number for value in find_values(field.text) if value.number is not None), None)


def _is_percent(parameter: Parameter) -> bool:
    return re.search("percent|pct|%", f"{parameter.label} {parameter.description}".lower()) is not None


def _counts(unit: str, parameter: Parameter) -> bool:
    if unit in ("stars", "%"):
        return has("rating", parameter.label) if unit == "stars" else _is_percent(parameter)
    own = set(tokens(f"{parameter.label} {parameter.description}"))
    if unit == "nights" and parameter.label.endswith("days"):
        return True
    return (
        singular(unit) in own
        or (singular(unit) in _HEADS and bool(own & _HEADS))
        or (has("temperature", unit) and has("temperature", " ".join(own)))
    )
