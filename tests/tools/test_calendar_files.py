"""Each case is a trap that some calendar program's files hold. Times are read in Lisbon."""

import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.domain.errors import HeedError, InputError
from assistant.service import actions, calendars
from assistant.service.today import today
from assistant.tools.calendar import sources
from assistant.tools.calendar.ics import MAX_CALENDAR_BYTES, read_calendar, write_calendar
from assistant.tools.calendar.series import Series
from tests.conftest import NOW


def event(*lines, uid="a", title="X"):
    return "\n".join(["BEGIN:VEVENT", *([f"UID:{uid}"] if uid else []), f"SUMMARY:{title}", *lines, "END:VEVENT"])


def zone(name, winter, summer):
    def season(kind, month, before, after):
        rule = f"RRULE:FREQ=YEARLY;BYMONTH={month};BYDAY=-1SU"
        return f"BEGIN:{kind}\nDTSTART:19700101T020000\n{rule}\nTZOFFSETFROM:{before}\nTZOFFSETTO:{after}\nEND:{kind}"

    seasons = season("STANDARD", 10, summer, winter), season("DAYLIGHT", 3, winter, summer)
    return "\n".join(["BEGIN:VTIMEZONE", f"TZID:{name}", *seasons, "END:VTIMEZONE"])


def calendar(*parts):
    return "\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *parts, "END:VCALENDAR", ""])


def lesson(day, moved_to, *lines):
    return event(f"RECURRENCE-ID:202603{day}T160000Z", f"DTSTART:202603{moved_to}T160000Z", *lines)


def test_an_update_to_one_occurrence_leaves_the_others(heed, agenda, run, tmp_path):
    def bring(*parts):
        (tmp_path / "a.ics").write_text(calendar(*parts))
        count = calendars.import_file(heed, tmp_path / "a.ics").updated
        return count, [start[8:10] for _, start in agenda("2026-03-01", "2026-03-31")]

    series = event("DTSTART:20260302T160000Z", "RRULE:FREQ=WEEKLY;COUNT=4")
    assert bring(series) == (0, ["02", "09", "16", "23"])
    assert bring(lesson("09", "10", "SEQUENCE:1")) == (1, ["02", "10", "16", "23"])
    assert bring(lesson("09", "10", "SEQUENCE:1")) == (0, ["02", "10", "16", "23"])
    assert bring(lesson("09", "11")) == (0, ["02", "10", "16", "23"])  # an older one
    assert bring(series, lesson("16", "17")) == (1, ["02", "10", "17", "23"])
    assert bring("METHOD:CANCEL", lesson("02", "02")) == (1, ["10", "17", "23"])
    run("calendar_edit", event="X", location="Hall")
    assert bring(lesson("23", "24")) == (1, ["10", "17", "24"])
    assert bring(event("DTSTART:20260305T160000Z", "RRULE:FREQ=WEEKLY;COUNT=2", "SEQUENCE:9")) == (1, ["05", "12"])


