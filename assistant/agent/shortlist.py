"""Which tools go into a prompt: all of heed's own, and the outside ones that fit, likeliest first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.agent.state import TurnState
from assistant.domain.calls import ToolSpec
from assistant.domain.roles import Role, name_words, parameters_of
from assistant.domain.text import shorten
from assistant.models.prompts import Prompt
from assistant.reading.grammar import one_of

_MAX_OUTSIDE_TOOLS = 24  # more than this confuse a model, however much room it has
_SHORTLIST = 12
_FEW = 2  # so few are shown even if none is picked
_NEARER = 0.1
# Its examples' tools have names that begin like no real one: a small model that has begun a name cannot turn back.
_PICK = Prompt(__file__, "pick_tools")
_GIST_AND_NAMES = """root ::= word (" " word){0,11} " -> " name (", " name)?
word ::= [a-z0-9] [a-z0-9'-]{0,19}
"""
_OWN = {
    "calendar": "The user's own calendar.",
    "reminders": "Remind the user.",
    "lists": "Shopping and to-do lists.",
    "email_draft": "Draft an email.",
}
_IN_WORDS = {"notes": "Tell the user something that they once told you.", "chat": "Explain, advise, write or count."}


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


@dataclass(frozen=True)
class Pick:
    tools: Sequence[ToolSpec] = ()
    calls: int = 0  # how many the message asks for, if none is to a tool of heed's own
    is_wanted: bool = False  # the model named one of them
    changes: bool = False  # one that it named changes something


def pick(turn: TurnState, outside: list[ToolSpec]) -> Pick:
    """The outside tools that a small model picks by name. Shown many with their parameters, it calls the wrong one."""
    unpicked = outside if len(outside) <= _FEW else []
    if turn.reading.wants == "nothing":
        return Pick([tool for tool in outside if tool in unpicked or (turn.held and tool.name == turn.held.tool)])
    shown = _by_plain_name(outside)
    described = _IN_WORDS | _OWN | {name: shorten(tool.description, 80) for name, tool in shown.items()}
    earlier = "".join(f"(earlier: {shorten(past.said, 200)})\n" for past in turn.earlier[-1:])
    request = _PICK.request(
        tools="\n".join(f"{name}: {what}" for name, what in described.items()),
        message=earlier + shorten(turn.text, 600),
    )
    grammar = f"{_GIST_AND_NAMES}name ::= {one_of(list(described))}\n"
    gist, _, names = turn.parts.model.complete(replace(request, grammar=grammar, max_tokens=60)).text.partition(" -> ")
    named = [name for name in names.split(", ") if name in _OWN or name in shown]
    chosen = [tool for name, tool in shown.items() if name in named]
    if not chosen:
        return Pick(unpicked)
    changes = any(tool.effect == "change" for tool in chosen)
    likeness = {tool.name: _likeness(turn, gist, tool) for tool in outside}
    nearest = max(outside, key=lambda tool: likeness[tool.name])
    if likeness[nearest.name] - max(likeness[tool.name] for tool in chosen) > _NEARER:  # it may have misnamed it
        chosen.append(nearest)
    if any(p.required and p.role is Role.IDENTIFIER for tool in chosen for p in parameters_of(tool.parameters)):
        finders = [tool for tool in outside if tool.effect == "read" and tool not in chosen]
        chosen[:0] = _likeliest_first(turn, finders)[:1]
    return Pick(chosen, len(named) if _OWN.keys().isdisjoint(named) else 0, is_wanted=True, changes=changes)


def _by_plain_name(tools: list[ToolSpec]) -> dict[str, ToolSpec]:
    """All in one style. Having begun "get", a small model could no longer reach "Get_Rate", and would take another."""
    plain = {"_".join(name_words(tool.name)): tool for tool in tools}
    are_distinct = len(plain) == len(tools) and plain.keys().isdisjoint(("", *_OWN, *_IN_WORDS))
    return plain if are_distinct else {tool.name: tool for tool in tools}


def _likeliest_first(turn: TurnState, tools: list[ToolSpec]) -> list[ToolSpec]:
    asked = [turn.text[:1000], *(past.said[:1000] for past in turn.earlier[-1:])]
    in_use = {call.tool for past in turn.earlier[-1:] for call in past.calls} | {turn.held.tool if turn.held else ""}

    return sorted(
        tools, key=lambda tool: (tool.name not in in_use, -max(_likeness(turn, text, tool) for text in asked))
    )


def _likeness(turn: TurnState, text: str, tool: ToolSpec) -> float:
    return turn.parts.likeness.best(text, [" ".join(name_words(tool.name)), shorten(tool.description, 300)])
