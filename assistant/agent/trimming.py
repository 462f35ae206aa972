"""What is left out of a small model's calls: whole calls that nobody asked for, and arguments that nothing supports.

The user is told of each, unless it would only have been offered. A blank for a signature is dropped too, which the
draft itself shows.
"""

import re
from collections.abc import Sequence

from assistant.agent.call_lines import Line
from assistant.agent.evidence import Evidence, UnsupportedError
from assistant.agent.next_step import is_unasked, tells_of_an_appointment
from assistant.agent.notes import arguments_in_words, call_in_words, value_in_words
from assistant.agent.state import TurnState
from assistant.domain.calls import Json, ToolSpec
from assistant.domain.dates import find_whens
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import key_terms

_REMADE_AFTER = {"calendar_create": "calendar_cancel", "reminder_create": "reminder_done"}
_OF_EXISTING_ITEMS = ("list_remove", "list_tick")  # which "the last one" may name
_WORDED = ("title", "text", "items", "location")  # of the built-in tools
_BLANK = re.compile(r"\n\[[^]\n]+\]\s*$")  # left for a signature, which the draft's receipt then shows to be missing


def without_strays(turn: TurnState, lines: Sequence[Line]) -> list[Line]:
    """Beside a right call, a small model may write one whose words come from its examples or an earlier turn."""

    def is_stray(line: Line) -> bool:
        tool = turn.parts.toolbox.spec(line.tool)
        is_remade = any(other.tool == _REMADE_AFTER.get(line.tool) for other in lines)
        if tool is None or tool.outside or is_remade or line.tool in _OF_EXISTING_ITEMS:
            return False
        said = key_terms(" ".join(str(line.args[name]) for name in _WORDED if name in line.args))
        return bool(said) and not said & key_terms(turn.text)

    is_checked = not (turn.parts.model.info.large or turn.held) and turn.language == "en"
    strays = list(filter(is_stray, lines)) if is_checked else []
    # It would only have been offered. An appointment may take its title from what was said before.
    if turn.reading.wants == "nothing" and not (turn.dependants or tells_of_an_appointment(turn)):
        return [line for line in lines if line not in strays]
    if len(strays) in (0, len(lines)):
        return list(lines)
    turn.say(turn.phrase("left_out", what="; ".join(call_in_words(turn, each.tool, each.args) for each in strays)))
    return [line for line in lines if line not in strays]


def could_only_be_invented(turn: TurnState, parameter: Parameter) -> bool:
    """An optional choice none of whose options was mentioned. Whatever a small model wrote there would be left out."""
    if turn.parts.model.info.large or parameter.required or not (turn.parts.mechanisms.binding and parameter.options):
        return False
    return not Evidence(turn, turn.text).is_mentioned(" ".join(parameter.options))


def without_inventions(turn: TurnState, tool: ToolSpec, args: Json, working: dict[str, str]) -> Json:
    """A small model fills optional arguments for their own sake."""
    if turn.parts.model.info.large or not turn.parts.mechanisms.binding:
        return args
    evidence, whens = Evidence(turn, turn.text), find_whens(turn.asked[:2000], turn.now)
    if not tool.outside and isinstance(body := args.get("body"), str) and (blank := _BLANK.search(body)):
        args = args if blank[0].strip() in turn.asked else args | {"body": body[: blank.start()]}

    def is_invented(parameter: Parameter) -> bool:
        value = args[parameter.name]
        if value == parameter.description:
            return True
        if parameter.role is Role.REPEAT and (whens or turn.language == "en"):
            return not any(when.repeat for when in whens)
        try:
            source = evidence.source_of(parameter, value, working.get(parameter.name))
        except UnsupportedError as error:
            # The user is asked for a new value, and for an address: goods sent with none go to the wrong place.
            return error.fault != "stale" and not (tool.outside and _is_a_street_address(parameter, value))
        words = parameter.label if isinstance(value, bool) else str(value)
        is_judged = tool.outside or parameter.role in (Role.PLACE, Role.NOTE, Role.RECIPIENT)
        return is_judged and source.kind == "written" and not evidence.is_mentioned(words)

    optional = [p for p in parameters_of(tool.parameters) if p.name in args and not p.required]
    invented = {parameter.name: args[parameter.name] for parameter in optional if is_invented(parameter)}
    if invented and tool.effect == "change" and not is_unasked(turn, tool):
        told = turn.phrase("left_out", what=arguments_in_words(turn, invented))
        if told not in turn.reply:  # a mended call often brings the same again
            turn.say(told)
    return {name: value for name, value in args.items() if name not in invented}


def _is_a_street_address(parameter: Parameter, value: object) -> bool:
    roles = {each.role for each in (parameter, *parameters_of(parameter.schema))}
    return Role.ADDRESS in roles and any(map(str.isdigit, value_in_words(value)))
