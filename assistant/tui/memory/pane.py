"""The Memory tab: looking through memories, rules, the review queue and people."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, HorizontalGroup, Vertical
from textual.widgets import Static

from assistant.domain.errors import InputError
from assistant.service import people
from assistant.service.inspector import Inspector, profile
from assistant.tui.background import Backend, task
from assistant.tui.chrome import key_for
from assistant.tui.memory.controls import Filters, ViewTab
from assistant.tui.memory.detail import Detail, read_dossier
from assistant.tui.memory.editing import Editing
from assistant.tui.memory.lessons import Lessons
from assistant.tui.memory.listing import Entry, MemoryList
from assistant.tui.memory.people import People, PickPerson
from assistant.tui.memory.views import VIEWS, Wanted, entry
from assistant.tui.text import counted, safe_line

PAGE = 200
TABS = ("memories", "rules", "review", "lessons", "people")


class MemoryPane(Editing):
    HELP = (
        "Every change here counts from the next turn, and all but forgetting can be undone. "
        "Select several with Space to change them at once."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "search", "Search", id="memory.search", show=False),
        Binding("escape", "clear", "Clear search and selection", id="memory.clear", show=False),
        Binding("left", "to_people", "To the people", id="people.list", show=False),
        Binding("m", "merge", "Merge", id="people.merge", tooltip="This is the same person as another"),
        Binding("d", "split", "Split", id="people.split", tooltip="These memories are about a namesake"),
        Binding("g", "assign", "Give to", id="people.assign", tooltip="Say whom these memories are about"),
        *(
            Binding(str(number), f"view('{name}')", f"Show {name}", id=f"memory.{name}", show=False)
            for number, name in enumerate(TABS, 1)
        ),
    ]

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend, MemoryList())
        self._view = "memories"
        self._limit = PAGE
        self._total = 0
        self._sidelines_are_old = True
        self._sought: int | None = None
        self._detailed: Entry | None = None
        self._tabs = {name: ViewTab(number, name) for number, name in enumerate(TABS, 1)}
        self._tabs[self._view].add_class("-current")
        self._count, self._empty = Static(id="count"), Static(classes="empty")
        self._filters, self._detail = Filters(), Detail()
        self._people, self._heading = People(), Static(id="heading")
        self._empty.display = self._heading.display = False

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(*self._tabs.values(), self._count, id="views")
        yield self._filters
        page = Vertical(self._heading, self._empty, self.listing)
        yield Container(Horizontal(self._people, page, id="left"), self._detail, id="split")

    def on_show(self) -> None:
        self.reload()

    def search(self, query: str = "") -> None:
        self.action_view("memories")
        self._filters.reset(query)

    def open_memory(self, memory_id: int) -> None:
        self._sought = memory_id
        self.search()
        edit, back = key_for(self.app, "memory.edit", "e"), key_for(self.app, "tab.chat", "f2")
        self.notify(f"Press {edit} to edit it, and {back} to go back to the chat.")

    def reload(self, cursor_on: int | None = None) -> None:
        self._sought = cursor_on or self._sought
        self._sidelines_are_old = True
        self._load(keep_place=True)

    def on_view_tab_picked(self, picked: ViewTab.Picked) -> None:
        self.action_view(picked.view)

    def on_filters_changed(self) -> None:
        self._limit = PAGE
        if self.display:
            self._load(keep_place=False)

    def on_people_chosen(self) -> None:
        self.listing.selected.clear()
        if self._view == "people":
            self._load(keep_place=False)

    def on_memory_list_near_end(self) -> None:
        if self._limit <= len(self.listing.entries) < self._total:
            self._limit *= 2
            self._load(keep_place=True, keep_scroll=True)

    @task(latest_only=True)
    async def _load(self, keep_place: bool, keep_scroll: bool = False) -> None:
        heed, view, wanted = self.backend.heed, VIEWS[self._view], self._filters.wanted
        if self._view == "people":
            wanted = replace(wanted, person=await self._load_people())
        listed = await self.backend.quick(view.read, heed, wanted, self._limit)
        entries, self._total = listed.entries, listed.total
        if (sought := self._sought) and self._view == "memories" and all(e.memory.id != sought for e in entries):
            found = await self.backend.quick(heed.memories.many, [sought])
            entries = [*map(entry, found), *entries]  # from further back than the first page
        current, self._sought = self.listing.current, None
        cursor_on = sought or (current.memory.id if current and keep_place else None)
        self._detailed = None
        self.listing.show(entries, cursor_on, keep_place, keep_scroll)
        filtered = self._view == "memories" and wanted != Wanted()
        self._empty.update("No memory matches. Escape clears the search and filters." if filtered else view.when_empty)
        self._empty.display, self._detail.display = not entries, bool(entries)
        if self._sidelines_are_old:
            self._sidelines_are_old = False
            self.call_after_refresh(self._load_sidelines)

    async def _load_people(self) -> people.Entity | None:
        heed = self.backend.heed
        self._people.show(await self.backend.quick(people.everyone, heed))
        if person := self._people.person:
            title, more = person.title, f"also called {', '.join(person.names[1:])}" if person.names[1:] else ""
        else:
            hint = f"press {key_for(self.app, 'memory.profile', 'o')} to add lines of your own"
            title, more = "You", await self.backend.quick(profile, heed) or hint
        self._heading.update(safe_line(title, "b") + " " * 2 + safe_line(more, "$foreground-muted"))
        return person

    @task(latest_only=True)
    async def _load_sidelines(self) -> None:
        heed = self.backend.heed
        waiting = await self.backend.counts(VIEWS["review"].read, heed, Wanted(), PAGE)
        self._tabs["review"].show_count(waiting.total)
        self._filters.offer_people(await self.backend.counts(lambda: Inspector(heed).subjects()))

    def on_memory_list_moved(self) -> None:
        selected = f"{len(self.listing.selected):,} selected · " if self.listing.selected else ""
        self._count.update(selected + counted(self._total, *VIEWS[self._view].noun))
        self.refresh_bindings()
        self._show_detail()

    @task(latest_only=True)
    async def _show_detail(self) -> None:
        if (current := self.listing.current) and current == self._detailed:
            return
        try:
            dossier = await self.backend.quick(read_dossier, self.backend.heed, current) if current else None
        except InputError:  # erased by another process since it was listed
            dossier = None
        self._detailed = current
        self._detail.show(dossier)

    @property
    def reviewing(self) -> bool:
        return self._view == "review"

    def action_view(self, name: str) -> None:
        if name == "lessons":  # they are not memories, so none of this list's keys suits them
            self.app.push_screen(Lessons(self.backend))
            return
        self._view = name
        for tab in self._tabs.values():
            tab.set_class(tab.name == name, "-current")
        self._filters.display = name == "memories"
        self._people.display = self._heading.display = name == "people"
        self.set_class(name == "people", "-people")
        self.listing.selected.clear()
        (self._people if name == "people" else self.listing).focus()
        self.on_filters_changed()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        on_a_page = self._view == "people" and self._people.person is not None
        return {
            "to_people": self._view == "people",
            "merge": on_a_page and len(self._people.known) > 1,
            "split": on_a_page and len(self.listing.entries) > 1,
            "assign": on_a_page,
        }.get(action, super().check_action(action, parameters))

    def action_to_people(self) -> None:
        self._people.focus()

    @task()
    async def action_merge(self) -> None:
        if person := self._people.person:
            others = [each for each in self._people.known if each[0].id != person.id]
            if into := await self.app.push_screen_wait(PickPerson("Merge", f"Who else is {person.title}?", others)):
                self._people.person = into
                self._change("Moved {}", lambda _: people.merge(self.backend.heed, person, into))

    def action_split(self) -> None:
        ids = self._ids
        if person := self._people.person:
            self._change("Gave {} to a namesake", lambda _: people.split(self.backend.heed, person, ids))

    @task()
    async def action_assign(self) -> None:
        ids, person = self._ids, self._people.person
        if to := await self.app.push_screen_wait(PickPerson("Give to", "Whom is this about?", self._people.known)):
            self._change("Moved {}", lambda _: people.assign(self.backend.heed, ids, to, person))

    def action_search(self) -> None:
        if self._view != "memories":
            self.action_view("memories")
        self.screen.set_focus(self._filters.search)

    def action_clear(self) -> None:
        self._filters.reset()
        self.listing.selected.clear()
        self.listing.focus()
        self._load(keep_place=True)
