"""The form for each kind of thing, and the tool calls that its fields come to."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.domain.errors import InputError
from assistant.service.by_hand import Step
from assistant.tools.calendar.series import Occurrence
from assistant.tools.drafts import Draft
from assistant.tools.reminders import Reminder
from assistant.tools.repeats import describe_repeat
from assistant.tui.agenda.form import Blank, Values

WHEN = "Friday 3pm, 2 May, 2026-05-02 15:00"
REPEAT = "weekly, every other Monday, monthly until June"


@dataclass(frozen=True)
class Edit:
    title: str
    blanks: list[Blank]
    steps: Callable[[Values], list[Step]]
    is_new: bool = False


def written(moment: datetime, all_day: bool = False) -> str:
    return f"{moment:%Y-%m-%d}" if all_day else f"{moment:%Y-%m-%d %H:%M}"


def new_event(start: datetime) -> Edit:
    blanks = _event_blanks({"start": written(start)})
    return Edit("New event", blanks, lambda values: [("calendar_create", _with_lists(values, "attendees"))], True)


def event(old: Occurrence, scope: Json) -> Edit:
    def steps(changed: Values) -> list[Step]:
        times = {name: changed.pop(name) for name in ("start", "end") if name in changed}
        cleared = [name for name, value in changed.items() if not value and name != "title"]
        if changed.get("title") == "":
            raise InputError("The title is empty.")
        edit = ("calendar_edit", scope | _with_lists(changed, "attendees") | {"clear": cleared})
        move = ("calendar_move", scope | {"start": written(old.start, old.all_day)} | times)
        return [move] * bool(times) + [edit] * bool(changed)

    shown = old.as_json()
    same_day = not old.all_day and old.end.date() == old.start.date()
    values = shown | {
        "start": written(old.start, old.all_day),
        "end": f"{old.end:%H:%M}" if same_day else shown["end"].replace("T", " "),
        "attendees": ", ".join(old.attendees),
        "repeat": describe_repeat(old.rule, old.start) if old.rule else "",
    }
    return Edit("Edit event", _event_blanks(values), steps)


def _event_blanks(values: Json) -> list[Blank]:
    hints = {
        "title": ("Title", ""),
        "start": ("Starts", WHEN),
        "end": ("Ends", "an hour later"),
        "location": ("Place", ""),
        "attendees": ("With", "names or addresses, with commas between"),
        "repeat": ("Repeats", REPEAT),
        "notes": ("Notes", ""),
    }
    return [Blank(name, label, values.get(name, ""), hint, name == "notes") for name, (label, hint) in hints.items()]


def reminder(old: Reminder | None, due: datetime) -> Edit:
    repeat = describe_repeat(old.repeat, old.first_due) if old and old.repeat else ""
    blanks = [
        Blank("text", "Remind me", old.text if old else ""),
        Blank("due", "When", written(due), WHEN),
        Blank("repeat", "Repeats", repeat, REPEAT),
    ]
    if old is None:
        return Edit("New reminder", blanks, lambda values: [("reminder_create", values)], True)

    def steps(changed: Values) -> list[Step]:
        stopped = {"repeat": "none"} if changed.get("repeat") == "" else {}
        return [("reminder_edit", {"reminder": f"#{old.id}"} | changed | stopped)]

    return Edit("Edit reminder", blanks, steps)


def new_items(list_name: str) -> Edit:
    blanks = [Blank("items", "Items", hint="with commas between"), Blank("list", "List", list_name, "old or new")]
    return Edit("Add to a list", blanks, lambda values: [("list_add", _with_lists(values, "items"))], True)


def draft(old: Draft | None) -> Edit:
    blanks = [
        Blank("to", "To", ", ".join(old.to) if old else ""),
        Blank("cc", "Cc", ", ".join(old.cc) if old else ""),
        Blank("subject", "Subject", old.subject if old else ""),
        Blank("body", "Message", old.body if old else "", is_long=True),
    ]
    if old is None:
        return Edit("New draft", blanks, lambda values: [("email_draft", _with_lists(values, "to", "cc"))], True)

    def steps(changed: Values) -> list[Step]:
        return [("email_edit", {"draft": old.ref, "no_cc": changed.get("cc") == ""} | _with_lists(changed, "to", "cc"))]

    return Edit("Edit draft", blanks, steps)


def _with_lists(values: Values, *names: str) -> Json:
    split = {
        name: [part.strip() for part in values[name].split(",") if part.strip()] for name in names if name in values
    }
    return {**values, **split}
