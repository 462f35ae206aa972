"""Which tools go into a prompt: all of heed's own, and the outside ones that fit, likeliest first."""

from collections.abc import Callable

from assistant.agent.state import TurnState
from assistant.domain.calls import ToolSpec
from assistant.domain.roles import name_words
from assistant.domain.text import shorten

_MAX_OUTSIDE_TOOLS = 24  # more than this confuse a model, however much room it has
_SHORTLIST = 12


def shortlist(turn: TurnState, budget_tokens: int, size: Callable[[ToolSpec], int]) -> list[ToolSpec]:
    """In their usual order, so that a prompt stays cached."""
    tools = turn.parts.toolbox.specs()
    outside = [tool for tool in tools if tool.outside]
    if len(outside) <= _MAX_OUTSIDE_TOOLS and sum(map(size, outside)) <= budget_tokens:
        return tools
    chosen: set[str] = set()
    for tool in _likeliest_first(turn, outside)[:_SHORTLIST]:
        # The likeliest may take twice its share: without it the request cannot be met at all.
        if size(tool) <= budget_tokens * (1 if chosen else 2):
            chosen.add(tool.name)
            budget_tokens -= size(tool)
    return [tool for tool in tools if not tool.outside or tool.name in chosen]


def _likeliest_first(turn: TurnState, tools: list[ToolSpec]) -> list[ToolSpec]:
    asked = [turn.text[:1000], *(past.said[:1000] for past in turn.earlier[-1:])]
    in_use = {call.tool for past in turn.earlier[-1:] for call in past.calls} | {turn.held.tool if turn.held else ""}

    def likeness(tool: ToolSpec) -> float:
        descriptions = [" ".join(name_words(tool.name)), shorten(tool.description, 300)]
        return max(turn.parts.likeness.best(text, descriptions) for text in asked)

    return sorted(tools, key=lambda tool: (tool.name not in in_use, -likeness(tool)))
