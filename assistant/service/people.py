"""The pages of the user and of each person, and the user's corrections to who is who."""

from collections.abc import Sequence

from assistant.domain.calls import Json
from assistant.domain.errors import InputError
from assistant.domain.memories import USER, Memory
from assistant.memory import profile
from assistant.memory.directory import Directory
from assistant.memory.people import links
from assistant.memory.people.identity import Entity
from assistant.memory.people.links import Link
from assistant.service.core import Heed
from assistant.service.inspector import Change
from assistant.store.properties import ERASURES, read_property

__all__ = ["PERHAPS", "Entity", "Page", "as_json", "assign", "everyone", "find", "merge", "page_of", "split"]

RULES, NOW, EVENTS, BEFORE, PERHAPS = "Rules", "Now", "Events", "Before", "Perhaps"
_MOST_IN_SECTION = 200  # of the user's page, which could otherwise be the whole store
Page = dict[str, list[Memory]]  # the sections that have something, each with its latest first


def everyone(heed: Heed, private: bool = True) -> list[tuple[Entity, int]]:
    """By name, each with the number of memories that name them."""
    directory = Directory(heed.memories, private)
    counts = directory.counts()
    return [(person, counts.get(person.id, 0)) for person in sorted(directory.everyone, key=_in_order)]


def find(heed: Heed, who: str, private: bool = True) -> Entity:
    return Directory(heed.memories, private).one(who)


def page_of(heed: Heed, person: Entity | None, private: bool = True) -> Page:
    sections = _of_user(heed, private) if person is None else _of_person(heed, person, private)
    return {title: memories for title, memories in sections.items() if memories}


def as_json(person: Entity) -> Json:
    return {"id": person.id, "names": person.names, "relation": person.relation}


def merge(heed: Heed, person: Entity, into: Entity) -> Change:
    if person.id == into.id:
        raise InputError(f"Both are {person.title}. Name two different people.")
    with heed.store.write() as db:
        held = links.links_of(db, Directory(heed.memories).memory_ids([person]))
        return _move(heed, [link for link in held if link.person_id == person.id], into.id)


def split(heed: Heed, person: Entity, ids: Sequence[int]) -> Change:
    """These memories are about someone else of the same name."""
    with heed.store.write() as db:
        directory = Directory(heed.memories)
        unsure = [link for link, possible in directory.unsettled() if person.id in {one.id for one in possible}]
        moved = [link for link in links.links_of(db, ids) if link.person_id == person.id or link in unsure]
        if missing := set(ids) - {link.memory_id for link in moved}:
            raise InputError(f"Memory {min(missing)} does not name {person.title}.")
        if set(directory.memory_ids([person])) <= set(ids):
            raise InputError(f"That is all that is known of {person.title}. Leave at least one memory with them.")
        return _move(heed, moved, links.new_person(db))


def assign(heed: Heed, ids: Sequence[int], to: Entity, instead_of: Entity | None = None) -> Change:
    """Says whom a name in each of these memories means."""
    with heed.store.write() as db:
        moved = []
        for memory in (heed.memories.get(id) for id in ids):
            held = links.links_of(db, [memory.id])
            choices = (
                [link for link in held if instead_of and link.person_id == instead_of.id],
                [link for link in held if link.label.name and to.answers_to(link.label)],
                [link for link in held if link.person_id is None],
                held if len(held) == 1 else [],
            )
            if not any(choices):
                cause = "several people, and none by that name" if held else "nobody"
                raise InputError(f"Memory {memory.id} names {cause}. Edit it to name {to.title}.")
            moved += next(filter(None, choices))
        return _move(heed, moved, to.id)


def _move(heed: Heed, moved: Sequence[Link], person_id: int) -> Change:
    db = heed.store.db
    for link in moved:
        links.put(db, link._replace(person_id=person_id))
    memories = heed.memories.many(dict.fromkeys(link.memory_id for link in moved))
    return Change(memories, names=(tuple(moved), read_property(db, ERASURES)))


def _in_order(person: Entity) -> tuple[str, int]:
    return person.title.casefold(), person.id


def _of_user(heed: Heed, private: bool) -> dict[str, list[Memory]]:
    memories = heed.memories
    facets = profile.facets(memories, private=private, limit=_MOST_IN_SECTION)
    sections = {profile.TITLES[facet]: held for facet, held in facets.items()}
    listed = {memory.id for held in facets.values() for memory in held}
    rules = [rule.memory for rule in heed.rulebook.active()[::-1] if private or not rule.memory.local_only]
    sections[RULES] = [rule for rule in rules if rule.subject == USER and rule.id not in listed]
    sections["Also"] = profile.others(memories, private=private, limit=_MOST_IN_SECTION)
    ended = profile.facets(memories, ("stale",), private=private, limit=_MOST_IN_SECTION).values()
    sections[BEFORE] = sorted((m for held in ended for m in held), key=lambda memory: memory.said_at, reverse=True)
    return sections


def _of_person(heed: Heed, person: Entity, private: bool) -> dict[str, list[Memory]]:
    directory = Directory(heed.memories, private)
    sections: dict[str, list[Memory]] = {NOW: [], RULES: [], EVENTS: [], BEFORE: []}
    for memory in reversed(directory.memories_of(person)):
        kind = RULES if memory.pinned else EVENTS if memory.kind == "event" else NOW
        sections[kind if memory.holds else BEFORE].append(memory)
    return sections | {PERHAPS: directory.perhaps_of(person)[::-1]}
