"""One round with a CalDAV account: read its calendars, and publish heed's own. A change made elsewhere always wins."""

import re
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import unquote, urlsplit

import apsw

from assistant.domain.calls import Call
from assistant.domain.errors import HeedError
from assistant.store.database import Store
from assistant.tools.calendar.sources import CalendarSource, replace_copy
from assistant.tools.sharing.dav import Account, Remote
from assistant.tools.sharing.publish import Own, adopt, own_things
from assistant.tools.tool import ToolError, fingerprint
from assistant.tools.toolbox import Toolbox

_UID = re.compile(r"^UID(?:;[^:\n]*)?:(.*?)\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Published:
    url: str
    etag: str
    digest: str


def has_unpublished(db: apsw.Connection, source: CalendarSource, now: datetime) -> bool:
    sent = {uid: known.digest for uid, known in _published(db, source).items()}
    return sent != {uid: own.digest for uid, own in own_things(db, now).items()}


class Sync:
    def __init__(self, store: Store, toolbox: Toolbox, source: CalendarSource, account: Account, now: datetime) -> None:
        self._store = store
        self._toolbox = toolbox
        self._source = source
        self._account = account
        self._now = now
        self._target = ""  # where the account now lists the calendar that heed publishes to

    def run(self) -> list[str]:
        """Returns what the user should know: conflicts, and events that could not be sent."""
        calendars = self._account.calendars()
        # By path: iCloud makes a calendar on one host and lists it on another.
        self._target = next((url for url in calendars if _path(url) == _path(self._source.publish_to or "")), "")
        if not self._target:
            # Going on would read that as every event having been deleted.
            raise HeedError(
                "The account no longer has the calendar that heed publishes to. Remove it and connect again."
            )
        remote = [event for calendar in calendars for event in self._account.events(calendar)]
        by_uid = {_uid_of(event): event for event in remote}
        known, own = _published(self._store.db, self._source), own_things(self._store.db, self._now)
        notes = []
        for uid in sorted(known.keys() | own.keys()):
            try:
                notes += self._settle(uid, own.get(uid), known.get(uid), by_uid.get(uid))
            except (HeedError, ToolError) as error:
                notes.append(str(error))
        mine = known.keys() | own.keys()
        theirs = [event for event in remote if _uid_of(event) not in mine or not _is_heeds(event)]
        replace_copy(self._store, self._source, sorted(event.ics.encode() for event in theirs))
        return list(dict.fromkeys(notes))

    def _settle(self, uid: str, own: Own | None, known: Published | None, remote: Remote | None) -> list[str]:
        if (remote and not _is_heeds(remote)) or (known and not known.url):
            # The account has it from elsewhere, as after importing its own export. heed never touches that copy.
            self._record(uid, Published("", "", own.digest) if own else None)
        elif remote and (known is None or remote.etag != known.etag):
            return self._take(uid, own, known, remote)
        elif known and remote is None:
            if own is None:
                self._record(uid, None)
            elif self._account.is_gone(known.url):  # a short listing alone must not delete anything
                return self._take(uid, own, known, None)
        elif own is None:
            if remote and self._account.delete(remote.url, remote.etag):
                self._record(uid, None)
        elif known is None or known.digest != own.digest:
            url = remote.url if remote else f"{self._target.rstrip('/')}/{_file_name(uid)}"
            etag = self._account.put(url, own.for_server(self._now), remote.etag if remote else None)
            if etag is not None:  # else it changed just now, and the next round takes that
                self._record(uid, Published(url, etag, own.digest))
        return []

    def _take(self, uid: str, own: Own | None, known: Published | None, remote: Remote | None) -> list[str]:
        """The server's version replaces the local one, as an action that the user can undo."""
        ics = remote.ics if remote else None
        with self._store.write() as db:
            call = self._toolbox.perform(Call("calendar_sync", {}), lambda desk, _: adopt(desk, uid, ics))
            taken = own_things(db, self._now).get(uid)
            self._record(uid, Published(remote.url, remote.etag, taken.digest if taken else "") if remote else None)
        if known is None or (own and own.digest == known.digest):
            return []
        return [f"{call.receipt} It was changed here too; `heed undo {call.action_id}` brings that version back."]

    def _record(self, uid: str, sent: Published | None) -> None:
        with self._store.write() as db:
            db.execute("DELETE FROM published WHERE calendar_id = ? AND uid = ?", (self._source.id, uid))
            if sent:
                row = (self._source.id, uid, sent.url, sent.etag, sent.digest)
                db.execute("INSERT INTO published VALUES (?, ?, ?, ?, ?)", row)


def _published(db: apsw.Connection, source: CalendarSource) -> dict[str, Published]:
    query = "SELECT uid, url, etag, digest FROM published WHERE calendar_id = ?"
    return {uid: Published(*rest) for uid, *rest in db.execute(query, (source.id,))}


def _path(url: str) -> str:
    return unquote(urlsplit(url).path).rstrip("/")


def _file_name(uid: str) -> str:
    return f"heed-{fingerprint(uid)[:32]}.ics"


def _is_heeds(remote: Remote) -> bool:
    return remote.url.endswith("/" + _file_name(_uid_of(remote)))


def _uid_of(remote: Remote) -> str:
    # An alarm can have a UID of its own.
    found = _UID.search(re.sub(r"\r?\n[ \t]|BEGIN:VALARM.*?END:VALARM", "", remote.ics, flags=re.DOTALL))
    return re.sub(r"\\([,;\\])", r"\1", found[1]) if found else remote.url
