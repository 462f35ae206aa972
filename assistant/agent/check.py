"""Guard: the user's rules are checked on the final arguments, whatever the model thinks."""

from dataclasses import replace
from typing import Literal

from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call, Json, Source, ToolSpec
from assistant.domain.dates import find_whens
from assistant.domain.text import shorten
from assistant.domain.trace import Guarded
from assistant.domain.values import find_values
from assistant.rules.guard import Finding, Verdict
from assistant.tools.arguments import in_words


def with_required_values(turn: TurnState, proposal: Propose) -> Propose:
    """Adds what a rule says must always be there, such as a cc."""
    if not turn.parts.mechanisms.guard:
        return proposal
    situation = turn.situation(proposal.request, proposal.waived)
    args, sources = dict(proposal.args), dict(proposal.sources)
    for supply in turn.parts.guard.supply(proposal.tool, proposal.args, situation):
        if args.get(supply.parameter) != supply.value:
            earlier = sources[supply.parameter].memory_ids if supply.parameter in sources else ()
            args[supply.parameter] = supply.value
            sources[supply.parameter] = Source("memory", (*earlier, supply.rule.memory.id))
    return replace(proposal, args=args, sources=sources)


def verdict_on(turn: TurnState, tool: ToolSpec, args: Json, request: str, *, judged: bool = True) -> Verdict:
    """What the guard would say of an option, which may be only part of a call. It leaves no trace."""
    guard, situation = turn.parts.guard, replace(turn.situation(request), is_judged=judged)
    supplied = {supply.parameter: supply.value for supply in guard.supply(tool, args, situation)}
    return guard.check(tool, args | supplied, situation)


def check(turn: TurnState, proposal: Propose) -> Verdict:
    if not turn.parts.mechanisms.guard:
        return Verdict()
    verdict = turn.parts.guard.check(proposal.tool, proposal.args, turn.situation(proposal.request, proposal.waived))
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
    if turn.language == "en":
        return verdict
    return Verdict(
        verdict.checked, *(_in_any_language(each, proposal) for each in (verdict.breaches, verdict.questions))
    )


def users_own_breach(turn: TurnState, proposal: Propose, call: Call, verdict: Verdict) -> bool:
    """A breach that the user asked for is quoted back. Letting the model repair it would do something else instead."""
    for breach in verdict.breaches:
        source = call.sources.get(breach.argument or "")
        if not turn.may_show(breach.rule.memory) or (breach.argument is None and not breach.is_a_lack):
            return True
        is_asked_for = source is not None and source.kind == "request" and not breach.is_a_lack
        if is_asked_for and not _has_alternatives(turn, proposal, breach.argument or ""):
            return True
    return False


def _has_alternatives(turn: TurnState, proposal: Propose, argument: str) -> bool:
    """Whether the value is a time or a sum, and the request names another that the call does not use."""
    value, request = proposal.args.get(argument), proposal.request
    if isinstance(value, int | float):
        return sum(found.kind == "money" for found in find_values(request)) > 1
    whens = find_whens(request, turn.now, "future") if find_whens(str(value), turn.now) else []
    return any(
        len({part for part in parts if part}) > 1 for parts in zip(*((w.day, w.time) for w in whens), strict=True)
    )


def _in_any_language(findings: tuple[Finding, ...], proposal: Propose) -> tuple[Finding, ...]:
    """Reasons are written in English, so a reply in another language names the value at fault in their place."""

    def reason(finding: Finding) -> str:
        value = proposal.args.get(finding.argument or "")
        return shorten(in_words(value), 80) if value else finding.argument or proposal.tool.name

    return tuple(replace(finding, reason=reason(finding)) for finding in findings)
