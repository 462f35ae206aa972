"""Which tables are the user's record, and their shape as the schema gives it."""

from dataclasses import dataclass

import apsw

from assistant.store.properties import PROFILE

FORMAT_NAME = "heed"
MARKDOWN_TITLE = "# What heed knows"

_KEY_OR_OPENING = """coalesce(key, (
    SELECT json_array(said_at, text) FROM messages WHERE conversation_id = conversations.id ORDER BY said_at, id LIMIT 1
))"""
_FIRST_NAME = "(SELECT json_array(name, relation) FROM names WHERE person_id = people.id ORDER BY id LIMIT 1)"
# Each table that is exported, after the tables that it refers to. With it, the columns by which a row is known in
# another store; empty means its unique key, or else all its columns. A new table goes here or in DERIVED.
EXPORTED: dict[str, tuple[str, ...]] = {
    "conversations": (_KEY_OR_OPENING,),
    "messages": ("said_at", "role", "text", "speaker", "ref"),
    "memories": ("message_id", "span_start", "span_end"),
    "people": (_FIRST_NAME,),
    "names": ("person_id", "name", "relation"),
    "namings": (),
    "mentions": (),
    "marks": ("memory_id", "cause", "by_user"),
    "events": ("message_id",),
    "turn_memories": (),
    "jobs": (),
    "rule_notes": (),
    "rule_amendments": (),
    "properties": (),
    "imports": ("name", "format", "at"),
    "imported_messages": (),
    "calendars": (),
    "calendar_events": ("calendar_id", "uid"),
    "published": (),
    "reminders": (),
    "lists": (),
    "list_items": ("list_id", "text"),
    "actions": ("message_id", "fingerprint", "at"),
    "tool_trust": (),
    "tool_profiles": (),
    "lessons": ("title", "description", "content"),
    "lesson_sources": (),
    "lesson_uses": (),
    "studied_turns": (),
}
# Made again from the others, or fetched again.
DERIVED = frozenset(("memory_terms", "memory_signs", "memory_vectors", "unembedded", "tool_servers", "rule_verdicts"))
# Rows and columns that mean something only to the store that holds them.
ONLY_ROWS = {"properties": f"name = '{PROFILE}'"}
_LOCAL_COLUMNS = {("jobs", "leased_by")}


@dataclass(frozen=True)
class Link:
    table: str
    is_owner: bool  # the row goes when the one that it links to does


@dataclass(frozen=True)
class Table:
    name: str
    columns: tuple[str, ...]
    primary_key: tuple[str, ...]
    links: dict[str, Link]
    identity: tuple[str, ...]

    @property
    def has_own_id(self) -> bool:
        return self.primary_key == ("id",) and "id" not in self.links

    def select(self, what: str) -> str:
        order = ", ".join(self.primary_key) or "rowid"
        return f"SELECT {what} FROM {self.name} WHERE {ONLY_ROWS.get(self.name, 'true')} ORDER BY {order}"


def tables(db: apsw.Connection) -> list[Table]:
    return [_table(db, name) for name in EXPORTED]


def _table(db: apsw.Connection, name: str) -> Table:
    described = list(db.execute("SELECT name, pk FROM pragma_table_info(?)", (name,)))
    columns = tuple(column for column, _ in described if (name, column) not in _LOCAL_COLUMNS)
    primary_key = tuple(column for column, place in described if place)
    foreign = db.execute('SELECT "from", "table", on_delete FROM pragma_foreign_key_list(?)', (name,))
    links = {column: Link(table, on_delete != "SET NULL") for column, table, on_delete in foreign}
    unique = db.execute(
        'SELECT name FROM pragma_index_info((SELECT name FROM pragma_index_list(?) WHERE "unique" AND NOT partial))',
        (name,),
    )
    others = tuple(column for column in columns if column != "id") if primary_key in ((), ("id",)) else primary_key
    identity = EXPORTED[name] or tuple(column for (column,) in unique) or others
    return Table(name, columns, primary_key, links, identity)
