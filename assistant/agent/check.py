"""Guard: the user's rules are checked on the final arguments, whatever the model thinks."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from assistant.agent.bans import unchecked_bans
from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call, Json, Source, ToolSpec
from assistant.domain.trace import Guarded
from assistant.rules.guard import Situation, Verdict

_OFFERS_A_CHOICE = re.compile(r"\b(or|either|whichever|any|first|earliest|latest|cheapest|best)\b|或|还是|最", re.I)


def _situation(turn: TurnState, request: str, waived: Iterable[int] = ()) -> Situation:
    return replace(turn.situation(request, waived), likeness=turn.parts.likeness)


def with_required_values(turn: TurnState, proposal: Propose) -> Propose:
    """Adds what a rule says must always be there, such as a cc."""
    if not turn.parts.mechanisms.guard:
        return proposal
    situation = _situation(turn, proposal.request, proposal.waived)
    args, sources = dict(proposal.args), dict(proposal.sources)
    for supply in turn.parts.guard.supply(proposal.tool, proposal.args, situation):
        if args.get(supply.parameter) != supply.value:
            earlier = sources[supply.parameter].memory_ids if supply.parameter in sources else ()
            args[supply.parameter] = supply.value
            sources[supply.parameter] = Source("memory", (*earlier, supply.rule.memory.id))
    return replace(proposal, args=args, sources=sources)


def verdict_on(turn: TurnState, tool: ToolSpec, args: Json, request: str) -> Verdict:
    """What the guard would say of an option, which may be only part of a call. It leaves no trace."""
    call = with_required_values(turn, Propose(tool, args, request))
    return turn.parts.guard.check(tool, call.args, _situation(turn, request))


def check(turn: TurnState, proposal: Propose) -> Verdict:
    if not turn.parts.mechanisms.guard:
        return Verdict()
    guard, situation = turn.parts.guard, _situation(turn, proposal.request, proposal.waived)
    verdict = guard.check(proposal.tool, proposal.args, situation)
    if verdict.allowed and verdict.checked:
        doubts = guard.second_opinion(proposal.tool, proposal.args, situation, turn.parts.model)
        verdict = replace(verdict, questions=tuple(doubts))
    if verdict.allowed and proposal.tool.effect == "change" and not turn.parts.model.info.large:
        verdict = replace(verdict, questions=tuple(unchecked_bans(turn, proposal)))
    findings = verdict.breaches or verdict.questions
    outcome: Literal["allowed", "blocked", "asked", "waived"] = "waived" if proposal.waived else "allowed"
    if findings:
        outcome = "blocked" if verdict.breaches else "asked"
    turn.emit(
        Guarded(
            proposal.tool.name,
            outcome,
            checked=tuple(dict.fromkeys([*(rule.memory.id for rule in verdict.checked), *proposal.waived])),
            broken=tuple(dict.fromkeys(finding.rule.memory.id for finding in findings)),
            reasons=tuple(finding.reason for finding in findings),
        )
    )
    return verdict


def users_own_breach(turn: TurnState, proposal: Propose, call: Call, verdict: Verdict) -> bool:
    """A breach that the user asked for is quoted back. Letting the model repair it would do something else instead."""
    for breach in verdict.breaches:
        source = call.sources.get(breach.argument or "")
        if breach.argument is None or not turn.may_show(breach.rule.memory):
            return True
        if source and source.kind == "request" and not _OFFERS_A_CHOICE.search(proposal.request):
            return True
    return False
