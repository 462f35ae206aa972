"""A remembered statement, and what recall returns."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, NamedTuple

from assistant.domain.messages import Origin

Kind = Literal["fact", "preference", "rule", "event"]
Status = Literal["active", "doubtful", "stale", "archived"]
Facet = Literal["name", "home", "work", "household", "health", "tastes", "style"]  # the parts of the user's profile
# How recall came to a memory. "profile" and "fill" are in the prompt whether or not they bear on the request.
Via = Literal["search", "hop", "change", "time", "pinned", "profile", "fill"]

USER = "user"


class Person(NamedTuple):
    name: str  # as the user wrote it
    relation: str | None = None  # to the user, in English and in lower case, where the message says it


@dataclass(frozen=True)
class Statement:
    """A self-contained span of a message, before it is stored."""

    start: int
    end: int
    kind: Kind = "fact"
    subject: str = USER  # or the person's name or relation, in lower case
    attribute: str | None = None  # a few English words for what it bears on
    restatement: str | None = None
    happened_at: datetime | None = None  # the moment that it speaks of
    valid_from: datetime | None = None
    valid_until: datetime | None = None
    lasting: bool = False  # never doubted for its age: a birthday, a blood type
    facet: Facet | None = None
    people: tuple[Person, ...] = ()
    aliases: tuple[tuple[str, ...], ...] = ()  # each holds names among `people` that it gives to one person
    is_read: bool = False  # by a model, and not only kept as it came


@dataclass(frozen=True)
class Memory:
    id: int
    text: str  # the user's own words
    said_at: datetime
    message_id: int = 0
    conversation_id: int = 0
    kind: Kind = "fact"
    subject: str = USER
    attribute: str | None = None
    restatement: str | None = None
    happened_at: datetime | None = None
    valid_from: datetime | None = None
    valid_until: datetime | None = None
    status: Status = "active"
    reason: str | None = None  # why it is not active
    replaced_by: int | None = None  # the newer memory that made it stale or doubtful
    pinned: bool = False
    local_only: bool = False  # never shown to a model outside this machine
    origin: Origin = "chat"
    speaker: str | None = None
    ref: str | None = None
    facet: Facet | None = None
    people: tuple[Person, ...] = ()
    context: str | None = None  # its message's

    @property
    def holds(self) -> bool:
        return self.status in ("active", "doubtful")

    @property
    def standalone(self) -> str:
        """Words that can be read without the message around them."""
        return self.restatement or self.text

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "text": self.text,
            "kind": self.kind,
            "status": self.status,
            "pinned": self.pinned,
            "said_at": self.said_at.isoformat(timespec="seconds"),
            "replaced_by": self.replaced_by,
            "ref": self.ref,
            "subject": self.subject,
            "reason": self.reason,
            "origin": self.origin,
            "speaker": self.speaker,
            "local_only": self.local_only,
            "restatement": self.restatement,
            "context": self.context,
        }


@dataclass(frozen=True)
class Hit:
    memory: Memory
    score: float  # orders hits within one search
    similarity: float = 0.0  # cosine to the query, comparable across searches
    via: Via = "search"

    @property
    def is_relevant(self) -> bool:
        return self.via not in ("profile", "fill")


@dataclass(frozen=True)
class Recall:
    current: tuple[Hit, ...] = ()  # active and doubtful, best first
    history: tuple[Hit, ...] = ()  # stale: shown only as labelled history
    is_selection: bool = False  # the store holds more than this
    people: tuple[str, ...] = ()  # a line for each person whom the request names, or for a name that fits several

    def without_fill(self) -> "Recall":
        current, history = (tuple(hit for hit in hits if hit.is_relevant) for hits in (self.current, self.history))
        is_selection = self.is_selection or (current, history) != (self.current, self.history)
        return Recall(current, history, is_selection, self.people)
