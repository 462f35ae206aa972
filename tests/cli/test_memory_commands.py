import io
import json
import subprocess
import sys
from contextlib import nullcontext

import pytest

from assistant.__main__ import main
from assistant.domain.errors import ModelError
from assistant.models import factory
from tests.fakes import ScriptedModel
from tests.remembering import files_with, keep

DOWN = ModelError("The model is not answering.")


def test_a_memory_from_start_to_end(run, heed):
    (added,) = run("memory", "add", "I see a physio in Ghent.", "--verbatim", "--at", "2026-01-05T09:00", "--json")
    assert (added["said_at"], added["status"]) == ("2026-01-05T09:00:00+00:00", "active")
    id = str(added["id"])
    assert run("memory", "search", "physio", "--json") == run("memory", "list", "--json") == [added]
    assert run("memory", "stale", id, "--json")["status"] == "stale"
    assert run("memory", "list", "--json") == run("memory", "search", "physio", "--json") == []
    assert (
        len(run("memory", "list", "--all", "--json")) == len(run("memory", "search", "physio", "--all", "--json")) == 1
    )
    assert "you marked it stale" in run("memory", "show", id).out
    assert run("memory", "restore", id, "--json") == added
    assert "Ghent" in run("memory", "forget", id, status=2).err
    assert files_with(heed, "ghent")
    run("memory", "forget", id, "--yes")
    assert files_with(heed, "ghent") == []
    assert "no memory" in run("memory", "show", id, status=2).err


@pytest.mark.parametrize(
    "command",
    [
        ("memory", "add", "I collect old maps."),
        ("memory", "edit", "1", "I sail on the lake these days."),
        ("rules", "add", "Никогда не назначай встречи до 9 утра"),
    ],
)
def test_a_dead_model_is_reported_and_the_words_are_kept(run, heed, monkeypatch, command):
    monkeypatch.setattr(factory, "open_chat_model", lambda *_: nullcontext(ScriptedModel(read=DOWN)))
    keep(heed, "I sail.")
    keep(heed, "I swim in the lake.")
    printed = run(*command)
    assert command[-1] in printed.out
    assert "The model is not answering" in printed.err
    assert run("memory", "add", "I collect stamps.", "--verbatim").err == ""


def test_rereading_shows_its_changes_and_makes_them_only_with_a_yes(run, heed, monkeypatch):
    monkeypatch.setattr(factory, "open_chat_model", lambda *_: nullcontext(ScriptedModel()))
    junk = keep(heed, "got the milk")
    assert "dropped  got the milk" in run("memory", "reread", status=2).out
    assert heed.memories.listing() == [junk]
    changes = [{"id": junk.id, "what": "dropped", "text": junk.text}]
    assert run("memory", "reread", "--yes", "--json") == {"read": 1, "changes": changes}
    assert heed.memories.listing() == []


def test_each_line_of_stdin_gets_one_line(run, heed, capsys, monkeypatch):
    keep(heed, "I keep\nbees.")
    keep(heed, "I sail.")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"bees\n\nsail\xff\n")))
    assert main(["memory", "search", "--stdin", "-k", "1", "--json"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [[memory["text"] for memory in line] for line in lines] == [["I keep\nbees."], [], ["I sail."]]


def test_stored_text_cannot_steer_the_terminal(run, heed):
    keep(heed, "red \x1b[31malert")
    assert "red alert" in run("memory").out


@pytest.mark.parametrize(
    "arguments", [("forget", "--yes"), ("add", " "), ("add", "x", "--at", "soon"), ("search", " ")]
)
def test_bad_input_is_one_line(run, arguments):
    assert run("memory", *arguments, status=2).err.count("\n") == 1


def test_profile_and_conversations(run, heed):
    assert (
        run("profile", "Call me Kit.", "--json")
        == run("profile", "--json")
        == {"profile": "Call me Kit.", "sections": {}}
    )
    keep(heed, "I sail.")
    (conversation,) = run("conversations", "list", "sail", "--json")
    run("conversations", "delete", str(conversation["id"]), "--yes")
    assert run("conversations", "--json") == run("memory", "--json") == []


def test_listing_loads_no_heavy_library(heed):
    keep(heed, "I sail.")
    program = "import sys; from assistant.__main__ import main; main(['memory', 'list']); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "I sail." in printed
    assert not {"numpy", "pydantic", "textual", "onnxruntime"} & set(printed.split())


@pytest.mark.parametrize(("id", "problem"), [("0", "above 0"), ("seven", "above 0"), ("9" * 30, "too large")])
def test_an_id_that_cannot_be_one_is_bad_usage(capsys, id, problem):
    with pytest.raises(SystemExit, match="2"):
        main(["memory", "show", id])
    assert problem in capsys.readouterr().err
