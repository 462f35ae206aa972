"""Replays model calls that were made before, by their content."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path

from assistant.domain.usage import Usage
from assistant.models.protocols import ChatModel, Completion, ModelInfo, Request, ToolCall


class CachedModel:
    """With `read=False` every call is made afresh, and still saved. A cache that cannot be used is passed over."""

    def __init__(self, inner: ChatModel, path: Path, read: bool = True) -> None:
        self._inner = inner
        self._path = path
        self._read = read

    @property
    def info(self) -> ModelInfo:
        return self._inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        if self._read and (rows := self._run("SELECT completion FROM calls WHERE key = ?", self._key(request))):
            completion = _replayed(rows[0][0])
            if on_text and completion.text:
                on_text(completion.text)
            return completion
        completion = self._inner.complete(request, on_text)
        # The key is made again: the first call may have settled which model the default stands for.
        self._run("INSERT OR REPLACE INTO calls VALUES (?, ?)", self._key(request), json.dumps(asdict(completion)))
        return completion

    def _key(self, request: Request) -> str:
        # Keys are not sorted: the order of a schema's properties is the order in which they are written.
        content = json.dumps([self.info.name, self.info.adapter, asdict(replace(request, family="", fixed=0))])
        return hashlib.sha256(content.encode()).hexdigest()

    def _run(self, statement: str, *values: str) -> list[tuple[str]]:
        # A connection for each use suits any thread, and lets forgetting delete the file at any time.
        with suppress(sqlite3.Error, OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                os.close(os.open(self._path, os.O_CREAT | os.O_RDONLY, 0o600))
            with closing(sqlite3.connect(self._path, isolation_level=None)) as db:
                db.execute("PRAGMA synchronous = OFF")
                db.execute("CREATE TABLE IF NOT EXISTS calls (key TEXT PRIMARY KEY, completion TEXT NOT NULL)")
                return db.execute(statement, values).fetchall()
        return []


def _replayed(saved: str) -> Completion:
    fields = json.loads(saved)
    fields["tool_calls"] = tuple(ToolCall(**call) for call in fields["tool_calls"])
    fields["usage"] = replace(Usage(**fields["usage"]), replayed=1)
    return Completion(**fields)
