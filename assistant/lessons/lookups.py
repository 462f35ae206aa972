"""A look-up that must come before a call: what to ask it, and which id to take from its answer."""

from collections.abc import Iterator

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.roles import name_words, parameters_of
from assistant.domain.text import key_terms
from assistant.lessons.lesson import Fix

_MAX_RECORDS = 500
_ID_WORDS = ("id", "uid", "uuid", "key", "code", "ref")


def lookup_arguments(fix: Fix, lookup: ToolSpec, args: Json) -> Json | None:
    """From the call that needs it: its arguments of the same name, and the words to search by. None if too few."""
    wanted = parameters_of(lookup.parameters)
    found = {p.name: args[p.name] for p in wanted if p.name in args}
    missing = [p for p in wanted if p.required and p.name not in found]
    if len(missing) == 1 and fix.parameter in args and missing[0].schema.get("type") == "string":
        return found | {missing[0].name: args[fix.parameter]}
    return None if missing else found


def id_of(name: object, result: object) -> str | None:
    """The id of the one record in a result that goes by this name."""
    terms = key_terms(str(name))
    exact, partial = set(), set()
    for record in _records(result):
        key = next((key for key in record if set(name_words(str(key))[-1:]) & set(_ID_WORDS)), None)
        if key is None or not isinstance(record[key], str | int):
            continue
        if str(record[key]) == str(name):
            return None
        for label in (key_terms(value) for other, value in record.items() if other != key and isinstance(value, str)):
            if label and label == terms:
                exact.add(str(record[key]))
            elif label and terms and (label < terms or terms < label):
                partial.add(str(record[key]))
    found = exact or partial
    return found.pop() if len(found) == 1 else None


def _records(result: object, depth: int = 0) -> Iterator[Json]:
    if isinstance(result, dict):
        yield result
    parts = list(result.values()) if isinstance(result, dict) else result if isinstance(result, list) else []
    for part in parts[:_MAX_RECORDS] if depth < 4 else ():
        yield from _records(part, depth + 1)
