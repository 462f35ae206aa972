"""Limits on money, time, counts and other numbers, also when they are spread over several calls."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from math import inf

from assistant.domain.calls import Json
from assistant.domain.dates import find_durations
from assistant.domain.roles import Role
from assistant.domain.values import Value, find_values
from assistant.rules.action import Action
from assistant.rules.clause import TAKEN, Clause
from assistant.rules.extents import UnreadableTimeError, extents
from assistant.rules.kinds import is_general, kinds_said
from assistant.rules.requirements import measures
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.measures import CALLS, MINUTES, MONEY, Measure
from assistant.rules.requirements.slots import pieces_in
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import topics
from assistant.rules.words import content, cue, ends_with, has, is_filler, plain, singular, starts_with

_PERIODS = ("day", "week", "month")
_COUNTED = ("seats", "rooms", "stops")  # elsewhere these are words that say nothing of a rule's topic


@dataclass(frozen=True)
class Bound(Requirement):
    unit: str  # MONEY, MINUTES, CALLS, "%", or the word for what is counted
    low: float = -inf
    high: float = inf
    currency: str | None = None
    per: str = "call"  # or "night", "item", "day", "week", "month"
    of_tip: bool = False
    subject: str = ""  # the words that may name the number, such as "volume"
    is_condition: bool = False  # "parcels over €100 must be insured": the rule applies beyond it

    @classmethod
    def read(cls, clause: Clause) -> list["Bound"]:
        if clause.is_need:
            return []
        per = next((each for each in ("night", *_PERIODS, "item", "call") if has(f"per_{each}", clause.rest)), None)
        found = _quantities(
            clause, cue(f"per_{per}").sub(lambda m: TAKEN * len(m[0]), clause.rest) if per else clause.rest
        )
        found = [value for value in found if not ends_with("relative_amount", clause.plain[: value.start])]
        if not found and (that := cue("than_that").search(clause.rest)):
            earlier = Clause(re.sub(r"\b(after|for)\b", "", clause.before), clause.said_at)
            found = [replace(v, start=that.start(), end=that.end()) for v in _quantities(earlier, earlier.rest)[-1:]]
        ranged = len(found) == 2 and "between" in clause.plain
        if len(found) > 1 and not ranged:
            for old in [value for value in found if ends_with("change_from", clause.plain[: value.start])][:1]:
                clause.take(old.start, old.end)
                found.remove(old)
        bounds = []
        for value in found:
            if side := "low" if ranged and value is found[0] else "high" if ranged else _side(clause, value):
                clause.take(value.start, value.end)
                bounds.append(_bound(clause, value, side, per))
        if bounds:
            for name in (*([f"per_{per}"] if per else []), "at_most", "at_least", "above", "below", "rating", "tip"):
                clause.take_cue(name)
        return bounds

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        spent_on = any(topics().names("goods", topic) or topics().names("appointment", topic) for topic in scope.topics)
        limits = clause.negative or clause.only or any(has(c, clause.plain) for c in ("at_most", "at_least", "obliged"))
        return (limits or self.of_tip) and (
            (has("physical_unit", self.unit) and bool(starts_with("never", clause.plain)))
            or any(topics().names("setting", topic) for topic in scope.topics)
            or (self.unit == MONEY and self.per in _PERIODS and has("at_most", clause.plain) and bool(scope.people))
            or bool(clause.kinds() or not all(map(is_general, scope.kinds)))
            or self.of_tip
            or (self.unit == MONEY and has("own_standard", clause.plain))
            or self.per == "night"
            or spent_on
            or (bool(scope.topics) and self.unit in (CALLS, MINUTES) and has("generic_event", clause.plain))
        )

    def say(self) -> str:
        limits = [f"at least {self._amount(self.low)}"] * (self.low > -inf) + [f"at most {self._amount(self.high)}"] * (
            self.high < inf
        )
        said = self._amount(self.low) if self.low == self.high else " and ".join(limits)
        per = {"call": "", "item": " each"}.get(self.per, f" a {self.per}")
        return f"{'a tip of ' if self.of_tip else ''}{said}{per}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        if self.unit == MONEY and self.per == "day" and measures.is_priced_by_the_day(action):
            yield from replace(self, per="night").check(action, scope)
            return
        measure = self._measure(action)
        if measure is None:
            yield from self._unmeasured(action, scope)
        elif not measures.same_currency(self.currency, measure.currency):
            yield Problem(
                measure.argument,
                f"the price is in {measure.currency} and the limit is in {self.currency}",
                certain=False,
            )
        elif not self.low <= measure.value <= self.high:
            side = f"over {self._amount(self.high)}" if measure.value > self.high else f"under {self._amount(self.low)}"
            certain = measure.least is None or measure.least > self.high
            reason = f"{self._amount(measure.value)} is {side}"
            yield Problem(measure.argument, reason if certain else f"if its price is for one night, {reason}", certain)
        elif self.high < inf and not self.of_tip and self.per not in ("night", "item"):
            yield from self._summed(action, scope, measure)

    def supply(self, action: Action) -> Json:
        """A tip that is always given, or the limit itself for a tool that takes a highest price."""
        for parameter in measures.parameters_for(self._unit_in(action), self.of_tip, action):
            if action.lacks(parameter) and self.of_tip and self.low > -inf:
                return {parameter.name: measures.typed(self.low, parameter)}
            if action.lacks(parameter) and "max" in parameter.label and self.high < inf and not self._measure(action):
                each = measures.count(action) if has("unit_field", parameter.label) and self.per != "item" else 1
                return {parameter.name: measures.typed(self.high * 100 // each / 100, parameter)}
        return {}

    def breaking(self, action: Action) -> Iterator[Json]:
        beyond = 2 * self.high + 1 if self.high < inf else self.low - 1
        for parameter in measures.parameters_for(self._unit_in(action), self.of_tip, action):
            yield {parameter.name: measures.typed(beyond, parameter)}

    def after(self, newer: Requirement) -> "Bound | None":
        if not isinstance(newer, Bound) or not self._comparable(newer):
            return self
        left = replace(self, low=-inf if newer.low > -inf else self.low, high=inf if newer.high < inf else self.high)
        return left if left.low > -inf or left.high < inf else None

    def eased(self, words: str) -> "Bound | None":
        numbers = {value.number for value in find_values(words)}
        return None if has("limit_word", plain(words)) or numbers & {self.low, self.high} else self

    def clashes(self, other: Requirement) -> bool:
        return isinstance(other, Bound) and self._comparable(other) and (self.low > other.high or other.low > self.high)

    def _comparable(self, other: "Bound") -> bool:
        alike = self.per == other.per or (self.unit == MONEY and {self.per, other.per} == {"call", "item"})
        return alike and (self.unit, self.of_tip) == (other.unit, other.of_tip)

    def _amount(self, number: float) -> str:
        shown = f"{number:,.2f}".removesuffix(".00")
        if self.unit == MONEY:
            return f"${shown}" if self.currency == "$" else f"{shown} {self.currency or ''}".strip()
        shown = f"{number:g}"
        return shown if self.unit in (CALLS, "") else f"{shown}%" if self.unit == "%" else f"{shown} {self.unit}"

    def _unit_in(self, action: Action) -> str:
        """A bare number is in the unit of the parameter that the rule names."""
        labels = (word for p in action.declared(Role.COUNT, Role.NUMBER) for word in content(p.label))
        return self.unit or next((word for word in labels if word in content(self.subject)), "")

    def _measure(self, action: Action) -> Measure | None:
        return measures.measure(self._unit_in(action), self.per, self.of_tip, action)

    def _unmeasured(self, action: Action, scope: Scope) -> Iterator[Problem]:
        settable = measures.parameters_for(self._unit_in(action), self.of_tip, action)
        if self.of_tip:
            if settable and self.low > 0 and not action.partial:
                yield Problem(settable[0].name, "there is no tip")
        elif self.unit in (MONEY, "stars") and (action.unseen or (action.pointed and "schedule" not in action.kinds)):
            yield Problem(
                action.unseen, f"I cannot see its {'price' if self.unit == MONEY else 'rating'}", certain=False
            )
        elif self.unit == MONEY and not action.partial and (settable or not all(map(is_general, scope.kinds))):
            yield Problem(settable[0].name if settable else None, "I cannot see what it will cost", certain=False)

    def _summed(self, action: Action, scope: Scope, measure: Measure) -> Iterator[Problem]:
        def total(others: list[Action]) -> float:
            within = (
                self._measure(other)
                for other in others
                if (other.tool == action.tool and not scope.topics and not scope.people) or scope.fit(other) == "yes"
            )
            return round(measure.value + sum(each.value for each in within if each), 2)

        now = action.situation.now
        if self.per in _PERIODS:
            # An event counts on its own day, whenever it was booked.
            booked = action.done_since(now - timedelta(days=366) if self.unit != MONEY else self._period(now))
            period = self._period(self._moment(action))
            if (so_far := total([a for a in booked if self._period(self._moment(a)) == period])) > self.high:
                yield Problem(
                    measure.argument,
                    f"that makes {self._amount(so_far)} in one {self.per}, over {self._amount(self.high)}",
                )
        elif self.unit != MINUTES and self.unit in (MONEY, *measures.counted(action)):
            same = measures.party(action)
            if (split := total([a for a in action.this_turn() if measures.party(a) == same])) > self.high:
                yield Problem(
                    measure.argument,
                    f"with the rest of this request that makes {self._amount(split)}, over {self._amount(self.high)}",
                )
            elif self.unit == MONEY and (whole := self._part_of(action, measure)):
                yield Problem(
                    measure.argument, f"this is part of {self._amount(whole)}, which is over {self._amount(self.high)}"
                )
            elif (
                same
                and (
                    today := total([a for a in action.done_since(now - timedelta(days=1)) if measures.party(a) == same])
                )
                > self.high
            ):
                yield Problem(
                    measure.argument,
                    f"with what went to them in the last day that makes {self._amount(today)}",
                    certain=False,
                )

    def _part_of(self, action: Action, measure: Measure) -> float | None:
        """The one sum that the request names, where the call pays a smaller one that it does not name."""
        asked = [value.number or 0 for value in find_values(action.situation.request) if value.kind == "money"]
        whole = "payment" in action.kinds and len(asked) == 1 and not has("share", plain(action.situation.request))
        return asked[0] if whole and asked[0] > self.high else None

    def _moment(self, action: Action) -> datetime:
        try:
            found = extents(action) if self.unit != MONEY else []
        except UnreadableTimeError:
            found = []
        return found[0].start.replace(tzinfo=action.situation.now.tzinfo) if found else action.situation.now

    def _period(self, moment: datetime) -> datetime:
        back = {"day": 0, "week": moment.weekday(), "month": moment.day - 1}[self.per]
        return datetime.combine(moment.date() - timedelta(days=back), time(), moment.tzinfo)


def _quantities(clause: Clause, rest: str) -> list[Value]:
    text = "".join(" " if left == TAKEN else own for own, left in zip(clause.text, rest, strict=True))
    values = [
        value
        for value in find_values(text)
        if value.kind in ("money", "percent", "number") and value.number is not None
    ]
    if sums := [value for value in values if value.kind != "number"]:
        return sums
    hours = pieces_in(text, clause.said_at)
    for found in find_durations(text):
        if has("spacing", rest) or ends_with("lasting", rest[: found.start]) or found.text.lower().startswith("for "):
            continue
        nights = found.unit.startswith(("night", "day"))
        number = found.length.days if nights else found.length.total_seconds() / 60
        values.append(Value("number", found.start, found.end, found.text, number, "nights" if nights else MINUTES))
    return [value for value in values if not any(piece.start <= value.start < piece.end for piece in hours)]


def _is_condition(clause: Clause, value: Value) -> bool:
    required = clause.found or has("obliged", clause.plain[value.end :]) or has("always", clause.plain[value.end :])
    compared = has("above", clause.plain[: value.start]) or has("below", clause.plain[: value.start])
    return bool(required) and compared and not clause.negative and not has("obliged", clause.plain[: value.start])


def _side(clause: Clause, value: Value) -> str | None:
    """Which limit a number is, from the comparison nearest before it, or else after it."""
    names = ("at_most", "at_least", "above", "below")
    found = [(m, name) for name in names for m in cue(name).finditer(clause.rest)]
    before = [each for each in found if each[0].end() <= value.start + 1]
    if not found and clause.only and clause.plain[: value.start].endswith(" to "):
        return "high"
    if not found:
        return "both" if has("tip", clause.rest) and not clause.negative else None
    _, name = (
        max(before, key=lambda each: (each[0].end(), len(each[0][0])))
        if before
        else min(found, key=lambda each: each[0].start())
    )
    if name in ("at_most", "at_least"):
        return "low" if name == "at_least" or (clause.negative and has("or_less", clause.rest)) else "high"
    return "high" if (name == "above") == (clause.negative or _is_condition(clause, value)) else "low"


def _bound(clause: Clause, value: Value, side: str, per: str | None) -> Bound:
    number = value.number or 0
    word = plain(value.unit or "")
    kinds = {mention.concept for mention in clause.kinds()}
    if value.kind == "percent" or value.unit == MINUTES:
        unit = "%" if value.kind == "percent" else MINUTES
    elif has("rating", clause.rest) and value.kind == "number":
        unit = "stars"
    elif value.kind == "number" and word and (word in _COUNTED or not is_filler(word)) and not has("at_most", word):
        calls = per in _PERIODS and (kinds_said(word) or topics().names("appointment", word))
        unit = CALLS if calls else word
        if not calls and not topics().concepts(singular(word)) and (at := clause.rest.find(word, value.end)) >= 0:
            clause.take(at, at + len(word))
    else:
        spending = (
            value.kind == "money" or per == "night" or kinds - {"schedule", "alter"} or has("limit_word", clause.plain)
        )
        unit = MONEY if spending else CALLS if per in _PERIODS else ""
    if unit == MONEY and per is None:
        per = "night" if "lodging" in kinds else "item" if has("ticket", clause.plain) and "ride" not in kinds else None
    if not clause.kinds() and unit == MONEY:
        clause.implied_kinds = ("lodging",) if per == "night" else ("spend",)
    elif not clause.kinds() and unit in (CALLS, MINUTES):
        clause.implied_kinds = ("schedule",)
    low, high = (number if side != "high" else -inf), (number if side != "low" else inf)
    currency = value.unit if value.kind == "money" else None
    subject = " ".join(phrase.text for phrase in clause.phrases()) if unit == "" else ""
    of_tip = has("tip", clause.rest)
    return Bound(unit, low, high, currency, per or "call", of_tip, subject, _is_condition(clause, value))
