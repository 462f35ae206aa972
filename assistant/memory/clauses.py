"""Cuts one fact out of a sentence that holds several, so that the others still read as they were meant."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from assistant.domain.text import FUNCTION_WORDS, fold
from assistant.domain.values import find_names
from assistant.memory.forget_request import wording
from assistant.memory.query import content_words
from assistant.memory.redaction import Span

_WORD = re.compile(r"\S+")
_AND = r"(?:and|but|plus|y|und|et)\s+|而且|并且|还有|另外"
_JOINT = re.compile(rf"(?:[,;，；]|\s[-–—])\s*({_AND})?|(?:\s+|(?=[而并]))({_AND})", re.IGNORECASE)
_CLOSING = " .!?。！？"


@dataclass(frozen=True)
class Clause:
    """One fact, with whatever follows that only leans on it."""

    joint: int  # where the comma or conjunction before it starts
    start: int
    end: int


def clauses(text: str) -> list[Clause]:
    end = len(text.rstrip(_CLOSING))
    edges = [(0, 0)]
    for joint in _joints(text):
        rest = text[joint.end() : end]
        starts_a_fact = wording("own_subject").match(rest) and not wording("leaning").match(rest)
        if starts_a_fact and content_words(rest) and _states_something(text[edges[-1][1] : joint.start()]):
            edges.append(joint.span())
    ends = [joint for joint, _ in edges[1:]] + [end]
    return [Clause(joint, start, end) for (joint, start), end in zip(edges, ends, strict=True)]


def cuts_for(
    text: str, found: Sequence[Clause], going: Sequence[bool], is_named: Callable[[str], bool]
) -> list[Span] | None:
    """The spans to cut, or None when nothing would be left. `is_named` tells a piece that was asked for."""
    cuts: list[Span] = []
    whole = 0
    for place, clause in enumerate(found):
        if not going[place]:
            continue
        if item := _list_item(text, clause, is_named):
            cuts.append(item)
            continue
        leads = whole == place and place + 1 < len(found)
        cuts.append((clause.start, found[place + 1].start) if leads else (clause.joint, clause.end))
        whole += 1
    return None if whole == len(found) else cuts


def without_joints(piece: str) -> str:
    """A cut as it is shown, without the comma or "and" that goes with it."""
    for joint in reversed(list(_JOINT.finditer(piece))):
        if joint.start() == 0 or joint.end() == len(piece):
            piece = piece[: joint.start()] + piece[joint.end() :]
    return piece.strip()


def _joints(text: str) -> list[re.Match[str]]:
    names = find_names(text)
    joints = _JOINT.finditer(text)
    return [joint for joint in joints if not any(name.start < joint.start() < name.end for name in names)]


def _states_something(text: str) -> bool:
    """Unlike a lead-in such as "For the record"."""
    return bool(content_words(text)) and not wording("lead_in").match(text.strip())


def _list_item(text: str, clause: Clause, is_named: Callable[[str], bool]) -> Span | None:
    """The one item that was asked for in a list, such as "I'm allergic to kiwi, cats and latex"."""
    joints = [joint for joint in _joints(text) if clause.start < joint.start() < clause.end]
    last = next((joint for joint in reversed(joints) if joint.lastindex), None)
    if last is None or any(
        wording("leaning").match(text[joint.end() :]) for joint in joints if joint.start() <= last.start()
    ):
        return None
    joints = [joint for joint in joints if joint.start() <= last.start()]
    starts, ends = (
        [clause.start, *(joint.end() for joint in joints)],
        [*(joint.start() for joint in joints), clause.end],
    )
    starts[0] = _object_start(text, clause.start, ends[0])
    named = [place for place, span in enumerate(zip(starts, ends, strict=True)) if is_named(text[slice(*span)])]
    if len(named) != 1:
        return None
    place = named[0]
    return (starts[0], starts[1]) if place == 0 else (ends[place - 1], ends[place])


def _object_start(text: str, start: int, end: int) -> int:
    """Where the first item starts, after the subject and verb that the other items share."""
    found = list(_WORD.finditer(text, start, end))
    first = len(found) - 1
    while first > 2 and fold(found[first - 1][0]) not in FUNCTION_WORDS:
        first -= 1
    if first == 2 and "'" in fold(found[0][0]) and fold(found[1][0]) not in FUNCTION_WORDS:
        first = 1
    return found[first].start() if found else start
