"""What is on, across heed's own calendar and those that it follows."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta

import apsw

from assistant.tools.calendar.series import Occurrence, Series
from assistant.tools.times import DAY

WAKING_HOURS = (time(9), time(18))
_STEP = timedelta(minutes=30)


def occurrences(
    db: apsw.Connection, start: datetime, end: datetime, among: Sequence[int] | None = None
) -> list[Occurrence]:
    """Everything that overlaps the span, earliest first, in the zone of `start`. `among` are the ids to look at."""
    rows = db.execute(
        "SELECT e.id, e.ics, c.name FROM calendar_events e LEFT JOIN calendars c ON c.id = e.calendar_id"
        " WHERE (e.last_at IS NULL OR e.last_at >= ?1) AND e.first_at <= ?2"
        " AND (?3 IS NULL OR e.id IN (SELECT value FROM json_each(?3))) ORDER BY e.calendar_id, e.id",
        (start.timestamp(), end.timestamp(), None if among is None else json.dumps(among)),
    )
    found: dict[object, Occurrence] = {}
    for event_id, ics, calendar in list(rows):  # read at once: an open cursor would hold up erasure's checkpoint
        series = Series.parse(ics)
        for occurrence in series.between(start, end, event_id, calendar):
            # One event can be in two calendars.
            found.setdefault((series.uid, occurrence.start, occurrence.recurrence_id), occurrence)
    return sorted(found.values(), key=lambda item: (item.start.timestamp(), not item.all_day, item.title))


def load(db: apsw.Connection, event_id: int) -> Series:
    return Series.parse(db.execute("SELECT ics FROM calendar_events WHERE id = ?", (event_id,)).get)


def own_events(db: apsw.Connection) -> dict[str, tuple[int, str]]:
    """The id and iCalendar text of each event in heed's own calendar, by its UID."""
    rows = db.execute("SELECT uid, id, ics FROM calendar_events WHERE calendar_id IS NULL ORDER BY id")
    return {uid: (event_id, ics) for uid, event_id, ics in rows}


def clashes(db: apsw.Connection, own: Sequence[Occurrence]) -> list[Occurrence]:
    """Other events that take up any of the time of these."""
    timed = [occurrence for occurrence in own if occurrence.busy]
    if not timed:
        return []
    return [
        other
        for other in occurrences(db, min(item.start for item in timed), max(item.end for item in timed))
        if other.busy and other not in timed and any(other.start < i.end and i.start < other.end for i in timed)
    ]


def free_stretches(db: apsw.Connection, start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime]]:
    """The gaps between busy events. Over whole days, only those within waking hours."""
    busy = [occurrence for occurrence in occurrences(db, start, end) if occurrence.busy]
    for opens, closes in _windows(start, end):
        for occurrence in busy:
            if occurrence.start < closes and occurrence.end > opens:
                if occurrence.start > opens:
                    yield opens, occurrence.start
                opens = occurrence.end
        if opens < closes:
            yield opens, closes


def slot_starts(opens: datetime, closes: datetime, length: timedelta) -> Iterator[datetime]:
    """The first possible start, then every half hour, so that some are left when rules strike others out."""
    while opens + length <= closes:
        yield opens
        opens += _STEP - timedelta(minutes=opens.minute, seconds=opens.second) % _STEP


def _windows(start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime]]:
    if end - start < DAY - _STEP:
        yield start, end
        return
    for offset in range((end.date() - start.date()).days + 1):
        opens, closes = (datetime.combine(start.date() + offset * DAY, hour, start.tzinfo) for hour in WAKING_HOURS)
        yield max(opens, start), min(closes, end)
