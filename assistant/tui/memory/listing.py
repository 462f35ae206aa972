"""The list of memories. It draws only the lines on the screen, and asks for more as the cursor nears the end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from assistant.domain.memories import Memory
from assistant.tui.rows import short_date
from assistant.tui.text import safe_line

STATES = {
    "active": ("● active", "$text-success"),
    "doubtful": ("? doubtful", "$text-warning"),
    "stale": ("✗ stale", "$text-error"),
    "archived": ("○ archived", "$foreground-muted"),
    "pinned": ("◆ pinned", "$text-secondary"),
    "enforced": ("◆ enforced", "$text-secondary"),
    "advisory": ("◇ advisory", "$text-warning"),
    "unread": ("? unread", "$text-warning"),
    "proposed": ("? proposed", "$text-warning"),
}
STATE_CELLS, DATE_CELLS = 12, 12
DATED_FROM = 80  # cells: a narrower page needs them for the words
NEAR_END = 30


@dataclass(frozen=True)
class Entry:
    memory: Memory
    state: str  # a key of STATES
    section: str | None = None  # on someone's page, it stands in place of the state


class MemoryList(ScrollView, can_focus=True):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"memory-list--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "move(-1)", "Previous", id="list.previous", show=False),
        Binding("down,j", "move(1)", "Next", id="list.next", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-1000000)", show=False),
        Binding("end", "move(1000000)", show=False),
        Binding("ctrl+a", "select_all", "Select all that are listed", id="list.select_all", show=False),
    ]

    class Moved(Message):
        """The cursor or the selection changed."""

    class NearEnd(Message):
        pass

    def __init__(self) -> None:
        super().__init__(classes="-first")
        self.entries: list[Entry] = []
        self.selected: set[int] = set()
        self._cursor = 0

    @property
    def current(self) -> Entry | None:
        return self.entries[self._cursor] if self.entries else None

    @property
    def chosen(self) -> list[Entry]:
        """What an action applies to: the selection or, with none, the line under the cursor."""
        selected = [entry for entry in self.entries if entry.memory.id in self.selected]
        return selected or self.entries[self._cursor : self._cursor + 1]

    def show(self, entries: Sequence[Entry], cursor_on: int | None, keep_place: bool, keep_scroll: bool) -> None:
        ids = [entry.memory.id for entry in entries]
        self.entries = list(entries)
        self.selected &= set(ids)
        self.virtual_size = Size(0, len(ids))
        self._go_to(ids.index(cursor_on) if cursor_on in ids else self._cursor * keep_place, scroll=not keep_scroll)

    def render_line(self, y: int) -> Strip:
        index, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        style = self.get_visual_style("memory-list--cursor") if index == self._cursor else self.visual_style
        if index >= len(self.entries):
            return Strip.blank(width, self.rich_style)
        return Visual.to_strips(self, self._line(index, width), width, 1, style, pad=True)[0]

    def _line(self, index: int, width: int) -> Content:
        entry = self.entries[index]
        label, colour = STATES[entry.state]
        words = entry.memory.standalone
        if entry.section:
            is_first = index == self.scroll_offset.y or self.entries[index - 1].section != entry.section or not index
            label = f"{label[0]} {entry.section if is_first else ''}"
        marks = ("›" if index == self._cursor else " ") + ("✓" if entry.memory.id in self.selected else " ")
        text = safe_line(words[: width * 2], "" if entry.memory.holds else "$foreground-muted")
        said = "" if entry.section and width < DATED_FROM else short_date(entry.memory.said_at).rjust(DATE_CELLS)
        room = max(1, width - len(marks) - STATE_CELLS - len(said) - 1)
        return Content.assemble(
            (marks, "b $text-primary"),
            (label.ljust(STATE_CELLS), colour),
            text.truncate(room, ellipsis=True, pad=True),
            (said, "$foreground-muted"),
        )

    def _go_to(self, index: int, scroll: bool = True) -> None:
        self._cursor = max(0, min(index, len(self.entries) - 1))
        if scroll:
            self.scroll_to_region(Region(0, self._cursor, 1, 1), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value > old_value and self.max_scroll_y - new_value < NEAR_END:
            self.post_message(self.NearEnd())

    def action_move(self, step: int) -> None:
        self._go_to(self._cursor + step)

    def action_page(self, direction: int) -> None:
        self.action_move(direction * max(1, self.size.height - 1))

    def toggle(self) -> None:
        if self.current:
            self.selected ^= {self.current.memory.id}
            self.action_move(1)

    def action_select_all(self) -> None:
        everything = {entry.memory.id for entry in self.entries}
        self.selected = set() if self.selected == everything else everything
        self.action_move(0)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) and (index := self.scroll_offset.y + offset.y) < len(
            self.entries
        ):
            if offset.x < 2 or event.ctrl:
                self.selected ^= {self.entries[index].memory.id}
            self._go_to(index)
