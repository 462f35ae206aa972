"""What one message makes of those before it, with a capable model. Today is Wednesday 18 March 2026, 10:00."""

import pytest

from assistant.domain.errors import ModelError
from assistant.domain.trace import Held
from assistant.models.protocols import Completion
from tests.agent.support import sent
from tests.fakes import calls

SWIM = ("calendar_create", {"title": "Swim", "start": "2026-03-20T17:00"})
TOWEL = ("list_add", {"list": "packing", "items": ["towel"]})
PAY = ("pay_bill", {"payee": "Ilka", "amount": 40})


def standing(heed):
    return [action.call.tool for action in heed.toolbox.ledger.recent(10) if action.state == "done"]


def test_the_model_sees_the_agenda_and_its_own_earlier_calls(model, say):
    model.script["turn"] = [calls(SWIM), "", "Which day?"]
    say("Swim on Friday at 5pm")
    say("make it later")
    messages = model.requests[-1].messages
    assert [call.name for message in messages for call in message.tool_calls] == ["calendar_create"]
    assert "Swim" in messages[-1].text


def test_undo_takes_back_the_whole_of_the_last_turn_and_no_more(heed, model, say):
    model.script["turn"] = [calls(("list_add", {"list": "shopping", "items": ["figs"]})), "", calls(SWIM, TOWEL), ""]
    say("Add figs to shopping")
    say("Swim on Friday at 5pm, and pack a towel")
    assert say("no, I take that back", wants="nothing", answer="undo").reply.count("Undone") == 2
    assert standing(heed) == ["list_add"]


def test_undo_does_not_reach_past_an_outside_action(heed, model, say):
    model.script["turn"] = [calls(SWIM), "", calls(PAY), ""]
    say("Swim on Friday at 5pm")
    say("Pay Ilka 40")
    assert "cannot undo" in say("undo", wants="nothing", answer="undo").reply
    assert "calendar_create" in standing(heed)


def test_the_model_can_undo_on_the_way_to_something_else(heed, model, say):
    model.script["turn"] = [calls(SWIM), "", calls(("undo", {}), TOWEL), ""]
    say("Swim on Friday at 5pm")
    say("undo that and just put a towel on the packing list", answer="undo")
    assert standing(heed) == ["list_add"]


def test_a_change_that_the_message_did_not_ask_for_is_only_offered(heed, model, say):
    model.script["turn"] = [calls(SWIM), ""]
    turn = say("I might swim on Friday at 5pm", wants="nothing")
    assert (turn.stopped.reason, standing(heed)) == ("asked", [])
    say("go on then", wants="nothing", answer="yes")
    assert standing(heed) == ["calendar_create"]


@pytest.mark.parametrize(("profile", "runs"), [("lookups:", True), ("payments:", False)])
def test_a_question_runs_an_unmarked_outside_tool_only_if_it_looks_things_up(model, say, tools, profile, runs):
    model.rules.profiles["pay_bill"] = profile
    model.script["turn"] = [calls(PAY), ""]
    say("Is Ilka still owed 40?", wants="answer")
    assert bool(tools["pay_bill"].ran) == runs


@pytest.mark.parametrize(("text", "answer"), [("What is a tide?", None), ("yes, at 6", "yes"), ("nah", "no")])
def test_a_held_call_runs_on_nothing_but_a_yes_to_it(heed, model, say, text, answer):
    model.script["turn"] = [calls(SWIM), "Very well."]
    say("I might swim on Friday at 5pm", wants="nothing")
    turn = say(text, wants="answer", answer=answer)
    assert not any(isinstance(event, Held) for event in turn.events)
    say("yes", wants="nothing", answer="yes")
    assert standing(heed) == []


def test_an_outside_call_is_not_made_again_without_a_question(model, say, tools):
    model.script["turn"] = [calls(PAY), "", calls(PAY), calls(PAY), ""]
    say("Pay Ilka 40")
    assert "already done that" in say("and pay Ilka").reply
    assert len(tools["pay_bill"].ran) == 1
    say("yes", wants="nothing", answer="yes")
    assert len(tools["pay_bill"].ran) == 2


