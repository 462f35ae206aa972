"""Reminders, and the one step that lets each fire once."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

import apsw

from assistant.domain.calls import Json
from assistant.domain.clock import at_epoch, zone_name
from assistant.domain.dates import describe
from assistant.store.database import Store
from assistant.tools.journal import Journal
from assistant.tools.repeats import describe_repeat, last_occurrence, next_occurrence, parts_of, through_short_months
from assistant.tools.times import local_iso


@dataclass(frozen=True)
class Reminder:
    id: int
    uid: str
    text: str
    due: datetime
    first_due: datetime
    repeat: str | None
    travels: bool = False  # keeps its hour on the local clock when the user changes zone
    fires_at: datetime | None = None

    @property
    def line(self) -> str:
        repeats = f", {describe_repeat(self.repeat, self.first_due)}" if self.repeat else ""
        return f"{self.text}: {describe(self.due)}{repeats}"

    def next_after(self, moment: datetime) -> datetime | None:
        # In UTC, because times of one zone compare by the wall clock, which repeats an hour each autumn.
        found = next_occurrence(self.repeat, self.first_due, moment.astimezone(UTC)) if self.repeat else None
        return found.astimezone(moment.tzinfo) if found else None

    def as_json(self) -> Json:
        return {
            "id": self.id,
            "text": self.text,
            "due": local_iso(self.due),
            "repeat": self.repeat,
            "travels": self.travels,
        }


def open_reminders(db: apsw.Connection, now: datetime) -> list[Reminder]:
    """All that are not done, earliest first."""
    return _select(db, now, "NOT done")


def add(journal: Journal, text: str, due: datetime, first_due: datetime, repeat: str | None) -> Reminder:
    uid = str(uuid4())
    # A daily habit belongs to the user's day. A single time is a moment, which others may share.
    travels = repeat is not None and parts_of(repeat)["FREQ"] not in ("HOURLY", "MINUTELY")
    row_id = journal.insert("reminders", uid=uid, travels=travels, **columns(text, due, first_due, repeat))
    return Reminder(row_id, uid, text, due, first_due, repeat, travels)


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


def change(journal: Journal, to: Reminder) -> None:
    first = to.first_due.astimezone(to.due.tzinfo) if to.travels else to.first_due
    values = columns(to.text, to.due, first, to.repeat)
    values["fires_at"] = to.fires_at.timestamp() if to.fires_at else None
    journal.update("reminders", to.id, travels=int(to.travels), **values)


def reschedule(journal: Journal, reminder: Reminder, due: datetime) -> None:
    journal.update(
        "reminders", reminder.id, zone=zone_name(reminder.first_due), due=due.timestamp(), fires_at=due.timestamp()
    )


def close(journal: Journal, reminder: Reminder) -> None:
    journal.update("reminders", reminder.id, done=1, fires_at=None)


def claim_due(store: Store, now: datetime) -> list[Reminder]:
    """The reminders to announce now. The write lock hands each to one caller, in whichever process.

    A repeat that was missed many times is announced once, as its latest occurrence.
    """
    if not _to_announce(store.db, now):
        return []  # the usual case takes no lock
    with store.write() as db:
        claimed = _to_announce(db, now)
        for reminder in claimed:
            latest = last_occurrence(reminder.repeat, reminder.first_due, now) if reminder.repeat else None
            due = max(reminder.due.timestamp(), latest.timestamp() if latest else 0)
            following = reminder.next_after(now)
            db.execute(
                "UPDATE reminders SET due = ?, fires_at = ?, zone = ? WHERE id = ?",
                (due, following.timestamp() if following else None, zone_name(reminder.first_due), reminder.id),
            )
        ids = {reminder.id for reminder in claimed}
        return [reminder for reminder in open_reminders(db, now) if reminder.id in ids]


def _to_announce(db: apsw.Connection, now: datetime) -> list[Reminder]:
    near = _select(db, now, "fires_at <= :now + 2 * 86400")  # one that travels may come due earlier here
    return [item for item in near if item.fires_at and item.fires_at.timestamp() <= now.timestamp()]


def _select(db: apsw.Connection, now: datetime, where: str) -> list[Reminder]:
    query = f"SELECT id, uid, text, due, first_due, zone, repeat, travels, fires_at FROM reminders WHERE {where}"
    found = [_reminder(now, *row) for row in db.execute(query, {"now": now.timestamp()})]
    return sorted(found, key=lambda item: (item.due.timestamp(), item.id))


def _reminder(now: datetime, *row: Any) -> Reminder:
    row_id, uid, text, due, first_due, zone, repeat, travels, fires_at = row
    home = now.tzinfo if travels else ZoneInfo(zone)

    def here(seconds: float) -> datetime:
        return at_epoch(seconds, zone).replace(tzinfo=home).astimezone(now.tzinfo)

    first = datetime.fromisoformat(first_due).replace(tzinfo=home)
    repeat = repeat and through_short_months(repeat, first)
    return Reminder(row_id, uid, text, here(due), first, repeat, bool(travels), fires_at and here(fires_at))
