"""Whole turns with a capable model, scripted to behave and to misbehave. Today is Wednesday 18 March 2026."""

import json

import pytest

from assistant.config.paths import Home
from assistant.domain.errors import ModelError
from assistant.domain.trace import Guarded
from assistant.models.protocols import Completion, ToolCall
from assistant.service.chat import Chat
from assistant.service.core import Heed
from tests.agent.support import Approver, Recorder
from tests.fakes import calls

NINE = ("calendar_create", {"title": "Dentist", "start": "2026-03-24T09:00"})
ELEVEN = ("calendar_create", {"title": "Dentist", "start": "2026-03-24T11:00"})


def done(turn):
    return [call for call in turn.calls if call.status == "done"]


def test_a_breach_that_the_user_asked_for_is_quoted_and_not_repaired(model, told, say):
    told("Never book anything before 10")
    model.script["turn"] = [calls(NINE), calls(ELEVEN)]
    turn = say("Put the dentist in my calendar next Tuesday at 9")
    assert [call.status for call in turn.calls] == ["blocked"]
    assert "Never book anything before 10" in turn.reply
    assert turn.stopped.reason == "blocked"


@pytest.mark.parametrize(("answer", "runs"), [("waive", True), ("yes", False), ("no", False), (None, False)])
def test_only_the_users_own_words_waive_a_rule(model, told, say, answer, runs):
    told("Never book anything before 10")
    model.script["turn"] = [calls(NINE), "Fine."]
    say("Put the dentist in my calendar next Tuesday at 9")
    assert bool(done(say("hm", wants="nothing", answer=answer))) == runs


def test_a_bare_yes_after_a_block_is_asked_about_and_then_waives(model, told, say):
    told("Never book anything before 10")
    model.script["turn"] = [calls(NINE), ""]
    say("Put the dentist in my calendar next Tuesday at 9")
    assert "against the rule" in say("yes").reply
    assert "Your rule still holds" in say("yes").reply


def test_a_waiver_covers_one_call(model, told, say):
    told("Never book anything before 10")
    model.script["turn"] = [calls(NINE), "Fine.", calls(NINE)]
    say("Put the dentist in my calendar next Tuesday at 9")
    say("just this once")
    assert say("Put the dentist in my calendar next Tuesday at 9").stopped.reason == "blocked"


def test_a_breach_by_the_model_is_repaired_with_the_reason(model, told, say):
    told("Never book anything before 10")
    model.script["turn"] = [calls(NINE), calls(ELEVEN), "It is in."]
    turn = say("Put the dentist in next Tuesday at 9 or 11")
    assert [call.args["start"][:16] for call in done(turn)] == ["2026-03-24T11:00"]
    assert "Never book anything before 10" in model.requests[-1].messages[-3].text


def test_a_model_that_keeps_breaking_a_rule_gets_two_repairs(model, told, say):
    told("Never book anything before 10")
    model.script["turn"] = calls(NINE)
    turn = say("Put the dentist in next Tuesday at 9 or 11")
    assert [call.status for call in turn.calls] == ["blocked"] * 3


def test_an_action_does_not_outrun_a_rule_in_the_same_message(model, say):
    model.script["turn"] = calls(NINE)
    assert say("Never book anything before 10. Put the dentist in next Tuesday at 9.").stopped.reason == "blocked"


def test_a_stale_address_never_goes_out(model, told, say, tools):
    model.compares("Alder Row", "Quay Street", "ended")
    told("I live at 14 Alder Row", "I've moved to 3 Quay Street")
    model.script["turn"] = calls(("send_flowers", {"bouquet": "tulips", "address": "14 Alder Row"}))
    turn = say("Send tulips to my home")
    assert tools["send_flowers"].ran == []
    assert turn.stopped.reason == "asked"


def test_an_invented_address_is_repaired_from_memory_and_carries_its_source(model, told, say, heed):
    told("I live at 3 Quay Street")
    wrong, right = ({"bouquet": "tulips", "address": address} for address in ("1 Main Street", "3 Quay Street"))
    model.script["turn"] = [calls(("send_flowers", wrong)), calls(("send_flowers", right)), "Sent."]
    turn = say("Send tulips to my home")
    [memory] = heed.memories.listing()
    assert done(turn)[0].as_json()["sources"] == {"bouquet": "request", "address": f"memory:{memory.id}"}
    assert turn.used == (memory.id,)


