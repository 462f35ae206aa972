"""The model's state after each prompt's fixed part, kept on disk so that it is read once and never again.

Only the part of a prompt that holds nothing personal is saved, which is why all homes can share the folder. Beside
each state lies its text, so that a prefix which was changed, or only partly read, starts from the nearest one.
"""

import hashlib
import os
import secrets
from contextlib import suppress
from pathlib import Path

import httpx

from assistant.config.paths import model_cache
from assistant.models.local.client import Client, RejectedError
from assistant.models.relay import Emit

MOST_BYTES = 3_000_000_000
STEP_CHARACTERS = 1500  # a long prefix takes minutes on a small CPU, and quitting loses no more than one step


class Prefixes:
    def __init__(self, model: Path, runtime: str) -> None:
        self.folder = model_cache() / "prefixes"
        self.folder.mkdir(parents=True, exist_ok=True)
        weights = model.stat()
        self._maker = _digest(f"{model} {weights.st_size} {weights.st_mtime_ns} {runtime}")

    def load(self, client: Client, slot: int, prefix: str, emit: Emit, in_steps: bool) -> int:
        """Make the slot hold the prefix. Returns the tokens that had to be read.

        A recurrent model reads it in one go: each step would add checkpoints, of tens of megabytes, to the file.
        """
        if self._path(prefix).exists() and _restored(client, slot, self._path(prefix)):
            return 0
        done, nearest = self._nearest(prefix)
        if not (nearest and _restored(client, slot, nearest)):
            done = 0
        read, stage = 0, None
        while True:
            done = prefix.find("\n", done + STEP_CHARACTERS if in_steps else len(prefix)) + 1 or len(prefix)
            for event in client.stream("/completion", {"prompt": prefix[:done], "id_slot": slot, "n_predict": 1}):
                read += event["timings"]["prompt_n"] if event.get("stop") else 0
                emit("")
            self._save(client, slot, prefix[:done], replaces=stage)
            stage = self._path(prefix[:done])
            if done == len(prefix):
                return read

    def _path(self, text: str) -> Path:
        return self.folder / f"{self._maker}-{_digest(text)}.state"

    def _nearest(self, prefix: str) -> tuple[int, Path | None]:
        """The saved state that shares the most characters with the prefix, and how many."""
        best: tuple[int, int, Path | None] = (0, 0, None)
        for path in self.folder.glob(f"{self._maker}-*.state"):
            with suppress(OSError, ValueError):
                text = path.with_suffix(".txt").read_bytes().decode()
                shared = len(os.path.commonprefix([text, prefix]))  # noqa: RUF071 (these are not paths)
                # Of two that share as much, the shorter leaves less to undo, which a recurrent model cannot do at all.
                if (shared, -len(text)) > best[:2]:
                    best = shared, -len(text), path
        return best[0], best[2]

    def _save(self, client: Client, slot: int, text: str, replaces: Path | None) -> None:
        draft = self.folder / f"{secrets.token_hex(8)}.part"
        with suppress(RejectedError, OSError):  # a full disk costs only speed
            try:
                client.post(f"/slots/{slot}?action=save", {"filename": draft.name})
                with draft.open("r+b") as file:
                    os.fsync(file.fileno())  # half a state, after a power cut, would give wrong answers
                self._path(text).with_suffix(".txt").write_bytes(text.encode())
                draft.replace(self._path(text))
            finally:
                draft.unlink(missing_ok=True)
            if replaces:
                _remove(replaces)
            self._trim()

    def _trim(self) -> None:
        kept = 0
        states = [path for path in self.folder.iterdir() if path.suffix != ".txt"]
        for path in sorted(states, key=lambda path: path.stat().st_mtime, reverse=True):
            kept += path.stat().st_size
            if kept > MOST_BYTES:
                _remove(path)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _remove(state: Path) -> None:
    state.unlink(missing_ok=True)
    state.with_suffix(".txt").unlink(missing_ok=True)


def _restored(client: Client, slot: int, path: Path) -> bool:
    try:
        client.post(f"/slots/{slot}?action=restore", {"filename": path.name})
    except RejectedError:
        return False
    except httpx.TransportError:
        _remove(path)  # a damaged file can kill the process, and would kill the next one too
        raise
    with suppress(OSError):
        os.utime(path)
    return True
