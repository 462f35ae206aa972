"""Files and folders that may not be touched, however the path is spelled."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from urllib.parse import unquote

from assistant.domain.calls import Json
from assistant.domain.roles import Role
from assistant.domain.text import fold
from assistant.rules.action import Action, Field
from assistant.rules.clause import Clause
from assistant.rules.kinds import kinds_said
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope
from assistant.rules.words import cue, has, holds_words, listed, tokens

_WRITTEN_PATH = re.compile(
    r"""(?<![\w@/.$€£])(?:(?:~|\.{1,2}|[A-Za-z]:)?[/\\][\w.*-][^\s,;"'，。]*|[\w*-][\w.*-]*/[\w.*/-]*\.\w{1,5}|"""
    r"""[\w*-]*\.(?!(?:com|org|net|co|io|de|uk|fr|es|cn|m)\b)[a-zA-Z][a-zA-Z0-9]{1,4}(?![\w@]))""",
    re.ASCII,
)
_FILE_WORK = frozenset({"alter", "delete", "read", "file", "move"})


@dataclass(frozen=True)
class Paths(Requirement):
    names: tuple[str, ...]  # absolute paths, or names that count wherever they are
    only: bool = False  # nothing outside them may be touched

    @classmethod
    def read(cls, clause: Clause) -> list["Paths"]:
        said = {mention.concept for mention in kinds_said(clause.rest)}
        if clause.is_need or "@" in clause.text or not (clause.negative or clause.only):
            return []
        names = [found[0].rstrip(".") for found in _WRITTEN_PATH.finditer(clause.text)]
        if not names and (folder := cue("file_word").search(clause.rest)):
            clause.take(*folder.span())
            beside = [p for p in clause.phrases() if min(abs(p.end - folder.start()), abs(p.start - folder.end())) <= 2]
            names = [phrase.text for phrase in beside] or re.findall(
                r"([\w\u4e00-\u9fff]{2,4}?)的?(?:文件夹|目录)", clause.text[-12:]
            )
            names = [re.sub(r"^.*[的改动除删]", "", name) for name in names]
        if not names or not (said & _FILE_WORK or re.search(r"write|save|open", clause.plain)):
            return []
        only = clause.only or has("sole_source", clause.plain)
        looks = "read" in said or re.search(r"\bopen", clause.plain)
        clause.implied_kinds = (
            ("read",)
            if looks
            else ("delete",)
            if said & _FILE_WORK <= {"delete", "file"} and "delete" in said
            else ("file",)
        )
        clause.take(0, len(clause.text))
        return [cls(tuple(names), only)]

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        return True

    def say(self) -> str:
        return f"{'only within' if self.only else 'never'} {listed(self.names)}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        sweeping = bool(action.kinds & {"delete", "move"})
        for field, path in _paths_in(action):
            spellings = _spellings(path)
            if self.only and not any(_is_within(spellings[-1], name) for name in self.names):
                yield Problem(field.argument, f"{path} is outside {listed(self.names)}")
            for name in () if self.only else self.names:
                if any(_is_within(spelling, name) for spelling in spellings) or _is_same_file(spellings[-1], name):
                    yield Problem(field.argument, f"{path} is in {name}" if "." not in name else f"{path} is {name}")
                elif sweeping and _holds(spellings[-1], name):
                    yield Problem(field.argument, f"{path} holds {name}")

    def breaking(self, action: Action) -> Iterator[Json]:
        for parameter in action.declared(Role.PATH):
            path = "/elsewhere/file.txt" if self.only else f"notes/../{self.names[0]}".replace("*", "file")
            path = self.names[0] if not self.only and _is_absolute(self.names[0]) else path
            yield {parameter.name: [path] if parameter.many else path}

    def eased(self, words: str) -> "Paths | None":
        kept = tuple(name for name in self.names if not holds_words(words, tokens(name)))
        return self if self.only else Paths(kept) if kept else None


def _paths_in(action: Action) -> Iterator[tuple[Field, str]]:
    for field in action.fields:
        if field.parameter.role == Role.PATH:
            yield field, field.text
        elif has("command_field", field.parameter.label) and isinstance(field.value, str):
            yield field, field.text
            yield from (
                (field, word) for word in re.split(r"""[\s"'<>|;=]+""", field.text) if word and word != field.text
            )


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
