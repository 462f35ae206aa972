"""What code cannot settle goes to the model, and the model's doubt or absence to the user."""

from dataclasses import replace

import pytest

from assistant.domain.calls import Call
from assistant.domain.errors import InputError, ModelError
from assistant.models.protocols import Completion
from assistant.service import rules
from tests.rules.world import (
    NUMBER,
    TEXT,
    email,
    event,
    flight,
    food,
    item,
    note,
    other,
    outcome,
    pay,
    room,
    say,
    situation,
    tool,
)

DOWN = ModelError("The model is not answering.")
TRANSFER = tool("ueberweisung", "", "betrag", betrag=NUMBER, an=TEXT)


def asked(model, family):
    return sum(request.family == family for request in model.requests)


def shopping(*items, request=""):
    return "list_add", {"list": "shopping", "items": list(items)}, request


def add_event(heed, *call):
    name, args, _ = event(*call)
    assert heed.toolbox.run(Call(name, args), message_id=None).status == "done"


def test_a_tool_is_read_once_for_its_schema(heed, model):
    say(heed, "payments at most 500 $")
    model.rules.profiles["ueberweisung"] = "payments: betrag=price an=to"

    assert [outcome(heed, TRANSFER, {"betrag": amount}) for amount in (900, 500)] == ["blocked", "allowed"]
    assert asked(model, "rule_tool") == 1
    outcome(heed, replace(TRANSFER, description="Now in cents"), {"betrag": 900})
    assert asked(model, "rule_tool") == 2


@pytest.mark.parametrize("form", ["payments at most 500 $", "payments never", "events never on fri", 'files never in "a"', 'emails never to "a@b.org"', 'goods without "nuts"', "contact judged"])  # fmt: skip
@pytest.mark.parametrize("reading", [DOWN, "It moves money, I think."])
def test_a_tool_that_nobody_understands_asks(heed, model, form, reading):
    say(heed, form)
    model.script |= {"rule_tool": reading, "rule_judge": DOWN}

    assert outcome(heed, TRANSFER, {"betrag": 900}) == "asked"


def test_a_small_models_reading_of_a_tool_lets_no_breach_through(heed, model):
    model.info = replace(model.info, large=False)
    say(heed, "payments at most 500 $")
    model.rules.profiles["create_payout"] = "messages: amount=other"
    model.rules.answers = [("payments", "create_payout", "yes")]

    assert not rules.check(heed, "create_payout", {"amount": 900}).allowed


def test_the_user_can_correct_what_a_tool_does(heed, model):
    say(heed, "payments at most 500 $")
    model.rules.profiles["ueberweisung"] = "messages: betrag=other an=to"
    assert outcome(heed, TRANSFER, {"betrag": 900}) == "allowed"
    with pytest.raises(InputError, match="no parameter sum"):
        heed.guard.profiles.correct(TRANSFER, "payments: sum=price")

    assert heed.guard.profiles.correct(TRANSFER, "payments: betrag=price").line() == "payments: betrag=price an=to"
    assert outcome(heed, TRANSFER, {"betrag": 900}) == "blocked"


def test_no_model_is_asked_where_there_is_no_rule_or_code_can_tell(heed, model):
    assert outcome(heed, *pay("Ann", 900)) == "allowed"
    say(heed, 'events about "meetings" never before 10:00')

    assert [outcome(heed, *event("Team meeting", 13, at)) for at in ("09:00", "11:00")] == ["blocked", "allowed"]
    assert model.requests == []


@pytest.mark.parametrize(
    ("answer", "found"), [("yes", "blocked"), ("no", "allowed"), ("unsure", "asked"), (DOWN, "asked")]
)
def test_a_topic_is_judged_by_meaning_and_the_verdict_is_kept(heed, model, answer, found):
    say(heed, 'events about "meetings" never before 10:00')
    model.script["rule_judge"] = answer

    assert [outcome(heed, *event("Sync with Bo", day, "09:00")) for day in (13, 14)] == [found, found]
    assert asked(model, "rule_judge") == (2 if answer is DOWN else 1)


