"""Who "Ana" or "my sister" is, by the memories that give both the name and the relation."""

from assistant.domain.people import canonical_relation
from assistant.memory.claims import claim
from assistant.memory.keywords import all_of, any_of, stems, tag
from assistant.memory.memories import Memories
from assistant.memory.subjects import SOMEONE, Person

_MOST_READ = 30


def name_and_relation(memories: Memories, person: Person) -> Person:
    """Empty unless each of the two stands for the other alone: with two sisters, "my sister" is neither."""
    if len(person) != 1 or person == SOMEONE:
        return ()
    found = _introduced(memories, person[0])
    if len(found) != 1:
        return ()
    (known,) = found
    return known if all(_introduced(memories, word) == found for word in known if word != person[0]) else ()


def _introduced(memories: Memories, word: str) -> set[Person]:
    terms = [tag("relation", word)] if canonical_relation(word) else stems(word)
    if not terms:
        return set()
    found = memories.listing(("active", "doubtful"), matching=all_of(any_of([t]) for t in terms), limit=_MOST_READ)
    people = (claim(memory.text, memory.said_at).person for memory in found if memory.speaker is None)
    return {person for person in people if len(person) == 2 and word in person}
