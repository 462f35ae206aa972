"""Which known people a name or a relation can mean."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from assistant.domain.people import canonical_relation, is_a_trade, related, relations_in
from assistant.domain.text import unaccented

_DETERMINERS = ("the user's ", "my ", "our ", "the ", "a ")
_ENDED = ("ex-", "ex ", "former ")
_PARTNERS = frozenset(("partner", "wife", "husband", "girlfriend", "boyfriend", "ex"))  # one person can be each in turn
# People have many of these, so "a friend" is not taken for the one friend who is known.
_NUMEROUS = frozenset(("friend", "colleague", "neighbour", "classmate", "client", "cousin"))


@dataclass(frozen=True)
class Label:
    """A name, a relation to the user, or both."""

    name: str | None
    relation: str | None

    @cached_property
    def parts(self) -> frozenset[str]:
        return frozenset(unaccented(self.name or "").replace(".", " ").split())

    @cached_property
    def role(self) -> str | None:
        """The relation in a form that its synonyms share: "mum" and "mother", "line manager" and "boss"."""
        if self.relation is None:
            return None
        relation = self.relation
        for prefix in _ENDED:
            relation = relation.removeprefix(prefix)
        known = relations_in(relation)
        return canonical_relation(relation) or (min(known) if len(known) == 1 and "'s" not in relation else relation)

    @property
    def has_ended(self) -> bool:
        return self.role == "ex" or (self.relation or "").startswith(_ENDED)

    @property
    def can_pass_on(self) -> bool:
        """A new dentist takes the place of the old one, as a new sister does not."""
        return self.role is not None and (self.role in {*_PARTNERS, "boss", "landlord"} or is_a_trade(self.role))

    @property
    def is_vague(self) -> bool:
        return self.name is None and (self.role is None or self.role in _NUMEROUS)


@lru_cache(4096)
def label_of(name: str, relation: str | None = None) -> Label:
    """Someone with no name is often given their relation for one."""
    name, relation = " ".join(name.split()), " ".join((relation or "").lower().split()) or None
    bare = name.lower()
    for determiner in _DETERMINERS:
        bare = bare.removeprefix(determiner)
    role = canonical_relation(bare) if relations_in(bare) else None
    if not bare or bare == relation or (role and (relation is None or role == canonical_relation(relation))):
        return Label(None, relation or bare or None)
    return Label(name, relation)


@dataclass(frozen=True)
class Entity:
    id: int
    labels: tuple[Label, ...]  # the one used last comes first
    is_replaced: bool = False  # someone else has their role now, as with a dentist

    @cached_property
    def names(self) -> list[str]:
        """The fullest first."""
        named = sorted(self.labels, key=_fullness, reverse=True)
        distinct: dict[frozenset[str], str] = {}
        for label in named:
            if label.name:
                distinct.setdefault(label.parts, label.name.title() if label.name.islower() else label.name)
        return list(distinct.values())

    @property
    def relation(self) -> str | None:
        latest = self._latest_role
        if latest and self.is_replaced and not latest.has_ended:
            return f"former {latest.relation}"
        return latest.relation if latest else None

    @property
    def title(self) -> str:
        if not self.names:
            return self.relation or ""
        return f"{self.names[0]} ({self.relation})" if self.relation else self.names[0]

    def answers_to(self, label: Label) -> bool:
        """Ada and Ada Voss can be one person, but not once she is known as Ada Finch."""
        known = [other.parts for other in self.labels if other.parts]
        fullest = (parts for parts in known if not any(parts < other for other in known))
        return any(label.parts <= parts or parts <= label.parts for parts in fullest)

    def can_be(self, label: Label) -> bool:
        """Whether the relation is one that they have had, or nothing is known against it."""
        roles = {other.role for other in self.labels if other.role}
        if label.role is None or not roles:
            return True
        return any(related(label.role, role) or {label.role, role} <= _PARTNERS for role in roles)

    def is_now(self, label: Label) -> bool:
        latest = self._latest_role
        if not (latest and latest.role and label.role) or (latest.has_ended or self.is_replaced) != label.has_ended:
            return False
        return related(label.role, latest.role) or (label.role == "ex" and latest.role in _PARTNERS)

    @property
    def _latest_role(self) -> Label | None:
        return next((label for label in self.labels if label.role), None)


def _fullness(label: Label) -> tuple[int, bool, bool]:
    name = label.name or ""
    return len(label.parts), not name.isascii(), not name.islower()


def candidates(label: Label, known: Iterable[Entity]) -> list[Entity]:
    """Nobody means that it is someone new, and several that it cannot be told which."""
    known = list(known)
    if label.name is None:
        holders = [entity for entity in known if entity.is_now(label)]
        return [entity for entity in holders if any(own.role == label.role for own in entity.labels)] or holders
    namesakes = [entity for entity in known if entity.answers_to(label)]
    if len(label.parts) > 1 and (exact := [e for e in namesakes if any(o.parts == label.parts for o in e.labels)]):
        return [entity for entity in exact if entity.can_be(label)] or exact
    if fitting := [entity for entity in namesakes if entity.can_be(label)]:
        return [entity for entity in fitting if label.role and entity.relation] or fitting
    if Label(None, label.relation).is_vague:
        return []
    return [entity for entity in known if not entity.names and entity.is_now(label)][:1]
