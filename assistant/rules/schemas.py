"""A schema guessed from values, for a record in a result or a tool that heed does not have."""

import re
from typing import Any

from assistant.domain.calls import Json, ToolSpec

_DEEPEST = 6
_TYPES = {bool: "boolean", int: "number", float: "number", dict: "object"}
_FORMATS = (
    (re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d.*"), "date-time"),
    (re.compile(r"\d{4}-\d\d-\d\d"), "date"),
    (re.compile(r"\d\d?:\d\d(:\d\d)?"), "time"),
    (re.compile(r"[^\s@]+@[^\s@]+\.\w+"), "email"),
)


def inferred_schema(values: Json) -> Json:
    return {"type": "object", "properties": {name: _schema(value) for name, value in values.items()}}


def inferred_tool(name: str, args: Json) -> ToolSpec:
    return ToolSpec(name, "", inferred_schema(args), outside=True)


def _schema(value: Any, depth: int = 0) -> Json:
    if isinstance(value, list) and depth < _DEEPEST:
        return {"type": "array", "items": _schema(value[0] if value else "", depth + 1)}
    if isinstance(value, dict) and depth < _DEEPEST:
        return {"type": "object", "properties": {name: _schema(inner, depth + 1) for name, inner in value.items()}}
    if isinstance(value, str) and (form := next((form for shape, form in _FORMATS if shape.fullmatch(value)), None)):
        return {"type": "string", "format": form}
    return {"type": _TYPES.get(type(value), "string")}
