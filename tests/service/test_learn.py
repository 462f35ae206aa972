import json
import threading
from datetime import timedelta

import pytest

from assistant.domain.errors import InputError, ModelError, StoreError
from assistant.domain.memories import Statement
from assistant.domain.trace import Chosen, Learned
from assistant.service import learn
from assistant.service.core import Heed
from assistant.store.jobs import IMPORT
from tests.conftest import NOW
from tests.fakes import ScriptedModel, WordEmbedder


def queue(heed, text, priority=learn.LIVE, at=NOW, **fields):
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", text, at, **fields)
    learn.enqueue(heed, message, priority)
    return message


def say(heed, text, **fields):
    message = queue(heed, text, **fields)
    return learn.catch_up(heed)[message.id]


def texts(heed, statuses=None):
    return sorted(memory.text for memory in heed.memories.listing(statuses))


def imported(heed, text, **fields):
    message = queue(heed, text, IMPORT, NOW - timedelta(days=100), origin="import")
    return heed.memories.add(message, Statement(0, len(text)), **fields)


def told(quote, **fields):
    statement = {"quote": quote, "restatement": None, "subject": "user", "attribute": None, "when": None}
    return json.dumps({"statements": [statement | fields]})


def test_a_message_is_learned_once_and_traced_even_with_the_model_down(heed):
    message = queue(heed, "I keep bees. What's the weather like?")
    learned = learn.catch_up(heed)
    assert texts(heed) == ["I keep bees."]
    assert heed.transcript.events(message.id) == [learned[message.id]]
    assert heed.recaller.search("bees")[0].memory.id == learned[message.id].saved[0]
    assert learn.catch_up(heed) == {}


def test_small_talk_is_traced_as_nothing_learned(heed, model):
    model.script["statements"] = told("My wedding is in June.")
    assert say(heed, "ok, cool") == Learned()
    assert model.requests == []


def test_nothing_is_kept_from_what_the_turn_found_to_be_a_request(heed):
    message = queue(heed, "Two large pizzas from Forno.")
    heed.transcript.record(message.id, Chosen("order_meal", is_request=True))
    assert learn.catch_up(heed) == {message.id: Learned()}


def test_words_are_kept_when_the_embedder_fails(heed, monkeypatch):
    def fail(texts):
        raise ModelError("The embedding model cannot be downloaded.")

    monkeypatch.setattr(heed.embedder, "embed", fail)
    say(heed, "I live in Leeds.")
    say(heed, "I moved to York.")
    assert texts(heed, ("active",)) == ["I moved to York."]


@pytest.mark.parametrize("answer", [told("My wedding is in June."), '{"facts": 3}', "Sorry, no."])
def test_a_bad_answer_adds_nothing_and_loses_nothing(heed, model, answer):
    model.script["statements"] = answer
    say(heed, "I keep bees.")
    assert [(memory.text, memory.restatement) for memory in heed.memories.listing()] == [("I keep bees.", None)]


@pytest.mark.parametrize(
    ("restatement", "is_kept"),
    [
        ("The user keeps 3 hives of bees.", True),
        ("The user keeps 4 hives of bees.", False),
        ("The user does not keep 3 hives of bees.", False),
        ("The user keeps 3 hives of bees with Nuno.", False),
        ("用户养了3箱蜜蜂。", False),
    ],
)
def test_a_restatement_needs_support_in_the_users_words(heed, model, restatement, is_kept):
    text = "bees, i keep 3 hives of them"
    model.script["statements"] = f"Sure!\n```json\n{told(text, restatement=restatement)}\n```\nAnything else?"
    say(heed, text)
    assert heed.memories.listing()[0].restatement == (restatement if is_kept else None)


def test_the_model_gives_a_time_expression_that_code_evaluates(heed, model):
    text = "Moja siostra przyjeżdża pojutrze i nie mogę się doczekać."
    model.script["statements"] = told(text, when="in two days")
    say(heed, text)
    assert heed.memories.listing()[0].happened_at.date() == (NOW + timedelta(days=2)).date()


def test_a_message_deleted_while_it_is_read_leaves_nothing(heed, model):
    def delete(request):
        heed.store.db.execute("DELETE FROM conversations")
        return '{"statements": []}'

    model.script["statements"] = delete
    queue(heed, "I'm secretly interviewing at Norvik Foods.")
    learn.catch_up(heed)
    assert model.requests
    assert texts(heed) == []


def test_no_model_runs_inside_a_transaction(heed, model):
    inside = []
    model.script["statements"] = model.script["bearing"] = lambda request: (
        inside.append(heed.store.db.in_transaction) or "holds"
    )
    say(heed, "My evenings are free.")
    say(heed, "Lately my evenings are packed.")
    assert inside
    assert not any(inside)


def test_cancelling_leaves_the_message_queued(heed, model):
    model.script["statements"] = '{"statements": []}'
    queue(heed, "I keep bees.")
    assert learn.catch_up(heed, cancelled=lambda: bool(model.requests)) == {}
    assert texts(heed) == []
    learn.catch_up(heed)
    assert texts(heed) == ["I keep bees."]


def test_a_rule_is_pinned_after_a_stop_between_storing_and_pinning(heed, monkeypatch):
    def fail(memory, model):
        raise StoreError("Nothing was saved.")

    queue(heed, "Never book meetings before 10:00.")
    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(heed.rulebook, "consider", fail)
        learn.catch_up(heed)
    learn.catch_up(heed)
    assert [memory.pinned for memory in heed.memories.listing()] == [True]


