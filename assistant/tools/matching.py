"""Finds the event, reminder or item that a person means by a few words."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from assistant.domain.text import fold, has_cjk, key_terms, shorten

T = TypeVar("T")

MAX_CANDIDATES = 8


def best_matches(said: str, things: Sequence[T], name: Callable[[T], str], generic: frozenset[str]) -> list[T]:
    """The closest things: named exactly, else holding every telling word, else wholly named within the words.

    Sharing a word is not enough: "lunch with Ana" must not find "Lunch with Ben".
    """
    terms = key_terms(said)
    telling = terms - generic

    def closeness(thing: T) -> int:
        own = key_terms(name(thing))
        if fold(name(thing)).strip() == fold(said).strip():
            return 4
        if terms and terms <= own:
            return 3
        if (telling and telling <= own) or (has_cjk(said) and fold(said) in fold(name(thing))):
            return 2
        return 1 if own - generic and own - generic <= terms else 0

    scored = [(closeness(thing), thing) for thing in things]
    best = max((score for score, _ in scored), default=0)
    return [thing for score, thing in scored if best and score == best]


def id_in(said: str) -> int | None:
    """The id of a reference such as "#7"."""
    found = re.fullmatch(r"#([0-9]{1,15})", said.strip())
    return int(found[1]) if found else None


def is_vague(said: str, generic: frozenset[str]) -> bool:
    """Words such as "that reminder", which name nothing."""
    return key_terms(said) <= generic


def generic_terms(text: str) -> frozenset[str]:
    return frozenset(key_terms(text))


def candidates(lines: Iterable[str]) -> str:
    found = [shorten(line, 160) for line in lines]
    more = f"; and {len(found) - MAX_CANDIDATES} more" if len(found) > MAX_CANDIDATES else ""
    return "; ".join(found[:MAX_CANDIDATES]) + more
