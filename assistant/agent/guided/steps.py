"""Changes told by their size and not by their result: "ten off", "up 5%", "doubled", "half an hour later"."""

from datetime import timedelta

from assistant.agent.guided.task import Task, values_in
from assistant.agent.guided.wording import ends_with, says
from assistant.domain.dates import find_durations
from assistant.domain.memories import Memory
from assistant.memory.bearing import Bearing

_FACTORS = {"doubled": 2, "tripled": 3, "halved": 0.5}


def steps_after(task: Task, base: Memory) -> list[Memory]:
    """The statements that were found, when they were said, to change this one by some amount. Oldest first."""
    found: list[Memory] = []
    while base.replaced_by and base.reason == Bearing.ADJUSTS.value:
        later = [m for m in task.turn.parts.memories.many([base.replaced_by]) if m.holds and task.turn.may_show(m)]
        if not later or later[0] in found:
            break
        found.append(base := later[0])
    return found


def stepped(number: float, memory: Memory) -> float | None:
    """None when the memory gives no step, or gives the new value itself."""
    if factor := factor_in(memory):
        return number * factor
    values = values_in(memory, "money", "percent") or values_in(memory, "number")[-1:]
    if len(values) != 1 or ends_with("becomes", memory.text[: values[0].start]):
        return None
    [value] = values
    sign = _sign(_around(memory.text, value.start - 40, value.end, 20))
    size = (value.number or 0) * (number / 100 if value.kind == "percent" else 1)
    return number + sign * size if sign else None


def stepped_length(length: timedelta, memory: Memory) -> timedelta | None:
    if factor := factor_in(memory):
        return length * factor
    for step in find_durations(memory.text):
        if sign := _sign(_around(memory.text, step.start - 40, step.end, 12)):
            return length + sign * step.length
    return None


def delay(memory: Memory) -> timedelta | None:
    """How much later something now starts. It is negative for earlier."""
    for step in find_durations(memory.text):
        near = memory.text[max(0, step.start - 30) : step.end + 9]
        if says("brought_forward", near) or says("put_back", near):
            return -step.length if says("brought_forward", near) else step.length
    return None


def factor_in(memory: Memory) -> float | None:
    return next((factor for name, factor in _FACTORS.items() if says(name, memory.text)), None)


def _around(text: str, start: int, end: int, more: int) -> str:
    """The next sentence is left out: "We play for an hour. Any longer is too much"."""
    return text[max(0, start) : end] + text[end : end + more].partition(". ")[0]


def _sign(words: str) -> int:
    return -1 if says("down", words) else 1 if says("up", words) else 0
