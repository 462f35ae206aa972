"""Offers, what rests on a stale fact, and planning. Today is Wednesday 18 March 2026, 10:00."""

from datetime import timedelta
from itertools import combinations

import pytest

from assistant.domain.calls import Call
from assistant.service.chat import Chat
from assistant.service.today import today
from tests.agent.support import Approver, sent
from tests.fakes import ScriptedModel, calls

DENTIST = ("calendar_create", {"title": "Dentist", "start": "2026-03-21T14:15"})
BOOKED = "theyve booked me in for the 21st at 2.15"
OLD, NEW = "My tutor Ansa teaches at 4 Mill Lane", "Ansa teaches at 9 Quay Street now"


@pytest.fixture
def make(heed):
    def run(tool, **args):
        call = heed.toolbox.run(Call(tool, args), message_id=None)
        assert call.status == "done", call.receipt
        return call.result

    return run


@pytest.fixture
def lessons(told, make, model):
    told(OLD)
    make("calendar_create", title="Finnish", start="2026-03-20T17:00", location="4 Mill Lane", repeat="weekly")
    make("calendar_create", title="Tea with Ansa", start="2026-03-22T15:00")
    make("calendar_create", title="Trial lesson", start="2026-03-02T17:00", location="4 Mill Lane")
    make("reminder_create", text="Post the essay to 4 mill lane", due="2026-03-19T09:00")
    make("reminder_create", text="Buzz flat 14 Mill Lane", due="2026-03-19T11:00")
    make("email_draft", to=["bo@example.net"], subject="Lift", body="Could you collect me from 4 Mill Lane?")
    model.reads(NEW, "fact: *", ends="Mill Lane")


def events(heed):
    now = heed.clock.now()
    return heed.toolbox.occurrences(now, now + timedelta(days=8))


def test_a_remark_gets_a_one_line_offer_which_is_taken_with_no_model(heed, model, say):
    model.script["turn"] = [calls(DENTIST), ""]
    turn = say(BOOKED, wants="nothing")
    assert turn.reply == "Shall I? Add to the calendar: Dentist: Saturday 21 March 2026, 14:15 to 15:15."
    assert (turn.stopped.reason, events(heed)) == ("asked", [])
    model.requests.clear()
    assert say("Yes").reply.startswith("Added to the calendar: Dentist")
    assert ([event.title for event in events(heed)], model.requests) == (["Dentist"], [])
    say("undo")
    assert events(heed) == []


@pytest.mark.parametrize(("text", "answer"), [("nah", "no"), ("What is a molar?", None)])
def test_an_offer_lapses_at_the_next_message(heed, model, say, text, answer):
    model.script["turn"] = [calls(DENTIST), "", "Very well."]
    say(BOOKED, wants="nothing")
    say(text, wants="nothing" if answer else "answer", answer=answer)
    say("yes")
    assert events(heed) == []


@pytest.mark.parametrize("text", ["2", "1, 0", "١"])
def test_a_number_that_no_offer_has_does_nothing_and_the_offer_stands(heed, model, say, text):
    model.script["turn"] = [calls(DENTIST), ""]
    say(BOOKED, wants="nothing")
    model.requests.clear()
    assert "not the number of an offer" in say(text).reply
    assert (events(heed), model.requests) == ([], [])
    assert sent(say("1"))


def test_a_yes_with_another_time_goes_to_the_model_as_a_request(heed, model, say):
    model.script["turn"] = [calls(DENTIST), "", calls((DENTIST[0], DENTIST[1] | {"start": "2026-03-21T16:00"})), ""]
    say(BOOKED, wants="nothing")
    say("yep but its 4pm", wants="nothing", answer="yes")
    assert [event.start.hour for event in events(heed)] == [16]


def test_what_is_there_already_or_has_no_source_is_not_offered(model, say, make):
    make(DENTIST[0], **DENTIST[1])
    mail = ("email_draft", {"to": ["made.up@example.net"], "subject": "Thanks", "body": "Thank you."})
    model.script["turn"] = [calls(DENTIST), calls(mail), calls(mail), "Good luck."]
    turn = say(BOOKED, wants="nothing")
    assert (turn.reply, turn.stopped.reason) == ("Good luck.", "answered")


