"""One step from a found memory to the others about the same person or thing: "my nephew", to Remi, to Remi's size."""

import re
from collections.abc import Iterator

from assistant.domain.memories import USER, Memory
from assistant.domain.people import canonical_relation
from assistant.domain.text import fold
from assistant.domain.values import find_names
from assistant.memory.keywords import all_of, any_of, postings, stems
from assistant.memory.memories import Memories
from assistant.memory.query import content_words, other_forms, wording

_READ_CHARACTERS = 600
_MAX_NAMES = 4
_MAX_LINKED = 60  # a name in more memories than this is no clue
_MAX_LOOKED_AT = 8
_AFTER_POSSESSIVE = re.compile(r"\b(?:my|our) (\w+) (\w{3,})\b(?<!ed)(?<!ing)(?<![^u]s)")  # "my niece ilka", not a verb


def linked(memories: Memories, seed: Memory, asked: set[str]) -> Iterator[list[int]]:
    """For each name in the seed that the request does not hold itself, the other memories that hold it."""
    for name in list(dict.fromkeys(_names(memories, seed)))[:_MAX_NAMES]:
        if name not in asked:
            ids = postings(memories.store.db, any_of([name])).ids
            if len(ids) <= _MAX_LINKED:
                yield [id for id in ids if id != seed.id]


def _names(memories: Memories, seed: Memory) -> Iterator[str]:
    """A stem for each name: the rarest of its words."""
    text = seed.text[:_READ_CHARACTERS]
    for name in [*_written_names(seed), *(match[1] for match in wording("naming").finditer(text))]:
        parts = [stem for word in content_words(name) if not canonical_relation(word) for stem in stems(word)]
        yield from [stem for stem in parts if len(stem) > 2 or not stem.isascii()][:2]
    if text.islower():
        for relation, word in _AFTER_POSSESSIVE.findall(text):
            if canonical_relation(relation) and content_words(word) and not other_forms(word):
                yield from stems(word)
    # A name with no capital, or one that opens the sentence, is known from another memory that treats it as a name.
    candidates = content_words(text)
    for word in candidates[:25] if text.islower() else candidates[:1]:
        ids = postings(memories.store.db, all_of(any_of([stem]) for stem in stems(word)) or any_of([""])).ids
        if 1 < len(ids) <= _MAX_LINKED:
            others = memories.many(ids[:_MAX_LOOKED_AT])
            if any(word in content_words(" ".join(_written_names(other))) for other in others):
                yield from stems(word)


def _written_names(memory: Memory) -> list[str]:
    names = [name.text for name in find_names(memory.text[:_READ_CHARACTERS])]
    return names if memory.subject in (USER, fold(memory.speaker or "")) else [memory.subject, *names]
