"""Text as the rule reader sees it, and the cues that it looks for (assets/lexicons/rule_cues.toml)."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from assistant.config.paths import bundled
from assistant.domain.text import CJK, FUNCTION_WORDS, has_cjk

# Not inside a word. Unlike \b, it also holds between Chinese characters, which have no spaces.
EDGE = r"(?!(?<=[a-z0-9])[a-z0-9])"
WORD = re.compile(rf"[^\W_{CJK}]+(?:(?<!\b[ldj])(?<!\bqu)(?<!\bdell)'[a-z]+)?")
_MARKS = {"’": "'", "‘": "'", "“": '"', "”": '"', "。": ".", "、": ",", "–": "-", "—": "-", "_": " "}


@cache
def lexicon(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled("assets") / "lexicons" / f"rule_{name}.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=8192)
def _plain_character(character: str) -> str:
    parts = unicodedata.normalize("NFKD", character.lower())
    return _MARKS.get(character) or (parts[0].lower()[0] if all(map(unicodedata.combining, parts[1:])) else character)


def plain(text: str) -> str:
    """Lower case without accents, character for character, so that a span of it is a span of the original."""
    return "".join(map(_plain_character, text))


def singular(word: str) -> str:
    """One spelling for a noun and its plural. A full stem would confuse "training" with "train"."""
    word = word.removesuffix("'s")
    if len(word) > 3:
        word = re.sub(r"(?<=ch|sh|ss)es?$|(?<=[xo])es$|(?<![su])s$", "", word)
    return word[:-2] + "y" if len(word) > 4 and word.endswith("ie") else word


def source(name: str) -> str:
    """A cue as a regular expression."""
    return f"(?:{expanded('|'.join(lexicon('cues')[name]))})"


def expanded(pattern: str) -> str:
    """`{name}` stands for a cue."""
    return re.sub(r"\{([a-z_]+)\}", lambda inner: source(inner[1]), pattern)


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(EDGE + source(name) + EDGE)


def has(name: str, text: str) -> bool:
    return cue(name).search(text) is not None


@cache
def _at_end(name: str) -> re.Pattern[str]:
    return re.compile(EDGE + source(name) + r"\s*$")


def ends_with(name: str, text: str) -> re.Match[str] | None:
    return _at_end(name).search(text, max(0, len(text) - 80))


def starts_with(name: str, text: str) -> re.Match[str] | None:
    return cue(name).match(text, len(text) - len(text.lstrip()))


@cache
def _fillers() -> frozenset[str]:
    return FUNCTION_WORDS | frozenset(" ".join(lexicon("cues")["filler"]).split())


def is_filler(word: str) -> bool:
    return word in _fillers() or singular(word) in _fillers()


def tokens(text: str) -> list[str]:
    return [singular(word) for word in WORD.findall(plain(text))]


def content(text: str) -> list[str]:
    """The words that carry meaning. A run of Chinese characters counts as one."""
    spaced = [singular(word) for word in WORD.findall(plain(text)) if not is_filler(word)]
    return spaced + re.findall(f"[{CJK}]+", text)


def holds_words(text: str, wanted: Iterable[str]) -> bool:
    present = set(tokens(text))
    return all(word in text if has_cjk(word) else word in present for word in wanted)


def listed(items: Iterable[str], joint: str = "or") -> str:
    *most, last = list(dict.fromkeys(items))
    return f"{', '.join(most)} {joint} {last}" if most else last
