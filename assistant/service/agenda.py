"""What the Agenda tab shows: days, reminders, lists and drafts, and the message that made each. It calls no model."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from assistant.domain.memories import Memory
from assistant.domain.messages import Message
from assistant.domain.text import shorten
from assistant.domain.trace import Read
from assistant.service.core import Heed
from assistant.service.today import lately_stale
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.drafts import Draft, all_drafts, draft_files
from assistant.tools.lists import Item, NamedList, all_lists
from assistant.tools.reminders import Reminder, open_reminders
from assistant.tools.times import DAY, as_moment, local_iso

Subject = Occurrence | Reminder | NamedList | Item | Draft

HALF_HOUR = timedelta(minutes=30)
_SECOND = timedelta(seconds=1)
_MAX_DRAFTS = 200
_ANSWERS_BACK = 20  # messages


@dataclass(frozen=True)
class Entry:
    subject: Subject
    start: datetime | None = None  # for a reminder, that of one repeat
    end: datetime | None = None
    clashes: tuple[Occurrence, ...] = ()

    @property
    def key(self) -> str:
        """The same for as long as it is the same thing."""
        match self.subject:
            case Occurrence() as event:
                return f"event {event.event_id} {event.recurrence_id}"
            case Draft() as draft:
                return f"draft {draft.ref}"
            case Reminder() as reminder if self.start != reminder.due:
                return f"Reminder {reminder.id} {self.start}"
            case other:
                return f"{type(other).__name__} {other.id}"

    @property
    def title(self) -> str:
        match self.subject:
            case Occurrence(title=words) | Reminder(text=words) | Item(text=words) | NamedList(name=words):
                return words
            case draft:
                return draft.subject or "(no subject)"


def days(heed: Heed, first: date, count: int) -> list[Entry]:
    """The events and reminders of those days, earliest first."""
    now = heed.clock.now()
    start, end = as_moment(first, now), as_moment(first + count * DAY, now)
    events = occurrences(heed.store.db, start, end)
    busy = [event for event in events if event.busy]
    entries = [Entry(event, event.start, event.end, _clashing(event, busy)) for event in events]
    for reminder in open_reminders(heed.store.db, now):
        entries += (Entry(reminder, due, due) for due in _due_each_day(reminder, start, end))
    return sorted(entries, key=lambda entry: (entry.start or now).timestamp())


def _clashing(event: Occurrence, busy: list[Occurrence]) -> tuple[Occurrence, ...]:
    others = (other for other in busy if other is not event and other.start < event.end and event.start < other.end)
    return tuple(others) if event.busy else ()


def _due_each_day(reminder: Reminder, start: datetime, end: datetime) -> Iterator[datetime]:
    """Once a day at most: one that repeats by the hour would fill the screen."""
    due = reminder.due if reminder.due >= start else reminder.next_after(start - _SECOND)
    while due is not None and due < end:
        yield due
        due = reminder.next_after(as_moment(due.date() + DAY, due) - _SECOND)


def reminders(heed: Heed) -> list[Entry]:
    return [Entry(reminder, reminder.due, reminder.due) for reminder in open_reminders(heed.store.db, heed.clock.now())]


def lists(heed: Heed) -> list[Entry]:
    return [entry for found in all_lists(heed.store.db) for entry in (Entry(found), *map(Entry, found.items))]


def drafts(heed: Heed) -> list[Entry]:
    return [Entry(draft) for draft in all_drafts(heed.home, _MAX_DRAFTS)]


def version(heed: Heed) -> object:
    """Differs whenever what is shown may. Compare only two that were taken on one thread."""
    db, minute = heed.store.db, heed.clock.now().replace(second=0, microsecond=0)
    files = [(path.name, path.stat().st_mtime_ns) for path in draft_files(heed.home)]
    return db.pragma("data_version"), db.total_changes(), minute, files


def kept_free(heed: Heed, first: date, count: int) -> dict[datetime, Memory]:
    """The half hours in which a rule forbids a meeting."""
    if not heed.rulebook.active():
        return {}
    midnight = as_moment(first, heed.clock.now())
    starts = (midnight + HALF_HOUR * step for step in range(48 * count))
    probes = {at: {"title": "Meeting", "start": local_iso(at), "end": local_iso(at + HALF_HOUR)} for at in starts}
    return {at: rule for at, event in probes.items() if (rule := heed.rule_against(event))}


def row_of(subject: Subject) -> tuple[str | None, int | str]:
    """The table and id, or the file, by which the ledger knows it."""
    match subject:
        case Occurrence():
            return "calendar_events", subject.event_id
        case Draft():
            return None, f"drafts/{subject.path.name}"
    return {Reminder: "reminders", NamedList: "lists", Item: "list_items"}[type(subject)], subject.id


def origin(heed: Heed, subject: Subject) -> Message | None:
    """The message that made it, if one did and is still kept. For a yes, the message that led to heed's question."""
    message_id = heed.toolbox.ledger.message_that_made(*row_of(subject))
    message = heed.transcript.get(message_id) if message_id else None
    earlier = heed.transcript.messages(message.conversation_id, _ANSWERS_BACK, before=message.id) if message else []
    for before in (each for each in reversed(earlier) if each.role == "user"):
        if not (message and any(isinstance(e, Read) and e.answer for e in heed.transcript.events(message.id))):
            break
        message = before
    return message


def cautions(heed: Heed, subject: Subject) -> list[str]:
    """The rule that it goes against, and the stale fact that it rests on."""
    found = [
        f"It may rest on “{shorten(each.memory.text, 120)}”, which is out of date"
        for each in heed.toolbox.resting_on(lately_stale(heed))
        if each.row == row_of(subject)
    ]
    is_to_come = isinstance(subject, Occurrence) and not subject.all_day and subject.end > heed.clock.now()
    if isinstance(subject, Occurrence) and is_to_come and (rule := heed.rule_against(subject.as_json())):
        found.append(f"It goes against your rule “{shorten(rule.text, 120)}”")
    return found
