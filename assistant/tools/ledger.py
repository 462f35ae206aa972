"""The record of every change that a tool made."""

import json
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from assistant.domain.calls import Call, Json
from assistant.domain.clock import Clock, at_epoch, zone_name
from assistant.store.database import Store
from assistant.tools.tool import ToolError, fingerprint


@dataclass(frozen=True)
class Action:
    id: int
    at: datetime
    state: Literal["started", "done", "undone"]
    call: Call
    undo: Json | None

    @property
    def undoable(self) -> bool:
        return self.state == "done" and self.undo is not None

    def as_json(self) -> Json:
        return {
            "id": self.id,
            "at": self.at.isoformat(timespec="seconds"),
            "tool": self.call.tool,
            "args": self.call.args,
            "receipt": self.call.receipt,
            "state": self.state,
            "undoable": self.undoable,
        }


class Ledger:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    def done_since(self, moment: datetime) -> list[tuple[datetime, Call]]:
        """Changes that were not undone, oldest first. One that got no answer counts: it may have spent money."""
        actions = self._select("at >= ? AND state != 'undone' ORDER BY id", moment.timestamp())
        return [(action.at, action.call) for action in actions]

    def recent(self, limit: int) -> list[Action]:
        return self._select("true ORDER BY id DESC LIMIT ?", limit)

    def get(self, action_id: int) -> Action | None:
        return next(iter(self._select("id = ?", action_id)), None) if abs(action_id) < 1 << 63 else None

    def last_undoable(self) -> Action | None:
        return next(iter(self._select("state = 'done' AND undo IS NOT NULL ORDER BY id DESC LIMIT 1")), None)

    def earlier(self, call: Call, message_id: int | None) -> Action | None:
        """The same change, asked for by the same message."""
        found = self._select("message_id = ? AND fingerprint = ?", message_id, fingerprint(call.tool, call.args))
        return next(iter(found), None)

    def has_undone(self, message_id: int) -> bool:
        return bool(self._select("message_id = ? AND state = 'undone' LIMIT 1", message_id))

    def message_that_made(self, table: str | None, row: int | str) -> int | None:
        """With no table, the row is the path of a file."""
        message_id: int | None = self._store.db.execute(
            """SELECT message_id FROM actions, json_each(undo, '$.steps')
            WHERE message_id IS NOT NULL AND value ->> 'table' IS ? AND coalesce(value ->> 'id', value ->> 'path') = ?
            AND value ->> 'before' IS NULL AND value ->> 'was' IS NULL ORDER BY actions.id DESC LIMIT 1""",
            (table, row),
        ).get
        return message_id

    def start(self, call: Call, message_id: int | None, receipt: str = "") -> int:
        now = self._clock.now()
        asked = (message_id, fingerprint(call.tool, call.args), call.tool, _dump(call.args))
        with self._store.write() as db:
            if message_id is not None and not db.execute("SELECT 1 FROM messages WHERE id = ?", (message_id,)).get:
                raise ToolError("The message that asked for this has been erased.")
            db.execute(
                "INSERT INTO actions (message_id, fingerprint, tool, args, state, receipt, at, zone)"
                " VALUES (?, ?, ?, ?, 'started', ?, ?, ?)",
                (*asked, receipt, now.timestamp(), zone_name(now)),
            )
            return db.last_insert_rowid()

    def finish(self, action_id: int, call: Call, undo: Json | None = None) -> None:
        with self._store.write() as db:
            db.execute(
                "UPDATE actions SET state = 'done', args = ?, result = ?, receipt = ?, undo = ? WHERE id = ?",
                (_dump(call.args), _dump(call.result), call.receipt, _dump(undo) if undo else None, action_id),
            )

    def drop(self, action_id: int) -> None:
        """For a call that is known to have done nothing, and so may be tried again."""
        with self._store.write() as db:
            db.execute("DELETE FROM actions WHERE id = ?", (action_id,))

    def close_undo(self, action_id: int, *, undone: bool) -> None:
        with self._store.write() as db:
            db.execute(
                "UPDATE actions SET undo = NULL, state = ? WHERE id = ?", ("undone" if undone else "done", action_id)
            )

    def _select(self, where: str, *values: float | str | None) -> list[Action]:
        query = f"SELECT id, at, zone, state, tool, args, result, receipt, undo FROM actions WHERE {where}"
        return [_action(*row) for row in self._store.db.execute(query, values)]


def _action(*row: Any) -> Action:
    action_id, at, zone, state, tool, args, result, receipt, undo = row
    call = Call(
        tool, json.loads(args), status="done", result=json.loads(result or "null"), receipt=receipt, action_id=action_id
    )
    return Action(action_id, at_epoch(at, zone), state, call, json.loads(undo or "null"))


def _dump(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
