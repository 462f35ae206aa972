"""Small text helpers that every layer shares."""

import re
import unicodedata
from collections.abc import Iterator

from assistant.domain.caching import cached_by_text

CJK = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
UNSPACED = CJK + "\u3040-\u30ff\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # scripts with no space between words
Span = tuple[int, int]

_PASSAGE = 1000  # characters: about what the embedder reads
_SENTENCE_END = re.compile(r"[.!?](?=\s)|[。！？\n]")
_HAS_CJK = re.compile(f"[{CJK}]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_WORD = re.compile(rf"[{CJK}]+|[^\W_{CJK}]+(?:'[^\W_{CJK}]+)?")


def storable(text: str) -> str:
    """Text that can be encoded: no lone surrogates and no NULs."""
    return _SURROGATE.sub("\ufffd", text).replace("\x00", "")


def printable(text: str) -> str:
    """Text that cannot steer a terminal. Everything from users, models and tools passes through here to be shown."""
    return _CONTROL.sub("", _ESCAPE_SEQUENCE.sub("", storable(text)))


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def has_cjk(text: str) -> bool:
    return _HAS_CJK.search(text) is not None


def words(text: str) -> list[str]:
    """Folded words. Chinese has no spaces, so it is cut into overlapping pairs of characters."""
    found: list[str] = []
    for word in _WORD.findall(fold(text)):
        if has_cjk(word) and len(word) > 2:
            found.extend(word[i : i + 2] for i in range(len(word) - 1))
        else:
            found.append(word)
    return found


def stem(word: str) -> str:
    """A rough English stem: enough to match plurals, possessives and common verb forms."""
    word = word.removesuffix("'s")
    if len(word) > 4 and word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            word = word[: -len(ending)]
            return word[:-1] if word[-1] == word[-2] and word[-1] not in "lsz" else word
    return word[:-1] if len(word) > 3 and word.endswith("e") else word


FUNCTION_WORDS = frozenset(
    """a about after again all also am an and any are as at be because been before being but by can can't cant could
    did didn't do does doesn't doing don't dont for from had has have he he's her here hers him his how i i'd i'll i'm
    i've if im in into is isn't it it's its ive just let let's me mine more most much my myself no not now of off oh ok
    okay on once one only onto or our ours out over please really she she's should so some such than that that's the
    their them then there there's these they they're this those to too until up us very was we we'll we're we've were
    what what's when where where's which while who who's whom why will with won't would yes you you're your""".split()
)


@cached_by_text
def key_terms(text: str) -> set[str]:
    """Stems of the words that carry meaning."""
    return {stem(word) for word in words(text) if word not in FUNCTION_WORDS}


def estimate_tokens(text: str) -> int:
    """A cautious count that needs no tokenizer."""
    wide = len(_HAS_CJK.findall(text))
    return 2 * wide + (len(text) - wide + 2) // 3


def shorten(text: str, width: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1].rstrip() + "…"


def passages(text: str, start: int = 0, stop: int | None = None) -> Iterator[Span]:
    """A long text in parts, so that all of it can be found, and any part fits in a prompt."""
    stop = len(text) if stop is None else stop
    while start < stop:
        end = min(start + _PASSAGE, stop)
        if end < stop:
            breaks = (text.rfind(mark, start + _PASSAGE // 2, end) for mark in ("\n", ". ", "。", " "))
            end = next((found + 1 for found in breaks if found >= 0), end)
        yield from _stripped(text, start, end)
        start = end


def sentence_spans(text: str) -> Iterator[Span]:
    start = 0
    for end in (*(match.end() for match in _SENTENCE_END.finditer(text)), len(text)):
        yield from _stripped(text, start, end)
        start = end


def _stripped(text: str, start: int, end: int) -> Iterator[Span]:
    if part := text[start:end].strip():
        first = text.index(part, start)
        yield first, first + len(part)


def unaccented(text: str) -> str:
    """Folded, and without the accents that people often leave out."""
    if text.isascii():
        return text.lower()
    folded = fold(text).replace("\u0131", "i")  # the Turkish dotless i, whose capital is I
    return "".join(c for c in unicodedata.normalize("NFD", folded) if not unicodedata.combining(c))


def size_text(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(1, round(size / 1e6))} MB"
