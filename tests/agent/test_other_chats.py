"""A request in one chat leaves no memory, and can still give a value to the next."""

import pytest

from assistant.service.chat import Chat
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
