"""Pictures of each screen, reached by keys. Review a change with `pytest tests/tui --snapshot-update`."""

from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.agent.user import User
from assistant.domain.calls import Call
from assistant.domain.usage import Usage
from assistant.service import learn
from assistant.service.actions import run_builtin
from assistant.service.chat import Chat
from tests.fakes import calls
from tests.tui.driving import Driver, app_for


@pytest.fixture(params=[(80, 24), (120, 40)], ids=["80x24", "120x40"])
def picture(request, snap_compare, monkeypatch):
    monkeypatch.setattr("assistant.agent.turn.time", type("StoppedWatch", (), {"perf_counter": lambda: 0.0}))

    def take(heed, *steps):
        """A step is a key, or with a space or slash in it something to say."""

        async def act(pilot):
            user = Driver(pilot)
            await user.settle()
            for step in steps:
                await (user.say(step) if {" ", "/"} & set(step) else user.press(step))
            await user.settle()

        return snap_compare(app_for(heed), terminal_size=request.param, run_before=act)

    return take


@pytest.fixture
def lived_in(heed, model, clock):
    clock.moment -= timedelta(days=40)
    model.script["turn"] = "Noted."
    allergy = model.reads("My sister Ines is allergic to peanuts", "rule: * | about: Ines | who: Ines=sister")
    model.rules.forms[allergy] = 'goods for "Ines" without "peanuts"'
    for text in (
        "We finally moved into 14 Alder Row",
        "Never book anything before 10",
        allergy,
        model.reads("我喜欢喝绿茶 🍵", "preference: *"),
        model.reads("I've moved to 3 Quay Street", "fact: *", ends="Alder Row"),
    ):
        Chat(heed).send(text, User())
        clock.moment += timedelta(days=8)
    return heed


def dentist_at(hour):
    return calls(("calendar_create", {"title": "Dentist", "start": f"2026-03-24T{hour:02}:00"}))


def test_first_run(picture, heed, monkeypatch, tmp_path):
    monkeypatch.delenv("HEED_MODEL")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **kwargs: tmp_path / "cache")
    assert picture(heed)


def test_empty_chat_with_commands(picture, heed):
    assert picture(heed, "slash", "r")


def test_today(picture, lived_in, model, clock):
    lunch = {"title": "Lunch with Ines", "start": "2026-03-18T13:00"}
    model.script["turn"] = [calls(("calendar_create", lunch)), ""]
    Chat(lived_in).send("Put lunch with Ines in my calendar today at 13:00", User())
    model.script["turn"] = [calls(("reminder_create", {"text": "Call the bank", "due": "2026-03-18T11:00"})), ""]
    Chat(lived_in).send("Remind me to call the bank at 11:00", User())
    lived_in.memories.mark(learn.remember(lived_in, "I swim on Mondays")[0].id, "doubtful", "it is old")
    clock.moment += timedelta(hours=1)
    assert picture(lived_in)


def test_chat(picture, lived_in, model):
    model.script["turn"] = [dentist_at(9), dentist_at(11), "", "Good to know:\n\n- **bees** need water\n- so do you"]
    assert picture(lived_in, "Put the dentist in my calendar next Tuesday at 9", "Make it 11", "My father keeps bees")


def test_why_in_the_light_theme(picture, lived_in, model):
    complete = model.complete  # a fixed count of tokens, so that rewording a prompt does not change the picture
    model.complete = lambda *asked, **how: replace(complete(*asked, **how), usage=Usage(1, 300, 120, 12))
    event = {"title": "Housewarming", "start": "2026-03-24T19:00", "location": "3 Quay Street"}
    model.script["turn"] = [calls(("calendar_create", event)), ""]
    assert picture(lived_in, "/theme", "Add a housewarming where I moved to, next Tuesday at 19:00", "ctrl+y", "tab")


def test_approval(picture, with_courier):
    assert picture(with_courier, "Send a parcel to my home address")


def test_forget(picture, lived_in):
    assert picture(lived_in, "f3", "space", "space", "x")


def test_memory(picture, lived_in):
    assert picture(lived_in, "f3", "end")


def test_filter(picture, lived_in):
    assert picture(lived_in, "f3", "slash", "tab", "tab", "enter", "down")


def test_rules(picture, lived_in, model):
    learn.remember(lived_in, "Always be kind to my future self", pin=True)
    model.script["turn"] = [dentist_at(9)]
    Chat(lived_in).send("Put the dentist in my calendar next Tuesday at 9", User())
    assert picture(lived_in, "f3", "2", "end")


def test_conversations(picture, lived_in):
    assert picture(lived_in, "ctrl+o", "down")


def test_help(picture, heed):
    assert picture(heed, "f1")


def test_audit(picture, heed):
    assert picture(heed, "f4")


@pytest.fixture
def busy_week(heed, model):
    model.rules.forms["Never book anything before 9"] = "bookings never before 09:00"
    learn.remember(heed, "Never book anything before 9")
    said = "dentist weds at 10, the one on Mill Lane"
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", said, heed.clock.now())
    dentist = {"title": "Dentist", "start": "2026-03-18T10:00", "end": "11:30", "location": "Mill Lane"}
    heed.toolbox.run(Call("calendar_create", dentist), message_id=message.id)
    for title, start, more in (
        ("Stand-up", "16T09:30", {"end": "10:00", "repeat": "every weekday"}),
        ("Budget review", "18T11:00", {"attendees": ["Ana", "Ben"]}),
        ("Pottery", "17T18:00", {"end": "20:00", "repeat": "weekly", "location": "The Kiln"}),
        ("Lunch with Ines", "19T13:00", {}),
        ("中文课", "20T15:00", {"end": "16:30"}),
        ("Leeds", "21", {"end": "2026-03-22"}),
        ("Late film", "21T22:30", {}),
    ):
        run_builtin(heed, "calendar_create", {"title": title, "start": f"2026-03-{start}", **more})
    run_builtin(heed, "reminder_create", {"text": "Call the bank", "due": "2026-03-18T16:00"})
    run_builtin(heed, "reminder_create", {"text": "Bins", "due": "2026-03-19T19:00", "repeat": "weekly"})
    run_builtin(heed, "list_add", {"list": "shopping", "items": ["milk", "eggs", "washing-up liquid"]})
    run_builtin(heed, "list_add", {"list": "to do", "items": ["council tax", "parking permit"]})
    run_builtin(heed, "list_tick", {"items": ["milk"]})
    body = "Hi Oda,\n\nThe tap is dripping again. Could someone look at it this week?\n\nThanks,\nPriya"
    run_builtin(heed, "email_draft", {"to": ["oda@example.net"], "subject": "Dripping tap", "body": body})
    return heed


@pytest.mark.parametrize(
    "keys", ["2", "1", "3", "4 down", "5", "e"], ids="week day reminders lists drafts form".split()
)
def test_agenda(picture, busy_week, keys):
    assert picture(busy_week, "f6", *keys.split())


def test_offers(picture, busy_week, model):
    model.script["turn"] = [calls(("calendar_plan", {"title": "Run", "times": 3, "minutes": 45})), ""]
    assert picture(busy_week, "/plan three runs")
