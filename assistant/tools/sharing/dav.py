"""A CalDAV account, through the optional caldav library. Every write is conditional."""

import importlib.util
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin, urlsplit

from assistant.domain.errors import HeedError, InputError
from assistant.tools.calendar.sources import FETCH_SECONDS, place_of

PASSWORD_VARIABLE = "HEED_CALDAV_PASSWORD"
MISSING_EXTRA = "CalDAV needs an extra. Install heed as heed-assistant[caldav]."
_DAV, _CALDAV = "{DAV:}", "{urn:ietf:params:xml:ns:caldav}"
_QUERY = """<c:calendar-query xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT"/></c:comp-filter></c:filter>
</c:calendar-query>"""
_PRECONDITION_FAILED = 412

logging.getLogger("caldav").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Remote:
    url: str
    etag: str
    ics: str


class Account:
    def __init__(self, client: Any) -> None:
        self._client = client

    def calendars(self) -> dict[str, str]:
        """The name of each calendar, by its URL."""
        return {str(found.url): found.get_display_name() or "" for found in self._client.get_calendars()}

    def make_calendar(self, name: str) -> str:
        return str(self._client.get_principal().make_calendar(name=name).url)

    def events(self, calendar: str) -> list[Remote]:
        response = _expect(self._client.report(calendar, _QUERY, depth=1), "list a calendar")
        found = [
            [item.findtext(f".//{tag}") for tag in (f"{_DAV}href", f"{_DAV}getetag", f"{_CALDAV}calendar-data")]
            for item in response.tree.iter(f"{_DAV}response")
        ]
        return [Remote(urljoin(calendar, href), etag, ics) for href, etag, ics in found if href and etag and ics]

    def is_gone(self, url: str) -> bool:
        return self._client.request(url).status in (404, 410)

    def put(self, url: str, ics: bytes, etag: str | None) -> str | None:
        """The new ETag, or None when the server's copy is not the one that `etag` names."""
        condition = {"If-Match": etag} if etag else {"If-None-Match": "*"}
        response = self._client.put(url, ics.decode(), {"Content-Type": "text/calendar; charset=utf-8", **condition})
        if response.status == _PRECONDITION_FAILED:
            return None
        # A server that rewrites what it is given sends no ETag.
        given = _expect(response, "save an event").headers.get("ETag")
        return str(given or _expect(self._client.request(url), "read an event").headers.get("ETag", ""))

    def delete(self, url: str, etag: str) -> bool:
        response = self._client.delete(url, {"If-Match": etag})
        if response.status not in (404, _PRECONDITION_FAILED):
            _expect(response, "delete an event")
        return bool(response.status != _PRECONDITION_FAILED)


def is_installed() -> bool:
    return importlib.util.find_spec("caldav") is not None


@contextmanager
def open_account(url: str, username: str, password: str) -> Iterator[Account]:
    parts = urlsplit(url)
    if parts.scheme != "https" and not (parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")):
        raise InputError("A CalDAV address must start with https://, or the password would travel in the clear.")
    if parts.username:
        raise InputError("Leave the user name and password out of the address, and use --user.")
    if not is_installed():
        raise HeedError(MISSING_EXTRA)
    from caldav.davclient import DAVClient
    from caldav.lib.error import AuthorizationError, DAVError

    options = {"timeout": FETCH_SECONDS, "enable_rfc6764": False, "require_tls": False, "rate_limit_handle": False}
    try:
        with DAVClient(url, username=username, password=password, **options) as client:
            yield Account(client)
    except AuthorizationError as error:
        raise HeedError(f"{place_of(url)} refused {username}. Check the password and the calendar's rights.") from error
    except (DAVError, OSError, SyntaxError) as error:  # the last is what a broken XML answer raises
        raise HeedError(f"{place_of(url)} gave no usable CalDAV answer ({type(error).__name__}).") from error


def find_password(url: str, username: str) -> str | None:
    import keyring
    from keyring.errors import KeyringError

    try:
        return os.environ.get(PASSWORD_VARIABLE) or keyring.get_password(f"heed {url}", username)
    except KeyringError:
        return None


def keep_password(url: str, username: str, password: str) -> None:
    import keyring
    from keyring.errors import KeyringError

    try:
        keyring.set_password(f"heed {url}", username, password)
    except KeyringError as error:
        raise HeedError(f"There is no keyring to keep the password in. Set {PASSWORD_VARIABLE} instead.") from error


def drop_password(url: str, username: str) -> None:
    import keyring
    from keyring.errors import KeyringError

    with suppress(KeyringError):
        keyring.delete_password(f"heed {url}", username)


def _expect(response: Any, what: str) -> Any:
    if not 200 <= response.status < 300:
        raise HeedError(f"The CalDAV server would not {what}: it answered {response.status}.")
    return response
