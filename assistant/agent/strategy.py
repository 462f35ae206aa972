"""A model proposes calls by its own tool calling or under a grammar. Every other step of a turn is shared."""

from dataclasses import dataclass, field
from typing import Protocol

from assistant.domain.calls import Call, Json, Source, ToolSpec


@dataclass(frozen=True)
class Propose:
    tool: ToolSpec
    args: Json
    request: str  # the words that it answers
    sources: dict[str, Source] = field(default_factory=dict)  # of the arguments that code filled
    remaining: tuple[str, ...] = ()  # the calls that were to follow it, in words
    working: dict[str, str] = field(default_factory=dict)  # the expression behind each derived argument
    waived: frozenset[int] = frozenset()  # rules that the user set aside for this one call
    confirmed: bool = False  # the user has seen these values and said yes
    formats: dict[str, str] = field(default_factory=dict)  # how the tool wants arguments written


@dataclass(frozen=True)
class Ask:
    """A value is needed that nothing supplies."""

    call: Propose  # with the arguments known so far
    parameter: str
    question: str


class Strategy(Protocol):
    def next_move(self) -> Propose | None:
        """The next call, or None when there is nothing more to do and any answer has been given."""

    def observe(self, call: Call) -> None:
        """A proposed call ran."""

    def repair(self, call: Call, problem: str) -> bool:
        """A proposed call was refused or failed. True when the strategy will try again."""
