import json
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.cleanup import sweep
from assistant.domain.calls import Call, Source
from assistant.domain.memories import Person, Statement
from assistant.domain.trace import Acted, Recalled, Scored, Stopped
from assistant.memory.memories import Memories
from assistant.service import forget, learn
from assistant.service.core import Heed
from assistant.service.inspector import Inspector
from assistant.store.database import Store
from tests.remembering import files_with, keep, keep_parts, say, texts

SECRET = "I'm secretly interviewing at Norvik Foods."


def erase(heed, *memories):
    forget.erase(heed, forget.plan_memories(heed, [memory.id for memory in memories]))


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
    heed.memories.reinforce(secret.id, say(heed, "Still sneaking off to interviews at norvik."), Statement(6, 18))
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


def test_a_memory_that_shares_a_span_loses_the_words(heed):
    message = say(heed, "I sail and I pawned the ring")
    heed.memories.add(message, Statement(0, len(message.text)))
    erase(heed, heed.memories.add(message, Statement(11, len(message.text))))
    assert files_with(heed, "pawned") == []
    assert left(heed)[0].startswith("I sail")


@pytest.mark.parametrize(
    ("said", "elsewhere", "word"),
    [
        ("我的医生是欧阳慕雪", "给欧阳慕雪打电话", "慕雪"),
        ("i have sarcoidosis", "Sarcoidosis leaflet", "sarcoid"),
        ("my doctor is dr quillfeather", "ring DR QUILLFEATHER", "quill"),
        ("My tutor is Zoë Müller", "pay zoe muller", "muller"),
        ("Мой врач Ярослава", "позвонить ЯРОСЛАВА", "ЯРОСЛАВА"),
        ("Doktorum Işıl İnanç", "IŞIL İNANÇ ara", "IŞIL"),
        ("Mein Arzt ist Dr Weißgerber", "WEISSGERBER anrufen", "GERBER"),
        ("先生はクイルフェザーです", "クイルフェザーに電話", "フェザー"),
    ],
)
def test_a_name_goes_from_reminders_drafts_and_backups_in_any_script_or_case(heed, said, elsewhere, word):
    memory = keep(heed, said, people=tuple(Person(name) for name in ("Ярослава", "Işıl") if name in said))
    heed.toolbox.run(Call("reminder_create", {"text": elsewhere, "due": "2026-03-19T09:00"}), message_id=None)
    heed.toolbox.run(
        Call("email_draft", {"to": ["a@example.com"], "subject": "Hi", "body": elsewhere}), message_id=None
    )
    back_up(heed)
    erase(heed, memory)
    assert not any(word.encode() in path.read_bytes() for path in heed.home.root.rglob("*") if path.is_file())
    assert files_with(heed, word) == list((heed.home.root / "drafts").iterdir()) == []


@pytest.mark.parametrize(
    ("name", "elsewhere"),
    [("Кривошеина", "позвонить Кривошеиной"), ("Wiśniewski", "list do Wiśniewskiego"), ("רוזנבלום", "לרוזנבלום")],
)
def test_the_plan_says_where_a_name_stands_in_another_form(heed, name, elsewhere):
    memory = keep(heed, f"GP: {name}", people=(Person(name),))
    heed.toolbox.run(Call("reminder_create", {"text": elsewhere, "due": "2026-03-19T09:00"}), message_id=None)
    heed.toolbox.run(
        Call("email_draft", {"to": ["a@example.com"], "subject": "Hi", "body": elsewhere}), message_id=None
    )
    places = forget.plan_memories(heed, [memory.id]).may_remain
    assert places == ("a reminder that shares a word with it", "a draft that shares a word with it")


def test_the_plan_says_what_a_bare_answer_meant(heed):
    memory = keep(heed, "43", restatement="My shoe size is 43.")
    assert forget.plan_memories(heed, [memory.id]).what == ["43 (My shoe size is 43.)"]


def test_a_rules_stored_form_goes_with_its_words(heed, model):
    model.rules.forms["Never email Quillfeather."] = 'emails never to "Quillfeather"'
    [rule] = learn.remember(heed, "Never email Quillfeather.", pin=True)
    assert "Quillfeather" in heed.store.db.execute("SELECT form FROM rule_notes").get
    back_up(heed)
    erase(heed, rule)
    assert files_with(heed, "quillf") == []


@pytest.mark.real_model
def test_a_common_word_stays_in_the_users_things_and_the_plan_says_where(heed, real_embedder):
    heed.embedder = real_embedder
    memory = keep(heed, "my appointment is about psoriasis")
    for text in ("Car appointment", "psoriasis cream"):
        heed.toolbox.run(Call("reminder_create", {"text": text, "due": "2026-03-19T09:00"}), message_id=None)
    plan = forget.plan_memories(heed, [memory.id])
    assert plan.what == [memory.text, "These words in a reminder: psoriasis"]
    assert plan.may_remain == ("a reminder that shares a word with it",)


def test_a_damaged_database_goes_though_the_word_runs_into_the_next_field(heed):
    memory = keep(heed, "My therapist is Dr Quillfeather")
    (heed.home.root / "damaged-1.db").write_bytes(b"\x00userMy therapist is Dr QuillfeatherAZone\xff")
    erase(heed, memory)
    assert files_with(heed, "quillfeather") == []


def test_a_turn_that_had_it_only_as_fill_keeps_its_reply_and_loses_its_words(heed):
    secret = keep(heed, SECRET)
    filled = Recalled("request", (Scored(secret.id, 0.1, "fill"),))
    other, near = (
        turn(heed, "Boil an egg?", "Six minutes.", filled),
        turn(heed, "Hi", "Good luck interviewing!", filled),
    )
    erase(heed, secret)
    assert texts(heed.transcript.messages(other.conversation_id)) == ["Boil an egg?", "Six minutes."]
    assert heed.transcript.events(other.id) == [filled]
    assert texts(heed.transcript.messages(near.conversation_id)) == ["Hi", "Good luck [forgotten]!"]
