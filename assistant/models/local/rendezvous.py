"""The folder through which a model process and its users find each other.

Each of them holds a file lock while it lives. The system frees a lock however its holder ends, so nobody is left
waiting for a process that was killed.
"""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

import filelock


@dataclass(frozen=True)
class Launch:
    model: str
    prefixes: str
    context_tokens: int
    slots: int
    threads: int | None
    program: str | None = None  # a llama-server to run in place of the built-in one
    adapter: str | None = None


@dataclass(frozen=True)
class Address:
    name: str
    url: str
    key: str = field(repr=False)
    pid: int


class Rendezvous:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.log = folder / "start.log"
        self._address = folder / "address.json"

    def join(self) -> filelock.BaseFileLock:
        """Keep the model process alive until the lock that is returned is released."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = filelock.FileLock(self.folder / f"user-{secrets.token_hex(8)}.lock", thread_local=False)
        lock.acquire(poll_interval=0.005)
        return lock

    def has_users(self) -> bool:
        return any(_held(path) for path in self.folder.glob("user-*.lock"))

    def sweep(self) -> None:
        """Remove the lock files of those who have gone."""
        for path in (*self.folder.glob("user-*.lock"), *self.folder.glob("server-*.lock")):
            if not _held(path):
                with suppress(OSError):
                    path.unlink()

    def turn_lock(self) -> filelock.BaseFileLock:
        """Held by whoever is starting the process, calling it, or looking at the other locks."""
        return filelock.FileLock(self.folder / "turn.lock")

    def life_lock(self, name: str) -> Path:
        return self.folder / f"server-{name}.lock"

    def announce(self, address: Address) -> None:
        draft = self.folder / f"{address.name}.new"
        with os.fdopen(os.open(draft, os.O_CREAT | os.O_WRONLY | os.O_EXCL, 0o600), "w") as file:
            json.dump(asdict(address), file)
        draft.replace(self._address)

    def withdraw(self) -> None:
        """The process ends when it sees that its address is gone."""
        self._address.unlink(missing_ok=True)

    def names(self, name: str) -> bool:
        address = self._announced()
        return address is not None and address.name == name

    def live_address(self) -> Address | None:
        """Never that of a dead process, whose port may be anyone's by now."""
        address = self._announced()
        return address if address and _held(self.life_lock(address.name)) else None

    def _announced(self) -> Address | None:
        try:
            return Address(**json.loads(self._address.read_text(encoding="utf-8")))
        except (FileNotFoundError, ValueError, TypeError):
            return None


def _held(path: Path) -> bool:
    try:
        with filelock.FileLock(path, timeout=0):
            return False
    except filelock.Timeout:
        return True