@pytest.mark.parametrize(
    ("tool", "args", "line"),
    [
        ("calendar_move", {"event": "#1", "start": "2026-03-21T16:00"}, "Move Dentist from"),
        ("calendar_edit", {"event": "#1", "title": "Hygienist"}, "Change Dentist on"),
        ("calendar_cancel", {"event": "#1"}, "Cancel Dentist"),
        ("reminder_create", {"text": "Floss", "due": "2026-03-19T08:00"}, "Set a reminder: Floss"),
        ("reminder_done", {"reminder": "#1"}, "Mark as done: Ring"),
        ("reminder_done", {"reminder": "#1", "cancel": True}, "Cancel the reminder: Ring"),
        ("reminder_snooze", {"reminder": "#1", "until": "2026-03-21T16:00"}, "Move the reminder: Ring"),
        ("reminder_edit", {"reminder": "#1", "text": "Write"}, "Change the reminder to: Write"),
        ("list_add", {"list": "shopping", "items": ["figs"]}, "Add to the shopping list: figs"),
        ("list_tick", {"items": ["milk"]}, "Tick on the shopping list: milk"),
        ("list_remove", {"items": ["milk"]}, "Remove from the shopping list: milk"),
        ("list_remove", {"list": "shopping"}, "Delete the shopping list"),
        ("email_edit", {"draft": "Lift", "body": "No need."}, "Revise the email to bo@"),
        ("email_edit", {"draft": "Lift", "discard": True}, "Discard the draft"),
    ],
)
def test_an_offer_is_never_worded_as_done_and_changes_nothing(heed, model, say, make, tool, args, line):
    make(DENTIST[0], **DENTIST[1])
    make("reminder_create", text="Ring", due="2026-03-19T09:00")
    make("list_add", list="shopping", items=["milk"])
    make("email_draft", to=["bo@example.net"], subject="Lift", body="Could you collect me?")
    before = list(map(str, heed.toolbox.in_view("lift")))
    model.script["turn"] = [calls((tool, args)), ""]
    assert say("such is life", wants="nothing").reply.startswith(f"Shall I? {line}")
    assert list(map(str, heed.toolbox.in_view("lift"))) == before


def test_what_rests_on_a_stale_fact_is_offered_or_else_named(heed, model, say, lessons):
    model.script["turn"] = [calls(("calendar_edit", {"event": "#1", "location": "9 Quay Street"})), ""]
    named, offered = say(NEW).reply.split("\n\n")
    assert named.splitlines()[1:] == [
        "- The reminder Post the essay to 4 mill lane: Thursday 19 March 2026, 09:00",
        "- The draft to bo@example.net: Lift",
    ]
    assert offered.startswith("Shall I? Change Finnish")
    assert "collect me from 4 Mill Lane" in model.shown()
    say("y")
    assert events(heed)[0].location == "9 Quay Street"


def test_beside_a_request_it_is_named_and_a_yes_shows_it_to_the_model(model, say, lessons):
    text = model.reads(f"{NEW}, add figs", f"fact: {NEW}", wants="change")
    model.script["turn"] = [calls(("list_add", {"list": "shopping", "items": ["figs"]})), ""]
    reply = say(text).reply
    assert "- Finnish: Friday" in reply
    assert reply.endswith("Shall I put it right?")
    assert "Out of date" not in model.shown()
    say("yes")
    assert "(see event #1, reminder #1, draft #" in model.requests[-1].messages[-1].text


def test_the_brief_names_it_until_it_is_changed_or_days_have_passed(heed, clock, model, say, make, lessons):
    model.script["turn"] = "Noted."
    say(NEW)
    assert [each["kind"] for each in today(heed).as_json()["outdated"]] == ["event", "reminder", "draft"]
    clock.moment += timedelta(hours=1)
    make("reminder_snooze", reminder="#1")
    assert [each.thing.kind for each in today(heed).outdated] == ["event", "draft"]
    clock.moment += timedelta(days=3)
    assert today(heed).outdated == []


def test_a_time_that_came_from_a_memory_rests_on_it(heed, clock, model, say, told):
    told("My ferry sails on 27 March at 7am")
    model.script["turn"] = [calls(("reminder_create", {"text": "Lock up", "due": "2026-03-27T07:00"})), ""]
    assert sent(say("Remind me to lock up as we sail"))
    clock.moment += timedelta(hours=1)
    [ferry] = heed.memories.listing()
    heed.memories.mark(ferry.id, "stale", "you said so", by_user=True)
    assert [each.line.partition(":")[0] for each in today(heed).outdated] == ["The reminder Lock up"]


