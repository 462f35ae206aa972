"""`heed doctor`: is each part in working order, and if not, what mends it."""

import os
import shutil
from collections.abc import Callable, Iterator

import apsw

from assistant.domain.errors import HeedError
from assistant.domain.text import size_text
from assistant.service import backups, learn, models, servers
from assistant.service.core import Heed
from assistant.service.models import Check
from assistant.store.backup import set_aside_in
from assistant.store.connection import failure, is_sound
from assistant.store.migrate import format_of

_SPARE_BYTES = 50 << 20


def checks(heed: Heed) -> Iterator[Check]:
    """Nothing is downloaded, and nothing that the user said is sent anywhere."""
    parts: dict[str, Callable[[Heed], Iterator[Check]]] = {
        "settings": _settings,
        "database": _database,
        "folder": _folder,
        "backups": _backups,
        "models": _models,
        "tools": _tools,
    }
    problems: set[str] = set()
    for name, part in parts.items():
        try:
            yield from part(heed)
        except (HeedError, OSError, apsw.Error) as error:
            problem = failure(error, heed.home.database) if isinstance(error, apsw.Error) else str(error)
            yield Check(name, False, "not checked until the above is mended" if problem in problems else problem)
            problems.add(problem)


def _settings(heed: Heed) -> Iterator[Check]:
    path, name = heed.home.settings_file, models.chosen(heed)
    yield Check("settings", True, f"{path if path.exists() else 'the defaults'}, with the model {name}")


def _database(heed: Heed) -> Iterator[Check]:
    db, path = heed.store.db, heed.store.path
    if not is_sound(db) or db.execute("PRAGMA foreign_key_check").fetchall():
        remedy = "`heed export FILE` saves what can be read, and `heed restore` brings back the latest backup."
        yield Check("database", False, f"{path} is damaged", remedy)
        return
    waiting = heed.jobs.pending(learn.JOB, learn.IMPORT)
    unread = f", {waiting:,} messages not read yet (`heed imports read`)" if waiting else ""
    yield Check("database", True, f"{path}: format {format_of(db)}, {heed.memories.count():,} memories{unread}")


def _folder(heed: Heed) -> Iterator[Check]:
    root, database = heed.home.root, heed.home.database
    present = [path for path in (root, database) if path.exists()]
    free = shutil.disk_usage(root).free
    needed = _SPARE_BYTES + (database.stat().st_size if database in present else 0)
    if locked := [path for path in present if not os.access(path, os.W_OK)]:
        yield Check("folder", False, f"{locked[0]} is read-only", "Make it writable, or set HEED_HOME.")
    elif free < needed:
        yield Check("folder", False, f"only {size_text(free)} is free", f"A backup needs {size_text(needed)}.")
    elif os.name == "posix" and all(path.stat().st_mode & 0o044 for path in present):
        yield Check("folder", False, f"other users can read {root}", f"Run: chmod 700 {root}")
    else:
        yield Check("folder", True, f"{root}, with {size_text(free)} free")


def _backups(heed: Heed) -> Iterator[Check]:
    found = backups.listing(heed)
    detail = f"{len(found)}, the latest {found[-1].path.name}" if found else "none yet; one is made on each day of use"
    yield Check("backups", True, detail)
    for path in set_aside_in(heed.home.root):
        yield Check("set aside", True, f"{path} is a damaged database. Delete it once you can do without it.")


def _models(heed: Heed) -> Iterator[Check]:
    models.chosen(heed)  # bad settings are one problem, and not one for each model
    yield from models.checks(heed)


def _tools(heed: Heed) -> Iterator[Check]:
    return (Check(*check) for check in servers.checks(heed))
