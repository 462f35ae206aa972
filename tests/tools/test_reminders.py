import plistlib
import subprocess
import sys
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from assistant.domain.errors import InputError
from assistant.domain.memories import Statement
from assistant.service import learn, reminders
from assistant.service.today import today


def fired(heed):
    return [(item.text, f"{item.due:%m-%d %H:%M}") for item in reminders.fire_due(heed, notify=False)]


def test_a_reminder_fires_once_and_stays_in_today_until_done(run, heed, clock):
    run("reminder_create", text="Bins", due="2026-03-18T20:00")
    assert fired(heed) == []
    clock.moment += timedelta(days=3)
    assert fired(heed) == [("Bins", "03-18 20:00")]
    assert fired(heed) == []
    [missed] = today(heed).due
    reminders.done(heed, missed.id)
    assert today(heed).lines() == []
    with pytest.raises(InputError):
        reminders.done(heed, missed.id)


def test_each_fires_in_exactly_one_of_several_processes(run, heed):
    for number in range(20):
        run("reminder_create", text=f"task-{number}", due="2026-03-18T09:00")
    program = """
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.store.database import Store
from assistant.tools.reminders import claim_due
store = Store(Home.locate().database)
print(flush=True), input()
print(*(item.text for item in claim_due(store, environment_clock().now())))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    rivals = [subprocess.Popen([sys.executable, "-c", program], **pipes) for _ in range(3)]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:
        print(file=rival.stdin, flush=True)
    claimed = [text for rival in rivals for text in rival.communicate()[0].split()]
    assert sorted(claimed) == sorted(f"task-{number}" for number in range(20))


def test_a_repeat_missed_for_weeks_fires_once_and_keeps_its_hour(run, heed, clock):
    assert (
        run("reminder_create", text="Pills", due="2026-03-18T08:00", repeat="daily").args["due"] == "2026-03-19T08:00"
    )
    clock.moment += timedelta(days=14)
    assert fired(heed) == [("Pills", "04-01 08:00")]
    assert "Thursday 2 April 2026, 08:00" in run("reminder_done", reminder="pills").receipt
    assert "Pills: Sunday 5 April" in run("reminder_list", on="2026-04-05").receipt
    run("reminder_done", reminder="the pills reminder", cancel=True)
    clock.moment += timedelta(days=14)
    assert fired(heed) == []


def test_a_snooze_fires_again_and_leaves_the_series_alone(run, heed, clock):
    run("reminder_create", text="Stretch", due="2026-03-18T10:00", repeat="daily")
    [first] = reminders.fire_due(heed, notify=False)
    reminders.snooze(heed, first.id)
    assert fired(heed) == []
    clock.moment += timedelta(minutes=10)
    assert fired(heed) == [("Stretch", "03-18 10:10")]
    clock.moment += timedelta(days=1)
    assert fired(heed) == [("Stretch", "03-19 10:00")]


def test_the_repeated_hour_of_a_clock_change_fires_nothing_twice(run, heed, clock):
    run("reminder_create", text="Feed", due="2026-10-24T01:30", repeat="daily")
    clock.moment = clock.moment.replace(month=10, day=25, hour=1, minute=30)
    assert fired(heed) == [("Feed", "10-25 01:30")]
    for minute in (0, 30, 31):
        clock.moment = clock.moment.replace(minute=minute, fold=1)
        assert fired(heed) == []


def test_a_repeat_first_seen_in_the_repeated_hour_fires_once(run, heed, clock):
    run("reminder_create", text="Turn", due="2026-10-25T00:30", repeat="hourly")
    clock.moment = clock.moment.replace(month=10, day=25, hour=1, minute=10, fold=1)
    assert [len(fired(heed)) for _ in range(2)] == [1, 0]


def test_the_31st_comes_on_the_last_day_of_april(run):
    run("reminder_create", text="Rent", due="2026-03-31T09:00", repeat="monthly")
    assert "Thursday 30 April" in run("reminder_done", reminder="rent").receipt
    assert "Sunday 31 May" in run("reminder_done", reminder="rent").receipt


def test_a_habit_travels_with_the_user_unless_it_is_told_to_stay(run, heed, clock):
    for text in ("Pills", "Ring home"):
        run("reminder_create", text=text, due="2026-03-19T08:00", repeat="daily")
    run("reminder_create", text="Auction", due="2026-03-19T09:00")
    assert "Europe/Lisbon time" in run("reminder_edit", reminder="ring", travels=False).receipt
    clock.moment = datetime(2026, 3, 19, 7, 59, tzinfo=ZoneInfo("America/Toronto"))
    assert fired(heed) == [("Ring home", "03-19 04:00"), ("Auction", "03-19 05:00")]
    clock.moment += timedelta(minutes=1)
    assert [fired(heed), fired(heed)] == [[("Pills", "03-19 08:00")], []]
    clock.moment = datetime(2026, 3, 20, 8, tzinfo=ZoneInfo("Asia/Tokyo"))
    assert fired(heed) == [("Pills", "03-20 08:00")]


def test_an_edit_changes_every_repeat(run, cli):
    run("reminder_create", text="Pills", due="2026-03-19T08:00", repeat="daily")
    assert "Tablets: Thursday 19 March 2026, 07:30" in cli("remind", "edit", "pills", "--text=Tablets", "--due=07:30")
    assert "Friday 20 March 2026, 07:30" in run("reminder_done", reminder="tablets").receipt
    assert run("reminder_edit", reminder="tablets", repeat="none").result["repeat"] is None


def test_the_brief_has_remembered_dates_and_is_sent_once(heed, cli, run, clock, fake_command):
    shown = fake_command("notify-send")
    chat = heed.transcript.start_conversation()
    for text, how in (
        ("Ines was born on 20 March 1990", {"lasting": True}),
        ("We married on 2 June 2001", {"lasting": True}),
        ("The movers come on Monday", {"happened_at": clock.now() + timedelta(days=5)}),
    ):
        heed.memories.add(heed.transcript.add(chat, "user", text, clock.now()), Statement(0, len(text), **how))
    run("calendar_create", title="R&D <day>", start="2026-03-18")
    assert "not a time of day" in cli("today", "--notify-at", "dawn", status=2)
    cli("today", "--notify-at", "10:30"), cli("remind")
    assert shown() == []
    cli("today", "--notify-at", "7:30"), cli("remind"), cli("remind")
    assert shown() == [
        "--app-name=heed -- Your Wednesday Calendar",
        "  all day      R&amp;D &lt;day&gt;" if sys.platform == "linux" else "  all day      R&D <day>",
        "Coming up",
        "  Fri 20 Mar   Ines was born on 20 March 1990",
        "  Mon 23 Mar   The movers come on Monday",
    ]


def test_an_unclear_reminder_is_asked_about(run):
    run("reminder_create", text="Call the bank", due="2026-03-19")
    run("reminder_create", text="Call Ana", due="2026-03-18T10:00")
    assert "Call the bank: Thursday 19 March 2026, 09:00" in run("reminder_done", "failed", reminder="call").receipt
    assert "Call Ana" in run("reminder_snooze", reminder="that reminder", minutes=5).receipt
    run("reminder_snooze", "failed", reminder="bank", until="2026-03-17T10:00")


def test_remind_notifies_and_prints(cli, fake_command):
    shown = fake_command("notify-send")
    cli("remind", "add", "Pay <b>rent</b>\x1b[2J", "2026-03-18T09:30")
    assert cli("remind") == "Pay <b>rent</b>: Wednesday 18 March 2026, 09:30\n"
    assert cli("remind") == ""
    assert shown() == ["--app-name=heed -- Pay <b>rent</b> Wednesday 18 March 2026, 09:30"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test take the desktop away")
def test_a_reminder_still_prints_without_a_desktop(cli, fake_command):
    cli("remind", "add", "Rent", "2026-03-18T09:30")
    assert cli("remind") == "Rent: Wednesday 18 March 2026, 09:30\n"


def test_today_needs_no_model(run, heed, cli):
    run("calendar_create", title="Vet", start="2026-03-18T15:00", location="Dock Road")
    run("calendar_create", title="Tomorrow's", start="2026-03-19")
    run("reminder_create", text="Bins", due="2026-03-18T20:00")
    [job] = learn.remember(heed, "I work at the mill.", verbatim=True)
    heed.memories.mark(job.id, "doubtful", "old")
    [rule] = learn.remember(heed, "Never book meetings before 10am.", verbatim=True, origin="import")
    heed.rulebook.propose(rule)
    assert cli("today").splitlines() == [
        "Wednesday 18 March 2026",
        *("Calendar", "  15:00-16:00  Vet, at Dock Road"),
        *("Later", "  20:00  Bins"),
        *("Still true?", f"  {job.id}  I work at the mill."),
        *("Rules to review", f"  {rule.id}  Never book meetings before 10am."),
    ]
    assert cli("today", "--json")["events"][0]["start"] == "2026-03-18T15:00"


def test_undo_from_the_command_line(cli):
    cli("remind", "add", "Rent", "tomorrow at 9am", "--repeat", "monthly")
    assert cli("undo") == "Undone: Reminder set: Rent: Thursday 19 March 2026, 09:00, every month.\n"
    assert [action["state"] for action in cli("actions", "--json")] == ["undone"]
    assert "nothing to undo" in cli("undo", status=2)
    assert "no action" in cli("undo", 10**12, status=2)


@pytest.fixture
def user_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("HEED_HOME", str(tmp_path / "100% mine"))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path / "user"


def test_install_with_systemd(cli, fake_command, user_folder):
    asked = fake_command("systemctl")
    cli("remind", "install")
    service = (user_folder / ".config/systemd/user/heed-remind.service").read_text()
    assert f'ExecStart="{sys.executable}" "-P" "-m" "assistant" "remind"' in service
    assert '100%% mine"' in service
    cli("remind", "uninstall")
    assert asked() == [
        f"--user {do}" for do in ("daemon-reload", *(f"{v}able --now heed-remind.timer" for v in ("en", "dis")))
    ]
    assert list(user_folder.rglob("heed-remind.*")) == []


def test_install_with_launchd(cli, fake_command, user_folder):
    asked = fake_command("launchctl")
    cli("remind", "install")
    path = user_folder / "Library/LaunchAgents/heed-remind.plist"
    assert plistlib.loads(path.read_bytes())["ProgramArguments"][-1] == "remind"
    assert asked() == [f"load -w {path}"]


def test_a_failed_install_leaves_nothing_and_points_to_cron(cli, fake_command, user_folder):
    assert "--print cron" in cli("remind", "install", status=1)
    fake_command("systemctl", status=1)
    assert "--print cron" in cli("remind", "install", status=1)
    assert list(user_folder.rglob("heed-remind.*")) == []
    assert r"100\% mine'" in cli("remind", "install", "--print", "cron")
    create, adjust = cli("remind", "install", "--print", "schtasks").splitlines()
    assert create.startswith("schtasks /Create") and "-AllowStartIfOnBatteries" in adjust
