"""The imports made so far, and taking one back."""

from dataclasses import dataclass
from datetime import datetime

from assistant.domain.errors import InputError
from assistant.domain.text import storable
from assistant.service.core import Heed

_ITS_MESSAGES = "SELECT message_id FROM imported_messages WHERE import_id = :id"
_ITS_MEMORIES = f"SELECT id FROM memories WHERE message_id IN ({_ITS_MESSAGES})"


@dataclass(frozen=True)
class Import:
    id: int
    name: str
    format: str
    at: datetime
    finished: bool
    messages: int
    unread: int  # by the model


def begin(heed: Heed, name: str, format: str) -> int:
    """A new import, or the one of this file that was stopped midway."""
    values = {"name": storable(name), "format": format, "at": heed.clock.now().timestamp()}
    with heed.store.write() as db:
        stopped = db.execute("SELECT max(id) FROM imports WHERE name = :name AND NOT finished", values).get
        insert = "INSERT INTO imports (name, format, at) VALUES (:name, :format, :at) RETURNING id"
        return int(stopped or db.execute(insert, values).get)


def finish(heed: Heed, name: str) -> None:
    with heed.store.write() as db:
        db.execute("UPDATE imports SET finished = 1 WHERE name = ? AND NOT finished", (storable(name),))


def imports(heed: Heed) -> list[Import]:
    """Oldest first."""
    rows = heed.store.db.execute(
        """SELECT id, name, format, at, finished, count(*), sum(message_id IN (SELECT message_id FROM jobs))
        FROM imports JOIN imported_messages ON import_id = id GROUP BY id ORDER BY id"""
    )
    zone = heed.clock.now().tzinfo
    return [
        Import(id, name, format, datetime.fromtimestamp(at, zone), bool(finished), messages, unread)
        for id, name, format, at, finished, messages, unread in rows
    ]


def find(heed: Heed, id: int | None) -> Import:
    """With None, the latest."""
    found = [made for made in imports(heed) if id in (None, made.id)]
    if not found:
        raise InputError(
            "Nothing has been imported." if id is None else f"There is no import {id}. See `heed imports`."
        )
    return found[-1]


def undo(heed: Heed, id: int) -> None:
    """Remove its messages and memories. What they made stale holds again, and what was also said elsewhere stays."""
    from assistant.memory.erasure import Erasure, Turns, erase_from

    this = {"id": id}
    with heed.store.write() as db:
        _keep_what_was_repeated(heed, id)
        db.execute(
            f"""DELETE FROM marks WHERE cause IN ({_ITS_MEMORIES}) AND NOT EXISTS (
                SELECT 1 FROM marks AS later WHERE later.memory_id = marks.cause AND later.status = 'stale'
                    AND later.until IS NULL AND NOT later.lifted AND later.cause NOT IN ({_ITS_MEMORIES})
            )""",
            this,
        )
        memories = list(db.execute(f"SELECT id, said_at FROM memories WHERE id IN ({_ITS_MEMORIES})", this))
        # Otherwise erasure would take the words out of the user's other messages too.
        db.execute(f"DELETE FROM mentions WHERE memory_id IN ({_ITS_MEMORIES})", this)
        messages = list(db.execute(f"SELECT id, said_at FROM messages WHERE id IN ({_ITS_MESSAGES})", this))
        erase_from(db, Erasure(memories, messages=messages), Turns([], [], []))


def _keep_what_was_repeated(heed: Heed, id: int) -> None:
    """A repeat made no memory of its own, so the imported one moves to it."""
    from assistant.memory.keywords import reindex

    db = heed.store.db
    repeats = db.execute(
        f"""SELECT min(id), memory_id FROM mentions WHERE how = 'repeated' AND memory_id IN ({_ITS_MEMORIES})
        AND message_id NOT IN ({_ITS_MESSAGES}) GROUP BY memory_id""",
        {"id": id},
    )
    for mention, memory in list(repeats):
        db.execute(
            """UPDATE memories SET restatement = NULL, (message_id, span_start, span_end, said_at) = (
                SELECT message_id, span_start, span_end, at FROM mentions WHERE id = :mention
            ) WHERE id = :memory;
            DELETE FROM mentions WHERE id = :mention""",
            {"mention": mention, "memory": memory},
        )
        reindex(db, memory)
