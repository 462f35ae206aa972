"""Single named values in the store."""

import apsw

PROFILE = "profile"
EMBEDDER = "embedder"  # the one that made the vectors
ERASURES = "erasures"  # how many there have been
UNFINISHED_ERASURE = "erasing:"  # a prefix


def has_unfinished_erasure(db: apsw.Connection) -> bool:
    return bool(db.execute(f"SELECT 1 FROM properties WHERE name GLOB '{UNFINISHED_ERASURE}*' LIMIT 1").get)


def read_property(db: apsw.Connection, name: str) -> str | None:
    value: str | None = db.execute("SELECT value FROM properties WHERE name = ?", (name,)).get
    return value


def write_property(db: apsw.Connection, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO properties (name, value) VALUES (?, ?)", (name, value))
