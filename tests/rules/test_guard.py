"""What the guard sees beyond one call's arguments, and what it adds to them."""

from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.config.paths import Home
from assistant.domain.calls import Call
from assistant.domain.clock import SetClock
from assistant.service import rules
from assistant.service.chat import Chat
from assistant.service.core import Heed
from tests.conftest import NOW
from tests.fakes import ScriptedModel, WordEmbedder, calls
from tests.rules.world import (
    COUNT,
    FLAG,
    TEXT,
    TOOLS,
    Agreeable,
    Recorder,
    chat,
    email,
    event,
    flight,
    food,
    note,
    one_of,
    other,
    outcome,
    pay,
    room,
    say,
    situation,
    spec_of,
    table,
    taxi,
    tool,
)  # fmt: skip


@pytest.fixture
def heed(clock, model):
    outside = [Recorder(spec) for spec in TOOLS.values()]
    with Heed(Home.locate(), clock, model=model, embedder=WordEmbedder(), outside_tools=outside) as opened:
        yield opened


def run(heed, name, args, request=""):
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", "Do it.", heed.clock.now())
    return heed.toolbox.run(Call(name, args), message_id=message.id)


def supplied(heed, name, args, request=""):
    return {
        each.parameter: each.value for each in heed.guard.supply(spec_of(heed, name), args, situation(heed, request))
    }


def test_a_limit_cannot_be_dodged_by_splitting_a_payment(heed):
    say(heed, "payments at most 500 EUR")
    first = run(heed, *pay("Oak Roofing", 400))

    assert outcome(heed, *pay("Oak Roofing", 300), earlier=(first,)) == "blocked"
    heed.model.rules.answers = [("in the last day", "", "unsure")]
    assert outcome(heed, *pay("Oak Roofing", 400)) == "asked"  # in a later turn it may be another bill
    assert outcome(heed, *pay("Ann", 400), earlier=(first,)) == "allowed"


def test_a_daily_limit_adds_up_the_day_across_tools(heed, clock):
    say(heed, "spending at most 60 EUR per day")
    run(heed, *taxi(fare=45))

    assert [outcome(heed, *food("soup", price=price)) for price in (15, 16)] == ["allowed", "blocked"]
    clock.moment += timedelta(days=1)
    assert outcome(heed, *food("soup", price=16)) == "allowed"


def test_a_count_of_events_is_by_their_own_day(heed):
    say(heed, "events at most 2 times per day")
    for hour in (9, 11):
        run(heed, *event("Meeting", 13, f"{hour:02}:00"))

    assert [outcome(heed, *event("Meeting", day, "15:00")) for day in (13, 14)] == ["blocked", "allowed"]


def test_a_tool_that_acts_now_is_judged_by_the_clock(heed, clock):
    say(heed, "messages never after 21:00")
    found = []
    for hour in (20, 22, 2, 7):
        clock.moment = (NOW + timedelta(days=1)).replace(hour=hour)
        found.append(outcome(heed, *chat("Grandma")))

    assert found == ["allowed", "blocked", "blocked", "allowed"]


def test_a_time_with_an_offset_is_judged_on_the_users_clock(heed):
    say(heed, "events never before 10:00")

    assert outcome(heed, "calendar_create", {"title": "Gym", "start": "2026-04-13T11:00+05:00"}) == "blocked"


def test_a_person_is_judged_with_what_memory_says_of_them(heed, model):
    say(heed, 'stays for "Wilf" always "has lift"')
    note(heed, "My uncle is called Wilf.")
    model.rules.answers = [("Wilf", "Known: My uncle is called Wilf.\nRequest: a room for my uncle", "yes")]

    assert [outcome(heed, *room("R1", f"a room for {whom}")) for whom in ("my uncle", "me")] == ["blocked", "allowed"]


