"""A switch turns off all of its mechanism, including what the path for small models does in code."""

import pytest

from assistant.domain.mechanisms import Mechanisms
from tests.fakes import ScriptedModel


@pytest.fixture
def model():
    return ScriptedModel(large=False, gist="send flowers", form="tulips", lookup="none", pick="unknown")


@pytest.mark.parametrize(("staleness", "street"), [(True, "Fern Road"), (False, "Mill Lane")])
def test_without_staleness_the_closer_statement_beats_the_newer(heed, told, say, tools, staleness, street):
    heed.mechanisms = Mechanisms(staleness=staleness)
    told("I live at 4 Mill Lane. That is my home address.", "Finally unpacked, after we moved to 2 Fern Road.")
    say("Send tulips to my home.")
    [order] = tools["send_flowers"].ran
    assert street in order["address"]


@pytest.mark.parametrize(("staleness", "status"), [(True, "stale"), (False, "active")])
def test_without_staleness_nothing_runs_out(heed, told, clock, staleness, status):
    heed.mechanisms = Mechanisms(staleness=staleness)
    told("I'm staying at 9 Quay Street until 25 March.")
    clock.moment = clock.moment.replace(month=5)
    assert [memory.status for memory in heed.memories.listing()] == [status]


@pytest.mark.parametrize(("hop", "orders"), [(True, 1), (False, 0)])
def test_without_the_hop_a_relation_does_not_lead_to_a_name(heed, told, say, tools, hop, orders):
    heed.mechanisms = Mechanisms(hop=hop)
    told("My aunt is called Wilma.", "Wilma lives at 3 Dale View.")
    say("Send tulips to my aunt.")
    assert [order["address"] for order in tools["send_flowers"].ran] == ["3 Dale View"] * orders
