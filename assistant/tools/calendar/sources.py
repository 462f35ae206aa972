"""Calendars that live elsewhere, and heed's copy of each."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from time import monotonic
from typing import Literal
from urllib.parse import urlsplit

import apsw

from assistant.domain.calls import Json
from assistant.domain.errors import HeedError, InputError
from assistant.store.database import Store
from assistant.tools.calendar.ics import MAX_CALENDAR_BYTES, read_calendar
from assistant.tools.tool import fingerprint

FETCH_SECONDS = 30


@dataclass(frozen=True)
class CalendarSource:
    id: int
    name: str
    kind: Literal["subscription", "caldav"]
    source: str
    username: str | None
    publish_to: str | None
    digest: str | None
    tried_at: float | None
    problem: str | None

    @property
    def where(self) -> str:
        return place_of(self.source)

    def as_json(self) -> Json:
        return {"name": self.name, "kind": self.kind, "where": self.where, "problem": self.problem}


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://", "webcal://", "webcals://"))


def place_of(source: str) -> str:
    """A calendar's URL is often its password, so only the host is ever shown."""
    return (urlsplit(source).hostname or "that address") if is_url(source) else source


def sources(db: apsw.Connection) -> list[CalendarSource]:
    query = "SELECT id, name, kind, source, username, publish_to, digest, tried_at, problem FROM calendars ORDER BY id"
    return [CalendarSource(*row) for row in db.execute(query)]


def add_source(
    store: Store, name: str, kind: str, source: str, username: str | None = None, publish_to: str | None = None
) -> CalendarSource:
    with store.write() as db:
        query = "INSERT INTO calendars (name, kind, source, username, publish_to) VALUES (?, ?, ?, ?, ?)"
        db.execute(query, (name, kind, source, username, publish_to))
        return sources(db)[-1]


def remove_source(store: Store, source: CalendarSource) -> None:
    with store.write() as db:
        db.execute("DELETE FROM calendars WHERE id = ?", (source.id,))


def note_refresh(store: Store, source: CalendarSource, now: datetime, problem: str | None) -> None:
    with store.write() as db:
        db.execute("UPDATE calendars SET tried_at = ?, problem = ? WHERE id = ?", (now.timestamp(), problem, source.id))


def replace_copy(store: Store, source: CalendarSource, files: Iterable[bytes]) -> int:
    """Swaps in the events of these files in one step, and returns how many could not be read."""
    files = list(files)
    if (digest := fingerprint(files)) == source.digest:
        return 0
    parsed = [read_calendar(raw, source.where) for raw in files]
    rows = [series.columns() | {"calendar": source.id} for calendar in parsed for series in calendar.series]
    with store.write() as db:
        db.execute("UPDATE calendars SET digest = ? WHERE id = ?", (digest, source.id))
        if db.changes():  # else it was removed meanwhile
            db.execute("DELETE FROM calendar_events WHERE calendar_id = ?", (source.id,))
            db.executemany(
                "INSERT INTO calendar_events (calendar_id, uid, ics, first_at, last_at)"
                " VALUES (:calendar, :uid, :ics, :first_at, :last_at)",
                rows,
            )
    return sum(calendar.skipped for calendar in parsed)


def fetch(source: str) -> bytes:
    """At most one byte past the limit, for the reader to refuse."""
    if is_url(source):
        return _download(source)
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_CALENDAR_BYTES + 1)
    except OSError as error:
        raise InputError(f"{source} cannot be read: {error.strerror}.") from error


def _download(url: str) -> bytes:
    import httpx

    scheme, _, rest = url.partition("://")
    where, deadline, body = place_of(url), monotonic() + FETCH_SECONDS, bytearray()
    try:
        target = f"https://{rest}" if scheme.lower().startswith("webcal") else url
        with httpx.stream("GET", target, timeout=FETCH_SECONDS, follow_redirects=True) as response:
            if not response.is_success:
                raise HeedError(f"{where} answered {response.status_code}. Check the calendar's address.")
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_CALENDAR_BYTES:
                    break
                if monotonic() > deadline:
                    raise httpx.ReadTimeout("")
    except httpx.TimeoutException as error:
        raise HeedError(f"{where} did not send the calendar within {FETCH_SECONDS} seconds.") from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise HeedError(f"{where} cannot be reached: {error}.") from error
    return bytes(body)
