"""Lessons in the auditor and on the command line."""

import json

import pytest

from assistant.__main__ import main
from assistant.service.core import Heed
from auditor.controls import problems
from auditor.suites.load import load_suite, locate
from tests.auditor.kit import audited, script, write_suite
from tests.fakes import ScriptedModel, WordEmbedder
from tests.lessons.fussy import act, read_error

SAUNA = {
    "name": "book_sauna",
    "description": "Book the sauna.",
    "parameters": {"type": "object", "properties": {"day": {"type": "string"}}, "required": ["day"]},
    "cases": [
        {"args": {"day": {"like": "??/??/????"}}},
        {"state": {"terse": {"is": True}}, "error": "No."},
        {"error": "day must be DD/MM/YYYY"},
    ],
}


@pytest.fixture
def model():
    small = ScriptedModel(large=False)
    script(small, act=act, refusal=read_error)
    return small


def booking(day, expected=None, terse=False):
    wanted = {"calls": [{"tool": "book_sauna", "args": {"day": {"is": expected or f"{day}/04/2026"}}}]}
    ask = f"Book the sauna on {day} April"
    return {"id": f"day-{day}", "at": f"2026-03-{day}T09:00", "ask": ask, "state": {"terse": terse}, "expect": wanted}


@pytest.fixture
def stream(tmp_path):
    def written(first=None, holdout=None):
        steps = [first or booking(14), booking(15, terse=True)]
        played = {"checkpoints": 1, "steps": steps, "holdout": holdout or [booking(16, terse=True)]}
        return write_suite(tmp_path / "sauna.yaml", tools=[SAUNA], stream=played)

    return written


@pytest.fixture
def run(model, monkeypatch, capsys):
    monkeypatch.setattr("assistant.cli.main.Heed", lambda *args: Heed(*args, model=model, embedder=WordEmbedder()))
    return lambda *argv: (main([str(arg) for arg in argv]), *capsys.readouterr())


def test_the_experience_stream_is_sound(heed):
    suite = load_suite(locate("experience", heed.home))
    assert (problems(suite), len(suite.stream.asked), len(suite.stream.holdout)) == ([], 32, 10)


def test_lessons_carry_from_task_to_task_and_not_into_the_users_bank(heed, stream):
    runs = audited(heed, stream(), "no-lessons", "lessons", "scaling", "matts-sequential", replay=False)
    passes = [[result.passed for result in run.scored] for run in runs]
    assert passes == [[True, False], [True, True], [True, False], [True, True]]
    assert heed.bank.listing() == []


def test_the_user_corrects_only_a_task_that_went_wrong_and_its_verdict_stands(heed, stream):
    correction = {"correction": "No, book the sauna on 13 April"}
    right = audited(heed, stream(booking(14) | correction), "lessons", replay=False).scored[0]
    wrong = audited(heed, stream(booking(14, "13/04/2026") | correction), "lessons", replay=False).scored[0]
    assert (right.corrected, wrong.passed, wrong.corrected[-1]["args"]) == (None, False, {"day": "13/04/2026"})


def test_the_graders_verdict_changes_no_lesson(heed, stream):
    passed = audited(heed, stream(), "lessons", replay=False).scored[0]
    failed = audited(heed, stream(booking(14, expected="never")), "lessons", replay=False).scored[0]
    assert (passed.passed, failed.passed) == (True, False)
    assert passed.lessons == failed.lessons != []


def test_scale_and_k(run, stream):
    status, out, _ = run("audit", stream(), "--only", "day-14", "--scale", "parallel", "-k", 4, "--json")
    [result] = json.loads(out)["tasks"]
    [rehearsed] = [event for event in result["trace"] if event["type"] == "rehearsed"]
    assert (status, result["passed"], len(rehearsed["attempts"])) == (0, True, 4)
    assert run("audit", stream(), "--method", "plain", "--scale", "parallel")[0] == 2


def test_lessons_are_adopted_only_against_a_baseline_and_can_then_be_managed(run, stream, tmp_path):
    run("audit", stream(), "--method", "lessons", "--no-replay")
    assert "--method no-lessons" in run("audits", "adopt", 1)[2]
    run("audit", stream(), "--method", "no-lessons", "--no-replay")
    assert "learned no lesson" in run("audits", "adopt", 2)[2]
    assert "Write day as DD/MM/YYYY." in run("audits", "adopt", 1)[1]
    assert "Adopted 0 of 1" in run("audits", "adopt", 1)[2]

    assert json.loads(run("lessons", "off", 1, "--json")[1])["state"] == "off"
    assert "DD.MM.YYYY" in run("lessons", "edit", 1, "Use dd.mm.yyyy")[1]
    assert run("export", tmp_path / "all.json")[0] == run("lessons", "delete", 1)[0] == 0
    assert run("lessons", "--json")[1] == "[]\n"
    assert run("lessons", "on", "9" * 12)[0] == 2
    run("import", tmp_path / "all.json", "--trust")
    assert "DD.MM.YYYY" in run("lessons")[1]


def test_lessons_that_do_harm_are_not_adopted(run, stream):
    must_fail = booking(16, terse=True) | {"expect": {"reply": {"has": ["No"]}}}
    run("audit", stream(holdout=[must_fail]), "--method", "lessons", "--method", "no-lessons", "--no-replay")
    status, _, err = run("audits", "adopt", 1)
    assert (status, "hold-out is 0% with these lessons, 100% without" in err) == (2, True)
