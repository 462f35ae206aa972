"""Counts what a model's calls cost, and stops them when asked."""

import threading
from collections.abc import Callable

from assistant.domain.errors import CancelledError
from assistant.domain.usage import Usage
from assistant.models.protocols import ChatModel, Completion, ModelInfo, Request


class Metered:
    def __init__(self, inner: ChatModel, cancelled: Callable[[], bool] = lambda: False) -> None:
        self.usage = Usage()
        self._inner = inner
        self._cancelled = cancelled
        self._adding = threading.Lock()

    @property
    def info(self) -> ModelInfo:
        return self._inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        # Models send an empty piece while they wait or read, so that a call can be stopped before its first word.
        def watch(piece: str) -> None:
            if self._cancelled():
                raise CancelledError
            if on_text:
                on_text(piece)

        if self._cancelled():
            raise CancelledError
        completion = self._inner.complete(request, watch)
        with self._adding:
            self.usage += completion.usage
        return completion
