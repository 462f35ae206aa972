"""Finds the words that a model quoted in the text that it read."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from unicodedata import category

from assistant.domain.text import UNSPACED, Span, unaccented

WHOLE = "*"
_GAP = re.compile(r"\s(?:\.\.\.|…|\[…\])\s")
_SPACED_LETTER = re.compile(rf"[^\W_{UNSPACED}]")
_OPENING, _CLOSING = "$€£¥₹+-#@~/(\"“'‘«¿¡", ".!?。！？%€)\"”'’»+/"
_LONGEST_GUESSED = 4000  # letters: an inexact search is quadratic
_LIKENESS = 0.85


class Quotable:
    """Models tidy what they copy, so only letters and digits are compared, without case or accents."""

    def __init__(self, text: str) -> None:
        self.text = text

    def find(self, quote: str, after: int = 0) -> Span | None:
        """`first words ... last words` gives all between them. Of several places, one from `after` on is preferred."""
        if quote.strip() == WHOLE:
            return len(self.text) - len(self.text.lstrip()), len(self.text.rstrip())
        span = self._exactly(quote, after) or self._exactly(quote, 0) or self._elided(quote) or self._nearly(quote)
        return span and self._widened(*span)

    @cached_property
    def _letters(self) -> tuple[str, list[int]]:
        pairs = list(_letters_of(self.text))
        return "".join(letter for letter, _ in pairs), [place for _, place in pairs]

    def _exactly(self, quote: str, after: int) -> Span | None:
        letters, places = self._letters
        wanted = "".join(letter for letter, _ in _letters_of(quote))
        for match in re.finditer(f"(?={re.escape(wanted)})", letters) if wanted else ():
            start, end = places[match.start()], places[match.start() + len(wanted) - 1] + 1
            if start >= after and not self._splits_a_word(start) and not self._splits_a_word(end):
                return start, end
        return None

    def _elided(self, quote: str) -> Span | None:
        first, *others = _GAP.split(quote)
        span = self._exactly(first, 0) if others else None
        for part in others:
            following = span and self._exactly(part, span[1])
            span = span and following and (span[0], following[1])
        return span

    def _nearly(self, quote: str) -> Span | None:
        """For a quote in which a typing error was mended."""
        letters, places = self._letters
        wanted = "".join(letter for letter, _ in _letters_of(quote))
        if max(len(letters), len(wanted)) > _LONGEST_GUESSED:
            return None
        blocks = [b for b in SequenceMatcher(None, letters, wanted, False).get_matching_blocks() if b.size > 1]
        if not blocks:
            return None
        first, last = blocks[0].a, blocks[-1].a + blocks[-1].size
        if sum(block.size for block in blocks) < _LIKENESS * max(len(wanted), last - first):
            return None
        return places[first], places[last - 1] + 1

    def _splits_a_word(self, place: int) -> bool:
        return place > 0 and len(_SPACED_LETTER.findall(self.text[place - 1 : place + 1])) == 2

    def _widened(self, start: int, end: int) -> Span:
        """To whole words, with the signs that belong to them."""
        text = self.text
        while self._splits_a_word(start) or (start and text[start - 1] in _OPENING and not _is_joint(text, start - 1)):
            start -= 1
        while self._splits_a_word(end) or (end < len(text) and _trails(text[end])):
            end += 1
        return start, end


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _letters_of(text: str) -> Iterator[tuple[str, int]]:
    for match in re.finditer(r"[^\W_]", text):
        yield from ((letter, match.start()) for letter in unaccented(match[0]) if letter.isalnum())


def _is_joint(text: str, place: int) -> bool:
    return place > 0 and text[place - 1].isalnum()


def _trails(character: str) -> bool:
    """A closing sign, or a vowel sign or accent that is written after its letter."""
    return character in _CLOSING or category(character).startswith("M")
