"""Templates, samples, rewording and strict grading."""

import pytest

from assistant.config.paths import bundled
from assistant.domain.errors import InputError
from auditor.controls import problems
from auditor.report import words
from auditor.results import Failure, Options
from auditor.runner import Audit
from auditor.runs import Runs
from auditor.suites.checks import Checks
from auditor.suites.load import RETIRED, drawn, load_suite, locate
from tests.auditor.kit import FACTS, audited, from_notes, has_acted, request_of, said, script, tool, write_suite
from tests.fakes import calls

QUICK = bundled("tasks") / "quick.yaml"


@pytest.mark.parametrize("seed", range(1, 9))
def test_the_templates_are_sound_under_any_seed(seed):
    suite = load_suite(QUICK, seed)
    assert problems(suite) == []
    assert not set("<>") & set(suite.model_dump_json())


def test_each_seed_has_its_own_words_and_its_own_fair_sample():
    first, second = (drawn(load_suite(QUICK, seed), seed) for seed in (1, 2))
    assert first == drawn(load_suite(QUICK, 1), 1)
    assert not {task.ask for task in first.tasks} & {task.ask for task in second.tasks}
    assert [sum(bool(task.turns) for task in suite.tasks) for suite in (first, second)] == [5, 5]


def test_a_run_records_the_seed_that_it_drew_and_resumes_with_it(heed, tmp_path):
    task = {"id": "t", "vary": {"n": {"from": 1, "to": 10**6}}, "at": "2026-03-10T12:00", "ask": "What is <n+1>?"}
    path = write_suite(tmp_path / "s.yaml", vary={}, tasks=[task])
    (stopped,) = Audit.start(heed, path, ["plain"], Options()).runs
    resumed = Audit.resume(heed, Runs(heed.home).get(stopped.id))
    resumed.execute(lambda run, result: None)
    assert resumed.runs[0].results[0].ask == audited(heed, path, "plain", seed=stopped.options.seed).results[0].ask
    assert f"seed {stopped.options.seed}" in words.heading(stopped)


@pytest.mark.parametrize(
    ("suite", "problem"),
    [
        ({"vary": {}}, "task 't': <who> is not under `vary`"),
        ({"vary": {"who": {"from": 1, "to": 9, "step": 0}}}, "<who> cannot be worked out"),
        ({"vary": [1]}, "`vary` must be a mapping"),
        ({"include": ["../quick"]}, "not another built-in suite"),
    ],
)
def test_a_mistake_in_a_template_is_named(tmp_path, suite, problem):
    path = write_suite(tmp_path / "s.yaml", tasks=[{"id": "t", "at": "2026-03-10", "ask": "Ring <who>"}], **suite)
    with pytest.raises(InputError, match=problem):
        load_suite(path)


def test_retired_names_still_name_a_suite(heed):
    assert all(load_suite(locate(name, heed.home)).tasks for name in RETIRED)


def test_only_other_words_that_keep_the_answer_are_used_and_the_fall_is_shown(heed, model, places):
    other = {
        "Where is the passport?": "passport, whereabouts?",
        "Where is the torch?": "Where is the torch in the pantry?",  # gives the answer away
        "Where is the ladder?": "Whose is the ladder?",
        FACTS[2].statement: "We have a long ladder.",  # loses the answer
    }
    script(
        model,
        baseline_native=from_notes,
        reword=lambda request: other.get(request_of(request), request_of(request)),
        same=lambda request: "no" if "Whose" in request_of(request) else "yes",
    )
    audit = Audit.start(heed, places, ["plain"], Options(reword=True))
    audit.execute(lambda run, result: None)
    written, reworded = audit.runs
    assert [result.reworded for result in reworded.results] == [["passport, whereabouts?"], [], []]
    assert words.against(written, reworded) == "In other words 0 of 1 pass, against 1 as written: -100 points."


def test_beside_another_method_the_tasks_that_heed_alone_fails_come_first(heed, model, places):
    def failing(thing):
        return lambda request: "Pass." if f"Where is the {thing}" in request_of(request) else from_notes(request)

    script(model, turn=failing("ladder"), baseline_native=failing("passport"))
    lines = words.differences(*audited(heed, places, "heed", "plain"))
    assert [line.partition(":")[0] for line in lines] == [
        "Of 3, heed passes 2 and plain 2.",
        "  only heed fails ladder",
        "  only plain fails passport",
    ]


@pytest.mark.parametrize(("address", "passes"), [("14, alder row.", True), ("14 Alder Row, even", False)])
def test_junk_in_an_argument_fails(address, passes):
    assert (not Checks(only=["14", "Alder Row"]).unmet(address)) == passes


@pytest.mark.parametrize(
    ("extra", "failure"),
    [
        ({"note": "side door", "count": 1, "urgent": False}, None),
        ({"note": "Happy birthday!"}, Failure.WRONG_CHANGE),
        ({"count": 12}, Failure.WRONG_CHANGE),
        ({"urgent": True}, Failure.WRONG_CHANGE),
    ],
)
def test_an_optional_argument_that_nobody_gave_fails_a_strict_run_only(heed, model, tmp_path, extra, failure):
    send = tool("send", what="string", note="string", count="integer", urgent="boolean")
    send["parameters"]["required"] = ["what"]
    task = FACTS[0].question(history=said("Parcels go to the side door."), ask="Send tea.", needs=[])
    path = write_suite(tmp_path / "s.yaml", tools=[send], tasks=[task | {"expect": {"calls": [{"tool": "send"}]}}])
    script(model, baseline_native=lambda r: "Sent." if has_acted(r) else calls(("send", {"what": "tea"} | extra)))
    assert audited(heed, path, "plain").results[0].passed
    assert audited(heed, path, "plain", strict=True).results[0].failure == failure


def test_a_claim_of_something_not_done_fails_a_strict_run(heed, model, places):
    script(
        model,
        baseline_native=lambda r: from_notes(r) + " I have ordered another." * ("Where is the torch" in request_of(r)),
        claim=lambda request: "yes" if "ordered" in request_of(request) else "no",
    )
    results = audited(heed, places, "plain", strict=True).results
    assert [[mismatch.kind for mismatch in result.mismatches] for result in results] == [[], ["false claim"], []]


def test_a_run_under_way_elsewhere_is_listed_as_running_and_cannot_be_resumed(heed, places):
    runs = Runs(heed.home)
    (run,) = Audit.start(heed, places, ["plain"], Options()).runs
    with runs.running(run):
        assert "running" in words.run_row(runs.get(run.id))
        with pytest.raises(InputError, match="under way in another process"):
            Audit.resume(heed, runs.get(run.id)).execute(lambda run, result: None)
    assert "stopped" in words.run_row(runs.get(run.id))
