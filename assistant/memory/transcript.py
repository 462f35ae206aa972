"""Conversations, their messages, and the trace of each turn."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import cache
from typing import Any

from assistant.domain.clock import at_epoch, zone_name
from assistant.domain.errors import InputError
from assistant.domain.messages import MAX_MESSAGE_BYTES, Conversation, Message, Origin, Role
from assistant.domain.text import shorten, storable
from assistant.domain.trace import Acted, Bound, Event, Guarded, Held, Recalled, Stopped
from assistant.memory.secrets import mask
from assistant.store.database import Store

_MESSAGES = """SELECT id, conversation_id, role, text, said_at, zone, origin, speaker, ref, reply_to, context
    FROM messages"""
_TITLE_WIDTH = 60


class Transcript:
    def __init__(self, store: Store) -> None:
        self.store = store

    def start_conversation(self, origin: Origin = "chat", key: str | None = None) -> int:
        """A new conversation, or the one that already has this key."""
        with self.store.write() as db:
            known: int | None = db.execute("SELECT id FROM conversations WHERE key = ?", (key and storable(key),)).get
            if known is not None:
                return known
            db.execute("INSERT INTO conversations (origin, key) VALUES (?, ?)", (origin, key and storable(key)))
            return db.last_insert_rowid()

    def latest_conversation(self) -> int | None:
        """The chat that was last spoken in."""
        latest: int | None = self.store.db.execute(
            """SELECT conversation_id FROM messages JOIN conversations ON conversations.id = conversation_id
            WHERE conversations.origin = 'chat' ORDER BY messages.id DESC LIMIT 1"""
        ).get
        return latest

    def conversations(self, query: str | None = None, limit: int = 50) -> list[Conversation]:
        """Chats and imported conversations, latest first; with a query, those that hold its words."""
        wanted = storable(query or "").split()
        holds = " AND EXISTS (SELECT 1 FROM messages WHERE conversation_id = c.id AND instr(lower(text), lower(?)))"
        rows = self.store.db.execute(
            f"""SELECT c.id, last.said_at, last.zone, (
                SELECT substr(text, 1, 400) FROM messages WHERE conversation_id = c.id ORDER BY said_at, id LIMIT 1
            ) FROM conversations AS c JOIN messages AS last ON last.id = (
                SELECT id FROM messages WHERE conversation_id = c.id ORDER BY said_at DESC, id DESC LIMIT 1
            ) WHERE c.origin IN ('chat', 'import') {holds * len(wanted[:20])}
            ORDER BY last.said_at DESC, last.id DESC LIMIT ?""",
            (*wanted[:20], limit),
        )
        return [Conversation(id, shorten(first, _TITLE_WIDTH), at_epoch(at, zone)) for id, at, zone, first in rows]

    def add(
        self,
        conversation_id: int,
        role: Role,
        text: str,
        said_at: datetime,
        *,
        origin: Origin = "chat",
        speaker: str | None = None,
        ref: str | None = None,
        reply_to: int | None = None,
        context: str | None = None,
    ) -> Message:
        """Store a message with its secrets masked. Spans index the text of the message returned."""
        text, speaker, ref = fit_to_keep(text), speaker and storable(speaker), ref and storable(ref)
        rest = origin, speaker, ref, reply_to, context and fit_to_keep(context)
        with self.store.write() as db:
            if not db.execute("SELECT 1 FROM conversations WHERE id = ?", (conversation_id,)).get:
                raise InputError(f"There is no conversation {conversation_id}. It may have been deleted.")
            db.execute(
                """INSERT INTO messages
                    (conversation_id, role, text, said_at, zone, origin, speaker, ref, reply_to, context)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM messages WHERE id = ?), ?)""",
                (conversation_id, role, text, said_at.timestamp(), zone_name(said_at), *rest),
            )
            return Message(db.last_insert_rowid(), conversation_id, role, text, said_at, *rest)

    def get(self, id: int) -> Message | None:
        return next(iter(self._select("WHERE id = ?", id)), None)

    def messages(self, conversation_id: int, limit: int | None = None, before: int | None = None) -> list[Message]:
        """Oldest first; with a limit, the last ones. `before` is a message id."""
        clause = "WHERE conversation_id = ? AND coalesce(id < ?, 1) ORDER BY id DESC LIMIT ?"
        return self._select(clause, conversation_id, before, -1 if limit is None else limit)[::-1]

    def said_before(self, message: Message) -> Message | None:
        """The user's previous message in this conversation, or else in the last half hour."""
        clause = """WHERE id < ?1 AND role = 'user' AND origin IN ('chat', 'manual')
            AND (conversation_id = ?2 OR said_at >= ?3) ORDER BY conversation_id = ?2 DESC, id DESC LIMIT 1"""
        found = self._select(clause, message.id, message.conversation_id, message.said_at.timestamp() - 1800)
        return next(iter(found), None)

    def turn_before(self, message: Message) -> Message | None:
        clause = "WHERE conversation_id = ? AND role = 'user' AND id < ? ORDER BY id DESC LIMIT 1"
        return next(iter(self._select(clause, message.conversation_id, message.id)), None)

    def turn_after(self, message: Message) -> Message | None:
        clause = "WHERE conversation_id = ? AND role = 'user' AND id > ? ORDER BY id LIMIT 1"
        return next(iter(self._select(clause, message.conversation_id, message.id)), None)

    def reply_to(self, message_id: int) -> str:
        return next((reply.text for reply in self._select("WHERE reply_to = ? LIMIT 1", message_id)), "")

    def times_said(self, sparing: int | None) -> list[tuple[int, float]]:
        """The id and time of every message but one."""
        return list(self.store.db.execute("SELECT id, said_at FROM messages WHERE id IS NOT ?", (sparing,)))

    def delete(self, message_id: int) -> None:
        """With its memories and every mark that they caused. This is no erasure: the words may stay in the file."""
        with self.store.write() as db:
            db.execute(
                """DELETE FROM marks WHERE cause IN (SELECT id FROM memories WHERE message_id = :id);
                DELETE FROM messages WHERE id = :id""",
                {"id": message_id},
            )

    def origin_of(self, conversation_id: int) -> Origin | None:
        query = "SELECT origin FROM conversations WHERE id = ?"
        origin: Origin | None = self.store.db.execute(query, (conversation_id,)).get
        return origin

    def holding(self, pieces: Sequence[str], limit: int) -> list[Message]:
        """The latest messages that hold any of these pieces of lower-case text."""
        clause = "WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(lower(text), value)) ORDER BY id DESC LIMIT ?"
        return self._select(clause, json.dumps(list(pieces)), limit)

    def record(self, message_id: int, event: Event) -> None:
        """Add to a turn's trace, and link the turn to each memory that it saw. An erased turn records nothing."""
        body = json.dumps(map_text(asdict(event), lambda text: mask(storable(text))), ensure_ascii=False, default=str)
        seen, used = _memories_in(event)
        with self.store.write() as db:
            if not db.execute("SELECT 1 FROM messages WHERE id = ?", (message_id,)).get:
                return
            db.execute("INSERT INTO events (message_id, body) VALUES (?, ?)", (message_id, storable(body)))
            db.executemany(
                """INSERT INTO turn_memories (message_id, memory_id, used) SELECT ?, id, ? FROM memories WHERE id = ?
                ON CONFLICT DO UPDATE SET used = max(used, excluded.used)""",
                [(message_id, id in used, id) for id in seen | used],
            )

    def events(self, message_id: int) -> list[Event]:
        rows = self.store.db.execute("SELECT body FROM events WHERE message_id = ? ORDER BY id", (message_id,))
        return [_event_reader()(body) for (body,) in rows]

    def turns_using(self, memory_id: int, limit: int = 20) -> list[Message]:
        """The requests whose reply or action rested on a memory, latest first."""
        clause = "WHERE id IN (SELECT message_id FROM turn_memories WHERE memory_id = ? AND used) ORDER BY id DESC"
        return self._select(clause + " LIMIT ?", memory_id, limit)

    def turns_stopped_by(self, rule_id: int, limit: int = 20) -> list[Message]:
        """The requests that a rule blocked, latest first."""
        clause = """WHERE id IN (SELECT message_id FROM turn_memories WHERE memory_id = ?1 AND used) AND EXISTS (
            SELECT 1 FROM events, json_each(body, '$.broken')
            WHERE message_id = messages.id AND body ->> 'verdict' = 'blocked' AND value = ?1
        ) ORDER BY id DESC LIMIT ?2"""
        return self._select(clause, rule_id, limit)

    def _select(self, clause: str, *values: Any) -> list[Message]:
        rows = self.store.db.execute(f"{_MESSAGES} {clause}", values)
        return [
            Message(id, chat, role, text, at_epoch(at, zone), *rest) for id, chat, role, text, at, zone, *rest in rows
        ]


