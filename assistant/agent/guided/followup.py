"""Short messages that go on from the last turn: the answer to a question, or a change such as "make it 11"."""

import re
from datetime import datetime

from assistant.agent.guided.task import Task
from assistant.agent.guided.wording import says, wording
from assistant.agent.state import TurnState
from assistant.domain.calls import Source
from assistant.domain.dates import When, find_whens
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import key_terms, words
from assistant.memory.speech import sentences, without_fillers

_SHORT = 9  # words
_TYPED = {Role.EMAIL: "email", Role.PHONE: "phone", Role.URL: "url", Role.ADDRESS: "address", Role.OBJECT: "address"}
_NUMERIC = (Role.MONEY, Role.COUNT, Role.NUMBER, Role.DURATION)
_FREE_TEXT = (Role.PROSE, Role.NOTE, Role.TITLE, Role.ITEM, Role.VENDOR, Role.RECIPIENT, Role.PLACE, Role.OTHER)


def continued(turn: TurnState) -> Task | None:
    """The last turn's call, changed by this message. None when the message is about something else."""
    held = turn.held
    done = [call for past in turn.earlier[-1:] for call in past.calls if call.status == "done" and call.action_id]
    amends = wording("amends").match(without_fillers(turn.text))
    answer = without_fillers(turn.text)[amends.end() if amends else 0 :].strip(" ,.!?:。，")
    if not amends and any(s.act in ("request", "question") for s in sentences(turn.text)) and len(words(answer)) > 3:
        return None
    if held and (tool := turn.parts.toolbox.spec(held.tool)):
        task = Task(turn, tool, answer, held.request, args=dict(held.args))
        wanted = next((p for p in task.parameters if p.name == held.parameter), None)
        if held.awaits == "value" and wanted:
            return _answered(task, wanted, answer)
        return task if (amends or len(words(answer)) <= _SHORT) and _amend(task, answer, bool(amends)) else None
    if amends and done and (tool := turn.parts.toolbox.spec(done[-1].tool)) and not tool.outside:
        task = Task(turn, tool, answer, turn.earlier[-1].said, args=dict(done[-1].args), replaces=done[-1].action_id)
        return task if _amend(task, answer, True) else None
    return None


def _answered(task: Task, parameter: Parameter, answer: str) -> Task | None:
    """The call is filled again, with the answer ahead of the request so that its values are met first."""
    if parameter.role in (Role.MOMENT, Role.DATE, Role.TIME):
        when = _when_in(task, answer)
        if when and answer.strip().isdigit():
            return Task(task.turn, task.tool, f"at {answer}", task.context, args=task.args)
        return task if when else None
    if stated := [v for v in task.values(_TYPED.get(parameter.role, "")) if v.start < len(answer)]:
        if parameter.role is not Role.OBJECT:
            task.put(parameter, stated[0].text)
        return Task(task.turn, task.tool, f"{task.context} {answer}", args=task.args, sources=task.sources)
    is_short = len(words(answer)) <= _SHORT
    if parameter.role in (*_FREE_TEXT, Role.ADDRESS) and (is_short or parameter.role is Role.PROSE):
        task.put(parameter, wording("it_is").sub("", answer).strip())
        return Task(task.turn, task.tool, task.context, args=task.args, sources=task.sources)
    if parameter.role in _NUMERIC and (numbers := [v for v in task.values("number", "money") if v.start < len(answer)]):
        _set_number(task, parameter, numbers[0].number or 0)
        return Task(task.turn, task.tool, task.context, args=task.args, sources=task.sources)
    return task if is_short else None


def _when_in(task: Task, answer: str) -> When | None:
    """In answer to a question about time, a bare number is an hour."""
    hour = re.fullmatch(r"\d{1,2}([:.]\d\d)?|[a-z]+( thirty)?", answer.removesuffix(" instead").removesuffix(" then"))
    whens = find_whens(answer, task.turn.now, "future") or find_whens(f"at {answer}" if hour else "", task.turn.now)
    return next(iter(whens), None)


def _amend(task: Task, answer: str, explicit: bool) -> bool:
    """Puts the new value in place of the old one of its type. False when the message holds none."""
    numbers = [value for value in task.values("number", "money") if value.start < len(answer)]
    numeric = [p for p in task.having(*_NUMERIC) if p.name in task.args]
    named = [p for p in numeric if key_terms(p.label) & key_terms(answer) or says("head_count", answer)]
    timed = [p for p in task.having(Role.MOMENT, Role.DATE) if p.name in task.args]
    if timed and not named and (when := _when_in(task, answer)):
        _move(task, timed, when)
        return True
    if numbers and numeric:
        priced = [p for p in numeric if (p.role is Role.MONEY) == (numbers[0].kind == "money")]
        _set_number(task, (named or priced or numeric)[0], numbers[0].number or 0)
        return True
    for parameter in task.having(Role.CHOICE):
        if option := next((o for o in parameter.options if key_terms(o) and key_terms(o) <= key_terms(answer)), None):
            task.put(parameter, option)
            return True
    # What is left is a new name for the thing that a rule stopped.
    blocked = task.turn.held is not None and task.turn.held.awaits == "waiver"
    if (
        blocked
        and (explicit or says("instead", answer))
        and (target := task.having(Role.ITEM) or task.having(Role.VENDOR))
    ):
        by_vendor = wording("at_word").match(answer) and task.having(Role.VENDOR)
        name = wording("instead").sub("", answer.split(" ", 1)[-1] if by_vendor else answer).strip(" ,")
        task.put((by_vendor or target)[0], name)
        return True
    return False


def _move(task: Task, timed: list[Parameter], when: When) -> None:
    """The start moves, and any end moves with it."""
    old = datetime.fromisoformat(task.args[timed[0].name]).replace(tzinfo=None)
    new = datetime.combine(when.day or old.date(), when.time or old.time())
    for parameter in timed:
        was = task.args[parameter.name]
        moment = datetime.fromisoformat(was).replace(tzinfo=None) + (new - old)
        if when.end_time and parameter is not timed[0]:
            moment = datetime.combine(new.date(), when.end_time)
        has_time = parameter.role is Role.MOMENT and ("T" in was or when.time is not None)
        task.put(
            parameter,
            moment.isoformat(timespec="minutes") if has_time else moment.date().isoformat(),
            Source("computed"),
        )


def _set_number(task: Task, parameter: Parameter, number: float) -> None:
    task.put(parameter, number if number % 1 else int(number))
