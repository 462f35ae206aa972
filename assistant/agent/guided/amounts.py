"""Sums of money. The arithmetic is done here, never by the model."""

import re

from assistant.agent.guided.numbers import UNITS, group_size, is_counted, put_number, said_after
from assistant.agent.guided.party import Party, is_about_another
from assistant.agent.guided.steps import stepped, steps_after
from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task, values_in
from assistant.agent.guided.wording import says, wording
from assistant.agent.notes import in_order_said
from assistant.domain.calls import Source
from assistant.domain.dates import between, find_durations, find_whens
from assistant.domain.memories import Memory
from assistant.domain.people import is_a_trade, relations_in
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import key_terms, stem
from assistant.domain.values import Value, find_names
from assistant.memory.cues import cue

_PAID_TO = re.compile(r"\b(?:pay|paid|give|owe) (?:the|my|our) ([a-z]+(?: [a-z]+)?) $")
_CEILINGS = frozenset("max maximum budget limit cap".split())


def fill_money(task: Task, parameter: Parameter) -> None:
    stated = task.values("money") if not task.having(Role.ITEM) or len(task.values("money")) < 2 else []
    if _CEILINGS & set(name_words(parameter.name)):
        _fill_ceiling(task, parameter, stated)
        return
    bare = [v for v in task.values("number") if not is_counted(task, v) and not _is_how_many(task, v)]
    bare = bare if parameter.required else []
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
    bases = [c for c in clues if _prices(c.memory) and not _is_step(c.memory) and c.memory.kind != "rule"]
    bases = [clue for clue in bases if not says("unusual", clue.memory.text)] or bases
    payees = [task.party_in(str(task.args[p.name])) for p in task.having(Role.RECIPIENT) if p.name in task.args]
    if not payees and any(p.required for p in task.having(Role.RECIPIENT)):
        return  # which amount is meant depends on who is paid
    if theirs := [clue for clue in bases if any(payee.is_in(clue.memory) for payee in payees)]:
        bases = [clue for clue in bases if clue in theirs or not is_about_another(clue.memory)]
    bases = [clue for clue in bases if clue in theirs or not _is_for_another_trade(task, payees, clue.memory)]
    if not bases:
        return
    rivals = [c for c in bases if c.tie >= bases[0].tie - 0.15 or _is_a_new_price(c, theirs)]
    base = max(rivals, key=lambda clue: clue.precedence)
    price = _prices(base.memory)[-1 if says("becomes", base.memory.text) else 0]
    amount, used = price.number or 0.0, [base.memory.id]
    later = {*steps_after(task, base.memory), *(clue.memory for clue in said_after(base, clues))}
    for memory in in_order_said(later):
        if (changed := stepped(amount, memory)) is not None:
            amount, used = changed, [*used, memory.id]
    times = _how_many(task, base.memory.text[price.end :])
    times = times if times != 1 else _units_asked_for(task, base.memory.text)
    if times == 1 and (unit := _piece(task, base.memory.text[price.end :])):
        if not (done := _remembered_count(task, parameter, unit)):
            return  # so much a mile or a page, and nothing says how many
        times, used = done[0], [*used, done[1]]
    if says("own_share", task.clause):
        group = (2, Source("computed")) if "half" in task.clause else group_size(task, parameter, base.memory.text)
        if not group:
            return
        times, used = times / group[0], [*used, *group[1].memory_ids]
    put_number(
        task,
        parameter,
        round(amount * times, 2),
        Source("computed" if times != 1 or used[1:] else "memory", tuple(used)),
    )


def _is_for_another_trade(task: Task, payees: list[Party], memory: Memory) -> bool:
    """What the gardener gets says nothing of what the cleaner gets."""
    if named := _PAID_TO.search(memory.text[: _prices(memory)[0].start]):
        told = " ".join(m.text for m in task.turn.seen.values() if any(payee.is_in(m) for payee in payees))
        if payees and not relations_in(named[1]) and not key_terms(named[1]) & key_terms(f"{task.turn.text} {told}"):
            return True
    relations = relations_in(task.turn.text).union(*(payee.relations for payee in payees))
    paid = Party(frozenset(filter(is_a_trade, relations)))
    return bool(paid) and any(map(is_a_trade, relations_in(memory.text))) and not paid.is_in(memory)


def _prices(memory: Memory) -> list[Value]:
    """Amounts, with or without a currency: people also say "she charges 40"."""
    if priced := values_in(memory, "money"):
        return priced
    return [
        value
        for value in values_in(memory, "number")
        if says("charges", memory.text[: value.start]) or wording("rate").match(memory.text[value.end :].lstrip())
    ]


def _is_a_new_price(clue: Clue, theirs: list[Clue]) -> bool:
    text = clue.memory.text
    changes = any(cue(name).search(text) for name in ("change", "revises")) or says("from_a_date", text)
    return changes and (clue in theirs or not any(name.start for name in find_names(text)))


def _is_step(memory: Memory) -> bool:
    return stepped(1, memory) is not None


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
    counted = [value for value in task.values("number") if is_counted(task, value) or _is_how_many(task, value)]
    return counted[0].number or 1 if counted else 1


def _is_how_many(task: Task, value: Value) -> bool:
    """ "For the four that he did" is no sum."""
    return task.text[: value.start].endswith((" for the ", " for all ", " for those ", " for these "))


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


def _piece(task: Task, after_price: str) -> str | None:
    """What the price is for one of, when one is seldom all that is paid for."""
    rate = re.match(r"\s*(?:an?|per) (\w+)", after_price)
    is_piece = rate and not says("occasion", rate[1]) and not key_terms(rate[1]) & key_terms(task.text)
    return stem(rate[1].lower()) if rate and is_piece else None


def _remembered_count(task: Task, parameter: Parameter, unit: str) -> tuple[float, int] | None:
    """How many were done, by the latest memory that counts them, and that memory."""

    def count(memory: Memory) -> float | None:
        if unit not in UNITS:
            return next((v.number for v in values_in(memory, "number") if stem(v.unit or "") == unit), None)
        lengths = [duration.length for duration in find_durations(memory.text) if duration.relation in ("for", None)]
        lengths += [
            between(w.time, w.end_time) for w in find_whens(memory.text, memory.said_at) if w.time and w.end_time
        ]
        return lengths[0] / UNITS[unit] if lengths and not _prices(memory) else None

    clues = [clue for clue in task.clues(parameter, count, f"{task.clause} {unit}") if clue.tie >= LOOSELY_TIED]
    latest = max(clues, key=lambda clue: clue.precedence, default=None)
    return (count(latest.memory) or 0, latest.memory.id) if latest else None
