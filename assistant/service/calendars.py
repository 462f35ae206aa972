"""Calendar files, subscriptions and CalDAV accounts."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from assistant.domain.calls import Call, Json
from assistant.domain.errors import HeedError, InputError
from assistant.domain.text import printable
from assistant.service.core import Heed
from assistant.tools.builtin.define import Desk
from assistant.tools.calendar import sources as elsewhere
from assistant.tools.calendar.agenda import occurrences, own_events
from assistant.tools.calendar.ics import read_calendar, updated, write_calendar
from assistant.tools.calendar.series import Occurrence, Series
from assistant.tools.calendar.sources import CalendarSource
from assistant.tools.sharing import dav
from assistant.tools.sharing.sync import Sync, has_unpublished
from assistant.tools.times import read_span
from assistant.tools.tool import Outcome, ToolError

REFRESH_SECONDS = 30 * 60
OWN_CALENDAR = "heed"
PASSWORD_VARIABLE = dav.PASSWORD_VARIABLE


@dataclass(frozen=True)
class Imported:
    added: int
    updated: int
    skipped: int  # already here, or unreadable
    receipt: str


def events_between(heed: Heed, start: str, end: str) -> list[Occurrence]:
    try:
        return occurrences(heed.store.db, *read_span(start, end, heed.clock.now()))
    except ToolError as error:
        raise InputError(str(error)) from error


def import_file(heed: Heed, path: Path) -> Imported:
    """Copies the events into heed's own calendar, as one action that can be undone."""
    parsed = read_calendar(elsewhere.fetch(str(path)), str(path))
    rows = [(series, series.columns()) for series in parsed.series]

    def copy(desk: Desk, _: Json) -> Outcome:
        present = own_events(desk.db)
        added = changed = 0
        for series, row in rows:
            row_id, ics = present.get(row["uid"], (None, ""))
            if row_id is None:
                desk.journal.insert("calendar_events", **row)
                added += 1
            elif ics != row["ics"] and (merged := updated(Series.parse(ics), series).columns())["ics"] != ics:
                desk.journal.update("calendar_events", row_id, **merged)
                changed += 1
        same = len(rows) - added - changed
        receipt = f"Imported {path.name}: {added} added, {changed} updated, {same} kept, {parsed.skipped} unreadable."
        return Outcome({"added": added, "updated": changed, "skipped": same + parsed.skipped}, printable(receipt))

    call = heed.toolbox.perform(Call("calendar_import", {"file": printable(path.name)}), copy)
    return Imported(**call.result, receipt=call.receipt)


def export_file(heed: Heed, path: Path) -> int:
    """Writes heed's own calendar, and returns the number of events."""
    heed.home.protect(path)
    rows = own_events(heed.store.db).values()
    content = write_calendar(Series.parse(ics) for _, ics in rows)
    path.touch(mode=0o600)
    path.write_bytes(content)
    return len(rows)


def followed(heed: Heed) -> list[CalendarSource]:
    return elsewhere.sources(heed.store.db)


def subscribe(heed: Heed, source: str, name: str | None = None) -> tuple[CalendarSource, list[str]]:
    """Follows a file or URL. Nothing is added unless it can be read now."""
    source = source if elsewhere.is_url(source) else str(Path(source).expanduser().absolute())
    name = _free_name(heed, source, name)
    with _lock(heed):
        added = elsewhere.add_source(heed.store, name, "subscription", source)
        return added, _first_refresh(heed, added)


