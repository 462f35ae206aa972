import json
from contextlib import nullcontext
from dataclasses import replace

import pytest

from assistant.__main__ import main
from assistant.config.paths import Home
from assistant.config.settings import load_settings, save_setting
from assistant.domain.errors import CancelledError, ModelError
from assistant.models.local import runtime
from assistant.service import learn, model_check, models
from assistant.service.core import Heed
from tests.fakes import ScriptedModel, WordEmbedder, calls

RULE = "Don't book me anything before 9 in the morning."
RIGHT = {
    "optician": ("calendar_create", {"title": "Optician", "start": "2030-05-16T15:00"}),
    "usual cheese": ("list_add", {"list": "shopping", "items": ["manchego"]}),
}


def wanted(request):
    return next((call for words, call in RIGHT.items() if words in request.messages[-1].text.rpartition("\n")[2]), None)


def calling(request):
    return calls(wanted(request)) if request.messages[-1].role == "user" and wanted(request) else "Noted."


def writing(request):
    tool, args = wanted(request) or (None, {})
    return f"{tool}({', '.join(f'{k}={json.dumps(v)}' for k, v in args.items())})" if tool else "say: Noted."


@pytest.fixture
def served(monkeypatch):
    """The script of whatever model is opened, which gets every task right until a test changes it."""
    model = ScriptedModel(start="Hello.", turn=calling, act=writing)
    model.rules.forms[RULE] = "bookings never before 09:00"

    class Opened:
        complete = staticmethod(model.complete)

        def __init__(self, settings):
            self.info = replace(model.info, tool_calls=settings.model.calls_tools(True))

    monkeypatch.setattr("assistant.models.factory.open_chat_model", lambda settings, *_: nullcontext(Opened(settings)))
    monkeypatch.setattr("assistant.models.factory.open_embedder", lambda *_: WordEmbedder())
    save_setting(Home.locate().settings_file, "model", "name", "openai/gpt-4.1")
    return model


def checked(capsys, status):
    assert main(["models", "check", "--json"]) == status
    report = json.loads(capsys.readouterr().out)
    return report, [result["name"] for result in report["results"] if not result["ok"]]


def saved():
    return load_settings(Home.locate().settings_file).model


def test_a_capable_model_passes_and_sees_nothing_of_the_users(served, clock, capsys):
    with Heed(Home.locate(), clock) as heed:
        learn.remember(heed, "My cheese is stilton.", verbatim=True)
    report, failed = checked(capsys, 0)
    assert (report["strategy"], failed, saved().checked) == ("native", [], {})
    assert "stilton" not in served.shown()
    assert max(request.max_tokens for request in served.requests) <= 300
    with Heed(Home.locate(), clock) as heed:
        assert (heed.memories.count(), heed.toolbox.ledger.recent(5), heed.rulebook.active()) == (1, [], [])


def test_the_strategy_that_does_better_is_kept_for_that_model_alone(served, clock, capsys):
    served.script["turn"] = "I have done that."
    report, failed = checked(capsys, 0)
    assert (report["strategy"], failed) == ("guided", [])
    with Heed(Home.locate(), clock) as heed:
        assert not heed.model.info.tool_calls
        models.choose(heed, "openai/gpt-4o")
        assert heed.model.info.tool_calls


def test_a_strategy_that_the_user_set_is_left_alone(served, capsys):
    save_setting(Home.locate().settings_file, "model", "strategy", "native")
    served.script["turn"] = "I have done that."
    report, failed = checked(capsys, 1)
    assert (report["strategy"], failed, saved().checked) == ("native", ["tools", "memory"], {})
    assert "Do not rely on it" in report["advice"][0] and "model.strategy" in report["advice"][1]


@pytest.mark.parametrize("form", ["bookings never before 19:00", "bookings never after 09:00", "bookings ask"])
def test_a_misread_rule_is_shown_with_what_to_do(served, capsys, form):
    served.rules.forms[RULE] = form
    assert main(["models", "check"]) == 1
    shown = capsys.readouterr().out
    assert "FAIL  Rules" in shown and "3 of 4" in shown and "`heed rules`" in shown


def test_words_that_were_kept_unread_do_not_count_as_reading(served, capsys):
    served.script["read"] = "Sorry?"
    assert "reading" in checked(capsys, 1)[1]


def test_a_model_that_is_down_is_an_error_and_no_verdict(served, capsys):
    served.script["start"] = ModelError("Nothing answers.")
    assert main(["models", "check"]) == 1
    assert tuple(capsys.readouterr()) == ("", "heed: Nothing answers.\n")


def test_a_check_that_is_stopped_gives_no_verdict(served, clock):
    with Heed(Home.locate(), clock) as heed, pytest.raises(CancelledError):
        model_check.check(heed, lambda: len(served.requests) > 1)


@pytest.mark.parametrize(
    ("flags", "tool", "uses_gpu", "named"),
    [
        ("avx2", None, False, ""),
        ("avx2 avx512f avx512_vnni", None, False, "AVX-512"),
        ("avx2 avx512_vnni", "nvidia-smi", False, "CUDA wheel"),
        ("avx2 avx512_vnni", "nvidia-smi", True, ""),
    ],
)
def test_hardware_that_the_runtime_leaves_idle_is_named(tmp_path, monkeypatch, flags, tool, uses_gpu, named):
    (tmp_path / "cpuinfo").write_text(f"flags : {flags}\n")
    monkeypatch.setattr(runtime, "_CPU_INFO", tmp_path / "cpuinfo")
    monkeypatch.setattr(runtime, "_SEES_A_GPU", f"print({uses_gpu})")
    monkeypatch.setattr("shutil.which", lambda name: name == tool)
    assert named in runtime.advice() and bool(runtime.advice()) == bool(named)
