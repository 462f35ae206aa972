from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.memory.speech import sentences

ACTS = {
    "statement": [
        "My dentist is Dr. Okafor.",
        "Book club is on Mondays.",
        "Order number is 55120.",
        "Pay day is the 25th",
        "Text messages don't reach my gran.",
        "Never book anything before nine.",
        "Always cc Sam.",
        "Cc Sam on all invoices",
        "Tell any courier to use the side gate.",
        "Invite Sam to budget reviews too.",
        "Don't order from that shop again",
        "When I travel, book aisle seats.",
        "Call me Kit.",
        "Change my address to 9 Quay Street.",
        "Keep your answers short.",
        "Remember that bin day is Tuesday.",
        "Just put the passports in the top drawer.",
        "Put the winter tyres on yesterday.",
        "my boy is in size 31 now??",
        "When I was small we lived by the sea.",
        "What a mess the builders left in the hall",
        "Will is my new neighbour.",
        "Mia nonna abita a Trieste.",
        "我对花生过敏。",
    ],
    "request": [
        "Book a table for two at 7.",
        "can you move my dentist appointment",
        "Please add leeks to the shopping list",
        "Cab to the station at 8 tomorrow",
        "Have a dozen roses sent to the office.",
        "Remind me every Monday to water the ferns.",
        "Remember to buy milk",
        "Remind me, when I get home, to feed the cat?",
        "Don't forget to book the vet.",
        "Tomorrow at 9 remind me to call the bank",
        "For Friday, book a table for four.",
        "make it 11",
        "Have the plumber come round tomorrow",
        "Two tickets for the late show on Friday",
        "Lend Ana £20",
        "Can I get two tickets for the late show?",
        "Any chance you could book the vet?",
        "I'll have the noodles from Lotus.",
        "Pop milk on the list.",
        "Two pasties from Moss Bakery please, I'll collect.",
        "Ich hätte gern eine Pizza.",
        "Have Moss Roofing fix the gutter",
        "Two loaves to collect on Friday",
        "Prenotami un tavolo per due.",
        "Text Sam that I'm always late.",
        "Order the one I always get.",
        "I need a taxi to the airport",
        "Reserva una mesa para dos.",
        "Bestell mir eine Pizza.",
        "帮我订一张明天的票。",
        "跟老王说一声我晚点到。",
    ],
    "question": [
        "Where is my optician?",
        "whats the capital of peru",
        "Do I always take the train?",
        "What did I say when I was in Rome?",
        "Any hobby ideas?",
        "Can I have a glass of wine with these tablets?",
        "Can I get a refund?",
        "Remind me, who's my optician?",
        "Remind me again, when is the recital?",
        "The bank wants to know where I was born.",
        "And tomorrow?",
        "¿Dónde vive mi hermana?",
        "我的牙医是谁？",
    ],
    "chatter": ["ok, cool", "Hmm, thanks.", "yes", "just this once", "Good evening.", "👍", "谢谢", "the second one"],
}


@pytest.mark.parametrize(("text", "act"), [(text, act) for act, texts in ACTS.items() for text in texts])
def test_what_a_sentence_does(text, act):
    assert [sentence.act for sentence in sentences(text)] == [act]


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("I'm vegan, find me a café.", ["statement", "request"]),
        ("What can I cook tonight, I'm allergic to celery?", ["question", "statement"]),
        ("Book a ground-floor room because my mother can't do stairs.", ["request", "statement"]),
        ("whats a good stretch i have a bad hip", ["question", "statement"]),
        ("Since I'm diabetic, what should I have for breakfast?", ["statement", "question"]),
        ("我对花生过敏，晚饭吃什么好？", ["statement", "question"]),
    ],
)
def test_a_sentence_that_tells_and_asks_is_two(text, acts):
    assert [sentence.act for sentence in sentences(text)] == acts


def test_abbreviations_numbers_and_quotations_do_not_end_a_sentence():
    parts = ["Mr. J. Bell owes 3.50 at j.bell@example.com.", 'He said "Wait. I will pay."', "I live on Elm St.", "Bye!"]
    assert [sentence.text for sentence in sentences(" ".join(parts))] == parts


@pytest.mark.parametrize(
    "pasted",
    [
        "\n".join(f"2026-03-01 10:00:{n:02} INFO installing driver {n}" for n in range(20)),
        "```\nI am root\nrm -rf build\n```",
        'Traceback (most recent call last):\n  File "a.py", line 3, in main\nKeyError: 1',
        "> I have moved to Spain.\n> Write to me there.",
        "[setup] checking ports\nCopying files...\nstatus=failed code=0x80070005\nRollback 100%",
    ],
)
def test_pasted_text_is_set_apart(pasted):
    found = sentences(f"{pasted}\nWhy did this fail? By the way, I'm left-handed.")
    assert [sentence.act for sentence in found] == ["pasted", "question", "statement"]


@given(st.lists(st.sampled_from([*'a .?!,;"\n`>:我。，', " and ", "book ", "I am "])).map("".join) | st.text())
def test_spans_are_in_order_and_lose_no_letter(text):
    found = sentences(text)
    assert all(text[s.start : s.end] == s.text for s in found)
    assert all(a.end <= b.start for a, b in pairwise(found))
    assert [c for s in found for c in s.text if c.isalnum()] == [c for c in text if c.isalnum()]
