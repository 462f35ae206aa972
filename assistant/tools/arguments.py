"""Checks and tidies what goes into a tool and what comes out."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from typing import Any

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.dates import describe
from assistant.domain.roles import name_words
from assistant.domain.text import shorten, storable

MAX_ARGUMENT_BYTES = 1 << 20
_OWN_TOOLS = {
    "calendar_create": "Add an event",
    "calendar_list": "Look at the calendar",
    "calendar_move": "Move an event",
    "calendar_edit": "Change an event",
    "calendar_cancel": "Cancel an event",
    "calendar_free": "Find free time",
    "calendar_plan": "Plan the week",
    "reminder_create": "Set a reminder",
    "reminder_list": "Look at the reminders",
    "reminder_done": "Close a reminder",
    "reminder_snooze": "Put off a reminder",
    "reminder_edit": "Change a reminder",
    "list_add": "Add to a list",
    "list_show": "Look at a list",
    "list_tick": "Tick off",
    "list_remove": "Take off a list",
    "email_draft": "Draft an email",
    "email_edit": "Change a draft",
}


def schema_problem(spec: ToolSpec, args: Json) -> str | None:
    """Why these arguments do not fit the tool, or None."""
    from jsonschema import Draft202012Validator, SchemaError
    from jsonschema.exceptions import UnknownType, best_match
    from jsonschema.validators import validator_for
    from referencing import Registry
    from referencing.exceptions import Unresolvable

    try:
        if len(json.dumps(args, allow_nan=False)) > MAX_ARGUMENT_BYTES:
            return "The arguments are larger than 1 MiB."
    except (TypeError, ValueError):
        return "The arguments are not plain JSON."
    validator = validator_for(spec.parameters, default=Draft202012Validator)
    try:
        if spec.outside:
            validator.check_schema(spec.parameters)
        # With an empty registry, a `$ref` to a URL is an error instead of a download.
        error = best_match(validator(spec.parameters, registry=Registry()).iter_errors(args))
    except (SchemaError, UnknownType, Unresolvable, RecursionError):
        return f"The schema of {spec.name} is not valid, so no call to it can be checked."
    if error is None:
        return None
    where = ".".join(map(str, error.absolute_path))
    return shorten(f"{where}: {error.message}" if where else error.message, 300) + "."


def tidied(spec: ToolSpec, args: Json) -> Json:
    """Models write null or "" for an optional argument that they mean to leave out."""
    kept: Json = map_text(args, storable)
    if spec.outside:
        return kept  # there an empty value can mean "clear this", and the user approved these exact arguments
    required = spec.parameters["required"]
    return {name: value for name, value in kept.items() if name in required or value not in (None, "", [])}


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with every string in it changed."""
    if isinstance(value, str):
        return change(value)
    if isinstance(value, dict):
        return {map_text(key, change): map_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_text(item, change) for item in value]
    return value


def in_words(value: Any) -> str:
    """A JSON value as a person would list it."""
    if isinstance(value, dict):
        return "; ".join(f"{str(key).replace('_', ' ')}: {in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(f"({in_words(item)})" if isinstance(item, dict) else in_words(item) for item in value)
    return value if isinstance(value, str) else json.dumps(value, default=str)


def tool_in_words(name: str) -> str:
    """Both `sendParcel` and `send_parcel` read as a person would say them."""
    return _OWN_TOOLS.get(name) or " ".join(name_words(name)).capitalize() or name


def argument_in_words(value: Any) -> str:
    """As `in_words`, with a time written out so that a wrong weekday is seen."""
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d(T\d\d:\d\d(:00)?)?", value):
        with suppress(ValueError):
            return describe(datetime.fromisoformat(value) if "T" in value else date.fromisoformat(value))
    return ("yes" if value else "no") if isinstance(value, bool) else in_words(value)
