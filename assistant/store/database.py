"""The database file, with one connection for each thread."""

import os
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import apsw

from assistant.domain.errors import StoreError
from assistant.store.backup import back_up, backups_in, offer, set_aside
from assistant.store.connection import (
    BUSY_MILLISECONDS,
    DAMAGE,
    close_untouched,
    connect,
    copy,
    failure,
    is_sound,
    prepare,
)
from assistant.store.migrate import current_format, format_of, migrate

__all__ = ["BUSY_MILLISECONDS", "Store", "check_format", "set_aside_if_damaged"]

_UNWRITABLE = (apsw.BusyError, apsw.FullError, apsw.ReadOnlyError, apsw.IOError, apsw.CantOpenError)


class _RehearsedError(Exception):
    pass


class Store:
    """With `backups` it is the user's own: copied there before an upgrade, and set aside if it is found damaged."""

    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self.was_written = False
        self._backups = backups
        self._local = threading.local()
        self._connections: list[apsw.Connection] = []
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if backups and not (path.exists() and path.stat().st_size) and backups_in(backups):
            raise StoreError(f"{path} is missing. {offer(backups)}")
        try:
            self._upgrade()
        except apsw.Error as error:
            if backups or not isinstance(error, DAMAGE):
                self.raise_explained(error)
            raise
        self._file = path.stat()

    @property
    def db(self) -> apsw.Connection:
        """This thread's connection: threads that shared one would share its transaction too."""
        connection: apsw.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = self._local.connection = self._connect()
            self._connections.append(connection)
        return connection

    @contextmanager
    def write(self) -> Iterator[apsw.Connection]:
        """A transaction, or a savepoint inside one. Never call a model while it is open."""
        try:
            if not self.db.in_transaction and not self._is_in_place():
                raise StoreError(f"Nothing was saved: {self.path} was moved or replaced. Start heed again.")
            with self.db as connection:
                before = connection.total_changes()
                yield connection
                self.was_written |= connection.total_changes() > before
        except apsw.Error as error:
            # When a disk fills, SQLite ends the transaction, and leaving a savepoint then fails in its own way.
            cause = next((found for found in _chain(error) if isinstance(found, _UNWRITABLE)), None)
            if cause is None:
                raise
            raise StoreError(f"Nothing was saved: {failure(cause, self.path)}") from error

    @contextmanager
    def rehearse(self) -> Iterator[apsw.Connection]:
        """A transaction that is always rolled back."""
        with suppress(_RehearsedError), self.write() as connection:
            yield connection
            raise _RehearsedError

    def copy_to(self, path: Path) -> None:
        """A consistent copy, open to its owner alone."""
        with closing(connect(path)) as target:
            copy(self.db, target)

    def raise_explained(self, error: BaseException) -> None:
        """If an error that nothing handled is SQLite's, close, and raise one that says what it means."""
        if not isinstance(error, apsw.Error):
            return
        while self._connections:
            close_untouched(self._connections.pop(), self.path)
        self.close()
        if self._backups and not isinstance(error, _UNWRITABLE) and (aside := set_aside_if_damaged(self.path)):
            raise StoreError(f"The database is damaged. It was set aside as {aside}. {offer(self._backups)}") from error
        raise StoreError(failure(error, self.path)) from error

    def close(self) -> None:
        while self._connections:
            with suppress(apsw.ThreadingViolationError):  # the app quit during a long read, which ends with the process
                self._connections.pop().close()
        self._local = threading.local()

    def _connect(self) -> apsw.Connection:
        is_writable = not self.path.exists() or all(os.access(path, os.W_OK) for path in (self.path, self.path.parent))
        connection = connect(self.path, read_only=not is_writable)
        try:
            check_format(connection, self.path)
            prepare(connection)
        except (apsw.Error, StoreError):
            close_untouched(connection, self.path)
            raise
        return connection

    def _upgrade(self) -> None:
        version = format_of(self.db)
        if self._backups and 0 < version < current_format():
            back_up(self.db, self._backups, "before-upgrade", f"format-{version}")
        migrate(self.db)

    def _is_in_place(self) -> bool:
        return self.path.exists() and os.path.samestat(self._file, self.path.stat())


def check_format(db: apsw.Connection, path: Path) -> None:
    if (version := format_of(db)) > current_format():
        raise StoreError(f"{path} was written by a newer heed (format {version}). Upgrade heed to open it.")


def set_aside_if_damaged(path: Path) -> Path | None:
    if not path.exists():
        return None
    connection = connect(path)
    try:
        sound = is_sound(connection)
    finally:
        close_untouched(connection, path)
    return None if sound else set_aside(path)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or error.__context__
