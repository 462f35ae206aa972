"""How the app waits for the database and the model without ever holding up a key."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial, wraps
from queue import SimpleQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from textual.dom import DOMNode

from assistant.domain.errors import CancelledError, HeedError
from assistant.service.core import Heed

P = ParamSpec("P")
T = TypeVar("T")
Node = TypeVar("Node", bound=DOMNode)

GRACE_SECONDS = 0.5


class Lane:
    """Runs blocking calls in order on one thread, and so on one database connection.

    The thread is a daemon. Textual's own thread workers are joined at exit, so quitting would wait for the model.
    """

    def __init__(self, name: str) -> None:
        self._calls: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name=f"heed-{name}", daemon=True)

    async def __call__(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._thread.ident is None:
            self._thread.start()
        future: Future[T] = Future()
        self._calls.put((future, partial(function, *args, **kwargs)))
        return await asyncio.wrap_future(future)

    def close(self, grace: float) -> None:
        """Give the call under way a moment to notice that it was cancelled and to record that."""
        self._calls.put(None)
        if self._thread.is_alive():
            self._thread.join(grace)

    def _serve(self) -> None:
        while (item := self._calls.get()) is not None:
            future, call = item
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(call())
                except Exception as error:
                    future.set_exception(error)


class Backend:
    """The open heed, and the lanes on which the app calls it."""

    def __init__(self, heed: Heed) -> None:
        self.heed = heed
        self.ready = asyncio.Event()  # the store is open and a model has been chosen
        self.closing = threading.Event()
        self.quick = Lane("quick")  # the database alone, never a model
        self.counts = Lane("counts")  # reads over the whole store, which must not hold up the next page
        self.slow = Lane("slow")  # what the user asked for outside a turn and may need a model
        self.turns = Lane("turns")
        self.upkeep = Lane("upkeep")
        self.alarms = Lane("alarms")
        self.network = Lane("network")  # downloads, calendars, tool servers and backups

    def close(self) -> None:
        self.closing.set()
        lanes = (self.turns, self.quick, self.counts, self.slow, self.upkeep, self.alarms, self.network)
        deadline = time.monotonic() + GRACE_SECONDS
        for lane in lanes:
            lane.close(max(0.05, deadline - time.monotonic()))


def task(
    *, latest_only: bool = False
) -> Callable[[Callable[Concatenate[Node, P], Awaitable[None]]], Callable[Concatenate[Node, P], None]]:
    """Run a method as a worker, with an expected error shown as a notice. `latest_only` cancels its earlier runs."""

    def decorate(method: Callable[Concatenate[Node, P], Awaitable[None]]) -> Callable[Concatenate[Node, P], None]:
        @wraps(method)
        def start(node: Node, /, *args: P.args, **kwargs: P.kwargs) -> None:
            async def guarded() -> None:
                try:
                    await method(node, *args, **kwargs)
                except CancelledError:
                    pass
                except (HeedError, OSError) as error:
                    node.app.notify(explain(error), severity="error")

            node.run_worker(guarded, method.__name__, group=method.__name__, exclusive=latest_only)  # type: ignore[arg-type]

        return start

    return decorate


def explain(error: Exception) -> str:
    if isinstance(error, HeedError):
        return str(error)
    if isinstance(error, OSError):
        return f"{error.filename or 'A file'} cannot be used: {error.strerror or error}."
    return f"heed ran into a fault of its own ({type(error).__name__}: {error}). Nothing that you said was lost."