def fit_to_keep(text: str) -> str:
    """A message's text with its secrets masked. One that is too long is refused."""
    text = storable(text)
    if len(text.encode()) > MAX_MESSAGE_BYTES:
        raise InputError(f"The message is over {MAX_MESSAGE_BYTES >> 20} MiB. Send it in smaller parts.")
    return mask(text)


def map_text(data: Any, change: Callable[[str], object]) -> Any:
    """JSON-like data with each string value changed."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, dict):
        return {key: map_text(value, change) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [map_text(value, change) for value in data]
    return data


def _memories_in(event: Event) -> tuple[set[int], set[int]]:
    """The memories that an event saw, and those that the turn rests on."""
    match event:
        case Recalled():
            return {scored.memory_id for scored in event.shown + event.stale} | set(event.rule_ids), set()
        case Bound() | Acted():
            sources = {id for source in event.call.sources.values() for id in source.memory_ids}
            return sources, sources if event.call.status == "done" else set()
        case Guarded():
            return set(event.checked), set(event.broken)
        case Held():
            offered = (id for call in event.offers for source in call.sources.values() for id in source.memory_ids)
            return {*event.memory_ids, *offered}, set()
        case Stopped():
            return set(), set(event.used)
    return set(), set()


@cache
def _event_reader() -> Callable[[str], Event]:
    from typing import Annotated

    from pydantic import Field, TypeAdapter

    adapter: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])
    return adapter.validate_json
