"""Whatever is said, and whatever a small model marks, a turn ends with a reply and a named reason."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.service.chat import Chat
from tests.agent.support import Approver
from tests.fakes import ScriptedModel

OPENINGS = [
    "Put",
    "Book",
    "Pay",
    "Send",
    "Remind me to",
    "Email",
    "Add",
    "Cancel",
    "Move",
    "What is",
    "Hire",
    "帮我订",
    "Make it",
]
PIECES = [
    *("my sister", "her", "Ilka", "the cheapest cabin", "a van", "tulips", "my usual", "it", "the list", "to my home"),
    *(
        "tomorrow",
        "at 9",
        "on 31 February",
        "next week",
        "every Monday",
        "9 to 11 or 14:00",
        "the day before",
        "2 nights",
    ),
    *(
        "€40",
        "0",
        "1e99",
        "a@example.org",
        "3 Quay Street",
        "from",
        "and",
        "saying hi",
        ":",
        '"',
        "(",
        "[/b]",
        "\n",
        "明天",
    ),
]
messages = st.builds(
    lambda first, rest: " ".join([first, *rest]),
    st.sampled_from(OPENINGS),
    st.lists(st.sampled_from(PIECES), max_size=6),
)


def some_allowed_word(request):
    words = re.findall(r'::= "([^"\\]+)"', (request.grammar or "").partition("\n")[2])
    return words[len(request.prefill) % len(words)] if words else "none"


@pytest.fixture
def model():
    answers = {"gist": "book something", "pick": "unknown", "recall": "It is 7.", "talk": "Hello."}
    return ScriptedModel(large=False, form=some_allowed_word, lookup=some_allowed_word, **answers)


def test_a_turn_always_ends_well(heed, told):
    told("I live at 14 Alder Row", "Never book anything before 10", "My sister Ilka charges €40 a lesson.")

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(messages, st.sampled_from(["yes", "11", "just this once", "8 Heron Walk", "make it Friday", "no"]))
    def converse(first, second):
        chat = Chat(heed)
        for text in (first, second):
            turn = chat.send(text, Approver())
            assert turn.reply.strip()
            assert turn.stopped.reason != "error"

    converse()
