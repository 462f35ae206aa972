"""The stored memories: adding, reading, and everything that changes their state."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, Literal

import apsw

from assistant.domain.clock import Clock, at_epoch
from assistant.domain.errors import InputError
from assistant.domain.memories import Kind, Memory, Statement, Status
from assistant.domain.messages import Message
from assistant.domain.text import Span, storable
from assistant.memory import state
from assistant.memory.keywords import reindex
from assistant.store.database import Store

IN_IDS = "IN (SELECT value FROM json_each(:ids))"
_READING = "kind subject attribute restatement happened_at valid_from valid_until lasting facet is_read".split()


class Memories:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock

    def add(self, message: Message, statement: Statement, *, pinned: bool = False, verbatim: bool = False) -> Memory:
        """Found by keyword at once, and by meaning once the recaller has indexed it."""
        values = _columns(message, statement) | {"said_at": message.said_at.timestamp()}
        values |= {"confirmed_at": values["said_at"], "pinned": pinned, "verbatim": verbatim}
        with self.store.write() as db:
            db.execute(f"INSERT INTO memories ({', '.join(values)}) VALUES (:{', :'.join(values)})", values)
            id = db.last_insert_rowid()
            _index(db, id, statement)
        return self.get(id)

    def get(self, id: int) -> Memory:
        found = self.many([id])
        if not found:
            raise InputError(f"There is no memory {id}. `heed memory list --all` shows their numbers.")
        return found[0]

    def many(self, ids: Iterable[int]) -> list[Memory]:
        """In the order given, without those that have been erased."""
        wanted = list(ids)
        found = {memory.id: memory for memory in self.select(f"m.id {IN_IDS}", ids=json.dumps(wanted))}
        return [found[id] for id in wanted if id in found]

    def listing(
        self,
        statuses: Sequence[Status] | None = None,
        kind: Kind | None = None,
        subject: str | None = None,
        pinned: bool | None = None,
        limit: int | None = None,
        offset: int = 0,
        matching: str | None = None,
    ) -> list[Memory]:
        """Latest first. `matching` is an FTS5 expression, as memory.keywords makes them."""
        page = f"""SELECT m.id FROM memories AS m WHERE {_filter(statuses, kind, subject, pinned, matching)}
            ORDER BY m.said_at DESC, m.id DESC LIMIT :limit OFFSET :offset"""
        return self.select(
            f"m.id IN ({page}) ORDER BY m.said_at DESC, m.id DESC",
            kind=kind,
            subject=subject,
            matching=matching,
            limit=-1 if limit is None else limit,
            offset=offset,
        )

    def count(
        self,
        statuses: Sequence[Status] | None = None,
        kind: Kind | None = None,
        subject: str | None = None,
        matching: str | None = None,
    ) -> int:
        total: int = self.store.db.execute(
            f"SELECT count(*) FROM memories AS m WHERE {_filter(statuses, kind, subject, None, matching)}",
            {"now": self._now(), "kind": kind, "subject": subject, "matching": matching},
        ).get
        return total

    def latest_id(self) -> int:
        latest: int = self.store.db.execute("SELECT coalesce(max(id), 0) FROM memories").get
        return latest

    def mentions(self, id: int, how: Literal["repeated", "edited"]) -> list[tuple[datetime, str]]:
        """When it was repeated and in what words, or when it was edited and what it said until then."""
        rows = self.store.db.execute(
            f"""SELECT at, zone, {state.WORDS} FROM mentions AS m JOIN messages AS said ON said.id = m.message_id
            WHERE memory_id = ? AND how = ? ORDER BY at, m.id""",
            (id, how),
        )
        return [(at_epoch(at, zone), text) for at, zone, text in rows]

    def other_wordings(self, ids: Iterable[int]) -> list[str]:
        """The words in which these were repeated, or stood before an edit."""
        query = f"""SELECT {state.WORDS} FROM mentions AS m JOIN messages AS said ON said.id = m.message_id
            WHERE memory_id {IN_IDS}"""
        return [text for (text,) in self.store.db.execute(query, {"ids": json.dumps(list(ids))})]

    def subjects(self, limit: int = 100) -> list[str]:
        """Whom the memories are about, most mentioned first."""
        query = "SELECT subject FROM memories GROUP BY subject ORDER BY count(*) DESC, subject LIMIT ?"
        return [subject for (subject,) in self.store.db.execute(query, (limit,))]

    def speakers(self, limit: int = 500) -> list[str]:
        """The other people whose words were imported."""
        rows = self.store.db.execute(
            """WITH RECURSIVE speakers(name) AS (
                SELECT '' UNION ALL SELECT (SELECT min(speaker) FROM messages WHERE speaker > name)
                FROM speakers WHERE name IS NOT NULL LIMIT ?
            ) SELECT name FROM speakers WHERE length(name)""",
            (limit,),
        )
        return [name for (name,) in rows]

    def of_message(self, message_id: int) -> list[Memory]:
        return self.select("m.message_id = :id ORDER BY m.span_start", id=message_id)

    def told_in(self, message_ids: Iterable[int]) -> list[Memory]:
        """Those that the messages state or repeat, or that their replies rest on."""
        linked = f"""m.id IN (SELECT id FROM memories WHERE message_id {IN_IDS}
            UNION SELECT memory_id FROM mentions WHERE message_id {IN_IDS}
            UNION SELECT memory_id FROM turn_memories WHERE message_id {IN_IDS} AND used)"""
        return self.select(linked, ids=json.dumps(list(message_ids)))

    def spans_of(self, message_id: int) -> dict[int, Span]:
        """By memory id."""
        query = "SELECT id, span_start, span_end FROM memories WHERE message_id = ? ORDER BY span_start"
        return {id: (start, end) for id, start, end in self.store.db.execute(query, (message_id,))}

    def spans_held(self, message_id: int) -> list[Span]:
        """The words of a message that state or repeat a memory."""
        query = "SELECT span_start, span_end FROM mentions WHERE message_id = ?"
        return [*self.spans_of(message_id).values(), *self.store.db.execute(query, (message_id,))]

    def was_read(self, message_id: int) -> bool:
        query = "SELECT 1 FROM memories WHERE message_id = ? AND is_read LIMIT 1"
        return bool(self.store.db.execute(query, (message_id,)).get)

    def never_read(self) -> list[int]:
        """The messages none of whose memories a model has read, oldest first."""
        query = "SELECT message_id FROM memories GROUP BY 1 HAVING NOT max(is_read) ORDER BY min(said_at), 1"
        return [id for (id,) in self.store.db.execute(query)]

    def awaits_reading(self, id: int) -> bool:
        """It only keeps a queued message's words until the model gets to them."""
        query = """SELECT 1 FROM memories AS m JOIN jobs USING (message_id)
            WHERE m.id = ? AND jobs.kind = 'learn' AND NOT is_read"""
        return bool(self.store.db.execute(query, (id,)).get)

    def is_settled(self, message_id: int) -> bool:
        """The user has decided something about the message's memories, so no reading may replace them."""
        query = """SELECT 1 FROM memories AS m WHERE message_id = :id AND (
            verbatim OR pinned OR local_only OR restored_at IS NOT NULL
            OR EXISTS (SELECT 1 FROM marks WHERE (memory_id = m.id OR cause = m.id) AND by_user)
            OR EXISTS (SELECT 1 FROM marks JOIN memories AS r ON r.id = memory_id WHERE cause = m.id AND r.pinned)
            OR EXISTS (SELECT 1 FROM rule_amendments WHERE amended_by = m.id)
            OR EXISTS (SELECT 1 FROM mentions WHERE memory_id = m.id AND how = 'edited')
        ) UNION ALL SELECT 1 FROM mentions WHERE message_id = :id AND how = 'edited' LIMIT 1"""
        return bool(self.store.db.execute(query, {"id": message_id}).get)

    def is_local_only_in(self, message_id: int) -> bool:
        """Whether the message states or repeats a memory that may not leave the machine, or its reply rests on one."""
        linked = """SELECT 1 FROM memories WHERE local_only AND id IN (
            SELECT id FROM memories WHERE message_id = :id
            UNION SELECT memory_id FROM mentions WHERE message_id = :id
            UNION SELECT memory_id FROM turn_memories WHERE message_id = :id) LIMIT 1"""
        return bool(self.store.db.execute(linked, {"id": message_id}).get)

    def timeline(self, id: int) -> list[Memory]:
        """The memory, all that it replaced and all that replaced it, oldest first."""
        return self.select(
            """m.id IN (WITH RECURSIVE
              older(id) AS (SELECT :id UNION SELECT memory_id FROM marks, older WHERE cause = older.id AND NOT lifted),
              newer(id) AS (SELECT :id UNION SELECT cause FROM marks, newer WHERE memory_id = newer.id AND NOT lifted)
              SELECT id FROM older UNION SELECT id FROM newer
            ) ORDER BY m.said_at, m.id""",
            id=id,
        )

    def select(self, clause: str, **values: Any) -> list[Memory]:
        """The memories that an SQL condition on `memories AS m` picks, in their state at this moment."""
        rows = self.store.db.execute(f"{state.SELECT} WHERE {clause}", {"now": self._now(), **values})
        return [state.to_memory(row) for row in rows]

    def mark(
        self,
        id: int,
        status: Literal["stale", "doubtful"],
        reason: str,
        *,
        cause: int | None = None,
        by_user: bool = False,
        until: datetime | None = None,
    ) -> None:
        """One mark for each cause. It waits for a cause that is not valid yet, and with `until` it is only a shadow.

        An automatic mark does not count when the user restored the memory after its cause was said.
        """
        values = {"id": id, "status": status, "reason": storable(reason), "cause": cause, "by_user": by_user}
        same = "FROM marks WHERE memory_id = :id AND cause IS :cause AND by_user = :by_user"
        with self.store.write() as db:
            if not by_user and cause is not None and db.execute(f"SELECT 1 {same} AND lifted LIMIT 1", values).get:
                return
            db.execute(
                f"""DELETE {same};
                INSERT INTO marks (memory_id, status, reason, cause, by_user, marked_at, since, until, lifted)
                SELECT m.id, :status, :reason, :cause, :by_user, :now, iif(newer.valid_from > :now, newer.valid_from),
                    :until, NOT :by_user AND coalesce(newer.said_at < m.restored_at, 0)
                FROM memories AS m LEFT JOIN memories AS newer ON newer.id = :cause
                WHERE m.id = :id AND newer.id IS :cause""",
                values | {"now": self._now(), "until": _seconds(until)},
            )

    def unmark(self, id: int, cause: int | None) -> None:
        with self.store.write() as db:
            db.execute("DELETE FROM marks WHERE memory_id = ? AND cause IS ?", (id, cause))

    def withdraw_marks(self, causes: Iterable[int]) -> None:
        """Those that these memories put on others, unless the user made or lifted them."""
        with self.store.write() as db:
            query = f"DELETE FROM marks WHERE cause {IN_IDS} AND NOT by_user AND NOT lifted"
            db.execute(query, {"ids": json.dumps(list(causes))})

    def restore(self, id: int) -> None:
        """The user says that it holds now, whatever has been marked, has lapsed or was archived so far."""
        with self.store.write() as db:
            db.execute("UPDATE marks SET lifted = 1 WHERE memory_id = ?", (id,))
            self._set(id, restored_at=self._now(), confirmed_at=self._now(), archived=False)

    def reinforce(self, id: int, message: Message, statement: Statement) -> None:
        """The same thing was said again: it is fresh, and doubts raised before then are over."""
        start, end = statement.start, statement.end
        with self.store.write() as db:
            db.execute(
                """INSERT INTO mentions (memory_id, message_id, span_start, span_end, how, at)
                SELECT id, :message, :start, :end, 'repeated', :at FROM memories WHERE id = :id
                    AND NOT EXISTS (SELECT 1 FROM mentions WHERE memory_id = :id AND message_id = :message);
                UPDATE memories SET confirmed_at = max(confirmed_at, :at), archived = 0 WHERE id = :id;
                UPDATE marks SET lifted = 1 WHERE memory_id = :id AND status = 'doubtful' AND until IS NULL
                    AND cause NOT IN (SELECT id FROM memories WHERE message_id = :message)
                    AND (SELECT said_at FROM memories WHERE id = cause) <= :at;
                UPDATE marks SET lifted = 1 WHERE memory_id = :id AND status = 'doubtful' AND cause IS NULL
                    AND marked_at <= :at""",
                {"id": id, "message": message.id, "start": start, "end": end, "at": message.said_at.timestamp()},
            )

    def revise(self, id: int, message: Message, statement: Statement) -> None:
        """Give a memory a new reading. With another message it is an edit, and the old wording stays linked to it."""
        with self.store.write() as db:
            if self.get(id).message_id != message.id:
                db.execute(
                    """INSERT INTO mentions (memory_id, message_id, span_start, span_end, how, at)
                    SELECT id, message_id, span_start, span_end, 'edited', ? FROM memories WHERE id = ?""",
                    (self._now(), id),
                )
                self._set(id, confirmed_at=self._now())
            self._set(id, **_columns(message, statement))
            _index(db, id, statement)

    def discard(self, ids: Iterable[int]) -> None:
        """They should not have been memories, so the marks that they caused go too. Their messages stay."""
        with self.store.write() as db:
            db.execute(
                f"DELETE FROM marks WHERE NOT by_user AND cause {IN_IDS}; DELETE FROM memories WHERE id {IN_IDS}",
                {"ids": json.dumps(list(ids))},
            )

    def touch(self, ids: Iterable[int]) -> None:
        """These were used, which renews their salience."""
        with self.store.write() as db:
            query = f"UPDATE memories SET uses = uses + 1, used_at = :now WHERE id {IN_IDS}"
            db.execute(query, {"now": self._now(), "ids": json.dumps(list(ids))})

    def set_pinned(self, id: int, pinned: bool) -> None:
        self._set(id, pinned=pinned, **({"archived": False} if pinned else {}))

    def set_kind(self, id: int, kind: Kind) -> None:
        self._set(id, kind=kind)

    def set_local_only(self, id: int, local_only: bool) -> None:
        self._set(id, local_only=local_only)

    def _set(self, id: int, **values: Any) -> None:
        with self.store.write() as db:
            changes = ", ".join(f"{column} = :{column}" for column in values)
            db.execute(f"UPDATE memories SET {changes} WHERE id = :id", {"id": id, **values})

    def _now(self) -> float:
        return self.clock.now().timestamp()


