"""Numbered migrations. Each is a folder of SQL files, run in name order in one transaction."""

from pathlib import Path

import apsw

from assistant.domain.errors import StoreError

_MIGRATIONS = sorted(path for path in (Path(__file__).parent / "migrations").iterdir() if path.name.isdigit())
FORMAT_VERSION = len(_MIGRATIONS)


def migrate(db: apsw.Connection) -> None:
    version = db.pragma("user_version")
    if version > FORMAT_VERSION:
        raise StoreError(f"{db.filename} was written by a newer heed (format {version}). Upgrade heed to open it.")
    for number, folder in enumerate(_MIGRATIONS[version:], version + 1):
        with db:
            if db.pragma("user_version") >= number:
                continue  # another process got there first
            for script in sorted(folder.glob("*.sql")):
                db.execute(script.read_text(encoding="utf-8")).fetchall()
            db.pragma("user_version", number)
