"""Beside the agenda: the month, and all that is known of what the cursor is on."""

import calendar
from collections.abc import Iterator
from datetime import date, datetime

from textual import events
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from assistant.domain import messages
from assistant.domain.dates import describe
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.service.agenda import Entry
from assistant.tools.calendar.series import Occurrence
from assistant.tools.drafts import Draft
from assistant.tools.lists import Item, NamedList
from assistant.tools.matching import candidates
from assistant.tools.reminders import Reminder
from assistant.tools.repeats import describe_repeat
from assistant.tui.rows import short_date
from assistant.tui.text import counted, safe, safe_line

MUTED = "$foreground-muted"
LONGEST_TEXT = 20_000
DAY_CELLS = 4


class Month(Static):
    ALLOW_SELECT = False

    class Picked(Message):
        def __init__(self, day: date) -> None:
            super().__init__()
            self.day = day

    _weeks: tuple[list[date], ...] = ()

    def show(self, chosen: date, today: date) -> None:
        def cell(day: date) -> Content:
            style = "b $text-accent" if day == today else "" if day.month == chosen.month else "$foreground-disabled"
            return Content.styled(f" {day.day:>2} ", style + " reverse" * (day == chosen))

        self._weeks = tuple(calendar.Calendar().monthdatescalendar(chosen.year, chosen.month))
        names = Content.styled("".join(f" {day:%a}"[:3] + " " for day in self._weeks[0]), MUTED)
        self.update(Content("\n").join([names, *(Content().join(map(cell, week)) for week in self._weeks)]))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and 0 < offset.y <= len(self._weeks) and offset.x < 7 * DAY_CELLS:
            self.post_message(self.Picked(self._weeks[offset.y - 1][offset.x // DAY_CELLS]))


class About(VerticalScroll):
    def __init__(self) -> None:
        self._text = Static()
        super().__init__(self._text)

    def show(self, entry: Entry, origin: messages.Message | None, cautions: list[str]) -> None:
        self.border_title = safe_line(shorten(entry.title, 100))
        said = (
            [_labelled(f"You said on {short_date(origin.said_at)}", f"“{shorten(origin.text, 300)}”")] if origin else []
        )
        first, *rest = _lines(entry)
        warned = (safe(f"? {caution}", "$text-warning") for caution in cautions)
        self._text.update(Content("\n").join([first, *warned, *rest, *said]))

    def show_free(self, moment: datetime, rule: Memory | None) -> None:
        self.border_title = "Kept free" if rule else "Free"
        why = [_labelled("Your rule", f"“{shorten(rule.text, 300)}”")] if rule else []
        self._text.update(Content("\n").join([safe(describe(moment)), *why]))


def _labelled(label: str, text: str) -> Content:
    return Content.assemble((f"{label}: ", MUTED), safe(text[:LONGEST_TEXT]))


def _lines(entry: Entry) -> Iterator[Content]:
    match entry.subject:
        case Occurrence() as event:
            repeats = f", {describe_repeat(event.rule, event.start)}" if event.rule else ""
            yield safe(event.when + repeats + (f", at {event.location}" if event.location else ""))
            if entry.clashes:
                others = candidates(f"{other.title} at {other.start:%H:%M}" for other in entry.clashes)
                yield safe(f"! It clashes with {others}", "$text-error")
            fields = {"With": ", ".join(event.attendees), "Notes": event.notes}
            fields["Calendar"] = f"{event.calendar}, which heed only reads" if event.calendar else ""
            yield from (_labelled(label, text) for label, text in fields.items() if text)
        case Reminder() as reminder:
            repeats = f", {describe_repeat(reminder.repeat, reminder.first_due)}" if reminder.repeat else ""
            yield safe(describe(entry.start or reminder.due) + repeats)
            clock = "your local clock, wherever you are" if reminder.travels else f"{reminder.first_due.tzinfo} time"
            yield _labelled("Keeps to", clock)
        case Draft() as draft:
            yield from (_labelled(label, ", ".join(who)) for label, who in (("To", draft.to), ("Cc", draft.cc)) if who)
            yield safe(f"\n{draft.body[:LONGEST_TEXT]}\n")
        case Item() as item:
            yield _labelled("Ticked on" if item.ticked else "On the list", item.list_name)
        case NamedList(items=items):
            yield safe(f"{counted(len(items), 'item')}, {sum(item.ticked for item in items)} ticked")
