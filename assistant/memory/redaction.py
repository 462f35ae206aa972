"""Finds forgotten words wherever else they stand."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from assistant.domain.text import UNSPACED, Span, fold, unaccented
from assistant.memory.keywords import stems_of_word

MARK = "[forgotten]"

_JOINED = UNSPACED + "\uac00-\ud7af\u1100-\u11ff"  # Korean has spaces, but writes its particles onto the word
_LETTER = rf"[^\W_{_JOINED}]"
# A word, or each overlapping pair of characters in a script that does not mark where words end.
_TOKEN = re.compile(rf"({_LETTER}+)|(?=([{_JOINED}]{{2}}))")
_ROOT = 5  # letters: fewer stand in too many other words
_FEW = 40  # up to this many anchors, looking for each is quicker than cutting a text into words


class Redactor:
    """`literals` match as whole words, in any letter case and spacing, with or without accents.

    `stems` match every form of a word.
    """

    def __init__(self, literals: Sequence[str], stems: Sequence[str] = ()) -> None:
        self._stems = frozenset(stems)
        self._by_anchor: dict[str, list[str]] = defaultdict(list)
        for literal in map(unaccented, literals):
            if anchor := max((token for token, _ in _tokens(literal)), key=len, default=None):
                self._by_anchor[anchor].append(literal.strip())

    def spans(self, text: str) -> list[Span]:
        """In order, with those that touch joined."""
        tokens = _tokens(text) if self._stems else ()
        found = [span for token, span in tokens if not self._stems.isdisjoint(stems_of_word(fold(token)))]
        found += self._literals_in(text)
        marks = [match.span() for match in re.finditer(re.escape(MARK), text)]
        return joined([span for span in found if not any(a <= span[0] and span[1] <= b for a, b in marks)], text)

    def occurs_in(self, raw: str) -> bool:
        """For the bytes of a database, in which a word runs straight into the next field."""
        plain = unaccented(raw)
        literals = (literal for anchor, group in self._by_anchor.items() if anchor in plain for literal in group)
        return any(literal in plain for literal in literals) or bool(self.spans(raw))

    def resembles(self, text: str) -> bool:
        """Whether it holds a name with another ending or a joined particle, which may also be another word."""
        plain = unaccented(text)
        names = (name for name, literals in self._by_anchor.items() if name in literals and len(name) >= _ROOT)
        return any(name[: max(_ROOT, len(name) - 2)] in plain for name in names)

    def _literals_in(self, text: str) -> list[Span]:
        plain = unaccented(text)
        is_few = len(self._by_anchor) <= _FEW
        anchors = self._by_anchor.keys() if is_few else self._by_anchor.keys() & {token for token, _ in _tokens(plain)}
        literals = (literal for anchor in anchors if anchor in plain for literal in self._by_anchor[anchor])
        found = [match.span() for literal in literals for match in re.finditer(_pattern(literal), plain)]
        if not found or text.isascii():
            return found
        places = [*(place for place, character in enumerate(text) for _ in unaccented(character)), len(text)]
        last = len(places) - 1
        return [(places[min(a, last)], max(places[min(b, last)], places[min(b - 1, last)] + 1)) for a, b in found]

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
        yield match[group], match.span(group)


def _pattern(literal: str) -> str:
    body = r"\s+".join(map(re.escape, literal.split()))
    before, after = (re.match(f"[^{_JOINED}]", edge) for edge in (literal[0], literal[-1]))
    return (f"(?<!{_LETTER})" if before else "") + body + (f"(?!{_LETTER})" if after else "")
