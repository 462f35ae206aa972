"""Questions that a remembered date answers by a sum: how long since, how long until, how old."""

from dateutil.relativedelta import relativedelta

from assistant.agent.guided.wording import says
from assistant.agent.state import TurnState
from assistant.domain.dates import describe, find_whens
from assistant.domain.memories import Memory

_COUNTED_IN_DAYS = 100


def elapsed(turn: TurnState, question: str, memory: Memory) -> str | None:
    today = turn.now.date()
    is_age, is_ahead = says("asks_age", question), says("asks_time_until", question)
    if not (is_age or is_ahead or says("asks_time_since", question)):
        return None
    days = (when.day for when in find_whens(memory.text, memory.said_at, "future" if is_ahead else "past"))
    day = next(filter(None, days), None)
    if day is None or (day >= today) != is_ahead:
        return None
    gap = relativedelta(max(day, today), min(day, today))
    if is_age:
        is_a_birth = says("birth", memory.text) and str(day.year) in memory.text
        return turn.phrase("age", age=_counted(year=gap.years), day=describe(day)) if is_a_birth else None
    count = abs(day - today).days
    span = _counted(day=count) if count < _COUNTED_IN_DAYS else _counted(year=gap.years, month=gap.months)
    return turn.phrase("time_until" if is_ahead else "time_since", span=span, day=describe(day))


def _counted(**counts: int) -> str:
    said = [f"{count} {unit}{'s' * (count != 1)}" for unit, count in counts.items() if count]
    return " and ".join(said) or f"0 {next(iter(counts))}s"
