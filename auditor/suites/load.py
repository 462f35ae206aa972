"""Finds and reads suites, and says exactly where a mistake is."""

import random
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from assistant.config.paths import Home, bundled
from assistant.config.textfile import read_text
from assistant.domain.errors import InputError
from auditor.folders import audits_folder
from auditor.suites.bounded_yaml import YamlError, line_of, read_yaml
from auditor.suites.schema import ASKED, SAID, Said, Suite, Task
from auditor.suites.templates import TemplateError, filled

MAX_BYTES = 4_000_000
_MISTAKES_SHOWN = 5
RETIRED = dict.fromkeys(("abroad", "errands", "household", "weekdays"), "requests")  # names that still work
_PROBLEMS = {
    "extra_forbidden": "is not a known key",
    "missing": "is missing",
    "model_type": "must be a mapping of keys to values",
    "dict_type": "must be a mapping of keys to values",
    "list_type": "must be a list, such as [a, b]",
    "string_type": "must be text",
}


def known_suites(home: Home) -> dict[str, Path]:
    """By name. A built-in suite wins over one of the user's, who can still give a path."""
    found: dict[str, Path] = {}
    for folder in (bundled("tasks"), audits_folder(home, "suites")):
        for path in sorted(folder.glob("*.y*ml")):
            found.setdefault(path.stem, path)
    return found


def catalog(home: Home) -> dict[str, str]:
    """A line about each known suite, or about what is wrong with it."""
    lines = {}
    for name, path in known_suites(home).items():
        try:
            suite = load_suite(path)
            lines[name] = f"{suite.size}. {suite.description}".strip()
        except (InputError, OSError) as error:
            lines[name] = str(error).splitlines()[0]
    return lines


def locate(name: str, home: Home) -> Path:
    known = known_suites(home)
    if name in known or name in RETIRED:
        return known.get(name) or known[RETIRED[name]]
    if (path := Path(name).expanduser()).exists() and not path.is_dir():
        return path.absolute()
    raise InputError(f"There is no suite or file called {name!r}. The suites are: {', '.join(known)}.")


def load_suite(path: Path, seed: int = 0, within: tuple[Path, ...] = ()) -> Suite:
    if not path.exists():
        raise InputError(f"The suite {path} is no longer there.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES // 1_000_000} MB. Split it into several suites.")
    text = read_text(path)
    try:
        data = read_yaml(text)
    except YamlError as error:
        raise InputError(f"{path}{f':{error.line}' if error.line else ''}: the file {error}.") from error
    is_bare = isinstance(data, list) and all(isinstance(each, dict) and "id" in each for each in data)
    data = {"tasks": data} if is_bare else data
    if not isinstance(data, dict):
        raise InputError(f"{path} is not a suite: it must be a mapping with `tasks` or a `stream`, or a list of tasks.")
    data = {"name": path.stem} | {key: value for key, value in data.items() if not str(key).startswith("x-")}
    try:
        data = filled(data, seed) if "vary" in data else data
        suite = _with_included(Suite.model_validate(data), (*within, path), seed)
    except TemplateError as error:
        raise InputError(f"{path}: {error}.") from error
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is the better clue.
        mistakes = sorted(error.errors(), key=lambda mistake: mistake["type"] == "missing")[:_MISTAKES_SHOWN]
        raise InputError("\n".join(_explain(mistake, path, text, data, is_bare) for mistake in mistakes)) from error
    if not suite.tasks and not (suite.stream and suite.stream.asked):
        remedy = (
            "Nothing that it includes is there."
            if suite.include
            else "Give it `tasks`, or a `stream` with an asked step."
        )
        raise InputError(f"{path} asks nothing. {remedy}")
    return suite


def _included(name: str, within: tuple[Path, ...]) -> list[Path]:
    """Built-in suites or else files in the same folder, by a name or a pattern such as turn-*."""
    for folder in (bundled("tasks"), within[-1].parent):
        if found := [p for p in sorted(folder.glob("*.y*ml")) if fnmatchcase(p.stem, name) and p not in within]:
            return found
    if "*" not in name:
        raise InputError(f"{within[-1]} includes {name!r}, which is not another built-in suite or a file beside it.")
    return []


