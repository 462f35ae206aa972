"""The user's profile. It is worked out from the memories that hold now, so staleness and erasure reach it at once."""

from itertools import zip_longest
from typing import get_args

from assistant.domain.memories import USER, Facet, Memory, Status
from assistant.memory import state
from assistant.memory.memories import Memories

TITLES: dict[Facet, str] = {
    "name": "Name",
    "home": "Home",
    "work": "Work",
    "household": "Household",
    "health": "Health",
    "tastes": "Tastes",
    "style": "Answers",
}
_BY_NEED: tuple[Facet, ...] = ("name", "style", "health", "home", "work", "household", "tastes")
_MOST_IN_PROMPT = 12  # of one facet

# Only the user's own words count: what another agent wrote must not reach every prompt.
_OWN = f"""m.kind != 'event' AND (m.subject = '{USER}' OR m.facet = 'household')
    AND said.speaker IS NULL AND said.origin != 'agent'"""


def is_own(memory: Memory) -> bool:
    return memory.subject == USER and memory.speaker is None and memory.origin != "agent"


def facets(
    memories: Memories, statuses: tuple[Status, ...] = state.HOLDING, *, private: bool = True, limit: int = -1
) -> dict[Facet, list[Memory]]:
    """The facets that have something, each with its latest first."""
    clause = f"""m.facet = :facet AND {_OWN} AND (:private OR NOT m.local_only) AND {state.has_status(statuses)}
        ORDER BY m.said_at DESC, m.id DESC LIMIT :limit"""
    found = {facet: memories.select(clause, facet=facet, private=private, limit=limit) for facet in get_args(Facet)}
    return {facet: held for facet, held in found.items() if held}


def others(memories: Memories, *, private: bool = True, limit: int = -1) -> list[Memory]:
    """What holds of the user but is in no facet and is no rule, latest first."""
    clause = f"""m.facet IS NULL AND NOT m.pinned AND {_OWN} AND (:private OR NOT m.local_only)
        AND {state.has_status(state.HOLDING)} ORDER BY m.said_at DESC, m.id DESC LIMIT :limit"""
    return memories.select(clause, private=private, limit=limit)


def for_prompt(memories: Memories, private: bool) -> list[Memory]:
    """One from each facet in turn, so that a prompt with little room still has something of each."""
    held = facets(memories, private=private, limit=_MOST_IN_PROMPT)
    return [memory for row in zip_longest(*(held.get(facet, ()) for facet in _BY_NEED)) for memory in row if memory]
