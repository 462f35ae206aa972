"""Ties each name in a memory to a person, when the memory is stored and when the user corrects that."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import apsw

from assistant.domain.memories import USER
from assistant.memory.people.identity import Entity, Label, candidates, label_of

_NOBODY = (USER, "someone", "the user", "me", "self", "i")
_LOOK_BACK = 12  # memories of a conversation, in which a name keeps its meaning


class Link(NamedTuple):
    memory_id: int
    name: str
    relation: str | None
    person_id: int | None  # None while it fits several

    @property
    def label(self) -> Label:
        return label_of(self.name, self.relation)


def entities(db: apsw.Connection, private: bool = True) -> list[Entity]:
    """The one named last comes first. Without `private`, as the memories that may leave the machine show them."""
    rows = db.execute(
        """SELECT id, person_id, name, relation, (
            SELECT memory_id FROM namings CROSS JOIN memories AS m ON m.id = memory_id
            WHERE name_id = names.id AND (? OR NOT m.local_only) ORDER BY memory_id DESC LIMIT 1
        ) AS latest FROM names WHERE person_id IS NOT NULL AND latest IS NOT NULL ORDER BY latest DESC, id""",
        (private,),
    )
    labels: dict[int, list[Label]] = defaultdict(list)
    roles: dict[int, tuple[int, str, int]] = {}
    for id, person, name, relation, latest in rows:
        labels[person].append(label := label_of(name, relation))
        if label.role and label.name and label.can_pass_on:
            roles[id] = person, label.role, latest
    replaced = _replaced(db, roles)
    return [Entity(person, tuple(own), person in replaced) for person, own in labels.items()]


def links_of(db: apsw.Connection, memory_ids: Iterable[int]) -> list[Link]:
    rows = db.execute(
        """SELECT memory_id, name, relation, person_id FROM namings JOIN names ON names.id = name_id
        WHERE memory_id IN (SELECT value FROM json_each(?)) ORDER BY memory_id, name_id""",
        (json.dumps(list(memory_ids)),),
    )
    return [Link(*row) for row in rows]


def relink(db: apsw.Connection, memory_id: int) -> None:
    """Brings a memory's links into line with its reading. A name that it had before keeps its person."""
    wanted, held = _named_in(db, memory_id), links_of(db, [memory_id])
    for link in held:
        if (link.name, link.relation) not in wanted:
            _remove(db, link)
    for name, relation in wanted:
        if all((link.name, link.relation) != (name, relation) for link in held):
            _identify(db, memory_id, name, relation)


def put(db: apsw.Connection, link: Link) -> None:
    """Adds the link, in place of the one that the memory had for that name."""
    values = link._asdict()
    same = "name = :name AND relation IS :relation"
    db.execute(
        f"""INSERT OR IGNORE INTO people SELECT :person_id WHERE :person_id IS NOT NULL;
        INSERT INTO names (person_id, name, relation) SELECT :person_id, :name, :relation
        WHERE NOT EXISTS (SELECT 1 FROM names WHERE {same} AND person_id IS :person_id);
        INSERT OR IGNORE INTO namings SELECT :memory_id, min(id) FROM names WHERE {same} AND person_id IS :person_id;
        DELETE FROM namings WHERE memory_id = :memory_id
            AND name_id IN (SELECT id FROM names WHERE {same} AND person_id IS NOT :person_id)""",
        values,
    )


def put_back(db: apsw.Connection, former: Iterable[Link]) -> None:
    """Undoes a correction, for the names that their memories still hold."""
    for link in former:
        if any(held[:3] == link[:3] for held in links_of(db, [link.memory_id])):
            put(db, link)


def join(db: apsw.Connection, memory_id: int, names: Sequence[str]) -> None:
    """In this memory, the other names mean the same person as the first.

    So they do in earlier ones, where they were the only name of someone whose relation fits.
    """
    held = [link for link in links_of(db, [memory_id]) if link.name in names]
    known = {entity.id: entity for entity in entities(db)}
    person = next((known[link.person_id] for link in held if link.name == names[0] and link.person_id), None)
    if person is None:
        return
    for link in held:
        moved, other = [link], known.get(link.person_id or 0)
        if other and other.id != person.id and _is_only(other, link.label) and all(map(person.can_be, other.labels)):
            query = "SELECT memory_id FROM names JOIN namings ON name_id = names.id WHERE person_id = ?"
            theirs = links_of(db, [id for (id,) in db.execute(query, [other.id])])
            moved = [each for each in theirs if each.person_id == other.id]
        for each in moved:
            put(db, each._replace(person_id=person.id))


