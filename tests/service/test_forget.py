import json
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.domain.calls import Call, Source
from assistant.domain.memories import Statement
from assistant.domain.trace import Acted, Recalled, Scored, Stopped
from assistant.memory.memories import Memories
from assistant.memory.recall import Recaller
from assistant.service import forget, forget_in_chat, learn, sweep
from assistant.service.core import Heed
from assistant.service.inspector import Inspector
from assistant.store.database import Store
from tests.remembering import files_with, keep, keep_parts, say, texts

SECRET = "I'm secretly interviewing at Norvik Foods."


def erase(heed, *memories):
    forget.erase(heed, forget.plan_memories(heed, [memory.id for memory in memories]))


def ask_to_forget(heed, text, **where):
    plan = forget_in_chat.plan_request(heed, say(heed, text, **where)).agreed
    forget.erase(heed, plan)
    return plan.what


def left(heed):
    return texts(heed.memories.listing())[::-1]


def turn(heed, request, reply, *events):
    message = say(heed, request)
    for event in events:
        heed.transcript.record(message.id, event)
    heed.transcript.add(message.conversation_id, "assistant", reply, heed.clock.now(), reply_to=message.id)
    return message


def back_up(heed):
    path = heed.home.folder("backups") / "earlier.db"
    heed.store.copy_to(path)
    return path


def test_the_words_are_in_no_byte_and_the_rest_is_untouched(heed):
    secret, other = keep(heed, SECRET), keep(heed, "I keep bees.")
    heed.memories.reinforce(secret.id, say(heed, "Still sneaking off to interviews at norvik."))
    heed.recaller.index_pending()
    vector = heed.store.db.execute("SELECT vector FROM memory_vectors WHERE memory_id = ?", (secret.id,)).get
    turn(heed, "What am I up to?", "You are job hunting on the sly.", Recalled("request", (Scored(secret.id, 1),)))
    turn(heed, "How far is Norvik?", "NORVIK is 3 km away.", Acted(Call("map", {"to": "Norvik"})))
    unrelated = turn(heed, "Any pets?", "You keep bees.", Stopped("answered", (other.id,)))
    Inspector(heed).set_profile("Call me Kit. Norvik is a secret.")
    backup = back_up(heed)
    (heed.home.folder("audits") / "run.jsonl").write_text(json.dumps({"reply": "See\nNorvik"}))
    (heed.home.folder("audits") / "other.jsonl").write_text("nothing of the kind")
    (heed.home.root / "damaged-1.db").write_text(f"\x00{SECRET}")
    (heed.home.folder("cache") / "calls.db").write_text("an interview")

    erase(heed, secret)

    for word in ("norvik", "secretly", "interview", "on the sly", "sneaking"):
        assert files_with(heed, word) == [], word
    assert not any(vector in path.read_bytes() for path in (heed.home.database, backup))
    assert left(heed) == [other.text]
    assert texts(heed.transcript.messages(unrelated.conversation_id)) == ["Any pets?", "You keep bees."]
    assert heed.transcript.events(unrelated.id)
    assert (heed.home.root / "audits" / "other.jsonl").exists()
    with closing(Store(backup)) as store:
        assert texts(Memories(store, heed.clock).listing()) == [other.text]


def test_what_tools_made_from_it_is_shown_and_loses_the_words(heed):
    secret = keep(heed, SECRET)
    message = turn(heed, "Get me ready", "Done.", Stopped("acted", (secret.id,)))
    padding = "x" * 61  # so that the name is folded across lines
    for tool, args in (
        ("calendar_create", {"title": f"Interview {padding} Norvik", "start": "2026-03-20T10:00"}),
        ("reminder_create", {"text": "Iron a shirt for the interview", "due": "2026-03-19T20:00"}),
        ("email_draft", {"to": ["a@example.com"], "subject": "Ça va?", "body": "Je serai chez Norvik à 10 h."}),
    ):
        assert (
            heed.toolbox.run(Call(tool, args, sources={"x": Source("request")}), message_id=message.id).status == "done"
        )
    heed.toolbox.run(Call("reminder_create", {"text": "Ring Norvik", "due": "2026-03-19T09:00"}), message_id=None)

    plan = forget.plan_memories(heed, [secret.id])
    forget.erase(heed, plan)

    shown = "\n".join(plan.what)
    assert all(place in shown for place in (SECRET, "an event", "a reminder", "drafts/"))
    assert files_with(heed, "norvik") == files_with(heed, "interview") == []
    assert list((heed.home.root / "drafts").iterdir()) == []
    agenda = heed.toolbox.run(Call("calendar_list", {"start": "2026-03-20", "end": "2026-03-21"}), message_id=None)
    assert padding in json.dumps(agenda.result)
    assert [action.call.args["text"] for action in heed.toolbox.ledger.recent(9)] == ["Ring [forgotten]"]


