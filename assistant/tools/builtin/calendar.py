"""Calendar tools."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from typing import Literal

from assistant.domain.calls import Json
from assistant.domain.dates import describe, shift
from assistant.domain.text import fold, shorten
from assistant.tools.arguments import in_words
from assistant.tools.builtin.define import (
    MAX_LINES,
    Desk,
    builtin,
    bullets,
    day,
    flag,
    minutes,
    moment,
    one_line,
    text,
    texts,
)
from assistant.tools.calendar import agenda, editing
from assistant.tools.calendar.finding import find_events
from assistant.tools.calendar.series import Occurrence, Series, Time, set_details, set_times
from assistant.tools.matching import candidates
from assistant.tools.repeats import describe_repeat, next_occurrence, parts_of, read_repeat
from assistant.tools.times import DAY, as_moment, day_of, describe_span, local_iso, read_span, read_time
from assistant.tools.tool import NoChangeError, Outcome, ToolError

Reach = Literal["one", "following", "all"]

HOUR = timedelta(hours=1)
_CLASH_HORIZON = 60 * DAY
_FREE_HORIZON = 31 * DAY
_EVENT = text("The event's #id, or words from its title")
_ON = day("The day that it is on now")
_FROM = day("For a series: do it to every repeat from this day on")
_DETAILS = {
    "location": text("Where it is"),
    "attendees": texts("Who else takes part"),
    "notes": text("Anything else to note"),
    "repeat": text("How it repeats, as a phrase or an RRULE"),
}
_REACH = {
    "one": " The other repeats stay.",
    "following": " The same goes for the repeats after it.",
    "all": " The same goes for every repeat.",
}


@builtin(
    "Add an event to the calendar.",
    required={"title": text("What the event is"), "start": moment("When it starts; a date alone for all day")},
    optional={
        "end": moment("When it ends; an hour later if left out"),
        **_DETAILS,
    },
)
def calendar_create(desk: Desk, args: Json) -> Outcome:
    start = read_time(args["start"], desk.now)
    end = _read_end(desk, start, args.get("end"), HOUR if isinstance(start, datetime) else DAY)
    rule, wait = _read_rule(desk, args.get("repeat"), start)
    start, end, title = start + wait, end + wait, one_line(args["title"], "title")
    first = as_moment(start, desk.now)
    for other in agenda.occurrences(desk.db, first, first + DAY):
        if (fold(other.title), other.start) == (fold(title), first) and (other.rule or not rule):
            raise NoChangeError(f"That is already on the calendar: {other.line}.")
    series = Series.create(title, start, end, desk.now, rule, args)
    event_id = desk.journal.insert("calendar_events", **series.columns())
    made = sorted(series.between(first, first + _CLASH_HORIZON, event_id, None), key=lambda item: item.start)
    shown = made[0].as_json()
    people = f", with {', '.join(made[0].attendees)}" if made[0].attendees else ""
    repeats = f", {describe_repeat(rule, first)}" if rule else ""
    receipt = f"Added to the calendar: {made[0].line}{people}{repeats}.{_warnings(desk, made)}"
    return Outcome(shown, receipt, settled={"start": shown["start"], "end": shown["end"]})


@builtin(
    "Show the calendar's events between two times.",
    required={"start": moment("Start of the period"), "end": moment("End of the period")},
    effect="read",
)
def calendar_list(desk: Desk, args: Json) -> Outcome:
    start, end = read_span(args["start"], args["end"], desk.now)
    found, span = agenda.occurrences(desk.db, start, end), describe_span(start, end)
    result = {"events": [occurrence.as_json() for occurrence in found[:MAX_LINES]], "count": len(found)}
    if not found:
        return Outcome(result, f"Nothing is on the calendar for {span}.")
    return Outcome(result, bullets(f"On the calendar for {span}:", [occurrence.line for occurrence in found]))


@builtin(
    "Move a calendar event to another time.",
    required={"event": _EVENT, "start": moment("The new start; a date alone keeps the hour")},
    optional={
        "end": moment("The new end; the same length if left out"),
        "on": _ON,
        "all": flag("Move every repeat, not just one"),
        "from_day": _FROM,
    },
)
def calendar_move(desk: Desk, args: Json) -> Outcome:
    [old] = find_events(desk.db, desk.now, args["event"], args.get("on"), since=args.get("from_day"))
    reach = _reach(old, args)
    start = read_time(args["start"], desk.now, old.start.date())
    if not isinstance(start, datetime) and not old.all_day:
        start = datetime.combine(start, old.start.time(), desk.now.tzinfo)
    length = HOUR if old.all_day and isinstance(start, datetime) else old.end - old.start
    end = _read_end(desk, start, args.get("end"), length)
    if reach == "following" and "FREQ=WEEKLY" in (old.rule or "") and (old.start.date() - day_of(start)).days >= 7:
        # "From April, on Thursdays" names a Thursday before April.
        since = day_of(read_time(args["from_day"], desk.now))
        weeks = timedelta(weeks=-((day_of(start) - since).days // 7))
        start, end = start + weeks, end + weeks
    first = as_moment(start, desk.now)
    is_there = (first, as_moment(end, desk.now)) == (old.start, old.end)
    if is_there and (reach == "one" or as_moment(old.recurrence_id or first, desk.now) == first):
        raise NoChangeError(f"{old.title} is already on {old.when}, so nothing moved.")
    series, event_id = _reached(desk, old, reach)
    if reach == "one" or old.recurrence_id is None:
        set_times(editing.occurrence_of(series, old.recurrence_id), start, end)
    else:
        editing.move_all(series, old.recurrence_id, start, end, desk.now)
    new = _save(desk, series, event_id, first)
    shown = new.as_json()
    receipt = f"Moved {old.title} from {old.when} to {new.when}.{_reach_in_words(old, reach)}{_warnings(desk, [new])}"
    return Outcome(shown, receipt, settled={"start": shown["start"], "end": shown["end"]})


@builtin(
    "Change an event's title, place, people, notes or repeat.",
    required={"event": _EVENT},
    optional={
        "title": text("The new title"),
        **_DETAILS,
        "clear": texts("What to take away", enum=list(_DETAILS)),
        "on": day("For a series: change only the one on this day"),
        "all": flag("Change every repeat, which is what happens when no day is named"),
        "from_day": _FROM,
    },
)
def calendar_edit(desk: Desk, args: Json) -> Outcome:
    [old] = find_events(desk.db, desk.now, args["event"], args.get("on"), since=args.get("from_day"))
    wanted = dict.fromkeys(args.get("clear", ()), "") | {name: args[name] for name in _DETAILS if name in args}
    wanted |= {"title": one_line(args["title"], "title")} if "title" in args else {}
    reach = _reach(old, {"all": "on" not in args and "/" not in args["event"]} | args)
    rule, wait, start = old.rule, timedelta(), old.start.date() if old.all_day else old.start
    if "repeat" in wanted:
        rule, wait = _read_rule(desk, wanted.pop("repeat"), old.recurrence_id or start)
    is_new_rule = parts_of(rule or "") != parts_of(old.rule or "")
    shown = old.as_json()
    if not is_new_rule and all((shown[name] or "") == value for name, value in wanted.items()):
        raise NoChangeError(f"That would change nothing in {old.line}.")
    reach = "following" if is_new_rule and old.recurrence_id else reach  # what has happened stays as it was
    series, event_id = _reached(desk, old, reach)
    if is_new_rule:
        start = (old.recurrence_id or start) + wait
        editing.repeat_as(series, rule, start, desk.now)
        start = exception.start if (exception := series.exception(start)) else start
    if reach == "one":
        set_details(editing.occurrence_of(series, old.recurrence_id), wanted)
    else:
        editing.edit_all(series, wanted)
    new = _save(desk, series, event_id, as_moment(start, desk.now))
    changes = [f"{name}: {shorten(in_words(value), 200) or 'none'}" for name, value in wanted.items()]
    changes += [f"repeats {describe_repeat(rule, new.start)}" if rule else "no repeats"] if is_new_rule else []
    receipt = f"Changed {old.title} on {new.when} ({'; '.join(changes)}).{_reach_in_words(old, reach)}"
    return Outcome(new.as_json(), receipt)


@builtin(
    "Cancel an event and take it off the calendar.",
    required={"event": _EVENT},
    optional={"on": _ON, "all": flag("Cancel every repeat, or with a day every match on that day"), "from_day": _FROM},
)
def calendar_cancel(desk: Desk, args: Json) -> Outcome:
    every = bool(args.get("all"))
    found = find_events(desk.db, desk.now, args["event"], args.get("on"), several=every, since=args.get("from_day"))
    scope = ""
    for old in found:
        series, reach = agenda.load(desk.db, old.event_id), _reach(old, args | {"all": every and "on" not in args})
        if old.recurrence_id and reach == "one":
            editing.skip(series, old.recurrence_id)
        elif not (old.recurrence_id and reach == "following" and editing.split(series, old.recurrence_id, desk.now)):
            series.events = []
        if series.events:
            series.revise(desk.now)
            desk.journal.update("calendar_events", old.event_id, **series.columns())
        else:
            desk.journal.delete("calendar_events", old.event_id)
        scope = _reach_in_words(old, reach) or scope
    receipt = f"Cancelled {candidates(occurrence.line for occurrence in found)}.{scope}"
    return Outcome({"cancelled": [occurrence.as_json() for occurrence in found]}, receipt)


@builtin(
    "Find free time in the calendar.",
    required={"start": moment("Start of the period"), "end": moment("End of the period")},
    optional={"minutes": minutes("How long the slot must be")},
    effect="read",
)
def calendar_free(desk: Desk, args: Json) -> Outcome:
    start, end = read_span(args["start"], args["end"], desk.now)
    if args["start"] == args["end"] and start.time() != time():  # "am I free at nine?"
        end = start + timedelta(minutes=args.get("minutes", 60))
    end = min(end, max(start, desk.now) + _FREE_HORIZON)
    length = timedelta(minutes=args["minutes"]) if "minutes" in args else min(HOUR, end - start)
    soonest = desk.now.replace(second=0, microsecond=0) + timedelta(minutes=-desk.now.minute % 15)
    ahead = [(max(opens, soonest), closes) for opens, closes in agenda.free_stretches(desk.db, start, end)]
    stretches = [(opens, closes) for opens, closes in ahead if closes - opens >= length]
    slots = [
        {"start": local_iso(begins), "end": local_iso(begins + length)}
        for stretch in stretches
        for begins in agenda.slot_starts(*stretch, length)
    ]
    wanted = f"{length // timedelta(minutes=1)} minutes"
    if not slots:
        return Outcome({"slots": []}, f"There is no free slot of {wanted} in {describe_span(start, end)}.")
    return Outcome({"slots": slots}, bullets(f"Free for {wanted} or more:", [describe_span(*s) for s in stretches]))


def _reach(old: Occurrence, args: Json) -> Reach:
    if old.recurrence_id is None:
        return "one"
    return "following" if "from_day" in args else "all" if args.get("all") else "one"


def _reach_in_words(old: Occurrence, reach: Reach) -> str:
    return _REACH[reach] if old.recurrence_id else ""


def _reached(desk: Desk, old: Occurrence, reach: Reach) -> tuple[Series, int]:
    """The series that a change applies to, and its row. For an occurrence and those that follow, that is a new one."""
    series = agenda.load(desk.db, old.event_id)
    if reach == "following" and old.recurrence_id and (rest := editing.split(series, old.recurrence_id, desk.now)):
        series.revise(desk.now)
        desk.journal.update("calendar_events", old.event_id, **series.columns())
        return rest, desk.journal.insert("calendar_events", **rest.columns())
    return series, old.event_id


def _save(desk: Desk, series: Series, event_id: int, start: datetime) -> Occurrence:
    """Returns the occurrence that now starts then."""
    series.revise(desk.now)
    desk.journal.update("calendar_events", event_id, **series.columns())
    for item in agenda.load(desk.db, event_id).between(start, start + DAY, event_id, None):
        if item.start == start:
            return item
    raise ToolError(f"That series cannot repeat on {describe(start)}. Cancel it and add it again.")


def _read_rule(desk: Desk, said: str | None, start: Time) -> tuple[str | None, timedelta]:
    """The rule, and the wait for its first occurrence: "every Monday" said on a Wednesday starts on the Monday."""
    first = as_moment(start, desk.now)
    if not (rule := read_repeat(said, first, desk.now)):
        return None, timedelta()
    if parts_of(rule)["FREQ"] == "MINUTELY":
        raise ToolError("An event can repeat hourly at most. A reminder can repeat more often.")
    if not isinstance(start, datetime) and ("HOUR" in rule or "MINUTE" in rule):
        raise ToolError("An event that repeats by the hour needs a time of day to start at.")
    return rule, (next_occurrence(rule, first, first, inclusive=True) or first) - first


def _read_end(desk: Desk, start: Time, said: str | None, usual: timedelta) -> Time:
    """The exclusive end. People name the last day of an all-day event, and iCalendar the day after."""
    end = read_time(said, desk.now, day_of(start)) if said else None
    if not isinstance(start, datetime):
        end = day_of(end) + DAY if end else start + usual
    elif end is None or end in (start, start.date()):
        return shift(start, usual)
    elif not isinstance(end, datetime):
        end = as_moment(end + DAY, desk.now)
    elif end.date() == start.date() and end < start - DAY / 2:
        end += DAY  # "23:00 to 01:00"
    if as_moment(end, desk.now) <= as_moment(start, desk.now):
        raise ToolError(f"The event would end before it starts, on {describe(start)}.")
    return end


def _warnings(desk: Desk, placed: Sequence[Occurrence]) -> str:
    past = " That is in the past." if placed[-1].end < desk.now else ""
    others = agenda.clashes(desk.db, placed)
    return past + (f"\nIt clashes with {candidates(other.line for other in others)}." if others else "")
