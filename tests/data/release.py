"""What a user's script relies on. Run in a checkout of a release, this file records it for that release:

PYTHONPATH=. python -P path/to/release.py > release-1.json
"""

import argparse
import asyncio
import gzip
import io
import json
import os
import shlex
import tempfile
from contextlib import chdir, nullcontext, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

from assistant.__main__ import main, open_app, registrars
from assistant.cli.main import build_parser
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.config.settings import Settings
from assistant.service.core import Heed
from assistant.service.mcp_server import build_server
from tests.fakes import ScriptedModel, WordEmbedder, calls

FIXTURES = Path(__file__).parent / "fixtures"
ENVIRONMENT = {"HEED_NOW": "2026-03-19T10:00", "TZ": "Europe/Lisbon"}
SETTINGS = """
[model]
name = "local/smollm2-1.7b"
strategy = "guided"
embedding = "minilm"
threads = 2
timeout_seconds = 60
[memory]
capacity = 5000
recall_tokens = 300
[lessons]
enabled = true
advice = "off"
scale = "off"
k = 2
[privacy]
learn_locally = true
monthly_cap_usd = 5
"""
SCRIPT = """
memory list --all --json
memory show 2 --json
memory search "spare key" -k 1 --json
memory add "The boiler is in the loft." --verbatim --at 2026-02-01T09:00 --json
memory edit 4 "My locker code is in the red notebook." --json
memory local-only 4 --off --json
memory stale 3 --json
memory restore 3 --json
memory show 999 --json
profile --json
conversations list --json
rules list --json
rules check calendar_create '{"title": "Team meeting", "start": "2026-03-25T09:00"}' --json
rules check calendar_create '{"title": "Team meeting", "start": "2026-03-25T11:00"}' --json
rules add "Never book anything on Fridays." --json
rules limit 5 "30 June" --json
rules show 5 --json
rules lift 5 --json
rules restore 5 --json
rules review --json
ask "Add lentils to the shopping list" --yes --json
actions --json
undo
lessons list --json
lessons off 1 --json
today --json
calendar list 2026-03-23 2026-03-29 --json
calendar sources --json
calendar export own.ics
calendar import own.ics --json
remind add "Post the parcel" 2026-03-19T15:00 --json
remind list --json
remind snooze parcel 2026-03-19T16:00 --json
remind done parcel --json
drafts --json
import notes.jsonl --verbatim --preview --json
import notes.jsonl --verbatim --json
imports list --json
imports undo --yes --json
memory forget 7 --json
memory forget 7 --yes --json
export all.json --json
backup --json
backup --list --json
restore --yes --json
audit quick --check --json
audits list --json
audits suites --json
models list --json
tools list --json
"""


def play(folder):
    """Each line's exit status and JSON, on a home of format 1. Only the models are stand-ins."""
    home = Home.at(folder / "home")
    home.root.mkdir(exist_ok=True)
    home.database.write_bytes(gzip.decompress((FIXTURES / "format-1.db.gz").read_bytes()))
    home.settings_file.write_text(SETTINGS)
    (folder / "notes.jsonl").write_text('{"text": "I took up fencing.", "at": "2025-06-01"}\n')
    model = ScriptedModel(turn=[calls(("list_add", {"list": "shopping", "items": ["lentils"]})), "Added."])
    played = []
    with (
        chdir(folder),
        mock.patch.dict(os.environ, ENVIRONMENT | {"HEED_HOME": str(home.root)}),
        mock.patch("assistant.models.factory.open_chat_model", lambda *_: nullcontext(model)),
        mock.patch("assistant.models.factory.open_embedder", lambda *_: WordEmbedder()),
        mock.patch("sys.stdin", io.StringIO()),
    ):
        for line in SCRIPT.strip().splitlines():
            with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()):
                status = main(shlex.split(line))
            printed = out.getvalue().replace(str(folder), "FOLDER") if "--json" in line else ""
            played.append({"line": line, "status": status, "json": json.loads(printed or "null")})
    return played


def names(folder):
    """Every command, flag, setting and parameter of a tool."""
    found = list(_arguments(build_parser(open_app, registrars())))
    found += [f"setting {section}.{key}" for section, keys in Settings().model_dump().items() for key in keys]
    with Heed(Home.at(folder / "empty"), environment_clock(), model=ScriptedModel(), embedder=WordEmbedder()) as heed:
        own = {f"tool {tool.name}": tool.parameters for tool in heed.toolbox.specs()}
        served = {f"mcp {tool.name}": tool.input_schema for tool in asyncio.run(build_server(heed).list_tools())}
    for tool, schema in (own | served).items():
        found += [tool, *(f"{tool} {parameter}" for parameter in schema.get("properties", ()))]
    return found


def _arguments(parser):
    yield parser.prog
    for place, action in enumerate(parser._get_positional_actions()):
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from _arguments(command)
        else:
            yield f"{parser.prog} argument {place + 1}"
    for action in parser._get_optional_actions():
        for flag in set(action.option_strings) - {"-h", "--help"}:
            yield from (f"{parser.prog} {flag} {choice}".strip() for choice in ("", *(action.choices or ())))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lines = ",\n".join(json.dumps(step, ensure_ascii=False) for step in play(Path(scratch)))
        print(f'{{"names": {json.dumps(sorted(names(Path(scratch))))},\n"script": [\n{lines}\n]}}')