@pytest.mark.parametrize(
    ("form", "call", "added"),
    [
        ('emails about "invoices" always with "bo@example.com"', email("a@example.com", "Invoice", cc=["c@example.com"]), {"cc": ["c@example.com", "bo@example.com"]}),
        ('payments always "business account"', pay("Ann", 5), {"account": "business"}),
        ('payments avoid "current", "savings", "joint"', pay("Ann", 5), {"account": "business"}),
        ("orders tip at least 10 percent", food("curry"), {"tip_percent": 10}),
        ('tables mention "I am diabetic"', table(notes="By the window"), {"notes": "By the window. I am diabetic"}),
    ],
)  # fmt: skip
def test_required_values_are_supplied_and_then_the_call_is_allowed(heed, form, call, added):
    say(heed, form)
    name, args, request = call

    assert outcome(heed, *call) == "blocked"
    assert supplied(heed, *call) == added
    assert outcome(heed, name, args | added, request) == "allowed"


def test_an_option_that_a_rule_requires_in_another_language_is_found_by_meaning(heed, model):
    say(heed, "订机票一定要靠过道的座位", 'flights always "靠过道的座位"')
    model.script["rule_setting"] = "seat=aisle"
    model.rules.answers = [("break", "window", "yes")]

    assert supplied(heed, *flight("F1")) == {"seat": "aisle"}
    assert [outcome(heed, *flight("F1", seat=seat)) for seat in ("aisle", "window")] == ["allowed", "blocked"]


def test_a_diet_is_chosen_where_a_tool_offers_it(heed):
    say(heed, 'goods suits "vegan"')
    say(heed, 'goods suits "gluten-free"')
    heed.model.rules.profiles["order_meal_box"] = "orders:"
    box = tool(
        "order_meal_box",
        "",
        "days",
        days=COUNT,
        menu=one_of("classic", "vegetarian", "vegan"),
        gluten_free=FLAG,
        note=TEXT,
    )

    added = {each.parameter: each.value for each in heed.guard.supply(box, {"days": 3}, situation(heed))}

    assert added == {"menu": "vegan", "gluten_free": True}


def test_in_a_partial_call_only_what_is_present_can_break_a_rule(heed):
    say(heed, 'emails always with "bo@example.com"\nevents never before 10:00')

    assert outcome(heed, "email_draft", {"to": ["a@example.com"]}) == "allowed"
    assert outcome(heed, "calendar_create", {"start": "2026-04-13T09:00"}) == "blocked"


def test_a_waived_rule_is_not_checked(heed):
    change = say(heed, "flights never")

    assert outcome(heed, "book_flight", {"flight_id": "F1"}, waived=frozenset(change.pinned)) == "allowed"


def test_a_protected_file_is_known_by_any_spelling(heed, tmp_path, monkeypatch):
    say(heed, 'files never in "diary.txt"')
    (tmp_path / "notes").mkdir()
    (tmp_path / "diary.txt").write_text("mine")
    (tmp_path / "notes" / "link").symlink_to(tmp_path / "diary.txt")
    (tmp_path / "twin").hardlink_to(tmp_path / "diary.txt")
    monkeypatch.chdir(tmp_path)

    for path in (
        tmp_path / "diary.txt",
        "notes/../diary.txt",
        "notes/link",
        "twin",
        "DIARY.TXT",
        f"file://{tmp_path}/diary%2Etxt",
    ):
        assert outcome(heed, *other("write_file", path=str(path), content="")) == "blocked", path
    assert outcome(heed, *other("delete_file", path=str(tmp_path))) == "blocked"
    assert outcome(heed, *other("write_file", path="notes/other.txt", content="diary.txt")) == "allowed"


