"""Looking people up, and the memories that name them."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.domain.errors import InputError
from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, relations_in
from assistant.domain.text import FUNCTION_WORDS, has_cjk, shorten, unaccented, words
from assistant.memory.memories import IN_IDS, Memories
from assistant.memory.people.identity import Entity, Label, candidates, label_of
from assistant.memory.people.links import Link, entities

_MOST_MENTIONED = 6
_MOST_LISTED = 6


@dataclass(frozen=True)
class Mention:
    words: str
    people: tuple[Entity, ...]  # several, when it does not show which

    def explained(self) -> str:
        """For a prompt."""
        if len(self.people) == 1:
            (person,) = self.people
            return person.title + (f", also called {', '.join(person.names[1:4])}" if person.names[1:] else "")
        listed = "; ".join(person.title for person in self.people[:_MOST_LISTED])
        return f"“{self.words}” fits {len(self.people)}: {listed}. Where it matters and nothing shows which, ask."


class Directory:
    """The people at one moment. Without `private`, nothing in it comes from a local-only memory."""

    def __init__(self, memories: Memories, private: bool = True) -> None:
        self._memories = memories
        self._db = memories.store.db
        self._private = private

    @cached_property
    def everyone(self) -> list[Entity]:
        return entities(self._db, self._private)

    def matching(self, who: str) -> list[Entity]:
        """By number, by name, by relation, or as "Ada (sister)"."""
        who = who.strip()
        if who.removeprefix("#").isdecimal():
            return [entity for entity in self.everyone if str(entity.id) == who.removeprefix("#")]
        name, _, relation = who.removesuffix(")").partition("(")
        if found := candidates(label_of(name, relation), self.everyone):
            return found
        if not relation and relations_in(who) and len(who.split()) > 1:  # "my sister Ada", but not "Ada's sister"
            name = " ".join(word for word in who.split() if word.lower() != "my" and not relations_in(word))
            return candidates(Label(name, min(relations_in(who))), self.everyone) if name else []
        return []

    def one(self, who: str) -> Entity:
        found = self.matching(who)
        if len(found) == 1:
            return found[0]
        if not found:
            raise InputError(f"Nobody is known as “{shorten(who, 60)}”. `heed people` lists everyone.")
        listed = ", ".join(f"{entity.id} for {entity.title}" for entity in found)
        raise InputError(f"“{shorten(who, 60)}” fits {len(found)} people. Give a number: {listed}.")

    def mentioned_in(self, text: str) -> list[Mention]:
        """Those whose name or relation stands in a text."""
        if not self.everyone:
            return []
        plain, roles = unaccented(text), self._roles_in(text)
        said = {word.removesuffix("'s") for word in words(plain)} - FUNCTION_WORDS
        by_word: dict[str, dict[int, tuple[int, Entity]]] = {}
        for entity in self.everyone:
            for name in entity.names:
                parts = unaccented(name).replace(".", " ").split()
                held = [part for part in parts if (part in plain if has_cjk(part) else said.issuperset(words(part)))]
                # A title such as "Dr", or a word such as "of", names nobody by itself.
                if telling := [part for part in held if len(part) > 3 or part == parts[-1] or _is_a_name(part)]:
                    fit = 2 * len(held) + any(entity.is_now(Label(None, role)) for role in roles)
                    by_word.setdefault(telling[0], {}).setdefault(entity.id, (fit, entity))
        found = [Mention(word.title(), _best(list(fits.values()))) for word, fits in by_word.items()]
        named = {entity.id for mention in found for entity in mention.people}
        for label in (Label(None, role) for role in sorted(roles)):
            holders = [] if label.is_vague else candidates(label, self.everyone)
            if holders and named.isdisjoint(entity.id for entity in holders):
                found.append(Mention(label.relation or "", tuple(holders)))
        return found[:_MOST_MENTIONED]

    def memory_ids(self, people: Sequence[Entity]) -> list[int]:
        rows = self._db.execute(
            f"SELECT DISTINCT memory_id FROM names JOIN namings ON name_id = names.id WHERE person_id {IN_IDS}",
            {"ids": json.dumps([person.id for person in people])},
        )
        return [id for (id,) in rows]

    def memories_of(self, person: Entity) -> list[Memory]:
        """In every state, oldest first."""
        return self._visible(self.memory_ids([person]))

    def counts(self) -> dict[int, int]:
        """How many memories name each person."""
        query = """SELECT person_id, count(DISTINCT memory_id) FROM names JOIN namings ON name_id = names.id
            JOIN memories AS m ON m.id = memory_id WHERE person_id IS NOT NULL AND (? OR NOT m.local_only) GROUP BY 1"""
        return dict(list(self._db.execute(query, (self._private,))))

    def unsettled(self) -> list[tuple[Link, list[Entity]]]:
        """The names that fitted several people when they were said, each with those whom it can mean."""
        rows = self._db.execute(
            """SELECT memory_id, name, relation, NULL FROM names JOIN namings ON name_id = names.id
            WHERE person_id IS NULL"""
        )
        return [(link, candidates(link.label, self.everyone)) for link in map(Link._make, list(rows))]

    def perhaps_of(self, person: Entity) -> list[Memory]:
        """Those that may be about this person or about a namesake."""
        return self._visible([link.memory_id for link, possible in self.unsettled() if person in possible])

    def _roles_in(self, text: str) -> set[str]:
        """With the relations that a reading gave and no table has, such as "piano tuner"."""
        own = {label.role for entity in self.everyone for label in entity.labels if label.role}
        plain = unaccented(text)
        unlisted = (role for role in own if role in plain and not canonical_relation(role))
        return relations_in(text) | {role for role in unlisted if re.search(rf"\b{re.escape(role)}\b", plain)}

    def _visible(self, ids: Sequence[int]) -> list[Memory]:
        clause = f"m.id {IN_IDS} AND (:private OR NOT m.local_only) ORDER BY m.said_at, m.id"
        return self._memories.select(clause, ids=json.dumps(list(ids)), private=self._private)


def _is_a_name(short: str) -> bool:
    return short not in ("dr", "mr", "mrs", "ms", "mx", "st") and len(short) > 1


def _best(fits: list[tuple[int, Entity]]) -> tuple[Entity, ...]:
    most = max(fit for fit, _ in fits)
    return tuple(entity for fit, entity in fits if fit == most)
