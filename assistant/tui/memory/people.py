"""The People view: who is known, beside the page of the one who is chosen, and the choice of another person."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, OptionList, Static

from assistant.domain.text import unaccented
from assistant.service.people import Entity
from assistant.tui.dialogs import Dialog
from assistant.tui.text import safe, safe_line

Known = Sequence[tuple[Entity, int]]  # each with the number of their memories


def _line(person: Entity, count: int) -> Content:
    return safe_line(person.title) + safe(f" {count}", "$foreground-muted")


class People(OptionList):
    HELP = "Your own page, and one for each person, pet or place that a memory names."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter", "screen.focus('MemoryList')", "To the page", id="people.page", key_display="→"),
    ]

    class Chosen(Message):
        pass

    def __init__(self) -> None:
        super().__init__("You", compact=True)
        self.known: Known = ()
        self.person: Entity | None = None  # None is the user
        self.highlighted = 0
        self.display = False

    def show(self, known: Known) -> None:
        """It stays on the same person, or goes to the user when they are gone."""
        ids = [person.id for person, _ in known]
        place = ids.index(self.person.id) + 1 if self.person and self.person.id in ids else 0
        self.person = known[place - 1][0] if place else None
        if known != self.known:
            self.known = known
            with self.prevent(OptionList.OptionHighlighted):
                self.set_options(["You", *(_line(*each) for each in known)])
                self.highlighted = place

    def on_option_list_option_highlighted(self) -> None:
        self.person = self.known[self.highlighted - 1][0] if self.highlighted else None
        self.post_message(self.Chosen())


class PickPerson(Dialog[Entity]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
    ]

    def __init__(self, title: str, hint: str, known: Known) -> None:
        super().__init__(title, "-tall")
        self._hint, self._known, self._shown = hint, known, known
        self._list = OptionList(compact=True)
        self._list.can_focus = False

    def body(self) -> ComposeResult:
        yield Static(safe(self._hint), classes="lead")
        yield Input(placeholder="Type a name, then Enter", compact=True)
        yield self._list

    def on_mount(self) -> None:
        self._narrow("")

    def on_input_changed(self, changed: Input.Changed) -> None:
        self._narrow(unaccented(changed.value).strip())

    def _narrow(self, typed: str) -> None:
        self._shown = [each for each in self._known if typed in unaccented(" ".join([each[0].title, *each[0].names]))]
        self._list.set_options(_line(*each) for each in self._shown)
        self._list.highlighted = 0 if self._shown else None

    def action_move(self, step: int) -> None:
        if self._list.highlighted is not None:
            self._list.highlighted = (self._list.highlighted + step) % len(self._shown)

    def on_input_submitted(self) -> None:
        self.on_option_list_option_selected()

    def on_option_list_option_selected(self) -> None:
        if self._list.highlighted is not None and self.is_active:
            self.dismiss(self._shown[self._list.highlighted][0])