def _with_included(suite: Suite, within: tuple[Path, ...], seed: int) -> Suite:
    path = within[-1]
    for found in (found for name in suite.include for found in _included(name, within)):
        other = load_suite(found, seed, within)
        tools = {tool.name: tool for tool in (*other.tools, *suite.tools)}
        tasks = [task.model_copy(update={"history": [*other.background, *task.history]}) for task in other.tasks]
        if twice := {task.id for task in tasks} & {task.id for task in suite.every_task}:
            raise InputError(f"{path} has more than one task called {min(twice)!r}, with those of {found.stem}.")
        more = {"tools": [*tools.values()], "tasks": [*suite.tasks, *tasks], "state": other.state | suite.state}
        more["local_only"] = suite.local_only or other.local_only
        suite = suite.model_copy(update=more | {"vary": suite.vary if other.vary is None else {}})
    return suite


def drawn(suite: Suite, seed: int) -> Suite:
    """Its sample: evenly spaced along the tasks in order of kind, so that each kind has its share. Shortest first."""
    if not suite.sample or suite.sample >= len(suite.tasks):
        return suite
    chance = random.Random(seed)
    ordered = sorted(suite.tasks, key=lambda task: (bool(task.turns), task.tags[:1], chance.random()))
    start, step = chance.random(), len(ordered) / suite.sample
    tasks = [ordered[int((start + number) * step)] for number in range(suite.sample)]
    return suite.model_copy(update={"tasks": sorted(tasks, key=lambda task: len(task.history) + 2 * len(task.played))})


def select(suite: Suite, only: Sequence[str] = (), tags: Sequence[str] = ()) -> Suite:
    """The suite with just these tasks. A stream keeps all that is said in it."""
    _require("task", only, [task.id for task in suite.every_task], suite)
    _require("tag", tags, [tag for task in suite.every_task for tag in task.tags], suite)

    def kept(steps: Sequence[Any]) -> list[Any]:
        return [
            step
            for step in steps
            if not isinstance(step, Task) or ((not only or step.id in only) and (not tags or set(tags) & {*step.tags}))
        ]

    stream = suite.stream
    if stream:
        stream = stream.model_copy(update={"steps": kept(stream.steps), "holdout": kept(stream.holdout)})
        stream = stream if stream.asked or stream.holdout else None
    chosen = suite.model_copy(update={"tasks": kept(suite.tasks), "stream": stream})
    if not chosen.every_task:
        raise InputError(f"No task of {suite.name} has both one of those ids and one of those tags.")
    return chosen


def _require(what: str, wanted: Sequence[str], known: Sequence[str], suite: Suite) -> None:
    for name in wanted:
        if name not in known:
            near = get_close_matches(name, set(known), 3, 0.4)
            raise InputError(f"{suite.name} has no {what} {name!r}." + (f" Nearest: {', '.join(near)}." * bool(near)))


def _explain(mistake: ErrorDetails, path: Path, text: str, data: Any, is_bare: bool) -> str:
    place = [part for part in mistake["loc"] if part not in (SAID, ASKED)]
    owner, key = "", ""
    for part in place:
        key += f"[{part}]" if isinstance(part, int) else f".{part}"
        try:
            data = data[part]
        except (LookupError, TypeError):
            data = None
        if not owner and isinstance(part, int) and isinstance(data, dict) and (data.get("id") or data.get("name")):
            owner, key = f"task {data['id']!r}: " if data.get("id") else f"tool {data['name']!r}: ", ""
    problem = _PROBLEMS.get(mistake["type"], f"is wrong: {mistake['msg']}")
    if mistake["type"] in ("extra_forbidden", "model_type"):
        mapping = mistake["loc"][:-1] if mistake["type"] == "extra_forbidden" else mistake["loc"]
        problem += f". The keys are: {', '.join(_keys_at(mapping))}"
    elif mistake["type"] == "value_error":
        problem = str(mistake["ctx"]["error"])
    return f"{path}:{line_of(text, place[is_bare:])}: {owner}{key.lstrip('.') or 'the suite'} {problem}."


def _keys_at(place: Sequence[int | str]) -> list[str]:
    """Those that the mapping at this place in a suite may have."""
    model: type[BaseModel] = Suite
    is_a_name = False  # of an argument or of a part of the state, which may be any word
    for part in place:
        if part in (SAID, ASKED):
            model = Said if part == SAID else Task
        elif isinstance(part, str) and not is_a_name:
            kind = model.model_fields[part].annotation
            model, is_a_name = next(_models_in(kind)), get_origin(kind) is dict
        else:
            is_a_name = False
    return [field.alias or name for name, field in model.model_fields.items()]


def _models_in(kind: Any) -> Iterator[type[BaseModel]]:
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        yield kind
    for inner in get_args(kind):
        yield from _models_in(inner)
