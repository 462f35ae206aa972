"""A suite's outside tools. They only look answers up in the suite, so nothing real can happen."""

from dataclasses import dataclass
from string import Template
from typing import Any

from assistant.domain.calls import Json, ToolSpec
from assistant.tools.tool import Outcome, ToolError
from auditor.suites.checks import Checks
from auditor.suites.schema import SimulatedTool


class World:
    """The tools and the state that they share."""

    def __init__(self, tools: list[SimulatedTool]) -> None:
        self.state: Json = {}
        self.tools = [_Tool(tool, self) for tool in tools]


@dataclass(frozen=True)
class _Tool:
    declared: SimulatedTool
    world: World

    @property
    def spec(self) -> ToolSpec:
        tool = self.declared
        return ToolSpec(tool.name, tool.description, tool.parameters, "read" if tool.read_only else "change", True)

    def run(self, args: Json) -> Outcome:
        state = self.world.state
        for case in self.declared.cases:
            if _all_hold(case.args, args) and _all_hold(case.state, state):
                values = state | args
                state.update(_filled(case.set, values))
                if case.error is not None:
                    raise ToolError(Template(case.error).safe_substitute(values))
                return Outcome(_filled(self.declared.result if case.result is None else case.result, values))
        return Outcome(_filled(self.declared.result, state | args))


def _all_hold(checks: dict[str, Checks], values: Json) -> bool:
    return not any(check.unmet(values.get(name)) for name, check in checks.items())


def _filled(data: Any, values: Json) -> Any:
    if isinstance(data, dict):
        return {key: _filled(value, values) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled(value, values) for value in data]
    if not isinstance(data, str) or not set(Template(data).get_identifiers()) & set(values):
        return data
    return values[data[1:]] if data[1:] in values else Template(data).safe_substitute(values)
