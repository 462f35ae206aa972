"""A text box that Enter submits, and that a paste never does."""

import asyncio

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from assistant.domain.messages import MAX_MESSAGE_BYTES
from assistant.domain.text import printable
from assistant.tui.background import task

# No hand types two keys this close together. It tells a paste from typing in a terminal that does not mark pastes.
BURST_SECONDS = 0.025


class Editor(TextArea):
    """A subclass binds its keys to the actions "send" and "newline"."""

    class _Quiet(Message):
        """No key came hard on the heels of Enter. As a message, it queues behind any that did."""

    def __init__(self, text: str = "", placeholder: str = "", classes: str = "") -> None:
        super().__init__(printable(text), placeholder=placeholder, highlight_cursor_line=False, classes=classes)
        self._last_key_at = 0.0
        self._enter_waits = False
        self._in_paste = False

    @property
    def wants_tab(self) -> bool:
        """Whether Tab has a meaning here, however fast it follows a letter."""
        return False

    def action_send(self) -> None:
        raise NotImplementedError

    def action_newline(self) -> None:
        self.put_at_cursor("\n")

    def put_at_cursor(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def on_key(self, event: events.Key) -> None:
        # Enter is handled here and not by its binding, which would run out of step with the letters around it.
        in_burst = event.time - self._last_key_at < BURST_SECONDS
        self._last_key_at = event.time
        self._in_paste = in_burst and (self._in_paste or self._enter_waits)
        if self._enter_waits:
            self._enter_waits = False
            if in_burst:
                self.action_newline()
            else:
                self.action_send()
        if event.key == "tab" and in_burst and not self.wants_tab:
            self.put_at_cursor("\t")
        elif event.key not in ("enter", "ctrl+j") or not (bound := self.screen.active_bindings.get(event.key)):
            return
        elif self._in_paste or bound.binding.action != "send":
            self.action_newline()
        else:
            self._enter_waits = True
            self._wait_for_quiet()
        event.stop()
        event.prevent_default()

    @task(latest_only=True)
    async def _wait_for_quiet(self) -> None:
        await asyncio.sleep(BURST_SECONDS * 2)
        self.post_message(self._Quiet())

    def on_editor__quiet(self) -> None:
        if self._enter_waits:
            self._enter_waits = False
            self.action_send()

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        if len(event.text) > MAX_MESSAGE_BYTES:
            event.prevent_default()
            limit = f"{MAX_MESSAGE_BYTES >> 20} MiB"
            self.notify(f"That paste is over {limit}. For a file, use `heed import FILE`.", severity="error")
            return
        event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))
