"""The database file, with one connection for each thread."""

import importlib.util
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import apsw
import apsw.fts5

from assistant.domain.errors import StoreError
from assistant.store.migrate import migrate

BUSY_MILLISECONDS = 15_000


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._local = threading.local()
        self._connections: list[apsw.Connection] = []
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
        migrate(self.db)

    @property
    def db(self) -> apsw.Connection:
        """This thread's connection: threads that shared one would share its transaction too."""
        connection: apsw.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = self._local.connection = _connect(self.path)
            self._connections.append(connection)
        return connection

    @contextmanager
    def write(self) -> Iterator[apsw.Connection]:
        """A transaction, or a savepoint inside one. Never call a model while it is open."""
        try:
            with self.db as connection:
                yield connection
        except (apsw.BusyError, apsw.FullError, apsw.ReadOnlyError, apsw.IOError) as error:
            raise StoreError(f"Nothing was saved: {self.path} cannot be written ({error}).") from error

    def copy_to(self, path: Path) -> None:
        """A consistent copy, open to its owner alone."""
        os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
        target = apsw.Connection(str(path))
        with target.backup("main", self.db, "main") as backup:
            backup.step()
        target.close()

    def close(self) -> None:
        while self._connections:
            self._connections.pop().close()
        self._local = threading.local()


def _connect(path: Path) -> apsw.Connection:
    connection = apsw.Connection(str(path))
    connection.set_busy_timeout(BUSY_MILLISECONDS)
    connection.transaction_mode = "IMMEDIATE"
    connection.enable_load_extension(True)
    connection.load_extension(_vector_extension())
    connection.enable_load_extension(False)
    apsw.fts5.register_tokenizers(connection, apsw.fts5.map_tokenizers)
    for pragma, value in (("journal_mode", "wal"), ("foreign_keys", "on"), ("secure_delete", "on")):
        connection.pragma(pragma, value)
    return connection


def _vector_extension() -> str:
    # Importing sqlite_vec would import numpy, which costs more than a whole listing command.
    spec = importlib.util.find_spec("sqlite_vec")
    if spec is None or spec.origin is None:
        raise StoreError("sqlite-vec is not installed. Reinstall heed.")
    return str(Path(spec.origin).parent / "vec0")
