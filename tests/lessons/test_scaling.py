"""Several attempts, of which only one has effects."""

import pytest

from assistant.domain.mechanisms import Mechanisms, Scaling
from assistant.domain.trace import Rehearsed
from assistant.service import actions
from assistant.service.chat import Chat, tell
from tests.agent.support import Approver
from tests.fakes import calls

REQUEST = "Add quinces to the shopping list"


def add(item):
    return calls(("list_add", {"list": "shopping", "items": [item]}))


def by_seed(*answers):
    return lambda request: "Done." if request.messages[-1].role == "tool" else answers[request.seed]


def rehearsal(turn):
    return next(event for event in turn.events if isinstance(event, Rehearsed))


def done(heed):
    return [action.call.args["items"] for action in heed.toolbox.ledger.recent(10)]


@pytest.fixture
def doubtful(model):
    """Its first thought is wrong."""
    model.script["turn"] = by_seed(add("shopping"), add("quinces"), add("list"))
    model.script["judge"] = lambda request: "yes" if '["quinces"]' in request.messages[-1].text else "no"
    return model


def test_the_best_of_k_is_the_only_one_that_acts_and_is_not_paid_for_twice(heed, say, doubtful):
    user = Approver()
    turn = say(f"Try harder: {REQUEST}", user=user)
    assert (done(heed), rehearsal(turn).chosen, len(rehearsal(turn).attempts)) == ([["quinces"]], 1, 3)
    assert [request.family for request in doubtful.requests].count("turn") == 4
    assert turn.stopped.usage.calls == 8
    assert "".join(user.heard) == turn.reply
    assert heed.transcript.events(turn.message.id).count(rehearsal(turn)) == 1


@pytest.mark.parametrize(("contrast", "prompts"), [(True, ["contrast"]), (False, ["success", "failure", "failure"])])
def test_attempts_are_distilled_together_or_alone(heed, say, doubtful, contrast, prompts):
    heed.mechanisms = Mechanisms(contrast=contrast, scaling=Scaling("parallel"))
    doubtful.script |= dict.fromkeys(prompts, "Item | When adding | Take the thing named.")
    say(REQUEST)
    assert [r.family for r in doubtful.requests if r.family in ("contrast", "success", "failure")] == prompts
    assert len(heed.bank.listing()) == 1


def test_a_second_look_changes_the_attempt_and_its_note_feeds_the_bank(heed, say, model, configure):
    configure(scale="sequential", k=4)
    note = "The item is the fruit."

    def turn(request):
        is_noted = note in request.messages[-1].text
        return "Done." if request.messages[-1].role == "tool" else add("quinces" if is_noted else "list")

    model.script |= {"turn": turn, "recheck": [note, "fine"], "judge": "yes", "contrast": "none"}
    assert rehearsal(say(REQUEST)).notes == (note,)
    assert done(heed) == [["quinces"]]
    assert note in model.requests[-1].messages[-1].text


def test_try_harder_repeats_the_last_request_only_once_that_is_undone(heed, say, doubtful):
    chat = Chat(heed)
    assert "what to try harder at" in say("try harder", chat).reply
    say(REQUEST, chat)
    assert "could do it twice" in say("Try harder!", chat).reply
    actions.undo(heed)
    say("try harder", chat)
    assert done(heed) == [["quinces"], ["shopping"]]


@pytest.mark.parametrize(("items", "asks"), [(("quinces",) * 3, False), (("list", "quinces", "quinces"), True)])
def test_attempts_that_differ_become_a_question_about_the_commonest(heed, say, model, configure, items, asks):
    configure(scale="agreement")
    chat, model.script["turn"] = Chat(heed), by_seed(*map(add, items))
    assert (say(REQUEST, chat).stopped.reason == "asked", done(heed) == []) == (asks, asks)
    say("yes", chat) if asks else None
    assert done(heed) == [["quinces"]]


def test_a_message_that_only_speaks_of_trying_harder_is_an_ordinary_one(say, model):
    model.script["turn"] = "Good luck."
    assert not any(isinstance(event, Rehearsed) for event in say("I should try harder at chess").events)


def test_a_look_up_is_approved_once_and_a_change_only_for_real(say, model, tools):
    def turn(request):
        step = sum(message.role == "tool" for message in request.messages)
        return [calls(("garden_inventory", {})), calls(("order_plant", {"plant": "P1"})), "Done."][step]

    model.script["turn"], user = turn, Approver()
    say("Order the fern. Try harder.", user=user)
    assert [call.tool for call in user.asked] == ["garden_inventory", "order_plant"]
    assert tools["order_plant"].tried == [{"plant": "P1"}]


def test_trying_harder_does_not_look_for_a_way_round_a_rule(heed, say, model, tools):
    tell(heed, "Never book anything on Fridays")
    model.script["turn"] = by_seed(*(calls(("book_sauna", {"day": f"2026-03-{day}"})) for day in (20, 19, 19)))
    turn = say("Try harder: book the sauna on Friday")
    assert (turn.stopped.reason, tools["book_sauna"].tried) == ("blocked", [])


def test_cancelling_amid_the_attempts_does_nothing(heed, say, doubtful):
    user = Approver()
    user.has_cancelled = lambda: len(doubtful.requests) > 1
    assert say(f"Try harder: {REQUEST}", user=user).stopped.reason == "cancelled"
    assert done(heed) == []
