"""What the benchmarks that need a real model share."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Self, TypeVar
from zoneinfo import ZoneInfo

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.models.cache import CachedModel
from assistant.service.core import Heed

Case = TypeVar("Case")
Result = TypeVar("Result")

START = datetime(2026, 3, 18, 10, 0, tzinfo=ZoneInfo("Europe/Lisbon"))


def in_order(run: Callable[[Case], Result], cases: Iterable[Case], jobs: int) -> Iterator[Result]:
    """One job runs on this thread, where Ctrl+C stops it at once."""
    with ThreadPoolExecutor(jobs) as pool:
        yield from map(run, cases) if jobs == 1 else pool.map(run, cases)


class Bench:
    """The model that HEED_MODEL names, with its calls cached in HEED_HOME, and throwaway stores to use it on."""

    def __init__(self, cached: bool = True) -> None:
        self.clock = SetClock(START)
        self.home = Home.locate()
        self._real = Heed(self.home, self.clock)
        self.model = CachedModel(self._real.model, self.home.folder("cache") / "benchmarks.db", read=cached)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._real.close()

    def open(self, home: Home, clock: SetClock | None = None, **options: Any) -> Heed:
        parts: dict[str, Any] = {"model": self.model, "embedder": self._real.embedder, "outside_tools": ()} | options
        return Heed(home, clock or self.clock, **parts)

    @contextmanager
    def fresh(self, like: Home | None = None, **options: Any) -> Iterator[Heed]:
        """An empty heed, or a copy of a closed one."""
        with tempfile.TemporaryDirectory(prefix="heed-bench-") as folder:
            if like:
                shutil.copytree(like.root, folder, dirs_exist_ok=True)
            with self.open(Home.at(Path(folder)), **options) as heed:
                yield heed
