"""Reminder tools."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from assistant.domain.calls import Json
from assistant.domain.dates import describe, shift
from assistant.tools import reminders
from assistant.tools.builtin.define import MAX_LINES, Desk, builtin, bullets, day, flag, minutes, moment, one_line, text
from assistant.tools.matching import best_matches, candidates, generic_terms, is_vague
from assistant.tools.reminders import Reminder
from assistant.tools.repeats import next_occurrence, read_repeat
from assistant.tools.times import DAY, as_moment, day_of, local_iso, read_time
from assistant.tools.tool import Outcome, ToolError

MORNING = time(9)
SNOOZE_MINUTES = 10
_GENERIC = generic_terms("reminder remind alarm alert notification task last")
_REMINDER = text("Words from the reminder")


@builtin(
    "Set a reminder for a given time.",
    uses="remind me to do something; set a reminder; remind me about an event beforehand; alert me at a certain time; "
    "do not let me forget; notify me later; set an alarm; give me a nudge every day",
    required={"text": text("What to be reminded of"), "due": moment("When to remind")},
    optional={"repeat": text("How it repeats, as a phrase or an RRULE")},
)
def reminder_create(desk: Desk, args: Json) -> Outcome:
    said = read_time(args["due"], desk.now)
    first = due = said if isinstance(said, datetime) else datetime.combine(said, MORNING, desk.now.tzinfo)
    this_minute = desk.now.replace(second=0, microsecond=0)
    if rule := read_repeat(args.get("repeat"), first, desk.now):
        due = next_occurrence(rule, first, max(first, this_minute), inclusive=True) or first
    reminder = reminders.add(desk.journal, one_line(args["text"], "reminder"), due, first, rule)
    past = " That time has passed, so it is due now." if due < this_minute else ""
    return Outcome(reminder.as_json(), f"Reminder set: {reminder.line}.{past}", settled={"due": local_iso(due)})


@builtin(
    "Show the reminders that are not done yet.",
    uses="what reminders do I have; show my reminders; did I set a reminder; list pending reminders; "
    "is anything due today; check my alarms",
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
    uses="mark a reminder as done; cancel a reminder; delete a reminder; stop reminding me; "
    "dismiss the reminder; turn off an alarm; I no longer need that reminder",
    required={"reminder": _REMINDER},
    optional={"cancel": flag("Stop it for good, with all its repeats")},
)
def reminder_done(desk: Desk, args: Json) -> Outcome:
    reminder = _find(desk, args["reminder"])
    following = None if args.get("cancel") else reminder.next_after(max(desk.now, reminder.due))
    if following:
        reminders.reschedule(desk.journal, reminder, following)
        return Outcome(reminder.as_json(), f"Reminder done: {reminder.text}. It comes again on {describe(following)}.")
    reminders.close(desk.journal, reminder)
    return Outcome(reminder.as_json(), f"Reminder {'cancelled' if args.get('cancel') else 'done'}: {reminder.line}.")


@builtin(
    "Put a reminder off until later, or change its time.",
    uses="snooze a reminder; remind me again later; postpone the reminder; change the time of a reminder; "
    "put that reminder off until tomorrow",
    required={"reminder": _REMINDER},
    optional={"until": moment("The new time"), "minutes": minutes("How long to put it off")},
)
def reminder_snooze(desk: Desk, args: Json) -> Outcome:
    reminder = _find(desk, args["reminder"])
    base = max(desk.now, reminder.due)
    if "until" in args:
        said = read_time(args["until"], desk.now, base.date())
        due = said if isinstance(said, datetime) else datetime.combine(said, reminder.due.time(), desk.now.tzinfo)
    else:
        due = shift(base, timedelta(minutes=args.get("minutes", SNOOZE_MINUTES)))
    if due.timestamp() <= desk.now.timestamp():
        raise ToolError(f"{describe(due)} has passed. Name a later time.")
    reminders.reschedule(desk.journal, reminder, due)
    return Outcome(replace(reminder, due=due).as_json(), f"Reminder moved: {reminder.text}: {describe(due)}.")


def _on_day(reminder: Reminder, start: datetime, now: datetime) -> Reminder | None:
    """Its occurrence on that day. What is overdue belongs to today."""
    if reminder.due < start and start.date() != now.date():
        reminder = replace(reminder, due=reminder.next_after(start - timedelta(seconds=1)) or start + DAY)
    return reminder if reminder.due < start + DAY else None


def _find(desk: Desk, said: str) -> Reminder:
    waiting = reminders.open_reminders(desk.db, desk.now)
    due = [item for item in waiting if item.due <= desk.now]
    found = [item for item in waiting if said == f"#{item.id}"]
    if not found and not (said.startswith("#") and said[1:].isdigit()):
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
