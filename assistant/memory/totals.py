"""Adding up the amounts that some memories give. Nothing is converted: each currency or unit has its own total."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from assistant.domain.dates import find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import stem
from assistant.domain.values.amounts import find_amounts

_READ_CHARACTERS = 1000
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_SYMBOLS = {
    "km": "kms kilometre kilometer",
    "metres": "metre meter",
    "kg": "kgs kilo kilogram",
    "hours": "h hr hrs hour",
    "minutes": "min minute",
    "litres": "l litre liter",
}
_SYMBOL_OF = {stem(spelling): symbol for symbol, spellings in _SYMBOLS.items() for spelling in spellings.split()}
_BARE_K = "k"  # "6k" is a distance or a sum of money


class _Amount(NamedTuple):
    memory_id: int
    number: Decimal
    unit: str


@dataclass(frozen=True)
class Total:
    unit: str
    amounts: tuple[Decimal, ...]
    memories: int  # how many gave them

    @property
    def sum(self) -> Decimal:
        return sum(self.amounts, Decimal())


def totals(memories: Sequence[Memory]) -> list[Total]:
    """One for each currency or unit that comes up more than once, the commonest first."""
    found = [
        amount
        for memory in memories
        for amount in list(_amounts(memory.text, memory)) or _amounts(memory.restatement or "", memory)
    ]
    are_distances = any(amount.unit == "km" for amount in found)
    by_unit: dict[str, list[_Amount]] = defaultdict(list)
    for amount in found:
        unit = "km" if amount.unit == _BARE_K and are_distances else amount.unit
        by_unit[stem(unit)].append(amount._replace(unit=unit))
    return [
        Total(
            max((amount.unit for amount in alike), key=len),
            tuple(amount.number for amount in alike),
            len({amount.memory_id for amount in alike}),
        )
        for alike in sorted(by_unit.values(), key=len, reverse=True)
        if len(alike) > 1
    ]


def _amounts(text: str, memory: Memory) -> Iterator[_Amount]:
    text = text[:_READ_CHARACTERS]
    values = [value for value in find_amounts(text) if value.kind != "percent"]
    dates = [(when.start, when.end) for when in find_whens(text, memory.said_at)] if values else []
    for value in values:
        if value.number is None or any(start <= value.start < end for start, end in dates):
            continue
        number = Decimal(f"{value.number:.12g}")
        if value.kind == "number" and text[value.start : value.end].lower().endswith(_BARE_K):
            yield _Amount(memory.id, number / 1000, _BARE_K)
        elif value.unit and value.unit not in _ORDINAL_ENDINGS:
            yield _Amount(memory.id, number, _SYMBOL_OF.get(stem(value.unit), value.unit))
