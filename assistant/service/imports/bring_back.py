"""Importing heed's own export.

Into an empty store it is a restore. Beside other data it may be someone else's file, so unless the user vouches for
it, nothing in it gets the user's authority: its rules wait for review, and its permissions and accounts stay out.
"""

import json
from collections import Counter
from contextlib import closing
from datetime import date

import apsw

from assistant.domain.clock import at_epoch
from assistant.memory.keywords import reindex
from assistant.memory.people.links import drop_unused
from assistant.memory.transcript import Transcript
from assistant.service.core import Heed
from assistant.service.export.tables import FORMAT_NAME, tables
from assistant.service.imports import history, own_export
from assistant.service.imports.merge import Merge, Row
from assistant.service.imports.report import Report
from assistant.service.imports.sources import InputFile
from assistant.store.connection import connect

_NEED_TRUST = {
    "properties": "its profile",
    "tool_trust": "its tool permissions",
    "tool_profiles": "its tool profiles",
    "calendars": "its calendar accounts",
    "lessons": "its lessons",
}
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError, apsw.ConstraintError)
_UNDONE_IN = ("calendar_events", "reminders", "lists", "list_items")


def bring_back(heed: Heed, source: InputFile, *, trust: bool, preview: bool) -> Report:
    report = Report(FORMAT_NAME)
    with closing(connect(None)) as staged:
        drafts = own_export.load(source, staged)
        with heed.store.rehearse() if preview else heed.store.write():
            try:
                _Import(heed, staged, report, trust).run(source.name)
            except _MALFORMED as error:
                raise own_export.not_whole(source.name, error) from error
    for name, content in () if preview else drafts.items():
        if not (path := heed.home.folder("drafts") / name).exists():
            path.touch(mode=0o600)
            path.write_bytes(content)
    return report


class _Import:
    def __init__(self, heed: Heed, staged: apsw.Connection, report: Report, trust: bool) -> None:
        self._heed = heed
        self._db = db = heed.store.db
        self._report = report
        self._was_empty = not any(db.execute(table.select("1") + " LIMIT 1").get for table in tables(db))
        self._trusted = trust or self._was_empty
        self._merge = Merge(staged, db, self._admit)
        self._withheld: Counter[str] = Counter()
        self._rules: list[int] = []
        self._columns = {table.name: set(table.columns) for table in tables(db) if table.name in _UNDONE_IN}

    def run(self, name: str) -> None:
        heed, db, merge, report = self._heed, self._db, self._merge, self._report
        merge.run()
        drop_unused(db)
        memories = [id for (id,) in db.execute("SELECT id FROM memories WHERE id > ?", (merge.offsets["memories"],))]
        for done, id in enumerate(memories, 1):
            reindex(db, id)
            heed.memories.get(id)  # one that cannot be read back would break every listing
            if len(memories) > 1000:
                heed.report("Importing", done, len(memories))
        self._check_traces(heed.transcript)
        if not self._trusted:
            self._take_authority_away()
        if not self._was_empty:
            self._record(name)
        report.added, report.known = merge.added["memories"], merge.known["memories"]
        others = {"calendar_events": "events", "reminders": "reminders", "list_items": "list items"}
        if brought := [f"{merge.added[table]:,} {noun}" for table, noun in others.items() if merge.added[table]]:
            report.notes.append(f"Besides memories and conversations: {', '.join(brought)}.")

    def _admit(self, table: str, row: Row) -> bool:
        if table == "messages":
            at_epoch(row["said_at"], row["zone"])
        elif table == "rule_notes" and row["last_day"]:
            date.fromisoformat(row["last_day"])
        elif table == "actions" and row["undo"] and (any(self._merge.offsets.values()) or not self._is_own(row)):
            row["undo"] = None  # it names rows by ids that now mean other rows
        return self._trusted or self._admit_untrusted(table, row)

    def _admit_untrusted(self, table: str, row: Row) -> bool:
        if table in _NEED_TRUST:
            self._withheld[table] += 1
            return False
        if table == "memories" and row["pinned"]:
            row["pinned"] = 0
            self._rules.append(row["id"])
        if table in ("marks", "rule_notes", "rule_amendments") and not self._merge.is_new("memories", row["memory_id"]):
            return not self._heed.memories.get(row["memory_id"]).pinned
        if table == "rule_notes":
            row.update(
                wording=None, by_user=0, form=None, translation=None
            )  # what is reviewed must be what is enforced
        elif table == "rule_amendments":
            row.update(form=None)
        return True

    def _take_authority_away(self) -> None:
        self._db.executemany(
            "INSERT INTO rule_notes (memory_id, proposed) VALUES (?, 1) ON CONFLICT DO UPDATE SET proposed = 1",
            [(id,) for id in self._rules],
        )
        self._db.execute(
            "UPDATE messages SET origin = 'import' WHERE id > ? AND id IN (SELECT message_id FROM jobs)",
            (self._merge.offsets["messages"],),
        )
        if self._rules:
            self._report.notes.append(f"Its rules ({len(self._rules)}) wait for your review: `heed rules review`.")
        if self._withheld:
            left_out = ", ".join(_NEED_TRUST[table] for table in self._withheld)
            self._report.notes.append(f"Left out: {left_out}. If the export is yours, import it with --trust.")

    def _check_traces(self, transcript: Transcript) -> None:
        query = "SELECT DISTINCT message_id FROM events WHERE id > ?"
        for (id,) in list(self._db.execute(query, (self._merge.offsets["events"],))):
            transcript.events(id)

    def _record(self, name: str) -> None:
        """So that it can be undone as one import."""
        if self._merge.added["messages"]:
            self._report.import_id = history.begin(self._heed, name, FORMAT_NAME)
            self._db.execute(
                """INSERT INTO imported_messages (message_id, import_id) SELECT id, :id FROM messages WHERE id > :last
                ON CONFLICT DO UPDATE SET import_id = :id""",
                {"id": self._report.import_id, "last": self._merge.offsets["messages"]},
            )
            history.finish(self._heed, name)

    def _is_own(self, action: Row) -> bool:
        """Undoing trusts its steps, so they must name nothing but heed's own tables, columns and drafts."""
        columns = self._columns
        return all(
            own_export.DRAFT_PATH.fullmatch(step["path"])
            if step["did"] == "file"
            else step["table"] in columns and columns[step["table"]].issuperset(step.get("before", ()))
            for step in json.loads(action["undo"]).get("steps", ())
        )
