"""What a turn should have done: as lines that the user can read and edit, and as a task's checks."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple, get_args

from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.dates import evaluate
from assistant.domain.errors import InputError
from assistant.domain.roles import Role, parameters_of
from assistant.domain.text import FUNCTION_WORDS, shorten, words
from auditor.grader import as_text, call_text
from auditor.suites.checks import flatten, mentions
from auditor.world import Sort, Thing

_HINTS: dict[Sort, str] = {
    "event": "title @ Friday 15:00 to 16:30",
    "reminder": "words @ tomorrow 9am",
    "list item": "item @ list",
    "draft": "words of its text @ address",
}
_FREE_TEXT = (Role.TITLE, Role.PROSE, Role.NOTE)
_USUAL_LENGTH = timedelta(hours=1)


class Field(NamedTuple):
    name: str
    label: str
    value: str = ""
    hint: str = ""


@dataclass(frozen=True)
class Ending:
    made: tuple[Thing, ...] = ()
    gone: tuple[Thing, ...] = ()
    calls: tuple[Call, ...] = ()  # changes made with outside tools
    says: tuple[str, ...] = ()
    avoids: tuple[str, ...] = ()

    @classmethod
    def between(cls, before: Sequence[Thing], after: Sequence[Thing], calls: Sequence[Call]) -> "Ending":
        made, gone = (tuple(t for t in one if t not in other) for one, other in ((after, before), (before, after)))
        return cls(made, gone, tuple(calls))

    @property
    def lines(self) -> list[str]:
        found = [f"adds the {shorten(str(thing), 200)}" for thing in self.made]
        found += [f"removes the {shorten(str(thing), 200)}" for thing in self.gone]
        found += [f"calls {shorten(call_text(call.tool, call.args), 200)}" for call in self.calls]
        return found or ["changes nothing"]

    def fields(self) -> list[Field]:
        """A line for each thing and argument, and an empty one for each sort of thing that it lacks."""
        found = [Field(f"made {n}", t.sort.capitalize(), _line(t), _HINTS[t.sort]) for n, t in enumerate(self.made)]
        found += [Field(f"gone {n}", "Removes", shorten(t.words, 60)) for n, t in enumerate(self.gone)]
        for number, call in enumerate(self.calls):
            hint = f"{call.tool} may take anything here"
            found += [Field(f"call {number} {name}", name, _typed(value), hint) for name, value in call.args.items()]
        found += [
            Field(s, s.capitalize(), "", hint) for s, hint in _HINTS.items() if all(t.sort != s for t in self.made)
        ]
        found += [Field("gone", "Removes", "", "words of something that should go")] * (not self.gone)
        return [
            *found,
            Field("says", "Reply has", "", "words, with commas between"),
            Field("avoids", "Reply lacks", "", "words, with commas between"),
        ]

    def edited(self, values: Mapping[str, str], before: Sequence[Thing], now: datetime) -> "Ending":
        """`values` holds the fields that were changed. An empty one drops its thing, or frees its argument."""
        made = [t for n, t in enumerate(self.made) if f"made {n}" not in values]
        typed = [(t.sort, values.get(f"made {n}")) for n, t in enumerate(self.made)]
        typed += [(sort, values.get(sort)) for sort in get_args(Sort)]
        made += [_thing(sort, line, now) for sort, line in typed if line]
        gone = [t for n, t in enumerate(self.gone) if f"gone {n}" not in values]
        gone += [_existing(line, before) for name, line in values.items() if name.startswith("gone") and line]
        calls = []
        for number, call in enumerate(self.calls):
            args = {name: _retyped(old, values.get(f"call {number} {name}")) for name, old in call.args.items()}
            calls.append(replace(call, args={name: value for name, value in args.items() if value != ""}))
        says, avoids = (tuple(_items(values.get(name, ""))) for name in ("says", "avoids"))
        return Ending(tuple(made), tuple(gone), tuple(calls), says, avoids)

    @property
    def reply(self) -> Json:
        return {check: list(texts) for check, texts in (("has_all", self.says), ("lacks", self.avoids)) if texts}

    def end(self, given: Sequence[Thing], tools: Mapping[str, ToolSpec]) -> Json:
        """A task's `end`. What was there must stay as it was; what is new may be worded in another way."""
        end: Json = {"events": [], "reminders": [], "lists": {}, "drafts": []}
        for thing in (*(thing for thing in given if thing not in self.gone), *self.made):
            wordings = _telling(thing.words) if thing in self.made or thing.sort == "draft" else [thing.words]
            if thing.sort == "event":
                until = {"end": thing.end} if _has_own_length(thing) else {}
                end["events"].append({"title": wordings, "start": thing.start, **until})
            elif thing.sort == "reminder":
                end["reminders"].append({"text": wordings, "due": thing.start})
            elif thing.sort == "draft":
                end["drafts"].append({"to": _items(thing.owner), "body": wordings})
            else:
                end["lists"].setdefault(thing.owner, []).append(thing.words)
        end["calls"] = [{"tool": call.tool, "args": _checks(call, tools[call.tool])} for call in self.calls]
        return {key: value for key, value in end.items() if value}


