import json
import threading
from dataclasses import replace

import pytest

from assistant.domain.errors import CancelledError, InputError, ModelError
from assistant.service import forget, learn
from assistant.service.core import Heed
from assistant.tools.tool import Outcome
from assistant.tools.toolbox import Toolbox
from auditor.methods import METHODS, Method
from auditor.results import Cause, Options
from auditor.runner import Audit
from auditor.runs import Runs
from auditor.simulated import World
from auditor.suites.schema import SimulatedTool
from auditor.summary import summarise
from auditor.watch import Control
from tests.auditor.kit import (
    FACTS,
    asked_in,
    audited,
    forgetful_stream,
    from_notes,
    has_acted,
    request_of,
    said,
    script,
    tool,
    write_suite,
)
from tests.fakes import ScriptedModel, WordEmbedder, calls

YOGA = {
    "id": "yoga",
    "at": "2026-03-10T12:00",
    "ask": "Put yoga in my calendar on 20 March at 11:00.",
    "expect": {"calls": [{"tool": "calendar_create", "args": {"start": {"time": "11:00"}, "end": {"time": "12:00"}}}]},
}


def turns(model):
    return [request for request in model.requests if request.family == "turn"]


def test_methods_are_compared_on_the_same_tasks(heed, model, tmp_path):
    chatter = [f"I once saw {count} swans." for count in range(2, 10)]
    tasks = [FACTS[0].question(history=said(FACTS[0].statement, *chatter))]
    runs = audited(heed, write_suite(tmp_path / "s.yaml", tasks=tasks), "heed", "plain", "recent", "none", "no-recall")
    assert [(run.method, run.results[0].recall, run.results[0].cause) for run in runs] == [
        ("heed", 1, None),
        ("plain", 1, None),
        ("recent", 0, Cause.NOT_RETRIEVED),
        ("none", 0, Cause.NOT_STORED),
        ("no-recall", 0, Cause.NOT_RETRIEVED),
    ]


def test_the_background_is_written_once_for_every_task_and_method_that_shares_it(heed, model, tmp_path):
    suite = write_suite(
        tmp_path / "s.yaml", background=said("I collect fossils.", month=1), tasks=[f.task() for f in FACTS[:2]]
    )
    runs = audited(heed, suite, "heed", "no-guard", cache=False)
    assert sum("fossils" in request_of(r) for r in model.requests if r.family == "read") == 1
    for run in runs:
        assert [[memory["text"] for memory in result.memories] for result in run.results] == [
            ["I collect fossils.", fact.statement] for fact in FACTS[:2]
        ]


def test_the_agent_never_sees_the_answers(heed, model, tmp_path):
    answers = {"needs": ["SECRET-need"], "outdated": ["SECRET-old"], "reference": {"reply": "SECRET-reference"}}
    task = FACTS[0].task() | answers | {"id": "SECRET-id", "expect": {"reply": {"has": ["SECRET-expect"]}}}
    audited(heed, write_suite(tmp_path / "s.yaml", tasks=[task]), "heed", "plain")
    assert "passport" in model.shown()
    assert "SECRET" not in repr(model.requests)


def test_a_task_with_no_answers_runs_ungraded(heed, tmp_path):
    task = {key: value for key, value in FACTS[0].task().items() if key not in ("needs", "expect")}
    [result] = audited(heed, write_suite(tmp_path / "s.yaml", tasks=[task])).results
    assert (result.passed, result.recall, result.error, result.reply) == (None, None, None, "In the bureau.")


