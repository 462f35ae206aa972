"""Who "Ana" or "my sister" is, by the memories that give both the name and the relation."""

from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation
from assistant.memory.claims import Claim, claim
from assistant.memory.keywords import all_of, any_of, stems, tag
from assistant.memory.memories import Memories
from assistant.memory.subjects import SOMEONE, Person, opening_names

_MOST_READ = 30


def known_as(memories: Memories, said: Claim) -> Person:
    """Whom a statement is about, where memory knows more of that than its own words show."""
    if said.person not in ((), SOMEONE):
        return _name_and_relation(memories, said.person)
    for name in opening_names(said.text) if said.text[:1].islower() else ():
        if any(name in claim(memory.text, memory.said_at).person[:1] for memory in _holding(memories, name)):
            return _name_and_relation(memories, (name,)) or (name,)
    return ()


def _name_and_relation(memories: Memories, person: Person) -> Person:
    """Empty unless each of the two stands for the other alone: with two sisters, "my sister" is neither."""
    if len(person) != 1:
        return ()
    found = _introduced(memories, person[0])
    if len(found) != 1:
        return ()
    (known,) = found
    return known if all(_introduced(memories, word) == found for word in known if word != person[0]) else ()


def _introduced(memories: Memories, word: str) -> set[Person]:
    people = (claim(memory.text, memory.said_at).person for memory in _holding(memories, word))
    return {person for person in people if len(person) == 2 and word in person}


def _holding(memories: Memories, word: str) -> list[Memory]:
    terms = [tag("relation", word)] if canonical_relation(word) else stems(word)
    if not terms:
        return []
    found = memories.listing(("active", "doubtful"), matching=all_of(any_of([t]) for t in terms), limit=_MOST_READ)
    return [memory for memory in found if memory.speaker is None]
