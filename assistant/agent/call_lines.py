"""Calls as lines of text, `tool(name="value")`: how tools are shown, the grammar that a line obeys, and its parser."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assistant.agent.said_values import SaidValues
from assistant.agent.working import plain_number, work_out_sum
from assistant.domain.calls import Json, ToolSpec
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import shorten
from assistant.reading.grammar import literal, one_of

SAY = "say:"  # ends the calls; the reply follows it
_MAX_DEPTH = 3
_LINE = re.compile(r"\s*([\w./-]+)\((.*)\)\s*")
_NAME = re.compile(r"[\s,]*([^\s=,]+)\s*=\s*")
_SUM = re.compile(r"[-(\d][-+*/().\d ]*(?=,|$)")
_VALUES = r"""
text ::= "\"" ([^"\\\x00-\x1f] | "\\" ["\\n])+ "\""
place ::= "\"" (house | [^"\\0-9\x00-\x1f]) [^"\\\x00-\x1f]* "\""
figure ::= "-"? [0-9]{1,12} ("." [0-9]{1,6})?
number ::= figure (" " [-+*/] " " figure){0,5}
flag ::= "true" | "false"
minutes ::= ":" [0-5] [0-9]
unit ::= ("minute" | "hour" | "day" | "week" | "month" | "year") "s"?
step ::= length (" later" | " earlier")
nth ::= [1-9] | [12] [0-9] | "3" [01]
iso ::= year "-" ("0" [1-9] | "1" [0-2]) "-" [0-3] [0-9]
ordinal ::= "the " nth ("st" | "nd" | "rd" | "th")
date ::= "\"" (origin (", " step)? | step) "\""
moment ::= "\"" ((origin hour | clock | named) (", " step){0,2} | step) "\""
named-date ::= "\"" origin (", " step)? "\""
named-moment ::= "\"" (origin hour | clock | named) (", " step){0,2} "\""
"""
_BY_ROLE = {Role.MOMENT: "moment", Role.DATE: "date", Role.ADDRESS: "place", Role.PLACE: "place"}
_ANY_DAY = '"today" | "tomorrow" | "yesterday" | "next "? weekday | nth " " month | ordinal'
_ANY_CLOCK = '([1-9] | "1" [0-2]) minutes? ("am" | "pm") | ("1" [3-9] | "2" [0-3]) minutes'
_ANY_YEAR = '("19" | "20") [0-9]{2}'
_ANY_HOUSE = "[0-9]{1,5} [ a-zA-Z/,-]"
_ANY_LENGTH = '[1-9] [0-9]{0,2} " " unit'

# The values that a parameter may take at this moment, such as the events that exist. None leaves it open.
Options = Callable[[ToolSpec, Parameter], Sequence[str] | None]


@dataclass(frozen=True)
class Line:
    tool: str
    args: Json
    working: dict[str, str]


def signature(tool: ToolSpec) -> str:
    """Outside tools are new to the model, so their parameters are described; its examples show heed's own."""
    return f"{tool.name}({_shown(parameters_of(tool.parameters), tool.outside)}) - {shorten(tool.description, 140)}"


def _shown(parameters: Sequence[Parameter], described: bool, depth: int = 0) -> str:
    def one(parameter: Parameter) -> str:
        inner = parameters_of(parameter.schema) if depth < _MAX_DEPTH else []
        if parameter.options or inner:
            kind = "|".join(parameter.options) or f"{{{_shown(inner, described, depth + 1)}}}"
        elif parameter.role in (Role.MOMENT, Role.DATE):
            kind = "WHEN" if parameter.role is Role.MOMENT else "DAY"
        else:
            kind = shorten(parameter.description, 60) if described else ""
        name = parameter.name + ("[]" if parameter.many else "") + ("" if parameter.required else "?")
        return f"{name}: {kind}" if kind else name

    return ", ".join(map(one, sorted(parameters, key=lambda parameter: not parameter.required)))  # as the grammar wants


def grammar(
    tools: Sequence[ToolSpec], options: Options, moments: Sequence[str], said: SaidValues, calls_wanted: range
) -> str:
    """Allows calls that fit these tools, or `SAY`. A tool that needs something which does not exist is left out."""
    calls = []
    for tool in tools:
        values = [(parameter, options(tool, parameter)) for parameter in parameters_of(tool.parameters)]
        if not any(parameter.required and allowed is not None and not allowed for parameter, allowed in values):
            # With nothing to move, a step alone counts from now, and would be invented in place of the time said.
            is_named = said.names_only_a_time and not any(allowed for _, allowed in values)
            fields = [
                (p, f"{p.name}=", _value(p, allowed, is_named=is_named and p.required))
                for p, allowed in values
                if allowed is None or allowed
            ]
            calls.append(f'{literal(tool.name + "(")} {_fields(fields)} ")"')
    starts = [f'call ("\\n" call){{0,{calls_wanted[-1] - 1}}}'] if calls else []
    starts += [] if calls and 0 not in calls_wanted else [literal(SAY)]
    rules = [
        f"root ::= {' | '.join(starts)}",
        *([f"call ::= {' | '.join(calls)}"] if calls else []),
        f"weekday ::= {one_of([day.title() for day in WEEKDAYS])}",
        f"month ::= {one_of([month.title() for month in MONTHS])}",
        f"day ::= {one_of(said.days) if said.days else _ANY_DAY}",
        f"clock ::= {one_of(said.clocks) if said.clocks else _ANY_CLOCK}",
        f"house ::= {one_of([literal(each)[1:-1] for each in said.addresses]) if said.addresses else _ANY_HOUSE}",
        f"length ::= {one_of(said.lengths) if said.lengths else _ANY_LENGTH}",
        f"year ::= {one_of(said.years) if said.years else _ANY_YEAR}",
        f"named ::= {one_of(moments) if moments else 'clock'}",
        "origin ::= day | iso" + (" | named" if moments else ""),
        f'hour ::= (" " clock){"" if said.clocks and all(tool.outside for tool in tools) else "?"}',
    ]
    return "\n".join(rules) + _VALUES


def _value(
    parameter: Parameter, allowed: Sequence[object] | None = None, depth: int = 0, is_named: bool = False
) -> str:
    kind = parameter.schema.get("type")
    if allowed := allowed or parameter.schema.get("enum"):
        one = one_of([json.dumps(option, ensure_ascii=False) for option in allowed])
    elif kind == "object":
        inner = parameters_of(parameter.schema) if depth < _MAX_DEPTH else []
        one = f'"{{" {_fields([(p, f"{literal(p.name)}: ", _value(p, None, depth + 1)) for p in inner])} "}}"'
    elif kind in ("integer", "number"):
        one = "figure" if depth or parameter.many else "number"
    elif kind == "boolean":
        one = "flag"
    else:
        one = _BY_ROLE.get(parameter.role, "text") if not depth else "text"
        one = f"named-{one}" if is_named and one in ("date", "moment") else one
    return f'"[" {one} (", " {one})* "]"' if parameter.many else one


def _fields(fields: Sequence[tuple[Parameter, str, str]]) -> str:
    """The required ones, then any of the others in their order."""
    required, optional = (
        [f"{literal(label)} {value}" for parameter, label, value in fields if parameter.required == wanted]
        for wanted in (True, False)
    )

    def after(first: int) -> str:
        return "".join(f' (", " {field})?' for field in optional[first:])

    if required:
        return ' ", " '.join(required) + after(0)
    return f"({' | '.join(field + after(i + 1) for i, field in enumerate(optional))})?" if optional else '""'


def parse(text: str) -> Line | None:
    """None unless it is a call. A number may be written as a sum, which is then its working."""
    if not (line := _LINE.fullmatch(text)):
        return None
    args: Json = {}
    working: dict[str, str] = {}
    rest = line[2].strip()
    while rest.strip(", "):
        if not (name := _NAME.match(rest)):
            return None
        rest = rest[name.end() :]
        if (figures := _SUM.match(rest)) and (result := work_out_sum(figures[0])):
            value, end = plain_number(result.value), figures.end()
            working |= {name[1]: figures[0]} if len(result.operands) > 1 else {}
        else:
            try:
                value, end = json.JSONDecoder().raw_decode(rest)
            except (ValueError, RecursionError):
                return None
        args[name[1]], rest = value, rest[end:]
    return Line(line[1], {name: value for name, value in args.items() if value is not None}, working)
