"""Guard: the user's rules are checked on the final arguments, whatever the model thinks."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call, Json, Source, ToolSpec
from assistant.domain.text import key_terms
from assistant.domain.trace import Guarded
from assistant.rules.guard import Finding, Situation, Verdict

_BEARS_ON = 0.55
_PER_SHARED_WORD = 0.12
_FORBIDS = re.compile(
    r"\b(never|don'?t|do not|no|nothing|not allowed|nunca|jam[aá]i?s|nie|niemals|mai)\b|不要|不许|别", re.I
)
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
    if verdict.allowed and proposal.tool.effect == "change" and not turn.parts.model.info.native_tools:
        verdict = replace(verdict, questions=tuple(_advisory_bans(turn, proposal)))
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


def _advisory_bans(turn: TurnState, proposal: Propose) -> Iterator[Finding]:
    """A capable model heeds an advisory rule in its prompt. A small one does not, so the user is asked instead."""
    asked = key_terms(proposal.request) - key_terms(proposal.tool.description)
    for rule in turn.parts.rulebook.active():
        text = rule.memory.text
        if not rule.enforced and rule.memory.id not in proposal.waived and _FORBIDS.search(text):
            likeness = turn.parts.likeness.best(text, [proposal.request])
            if likeness + _PER_SHARED_WORD * min(len(asked & key_terms(text)), 2) >= _BEARS_ON:
                yield Finding(rule, None, "I cannot check this rule, and it may apply")


def users_own_breach(turn: TurnState, proposal: Propose, call: Call, verdict: Verdict) -> bool:
    """A breach that the user asked for is quoted back. Letting the model repair it would do something else instead."""
    for breach in verdict.breaches:
        source = call.sources.get(breach.argument or "")
        if breach.argument is None or not turn.may_show(breach.rule.memory):
            return True
        if source and source.kind == "request" and not _OFFERS_A_CHOICE.search(proposal.request):
            return True
    return False
