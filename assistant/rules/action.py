"""A call as a rule sees it: its values by role, the records that it points to, and what came before it."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, Role, name_words, parameters_of
from assistant.rules.kinds import kinds_of
from assistant.rules.schemas import inferred_schema, inferred_tool
from assistant.rules.words import has, plain

History = Callable[[datetime], Sequence[tuple[datetime, Call]]]
Likeness = Callable[[str, Sequence[str]], list[float]]
WRITTEN = (Role.PROSE, Role.NOTE)
_NAMING_FIELDS = frozenset({"id", "name", "title", "code", "number", "no", "ref", "reference", "sku", "uid"})


@dataclass(frozen=True)
class Situation:
    now: datetime
    request: str = ""
    earlier: tuple[Call, ...] = ()  # this turn's calls, with their results
    waived: frozenset[int] = frozenset()  # rules that the user has set aside for this call
    context: tuple[Memory, ...] = ()  # the recalled memories, which say who "my father" is
    likeness: Likeness = lambda text, others: [0.0] * len(others)  # in meaning, where an embedder is at hand


@dataclass(frozen=True)
class Field:
    """One value of an argument, or of a record that an argument points to."""

    argument: str
    parameter: Parameter
    value: Any

    @property
    def text(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Action:
    tool: ToolSpec
    args: Json
    situation: Situation
    history: History = lambda since: ()

    @cached_property
    def parameters(self) -> list[Parameter]:
        """The declared ones, then any others that were given: an undeclared argument must not slip past."""
        declared = parameters_of(self.tool.parameters)
        known = {parameter.name for parameter in declared}
        return declared + parameters_of(inferred_schema({k: v for k, v in self.args.items() if k not in known}))

    @cached_property
    def kinds(self) -> frozenset[str]:
        kinds = kinds_of(self.tool, self.parameters)
        if any(has("price_field", field.parameter.label) for field in self.pointed):
            kinds |= {"spend"}
        return kinds | {"delivery"} if "buy" in kinds and self.given(Role.ADDRESS) else kinds

    @cached_property
    def partial(self) -> bool:
        """Still being filled in, so what is absent is not yet a fault."""
        return any(parameter.required and parameter.name not in self.args for parameter in self.parameters)

    @cached_property
    def fields(self) -> list[Field]:
        return [found for p in self.parameters for found in _flatten(p.name, p, self.args.get(p.name))]

    def given(self, *roles: Role) -> list[Field]:
        return [field for field in self.fields if field.parameter.role in roles]

    def declared(self, *roles: Role) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.role in roles]

    def lacks(self, parameter: Parameter) -> bool:
        return self.args.get(parameter.name) in (None, "", [])

    def chosen(self, parameter: Parameter) -> Any:
        """The value that the tool will use: the one given, or its default."""
        if not self.lacks(parameter):
            return self.args[parameter.name]
        if self.partial or "default" in parameter.schema:
            return None if self.partial else parameter.schema["default"]
        _, _, rest = plain(parameter.description).partition("default")
        return next((option for option in parameter.options if plain(option) in rest[:30]), None)

    @cached_property
    def pointed(self) -> list[Field]:
        """The fields of each record in an earlier result that an argument names."""
        found: list[Field] = []
        for field in self.given(Role.IDENTIFIER, Role.VENDOR, Role.ITEM, Role.OTHER, Role.PLACE, Role.CHOICE):
            if record := next((record for record in self._seen if _is_named(record, field.text)), None):
                for parameter in parameters_of(inferred_schema(record)):
                    found.extend(_flatten(field.argument, parameter, record[parameter.name]))
        return found

    @cached_property
    def on_offer(self) -> str:
        """What records of the same sort list, such as amenities. What one of them lists, the others can lack."""
        names = {field.parameter.name for field in self.pointed}
        lists = (value for record in self._seen for name, value in record.items() if name in names)
        return "\n".join(str(each) for value in lists if isinstance(value, list) for each in value)

    @cached_property
    def _seen(self) -> list[Json]:
        return [record for call in reversed(self.situation.earlier) for record in _records(call.result)]

    @cached_property
    def unseen(self) -> str | None:
        """The argument that picks something by an id which no earlier result describes."""
        ids = (f.argument for f in self.given(Role.IDENTIFIER) if f.parameter.required and "id" in f.parameter.label)
        return None if self.pointed else next(ids, None)

    @cached_property
    def words(self) -> str:
        """What the arguments and the records say. A flag that is set says its name."""
        said = [field.text for field in self.fields + self.pointed if isinstance(field.value, str)]
        flags = (field.parameter.label for field in self.fields if field.value is True)
        return "\n".join(said + [label for label in flags if not has("opposite_flag", label)])

    @cached_property
    def purpose(self) -> str:
        return " ".join(name_words(self.tool.name)) + "\n" + self.tool.description.split(". ")[0]

    def this_turn(self) -> list["Action"]:
        return [self._like(call) for call in self.situation.earlier if call.status == "done" and call.effect != "read"]

    def done_since(self, moment: datetime) -> list["Action"]:
        """Changes made since then, this turn's among them, each once."""
        logged = [self._like(call, at) for at, call in self.history(moment)]
        seen = [(action.tool.name, action.args) for action in logged]
        return logged + [action for action in self.this_turn() if (action.tool.name, action.args) not in seen]

    def _like(self, call: Call, at: datetime | None = None) -> "Action":
        tool = self.tool if call.tool == self.tool.name else inferred_tool(call.tool, call.args)
        return Action(tool, call.args, replace(self.situation, now=at or self.situation.now, request=""))


def _flatten(argument: str, parameter: Parameter, value: Any) -> Iterator[Field]:
    if isinstance(value, list):
        for item in value:
            yield from _flatten(argument, parameter, item)
    elif isinstance(value, dict):
        declared = {inner.name: inner for inner in parameters_of(parameter.schema)}
        for inner in parameters_of(inferred_schema(value)):
            yield from _flatten(argument, declared.get(inner.name, inner), value[inner.name])
    elif value is not None and value != "":
        yield Field(argument, parameter, value)


def _records(result: Any) -> Iterator[Json]:
    """Innermost first. A tool may return its JSON as text."""
    if isinstance(result, str) and result.lstrip().startswith(("{", "[")):
        try:
            result = json.loads(result)
        except (ValueError, RecursionError):
            return
    if isinstance(result, dict | list):
        for inner in result.values() if isinstance(result, dict) else result:
            yield from _records(inner)
    if isinstance(result, dict):
        yield result


def _is_named(record: Json, name: str) -> bool:
    return any(
        plain(str(value)).strip() == plain(name).strip() and (index == 0 or _NAMING_FIELDS & set(name_words(key)))
        for index, (key, value) in enumerate(record.items())
        if isinstance(value, str | int)
    )
