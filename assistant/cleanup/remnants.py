"""Where forgotten words may remain outside memory: traces, the ledger, what tools made, and files under the home."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path
from typing import Any

import apsw

from assistant.config.paths import Home
from assistant.memory.erasure import Erasure, Turns
from assistant.memory.memories import IN_IDS
from assistant.memory.redaction import Redactor
from assistant.memory.transcript import map_text

# The user's own things, which stay with the words taken out: table, column, which rows, and what to call one.
_BELONGINGS = (
    ("calendar_events", "ics", "calendar_id IS NULL", "an event"),
    ("reminders", "text", "1", "a reminder"),
    ("list_items", "text", "1", "a list"),
    ("properties", "value", "name = 'profile'", "your profile"),
)
_NOTES = (("marks", "reason"), ("rule_notes", "wording"), ("rule_notes", "examples"))
# These are read again from the words that are left.
_FORMS = (("rule_notes", "form"), ("rule_notes", "translation"), ("rule_amendments", "form"))
# These files are removed if they hold the words.
_KEPT_BY_USER = ("drafts/**/*", "audits/**/*", "damaged-*.db*")
_CACHES = "cache/**/*"
_DISPOSABLE = (*_KEPT_BY_USER, _CACHES)
_ICS_TEXT = re.compile(r"^((?:SUMMARY|DESCRIPTION|LOCATION|COMMENT)[^:\r\n]*:)([^\r\n]*)", re.MULTILINE)
_ICS_FOLD = re.compile(r"\r?\n[ \t]")
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|[nrt]|(?=[\",;]))")
_CHUNK, _OVERLAP = 1 << 22, 1 << 12


@dataclass(frozen=True)
class Remnant:
    table: str
    column: str
    rowid: int
    left: str  # the column without the words
    description: str


def belongings_holding(db: apsw.Connection, erasure: Erasure, turns: Turns) -> Iterator[Remnant]:
    made = {(step.get("table"), step.get("id")) for step in _steps(db, turns)}
    for table, column, rows, noun in _BELONGINGS:
        for rowid, text in list(db.execute(f"SELECT rowid, {column} FROM {table} WHERE {rows}")):
            redact = erasure.nearby if (table, rowid) in made else erasure.anywhere
            left, held = _without_in_ics(text, redact) if column == "ics" else _without(text, redact)
            if held:
                yield Remnant(table, column, rowid, left, f"These words in {noun}: {', '.join(dict.fromkeys(held))}")


def out_of_reach(db: apsw.Connection, home: Home, erasure: Erasure, turns: Turns) -> Iterator[str]:
    """Where something of it may remain. A common or similar word is left in the user's things: it may mean more."""

    def hints(text: str) -> bool:
        return bool(erasure.nearby.spans(text)) or erasure.anywhere.resembles(text)

    taken = {(remnant.table, remnant.rowid): remnant.left for remnant in belongings_holding(db, erasure, turns)}
    for table, column, rows, noun in _BELONGINGS:
        found = db.execute(f"SELECT rowid, {column} FROM {table} WHERE {rows}")
        texts = (taken.get((table, rowid), text) for rowid, text in found)
        if any(hints(_prose(text) if column == "ics" else text) for text in texts):
            yield f"{noun} that shares a word with it"
    going = files_holding(home, erasure, drafts_made(db, turns), kept_by_user=True)
    drafts = (path for path in home.root.glob("drafts/*.eml") if path not in going)
    if any(erasure.anywhere.resembles(text) for path in drafts for text in _texts_in(path)):
        yield "a draft that shares a word with it"
    outside = "SELECT name, ics FROM calendar_events JOIN calendars ON calendars.id = calendar_id"
    for name in sorted({name for name, ics in db.execute(outside) if erasure.anywhere.spans(_prose(ics))}):
        yield f"the calendar {erasure.anywhere(name)}, which heed only follows"
    # Only an outside tool's call has nothing with which to undo it.
    sent = db.execute("SELECT tool, args FROM actions WHERE undo IS NULL AND state != 'undone'")
    for tool in sorted({tool for tool, args in sent if _holds(json.loads(args), erasure.anywhere)}):
        yield f"whatever the tool {tool} did with it"


def drafts_made(db: apsw.Connection, turns: Turns) -> list[str]:
    """The files, relative to the home, that the turns resting on the erased memories made."""
    return [step["path"] for step in _steps(db, turns) if step["did"] == "file"]


