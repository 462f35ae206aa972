"""Offers: changes that nobody asked for, or that the user should choose among, and what rests on a stale fact.

An offer has been bound, checked against the rules and tried out, and nothing of it is kept until the user takes it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call, ToolSpec
from assistant.domain.dates import find_whens
from assistant.domain.trace import Held
from assistant.tools.builtin import BUILTINS
from assistant.tools.world import key_of

MAX_OFFERS = 10
OFFERED = "Not done, but offered to the user, who is shown it and can take it with one key. Do not repeat it in words."
# How a receipt opens, and how the same change is put before it is made.
_TO_DO = {
    "Added": "Add",
    "Cancelled": "Cancel",
    "Changed": "Change",
    "Deleted": "Delete",
    "Discarded": "Discard",
    "Drafted": "Draft",
    "Moved": "Move",
    "Reminder cancelled": "Cancel the reminder",
    "Reminder changed": "Change the reminder to",
    "Reminder done": "Mark as done",
    "Reminder moved": "Move the reminder",
    "Reminder set": "Set a reminder",
    "Removed": "Remove",
    "Revised": "Revise",
    "Started": "Start",
    "Ticked": "Tick",
}
_OPENING = re.compile(f"^(?:{'|'.join(_TO_DO)})")


def is_unasked(turn: TurnState, tool: ToolSpec) -> bool:
    """A change to heed's own data that the message only implies."""
    held = turn.held
    goes_on = held is not None and not held.offers and (held.awaits == "value" or turn.has_changed_something)
    is_own_change = tool.effect == "change" and not tool.outside and turn.message_id is not None
    return is_own_change and turn.reading.wants != "change" and not goes_on and turn.parts.mechanisms.binding


def may_imply_a_change(turn: TurnState) -> bool:
    """Not a remark that is only kept as a memory, unless it names a day to come or makes something out of date.

    A message of which nothing was kept may be a request that was misread.
    """
    is_kept = turn.learned.saved or turn.learned.reinforced
    whens = find_whens(turn.text[:2000], turn.now, "future")
    is_ahead = any((when.day and when.day >= turn.now.date()) or (when.repeat and when.time) for when in whens)
    return not is_kept or bool(turn.dependants) or is_ahead


def tells_of_an_appointment(turn: TurnState) -> bool:
    """A remark that was kept, and gives a time on a day to come, or the hours of something that repeats."""
    if turn.reading.wants != "nothing" or not turn.learned.saved or turn.held or turn.dependants:
        return False
    text, today = turn.text[:2000], turn.now.date()
    # "The 14th" may be this month's or the last. The nearer is meant.
    gone = {when.start: today - when.day for when in find_whens(text, turn.now) if when.day and when.day < today}
    for when in find_whens(text, turn.now, "future"):
        is_ahead = when.day is not None and timedelta() < when.day - today <= gone.get(when.start, timedelta.max)
        if when.end_time if when.repeat else when.time and is_ahead:
            return True
    return False


def offer(turn: TurnState, call: Call) -> Call:
    """Adds it to the turn's offers, unless it would fail or change nothing. Returns what the model is to be told."""
    foreseen = turn.parts.toolbox.foresee(call)
    if foreseen.status != "done":
        return foreseen
    if len(turn.offers) == MAX_OFFERS:
        return replace(call, status="failed", receipt=f"No more than {MAX_OFFERS} changes are offered at once.")
    line = " ".join(foreseen.receipt.partition("\n\n")[0].split())
    line = _OPENING.sub(lambda opening: _TO_DO[opening[0]], line)
    if all(other.receipt != line for other in turn.offers):
        turn.offers.append(replace(call, receipt=line))
    return replace(call, result=OFFERED, receipt=OFFERED)


def close(turn: TurnState) -> None:
    """Ends the reply with what is out of date and has no offer, and then with the offers."""
    if left := list(_not_put_right(turn)):
        turn.say("\n- ".join([turn.phrase("out_of_date"), *left]))
        if not turn.offers:
            turn.say(turn.phrase("put_right"))
    if not (offers := turn.offers):
        return
    turn.emit(Held(offers[0].tool, offers[0].args, _request(turn), "confirmation", offers=tuple(offers)))
    if len(offers) == 1:
        turn.say(turn.phrase("next_step", step=offers[0].receipt))
    else:
        listed = (f"{number}. {call.receipt}" for number, call in enumerate(offers, 1))
        turn.say("\n".join([turn.phrase("next_steps"), *listed]))


def _request(turn: TurnState) -> str:
    return turn.held.request if turn.held and picked(turn.text, turn.held) is not None else turn.text


def _not_put_right(turn: TurnState) -> Iterator[str]:
    if turn.learned.marked:
        offered = {key_of(name, ref) for call in turn.offers for name, ref in call.args.items()}
        for each in turn.find_dependants():  # afresh, since the turn may have changed some
            if each.thing.key not in offered:
                yield each.line


def picked(text: str, held: Held | None) -> Sequence[Call] | None:
    """The offers that a message takes in the form that they name, `yes` or numbers, which needs no model to read.

    None when it is not in that form. A number that no offer has takes nothing: a model would guess at its meaning.
    """
    if held is None or not held.offers:
        return None
    if text.casefold() in ("y", "yes"):
        return held.offers
    numbers = set(text.replace(",", " ").split())
    if not numbers or not all(number.isdecimal() and len(number) <= 2 for number in numbers):
        return None
    chosen = [call for number, call in enumerate(held.offers, 1) if str(number) in numbers]
    return chosen if len(chosen) == len(numbers) else ()


class Taken:
    """The strategy of a turn that takes offers. Each is checked again, and those not taken stay on offer."""

    def __init__(self, turn: TurnState, held: Held, taken: Sequence[Call]) -> None:
        self._turn = turn
        self._request = held.request
        self._waiting = list(taken)
        self._left = [call for call in held.offers if call not in taken]
        if not taken:
            turn.say(turn.phrase("no_such_offer"))

    def next_move(self) -> Propose | None:
        if not self._waiting:
            for call in self._left:
                offer(self._turn, call)
            return None
        call = self._waiting.pop(0)
        remaining = tuple(later.receipt.rstrip(".") for later in self._waiting)
        return Propose(BUILTINS[call.tool].spec, call.args, self._request, call.sources, remaining, confirmed=True)

    def observe(self, call: Call) -> None:
        """Its receipt has told the user."""

    def repair(self, call: Call, problem: str) -> bool:
        return False
