"""Which tools a request is likely to need, by meaning."""

from assistant.agent.state import TurnState
from assistant.domain.calls import ToolSpec
from assistant.domain.roles import name_words
from assistant.domain.text import shorten

_MAX_OUTSIDE_TOOLS = 12
_MAX_TOOLS = 16


def descriptions(tool: ToolSpec) -> list[str]:
    return [" ".join(name_words(tool.name)), shorten(tool.description, 300), *tool.uses]


def shortlist(turn: TurnState) -> list[ToolSpec]:
    """All the tools while they are few; else the likeliest, in their usual order so that the prompt stays cached."""
    tools = turn.parts.toolbox.specs()
    if sum(tool.outside for tool in tools) <= _MAX_OUTSIDE_TOOLS:
        return tools
    asked = [turn.text[:1000], *(past.said[:1000] for past in turn.earlier[-1:])]
    in_use = {call.tool for past in turn.earlier[-1:] for call in past.calls} | (
        {turn.held.tool} if turn.held else set()
    )
    likeness = turn.parts.likeness
    scores = {tool.name: max(likeness.best(text, descriptions(tool)) for text in asked) for tool in tools}
    chosen = set(sorted(scores, key=lambda name: (name not in in_use, -scores[name]))[:_MAX_TOOLS])
    return [tool for tool in tools if tool.name in chosen]