def new_person(db: apsw.Connection) -> int:
    db.execute("INSERT INTO people DEFAULT VALUES")
    return db.last_insert_rowid()


def drop_unused(db: apsw.Connection) -> None:
    """After an import, which may bring the names of memories that it leaves out."""
    db.execute(
        """DELETE FROM names WHERE id NOT IN (SELECT name_id FROM namings);
        DELETE FROM people WHERE NOT EXISTS (SELECT 1 FROM names WHERE person_id = people.id)"""
    )


def _named_in(db: apsw.Connection, memory_id: int) -> list[tuple[str, str | None]]:
    people, subject, facet = db.execute("SELECT people, subject, facet FROM memories WHERE id = ?", (memory_id,)).get
    if subject == USER and facet == "name":
        return []
    named = [(name, relation) for name, relation in json.loads(people or "[]")]
    about = label_of(subject)
    listed = (Entity(0, (label_of(*person),)) for person in named)
    if not any(entity.answers_to(about) if about.name else entity.is_now(about) for entity in listed):
        named.append((subject, None))
    return [
        (name, relation)
        for name, relation in dict.fromkeys(named)
        if name.lower() not in _NOBODY and relation not in _NOBODY and not label_of(name, relation).is_vague
    ]


def _identify(db: apsw.Connection, memory_id: int, name: str, relation: str | None) -> None:
    same = [id for (id,) in db.execute("SELECT DISTINCT person_id FROM names WHERE name = ?", (name,))]
    if " " in name and name.istitle() and len(same) == 1 and same[0]:  # spares a large import the search
        put(db, Link(memory_id, name, relation, same[0]))
        return
    label, known = label_of(name, relation), entities(db)
    possible = {entity.id for entity in candidates(label, known)}
    earlier = _earlier_links(db, memory_id) if len(possible) > 1 or relation else []
    if len(possible) > 1:
        possible = possible & {link.person_id for link in earlier} or possible
    person = None if len(possible) > 1 else possible.pop() if possible else new_person(db)
    put(db, Link(memory_id, name, relation, person))
    for link in earlier:  # "Which one?" is answered by the next words that make it plain
        if person and link.person_id is None and person in {e.id for e in candidates(link.label, known)}:
            put(db, link._replace(person_id=person))


def _is_only(entity: Entity, label: Label) -> bool:
    return all(own.parts <= label.parts for own in entity.labels)


def _earlier_links(db: apsw.Connection, memory_id: int) -> list[Link]:
    rows = db.execute(
        """SELECT m.id FROM memories AS own JOIN messages AS own_said ON own_said.id = own.message_id
        JOIN memories AS m ON m.id BETWEEN own.id - ? AND own.id - 1 AND abs(m.said_at - own.said_at) < 3600
        JOIN messages AS said ON said.id = m.message_id AND said.conversation_id = own_said.conversation_id
        WHERE own.id = ?""",
        (_LOOK_BACK, memory_id),
    )
    return links_of(db, [id for (id,) in rows])


def _remove(db: apsw.Connection, link: Link) -> None:
    db.execute(
        """DELETE FROM namings WHERE memory_id = :memory_id
        AND name_id IN (SELECT id FROM names WHERE name = :name AND relation IS :relation)""",
        link._asdict(),
    )


def _replaced(db: apsw.Connection, roles: dict[int, tuple[int, str, int]]) -> set[int]:
    """Those whose role a later memory gave to someone else. `roles` has each name's person, role and latest memory."""
    if len({role for _, role, _ in roles.values()}) == len(roles):
        return set()
    rows = db.execute(
        """SELECT old.name_id, new.name_id, cause FROM marks
        CROSS JOIN namings AS old ON old.memory_id = marks.memory_id CROSS JOIN namings AS new ON new.memory_id = cause
        WHERE status = 'stale' AND until IS NULL AND NOT lifted AND old.name_id != new.name_id"""
    )
    changes = [(roles[old], roles[new], cause) for old, new, cause in rows if old in roles and new in roles]
    return {
        old[0]
        for old, new, cause in changes
        if old[1] == new[1] and old[0] != new[0] and all(own[2] < cause for own in roles.values() if own[:2] == old[:2])
    }
