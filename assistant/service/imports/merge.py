"""Copies the rows of one store into another, which may hold some of them already. What it holds is never changed."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import apsw

from assistant.service.export.tables import Table, tables

Row = dict[str, Any]

# What belongs to a message or a calendar that the store already has stays as it is: it may have been edited or undone.
_BELONGS_TO = {
    **dict.fromkeys(("memories", "events", "jobs", "actions", "imported_messages"), "message_id"),
    **dict.fromkeys(("calendar_events", "published"), "calendar_id"),
    "namings": "memory_id",
}
# The keys of a trace event that hold ids, and their tables.
_IDS_IN_EVENTS = {
    **dict.fromkeys(
        """memory_id memory_ids rule_ids checked broken waived saved reinforced marked restored pinned lifted conflicts
        used""".split(),
        "memories",
    ),
    "action_id": "actions",
    "lesson_ids": "lessons",
}
_TOOL_DATA = ("args", "result", "refused")  # whatever these hold is not an id of ours


class Merge:
    """`admit` may change a row before it is added, or refuse it by returning False."""

    def __init__(self, source: apsw.Connection, target: apsw.Connection, admit: Callable[[str, Row], bool]) -> None:
        self._source = source
        self._target = target
        self._admit = admit
        self._tables = tables(target)
        # An id is moved past all that the store has ever used, so in a new store it stays as it was.
        self.offsets = {table.name: self._last_id(table) for table in self._tables if table.has_own_id}
        self._elsewhere: dict[str, dict[int, int | None]] = defaultdict(dict)  # rows already held, or left out
        self._highest: Counter[str] = Counter()
        self.added: Counter[str] = Counter()
        self.known: Counter[str] = Counter()

    def run(self) -> None:
        """Call it in a transaction."""
        self._target.pragma("defer_foreign_keys", True)
        for table in self._tables:
            self._copy(table)
        # A trace may name a row that is gone, and no new row must take that id.
        query = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
        self._target.executemany(query, [(id, name) for name, id in self._highest.items()])

    def is_new(self, table: str, id: int) -> bool:
        """Of an id in the target."""
        return id > self.offsets[table]

    def _copy(self, table: Table) -> None:
        own_id = "id" if table.has_own_id else "0"
        identity = ", ".join(table.identity)
        # Equal rows pair off in order, so that "yes" said twice in one second stays two messages.
        held: dict[bytes, list[int]] = defaultdict(list)
        for id, *parts in self._target.execute(table.select(f"{own_id}, {identity}") + " DESC"):
            held[_digest(parts)].append(id)
        for values in self._source.execute(table.select(f"{', '.join(table.columns)}, {identity}")):
            old = dict(zip(table.columns, values, strict=False))
            row, found = self._translated(table, old), None
            if row is not None:
                parts = [row.get(*part) for part in zip(table.identity, values[len(old) :], strict=True)]
                if same := held.get(_digest(parts)):
                    found = same.pop()
                elif self._is_wanted(table, row) and self._insert(table, row):
                    self.added[table.name] += 1
                    continue
            self.known[table.name] += 1
            if table.has_own_id:
                self._elsewhere[table.name][old["id"]] = found

    def _insert(self, table: Table, row: Row) -> bool:
        query = f"INSERT INTO {table.name} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        self._target.execute(query + " ON CONFLICT DO NOTHING", list(row.values()))
        return self._target.changes() > 0

    def _is_wanted(self, table: Table, row: Row) -> bool:
        column = _BELONGS_TO.get(table.name)
        if column and row[column] is not None and not self.is_new(table.links[column].table, row[column]):
            return False
        return self._admit(table.name, row)

    def _translated(self, table: Table, old: Row) -> Row | None:
        """The row with the target's ids, or None when it belongs to a row that was left out."""
        row = dict(old)
        if table.has_own_id:
            row["id"] += self.offsets[table.name]
        for column, link in table.links.items():
            if old[column] is not None and link.table in self.offsets:
                row[column] = self._id(link.table, old[column])
                if row[column] is None and link.is_owner:
                    return None
        if table.name == "events":
            row["body"] = json.dumps(self._in_event(json.loads(old["body"]), None), ensure_ascii=False)
        return row

    def _id(self, table: str, id: int) -> int | None:
        return self._elsewhere[table].get(id, id + self.offsets[table])

    def _in_event(self, value: Any, table: str | None) -> Any:
        if isinstance(value, dict):
            return {
                key: part if key in _TOOL_DATA else self._in_event(part, _IDS_IN_EVENTS.get(key))
                for key, part in value.items()
            }
        if isinstance(value, list):
            return [self._in_event(part, table) for part in value]
        if table in self.offsets and type(value) is int:
            id = self._id(table, value) or value + self.offsets[table]
            self._highest[table] = max(self._highest[table], id)
            return id
        return value

    def _last_id(self, table: Table) -> int:
        query = f"""SELECT max(
            coalesce((SELECT max(id) FROM {table.name}), 0),
            coalesce((SELECT seq FROM sqlite_sequence WHERE name = ?), 0))"""
        return int(self._target.execute(query, (table.name,)).get)


def _digest(identity: list[Any]) -> bytes:
    return hashlib.blake2b(repr(identity).encode(), digest_size=16).digest()
