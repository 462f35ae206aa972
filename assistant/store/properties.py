"""Single named values in the store."""

import apsw


def read_property(db: apsw.Connection, name: str) -> str | None:
    value: str | None = db.execute("SELECT value FROM properties WHERE name = ?", (name,)).get
    return value


def write_property(db: apsw.Connection, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO properties (name, value) VALUES (?, ?)", (name, value))