def _seconds(moment: datetime | None) -> float | None:
    return None if moment is None else moment.timestamp()


def _index(db: apsw.Connection, id: int, statement: Statement) -> None:
    from assistant.memory.people.links import join

    reindex(db, id)
    for names in statement.aliases:
        join(db, id, [storable(name) for name in names])


def _columns(message: Message, statement: Statement) -> dict[str, Any]:
    if not 0 <= statement.start < statement.end <= len(message.text):
        raise ValueError(f"The span {statement.start}:{statement.end} is not in message {message.id}.")
    values: dict[str, Any] = {"message_id": message.id, "span_start": statement.start, "span_end": statement.end}
    for column in _READING:
        value = getattr(statement, column)
        if isinstance(value, str):
            value = storable(value)
        values[column] = value.timestamp() if isinstance(value, datetime) else value
    values["people"] = storable(json.dumps(statement.people, ensure_ascii=False)) if statement.people else None
    return values


def _filter(
    statuses: Sequence[Status] | None, kind: Kind | None, subject: str | None, pinned: bool | None, matching: str | None
) -> str:
    conditions = {
        "m.kind = :kind": kind is not None,
        "m.subject = :subject": subject is not None,
        "m.pinned" if pinned else "NOT m.pinned": pinned is not None,
        "m.id IN (SELECT rowid FROM memory_terms(:matching))": matching is not None,
        state.has_status(state.ALL_STATUSES if statuses is None else tuple(statuses)): True,
    }
    return " AND ".join(condition for condition, wanted in conditions.items() if wanted)
