"""Numbered migrations. Each is a folder of SQL files, run in name order in one transaction."""

from pathlib import Path

import apsw

MIGRATIONS = sorted(path for path in (Path(__file__).parent / "migrations").iterdir() if path.name.isdigit())


def current_format() -> int:
    return len(MIGRATIONS)


def format_of(db: apsw.Connection) -> int:
    """0 for a file that holds nothing yet."""
    return int(db.pragma("user_version"))


def migrate(db: apsw.Connection, up_to: int | None = None) -> None:
    version = format_of(db)
    for number, folder in enumerate(MIGRATIONS[version:up_to], version + 1):
        with db:
            if format_of(db) >= number:
                continue  # another process got there first
            for script in sorted(folder.glob("*.sql")):
                db.execute(script.read_text(encoding="utf-8")).fetchall()
            db.pragma("user_version", number)
