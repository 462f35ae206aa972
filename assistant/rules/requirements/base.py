"""What every type of requirement does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, Literal

from assistant.domain.calls import Json
from assistant.rules.action import Action
from assistant.rules.judge import Answer, Judge
from assistant.rules.scope import Scope


@dataclass(frozen=True)
class Problem:
    argument: str | None
    reason: str
    # "shown" blocks and "likely" asks the user. "open" is put to the model first, beside the rule's words.
    weight: Literal["shown", "likely", "open"] = "shown"


class Requirement(ABC):
    """Subclasses are frozen dataclasses of plain values."""

    adds: ClassVar[bool] = False  # a call that breaks it lacks something, so it can be mended without changing its aim

    @abstractmethod
    def line(self) -> str:
        """In the form language."""

    @abstractmethod
    def say(self) -> str: ...

    @abstractmethod
    def example(self) -> str:
        """What it would stop, in words that follow "It would stop"."""

    @abstractmethod
    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        """Whether the scope covers the call is settled afterwards, and only if there is a problem."""

    def breaking(self, now: datetime) -> Json | None:
        """Values, by role, with which code alone finds that a call breaks it."""
        return None

    def supply(self, action: Action, judge: Judge) -> Json:
        """Whole new values for parameters that it wants filled."""
        return {}

    def after(self, newer: "Requirement") -> "Requirement | None":
        """What is left of it once a newer one with the same scope is stated."""
        return self

    def clashes(self, other: "Requirement") -> bool:
        """Whether no call can meet both."""
        return False


def judged(answer: Answer, judge: Judge, argument: str | None, claim: str) -> Iterator[Problem]:
    """The problem, if any, in the judge's answer to whether `claim` is so. Only a large model's word blocks."""
    if answer == "yes":
        yield Problem(argument, claim, "shown") if judge.is_large else Problem(argument, f"I think {claim}", "likely")
    elif answer == "unsure":
        yield Problem(argument, f"I cannot tell whether {claim}", "likely")
