"""Finds where a value came from: the user's words, a tool's result, a memory, or a sum or date worked out from them."""

import json
import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property
from itertools import combinations, product
from typing import Any

from assistant.agent.recall import note_recall
from assistant.agent.state import TurnState
from assistant.domain.calls import Source, SourceKind
from assistant.domain.dates import evaluate, find_durations, find_whens, shift
from assistant.domain.memories import Memory, Recall
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import fold, key_terms
from assistant.domain.values import find_values

_COPIED_KINDS = ("email", "url", "phone", "address")
_COPIED_ROLES = (Role.EMAIL, Role.PHONE, Role.URL)
_NAMING_ROLES = (Role.RECIPIENT, Role.VENDOR, Role.PLACE, Role.ADDRESS)
_COUNTABLE = 12  # up to here a count can come from counting the people or things that were named
_MAX_TEXT = 20_000


class UnsupportedError(Exception):
    def __init__(self, value: object, stale: bool = False) -> None:
        super().__init__(f"{value} {'is out of date' if stale else 'is in nothing that the user said'}")
        self.stale = stale


@dataclass(frozen=True)
class _Passage:
    text: str
    said_at: datetime
    source: Source
    memory: Memory | None = None

    @cached_property
    def numbers(self) -> list[float]:
        if self.source.kind == "result":
            return [float(digits) for digits in re.findall(r"\d+(?:\.\d+)?", self.text)]
        lengths = [duration.length for duration in find_durations(self.text)]
        units = [timedelta(minutes=1), timedelta(hours=1), timedelta(days=1), timedelta(weeks=1), timedelta(seconds=1)]
        values = find_values(self.text)
        stated = [v.number for v in values if v.number is not None and v.kind != "address"]
        stated += [
            float(digits) for digits in re.findall(r"\bat (\d+)\b(?![:.]\d| ?[ap]m)", self.text)
        ]  # not always an hour
        return stated + [length / unit for length, unit in product(lengths, units) if not length % unit]


class Evidence:
    def __init__(self, turn: TurnState, request: str) -> None:
        self._turn = turn
        self._said = [_Passage(text[:_MAX_TEXT], turn.now, Source("request")) for text in {request, turn.text}]
        # What was said earlier in the conversation may have gone stale since, so memory is consulted first.
        self._said_before = [_Passage(past.said[:_MAX_TEXT], turn.now, Source("request")) for past in turn.earlier]
        self._results = [
            _Passage(json.dumps(call.result, ensure_ascii=False, default=str), turn.now, Source("result"))
            for call in turn.results
        ]
        self._results.append(_Passage(turn.parts.profile, turn.now, Source("request")))

    def source_of(self, parameter: Parameter, value: Any) -> Source:
        """Raises UnsupportedError for a value that must have a source and has no current one."""
        if isinstance(value, list):
            return _merged([self.source_of(parameter, item) for item in value])
        if isinstance(value, dict):
            inner = [each for each in parameters_of(parameter.schema) if each.name in value]
            return _merged([self.source_of(each, value[each.name]) for each in inner])
        if isinstance(value, bool) or value is None:
            return Source("written")
        if isinstance(value, int | float) and parameter.role not in (Role.CHOICE, Role.IDENTIFIER):
            return self._of_number(parameter, value)
        if parameter.role in (Role.MOMENT, Role.DATE):
            return self._of_moment(parameter, str(value))
        return self._of_text(parameter, str(value))

    def _passages(self) -> list[_Passage]:
        """Those that hold now, most direct first."""
        memories = sorted(self._turn.seen.values(), key=lambda m: (m.status != "active", -m.said_at.timestamp()))
        return [*self._said, *self._results, *(_remembered(m) for m in memories if m.holds)]

    def _first(self, value: object, has_it: Callable[[_Passage], bool]) -> Source | None:
        stale = [_remembered(memory) for memory in self._turn.seen.values() if memory.status == "stale"]
        if found := next(filter(has_it, self._passages()), None):
            return found.source
        if any(map(has_it, stale)):
            raise UnsupportedError(value, stale=True)
        return Source("request") if any(map(has_it, self._said_before)) else None

    def _of_text(self, parameter: Parameter, text: str) -> Source:
        exact = [value.text for value in find_values(text[:_MAX_TEXT]) if value.kind in _COPIED_KINDS]
        if parameter.role is Role.IDENTIFIER:
            exact += re.findall(r"[\w-]*\d[\w-]*", text)
        elif parameter.role is Role.MONEY:
            return _merged([self._of_number(parameter, v.number) for v in find_values(text) if v.number is not None])
        elif parameter.role in _COPIED_ROLES and not exact:
            exact = [text]
        if exact:
            copied = _merged([self._of_copy(part) for part in exact])
            return Source("written", copied.memory_ids) if parameter.role in (Role.PROSE, Role.NOTE) else copied
        terms = key_terms(text)
        if parameter.role in _NAMING_ROLES and terms:
            source = self._first(text, lambda passage: terms <= key_terms(passage.text))
            return source or self._of_part(parameter, text, terms)
        whole = next((p for p in self._passages() if terms and terms <= key_terms(p.text)), None)
        return whole.source if whole else Source("written")

    def _of_part(self, parameter: Parameter, text: str, terms: set[str]) -> Source:
        """A name may be spelled out more fully than it was said, but an address is never made up."""
        overlaps = [(len(terms & key_terms(passage.text)), passage) for passage in self._passages()]
        count, passage = max(overlaps, key=lambda overlap: overlap[0])
        if not count and parameter.role is Role.ADDRESS:
            raise UnsupportedError(text)
        return passage.source if count else Source("written")

    def _of_copy(self, text: str) -> Source:
        if not (pattern := _as_copied(text)):
            raise UnsupportedError(text)

        def has_it(passage: _Passage) -> bool:
            return re.search(pattern, fold(passage.text)) is not None

        if not any(map(has_it, self._passages())) and self._turn.parts.mechanisms.recall:
            hits = self._turn.parts.recaller.search(text, 8, statuses=("active", "doubtful", "stale"))
            hits = [hit for hit in hits if has_it(_remembered(hit.memory)) and self._turn.may_show(hit.memory)]
            current, history = (tuple(hit for hit in hits if hit.memory.holds == holds) for holds in (True, False))
            note_recall(self._turn, "binding", Recall(current, history))
        if source := self._first(text, has_it):
            return source
        raise UnsupportedError(text)

    def _of_number(self, parameter: Parameter, value: float) -> Source:
        def has_it(passage: _Passage) -> bool:
            return any(math.isclose(number, value) for number in passage.numbers)

        if found := next(filter(has_it, self._passages()), None):
            return found.source
        if parameter.role is Role.MONEY or value > _COUNTABLE:
            stale_or_earlier = self._first(value, has_it)
        elif value == int(value):
            return Source("computed")
        else:
            stale_or_earlier = None
        if source := stale_or_earlier or self._sum(value):
            return source
        if value == parameter.schema.get("default"):
            return Source("written")
        raise UnsupportedError(f"{value:g}")

    def _sum(self, value: float) -> Source | None:
        operands = [(n, passage.source.memory_ids) for passage in self._passages() for n in passage.numbers][:60]
        for (a, a_from), (b, b_from) in product(operands, repeat=2):
            results = (a + b, a - b, a * b, a / b if b else a, a * b / 100, a * (1 + b / 100), a * (1 - b / 100))
            if any(math.isclose(result, value, abs_tol=0.006) for result in results):
                return Source("computed", tuple(dict.fromkeys(a_from + b_from)))
        return None

    def _of_moment(self, parameter: Parameter, text: str) -> Source:
        when = evaluate(text, self._turn.now)
        if when is None or when.day is None:
            return Source("written")  # the tool says what is wrong with it
        day = when.day
        passages = [*self._passages(), *self._said_before]
        lengths = [duration.length for passage in passages for duration in find_durations(passage.text)]
        steps = [sign * length for length in lengths[:8] for sign in (1, -1)]
        for offsets in ([timedelta()], steps, [a + b for a, b in combinations(steps, 2)]):
            for passage in passages:
                if any(day in _days(passage, offset, self._turn.now) for offset in offsets):
                    stated = passage.source.kind == "request" and not any(offsets)
                    return passage.source if stated else Source("computed", passage.source.memory_ids)
        # With no day named, "at six" means the next six o'clock; and an end may follow from a start.
        if 0 <= (day - self._turn.now.date()).days <= 1 or not parameter.required:
            return Source("computed")
        raise UnsupportedError(text)