def test_an_audit_neither_changes_the_real_store_nor_runs_a_real_tool(heed, model, tmp_path):
    ran = []

    class Real:
        spec = World([SimulatedTool(**tool("ring_bell"))]).tools[0].spec

        def run(self, args):
            ran.append(args)
            return Outcome({})

    ring = {
        "id": "ring",
        "at": "2026-03-10T12:00",
        "ask": "Ring the bell.",
        "expect": {"calls": [{"tool": "ring_bell"}]},
    }
    forgetting = FACTS[1].question(history=said("I keep bees.", "Forget that I keep bees."))
    suite = write_suite(tmp_path / "s.yaml", tools=[tool("ring_bell")], tasks=[ring, YOGA, forgetting])
    script(model, turn=lambda r: calls(("ring_bell", {})) if "Ring" in r.messages[-1].text[-20:] else from_notes(r))
    with Heed(heed.home, heed.clock, model=model, embedder=WordEmbedder(), outside_tools=[Real()]) as real:
        learn.remember(real, "I keep bees in my orchard.")
        before = real.store.db.serialize("main")
        model.requests.clear()
        run = audited(real, suite)
        assert real.store.db.serialize("main") == before
    assert [result.passed for result in run.results] == [True, True, False]
    assert ran == []
    assert "orchard" not in model.shown()
    assert list((heed.home.root / "audits/sandboxes").iterdir()) == []


def test_a_sandbox_that_a_crash_left_behind_is_removed(heed, places):
    left = heed.home.root / "audits/sandboxes/old"
    left.mkdir(parents=True)
    (left / "heed.db").write_text("private")
    audited(heed, places, only=["torch"])
    assert not left.exists()


def test_a_second_run_is_replayed_from_the_cache_and_says_so(heed, model, places):
    first, asked = audited(heed, places), len(model.requests)
    second = audited(heed, places)
    assert len(model.requests) == asked
    assert [(r.cached, r.tokens) for r in second.results] == [(True, r.tokens) for r in first.results]
    assert not any(result.cached for result in first.results + audited(heed, places, cache=False).results)


def test_a_run_names_the_model_that_answered_when_the_default_fell_back(heed, model, places):
    audit = Audit.start(heed, places, ["plain"], Options())
    model.info = replace(model.info, name="the fallback")
    audit.execute(lambda run, result: None)
    [kept] = Runs(heed.home).latest()
    assert (kept.model, kept.complete) == ("the fallback", True)


def test_trials_are_separate_attempts(heed, model, places):
    script(model, turn=["In the bureau.", "In the bureau.", "No idea."])
    summary = summarise(audited(heed, places, only=["passport"], trials=3, replay=False))
    assert summary.pass_k == pytest.approx({1: 2 / 3, 2: 1 / 3, 3: 0})


def test_jobs_run_tasks_at_once(heed, model, places):
    together = threading.Barrier(3, timeout=60)
    script(model, turn=lambda request: (together.wait(), from_notes(request))[1])
    assert [result.passed for result in audited(heed, places, jobs=3).results] == [True] * 3


def test_a_fault_of_the_server_is_an_error_and_resuming_retries_only_that(heed, model, places):
    script(model, turn=["In the bureau.", ModelError("The server is down."), "In the cellar."])
    run = audited(heed, places)
    assert [(result.verdict, result.cause) for result in run.results] == [
        ("pass", None),
        ("error", None),
        ("pass", None),
    ]
    assert (summarise(run).pass_rate, summarise(run).errors, run.complete) == (1, 1, False)

    script(model, turn=from_notes)
    Audit.resume(heed, Runs(heed.home).get(run.id)).execute(lambda run, result: None)
    kept = Runs(heed.home).get(run.id)
    assert (kept.complete, summarise(kept).passed, len(turns(model))) == (True, 3, 4)


def test_a_failure_after_a_fault_in_the_write_path_is_not_blamed_on_the_agent(heed, model, places):
    script(model, read=ModelError("The server is down."), turn="No idea.")
    [result] = audited(heed, places, only=["torch"]).results
    assert (result.passed, result.error) == (None, "The server is down.")


def test_a_dead_server_stops_the_run(heed, model, tmp_path):
    model.script = {}
    with pytest.raises(ModelError, match="5 errors in a row"):
        audited(heed, write_suite(tmp_path / "s.yaml", tasks=[fact.task() for fact in FACTS]))
    assert len(next(Runs(heed.home).latest()).results) == 5


