"""What a tool is."""

from dataclasses import dataclass
from typing import Any, Protocol

from assistant.domain.calls import Json, ToolSpec


class ToolError(Exception):
    """The tool did nothing. The message says why, to the user and to the model."""


@dataclass(frozen=True)
class Outcome:
    result: Any  # JSON
    receipt: str = ""  # one line; the toolbox writes one from the arguments when it is empty
    undo: Json | None = None  # what is needed to take it back


class Tool(Protocol):
    @property
    def spec(self) -> ToolSpec: ...

    def run(self, args: Json) -> Outcome:
        """Act on arguments that fit the schema, or raise ToolError."""