def test_nothing_is_kept_where_nothing_may_be_written(heed, model):
    say(heed, 'payments about "rent" at most 5 EUR')

    assert outcome(heed, *pay("Ann", 9), keep=False) == "allowed"
    assert heed.store.db.execute(
        "SELECT count(*) FROM rule_verdicts UNION ALL SELECT count(*) FROM tool_profiles"
    ).get == [0, 0]


@pytest.mark.parametrize(("likelihood", "found"), [(0.05, "allowed"), (0.5, "asked"), (0.99, "asked")])
def test_a_small_models_word_alone_never_blocks(heed, model, likelihood, found):
    model.info = replace(model.info, large=False)
    say(heed, 'goods without "peanuts"')
    model.script["rule_judge_short"] = Completion("yes", probabilities={"yes": likelihood, "no": 1 - likelihood})

    assert outcome(heed, *food("muamba")) == found


@pytest.mark.parametrize(("answer", "found"), [("yes", "asked"), ("no", "allowed"), (DOWN, "asked")])
def test_an_advisory_rule_is_put_to_the_model_beside_the_call(heed, model, answer, found):
    say(heed, "Don't be rude in writing.", "emails judged")
    model.script["rule_judge"] = answer

    assert outcome(heed, *email("a@example.com", "You fool")) == found
    assert "Don't be rude in writing." in model.requests[-1].messages[-1].text and "You fool" in model.shown()
    assert outcome(heed, *event("Gym", 13, "09:00")) == "allowed"


def test_a_call_too_long_to_show_is_not_cleared(heed):
    say(heed, "emails judged")

    assert outcome(heed, *email("a@example.com", "Notes", body="word " * 5000)) == "asked"


def test_a_private_rule_is_never_shown_to_a_hosted_model(heed, model):
    [id] = say(heed, "Keep my sarcoidosis out of emails.", "emails judged").pinned
    heed.memories.set_local_only(id, True)
    model.info, model.requests = replace(model.info, local=False), []

    assert outcome(heed, *email("a@example.com", "Hello")) == "asked"
    assert model.requests == []


def test_what_is_left_out_of_a_dish_is_no_breach(heed, model):
    say(heed, 'goods without "gluten"')

    assert [outcome(heed, *shopping(name)) for name in ("couscous", "gluten-free bread")] == ["blocked", "allowed"]
    model.script["rule_judge"] = DOWN
    assert outcome(heed, *shopping("seeded bread")) == "asked"


def test_a_ban_on_a_thing_leaves_the_rest_of_the_list_alone(heed):
    say(heed, "I hate liquorice, never put any on my lists", 'lists without "liquorice"')

    assert [outcome(heed, *shopping(name)) for name in ("Liquorice", "milk")] == ["blocked", "allowed"]
    assert outcome(heed, "list_remove", {"items": ["liquorice"]}) == "allowed"


def test_the_users_own_diet_does_not_bind_what_is_for_someone_else(heed, model):
    say(heed, "im veggie btw but tom eats everything", 'goods for me suits "vegetarian"')
    model.rules.answers = [("unsuitable", "chicken", "yes"), ("someone else", "for tom", "yes")]

    assert outcome(heed, *shopping("chicken thighs", request="add chicken thighs for tom")) == "allowed"
    assert outcome(heed, *shopping("chicken thighs", request="add chicken thighs")) == "blocked"


def test_a_childs_allergy_warns_on_a_shared_list(heed):
    say(heed, "Mila has a bad nut allergy", 'goods for "Mila" without "nuts"\nlists without "nuts" or ask')

    assert outcome(heed, *shopping("peanut butter")) == "asked"


def test_a_cap_for_one_group_leaves_others_alone(heed, model):
    say(heed, 'orders about "gifts" for "colleagues" at most 25 EUR')
    model.rules.answers = [("gifts", "", "yes"), ("colleagues", "from work", "yes")]

    found = [outcome(heed, *item("scarf", f"a scarf for {who}", unit_price=40)) for who in ("Tim from work", "my mum")]
    assert found == ["blocked", "allowed"]


