"""What an empty conversation shows: today, and for a new user what to try."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widget import Widget
from textual.widgets import Static

from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.service.today import Today, today
from assistant.tui.background import Backend
from assistant.tui.chat.transcript import Block
from assistant.tui.rows import Row, link
from assistant.tui.text import counted, safe, safe_line

EXAMPLES = (
    ("Tell it", "My sister Ines is allergic to peanuts"),
    ("Set a rule", "Never schedule anything on Sundays"),
    ("Ask it", "Remind me to water the plants tomorrow at 6pm"),
)


class TodayCard(Block):
    HELP = "The day's events, reminders that are due, and memories that need your word. No model is involved."

    def __init__(self, day: Today) -> None:
        super().__init__(classes="card")
        self._day = day

    async def show(self, day: Today) -> None:
        old, self._day = self._day, day
        if (old.now.date(), old.lines()) != (day.now.date(), day.lines()):
            await self.recompose()

    @property
    def plain_text(self) -> str:
        return "\n".join(self._day.lines())

    def compose(self) -> ComposeResult:
        now = self._day.now
        self.border_title = f"Today · {now:%A} {now.day} {now:%B}"
        yield from list(self._rows()) or [Static("Nothing in the calendar, and no reminders.", classes="quiet")]

    def _rows(self) -> Iterator[Widget]:
        day = self._day
        for event in day.events:
            ends = (f"{at:%H:%M}" if at.date() == day.now.date() else f"{at:%a}" for at in (event.start, event.end))
            when = "all day" if event.all_day else "–".join(ends)
            place = safe_line(f"· {event.location}" if event.location else "", "$foreground-muted")
            yield Row(safe(when, "$text-primary"), safe_line(event.title) + " " + place)
        for reminder in day.later:
            yield Row(
                safe(f"{reminder.due:%H:%M}", "$text-primary"),
                safe("Reminder: ", "$foreground-muted") + safe_line(reminder.text),
            )
        if day.due:
            yield Row(safe("! Due", "$text-warning"), counted(len(day.due), "reminder"))
        for near in day.near:
            yield Row(safe(near.when(day.now), "$text-secondary"), safe_line(f"“{near.words}”"))
        for each in day.outdated:
            text = safe_line(each.line) + link("/agenda", "app.agenda")
            yield Row(safe("? Outdated", "$text-warning"), text, links_to=self)
        for label, memories in (("? Confirm", day.doubtful), ("? New rule", day.proposed)):
            if memories:
                text = safe_line(f"“{shorten(memories[0].text, 40)}”{' and more' * (len(memories) > 1)}")
                yield Row(safe(label, "$text-warning"), text + link("/review", "app.review"), links_to=self)
        for problem in day.problems:
            yield Row(safe("✗ Problem", "$text-error"), problem)


def welcome() -> Widget:
    return VerticalGroup(
        Static("heed remembers what you tell it, and acts on it.", classes="heading"),
        *(Row(safe(label, "$foreground-muted"), f"“{example}”") for label, example in EXAMPLES),
        classes="-greeting",
    )


def incognito_greeting() -> Widget:
    text = (
        "heed can use what it already knows, but nothing said here is stored or learned, and it changes nothing. "
        "A new conversation ends it."
    )
    return VerticalGroup(Static("Incognito", classes="heading"), Static(text, classes="quiet"), classes="-greeting")


async def opening_blocks(backend: Backend) -> list[Widget]:
    day, is_new = await backend.quick(_read, backend.heed)
    return [TodayCard(day), welcome()] if is_new else [TodayCard(day)]


def _read(heed: Heed) -> tuple[Today, bool]:
    return today(heed), not heed.memories.listing(limit=1)
