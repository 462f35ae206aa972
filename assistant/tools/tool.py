"""What a tool is."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from assistant.domain.calls import Json, ToolSpec

Cancelled = Callable[[], bool]


class ToolError(Exception):
    """The tool did nothing. The message says why, to the user and to the model."""


class NoChangeError(ToolError):
    """Things are already as the call would leave them. Another try would not help."""


class NoAnswerError(ToolError):
    """The call was sent and no answer came, so it may have happened."""


@dataclass(frozen=True)
class Outcome:
    result: Any  # JSON
    receipt: str = ""  # the toolbox writes one from the arguments when it is empty
    settled: Json | None = None  # arguments that the tool filled in or made exact


class Tool(Protocol):
    @property
    def spec(self) -> ToolSpec: ...

    def run(self, args: Json) -> Outcome:
        """Act on arguments that fit the schema, or raise ToolError."""


def fingerprint(*parts: object) -> str:
    """The same for equal JSON values, whatever the order of their keys."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()
