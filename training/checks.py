"""Finds labels that heed would not take: against its grammars, its parsers and its tools' schemas."""

import json
import re
from collections.abc import Iterator
from functools import cache

from assistant.agent import call_lines
from assistant.agent.working import work_out_moment
from assistant.domain.messages import Message
from assistant.domain.roles import Role, parameters_of
from assistant.models.cues import LONGEST_MESSAGE
from assistant.reading.verify import lines_of, verified
from assistant.rules.grounds import Grounds
from assistant.rules.language import FormError, parse
from assistant.tools.arguments import schema_problem
from assistant.tools.repeats import read_repeat
from assistant.tools.tool import ToolError
from training.simulate import TOOLS, Example

_PART = re.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^\]\\])*\]|\{[\d,]+\}|[a-z][\w-]*|\S')
_TOOLS = {tool.name: tool for tool in TOOLS}


def problems(example: Example) -> Iterator[str]:
    if len(example.text) > LONGEST_MESSAGE or re.search(r"[][{}<|]|>>", example.text):
        yield f"too long, or a mark is left: {example.text}"
    for cue, answer in example.answers:
        request = example.request(cue, any_time=True)  # a label may be right where the date reader is not
        if not (allows(request.grammar, answer) if request.grammar else answer in request.choices):
            yield f"heed would not let the model write: {answer}"
        elif cue.job == "read":
            yield from _reading_problems(example, answer)
        elif cue.job == "form":
            yield from _form_problems(Grounds(cue.message, example.world.now), answer)
        elif cue.job == "act":
            for line in filter(None, map(call_lines.parse, answer.splitlines())):
                yield from _call_problems(example, line)


def allows(grammar: str, text: str) -> bool:
    """Whether a GBNF grammar with no left recursion derives the text."""
    rules = {name: body for name, _, body in (line.partition(" ::= ") for line in grammar.splitlines())}

    @cache
    def ends(expression: tuple[str, ...], start: int) -> frozenset[int]:
        found: set[int] = set()
        for sequence in _alternatives(expression):
            places = {start}
            for atom, fewest, most in sequence:
                reached = set() if fewest else set(places)
                for times in range(1, most + 1):
                    if not (places := {end for place in places for end in step(atom, place)}):
                        break
                    reached |= places if times >= fewest else set()
                places = reached
            found |= places
        return frozenset(found)

    def step(atom: tuple[str, ...], place: int) -> frozenset[int]:
        first = atom[0]
        if first[0] == '"':
            return frozenset([place + len(literal)] if text.startswith(literal := json.loads(first), place) else [])
        if first[0] == "[":
            return frozenset([place + 1] if re.match(first, text[place : place + 1]) else [])
        return ends(atom[1:-1] if first == "(" else tuple(_PART.findall(rules[first])), place)

    return len(text) in step(("root",), 0)


def _alternatives(parts: tuple[str, ...]) -> list[list[tuple[tuple[str, ...], int, int]]]:
    """Each is a sequence of atoms, with the fewest and most times that each stands."""
    alternatives: list[list[tuple[tuple[str, ...], int, int]]] = [[]]
    depth = opened = 0
    for place, part in enumerate(parts):
        opened = opened if depth else place
        depth += (part == "(") - (part == ")")
        if depth:
            continue
        if part == "|":
            alternatives.append([])
        elif part[0] in "?*+{":
            bounds = {"?": "0,1", "*": "0,999", "+": "1,999"}.get(part, part[1:-1]).split(",")
            alternatives[-1][-1] = (alternatives[-1][-1][0], int(bounds[0]), int(bounds[-1]))
        else:
            alternatives[-1].append((parts[opened : place + 1], 1, 1))
    return alternatives


def _reading_problems(example: Example, answer: str) -> Iterator[str]:
    lines = [line for line in lines_of(answer) if line.key not in ("wants", "answer", "pasted")]
    reading = verified(lines_of(answer), Message(0, 0, "user", example.text, example.world.now), example.context)
    if len(reading.statements) + len(reading.rule_edits) + bool(reading.forget) != len(lines):
        yield f"heed would drop a line of: {answer}"
    if sum("says" in line.fields for line in lines) > sum(bool(each.restatement) for each in reading.statements):
        yield f"heed would drop the restatement of: {answer}"


def _form_problems(grounds: Grounds, answer: str) -> Iterator[str]:
    try:
        yield from (fault for provision in parse(answer) for fault in grounds.faults(provision))
    except FormError as error:
        yield f"{answer}: {error}"


def _call_problems(example: Example, line: call_lines.Line) -> Iterator[str]:
    tool, now = _TOOLS[line.tool], example.world.now
    if problem := schema_problem(tool, line.args):
        yield f"{line}: {problem}"
    for parameter in parameters_of(tool.parameters):
        said = line.args.get(parameter.name)
        if said and parameter.role in (Role.MOMENT, Role.DATE) and not work_out_moment(said, now, now, example.starts):
            yield f"heed cannot work out {said!r}"
    try:
        read_repeat(line.args.get("repeat"), now, now)
    except ToolError as error:
        yield str(error)
