"""Runs a model call on a thread of its own, so that the caller can stop waiting at any moment."""

import queue
import threading
from collections.abc import Callable

from assistant.domain.errors import CancelledError
from assistant.domain.text import storable
from assistant.models.protocols import Completion

Emit = Callable[[str], None]

_TICK_SECONDS = 0.1


def relay(work: Callable[[Emit], Completion], on_text: Emit | None) -> Completion:
    """Pass on what `work` emits, and an empty piece whenever it is silent.

    When `on_text` raises, the caller is free at once, and the work ends the next time that it emits.
    """
    pieces: queue.SimpleQueue[str | Completion | BaseException] = queue.SimpleQueue()
    abandoned = threading.Event()

    def emit(piece: str) -> None:
        if abandoned.is_set():
            raise CancelledError
        if piece:
            pieces.put(storable(piece))

    def run() -> None:
        try:
            pieces.put(work(emit))
        except BaseException as error:
            pieces.put(error)

    threading.Thread(target=run, name="model call", daemon=True).start()
    try:
        while True:
            try:
                item = pieces.get(timeout=_TICK_SECONDS)
            except queue.Empty:
                item = ""
            if isinstance(item, BaseException):
                raise item
            if isinstance(item, Completion):
                return item
            if on_text:
                on_text(item)
    finally:
        abandoned.set()
