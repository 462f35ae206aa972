"""Finds where a value came from: the user's words, a tool's result, a memory, or an expression over them."""

import math
import re
import sys
from collections.abc import Callable, Sequence
from datetime import date, datetime
from typing import Any, Literal

from assistant.agent.passages import MAX_TEXT, Passage, Passages
from assistant.agent.recall import note_recall
from assistant.agent.state import TurnState
from assistant.agent.working import plain_number, work_out_moment, work_out_sum
from assistant.domain.calls import Source, SourceKind
from assistant.domain.dates import evaluate
from assistant.domain.memories import Recall
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import fold, key_terms
from assistant.domain.values import find_values
from assistant.tools.times import day_of, local_iso

_COPIED_KINDS = ("email", "url", "phone", "address")
_COPIED_ROLES = (Role.EMAIL, Role.PHONE, Role.URL)
_NAMING_ROLES = (Role.RECIPIENT, Role.VENDOR, Role.PLACE, Role.ADDRESS)
_COUNTABLE = 12  # up to here a number can come from counting the people or things that were named
_CONVERSIONS = (24, 52, 60, 100, 365, 1000)
_PHONE_DIGITS = 9  # what is left of a number without its country or trunk code
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d\S*)?")

Fault = Literal["unknown", "stale", "unworked", "miscalculated"]
_WHY: dict[Fault, str] = {
    "unknown": "is in nothing that the user said",
    "stale": "is out of date",
    "unworked": "is not stated anywhere; if you worked it out, call again and show the working",
    "miscalculated": "is not what the working gives",
}
_IF_COUNTED = "; if you counted it from another day, call again and show the working"


class UnsupportedError(Exception):
    def __init__(self, value: object, fault: Fault = "unknown", detail: str = "") -> None:
        super().__init__(f"{value} {_WHY[fault]}{detail}")
        self.fault = fault


