import json
from html.parser import HTMLParser

import pytest

from assistant.__main__ import main
from assistant.service.core import Heed
from tests.auditor.kit import FACTS, forgetful_stream, from_notes, script, write_suite
from tests.fakes import WordEmbedder


@pytest.fixture
def run(model, monkeypatch, capsys):
    monkeypatch.setattr("assistant.cli.main.Heed", lambda *args: Heed(*args, model=model, embedder=WordEmbedder()))

    def run(*argv):
        try:
            status = main([str(arg) for arg in argv])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run


def test_json_has_the_promised_keys_and_progress_stays_on_stderr(run, places):
    status, out, err = run("audit", places, "--json", "--only", "torch", "--only", "ladder", "--no-cache")
    report = json.loads(out)
    assert (status, err) == (0, "[1/2] pass  torch\n[2/2] pass  ladder\n")
    promised = {"id", "passed", "reply", "calls", "memories", "recall", "cause", "tokens", "seconds"}
    assert all(promised <= set(result) for result in report["tasks"])
    assert (report["summary"]["pass_rate"], report["summary"]["recall"]) == (1, 1)
    assert (report["run"]["model"], report["run"]["settings"]["memory"]["capacity"]) == ("scripted", 200_000)


@pytest.mark.parametrize(("bar", "status"), [("0.3", 0), ("33%", 0), ("0.5", 1), ("50", 1), ("nan", 2), ("101", 2)])
def test_fail_under(run, model, places, bar, status):
    script(model, turn="In the bureau.")
    assert run("audit", places, "--no-replay", "--fail-under", bar)[0] == status


@pytest.mark.parametrize(
    ("argv", "message"),
    [
        (["audit", "nope"], "The suites are:"),
        (["audit", "--method", "nope"], "The methods are: heed"),
        (["audit", "--tag", "nope"], "has no tag 'nope'"),
        (["audit", "--trials", "0"], "from 1 to 100"),
        (["audit", "--temperature", "nan"], "from 0 to 2"),
        (["audits", "show", "7"], "There is no run 7"),
        (["audits", "show", "9" * 300], "There is no run"),
    ],
)
def test_bad_input_is_refused_in_a_line(run, argv, message):
    status, out, err = run(*argv)
    assert (status, out, message in err) == (2, "", True)


@pytest.mark.parametrize(
    ("flags", "temperature"), [([], 0), (["--trials", 2], 0.7), (["--trials", 2, "--temperature", 0], 0)]
)
def test_trials_sample_the_asked_turn_and_nothing_else(run, model, places, flags, temperature):
    _, out, _ = run("audit", places, "--only", "torch", *flags)
    assert {(r.family, r.temperature) for r in model.requests} == {("read", 0), ("turn", temperature)}
    assert len({r.seed for r in model.requests if r.family == "turn"}) == (2 if flags else 1)
    assert ("at temperature 0.7" in out) == bool(temperature)


def test_a_run_warns_of_slips_for_which_the_agent_would_be_blamed(run, tmp_path):
    task = FACTS[0].task() | {"at": "2026-01-01T09:00", "needs": ["burrow"], "expect": {"calls": [{"tool": "list_ad"}]}}
    _, _, err = run("audit", write_suite(tmp_path / "s.yaml", tasks=[task]))
    warnings = [line.partition("s.yaml: task 'passport': ")[2][:20] for line in err.splitlines()[:3]]
    assert warnings == ["needs has 'burrow', ", "history[0].at is lat", "expect.calls names '"]


def test_a_run_in_which_nothing_could_run_fails(run, model, places):
    model.script = {}
    status, out, err = run("audit", places, "--json")
    assert (status, json.loads(out)["summary"]["errors"]) == (1, 3)
    assert "heed audits resume 1" in err


def test_past_runs_are_listed_explained_and_compared(run, model, places):
    run("audit", places)
    script(model, turn="In the bureau.")
    _, out, err = run("audit", places, "--no-cache")
    assert "fail  torch: reasoning error. It had “pantry” in view and replied “In the bureau.”" in err
    assert "Since run 1 100% to 33% on the 3 in both" in " ".join(out.split())
    assert "Now failing torch, ladder" in " ".join(out.split())
    assert [line.split()[0] for line in run("audits")[1].splitlines()] == ["Run", "2", "1"]
    explained = run("audits", "show", 2, "torch")[1]
    assert all(
        part in explained for part in ("expected: containing “pantry”", FACTS[1].statement, "recalled for request")
    )
    assert "+0 -2 p=0.50" in run("audits", "compare", 1, 2)[1]


def test_several_methods_give_a_table(run, places):
    rows = [line.split() for line in run("audit", places, "--method", "plain", "--method", "none")[1].splitlines()]
    assert [(row[1], row[3]) for row in rows[-3:]] == [("Method", "Pass"), ("plain", "3/3"), ("none", "0/3")]
    assert rows[1][:4] == ["only", "none", "fails", "passport:"]


def test_the_users_own_suites_are_found_by_name(run, heed):
    write_suite(heed.home.root / "audits/suites/mine.yaml", description="Mine alone.", tasks=[FACTS[0].task()])
    (heed.home.root / "audits/suites/broken.yaml").write_text("tasks: 3")
    suites = json.loads(run("audits", "suites", "--json")[1])["suites"]
    assert (suites["mine"], "tasks must be a list" in suites["broken"]) == ("1 task. Mine alone.", True)
    assert run("audit", "mine", "--check")[:2] == (0, "mine: 1 task, no problems.\n")


def test_the_page_is_self_contained_and_outside_text_stays_text(run, model, tmp_path):
    hostile = '<script>alert(1)</script><img src="x"> \x1b[31m \ud83d'
    script(model, turn=lambda request: f"{from_notes(request)} {hostile}")
    suite = write_suite(
        tmp_path / "s.yaml", name="</title><i>", tasks=[FACTS[5].task() | {"id": "<u>"}], stream=forgetful_stream(2)
    )
    assert "\x1b" not in "".join(run("audit", suite, "--no-replay")[1:])
    assert [run("audits", "export", 1, tmp_path / name)[0] for name in ("r.html", "r.json", "r.txt")] == [0, 0, 2]

    tags, text = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *(name for name, _ in attributes)])
    parser.handle_data = text.append
    parser.feed((tmp_path / "r.html").read_text("utf-8"))
    assert not {"script", "img", "i", "u", "link", "src", "href"} & set(tags)
    assert "polyline" in tags
    assert "<script>alert(1)</script>" in "".join(text)
    assert json.loads((tmp_path / "r.json").read_text("utf-8")) == json.loads(run("audits", "show", 1, "--json")[1])