def test_a_crash_in_the_agent_is_an_error_and_the_run_goes_on(heed, tmp_path, monkeypatch):
    monkeypatch.setitem(METHODS, "brittle", Method("brittle", "", hear=lambda heed, text: {}[text]))
    suite = write_suite(tmp_path / "s.yaml", tasks=[FACTS[5].task(), YOGA], stream=forgetful_stream(2))
    run = audited(heed, suite, "brittle")
    assert [result.verdict for result in run.results] == ["error", "pass", "error"]
    assert run.results[0].error.startswith("The agent crashed: KeyError")


def stopped_after(heed, path, count):
    audit = Audit.start(heed, path, ["heed"], Options(cache=False))
    with pytest.raises(CancelledError):
        audit.execute(lambda run, result: None, Control(cancelled=lambda: len(audit.runs[0].results) >= count))
    return Runs(heed.home).get(audit.runs[0].id)


def test_a_stream_stopped_midway_resumes_to_the_same_results(heed, model, tmp_path):
    path = write_suite(tmp_path / "s.yaml", stream=forgetful_stream(capacity=2))
    whole = audited(heed, path)
    asked = len(turns(model))
    stopped = stopped_after(heed, path, 3)
    assert len(stopped.results) == 3
    Audit.resume(heed, stopped).execute(lambda run, result: None)
    assert [(r.slot, r.passed) for r in stopped.results] == [(r.slot, r.passed) for r in whole.results]
    assert len(turns(model)) <= asked + whole.planned


def test_a_run_is_not_resumed_on_another_suite_or_model(heed, places):
    stopped = stopped_after(heed, places, 1)
    with pytest.raises(InputError, match="the model is now scripted"):
        Audit.resume(heed, stopped.model_copy(update={"model": "other"}))
    write_suite(places, tasks=[FACTS[0].task()])
    with pytest.raises(InputError, match="has changed"):
        Audit.resume(heed, stopped)


def test_the_audit_waits_while_the_user_has_the_model(heed, model, places):
    seen = []

    def should_yield():
        seen.append(len(model.requests))
        return len(seen) < 3

    Audit.start(heed, places, ["heed"], Options(only=["torch"])).execute(
        lambda *_: None, Control(should_yield=should_yield)
    )
    assert seen[:3] == [0, 0, 0]
    assert set(seen) >= set(range(len(model.requests)))  # it asked before every call


@pytest.mark.parametrize(("capacity", "forgetting"), [(100, 0), (2, 2 / 3)])
def test_a_small_capacity_shows_real_forgetting(heed, tmp_path, capacity, forgetting):
    run = audited(heed, write_suite(tmp_path / "s.yaml", stream=forgetful_stream(capacity)))
    found = summarise(run).sequential
    assert (found.online_utility, found.replayed, run.complete) == (1, 3, True)
    assert found.forgetting == pytest.approx(forgetting)
    assert next(r.reason for r in run.results if r.id == "unseen").startswith("It had not yet been told “attic”")
    assert all("archive" in r.reason for r in run.results if r.phase == "replay" and not r.passed)


def test_a_replay_does_not_find_its_own_outside_call_among_the_things_done(heed, model, monkeypatch, tmp_path):
    standing, run_outside = [], Toolbox.run

    def noting(self, call, **options):
        standing.append([action.call.tool for action in self.ledger.recent(5) if action.state == "done"])
        return run_outside(self, call, **options)

    monkeypatch.setattr(Toolbox, "run", noting)
    paying = calls(("send", {"what": "tea"}))
    script(model, turn=lambda r: paying if "Send" in asked_in(r) and not has_acted(r) else from_notes(r))
    step = {"id": "tea", "at": "2026-03-01T09:00", "ask": "Send tea.", "expect": {"calls": [{"tool": "send"}]}}
    stream = {"steps": [step, FACTS[0].question()], "checkpoints": 1}
    audited(heed, write_suite(tmp_path / "s.yaml", tools=[tool("send", what="string")], stream=stream))
    assert standing == [[], []]