class Evidence:
    def __init__(self, turn: TurnState, request: str) -> None:
        self._turn = turn
        self._passages = Passages(turn, request)

    def source_of(self, parameter: Parameter, value: Any, working: str | None = None) -> Source:
        """Raises UnsupportedError for a value that must have a source and has no current one."""
        if isinstance(value, list):
            return _merged([self.source_of(parameter, item, working) for item in value])
        if isinstance(value, dict):
            inner = [each for each in parameters_of(parameter.schema) if each.name in value]
            return _merged([self.source_of(each, value[each.name], working) for each in inner])
        if isinstance(value, bool) or value is None:
            return Source("written")
        if isinstance(value, int | float) and parameter.role not in (Role.CHOICE, Role.IDENTIFIER):
            return self._of_number(parameter, value, working)
        text = str(value)[:MAX_TEXT]
        if parameter.role in (Role.MOMENT, Role.DATE) or _ISO_DAY.fullmatch(text):
            return self._of_moment(text, working)
        if parameter.role is Role.MONEY:
            amounts = [found.number for found in find_values(text) if found.number is not None]
            return _merged([self._of_number(parameter, amount, working) for amount in amounts])
        return self._of_text(parameter, text)

    def is_mentioned(self, text: str) -> bool:
        terms = key_terms(text)
        return any(terms & passage.terms for passage in (*self._passages.current, *self._passages.earlier))

    def has_day(self, text: str, working: str | None) -> bool:
        """Whether the day, or the one that it was worked out from, is today, tomorrow, named, or that of a memory."""
        now = self._turn.now
        worked = work_out_moment(working or text, now, named=self._turn.starts)
        if worked is None or self._is_next(day := day_of(worked.origin)):
            return True
        passages = (*self._passages.current, *self._passages.earlier)
        return any(passage.names_day(day, now.date()) or passage.said_at.date() == day for passage in passages)

    def _is_next(self, day: date) -> bool:
        """With no day named, "at six" means the next six o'clock."""
        return 0 <= (day - self._turn.now.date()).days <= 1

    def _first(self, value: object, has_it: Callable[[Passage], bool]) -> Source | None:
        if found := next(filter(has_it, self._passages.current), None):
            return found.source
        # What was said earlier in the conversation may have gone stale since, so memory is consulted first.
        if any(map(has_it, self._passages.stale)):
            raise UnsupportedError(value, "stale")
        return Source("request") if any(map(has_it, self._passages.earlier)) else None

    def _of_text(self, parameter: Parameter, text: str) -> Source:
        exact = [(value.text, value.kind) for value in find_values(text) if value.kind in _COPIED_KINDS]
        if parameter.role is Role.IDENTIFIER and not exact:
            codes = re.findall(r"[\w-]*\d[\w-]*", text)
            # A large model may know an id such as "primary". A small one writes the parameter's name.
            exact = [(code, "identifier") for code in codes or [text] * (not self._turn.parts.model.info.large)]
        elif parameter.role in _COPIED_ROLES and not exact:
            exact = [(text, "identifier")]
        if exact:
            copied = _merged([self._of_copy(part, kind) for part, kind in exact])
            is_prose = parameter.role in (Role.PROSE, Role.NOTE) and copied.kind != "inferred"
            return Source("written", copied.memory_ids) if is_prose else copied
        terms = key_terms(text)
        if parameter.role in _NAMING_ROLES and terms:
            return self._first(text, lambda passage: terms <= passage.terms) or self._of_name(parameter, text, terms)
        whole = next((passage for passage in self._passages.current if terms and terms <= passage.terms), None)
        return whole.source if whole else Source("written")

    def _of_name(self, parameter: Parameter, text: str, terms: set[str]) -> Source:
        """A name may be spelled out or translated, but an address is never made up, nor a small model's place."""
        closest = max((*self._passages.current, *self._passages.earlier), key=lambda p: len(terms & p.terms))
        if terms & closest.terms:
            return closest.source
        is_copied = self._turn.language == "en" and not self._turn.parts.model.info.large
        if parameter.role is Role.ADDRESS or (parameter.role is Role.PLACE and is_copied):
            raise UnsupportedError(text)
        return Source("written")

    def _of_copy(self, text: str, kind: str) -> Source:
        has_it = _copy_of(text)
        if not any(map(has_it, self._passages.current)):
            self._look_up(text, has_it)
        if source := self._first(text, has_it) or self._of_parts(text, kind):
            return source
        raise UnsupportedError(text)

    def _look_up(self, text: str, has_it: Callable[[Passage], bool]) -> None:
        turn = self._turn
        if turn.parts.mechanisms.recall:
            hits = turn.parts.recaller.search(text, 8, statuses=("active", "doubtful", "stale"))
            hits = [hit for hit in hits if has_it(self._passages.of(hit.memory)) and turn.may_show(hit.memory)]
            current, history = (tuple(hit for hit in hits if hit.memory.holds == holds) for holds in (True, False))
            note_recall(turn, "binding", Recall(current, history))

    def _of_parts(self, text: str, kind: str) -> Source | None:
        """A value that was never said whole, such as a street with the house number of a later correction.

        Parts can be put together wrongly, so only a large model may do it, and the user is shown the result.
        """
        if not self._turn.parts.model.info.large:
            return None
        current = [*self._passages.current, *self._passages.earlier]
        if kind == "phone":
            ending = re.sub(r"\D", "", text)[-_PHONE_DIGITS:]
            found = next((p for p in current if ending in re.sub(r"[ ().-]", "", p.text)), None)
            return Source("inferred", found.source.memory_ids) if found else None
        # A correction says only the part that changes, so the rest may stand in what it replaced.
        corrected = [p for p in self._passages.stale if p.memory and p.memory.replaced_by in self._turn.seen]
        givers = [next(filter(_copy_of(part), current + corrected), None) for part in re.findall(r"[^\W_]+", text)]
        ids = [id for giver in givers if giver and giver not in corrected for id in giver.source.memory_ids]
        return Source("inferred", tuple(dict.fromkeys(ids))) if kind == "url" or (givers and all(givers)) else None

    def _of_number(self, parameter: Parameter, value: float, working: str | None) -> Source:
        if not abs(value) < sys.float_info.max:
            raise UnsupportedError("a number of that size")

        def has_it(passage: Passage) -> bool:
            return any(math.isclose(number, value) for number in passage.numbers)

        if any(map(has_it, self._passages.asked)):
            return Source("request")
        if working is not None and (source := self._of_sum(parameter, value, working)):
            return source
        if parameter.role is not Role.MONEY and value in range(_COUNTABLE + 1):
            return next((p.source for p in self._passages.current if has_it(p)), Source("inferred"))
        if source := self._first(plain_number(value), has_it):
            return source
        if value == parameter.schema.get("default"):
            return Source("written")
        if working is None or not self._turn.parts.model.info.large or self._has_own_amount(parameter):
            raise UnsupportedError(plain_number(value), "unworked")
        return Source("inferred")

    def _has_own_amount(self, parameter: Parameter) -> bool:
        """The user named a sum of money, so another one needs working that can be checked."""
        stated = (value for passage in self._passages.asked for value in find_values(passage.text))
        return parameter.role is Role.MONEY and any(value.kind == "money" for value in stated)

    def _of_sum(self, parameter: Parameter, value: float, working: str) -> Source | None:
        """None where the working cannot be checked. A stated number counts as often as it was stated."""
        result = work_out_sum(working)
        if result is None or len(result.operands) < 2:
            return None
        # The value may be rounded to cents, or to the whole number that the tool wants.
        if abs(result.value - value) > (0.999 if parameter.schema.get("type") == "integer" else 0.011):
            raise UnsupportedError(plain_number(value), "miscalculated", f", which is {plain_number(result.value)}")
        unused = [(number, p) for p in (*self._passages.current, *self._passages.earlier) for number in p.numbers]
        used = []
        for operand in result.operands:
            as_stated = (operand, operand * 100, abs(operand - 1) * 100)  # 0.15 and 1.15 stand for 15%
            match = next((u for form in as_stated for u in unused if form and math.isclose(u[0], form)), None)
            if match:
                unused.remove(match)
                used.append(match[1].source)
            elif operand not in (*range(_COUNTABLE + 1), 0.5, *_CONVERSIONS):
                if any(operand in passage.numbers for passage in self._passages.stale):
                    raise UnsupportedError(plain_number(operand), "stale")
                return None
        ids = _merged(used).memory_ids
        is_headcount = parameter.role is not Role.MONEY and not re.search(r"[*/]", working)
        if is_headcount and (adjusting := self._adjusting(ids)):
            return Source("inferred", (*ids, *adjusting))
        return Source("computed", ids) if used else None

    def _adjusting(self, memory_ids: Sequence[int]) -> list[int]:
        """The later statements in view that put these in doubt. One who joins or leaves is named, not counted."""
        seen = self._turn.seen
        doubtful = (seen[id] for id in memory_ids if id in seen and seen[id].status == "doubtful")
        return [later for memory in doubtful if (later := memory.replaced_by) and later in seen]

    def _of_moment(self, text: str, working: str | None) -> Source:
        now = self._turn.now
        when = evaluate(text, now)
        if when is None or when.day is None:
            return Source("written")  # the tool says what is wrong with it
        value = origin = when.moment(now.tzinfo) or when.day
        if worked := work_out_moment(working or "", now, named=self._turn.starts):
            is_exact = isinstance(worked.value, datetime) and isinstance(value, datetime)
            if worked.value != value if is_exact else day_of(worked.value) != when.day:
                raise UnsupportedError(text, "miscalculated", f", which is {local_iso(worked.value)}")
            origin = worked.origin
        is_next = self._is_next(day_of(origin))
        try:
            source = self._first(text, lambda passage: passage.names_day(day_of(origin), now.date()))
        except UnsupportedError as error:
            if not is_next:  # one day in seven is a stale weekday by chance
                raise UnsupportedError(text, error.fault, "" if worked else _IF_COUNTED) from None
            source = None
        passages = (*self._passages.current, *self._passages.earlier)
        at = origin.time() if isinstance(origin, datetime) else None
        has_time = at in (None, now.time().replace(second=0, microsecond=0)) or any(
            at and passage.names_time(at) for passage in passages
        )
        ids = source.memory_ids if source else ()
        if not (has_time and (source or is_next)):
            return Source("inferred", ids)
        return source if source and source.kind != "memory" and origin == value else Source("computed", ids)


def _copy_of(text: str) -> Callable[[Passage], bool]:
    """Finds the same value: whole, but with any spacing and punctuation unless it is an email address."""
    if "@" in text:
        pattern = rf"(?<![a-z0-9._+-]){re.escape(fold(text))}(?![a-z0-9-]|\.[a-z0-9])"
    elif characters := re.findall(r"[^\W_]", fold(text)):
        pattern = r"(?<![a-z0-9])" + r"[\W_]{0,2}".join(characters) + r"(?![a-z0-9])"
    else:
        return lambda passage: False
    return lambda passage: re.search(pattern, passage.folded) is not None


def _merged(sources: Sequence[Source]) -> Source:
    memory_ids = tuple(dict.fromkeys(memory_id for source in sources for memory_id in source.memory_ids))
    kinds = {source.kind for source in sources}
    by_weight: tuple[SourceKind, ...] = ("inferred", "computed", "memory", "result", "request")
    return Source(next((kind for kind in by_weight if kind in kinds), "written"), memory_ids)
