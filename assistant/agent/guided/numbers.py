"""Amounts, counts and lengths. The sums are done here, never by the model."""

import re
from collections.abc import Sequence
from datetime import timedelta

from assistant.agent.guided.party import is_about_another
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
_CEILINGS = frozenset("max maximum budget limit cap".split())
_UNITS = {
    "second": timedelta(seconds=1),
    "minut": timedelta(minutes=1),
    "min": timedelta(minutes=1),
    "hour": timedelta(hours=1),
    "day": timedelta(days=1),
    "night": timedelta(days=1),
    "week": timedelta(weeks=1),
}


def fill_money(task: Task, parameter: Parameter) -> None:
    stated = task.values("money") if not task.having(Role.ITEM) or len(task.values("money")) < 2 else []
    if _CEILINGS & set(name_words(parameter.name)):
        _fill_ceiling(task, parameter, stated)
        return
    bare = [v for v in task.values("number") if not _is_counted(task, v)] if parameter.required else []
    if value := next((v for v in (*stated, *bare) if v.start < len(task.clause)), None) or next(iter(stated), None):
        task.claim(value)
        times = _how_many(task, task.text[value.end :])
        _put(task, parameter, (value.number or 0) * times, Source("request" if times == 1 else "computed"))
    elif parameter.required or says("habitual", task.clause):
        _fill_remembered_amount(task, parameter)


def _fill_ceiling(task: Task, parameter: Parameter, stated: list[Value]) -> None:
    if limit := next((value for value in stated if says("ceiling", task.text[: value.end + 6])), None):
        task.claim(limit)
        _put(task, parameter, limit.number, Source("request"))
        return
    budgets = task.clues(parameter, lambda memory: values_in(memory, "money") and says("ceiling", memory.text))
    if budgets and budgets[0].tie >= TIED:
        _put(task, parameter, values_in(budgets[0].memory, "money")[-1].number, budgets[0].source)


def _fill_remembered_amount(task: Task, parameter: Parameter) -> None:
    about = " ".join(
        [task.clause, *(str(task.args[p.name]) for p in task.having(Role.RECIPIENT) if p.name in task.args)]
    )
    clues = [c for c in task.clues(parameter, lambda m: _prices(m) or values_in(m, "percent"), about) if c.tie >= TIED]
    bases = [clue for clue in clues if _prices(clue.memory) and not _change(clue.memory) and clue.memory.kind != "rule"]
    payees = [task.party_in(str(task.args[p.name])) for p in task.having(Role.RECIPIENT) if p.name in task.args]
    if not payees and any(p.required for p in task.having(Role.RECIPIENT)):
        return  # which amount is meant depends on who is paid
    if theirs := [clue for clue in bases if any(payee.is_in(clue.memory) for payee in payees)]:
        bases = [clue for clue in bases if clue in theirs or not is_about_another(clue.memory)]
    if not bases:
        return
    base = max((clue for clue in bases if clue.tie >= bases[0].tie - 0.15), key=lambda clue: clue.memory.said_at)
    price = _prices(base.memory)[-1 if says("becomes", base.memory.text) else 0]
    amount, used = price.number or 0.0, [base.memory.id]
    for clue in _after(base, clues):
        if change := _change(clue.memory):
            amount += change[0] * (amount / 100 if change[1] else 1)
            used.append(clue.memory.id)
    times = _how_many(task, base.memory.text[price.end :])
    times = times if times != 1 else _units_asked_for(task, base.memory.text)
    if times == 1 and _is_piece_rate(task, base.memory.text[price.end :]):
        return  # so much a mile or a page, and nothing says how many
    _put(
        task,
        parameter,
        round(amount * times, 2),
        Source("computed" if times != 1 or used[1:] else "memory", tuple(used)),
    )


def _prices(memory: Memory) -> list[Value]:
    """Amounts, with or without a currency: people also say "she charges 40"."""
    if priced := values_in(memory, "money"):
        return priced
    return [
        value
        for value in values_in(memory, "number")
        if says("charges", memory.text[: value.start]) or wording("rate").match(memory.text[value.end :].lstrip())
    ]


def _change(memory: Memory) -> tuple[float, bool] | None:
    """A rise or a cut, and whether it is a percentage. None when the memory gives the new amount itself."""
    values = values_in(memory, "money", "percent") or _prices(memory)
    if len(values) != 1 or ends_with("becomes", memory.text[: values[0].start]):
        return None
    near = memory.text[max(0, values[0].start - 40) : values[0].end + 12]
    sign = -1 if says("down", near) else 1 if says("up", near) else 0
    return (sign * (values[0].number or 0), values[0].kind == "percent") if sign else None


def _after(base: Clue, clues: Sequence[Clue]) -> list[Clue]:
    return sorted((c for c in clues if c.memory.said_at > base.memory.said_at), key=lambda clue: clue.memory.said_at)


def _how_many(task: Task, after_price: str) -> float:
    """For a price "a lesson" or "each", the number of those that the request names."""
    rate = wording("per_unit").match(after_price.lstrip(" /"))
    unit = key_terms(" ".join(after_price.lstrip(" /")[rate.end() if rate else 0 :].split()[:1]))
    if not rate and not after_price.startswith("/"):
        return 1
    for duration in task.durations:
        if length := next((_UNITS[term] for term in unit if term in _UNITS), None):
            return duration.length / length
        if stem(duration.unit) in unit and (digits := re.match(r"\d+", duration.text)):
            return int(digits[0])
    counted = [value for value in task.values("number") if _is_counted(task, value)]
    return counted[0].number or 1 if counted else 1


