"""Which imported records were forgotten, so that importing their file again does not bring them back.

A record is known by the id and the time that its file gave it. Nothing is kept of its words, not even a digest, which
would confirm a guess at them. So a record without an id or a time does come back.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import apsw

from assistant.domain.text import storable
from assistant.store.properties import read_property, write_property

_PREFIX = "forgotten-record:"
_INTACT = "FROM imported_messages JOIN messages ON id = message_id WHERE digest IS NOT NULL AND ref IS NOT NULL"


@contextmanager
def noting(db: apsw.Connection, *, afresh: bool) -> Iterator[None]:
    """Around an erasure: notes the records that it deletes or rewords. `afresh` drops every such note instead."""
    before = set() if afresh else _intact(db)
    yield
    if afresh:
        db.execute("DELETE FROM properties WHERE name GLOB ?", (f"{_PREFIX}*",))
    for ref, at in before - _intact(db):
        write_property(db, _name(ref, at), "")


def includes(db: apsw.Connection, ref: str | None, at: datetime | None) -> bool:
    if ref is None or at is None:
        return False
    return read_property(db, _name(storable(ref), at.timestamp())) is not None


def _intact(db: apsw.Connection) -> set[tuple[str, float]]:
    return set(db.execute(f"SELECT ref, said_at {_INTACT}"))


def _name(ref: str, at: float) -> str:
    return _PREFIX + hashlib.blake2b(f"{at:.3f} {ref}".encode(), digest_size=12).hexdigest()
