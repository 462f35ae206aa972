"""A call as a rule sees it: its values by role, the records that it points to, and what came before it."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, name_words, parameters_of
from assistant.domain.text import shorten, unaccented
from assistant.models.protocols import ChatModel
from assistant.rules.profiles import PRICES, Profile, guess
from assistant.rules.schemas import inferred_schema

_NAMING_FIELDS = frozenset({"id", "name", "title", "code", "number", "no", "ref", "reference", "sku", "uid"})


@dataclass(frozen=True)
class Situation:
    now: datetime
    request: str = ""
    earlier: tuple[Call, ...] = ()  # this turn's calls, with their results
    waived: frozenset[int] = frozenset()  # rules that the user has set aside for this call
    context: tuple[Memory, ...] = ()  # the recalled memories, which say who "my father" is
    model: ChatModel | None = None  # the judge; with none, the model that reads for heed
    keep: bool = True  # False where nothing may be written
    is_judged: bool = True  # False: by code alone, as for each of many options
    is_alone: bool = False  # True: whatever else is booked or was done


@dataclass(frozen=True)
class Field:
    """One value of an argument, or of a record that an argument points to."""

    argument: str
    parameter: Parameter
    role: str
    value: Any

    @property
    def text(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Surroundings:
    """Other actions, fetched only for a rule that counts them."""

    this_turn: Callable[[], Sequence["Action"]] = tuple
    done_since: Callable[[datetime], Sequence["Action"]] = lambda moment: ()
    booked: Callable[[datetime, datetime], Sequence["Action"]] = lambda start, end: ()  # what takes place then


_ALONE = Surroundings()


@dataclass(frozen=True)
class Action:
    tool: ToolSpec
    args: Json
    situation: Situation
    profile: Profile
    around: Surroundings = _ALONE
    touched: frozenset[str] | None = None  # for an edit, the arguments that it changes

    @cached_property
    def parameters(self) -> list[Parameter]:
        """The declared ones, then any others that were given: an undeclared argument must not slip past."""
        declared = parameters_of(self.tool.parameters)
        known = {parameter.name for parameter in declared}
        return declared + parameters_of(inferred_schema({k: v for k, v in self.args.items() if k not in known}))

    @cached_property
    def kinds(self) -> frozenset[str]:
        if self.tool.effect == "read":
            return frozenset({"lookups"})
        has_price = self.declared(*PRICES) or self.given(*PRICES) or self.recorded(*PRICES)
        spends = has_price and self.profile.kinds != {"lookups"}
        return self.profile.kinds | {"spending"} if spends else self.profile.kinds

    @property
    def is_understood(self) -> bool:
        """Whether a role that it lacks is really absent."""
        return self.profile.read_by != "nobody"

    @cached_property
    def partial(self) -> bool:
        """Still being filled in, so what is absent is not yet a fault."""
        return any(parameter.required and parameter.name not in self.args for parameter in self.parameters)

    @cached_property
    def fields(self) -> list[Field]:
        root, role = self.tool.parameters, self.profile.role
        return [found for p in self.parameters for found in _flatten(p.name, p, self.args.get(p.name), role, root)]

    def given(self, *roles: str) -> list[Field]:
        return [field for field in self.fields if field.role in roles]

    def recorded(self, *roles: str) -> list[Field]:
        return [field for field in self.pointed if field.role in roles]

    def declared(self, *roles: str) -> list[Parameter]:
        return [parameter for parameter in self.parameters if self.profile.role(parameter) in roles]

    def lacks(self, parameter: Parameter) -> bool:
        return self.args.get(parameter.name) in (None, "", [])

    def chosen(self, parameter: Parameter) -> list[Any]:
        """The values that the tool will use: those given, or its default."""
        value = self.args.get(parameter.name)
        if self.lacks(parameter):
            value = None if self.partial else parameter.schema.get("default")
        return [] if value is None else value if isinstance(value, list) else [value]

    @cached_property
    def records(self) -> dict[str, Json]:
        """By argument: the record in an earlier result that it names."""
        seen = [record for call in reversed(self.situation.earlier) for record in _records(call.result)]
        naming = (f for f in self.given("id", "vendor", "item", "place", "other") if not isinstance(f.value, bool))
        named = ((f.argument, next((r for r in seen if _is_named(r, f)), None)) for f in naming)
        return {argument: record for argument, record in named if record}

    @cached_property
    def pointed(self) -> list[Field]:
        return [
            field
            for argument, record in self.records.items()
            for parameter in parameters_of(inferred_schema(record))
            for field in _flatten(argument, parameter, record[parameter.name], guess, {})
        ]

    @cached_property
    def unseen(self) -> str | None:
        """The argument that picks something by an id which no earlier result describes."""
        return None if self.records else next((f.argument for f in self.given("id") if f.parameter.required), None)

    def text_of(self, *roles: str) -> str:
        return "\n".join(field.text for field in self.given(*roles))

    def described(self, without: Sequence[str] = ()) -> str:
        """For the judge. Leaving out roles that do not bear on a question lets one verdict serve many calls."""
        left_out = {parameter.name for parameter in self.declared(*without)}
        args = {p.name: p.schema["default"] for p in self.parameters if p.schema.get("default") and not self.partial}
        args = {name: value for name, value in (args | self.args).items() if name not in left_out}
        about = f" ({shorten(self.tool.description, 200)})" if self.tool.description and self.tool.outside else ""
        records = "".join(f"\nIts {name} is: {_dump(record)}" for name, record in self.records.items())
        return f"{self.tool.name}{about} {_dump(args)}{records}"


def _dump(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _flatten(
    argument: str, parameter: Parameter, value: Any, role: Callable[[Parameter], str], root: Json
) -> Iterator[Field]:
    if isinstance(value, list):
        for item in value:
            yield from _flatten(argument, parameter, item, role, root)
    elif isinstance(value, dict):
        declared = {inner.name: inner for inner in parameters_of(parameter.schema, root)}
        for inner in parameters_of(inferred_schema(value)):
            yield from _flatten(argument, declared.get(inner.name, inner), value[inner.name], role, root)
    elif value is not None and value != "":
        yield Field(argument, parameter, role(parameter), value)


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


def _is_named(record: Json, field: Field) -> bool:
    if field.role != "id" and not isinstance(field.value, str):
        return False  # a count of 2 does not point to record 2
    return any(
        unaccented(str(value)).strip() == unaccented(field.text).strip()
        and (index == 0 or (field.role == "id" and key == field.argument) or _NAMING_FIELDS & set(name_words(key)))
        for index, (key, value) in enumerate(record.items())
        if isinstance(value, str | int)
    )
