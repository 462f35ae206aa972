"""Calls that wait for the user: the question that holds one, and the answer that releases it.

The answer is read by code, so that only the user, never the model, can waive a rule.
"""

import re
from dataclasses import replace
from typing import Literal

from assistant.agent.notes import call_in_words, quoted
from assistant.agent.state import TurnState
from assistant.agent.strategy import Ask, Propose
from assistant.domain.memories import Memory
from assistant.domain.text import fold
from assistant.domain.trace import Held, StopReason
from assistant.rules.guard import Verdict

_AGREES = (
    r"yes|yeah|yep|yup|y|sure|ok|okay|correct|right|confirm(ed)?|go ahead|do it|please do|it is|still true|that's right"
    r"|s[ií]|vale|adelante|ja|oui|sim|是的?|对的?|好的?|可以|确认|没错|继续"
)
_WAIVES = (
    r"(just |only )?(this|for) (once|one time|time)( only)?|(\w+ (it |that )?|go ahead )?anyway|make an exception"
    r"|(override|ignore|waive) (it|(the|that|my) rule)|s[oó]lo (por )?esta vez|nur dieses (eine )?mal|nur diesmal"
    r"|juste cette fois|[就仅只]这一?次|破例一?次?"
)
_REFUSES = (
    r"no|nope|n|never ?mind|cancel( it| that)?|stop|leave it|forget it|skip it|don't|nein|non|d[eé]jalo"
    r"|不用?了?|不要|算了|取消"
)
_UNDOES = r"undo( that| it| the last \w+)?|take (that|it) back|deshazlo|rückgängig|撤销|撤回"
_POLITE = r"please|thanks|thank you|then|por favor|gracias|bitte|danke|merci|吧|请|谢谢"


def _only(text: str, *patterns: str) -> bool:
    """Whether the text says one of these things and nothing else."""
    words = re.sub(r"[^\w']+", " ", fold(text)).strip()
    wanted = "|".join(patterns)
    return len(words) < 60 and bool(re.fullmatch(rf"(({_POLITE}) ?)*(({wanted}) ?)(({wanted}|{_POLITE}) ?)*", words))


def is_refusal(turn: TurnState) -> bool:
    """A no drops the held call, unless it answers whether a memory is still true: then the value is needed."""
    held = turn.held
    return held is not None and (held.awaits == "value" or held.parameter is None) and _only(turn.text, _REFUSES)


def asks_to_undo(turn: TurnState) -> bool:
    return _only(turn.text, _UNDOES)


def release(turn: TurnState) -> Propose | Ask | None:
    """The held call, if this message lets it go ahead."""
    held = turn.held
    tool = turn.parts.toolbox.spec(held.tool) if held else None
    if held is None or tool is None or held.awaits == "value":
        return None
    proposal = Propose(tool, held.args, held.request, remaining=held.remaining, waived=frozenset(held.waived))
    about_a_memory = held.parameter is not None
    if held.parameter is not None and _only(turn.text, _REFUSES):
        for memory in turn.parts.memories.many(held.memory_ids):
            turn.parts.memories.mark(memory.id, "stale", "you said that it is no longer true", by_user=True)
        args = {name: value for name, value in held.args.items() if name != held.parameter}
        question = turn.phrase("need_value", what=held.parameter.replace("_", " "))
        return Ask(replace(proposal, args=args), held.parameter, question)
    # A bare "ok" after a block may only mean "understood", so waiving takes words that say so.
    agreed = _only(turn.text, _AGREES, _WAIVES)
    if not agreed or (held.awaits == "waiver" and not re.search(rf"{_WAIVES}|go ahead|do it", fold(turn.text))):
        return None
    if about_a_memory:
        for memory in turn.parts.memories.many(held.memory_ids):
            turn.parts.memories.restore(memory.id)
        return replace(proposal, confirmed=True)
    return replace(proposal, confirmed=True, waived=proposal.waived | set(held.memory_ids))


def hold_for_value(turn: TurnState, ask: Ask) -> StopReason:
    _hold(turn, ask.call, "value", ask.parameter)
    turn.say(ask.question)
    return "asked"


def hold_for_rule(turn: TurnState, proposal: Propose, verdict: Verdict) -> StopReason:
    findings = {finding.rule.memory.id: finding for finding in reversed(verdict.breaches or verdict.questions)}
    _hold(turn, proposal, "waiver" if verdict.breaches else "confirmation", None, tuple(findings))
    turn.use(findings)
    call = call_in_words(proposal.tool.name, proposal.args)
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