def connect(
    heed: Heed, url: str, username: str, password: str | None, calendar: str | None = None, name: str | None = None
) -> tuple[CalendarSource, list[str]]:
    """Adds a CalDAV account. A password that is given goes into the keyring; None takes the environment's."""
    name = _free_name(heed, url, name)
    if any(source.kind == "caldav" for source in followed(heed)):
        raise InputError("heed publishes to one CalDAV account. Remove the other with `heed calendar remove`.")
    with _lock(heed), dav.open_account(url, username, password or _password(url, username)) as account:
        known = account.calendars()
        target = next(
            (at for at, title in known.items() if title.casefold() == (calendar or OWN_CALENDAR).casefold()), None
        )
        if calendar and target is None:
            raise InputError(f"The account has no calendar called {calendar}. It has: {', '.join(known.values())}.")
        if password:
            dav.keep_password(url, username, password)
        added = elsewhere.add_source(
            heed.store, name, "caldav", url, username, target or account.make_calendar(OWN_CALENDAR)
        )
        return added, _refresh_one(heed, added)


def remove(heed: Heed, name: str) -> None:
    """Drops heed's copy. Nothing changes where the calendar lives."""
    source = next((source for source in followed(heed) if source.name.casefold() == name.casefold()), None)
    if source is None:
        raise InputError(f"There is no calendar called {name}. `heed calendar sources` lists them.")
    with _lock(heed):
        elsewhere.remove_source(heed.store, source)
    if source.username:
        dav.drop_password(source.source, source.username)


def refresh(heed: Heed, force: bool = False) -> list[str]:
    """Refreshes the calendars that are due, and returns what went wrong. One that fails keeps its last copy."""
    if not any(force or _is_due(heed, source) for source in followed(heed)):
        return []
    try:
        with _lock(heed).acquire(timeout=-1 if force else 0):
            due = [source for source in followed(heed) if force or _is_due(heed, source)]
            return [f"{source.name}: {note}" for source in due for note in _refresh_one(heed, source)]
    except Timeout:
        return []  # another process is at it


def _is_due(heed: Heed, source: CalendarSource) -> bool:
    now = heed.clock.now()
    if source.tried_at is None or abs(now.timestamp() - source.tried_at) >= REFRESH_SECONDS:
        return True
    return source.kind == "caldav" and not source.problem and has_unpublished(heed.store.db, source, now)


def _refresh_one(heed: Heed, source: CalendarSource) -> list[str]:
    try:
        notes = _read(heed, source)
    except HeedError as error:
        notes = [str(error)]
    elsewhere.note_refresh(heed.store, source, heed.clock.now(), " ".join(notes) or None)
    return notes


def _first_refresh(heed: Heed, source: CalendarSource) -> list[str]:
    try:
        notes = _read(heed, source)
    except BaseException:
        elsewhere.remove_source(heed.store, source)
        raise
    elsewhere.note_refresh(heed.store, source, heed.clock.now(), None)
    return notes


def _read(heed: Heed, source: CalendarSource) -> list[str]:
    if source.username is None:
        skipped = elsewhere.replace_copy(heed.store, source, [elsewhere.fetch(source.source)])
        return [f"{skipped} of its events could not be read."] if skipped else []
    with dav.open_account(source.source, source.username, _password(source.source, source.username)) as account:
        return Sync(heed.store, heed.toolbox, source, account, heed.clock.now()).run()


def _password(url: str, username: str) -> str:
    if (password := dav.find_password(url, username)) is None:
        raise HeedError(f"There is no password for {username} in the keyring. Set {PASSWORD_VARIABLE}.")
    return password


def _free_name(heed: Heed, source: str, name: str | None) -> str:
    try:
        usual = urlsplit(source).hostname if elsewhere.is_url(source) else Path(source).stem
    except ValueError as error:
        raise InputError(f"That is not a calendar's address: {error}.") from error
    name = " ".join(printable(name or usual or "calendar").split())
    for other in followed(heed):
        if other.source == source:
            raise InputError(f"heed already follows that calendar, as {other.name}.")
        if other.name.casefold() == name.casefold():
            raise InputError(f"There is already a calendar called {name}. Choose another with --name.")
    return name


def _lock(heed: Heed) -> FileLock:
    """Two rounds at once would each take the other's writes for changes made elsewhere."""
    return FileLock(heed.home.root / "calendars.lock")