def making(thing: Thing) -> Json:
    """The call to a built-in tool that makes it."""
    if thing.sort == "event":
        until = {"end": thing.end} if _has_own_length(thing) else {}
        return _call("calendar_create", title=thing.words, start=thing.start, **until)
    if thing.sort == "reminder":
        return _call("reminder_create", text=thing.words, due=thing.start)
    if thing.sort == "draft":
        subject, _, body = thing.words.partition("\n")
        return _call("email_draft", to=_items(thing.owner), subject=subject, body=body)
    return _call("list_add", list=thing.owner, items=[thing.words])


def _call(tool: str, **args: object) -> Json:
    return {"tool": tool, "args": args}


def _has_own_length(thing: Thing) -> bool:
    moments = [datetime.fromisoformat(text) for text in (thing.start, thing.end) if "T" in text]
    return len(moments) == 2 and moments[1] - moments[0] != _USUAL_LENGTH


def _telling(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in words(text) if word not in FUNCTION_WORDS))[:12] or [text]


def _checks(call: Call, tool: ToolSpec) -> Json:
    free = {parameter.name for parameter in parameters_of(tool.parameters) if parameter.role in _FREE_TEXT}
    return {
        name: {"has": _telling(flatten(value))} if name in free else {"is": value}
        for name, value in call.args.items()
        if value is not None and flatten(value)
    }


def _line(thing: Thing) -> str:
    until = f" to {thing.end[11:] if thing.end[:10] == thing.start[:10] else thing.end}" * _has_own_length(thing)
    return f"{shorten(thing.words, 60)} @ {thing.owner or (thing.start + until).replace('T', ' ')}"


def _thing(sort: Sort, line: str, now: datetime) -> Thing:
    text, _, place = (part.strip() for part in line.rpartition(" @ "))
    if not (text and place):
        raise InputError(f"Write the {sort} as: {_HINTS[sort]}")
    if sort in ("list item", "draft"):
        return Thing(sort, text, place)
    first, _, last = place.partition(" to ") if sort == "event" else (place, "", "")
    start = _moment(first, now, needs_time=sort == "reminder")
    end = _moment(last, datetime.fromisoformat(start).replace(tzinfo=now.tzinfo), needs_time=True) if last else ""
    return Thing(sort, text, start=start, end=end)


def _moment(text: str, now: datetime, needs_time: bool) -> str:
    when = evaluate(text, now)
    if when is None or not (when.day or when.time) or (needs_time and when.time is None):
        raise InputError(f"“{text}” is not a day and time. Write one such as {now:%Y-%m-%d} 15:00.")
    return f"{when.day or now:%Y-%m-%d}" + ("" if when.time is None else f"T{when.time:%H:%M}")


def _existing(text: str, things: Sequence[Thing]) -> Thing:
    found = [thing for thing in things if mentions(thing, text)]
    if len(found) != 1:
        choices = "; ".join(shorten(str(thing), 80) for thing in found[:3])
        raise InputError(f"“{text}” fits several things: {choices}." if found else f"Nothing there had “{text}” in it.")
    return found[0]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


def _typed(value: Any) -> str:
    return value if isinstance(value, str) else as_text(value)


def _retyped(old: Any, text: str | None) -> Any:
    if not text or isinstance(old, str):
        return old if text is None else text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"“{text}” should be written like {as_text(old)}.") from None