BERLIN = "DTSTART;TZID=Europe/Berlin:20260323T100000"
TRAPS = {
    "utc": ([event("DTSTART:20260601T090000Z")], "06-01T10:00"),
    "floating": ([event("DTSTART:20260601T090000")], "06-01T09:00"),
    "date without its type": ([event("DTSTART:20260601", "DTEND:20260602")], "06-01"),
    "old alias": ([event("DTSTART;TZID=US/Central:20260601T090000")], "06-01T15:00"),
    "windows name": ([event("DTSTART;TZID=W. Europe Standard Time:20260601T090000")], "06-01T08:00"),
    "vendor prefix": ([event("DTSTART;TZID=/vendor.example/1/Asia/Tokyo:20260601T090000")], "06-01T01:00"),
    "late quote": ([event('DTSTART;TZID="Pacific Standard Time:20260601T090000"')], "06-01T17:00"),
    "display name": ([event('DTSTART;TZID="(UTC-06:00) Central Time (US & Canada)":20260601T090000')], "06-01T15:00"),
    "display cities": ([event('DTSTART;TZID="(GMT+01:00) Bern, Rome, Vienna":20260601T090000')], "06-01T08:00"),
    "display offset": ([event('DTSTART;TZID="(UTC+04:00) Elsewhere":20260601T090000')], "06-01T06:00"),
    "unexplained zone": ([event("DTSTART;TZID=Mystery:20260601T090000")], "06-01T09:00"),
    "made-up zone, defined later": (
        [event("DTSTART;TZID=Ours:20260323T100000", "RRULE:FREQ=WEEKLY;COUNT=2"), zone("Ours", "+0300", "+0500")],
        "03-23T07:00 03-30T06:00",
    ),
    "the same name, defined otherwise": (
        [zone("Ours", "-0300", "-0200"), event("DTSTART;TZID=Ours:20260323T100000")],
        "03-23T13:00",
    ),
    "spaces in BYDAY, UNTIL in UTC": (
        [event(BERLIN, "RRULE:FREQ=DAILY;UNTIL=20260330T080000Z;BYDAY=MO, WE")],
        "03-23T09:00 03-25T09:00 03-30T09:00",
    ),
    "endless, with no day": ([event("DTSTART;VALUE=DATE:20011105", "RRULE:FREQ=YEARLY;BYMONTH=11")], "11-05"),
    "EXDATE in lists, repeated and of other types": (
        [
            event(
                BERLIN,
                "RRULE:FREQ=DAILY;COUNT=6",
                "EXDATE;TZID=Europe/Berlin:20260324T100000,20260325T100000",
                "EXDATE:20260326",
                "EXDATE:20260327T060000",
            )
        ],
        "03-23T09:00 03-28T09:00",
    ),
    "exception before its series": (
        [
            event("RECURRENCE-ID:20260324T090000Z", "DTSTART:20260324T150000Z"),
            event(BERLIN, "RRULE:FREQ=DAILY;COUNT=2"),
        ],
        "03-23T09:00 03-24T15:00",
    ),
    "all-day series with zoned midnights": (
        [
            event("DTSTART;VALUE=DATE:20260601", "RRULE:FREQ=WEEKLY;UNTIL=20260614T220000Z"),
            event("RECURRENCE-ID;TZID=W. Europe Standard Time:20260608T000000", "DTSTART;VALUE=DATE:20260609"),
        ],
        "06-01 06-09 06-15",
    ),
    "cancelled": (
        [
            event(BERLIN, "STATUS:CANCELLED", uid="b"),
            event(BERLIN, "RRULE:FREQ=DAILY;COUNT=2"),
            event("RECURRENCE-ID:20260323T090000Z", BERLIN, "STATUS:CANCELLED"),
        ],
        "03-24T09:00",
    ),
    "extra dates": ([event(BERLIN, "RDATE:20260201T120000Z,20261201T120000Z")], "02-01T12:00 03-23T09:00 12-01T12:00"),
    "no UID": ([event(BERLIN, uid=None), event(BERLIN, uid=None, title="Y")], "03-23T09:00 03-23T09:00"),
    "bad events beside a good one": (
        [
            event("DTSTART:soon", uid="b"),
            event(uid="c"),
            event(BERLIN, "RRULE:FREQ=SECONDLY", uid="d"),
            event(BERLIN, "RRULE:FREQ=WEEKLY;BYDAY=XX", uid="e"),
            "BEGIN:VEVENT",
            event(BERLIN),
        ],
        "03-23T09:00",
    ),
}


@pytest.fixture
def load(heed, tmp_path):
    def load(content):
        path = tmp_path / "in.ics"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return calendars.import_file(heed, path)

    return load


@pytest.mark.parametrize(("parts", "starts"), TRAPS.values(), ids=TRAPS)
def test_occurrences_survive_import_reimport_and_export(heed, load, agenda, tmp_path, parts, starts):
    load(calendar(*parts))
    year = agenda("2026-01-01", "2026-12-31")
    assert [start[5:] for _, start in year] == starts.split()
    calendars.export_file(heed, tmp_path / "out.ics")
    again = load(calendar(*parts).replace("\n", "\r\n"))
    assert (again.added, again.updated) == (0, 0)
    actions.undo(heed), actions.undo(heed)
    assert agenda("2026-01-01", "2026-12-31") == []
    load((tmp_path / "out.ics").read_bytes())
    assert agenda("2026-01-01", "2026-12-31") == year


def test_folds_escapes_alarms_and_the_exclusive_end(load, run):
    alarm = "BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:Ring\nTRIGGER:-PT5M\nEND:VALARM"
    text = calendar(
        event("DTSTART;VALUE=DATE:20260320", "DTEND;VALUE=DATE:20260322", alarm, title=r"Café\, tea\; more")
    )
    load(b"\xef\xbb\xbf" + text.encode().replace(b"\xc3\xa9", b"\xc3\r\n\t\xa9"))
    [found] = run("calendar_list", start="2026-03-21", end="2026-03-21").result["events"]
    assert (found["title"], found["end"], found["notes"]) == ("Café, tea; more", "2026-03-21", "")


def test_importing_again_keeps_a_change_made_here(load, run, agenda):
    text = calendar(
        zone("Ours", "+0100", "+0200"), event("DTSTART;TZID=Ours:20260323T100000", "RRULE:FREQ=DAILY;COUNT=2")
    )
    load(text)
    run("calendar_move", event="X", start="2026-03-23T15:00")
    load(text)
    assert [start[8:] for _, start in agenda("2026-03-23", "2026-03-24")] == ["23T15:00", "24T09:00"]


