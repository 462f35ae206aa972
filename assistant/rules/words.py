"""Comparing a rule's quoted words with the text of a call. Meaning is left to the judge."""

import re
from collections.abc import Iterable

from assistant.domain.text import CJK, FUNCTION_WORDS, has_cjk, unaccented

_WORD = re.compile(rf"[{CJK}]+|[^\W_{CJK}]+(?:'[a-z]+)?")


def tokens(text: str) -> list[str]:
    """Words without case, accents or plural endings. A run of Chinese characters counts as one."""
    return [_singular(word) for word in _WORD.findall(unaccented(text))]


def content(text: str) -> list[str]:
    """The tokens that carry meaning, or all of them where none does."""
    found = _WORD.findall(unaccented(text))
    return [_singular(word) for word in [word for word in found if word not in FUNCTION_WORDS] or found]


def holds(text: str, phrase: str) -> bool:
    """Whether every word of the phrase that carries meaning stands in the text."""
    present, wanted = set(tokens(text)), content(phrase)
    return bool(wanted) and all(word in unaccented(text) if has_cjk(word) else word in present for word in wanted)


def holds_in_order(text: str, phrase: str) -> bool:
    if has_cjk(phrase):
        return holds(text, phrase)
    wanted = " ".join(content(phrase))
    return bool(wanted) and f" {wanted} " in f" {' '.join(content(text))} "


def listed(items: Iterable[str], joint: str = "or") -> str:
    *most, last = list(dict.fromkeys(items))
    return f"{', '.join(most)} {joint} {last}" if most else last


def cited(texts: Iterable[str]) -> str:
    return listed(f"“{text}”" for text in texts)


def quoted(*texts: str) -> str:
    """As the form language writes them."""
    return ", ".join('"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"' for text in texts)


def _singular(word: str) -> str:
    """One spelling for a noun and its plural. A full stem would confuse "training" with "train"."""
    word = word.removesuffix("'s")
    if len(word) > 3:
        word = re.sub(r"(?<=ch|sh|ss)es?$|(?<=[xo])es$|(?<![su])s$", "", word)
    return word[:-2] + "y" if len(word) > 4 and word.endswith("ie") else word
