"""Reads the wordings: one message to a line, marked up with what it means. README.md describes the marks."""

import re
from dataclasses import dataclass
from pathlib import Path

_VOICES = Path(__file__).parent / "voices"
_NEXT_CLAUSE = re.compile(r" \+ (?=[a-z]+: )")


@dataclass(frozen=True)
class Clause:
    act: str
    text: str
    fields: tuple[str, ...]


@dataclass(frozen=True)
class Wording:
    voice: str
    line: int
    clauses: tuple[Clause, ...]

    @property
    def acts(self) -> tuple[str, ...]:
        return tuple(clause.act for clause in self.clauses)

    def __str__(self) -> str:
        return f"{self.voice}.txt:{self.line}"


def parse(line: str, voice: str = "", number: int = 0) -> Wording:
    clauses = []
    for part in _NEXT_CLAUSE.split(line):
        act, _, rest = part.partition(": ")
        text, *fields = rest.split(" | ")
        clauses.append(Clause(act, text, tuple(fields)))
    return Wording(voice, number, tuple(clauses))


def load(*, held_out: bool = False) -> list[Wording]:
    return [
        parse(line, path.stem, number)
        for path in sorted((_VOICES / "held_out" if held_out else _VOICES).glob("*.txt"))
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if line and not line.startswith("#")
    ]
