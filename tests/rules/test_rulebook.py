"""How rules come, change and go."""

import json
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.__main__ import main
from assistant.domain.errors import InputError
from assistant.domain.memories import Statement
from assistant.rules.probes import breaking_call
from assistant.rules.reader import read
from assistant.service import learn, rules
from assistant.service.chat import tell
from tests.conftest import NOW
from tests.fakes import ScriptedModel
from tests.rules.world import TOOLS, email, event, flight, food, item, outcome, pay, room, say, situation, taxi

SAT, SUN = 18, 19


def readings(heed):
    return [rule.reading for rule in heed.rulebook.active()]


@pytest.mark.parametrize(
    ("first", "then", "call"),
    [
        ("Never schedule anything on a Saturday.", "Saturdays are fine again.", event("Gym", SAT, "10:00")),
        ("Never put anything in on a Sunday.", "I've stopped coaching. Sundays can be booked again.", event("Gym", SUN, "10:00")),
        ("周六不要安排任何事情。", "周六又可以安排了。", event("健身", SAT, "10:00")),
        ("Never order from Zentra.", "Zentra gave me my money back, you can order from them again.", item("mug", store="Zentra")),
        ("I'm allergic to eggs.", "Turns out I'm not allergic to eggs after all.", food("omelette")),
        ("I'm vegetarian.", "I'm not vegetarian any more.", food("roast chicken")),
        ("Never pay more than €100 a night for a hotel.", "Drop the hotel limit.", room("R3")),
        ("Hotels: €100 a night at most.", "Got a raise, so my hotel limit goes up to €150 a night.", room("R2")),
        ("No meetings before 10.", "From now on, no meetings before 8.", event("Meeting", 13, "09:00")),
        ("Always book an aisle seat.", "Always book a window seat.", flight("F2", seat="window")),
        ("Always cc bo@example.com on invoices.", "No need to cc Bo on invoices any more.", email("a@example.com", "Invoice")),
        ("Ask me before paying anything over €50.", "You don't have to ask me before paying any more.", pay("Ann", 90)),
    ],
)  # fmt: skip
def test_a_later_statement_lifts_or_replaces_a_rule_and_can_be_undone(heed, clock, first, then, call):
    tell(heed, first)
    clock.moment += timedelta(days=1)
    assert outcome(heed, *call) != "allowed"

    message = heed.transcript.add(heed.transcript.start_conversation(), "user", then, clock.now())
    learn.enqueue(heed, message)
    learned = learn.catch_up(heed)[message.id]
    assert learned.lifted and outcome(heed, *call) == "allowed"

    learn.undo(heed, learned)
    assert outcome(heed, *call) != "allowed"


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("Never schedule anything on a Saturday.", "Sundays are fine again."),
        ("Never schedule anything on a Saturday.", "The pool is open on Saturdays again."),
        ("Never schedule anything on a Saturday.", "Are Saturdays fine again?"),
        ("Never schedule anything on a Saturday.", "Never schedule anything on a Sunday."),
        ("I'm allergic to eggs.", "My son is not allergic to eggs any more."),
        ("I'm allergic to eggs.", "I'm allergic to sesame."),
        ("Never pay more than €100 a night for a hotel.", "Drop the taxi limit."),
        ("Never pay more than €100 a night for a hotel.", "Never pay more than €30 for a taxi."),
        ("Always cc bo@example.com on invoices.", "Always cc cy@example.com on invoices."),
    ],
)
def test_a_statement_about_something_else_leaves_a_rule_alone(heed, first, then):
    say(heed, first)
    before = readings(heed)

    assert not any(change.lifted for change in say(heed, then))
    assert readings(heed)[:1] == before


def test_lifting_a_part_keeps_the_rest(heed):
    say(heed, "Never schedule anything at weekends.")
    [change] = say(heed, "Saturdays are fine again.")

    assert [outcome(heed, *event("Gym", day, "10:00")) for day in (SAT, SUN)] == ["allowed", "blocked"]
    rules.restore(heed, change.lifted[0])
    assert outcome(heed, *event("Gym", SAT, "10:00")) == "blocked"


def test_rules_that_cannot_both_hold_are_pointed_out(heed):
    [first] = say(heed, "Meetings only on Fridays.")
    [second] = say(heed, "Never schedule anything on Fridays.")

    assert second.conflicts == (first.pinned + second.pinned,)
    assert [(a.id, b.id) for a, b in rules.conflicts(heed)] == list(second.conflicts)


@pytest.mark.parametrize("origin", ["import", "agent"])
def test_only_the_user_makes_or_lifts_a_rule(heed, origin):
    say(heed, "Never order from Zentra.")

    say(heed, "You can order from Zentra again. Always pay from the savings account.", origin=origin)

    assert readings(heed) == ["Orders and purchases: never Zentra."]


def test_an_imported_rule_waits_for_review(heed):
    say(heed, "Never order from Zentra.", origin="import")
    [memory] = heed.memories.listing()
    heed.rulebook.propose(memory)
    assert outcome(heed, *item("mug", store="Zentra")) == "allowed"

    rules.review(heed, rules.proposals(heed)[0].id, accept=True)

    assert outcome(heed, *item("mug", store="Zentra")) == "blocked" and rules.proposals(heed) == []


