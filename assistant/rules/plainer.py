"""Says a sentence again in the few wordings that the readers know (assets/lexicons/rule_wordings.toml)."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from assistant.rules.thesaurus import things
from assistant.rules.words import EDGE, expanded, lexicon, plain


@lru_cache(maxsize=2048)
def plainer(text: str) -> str:
    text = re.sub(r"[A-Za-z]{4,}", lambda word: _spellings().get(word[0], word[0]), text)
    for pattern, wording in _rewordings():
        if (found := pattern.search(plain(text))) and _fits(found, text):
            text = text[: found.start()] + _filled(wording, found, text) + text[found.end() :]
    return text


def _fits(found: re.Match[str], text: str) -> bool:
    """A group called `name` must have a capital, and one called `thing` must be in the lexicon of things."""
    said = {group: text[slice(*found.span(group))] for group in found.groupdict()}
    return said.get("name", "A")[0].isupper() and ("thing" not in said or bool(things().concepts(said["thing"])))


def _filled(wording: str, found: re.Match[str], text: str) -> str:
    def slot(number: re.Match[str]) -> str:
        start, end = found.span(int(number[1]))
        words = text[start:end]
        # A food that opened the sentence would pass for a name in the middle of one.
        return words.lower() if start == 0 and " " not in words and things().concepts(words) else words

    return re.sub(r"\\(\d)", slot, wording)


@cache
def _rewordings() -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(f"{EDGE}(?:{expanded(pattern)}){EDGE}"), wording)
        for wording, patterns in lexicon("wordings")["say"].items()
        for pattern in patterns
    ]


@cache
def _spellings() -> dict[str, str]:
    spelling = lexicon("wordings")["spelling"]
    meant, real = spelling["meant"].split(), spelling["real"].split()
    return {slip: word for word in meant for slip in _slips(word) if slip not in meant and slip not in real}


def _slips(word: str) -> Iterator[str]:
    """One letter swapped with the next, left out or doubled, or a wrong vowel in a long word."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        yield word[:at] + word[at + 1 :]
        yield word[: at + 1] + word[at:]
        if len(word) > 6 and word[at] in "aeiou":
            yield from (word[:at] + vowel + word[at + 1 :] for vowel in "aeiou")
