"""What a look-up offers. Options that break a rule are removed before anyone chooses."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import Any

from assistant.agent.check import verdict_on
from assistant.agent.state import TurnState
from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.dates import describe
from assistant.domain.roles import Role, parameters_of
from assistant.domain.trace import Guarded
from assistant.rules.guard import Finding

FREE_SLOTS, SLOT_TAKER = "calendar_free", "calendar_create"
_MAX_RECORDS = 200
_DAYS_LISTED = 7


def records_in(result: Any, depth: int = 0) -> Iterator[Json]:
    if isinstance(result, list) and depth < 4:
        yield from (item for item in result[:_MAX_RECORDS] if isinstance(item, dict))
    elif isinstance(result, dict) and depth < 4:
        if inner := [record for value in result.values() for record in records_in(value, depth + 1)]:
            yield from inner
        elif depth == 0:
            yield result


def within_rules(turn: TurnState, call: Call, request: str) -> Call:
    """The look-up as the model and the user should see it."""
    if not turn.parts.mechanisms.guard or not turn.parts.rulebook.active():
        return call
    takers = [tool for tool in turn.parts.toolbox.specs() if tool.effect == "change"]
    barred = {id(r): found for r in records_in(call.result) if (found := _breach(turn, call, r, takers, request))}
    if not barred:
        return call
    rules = {finding.rule.memory.id: finding.rule.memory for finding in barred.values()}
    turn.use(rules)
    turn.emit(Guarded(call.tool, "allowed", tuple(rules), (), (f"left out {len(barred)} that break a rule",)))
    kept = _without(call.result, set(barred))
    result = {"result": kept, "left_out": f"{len(barred)} more break the user's rules"}
    if call.tool != FREE_SLOTS:
        return replace(call, result=result)
    quoted_rules = "”, “".join(memory.text for memory in rules.values())
    return replace(call, result=result, receipt=turn.phrase("free_slots", slots=_by_day(kept), rule=quoted_rules))


def _breach(turn: TurnState, call: Call, record: Json, takers: list[ToolSpec], request: str) -> Finding | None:
    for tool in takers:
        parameters = parameters_of(tool.parameters)
        if call.tool == FREE_SLOTS:
            args = record if tool.name == SLOT_TAKER else {}
        else:
            ids = [p for p in parameters if p.required and p.name in record and p.name not in call.args]
            ids = [p for p in ids if p.role in (Role.IDENTIFIER, Role.OTHER)]
            carried = {p.name: call.args[p.name] for p in parameters if p.name in call.args}
            args = carried | {p.name: record[p.name] for p in ids} if ids else {}
        # Free slots differ only in their times, so one verdict of the model's serves them all.
        breaches = verdict_on(turn, tool, args, request, judged=call.tool == FREE_SLOTS).breaches if args else ()
        if found := next((breach for breach in breaches if breach.argument in args), None):
            return found
    return None


def _without(result: Any, barred: set[int]) -> Any:
    if isinstance(result, list):
        return [item for item in result if id(item) not in barred]
    return {key: _without(value, barred) for key, value in result.items()} if isinstance(result, dict) else result


def _by_day(result: Json) -> str:
    starts = [datetime.fromisoformat(slot["start"]) for slot in result["slots"]]
    days = [(day, ", ".join(f"{start:%H:%M}" for start in same)) for day, same in groupby(starts, datetime.date)]
    return "\n".join(f"- {describe(day)}: {times}" for day, times in days[:_DAYS_LISTED]) or "- none"
