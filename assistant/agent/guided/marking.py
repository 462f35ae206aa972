"""Has the model mark an argument's words among those that are still free."""

import re

from assistant.agent.guided.task import Task, pieces_of
from assistant.agent.guided.wording import wording
from assistant.domain.calls import ToolSpec
from assistant.domain.roles import Parameter, name_words, parameters_of
from assistant.domain.text import has_cjk, key_terms
from assistant.rules.kinds import kinds_of


def mark(task: Task, parameter: Parameter) -> str | None:
    label = "recipient" if parameter.label == "to" else parameter.label
    return task.form.mark(label, free_pieces(task), required=True)


def free_pieces(task: Task) -> list[str]:
    """The free words, less those that name the action."""
    pieces = [without_verb(piece) if task.text.startswith(piece) else piece for piece in task.pieces()]
    pieces = [piece for piece in pieces if not (has_cjk(piece) and wording("foreign_order").fullmatch(piece))]
    action = name_words(task.tool.name)[0]
    return [
        part for piece in pieces for part in pieces_of(re.sub(rf"(?i)\b(?:an? )?{action}(?: of)?\b", "\x00", piece))
    ]


def without_verb(piece: str) -> str:
    """A request opens with what to do, which is never the value of an argument."""
    opening = wording("opening").match(piece)
    return piece[opening.end() :].lstrip() if opening else piece


def with_a_plain_verb(request: str, tool: ToolSpec) -> str:
    """The name of an app can be a verb, and would be taken for part of the name that follows it."""
    first, _, rest = request.partition(" ")
    if wording("opening").match(request) or not key_terms(first) & key_terms(" ".join(name_words(tool.name))):
        return request
    kinds = kinds_of(tool, parameters_of(tool.parameters))
    return f"Pay {rest}" if "payment" in kinds else f"Message {rest}" if "message" in kinds else request


def bare(words: str) -> str:
    return re.sub(r"^(?:(?:my|our) \w+['’]s|my|our|the|an?|some) ", "", words)
