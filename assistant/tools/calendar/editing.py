"""Changes to a series: to one occurrence, to one and those that follow it, or to all."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import Any
from uuid import uuid4

from dateutil.relativedelta import relativedelta
from dateutil.rrule import rrulestr

from assistant.domain.calls import Json
from assistant.tools.calendar.series import Series, Time, many, set_details, set_rule, set_times
from assistant.tools.repeats import WEEKDAYS, on_month_day, parts_of
from assistant.tools.times import DAY, as_moment
from assistant.tools.tool import ToolError

_SECOND = timedelta(seconds=1)


def occurrence_of(series: Series, recurrence_id: Time | None) -> Any:
    """The VEVENT of that occurrence alone, which is made if the series has none."""
    if recurrence_id is None:
        return series.master
    if (event := series.exception(recurrence_id)) is None:
        event = deepcopy(series.master)
        for name in ("RRULE", "RDATE", "EXDATE"):
            event.pop(name, None)
        event.add("RECURRENCE-ID", recurrence_id)
        set_times(event, recurrence_id, recurrence_id + _length(series.master))
        series.events.append(event)
    return event


def edit_all(series: Series, details: Json) -> None:
    for event in series.events:
        set_details(event, details)


def skip(series: Series, recurrence_id: Time) -> None:
    exception = series.exception(recurrence_id)
    series.events = [event for event in series.events if event is not exception]
    if series.events and "RECURRENCE-ID" not in series.master:
        series.master.add("EXDATE", recurrence_id)


def split(series: Series, recurrence_id: Time, now: datetime) -> Series | None:
    """Ends the series before that occurrence, and returns the rest as a new one. None if nothing comes before it."""
    master, at = _plain_master(series), _wall(series, recurrence_id, now)
    if at <= _wall(series, master.start, now):
        return None
    rest = Series(deepcopy(series.zones + series.events))
    if "COUNT" in master["RRULE"]:
        before = sum(1 for _ in takewhile(lambda moment: moment < at, _dates(series, now)))
        rest.master["RRULE"]["COUNT"] = [master["RRULE"].pop("COUNT")[0] - before]
    master["RRULE"]["UNTIL"] = [_until(series, at - _SECOND)]
    first = _in_form(series, at)
    set_times(rest.master, first, first + _length(master))
    uid = str(uuid4())
    for event in rest.events:
        event["UID"] = uid
    _remap(series, now, lambda moment: moment if moment < at else None)
    _remap(rest, now, lambda moment: moment if moment >= at else None)
    return rest


def repeat_as(series: Series, rule: str | None, start: Time, now: datetime) -> None:
    """What was changed in single occurrences is kept where the new rule has them too."""
    master = _plain_master(series) if series.repeats else series.master
    set_times(master, start, start + _length(master))
    set_rule(master, rule, now)
    dates = _dates(series, now) if rule else ()
    _remap(series, now, lambda moment: moment if moment in dates else None)


def move_all(series: Series, recurrence_id: Time, start: Time, end: Time, now: datetime) -> None:
    """Moves every occurrence as this one moves, on the wall clock of the series. One that was moved by itself stays."""
    master = _plain_master(series)
    if isinstance(start, datetime) != isinstance(master.start, datetime):
        raise ToolError("A whole series cannot change between all day and a time of day. Cancel it and add it again.")
    old, new = (_wall(series, value, now) for value in (recurrence_id, start))
    length = _wall(series, end, now) - new
    rule = master["RRULE"]
    last = max(_dates(series, now), default=None) if "UNTIL" in rule else None
    moved = _move_rule(rule, old, new)
    if last:
        rule["UNTIL"] = [_until(series, moved(last))]
    for event in series.events:
        place = event["RECURRENCE-ID"].dt if "RECURRENCE-ID" in event else event.start
        if place in (recurrence_id, event.start):
            first = _in_form(series, moved(_wall(series, place, now)))
            set_times(event, first, first + length)
    _remap(series, now, moved)


def _move_rule(rule: Any, old: datetime, new: datetime) -> Callable[[datetime], datetime]:
    """Changes the rule, and returns where each occurrence goes."""
    picks = {name for name in rule if name.startswith("BY")}
    days, frequency = (new.date() - old.date()).days, rule["FREQ"][0]
    refusal = ToolError("That series repeats on set days or hours, so I cannot move it all there. Change its repeat.")
    if picks & {"BYHOUR", "BYMINUTE"} or (picks and frequency == "HOURLY"):
        raise refusal
    if days and frequency in ("MONTHLY", "YEARLY"):
        if not _pick_day_of_month(rule, picks, new):
            raise refusal
        months = relativedelta(months=12 * (new.year - old.year) + new.month - old.month)
        monthly = ";".join(
            f"{k}={','.join(map(str, rule[k]))}" for k in ("BYDAY", "BYMONTHDAY", "BYSETPOS") if k in rule
        )
        return lambda moment: rrulestr(
            f"FREQ=MONTHLY;{monthly}", dtstart=datetime.combine(moment.date().replace(day=1) + months, new.time())
        )[0]
    if days and picks:
        if picks != {"BYDAY"}:
            raise refusal
        rule["BYDAY"] = [WEEKDAYS[(WEEKDAYS.index(day[-2:]) + days) % 7] for day in rule["BYDAY"]]
        if len(rule["BYDAY"]) > 1 and rule.get("INTERVAL", [1]) != [1]:  # its weeks move with it
            rule["WKST"] = [WEEKDAYS[(WEEKDAYS.index(rule.get("WKST", ["MO"])[0]) + days) % 7]]
    return lambda moment: moment + (new - old)


def _pick_day_of_month(rule: Any, picks: set[str], new: datetime) -> bool:
    """False unless the rule gives one day in a month."""
    is_yearly = rule["FREQ"] == ["YEARLY"]
    several = "BYSETPOS" not in rule and any(len(rule[name]) > 1 for name in picks)
    by_weekday = "BYDAY" in rule
    if several or picks - {"BYDAY", "BYMONTHDAY", "BYSETPOS", *(["BYMONTH"] if is_yearly else [])}:
        return False
    if by_weekday and (len(picks - {"BYMONTH"}) > 1 or len(rule["BYDAY"][0]) == len("MO")):
        return False
    nth = (new.day + 6) // 7
    weekday = {"BYDAY": f"{nth if nth < 5 else -1}{WEEKDAYS[new.weekday()]}"}
    for name in picks:
        del rule[name]
    for name, values in (weekday if by_weekday else on_month_day(new.day)).items():
        rule[name] = values.split(",")
    if is_yearly:
        rule["BYMONTH"] = [new.month]
    return True


def _remap(series: Series, now: datetime, change: Callable[[datetime], datetime | None]) -> None:
    """Gives each gap and each exception its new place in the series, or drops it."""
    master = series.master
    gaps = [change(_wall(series, moment.dt, now)) for line in many(master, "EXDATE") for moment in line.dts]
    master.pop("EXDATE", None)
    for gap in filter(None, gaps):
        master.add("EXDATE", _in_form(series, gap))
    kept = [master]
    for event in (event for event in series.events if event is not master):
        if place := change(_wall(series, event["RECURRENCE-ID"].dt, now)):
            del event["RECURRENCE-ID"]
            event.add("RECURRENCE-ID", _in_form(series, place))
            kept.append(event)
    series.events = kept


def _plain_master(series: Series) -> Any:
    master = series.master
    ranged = any("RANGE" in event["RECURRENCE-ID"].params for event in series.events if "RECURRENCE-ID" in event)
    if len(many(master, "RRULE")) != 1 or "RDATE" in master or ranged:
        raise ToolError("That series does not follow one rule, so its times can only be changed one at a time.")
    return master


def _dates(series: Series, now: datetime) -> Iterable[datetime]:
    """The rule's occurrences, on the wall clock of the series."""
    parts = parts_of(series.rule or "")
    if "UNTIL" in parts:
        until = series.master["RRULE"]["UNTIL"][0]
        last = _wall(series, until, now) + (timedelta() if isinstance(until, datetime) else DAY - _SECOND)
        parts["UNTIL"] = f"{last:%Y%m%dT%H%M%S}"
    rule = ";".join(f"{key}={value}" for key, value in parts.items())
    return rrulestr(rule, dtstart=_wall(series, series.master.start, now))


def _wall(series: Series, value: Time, now: datetime) -> datetime:
    zone = getattr(series.master.start, "tzinfo", None) or now.tzinfo
    return as_moment(value, now.astimezone(zone)).replace(tzinfo=None)


def _in_form(series: Series, wall: datetime) -> Time:
    """As the series writes its times: a date, a floating time or a zoned one."""
    start = series.master.start
    return wall.replace(tzinfo=start.tzinfo) if isinstance(start, datetime) else wall.date()


def _until(series: Series, wall: datetime) -> Time:
    until = _in_form(series, wall)
    return until.astimezone(UTC) if isinstance(until, datetime) and until.tzinfo else until


def _length(event: Any) -> timedelta:
    length: timedelta = event.end - event.start
    return length
