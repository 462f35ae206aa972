"""Files and folders that may not be touched, however the path is spelled."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

from assistant.domain.calls import Json
from assistant.domain.text import fold
from assistant.rules.action import Action, Field
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope
from assistant.rules.words import listed, quoted


@dataclass(frozen=True)
class Paths(Requirement):
    names: tuple[str, ...]  # absolute paths, or names that count wherever they are
    only: bool = False  # nothing outside them may be touched

    def line(self) -> str:
        return f"{'only' if self.only else 'never'} in {quoted(*self.names)}"

    def say(self) -> str:
        return f"{'only within' if self.only else 'never'} {listed(self.names)}"

    def example(self) -> str:
        return f"one that reaches {self._barred()}"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        sweeping = bool(action.kinds & {"deletions", "moves"})
        for field, path in _paths_in(action):
            spellings = _spellings(path)
            if self.only and field.role == "path" and not any(_is_within(spellings[-1], name) for name in self.names):
                yield Problem(field.argument, f"{path} is outside {listed(self.names)}")
            for name in () if self.only else self.names:
                if any(_is_within(spelling, name) for spelling in spellings) or _is_same_file(spellings[-1], name):
                    yield Problem(field.argument, f"{path} is in {name}" if "." not in name else f"{path} is {name}")
                elif sweeping and _holds(spellings[-1], name):
                    yield Problem(field.argument, f"{path} holds {name}")
        if action.tool.outside and not action.partial and not action.given("path"):
            yield Problem(None, "I cannot see which files it touches", "open")

    def breaking(self, now: datetime) -> Json:
        return {"path": self._barred()}

    def _barred(self) -> str:
        return "/elsewhere/file.txt" if self.only else self.names[0].replace("*", "file")


def _paths_in(action: Action) -> Iterator[tuple[Field, str]]:
    for field in action.given("path", "command"):
        yield field, field.text
        if field.role == "command":
            yield from ((field, word) for word in re.split(r"""[\s"'<>|;=]+""", field.text) if word)


def _is_absolute(name: str) -> bool:
    return name.startswith("~") or Path(name).is_absolute()


def _spellings(path: str) -> list[Path]:
    """As written, with `..` folded, and last as the file system resolves it."""
    written = unquote(path.removeprefix("file://")) if path.startswith("file:") else path
    expanded = os.path.expanduser(written.replace("\\", "/").replace("\0", ""))  # noqa: PTH111 (it must not raise)
    return [Path(os.path.normpath(expanded)), Path(os.path.realpath(expanded))]


def _is_within(path: Path, name: str) -> bool:
    parts = [fold(part) for part in path.parts]
    for protected in _spellings(name) if _is_absolute(name) else [Path(name)]:
        wanted = [fold(part) for part in protected.parts]
        for start in [0] if _is_absolute(name) else range(len(parts)):
            window = parts[start : start + len(wanted)]
            if len(window) == len(wanted) and all(map(_matches, window, wanted)):
                return True
    return False


def _matches(part: str, wanted: str) -> bool:
    """Either side may be a pattern, and ".env" or ".pdf" is also an ending."""
    globbed = "*" in part and part.strip("*") and fnmatchcase(wanted, part)
    return bool(
        part == wanted or fnmatchcase(part, wanted) or globbed or (wanted.startswith(".") and part.endswith(wanted))
    )


def _is_same_file(path: Path, name: str) -> bool:
    """A hard link, or the target of a protected name that is itself a link."""
    with suppress(OSError):
        return path.samefile(_spellings(name)[-1] if _is_absolute(name) else path.parent / name)
    return False


def _holds(folder: Path, name: str) -> bool:
    if _is_absolute(name):
        return _spellings(name)[-1].is_relative_to(folder)
    folder = folder.parent if folder.name == "*" else folder
    seen = 0
    for root, folders, files in os.walk(folder):
        if any(_is_within(Path(root, each), name) for each in folders + files):
            return True
        if (seen := seen + 1) > 2000:  # too large to search, so it may
            return True
    return False
