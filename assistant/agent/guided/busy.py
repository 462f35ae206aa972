"""Times at which the user has said that they are elsewhere. Of several times on offer, these are passed over."""

from dataclasses import replace
from datetime import datetime, timedelta

from assistant.agent.guided.party import is_about_another
from assistant.agent.guided.task import Task
from assistant.agent.guided.wording import says
from assistant.domain.dates import When, find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import key_terms

_LATEST = 200  # memories that are looked through, besides those recalled
_USUAL_LENGTH = timedelta(minutes=30)


def engagements(task: Task) -> list[tuple[Memory, When]]:
    """Stretches of days and weekly slots. One for the very thing being booked says when it is, not when it is not."""
    turn = task.turn
    if not turn.parts.mechanisms.recall:
        return []
    known = {m.id: m for m in (*turn.parts.memories.listing(("active",), limit=_LATEST), *turn.seen.values())}
    asked = key_terms(task.unclaimed_text(*task.whens))
    found = []
    for memory in known.values():
        if not memory.holds or is_about_another(memory) or memory.speaker or not turn.may_show(memory):
            continue
        if says("engaged", memory.text) and not says("at_liberty", memory.text):
            whens = find_whens(memory.text, memory.said_at, "future")
            is_the_same = len(asked & key_terms(memory.text)) > 1
            found += [(memory, when) for when in _stretches(whens) if not is_the_same]
    return found


def clashes(when: When, start: datetime, end: datetime | None) -> bool:
    if when.day and when.last_day:
        return when.day <= start.date() <= when.last_day
    if start.weekday() not in when.weekdays or not (when.time and when.end_time):
        return start.weekday() in when.weekdays
    return start.time() < when.end_time and (end or start + _USUAL_LENGTH).time() > when.time


def _stretches(whens: list[When]) -> list[When]:
    """The days and the hours of a weekly slot may be said apart."""
    weekdays = frozenset().union(*(when.weekdays for when in whens if not when.day))
    slots = [replace(when, weekdays=weekdays) for when in whens if when.end_time and not when.day]
    whole_days = [when for when in whens if when.weekdays and not when.day and when.text.endswith("days")]
    is_timed = any(when.time or when.part_of_day for when in whens)
    return slots + whole_days * (not is_timed) + [when for when in whens if when.day and when.last_day]
