"""The two interfaces that the rest of heed knows models by."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.usage import Usage
from assistant.models.cues import Cue

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vectors = NDArray[np.float32]


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str  # JSON as the model wrote it, which may be invalid
    # What the model thought before the call. Some servers refuse the result unless this comes back with it.
    reasoning: Json = field(default_factory=dict, repr=False, compare=False)


@dataclass(frozen=True)
class ChatMessage:
    role: Literal["system", "user", "assistant", "tool"]
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str | None = None


@dataclass(frozen=True)
class Request:
    family: str  # the prompt's name: requests of one family share a cached prefix
    messages: tuple[ChatMessage, ...]
    fixed: int = 0  # how many leading messages never change and hold nothing personal
    prefill: str = ""  # the start of the answer, which the completion continues and does not repeat
    max_tokens: int = 256
    temperature: float = 0.0
    seed: int = 0
    stop: tuple[str, ...] = ()
    # At most one of the next four. The answer to `choices` is always one of them.
    choices: tuple[str, ...] = ()
    grammar: str | None = None  # GBNF; only for a model whose info says that it takes one
    schema: Json | None = None
    tools: tuple[ToolSpec, ...] = ()
    cue: Cue | None = None  # the same question, for a model that was trained on it


@dataclass(frozen=True)
class Completion:
    text: str
    tool_calls: tuple[ToolCall, ...] = ()
    probabilities: dict[str, float] = field(default_factory=dict)  # over `choices`, summing to 1
    usage: Usage = field(default_factory=Usage)
    truncated: bool = False
    certainty: float = 0.0  # the probability of the whole answer, where the model gives it


@dataclass(frozen=True)
class ModelInfo:
    name: str
    local: bool  # nothing leaves the machine
    tool_calls: bool  # it takes `Request.tools`
    grammar: bool  # it takes `Request.grammar`
    large: bool  # it follows long instructions with no examples, and its judgement needs no second check
    context_tokens: int
    adapter: str = ""  # the version of the adapter that answers cues in its place


class ChatModel(Protocol):
    @property
    def info(self) -> ModelInfo: ...

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        """Answer, or raise ModelError. `on_text` gets each piece as it comes, and may raise CancelledError."""


class Embedder(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def dimensions(self) -> int: ...

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One row of unit length for each text."""


class Reranker(Protocol):
    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        """For each text, the log-odds that it answers the query."""


# What is under way, how much is done, and the total (0 when it is unknown).
Progress = Callable[[str, int, int], None]
