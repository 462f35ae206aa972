"""The pieces that an expression of time is made of, and the machinery that finds them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import cache
from typing import Literal, NamedTuple

from assistant.domain.dates.gloss import Gloss
from assistant.domain.dates.tense import points_back
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS

Prefer = Literal["future", "past", "auto"]
Kind = Literal["date", "ordinal", "weekday", "span", "clock", "daypart", "repeat", "instant"]

MONTH = f"(?:{'|'.join(MONTHS)})"
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"


class ClockTime(NamedTuple):
    """A time of day as written. It is settled when it cannot mean twelve hours later."""

    hour: int
    minute: int
    settled: bool


@dataclass(frozen=True)
class Part:
    kind: Kind
    day: date | None = None
    last_day: date | None = None
    weekdays: frozenset[int] = frozenset()
    clock: ClockTime | None = None
    end_clock: ClockTime | None = None
    exact: time | None = None
    daypart: str | None = None
    repeat: str | None = None
    by_weeks: bool = False  # counted in weeks from today, so a weekday beside it picks the day
    first: int = 0
    stop: int = 0


@dataclass(frozen=True)
class Found:
    """A match of one pattern, with what is needed to give it a meaning."""

    match: re.Match[str]
    gloss: Gloss
    now: datetime
    prefer: Prefer
    first: int
    stop: int

    def __getitem__(self, group: int | str) -> str:
        return (self.match[group] or "").strip()

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def previous(self) -> str:
        return self.gloss.word(self.first - 1)

    @property
    def next(self) -> str:
        return self.gloss.word(self.stop)

    @property
    def past(self) -> bool:
        return points_back(self.gloss, self.first, self.stop) if self.prefer == "auto" else self.prefer == "past"

    def is_spelled(self, group: int | str) -> bool:
        return self.gloss.is_spelled(self.gloss.index(self.match.start(group)))


Rule = tuple[str, Callable[[Found], Part | None]]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    # The look-ahead lets matches overlap, so one that is turned down hides no other.
    return re.compile(f" (?=(?P<whole>{pattern}) )")


def matches(pattern: str, gloss: Gloss) -> Iterator[tuple[re.Match[str], int, int]]:
    """Each match on whole words, with the index of its first word and of the word after it."""
    for match in _compiled(pattern).finditer(gloss.text):
        yield match, gloss.index(match.start("whole")), gloss.index(match.end("whole")) + 1


def find_parts(rules: Iterable[Rule], gloss: Gloss, now: datetime, prefer: Prefer) -> list[Part]:
    """In text order. Where two overlap, the longer wins, then the earlier rule."""
    candidates = []
    for pattern, meaning in rules:
        for match, first, stop in matches(pattern, gloss):
            try:
                part = meaning(Found(match, gloss, now, prefer, first, stop))
            except (ValueError, OverflowError):  # 31 February, 25 o'clock, in 9999 years
                continue
            if part:
                candidates.append(replace(part, first=first, stop=stop))
    taken: set[int] = set()
    kept = []
    for part in sorted(candidates, key=lambda part: part.first - part.stop):
        if taken.isdisjoint(range(part.first, part.stop)):
            taken.update(range(part.first, part.stop))
            kept.append(part)
    return sorted(kept, key=lambda part: part.first)