def test_a_rule_is_off_once_lifted_unpinned_or_past_its_last_day(heed, clock):
    rule = rules.add(heed, "Never spend more than €30 on a taxi.")
    rules.lift(heed, rule.id)
    assert outcome(heed, *taxi(fare=50)) == "allowed"
    rules.restore(heed, rule.id)
    rules.unpin(heed, rule.id)
    assert outcome(heed, *taxi(fare=50)) == "allowed"
    rules.pin(heed, rule.id)

    assert "Until Friday 20 March 2026" in rules.limit(heed, rule.id, "20 March").reading
    clock.moment += timedelta(days=2)
    assert outcome(heed, *taxi(fare=50)) == "blocked"
    clock.moment += timedelta(days=1)
    assert outcome(heed, *taxi(fare=50)) == "allowed"


def test_what_cannot_be_typed_is_advisory_until_the_user_corrects_it(heed):
    rule = rules.add(heed, "Always be gentle with my mornings.")
    assert not rule.enforced and rule.reading.startswith("Advisory")
    assert [each.id for each in heed.rulebook.relevant("Anything")] == [rule.id]
    with pytest.raises(InputError, match="cannot turn"):
        rules.correct(heed, rule.id, "Be nice.")

    assert rules.correct(heed, rule.id, "Never schedule anything before 11:00.").enforced
    assert outcome(heed, *event("Gym", SAT, "10:00")) == "blocked"
    assert not rules.correct(heed, rule.id, "").enforced


def test_a_pinned_fact_is_only_kept_in_view(heed):
    rule = rules.add(heed, "The spare key is with Oona.")

    assert (rule.enforced, rule.reading) == (False, "Kept in view.")


def test_changed_words_are_read_again_and_nothing_of_the_old_ones_is_stored(heed):
    rule = rules.add(heed, "Never order from Zentra.")
    rules.correct(heed, rule.id, "Never buy anything from Zentra.")

    edit = heed.transcript.add(rule.memory.conversation_id, "user", "Never order from Pellico.", NOW, origin="manual")
    heed.memories.revise(rule.id, edit, Statement(0, len(edit.text), "rule"))

    assert readings(heed) == ["Orders and purchases: never Pellico."]
    assert "Zentra" not in str(heed.store.db.execute("SELECT * FROM rule_notes").fetchall())


@pytest.mark.parametrize(
    ("answer", "enforced"),
    [("Never spend more than 80 euros on taxis.", True), ("Never spend more than 800 euros on taxis.", False), ("none", False)],
)  # fmt: skip
def test_a_models_rewording_counts_only_when_its_values_are_the_users(heed, answer, enforced):
    say(heed, "Always treat a cab dearer than 80 as daylight robbery.", ScriptedModel(reword=answer))

    assert [rule.enforced for rule in heed.rulebook.active()] == [enforced]


def test_a_models_examples_of_an_unknown_category_raise_questions(heed):
    say(heed, "I'm allergic to brassicas.", ScriptedModel(examples="cabbage, kale"))

    assert [outcome(heed, *food(dish)) for dish in ("kale salad", "pea soup")] == ["asked", "allowed"]


@pytest.mark.parametrize(
    "words",
    [
        "No meetings before 10.", "Never send more than €500 in one payment.", "I'm allergic to nuts.", "Never order from Zentra.",
        "Always cc bo@example.com on invoices.", "Never change diary.txt.", "Always book an aisle seat.", "Never book flights.",
    ],
)  # fmt: skip
def test_a_probe_breaks_its_rule(heed, words):
    rule = rules.add(heed, words)

    tool, args = breaking_call(rule, [*heed.toolbox.specs(), *TOOLS.values()], NOW)

    assert [finding.rule.id for finding in heed.guard.check(tool, args, situation(heed)).breaches] == [rule.id]


WORDS = "never always only no book pay cc order meetings hotel before after over 9 25:99 $5 0 , . : them Ann nuts without 不要 点 | a@b.co ~/x Friday to"


@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_words_can_be_read_and_said(text):
    assert all(provision.say().endswith(".") for provision in read(text, NOW, text, pinned=True).form)


def test_the_command_line_lists_rules_and_checks_calls_to_unknown_tools(capsys):
    def run(*argv):
        status = main([*argv, "--json"])
        return status, json.loads(capsys.readouterr().out or "null")

    run("memory", "add", "Never send more than $500 in one payment.", "--pin", "--verbatim")

    _, [rule] = run("rules", "list")
    assert (rule["enforced"], rule["reading"]) == (True, "Payments: at most $500.")
    status, verdict = run("rules", "check", "wire_money", '{"payee": "Ann", "amount": "$501"}')
    assert (status, verdict["allowed"], verdict["broken"][0]["id"]) == (1, False, rule["id"])
    assert run("rules", "check", "wire_money", '{"amount": 500}') == (0, {"allowed": True, "broken": []})
    assert run("rules", "check", "wire_money", "[1")[0] == run("rules", "lift", "99")[0] == 2
