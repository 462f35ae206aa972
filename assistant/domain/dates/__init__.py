"""Reads dates, times and durations in what people type, against when and where they typed it. See docs/time.md."""

from datetime import UTC, datetime

from assistant.domain.caching import cached_by_text
from assistant.domain.dates.arithmetic import advance, describe, shift
from assistant.domain.dates.durations import Duration, durations_in
from assistant.domain.dates.gloss import Gloss
from assistant.domain.dates.parts import Prefer, find_parts
from assistant.domain.dates.periods import Period, period_of
from assistant.domain.dates.whens import RULES, Resolver, When

__all__ = [
    "Duration",
    "When",
    "advance",
    "describe",
    "evaluate",
    "find_durations",
    "find_period",
    "find_whens",
    "shift",
    "time_spans",
]

# Where an expression stands does not depend on the day it was said.
_ANY_DAY = datetime(2024, 1, 1, tzinfo=UTC)
_LONGEST_EXPRESSION = 200
_PADDING = frozenset(". , * at on the by for from in of around about sharp local time".split())


def find_whens(text: str, said_at: datetime, prefer: Prefer = "auto") -> list[When]:
    """Every date, time and recurrence, in text order. `prefer` places "Friday" and "3 May"; "auto" goes by tense."""
    return [placed.when for placed in Resolver(Gloss(text), said_at, prefer).whens()]


@cached_by_text
def find_durations(text: str) -> list[Duration]:
    return _durations(Gloss(text))


def time_spans(text: str) -> list[tuple[int, int]]:
    """Where the text speaks of dates, times or durations. The spans may overlap."""
    gloss = Gloss(text)
    parts = find_parts(RULES, gloss, _ANY_DAY, "future")
    spans = [gloss.span(part.first, part.stop)[:2] for part in parts]
    clock_words = {index for part in parts if part.kind == "clock" for index in range(part.first, part.stop)}
    return spans + [(duration.start, duration.end) for duration in durations_in(gloss, clock_words)]


def evaluate(expression: str, now: datetime) -> When | None:
    """The meaning of a string that is one expression of time and nothing else."""
    if len(expression) > _LONGEST_EXPRESSION:
        return None
    gloss = Gloss(expression)
    if gloss.words == ["now"]:
        return When(*gloss.span(0, 1), day=now.date(), time=now.time().replace(microsecond=0))
    found = Resolver(gloss, now, "future").whens()
    if len(found) != 1:
        return None
    rest = gloss.words[: found[0].first] + gloss.words[found[0].stop :]
    return found[0].when if _PADDING.issuperset(rest) else None


def find_period(text: str, said_at: datetime) -> Period | None:
    """From when and until when a temporary statement holds. The start is None when it holds already."""
    gloss = Gloss(text)
    try:
        return period_of(gloss, Resolver(gloss, said_at, "auto").whens(), _durations(gloss), said_at)
    except (ValueError, OverflowError):  # off the end of the calendar
        return None


def _durations(gloss: Gloss) -> list[Duration]:
    clocks = (part for part in find_parts(RULES, gloss, _ANY_DAY, "future") if part.kind == "clock")
    return durations_in(gloss, {index for part in clocks for index in range(part.first, part.stop)})
