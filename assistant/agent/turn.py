"""A turn: recall, then choose, fill, bind, guard and act until there is nothing more to do."""

import time
from collections import Counter
from dataclasses import replace

from assistant.agent.act import act, undo_last
from assistant.agent.bind import bind
from assistant.agent.check import check, users_own_breach, verdict_on, with_required_values
from assistant.agent.hold import asks_to_undo, hold_for_memory, hold_for_rule, hold_for_value, is_refusal, release
from assistant.agent.offers import within_rules
from assistant.agent.recall import read_first, recall
from assistant.agent.state import TurnState
from assistant.agent.strategy import Ask, Propose, Strategy
from assistant.domain.errors import CancelledError
from assistant.domain.trace import Acted, Stopped, StopReason

MAX_STEPS = 12
MAX_UNCACHED_TOKENS = 60_000
MAX_REPAIRS = {"binding": 1, "rule": 2, "failure": 2}


def run_turn(turn: TurnState, strategy: Strategy) -> None:
    """Runs to a named stop, which is always the last event of the trace."""
    started = time.perf_counter()
    reason: StopReason = "error"
    try:
        reason = _take_steps(turn, strategy)
        if reason in ("step limit", "token limit"):
            turn.say(turn.phrase("limit", limit=reason))
        if not turn.reply.strip():
            turn.say(turn.phrase("no_reply"))
    except CancelledError:
        reason = "cancelled"
    finally:
        seconds = time.perf_counter() - started
        turn.emit(Stopped(reason, tuple(turn.used), turn.parts.model.usage, seconds, turn.steps))


def _take_steps(turn: TurnState, strategy: Strategy) -> StopReason:
    recall(turn)
    if is_refusal(turn):
        turn.say(turn.phrase("dropped"))
        return "declined"
    if asks_to_undo(turn):
        return "acted" if undo_last(turn) else "answered"
    repairs: Counter[str] = Counter()
    token_limit = turn.parts.model.usage.uncached_tokens + MAX_UNCACHED_TOKENS  # each attempt has its own
    move: Propose | Ask | None = release(turn)
    while turn.steps < MAX_STEPS:
        if turn.parts.model.usage.uncached_tokens > token_limit:
            return "token limit"
        move = move or strategy.next_move()
        if move is None:
            return "acted" if any(c.effect == "change" and c.status == "done" for c in turn.calls) else "answered"
        turn.steps += 1
        stop = _ask(turn, move) if isinstance(move, Ask) else _carry_out(turn, strategy, move, repairs)
        if stop:
            return stop
        move = None
    return "step limit"


def _ask(turn: TurnState, ask: Ask) -> StopReason:
    """The user is not asked for the rest of a call that already breaks a rule."""
    call = ask.call
    if (
        turn.parts.mechanisms.guard
        and not call.waived
        and verdict_on(turn, call.tool, call.args, call.request).breaches
    ):
        return hold_for_rule(turn, call, check(turn, call))
    return hold_for_value(turn, ask)


def _carry_out(turn: TurnState, strategy: Strategy, proposal: Propose, repairs: Counter[str]) -> StopReason | None:
    """Bind, guard and act. None when the turn goes on."""

    def repaired(kind: str, problem: str) -> bool:
        repairs[kind] += 1
        return repairs[kind] <= MAX_REPAIRS[kind] and strategy.repair(call, problem)

    if proposal.tool.effect == "change":
        read_first(turn)
    proposal = with_required_values(turn, proposal)
    binding = bind(turn, proposal)
    call = binding.call
    if binding.refused:
        return None if repaired("binding", binding.problem) else hold_for_value(turn, binding.question(turn, proposal))

    verdict = check(turn, proposal)
    if verdict.breaches:
        call = replace(call, status="blocked", receipt=verdict.breaches[0].reason)
        turn.calls.append(call)
        turn.emit(Acted(call))
        problem = "; ".join(f"it breaks the rule “{b.rule.memory.text}”: {b.reason}" for b in verdict.breaches)
        if not users_own_breach(turn, proposal, call, verdict) and repaired("rule", problem):
            return None
    if not verdict.allowed:
        return hold_for_rule(turn, proposal, verdict)
    if binding.doubtful:
        return hold_for_memory(turn, proposal, binding.doubtful[0])

    call = act(turn, proposal, call)
    if call.status == "done":
        strategy.observe(within_rules(turn, call, proposal.request) if proposal.is_shown else call)
        return None
    if call.status == "failed" and repaired("failure", call.receipt):
        return None
    turn.say(turn.phrase("failed", why=call.receipt) if call.status == "failed" else call.receipt)
    return "failed" if call.status == "failed" else "declined"
