"""A schema guessed from values, for a record in a result or a tool that heed does not have."""

import re
from typing import Any

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.roles import name_words

_READING_VERBS = frozenset({"search", "find", "get", "read", "show", "view", "lookup", "fetch", "check", "query"})
_TYPES = {bool: "boolean", int: "integer", float: "number", dict: "object"}
_FORMATS = (
    (re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*"), "date-time"),
    (re.compile(r"\d{4}-\d\d-\d\d"), "date"),
    (re.compile(r"\d\d?:\d\d(:\d\d)?"), "time"),
    (re.compile(r"[^\s@]+@[^\s@]+\.\w+"), "email"),
)


def inferred_schema(values: Json) -> Json:
    return {"type": "object", "properties": {name: _schema(value) for name, value in values.items()}}


def inferred_tool(name: str, args: Json) -> ToolSpec:
    words = name_words(name)
    reads = not _READING_VERBS.isdisjoint(words[:1] + words[-1:]) and not {"in", "out"} & set(words)
    return ToolSpec(name, "", inferred_schema(args), "read" if reads else "change")


def _schema(value: Any) -> Json:
    if isinstance(value, list):
        return {"type": "array", "items": _schema(value[0] if value else "")}
    if isinstance(value, str) and (form := next((form for shape, form in _FORMATS if shape.fullmatch(value)), None)):
        return {"type": "string", "format": form}
    return {"type": _TYPES.get(type(value), "string")}
