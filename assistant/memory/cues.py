"""The wording that the write path looks for, read from the lexicons in assets/lexicons."""

import re
import tomllib
from functools import cache
from typing import Any

from assistant.config.paths import bundled

# Chinese has no spaces, so a word's edge matters only between two Latin letters. A wider class is slow to compile.
_LETTER = "(?-i:[0-9A-Za-zÀ-ÖØ-öø-ž])"
_EDGE = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"
_REFERENCE = re.compile(r"<([a-z_]+)>")
_APOSTROPHE = re.compile(r"\[[^\]]*\]|'!?")
_APOSTROPHES = {"'": "['’]?", "'!": "['’]"}


class Cue:
    """Alternative regular expressions, matched as whole words in any letter case. An apostrophe may be left out."""

    def __init__(self, alternatives: str) -> None:
        source = _APOSTROPHE.sub(lambda match: _APOSTROPHES.get(match[0], match[0].replace("'", "'’")), alternatives)
        self._pattern = re.compile(f"{_EDGE}(?:{source}){_EDGE}", re.IGNORECASE)
        self.search = self._pattern.search
        self.match = self._pattern.match
        self.fullmatch = self._pattern.fullmatch
        self.finditer = self._pattern.finditer
        self.sub = self._pattern.sub


@cache
def lexicon(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled("assets") / "lexicons" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def cue(name: str) -> Cue:
    """An entry of cues.toml."""
    return compile_cue(lexicon("cues")[name])


def compile_cue(entry: str) -> Cue:
    return Cue(_expand(entry))


def _expand(entry: str) -> str:
    """Each line is an alternative, and `<name>` stands for an entry of cues.toml."""
    joined = "|".join(line.strip() for line in entry.strip().splitlines())
    return _REFERENCE.sub(lambda match: f"(?:{_expand(lexicon('cues')[match[1]])})", joined)
