"""Throwaway heeds: a store of their own, a set clock, simulated tools, and the real one's models."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from assistant.config.paths import Home
from assistant.config.settings import Settings
from assistant.domain.clock import SetClock
from assistant.domain.mechanisms import Mechanisms
from assistant.models.cache import CachedModel
from assistant.models.protocols import ChatModel, Embedder
from assistant.service.core import Heed
from assistant.store.database import Store
from auditor.folders import audits_folder
from auditor.simulated import World
from auditor.suites.schema import SimulatedTool
from auditor.watch import Control, Log, Watched


@dataclass(frozen=True)
class Snapshot:
    """A store at one moment. It lives in memory for one run, so it cannot go stale or be left behind."""

    database: bytes = b""
    fault: str | None = None  # of the model, while it was written

    def copy_to(self, path: Path) -> None:
        path.touch(0o600)
        path.write_bytes(self.database)


@dataclass(frozen=True)
class Sandbox:
    heed: Heed
    clock: SetClock
    world: World
    log: Log

    def snapshot(self) -> Snapshot:
        return Snapshot(self.heed.store.db.serialize("main") or b"", self.log.fault)


@dataclass(frozen=True)
class Lab:
    """Opens sandboxes. It has the real heed's settings and models, and neither its store nor its tools."""

    home: Home
    settings: Settings
    model: ChatModel
    learning_model: ChatModel
    embedder: Embedder
    control: Control
    tools: Sequence[SimulatedTool]
    cache: bool
    capacity: int | None = None

    @classmethod
    def of(cls, real: Heed, control: Control, tools: Sequence[SimulatedTool] = (), cache: bool = True) -> "Lab":
        return cls(real.home, real.settings, real.model, real.learning_model, real.embedder, control, tools, cache)

    @contextmanager
    def open(self, start: Snapshot | Store, now: datetime, mechanisms: Mechanisms, trial: int = 1) -> Iterator[Sandbox]:
        self.control.wait_for_turn()
        clock, world, log = (
            SetClock(now),
            World(list(self.tools)),
            Log(fault=start.fault if isinstance(start, Snapshot) else None),
        )
        settings = self.settings
        if self.capacity:
            memory = settings.memory.model_copy(update={"capacity": self.capacity})
            settings = settings.model_copy(update={"memory": memory})
        with _scratch_home(self.home) as home:
            start.copy_to(home.database)
            with Heed(
                home,
                clock,
                settings=settings,
                model=self.watched(self.model, log, trial),
                embedder=self.embedder,
                outside_tools=world.tools,
                mechanisms=mechanisms,
            ) as heed:
                heed.learning_model = self.watched(self.learning_model, log, trial)
                yield Sandbox(heed, clock, world, log)

    def watched(self, model: ChatModel, log: Log, trial: int) -> Watched:
        cached = CachedModel(model, self.home.folder("cache") / "calls.db", read=self.cache)
        return Watched(cached, log, self.control, trial)


@contextmanager
def _scratch_home(real: Home) -> Iterator[Home]:
    """Under the real home, where forgetting can reach it. Its lock tells it from one that a crash left behind."""
    folder = audits_folder(real, "sandboxes")
    with ExitStack() as stack:
        with FileLock(folder.with_suffix(".lock")):
            _sweep(folder)
            root = Path(tempfile.mkdtemp(dir=folder))
            stack.callback(shutil.rmtree, root, ignore_errors=True)
            stack.enter_context(FileLock(root / "in-use.lock"))
        yield Home.at(root)


def _sweep(folder: Path) -> None:
    for root in folder.iterdir():
        with suppress(Timeout, OSError):
            with FileLock(root / "in-use.lock", timeout=0):
                pass
            shutil.rmtree(root, ignore_errors=True)
