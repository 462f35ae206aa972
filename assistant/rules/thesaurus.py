"""Concepts, their names in several languages, and which concepts hold which.

A lexicon line is `"name|other name" = "member|its other name, next member"`. A `*` lets a name run on into a longer
word (German compounds), and a `~` marks a dish that usually holds the thing but can be made without it.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from assistant.domain.text import has_cjk
from assistant.rules.words import WORD, lexicon, plain, singular, tokens

_LONGEST_NAME = 4  # words


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    concept: str


class Thesaurus:
    def __init__(self, lines: Mapping[str, str]) -> None:
        self.adaptable: set[str] = set()
        self._phrases: dict[tuple[str, ...], str] = {}
        self._fragments: dict[str, str] = {}
        self._members: dict[str, list[str]] = defaultdict(list)
        heads = {names: self._add(names) for names in lines}
        for names, members in lines.items():
            self._members[heads[names]].extend(self._add(member) for member in members.split(",") if member.strip())
        self._fragment = re.compile("|".join(map(re.escape, sorted(self._fragments, key=len, reverse=True))) or "(?!)")
        self.find = lru_cache(maxsize=512)(self._find)
        self.within = cache(self._within)

    def _add(self, group: str) -> str:
        names = [name.strip() for name in group.strip().removeprefix("~").split("|")]
        concept = self._phrases.get(tuple(tokens(names[0])), names[0].strip("*"))
        if group.strip().startswith("~"):
            self.adaptable.add(concept)
        for name in names:
            if "*" in name or has_cjk(name):
                self._fragments.setdefault(plain(name).strip("*"), concept)
            else:
                self._phrases.setdefault(tuple(tokens(name)), concept)
        return concept

    def _find(self, text: str) -> tuple[Mention, ...]:
        """In text order. The longest name wins, so "coconut milk" is not milk."""
        taken: set[int] = set()
        kept = []
        for mention in sorted(self._candidates(plain(text)), key=lambda found: found.start - found.end):
            if taken.isdisjoint(span := range(mention.start, mention.end)):
                taken.update(span)
                kept.append(mention)
        return tuple(sorted(kept, key=lambda found: found.start))

    def _candidates(self, text: str) -> Iterator[Mention]:
        found = list(WORD.finditer(text))
        words = [singular(word[0]) for word in found]
        for first in range(len(words)):
            for last in range(first, min(first + _LONGEST_NAME, len(words))):
                if last > first and text[found[last - 1].end() : found[last].start()] not in (" ", "-"):
                    break
                if concept := self._phrases.get(tuple(words[first : last + 1])):
                    yield Mention(found[first].start(), found[last].end(), concept)
        for fragment in self._fragment.finditer(text):
            yield Mention(fragment.start(), fragment.end(), self._fragments[fragment[0]])

    def _within(self, concept: str) -> frozenset[str]:
        """The concept and everything that counts as it."""
        reached, waiting = {concept}, [concept]
        while waiting:
            fresh = set(self.members(waiting.pop())) - reached
            reached |= fresh
            waiting.extend(fresh)
        return frozenset(reached)

    def members(self, concept: str) -> list[str]:
        return self._members.get(concept, [])

    def is_a(self, concept: str, family: str) -> bool:
        return concept in self.members(family)

    def concepts(self, text: str) -> set[str]:
        return {mention.concept for mention in self.find(text)}

    def names(self, concept: str, text: str) -> bool:
        """Whether the text names the concept or something that counts as it."""
        return not self.within(concept).isdisjoint(self.concepts(text))


@cache
def things() -> Thesaurus:
    """Foods, diets and materials."""
    return Thesaurus(lexicon("things"))


@cache
def topics() -> Thesaurus:
    """What an action can be about, and the usual options of tools."""
    return Thesaurus(lexicon("topics"))
