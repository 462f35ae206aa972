import json
import os
import subprocess
import sys
from pathlib import Path

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.service.core import Heed
from assistant.service.export.run import export_file
from assistant.service.imports.run import Options, import_file
from tests.conftest import NOW
from tests.fakes import ScriptedModel, WordEmbedder

ROOT = Path(__file__).parents[2]
# The command line, with the embedder that needs no download.
_COMMAND = """
import sys
import assistant.models.factory
from assistant.__main__ import main
from tests.fakes import WordEmbedder
assistant.models.factory.open_embedder = lambda *_: WordEmbedder()
for arguments in {}:
    print("exit", main(arguments), flush=True)
"""


def opened(folder, model=None):
    return Heed(Home.at(folder), SetClock(NOW), model=model or ScriptedModel(), embedder=WordEmbedder())


def bring(heed, name, content, **options):
    """Import a file with this name and content: bytes, text, or data to write as JSON."""
    path = heed.home.root.parent / name
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    path.write_bytes(text if isinstance(text, bytes) else text.encode("utf-8", "surrogatepass"))
    return import_file(heed, path, Options(**options))


def lines(*rows):
    return "\n".join(json.dumps({"text": row} if isinstance(row, str) else row) for row in rows) + "\n"


def held(heed, *fields):
    """Every memory in the order in which it was stored: its text, with the fields named."""
    rows = [memory.as_json() for memory in sorted(heed.memories.listing(), key=lambda memory: memory.id)]
    return [(row["text"], *(row[field] for field in fields)) if fields else row["text"] for row in rows]


def exported(heed):
    path = heed.home.root.with_suffix(".json")
    export_file(heed, path)
    return json.loads(path.read_bytes())


def in_child(*commands, before=None):
    """Run commands in one other process. Each prints "exit" and its status."""
    code = _COMMAND.format([[str(word) for word in command] for command in commands])
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=environment, preexec_fn=before, capture_output=True, text=True
    )