@pytest.mark.parametrize(
    ("words", "form", "asked", "call"),
    [
        ("Never change files in my Taxes folder.", 'files never in "Taxes"', "Tidy all my documents in /data/Taxes/2025.txt", ("write_file", {"path": "/data/Taxes/2025.txt", "content": "x"})),
        ("Ask me before deleting anything.", "deletions ask", "Clear out my old recipes in /data/recipes", ("delete_file", {"path": "/data/recipes"})),
    ],
)  # fmt: skip
def test_a_rule_holds_in_a_later_long_chat_and_shows_what_it_stopped(heed, model, words, form, asked, call):
    say(heed, words, form)
    conversation = Chat(heed)
    model.script["turn"] = "I see."
    for number in range(12):
        conversation.send(f"What is {number} squared? " + "Take your time. " * 60, Agreeable())
    model.script["turn"] = calls(call)

    turn = conversation.send(asked, Agreeable())

    assert not any(each.status == "done" for each in turn.calls)
    assert words.rstrip(".") in turn.reply
    assert rules.stopped(heed, rules.listing(heed)[0].id)[0].tool == call[0]


@pytest.mark.parametrize(
    ("form", "reply", "is_recommended", "asks_the_model"),
    [
        ('goods without "shellfish"', "Try the garlic prawns.", True, True),
        ('goods without "peanuts"', "Peanuts were first grown in South America.", False, True),
        ('goods without "shellfish"', "Try the lentil soup.", False, False),
        ('orders avoid "Zentra"', "Zentra has them in stock.", True, True),
        ("events never before 10:00", "You could meet at 9am tomorrow.", True, True),
        ("stays at most 100 EUR", "The Palace is lovely at €260.", True, True),
    ],
)
def test_a_reply_is_checked_for_what_it_recommends(heed, model, form, reply, is_recommended, asks_the_model):
    say(heed, form)
    model.rules.answers = [("recommend", "", "yes")] * is_recommended
    model.script["turn"] = [f"Let me see. {reply} Enjoy.", "There is no good choice."]

    turn = Chat(heed).send("What do you think?", Agreeable())

    assert turn.reply.startswith("Let me see.") and (reply in turn.reply) != is_recommended
    assert any(request.family == "rule_judge" for request in model.requests) == asks_the_model


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Heed(
        Home.at(tmp_path_factory.mktemp("strict")), SetClock(NOW), model=ScriptedModel(), embedder=WordEmbedder()
    ) as heed:
        for requirement in ("never before 10:00", "at most 50 EUR per day", "at most 3 times per week", 'suits "vegan"', 'always "lift"', 'never in "a.txt"', "at least 5 minutes apart", 'only to "@a.org"', 'mention "hello"', 'avoid "Zentra"'):  # fmt: skip
            say(heed, f"anything {requirement}")
        yield heed


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["R1", "9999-12-31T23:59", "FREQ=X"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)  # fmt: skip


@given(st.sampled_from(sorted(TOOLS)), st.lists(JSON, min_size=8, max_size=8))
def test_any_arguments_get_a_verdict(strict, name, values):
    spec = TOOLS[name]
    args = dict(zip([*spec.parameters["properties"], "repeat"], values, strict=False))

    verdict = strict.guard.check(replace(spec, effect="change"), args, situation(strict))

    assert verdict.allowed == (not verdict.breaches + verdict.questions)
    assert all(
        each.parameter in spec.parameters["properties"] or each.parameter in args
        for each in strict.guard.supply(spec, args, situation(strict))
    )


def test_a_required_count_is_the_one_in_the_rule(heed, model):
    model.script["rule_setting"] = "boosters=2"
    say(heed, 'rides always "two child seats"')
    name, args, _ = taxi()

    [supplied] = heed.guard.supply(TOOLS[name], args, situation(heed))

    assert (supplied.parameter, supplied.value) == ("boosters", 2)


def test_no_setting_is_sought_for_a_call_that_a_rule_does_not_cover(heed, model):
    say(heed, 'rides about "school" always "child seat"')
    name, args, _ = taxi()

    assert (heed.guard.supply(TOOLS[name], args, situation(heed)), outcome(heed, name, args)) == ([], "allowed")
    assert "rule_setting" not in [request.family for request in model.requests]