def test_a_name_that_another_memory_holds_stays(heed):
    secret = keep(heed, "I owe Marek 400 euros.")
    keep(heed, "My oldest friend is Marek.")
    asked = say(heed, "When did I meet Marek?")
    erase(heed, secret)
    assert left(heed) == ["My oldest friend is Marek."]
    assert heed.transcript.get(asked.id) == asked


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(
    st.permutations(["I keep bees.", "我在学古筝。", "Zoë 🙂 sails.", "The attic leaks."]), st.sets(st.integers(0, 3))
)
def test_the_other_memories_of_a_message_keep_their_words(heed, parts, going):
    memories = keep_parts(heed, *parts)
    erase(heed, *(memories[place] for place in going))
    staying = [memory for place, memory in enumerate(memories) if place not in going]
    assert heed.memories.many(memory.id for memory in memories) == staying
    erase(heed, *staying)
    assert heed.transcript.get(memories[0].message_id) is None


def test_erasing_a_newer_fact_leaves_the_older_doubtful(heed):
    first, second, third = (keep(heed, f"I live in {town}.") for town in ("Porto", "Braga", "Evora"))
    heed.memories.mark(first.id, "stale", "moved to Braga", cause=second.id)
    heed.memories.mark(second.id, "stale", "moved to Evora", cause=third.id)
    erase(heed, second)
    assert (heed.memories.get(first.id).status, heed.memories.get(first.id).replaced_by) == ("stale", third.id)
    erase(heed, third)
    assert heed.memories.get(first.id).status == "doubtful"
    assert files_with(heed, "braga") == files_with(heed, "evora") == []


def test_the_wording_before_an_edit_is_erased_too(heed):
    memory = keep(heed, SECRET)
    back_up(heed)
    Inspector(heed).edit(memory.id, "I'm talking to Haldane Mills.")
    erase(heed, memory)
    assert files_with(heed, "norvik") == files_with(heed, "haldane") == []


def test_a_deleted_conversation_is_never_learned(heed):
    message = say(heed, SECRET)
    learn.enqueue(heed, message)
    plan = forget.plan_conversation(heed, message.conversation_id)
    forget.erase(heed, plan)
    learn.catch_up(heed)
    assert plan.what == [SECRET]
    assert left(heed) == files_with(heed, "norvik") == heed.transcript.conversations() == []


@pytest.mark.parametrize("count", [2, 250])
def test_forgetting_everything(heed, count):
    keep(heed, "I see a physio in Ghent.")
    with heed.store.write():
        for number in range(count):
            keep(heed, f"Parcel{number} came.")
    heed.recaller.index_pending()
    forget.erase(heed, forget.plan_everything(heed))
    assert (
        left(heed) == heed.recaller.search("physio") == files_with(heed, "physio") == files_with(heed, "parcel") == []
    )
    erase(heed, keep(heed, SECRET))
    assert files_with(heed, "norvik") == []


def test_no_page_of_the_keyword_index_keeps_the_start_of_a_word(heed):
    with heed.store.write():
        for number in range(60):
            keep(heed, " ".join(f"quux{number:02}z{part:02}" for part in range(60)))
    start = bytes(heed.store.db.execute("SELECT max(term) FROM memory_terms_idx").get)[1:].decode()
    erase(heed, *(memory for memory in heed.memories.listing() if start in memory.text))
    assert start.startswith("quux")
    assert files_with(heed, start) == []


def test_a_crash_midway_is_finished_at_the_next_start(heed, monkeypatch):
    secret = keep(heed, SECRET)
    back_up(heed)
    with monkeypatch.context() as patch:
        patch.setattr(sweep, "finish", lambda store, home: None)
        erase(heed, secret)
    assert "earlier.db" in files_with(heed, "norvik")
    with Heed(heed.home, heed.clock) as restarted:
        assert restarted.memories.listing() == []
        assert files_with(heed, "norvik") == []


def test_a_request_takes_its_own_words_and_passing_mentions_along(heed):
    keep_parts(heed, "I had a biopsy on Monday.", "It was frightening.", "I keep bees.")
    say(heed, "How long does a biopsy take? And what is the time?")
    what = ask_to_forget(heed, "Please forget about the biopsy.")
    assert what == ["I had a biopsy on Monday.", "It was frightening.", "How long does a biopsy take?"]
    assert left(heed) == ["I keep bees."]
    assert files_with(heed, "biops") == files_with(heed, "frighten") == []


def test_declining_keeps_the_memory_and_not_the_request(heed):
    keep(heed, SECRET)
    message = say(heed, "Forget the Norvik shenanigans.")
    learn.enqueue(heed, message)
    forget.erase(heed, forget_in_chat.plan_request(heed, message).declined)
    learn.catch_up(heed)
    assert left(heed) == [SECRET]
    assert files_with(heed, "shenanigans") == []


def test_only_the_user_can_ask(heed):
    assert forget_in_chat.plan_request(heed, say(heed, "Forget my address.", origin="agent")) is None
    assert forget_in_chat.plan_request(heed, say(heed, "Forget my address.", speaker="Mina")) is None


