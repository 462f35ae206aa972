"""Fits the weights with which heed chooses a tool for a small model, and prints them for assets/lexicons/intents.toml.

    uv run python -m benchmarks.fit_tool_choice slurp.jsonl

It learns from the suites listed below and from parts 1 to 4 of SLURP. It needs the embedder and no chat model.
Part 0 of SLURP is left out, so that it can be measured on.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from assistant.agent.guided.choose import RECALLED, Candidate, candidates
from assistant.agent.guided.clauses import Clause, clauses
from assistant.agent.likeness import Likeness
from assistant.config.paths import bundled
from assistant.domain.calls import ToolSpec
from assistant.domain.language import language_of
from assistant.models.factory import open_embedder
from assistant.tools.builtin import BUILTINS
from benchmarks.support import START
from benchmarks.tool_choice import sample

_BUILT_IN = "everyday household errands abroad weekdays quick classic binding rules staleness time abstaining chinese"
SUITES = [
    *(bundled("tasks") / f"{name}.yaml" for name in _BUILT_IN.split()),
    *sorted((Path(__file__).parent / "data" / "suites").glob("*.yaml")),
]
NO_TOOL = {"talk", "beyond"}
SHRINKAGE = 0.02


@dataclass(frozen=True)
class Example:
    clause: Clause
    tools: list[ToolSpec]
    right: set[str]
    weight: float = 1.0
    history: tuple[str, ...] = ()  # it stands in for what would be recalled


def from_suite(path: Path) -> Iterator[Example]:
    suite: dict[str, Any] = yaml.safe_load(path.read_text(encoding="utf-8"))
    tools = [tool.spec for tool in BUILTINS.values()] + [
        ToolSpec(t["name"], t["description"], t["parameters"], "read" if t.get("read_only") else "change", True)
        for t in suite.get("tools", ())
    ]
    for task in (task for task in suite["tasks"] if language_of(task["ask"]) == "en"):
        asked, wanted = clauses(task["ask"]), [call["tool"] for call in task["expect"].get("calls", ())]
        for clause, tool in zip(asked, wanted, strict=True) if len(asked) == len(wanted) else ():
            yield Example(clause, tools, {tool}, 3.0, tuple(line["say"] for line in task.get("history", ())))
        yield from (Example(clause, tools, {"talk"}) for clause in asked if clause.act == "question" and not wanted)
        told = (clause for line in task.get("history", ()) for clause in clauses(line["say"]))
        yield from (Example(clause, tools, {"talk"}, 3.0) for clause in told if clause.act == "statement")


def from_slurp(path: Path, parts: Sequence[int]) -> Iterator[Example]:
    tools = [tool.spec for tool in BUILTINS.values()]
    for text, right in (case for part in parts for case in sample(path, 200, part)):
        yield from (Example(clause, tools, right or NO_TOOL) for clause in clauses(text)[:1])


def fit(examples: Sequence[Example], read: Sequence[list[Candidate]]) -> dict[str, float]:
    """A softmax over each example's candidates, fitted by gradient steps with momentum."""
    signs = sorted({sign for found in read for each in found for sign in each.signs})
    values = np.zeros((len(read), max(map(len, read)), len(signs)))
    absent, right = np.full(values.shape[:2], -1e9), np.zeros(values.shape[:2])
    for i, (example, found) in enumerate(zip(examples, read, strict=True)):
        for j, each in enumerate(found):
            values[i, j] = [each.signs.get(sign, 0.0) for sign in signs]
            absent[i, j], right[i, j] = 0, each.name in example.right
    share = np.array([example.weight for example in examples])[:, None] / len(examples)
    weights, step = np.zeros(len(signs)), np.zeros(len(signs))
    for _ in range(1200):
        odds = np.exp(values @ weights + absent)
        chance, wanted = (
            odds / odds.sum(1, keepdims=True),
            odds * right / ((odds * right).sum(1, keepdims=True) + 1e-30),
        )
        slope = np.tensordot((wanted - chance) * share, values, 2) - SHRINKAGE * weights / len(examples) ** 0.5
        step = 0.9 * step + 0.5 * slope
        weights += step
    return dict(zip(signs, weights.round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    examples = [*from_slurp(parser.parse_args().data, range(1, 5)), *(e for path in SUITES for e in from_suite(path))]
    likeness = Likeness(open_embedder("minilm", lambda *progress: None))
    read = [candidates(e.clause, e.tools, likeness, START, recalled=e.history[-RECALLED:]) for e in examples]
    for sign, weight in fit(examples, read).items():
        print(f'"{sign}" = {weight}')


if __name__ == "__main__":
    main()
