"""Whatever a small model writes, and however a message is read, a turn ends with a reply and a named reason."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.service.chat import Chat
from tests.agent.support import Approver
from tests.fakes import ScriptedModel

TIMES = ["tomorrow", "09:00", "31 February", "- 99999 years", "event #1 + 1 hour", "0001-01-01", "9999-12-31 + 1 day"]
TEXTS = ["#1", "#99", "Ilka", "a@example.org", "3 Quay Street", '"', "(", "[/b]", "\n", "明天", ""]
NUMBERS = ["40", "0", "1e99", "40 * 3", "1 / 0", "9 ** 9 ** 9", "true", "null", '["a", 1]', '{"a": []}']
values = st.sampled_from([*map(json.dumps, TIMES + TEXTS), *NUMBERS])


@pytest.fixture
def model():
    return ScriptedModel(large=False)


def test_a_turn_always_ends_well(heed, model, told):
    told("I live at 14 Alder Row", "Never book anything before 10", "My sister Ilka charges €40 a lesson.")

    @st.composite
    def lines(draw):
        tool = draw(st.sampled_from(heed.toolbox.specs()))
        names = [name for name in tool.parameters["properties"] if name in tool.parameters["required"] or draw(flags)]
        return f"{tool.name}({', '.join(f'{name}={draw(values)}' for name in names)})"

    flags = st.booleans()
    answers = st.lists(lines() | st.sampled_from(["say: Hello.", "nonsense(", "undo()", ""]), max_size=3).map("\n".join)

    @settings(max_examples=80, suppress_health_check=list(HealthCheck))
    @given(answers, answers, st.sampled_from(["yes", "no", "undo", "just this once", "make it Friday", "what now?"]))
    def converse(first, second, follows):
        chat = Chat(heed)
        for text, written in (("Do it tomorrow at 9", first), (follows, second)):
            model.script["act"] = written
            turn = chat.send(text, Approver())
            assert turn.reply.strip()
            assert turn.stopped.reason != "error"

    converse()
