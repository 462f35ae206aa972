"""Finds forgotten words wherever else they stand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from assistant.domain.text import CJK, fold, has_cjk
from assistant.memory.keywords import stems_of_word

MARK = "[forgotten]"
Span = tuple[int, int]

_LETTER = rf"[^\W_{CJK}]"
# A word, or each overlapping pair of Chinese characters.
_TOKEN = re.compile(rf"({_LETTER}+)|(?=([{CJK}]{{2}}))")
_FEW = 40  # up to this many anchors, looking for each is quicker than cutting a text into words


class Redactor:
    """`literals` match in any letter case and spacing, as whole words. `stems` match every form of a word."""

    def __init__(self, literals: Sequence[str], stems: Sequence[str] = ()) -> None:
        self._stems = frozenset(stems)
        self._by_anchor: dict[str, list[str]] = defaultdict(list)
        for literal in literals:
            if anchor := max((token for token, _ in _tokens(literal)), key=len, default=None):
                self._by_anchor[anchor].append(literal)

    def spans(self, text: str) -> list[Span]:
        """In order, with those that touch joined."""
        if not self._stems and len(self._by_anchor) <= _FEW:
            folded = fold(text)
            if not any(anchor in folded for anchor in self._by_anchor):
                return []
        tokens = list(_tokens(text))
        found = [span for token, span in tokens if self._stems and not self._stems.isdisjoint(stems_of_word(token))]
        for anchor in {token for token, _ in tokens}.intersection(self._by_anchor):
            for literal in self._by_anchor[anchor]:
                found += [match.span() for match in re.finditer(_pattern(literal), text, re.IGNORECASE)]
        marks = [match.span() for match in re.finditer(re.escape(MARK), text)]
        return joined([span for span in found if not any(a <= span[0] and span[1] <= b for a, b in marks)], text)

    def __call__(self, text: str) -> str:
        for start, end in reversed(self.spans(text)):
            text = text[:start] + MARK + text[end:]
        return text


def joined(spans: Sequence[Span], text: str) -> list[Span]:
    """Spans in order, with those that overlap or have only space between them made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip():
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


def _tokens(text: str) -> Iterator[tuple[str, Span]]:
    for match in _TOKEN.finditer(text):
        group = 1 if match[1] else 2
        yield fold(match[group]), match.span(group)


def _pattern(literal: str) -> str:
    body = r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in literal.split())
    before, after = ("" if has_cjk(edge) else _LETTER for edge in (literal[0], literal[-1]))
    return (f"(?<!{before})" if before else "") + body + (f"(?!{after})" if after else "")
