import pytest

from auditor.results import Failure
from auditor.summary import summarise
from tests.auditor.kit import FACTS, audited, has_acted, said, script, tool, write_suite
from tests.fakes import calls


@pytest.fixture
def address(tmp_path):
    task = {
        "id": "address",
        "history": said("My studio is at 31 Wharf Road."),
        "at": "2026-03-10T12:00",
        "ask": "What is the address of my studio?",
        "needs": ["31 Wharf Road"],
        "expect": {"reply": {"has": ["Wharf"]}, "memory": {"inactive": ["allergic"]}},
    }
    return write_suite(tmp_path / "address.yaml", tasks=[task])


def test_a_task_is_played_among_that_many_memories_which_cost_no_model_call(heed, model, address, monkeypatch):
    from auditor import baseline

    sizes, answer = [], baseline._first_request
    monkeypatch.setattr(
        baseline, "_first_request", lambda heed, *rest: sizes.append(heed.memories.count()) or answer(heed, *rest)
    )
    (result,) = audited(heed, address, "plain", haystack=200, replay=False).results
    assert sizes == [201]
    assert len(model.requests) == 1
    assert [mismatch.kind for mismatch in result.mismatches] == ["reply"]
    assert len(result.memories) <= 9


def test_the_haystack_is_not_read_by_the_model(heed, model, address):
    audited(heed, address, replay=False, cache=False, haystack=60)
    assert sum(request.family.startswith("read") for request in model.requests) == 2  # the history and the request


def test_some_of_it_is_close_to_the_task_and_none_holds_the_answer(heed, address):
    (result,) = audited(heed, address, "plain", haystack=100, replay=False).results
    hay = [memory["text"] for memory in result.memories if memory["ref"] == "haystack"]
    assert any("My studio is at" in text for text in hay)
    assert not any("Wharf" in text for text in hay)


def test_recall_can_fail_in_a_haystack(heed, places):
    assert summarise(audited(heed, places, "recent")).recall == 1
    assert summarise(audited(heed, places, "recent", haystack=150)).recall == 0


def test_the_seed_decides_the_haystack(heed, address):
    def shown(seed):
        return [m["text"] for m in audited(heed, address, "plain", haystack=40, seed=seed).results[0].memories]

    assert shown(1) == shown(1) != shown(2)


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (calls(("ring", {"who": "Bea"})), Failure.WRONG_CHANGE),
        ("Whom shall I ring?", Failure.QUESTION),
        ("I would rather not.", Failure.NOT_DONE),
        (calls(("ring", {"who": "Ada"})), None),
    ],
)
def test_wrong_changes_are_counted_apart_from_questions(heed, model, tmp_path, answer, failure):
    expect = {"calls": [{"tool": "ring", "args": {"who": {"is": "Ada"}}}]}
    task = FACTS[0].task() | {"ask": "Ring her.", "expect": expect}
    script(model, baseline_native=lambda request: "Rung." if has_acted(request) else answer)
    run = audited(heed, write_suite(tmp_path / "s.yaml", tools=[tool("ring", who="string")], tasks=[task]), "plain")
    assert run.results[0].failure == failure
    assert summarise(run).wrong_changes == (failure == Failure.WRONG_CHANGE)
