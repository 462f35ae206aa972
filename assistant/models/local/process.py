"""A user's side of the model process: finding it, starting it, and taking turns at it."""

import hashlib
import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

import filelock

from assistant.config.paths import Home
from assistant.domain.errors import CancelledError, ModelError
from assistant.models.local.rendezvous import Address, Launch, Rendezvous
from assistant.models.protocols import Progress

RUN_FOLDER = "run"
_START_SECONDS = 300
_RETIRE_SECONDS = 5
# By default a thread spins for milliseconds on one that the system has set aside, which is ruinous on a busy machine.
_BRIEF_SPIN = {"GOMP_SPINCOUNT": "2000"}


class ModelProcess:
    def __init__(self, home: Home, name: str, launch: Launch, progress: Progress) -> None:
        files = launch.model + (launch.program or "") + (launch.adapter or "")
        model = hashlib.sha256(files.encode()).hexdigest()[:16]
        self.place = Rendezvous(home.folder(RUN_FOLDER) / model)
        self._name = name
        self._launch = launch
        self._progress = progress
        self._membership: filelock.BaseFileLock | None = None
        self._changing = threading.Lock()
        self._closed = False

    @contextmanager
    def turn(self, waiting: Callable[[], None]) -> Iterator[Address]:
        """The running process, for this caller alone. One call at a time is also the fastest way on a CPU."""
        lock = self.place.turn_lock()
        while True:
            with suppress(filelock.Timeout):
                lock.acquire(timeout=0.1, poll_interval=0.01)
                break
            waiting()
        try:
            self._join()
            yield self.place.live_address() or self._start()
        finally:
            lock.release()

    def close(self) -> None:
        with self._changing:
            self._closed = True
            if self._membership:
                self._membership.release()

    def _join(self) -> None:
        with self._changing:
            if self._closed:
                raise CancelledError
            if self._membership is None or not Path(self._membership.lock_file).exists():
                self._membership = self.place.join()

    def _start(self) -> Address:
        self.place.sweep()
        self._progress(f"Loading {self._name}", 0, 0)
        module = [sys.executable, "-P", "-m", "assistant.models.local.server"]
        with self.place.log.open("wb") as log:
            child = subprocess.Popen(
                [*module, str(self.place.folder), json.dumps(asdict(self._launch))],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=_BRIEF_SPIN | dict(os.environ),
                # Ctrl+C in this terminal must not end a process that other heeds are using.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        threading.Thread(target=child.wait, name="model reaper", daemon=True).start()
        try:
            return self._await_address(child)
        finally:
            self._progress("", 0, 0)

    def _await_address(self, child: subprocess.Popen[bytes]) -> Address:
        deadline = time.monotonic() + _START_SECONDS
        while child.returncode is None and time.monotonic() < deadline:
            if address := self.place.live_address():
                return address
            time.sleep(0.02)
        child.kill()
        if self._closed:
            raise CancelledError
        program = self._launch.program
        runtime = f"{program} too old" if program else "the processor without AVX2"
        raise ModelError(
            f"{self._name} could not be loaded: the file may be damaged, memory short, or {runtime}. "
            f"See {self.place.log}, or choose another model with `heed models use`."
        )


def retire_all(home: Home) -> None:
    for folder in (home.root / RUN_FOLDER).glob("*/"):
        place = Rendezvous(folder)
        with ExitStack() as turn:
            with suppress(filelock.Timeout):  # a long call is cut off rather than waited for
                turn.enter_context(place.turn_lock().acquire(timeout=_RETIRE_SECONDS))
            place.withdraw()
