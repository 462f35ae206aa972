"""The events, reminders and drafts that rest on a memory which no longer holds."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

import apsw

from assistant.config.paths import Home
from assistant.domain.calls import Json
from assistant.domain.dates import time_spans
from assistant.domain.memories import Memory
from assistant.domain.text import fold, key_terms
from assistant.domain.values import find_names, find_values
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.drafts import all_drafts
from assistant.tools.reminders import open_reminders
from assistant.tools.times import DAY
from assistant.tools.world import Thing, draft_thing, event_thing, reminder_thing

Row = tuple[str | None, int | str]  # a table and id, or no table and a file

_COPIED = ("email", "url", "phone", "address", "identifier")
_HORIZON = 400 * DAY
_MAX_DRAFTS = 20
_MOST = 8
_DREW_ON_IT = """id IN (
    SELECT body ->> '$.call.action_id' FROM turn_memories JOIN events USING (message_id), json_tree(body) AS source
    WHERE memory_id = :memory AND body ->> 'type' = 'acted'
        AND source.path LIKE '%memory_ids%' AND source.atom = :memory
)"""
_CAME_LATER = "(message_id >= :cause OR at > (SELECT max(marked_at) FROM marks WHERE memory_id = :memory))"


@dataclass(frozen=True)
class Dependant:
    row: Row
    thing: Thing
    line: str  # as the user knows it
    memory: Memory

    def as_json(self) -> Json:
        return {"kind": self.thing.kind, "ref": self.thing.ref, "text": self.line, "memory": self.memory.as_json()}


def dependants(db: apsw.Connection, home: Home, now: datetime, old: Memory, new: Memory | None) -> list[Dependant]:
    """What is still to come, and has not been changed since `new` took the place of `old`, if it:

    - was made with an argument that came from the memory;
    - holds a name, address or code of the memory's, which `new` does not repeat; or
    - is on the day that the memory spoke of, and shares its hour or a word with it.
    """
    keys = {"memory": old.id, "cause": new.message_id if new else None}
    drawn, settled = _rows(db, _DREW_ON_IT, keys), _rows(db, _CAME_LATER, keys)
    values = [value for value in _values(old) if not (new and _holds(f"{new.text} {new.standalone}", value))]
    moment = old.happened_at if not (new and new.happened_at == old.happened_at) else None

    def rests(row: Row, text: str, start: datetime | None = None) -> bool:
        is_that_day = bool(moment and start and moment.date() == start.date())
        is_then = is_that_day and (moment == start or bool(key_terms(old.standalone) & key_terms(text)))
        return row not in settled and (row in drawn or is_then or any(_holds(text, value) for value in values))

    found: dict[Row, Dependant] = {}
    for event in _candidates(db, now, values, drawn, moment):
        row: Row = ("calendar_events", event.event_id)
        text = "\n".join([event.title, event.location, event.notes, *event.attendees])
        if row not in found and rests(row, text, event.start):
            ref = event.ref if moment and moment.date() == event.start.date() else f"#{event.event_id}"
            found[row] = Dependant(row, event_thing(event, ref), event.line, old)
    for reminder in open_reminders(db, now):
        if rests(row := ("reminders", reminder.id), reminder.text, reminder.due):
            found[row] = Dependant(row, reminder_thing(reminder), f"The reminder {reminder.line}", old)
    for draft in all_drafts(home, _MAX_DRAFTS):
        if rests(row := (None, f"drafts/{draft.path.name}"), f"{draft.line}\n{draft.body}"):
            found[row] = Dependant(row, draft_thing(draft, with_body=True), f"The draft {draft.line}", old)
    return list(found.values())[:_MOST]


def _rows(db: apsw.Connection, which: str, keys: dict[str, int | None]) -> set[Row]:
    """What these actions wrote."""
    undos = db.execute(f"SELECT undo FROM actions WHERE undo IS NOT NULL AND {which}", keys)
    return {(s.get("table"), s.get("id") or s["path"]) for (undo,) in undos for s in json.loads(undo)["steps"]}


def _values(memory: Memory) -> list[str]:
    text = memory.text
    copied = [value for value in find_values(text) if value.kind in _COPIED]
    taken = [*time_spans(text), *((value.start, value.end) for value in copied)]
    names = [name for name in find_names(text) if not any(a < name.end and name.start < b for a, b in taken)]
    return [*(value.text for value in (*copied, *names)), *(person.name for person in memory.people)]


def _holds(text: str, value: str) -> bool:
    return re.search(rf"(?<![a-z0-9]){re.escape(fold(value))}(?![a-z0-9])", fold(text)) is not None


def _candidates(
    db: apsw.Connection, now: datetime, values: list[str], drawn: set[Row], moment: datetime | None
) -> Iterator[Occurrence]:
    """Sifted by their stored text first: parsing every event of a large calendar would take seconds."""
    pieces = [max(re.findall(r"\w+", fold(value)), key=len, default="") for value in values]
    own = "SELECT id, ics FROM calendar_events WHERE calendar_id IS NULL AND coalesce(last_at, ?1) >= ?1"
    ids = [id for table, id in drawn if table == "calendar_events" and isinstance(id, int)]
    for id, ics in list(db.execute(own, (now.timestamp(),))) if pieces else ():
        text = fold(ics.replace("\r\n ", ""))
        ids += [id] if any(piece in text for piece in pieces) else []
    if moment and moment + DAY > now:
        yield from (event for event in occurrences(db, max(now, moment - DAY), moment + DAY) if not event.calendar)
    yield from occurrences(db, now, now + _HORIZON, ids[: 10 * _MOST])
