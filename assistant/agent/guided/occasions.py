"""When something happens, as far as the request leaves it to a remembered event to say."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from assistant.agent.guided.steps import delay, steps_after
from assistant.agent.guided.task import TIED, Task, UnknownError
from assistant.agent.guided.wording import says
from assistant.domain.dates import Duration, When, advance, between, find_durations, find_whens
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import key_terms
from assistant.memory.bearing import Bearing

_DAY = timedelta(days=1)
_LONG_AGO = 200 * _DAY
_SAME_EVENT = 0.3  # the tie that is enough when the request names a day by its event


@dataclass(frozen=True)
class Plan:
    """What is known of when it happens. Several days or times are alternatives."""

    days: tuple[date, ...] = ()
    times: tuple[time, ...] = ()
    end_time: time | None = None
    length: timedelta | None = None
    memory_ids: tuple[int, ...] = ()

    def using(self, memory: Memory, **found: object) -> "Plan":
        return replace(self, memory_ids=(*self.memory_ids, memory.id), **found)  # type: ignore[arg-type]


def completed_from_memory(task: Task, start: Parameter, plan: Plan, needs_time: bool) -> Plan:
    """What the request leaves open is taken from the event that it speaks of."""
    by_event = says("day_by_event", task.clause)
    offset = next((d for d in task.durations if d.relation in ("before", "after") and task.is_free(d)), None)
    is_a_range = any(when.last_day for when in task.whens)
    by_event = by_event and not says("same_day", task.clause)
    is_relative = by_event or offset or says("same_day", task.clause)
    lacks_day = (not plan.days and (is_relative or not plan.times)) or (is_a_range and len(plan.days) > 1)
    lacks_time = needs_time and not plan.times
    if not lacks_day and not lacks_time:
        return plan if plan.days else _on_its_own_day(task, start, plan)
    if not plan.days and (earlier := _earlier_moment(task)) and (offset or not by_event):
        return _shifted(replace(plan, days=(earlier.date(),), times=plan.times or (earlier.time(),)), plan, offset)
    clues = task.clues(start, lambda memory: _coming(task, memory) or _lengths(memory))
    for clue in (clue for clue in clues if clue.tie >= (_SAME_EVENT if by_event else TIED)):
        found = _completed(task, plan, clue.memory)
        if found == plan:
            continue
        found = _as_changed(task, start, plan, found, clue.memory)
        if offset is None and not lacks_time and (own := _lead_time(clue.memory)) and own.length >= _DAY:
            offset = own  # "they come on Fridays, so it goes out the night before"
        elif offset is None and lacks_time and found.times:
            near = [c.memory for c in clues if c.tie >= _SAME_EVENT or c.memory.message_id == clue.memory.message_id]
            lead = next(((memory, length) for memory in near if (length := _lead_time(memory))), None)
            if lead:
                found, offset = found.using(lead[0]), lead[1]
        return _shifted(found, plan, offset)
    if (by_event or offset) and not plan.days:
        raise UnknownError(start)
    return plan


def _on_its_own_day(task: Task, start: Parameter, plan: Plan) -> Plan:
    """An hour alone means today, unless the event that is put in the calendar has a day of its own."""
    titles = " ".join(str(task.args.get(parameter.name, "")) for parameter in task.having(Role.TITLE))
    named = key_terms(titles) - key_terms(" ".join(name.text for name in task.names()))
    for clue in task.clues(start, lambda memory: named & key_terms(memory.text)) if named else ():
        ahead = [when.day for when in _coming(task, clue.memory) if when.day and not when.last_day]
        if ahead and clue.tie >= _SAME_EVENT:
            return plan.using(clue.memory, days=(ahead[0],))
    return plan


def _as_changed(task: Task, start: Parameter, asked: Plan, plan: Plan, memory: Memory) -> Plan:
    """A new hour leaves the weekday and the end as they were. "An hour later" moves what the older statement gave."""
    for step in steps_after(task, memory):
        if (length := delay(step)) and plan.days:
            moved = datetime.combine(plan.days[0], plan.times[0] if plan.times else time(12)) + length
            end = plan.end_time
            if end and not says("same_end", step.text):
                end = (datetime.combine(plan.days[0], end) + length).time()
            plan = plan.using(step, days=(moved.date(),), times=(moved.time(),) if plan.times else (), end_time=end)
    for old in task.turn.seen.values():
        if old.replaced_by == memory.id and old.status == "stale" and old.reason == Bearing.REPLACES.value:
            before = _completed(task, asked, old)
            names_a_day = any(when.day or when.weekdays for when in _coming(task, memory))
            plan = replace(plan, days=plan.days if names_a_day else before.days, times=plan.times or before.times)
            if before.end_time and not plan.end_time and before.times and plan.times:
                length = between(before.times[0], before.end_time)
                kept = says("same_end", memory.text)
                plan = replace(plan, end_time=before.end_time) if kept else replace(plan, length=length)
    return plan


def _lengths(memory: Memory) -> list[Duration]:
    """With the time between one and the next, as in "every six hours"."""
    return find_durations(re.sub(r"(?i)\bevery(?= \w+ (?:hours|minutes)\b)", "after", memory.text))


def _coming(task: Task, memory: Memory) -> list[When]:
    """The times in a memory that are still ahead: dates, anniversaries and weekly slots."""
    today, found = task.turn.now.date(), []
    whens, ahead = (find_whens(memory.text, memory.said_at, tense) for tense in ("auto", "future"))
    for when, later in zip(whens, ahead if len(ahead) == len(whens) else whens, strict=True):
        if when.day and memory.said_at.date() - when.day > _LONG_AGO:  # "got tickets for 10 June", said in May
            when = later
        if when.day and says("anniversary", memory.text) and (when.day.month, when.day.day) != (2, 29):
            this_year = when.day.replace(year=today.year)
            when = replace(when, day=this_year if this_year >= today else this_year.replace(year=today.year + 1))
        if when.day is None or (when.last_day or when.day) >= today:
            found.append(when)
        elif when.time and memory.kind != "event" and says("recurs", memory.text):  # "on the first Monday, at 7"
            found.append(replace(when, day=None, weekdays=frozenset()))
    return found


def _completed(task: Task, plan: Plan, memory: Memory) -> Plan:
    whens = _coming(task, memory)
    if memory.kind == "rule":
        return plan  # a rule names the times to avoid as often as those to use; the guard sorts them out
    days = [day for when in whens if when.day for day in days_of(when)[:1]][:1]
    weekly = frozenset().union(*(when.weekdays for when in whens if not when.day))
    timed = next((when for when in whens if when.time), None)
    if weekly:
        days = [day for day in plan.days or coming_week(task) if day.weekday() in weekly][:1]
    elif plan.days and days:
        days = [day for day in days if day in plan.days]
        timed = timed if days else None
    found = plan.using(memory, days=tuple(days)) if days and tuple(days) != plan.days else plan
    if timed and timed.time and not plan.times:
        found = found.using(memory, times=(timed.time,), end_time=timed.end_time)
    if found == plan and not plan.days and not _lead_time(memory):
        # "It needs nine hours" counts from when it began, or else from when it was said.
        began = next((w for w in find_whens(memory.text, memory.said_at, "past") if w.day or w.time), None)
        since = memory.said_at
        if began:
            since = datetime.combine(began.day or since.date(), began.time or since.time(), since.tzinfo)
        ends = [advance(since, each.length, each.unit) for each in _lengths(memory) if each.relation != "ago"]
        if due := next((moment for moment in ends if moment > task.turn.now), None):
            due = due.astimezone(task.turn.now.tzinfo)
            exact = due - since < 2 * _DAY
            return plan.using(memory, days=(due.date(),), times=plan.times or ((due.time(),) if exact else ()))
    return found


def _lead_time(memory: Memory) -> Duration | None:
    """ "An hour before take-off", but not "it rests for an hour before baking"."""
    leads = (duration for duration in find_durations(memory.text) if duration.relation == "before")
    return next((duration for duration in leads if not duration.text.lower().startswith("for ")), None)


def _earlier_moment(task: Task) -> datetime | None:
    for earlier in reversed(task.previous):
        for parameter in earlier.having(Role.MOMENT, Role.DATE):
            if parameter.name in earlier.args:
                return datetime.fromisoformat(earlier.args[parameter.name])
    return None


def _shifted(plan: Plan, stated: Plan, offset: Duration | None) -> Plan:
    if offset is None or not plan.days:
        return plan
    moment = datetime.combine(plan.days[0], plan.times[0] if plan.times else time(12))
    moment += -offset.length if offset.relation == "before" else offset.length
    times = stated.times or ((moment.time(),) if plan.times else ())
    return replace(plan, days=(moment.date(),), times=times, end_time=stated.end_time)


def days_of(when: When) -> list[date]:
    if when.day is None:
        return []
    return [when.day + count * _DAY for count in range(min(((when.last_day or when.day) - when.day).days + 1, 31))]


def coming_week(task: Task) -> list[date]:
    return [task.turn.now.date() + count * _DAY for count in range(1, 8)]
