"""A turn: recall, then propose, bind, guard and act until there is nothing more to do."""

import time
from collections import Counter
from dataclasses import replace

from assistant.agent.act import act
from assistant.agent.bind import bind
from assistant.agent.check import check, users_own_breach, verdict_on, with_required_values
from assistant.agent.hold import hold_for_memory, hold_for_rule, hold_for_value, hold_for_yes, offers_taken, take_answer
from assistant.agent.next_step import Taken, close, is_unasked, offer
from assistant.agent.notes import quoted
from assistant.agent.objections import objection_to
from assistant.agent.offers import within_rules
from assistant.agent.recall import recall
from assistant.agent.state import TurnState
from assistant.agent.strategy import Ask, Propose, Strategy
from assistant.agent.undo import undo_last
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError, ModelError
from assistant.domain.trace import Acted, Chosen, Stopped, StopReason

MAX_STEPS = 12
MAX_UNCACHED_TOKENS = 60_000
MAX_REPAIRS = {"binding": 1, "objection": 1, "doubt": 1, "rule": 2, "failure": 2}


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
    except ModelError as error:
        if not turn.has_changed_something:
            raise
        turn.say(turn.phrase("then_failed", why=error))  # raising would hide what was done
    finally:
        seconds = time.perf_counter() - started
        turn.emit(Stopped(reason, tuple(turn.used), turn.parts.model.usage, seconds, turn.steps))


def _take_steps(turn: TurnState, strategy: Strategy) -> StopReason:
    recall(turn)
    _tell_rule_changes(turn)
    if turn.held and (taken := offers_taken(turn)) is not None:
        strategy = Taken(turn, turn.held, taken)
        move: Propose | Ask | StopReason | None = strategy.next_move()
    else:
        move = take_answer(turn)
    if isinstance(move, str):
        return move
    only_undoes = move is None and turn.reading.answer == "undo" and turn.reading.wants != "change"
    if only_undoes and not undo_last(turn) and not turn.reply:
        turn.say(turn.phrase("nothing_to_undo"))
    if move is None and turn.reading.wants == "nothing" and turn.reply:
        return _outcome(turn)
    repairs: Counter[str] = Counter()
    token_limit = turn.parts.model.usage.uncached_tokens + MAX_UNCACHED_TOKENS  # each attempt has its own
    while turn.steps < MAX_STEPS:
        if turn.parts.model.usage.uncached_tokens > token_limit:
            return "token limit"
        move = move or strategy.next_move()
        if move is None:
            return _outcome(turn)
        turn.steps += 1
        stop = _ask(turn, move) if isinstance(move, Ask) else _carry_out(turn, strategy, move, repairs)
        if stop:
            if move_on := (move.call if isinstance(move, Ask) else move).remaining:
                turn.say(turn.phrase("still_to_do", calls="; ".join(move_on)))
            return stop
        move = None
    return "step limit"


def _tell_rule_changes(turn: TurnState) -> None:
    learned, memories = turn.learned, turn.parts.memories
    for memory in memories.many(learned.lifted):
        if memory.holds and memory.pinned:
            turn.say(turn.phrase("changed_rule", reading=turn.parts.rulebook.receipt(memory.id)))
        else:
            turn.say(turn.phrase("lifted", rule=quoted(memory)))
    for id in learned.pinned:
        turn.say(turn.phrase("pinned", reading=turn.parts.rulebook.receipt(id)).strip())
    for pair in learned.conflicts:
        if len(rules := memories.many(pair)) == 2:
            turn.say(turn.phrase("conflict", first=quoted(rules[0]), second=quoted(rules[1])))


def _outcome(turn: TurnState) -> StopReason:
    reason = _account(turn)
    close(turn)
    return reason


def _account(turn: TurnState) -> StopReason:
    if turn.has_changed_something:
        return "acted"
    if turn.offers:
        return "asked"
    if not turn.calls:
        turn.emit(Chosen(None))
    # Only receipts tell what was done. Whatever the model has said, the user learns that there is none.
    is_owed = turn.reading.wants == "change" and not (turn.learned.pinned or turn.learned.lifted or turn.is_rehearsal)
    is_owed &= not any(map(_was_so_already, turn.calls))
    if is_owed and turn.reply.strip() and not any(mark in turn.reply for mark in "?？؟"):
        turn.say(turn.phrase("nothing_changed"))
    return "answered"


def _was_so_already(call: Call) -> bool:
    return call.status == "failed" and isinstance(call.result, dict) and bool(call.result.get("unchanged"))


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


def _is_repaired(strategy: Strategy, repairs: Counter[str], kind: str, call: Call, problem: str) -> bool:
    repairs[kind] += 1
    return repairs[kind] <= MAX_REPAIRS[kind] and strategy.repair(call, problem)


def _carry_out(turn: TurnState, strategy: Strategy, proposal: Propose, repairs: Counter[str]) -> StopReason | None:
    """Bind, guard and act. None when the turn goes on."""

    def repaired(kind: str, problem: str) -> bool:
        return _is_repaired(strategy, repairs, kind, call, problem)

    proposal = with_required_values(turn, proposal)
    binding = bind(turn, proposal)
    call = binding.call
    is_offer = is_unasked(turn, proposal.tool) and not proposal.confirmed
    if binding.refused:
        if repaired("binding", binding.problem):
            return None
        if is_offer:  # nobody is questioned about what they did not ask for
            strategy.observe(replace(call, result=binding.problem))
            return None
        if binding.may_be_right:
            return hold_for_yes(turn, proposal, "confirm_number")
        return _ask(turn, binding.question(turn, proposal))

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
    if is_offer:
        strategy.observe(offer(turn, call))
        return None
    if objection := objection_to(turn, proposal):
        is_mended = objection.problem and repaired("objection", objection.problem)
        return None if is_mended else hold_for_yes(turn, proposal, objection.question)
    if binding.doubtful:
        is_mended = (change := binding.unadjusted(turn)) and repaired("doubt", change)
        return None if is_mended else hold_for_memory(turn, proposal, binding.doubtful[0])

    return _after(turn, strategy, act(turn, proposal, call), proposal.request, repairs)


def _after(turn: TurnState, strategy: Strategy, call: Call, request: str, repairs: Counter[str]) -> StopReason | None:
    if call.status == "done":
        strategy.observe(within_rules(turn, call, request))
        return None
    if _was_so_already(call):
        turn.say(call.receipt)
        strategy.observe(call)
        return None
    if call.status == "failed" and _is_repaired(strategy, repairs, "failure", call, call.receipt):
        return None
    turn.say(turn.phrase("failed", why=call.receipt) if call.status == "failed" else call.receipt)
    return "failed" if call.status == "failed" else "declined"
