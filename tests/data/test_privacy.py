"""What a model outside this machine gets to see, through whole turns."""

from contextlib import nullcontext

import pytest

from assistant.agent.user import User
from assistant.config.paths import Home
from assistant.config.settings import Settings
from assistant.domain.errors import ModelError
from assistant.service import learn
from assistant.service.chat import Chat
from assistant.service.core import Heed
from assistant.service.imports.run import read_imported
from assistant.service.inspector import Inspector
from tests.data.support import bring, lines
from tests.fakes import ScriptedModel, WordEmbedder, calls
from tests.models.servers import Host, HostHandler, serving

SECRET = "Quillfeather"
FACT = f"My therapist is Dr {SECRET}."


@pytest.fixture(params=[True, False], ids=["native", "guided"])
def model(request):
    return ScriptedModel(local=False, large=request.param, turn="Fine.", act="say: Fine.")


def sent(model):
    return repr(model.requests)


def keep_private(heed, *memories):
    Inspector(heed).set_local_only([memory.id for memory in memories], True)
    heed.model.requests.clear()


@pytest.mark.parametrize("private", [False, True])
def test_recall_leaves_a_local_only_memory_out(heed, model, private):
    memories = learn.remember(heed, FACT)
    keep_private(heed, *memories * private)
    turn = Chat(heed).send("Who is my therapist?", User())
    assert (SECRET in sent(model)) == (not private) or (not model.requests and SECRET in turn.reply)


def test_the_conversation_in_which_it_was_said_does_not_carry_it(heed, model):
    chat = Chat(heed)
    turn = chat.send(FACT, User())
    keep_private(heed, *heed.memories.of_message(turn.message.id))
    chat.send("Tell me a joke about owls", User())
    assert model.requests and SECRET not in sent(model)


def test_a_turn_that_repeated_it_does_not_carry_it(heed, model):
    memories, chat = learn.remember(heed, FACT), Chat(heed)
    chat.send(FACT, User())
    keep_private(heed, *memories)
    chat.send("Tell me a joke about owls", User())
    assert model.requests and SECRET not in sent(model)


def test_a_reply_that_saw_it_does_not_carry_it(heed, model):
    memories, chat = learn.remember(heed, FACT), Chat(heed)
    model.script.update(turn=f"Ask {SECRET}.", act=f"say: Ask {SECRET}.")
    chat.send("Should I mention my bad sleep to my therapist?", User())
    keep_private(heed, *memories)
    chat.send("Tell me a joke about owls", User())
    assert SECRET not in sent(model)


def test_asking_what_was_said_does_not_carry_it(heed, model):
    turn = Chat(heed).send(FACT, User())
    keep_private(heed, *heed.memories.of_message(turn.message.id))
    for question in ("What did I tell you today?", "What do you know about me?", "What did we talk about this week?"):
        Chat(heed).send(question, User())
    assert SECRET not in sent(model)


def test_the_models_own_search_does_not_find_it(heed, model):
    keep_private(heed, *learn.remember(heed, FACT))
    model.script["turn"] = [calls(("recall", {"query": "therapist"})), "I do not know."]
    Chat(heed).send("Look up who my therapist is", User())
    assert SECRET not in sent(model)


def test_learning_and_editing_do_not_send_it(heed, model):
    [memory] = learn.remember(heed, FACT)
    keep_private(heed, memory)
    Inspector(heed).edit(memory.id, f"I have been going to Dr {SECRET} for therapy, she's on the corner.")
    learn.remember(heed, "I stopped going to therapy and have a new therapist now.")
    assert SECRET not in sent(model)


@pytest.mark.parametrize("asked", ["Put the dentist in on Tuesday at 9", "Put the dentist in on Tuesday at 9 or 11"])
def test_a_local_only_rule_is_enforced_and_not_sent(heed, model, asked):
    keep_private(heed, *learn.remember(heed, f"Never book anything before 10, because of {SECRET}.", pin=True))
    model.script["turn"] = [calls(("calendar_create", {"title": "Dentist", "start": "2026-03-24T09:00"})), "Fine."]
    model.script["act"] = ['calendar_create(title="Dentist", start="Tuesday 09:00")', "say: Fine."]
    chat = Chat(heed)
    turn = chat.send(asked, User())
    chat.send("Tell me a joke about owls", User())
    assert not any(call.status == "done" and "T09" in str(call.args.get("start")) for call in turn.calls)
    assert SECRET not in sent(model)


def test_learning_and_imports_can_stay_on_the_local_model(clock, monkeypatch):
    hosted, local = ScriptedModel(local=False, turn="Fine."), ScriptedModel()
    monkeypatch.setattr("assistant.models.factory.open_chat_model", lambda *_: nullcontext(hosted))
    monkeypatch.setattr("assistant.models.factory.open_local_model", lambda *_: nullcontext(local))
    settings = Settings.model_validate({"privacy": {"learn_locally": True}})
    with Heed(Home.locate(), clock, settings=settings, embedder=WordEmbedder()) as heed:
        bring(heed, "a.jsonl", lines({"text": f"I cycle to {SECRET} every day.", "at": "2026-01-01"}))
        read_imported(heed)
        assert hosted.requests == []
        Chat(heed).send("I sold my bike and don't cycle any more. Never be late for things. Any tips?", User())
    assert local.requests and {request.family for request in hosted.requests} == {"turn"}


def test_past_the_spending_cap_nothing_is_sent_and_the_message_is_kept(clock, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    with serving(HostHandler, Host()) as host:
        chosen = {"name": "openai/gpt-4o-mini", "api_base": host.url}
        settings = Settings.model_validate({"model": chosen, "privacy": {"monthly_cap_usd": 0}})
        with Heed(Home.locate(), clock, settings=settings, embedder=WordEmbedder()) as heed:
            with pytest.raises(ModelError, match="cap"):
                Chat(heed).send("I keep bees. Tell me a joke about owls.", User())
            learn.catch_up(heed)
            assert (host.requests, [memory.text for memory in heed.memories.listing()]) == (
                [],
                ["I keep bees. Tell me a joke about owls."],
            )
