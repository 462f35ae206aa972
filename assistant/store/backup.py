"""Backups: numbered copies of the database in one folder, of which the latest few of each kind are kept."""

import re
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal

import apsw

from assistant.domain.errors import StoreError
from assistant.store.connection import COMPANIONS, connect, copy, is_sound
from assistant.store.properties import ERASURES, has_unfinished_erasure, read_property

Kind = Literal["daily", "manual", "before-upgrade", "before-restore"]

KEPT: dict[Kind, int] = {"daily": 5, "manual": 3, "before-upgrade": 2, "before-restore": 2}
_NAME = re.compile(rf"(\d+)-({'|'.join(KEPT)})-(.+)\.db")
# It ends in .db so that forgetting reaches one that a crash left behind.
_UNFINISHED = "unfinished.db"


@dataclass(frozen=True, order=True)
class Backup:
    number: int
    kind: str
    label: str  # the day, or for one before an upgrade, the format
    path: Path


def backups_in(folder: Path) -> list[Backup]:
    """Oldest first. They go by number, because forgetting changes a file's time and a clock can be wrong."""
    named = ((_NAME.fullmatch(path.name), path) for path in folder.glob("*.db"))
    return sorted(Backup(int(name[1]), name[2], name[3], path) for name, path in named if name)


def back_up(db: apsw.Connection, folder: Path, kind: Kind, label: str) -> Backup:
    """Writers go on meanwhile. An older backup is removed only once this one is known to be sound."""
    from filelock import FileLock

    folder.mkdir(mode=0o700, exist_ok=True)
    draft = folder / _UNFINISHED
    with FileLock(folder / "backup.lock", mode=0o600):
        existing = backups_in(folder)
        if kind == "daily" and (made := [old for old in existing if (old.kind, old.label) == (kind, label)]):
            return made[-1]  # by another process, just now
        number = existing[-1].number + 1 if existing else 1
        backup = Backup(number, kind, label, folder / f"{number:04}-{kind}-{label}.db")
        try:
            _remove(draft)
            erasures = read_property(db, ERASURES)
            is_erasing = kind != "before-upgrade" and has_unfinished_erasure(db)
            save_copy(db, draft)
            with db:  # an erasure has either been seen by now, or will find the backup under its name
                if is_erasing or erasures != read_property(db, ERASURES):
                    raise StoreError("No backup was made, because something was being forgotten. Try again.")
                draft.replace(backup.path)
        finally:
            _remove(draft)
        for old in [old for old in backups_in(folder) if old.kind == kind][: -KEPT[kind]]:
            _remove(old.path)
    return backup


def save_copy(db: apsw.Connection, path: Path) -> None:
    """A checked copy in a single file."""
    with closing(connect(path)) as target:
        copy(db, target)
        target.pragma("journal_mode", "delete")
        if not is_sound(target):
            raise apsw.CorruptError("the copy failed its check")


def set_aside(path: Path) -> Path:
    """Move a damaged database, with its log, to a name that nothing will overwrite."""
    names = (path.with_name(f"damaged-{number}.db") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in (*COMPANIONS, ""):  # the log first: left behind, it would be applied to the next database
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def set_aside_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("damaged-*.db"))


def offer(folder: Path) -> str:
    """What to tell someone whose database is gone."""
    if found := restorable(folder):
        return f"`heed restore` brings back the backup {found[0].path.name}; `heed restore --empty` starts afresh."
    return "There is no backup, so heed will start afresh. `heed import FILE` brings back an export."


def restorable(folder: Path) -> list[Backup]:
    """Best first: the latest, but not the state that a restore has replaced."""
    return sorted(backups_in(folder), key=lambda backup: (backup.kind == "before-restore", -backup.number))


def _remove(path: Path) -> None:
    for suffix in ("", *COMPANIONS):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
