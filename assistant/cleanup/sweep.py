"""The part of an erasure that no transaction covers: backups, files, the model's memory and the write-ahead log.

A note in the store says what is left to do, so that a crash midway is made good at the next start.
"""

import json
import time
import uuid
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import apsw

from assistant.cleanup import forgotten, remnants
from assistant.config.paths import Home
from assistant.domain.errors import StoreError
from assistant.memory.erasure import Cut, Erasure, Turns, erase_from, turns_touched
from assistant.models.factory import drop_caches
from assistant.models.protocols import Progress
from assistant.store.database import BUSY_MILLISECONDS, Store
from assistant.store.properties import ERASURES, UNFINISHED_ERASURE, read_property, write_property

_NOTES = f"FROM properties WHERE name GLOB '{UNFINISHED_ERASURE}*'"


def note(db: apsw.Connection, erasure: Erasure, files_made: list[str]) -> None:
    write_property(db, UNFINISHED_ERASURE + uuid.uuid4().hex, json.dumps({**asdict(erasure), "made": files_made}))
    write_property(db, ERASURES, str(int(read_property(db, ERASURES) or 0) + 1))


def erase_rows(db: apsw.Connection, erasure: Erasure, turns: Turns) -> None:
    """All that one database holds of it, be that the store or a backup. Call it in a transaction."""
    with forgotten.noting(db, afresh=erasure.is_everything):
        remnants.scrub_rows(db, erasure, turns)
        erase_from(db, erasure, turns)


def finish(store: Store, home: Home) -> None:
    notes = list(store.db.execute(f"SELECT name, value {_NOTES}"))
    for name, body in notes:
        if body:
            fields = json.loads(body)
            made = fields.pop("made")
            erasure = Erasure(**fields | {"cuts": [Cut(**cut) for cut in fields["cuts"]]})
            for backup in sorted(home.backups.glob("*.db")):
                _erase_from_backup(backup, erasure)
            for path in remnants.files_holding(home, erasure, made) if erasure.literals or erasure.stems else ():
                remnants.remove_file(path)
            if erasure.memories or erasure.trimmed or erasure.messages or erasure.stems:
                drop_caches(home)
            with store.write() as db:
                write_property(db, name, "")  # the note holds the words too; empty, it still asks for the next step
    _empty_log(store)
    with store.write() as db:
        db.executemany("DELETE FROM properties WHERE name = ?", [(name,) for name, _ in notes])


def resume(store: Store, home: Home, report: Progress) -> None:
    """At a start. What still cannot be finished is tried again at the next one, and does not keep heed from working."""
    try:
        finish(store, home)
    except (StoreError, OSError) as error:
        report(f"Forgetting is not finished. {error}", 0, 0)


def _erase_from_backup(path: Path, erasure: Erasure) -> None:
    try:
        with closing(Store(path)) as backup:
            with backup.write() as db:
                erase_rows(db, erasure, turns_touched(db, erasure))
                db.execute(f"DELETE {_NOTES}")
            _empty_log(backup)
    except (apsw.CorruptError, apsw.NotADBError):
        remnants.remove_file(path)  # it could not be restored, and what it holds cannot be known


def _empty_log(store: Store) -> None:
    """Old pages stay in the log until it is truncated, which waits for every reader."""
    deadline = time.monotonic() + BUSY_MILLISECONDS / 1000
    while store.db.execute("PRAGMA wal_checkpoint(TRUNCATE)").get[0]:
        if time.monotonic() > deadline:
            raise StoreError(
                f"It is forgotten, but another program is reading {store.path}, so the words are still in its log. "
                "Close that program, and heed finishes when it next starts."
            )
        time.sleep(0.05)
