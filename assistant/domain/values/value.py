"""A piece of text that must be copied exactly."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal["email", "url", "phone", "address", "money", "percent", "identifier", "path", "number", "name"]


@dataclass(frozen=True)
class Value:
    """`unit` is an ISO currency, "$" or "kr", or the word after a number. `city` is outside an address's span."""

    kind: Kind
    start: int
    end: int
    text: str
    number: float | None = None
    unit: str | None = None
    city: str | None = None
