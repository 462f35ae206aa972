"""Past conversations: search, resume and delete."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from assistant.domain.messages import Conversation
from assistant.service import forget
from assistant.tui.background import Backend, task
from assistant.tui.dialogs import Dialog, forget_question
from assistant.tui.messages import Erased
from assistant.tui.rows import short_date
from assistant.tui.text import safe_line

LISTED = 200


class Conversations(Dialog[int]):
    HELP = "Type to search everything that was said. Deleting a conversation also erases what was learned from it."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "resume", "Resume", id="conversations.resume", priority=True),
        Binding("ctrl+d", "delete", "Delete", id="conversations.delete", priority=True),
        Binding("up", "move(-1)", "Previous", id="conversations.previous", show=False),
        Binding("down", "move(1)", "Next", id="conversations.next", show=False),
    ]

    def __init__(self, backend: Backend, query: str) -> None:
        super().__init__("Conversations", "-tall")
        self._backend = backend
        self._found: list[Conversation] = []
        self._search = Input(query, placeholder="Search what was said", compact=True, classes="search")
        self._list = OptionList(compact=True)
        self._list.can_focus = False
        self._empty = Static(classes="empty")

    def body(self) -> ComposeResult:
        yield from (self._search, self._empty, self._list)

    @property
    def _current(self) -> Conversation | None:
        return None if self._list.highlighted is None else self._found[self._list.highlighted]

    def on_mount(self) -> None:
        self._load()

    def on_input_changed(self) -> None:
        self._load()

    @task(latest_only=True)
    async def _load(self) -> None:
        query = self._search.value.strip()
        self._found = await self._backend.quick(lambda: self._backend.heed.transcript.conversations(query, LISTED))
        self._list.set_options(
            Content.assemble(
                (f"{short_date(found.last_at):>11} {found.last_at:%H:%M}  ", "dim"), safe_line(found.title)
            )
            for found in self._found
        )
        self._list.highlighted = 0 if self._found else None
        self._empty.display = not self._found
        self._empty.update("No conversation holds those words." if query else "No conversations yet.")

    def action_move(self, step: int) -> None:
        if self._list.highlighted is not None:
            self._list.highlighted = (self._list.highlighted + step) % len(self._found)

    def on_option_list_option_selected(self) -> None:
        self.action_resume()

    def action_resume(self) -> None:
        if self._current:
            self.dismiss(self._current.id)

    @task()
    async def action_delete(self) -> None:
        if (chosen := self._current) is None:
            return
        heed = self._backend.heed
        plan = await self._backend.quick(forget.plan_conversation, heed, chosen.id)
        if await self.app.push_screen_wait(forget_question(plan.what, "Delete this conversation?")):
            await self._backend.slow(forget.erase, heed, plan)
            self.app.post_message(Erased(chosen.id))
            self._load()
