"""Dates and times, worked out by code from the request and from the memory that it points to."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from assistant.agent.guided.needs import Option
from assistant.agent.guided.numbers import usual_length
from assistant.agent.guided.occasions import Plan, coming_week, completed_from_memory, days_of
from assistant.agent.guided.options import best_of
from assistant.agent.guided.task import REQUEST, Task, UnknownError
from assistant.agent.guided.wording import says
from assistant.agent.offers import FREE_SLOTS, SLOT_TAKER
from assistant.domain.calls import Json, Source
from assistant.domain.dates import Duration, When, describe, shift
from assistant.domain.dates.vocabulary import MONTHS
from assistant.domain.roles import Parameter, Role, name_words

_DAY = timedelta(days=1)
_LATER = frozenset("end ends until out return returning back to due finish checkout dropoff drop".split())
_MONTH, _NUMBER = "|".join(MONTHS), r"(?:the )?\d\d?(?:st|nd|rd|th)?"
_SEVERAL_DAYS = re.compile(
    rf"\b(?:(?P<before>{_MONTH}) )?(?<![:.])(?:{_NUMBER}, )*{_NUMBER},? (?P<joint>or|and) {_NUMBER}\b(?![:.]\d| ?[ap]m)"
    rf"(?: (?:of )?(?P<after>{_MONTH})\b)?",
    re.IGNORECASE,
)
_MOVER = "calendar_move"
_LOOK_AHEAD = 7 * _DAY


def fill_moments(task: Task) -> None:
    dated = [p for p in task.having(Role.MOMENT, Role.DATE) if p.required or _is_called_for(task, p)]
    clocks = task.having(Role.TIME)
    whens = [when for when in task.whens if task.is_free(when)]
    for parameter in task.having(Role.REPEAT):
        rule = next((when.repeat for when in whens if when.repeat), None)
        if rule and not says("once_only", task.text):
            task.put(parameter, rule)
    if not dated:
        _fill_clocks(task, clocks, whens)
        return
    start = dated[0]
    end = next((p for p in task.having(Role.MOMENT, Role.DATE) if p is not start and _is_later(p)), None)
    if task.tool.name == _MOVER:
        _fill_move(task, start, whens)
    elif task.tool.effect == "read" and end and end.required and start.role is Role.MOMENT:
        _fill_period(task, start, end, whens)
    elif wants_free_slot(task) and end and (free := [c for c in task.turn.calls if c.tool == FREE_SLOTS]):
        slots = [Option(slot["start"], slot, {"time": slot["start"]}) for slot in free[-1].result["slots"]]
        if not slots:
            raise UnknownError(start, free[-1].receipt)
        chosen = best_of(task, start, slots, first_will_do=True)
        task.put(start, chosen.args["start"], Source("result"))
        task.put(end, chosen.args["end"], Source("result"))
    elif start.name not in task.args:
        _fill_start(task, start, end, clocks, whens)


def with_each_month(text: str, message: str) -> str:
    """ "1, 4 or 9 May" as three dates. So is "1, 4 and 9 May", when the message asks for one of them."""

    def spelled_out(match: re.Match[str]) -> str:
        month = match["before"] or match["after"]
        if not month or not (match["joint"].lower() == "or" or says("picks_a_time", message)):
            return match[0]
        return " or ".join(f"{day} {month}" for day in re.findall(r"\d+", match[0]))

    return _SEVERAL_DAYS.sub(spelled_out, text)


def wants_free_slot(task: Task) -> bool:
    """An event that is to go wherever the calendar has room."""
    has_no_time = not any(when.time for when in task.whens)
    return task.tool.name == SLOT_TAKER and has_no_time and says("free_slot", task.clause)


def _is_later(parameter: Parameter) -> bool:
    return bool(_LATER & set(name_words(parameter.name)))


def _is_called_for(task: Task, parameter: Parameter) -> bool:
    """An optional date is filled when it is the only one that the tool takes and the request names a day."""
    alone = not any(other.required for other in task.having(Role.MOMENT, Role.DATE))
    return alone and not _is_later(parameter) and any(task.is_free(w) and not w.last_day for w in task.whens)


def _fill_clocks(task: Task, clocks: list[Parameter], whens: list[When]) -> None:
    times = [moment for when in whens for moment in (when.time, when.end_time) if moment]
    for parameter, moment in zip(clocks, times, strict=False):
        task.put(parameter, f"{moment:%H:%M}")


def _fill_move(task: Task, start: Parameter, whens: list[When]) -> None:
    """The last time named is the new one. The event keeps whichever of its day and its hour is not named."""
    if not whens or not (whens[-1].day or whens[-1].time):
        raise UnknownError(start)
    *old, new = whens
    parts = [new.day.isoformat() if new.day else "", f"{new.time:%H:%M}" if new.time else ""]
    task.put(start, "T".join(filter(None, parts)))
    for parameter, day in zip(task.having(Role.DATE), (when.day for when in old if when.day), strict=False):
        task.put(parameter, day.isoformat())


def _fill_period(task: Task, start: Parameter, end: Parameter, whens: list[When]) -> None:
    """The stretch that a look-up covers: the days named, or else the coming week."""
    now = task.turn.now
    when = next((when for when in whens if when.day), None)
    first = when.day if when and when.day else now.date()
    last = (when.last_day or first) if when else first + _LOOK_AHEAD
    opens, closes = next((when.part_of_day for when in whens if when.part_of_day), (time(), time()))
    if opens == closes:
        last += _DAY
    source = REQUEST if when else Source("computed")
    task.put(start, _iso(datetime.combine(first, opens)), source)
    task.put(end, _iso(datetime.combine(last, closes)), source)


def _fill_start(
    task: Task, start: Parameter, end: Parameter | None, clocks: list[Parameter], whens: list[When]
) -> None:
    needs_time = start.role is Role.MOMENT or any(clock.required for clock in clocks)
    whens, closing = _without_closing(task, whens, end)
    plan = _from_request(task, whens, spans_days=end is not None and start.role is Role.DATE)
    plan = completed_from_memory(task, start, plan, needs_time)
    plan = _with_defaults(task, start, plan, whens, needs_time)
    if end or task.having(Role.DURATION):
        plan = _with_length(task, start, plan)

    options = []
    for day, clock in _pairs(plan, whens):
        moment = datetime.combine(day, clock or time(), task.turn.now.tzinfo)
        args: Json = {start.name: _iso(moment) if start.role is Role.MOMENT and clock else day.isoformat()}
        args |= {parameter.name: f"{clock:%H:%M}" for parameter in clocks[:1] if clock}
        if end and (finish := _finish(moment, plan, closing)):
            args[end.name] = _iso(finish) if end.role is Role.MOMENT and clock else finish.date().isoformat()
        options.append(Option(describe(moment if clock else day), args, {"time": moment.timestamp()}))
    open_ended = any(when.last_day for when in whens) and not says("any_will_do", task.text)
    chosen = best_of(task, start, options, first_will_do=not open_ended) if len(options) > 1 else options[0]
    source = Source("computed", plan.memory_ids) if plan.memory_ids or len(options) > 1 else REQUEST
    for parameter in (start, *clocks, *([end] if end else [])):
        if parameter.name in chosen.args:
            task.put(parameter, chosen.args[parameter.name], source)


def _without_closing(task: Task, whens: list[When], end: Parameter | None) -> tuple[list[When], When | None]:
    """In "from Monday, back on Friday" the second day ends the stay. In "Monday or Friday" it is an alternative."""
    dated = [when for when in whens if when.day]
    if end and len(dated) == 2 and says("ends_a_stay", task.text[dated[0].end : dated[1].start]):
        return [when for when in whens if when is not dated[1]], dated[1]
    whole = next((when for when in dated if when.last_day), None)
    if end and end.role is Role.DATE and whole:
        return [replace(whole, last_day=None)], replace(whole, day=whole.last_day)
    return whens, None


def _from_request(task: Task, whens: list[When], spans_days: bool) -> Plan:
    in_clause = [when for when in whens if when.start < len(task.clause)]
    for_days = [when for when in in_clause if when.day] or [when for when in whens if when.day]
    for_times = [when for when in in_clause if when.time] or [when for when in whens if when.time]
    if not says("alternative", task.text) and not says("picks_a_time", task.clause):
        # In "my Monday class, on 4 May" the date says more than the weekday.
        exact = [when for when in for_days if any(character.isdigit() for character in when.text)]
        for_days, for_times = (
            (exact if for_days and for_days[0].weekdays else for_days)[:1] or for_days[:1],
            for_times[:1],
        )
    stays = spans_days or any("night" in name_words(p.name)[-1] for p in task.having(Role.COUNT))
    days = [day for when in for_days for day in (days_of(when)[:1] if stays else days_of(when))]
    named = frozenset().union(*(when.weekdays for when in whens if not when.day))
    if named and not days:
        days = [day for day in coming_week(task) if day.weekday() in named][:1]
    days = [day for day in days if day.weekday() in named] or days
    times = tuple(dict.fromkeys(when.time for when in for_times if when.time))
    return Plan(tuple(days), times, for_times[0].end_time if len(times) == 1 else None)


def _with_defaults(task: Task, start: Parameter, plan: Plan, whens: list[When], needs_time: bool) -> Plan:
    now = task.turn.now
    if not plan.days and not plan.times and says("right_now", task.clause):
        return replace(plan, days=(now.date(),), times=(now.time(),))
    if not plan.days and plan.times:
        return replace(plan, days=(now.date() if max(plan.times) > now.time() else now.date() + _DAY,))
    if plan.days and needs_time and not plan.times and not task.tool.outside:
        part = next((when.part_of_day for when in whens if when.part_of_day), None)
        if part and not says("appointment", task.tool.description):
            return replace(plan, times=(max(part[0], time(9)),))
        if "date alone" in start.description and (says("all_day", task.text) or not says("appointment", task.text)):
            return plan
    if not plan.days:
        raise UnknownError(start)
    if needs_time and not plan.times:
        raise UnknownError(start, task.turn.phrase("what_time", day=describe(plan.days[0])))
    return plan


def _with_length(task: Task, start: Parameter, plan: Plan) -> Plan:
    def lengths(durations: list[Duration]) -> list[Duration]:
        return [duration for duration in durations if duration.relation in ("for", None)]

    if plan.end_time or (plan.length and not task.durations):
        return plan
    if stated := [duration for duration in lengths(task.durations) if task.is_free(duration)]:
        return replace(plan, length=stated[0].length)
    usual = usual_length(task, start) if start.role is Role.MOMENT else None
    return replace(plan, length=usual[0], memory_ids=plan.memory_ids + usual[1]) if usual and usual[0] < _DAY else plan


def _pairs(plan: Plan, whens: list[When]) -> list[tuple[date, time | None]]:
    """In "Monday at 9 or Tuesday at 4" each day has its own time. Otherwise any day goes with any time."""
    own = [(when.day, when.time) for when in whens if when.day in plan.days and when.day and when.time]
    if len(plan.days) > 1 and len({day for day, _ in own}) == len(plan.days) and len(plan.times) <= len(own):
        return list(own)
    return [(day, clock) for day in plan.days for clock in plan.times or (None,)]


def _finish(start: datetime, plan: Plan, closing: When | None) -> datetime | None:
    if closing and closing.day:
        return datetime.combine(closing.day, closing.time or start.time())
    if plan.end_time:
        finish = datetime.combine(start.date(), plan.end_time, start.tzinfo)
        return finish if finish > start else finish + _DAY
    return shift(start, plan.length) if plan.length else None


def _iso(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")
