"""Whom a request is about, under all the names that the user has for them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.agent.guided.wording import wording
from assistant.domain.memories import USER, Memory
from assistant.domain.people import canonical_relation, related, relations_in
from assistant.domain.text import fold, words
from assistant.domain.values import find_names, find_values

PETS = frozenset({"pet", "cat", "dog"})
_FAMILY = re.compile(
    r"mother|father|parent|son$|daughter|child|brother|sister|sibling|wife|husband|partner|aunt|uncle|ne[pi]|niece|cousin|law$"
)
_NEAR = 25  # characters between a relation and the name that goes with it


@dataclass(frozen=True)
class Party:
    relations: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()  # single folded words

    @classmethod
    def named_in(cls, text: str) -> "Party":
        return cls(frozenset(relations_in(text)), frozenset(_name_words(text)))

    def __bool__(self) -> bool:
        return bool(self.relations or self.names)

    @property
    def is_family(self) -> bool:
        """A plumber can be described by what they do. A cousin cannot, so memory must use the word."""
        return any(_FAMILY.search(relation) for relation in self.relations)

    def widened(self, memories: Iterable[Memory]) -> "Party":
        """With the name that memory gives to the relation, or the relation that it gives to the name."""
        relations, names = set(self.relations), set(self.names)
        for memory in memories if self else ():
            for name in find_names(memory.text):
                around = memory.text[max(0, name.start - _NEAR) : name.end + _NEAR]
                if _in_address(memory.text, name.start):
                    continue
                if not self.names and self._has_relation(around):
                    names |= _name_words(name.text, whole=True)
                elif not self.relations and self.names & _name_words(name.text, whole=True):
                    relations |= relations_in(around)
        return Party(frozenset(relations), frozenset(names))

    def is_in(self, memory: Memory) -> bool:
        text = f"{memory.text} {memory.subject}"
        return bool(self.names & {word.removesuffix("'s") for word in words(text)}) or self._has_relation(text)

    def is_wholly_in(self, memory: Memory) -> bool:
        return self.names <= {word.removesuffix("'s") for word in words(memory.text)}

    def _has_relation(self, text: str) -> bool:
        return any(mine == theirs or related(mine, theirs) for mine in self.relations for theirs in relations_in(text))


def is_about_another(memory: Memory) -> bool:
    return memory.subject != USER


def _name_words(text: str, whole: bool = False) -> set[str]:
    # A phrase may open with a name; a request opens with a verb.
    opening = wording("opening").match(text)
    names = [text] if whole else [name.text for name in find_names(f"for {text[opening.end() if opening else 0 :]}")]
    parts = {part.removesuffix("'s") for name in names for part in re.findall(r"[\w']{3,}", fold(name))}
    return {part for part in parts if not canonical_relation(part) and part not in ("the", "mrs")}


def _in_address(text: str, position: int) -> bool:
    return any(v.kind == "address" and v.start <= position <= v.end + len(v.city or "") + 3 for v in find_values(text))