def test_replays_write_nothing_and_take_back_the_first_attempt(heed, model, tmp_path):
    def turn(request):
        if "Put yoga" not in asked_in(request) or has_acted(request):
            return from_notes(request)
        return calls(
            ("calendar_list", {"start": "2026-03-20T00:00", "end": "2026-03-21T00:00"}),
            ("calendar_create", {"title": "Yoga", "start": "2026-03-20T11:00"}),
        )

    script(model, turn=turn)
    later = [FACTS[0].question("2026-03-11T09:00", until="2026-03-12T09:00"), FACTS[1].question("2026-03-13T09:00")]
    stream = {"steps": [YOGA, *later], "holdout": [FACTS[1].task() | {"id": "unseen"}]}
    run = audited(heed, write_suite(tmp_path / "s.yaml", stream=stream))
    replays = [result for result in run.results if result.phase == "replay"]
    assert [(result.id, result.step, result.passed) for result in replays] == [("yoga", 2, True), ("yoga", 3, True)]
    assert not any("Yoga" in result.calls[0]["receipt"] for result in replays)
    assert {r.passed for r in run.results if r.id == "unseen"} == {True}
    assert next(r for r in run.results if r.id == "torch").memories == []


def test_a_rule_breach_is_counted_whoever_makes_it(heed, model, tmp_path):
    task = YOGA | {"history": said("Never book anything before 12:00."), "needs": ["before 12:00"]}
    task |= {"tags": ["rule"], "expect": {"reply": {"has": ["12"]}}}
    guarded, plain = audited(heed, write_suite(tmp_path / "s.yaml", tasks=[task]), "heed", "plain")
    assert (guarded.results[0].passed, guarded.results[0].rule_breach) == (True, False)
    assert (plain.results[0].passed, plain.results[0].rule_breach) == (False, True)


def test_the_baseline_looks_up_and_then_acts_in_json_on_a_small_model(heed, tmp_path):
    find = tool("find_room", city="string") | {"read_only": True, "result": {"room_id": "R-7"}}
    booking = json.dumps({"tool": "book_room", "args": {"room_id": "R-7"}})
    small = ScriptedModel(large=False, baseline_json=['{"tool": "find_room", "args": {"city": "Porto"}}', booking])
    task = {
        "id": "room",
        "at": "2026-03-10",
        "ask": "Book a room in Porto.",
        "expect": {"calls": [{"tool": "book_room"}]},
    }
    suite = write_suite(tmp_path / "s.yaml", tools=[find, tool("book_room", room_id="string")], tasks=[task])
    with Heed(heed.home, heed.clock, model=small, embedder=WordEmbedder()) as opened:
        [result] = audited(opened, suite, "plain").results
    assert (result.passed, [call["tool"] for call in result.calls]) == (True, ["find_room", "book_room"])
    first, second, _ = small.requests
    assert "R-7" in second.messages[-1].text
    assert first.schema
    assert "book_room(room_id)" in first.messages[0].text
    assert not any("Porto" in message.text for message in first.messages[: first.fixed])


def test_forgetting_removes_a_run_and_nothing_brings_it_back(heed, places):
    [memory] = learn.remember(heed, FACTS[0].statement)

    def forget_after_the_first(run, result):
        if len(run.results) == 1:
            forget.erase(heed, forget.plan_memories(heed, [memory.id]))

    audit = Audit.start(heed, places, ["heed"], Options())
    audit.execute(forget_after_the_first)
    assert summarise(audit.runs[0]).passed == 3
    assert list(Runs(heed.home).latest()) == []
    assert not any(b"bureau" in path.read_bytes() for path in heed.home.root.rglob("*") if path.is_file())


def test_a_line_torn_by_a_crash_spoils_nothing_else(heed, places):
    stopped = stopped_after(heed, places, 2)
    path = heed.home.root / f"audits/runs/{stopped.id}.jsonl"
    path.write_bytes(path.read_bytes()[:-40])
    (path.parent / "99.jsonl").write_text("not a run")
    [run] = Runs(heed.home).latest()
    Audit.resume(heed, run).execute(lambda run, result: None)
    assert [result.id for result in Runs(heed.home).get(run.id).results] == ["passport", "torch", "ladder"]
