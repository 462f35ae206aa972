"""The user's side of a turn: it carries what the agent's thread says and asks over to the screen."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from assistant.agent.user import Approval, User
from assistant.domain.calls import Call
from assistant.domain.trace import Event


@dataclass(frozen=True)
class Asked:
    about: Call | Sequence[str]  # a call to approve, or words to forget
    answer: Future[Any] = field(default_factory=Future)


class ScreenUser(User):
    def __init__(self, closing: Callable[[], bool]) -> None:
        self._loop = asyncio.get_running_loop()
        self._news: asyncio.Queue[str | Event | Asked | None] = asyncio.Queue()
        self._cancelled = threading.Event()
        self._closing = closing

    def cancel(self) -> None:
        self._cancelled.set()

    def end(self) -> None:
        self._pass_on(None)

    async def news(self) -> list[str | Event | Asked | None]:
        """All that has come since the last call, with adjacent text joined so that the screen cannot fall behind."""
        batch = [await self._news.get()]
        while not self._news.empty():
            item = self._news.get_nowait()
            if isinstance(item, str) and isinstance(batch[-1], str):
                batch[-1] += item
            else:
                batch.append(item)
        return batch

    def hear(self, text: str) -> None:
        self._pass_on(text)

    def see(self, event: Event) -> None:
        self._pass_on(event)

    def approve(self, call: Call) -> Approval:
        return self._ask(Asked(call)) or "no"

    def confirm_forget(self, what: Sequence[str]) -> bool:
        return bool(self._ask(Asked(what)))

    def has_cancelled(self) -> bool:
        return self._cancelled.is_set() or self._closing()

    def _ask(self, asked: Asked) -> Any:
        self._pass_on(asked)
        while not self.has_cancelled():
            if wait([asked.answer], timeout=0.1).done:
                return asked.answer.result()
        return None

    def _pass_on(self, item: str | Event | Asked | None) -> None:
        with suppress(RuntimeError):  # the app has quit and its loop is closed
            self._loop.call_soon_threadsafe(self._news.put_nowait, item)
