"""heed's own events and reminders as a phone needs them, and their way back when they were changed there."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import apsw
from icalendar import Alarm

from assistant.domain.calls import Json
from assistant.tools import reminders
from assistant.tools.builtin.define import Desk
from assistant.tools.calendar.ics import read_calendar, write_calendar
from assistant.tools.calendar.series import Series, many
from assistant.tools.reminders import Reminder
from assistant.tools.repeats import next_occurrence, read_repeat
from assistant.tools.times import as_moment
from assistant.tools.tool import Outcome, ToolError, fingerprint

EVENT_ALARM = timedelta(minutes=15)
_REMINDER_LENGTH = timedelta(minutes=15)


@dataclass(frozen=True)
class Own:
    """An event's iCalendar text, or a reminder."""

    thing: str | Reminder

    @property
    def digest(self) -> str:
        thing = self.thing
        return fingerprint(thing if isinstance(thing, str) else (thing.text, _start(thing).timestamp(), thing.repeat))

    def for_server(self, now: datetime) -> bytes:
        series = Series.parse(self.thing) if isinstance(self.thing, str) else _as_event(self.thing, now)
        for event in series.events:
            if isinstance(event.start, datetime) and not event.walk("VALARM"):
                alarm = Alarm()
                alarm.add("ACTION", "DISPLAY")
                alarm.add("DESCRIPTION", event.get("SUMMARY", "Event"))
                alarm.add("TRIGGER", -EVENT_ALARM if isinstance(self.thing, str) else timedelta())
                event.add_component(alarm)
            for person in many(event, "ORGANIZER") + many(event, "ATTENDEE"):
                person.params["SCHEDULE-AGENT"] = "CLIENT"  # or the server would send invitations
        return write_calendar([series])


def own_things(db: apsw.Connection, now: datetime) -> dict[str, Own]:
    events = {
        uid: Own(ics) for uid, ics in db.execute("SELECT uid, ics FROM calendar_events WHERE calendar_id IS NULL")
    }
    return events | {reminder.uid: Own(reminder) for reminder in reminders.open_reminders(db, now)}


def adopt(desk: Desk, uid: str, ics: str | None) -> Outcome:
    """Makes the local event or reminder what the server has. None: it was deleted there."""
    found = read_calendar(ics.encode(), "The server's event").series if ics else []
    if ics and not found:
        raise ToolError("An event that was changed on the server cannot be read. It is left as it is on both sides.")
    event = desk.db.execute("SELECT id, ics FROM calendar_events WHERE calendar_id IS NULL AND uid = ?", (uid,)).get
    reminder = desk.db.execute("SELECT id, text FROM reminders WHERE uid = ?", (uid,)).get
    if not found:
        if reminder:
            desk.journal.update("reminders", reminder[0], done=1, fires_at=None)
        elif event:
            desk.journal.delete("calendar_events", event[0])
        title = reminder[1] if reminder else Series.parse(event[1]).master.get("SUMMARY") if event else None
        return Outcome(None, f"Deleted on the server: {title or 'an event'}.")
    if reminder:
        desk.journal.update("reminders", reminder[0], **_reminder_columns(desk, found[0]))
    elif event:
        desk.journal.update("calendar_events", event[0], **found[0].columns())
    else:
        desk.journal.insert("calendar_events", **found[0].columns())
    return Outcome(None, f"Changed on the server: {found[0].master.get('SUMMARY', 'an event')}.")


def _start(reminder: Reminder) -> datetime:
    return reminder.first_due if reminder.repeat else reminder.due


def _as_event(reminder: Reminder, now: datetime) -> Series:
    """Phones ring for an event's alarm. Many never show a CalDAV task."""
    start = _start(reminder)
    if reminder.repeat:
        start = next_occurrence(reminder.repeat, start, start, inclusive=True) or start
    series = Series.create(reminder.text, start, start + _REMINDER_LENGTH, now, reminder.repeat, {})
    series.master["UID"] = reminder.uid
    series.master.add("TRANSP", "TRANSPARENT")
    return series


def _reminder_columns(desk: Desk, series: Series) -> Json:
    event = series.master
    first = as_moment(event.start, desk.now)
    rule = read_repeat(series.rule, first, desk.now)
    due = (next_occurrence(rule, first, desk.now) if rule else None) or first
    columns = reminders.columns(str(event.get("SUMMARY", "Reminder")), due, first, rule)
    # A phone also edits an event when its alarm is dismissed. That must not make the reminder fire again.
    if due <= desk.now:
        return {name: value for name, value in columns.items() if name not in ("fires_at", "done")}
    return columns
