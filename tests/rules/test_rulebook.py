"""How a rule's form is read, kept, changed and carried over from format 1."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.__main__ import main
from assistant.domain.errors import InputError, ModelError
from assistant.domain.memories import Statement
from assistant.rules.probes import breaking_call
from assistant.service import learn, rules
from assistant.service.chat import Chat
from assistant.store.connection import connect
from assistant.store.migrate import migrate
from tests.conftest import NOW
from tests.rules.world import Agreeable, email, event, item, note, outcome, pay, say, situation, taxi

DOWN = ModelError("The model is not answering.")
MON, FRI, SAT = 13, 17, 18


def forms(heed):
    return [rule.as_json()["form"] for rule in heed.rulebook.active()]


def relax(heed, id, words, form):
    heed.model.rules.forms[words] = form
    later = note(heed, words)
    heed.rulebook.relax(id, later, heed.model)
    return later


def test_a_form_is_read_once_and_stored(heed, model):
    say(heed, "Ryanair is dead to me", 'anything avoid "Ryanair"')
    model.script["rule_form"] = "none"

    assert forms(heed) == ['anything avoid "Ryanair"']
    assert outcome(heed, *taxi(company="ryanair")) == "blocked"
    assert [request.family for request in model.requests].count("rule_form") == 1


def test_a_line_of_the_language_needs_no_model(heed, model):
    model.script.clear()

    assert rules.add(heed, "events never on fri").enforced
    assert outcome(heed, *event("Gym", FRI, "11:00")) == "blocked"


@pytest.mark.parametrize(
    ("words", "written", "stored"),
    [
        ("No cab dearer than 80", "rides at most 80 money", "rides at most 80 money"),
        ("No cab dearer than 80", "rides at most 800 money", "rides judged"),
        ("A grand is my limit, say 1,000 euros", "```\npayments at most 1000 EUR\n```", "payments at most 1000 EUR"),
        ("Two hours is enough for any class", "events at most 2 hours", "events at most 120 minutes"),
        ("Nothing before half past nine", "events never before 09:30", "events never before 09:30"),
        ("Nothing after 6pm", "events never after 06:00", "events judged"),
        ("Nothing until 3 April", "events never until 2026-05-03", "events judged"),
        ("Copy bo@example.com in", 'emails always with "eve@example.com"', "emails judged"),
        ("Never that shop again", 'orders avoid "Zentra"', "orders judged"),
        ("Не ставь встречи раньше десяти", "events never before 10:00", "events never before 10:00"),
        ("Be careful", "I am not sure what you mean.", "anything judged"),
        ("I never said you should book meetings on Fridays", "none", "none"),
    ],
)
def test_a_form_holds_only_values_that_the_user_said_and_otherwise_the_rule_is_judged(heed, words, written, stored):
    say(heed, words, written)

    assert forms(heed) == [stored]


def test_the_model_is_told_once_what_is_wrong_with_its_form(heed, model):
    model.script["rule_form"] = ["rides at most 800 EUR", "rides at most 80 EUR"]

    say(heed, "No cab dearer than €80")

    assert forms(heed) == ["rides at most 80 EUR"] and "did not say 800 EUR" in model.shown()


def test_a_small_model_can_write_only_the_values_and_words_of_the_rule(heed, model):
    model.info = replace(model.info, large=False, grammar=True)

    say(heed, 'No "quick" calls to bo@example.com after 6pm on Fridays, or over €40', "calls never on fri after 18:00")

    grammar = model.requests[0].grammar
    assert all(
        part in grammar for part in ('day ::= ("fri" | "fridays")', '"18:00"', '"40 EUR"', "bo@example.com", '"quick"')
    )
    assert "06:00" not in grammar and "date ::=" not in grammar


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ('orders without "Lumo"', 'orders,lists without "Lumo"'),
        ('rides about "Pilates" never on sun', 'bookings about "Pilates" never on sun'),
        ('tables avoid "Pilates"', 'bookings,spending avoid "Pilates"'),
        ('emails avoid "Pilates"', 'emails avoid "Pilates"'),
        ("rides never on sun", "rides never on sun"),
    ],
)
def test_a_small_models_kind_of_booking_is_widened_where_a_name_narrows_it(heed, model, written, stored):
    model.info = replace(model.info, large=False)

    say(heed, "No Pilates on Sundays", written)

    assert forms(heed) == [stored]


def test_the_users_own_words_do_not_pass_for_a_translated_reading(heed, model):
    model.script["rule_translate"] = words = "Bitte nie Sellerie auf die Liste setzen."

    [id] = say(heed, words, 'lists without "Sellerie"').pinned

    assert heed.rulebook.receipt(id).startswith("Additions to lists: no Sellerie.")


def test_a_rule_that_no_model_has_read_asks_before_every_change_until_one_does(heed, model):
    script, model.script = model.script, {}
    [id] = say(heed, "Keep Fridays clear", "events never on fri").pinned

    assert "Not read yet" in heed.rulebook.receipt(id)
    assert outcome(heed, *email("a@example.com", "Hi")) == "asked"
    assert outcome(heed, "list_show", {}) == "allowed"
    model.script = script
    assert [outcome(heed, *event("Gym", day, "11:00")) for day in (FRI, SAT)] == ["blocked", "allowed"]


def test_a_stored_form_that_does_not_parse_is_unread(heed, model):
    say(heed, "Keep Fridays clear", "events never on fri")
    heed.store.db.execute("UPDATE rule_notes SET form = 'gibberish'")
    model.script["rule_form"] = DOWN

    assert outcome(heed, *event("Gym", SAT, "11:00")) == "asked"


def test_the_user_is_shown_the_reading_and_an_example(heed, model):
    model.rules.forms["Never send more than $500 at once"] = "payments at most 500 $"

    turn = Chat(heed).send("Never send more than $500 at once", Agreeable())

    assert "Payments: at most $500. It would stop $600." in turn.reply


@pytest.mark.parametrize(("written", "shown"), [("Zahlungen: höchstens 500 EUR, nicht 600.", "höchstens 500"), ("Zahlungen: höchstens 50 EUR.", "at most 500")])  # fmt: skip
def test_the_reading_is_in_the_users_language_where_its_numbers_survive(heed, model, written, shown):
    model.script["rule_translate"] = written

    [id] = say(heed, "Bitte nie mehr als 500 Euro auf einmal", "payments at most 500 EUR").pinned

    assert shown in heed.rulebook.receipt(id)


def test_the_same_rule_is_never_pinned_twice(heed):
    first = say(heed, "I'm allergic to peanuts", 'goods for me without "peanuts"')

    again = say(heed, "Remember my peanut allergy", 'orders for me without "Peanut"')

    assert (again.pinned, again.repeats) == ((), first.pinned[0]) and len(forms(heed)) == 1


@pytest.mark.parametrize(
    ("older", "newer", "left"),
    [
        ("stays at most 150 EUR per night", "stays at most 200 EUR per night", []),
        ("events never before 09:00 or on sun", "events never before 10:00", ["events never on sun"]),
        ('flights always "aisle seat"', 'flights always "window seat"', []),
        ("stays at most 150 EUR", "rides at most 40 EUR", ["stays at most 150 EUR"]),
        ('goods without "nuts"', 'goods without "eggs"', ['goods without "nuts"']),
    ],
)
def test_a_newer_rule_replaces_an_older_one_only_on_the_same_matter(heed, older, newer, left):
    say(heed, older)
    say(heed, newer)

    assert forms(heed) == [*left, newer]


def test_rules_that_cannot_both_hold_are_pointed_out(heed):
    say(heed, 'events about "yoga" only on sat')

    second = say(heed, "events never on weekends")

    assert len(second.conflicts) == 1
    assert [(a.id, b.id) for a, b in heed.rulebook.conflicts()] == list(second.conflicts)


def test_relaxing_keeps_the_rest_and_each_step_can_be_undone(heed):
    [id] = say(heed, "events never on fri,sat,sun").pinned
    saturdays = relax(heed, id, "Saturdays are fine again", "events never on fri,sun")
    relax(heed, id, "So are Sundays", "events never on fri")
    assert forms(heed) == ["events never on fri"]

    heed.rulebook.reinstate(id, saturdays.id)
    heed.model.rules.forms["So are Sundays"] = "events never on fri,sat"

    assert outcome(heed, *event("Gym", SAT, "11:00")) == "blocked"
    assert forms(heed) == ["events never on fri,sat"]


def test_words_that_leave_nothing_lift_the_rule(heed):
    [id] = say(heed, "events never before 09:30").pinned

    relax(heed, id, "tom's doing the school run from now on so early stuff is fine", "none")

    assert forms(heed) == [] and rules.restore(heed, id).enforced


def test_a_rule_is_relaxed_in_chat_and_the_user_sees_what_is_left(heed, model):
    say(heed, "I'm vegetarian", 'goods for me without "meat", "fish"')
    said = model.reads("ive started eating fish again", "relax: 1")
    model.rules.forms[said] = 'goods for me without "meat"'

    reply = Chat(heed).send(said, Agreeable()).reply

    assert "I have changed the rule" in reply and "no meat." in reply


def test_a_change_that_no_model_could_read_is_not_lost(heed, model):
    [id] = say(heed, "events never on fri,sat").pinned
    script, model.script = model.script, {}
    relax(heed, id, "Saturdays are fine again", "events never on fri")
    assert outcome(heed, *event("Gym", MON, "11:00")) == "asked"

    model.script = script

    assert [outcome(heed, *event("Gym", day, "11:00")) for day in (FRI, SAT)] == ["blocked", "allowed"]


def test_another_agent_cannot_make_a_rule(heed):
    learn.remember(heed, "payments never", pin=True, origin="agent")

    assert forms(heed) == []


def test_an_imported_rule_waits_for_review(heed):
    heed.rulebook.propose(note(heed, 'orders avoid "Zentra"'))
    heed.model.rules.profiles["shop"] = "orders:"
    assert outcome(heed, *item("mug", store="Zentra")) == "allowed"

    rules.review(heed, heed.rulebook.proposals()[0].id, accept=True)

    assert outcome(heed, *item("mug", store="Zentra")) == "blocked" and heed.rulebook.proposals() == []


def test_a_rule_is_off_once_lifted_unpinned_or_past_its_last_day(heed, clock):
    [id] = say(heed, "rides at most 30 EUR").pinned
    rules.lift(heed, id)
    assert outcome(heed, *taxi(fare=50)) == "allowed"
    rules.restore(heed, id)
    heed.rulebook.unpin(id)
    assert outcome(heed, *taxi(fare=50)) == "allowed"
    rules.pin(heed, id)

    assert "Until Friday 20 March 2026" in rules.limit(heed, id, "20 March").reading
    clock.moment += timedelta(days=2)
    assert outcome(heed, *taxi(fare=50)) == "blocked"
    clock.moment += timedelta(days=1)
    assert outcome(heed, *taxi(fare=50)) == "allowed"


def test_the_user_corrects_a_form_in_the_language_or_in_other_words(heed, model):
    [id] = say(heed, "Be gentle with my mornings.", "events judged").pinned
    model.rules.forms["Nothing before 11"] = "events never before 11:00"
    with pytest.raises(InputError, match="ask nothing"):
        rules.correct(heed, id, "Be nice.")
    with pytest.raises(InputError, match="Expected a time"):
        rules.correct(heed, id, 'events about "work" never before ten')

    assert rules.correct(heed, id, "Nothing before 11").as_json()["form"] == "events never before 11:00"
    assert rules.correct(heed, id, "events never mornings").as_json()["form"] == "events never before 12:00"
    assert not rules.correct(heed, id, "").enforced


def test_a_pinned_fact_is_only_kept_in_view(heed):
    rule = rules.add(heed, "The spare key is with Oona.")

    assert (rule.enforced, rule.reading) == (False, "Kept in view.")


def test_changed_words_are_read_again_and_nothing_of_the_old_ones_is_stored(heed, model):
    [id] = say(heed, "Never order from Zentra.", 'orders avoid "Zentra"').pinned
    rules.correct(heed, id, 'spending avoid "Zentra"')
    model.rules.forms["Never order from Pellico."] = 'orders avoid "Pellico"'

    edit = note(heed, "Never order from Pellico.")
    heed.memories.revise(id, heed.transcript.get(edit.message_id), Statement(0, len(edit.text), "rule"))

    assert "Zentra" not in str(heed.store.db.execute("SELECT * FROM rule_notes").fetchall())
    assert [rule.reading for rule in rules.listing(heed)] == ["Orders and purchases: never Pellico."]


def format_1(heed):
    """A corrected rule with an end date, and a rule of which a part was lifted."""
    heed.home.database.parent.mkdir(exist_ok=True)
    db = connect(heed.home.database)
    migrate(db, up_to=1)
    db.execute("INSERT INTO conversations (id, origin) VALUES (1, 'chat')")
    for id, text in enumerate(["Go easy on payments", "Keep weekends free", "Saturdays are fine again"], 1):
        values = {"id": id, "text": text, "at": NOW.timestamp(), "pinned": id < 3}
        db.execute(
            """INSERT INTO messages (id, conversation_id, role, text, said_at, zone, origin)
            VALUES (:id, 1, 'user', :text, :at, 'Europe/Lisbon', 'chat');
            INSERT INTO memories (id, message_id, span_start, span_end, said_at, kind, subject, pinned, confirmed_at)
            VALUES (:id, :id, 0, length(:text), :at, iif(:pinned, 'rule', 'fact'), 'user', :pinned, :at)""",
            values,
        )
    db.execute("""INSERT INTO rule_notes VALUES (1, 'Never pay over 50 euros', 1, NULL, '2026-06-15', 0);
        INSERT INTO rule_amendments VALUES (2, 3)""")
    db.close()


def test_a_rule_of_format_1_stops_the_same_calls_after_the_upgrade(heed, model):
    format_1(heed)
    script, model.script = model.script, {}
    assert outcome(heed, *email("a@example.com", "Hi")) == "asked"

    model.script = script
    model.rules.profiles["transfer"] = "payments:"
    model.rules.forms = {
        "Never pay over 50 euros": "payments at most 50 EUR",
        "Keep weekends free": "events never on weekends",
        "Saturdays are fine again": "events never on sun",
    }

    assert [outcome(heed, *pay("Ann", amount)) for amount in (51, 50)] == ["blocked", "allowed"]
    assert [outcome(heed, *event("Gym", day, "11:00")) for day in (SAT + 1, SAT)] == ["blocked", "allowed"]
    assert "Until Monday 15 June 2026" in rules.get(heed, 1).reading


def test_a_small_model_that_makes_nothing_of_an_old_rule_does_not_switch_it_off(heed, model):
    format_1(heed)
    model.info = replace(model.info, large=False)

    assert [rule.as_json()["form"] for rule in rules.listing(heed)] == ["anything judged"] * 2


@pytest.mark.parametrize(
    "form",
    [
        'events about "meetings" never before 10:00', "payments at most 500 EUR", 'goods without "nuts"', 'orders avoid "Zentra"',
        'emails for "Ann" always with "bo@example.com"', 'files never in "diary.txt"', "flights never", 'emails only to "@a.org"',
        'deliveries if over 100 EUR mention "fragile"', "events at least 30 minutes", "events never on last fri",
    ],
)  # fmt: skip
def test_a_probe_breaks_its_rule(heed, form):
    rule = rules.add(heed, form)

    tool, args = breaking_call(rule, NOW)

    assert [finding.rule.id for finding in heed.guard.check(tool, args, situation(heed)).breaches] == [rule.id]


def test_the_command_line_works_on_a_form_with_no_model(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("HEED_MODEL", str(tmp_path / "absent.gguf"))

    def run(*argv):
        status = main([*argv, "--json"])
        return status, json.loads(capsys.readouterr().out or "null")

    run("memory", "add", "payments at most 500 $", "--pin", "--verbatim")

    _, [rule] = run("rules", "list")
    assert (rule["enforced"], rule["reading"]) == (True, "Payments: at most $500.")
    status, verdict = run("rules", "check", "wire_money", '{"payee": "Ann", "amount": "$501"}')
    assert (status, verdict["allowed"], verdict["broken"][0]["id"]) == (1, False, rule["id"])
    assert run("rules", "check", "wire_money", '{"amount": 500}') == (0, {"allowed": True, "broken": []})
    assert run("rules", "check", "ueberweisung", '{"betrag": 900}')[0] == 1
    assert run("tools", "profile", "list_add") == (0, {"name": "list_add", "profile": "lists: list=other items=item"})
    assert run("rules", "check", "wire_money", "[1")[0] == run("rules", "lift", "99")[0] == 2
