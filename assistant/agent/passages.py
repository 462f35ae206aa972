"""The texts that an argument may come from, and the numbers and times that each of them states."""

import json
import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property
from itertools import product

from assistant.agent.state import TurnState
from assistant.domain.calls import Source, SourceKind
from assistant.domain.dates import When, find_durations, find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import fold, key_terms
from assistant.domain.values import find_values

MAX_TEXT = 20_000
_UNITS = (timedelta(seconds=1), timedelta(minutes=1), timedelta(hours=1), timedelta(days=1), timedelta(weeks=1))
_FORTNIGHT = 15


@dataclass(frozen=True)
class Passage:
    text: str
    said_at: datetime
    source: Source
    memory: Memory | None = None

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @property
    def terms(self) -> set[str]:
        return key_terms(self.text)

    @cached_property
    def numbers(self) -> list[float]:
        digits = [float(found) for found in re.findall(r"\d{1,18}(?:\.\d+)?", self.text)]
        if self.source.kind == "result":
            return digits
        lengths = [duration.length for duration in find_durations(self.text)]
        stated = [v.number for v in find_values(self.text) if v.number is not None and v.kind != "address"]
        stated += [length / unit for length, unit in product(lengths, _UNITS) if not length % unit]
        return stated if self.memory else stated + [number for number in digits if number not in stated]

    @cached_property
    def whens(self) -> list[When]:
        return find_whens(self.text, self.said_at) + find_whens(self.text, self.said_at, "future")

    def names_day(self, day: date, today: date) -> bool:
        """Whether it can be read as naming that day."""
        if self.memory and self.memory.happened_at and self.memory.happened_at.date() == day:
            return True
        for when in self.whens:
            if when.day and when.day <= day <= (when.last_day or when.day):
                return True
            if when.day and when.day < today and (when.day.month, when.day.day) == (day.month, day.day):
                return True  # an anniversary
            # People disagree about which Friday "next Friday" is.
            if day.weekday() in when.weekdays and 0 <= (day - today).days < _FORTNIGHT:
                return True
        return False

    def names_time(self, at: time) -> bool:
        """On either side of noon, which the words often leave open."""
        stated = (clock for when in self.whens for clock in (when.time, when.end_time) if clock)
        return any((clock.hour % 12, clock.minute) == (at.hour % 12, at.minute) for clock in stated)


class Passages:
    def __init__(self, turn: TurnState, request: str) -> None:
        self._turn = turn
        self._remembered: dict[Memory, Passage] = {}
        self.asked = [self._passage(text, "request") for text in dict.fromkeys([request, turn.text])]
        self.earlier = [self._passage(past.said, "request") for past in turn.earlier]
        self.earlier += [Passage(message.text, message.said_at, Source("request")) for message in turn.lately]
        results = [json.dumps(call.result, ensure_ascii=False, default=str) for call in turn.results]
        self._results = [self._passage(text, "result") for text in (*results, *map(str, turn.things))]
        self._profile = self._passage(turn.parts.profile, "request")

    @property
    def current(self) -> list[Passage]:
        """Those that hold now, most direct first."""
        memories = sorted(self._turn.seen.values(), key=lambda m: (m.status != "active", -m.said_at.timestamp()))
        return [*self.asked, *self._results, *(self.of(memory) for memory in memories if memory.holds), self._profile]

    @property
    def stale(self) -> list[Passage]:
        return [self.of(memory) for memory in self._turn.seen.values() if memory.status == "stale"]

    def of(self, memory: Memory) -> Passage:
        text = f"{memory.text}\n{memory.restatement or ''}"[:MAX_TEXT]
        return self._remembered.setdefault(
            memory, Passage(text, memory.said_at, Source("memory", (memory.id,)), memory)
        )

    def _passage(self, text: str, kind: SourceKind) -> Passage:
        return Passage(text[:MAX_TEXT], self._turn.now, Source(kind))
