"""Counts, lengths and settings, from the request or from memory with its later changes."""

import re
from collections.abc import Sequence
from datetime import timedelta

from assistant.agent.guided.task import TIED, Clue, Task, UnknownError, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.dates import find_durations
from assistant.domain.memories import Memory
from assistant.domain.people import relations_in
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import key_terms, stem
from assistant.domain.values import Value, find_names

_HEADS = frozenset("party people guests passengers persons covers diners adults travellers travelers players".split())
_QUANTITIES = frozenset("quantity qty count portions copies units servings packs boxes tickets seats amount".split())
UNITS = {
    "second": timedelta(seconds=1),
    "minut": timedelta(minutes=1),
    "min": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "night": timedelta(days=1),
    "week": timedelta(weeks=1),
}


def fill_count(task: Task, parameter: Parameter) -> None:
    words = set(name_words(parameter.name))
    unit = next((UNITS[stem(word)] for word in name_words(f"{parameter.name} {parameter.description}")
                 if stem(word) in UNITS), None)  # fmt: skip
    if parameter.role is Role.DURATION or (unit and {stem(word) for word in words} & set(UNITS)):
        _fill_length(task, parameter, unit or timedelta(minutes=1))
    elif labelled := _labelled(task, parameter):
        task.claim(labelled)
        put_number(task, parameter, labelled.number, Source("request"))
    elif words & _HEADS:
        _fill_head_count(task, parameter)
    elif words - {"num", "number", "of"} <= _QUANTITIES:
        _fill_quantity(task, parameter)
    elif parameter.required and (stated := task.values("number", "percent")):
        task.claim(stated[0])
        put_number(task, parameter, stated[0].number, Source("request"))
    else:
        _fill_remembered_number(task, parameter)


def _labelled(task: Task, parameter: Parameter) -> Value | None:
    """A number with the parameter's own word beside it: "2 bags", "table 6", "a 15% tip"."""
    label = key_terms(parameter.label) - {"number", "num", "count", "siz"}
    for value in task.values("number", "percent"):
        beside = task.text[: value.start].split()[-1:] + task.text[value.end :].split()[:2]
        is_percent = value.kind == "percent" and bool({"percent", "pct"} & label)
        if is_percent or (label & key_terms(" ".join(beside)) and value.kind == "number"):
            return value
    return None


def _fill_length(task: Task, parameter: Parameter, unit: timedelta) -> None:
    def fits(length: timedelta) -> bool:
        return length >= unit and (unit >= timedelta(days=1)) == (length >= timedelta(days=1))

    stated = [d for d in task.durations if d.relation in ("for", None) and fits(d.length)]
    ranges = [when.last_day - when.day for when in task.whens if when.day and when.last_day]
    slots = [(when.end_time, when.time) for when in task.whens if when.time and when.end_time]
    ranges += [timedelta(hours=end.hour - start.hour, minutes=end.minute - start.minute) for end, start in slots]
    if length := next(filter(fits, [*(duration.length for duration in stated), *ranges]), None):
        task.claimed += [(duration.start, duration.end) for duration in stated[:1]]
        put_number(task, parameter, length / unit, Source("request"))
    elif unit == timedelta(days=1) and says("one_night", task.text):
        put_number(task, parameter, 1, Source("request"))
    elif task.tool.effect == "change":
        for clue in task.clues(parameter, lambda memory: find_durations(memory.text), task.clause)[:1]:
            usual = [d.length for d in find_durations(clue.memory.text) if d.relation in ("for", None)]
            if clue.tie >= TIED and usual and fits(usual[0]):
                put_number(task, parameter, usual[0] / unit, clue.source)


def _fill_head_count(task: Task, parameter: Parameter) -> None:
    for value in task.values("number"):
        if ends_with("for_word", task.text[: value.start]) or wording("head_count").match(
            task.text[value.end :].strip()
        ):
            task.claim(value)
            put_number(task, parameter, value.number, Source("request"))
            return
    if count := _people_listed(task):
        put_number(task, parameter, count, Source("computed"))
        return
    clues = [clue for clue in task.clues(parameter, lambda memory: True, task.clause) if clue.tie >= TIED - 0.1]
    base = next((clue for clue in clues if _group_size(clue.memory) and not _joined(clue.memory)), None)
    if base and (says("group", task.clause) or base.tie >= TIED):
        changes = [clue.memory for clue in said_after(base, clues) if _joined(clue.memory)]
        size = _group_size(base.memory) + sum(map(_joined, changes))
        put_number(
            task,
            parameter,
            size,
            Source("computed" if changes else "memory", (base.memory.id, *(m.id for m in changes))),
        )
    elif parameter.required and not says("group", task.clause) and not says("table", task.tool.description):
        put_number(task, parameter, 1, Source("computed"))