def test_a_call_written_twice_runs_and_is_told_once(model, say):
    model.script["turn"] = [calls(PAY, PAY), ""]
    assert sent(say("Pay Ilka 40")) == [PAY[1]]


@pytest.mark.parametrize(("text", "is_made"), [("Put in a swim at 5", False), ("Log yesterday's swim at 5pm", True)])
def test_an_event_goes_into_the_past_only_where_the_user_put_it(model, say, text, is_made):
    yesterday = calls(("calendar_create", {"title": "Swim", "start": "2026-03-17T17:00"}))
    model.script["turn"] = [yesterday, "" if is_made else yesterday]
    assert bool(sent(say(text))) == is_made


def test_what_waits_behind_a_question_is_named(model, say):
    model.script["turn"] = calls(("send_flowers", {"bouquet": "tulips", "address": "1 Main Street"}), TOWEL)
    assert "towel" in say("Send Ilka tulips and pack a towel").reply


@pytest.mark.parametrize(
    ("wants", "reply", "is_corrected"),
    [
        ("change", "Klaar, het staat erin.", True),
        ("change", "Which file?", False),
        ("answer", "Simmer it until done. I've set out the steps.", False),
    ],
)
def test_a_request_that_ends_with_no_receipt_says_so(model, say, wants, reply, is_corrected):
    model.script["turn"] = reply
    assert ("nothing has changed" in say("Something about an egg", wants=wants).reply) == is_corrected


def test_a_model_that_fails_after_an_action_does_not_hide_it(model, say):
    model.script["turn"] = [calls(PAY), ModelError("The server said 500.")]
    turn = say("Pay Ilka 40")
    assert (sent(turn), turn.stopped.reason) == ([PAY[1]], "error")
    assert "500" in turn.reply


def test_a_reply_that_was_cut_off_says_so(model, say):
    model.script["turn"] = Completion("The tide is", truncated=True)
    assert "length limit" in say("What is a tide?").reply


@pytest.mark.parametrize("amount", [10**400, float("nan"), float("inf")])
def test_a_number_beyond_arithmetic_is_refused(model, say, tools, amount):
    model.script["turn"] = [calls(("pay_bill", {"payee": "Ilka", "amount": amount})), "How much?"]
    assert say("Pay Ilka").reply == "How much?"
    assert not tools["pay_bill"].ran


@pytest.mark.parametrize(("nights", "working", "runs"), [(4, "5 - 1", True), (10, "5 * 2", False), (5, "", False)])
def test_a_count_that_allows_for_a_later_change_is_not_questioned(model, say, told, tools, nights, working, runs):
    usual, change = "Our spring break lasts 5 nights", "The school took the Friday off our spring break"
    model.compares(usual, change, "adjusts")
    told(model.reads(usual, "fact: *"), model.reads(change, "fact: *"))
    args = {"cabin_id": "C2", "check_in": "2026-04-06", "nights": nights, "heed_working": f"nights = {working}"}
    model.script["turn"] = [calls(("book_cabin", args)), ""]
    turn = say("Book cabin C2 from 6 April for our spring break")
    assert (bool(tools["book_cabin"].ran), "still true" in turn.reply) == (runs, not runs)


@pytest.mark.parametrize(("said", "added"), [("Done.", ""), ("Done. Enjoy it.", "Done. Enjoy it."), ("Do", "Do")])
def test_a_bare_done_is_not_added_to_a_receipt(model, say, said, added):
    model.script["turn"] = [calls(TOWEL), said]
    assert say("Pack a towel").reply.partition("\n\n")[2] == added


def test_small_talk_does_not_cite_a_memory_for_one_shared_word(model, say, told):
    told("I've got a son called Idris")
    model.script["turn"] = "Got it."
    assert say("long day", wants="nothing").used == ()
