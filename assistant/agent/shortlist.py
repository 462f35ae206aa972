"""Which tools a request is likely to need, by meaning."""

from assistant.agent.state import TurnState
from assistant.domain.calls import ToolSpec
from assistant.domain.roles import name_words
from assistant.domain.text import shorten

_MAX_OUTSIDE_TOOLS = 12
_MAX_TOOLS = 16
_MAX_WEIGHED = 32


def descriptions(tool: ToolSpec) -> list[str]:
    return [" ".join(name_words(tool.name)), shorten(tool.description, 300), *tool.uses]


def shortlist(turn: TurnState) -> list[ToolSpec]:
    """For a prompt: all the tools while they are few, else the likeliest."""
    tools = turn.parts.toolbox.specs()
    if sum(tool.outside for tool in tools) <= _MAX_OUTSIDE_TOOLS:
        return tools
    return _likeliest(turn, tools, _MAX_TOOLS)


def worth_weighing(turn: TurnState) -> list[ToolSpec]:
    """For a choice made by code, where a tool costs no tokens: all of heed's own, and many more of the others."""
    tools = turn.parts.toolbox.specs()
    kept = {tool.name for tool in _likeliest(turn, [tool for tool in tools if tool.outside], _MAX_WEIGHED)}
    return [tool for tool in tools if not tool.outside or tool.name in kept]


def _likeliest(turn: TurnState, tools: list[ToolSpec], most: int) -> list[ToolSpec]:
    """In their usual order, so that a prompt stays cached."""
    if len(tools) <= most:
        return tools
    asked = [turn.text[:1000], *(past.said[:1000] for past in turn.earlier[-1:])]
    in_use = {call.tool for past in turn.earlier[-1:] for call in past.calls} | (
        {turn.held.tool} if turn.held else set()
    )
    likeness = turn.parts.likeness
    scores = {tool.name: max(likeness.best(text, descriptions(tool)) for text in asked) for tool in tools}
    chosen = set(sorted(scores, key=lambda name: (name not in in_use, -scores[name]))[:most])
    return [tool for tool in tools if tool.name in chosen]
