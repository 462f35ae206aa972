"""The Agenda tab: looking through days, reminders, lists and drafts."""

from datetime import date, datetime, timedelta
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, HorizontalGroup, Vertical
from textual.widgets import Static

from assistant.domain.calls import Call
from assistant.domain.errors import InputError
from assistant.service import agenda
from assistant.service.agenda import Entry
from assistant.tools.times import day_of, read_time
from assistant.tools.tool import ToolError
from assistant.tui.agenda.changing import Changing
from assistant.tui.agenda.detail import About, Month
from assistant.tui.agenda.form import Blank, Form, Values
from assistant.tui.agenda.grid import Grid
from assistant.tui.agenda.listing import Listing
from assistant.tui.background import Backend, task
from assistant.tui.memory.controls import ViewTab

WATCH_SECONDS = 1
DAYS = {"day": 1, "week": 7}
LISTED = {
    "reminders": (agenda.reminders, "No reminders. Press a to set one, or ask in the chat."),
    "lists": (agenda.lists, "No lists. Press a to start one, or ask in the chat."),
    "drafts": (agenda.drafts, "No drafts. Press a to write one, or ask in the chat."),
}
VIEWS = (*DAYS, *LISTED)


class AgendaPane(Changing):
    HELP = (
        "Your calendar, reminders, lists and drafts. Nothing here calls a model, and every change can be undone. "
        "! marks a clash, ░ an hour that a rule keeps free, and an arrow beside a day something above or below. "
        "Double-click to edit or add, and drag to move."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("t", "today", "Today", id="agenda.today"),
        Binding("g", "go_to", "Go to", id="agenda.go_to", tooltip="Go to a day"),
        *(
            Binding(str(number), f"view('{name}')", f"Show {name}", id=f"agenda.{name}", show=False)
            for number, name in enumerate(VIEWS, 1)
        ),
    ]

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        now = backend.heed.clock.now()
        self.grid, self.listing = Grid(now).add_class("-first"), Listing(now)
        self._tabs = {name: ViewTab(number, name) for number, name in enumerate(VIEWS, 1)}
        self._period, self._empty = Static(id="count"), Static(classes="empty")
        self._month, self._about = Month(), About()
        self._version: object = None
        self._lay_out()

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*self._tabs.values(), self._period, id="views")
        left = Vertical(self._empty, self.grid, self.listing, id="left")
        yield Container(left, Vertical(self._month, self._about, id="side"), id="split")

    def on_mount(self) -> None:
        self.set_interval(WATCH_SECONDS, self._watch)

    def on_show(self) -> None:
        self.reload()

    @property
    def current(self) -> Entry | None:
        return (self.grid if self.view in DAYS else self.listing).current

    @property
    def moment(self) -> datetime:
        next_hour = self.backend.heed.clock.now().replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
        return self.grid.moment if self.view in DAYS else next_hour

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.view in DAYS if action in ("today", "go_to") else super().check_action(action, parameters)

    # Loading

    def _watch(self) -> None:
        if self.display:
            self._reload_if_changed()

    @task(latest_only=True)
    async def _reload_if_changed(self) -> None:
        if await self.backend.quick(agenda.version, self.backend.heed) != self._version:
            self.reload()

    @task(latest_only=True)
    async def reload(self) -> None:
        await self._load()

    async def _load(self, by_hand: bool = False) -> None:
        heed, view, day = self.backend.heed, self.view, self.grid.day
        version = await self.backend.quick(agenda.version, heed)
        if view in DAYS:
            first = day - timedelta(days=day.weekday() % DAYS[view])
            entries = await self.backend.quick(agenda.days, heed, first, DAYS[view])
            if view != self.view:
                return
            self.grid.show([first + timedelta(days) for days in range(DAYS[view])], entries, heed.clock.now())
            self.call_after_refresh(self._shade, first, DAYS[view])
        else:
            entries = await self.backend.quick(LISTED[view][0], heed)
            if view != self.view:
                return
            self.listing.show(entries, heed.clock.now(), by_hand)
            self._empty.update(LISTED[view][1])
        self._version = version
        self.set_class(view in LISTED and not entries, "-empty")

    @task(latest_only=True)
    async def _shade(self, first: date, count: int) -> None:
        self.grid.kept_free = await self.backend.counts(agenda.kept_free, self.backend.heed, first, count)
        self.grid.refresh()
        self.on_moved()

    async def show_change(self, call: Call | None) -> None:
        """The cursor goes with what was made or moved."""
        result = call.result if call and call.tool != "reminder_done" else {}
        if self.view in DAYS and (said := result.get("start") or result.get("due")):
            start = datetime.fromisoformat(said)
            self.grid.day = start.date()
            await self._load()
            self.grid.go_to_entry(start, result.get("title") or result["text"])
        else:
            await self._load(by_hand=True)

    # What the parts report

    def on_moved(self) -> None:
        day = self.grid.day
        self._period.update(f"{day:%B %Y} · week {day.isocalendar().week}" if self.view in DAYS else "")
        self._month.show(day, self.backend.heed.clock.now().date())
        self.refresh_bindings()
        self._describe()

    @task(latest_only=True)
    async def _describe(self) -> None:
        if entry := self.current:
            origin = await self.backend.quick(agenda.origin, self.backend.heed, entry.subject)
            self._about.show(entry, origin, await self.backend.quick(agenda.cautions, self.backend.heed, entry.subject))
        else:
            self._about.show_free(self.grid.moment, self.grid.kept_free.get(self.grid.moment))

    def on_opened(self) -> None:
        if self.current is None:
            self.action_add()
        elif self.check_action("edit", ()):
            self.action_edit()

    def on_grid_left(self) -> None:
        self.reload()

    def on_grid_dragged(self, dragged: Grid.Dragged) -> None:
        self.shift(dragged.entry, dragged.by)

    def on_listing_ticked(self) -> None:
        self.action_tick()

    def on_month_picked(self, picked: Month.Picked) -> None:
        self.grid.go_to(picked.day)

    def on_view_tab_picked(self, picked: ViewTab.Picked) -> None:
        self.action_view(picked.view)

    # Keys

    def action_view(self, name: str) -> None:
        self.view = name
        self.listing.clear()
        self._lay_out()
        self.screen.set_focus(self.grid if name in DAYS else self.listing)
        self.reload()

    def _lay_out(self) -> None:
        for name, tab in self._tabs.items():
            tab.set_class(name == self.view, "-current")
        is_timed = self.view in DAYS
        self.grid.display, self.listing.display = is_timed, not is_timed
        self.grid.set_class(is_timed, "-first")
        self.listing.set_class(not is_timed, "-first")
        self.set_class(not is_timed, "-listed")
        self.set_class(self.view == "drafts", "-drafts")

    def action_today(self) -> None:
        now = self.backend.heed.clock.now()
        self.grid.go_to(now.date(), now.hour * 60 + now.minute)

    @task()
    async def action_go_to(self) -> None:
        async def read(values: Values) -> date:
            try:
                return day_of(read_time(values["day"], self.backend.heed.clock.now()))
            except ToolError as error:
                raise InputError(str(error)) from error

        if day := await self.app.push_screen_wait(Form("Go to", [Blank("day", "Day", hint="Friday, 2 May")], read)):
            self.grid.go_to(day)
