"""Built-in tools write through a journal, which notes how to take each write back."""

import base64
import hashlib
from contextlib import suppress
from pathlib import Path

import apsw

from assistant.domain.calls import Json
from assistant.tools.tool import ToolError

_CHANGED = "it has changed since"


class Journal:
    """Table and column names come from heed's own code, never from arguments."""

    def __init__(self, db: apsw.Connection, root: Path, *, touches_files: bool = True) -> None:
        self.db = db
        self.steps: list[Json] = []
        self._root = root
        self._touches_files = touches_files

    def insert(self, table: str, **values: float | str | None) -> int:
        row_id = _insert(self.db, table, values)
        self.steps.append({"did": "insert", "table": table, "id": row_id})
        return row_id

    def update(self, table: str, row_id: int, **values: float | str | None) -> None:
        row = _row(self.db, table, row_id)
        _update(self.db, table, row_id, values)
        before = {column: row[column] for column in values}
        self.steps.append({"did": "update", "table": table, "id": row_id, "before": before, "after": values})

    def delete(self, table: str, row_id: int) -> None:
        self.steps.append({"did": "delete", "table": table, "id": row_id, "before": _row(self.db, table, row_id)})
        self.db.execute(f"DELETE FROM {table} WHERE id = ?", (row_id,))

    def write_file(self, path: Path, content: bytes | None, *, said: str = "") -> None:
        """None removes the file. `said` is the old content in plain text, so that erasure can find words in it."""
        step: Json = {"did": "file", "path": path.relative_to(self._root).as_posix()}
        step["digest"] = None if content is None else _digest(content)
        if path.exists():
            step |= {"was": base64.b64encode(path.read_bytes()).decode(), "said": said}
        if self._touches_files:
            self.steps.append(step)
            _write(path, content)

    def discard_files(self) -> None:
        """Files are outside the transaction, so a rollback has to put them back."""
        for step in reversed(self.steps):
            if step["did"] == "file":
                self._restore_file(step)

    def take_back(self, steps: list[Json]) -> None:
        """Raises ToolError where that would lose a later change."""
        for step in reversed(steps):
            if step["did"] == "file":
                path = self._root / step["path"]
                if path.exists() and _digest(path.read_bytes()) != step["digest"]:
                    raise ToolError(f"{path} was edited since")
                self._restore_file(step)
            else:
                self._restore_row(step)

    def _restore_file(self, step: Json) -> None:
        _write(self._root / step["path"], base64.b64decode(step["was"]) if "was" in step else None)

    def _restore_row(self, step: Json) -> None:
        table, row_id = step["table"], step["id"]
        if step["did"] == "insert":
            with suppress(apsw.ConstraintError):  # a list stays when it has gained other items
                self.db.execute(f"DELETE FROM {table} WHERE id = ?", (row_id,))
        elif step["did"] == "delete":
            try:
                _insert(self.db, table, step["before"])
            except apsw.ConstraintError as error:
                raise ToolError(_CHANGED) from error
        elif step["after"].items() <= _row(self.db, table, row_id).items():
            _update(self.db, table, row_id, step["before"])
        else:
            raise ToolError(_CHANGED)


def _row(db: apsw.Connection, table: str, row_id: int) -> Json:
    cursor = db.execute(f"SELECT * FROM {table} WHERE id = ?", (row_id,))
    found = [dict(zip((column for column, _ in cursor.get_description()), row, strict=True)) for row in cursor]
    return found[0] if found else {}


def _insert(db: apsw.Connection, table: str, values: Json) -> int:
    db.execute(f"INSERT INTO {table} ({', '.join(values)}) VALUES ({', '.join(':' + c for c in values)})", values)
    return db.last_insert_rowid()


def _update(db: apsw.Connection, table: str, row_id: int, values: Json) -> None:
    db.execute(f"UPDATE {table} SET {', '.join(f'{c} = :{c}' for c in values)} WHERE id = :id", values | {"id": row_id})


def _write(path: Path, content: bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
        return
    part = path.with_suffix(".part")
    try:
        part.touch(mode=0o600)
        part.write_bytes(content)
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
