"""The closed list of attributes, and which of them a text gives a value."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from assistant.memory.cues import Cue, compile_cue, lexicon


@dataclass(frozen=True)
class Attribute:
    """The fields are explained at the top of assets/lexicons/attributes.toml."""

    name: str
    says: Cue
    values: tuple[str, ...]
    beside: Cue | None
    ends: Cue | None
    part_of: str | None
    many: bool
    nested: bool
    lasting: bool


@cache
def attributes() -> dict[str, Attribute]:
    entries = dict(lexicon("attributes"))
    role = entries.pop("role")
    for name, wording in role["roles"].items():
        entries[name] = {**role, "says": role["says"].replace("<role>", f"(?:{wording})")}
    return {name: _attribute(name.replace("_", " "), entry) for name, entry in entries.items()}


def _attribute(name: str, entry: dict[str, Any]) -> Attribute:
    return Attribute(
        name,
        compile_cue(entry["says"]),
        tuple(entry["values"]),
        beside=compile_cue(entry["beside"]) if "beside" in entry else None,
        ends=compile_cue(entry["ends"]) if "ends" in entry else None,
        part_of=entry.get("part_of"),
        many=entry.get("many", False),
        nested=entry.get("nested", False),
        lasting=entry.get("lasting", False),
    )