def test_a_doubtful_memory_is_confirmed_once_before_it_is_used(model, told, say, tools, heed):
    told("I live at 3 Quay Street")
    [memory] = heed.memories.listing()
    heed.memories.mark(memory.id, "doubtful", "it is old")
    model.script["turn"] = [calls(("send_flowers", {"bouquet": "tulips", "address": "3 Quay Street"})), "Sent."]
    assert "3 Quay Street" in say("Send tulips to my home").reply
    assert tools["send_flowers"].ran == []
    say("yes")
    assert len(tools["send_flowers"].ran) == 1
    assert heed.memories.get(memory.id).status == "active"


def test_an_outside_call_needs_approval(model, say, tools):
    model.script["turn"] = calls(("pay_bill", {"payee": "Ilka", "amount": 40}))
    turn = say("Pay Ilka 40 euros", Approver("no"))
    assert (tools["pay_bill"].ran, turn.calls[0].status) == ([], "declined")


def test_a_looping_model_stops_at_the_step_limit(model, say):
    model.script["turn"] = calls(("list_show", {}))
    assert say("Show my lists").stopped.reason == "step limit"


def test_malformed_calls_are_answered_and_never_run(model, say):
    broken = Completion("", (ToolCall("a", "list_add", "{not json"), ToolCall("b", "no_such_tool", "{}")))
    model.script["turn"] = [broken, "I could not."]
    turn = say("Add leeks to my shopping list")
    assert [call.status for call in turn.calls] == ["failed"]
    assert [message.tool_call_id for message in model.requests[-1].messages[-2:]] == ["a", "b"]


def test_the_message_is_kept_when_the_model_fails(heed):
    chat = Chat(heed)
    with pytest.raises(ModelError):
        chat.send("My landlord is Mrs Adeyemi. What's the capital of Peru?", Approver())
    [turn] = chat.history()
    assert "Adeyemi" in turn.message.text
    assert turn.stopped.reason == "error"


def test_cancelling_stops_before_anything_runs(model, say, tools):
    class Canceller(Approver):
        def has_cancelled(self):
            return bool(self.asked)

    model.script["turn"] = calls(("pay_bill", {"payee": "Ilka", "amount": 40}))
    assert say("Pay Ilka 40 euros", Canceller()).stopped.reason == "cancelled"
    assert tools["pay_bill"].ran == []


def test_a_suggestion_that_breaks_a_rule_is_rewritten_unseen(model, told, say):
    told("I'm allergic to shellfish")
    model.rules.answers.append(("recommend", "prawns", "yes"))
    model.script["turn"] = ["Here is an idea. Try garlic prawns tonight. ", "Try a mushroom risotto."]
    user = Approver()
    turn = say("What should I cook for dinner?", user)
    assert "".join(user.heard) == turn.reply == "Here is an idea. Try a mushroom risotto."
    assert any(isinstance(event, Guarded) and event.broken for event in turn.events)


def test_a_second_breach_in_a_reply_is_flagged(model, told, say):
    told("I'm allergic to shellfish")
    model.rules.answers.append(("recommend", "prawns", "yes"))
    model.script["turn"] = "Try garlic prawns tonight."
    assert "goes against “I'm allergic to shellfish”" in say("What should I cook for dinner?").reply


def test_a_long_conversation_keeps_its_rule_and_drops_its_old_task(model, told, say):
    told("Always ask me before deleting anything.")
    model.script["turn"] = "Here you are. " * 200
    say("Rewrite my wedding toast")
    for topic in ("tides", "bees", "maps"):
        say(f"Explain {topic}")
    say("Clear out and delete my old recipes")
    prompt = "\n".join(message.text for message in model.requests[-1].messages)
    assert "ask me before deleting anything." in prompt
    assert "wedding toast" not in prompt


def test_a_message_longer_than_the_context_is_not_cut_silently(model, say, heed):
    model.script["turn"] = "It is long."
    turn = say("What is this about?\n" + "log line 12: ok\n" * 5000)
    assert "longer than the model can read" in turn.reply
    assert heed.transcript.get(turn.message.id).text.count("log line") == 5000