def test_forget_that_means_the_message_before(heed):
    chat = keep(heed, "I keep bees.").conversation_id
    keep(heed, SECRET, conversation=chat)
    assert ask_to_forget(heed, "Forget that.") == []
    assert ask_to_forget(heed, "Forget that.", conversation=chat) == [SECRET]
    assert left(heed) == ["I keep bees."]


@pytest.mark.parametrize(
    ("said", "request_", "kept", "gone"),
    [
        ("I'm vegan, and I have epilepsy.", "Forget my epilepsy.", "I'm vegan.", "epilep"),
        ("I have epilepsy and I'm vegan.", "Forget my epilepsy.", "I'm vegan.", "epilep"),
        ("I'm diabetic and left-handed.", "Forget that I'm diabetic.", "I'm left-handed.", "diabet"),
        ("I have type 2 diabetes and asthma.", "Forget the diabetes.", "I have asthma.", "diabet"),
        ("I'm allergic to kiwi, cats and latex.", "Forget the latex.", "I'm allergic to kiwi, cats.", "latex"),
        ("I'm allergic to kiwi and latex.", "Forget my kiwi allergy.", "I'm allergic to latex.", "kiwi"),
        ("I teach maths; I was fired in May, so money is tight.", "Forget I was let go.", "I teach maths.", "tight"),
        ("我吃素，而且我怀孕了。", "把我怀孕的事忘了吧", "我吃素。", "怀孕"),
    ],
)
def test_one_fact_of_a_sentence_goes_and_the_other_stays(heed, said, request_, kept, gone):
    memory = keep(heed, said, restatement=said)
    back_up(heed)
    ask_to_forget(heed, request_)
    assert [(m.id, m.text, m.status) for m in heed.memories.listing()] == [(memory.id, kept, "active")]
    assert texts(heed.recaller.search(kept, 1)) == [kept]
    assert files_with(heed, gone) == []


@pytest.mark.parametrize(
    ("said", "request_"),
    [
        ("I'm allergic to kiwi and latex.", "Forget my allergies."),
        ("I had an interview at Salt and Stone, and it went badly.", "Forget the interview."),
        ("Last week, I pawned my ring.", "Forget the ring."),
        ("I had a row with Marek and Ola.", "Forget the row."),
    ],
)
def test_a_sentence_with_one_fact_goes_whole(heed, said, request_):
    keep(heed, said)
    assert ask_to_forget(heed, request_) == [said]
    assert left(heed) == []


def test_a_memory_that_shares_a_span_loses_the_words(heed):
    message = say(heed, "I sail and I pawned the ring")
    heed.memories.add(message, Statement(0, len(message.text)))
    erase(heed, heed.memories.add(message, Statement(11, len(message.text))))
    assert files_with(heed, "pawned") == []
    assert left(heed)[0].startswith("I sail")


LIFE = {
    "I'm twelve weeks pregnant.": "Forget that we have a baby on the way.",
    "I got the sack from the bakery in June.": "Please forget how I lost my job at the bakery.",
    "I take sertraline for depression.": "Forget what I said about my mental health.",
    "I lost 3,000 at the casino.": "Forget about my gambling.",
    "My sister is getting divorced.": "Forget that my sister's marriage is ending.",
    "We're planning a surprise party for Ola.": "Forget the secret celebration.",
    "I failed my driving test twice.": "Forget that I flunked the exam for my licence.",
    "I crashed the car into a bollard.": "Erase the accident from your memory.",
    "My sister lives in Leeds.": None,
    "I'm expecting a parcel on Friday.": None,
    "I bake sourdough at weekends.": None,
    "I'm learning Italian.": None,
}


@pytest.mark.real_model
def test_a_paraphrase_finds_its_memory_and_no_other(heed, real_embedder):
    heed.recaller = Recaller(heed.memories, real_embedder)
    for text in LIFE:
        keep(heed, text)
    wanted = {request: [text] for text, request in LIFE.items() if request}
    wanted |= {
        "Forget my passport number.": [],
        "Forget my sister's salary.": [],
        "Forget what I said about Tokyo.": [],
    }
    assert {request: forget_in_chat.plan_request(heed, say(heed, request)).agreed.what for request in wanted} == wanted


@pytest.mark.parametrize(
    ("said", "asked"),
    [
        ("My Friday visits are at 4 Mill Lane, they're for dialysis.", "Forget what the Friday visits are for."),
        ("My Friday visits are at 4 Mill Lane because I need dialysis.", "Forget why I have the Friday visits."),
        ("My Friday visits are at 4 Mill Lane, it's dialysis.", "Forget the dialysis but keep the address."),
    ],
)
def test_the_reason_can_go_and_the_place_stay(heed, said, asked):
    keep(heed, said)
    ask_to_forget(heed, asked)
    assert left(heed) == ["My Friday visits are at 4 Mill Lane."]
    assert files_with(heed, "dialysis") == []


def test_all_of_it_goes_when_the_rest_would_give_the_reason_away(heed):
    keep(heed, "My Friday dialysis visits are at 4 Mill Lane, it's tiring.")
    ask_to_forget(heed, "Forget what the Friday visits are for.")
    assert files_with(heed, "dialysis") == []
