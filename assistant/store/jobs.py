"""The queue of background work, shared by every process on one home.

A holder keeps a lock file for as long as it lives. The system drops that lock when the process dies, so its leases are
free at once, whatever the clock says.
"""

import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from assistant.store.database import Store

LIVE = 10
IMPORT = 30
LESSON = 40


@dataclass(frozen=True)
class Job:
    id: int
    message_id: int
    attempts: int  # this one included
    priority: int

    @property
    def is_live(self) -> bool:
        return self.priority <= LIVE


class Jobs:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._holder = uuid.uuid4().hex
        self._lock: BaseFileLock | None = None
        self._starting = threading.Lock()

    def add(self, kind: str, message_id: int, priority: int) -> None:
        """Queue work on a message. Work that is already queued keeps its place, or moves up."""
        with self.store.write() as db:
            db.execute(
                """INSERT INTO jobs (kind, message_id, priority, said_at)
                SELECT ?, id, ?, said_at FROM messages WHERE id = ?
                ON CONFLICT DO UPDATE SET priority = min(priority, excluded.priority)""",
                (kind, priority, message_id),
            )

    def begin(self, kind: str, message_id: int, priority: int) -> Job:
        """Queue work and lease it at once, so that no other process takes it."""
        self._hold_lock()
        with self.store.write() as db:
            self.add(kind, message_id, priority)
            row = db.execute(
                """UPDATE jobs SET leased_by = ?, attempts = attempts + 1 WHERE kind = ? AND message_id = ?
                RETURNING id, message_id, attempts, priority""",
                (self._holder, kind, message_id),
            ).get
        return Job(*row)

    def lease(self, kind: str, max_priority: int, before: int | None = None) -> Job | None:
        """The most urgent free job, and among equals the one whose message was said first.

        With `before`, only a job of a message with a lower id.
        """
        if not self.pending(kind, max_priority, at_most=1, before=before):
            return None
        self._hold_lock()
        with self.store.write() as db:
            holders = db.execute("SELECT DISTINCT leased_by FROM jobs WHERE leased_by IS NOT NULL").fetchall()
            for (holder,) in holders:
                if not self._is_alive(str(holder)):
                    db.execute("UPDATE jobs SET leased_by = NULL WHERE leased_by = ?", (holder,))
            row = db.execute(
                """UPDATE jobs SET leased_by = ?, attempts = attempts + 1 WHERE id = (
                    SELECT id FROM jobs WHERE kind = ? AND priority <= ? AND leased_by IS NULL
                        AND coalesce(message_id < ?, 1)
                    ORDER BY priority, said_at, id LIMIT 1
                ) RETURNING id, message_id, attempts, priority""",
                (self._holder, kind, max_priority, before),
            ).get
        return Job(*row) if row else None

    def finish(self, job: Job) -> None:
        with self.store.write() as db:
            db.execute("DELETE FROM jobs WHERE id = ?", (job.id,))

    def release(self, job: Job, *, attempted: bool = True) -> None:
        """Put a job back. One that was only interrupted does not count as attempted."""
        with self.store.write() as db:
            db.execute(
                "UPDATE jobs SET leased_by = NULL, attempts = attempts - ? WHERE id = ? AND leased_by = ?",
                (not attempted, job.id, self._holder),
            )

    def pending(self, kind: str, max_priority: int, at_most: int = -1, before: int | None = None) -> int:
        """How many jobs are not finished, leased ones included."""
        count: int = self.store.db.execute(
            """SELECT count(*) FROM (
                SELECT 1 FROM jobs WHERE kind = ? AND priority <= ? AND coalesce(message_id < ?, 1) LIMIT ?
            )""",
            (kind, max_priority, before, at_most),
        ).get
        return count

    def queued(self, kind: str) -> set[int]:
        """The ids of the messages whose jobs are not finished."""
        return {id for (id,) in self.store.db.execute("SELECT message_id FROM jobs WHERE kind = ?", (kind,))}

    def close(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None
            self._remove_lock_file(self._holder)

    def _hold_lock(self) -> None:
        with self._starting:
            if self._lock is None:
                path = self._lock_file(self._holder)
                path.parent.mkdir(mode=0o700, exist_ok=True)
                self._lock = FileLock(path, mode=0o600, thread_local=False)
                self._lock.acquire()

    def _is_alive(self, holder: str) -> bool:
        if holder == self._holder:
            return True
        try:
            with FileLock(self._lock_file(holder), timeout=0, mode=0o600):
                pass
        except Timeout:
            return True
        self._remove_lock_file(holder)
        return False

    def _lock_file(self, holder: str) -> Path:
        return self.store.path.parent / "leases" / f"{holder}.lock"

    def _remove_lock_file(self, holder: str) -> None:
        with suppress(OSError):  # on Windows, another process may be looking at it
            self._lock_file(holder).unlink()
