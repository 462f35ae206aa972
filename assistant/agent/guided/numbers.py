"""Counts, lengths and settings, from the request or from memory with its later changes."""

import re
from collections.abc import Sequence
from datetime import timedelta

from assistant.agent.guided.party import Party
from assistant.agent.guided.steps import factor_in, stepped_length, steps_after
from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task, UnknownError, values_in
from assistant.agent.guided.wording import ends_with, is_negated, says, wording
from assistant.domain.calls import Source
from assistant.domain.dates import between, find_durations, find_whens
from assistant.domain.memories import Memory
from assistant.domain.people import relations_in
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import key_terms, stem
from assistant.domain.values import Value, find_names, find_values

_HEADS = frozenset(
    """party people guests passengers persons covers diners adults travellers travelers players riders headcount
    attendees participants children kids servings""".split()
)
_QUANTITIES = frozenset(
    "quantity qty count many portions copies units servings packs boxes tickets seats amount".split()
)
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
    elif (labelled := _labelled(task, parameter)) and says("for_each", task.text[labelled.end : labelled.end + 30]):
        task.claim(labelled)
        if not (group := group_size(task, parameter)):
            raise UnknownError(parameter)
        put_number(task, parameter, (labelled.number or 0) * group[0], Source("computed", group[1].memory_ids))
    elif labelled:
        task.claim(labelled)
        put_number(task, parameter, labelled.number, Source("request"))
    elif counts_heads(parameter):
        _fill_head_count(task, parameter)
    elif words - {"num", "number", "of", "how"} <= _QUANTITIES:
        _fill_quantity(task, parameter)
    elif parameter.required and _names_one(parameter, task.clause):
        put_number(task, parameter, 1, Source("request"))
    elif parameter.required and (stated := task.values("number", "percent")):
        task.claim(stated[0])
        put_number(task, parameter, stated[0].number, Source("request"))
    else:
        _fill_remembered_number(task, parameter)
        if parameter.name not in task.args and parameter.role is Role.COUNT and task.tool.effect == "change":
            _fill_one_needed(task, parameter)


def _fill_one_needed(task: Task, parameter: Parameter) -> None:
    """ "She needs a booster", where the tool counts them and she is coming."""
    for clue in task.clues(parameter, lambda memory: says("habit", memory.text) and _names_one(parameter, memory.text)):
        others = Party.named_in(clue.memory.text)
        if task.is_with(clue.memory) or (not others and clue.tie >= LOOSELY_TIED):
            put_number(task, parameter, 1, clue.source)


def counts_heads(parameter: Parameter) -> bool:
    return parameter.role is Role.COUNT and bool(_HEADS.intersection(name_words(parameter.name)))


def _labelled(task: Task, parameter: Parameter) -> Value | None:
    """A number with the parameter's own word beside it: "2 bags", "table 6", "a 15% tip"."""
    label = key_terms(parameter.label) - {"number", "num", "count", "siz"}
    for value in task.values("number", "percent"):
        beside = task.text[: value.start].split()[-1:] + task.text[value.end :].split()[:2]
        is_percent = value.kind == "percent" and bool({"percent", "pct"} & label)
        if is_percent or (label & key_terms(" ".join(beside)) and value.kind == "number"):
            return value
    return None


def _names_one(parameter: Parameter, text: str) -> bool:
    """ "Another bag", for `bags`."""
    counted = re.finditer(r"\b(?:an?|another) ((?:\w+ ){1,2})", re.sub(r"[.,!]|$", " ", text), re.I)
    label = key_terms(parameter.label) - {"number", "num", "count"}
    return any(label and label <= key_terms(match[1]) and not is_negated(text, match.start()) for match in counted)


def _fill_length(task: Task, parameter: Parameter, unit: timedelta) -> None:
    def fits(length: timedelta) -> bool:
        return length >= unit and (unit >= timedelta(days=1)) == (length >= timedelta(days=1))

    stated = [d for d in task.durations if d.relation in ("for", None) and fits(d.length)]
    ranges = [when.last_day - when.day for when in task.whens if when.day and when.last_day]
    ranges += [between(when.time, when.end_time) for when in task.whens if when.time and when.end_time]
    if length := next(filter(fits, [*(duration.length for duration in stated), *ranges]), None):
        task.claimed += [(duration.start, duration.end) for duration in stated[:1]]
        put_number(task, parameter, length / unit, Source("request"))
    elif unit == timedelta(days=1) and says("one_night", task.text):
        put_number(task, parameter, 1, Source("request"))
    elif task.tool.effect == "change" and (usual := usual_length(task, parameter)) and fits(usual[0]):
        put_number(task, parameter, usual[0] / unit, Source("memory", usual[1]))
    elif unit == timedelta(days=1) and parameter.required:
        _fill_days_away(task, parameter)


