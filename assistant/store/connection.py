"""Opening an SQLite file as heed needs it, and saying what its failures mean."""

import importlib.util
import os
import time
from pathlib import Path

import apsw

from assistant.domain.errors import StoreError

BUSY_MILLISECONDS = 15_000
_RETRY_SECONDS = 0.002
DAMAGE = (apsw.CorruptError, apsw.NotADBError)
COMPANIONS = ("-wal", "-shm", "-journal")


class _Patience:
    """SQLite's own waiting backs off to ten tries a second, and then misses the gaps that busy writers leave."""

    _deadline = 0.0

    def __call__(self, tries: int) -> bool:
        if not tries:
            self._deadline = time.monotonic() + BUSY_MILLISECONDS / 1000
        time.sleep(_RETRY_SECONDS)
        return time.monotonic() < self._deadline


def connect(path: Path | None, *, read_only: bool = False) -> apsw.Connection:
    """Nothing is read or written yet. With None, a scratch database that has no name and goes when it is closed."""
    if path is None:
        connection = apsw.Connection("")
    elif read_only:
        # Reading through a log needs files made beside it. With no log, the file is all there is.
        how = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
        flags = apsw.SQLITE_OPEN_READONLY | apsw.SQLITE_OPEN_URI
        connection = apsw.Connection(f"{path.absolute().as_uri()}?{how}", flags)
    else:
        if not path.exists():  # closing a file that is open elsewhere in this process would drop SQLite's locks
            os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
        connection = apsw.Connection(str(path))
    connection.set_busy_handler(_Patience())
    connection.transaction_mode = "IMMEDIATE"
    connection.enable_load_extension(True)
    connection.load_extension(_vector_extension())
    connection.enable_load_extension(False)
    return connection


def prepare(connection: apsw.Connection) -> None:
    """For writing: a commit is on disk when it returns, and what is deleted is overwritten."""
    connection.execute("PRAGMA foreign_keys = on; PRAGMA secure_delete = on; PRAGMA synchronous = full").fetchall()
    deadline = time.monotonic() + BUSY_MILLISECONDS / 1000
    while not connection.readonly("main"):
        try:
            connection.pragma("journal_mode", "wal")
            return
        except apsw.BusyError:  # SQLite does not wait here, when several processes open a new file at once
            if time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def close_untouched(connection: apsw.Connection, path: Path) -> None:
    """Closing would otherwise move what is in the log into the file."""
    log = Path(f"{path}-wal")
    connection.config(apsw.SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, int(log.exists() and log.stat().st_size > 0))
    connection.close()


def copy(source: apsw.Connection, target: apsw.Connection) -> None:
    """One transaction on each side, so the copy is of one moment, and is whole or not there."""
    with target.backup("main", source, "main") as backup:
        backup.step()


def is_sound(connection: apsw.Connection) -> bool:
    """Reads every page."""
    try:
        return bool(connection.execute("PRAGMA quick_check(1)").get == "ok")
    except (*DAMAGE, apsw.SQLError):  # a damaged index fails to open with the latter
        return False


def failure(error: apsw.Error, path: Path) -> str:
    """The cause and the remedy, for the user."""
    match error:
        case apsw.CorruptError() | apsw.NotADBError():
            return f"{path} is damaged. `heed restore` sets it aside and brings back the latest backup."
        case apsw.BusyError() | apsw.LockedError():
            return f"{path} is kept busy by another program. Try again when that has finished."
        case apsw.FullError():
            return f"{path} cannot be written: the disk is full. Free some space and try again."
        case apsw.ReadOnlyError() | apsw.CantOpenError() | apsw.PermissionsError():
            return f"{path} cannot be written: it or its folder is read-only. Correct that, or set HEED_HOME."
        case apsw.IOError():
            return f"{path} cannot be read or written. Check that its disk has space and is connected."
    return f"{path} is not as heed expects ({type(error).__name__}). Run `heed doctor`."


def _vector_extension() -> str:
    # Importing sqlite_vec would import numpy, which costs more than a whole listing command.
    spec = importlib.util.find_spec("sqlite_vec")
    if spec is None or spec.origin is None:
        raise StoreError("sqlite-vec is not installed. Reinstall heed.")
    return str(Path(spec.origin).parent / "vec0")
