"""A day or a week, hour by hour."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime, time, timedelta
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Offset
from textual.message import Message
from textual.widget import Widget

from assistant.domain.memories import Memory
from assistant.service.agenda import Entry
from assistant.tools.calendar.series import Occurrence
from assistant.tui.agenda.layout import ALL_DAY, MINUTES, Box, boxes_of
from assistant.tui.agenda.listing import Moved, Opened
from assistant.tui.text import safe_line

GUTTER = 6
NARROWEST_LANE = 3
ROOM_FOR_HALF_HOURS = 26
HEAD = 2  # the days' names, and what lasts all day
MORNING = 7 * 60
OWN, FOLLOWED, CLASH = (f"$text-{name} on ${name}-muted" for name in ("primary", "secondary", "error"))
FAINT = "$foreground 18%"


class Grid(Widget, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "step(-1)", "Earlier", id="agenda.earlier", show=False),
        Binding("down,j", "step(1)", "Later", id="agenda.later", show=False),
        Binding("left,h", "days(-1)", "The day before", id="agenda.day_before", show=False),
        Binding("right,l", "days(1)", "The day after", id="agenda.day_after", show=False),
        Binding("pageup,left_square_bracket", "days(-7)", "The week before", id="agenda.week_before", show=False),
        Binding("pagedown,right_square_bracket", "days(7)", "The week after", id="agenda.week_after", show=False),
    ]

    class Left(Message):
        """The cursor went to a day that is not loaded."""

    class Dragged(Message):
        def __init__(self, entry: Entry, by: timedelta) -> None:
            super().__init__()
            self.entry, self.by = entry, by

    def __init__(self, now: datetime) -> None:
        super().__init__()
        self.day = now.date()
        self.kept_free: Mapping[datetime, Memory] = {}
        self._now = now
        self._minute = now.hour * 60 + now.minute  # the cursor keeps to it from day to day
        self._key: str | None = None
        self._top = MORNING
        self._step = 60
        self._entries: Sequence[Entry] = ()
        self._columns: dict[date, list[Box]] = {}
        self._grabbed: tuple[Entry, date, int] | None = None

    @property
    def current(self) -> Entry | None:
        return box.entry if (box := self._cursor) else None

    @property
    def moment(self) -> datetime:
        """Where the cursor is."""
        row = max(0, self._minute) // self._step
        return datetime.combine(self.day, time(), self._now.tzinfo) + timedelta(minutes=row * self._step)

    @property
    def _cursor(self) -> Box | None:
        boxes, row = self._columns.get(self.day, []), max(ALL_DAY, self._minute // self._step)
        chosen = (box for box in boxes if box.entry and box.entry.key == self._key)
        return next(chosen, None) or next((box for box in boxes if box.stop > row), None)

    def show(self, days: Sequence[date], entries: Sequence[Entry], now: datetime) -> None:
        self._entries, self._now = entries, now
        self._columns = {day: boxes_of(day, entries, self._step) for day in days}
        self._settle()

    def go_to(self, day: date, minute: int | None = None, key: str | None = None) -> None:
        self.day, self._key = day, key
        self._minute = self._minute if minute is None else minute
        if day in self._columns:
            self._settle()
        else:
            self.post_message(self.Left())

    def go_to_entry(self, start: datetime, title: str) -> None:
        """`start` is on the wall clock."""
        named = (entry for entry in self._entries if entry.start and entry.title == title)
        key = next((entry.key for entry in named if entry.start and entry.start.replace(tzinfo=None) == start), None)
        self.go_to(start.date(), start.hour * 60 + start.minute, key)

    def _settle(self) -> None:
        if (box := self._cursor) and box.first != ALL_DAY and self.size.height:
            last = min(box.stop, box.first + self._rows) - self._rows
            self._bring_into_view(min(box.first, max(self._top // self._step, last)))
        self.refresh()
        self.post_message(Moved())

    @property
    def _rows(self) -> int:
        return max(1, self.size.height - HEAD)

    def _bring_into_view(self, row: int) -> None:
        self._top = max(0, min(row, MINUTES // self._step - self._rows)) * self._step
        self.refresh()

    def on_resize(self) -> None:
        self._step = 30 if self._rows >= ROOM_FOR_HALF_HOURS else 60
        self.show(list(self._columns), self._entries, self._now)

    def action_step(self, direction: int) -> None:
        if cursor := self._cursor:
            boxes = self._columns[self.day]
            self._choose(self.day, boxes[max(0, min(boxes.index(cursor) + direction, len(boxes) - 1))])

    def action_days(self, count: int) -> None:
        self.go_to(self.day + timedelta(days=count))

    def _choose(self, day: date, box: Box) -> None:
        self.go_to(day, box.first * self._step, box.entry.key if box.entry else None)

    # Drawing

    def render(self) -> Content:
        if not self._columns:
            return Content()
        cursor, top = self._cursor, self._top // self._step
        rows = [ALL_DAY, *range(top, min(top + self._rows, MINUTES // self._step))]
        lines = [Content(" " * GUTTER) + Content().join(map(self._heading, self._columns))]
        for row in rows:
            cells = (self._cell(day, row, cursor, is_top=row == top) for day in self._columns)
            lines.append(Content.assemble(self._hour(row), *cells))
        return Content("\n").join(lines)

    @property
    def _width(self) -> int:
        """Of a day, without the line to its left."""
        return max(1, (self.size.width - GUTTER) // len(self._columns) - 1)

    def _heading(self, day: date) -> Content:
        rows = [box.first for box in self._columns[day] if box.entry and box.first != ALL_DAY]
        top = self._top // self._step
        unseen = "↑" * any(row < top for row in rows) + "↓" * any(row >= top + self._rows for row in rows)
        name = f"{day:%A} {day.day}" if self._width >= 16 else f"{day:%a} {day.day}"
        style = ("b $text-accent" if day == self._now.date() else "b") + " u" * (day == self.day)
        return Content.assemble(" ", (name, style), (f" {unseen}", "$text-warning")).truncate(self._width + 1, pad=True)

    def _hour(self, row: int) -> Content:
        hour, minute = divmod(row * self._step, 60)
        if self._now.date() in self._columns and row == (self._now.hour * 60 + self._now.minute) // self._step:
            return Content.styled(f"{self._now:%H:%M}▸", "b $text-accent")
        return Content.styled(" " * GUTTER if row == ALL_DAY or minute else f"{hour:02}:00 ", "$foreground-muted")

    def _lanes(self, day: date, row: int, cursor: Box | None) -> list[tuple[Box | None, int]]:
        """What stands side by side in a row, with its width. Of too many, those around the cursor."""
        boxes = {box.lane: box for box in self._columns[day] if box.covers(row)}
        count = next((box.lanes for box in boxes.values()), 1)
        shown = max(1, min(count, self._width // NARROWEST_LANE))
        is_near = cursor is not None and day == self.day and cursor.lanes == count
        first = max(0, cursor.lane - shown + 1) if cursor and is_near else 0
        edges = [self._width * lane // shown for lane in range(shown + 1)]
        return [(boxes.get(first + lane), edges[lane + 1] - edges[lane]) for lane in range(shown)]

    def _cell(self, day: date, row: int, cursor: Box | None, is_top: bool) -> Content:
        lanes, parts = self._lanes(day, row, cursor), []
        for box, width in lanes:
            if box and box.entry:
                line = row - box.first if not is_top else 0
                parts.append(self._entry(box.entry, line, width, box is cursor))
            elif box is not None and box is cursor:
                parts.append(Content.styled("+".ljust(width), "reverse $foreground-muted"))
            else:
                parts.append(Content.styled(("░" if self._is_kept_free(day, row) else " ") * width, FAINT))
        has_more = any(box and box.lanes > len(lanes) for box, _ in lanes)
        return Content.assemble(("+", "$text-warning") if has_more else ("│", FAINT), *parts)

    def _is_kept_free(self, day: date, row: int) -> bool:
        at = datetime.combine(day, time(), self._now.tzinfo) + timedelta(minutes=row * self._step)
        return row != ALL_DAY and at in self.kept_free

    def _entry(self, entry: Entry, line: int, width: int, is_chosen: bool) -> Content:
        event, is_wide = entry.subject, width >= 28
        if not isinstance(event, Occurrence):
            mark, style, words = "•", "$text-warning", f"{entry.start:%H:%M} " * is_wide + entry.title
        else:
            mark, style = ("!", CLASH) if entry.clashes else ("▎", FOLLOWED if event.calendar else OWN)
            span = "" if event.all_day else f"{event.start:%H:%M}–{event.end:%H:%M}"
            place = f" · {event.location}" if event.location else ""
            below = [span[: 11 if width > 11 else 5], event.location] if width > 5 else []
            lines = [f"{span} {entry.title}{place}"] if is_wide else [entry.title, *below]
            mark, words = (mark if not line else "▎"), "".join(lines[line : line + 1])
        text = (Content(mark) + safe_line(words[: 2 * width])).truncate(width, ellipsis=width > 6, pad=True)
        return text.stylize(style + " b reverse" * is_chosen)

    # The mouse

    def _under(self, offset: Offset) -> tuple[date, int, Box | None] | None:
        column, x = divmod(offset.x - GUTTER, self._width + 1) if self._columns else (-1, 0)
        if not 0 <= column < len(self._columns):
            return None
        day = list(self._columns)[column]
        row = ALL_DAY if offset.y < HEAD else min(self._top // self._step + offset.y - HEAD, MINUTES // self._step - 1)
        for box, width in self._lanes(day, row, self._cursor):
            if (x := x - width) <= 0:
                return day, row, box
        return None

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._grabbed = None
        if under := self._under(event.offset):
            day, row, box = under
            self._grabbed = (box.entry, day, row) if box and box.entry else None
            self.go_to(day, row * self._step, box.entry.key if box and box.entry else None)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        grabbed, self._grabbed = self._grabbed, None
        if grabbed and (under := self._under(event.offset)):
            entry, day, row = grabbed
            rows = 0 if ALL_DAY in (row, under[1]) else under[1] - row
            if by := under[0] - day + timedelta(minutes=rows * self._step):
                self.post_message(self.Dragged(entry, by))

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2:
            self.post_message(Opened())

    def on_mouse_scroll_up(self) -> None:
        self._bring_into_view(self._top // self._step - 1)

    def on_mouse_scroll_down(self) -> None:
        self._bring_into_view(self._top // self._step + 1)
