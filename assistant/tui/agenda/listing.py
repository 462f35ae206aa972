"""Reminders, lists or drafts, one to a line."""

from collections.abc import Sequence
from datetime import datetime
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from assistant.service.agenda import Entry
from assistant.tools.drafts import Draft
from assistant.tools.lists import Item, NamedList
from assistant.tools.reminders import Reminder
from assistant.tools.repeats import describe_repeat
from assistant.tui.text import safe_line

TICK_CELLS = 7
MUTED = "$foreground-muted"


class Moved(Message):
    """The cursor is on something else."""


class Opened(Message):
    """A double click."""


class Listing(ScrollView, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"listing--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", "Previous", id="list.previous", show=False),
        Binding("down,j", "move(1)", "Next", id="list.next", show=False),
        Binding("pageup", "move(-10)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("home", "move(-1000000)", show=False),
        Binding("end", "move(1000000)", show=False),
    ]

    class Ticked(Message):
        pass

    def __init__(self, now: datetime) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self._now = now
        self._cursor = 0

    @property
    def current(self) -> Entry | None:
        return self.entries[self._cursor] if self.entries else None

    def show(self, entries: Sequence[Entry], now: datetime, by_hand: bool) -> None:
        """After a change `by_hand` the cursor goes to what is new. A ticked item sinks, and the cursor stays."""
        known, keys = {entry.key for entry in self.entries}, [entry.key for entry in entries]
        wanted = self.current.key if self.current else None
        if by_hand:
            has_sunk = (
                self.current is not None and self.current not in entries and isinstance(self.current.subject, Item)
            )
            wanted = next((key for key in reversed(keys) if key not in known), None if has_sunk else wanted)
        self.entries, self._now, self.virtual_size = entries, now, Size(0, len(entries))
        self._go_to(keys.index(wanted) if wanted in keys else self._cursor)

    def clear(self) -> None:
        self.entries, self._cursor = (), 0

    def action_move(self, step: int) -> None:
        self._go_to(self._cursor + step)

    def _go_to(self, index: int) -> None:
        self._cursor = max(0, min(index, len(self.entries) - 1))
        self.scroll_to_region(Region(0, self._cursor, 1, 1), animate=False, immediate=True)
        self.refresh()
        self.post_message(Moved())

    def render_line(self, y: int) -> Strip:
        index, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if index >= len(self.entries):
            return Strip.blank(width, self.rich_style)
        is_chosen = index == self._cursor
        line = Content.assemble(("› " if is_chosen else "  ", "b $text-primary"), self._line(self.entries[index]))
        style = self.get_visual_style("listing--cursor") if is_chosen else self.visual_style
        return Visual.to_strips(self, line.truncate(width, ellipsis=True), width, 1, style, pad=True)[0]

    def _line(self, entry: Entry) -> Content:
        title = entry.title[:400]
        match entry.subject:
            case Reminder(due=due, repeat=repeat, first_due=first):
                day = "today" if due.date() == self._now.date() else f"{due:%a} {due.day} {due:%b}"
                when = (f"{day:<10} {due:%H:%M}", "$text-primary" if due > self._now else "$text-warning")
                repeats = (f"  {describe_repeat(repeat, first)}" if repeat else "", MUTED)
                return Content.assemble(
                    "[ ] ", when, (" ! " if due <= self._now else "   ", when[1]), safe_line(title), repeats
                )
            case NamedList(items=items):
                left = sum(not item.ticked for item in items)
                return Content.assemble(safe_line(title, "b"), (f"  {left} of {len(items)} left" * bool(items), MUTED))
            case Item(ticked=True):
                return Content.assemble(("  [✓] ", "$text-success"), safe_line(title, f"strike {MUTED}"))
            case Draft(to=to):
                return Content.assemble(safe_line(title), "  ", safe_line(f"to {', '.join(to)}", MUTED))
        return Content.assemble("  [ ] ", safe_line(title))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and (index := self.scroll_offset.y + offset.y) < len(
            self.entries
        ):
            self._go_to(index)
            if offset.x < TICK_CELLS and isinstance(self.entries[index].subject, Item | Reminder):
                self.post_message(self.Ticked())
            elif event.chain == 2:
                self.post_message(Opened())
