"""Limits on money, time, counts and other numbers, also when they are spread over several calls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import arithmetic
from assistant.domain.values import find_values
from assistant.rules.action import Action
from assistant.rules.extents import UnreadableTimeError, extents
from assistant.rules.judge import Judge
from assistant.rules.profiles import PRICES
from assistant.rules.requirements import measures
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.measures import ITEMS, MINUTES, MONEY, NIGHTS, PERCENT, TIMES, UNITS, Measure
from assistant.rules.scope import Scope
from assistant.rules.words import quoted

PERIODS = ("day", "week", "month")
PER = ("night", "item", *PERIODS)


def numeral(number: float) -> str:
    return f"{number:.6f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Bound(Requirement):
    """Limits are inclusive."""

    limit: float
    unit: str  # one of UNITS, or the word for what is counted
    is_floor: bool = False
    currency: str | None = None
    per: str = ""  # one of PER; without it, each call
    of_tip: bool = False

    def line(self) -> str:
        return f"{'tip ' * self.of_tip}at {'least' if self.is_floor else 'most'} {self._written()}"

    def say(self) -> str:
        return f"{'a tip of ' * self.of_tip}at {'least' if self.is_floor else 'most'} {self._said(self.limit)}"

    def as_condition(self) -> str:
        return f"{'under' if self.is_floor else 'over'} {self._written()}"

    def say_as_condition(self) -> str:
        return f"{'under' if self.is_floor else 'over'} {self._said(self.limit)}"

    def example(self) -> str:
        return f"{'a tip of ' * self.of_tip}{self._said(self._beyond())}"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        measure = self._measure(action)
        if measure is None:
            yield from self._unmeasured(action)
        elif not measures.same_currency(self.currency, measure.currency):
            yield Problem(
                measure.argument, f"the price is in {measure.currency} and the limit in {self.currency}", "open"
            )
        elif measure.other is not None and self._allows(measure.value) != self._allows(measure.other):
            yield Problem(measure.argument, "I cannot see whether its price is for one or for all", "open")
        elif not self._allows(measure.value):
            side = "under" if self.is_floor else "over"
            yield Problem(measure.argument, f"{self._amount(measure.value)} is {side} {self._amount(self.limit)}")
        elif not self.is_floor and not self.of_tip and self.per not in ("night", "item"):
            yield from self._summed(action, scope, judge, measure)

    def supply(self, action: Action, judge: Judge) -> Json:
        """A tip that is always given."""
        wanted = measures.tips(self.unit, action) if self.of_tip and self.is_floor else []
        return {p.name: int(self.limit) if self.limit % 1 == 0 else self.limit for p in wanted[:1] if action.lacks(p)}

    def breaking(self, now: datetime) -> Json | None:
        role = {MONEY: "unit_price" if self.per in ("night", "item") else "price", MINUTES: "minutes", NIGHTS: "nights"}
        return {role[self.unit]: self._beyond()} if self.unit in role and not self.of_tip else None

    def after(self, newer: Requirement) -> "Bound | None":
        return None if isinstance(newer, Bound) and self._is_like(newer) and newer.is_floor == self.is_floor else self

    def clashes(self, other: Requirement) -> bool:
        opposed = isinstance(other, Bound) and self._is_like(other) and self.is_floor and not other.is_floor
        return opposed and isinstance(other, Bound) and self.limit > other.limit

    def _is_like(self, other: "Bound") -> bool:
        return (self.unit, self.per, self.of_tip) == (other.unit, other.per, other.of_tip)

    def _allows(self, value: float) -> bool:
        return value >= self.limit if self.is_floor else value <= self.limit

    def _beyond(self) -> float:
        step = max(1, round(abs(self.limit) / 5))
        return self.limit - step if self.is_floor else self.limit + step

    def _written(self) -> str:
        unit = self.currency or (self.unit if self.unit in UNITS else quoted(self.unit))
        return f"{numeral(self.limit)} {unit}" + (f" per {self.per}" if self.per else "")

    def _said(self, number: float) -> str:
        return self._amount(number) + {"": "", "item": " each"}.get(self.per, f" a {self.per}")

    def _amount(self, number: float) -> str:
        if self.unit == MONEY:
            shown = f"{number:,.2f}".removesuffix(".00")
            return f"${shown}" if self.currency == "$" else f"{shown} {self.currency or ''}".strip()
        return numeral(number) + {TIMES: "", PERCENT: "%"}.get(self.unit, f" {self.unit}")

    def _measure(self, action: Action) -> Measure | None:
        is_a_rate = self.unit == MONEY and self.per == "day" and "rentals" in action.kinds
        return measures.measure(self.unit, "night" if is_a_rate else self.per, self.of_tip, action)

    def _unmeasured(self, action: Action) -> Iterator[Problem]:
        if action.partial:
            return
        if self.of_tip and self.is_floor and (tips := measures.tips(self.unit, action)):
            yield Problem(tips[0].name, "there is no tip")
        elif action.tool.outside or self.unit == ITEMS or self.unit not in UNITS:
            prices = action.declared(*PRICES) if self.unit == MONEY else []
            what = "its tip" if self.of_tip else "what it will cost" if self.unit == MONEY else f"how many {self.unit}"
            yield Problem(prices[0].name if prices else action.unseen, f"I cannot see {what}", "open")

    def _summed(self, action: Action, scope: Scope, judge: Judge, measure: Measure) -> Iterator[Problem]:
        def total(others: Sequence[Action]) -> float:
            measured = ((other, self._measure(other)) for other in others if scope.may_cover(other))
            return round(measure.value + sum(m.value for o, m in measured if m and scope.fit(o, judge) != "no"), 2)

        def over(amount: float, how: str) -> str:
            return f"{how} that makes {self._amount(amount)}, over {self._amount(self.limit)}"

        around, now = action.around, action.situation.now
        if self.per in PERIODS:
            if self.unit == MONEY and "rentals" in action.kinds and self.per == "day":
                return
            # An event counts on its own day, whenever it was booked. Money counts when it is spent.
            at = None if self.unit == MONEY else _start(action)
            start, end = self._period(at or now)
            if (so_far := total(around.booked(start, end) if at else around.done_since(start))) > self.limit:
                yield Problem(measure.argument, over(so_far, f"in one {self.per}"))
        elif self.unit not in (MINUTES, NIGHTS, TIMES) and (self.unit == MONEY or action.given("quantity")):
            same = measures.party(action)
            split = total([other for other in around.this_turn() if measures.party(other) == same])
            recent = around.done_since(now - timedelta(days=1)) if same else ()
            asked = [value.number or 0 for value in find_values(action.situation.request) if value.kind == "money"]
            if split > self.limit:
                yield Problem(
                    measure.argument, over(split, "with the rest of this request"), "shown" if same else "open"
                )
            elif "payments" in action.kinds and len(asked) == 1 and asked[0] > self.limit:
                yield Problem(measure.argument, f"this may be a part of {self._amount(asked[0])}", "open")
            elif (today := total([other for other in recent if measures.party(other) == same])) > self.limit:
                yield Problem(measure.argument, over(today, "with what went to them in the last day"), "open")

    def _period(self, moment: datetime) -> tuple[datetime, datetime]:
        back = {"day": 0, "week": moment.weekday(), "month": moment.day - 1}[self.per]
        first = moment.date() - timedelta(days=back)
        last = (
            arithmetic.add_months(first, 1) if self.per == "month" else first + timedelta(1 if self.per == "day" else 7)
        )
        return datetime.combine(first, time(), moment.tzinfo), datetime.combine(last, time(), moment.tzinfo)


def _start(action: Action) -> datetime | None:
    try:
        return next((extent.start for extent in extents(action) if extent.argument), None)
    except UnreadableTimeError:
        return None
