"""The model's state after each prompt's fixed part, kept on disk so that it is read once and never again.

Only the part of a prompt that holds nothing personal is saved, which is why all homes can share the folder.
"""

import hashlib
import os
import secrets
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import httpx

from assistant.config.paths import model_cache
from assistant.models.local.client import Client, RejectedError
from assistant.models.relay import Emit

MOST_BYTES = 2_000_000_000


class Prefixes:
    def __init__(self, model: Path) -> None:
        self.folder = model_cache() / "prefixes"
        self.folder.mkdir(parents=True, exist_ok=True)
        weights = model.stat()
        self._made_by = f"{model} {weights.st_size} {weights.st_mtime_ns} {version('xllamacpp')}"

    def load(self, client: Client, slot: int, prefix: str, emit: Emit) -> int:
        """Fill a slot that is empty, or holds the part that a cancelled call read. Returns the tokens read."""
        path = self.folder / (hashlib.sha256(f"{self._made_by}\n{prefix}".encode()).hexdigest()[:32] + ".state")
        if path.exists() and _restored(client, slot, path):
            return 0
        read = 0
        for event in client.stream("/completion", {"prompt": prefix, "id_slot": slot, "n_predict": 1}):
            read = event.get("timings", {}).get("prompt_n", read)
            emit("")
        self._save(client, slot, path)
        return read

    def _save(self, client: Client, slot: int, path: Path) -> None:
        draft = self.folder / f"{secrets.token_hex(8)}.part"
        with suppress(RejectedError, OSError):  # a full disk costs only speed
            try:
                client.post(f"/slots/{slot}?action=save", {"filename": draft.name})
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())  # half a state, after a power cut, would give wrong answers
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
            self._trim()

    def _trim(self) -> None:
        kept = 0
        for path in sorted(self.folder.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True):
            kept += path.stat().st_size
            if kept > MOST_BYTES:
                path.unlink()


def _restored(client: Client, slot: int, path: Path) -> bool:
    try:
        client.post(f"/slots/{slot}?action=restore", {"filename": path.name})
    except RejectedError:
        return False
    except httpx.TransportError:
        path.unlink(missing_ok=True)  # a damaged file can kill the process, and would kill the next one too
        raise
    with suppress(OSError):
        os.utime(path)
    return True
