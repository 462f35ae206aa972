"""One step from a found memory to the others about the same person or thing: "my nephew", to Remi, to Remi's size."""

from collections.abc import Iterator

from assistant.domain.memories import USER, Memory
from assistant.domain.people import canonical_relation
from assistant.domain.text import fold
from assistant.domain.values import find_names
from assistant.memory.keywords import any_of, postings, stems
from assistant.memory.memories import Memories
from assistant.memory.query import content_words

_READ_CHARACTERS = 600
_MAX_NAMES = 4
_MAX_LINKED = 60  # a name in more memories than this is no clue


def linked(memories: Memories, seed: Memory, asked: set[str]) -> Iterator[list[int]]:
    """For each name in the seed that the request does not hold itself, the other memories that hold it."""
    for name in list(dict.fromkeys(_names(seed)))[:_MAX_NAMES]:
        if name not in asked:
            ids = postings(memories.store.db, any_of([name])).ids
            if len(ids) <= _MAX_LINKED:
                yield [id for id in ids if id != seed.id]


def _names(seed: Memory) -> Iterator[str]:
    """The stems of the names that its reading gave or, for words kept as they came, that its capitals show."""
    names = [person.name for person in seed.people]
    names += [] if seed.subject in (USER, fold(seed.speaker or "")) else [seed.subject]
    names += [name.text for name in find_names(seed.text[:_READ_CHARACTERS])]
    for name in names:
        parts = [stem for word in content_words(name) if not canonical_relation(word) for stem in stems(word)]
        yield from [stem for stem in parts if len(stem) > 2 or not stem.isascii()][:2]