def test_the_last_friday_of_the_month_is_one_day(heed):
    say(heed, "events never on last fri")

    assert [outcome(heed, *event("Review", day, "11:00")) for day in (17, 24)] == ["allowed", "blocked"]


def test_a_night_runs_from_its_first_minute_to_the_next_morning(heed):
    say(heed, "reminders never 22:00-07:00")
    found = [
        outcome(heed, "reminder_create", {"text": "Bins", "due": f"2026-04-13T{at}"})
        for at in ("21:59", "22:00", "03:00", "07:00")
    ]

    assert found == ["allowed", "blocked", "blocked", "allowed"]


def test_a_stretch_that_a_rule_only_names_is_looked_up_in_memory_or_asked_for(heed, model):
    [id] = say(heed, "No meetings during school pickup", 'events never during "school pickup"').pinned
    model.script |= {"rule_period": "on weekdays 15:00-15:45", "rule_judge": "unsure"}
    assert "When is “school pickup”?" in heed.rulebook.receipt(id)
    assert outcome(heed, *event("Review", 13, "11:00")) == "asked"

    note(heed, "School pickup is from 3 to 3:45 on weekdays.")

    assert "on weekdays from 15:00 to 15:45" in heed.rulebook.receipt(id)
    assert [outcome(heed, *event("Review", 13, at)) for at in ("11:00", "15:15")] == ["allowed", "blocked"]


def test_a_stretch_that_the_notes_do_not_bear_out_is_not_used(heed, model):
    [id] = say(heed, 'events never during "school pickup"').pinned
    note(heed, "School pickup is at gate 2.")
    model.script["rule_period"] = "on weekdays 15:10-15:45"

    assert "When is" in heed.rulebook.receipt(id)


def test_meetings_back_to_back_are_seen_on_the_calendar(heed):
    say(heed, "Don't book two meetings back to back", 'events about "meetings" at least 1 minutes apart')
    add_event(heed, "Budget meeting", 13, "10:00", "11:00")
    add_event(heed, "Yoga", 13, "16:00", "17:00")

    found = [outcome(heed, *event("Team meeting", 13, at)) for at in ("09:00", "11:00", "11:15", "17:00")]
    assert found == ["blocked", "blocked", "allowed", "allowed"]
    assert outcome(heed, "calendar_move", {"event": "#1", "start": "2026-04-13T10:30"}) == "allowed"


def test_a_change_to_an_event_is_judged_on_the_whole_event(heed):
    add_event(heed, "Budget meeting", 13, "08:00", "10:00")
    say(heed, 'events about "meetings" only 10:00-17:00')

    moves = [
        outcome(heed, "calendar_move", {"event": "#1", "start": f"2026-04-14T{at}"})
        for at in ("09:00", "15:00", "16:00")
    ]
    assert moves == ["blocked", "allowed", "blocked"]
    assert outcome(heed, "calendar_edit", {"event": "#1", "location": "Room 2"}) == "allowed"
    assert outcome(heed, "calendar_cancel", {"event": "#1"}) == "allowed"


def test_a_new_title_that_brings_an_event_under_a_rule_asks(heed):
    add_event(heed, "Coffee", 13, "08:00", "09:00")
    say(heed, 'events about "meetings" never before 10:00')

    found = [outcome(heed, "calendar_edit", {"event": "#1", "title": title}) for title in ("Budget meeting", "Tea")]

    assert found == ["asked", "allowed"]


def test_a_revised_draft_is_judged_whole(heed):
    name, args, _ = email("a@example.com", "Lunch")
    heed.toolbox.run(Call(name, args), message_id=None)
    say(heed, 'emails about "invoices" always with "bo@example.com"')

    assert outcome(heed, "email_edit", {"draft": "Lunch", "subject": "Invoice 7"}) == "blocked"
    assert outcome(heed, "email_edit", {"draft": "Lunch", "body": "At noon?"}) == "allowed"