def _people_listed(task: Task) -> int:
    """Counts "for Ana, Ben and me". It is 0 when the request lists nobody."""
    listed = re.search(
        r"\b(?:for|para|für) ((?:[^,.\x00]{1,24}, ){0,6}[^,.\x00]{1,24}? (?:and|y|und|&) [\w']+(?: \w+)?)", task.text
    )
    people = re.split(r", (?:and )?| (?:and|y|und|&) ", listed[1]) if listed else []
    known = all(says("speaker", each) or relations_in(each) or each[:1].isupper() for each in people)
    if people and known:
        return len(people)
    return 1 if re.search(r"\b(just|only) (for )?(me|myself)\b|\balone\b", task.text) else 0


def _group_size(memory: Memory) -> int:
    sizes = [int(v.number) for v in values_in(memory, "number") if v.number and 1 < v.number < 200 and not v.number % 1]
    if not sizes:
        return 0
    return sizes[-1 if says("becomes", memory.text) else 0] + says("besides_me", memory.text)


def _joined(memory: Memory) -> int:
    """How many came or went. It is 0 for a memory that gives the new total itself."""
    sign = -1 if says("leaves", memory.text) else 1 if says("joins", memory.text) else 0
    numbers = [int(value.number or 0) for value in values_in(memory, "number")]
    if numbers and says("total", memory.text):
        return 0
    pair = len(find_names(f"and {memory.text}")) > 1 and re.search(r"[A-Z]\w+ and [A-Z]\w+", memory.text)
    return sign * (numbers[0] if numbers else 2 if pair else 1)


def _fill_quantity(task: Task, parameter: Parameter) -> None:
    if says("one_each", task.clause):
        _fill_head_count(task, parameter)
        if parameter.name not in task.args:
            raise UnknownError(parameter)
        return
    stated = [v for v in task.values("number") if v.start < len(task.clause) and is_counted(task, v)]
    if stated := [value for value in stated if not says("measure", " ".join(task.text[value.end :].split()[:1]))]:
        task.claim(stated[0])
        put_number(task, parameter, stated[0].number, Source("request"))
        return
    if parameter.required and (says("group", task.clause) or _people_listed(task)):
        _fill_head_count(task, parameter)
    elif says("habitual", task.clause):
        _fill_remembered_number(task, parameter, implied=True)
    if parameter.required and parameter.name not in task.args:
        if says("group", task.clause):
            raise UnknownError(parameter)
        put_number(task, parameter, 1, Source("computed"))


def _fill_remembered_number(task: Task, parameter: Parameter, implied: bool = False) -> None:
    is_share = bool({"percent", "pct"} & set(name_words(parameter.name)))
    label = key_terms(parameter.label) - {"number", "count"}

    def numbers_in(memory: Memory) -> list[float]:
        found = [value.number for value in values_in(memory, "percent" if is_share else "number") if value.number]
        settings = re.findall(r"\b(?:at|to|on) (\d\d)\b(?![:.]\d| ?[ap]m)", memory.text)  # they read like hours
        return [float(digits) for digits in settings] + found if parameter.role is Role.NUMBER else found

    def fits(clue: Clue) -> bool:
        named = bool(label & key_terms(clue.memory.text))
        tied = clue.tie >= TIED and (implied or parameter.required or named)
        return task.concerns(clue.memory) and (tied or (named and clue.memory.kind in ("preference", "rule")))

    clues = [clue for clue in task.clues(parameter, numbers_in) if task.concerns(clue.memory)]
    bases = [clue for clue in clues if fits(clue) and not _direction(clue.memory)]
    if not bases:
        return
    base = max((c for c in bases if c.tie >= bases[0].tie - 0.1), key=lambda clue: clue.precedence)
    changes = [c.memory for c in said_after(base, clues) if _direction(c.memory) and c.tie >= TIED - 0.1]
    number = numbers_in(base.memory)[0] + sum(_direction(memory) * numbers_in(memory)[-1] for memory in changes)
    put_number(
        task, parameter, number, Source("computed" if changes else "memory", (base.memory.id, *(m.id for m in changes)))
    )


def _direction(memory: Memory) -> int:
    """Whether it gives a step up or down, like "two degrees warmer", and not the new value itself."""
    numbers = values_in(memory, "number", "percent")
    if not numbers or ends_with("becomes", memory.text[: numbers[-1].start]):
        return 0
    near = memory.text[max(0, numbers[-1].start - 25) : numbers[-1].end + 20]
    return -1 if says("down", near) else 1 if says("up", near) else 0


def put_number(task: Task, parameter: Parameter, number: float | None, source: Source) -> None:
    schema = parameter.schema
    if number is None or not schema.get("minimum", number) <= number <= schema.get("maximum", number):
        return
    if schema.get("type") == "integer" and number % 1:
        return
    value = int(number) if not number % 1 else number
    task.put(parameter, value if schema.get("type") in ("integer", "number") else str(value), source)


def said_after(base: Clue, clues: Sequence[Clue]) -> list[Clue]:
    return sorted((c for c in clues if c.dated and c.precedence > base.precedence), key=lambda clue: clue.precedence)


def is_counted(task: Task, value: Value) -> bool:
    return bool(key_terms(" ".join(task.text[value.end :].split()[:1])))