def _fill_days_away(task: Task, parameter: Parameter) -> None:
    """From the first to the last day of the trip that the request speaks of."""

    def span(memory: Memory) -> int:
        whens = find_whens(memory.text, memory.said_at)
        days = [day for when in whens for day in (when.day, when.last_day) if day]
        return (days[1] - days[0]).days if len(days) == 2 and task.turn.now.date() <= days[0] < days[1] else 0

    for clue in task.clues(parameter, span, task.clause)[:1]:
        if clue.tie >= TIED:
            days = span(clue.memory) + ("night" not in parameter.label)
            put_number(task, parameter, days, Source("computed", (clue.memory.id,)))


def usual_length(task: Task, parameter: Parameter) -> tuple[timedelta, tuple[int, ...]] | None:
    """How long the thing asked for takes, and the memories that say so."""

    def length_in(memory: Memory) -> timedelta | None:
        stated = (d.length for d in find_durations(memory.text) if d.relation in ("for", None))
        return next(stated, None) if stepped_length(timedelta(), memory) is None else None

    for clue in task.clues(parameter, length_in, task.matter, outlasts=True):
        if clue.tie >= TIED and (length := length_in(clue.memory)):
            ids = [clue.memory.id]
            for step in steps_after(task, clue.memory):
                if changed := stepped_length(length, step):
                    length, ids = changed, [*ids, step.id]
            return length, tuple(ids)
    return None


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
    if group := group_size(task, parameter):
        put_number(task, parameter, *group)
    elif parameter.required and not says("group", task.clause) and not says("table", task.tool.description):
        put_number(task, parameter, 1, Source("computed"))


def group_size(task: Task, parameter: Parameter, occasion: str = "") -> tuple[int, Source] | None:
    """How many there are in the group that the request speaks of, with those who have come and gone since."""
    is_named = says("group", task.clause) or says("own_share", task.clause)
    about = f"{task.clause} {occasion}" + " How many of us there are in the family." * says("all_of_us", task.clause)
    found = task.clues(parameter, lambda memory: _group_size(memory) or _joined(memory), about.strip())
    least = LOOSELY_TIED if is_named else TIED
    base = next((c for c in found if c.tie >= least and _group_size(c.memory) and not _joined(c.memory)), None)
    if base is None:
        return None
    later = task.clues(parameter, _joined, base.memory.text) + [c for c in found if _joined(c.memory)]
    at_home = says("household", base.memory.text)
    changes = {
        clue.memory
        for clue in said_after(base, later)
        if clue.tie >= LOOSELY_TIED + 0.05 or (at_home and says("joins_the_household", clue.memory.text))
    }
    size = _group_size(base.memory) + sum(map(_joined, changes))
    return size, Source("computed" if changes else "memory", (base.memory.id, *sorted(m.id for m in changes)))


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
    numbers = [
        v for v in values_in(memory, "number") if not v.unit or says("head_count", v.unit) or relations_in(v.unit)
    ]
    sizes = [int(v.number) for v in numbers if v.number and 1 < v.number < 200 and not v.number % 1]
    if not sizes:
        return 0
    return sizes[-1 if says("becomes", memory.text) else 0] + says("besides_me", memory.text)


def _joined(memory: Memory) -> int:
    """How many came or went. It is 0 for a memory that gives the new total itself."""
    sign = -1 if says("leaves", memory.text) else 1 if says("joins", memory.text) else 0
    numbers = [int(value.number or 0) for value in values_in(memory, "number")]
    if step := re.search(r"\b(one|two|three|\d) (more|fewer|less)\b", memory.text, re.I):
        return int(find_values(step[1])[0].number or 0) * (1 if step[2] == "more" else -1)
    if numbers and says("total", memory.text):
        return 0
    pair = len(find_names(f"and {memory.text}")) > 1 and re.search(r"[A-Z]\w+ and [A-Z]\w+", memory.text)
    pair = pair or re.search(r"\bboth\b|[A-Z]\w+ and (?:his|her|their) \w+", memory.text)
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
    elif says("as_usual", task.clause):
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
        tied = clue.tie >= TIED and ((implied and says("habit", clue.memory.text)) or parameter.required or named)
        return task.concerns(clue.memory) and (tied or (named and clue.memory.kind in ("preference", "rule")))

    clues = [clue for clue in task.clues(parameter, numbers_in) if task.concerns(clue.memory)]
    bases = [clue for clue in clues if fits(clue) and not _direction(clue.memory)]
    if not bases:
        return
    base = max((c for c in bases if c.tie >= bases[0].tie - 0.1), key=lambda clue: clue.precedence)
    changes = [c.memory for c in said_after(base, clues) if _direction(c.memory) and c.tie >= TIED - 0.1]
    number = numbers_in(base.memory)[0] + sum(_direction(memory) * numbers_in(memory)[-1] for memory in changes)
    for clue in said_after(base, task.clues(parameter, factor_in, base.memory.text)):
        if clue.tie >= TIED:
            number, changes = number * (factor_in(clue.memory) or 1), [*changes, clue.memory]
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
