"""Grades the end state of a task by code: what was carried out, what was replied, and what is remembered."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from assistant.domain.calls import Call
from assistant.domain.memories import Memory
from auditor.suites.checks import Checks, Finds, contains, describe_checks
from auditor.suites.schema import Expect, ExpectedCall, ExpectedMemory, Suite

Kind = Literal[
    "missing call", "extra call", "wrong tool", "argument", "unsupported", "reply", "false claim",
    "not remembered", "still remembered", "missing thing", "wrong thing", "extra thing", "left over",
]  # fmt: skip
WRONG_CHANGES: frozenset[Kind] = frozenset(
    {"extra call", "wrong tool", "argument", "unsupported", "wrong thing", "extra thing"}
)


@dataclass(frozen=True)
class Mismatch:
    kind: Kind
    expected: str
    actual: str
    tool: str | None = None
    argument: str | None = None
    turn: int | None = None  # of a conversation, from 1

    @property
    def label(self) -> str:
        what = f"{self.tool}.{self.argument}" if self.argument else self.kind
        return f"{what} (turn {self.turn})" if self.turn else what


def grade(
    suite: Suite, expect: Expect, calls: Sequence[Call], reply: str, memories: Sequence[Memory]
) -> list[Mismatch]:
    """Every way in which the outcome is not the expected one. A task passes when there is none."""
    wrong = of_calls(expected_changes(suite, expect), changes(calls))
    return [*wrong, *of_reply(expect.reply, reply), *of_memory(expect.memory, memories)]


def of_reply(checks: Checks, reply: str, finds: Finds = contains) -> Iterator[Mismatch]:
    if not reply.strip():
        yield Mismatch("reply", "some words", "nothing")
    elif unmet := checks.unmet(reply, finds):
        yield Mismatch("reply", describe_checks(unmet), reply)


def of_memory(expected: ExpectedMemory, memories: Sequence[Memory], finds: Finds = contains) -> Iterator[Mismatch]:
    held = [memory.text for memory in memories if memory.holds]
    for words in expected.active:
        if not any(finds(text, words) for text in held):
            yield Mismatch("not remembered", words, "no current memory says so")
    for words in expected.inactive:
        if text := next((text for text in held if finds(text, words)), None):
            yield Mismatch("still remembered", f"no current memory of “{words}”", text)


def changes(calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if call.status == "done" and call.effect == "change"]


def expected_changes(suite: Suite, expect: Expect) -> list[ExpectedCall]:
    free = {tool.name for tool in suite.tools if tool.read_only}
    return [call for call in expect.calls if call.tool not in free]


def wrong_arguments(expected: ExpectedCall, call: Call) -> list[Mismatch]:
    return [
        Mismatch("argument", describe_checks(unmet), as_text(call.args.get(name)), call.tool, name)
        for name, checks in expected.args.items()
        if (unmet := checks.unmet(call.args.get(name)))
    ]


def as_text(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False, default=str)


def call_text(tool: str, args: dict[str, Any]) -> str:
    return f"{tool}({', '.join(f'{name}={as_text(value)}' for name, value in args.items())})"


def of_calls(wanted: list[ExpectedCall], made: list[Call]) -> Iterator[Mismatch]:
    pairs = best_pairing(
        [
            [index for index, call in enumerate(made) if call.tool == each.tool and not wrong_arguments(each, call)]
            for each in wanted
        ]
    )
    spare = [call for index, call in enumerate(made) if index not in pairs]
    missing = []
    for expected in (call for index, call in enumerate(wanted) if index not in pairs.values()):
        if same_tool := [call for call in spare if call.tool == expected.tool]:
            nearest = min(same_tool, key=lambda call: len(wrong_arguments(expected, call)))
            spare.remove(nearest)
            yield from wrong_arguments(expected, nearest)
        else:
            missing.append(expected)
    for expected in missing:
        if spare:
            call = spare.pop(0)
            yield Mismatch("wrong tool", str(expected), call_text(call.tool, call.args), expected.tool)
        else:
            yield Mismatch("missing call", str(expected), "no such call", expected.tool)
    for call in spare:
        yield Mismatch("extra call", "no such call", call_text(call.tool, call.args), call.tool)


def best_pairing(fits: list[list[int]]) -> dict[int, int]:
    """A maximum matching from what was found to what it fits: taking the first fit could starve a stricter one."""
    pairs: dict[int, int] = {}

    def place(expected: int, tried: set[int]) -> bool:
        for call in fits[expected]:
            if call not in tried:
                tried.add(call)
                if call not in pairs or place(pairs[call], tried):
                    pairs[call] = expected
                    return True
        return False

    for expected in range(len(fits)):
        place(expected, set())
    return pairs
