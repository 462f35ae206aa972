import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from assistant.domain.errors import CancelledError, ModelError
from assistant.models.cache import CachedModel
from assistant.models.meter import Metered
from assistant.models.protocols import Completion
from assistant.models.structured import ask
from tests.fakes import ScriptedModel, calls
from tests.models.support import asking


class Fact(BaseModel):
    text: str


class Facts(BaseModel):
    facts: list[Fact] = []


def test_the_meter_sums_usage():
    metered = Metered(ScriptedModel(test="four"))
    total = metered.complete(asking()).usage + metered.complete(asking("a longer question")).usage
    assert metered.usage == total
    assert total.calls == 2


def test_the_meter_stops_a_call_midway_and_makes_no_more():
    model, heard = ScriptedModel(test="a long answer in several pieces"), []
    metered = Metered(model, cancelled=lambda: bool(heard))
    for _ in range(2):
        with pytest.raises(CancelledError):
            metered.complete(asking(), heard.append)
    assert (heard, len(model.requests)) == (["a long a"], 1)


@pytest.mark.parametrize("answer", ["yes", calls(("add", {"n": 1})), Completion("half \ud83d", truncated=True)])
def test_a_replay_equals_the_first_answer(tmp_path, answer):
    request, heard = asking(choices=("yes", "no")), []
    first = CachedModel(ScriptedModel(test=answer), tmp_path / "calls.db").complete(request)
    again = CachedModel(ScriptedModel(), tmp_path / "calls.db").complete(request, heard.append)
    assert again == replace(first, usage=replace(first.usage, replayed=1))
    assert "".join(heard) == first.text


def test_the_cache_tells_requests_and_models_apart(tmp_path):
    model = ScriptedModel(test="answer")
    cached = CachedModel(model, tmp_path / "calls.db")
    for request in (asking(), asking("Other"), asking(seed=1), asking(prefill="A"), asking()):
        cached.complete(request)
    model.info = replace(model.info, name="another")
    cached.complete(asking())
    assert len(model.requests) == 5


def test_without_reading_the_cache_is_refreshed(tmp_path):
    model = ScriptedModel(test=["old", "new"])
    texts = [CachedModel(model, tmp_path / "calls.db", read).complete(asking()).text for read in (True, False, True)]
    assert texts == ["old", "new", "new"]


def test_a_damaged_cache_is_passed_over(tmp_path):
    (tmp_path / "calls.db").write_bytes(b"not a database" * 100)
    assert CachedModel(ScriptedModel(test="answer"), tmp_path / "calls.db").complete(asking()).text == "answer"


@pytest.mark.parametrize(
    "wrapping", ["%s", "Sure!\n```json\n%s\n```\nBye.", "Hello {there}, here: %s Enjoy {", '{"note": 1} then %s']
)
def test_json_is_found_amid_prose(wrapping):
    model = ScriptedModel(test=wrapping % '{"facts": [{"text": "a } b"}]}')
    assert ask(model, asking(), Facts) == Facts(facts=[Fact(text="a } b")])
    assert [request.schema for request in model.requests] == [Facts.model_json_schema()]


@pytest.mark.parametrize("wrong", ['{"memories": ["x"]}', '{"facts": "x"}', '{"facts": [{}, {"te', "No.", ""])
def test_the_wrong_shape_gets_one_retry_and_never_passes(wrong):
    assert ask(ScriptedModel(test=[wrong, '{"facts": [{"text": "x"}]}']), asking(), Facts).facts == [Fact(text="x")]
    stubborn = ScriptedModel(test=wrong)
    with pytest.raises(ModelError, match="wrong form"):
        ask(stubborn, asking(), Facts)
    assert len(stubborn.requests) == 2


@given(
    st.text(st.characters(exclude_characters="{")), st.text(st.characters(codec="utf-8", min_codepoint=1)), st.text()
)
def test_any_text_survives_any_prose(before, text, after):
    assert ask(ScriptedModel(test=before + json.dumps({"text": text}) + after), asking(), Fact).text == text
