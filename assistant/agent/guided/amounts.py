"""Sums of money. The arithmetic is done here, never by the model."""

import re

from assistant.agent.guided.numbers import UNITS, is_counted, put_number, said_after
from assistant.agent.guided.party import is_about_another
from assistant.agent.guided.task import TIED, Task, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import key_terms, stem
from assistant.domain.values import Value

_CEILINGS = frozenset("max maximum budget limit cap".split())


def fill_money(task: Task, parameter: Parameter) -> None:
    stated = task.values("money") if not task.having(Role.ITEM) or len(task.values("money")) < 2 else []
    if _CEILINGS & set(name_words(parameter.name)):
        _fill_ceiling(task, parameter, stated)
        return
    bare = [v for v in task.values("number") if not is_counted(task, v)] if parameter.required else []
    if value := next((v for v in (*stated, *bare) if v.start < len(task.clause)), None) or next(iter(stated), None):
        task.claim(value)
        times = _how_many(task, task.text[value.end :])
        put_number(task, parameter, (value.number or 0) * times, Source("request" if times == 1 else "computed"))
    elif parameter.required or says("habitual", task.clause):
        _fill_remembered_amount(task, parameter)


def _fill_ceiling(task: Task, parameter: Parameter, stated: list[Value]) -> None:
    if limit := next((value for value in stated if says("ceiling", task.text[: value.end + 6])), None):
        task.claim(limit)
        put_number(task, parameter, limit.number, Source("request"))
        return
    budgets = task.clues(parameter, lambda memory: values_in(memory, "money") and says("ceiling", memory.text))
    if budgets and budgets[0].tie >= TIED:
        put_number(task, parameter, values_in(budgets[0].memory, "money")[-1].number, budgets[0].source)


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
    base = max((clue for clue in bases if clue.tie >= bases[0].tie - 0.15), key=lambda clue: clue.precedence)
    price = _prices(base.memory)[-1 if says("becomes", base.memory.text) else 0]
    amount, used = price.number or 0.0, [base.memory.id]
    for clue in said_after(base, clues):
        if change := _change(clue.memory):
            amount += change[0] * (amount / 100 if change[1] else 1)
            used.append(clue.memory.id)
    times = _how_many(task, base.memory.text[price.end :])
    times = times if times != 1 else _units_asked_for(task, base.memory.text)
    if times == 1 and _is_piece_rate(task, base.memory.text[price.end :]):
        return  # so much a mile or a page, and nothing says how many
    put_number(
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


def _how_many(task: Task, after_price: str) -> float:
    """For a price "a lesson" or "each", the number of those that the request names."""
    rate = wording("per_unit").match(after_price.lstrip(" /"))
    unit = key_terms(" ".join(after_price.lstrip(" /")[rate.end() if rate else 0 :].split()[:1]))
    if not rate and not after_price.startswith("/"):
        return 1
    for duration in task.durations:
        if length := next((UNITS[term] for term in unit if term in UNITS), None):
            return duration.length / length
        if stem(duration.unit) in unit and (digits := re.match(r"\d+", duration.text)):
            return int(digits[0])
    counted = [value for value in task.values("number") if is_counted(task, value)]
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
