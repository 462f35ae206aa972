from dataclasses import replace

import pytest

from assistant.domain.errors import CancelledError
from assistant.models.cache import CachedModel
from assistant.models.meter import Metered
from assistant.models.protocols import Completion
from tests.fakes import ScriptedModel, calls
from tests.models.support import asking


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
