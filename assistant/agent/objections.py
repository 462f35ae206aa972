"""What speaks against a change whose arguments are sound: nobody asked for it, it is a repeat, or its day is amiss."""

from dataclasses import dataclass
from datetime import datetime

from assistant.agent.evidence import Evidence
from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import ToolSpec
from assistant.domain.dates import describe, evaluate, find_whens
from assistant.domain.roles import Role, parameters_of
from assistant.domain.text import fold, key_terms

_STARTS = ("start", "due", "until")  # of the built-in tools
_DAYS = (Role.MOMENT, Role.DATE)
_ALIKE = 0.3
_MAKERS = {
    "calendar_create": ("event", "title", "calendar_move"),
    "reminder_create": ("reminder", "text", "reminder_snooze"),
}


@dataclass(frozen=True)
class Objection:
    question: str  # the key of the phrase that asks the user
    problem: str | None = None  # for the model, where it can mend the call


def objection_to(turn: TurnState, proposal: Propose) -> Objection | None:
    if proposal.tool.effect != "change" or proposal.confirmed or not turn.parts.mechanisms.binding:
        return None
    if turn.reading.wants == "answer" and _only_looks_up(turn, proposal.tool):
        return None
    held = turn.held
    # An answer to heed's question takes up the request that led to it, with whatever of it was still to come.
    gives_value = held is not None and held.awaits == "value" and held.tool == proposal.tool.name
    has_released = held is not None and turn.reading.answer in ("yes", "waive") and turn.has_changed_something
    if turn.reading.wants != "change" and not (gives_value or has_released):
        return Objection("offer")
    if turn.is_unsure:
        return Objection("offer")
    if proposal.tool.outside:
        return _repeat(turn, proposal) or _unsaid_day(turn, proposal)
    checks = (_copy, _unnamed, _in_the_past, _unsaid_day)
    return next(filter(None, (check(turn, proposal) for check in checks)), None)


def _only_looks_up(turn: TurnState, tool: ToolSpec) -> bool:
    """Many servers do not mark their look-ups as read-only. Such a call still passes the guard and needs approval."""
    profile = turn.parts.guard.profiles.of(tool, turn.parts.model, keep=turn.message_id is not None)
    return "lookups" in profile.kinds


def _repeat(turn: TurnState, proposal: Propose) -> Objection | None:
    """heed's own tools know what exists, and refuse a duplicate themselves."""
    done = (call for past in turn.earlier for call in past.calls if call.status == "done")
    if any(call.tool == proposal.tool.name and call.args == proposal.args for call in done):
        return Objection("confirm_repeat", "that very call ran earlier; make it again only if the user wants it twice")
    return None


def _copy(turn: TurnState, proposal: Propose) -> Objection | None:
    """Told to change something, a small model may make it again, with words that only the agenda holds."""
    if turn.parts.model.info.large or proposal.tool.name not in _MAKERS:
        return None
    kind, parameter, mover = _MAKERS[proposal.tool.name]
    words = str(proposal.args.get(parameter))
    twin = next((t for t in turn.things if t.kind == kind and fold(t.label).startswith(f"{fold(words)}, ")), None)
    is_gone = twin and any(call.status == "done" and call.args.get(kind) == twin.ref for call in turn.calls)
    if twin is None or is_gone or key_terms(words) & key_terms(proposal.request):
        return None
    return Objection("offer", f"that is {kind} {twin.ref}, which exists. Use {mover} to change its time, or leave it")


def _unnamed(turn: TurnState, proposal: Propose) -> Objection | None:
    """When what the user means does not exist, a small model changes whatever does."""
    thing = next((t for t in turn.things if t.start and proposal.args.get(t.kind) == t.ref), None)
    if turn.parts.model.info.large or thing is None or thing.start is None:
        return None
    said = f"{proposal.request}\n{turn.text}"[:2000]
    changes = [place for place, past in enumerate(turn.earlier) if any(c.effect == "change" for c in past.calls)]
    lately = " ".join(past.reply for past in turn.earlier[max(changes, default=0) :])
    at, whens = thing.start, find_whens(said, turn.now)
    is_named = (
        bool(key_terms(thing.name) & key_terms(f"{said} {lately}"))
        or (at <= turn.now and proposal.tool.name in ("reminder_done", "reminder_snooze"))  # it has fallen due
        or any(when.day == at.date() or when.time == at.time() for when in whens)
        or turn.parts.likeness.best(said, [thing.name]) >= _ALIKE
    )
    return None if is_named else Objection("offer", f"the user did not speak of {thing.kind} {thing.ref}. Leave it")


def _unsaid_day(turn: TurnState, proposal: Propose) -> Objection | None:
    """A small model that cannot work a day out makes one up."""
    tool = proposal.tool
    if turn.parts.model.info.large or not (tool.outside or tool.name in _MAKERS) or proposal.args.get("repeat"):
        return None
    name = next((p.name for p in parameters_of(tool.parameters) if p.required and p.role in _DAYS), None)
    if name is None or Evidence(turn, proposal.request).has_day(str(proposal.args[name]), proposal.working.get(name)):
        return None
    return Objection("confirm_day")


def _in_the_past(turn: TurnState, proposal: Propose) -> Objection | None:
    now, args = turn.now, proposal.args
    said = next((args[name] for name in _STARTS if isinstance(args.get(name), str)), None)
    when = evaluate(said, now) if said and not args.get("repeat") else None
    if when is None or when.day is None:
        return None
    moment = when.moment(now.tzinfo) or when.day
    is_past = moment < now.replace(second=0, microsecond=0) if isinstance(moment, datetime) else moment < now.date()
    if not is_past or any(named.day == when.day for named in find_whens(proposal.request[:2000], now)):
        return None
    return Objection("confirm_past", f"{describe(moment)} is in the past")
