"""The command line as a whole: its reference page, what it loads, and a turn on a real model."""

import argparse
import json
import os
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from assistant.__main__ import open_app, registrars
from assistant.cli.main import build_parser

REFERENCE = Path(__file__).parents[2] / "docs" / "commands.md"
PREAMBLE = """# Commands

<!-- Generated: UPDATE_DOCS=1 uv run pytest tests/cli/test_whole.py -k reference -->

Data goes to stdout; progress and messages go to stderr. The exit status is 0 when done, 1 when something failed or a
check said no, and 2 for bad usage or bad input. Commands, flags and JSON keys are heed's public interface and are kept
from release to release. The Python modules are not.

| Variable | Meaning |
|---|---|
| `HEED_HOME` | One folder for data and settings, in place of the system's usual ones. Models stay in the user's cache |
| `HEED_MODEL` | A catalog name, a `.gguf` path or a litellm name ([models](models.md)) |
| `HEED_API_BASE` | The server for a litellm model |
| `HEED_ADAPTER` | heed's own small model: `auto`, `off`, or an adapter's folder |
| `HEED_LLAMA_SERVER` | A `llama-server` program that runs local models in place of the built-in runtime |
| `HEED_NOW`, `TZ` | The clock, as local ISO 8601, and the time zone |

With `--json`, `heed ask` prints `{"reply", "calls", "used", "saved", "marked", "stop"}`. A call is
`{"tool", "args", "effect", "status", "sources", "receipt", "action_id"}`, where each source is `request`, `result`,
`computed`, `inferred`, `written` or `memory:ID`. A memory is `{"id", "text", "kind", "status", "pinned", "said_at",
"replaced_by", "ref", "subject", "reason", "origin", "speaker", "local_only", "restatement", "context"}`.
"""


def subcommands(parser):
    groups = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
    return [child for group in groups for child in group.choices.values()]


def reference_rows(parser):
    arguments = [a for a in parser._actions if a.dest != "help" and not isinstance(a, argparse._SubParsersAction)]
    usage, notes = [parser.prog], []
    for argument in arguments:
        value = "" if argument.nargs == 0 else argument.metavar or argument.dest.upper()
        words = " ".join(filter(None, [*argument.option_strings[-1:], value + "..." * (argument.nargs in ("+", "*"))]))
        usage.append(f"[{words}]" if argument.option_strings or argument.nargs in ("?", "*") else words)
        if argument.help and argument.dest != "json":
            notes.append(f"`{words}`: {argument.help.replace('%%', '%')}.")
    cells = [f"`{' '.join(usage)}`", "<br>".join([parser.description, *notes])]
    yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
    for child in subcommands(parser):
        yield from reference_rows(child)


def test_the_reference_page_matches_the_commands():
    parser = build_parser(open_app, registrars())
    rows = [row for command in subcommands(parser) for row in reference_rows(command)]
    page = "\n".join([PREAMBLE, "| Command | Does |", "|---|---|", "| `heed` | Open the app. |", *rows, ""])
    if os.environ.get("UPDATE_DOCS"):
        REFERENCE.write_text(page, encoding="utf-8")
    assert REFERENCE.read_text(encoding="utf-8") == page


@pytest.mark.parametrize("arguments", [["--help"], ["memory", "list"]])
def test_short_commands_load_neither_textual_nor_a_model_library(arguments):
    probe = (
        "import sys; from assistant.__main__ import main\n"
        f"try: main({arguments})\n"
        "finally: print(*{name.partition('.')[0] for name in sys.modules}, file=sys.stderr)"
    )
    loaded = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stderr.split()
    assert "assistant" in loaded
    assert not {"textual", "litellm", "onnxruntime", "xllamacpp", "tokenizers", "numpy", "pydantic", "mcp"} & set(
        loaded
    )


@pytest.mark.real_model
def test_a_rule_holds_across_restarts_on_a_real_model(monkeypatch):
    monkeypatch.setenv("HEED_MODEL", "local/smollm2-135m")

    def run(*arguments):
        command = [sys.executable, "-m", "assistant", *arguments, "--json"]
        return json.loads(subprocess.run(command, capture_output=True, text=True, check=True).stdout)

    # This model is too small to be right, so the test holds it only to what code guarantees.
    run("rules", "add", "events never before 10:00")
    answer = run("ask", "Put the dentist in my calendar next Tuesday at 9am")
    assert answer["reply"] and answer["stop"] != "error"
    assert all(event["start"][11:16] >= "10:00" for event in run("calendar", "list", "2026-03-01", "2026-04-30"))
    early = json.dumps({"title": "Dentist", "start": "2026-03-24T09:00"})
    checked = subprocess.run(
        [sys.executable, "-m", "assistant", "rules", "check", "calendar_create", early], capture_output=True, text=True
    )
    assert "Blocked" in checked.stdout


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("assistant", "auditor", cache_dir=None)
    order = TopologicalSorter({name: graph.find_modules_directly_imported_by(name) for name in graph.modules})
    assert set(order.static_order()) == graph.modules