def test_a_message_that_breaks_the_reader_is_kept_whole_and_blocks_nothing(heed, model):
    model.script["statements"] = lambda request: 1 / 0 if "bees" in request.messages[-1].text else "{}"
    queue(heed, "I keep bees.")
    queue(heed, "I live in Leeds.")
    learn.catch_up(heed)
    assert texts(heed) == ["I keep bees.", "I live in Leeds."]


def test_catching_up_waits_for_a_live_message_that_another_process_is_reading(heed, clock):
    reading, go_on = threading.Event(), threading.Event()
    slow = ScriptedModel(statements=lambda request: (reading.set(), go_on.wait(10), '{"statements": []}')[-1])
    queue(heed, "I keep bees.")
    with Heed(heed.home, clock, model=slow, embedder=WordEmbedder()) as other:
        worker = threading.Thread(target=learn.catch_up, args=(other,))
        worker.start()
        reading.wait(10)
        polls = iter(range(1000))
        assert learn.catch_up(heed, cancelled=lambda: bool(next(polls) and go_on.set())) == {}
        assert texts(heed) == ["I keep bees."]
        worker.join()


def test_only_the_user_speaking_to_heed_can_pin(heed):
    rule = "Never book meetings before 10:00."
    assert say(heed, rule, origin="agent").pinned == ()
    assert say(heed, rule, origin="import").pinned == ()
    assert learn.remember(heed, "Always copy Sam on invoices.", origin="agent", pin=True)[0].pinned is False
    learned = say(heed, rule)
    assert learned.pinned == learned.saved != ()


def test_saying_a_rule_again_pins_the_one_that_was_unpinned(heed):
    (id,) = say(heed, "Never book meetings before 10:00.").saved
    heed.rulebook.unpin(id)
    assert say(heed, "Never book meetings before 10:00.").pinned == (id,)


def test_imports_wait_their_turn_and_then_replace_their_provisional_memory(heed):
    imported(heed, "Hello! I keep bees. I had my tetanus jab yesterday.")
    imported(heed, "thanks, bye")
    assert learn.catch_up(heed) == {}
    learn.catch_up(heed, max_priority=IMPORT)
    assert texts(heed) == ["I had my tetanus jab yesterday.", "I keep bees."]
    assert heed.memories.listing(kind="event")[0].happened_at.date() == (NOW - timedelta(days=101)).date()


def test_an_import_that_is_verbatim_or_touched_is_left_alone(heed, model):
    imported(heed, "Hi. I keep bees.", verbatim=True)
    heed.memories.set_local_only(imported(heed, "Hi. I see a therapist.").id, True)
    heed.memories.mark(imported(heed, "Hi. I keep hens.").id, "stale", "no more", by_user=True)
    learn.catch_up(heed, max_priority=IMPORT)
    assert texts(heed) == ["Hi. I keep bees.", "Hi. I keep hens.", "Hi. I see a therapist."]
    assert model.requests == []


@pytest.mark.parametrize("text", ["Where is the key?", "ok", "4471", "Book club list"])
def test_remembering_on_request_always_keeps_something(heed, text):
    assert " ".join(memory.text for memory in learn.remember(heed, text)) == text


def test_remembering_a_repeat_gives_the_memory_that_says_it(heed):
    assert learn.remember(heed, "I keep bees.") == learn.remember(heed, "I keep bees")


def test_remembering_nothing_is_refused(heed):
    with pytest.raises(InputError, match="nothing to remember"):
        learn.remember(heed, " \n")


@pytest.mark.parametrize("pin", [False, True])
def test_verbatim_is_stored_as_it_is_without_the_model(heed, model, pin):
    (memory,) = learn.remember(heed, "Hi. Be gentle with me. Why?", verbatim=True, pin=pin)
    assert (memory.text, memory.pinned, model.requests) == ("Hi. Be gentle with me. Why?", pin, [])


def test_a_secret_reaches_no_file_and_no_model(heed, model):
    learn.remember(heed, "My wifi password is kestrel2024.")
    files = b"".join(path.read_bytes() for path in heed.home.root.rglob("*") if path.is_file())
    assert b"wifi" in files
    assert b"kestrel2024" not in files
    assert "kestrel2024" not in model.shown()


@pytest.mark.parametrize(
    "history",
    [
        ["My rent is 900.", "My rent is 950 now."],
        ["Choir is on Tuesdays.", "Choir has moved to Fridays.", "Choir is back to the usual day."],
        ["Never book meetings before 10:00.", "Never book meetings before 11:00."],
    ],
)
def test_undo_puts_everything_back(heed, history):
    for text in history[:-1]:
        say(heed, text)
    before = heed.memories.listing()
    learn.undo(heed, say(heed, history[-1]))
    assert heed.memories.listing() == before


def test_past_the_capacity_the_weakest_are_archived(heed):
    heed.settings = heed.settings.model_copy(update={"memory": heed.settings.memory.model_copy(update={"capacity": 2})})
    for text in ("I keep bees.", "I live in Leeds.", "I love olives."):
        say(heed, text)
    assert len(texts(heed, ("archived",))) == 1
