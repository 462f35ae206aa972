import pytest

from assistant.domain.calls import Call, Source
from assistant.domain.errors import InputError
from assistant.domain.trace import Acted, Guarded, Learned, Recalled, Scored, Stopped
from tests.remembering import files_with, keep, say

KEY = "sk-proj-4fT9xQ2mZ7pL1vB8nR3cW6yH"


def test_a_trace_comes_back_as_it_was_recorded(heed):
    seen, used = keep(heed, "I keep bees"), keep(heed, "I live in Porto")
    message = say(heed, "Send honey home")
    events = [
        Recalled("request", (Scored(seen.id, 1.5), Scored(999, 0.1))),
        Acted(Call("ship", {"to": ["Porto"]}, status="done", sources={"to": Source("memory", (used.id,))})),
        Guarded("ship", "blocked", (seen.id,), ()),
        Learned(conflicts=((1, 2),)),
        Stopped("acted"),
    ]
    for event in events:
        heed.transcript.record(message.id, event)
    assert heed.transcript.events(message.id) == events
    assert heed.transcript.turns_using(used.id) == [message]
    assert heed.transcript.turns_using(seen.id) == []


def test_a_secret_reaches_neither_a_message_nor_a_trace(heed):
    message = say(heed, f"My API key is {KEY}")
    heed.transcript.record(message.id, Acted(Call("read", {}, result={"file": f"api_key = {KEY}"})))
    assert files_with(heed, KEY) == []


def test_odd_text_is_stored_and_too_much_is_refused(heed):
    assert heed.transcript.get(say(heed, "a\x00b\ud83d").id).text == "ab\ufffd"
    with pytest.raises(InputError, match="smaller parts"):
        say(heed, "é" * 600_000)


def test_conversations_are_found_by_all_their_words(heed):
    old = say(heed, "Plan the Lisbon trip", days_ago=3).conversation_id
    say(heed, "with 100% refundable tickets", conversation=old, days_ago=3)
    new = say(heed, "Plan dinner").conversation_id
    assert [found.id for found in heed.transcript.conversations()] == [new, old]
    assert [found.title for found in heed.transcript.conversations("lisbon 100%")] == ["Plan the Lisbon trip"]
    assert heed.transcript.latest_conversation() == new
