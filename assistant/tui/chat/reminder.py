"""A reminder that is due, in the transcript until it is done or snoozed."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from assistant.service import reminders
from assistant.service.core import Heed
from assistant.service.reminders import Reminder
from assistant.tui.background import Backend, task
from assistant.tui.chat.transcript import Block
from assistant.tui.messages import MemoryChanged
from assistant.tui.rows import Row, link
from assistant.tui.text import safe, safe_line


class ReminderCard(Block):
    HELP = "A reminder that is due. It is shown at each start until it is done."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "done", "Done", id="reminder.done"),
        Binding("s", "snooze", "Snooze", id="reminder.snooze"),
    ]

    def __init__(self, backend: Backend, reminder: Reminder) -> None:
        super().__init__(classes="card")
        self.reminder = reminder
        self._backend = backend
        self.border_title = "Reminder"

    @property
    def plain_text(self) -> str:
        return self.reminder.line

    def compose(self) -> ComposeResult:
        due = self.reminder.due
        is_today = due.date() == self._backend.heed.clock.now().date()
        when = f"{due:%H:%M}" if is_today else f"{due.day} {due:%b %H:%M}"
        text = safe_line(self.reminder.text, "b") + link("/done", "done") + link("/snooze", "snooze")
        yield Row(safe(when, "$text-warning"), text, links_to=self)

    def action_done(self) -> None:
        self._settle(reminders.done)

    def action_snooze(self) -> None:
        self._settle(reminders.snooze)

    @task()
    async def _settle(self, how: Callable[[Heed, int], str]) -> None:
        self.notify(await self._backend.quick(how, self._backend.heed, self.reminder.id))
        if self.has_focus:
            self.screen.query_one("Prompt").focus()
        self.app.post_message(MemoryChanged())
        self.remove()
