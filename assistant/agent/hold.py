"""Calls that wait for the user: the question that holds one, and the answer that releases it.

The answer comes from the reading of the user's message, which never sees what a tool returned. So nothing but the
user's own words can waive a rule.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from assistant.agent.next_step import picked
from assistant.agent.notes import call_in_words, quoted
from assistant.agent.state import TurnState
from assistant.agent.strategy import Ask, Propose
from assistant.domain.calls import Call
from assistant.domain.dates import find_whens
from assistant.domain.memories import Memory
from assistant.domain.trace import Held, StopReason
from assistant.rules.guard import Verdict

_BARE_ANSWER = 14  # characters; a small model reads even a yes this short as a request


def take_answer(turn: TurnState) -> Propose | Ask | StopReason | None:
    """What this message makes of the open question. None drops the question, and the message is taken by itself."""
    held, answer = turn.held, turn.reading.answer
    proposal = _held_call(turn)
    if held is None or proposal is None or answer is None:
        return None
    doubted = turn.parts.memories.many(held.memory_ids) if held.awaits == "confirmation" and held.parameter else []
    if answer in ("no", "undo"):
        for memory in doubted if answer == "no" else ():
            turn.parts.memories.mark(memory.id, "stale", "you said that it is no longer true", by_user=True)
        if turn.reading.wants in ("change", "answer"):
            return None
        if doubted and held.parameter and answer == "no":
            args = {name: value for name, value in held.args.items() if name != held.parameter}
            question = turn.phrase("need_value", what=held.parameter.replace("_", " "))
            return Ask(replace(proposal, args=args), held.parameter, question)
        turn.say(turn.phrase("dropped"))
        return "declined"
    if released := release(turn):
        for memory in doubted:
            turn.parts.memories.restore(memory.id)
        return released
    if held.awaits == "waiver" and not _brings_new_values(turn, held):
        # A bare "ok" after a block may only mean "understood".
        _hold(turn, proposal, "confirmation", None, held.memory_ids)
        turn.say(turn.phrase("confirm_waiver", call=call_in_words(turn, held.tool, held.args)))
        return "asked"
    return None


def release(turn: TurnState) -> Propose | None:
    """The held call, if this message lets it go ahead as it stands."""
    held, proposal = turn.held, _held_call(turn)
    if held is None or proposal is None or held.awaits == "value" or held.offers or _brings_new_values(turn, held):
        return None
    if turn.reading.answer not in (("waive",) if held.awaits == "waiver" else ("yes", "waive")):
        return None
    return replace(proposal, confirmed=True, waived=proposal.waived | set(() if held.parameter else held.memory_ids))


def offers_taken(turn: TurnState) -> Sequence[Call] | None:
    """Those picked by number, or all of them on a plain yes. A yes that says more is a request, for the model."""
    held = turn.held
    if held is None or not held.offers:
        return None
    if (chosen := picked(turn.text, held)) is not None:
        return chosen
    if turn.reading.answer not in ("yes", "waive"):
        return None
    is_choice = len(held.offers) > 1 and any(character.isdigit() for character in turn.text)
    is_short = len(held.offers) == 1 and len(turn.text) <= _BARE_ANSWER
    is_plain = turn.reading.wants == "nothing" or (is_short and not turn.parts.model.info.large)
    if is_plain and not is_choice and not _brings_new_values(turn, held):
        return held.offers
    turn.reading = replace(turn.reading, wants="change")
    return None


def _held_call(turn: TurnState) -> Propose | None:
    held = turn.held
    if held is None or (tool := turn.parts.toolbox.spec(held.tool)) is None:
        return None
    return Propose(tool, held.args, held.request, remaining=held.remaining, waived=frozenset(held.waived))


def _brings_new_values(turn: TurnState, held: Held) -> bool:
    """A yes with another number or day is not a yes to the call that was shown."""

    def values(text: str) -> set[object]:
        days = (when.day for when in find_whens(text, turn.now) if when.day)
        return {*(int(number) for number in re.findall(r"\d{1,18}", text)), *days}

    shown = f"{held.request}\n{json.dumps(held.args, default=str)}\n{turn.earlier[-1].reply}"
    return not values(turn.text[:2000]) <= values(shown[:8000]) | {turn.now.date()}


def hold_for_value(turn: TurnState, ask: Ask) -> StopReason:
    _hold(turn, ask.call, "value", ask.parameter)
    turn.say(ask.question)
    return "asked"


def hold_for_yes(turn: TurnState, proposal: Propose, why: str) -> StopReason:
    """`why` is the key of the question."""
    _hold(turn, proposal, "confirmation", None)
    turn.say(turn.phrase(why, call=call_in_words(turn, proposal.tool.name, proposal.args)))
    return "asked"


def hold_for_rule(turn: TurnState, proposal: Propose, verdict: Verdict) -> StopReason:
    findings = {finding.rule.memory.id: finding for finding in reversed(verdict.breaches or verdict.questions)}
    _hold(turn, proposal, "waiver" if verdict.breaches else "confirmation", None, tuple(findings))
    turn.use(findings)
    call = call_in_words(turn, proposal.tool.name, proposal.args)
    for finding in findings.values():
        key = "blocked" if verdict.breaches else "check_rule"
        turn.say(turn.phrase(key, rule=quoted(finding.rule.memory), reason=finding.reason.rstrip("."), call=call))
    if not verdict.breaches:
        return "asked"
    turn.stream(" " + turn.phrase("offer_waiver"))
    return "blocked"


def hold_for_memory(turn: TurnState, proposal: Propose, doubt: tuple[str, Memory]) -> StopReason:
    parameter, memory = doubt
    _hold(turn, proposal, "confirmation", parameter, (memory.id,))
    turn.say(turn.phrase("check_memory", memory=quoted(memory)))
    causes = turn.parts.memories.many([memory.replaced_by] if memory.replaced_by else [])
    for cause in causes:
        turn.stream(" " + turn.phrase("since_then", memory=quoted(cause)))
    turn.use([memory.id, *(cause.id for cause in causes)])
    return "asked"


def _hold(
    turn: TurnState,
    call: Propose,
    awaits: Literal["value", "confirmation", "waiver"],
    parameter: str | None,
    memory_ids: tuple[int, ...] = (),
) -> None:
    waived = tuple(call.waived)
    turn.emit(Held(call.tool.name, call.args, call.request, awaits, parameter, memory_ids, call.remaining, waived))
