"""Reminders, and the one step that lets each fire once."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

import apsw

from assistant.domain.calls import Json
from assistant.domain.clock import zone_name
from assistant.domain.dates import describe
from assistant.store.database import Store
from assistant.tools.journal import Journal
from assistant.tools.repeats import describe_repeat, last_occurrence, next_occurrence
from assistant.tools.times import local_iso


@dataclass(frozen=True)
class Reminder:
    id: int
    uid: str
    text: str
    due: datetime
    first_due: datetime
    repeat: str | None

    @property
    def line(self) -> str:
        repeats = f", {describe_repeat(self.repeat, self.first_due)}" if self.repeat else ""
        return f"{self.text}: {describe(self.due)}{repeats}"

    def next_after(self, moment: datetime) -> datetime | None:
        # In UTC, because times of one zone compare by the wall clock, which repeats an hour each autumn.
        found = next_occurrence(self.repeat, self.first_due, moment.astimezone(UTC)) if self.repeat else None
        return found.astimezone(moment.tzinfo) if found else None

    def as_json(self) -> Json:
        return {"id": self.id, "text": self.text, "due": local_iso(self.due), "repeat": self.repeat}


def open_reminders(db: apsw.Connection, now: datetime) -> list[Reminder]:
    """All that are not done, earliest first."""
    return _select(db, now, "NOT done")


def add(journal: Journal, text: str, due: datetime, first_due: datetime, repeat: str | None) -> Reminder:
    uid = str(uuid4())
    row_id = journal.insert("reminders", uid=uid, **columns(text, due, first_due, repeat))
    return Reminder(row_id, uid, text, due, first_due, repeat)


def columns(text: str, due: datetime, first_due: datetime, repeat: str | None) -> Json:
    return {
        "text": text,
        "first_due": first_due.replace(tzinfo=None).isoformat(),
        "zone": zone_name(first_due),
        "repeat": repeat,
        "due": due.timestamp(),
        "fires_at": due.timestamp(),
        "done": 0,
    }


def reschedule(journal: Journal, reminder: Reminder, due: datetime) -> None:
    journal.update("reminders", reminder.id, due=due.timestamp(), fires_at=due.timestamp())


def close(journal: Journal, reminder: Reminder) -> None:
    journal.update("reminders", reminder.id, done=1, fires_at=None)


def claim_due(store: Store, now: datetime) -> list[Reminder]:
    """The reminders to announce now. The write lock hands each to one caller, in whichever process.

    A repeat that was missed many times is announced once, as its latest occurrence.
    """
    if not _select(store.db, now, "fires_at <= :now"):
        return []  # the usual case takes no lock
    with store.write() as db:
        claimed = _select(db, now, "fires_at <= :now")
        for reminder in claimed:
            latest = last_occurrence(reminder.repeat, reminder.first_due, now) if reminder.repeat else None
            following = reminder.next_after(now)
            db.execute(
                "UPDATE reminders SET due = max(due, ?), fires_at = ? WHERE id = ?",
                ((latest or reminder.due).timestamp(), following.timestamp() if following else None, reminder.id),
            )
        ids = {reminder.id for reminder in claimed}
        return [reminder for reminder in open_reminders(db, now) if reminder.id in ids]


def _select(db: apsw.Connection, now: datetime, where: str) -> list[Reminder]:
    query = f"SELECT id, uid, text, due, first_due, zone, repeat FROM reminders WHERE {where} ORDER BY due, id"
    return [_reminder(now, *row) for row in db.execute(query, {"now": now.timestamp()})]


def _reminder(now: datetime, *row: Any) -> Reminder:
    row_id, uid, text, due, first_due, zone, repeat = row
    first = datetime.fromisoformat(first_due).replace(tzinfo=ZoneInfo(zone))
    return Reminder(row_id, uid, text, datetime.fromtimestamp(due, now.tzinfo), first, repeat)