@pytest.mark.parametrize("content", [b"", b"<html>", b"BEGIN:VCALENDAR\nBEGIN:VEVENT", b"\xff\xfe\x00"])
def test_what_is_no_calendar_is_refused(load, content):
    with pytest.raises(InputError):
        load(content)


@given(st.text(st.sampled_from('ab:;,"\\\r\n^'), max_size=8))
def test_text_cannot_break_out_of_its_property(noise):
    text = f"x{noise}\nEND:VEVENT\nBEGIN:VEVENT\nURL:y"
    details = {"location": text, "notes": text, "attendees": [text, f"a{noise}@example.org"]}
    written = write_calendar([Series.create(text, NOW, NOW, NOW, None, details)])
    [series] = read_calendar(written, "it").series
    assert len(series.events) == 1
    assert "URL" not in series.master
    assert series.master["SUMMARY"].endswith("URL:y")


@pytest.fixture
def feed():
    class Feed(BaseHTTPRequestHandler):
        body, status, asked, released = calendar(event(BERLIN, title="Match")).encode(), 200, 0, threading.Event()

        def do_GET(self):
            Feed.asked += 1
            if Feed.body is None:
                Feed.released.wait()
                return
            self.send_response(Feed.status)
            self.end_headers()
            self.wfile.write(Feed.body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Feed) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        Feed.url = f"http://127.0.0.1:{server.server_port}/private-token.ics"
        yield Feed
        Feed.released.set()
        server.shutdown()


def test_a_subscription_refreshes_when_due_and_is_read_only(heed, feed, clock, agenda, run):
    calendars.subscribe(heed, feed.url, "club")
    assert "only reads" in run("calendar_cancel", "failed", event="match").receipt
    feed.body = calendar(event(BERLIN, title="Replay")).encode()
    assert (calendars.refresh(heed), feed.asked) == ([], 1)
    clock.moment += timedelta(hours=1)
    calendars.refresh(heed)
    assert agenda("2026-03-23") == [("Replay", "2026-03-23T09:00")]
    calendars.remove(heed, "Club")
    assert agenda("2026-03-23") == []


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"status": 500}, "answered 500"),
        ({"body": b"<html>"}, "not an iCalendar"),
        ({"body": b" " * (MAX_CALENDAR_BYTES + 9)}, "larger than"),
        ({"body": None}, "did not send"),
    ],
)
def test_a_failed_refresh_keeps_the_last_copy_and_hides_the_address(heed, feed, agenda, monkeypatch, change, said):
    calendars.subscribe(heed, feed.url, "club")
    for name, value in change.items():
        setattr(feed, name, value)
    if feed.body is None:
        monkeypatch.setattr(sources, "FETCH_SECONDS", 0.1)
    [problem] = calendars.refresh(heed, force=True)
    assert said in problem
    assert "private-token" not in problem
    assert today(heed).problems == [problem]
    assert len(agenda("2026-03-23")) == 1
    with pytest.raises(HeedError, match=said):
        calendars.subscribe(heed, feed.url + "?other", "other")
    assert len(calendars.followed(heed)) == 1


def test_the_commands(cli, tmp_path):
    path = tmp_path / "club.ics"
    path.write_text(calendar(event(BERLIN, title="Match")))
    cli("calendar", "subscribe", path)
    assert "already follows" in cli("calendar", "subscribe", path, status=2)
    assert cli("calendar", "import", path, "--json") == {"added": 1, "updated": 0, "skipped": 0}
    assert cli("calendar") == cli("calendar", "list", "next week") == "Match: Monday 23 March 2026, 09:00\n"
    path.unlink()
    assert "cannot be read" in cli("calendar", "refresh", status=1)
    assert cli("calendar", "sources", "--json")[0]["name"] == "club"


@pytest.mark.parametrize(("title", "encoding"), [("和医生讨论体检结果", "gbk"), ("Réunion à Genève", "cp1252")])
def test_a_file_from_an_older_program_keeps_its_titles(load, agenda, title, encoding):
    load(calendar(event("DTSTART:20260320T100000Z", title=title)).encode(encoding))
    assert [name for name, _ in agenda("2026-03-01", "2026-03-31")] == [title]


@pytest.mark.parametrize("name", ["heed.db", "heed.db-wal", "settings.toml", "mcp.json", "backups/daily.db"])
def test_an_export_is_never_written_over_heeds_own_files(heed, load, agenda, name):
    load(calendar(event("DTSTART:20260320T100000Z")))
    with pytest.raises(InputError, match="one of heed's own files"):
        calendars.export_file(heed, heed.home.root / name)
    assert len(agenda("2026-03-01", "2026-03-31")) == 1
