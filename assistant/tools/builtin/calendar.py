"""Calendar tools."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import describe, shift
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
from assistant.tools.calendar import agenda
from assistant.tools.calendar.finding import find_events
from assistant.tools.calendar.series import Occurrence, Series, Time
from assistant.tools.matching import candidates
from assistant.tools.repeats import describe_repeat, next_occurrence, parts_of, read_repeat
from assistant.tools.times import DAY, as_moment, day_of, describe_span, local_iso, read_span, read_time
from assistant.tools.tool import Outcome, ToolError

HOUR = timedelta(hours=1)
_CLASH_HORIZON = 60 * DAY
_FREE_HORIZON = 31 * DAY
_EVENT = text("Words from the event's title")
_ON = day("The day that it is on now")


@builtin(
    "Add an event to the calendar.",
    uses="add an event to my calendar; schedule a meeting; put an appointment in the diary; block out time; "
    "set up a call with someone; mark a birthday or holiday on the calendar; pencil in lunch; "
    "create a recurring event",
    required={"title": text("What the event is"), "start": moment("When it starts; a date alone for all day")},
    optional={
        "end": moment("When it ends; an hour later if left out"),
        "location": text("Where it is"),
        "attendees": texts("Who else takes part"),
        "notes": text("Anything else to note"),
        "repeat": text("How it repeats, as a phrase or an RRULE"),
    },
)
def calendar_create(desk: Desk, args: Json) -> Outcome:
    start = read_time(args["start"], desk.now)
    end = _read_end(desk, start, args.get("end"), HOUR if isinstance(start, datetime) else DAY)
    first = as_moment(start, desk.now)
    if rule := read_repeat(args.get("repeat"), first, desk.now):
        if parts_of(rule)["FREQ"] == "MINUTELY":
            raise ToolError("An event can repeat hourly at most. A reminder can repeat more often.")
        if not isinstance(start, datetime) and ("HOUR" in rule or "MINUTE" in rule):
            raise ToolError("An event that repeats by the hour needs a time of day to start at.")
        # "Every Monday" said on a Wednesday starts on the Monday.
        wait = (next_occurrence(rule, first, first, inclusive=True) or first) - first
        start, end, first = start + wait, end + wait, first + wait
    series = Series.create(one_line(args["title"], "title"), start, end, desk.now, rule, args)
    event_id = desk.journal.insert("calendar_events", **series.columns())
    made = sorted(series.between(first, first + _CLASH_HORIZON, event_id, None), key=lambda item: item.start)
    shown = made[0].as_json()
    people = f", with {', '.join(made[0].attendees)}" if made[0].attendees else ""
    repeats = f", {describe_repeat(rule, first)}" if rule else ""
    receipt = f"Added to the calendar: {made[0].line}{people}{repeats}.{_warnings(desk, made)}"
    return Outcome(shown, receipt, settled={"start": shown["start"], "end": shown["end"]})


@builtin(
    "Show the calendar's events between two times.",
    uses="what is on my calendar; show my schedule for the day; do I have any meetings; what are my plans this week; "
    "when is my next appointment; check my agenda; what time is the event; list upcoming events",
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
    uses="move an event to another time; reschedule a meeting; postpone an appointment; push a meeting back; "
    "bring an event forward; change the time or date of an event",
    required={"event": _EVENT, "start": moment("The new start; a date alone keeps the hour")},
    optional={
        "end": moment("The new end; the same length if left out"),
        "on": _ON,
        "all": flag("Move every repeat, not just one"),
    },
)
def calendar_move(desk: Desk, args: Json) -> Outcome:
    [old] = find_events(desk.db, desk.now, args["event"], args.get("on"))
    start = read_time(args["start"], desk.now, old.start.date())
    if not isinstance(start, datetime) and not old.all_day:
        start = datetime.combine(start, old.start.time(), desk.now.tzinfo)
    length = HOUR if old.all_day and isinstance(start, datetime) else old.end - old.start
    end = _read_end(desk, start, args.get("end"), length)
    series = agenda.load(desk.db, old.event_id)
    if args.get("all") and old.recurrence_id:
        series.move_all(old.recurrence_id, start, end, desk.now)
    else:
        series.move_one(old.recurrence_id, start, end, desk.now)
    desk.journal.update("calendar_events", old.event_id, **series.columns())
    first = as_moment(start, desk.now)
    new = next((item for item in series.between(first, first + DAY, old.event_id, None) if item.start == first), None)
    if new is None:
        raise ToolError(f"{old.title} cannot repeat at that time. Cancel it and add it again.")
    scope = "" if not old.recurrence_id else " Every repeat moves." if args.get("all") else " The other repeats stay."
    shown = new.as_json()
    receipt = f"Moved {old.title} from {old.when} to {new.when}.{scope}{_warnings(desk, [new])}"
    return Outcome(shown, receipt, settled={"start": shown["start"], "end": shown["end"]})


@builtin(
    "Cancel an event and take it off the calendar.",
    uses="cancel a meeting; delete an event from my calendar; remove an appointment; call off my plans; "
    "clear my calendar for the day; take it off my schedule; erase a calendar entry",
    required={"event": _EVENT},
    optional={"on": _ON, "all": flag("Cancel every repeat, or with a day every match on that day")},
)
def calendar_cancel(desk: Desk, args: Json) -> Outcome:
    every = bool(args.get("all"))
    found = find_events(desk.db, desk.now, args["event"], args.get("on"), several=every)
    whole = every and "on" not in args
    for occurrence in found:
        series = agenda.load(desk.db, occurrence.event_id)
        if whole or occurrence.recurrence_id is None:
            desk.journal.delete("calendar_events", occurrence.event_id)
        else:
            series.skip(occurrence.recurrence_id, desk.now)
            desk.journal.update("calendar_events", occurrence.event_id, **series.columns())
    repeating = any(occurrence.recurrence_id for occurrence in found)
    scope = "" if not repeating else " Every repeat is cancelled." if whole else " The other repeats stay."
    receipt = f"Cancelled {candidates(occurrence.line for occurrence in found)}.{scope}"
    return Outcome({"cancelled": [occurrence.as_json() for occurrence in found]}, receipt)


@builtin(
    "Find free time in the calendar.",
    uses="when am I free; find a free slot; am I available then; find a time for a meeting; "
    "look for a gap in my schedule; check my availability",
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
