"""Against a real Radicale. The phone is played by plain HTTP requests."""

import re
from datetime import timedelta
from uuid import uuid4

import httpx
import pytest

from assistant.domain.errors import HeedError, InputError
from assistant.service import actions, calendars, reminders
from assistant.tools.sharing import dav

pytestmark = pytest.mark.skipif(not dav.is_installed(), reason="needs the caldav extra")

USERS = [f"user{number}" for number in range(30)]
THEIRS = """BEGIN:VCALENDAR
VERSION:2.0
PRODID:phone
BEGIN:VEVENT
UID:theirs
DTSTAMP:20260301T000000Z
SUMMARY:Yoga
DTSTART:20260319T090000Z
DTEND:20260319T100000Z
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture(scope="module")
def radicale(listening, tmp_path_factory):
    folder = tmp_path_factory.mktemp("radicale")
    (folder / "users").write_text("".join(f"{user}:sesame\n" for user in USERS))
    settings = {
        "server-hosts": "127.0.0.1:{port}",
        "storage-filesystem-folder": folder,
        "auth-type": "htpasswd",
        "auth-htpasswd-filename": folder / "users",
        "auth-htpasswd-encryption": "plain",
        "auth-delay": 0,
    }
    with listening("-m", "radicale", "--config", "", *(f"--{key}={value}" for key, value in settings.items())) as url:
        yield url, iter(USERS)


class Phone:
    def __init__(self, http, user):
        self.http, self.user = http, user
        self.personal = f"/{user}/{uuid4()}/"
        http.request("MKCALENDAR", self.personal).raise_for_status()
        http.put(self.personal + "theirs.ics", content=THEIRS).raise_for_status()

    def events(self):
        folders = self._children(f"/{self.user}/")
        return {path: self.http.get(path).text for folder in folders for path in self._children(folder)}

    def find(self, title):
        return next(((path, text) for path, text in self.events().items() if f"SUMMARY:{title}" in text), None)

    def edit(self, title, old, new):
        path, text = self.find(title)
        assert old in text
        self.http.put(path, content=text.replace(old, new)).raise_for_status()

    def _children(self, path):
        listing = self.http.request("PROPFIND", path, headers={"Depth": "1"}).text
        return {href for href in re.findall("<href>(.*?)</href>", listing) if href.startswith(path) and href != path}


@pytest.fixture
def phone(radicale, heed, monkeypatch):
    url, user = radicale[0], next(radicale[1])
    monkeypatch.setenv(dav.PASSWORD_VARIABLE, "sesame")
    with httpx.Client(base_url=url, auth=(user, "sesame")) as http:
        phone = Phone(http, user)
        assert calendars.connect(heed, url, user, None)[1] == []
        yield phone


@pytest.fixture
def vet(heed, run, phone):
    run("calendar_create", title="Vet", start="2026-03-20T09:00", attendees=["a@example.org"])
    assert calendars.refresh(heed) == []


def test_the_account_is_read_and_never_changed(heed, run, phone, agenda):
    assert agenda("2026-03-19") == [("Yoga", "2026-03-19T09:00")]
    assert "only reads" in run("calendar_cancel", "failed", event="yoga").receipt
    assert not any(b"sesame" in path.read_bytes() for path in heed.home.root.rglob("*") if path.is_file())


def test_events_and_reminders_are_published_with_alarms(heed, run, phone, vet, agenda):
    run("reminder_create", text="Bins", due="2026-03-20T20:00", repeat="weekly")
    calendars.refresh(heed)
    assert all(part in phone.find("Vet")[1] for part in ("TRIGGER:-PT15M", "SCHEDULE-AGENT=CLIENT", "VTIMEZONE"))
    assert all(part in phone.find("Bins")[1] for part in ("BEGIN:VALARM", "FREQ=WEEKLY"))
    run("calendar_move", event="vet", start="2026-03-20T15:00")
    run("reminder_done", reminder="bins", cancel=True)
    assert calendars.refresh(heed) == calendars.refresh(heed, force=True) == []
    assert "20260320T150000" in phone.find("Vet")[1]
    assert phone.find("Bins") is None
    assert agenda("2026-03-20") == [("Vet", "2026-03-20T15:00")]


@pytest.mark.parametrize(("tool", "args"), [("calendar_move", {"start": "2026-03-20T15:00"}), ("calendar_cancel", {})])
def test_a_change_made_elsewhere_wins_and_the_local_one_can_be_brought_back(heed, run, phone, vet, agenda, tool, args):
    phone.edit("Vet", "T090000", "T083000")
    run(tool, event="vet", **args)
    mine = agenda("2026-03-20")
    [note] = calendars.refresh(heed)
    assert "changed here too" in note
    assert "T083000" in phone.find("Vet")[1]
    assert agenda("2026-03-20") == [("Vet", "2026-03-20T08:30")]
    actions.undo(heed)
    assert agenda("2026-03-20") == mine


@pytest.mark.parametrize(("tool", "args"), [("calendar_move", {"start": "2026-03-20T15:00"}), ("calendar_cancel", {})])
def test_a_change_in_the_middle_of_a_round_is_not_overwritten(heed, run, phone, vet, monkeypatch, tool, args):
    for name in ("put", "delete"):

        def late(*given, write=getattr(dav.Account, name)):  # noqa: B008
            phone.edit("Vet", "T090000", "T083000")
            return write(*given)

        monkeypatch.setattr(dav.Account, name, late)
    run(tool, event="vet", **args)
    calendars.refresh(heed)
    assert "T083000" in phone.find("Vet")[1]


def test_what_is_deleted_elsewhere_does_not_come_back(heed, phone, vet, agenda):
    phone.http.delete(phone.find("Vet")[0])
    calendars.refresh(heed, force=True), calendars.refresh(heed, force=True)
    assert (agenda("2026-03-20"), phone.find("Vet")) == ([], None)


def test_losing_the_whole_calendar_on_the_server_loses_nothing_here(heed, phone, vet, agenda):
    phone.http.delete(phone.find("Vet")[0].rpartition("/")[0] + "/")
    assert "no longer has" in calendars.refresh(heed, force=True)[0]
    assert len(agenda("2026-03-20")) == 1


def test_a_reminder_edited_elsewhere_follows_and_does_not_fire_twice(heed, run, phone, clock):
    run("reminder_create", text="Bins", due="2026-03-18T20:00")
    calendars.refresh(heed)
    phone.edit("Bins", "20260318T20", "20260318T21")
    calendars.refresh(heed, force=True)
    clock.moment += timedelta(hours=12)
    assert [item.due.hour for item in reminders.fire_due(heed, notify=False)] == [21]
    phone.edit("Bins", "SUMMARY:Bins", "SUMMARY:Bins out")
    calendars.refresh(heed, force=True)
    assert reminders.fire_due(heed, notify=False) == []


def test_an_imported_copy_of_the_accounts_own_event_is_not_published_or_deleted(heed, phone, tmp_path):
    (tmp_path / "export.ics").write_text(THEIRS)
    before = phone.events()
    calendars.import_file(heed, tmp_path / "export.ics")
    calendars.refresh(heed)
    assert phone.events() == before
    actions.undo(heed)
    calendars.refresh(heed)
    assert phone.events() == before


def test_connecting_again_makes_no_duplicates(heed, phone, vet, radicale, agenda):
    calendars.remove(heed, "127.0.0.1")
    calendars.connect(heed, radicale[0], phone.user, None)
    assert (len(phone.events()), len(agenda("2026-03-20"))) == (2, 1)


def test_a_wrong_password_or_an_open_address_adds_nothing(heed, radicale):
    with pytest.raises(HeedError, match="refused"):
        calendars.connect(heed, radicale[0], USERS[-1], "wrong")
    with pytest.raises(HeedError, match="no keyring"):
        calendars.connect(heed, radicale[0], USERS[-1], "sesame")
    with pytest.raises(InputError, match="https"):
        calendars.connect(heed, radicale[0].replace("http", "ftp"), USERS[-1], "sesame")
    assert calendars.followed(heed) == []


def test_a_calendar_that_is_listed_on_another_host_is_the_same_one(heed, run, phone):
    with heed.store.write() as db:
        db.execute("UPDATE calendars SET publish_to = replace(publish_to, '127.0.0.1', 'localhost')")
    run("calendar_create", title="Vet", start="2026-03-20T09:00")
    assert calendars.refresh(heed) == []
    assert phone.find("Vet")