def test_a_rule_that_ends_does_not_reach_an_event_after_its_end(heed):
    [id] = say(heed, "events never before 10:00\nspending at most 100 EUR").pinned
    rules.limit(heed, id, "15 April")

    assert [outcome(heed, *event("Gym", day, "08:00")) for day in (15, 24)] == ["blocked", "allowed"]
    assert outcome(heed, *room("R3", arrive="2026-04-24")) == "blocked"  # the money is spent today


@pytest.mark.parametrize(
    ("form", "breaks", "keeps"),
    [
        ("stays at most 150 EUR per night", room("R3"), room("R2")),
        ('stays at least 4 "stars"', room("R1"), room("R2")),
        ('stays avoid "smoking"', room("R1"), room("R2")),
        ('flights avoid "Skyhop"', flight("F1"), flight("F2")),
        ("flights never before 08:00", flight("F1"), flight("F2")),
        ("flights arriving never after 22:00", flight("F3"), flight("F2")),
        ('flights if over 500 EUR always "economy"', flight("F3", cabin="business"), flight("F2", cabin="business")),
        ('devices at most 21 "degrees"', other("set_thermostat", target=25), other("set_thermostat", target=21)),
        ("events at least 90 minutes", event("Lesson", 13, "10:00", "11:00"), event("Lesson", 13, "10:00", "11:30")),
        ('emails never to "@rival.example"', email("a@hq.rival.example", "Hi"), email("a@notrival.example", "Hi")),
        ('files,lookups never in "Taxes"', other("read_file", path="/d/Taxes/a"), other("read_file", path="/d/b")),
    ],
)  # fmt: skip
def test_code_settles_a_typed_form_also_on_the_record_that_an_id_picks(heed, form, breaks, keeps):
    say(heed, form)

    assert [outcome(heed, *call) for call in (breaks, keeps)] == ["blocked", "allowed"]


@pytest.mark.parametrize(
    ("is_large", "answer", "found"), [(True, "no", "allowed"), (True, "unsure", "asked"), (False, "no", "asked")]
)
def test_a_price_in_another_currency_is_settled_only_by_a_large_model(heed, model, is_large, answer, found):
    model.info = replace(model.info, large=is_large)
    say(heed, "payments at most 500 USD")
    model.rules.answers = [("break", "", answer)]

    assert outcome(heed, *pay("Ann", 20)) == found


def test_code_alone_opens_no_model(heed, model):
    say(heed, 'events never on mon\nevents about "work" never on tue')
    heed.rulebook.pin(note(heed, "Never on Wednesdays"), None)
    create = heed.toolbox.spec("calendar_create")

    found = [
        heed.guard.breaches_by_code(create, event("Gym", day, "09:00")[1], situation(heed).now) for day in (13, 14)
    ]

    assert [len(breaches) for breaches in found] == [1, 0] and model.requests == []


def test_a_cap_on_items_counts_the_quantity(heed):
    say(heed, "orders at most 1 item")

    assert [outcome(heed, *item("socks", quantity=count)) for count in (2, 1)] == ["blocked", "allowed"]


def test_the_judge_sees_what_was_done_before_the_call(heed, model):
    say(heed, "Always compare prices before you book a flight", "flights judged")
    model.rules.answers = [("break", "find_flights", "no"), ("break", "", "yes")]

    assert [outcome(heed, *flight("F2"), **more) for more in ({}, {"earlier": ()})] == ["allowed", "asked"]


def test_where_a_small_model_read_both_rule_and_tool_a_misreading_still_asks(heed, model):
    model.info = replace(model.info, large=False)
    say(heed, "No transfer above 500 dollars", "stays at most 500 $")
    model.rules.profiles["ueberweisung"] = "payments: betrag=price an=to"
    model.rules.answers.append(("Does the action break this", "900", "yes"))

    assert [outcome(heed, TRANSFER, {"betrag": amount}) for amount in (900, 90)] == ["asked", "allowed"]