def scrub_rows(db: apsw.Connection, erasure: Erasure, turns: Turns) -> None:
    """Call it in the transaction that erases, and first: the ledger says what those turns made."""
    for remnant in list(belongings_holding(db, erasure, turns)):
        db.execute(f"UPDATE {remnant.table} SET {remnant.column} = ? WHERE rowid = ?", (remnant.left, remnant.rowid))
    db.execute(f"DELETE FROM actions WHERE message_id {IN_IDS}", {"ids": json.dumps(turns.resting)})
    near = set(turns.following)
    for id, message_id, receipt, *parts in list(
        db.execute("SELECT id, message_id, receipt, args, result, undo FROM actions")
    ):
        redact = erasure.nearby if message_id in near else erasure.anywhere
        args, result, undo = (json.loads(part or "null") for part in parts)
        if _holds([receipt, args, result, undo], redact):
            args, result = (json.dumps(map_text(part, redact), ensure_ascii=False) for part in (args, result))
            query = "UPDATE actions SET receipt = ?, args = ?, result = ?, undo = NULL WHERE id = ?"
            db.execute(query, (redact(receipt), args, result, id))
    traces = {
        message_id
        for message_id, body in db.execute("SELECT message_id, body FROM events")
        if (erasure.nearby if message_id in near else erasure.anywhere).spans(_unescaped(body))
    }
    db.execute(f"DELETE FROM events WHERE message_id {IN_IDS}", {"ids": json.dumps(list(traces))})
    for id, words in list(db.execute("SELECT id, title || ' ' || description || ' ' || content FROM lessons")):
        if erasure.anywhere.spans(words):
            db.execute("DELETE FROM lessons WHERE id = ?", (id,))
    for table, column in _NOTES:
        for rowid, text in list(db.execute(f"SELECT rowid, {column} FROM {table} WHERE {column} IS NOT NULL")):
            if erasure.anywhere.spans(text):
                db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (erasure.anywhere(text), rowid))
    _drop_forms(db, erasure)


def _drop_forms(db: apsw.Connection, erasure: Erasure) -> None:
    db.execute("DELETE FROM rule_verdicts")
    for table, column in _FORMS:
        for (text,) in list(db.execute(f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL")):
            if erasure.anywhere.spans(text):
                db.execute(f"UPDATE {table} SET {column} = NULL WHERE {column} = ?", (text,))


def files_holding(home: Home, erasure: Erasure, made: list[str], *, kept_by_user: bool = False) -> list[Path]:
    """With `kept_by_user`, only those that the user would miss."""
    found = []
    for pattern in _KEPT_BY_USER if kept_by_user else _DISPOSABLE:
        for path in sorted(home.root.glob(pattern)):
            # A cached answer may say it in its own words, and is only a cache.
            is_near = pattern == _CACHES or path.relative_to(home.root).as_posix() in made
            redact = erasure.nearby if is_near else erasure.anywhere
            holds = redact.occurs_in if path.suffix.startswith(".db") else redact.spans
            if path.is_file() and path.suffix != ".lock" and any(map(holds, _texts_in(path))):
                found.append(path)
    return found


def remove_file(path: Path) -> None:
    """An SQLite file goes with its log, whichever of them held the words."""
    database = path.with_name(re.sub(r"-(wal|shm|journal)$", "", path.name))
    for suffix in ("", "-wal", "-shm", "-journal"):
        database.with_name(database.name + suffix).unlink(missing_ok=True)


def _steps(db: apsw.Connection, turns: Turns) -> list[dict[str, Any]]:
    query = f"SELECT undo FROM actions WHERE undo IS NOT NULL AND message_id {IN_IDS}"
    undos = db.execute(query, {"ids": json.dumps(turns.resting)})
    return [step for (undo,) in undos for step in json.loads(undo).get("steps", ())]


def _holds(data: Any, redact: Redactor) -> bool:
    texts: list[str] = []
    map_text(data, texts.append)
    return any(redact.spans(_unescaped(_ICS_FOLD.sub("", text))) or redact.spans(text) for text in texts)


def _without(text: str, redact: Redactor) -> tuple[str, list[str]]:
    return redact(text), [text[start:end] for start, end in redact.spans(text)]


def _without_in_ics(ics: str, redact: Redactor) -> tuple[str, list[str]]:
    """Only in the properties that hold prose: a town may also be the name of the event's time zone."""
    from icalendar import Component

    if not redact.spans(_prose(ics)):
        return ics, []
    held: list[str] = []
    calendar = Component.from_ical(ics)
    for component in calendar.walk():
        for name in ("SUMMARY", "DESCRIPTION", "LOCATION", "COMMENT"):
            if name in component:
                left, words = _without(str(component.pop(name)), redact)
                component.add(name, left)
                held += words
    return calendar.to_ical().decode(), held


def _prose(ics: str) -> str:
    return " | ".join(_unescaped(match[2]) for match in _ICS_TEXT.finditer(_ICS_FOLD.sub("", ics)))


def _unescaped(text: str) -> str:
    """As it reads once the escapes of JSON or iCalendar are undone."""
    return _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else " " * (len(m[0]) - 1), text) if "\\" in text else text


def _texts_in(path: Path) -> Iterator[str]:
    yield path.name
    try:
        with path.open("rb") as file:
            if path.suffix == ".eml":
                yield from _mail_texts(message_from_bytes(file.read(), EmailMessage, policy=policy.default))
                file.seek(0)
            tail = b""
            while chunk := file.read(_CHUNK):
                yield _unescaped((tail + chunk).decode(errors="replace"))
                tail = chunk[-_OVERLAP:]
    except FileNotFoundError:
        return  # another process has just removed it


def _mail_texts(mail: EmailMessage) -> Iterator[str]:
    for part in mail.walk():
        yield from map(str, part.values())
        if isinstance(payload := part.get_payload(decode=True), bytes):
            yield payload.decode(errors="replace")
