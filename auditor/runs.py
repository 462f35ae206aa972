"""Kept runs: a JSON Lines file each, the run on the first line and a result on every other.

Forgetting may delete a file at any moment, if it holds the words. So the text is plain, and a missing file is normal.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, ValidationError

from assistant.config.paths import Home
from assistant.domain.errors import InputError
from assistant.domain.text import storable
from assistant.models.protocols import ModelInfo
from auditor.folders import audits_folder
from auditor.results import Result, Run
from auditor.summary import Change, change

MAX_KEPT = 200


class Runs:
    def __init__(self, home: Home) -> None:
        self._home = home

    def keep(self, run: Run) -> Run:
        """Gives the run its number."""
        ids = self._ids()
        for old in ids[MAX_KEPT - 1 :]:
            self._path(old).unlink(missing_ok=True)
            self._path(old).with_suffix(".lock").unlink(missing_ok=True)
        for run.id in count(max(ids, default=0) + 1):
            with suppress(FileExistsError):
                self._write(run.id, run, os.O_CREAT | os.O_EXCL)
                break
        return run

    def append(self, run: Run, result: Result) -> None:
        with suppress(FileNotFoundError):  # forgotten: do not bring it back
            self._write(run.id, result, os.O_APPEND)

    def rename_model(self, run: Run, model: ModelInfo) -> None:
        run.model, run.adapter = model.name, model.adapter
        with suppress(FileNotFoundError):
            self._write(run.id, run.model_copy(update={"results": []}), os.O_TRUNC)
        for result in run.results:
            self.append(run, result)

    def get(self, id: int) -> Run:
        if (run := self._read(id)) is None:
            raise InputError(f"There is no run {id}. `heed audits` lists the runs that are kept.")
        return run

    @contextmanager
    def running(self, run: Run) -> Iterator[None]:
        """Other processes see the lock, which goes with this one if it is killed."""
        try:
            lock = FileLock(self._path(run.id).with_suffix(".lock")).acquire(timeout=1)
        except Timeout:
            raise InputError(f"Run {run.id} is under way in another process.") from None
        with lock:
            yield

    def _is_running(self, id: int) -> bool:
        path = self._path(id).with_suffix(".lock")
        try:
            with FileLock(path, timeout=0) if path.exists() else nullcontext():
                return False
        except Timeout:
            return True

    def has(self, id: int) -> bool:
        return self._path(id).exists()

    def latest(self) -> Iterator[Run]:
        """Latest first, each read when it is reached."""
        return (run for id in self._ids() if (run := self._read(id)))

    def change_since_last(self, run: Run) -> Change | None:
        """Against the last run under the same conditions that graded any of the same tasks."""
        for id in self._ids():
            head = self._read(id, results=False) if id < run.id else None
            alike = head and _conditions(head) == _conditions(run)
            if alike and (earlier := self._read(id)) and (found := change(earlier, run)):
                return found
        return None

    def _ids(self) -> list[int]:
        files = audits_folder(self._home, "runs").glob("*.jsonl")
        return sorted((int(path.stem) for path in files if path.stem.isdecimal()), reverse=True)

    def _path(self, id: int) -> Path:
        return audits_folder(self._home, "runs") / f"{id}.jsonl"

    def _write(self, id: int, record: BaseModel, flags: int) -> None:
        line = storable(json.dumps(record.model_dump(), ensure_ascii=False, default=str))
        with os.fdopen(os.open(self._path(id), os.O_WRONLY | flags, 0o600), "wb") as file:
            # The line break comes first, so that a line torn by a crash spoils no other.
            file.write(("\n" * isinstance(record, Result) + line).encode())

    def _read(self, id: int, results: bool = True) -> Run | None:
        try:
            with self._path(id).open("rb") as file:
                run = Run.model_validate_json(file.readline())
                found = {}
                for line in file if results else ():
                    with suppress(ValidationError):
                        result = Result.model_validate_json(line)
                        found[result.slot] = result
        except (OSError, ValidationError):
            return None
        run.results = list(found.values())
        run.running = results and not run.complete and self._is_running(id)
        return run


def _conditions(run: Run) -> tuple[object, ...]:
    options = run.options
    model = run.model, run.adapter
    return run.suite, run.title, model, options.temperature, options.scale, options.haystack, options.strict
