"""The frame that every dialog shares, and the two plain ones: choose with one key, and write some text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Static

from assistant.tui.chrome import KeyBar
from assistant.tui.editor import Editor
from assistant.tui.rows import Row
from assistant.tui.text import safe, safe_line

T = TypeVar("T")

# An unbidden question can open while the user types. Until their hands have paused this long, keys do not answer it.
PAUSE_SECONDS = 0.5


class Dialog(ModalScreen[T | None], Generic[T]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "Close", id="dialog.close"),
        Binding("f1", "app.help", "Help", id="app.help", show=False),
    ]

    def __init__(self, title: str, classes: str = "") -> None:
        super().__init__(classes=classes)
        self._title = title

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="frame") as frame:
            frame.border_title = safe_line(self._title)
            yield from self.body()
        yield KeyBar()

    def action_close(self) -> None:
        self.dismiss(None)


@dataclass(frozen=True)
class Choice(Generic[T]):
    key: str
    label: str
    value: T


class ChoiceButton(Static):
    def __init__(self, key: str, label: str) -> None:
        super().__init__(Content.assemble((key, "b $text-primary"), " ", label))
        self._key = key

    async def on_click(self) -> None:
        await self.screen.run_action(f"choose('{self._key}')")


class Question(Dialog[T]):
    """One key answers. Enter never does, so that a key pressed out of habit agrees to nothing."""

    def __init__(
        self, title: str, details: Sequence[Widget], choices: Sequence[Choice[T]], unbidden: bool = False
    ) -> None:
        super().__init__(title)
        self._details = details
        self._choices = {choice.key: choice for choice in choices}
        self._unbidden = unbidden
        self._typed_at = 0.0

    def body(self) -> ComposeResult:
        yield VerticalScroll(*self._details, classes="details")
        yield HorizontalGroup(*(ChoiceButton(c.key, c.label) for c in self._choices.values()), classes="choices")

    def on_mount(self, event: events.Mount) -> None:
        self._typed_at = event.time

    def on_key(self, event: events.Key) -> None:
        if self._unbidden and event.is_printable and event.time - self._typed_at < PAUSE_SECONDS:
            self._typed_at = event.time
        elif event.key in self._choices:
            event.stop()
            self.action_choose(event.key)

    def action_choose(self, key: str) -> None:
        if self.is_active:
            self.dismiss(self._choices[key].value)


def forget_question(what: Sequence[str], title: str = "Forget this?", unbidden: bool = False) -> Question[bool]:
    shown, more = what[:50], len(what) - 50
    details: list[Widget] = [Row("•", text, "-bullet") for text in shown]
    if more > 0:
        details.append(Static(f"  and {more:,} more"))
    warning = "These words will be erased from memories, conversations and backups. This cannot be undone."
    choices = [Choice("y", "Erase for good", True), Choice("n", "Keep", False)]
    question = Question(title, [Static(warning, classes="lead"), *details], choices, unbidden)
    return question.add_class("-danger")


class _DialogEditor(Editor):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "Save", id="dialog.save"),
        Binding("ctrl+j,shift+enter", "newline", "New line", id="dialog.newline", key_display="^j"),
    ]

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    def action_send(self) -> None:
        if self.screen.is_active:
            self.screen.dismiss(self.text.strip())


class TextDialog(Dialog[str]):
    def __init__(self, title: str, hint: str, text: str = "", problem: str = "") -> None:
        super().__init__(title)
        self._hint, self._text, self._problem = hint, text, problem

    def body(self) -> ComposeResult:
        yield Static(safe(self._hint), classes="lead")
        yield _DialogEditor(self._text)
        if self._problem:
            yield Static(safe(f"✗ {self._problem}", "$text-error"))
