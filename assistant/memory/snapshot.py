"""What some memories were at one moment, so that a change to them can be taken back."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import apsw

from assistant.domain.errors import InputError
from assistant.memory.keywords import reindex
from assistant.memory.memories import IN_IDS
from assistant.store.properties import ERASURES, read_property

# The rows that say what a memory is, beside its own.
_DEPENDENT = {
    "marks": f"memory_id {IN_IDS} OR cause {IN_IDS}",
    "mentions": f"memory_id {IN_IDS} AND how = 'edited'",
    "rule_notes": f"memory_id {IN_IDS}",
    "rule_amendments": f"memory_id {IN_IDS} OR amended_by {IN_IDS}",
}
_KEPT = ("id", "marked", "uses", "used_at")


@dataclass(frozen=True)
class Snapshot:
    ids: tuple[int, ...]
    rows: dict[str, list[dict[str, Any]]]
    erasures: str | None  # how many there had been: a snapshot must not bring back what was forgotten since


def take(db: apsw.Connection, ids: Sequence[int]) -> Snapshot:
    tables = {"memories": f"id {IN_IDS}", **_DEPENDENT}
    rows = {table: _select(db, table, condition, ids) for table, condition in tables.items()}
    return Snapshot(tuple(ids), rows, read_property(db, ERASURES))


def put_back(db: apsw.Connection, snapshot: Snapshot) -> None:
    """Call it in a transaction."""
    if snapshot.erasures != read_property(db, ERASURES):
        raise InputError("That cannot be undone, because something has been forgotten since.")
    present = {row["id"]: row for row in _select(db, "memories", f"id {IN_IDS}", snapshot.ids)}
    for row in snapshot.rows["memories"]:
        now = present.get(row["id"], row)
        if changed := [column for column in row if column not in _KEPT and row[column] != now[column]]:
            db.execute(f"UPDATE memories SET {', '.join(f'{c} = :{c}' for c in changed)} WHERE id = :id", row)
            if now["message_id"] != row["message_id"]:
                db.execute("DELETE FROM messages WHERE id = ? AND origin = 'manual'", (now["message_id"],))
                reindex(db, row["id"])
    for table, condition in _DEPENDENT.items():
        db.execute(f"DELETE FROM {table} WHERE {condition}", {"ids": json.dumps(snapshot.ids)})
        for row in snapshot.rows[table]:
            columns = [column for column in row if column != "id"]
            with suppress(apsw.ConstraintError):  # it speaks of a memory that is gone
                db.execute(f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", row)


def _select(db: apsw.Connection, table: str, condition: str, ids: Sequence[int]) -> list[dict[str, Any]]:
    columns = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    rows = db.execute(f"SELECT * FROM {table} WHERE {condition}", {"ids": json.dumps(list(ids))})
    return [dict(zip(columns, row, strict=True)) for row in rows]
