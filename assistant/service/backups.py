"""Backing up the store, and going back to a backup."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import apsw

from assistant.domain.errors import InputError, StoreError
from assistant.service.core import Heed
from assistant.store.backup import Backup, Kind, back_up, backups_in, restorable, save_copy
from assistant.store.connection import DAMAGE, connect, copy, failure, is_sound
from assistant.store.database import Store, check_format, set_aside_if_damaged
from assistant.store.migrate import format_of, migrate


def listing(heed: Heed) -> list[Backup]:
    return backups_in(heed.home.backups)


def daily(heed: Heed) -> str | None:
    """Make today's backup if this heed has written anything and there is none. Returns why that failed, if it did."""
    if not heed.has_written:
        return None
    if any((backup.kind, backup.label) == ("daily", _today(heed)) for backup in listing(heed)):
        return None
    try:
        if heed.store.db.execute("SELECT EXISTS (SELECT 1 FROM messages) OR EXISTS (SELECT 1 FROM actions)").get:
            _make(heed, "daily")
    except (StoreError, OSError, apsw.Error) as error:
        return f"Today's backup was not made: {error}"
    return None


def make(heed: Heed, path: Path | None = None) -> Path:
    """Among heed's own backups, or as a file of the user's, which forgetting does not reach."""
    if path is None:
        return _make(heed, "manual").path
    if path.exists():
        raise InputError(f"{path} exists already. Name a new file.")
    db = heed.store.db
    try:
        with _explained(heed.store.path, path):
            save_copy(db, path)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return path


def choose(heed: Heed, name: str | None) -> Path:
    """A backup by its number, name or path. With None, the latest one that is sound."""
    if name is None:
        found = next((backup.path for backup in restorable(heed.home.backups) if _is_whole(backup.path)), None)
        if found is None:
            raise StoreError("There is no sound backup. `heed restore --empty` starts afresh.")
        return found
    own = (backup.path for backup in listing(heed) if name in (backup.path.name, str(backup.number)))
    path = next(own, Path(name))
    if not path.is_file():
        raise InputError(f"There is no backup {name}. `heed backup --list` shows them.")
    if not _is_whole(path):
        raise InputError(f"{path} is damaged, or is not a heed database. For an export, use `heed import`.")
    return path


def is_in_use(heed: Heed) -> bool:
    """Whether there is a sound database that a restore would replace."""
    return heed.home.database.is_file() and _is_whole(heed.home.database)


def restore(heed: Heed, backup: Path | None) -> Path | None:
    """Replace the store with a backup, or with an empty one. Returns where what it replaced is kept."""
    path = heed.home.database
    # Read first: keeping the present state may push this very backup out of the few that are kept.
    with closing(connect(None)) as wanted, _explained(backup or path, path):
        if backup:
            with closing(connect(backup, read_only=True)) as source:
                copy(source, wanted)
        migrate(wanted)
        kept = _make(heed, "before-restore").path if is_in_use(heed) else set_aside_if_damaged(path)
        with closing(Store(path)) as store:
            copy(wanted, store.db)
    return kept


def _make(heed: Heed, kind: Kind) -> Backup:
    db = heed.store.db
    with _explained(heed.store.path, heed.home.backups):
        return back_up(db, heed.home.backups, kind, _today(heed))


def _today(heed: Heed) -> str:
    return heed.clock.now().date().isoformat()


def _is_whole(path: Path) -> bool:
    """Raises for a file of a newer format, which is neither restored nor replaced."""
    with _explained(path, path), closing(connect(path, read_only=True)) as db, suppress(*DAMAGE):
        check_format(db, path)
        has_messages = db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'messages'").get
        return bool(format_of(db) and has_messages and is_sound(db))
    return False


@contextmanager
def _explained(source: Path, target: Path) -> Iterator[None]:
    try:
        yield
    except apsw.Error as error:
        raise StoreError(failure(error, source if isinstance(error, DAMAGE) else target)) from error
