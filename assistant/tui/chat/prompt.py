"""The one input: prose, slash commands and earlier messages."""

from collections.abc import Iterable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from assistant.domain.text import printable
from assistant.tui.commands import Command, split_command, starting_with
from assistant.tui.editor import Editor

MENU_ROWS = 8


class CommandMenu(Static):
    """The commands that match what has been typed after a slash."""

    class Picked(Message):
        """One was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.display = False
        self._matches: list[Command] = []
        self._index = 0

    @property
    def current(self) -> Command | None:
        return self._matches[self._index] if self._matches else None

    @property
    def _first(self) -> int:
        return max(0, self._index - MENU_ROWS + 1)

    def offer(self, matches: list[Command]) -> None:
        if matches != self._matches:
            self._matches, self._index = matches, 0
            self.display = bool(matches)
            self.refresh(layout=True)

    def move(self, step: int) -> None:
        self._index = (self._index + step) % len(self._matches)
        self.refresh()

    def render(self) -> Content:
        rows = []
        for command in self._matches[self._first : self._first + MENU_ROWS]:
            chosen = command is self.current
            name = f"{'›' if chosen else ' '} /{command.name} {command.argument}".ljust(22)
            styles = ("b $text-primary", "") if chosen else ("", "$foreground-muted")
            rows.append(Content.assemble((name, styles[0]), (command.summary, styles[1])))
        return Content("\n").join(rows)

    def on_click(self, event: events.Click) -> None:
        self._index = min(self._first + event.y, len(self._matches) - 1)
        self.post_message(self.Picked())


class Prompt(Editor):
    HELP = (
        "Tell heed something to remember, set a rule, or ask for something to be done. "
        "Type / for commands. A paste never sends."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "send", "Send", id="prompt.send", show=False),
        Binding("ctrl+j,shift+enter", "newline", "New line", id="prompt.newline", show=False),
        Binding("up", "earlier", "Earlier message", id="prompt.earlier", show=False),
        Binding("down", "later", "Later message", id="prompt.later", show=False),
        Binding("tab", "complete", "Complete the command", id="prompt.complete", show=False),
    ]

    class Sent(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, menu: CommandMenu) -> None:
        super().__init__(placeholder="Say something, or type / for commands", classes="-first")
        self._menu = menu
        self._history: list[str] = []
        self._steps_back = 0
        self._draft = ""

    @property
    def wants_tab(self) -> bool:
        self._offer_commands()
        return self._menu.current is not None

    def set_history(self, texts: Iterable[str]) -> None:
        self._history, self._steps_back = list(texts), 0

    def put(self, text: str) -> None:
        self.text = printable(text)
        self.move_cursor(self.document.end)

    def give_back(self, text: str) -> None:
        """Return unanswered words without losing what has been typed since."""
        typed = self.text
        self.put("\n".join(filter(None, (text, typed))))
        if not typed:
            self.select_all()  # Enter sends them again, and typing starts afresh

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "complete" or self._menu.current is not None

    def on_text_area_changed(self) -> None:
        self._offer_commands()

    def _offer_commands(self) -> None:
        typed = split_command(self.text)
        naming = typed is not None and not self._steps_back and self.text == self.text.strip() and not typed[1]
        self._menu.offer(starting_with(typed[0]) if typed and naming else [])

    def action_send(self) -> None:
        self._offer_commands()
        if command := self._menu.current:
            self.action_complete()
            if command.needs_argument:
                return
        if text := self.text.strip():
            if self._history[-1:] != [text]:
                self._history.append(text)
            self._steps_back = 0
            self.put("")
            self.post_message(self.Sent(text))

    def action_complete(self) -> None:
        if command := self._menu.current:
            self.put(f"/{command.name} ")

    def action_earlier(self) -> None:
        if self._menu.current:
            self._menu.move(-1)
        elif self._steps_back < len(self._history) and self.navigator.is_first_wrapped_line(self.cursor_location):
            self._recall(self._steps_back + 1)
        else:
            self.action_cursor_up()

    def action_later(self) -> None:
        if self._menu.current:
            self._menu.move(1)
        elif self._steps_back and self.navigator.is_last_wrapped_line(self.cursor_location):
            self._recall(self._steps_back - 1)
        else:
            self.action_cursor_down()

    def _recall(self, steps_back: int) -> None:
        if not self._steps_back:
            self._draft = self.text
        self._steps_back = steps_back
        self.put(self._history[-steps_back] if steps_back else self._draft)