def _units_asked_for(task: Task, priced: str) -> float:
    """The unit may come before the price: "each lesson costs", "一节课收"."""
    for value in task.values("number"):
        unit = re.match(r"\s*([a-z]{3,}?)s?\b|(\w)", task.text[value.end :])
        if (
            unit
            and value.number
            and re.search(rf"(?:\b(?:an?|each|per|one|every) |[一每]){unit[1] or unit[2]}", priced, re.I)
        ):
            return value.number
    return 1


def _is_piece_rate(task: Task, after_price: str) -> bool:
    rate = re.match(r"\s*(?:an?|per) (\w+)", after_price)
    return bool(rate and not says("occasion", rate[1]) and not key_terms(rate[1]) & key_terms(task.text))


def _is_counted(task: Task, value: Value) -> bool:
    return bool(key_terms(" ".join(task.text[value.end :].split()[:1])))


def fill_count(task: Task, parameter: Parameter) -> None:
    words = set(name_words(parameter.name))
    unit = next((_UNITS[stem(word)] for word in name_words(f"{parameter.name} {parameter.description}")
                 if stem(word) in _UNITS), None)  # fmt: skip
    if parameter.role is Role.DURATION or (unit and {stem(word) for word in words} & set(_UNITS)):
        _fill_length(task, parameter, unit or timedelta(minutes=1))
    elif labelled := _labelled(task, parameter):
        task.claim(labelled)
        _put(task, parameter, labelled.number, Source("request"))
    elif words & _HEADS:
        _fill_head_count(task, parameter)
    elif words - {"num", "number", "of"} <= _QUANTITIES:
        _fill_quantity(task, parameter)
    elif parameter.required and (stated := task.values("number", "percent")):
        task.claim(stated[0])
        _put(task, parameter, stated[0].number, Source("request"))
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
        _put(task, parameter, length / unit, Source("request"))
    elif unit == timedelta(days=1) and says("one_night", task.text):
        _put(task, parameter, 1, Source("request"))
    elif task.tool.effect == "change":
        for clue in task.clues(parameter, lambda memory: find_durations(memory.text), task.clause)[:1]:
            usual = [d.length for d in find_durations(clue.memory.text) if d.relation in ("for", None)]
            if clue.tie >= TIED and usual and fits(usual[0]):
                _put(task, parameter, usual[0] / unit, clue.source)


def _fill_head_count(task: Task, parameter: Parameter) -> None:
    for value in task.values("number"):
        if ends_with("for_word", task.text[: value.start]) or wording("head_count").match(
            task.text[value.end :].strip()
        ):
            task.claim(value)
            _put(task, parameter, value.number, Source("request"))
            return
    if count := _people_listed(task):
        _put(task, parameter, count, Source("computed"))
        return
    clues = [clue for clue in task.clues(parameter, lambda memory: True, task.clause) if clue.tie >= TIED - 0.1]
    base = next((clue for clue in clues if _group_size(clue.memory) and not _joined(clue.memory)), None)
    if base and (says("group", task.clause) or base.tie >= TIED):
        changes = [clue.memory for clue in _after(base, clues) if _joined(clue.memory)]
        size = _group_size(base.memory) + sum(map(_joined, changes))
        _put(
            task,
            parameter,
            size,
            Source("computed" if changes else "memory", (base.memory.id, *(m.id for m in changes))),
        )
    elif parameter.required and not says("group", task.clause) and not says("table", task.tool.description):
        _put(task, parameter, 1, Source("computed"))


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
    stated = [v for v in task.values("number") if v.start < len(task.clause) and _is_counted(task, v)]
    if stated := [value for value in stated if not says("measure", " ".join(task.text[value.end :].split()[:1]))]:
        task.claim(stated[0])
        _put(task, parameter, stated[0].number, Source("request"))
        return
    if parameter.required and (says("group", task.clause) or _people_listed(task)):
        _fill_head_count(task, parameter)
    elif says("habitual", task.clause):
        _fill_remembered_number(task, parameter, implied=True)
    if parameter.required and parameter.name not in task.args:
        if says("group", task.clause):
            raise UnknownError(parameter)
        _put(task, parameter, 1, Source("computed"))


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
    base = max((c for c in bases if c.tie >= bases[0].tie - 0.1), key=lambda clue: clue.memory.said_at)
    changes = [c.memory for c in _after(base, clues) if _direction(c.memory) and c.tie >= TIED - 0.1]
    number = numbers_in(base.memory)[0] + sum(_direction(memory) * numbers_in(memory)[-1] for memory in changes)
    _put(
        task, parameter, number, Source("computed" if changes else "memory", (base.memory.id, *(m.id for m in changes)))
    )


def _direction(memory: Memory) -> int:
    """Whether it gives a step up or down, like "two degrees warmer", and not the new value itself."""
    numbers = values_in(memory, "number", "percent")
    if not numbers or ends_with("becomes", memory.text[: numbers[-1].start]):
        return 0
    near = memory.text[max(0, numbers[-1].start - 25) : numbers[-1].end + 20]
    return -1 if says("down", near) else 1 if says("up", near) else 0


def _put(task: Task, parameter: Parameter, number: float | None, source: Source) -> None:
    schema = parameter.schema
    if number is None or not schema.get("minimum", number) <= number <= schema.get("maximum", number):
        return
    if schema.get("type") == "integer" and number % 1:
        return
    value = int(number) if not number % 1 else number
    task.put(parameter, value if schema.get("type") in ("integer", "number") else str(value), source)
