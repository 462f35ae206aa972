"""What every format is read into."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from assistant.domain.memories import Person
from assistant.domain.messages import Role
from assistant.service.imports.times import Times


@dataclass(frozen=True)
class Record:
    where: str  # its place in the file, for a message about it
    text: str
    at: datetime | None = None
    role: Role = "user"
    speaker: str | None = None  # None is the user
    conversation: str | None = None  # None stands alone
    ref: str | None = None
    expires: datetime | None = None
    at_is_guess: bool = False  # so the same record may come again with another time
    context: str | None = None  # where it stands in a note
    scope: str = ""  # the part of that which tells it from the same words elsewhere
    about: Person | None = None  # where the file says so
    aliases: tuple[Person, ...] = ()  # the other names that it gives that person
    linked: tuple[Person, ...] = ()


@dataclass(frozen=True)
class Skipped:
    where: str
    why: str


@dataclass(frozen=True)
class Context:
    times: Times
    me: str | None = None  # the user's name in the file
    is_one_file: bool = True
    people: dict[str, Person] = field(default_factory=dict)  # those with a note of their own, by folded name

    def is_me(self, name: str) -> bool:
        return self.me is not None and name.casefold() == self.me.casefold()


Records = Iterator[Record | Skipped]


def label(value: Any) -> str | None:
    """A name or an id, which a file may hold as a number."""
    return str(value).strip() or None if isinstance(value, str | int | float) else None


def object_in(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def list_in(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def lineage(parents: dict[str, str | None], leaf: str | None) -> list[str]:
    """The path from the root of a tree of messages to one leaf, even where the file's links form a ring."""
    path: dict[str, None] = {}
    while leaf in parents and leaf not in path:
        path[leaf] = None
        leaf = parents[leaf]
    return list(reversed(path))