def test_a_plan_is_spread_clear_of_events_and_rules_and_taken_singly_or_together(heed, model, say, make):
    make("calendar_create", title="Work", start="2026-03-18T09:00", end="2026-03-18T12:00", repeat="daily")
    run, tax = {"title": "Run", "times": 3, "minutes": 45}, {"title": "Tax", "minutes": 120, "after": "18:30"}
    model.script["turn"] = [calls(("calendar_plan", run), ("calendar_plan", tax)), ""]
    assert "2. Add to the calendar: Tax" in say("Plan my week").reply
    assert "2. Add to the calendar: Run" in say("2, 1").reply
    assert sorted(event.title for event in events(heed) if event.title != "Work") == ["Run", "Tax"]
    say("sounds good", wants="nothing", answer="yes")
    assert not any(a.start < b.end and b.start < a.end for a, b in combinations(events(heed), 2))
    runs = [event.start for event in events(heed) if event.title == "Run"]
    assert [f"{start:%a %H:%M}" for start in runs] == ["Wed 12:30", "Fri 12:30", "Sun 12:30"]
    assert [f"{event.start:%H:%M}" for event in events(heed) if event.title == "Tax"] == ["18:30"]


def test_a_plan_keeps_to_the_rules_and_says_when_there_is_no_room(heed, model, say, told):
    model.rules.forms |= {"Never before 11am": "events never before 11:00", "Never on Fridays": "events never on fri"}
    told("Never before 11am", "Never on Fridays")
    model.script["turn"] = [calls(("calendar_plan", {"title": "Swim", "times": 2, "days": ["thu", "fri"]})), ""]
    turn = say("Find me two swims, Thursday and Friday")
    assert "1 of 2 slots" in turn.reply
    assert [args["start"] for args in sent(say("yes"))] == ["2026-03-19T11:00"]


@pytest.mark.parametrize("bad", [{"times": 0}, {"after": "Friday"}, {"end": "2020-01-01"}, {"title": " "}])
def test_a_bad_plan_is_explained_to_the_model(model, say, bad):
    model.script["turn"] = [calls(("calendar_plan", {"title": "Swim"} | bad)), "When?"]
    assert say("Plan a swim").reply == "When?"
    assert model.requests[-1].messages[-1].text.startswith("Not done: ")


def test_a_small_model_is_asked_for_a_step_unless_a_remark_is_only_a_memory(heed):
    dentist = 'calendar_create(title="Dentist", start="the 21st 14:15")'

    small = heed.model = heed.learning_model = ScriptedModel(large=False, act=dentist)
    chat = Chat(heed)
    assert chat.send(small.reads(BOOKED, "event: *"), Approver()).reply.startswith(
        "Shall I? Add to the calendar: Dentist"
    )
    assert chat.send(small.reads("I keep bees", "fact: *"), Approver()).reply == "I'll remember that."
    misread = chat.send(small.reads("need the dentist in the diary"), Approver())
    assert (misread.reply.startswith("Shall I?"), events(heed)) == (True, [])


def test_a_plan_that_something_newer_adjusts_leaves_the_brief_and_flags_its_event(heed, model, say):
    model.script["turn"] = [calls(DENTIST), ""]
    say(model.reads(BOOKED, "event: * | on: 2026-03-21 14:15"))
    say("yes")
    model.compares("21st", "30th", "adjusts")
    say(model.reads("theyve booked me in for the 30th instead", "event: * | on: 2026-03-30 14:15"))
    assert (today(heed).near, [each.thing.ref for each in today(heed).outdated]) == ([], ["#1"])


def test_a_plan_that_is_on_todays_calendar_is_in_the_brief_once(heed, clock, model, say):
    model.script["turn"] = [calls(DENTIST), ""]
    say(model.reads(BOOKED, "event: * | on: 2026-03-21 14:15"))
    say("yes")
    assert len(today(heed).near) == 1
    clock.moment += timedelta(days=3)
    assert (len(today(heed).events), today(heed).near) == (1, [])
