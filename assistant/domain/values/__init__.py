"""Finds the values in a text that an action must copy exactly: addresses, amounts, codes and names."""

from collections.abc import Iterable

from assistant.domain.caching import cached_by_text
from assistant.domain.dates import time_spans
from assistant.domain.values.addresses import find_addresses
from assistant.domain.values.amounts import find_amounts
from assistant.domain.values.codes import find_codes
from assistant.domain.values.names import find_names
from assistant.domain.values.value import Value

__all__ = ["Value", "find_names", "find_values"]


_POSTCODE_ROOM = 60


@cached_by_text
def find_values(text: str) -> list[Value]:
    """In text order and never overlapping. Digits that belong to a date, time or duration are no value."""
    taken = bytearray(len(text))
    found: list[Value] = []

    def claim(values: Iterable[Value]) -> None:
        for value in values:
            if not any(taken[value.start : value.end]):
                taken[value.start : value.end] = b"\1" * (value.end - value.start)
                found.append(value)

    amounts = list(find_amounts(text))
    claim(find_codes(text, "email", "url", "path"))
    for address in find_addresses(text):
        claim([address])
        if address.city and (town := text.find(address.city, address.end, address.end + _POSTCODE_ROOM)) > 0:
            taken[address.end : town] = b"\1" * (town - address.end)
    claim(amount for amount in amounts if amount.kind != "number")
    claim(find_codes(text, "phone"))
    for start, end in time_spans(text):
        taken[start:end] = b"\1" * (end - start)
    claim(find_codes(text, "identifier"))
    claim(amounts)
    return sorted(found, key=lambda value: value.start)
