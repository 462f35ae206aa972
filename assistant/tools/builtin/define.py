"""How a built-in tool is declared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

import apsw

from assistant.config.paths import Home
from assistant.domain.calls import Effect, Json, ToolSpec
from assistant.tools.journal import Journal
from assistant.tools.tool import Outcome, ToolError

MAX_LINES = 100


@dataclass(frozen=True)
class Desk:
    """What a tool works with. It reads from `db` and writes through `journal`."""

    journal: Journal
    now: datetime
    home: Home

    @property
    def db(self) -> apsw.Connection:
        return self.journal.db


Run = Callable[[Desk, Json], Outcome]


@dataclass(frozen=True)
class Builtin:
    spec: ToolSpec
    run: Run


def builtin(
    description: str,
    *,
    required: Json | None = None,
    optional: Json | None = None,
    effect: Effect = "change",
) -> Callable[[Run], Builtin]:
    """The function's name is the tool's."""
    schema = {
        "type": "object",
        "properties": (required or {}) | (optional or {}),
        "required": list(required or ()),
        "additionalProperties": False,
    }
    return lambda run: Builtin(ToolSpec(run.__name__, description, schema, effect), run)


def text(description: str, **more: object) -> Json:
    return {"type": "string", "description": description, **more}


def texts(description: str, **each: object) -> Json:
    return {"type": "array", "description": description, "items": {"type": "string", **each}}


def moment(description: str) -> Json:
    # With `format: date-time` a grammar forces a `Z` or an offset, and models then write local times as UTC.
    return text(f"{description} (local, YYYY-MM-DDTHH:MM)")


def day(description: str) -> Json:
    return text(description, format="date")


def minutes(description: str) -> Json:
    return {"type": "integer", "description": description, "minimum": 1, "maximum": 366 * 24 * 60}


def flag(description: str) -> Json:
    return {"type": "boolean", "description": description}


def one_line(value: str, what: str) -> str:
    if line := " ".join(value.split()):
        return line
    raise ToolError(f"The {what} is empty.")


def bullets(heading: str, lines: Sequence[str]) -> str:
    more = [f"and {len(lines) - MAX_LINES} more"] if len(lines) > MAX_LINES else []
    return "\n- ".join([heading, *lines[:MAX_LINES], *more])
