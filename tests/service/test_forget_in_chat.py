"""A request to forget as one turn of a conversation."""

import pytest

from assistant.agent.user import User
from assistant.domain.trace import Stopped
from assistant.service.chat import Chat, tell
from tests.agent.support import Approver
from tests.fakes import calls
from tests.remembering import files_with, keep, say, texts

LOAN = "I took a loan from Marek."
PLUMS = ("list_add", {"list": "shopping", "items": ["plums"]})


def left(heed):
    return texts(heed.memories.listing())[::-1]


@pytest.mark.parametrize(
    "text",
    [
        "Forget my loan. Add plums to my shopping list.",
        "Add plums to my shopping list. Forget my loan.",
        "Forget my loan and add some plums to my shopping list",
        "Forget what I said about the loan, then add some plums to my shopping list.",
        "Add plums to my shopping list and forget what I said about the loan.",
        "Add plums to my shopping list, and please forget my loan.",
        "Forget my loan. Never bring it up. Thanks, add plums to my shopping list.",
        "Forget my loan. It was a bad idea. Add plums to my shopping list.",
        "忘掉我说的loan的事，帮我把plums加到购物清单。",
    ],
)
def test_the_rest_of_the_message_is_carried_out(heed, model, text):
    keep(heed, LOAN)
    model.script["turn"] = [calls(PLUMS), "Done."]
    chat, user = Chat(heed), Approver()
    turn = chat.send(text, user, learn_now=True)
    assert [(call.tool, call.status) for call in turn.calls] == [("list_add", "done")]
    assert "".join(user.heard) == turn.reply
    assert turn.reply.startswith(chat.history()[0].reply)
    assert "plums" in chat.history()[1].message.text
    assert left(heed) == files_with(heed, "loan") == files_with(heed, "bad idea") == []
    assert "loan" not in model.shown()


def test_it_is_carried_out_when_the_user_declines_to_erase(heed, model):
    keep(heed, LOAN)
    model.script["turn"] = [calls(PLUMS), "Done."]
    turn = Chat(heed).send("Forget my loan. Add plums to my shopping list.", User())
    assert turn.reply.startswith("Nothing was erased.")
    assert (left(heed), len(turn.calls)) == ([LOAN], 1)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Forget my loan. I keep bees.", ["I keep bees."]),
        ("I keep bees. Forget my loan.", ["I keep bees."]),
        ("Forget my loan. Never use Uber.", ["Never use Uber."]),
        ("Forget my loan, I moved to 9 Medlar Row.", ["I moved to 9 Medlar Row."]),
        ("The loan was for a boat. Please forget my loan.", []),
        ("Forget my loan. Marek has been paid back.", []),
        ("Forget my loan. I paid it off.", []),
    ],
)
def test_other_facts_and_rules_are_learned_and_remarks_on_the_topic_are_not(heed, text, kept):
    keep(heed, LOAN)
    tell(heed, text)
    assert left(heed) == kept
    assert [word for word in ("loan", "marek", "boat", "paid") if files_with(heed, word)] == []


def test_two_requests_in_one_message(heed):
    for text in (LOAN, "I have a tattoo.", "I keep bees."):
        keep(heed, text)
    Chat(heed).send("Forget my loan. Also forget my tattoo.", Approver())
    assert left(heed) == ["I keep bees."]


@pytest.mark.parametrize("text", ["Wipe that.", "I never said that.", "Delete that.", "Scrub my loan"])
def test_other_words_for_it(heed, text):
    chat = Chat(heed)
    chat.tell(LOAN)
    chat.send(text, Approver(), learn_now=True)
    assert left(heed) == files_with(heed, "marek") == []


def test_after_an_answer_that_is_what_the_answer_rested_on(heed):
    loan, question = keep(heed, LOAN), say(heed, "Do I owe anyone?")
    heed.transcript.record(question.id, Stopped("answered", (loan.id,)))
    Chat(heed, question.conversation_id).send("I never said that.", Approver())
    assert left(heed) == []


@pytest.mark.parametrize("text", ["Delete that.", "I never said that.", "Scrub my patio."])
def test_what_may_mean_something_else_goes_to_the_agent(heed, model, text):
    model.script["turn"] = [calls(PLUMS), "Done.", "Which one?"]
    chat = Chat(heed)
    chat.send("I make jam every autumn. Add plums to my shopping list.", Approver(), learn_now=True)
    chat.send(text, Approver(), learn_now=True)
    assert left(heed)[0] == "I make jam every autumn."
    assert chat.history()[-1].message.text == text


@pytest.mark.parametrize(("asked", "value"), [("email", "helen@example.com"), ("number", "07700 900123")])
def test_a_detail_is_found_by_its_kind_though_the_word_was_never_said(heed, asked, value):
    keep(heed, f"My boss is Helen Ward, {value}")
    keep(heed, "My boss likes golf.")
    tell(heed, f"Forget my boss's {asked}.")
    assert left(heed) == ["My boss likes golf."]


def test_a_condition_is_found_without_being_named(heed):
    keep(heed, "I have epilepsy.")
    keep(heed, LOAN)
    tell(heed, "Please forget my medical condition.")
    assert left(heed) == [LOAN]
