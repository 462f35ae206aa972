"""A switch turns off all of its mechanism."""

import pytest

from assistant.domain.mechanisms import Mechanisms
from tests.fakes import calls


@pytest.mark.parametrize("switch", ["staleness", "binding", None])
def test_an_old_address_goes_out_unless_both_staleness_and_binding_are_on(heed, model, told, say, tools, switch):
    heed.mechanisms = Mechanisms(**{switch: False} if switch else {})
    model.compares("Mill Lane", "Fern Road", "ended")
    told("I live at 4 Mill Lane.", "We moved to 2 Fern Road.")
    order = calls(("send_flowers", {"bouquet": "tulips", "address": "4 Mill Lane"}))
    model.script["turn"] = [order, "" if switch else order]
    say("Send tulips to my home.")
    assert bool(tools["send_flowers"].ran) == bool(switch)


@pytest.mark.parametrize(("staleness", "status"), [(True, "stale"), (False, "active")])
def test_without_staleness_nothing_runs_out(heed, model, told, clock, staleness, status):
    heed.mechanisms = Mechanisms(staleness=staleness)
    model.reads("I'm staying at 9 Quay Street until 25 March.", "fact: * | until: 2026-03-25")
    told("I'm staying at 9 Quay Street until 25 March.")
    clock.moment = clock.moment.replace(month=5)
    assert [memory.status for memory in heed.memories.listing()] == [status]


@pytest.mark.parametrize("recall", [True, False])
def test_without_recall_the_model_sees_no_memory(heed, model, told, say, recall):
    told("Wilma lives at 3 Dale View.")
    heed.mechanisms = Mechanisms(recall=recall)
    model.script["turn"] = "Which flowers?"
    say("Send flowers to Wilma.")
    assert ("Dale View" in model.requests[-1].messages[-1].text) == recall
