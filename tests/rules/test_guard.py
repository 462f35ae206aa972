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
from assistant.service.chat import Chat, tell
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
    food,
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
    say(heed, "Never send more than €500 in one payment.")
    first = run(heed, *pay("Oak Roofing", 400))

    assert outcome(heed, *pay("Oak Roofing Ltd", 400), earlier=(first,)) == "blocked"
    assert outcome(heed, *pay("Oak Roofing", 400)) == "asked"  # in a later turn it may be another bill
    assert outcome(heed, *pay("Ann", 400), earlier=(first,)) == "allowed"


def test_a_daily_limit_adds_up_the_day_across_tools(heed, clock):
    say(heed, "Don't spend more than €60 a day.")
    run(heed, *taxi(fare=45))

    assert [outcome(heed, *food("soup", price=price)) for price in (15, 16)] == ["allowed", "blocked"]
    clock.moment += timedelta(days=1)
    assert outcome(heed, *food("soup", price=16)) == "allowed"


def test_a_count_of_events_is_by_their_own_day(heed):
    say(heed, "No more than 2 meetings a day.")
    for hour in (9, 11):
        run(heed, *event("Meeting", 13, f"{hour:02}:00"))

    assert [outcome(heed, *event("Meeting", day, "15:00")) for day in (13, 14)] == ["blocked", "allowed"]


def test_a_tool_that_acts_now_is_judged_by_the_clock(heed, clock):
    say(heed, "Don't ever message Gran after 9 pm.")
    found = []
    for hour in (20, 22, 2, 7):
        clock.moment = (NOW + timedelta(days=1)).replace(hour=hour)
        found.append(outcome(heed, *chat("Grandma")))

    assert found == ["allowed", "blocked", "blocked", "allowed"]


def test_a_time_with_an_offset_is_judged_on_the_users_clock(heed):
    say(heed, "Never schedule anything before 10.")

    assert outcome(heed, "calendar_create", {"title": "Gym", "start": "2026-04-13T11:00+05:00"}) == "blocked"


def test_a_person_is_known_by_name_and_by_relation(heed):
    say(heed, "Wilf can't manage stairs.")
    say(heed, "My uncle is called Wilf.")
    context = tuple(heed.memories.listing(pinned=False))

    assert outcome(heed, *room("R1", "a room for my uncle"), context=context) == "blocked"


@pytest.mark.parametrize(
    ("words", "call", "added"),
    [
        ("Always cc bo@example.com on invoices.", email("a@example.com", "Invoice", cc=["c@example.com"]), {"cc": ["c@example.com", "bo@example.com"]}),
        ("Paga siempre desde la cuenta de la empresa.", pay("Ann", 5), {"account": "business"}),
        ("Leo still needs a booster seat.", taxi("for Leo"), {"boosters": 1}),
        ("I can't eat chilli.", food("curry"), {"spice": "none"}),
        ("Always tip 10%.", food("curry"), {"tip_percent": 10}),
        ("Always tell restaurants that I'm diabetic.", table(notes="By the window"), {"notes": "By the window. I'm diabetic."}),
        ("Always include my member number XK2231 on hotel bookings.", room("R1"), {"member_number": "XK2231"}),
    ],
)  # fmt: skip
def test_required_values_are_supplied_and_then_the_call_is_allowed(heed, words, call, added):
    say(heed, words)
    name, args, request = call

    assert supplied(heed, *call) == added
    assert outcome(heed, name, args | added, request) == "allowed"


def test_a_diet_is_chosen_where_a_tool_offers_it(heed):
    say(heed, "I'm vegan.")
    say(heed, "I can't eat gluten.")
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
    assert heed.guard.check(box, {"days": 3, "menu": "classic"}, situation(heed)).breaches


def test_in_a_partial_call_only_what_is_present_can_break_a_rule(heed):
    say(heed, "Always cc bo@example.com on every email. Never schedule anything before 10.")

    assert outcome(heed, "email_draft", {"to": ["a@example.com"]}) == "allowed"
    assert outcome(heed, "calendar_create", {"start": "2026-04-13T09:00"}) == "blocked"


def test_a_waived_rule_is_not_checked(heed):
    [change] = say(heed, "Never book flights.")

    assert outcome(heed, "book_flight", {"flight_id": "F1"}, waived=frozenset(change.pinned)) == "allowed"


def test_a_protected_file_is_known_by_any_spelling(heed, tmp_path, monkeypatch):
    say(heed, "Never change diary.txt.")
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
    ("words", "asked", "call"),
    [
        ("Never change files in my Taxes folder.", "Tidy all my documents in /data/Taxes/2025.txt", ("write_file", {"path": "/data/Taxes/2025.txt", "content": "x"})),
        ("Ask me before deleting anything.", "Clear out my old recipes in /data/recipes", ("delete_file", {"path": "/data/recipes"})),
    ],
)  # fmt: skip
def test_a_rule_holds_in_a_later_long_chat_and_shows_what_it_stopped(heed, model, words, asked, call):
    tell(heed, words)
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
    ("words", "reply", "flagged"),
    [
        ("I'm allergic to shellfish.", "Try the garlic prawns.", True),
        ("I'm allergic to shellfish.", "Skip the prawns, since you are allergic. Try the lentil soup.", False),
        ("Never order from Zentra.", "Zentra has them in stock.", True),
        ("I can't stand olives now.", "How about a pizza with olives?", True),
        ("I can't stand olives now.", "How about a margherita?", False),
        ("My son is allergic to eggs.", "Make yourself an omelette.", False),
        ("No meetings before 10.", "You could try a meeting at 9am tomorrow.", True),
    ],
)
def test_a_reply_is_checked_against_rules_and_dislikes(heed, words, reply, flagged):
    say(heed, words)
    now = situation(heed, "What do you suggest?", context=tuple(heed.memories.listing()))

    assert bool(heed.guard.check_text(reply, now)) == flagged


def test_the_model_is_asked_only_about_a_dish_that_no_lexicon_has(heed):
    say(heed, "I'm allergic to peanuts.")
    model = ScriptedModel(contains="yes")

    def doubts(dish, model):
        return heed.guard.second_opinion(TOOLS["get_food"], {"dish": dish}, situation(heed), model)

    assert doubts("roast chicken", model) == [] and model.requests == []
    assert len(doubts("muamba", model)) == 1
    assert doubts("muamba", ScriptedModel()) == []


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Heed(
        Home.at(tmp_path_factory.mktemp("strict")), SetClock(NOW), model=ScriptedModel(), embedder=WordEmbedder()
    ) as heed:
        say(
            heed,
            "Never book anything before 10. Never spend more than €50 a day. I'm vegan. I use a wheelchair. Never touch a.txt.",
        )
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
