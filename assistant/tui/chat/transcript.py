"""The column of blocks that follows new output until the reader scrolls up."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup, VerticalScroll
from textual.message import Message
from textual.widgets import Static

from assistant.tui.text import safe

MOUNTED_TURNS = 20


class Block(VerticalGroup, can_focus=True):
    """Anything in the transcript that the keyboard can reach."""

    FOCUS_ON_CLICK = False  # a click on a link or a selection must not take the keys from the prompt
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,k", "app.focus_previous", "Earlier block", id="block.earlier", show=False),
        Binding("down,j", "app.focus_next", "Later block", id="block.later", show=False),
        Binding("c", "copy", "Copy", id="block.copy"),
    ]

    @property
    def plain_text(self) -> str:
        raise NotImplementedError

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.plain_text)
        self.notify("Copied.")


class NewsCard(Block):
    """What the user must not miss by looking away, as they would a notice."""

    def __init__(self, text: str) -> None:
        super().__init__(Static(safe(text)), classes="card")
        self._text = text
        self.border_title = "! Notice"

    @property
    def plain_text(self) -> str:
        return self._text


class Earlier(Static, can_focus=True):
    """Stands for the turns that are in the database and not on the screen."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "Show earlier turns", id="earlier.open"),
        Binding("down,j", "app.focus_next", "Later block", id="block.later", show=False),
    ]

    class Wanted(Message):
        pass

    def __init__(self) -> None:
        super().__init__("↑ Show earlier turns")

    def action_open(self) -> None:
        self.post_message(self.Wanted())

    def on_click(self) -> None:
        self.action_open()


class Transcript(VerticalGroup):
    """At least as tall as its scroller, which would otherwise hold a short conversation at the bottom."""

    def __init__(self) -> None:
        super().__init__()
        self.scroller = VerticalScroll(self, id="scroller", can_focus=False)

    async def trim(self, keep: int, can_reload: bool) -> None:
        if surplus := list(self.query_children(Block))[:-keep]:
            await self.remove_children(surplus)
            if can_reload and not self.query_children(Earlier):
                await self.mount(Earlier(), before=0)
