"""Staleness as a user meets it: the model gives a verdict, and code settles what follows from it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.domain.errors import ModelError
from assistant.domain.mechanisms import Mechanisms
from assistant.models.protocols import Completion
from assistant.reading.compare import SURE, SUSPECT
from assistant.service import learn
from tests.conftest import NOW
from tests.remembering import keep

HOME, MOVED = "I live at 4 Mill Lane.", "I live at 9 Quay Street now."


@pytest.fixture
def say(heed, clock):
    """Says each text a day after the last, and gives the first memory of each."""

    def said(*texts, at=None, conversation=None, **fields):
        ids = []
        for text in texts:
            clock.moment += timedelta(days=1)
            chat = conversation or heed.transcript.start_conversation()
            message = heed.transcript.add(chat, "user", text, at or clock.now(), **fields)
            learn.enqueue(heed, message)
            learned = learn.catch_up(heed)[message.id]
            ids.append((learned.saved + learned.reinforced)[0])
        return ids

    return said


@pytest.fixture
def small(model):
    model.info = replace(model.info, large=False, tool_calls=False, grammar=True)
    return model


def states(heed, ids):
    return [memory.status for memory in heed.memories.many(ids)]


def sure_of_a_change(model, probability):
    model.script["compare"] = Completion("no", probabilities={"no": probability, "yes": 1 - probability, "same": 0})


@pytest.mark.parametrize(("verdict", "status"), [("ended", "stale"), ("unsure", "doubtful"), ("adjusts", "doubtful")])
def test_a_mark_has_its_cause_and_a_reason(heed, say, model, verdict, status):
    model.compares(HOME, MOVED, verdict)
    before, after = heed.memories.many(say(HOME, MOVED))
    assert (before.status, before.replaced_by, after.status) == (status, after.id, "active")
    assert before.reason


def test_no_wording_retires_a_memory_by_itself(heed, say):
    assert states(heed, say("I live in Leeds.", "We moved to Postgres.")) == ["active", "active"]


def test_a_change_that_shares_no_word_is_compared_in_one_call_with_dates_and_subjects(heed, say, model):
    say("I keep bees.", "I drive a Civic.")
    model.requests.clear()
    say(model.reads("Written off, so I need a bus pass", "fact: Written off", "fact: I need a bus pass"))
    assert [request.family for request in model.requests] == ["read", "compare"]
    assert "(said 2026-03-20, about user) “I drive a Civic.”" in model.shown()


def test_in_a_full_store_each_part_of_life_that_a_change_bears_on_is_searched(heed, say, model):
    asleep = keep(heed, "I sleep by ten.", days_ago=90)
    for number in range(50):
        keep(heed, f"My bakery work shift {number} had bread and money in it.")
    shift = model.reads("I took the night shift at the bakery.", "fact: * | affects: work, money, bread, sleep")
    model.compares(asleep.text, shift, "unsure")
    say(shift)
    assert states(heed, [asleep.id]) == ["doubtful"]


@pytest.mark.parametrize(
    ("probability", "status"), [(SURE, "stale"), (SUSPECT, "doubtful"), (SUSPECT - 0.01, "active")]
)
def test_a_small_model_retires_only_where_it_is_sure(heed, say, small, probability, status):
    sure_of_a_change(small, probability)
    assert states(heed, say(HOME, MOVED)) == [status, "active"]


def test_a_small_model_never_retires_a_memory_for_news_of_another_person(heed, say, small):
    sure_of_a_change(small, 1.0)
    dads = small.reads("Dad takes 5mg of ramipril.", "fact: * | about: father")
    assert states(heed, say("I take 10mg of ramipril.", dads))[0] != "stale"


def test_a_small_model_is_not_asked_about_a_memory_that_has_nothing_to_do_with_it(heed, say, small):
    sure_of_a_change(small, 1.0)
    told = [
        small.reads(text, "fact: *") for text in ("I collect thimbles.", "The boiler was serviced.", "Rent is 640.")
    ]
    assert states(heed, say(*told)) == ["active"] * 3


def test_a_repeat_confirms_the_memory_unless_its_figures_differ(heed, say, model):
    model.compares("My rent is 900", "I pay", "repeats")
    assert len(set(say("My rent is 900.", "my rent is 900", "I pay 900 in rent."))) == 1
    say("I pay 950 in rent.")
    assert len(heed.memories.listing()) == 2


def test_the_same_event_on_another_day_is_no_repeat(say, model):
    run = model.reads("I ran 5 km today.", "event: * | on: today")
    assert len(set(say(run, run))) == 2


def test_a_change_from_long_ago_is_itself_stale(heed, say, model):
    old_news = model.reads("In 2015 I moved to 9 Quay Street.", "event: * | on: 2015", ends=HOME)
    assert states(heed, say(HOME, old_news)) == ["active", "stale"]


def test_a_change_taken_back_restores_the_earlier_fact(heed, say, model):
    usual, changed, back = "Choir is on Tuesdays.", "Choir has moved to Fridays.", "Choir is back to the usual day."
    model.compares(usual, changed, "ended")
    model.compares(changed, back, "ended")
    model.compares(usual, back, "returns")
    assert states(heed, say(usual, changed, back)) == ["active", "stale", "active"]


def test_a_correction_meets_what_was_just_said(heed, say, small):
    chat = heed.transcript.start_conversation()
    fix = small.reads("Sorry, not him, I meant Arun", "fact: I meant Arun | says: The plumber is Arun.")
    small.compares("Anil", "Arun", "ended")
    assert states(heed, say("Anil is fixing our tap.", fix, conversation=chat)) == ["stale", "active"]


@pytest.mark.parametrize("until", ["three weeks", "2026-04-09", "9 April"])
def test_a_temporary_fact_shadows_the_lasting_one_and_lapses(heed, say, clock, model, until):
    ids = say(HOME, model.reads("I'm staying at 9 Quay Street for a bit.", f"fact: * | until: {until}", ends=HOME))
    assert states(heed, ids) == ["stale", "active"]
    clock.moment += timedelta(weeks=4)
    assert states(heed, ids) == ["active", "stale"]


def test_a_shadowed_fact_can_be_replaced_for_good(heed, say, clock, model):
    away = model.reads("I'm away for three weeks.", "fact: * | until: three weeks", ends=HOME)
    model.compares(HOME, MOVED, "ended")
    ids = say(HOME, away, MOVED)
    clock.moment += timedelta(weeks=4)
    assert states(heed, ids) == ["stale", "stale", "active"]


def test_a_change_from_a_later_date_waits_for_it(heed, say, clock, model):
    ids = say("My rent is 900.", model.reads("From 1 June my rent is 950.", "fact: * | from: 2026-06-01", ends="900"))
    assert states(heed, ids)[0] == "active"
    clock.moment += timedelta(days=90)
    assert states(heed, ids) == ["stale", "active"]


def test_a_change_that_is_called_off_before_its_day_never_takes_effect(heed, say, clock, model):
    move = model.reads("I'm moving to York in June.", "fact: * | from: 2026-06-01", ends="Hull")
    off = model.reads("We're staying put after all.", "fact: *", ends="York")
    model.compares("Hull", off, "repeats")
    ids = say("I live in Hull.", move, off)
    assert states(heed, ids) == ["active", "stale", "active"]
    clock.moment += timedelta(days=90)
    assert states(heed, ids) == ["active", "stale", "active"]


def test_a_statement_that_repeats_one_memory_still_ends_another(heed, say, model):
    both = model.reads("I only row now.", "fact: *", ends="swim")
    model.compares("I row.", both, "repeats")
    assert states(heed, say("I row.", "I swim.", both)) == ["active", "stale", "active"]


def test_recency_goes_by_when_it_was_said(heed, say, model):
    model.compares(HOME, MOVED, "ended")
    (current,) = say(HOME)
    (imported,) = say(MOVED, at=NOW - timedelta(days=400), origin="import")
    assert states(heed, [current, imported]) == ["active", "stale"]
    assert heed.memories.get(imported).replaced_by == current


def test_another_agent_only_casts_doubt_and_another_speaker_not_even_that(heed, say, model):
    model.compares(HOME, MOVED, "ended")
    (home,) = say(HOME)
    say(MOVED, origin="import", speaker="Mina")
    assert states(heed, [home]) == ["active"]
    say(MOVED, origin="agent")
    assert states(heed, [home]) == ["doubtful"]


def test_a_verdict_does_not_lift_a_rule(heed, say, model):
    model.compares("Never", "I love", "ended")
    assert states(heed, say("Never book meetings before 10:00.", "I love early meetings."))[0] == "active"


@pytest.mark.parametrize("answer", [ModelError("Down."), "I cannot help with that."])
def test_a_comparison_that_fails_is_made_later(heed, say, model, answer):
    (home,) = say(HOME)
    model.compares(HOME, MOVED, "ended")
    model.script["compare"] = [answer, model.script["compare"]]
    (moved,) = learn.remember(heed, MOVED)
    assert states(heed, [home, moved.id]) == ["active", "active"]
    learn.catch_up(heed)
    assert states(heed, [home, moved.id]) == ["stale", "active"]


def test_the_mechanism_can_be_switched_off(heed, say, model):
    heed.mechanisms = Mechanisms(staleness=False)
    model.compares(HOME, MOVED, "ended")
    assert states(heed, say(HOME, MOVED)) == ["active", "active"]


def test_a_local_only_memory_never_reaches_a_hosted_model(heed, say, model):
    (private,) = say(HOME)
    heed.memories.set_local_only(private, True)
    model.info = replace(model.info, local=False)
    model.requests.clear()
    say(MOVED)
    assert "Mill Lane" not in model.shown()
