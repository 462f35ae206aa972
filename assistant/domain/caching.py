"""A turn reads the same few texts again and again, so pure readers keep their latest results."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache, wraps
from typing import TypeVar

T = TypeVar("T")

_KEPT = 256
_LONGEST = 2000  # characters: a longer text would make the cache large


def cached_by_text(read: Callable[[str], T]) -> Callable[[str], T]:
    """Each caller gets its own list or set. What is in it must be immutable."""
    remembered = lru_cache(_KEPT)(read)

    @wraps(read)
    def cached(text: str) -> T:
        return copy(remembered(text)) if len(text) <= _LONGEST else read(text)

    return cached