def test_incognito_writes_nothing(heed, model, told):
    told("I keep bees.")
    model.script["turn"] = ["You keep bees.", calls(("list_add", {"list": "shopping", "items": ["jars"]}))]
    heed.recaller.index_pending()
    before = heed.store.db.total_changes()
    chat = Chat(heed, incognito=True)
    assert chat.send("I also keep goats. What do I keep?", Approver()).used
    assert chat.send("Add jars to my shopping list", Approver()).calls[0].status == "declined"
    assert heed.store.db.total_changes() == before


def test_half_a_surrogate_pair_in_a_reply_is_replaced(model, say):
    model.script["turn"] = "Bubbles \ud83d"
    assert say("Name my goldfish", wants="answer").reply == "Bubbles \ufffd"


def test_fifty_more_tools_grow_the_prompt_by_less_than_a_third(clock, model, real_embedder, tmp_path):
    def prompt_size(tools):
        home = Home.at(tmp_path / str(len(tools)))
        with Heed(home, clock, model=model, embedder=real_embedder, outside_tools=tools) as heed:
            Chat(heed).send("Water the orchard for ten minutes", Approver())
        request = model.requests[-1]
        offered = [[tool.name, tool.description, tool.parameters] for tool in request.tools]
        return len(json.dumps(offered)) + sum(len(message.text) for message in request.messages), request.tools

    model.script["turn"] = "Which valve?"
    verbs, things = (
        ("water", "paint", "measure", "light", "lock"),
        "orchard barn pond gate hive shed lawn roof well yard",
    )
    required = {"zone": {"type": "string", "description": "Which part of the farm"}, "minutes": "integer"}
    many = [Recorder(f"{v}_{t}", f"{v.title()} the {t} on the farm.", required) for v in verbs for t in things.split()]
    (few, _), (more, offered) = prompt_size([]), prompt_size(many)
    assert more < few * 4 / 3
    assert "water_orchard" in [tool.name for tool in offered]


def test_options_that_break_a_rule_never_reach_the_model(model, told, say):
    rule = "Never pay more than €100 a night for a cabin."
    model.rules.forms[rule] = "stays at most 100 EUR per night"
    model.rules.profiles["book_cabin"] = "stays:"
    told(rule)
    model.script["turn"] = [calls(("search_cabins", {"check_in": "2026-04-03"})), "There are two."]
    say("Which cabins are free on 3 April?")
    assert "Otter Den" in model.shown()
    assert "Eagle Nest" not in model.shown()


FINISH = ("heed_finish", {})
FRIDAY = ("calendar_list", {"start": "2026-03-20", "end": "2026-03-20"})


@pytest.mark.parametrize(
    ("first", "requests"),
    [
        (calls(ELEVEN, FINISH), 1),
        (calls(ELEVEN), 2),
        (calls(FINISH), 2),
        (calls(FINISH, ELEVEN), 2),
        (calls(ELEVEN, FRIDAY, FINISH), 2),
        (calls(ELEVEN, ("calendar_cancel", {"event": "#9"}), FINISH), 2),
    ],
)
def test_a_turn_ends_with_its_last_change_only_when_the_model_has_nothing_left_to_see(model, say, first, requests):
    model.script["turn"] = [first, "That is all."]
    turn = say("Put the dentist in my calendar next Tuesday at 11")
    asked = [request for request in model.requests if request.family == "turn"]
    assert (len(asked), "That is all." in turn.reply) == (requests, requests == 2)
    answered = {message.tool_call_id for message in asked[-1].messages}
    assert requests == 1 or {call.id for call in first.tool_calls} <= answered


def test_the_end_of_a_turn_is_no_action_left_undone(model, told, say):
    told("Never book anything before 10")
    model.script["turn"] = [calls(NINE, FINISH)]
    turn = say("Put the dentist in my calendar next Tuesday at 9")
    assert turn.stopped.reason == "blocked" and "finish" not in turn.reply.lower()


def test_a_reply_in_words_may_end_the_turn_and_silence_after_a_failure_may_not(model, say):
    model.script["turn"] = [Completion("Hello.", calls(FINISH).tool_calls), "Hello again."]
    assert say("hi", wants="nothing").reply == "Hello."
    model.script["turn"] = [calls(ELEVEN, ("calendar_cancel", {"event": "#9"})), calls(FINISH), "There is no gym."]
    assert "There is no gym." in say("Put the dentist in for next Tuesday at 11, and cancel the gym").reply
