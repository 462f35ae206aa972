"""A text rewritten in a small plain English, so that one grammar reads every spelling and language.

"Tmrw at five-thirty P.M." becomes "tomorrow at 5 30 pm", and each word remembers where it came from.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from assistant.domain.dates import chinese
from assistant.domain.dates.vocabulary import (
    DOUBTFUL,
    LANGUAGES,
    LONGEST_PHRASE,
    MONTHS,
    ORDINALS,
    WEEKDAYS,
    own_phrases,
    phrase_openers,
)
from assistant.domain.language import is_surely_english, language_of
from assistant.domain.numerals import read_number_words
from assistant.domain.text import CJK, has_cjk, unaccented

UNKNOWN = "?"
_LETTER = rf"[^\W\d_{CJK}]"
_ALNUM = rf"[^\W_{CJK}]"
_SUFFIXES = frozenset("am pm h hr hrs min mins minutes hours days wk wks weeks uhr ish oclock".split())
_SHORT_DAYS = "mon|tue|wed|thur?|fri|sat|sun"
_RANGE_MARKS = frozenset("-–—~～")
_LEADS_TO_DAY = frozenset("on next this last every other by until from for coming - to and or".split())


class Token(NamedTuple):
    word: str
    start: int
    end: int


@cache
def _scanner() -> re.Pattern[str]:
    return re.compile(
        rf"""(?P<iso>\d{{4}}-\d\d-\d\d(?:T\d\d:\d\d(?::\d\d(?:\.\d{{1,9}})?)?(?:Z|[+-]\d\d:?\d\d)?)?(?!\d))
        |(?P<opaque>https?://[!-~]+|[a-z0-9][a-z0-9._+-]{{0,63}}@[a-z0-9-]+\.[a-z0-9.-]*[a-z]
            |[$€£¥₹\#]\ ?\d[\d.,]*(?<=\d)
            |\d{{1,6}}(?:-\d{{1,6}}){{2,6}}|[{CJK}]+)
        |(?P<meridiem>[ap]\.\ ?m\b\.?)
        |(?P<digits>\d+(?:[:：.,/]\d+)*)(?P<suffix>(?![ap]\.\ ?m\b){_LETTER}{_ALNUM}*)?
        |(?P<word>{_ALNUM}+)
        |(?P<silent>(?<={_ALNUM})(?!-(?:{_SHORT_DAYS})(?:[a-z]{{0,3}}day)?s?\b)['’-](?={_LETTER}))
        |[^ \t]""",
        re.VERBOSE | re.IGNORECASE,
    )


class Gloss:
    def __init__(self, source: str) -> None:
        self.source = source
        raw = list(_scan_mixed(source))
        self.language = _language(source, raw)
        self.tokens = _settle_weekdays(list(_translate(raw, self.language)))
        self.words = [token.word for token in self.tokens]
        # Every word has a space on both sides, so patterns need no other boundary.
        self.text = f" {' '.join(self.words)} "
        self._offsets = list(accumulate((len(word) + 1 for word in self.words), initial=1))

    def index(self, offset: int) -> int:
        """The word at an offset of `text`."""
        return bisect_right(self._offsets, offset) - 1

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def span(self, first: int, stop: int) -> tuple[int, int, str]:
        """Where the words from `first` up to `stop` stand in the source, and how they were written."""
        start, end = self.tokens[first].start, self.tokens[stop - 1].end
        return start, end, self.source[start:end]

    def is_spelled(self, index: int) -> bool:
        return not self.source[self.tokens[index].start].isdigit()

    def before(self, index: int, limit: int = 16) -> list[str]:
        """The words of the same sentence before this one, nearest first."""
        return _within_sentence(self.words[max(0, index - limit) : index][::-1])

    def after(self, stop: int, limit: int = 16) -> list[str]:
        return _within_sentence(self.words[stop : stop + limit])


def _within_sentence(words: list[str]) -> list[str]:
    return words[: words.index(".")] if "." in words else words


def _scan_mixed(text: str) -> Iterator[Token]:
    position = 0
    for start, end, meaning in chinese.translate(text) if has_cjk(text) else ():
        yield from _scan(text, position, start)
        yield from (Token(word, start, end) for word in meaning.split())
        position = end
    yield from _scan(text, position, len(text))


def _scan(text: str, start: int, end: int) -> Iterator[Token]:
    for match in _scanner().finditer(text, start, end):
        kind, written = match.lastgroup, match[0]
        if kind in ("digits", "suffix"):
            yield from _scan_number(match)
        elif kind in ("word", "iso"):
            yield Token("".join(unaccented(written).split()) or UNKNOWN, *match.span())
        elif kind == "meridiem":
            yield Token(written[0].lower() + "m", *match.span())
        elif kind == "opaque":
            yield Token(UNKNOWN, *match.span())
        elif kind is None:
            yield Token(_mark(written), *match.span())


def _mark(character: str) -> str:
    if character in ".!?;\n。！？；":
        return "."
    if character in _RANGE_MARKS:
        return "-"
    return {",": ",", "，": ",", "@": "at", "&": "and", "/": "/", "%": "percent", "(": ",", ")": ","}.get(
        character, "*"
    )


def _scan_number(match: re.Match[str]) -> Iterator[Token]:
    digits, suffix = unaccented(match["digits"]), unaccented(match["suffix"] or "")
    if len(digits) > 10 or not digits.isascii():
        yield Token(UNKNOWN, *match.span())
    elif not suffix or suffix in _SUFFIXES or suffix in ("st", "nd", "rd", "th"):
        yield Token(digits, *match.span("digits"))
        if suffix:
            yield Token(suffix if suffix in _SUFFIXES else "th", *match.span("suffix"))
    elif minutes := re.fullmatch(r"h([0-5][0-9])(?:m|min)?", suffix):
        yield from (Token(word, *match.span()) for word in (digits, "h", minutes[1]))
    else:
        yield Token(digits + "".join(suffix.split()), *match.span())


def _language(source: str, raw: list[Token]) -> str:
    """The vocabulary to read with. A few words such as "demain midi" are too few for `language_of`."""
    language = language_of(source)
    if language != "en" or len(raw) > 12 or is_surely_english(source):
        return language if language in LANGUAGES else "en"
    telling = [token.word for token in raw if len(token.word) > 3 and token.word not in MONTHS]
    return max(LANGUAGES, key=lambda candidate: sum(word in own_phrases(candidate) for word in telling))


def _translate(raw: list[Token], language: str) -> Iterator[Token]:
    words = [token.word for token in raw]
    index = 0
    while index < len(words):
        meaning, stop = _phrase(words, index, language) or _number(words, index, language) or (words[index], index + 1)
        shortened = meaning != words[index] and meaning in (*MONTHS, *WEEKDAYS) and language == "en"
        if shortened and words[stop : stop + 1] == ["."] and "".join(words[stop + 1 : stop + 2]).isdigit():
            stop += 1  # the full stop of "Sept. 5" ends no sentence
        yield from (Token(word, raw[index].start, raw[stop - 1].end) for word in meaning.split())
        index = stop


def _phrase(words: list[str], index: int, language: str) -> tuple[str, int] | None:
    if words[index] in phrase_openers(language):
        for stop in range(min(len(words), index + LONGEST_PHRASE), index, -1):
            if meaning := own_phrases(language).get(" ".join(words[index:stop])):
                return meaning, stop
    return None


def _number(words: list[str], index: int, language: str) -> tuple[str, int] | None:
    if words[index] in ORDINALS:
        return f"{ORDINALS[words[index]]} th", index + 1
    if not (number := read_number_words(words, index, language)):
        return None
    value, stop = number
    if value in (20, 30) and stop < len(words) and ORDINALS.get(words[stop], 10) < 10:
        return f"{value + ORDINALS[words[stop]]} th", stop + 1
    return str(value), stop


def _settle_weekdays(tokens: list[Token]) -> list[Token]:
    """Tells "on sat" and "Sun 3 May" from "I sat in the sun"."""
    for index, token in enumerate(tokens):
        if token.word not in DOUBTFUL:
            continue
        before = [t.word for t in tokens[max(0, index - 2) : index]] or [""]
        after = " ".join(t.word for t in tokens[index + 1 : index + 4])
        days = "|".join((*WEEKDAYS, *DOUBTFUL))
        led = before[-1] in _LEADS_TO_DAY and (before[-1] not in ("and", "or", "to", "-") or before[0] in WEEKDAYS)
        followed = re.match(
            rf"(?:[,.] )?(?:\d+ (?:th|am|pm|{'|'.join(MONTHS)})|\d+:\d\d|at \d|morning|afternoon|evening|night"
            rf"|(?:{'|'.join(MONTHS)}) \d|(?:(?:-|/|to|and|or|through) )?(?:{days})\b)",
            after,
        )
        if led or followed or before[-1] in WEEKDAYS or len(tokens) == 1:
            tokens[index] = token._replace(word=DOUBTFUL[token.word])
    return tokens
