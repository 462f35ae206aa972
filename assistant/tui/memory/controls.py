"""Above the list: the views, the search box and the filters."""

from collections.abc import Iterable
from typing import ClassVar, get_args

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Select, Static

from assistant.domain.memories import USER, Kind, Status
from assistant.tui.memory.views import Wanted
from assistant.tui.text import safe_line


class ViewTab(Static):
    class Picked(Message):
        def __init__(self, view: str) -> None:
            super().__init__()
            self.view = view

    def __init__(self, number: int, name: str) -> None:
        super().__init__(name=name)
        self._number = number
        self.show_count(0)

    def show_count(self, waiting: int) -> None:
        count = (f" ({waiting:,})" if waiting else "", "$text-warning")
        self.update(Content.assemble((f"{self._number} ", "dim not bold"), str(self.name).title(), count))

    def on_click(self) -> None:
        self.post_message(self.Picked(str(self.name)))


class Search(Input):
    HELP = "The list follows as you type, matching the beginnings of words."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,down", "screen.focus('MemoryList')", "To the list", id="search.done", key_display="⏎"),
    ]


class Filters(HorizontalGroup):
    class Changed(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.search = Search(placeholder="/ Search", compact=True, classes="search", select_on_focus=False)
        self._kind = Select[Kind]([(k, k) for k in get_args(Kind)], prompt="any kind", id="kind", compact=True)
        self._state = Select[Status]([(s, s) for s in get_args(Status)], prompt="any state", id="state", compact=True)
        self._person = Select[str]([], prompt="anyone", id="person", compact=True)
        self._people: list[str] = []

    def compose(self) -> ComposeResult:
        yield from (self.search, self._kind, self._state, self._person)

    @property
    def wanted(self) -> Wanted:
        return Wanted(self.search.value.strip(), self._kind.selection, self._state.selection, self._person.selection)

    def reset(self, query: str = "") -> None:
        with self.prevent(Input.Changed, Select.Changed):
            self.search.value = query
            for select in (self._kind, self._state, self._person):
                select.clear()

    def offer_people(self, subjects: Iterable[str]) -> None:
        chosen = self._person.selection
        people = sorted({*subjects, *filter(None, [chosen])}, key=lambda subject: (subject != USER, subject))
        if people != self._people:
            self._people = people
            with self.prevent(Select.Changed):
                self._person.set_options((safe_line("you" if who == USER else who), who) for who in people)
                self._person.value = chosen or Select.NULL

    def on_input_changed(self) -> None:
        self.post_message(self.Changed())

    def on_select_changed(self) -> None:
        self.post_message(self.Changed())
