"""The servers file, in the `mcpServers` form that other MCP clients use."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from assistant.config.textfile import read_text
from assistant.domain.calls import Json
from assistant.domain.errors import InputError
from assistant.tools.arguments import map_text
from assistant.tools.tool import ToolError, fingerprint

CALL_SECONDS = 60
_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")


@dataclass(frozen=True)
class Server:
    name: str
    entry: Json

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.name, {key: value for key, value in self.entry.items() if key != "timeout"})

    @property
    def timeout(self) -> float:
        seconds = float(self.entry.get("timeout", CALL_SECONDS))
        return seconds / 1000 if seconds > 3600 else seconds  # some clients write milliseconds

    def expanded(self) -> Json:
        """The entry with `${NAME}` filled in from the environment, so that secrets can stay out of the file."""

        def value(found: re.Match[str]) -> str:
            if (text := os.environ.get(found[1], found[2])) is None:
                raise ToolError(f"The server {self.name} needs the environment variable {found[1]}.")
            return text

        entry: Json = map_text(self.entry, lambda text: _VARIABLE.sub(value, text))
        return entry


def read_servers(path: Path) -> list[Server]:
    return [checked(name, entry) for name, entry in _document(path)["mcpServers"].items()]


def write_server(path: Path, name: str, entry: Json | None) -> None:
    """Sets one entry, or with None removes it. The rest of the file is kept."""
    document = _document(path)
    if entry is not None:
        document["mcpServers"][name] = entry
    elif name in document["mcpServers"]:
        del document["mcpServers"][name]
    else:
        raise InputError(f"There is no server called {name}. `heed tools` lists them.")
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
    draft.replace(path)


def checked(name: str, entry: object) -> Server:
    if not isinstance(entry, dict) or bool(entry.get("command")) == bool(entry.get("url")):
        raise InputError(f'The MCP server {name} needs either a "command" or a "url".')
    for key, kind in (("command", str), ("url", str), ("cwd", str), ("args", list), ("env", dict), ("headers", dict)):
        value = entry.get(key, kind())
        parts = value.values() if isinstance(value, dict) else value
        if not isinstance(value, kind) or not all(isinstance(part, str) for part in parts):
            shape = {str: "a string", list: "a list of strings", dict: "an object of strings"}[kind]
            raise InputError(f'"{key}" of the MCP server {name} must be {shape}.')
    if not isinstance(timeout := entry.get("timeout", CALL_SECONDS), int | float) or not 0 < timeout < 1e9:
        raise InputError(f'"timeout" of the MCP server {name} must be a number of seconds.')
    return Server(name, entry)


def _document(path: Path) -> Json:
    try:
        document = json.loads(read_text(path)) if path.exists() else {}
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not valid JSON: {error}.") from error
    if not isinstance(document, dict) or not isinstance(document.setdefault("mcpServers", {}), dict):
        raise InputError(f'{path} must hold an object like {{"mcpServers": {{"name": {{...}}}}}}.')
    return document