def _remembered(memory: Memory) -> _Passage:
    return _Passage(f"{memory.text} {memory.restatement or ''}", memory.said_at, Source("memory", (memory.id,)), memory)


def _as_copied(text: str) -> str | None:
    """A pattern for the same value: whole, but with any spacing and punctuation unless it is an email address."""
    if "@" in text:
        return rf"(?<![a-z0-9._+-]){re.escape(fold(text))}(?![a-z0-9-]|\.[a-z0-9])"
    characters = re.findall(r"[^\W_]", fold(text))
    return r"(?<![a-z0-9])" + r"[\W_]{0,2}".join(characters) + r"(?![a-z0-9])" if characters else None


def _days(passage: _Passage, offset: timedelta, now: datetime) -> Iterator[date]:
    """Every day that the passage can be read as naming."""
    if passage.memory:
        yield shift(passage.said_at, offset).date()
        if passage.memory.happened_at:
            yield shift(passage.memory.happened_at, offset).date()
    for when in find_whens(passage.text, passage.said_at) + find_whens(passage.text, passage.said_at, "future"):
        if when.day:
            first = shift(datetime.combine(when.day, when.time or now.time(), now.tzinfo), offset).date()
            yield from (first + timedelta(days) for days in range(((when.last_day or when.day) - when.day).days + 1))
            if when.day < now.date() and (first.month, first.day) != (2, 29):  # an anniversary
                yield from (first.replace(year=year) for year in (now.year, now.year + 1))
        # People disagree about which Friday "next Friday" is.
        soon = (now.date() + timedelta(days) for days in range(15))
        yield from (day + timedelta(offset.days) for day in soon if day.weekday() in when.weekdays)


def _merged(sources: Sequence[Source]) -> Source:
    memory_ids = tuple(dict.fromkeys(memory_id for source in sources for memory_id in source.memory_ids))
    kinds = {source.kind for source in sources}
    by_weight: tuple[SourceKind, ...] = ("computed", "memory", "result", "request")
    return Source(next((kind for kind in by_weight if kind in kinds), "written"), memory_ids)
