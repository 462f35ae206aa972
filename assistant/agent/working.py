"""A derived number or time comes with the expression that gives it, and code works that out."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from assistant.domain.dates import advance, evaluate
from assistant.domain.dates.arithmetic import UNIT_LENGTHS, on_the_clock
from assistant.tools.times import day_of

_LONGEST = 300
_OPERATORS: dict[type[ast.AST], Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
}
_LENGTH = rf"(\d{{1,5}}(?:\.\d+)?) ?({'|'.join(UNIT_LENGTHS)})s?"
_LAST_STEP = re.compile(rf"([+-]) ?{_LENGTH}$")
_STEP_IN_WORDS = re.compile(rf"(?:^|, ){_LENGTH} (later|earlier)")
_LAST_CLOCK = re.compile(r"(?:^|[ T])([01]?\d|2[0-3])(?=[:ap])(?::([0-5]\d))?(?::00)?([ap]m)?$")


@dataclass(frozen=True)
class Sum:
    value: float
    operands: tuple[float, ...]


@dataclass(frozen=True)
class Moment:
    value: date | datetime
    origin: date | datetime  # what it was before any step was taken from it


def work_out_sum(expression: str) -> Sum | None:
    """None unless it is plain arithmetic with a finite result."""
    operands: list[float] = []

    def value_of(node: ast.expr) -> float:
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
            operands.append(float(node.value))
            return operands[-1]
        if isinstance(node, ast.BinOp):
            return _OPERATORS[type(node.op)](value_of(node.left), value_of(node.right))
        if isinstance(node, ast.UnaryOp):
            return _OPERATORS[type(node.op)](value_of(node.operand))
        raise ValueError(expression)

    if len(expression) > _LONGEST:
        return None
    try:
        value = value_of(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError, KeyError, ArithmeticError):
        return None
    return Sum(value, tuple(operands)) if math.isfinite(value) else None


def plain_number(value: float) -> int | float:
    rounded = round(float(value), 6)
    return int(rounded) if rounded.is_integer() else rounded


def work_out_moment(
    expression: str, now: datetime, base: datetime | None = None, named: Mapping[str, datetime] | None = None
) -> Moment | None:
    """Reads `DAY HH:MM + N UNITS`, where any part may be missing and DAY may be one of the `named` moments.

    With no day, it counts from `base`, or else from now. A small model writes `2pm, 1 hour earlier`, since it gets
    signs and the 24-hour clock wrong.
    """
    if len(expression) > _LONGEST:
        return None
    rest = _STEP_IN_WORDS.sub(lambda s: f" {'+' if s[3] == 'later' else '-'} {s[1]} {s[2]}", expression).strip()
    steps = []
    while step := _LAST_STEP.search(rest):
        steps.append((float(step[1] + step[2]) * UNIT_LENGTHS[step[3]], step[3]))
        rest = rest[: step.start()].strip()
    try:
        origin = _origin(rest, now, base, named or {}) if rest or steps else None
        if origin is None:
            return None
        moment = origin if isinstance(origin, datetime) else on_the_clock(origin, time(), now.tzinfo)
        for length, unit in reversed(steps):
            moment = advance(moment, length, unit)
    except (ValueError, OverflowError):
        return None
    return Moment(moment if isinstance(origin, datetime) or moment.time() != time() else moment.date(), origin)


def _origin(text: str, now: datetime, base: datetime | None, named: Mapping[str, datetime]) -> date | datetime | None:
    clock = None if text in named else _LAST_CLOCK.search(text)  # an occurrence's name ends in its time
    day = text[: clock.start()].strip() if clock else text
    start: date | datetime | None = named.get(day) if day else base or now.replace(second=0, microsecond=0)
    if start is None and (when := evaluate(day, now)):
        start = when.moment(now.tzinfo) or when.day
    if start is None or clock is None:
        return start
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "pm") if clock[3] else int(clock[1])
    at = time(hour, int(clock[2] or 0))
    is_over = not day and base is None and at <= now.time()
    return on_the_clock(day_of(start) + timedelta(days=is_over), at, now.tzinfo)
