"""Reminder tools."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import describe, shift
from assistant.domain.text import fold
from assistant.tools import reminders
from assistant.tools.builtin.define import MAX_LINES, Desk, builtin, bullets, day, flag, minutes, moment, one_line, text
from assistant.tools.matching import best_matches, candidates, generic_terms, id_in, is_vague
from assistant.tools.reminders import Reminder
from assistant.tools.repeats import next_occurrence, read_repeat
from assistant.tools.times import DAY, as_moment, day_of, local_iso, read_time
from assistant.tools.tool import NoChangeError, Outcome, ToolError

MORNING = time(9)
SNOOZE_MINUTES = 10
_GENERIC = generic_terms("reminder remind alarm alert notification task last")
_REMINDER = text("The reminder's #id, or words from it")


@builtin(
    "Set a reminder for a given time.",
    required={"text": text("What to be reminded of"), "due": moment("When to remind")},
    optional={"repeat": text("How it repeats, as a phrase or an RRULE")},
)
def reminder_create(desk: Desk, args: Json) -> Outcome:
    words = one_line(args["text"], "reminder")
    due, first, rule = _schedule(desk, _moment(desk, args["due"], MORNING), args.get("repeat"))
    for other in reminders.open_reminders(desk.db, desk.now):
        if (fold(other.text), other.due) == (fold(words), due) and (other.repeat or not rule):
            raise NoChangeError(f"That reminder is already set: {other.line}.")
    reminder = reminders.add(desk.journal, words, due, first, rule)
    past = " That time has passed, so it is due now." if due < desk.now.replace(second=0, microsecond=0) else ""
    return Outcome(reminder.as_json(), f"Reminder set: {reminder.line}.{past}", settled={"due": local_iso(due)})


@builtin(
    "Show the reminders that are not done yet.",
    optional={"on": day("Only those due on this day")},
    effect="read",
)
def reminder_list(desk: Desk, args: Json) -> Outcome:
    found, span = reminders.open_reminders(desk.db, desk.now), ""
    if "on" in args:
        start = as_moment(day_of(read_time(args["on"], desk.now)), desk.now)
        found = sorted(filter(None, (_on_day(item, start, desk.now) for item in found)), key=lambda item: item.due)
        span = f" for {describe(start.date())}"
    lines = [item.line + (" (due)" if item.due <= desk.now else "") for item in found]
    receipt = bullets(f"Your reminders{span}:", lines) if found else f"You have no reminders{span}."
    return Outcome({"reminders": [item.as_json() for item in found[:MAX_LINES]], "count": len(found)}, receipt)


@builtin(
    "Mark a reminder as done, or cancel it.",
    required={"reminder": _REMINDER},
    optional={"cancel": flag("Stop it for good, with all its repeats")},
)
def reminder_done(desk: Desk, args: Json) -> Outcome:
    reminder = _find(desk, args["reminder"])
    following = None if args.get("cancel") else reminder.next_after(max(desk.now, reminder.due))
    if following:
        reminders.reschedule(desk.journal, reminder, following)
        result = reminder.as_json() | {"outcome": "done", "next": local_iso(following)}
        return Outcome(result, f"Reminder done: {reminder.text}. It comes again on {describe(following)}.")
    reminders.close(desk.journal, reminder)
    outcome = "cancelled" if args.get("cancel") else "done"
    return Outcome(reminder.as_json() | {"outcome": outcome, "next": None}, f"Reminder {outcome}: {reminder.line}.")


@builtin(
    "Put a reminder off until later, or change its time.",
    required={"reminder": _REMINDER},
    optional={"until": moment("The new time"), "minutes": minutes("How long to put it off")},
)
def reminder_snooze(desk: Desk, args: Json) -> Outcome:
    reminder = _find(desk, args["reminder"])
    base = max(desk.now, reminder.due)
    if "until" in args:
        due = _moment(desk, args["until"], reminder.due.time(), base.date())
    else:
        due = shift(base, timedelta(minutes=args.get("minutes", SNOOZE_MINUTES)))
    if due.timestamp() <= desk.now.timestamp():
        raise ToolError(f"{describe(due)} has passed. Name a later time.")
    if due == reminder.due:
        raise NoChangeError(f"That reminder is already set for {describe(due)}.")
    reminders.reschedule(desk.journal, reminder, due)
    return Outcome(replace(reminder, due=due).as_json(), f"Reminder moved: {reminder.text}: {describe(due)}.")


@builtin(
    "Change a reminder's words, its repeat, or the time of all its repeats.",
    required={"reminder": _REMINDER},
    optional={
        "text": text("The new words"),
        "due": moment("When it is next due; its repeats count from there"),
        "repeat": text("How it repeats, as a phrase or an RRULE; 'none' stops the repeats"),
        "travels": flag("True keeps its hour on the local clock in another time zone; false keeps it on home time"),
    },
)
def reminder_edit(desk: Desk, args: Json) -> Outcome:
    old = _find(desk, args["reminder"])
    words = one_line(args.get("text", old.text), "reminder")
    new = replace(old, text=words, travels=args.get("travels", old.travels))
    if args.keys() & {"due", "repeat"}:
        start = _moment(desk, args["due"], old.due.time(), old.due.date()) if "due" in args else old.due
        due, first, rule = _schedule(desk, start, args.get("repeat", old.repeat))
        if "repeat" not in args and due.date() > max(start, desk.now).date() + DAY:
            raise ToolError(f"It does not repeat on {describe(start.date())}. Say how it should repeat from then.")
        if (due, rule) != (old.due, old.repeat):
            new = replace(new, due=due, first_due=first, repeat=rule, fires_at=due)
    if new == old:
        raise NoChangeError(f"That would change nothing in the reminder {old.line}.")
    reminders.change(desk.journal, new)
    clock = "the local clock wherever you are" if new.travels else f"{new.first_due.tzinfo} time"
    receipt = f"Reminder changed: {new.line}." + (f" It keeps to {clock}." if new.travels != old.travels else "")
    return Outcome(new.as_json(), receipt)


def _moment(desk: Desk, said: str, usual: time, on: date | None = None) -> datetime:
    found = read_time(said, desk.now, on)
    return found if isinstance(found, datetime) else datetime.combine(found, usual, desk.now.tzinfo)


def _schedule(desk: Desk, first: datetime, repeat: str | None) -> tuple[datetime, datetime, str | None]:
    """When it is next due, when its repeats count from, and their rule."""
    rule = read_repeat(repeat, first, desk.now)
    soonest = max(first, desk.now.replace(second=0, microsecond=0))
    return (next_occurrence(rule, first, soonest, inclusive=True) if rule else None) or first, first, rule


def _on_day(reminder: Reminder, start: datetime, now: datetime) -> Reminder | None:
    """Its occurrence on that day. What is overdue belongs to today."""
    if reminder.due < start and start.date() != now.date():
        reminder = replace(reminder, due=reminder.next_after(start - timedelta(seconds=1)) or start + DAY)
    return reminder if reminder.due < start + DAY else None


def _find(desk: Desk, said: str) -> Reminder:
    waiting = reminders.open_reminders(desk.db, desk.now)
    due = [item for item in waiting if item.due <= desk.now]
    found = [item for item in waiting if id_in(said) == item.id]
    if id_in(said) is None:
        found = best_matches(said, waiting, lambda item: item.text, _GENERIC)
        found = found or ((due or waiting) if is_vague(said, _GENERIC) else [])
    if len({item.text for item in found}) == 1:
        found = [item for item in found if item in due] or found
    if len(found) == 1:
        return found[0]
    choices = candidates(f"#{item.id} {item.line}" for item in found or waiting)
    if found:
        raise ToolError(f"Which reminder do you mean? {choices}.")
    raise ToolError(f"I found no reminder like {said!r}." + (f" You have: {choices}." if waiting else ""))
