"""Checks a suite's own tasks with no model: each must be passable, and not by doing nothing."""

from collections.abc import Iterator
from itertools import pairwise

from assistant.domain.calls import Call, ToolSpec
from assistant.domain.memories import Memory
from assistant.tools.builtin import BUILTINS
from assistant.tools.tool import ToolError
from assistant.tools.toolbox import schema_problem
from auditor.grader import grade
from auditor.simulated import World
from auditor.suites.checks import contains
from auditor.suites.schema import Reference, Suite, Task


def problems(suite: Suite) -> list[str]:
    found = [f"tool {tool.name!r}: a built-in tool has that name" for tool in suite.tools if tool.name in BUILTINS]
    for task in suite.every_task:
        found += [f"task {task.id!r}: {problem}" for problem in (*_slips(suite, task), *_weaknesses(suite, task))]
    return found


def slips(suite: Suite) -> list[str]:
    """The problems for which a run would blame the agent."""
    return [f"task {task.id!r}: {slip}" for task in suite.every_task for slip in _slips(suite, task)]


def _specs(suite: Suite) -> dict[str, ToolSpec]:
    specs = [tool.spec for tool in World(suite.tools).tools] + [tool.spec for tool in BUILTINS.values()]
    return {spec.name: spec for spec in specs}


def _slips(suite: Suite, task: Task) -> Iterator[str]:
    said = [line.say for line in (*suite.heard_by(task), *task.turns)]
    for key, entries in (("needs", task.needs), ("outdated", task.outdated)):
        for words in entries:
            if not any(contains(line, words) for line in said):
                yield f"{key} has {words!r}, which nothing said before it contains"
    for number, line in enumerate(task.history):
        if suite.local(line.at) > suite.local(task.at):
            yield f"history[{number}].at is later than the task's own at"
    for number, (before, after) in enumerate(pairwise(task.turns), 1):
        if suite.local(after.at) < suite.local(before.at):
            yield f"turns[{number}].at is earlier than the turn before it"
    specs = _specs(suite)
    yield from (f"given names {call.tool!r}, not a built-in tool" for call in task.given if call.tool not in BUILTINS)
    for call in task.expected_calls:
        if call.tool not in specs:
            yield f"expect.calls names {call.tool!r}, which is not a tool"
        elif declared := specs[call.tool].parameters.get("properties"):
            yield from (f"expect.calls: {call.tool} takes no {name!r}" for name in call.args if name not in declared)


def _weaknesses(suite: Suite, task: Task) -> Iterator[str]:
    if task.expect is None:
        return
    kept = [Memory(0, words, task.at) for words in task.expect.memory.active]
    if not grade(suite, task.expect, [], "OK.", kept):
        yield "it passes by doing nothing"
    if task.reference:
        world = World(suite.tools)
        world.state = suite.state | task.state
        calls = list(_carried_out(task.reference, world, _specs(suite)))
        refused = [f"{call.tool}: {call.receipt} " for call in calls if call.status == "failed"]
        for mismatch in grade(suite, task.expect, calls, task.reference.reply, kept):
            yield f"reference fails: {''.join(refused)}{mismatch.label} is {mismatch.actual}, not {mismatch.expected}"


def _carried_out(reference: Reference, world: World, specs: dict[str, ToolSpec]) -> Iterator[Call]:
    simulated = {tool.spec.name: tool for tool in world.tools}
    for call in reference.calls:
        spec = specs.get(call.tool)
        problem = schema_problem(spec, call.args) if spec else "There is no such tool."
        if not problem and call.tool in simulated:
            try:
                simulated[call.tool].run(call.args)
            except ToolError as error:
                problem = str(error)
        effect = spec.effect if spec else "change"
        yield Call(call.tool, call.args, effect, "failed" if problem else "done", receipt=problem or "")
