"""A request in one chat leaves no memory, and can still give a value to the next."""

import pytest

from assistant.service.chat import Chat
from assistant.service.inspector import Inspector
from tests.agent.support import Approver, sent
from tests.fakes import calls

ASKED = "Has invoice KT-4471 from Ilka come in?"


@pytest.fixture
def elsewhere(heed, model):
    def send(text, *lines, incognito=False):
        model.script["turn"] = "I cannot see that."
        Chat(heed, incognito=incognito).send(model.reads(text, *lines, wants="answer"), Approver())
        model.requests.clear()

    return send


def test_a_value_from_a_question_in_another_chat_is_sent(model, say, elsewhere):
    elsewhere(ASKED)
    args = {"payee": "Ilka", "amount": 40, "reference": "KT-4471"}
    model.script["turn"] = [calls(("pay_bill", args)), ""]
    assert sent(say("Pay Ilka 40 for that invoice")) == [args]
    assert ASKED in model.shown()


@pytest.mark.parametrize(("lines", "incognito"), [(["pasted: *"], False), ([], True)])
def test_pasted_and_incognito_words_stay_out(model, say, elsewhere, lines, incognito):
    elsewhere(ASKED, *lines, incognito=incognito)
    say("Pay Ilka 40 for that invoice")
    assert "KT-4471" not in model.shown()


def test_a_request_that_is_made_again_is_not_shown_as_dealt_with(model, say, elsewhere):
    elsewhere(ASKED)
    say(ASKED)
    assert "dealt with" not in model.shown()


RAMBLE = "Painted the fence and left the gate fob under the sundial"


@pytest.mark.parametrize(("question", "is_shown"), [("Where is the gate fob?", True), ("Who did the fence?", False)])
def test_what_a_reading_missed_is_shown_when_it_is_asked_for(model, say, elsewhere, question, is_shown):
    elsewhere(RAMBLE, "event: Painted the fence")
    say(question, wants="answer")
    assert ("sundial" in model.shown()) == is_shown


def test_it_is_not_shown_once_a_part_of_it_is_out_of_date(heed, model, say, elsewhere):
    elsewhere(RAMBLE, "event: Painted the fence")
    heed.memories.mark(heed.memories.latest_id(), "stale", "corrected")
    say("Where is the gate fob?", wants="answer")
    assert "sundial" not in model.shown()


def test_nor_once_the_user_has_edited_it(heed, model, say, elsewhere):
    elsewhere(RAMBLE, "event: Painted the fence")
    Inspector(heed).edit(heed.memories.latest_id(), "Painted the shed")
    say("Where is the gate fob?", wants="answer")
    assert "sundial" not in model.shown()
