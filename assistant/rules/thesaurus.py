"""Foods, diets and materials, and which of them hold which (assets/lexicons/rule_things.toml).

A line is `"name|other name" = "member|its other name, next member"`. A `~` marks a dish that usually holds the thing
but can be made without it. What the lexicon lacks, and every other language, is left to the judge.
"""

import tomllib
from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from assistant.config.paths import bundled
from assistant.rules.words import tokens

_LONGEST_NAME = 4  # words


class Thesaurus:
    def __init__(self, lines: Mapping[str, str]) -> None:
        self.adaptable: set[str] = set()
        self._names: dict[tuple[str, ...], tuple[str, str]] = {}
        self._members: dict[str, list[str]] = defaultdict(list)
        heads = {names: self._add(names) for names in lines}
        for names, members in lines.items():
            self._members[heads[names]].extend(self._add(member) for member in members.split(",") if member.strip())
        self.within = cache(self._within)

    def concept(self, name: str) -> str | None:
        return self._names.get(tuple(tokens(name)), (None, None))[1]

    def find(self, text: str) -> list[tuple[str, str]]:
        """Each name in the text with its concept. The longest name wins, so "coconut milk" is not milk."""
        words, found, at = tokens(text), [], 0
        while at < len(words):
            keys = (tuple(words[at : at + length]) for length in range(_LONGEST_NAME, 0, -1))
            key = next((key for key in keys if key in self._names), None)
            found += [self._names[key]] if key else []
            at += len(key) if key else 1
        return found

    def members(self, concept: str) -> list[str]:
        return self._members.get(concept, [])

    def is_diet(self, concept: str) -> bool:
        return concept in self.members("diet")

    def _add(self, group: str) -> str:
        names = group.strip().removeprefix("~").split("|")
        concept = self.concept(names[0]) or names[0]
        if group.strip().startswith("~"):
            self.adaptable.update(names)
        for name in names:
            self._names.setdefault(tuple(tokens(name)), (name, concept))
        return concept

    def _within(self, concept: str) -> frozenset[str]:
        """The concept and everything that counts as it."""
        reached, waiting = {concept}, [concept]
        while waiting:
            fresh = set(self.members(waiting.pop())) - reached
            reached |= fresh
            waiting.extend(fresh)
        return frozenset(reached)


@cache
def things() -> Thesaurus:
    return Thesaurus(tomllib.loads((bundled("assets") / "lexicons" / "rule_things.toml").read_text(encoding="utf-8")))
