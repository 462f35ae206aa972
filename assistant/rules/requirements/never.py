"""An action that may not happen at all, and a rule that only a model can judge."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.rules.action import Action
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope


@dataclass(frozen=True)
class Never(Requirement):
    def line(self) -> str:
        return "never"

    def say(self) -> str:
        return "never"

    def example(self) -> str:
        return "every one of them"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        yield Problem(None, f"it covers {scope.say()}")

    def breaking(self, now: datetime) -> Json:
        return {}


@dataclass(frozen=True)
class Judged(Requirement):
    """Advisory: the rule's words are put to the model beside the call, and a likely breach asks."""

    def line(self) -> str:
        return "judged"

    def say(self) -> str:
        return "advisory, so the model compares each with your words and a likely breach asks"

    def example(self) -> str:
        return ""

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        answer = "no" if action.partial else judge.breaks(action)
        if answer != "no":
            yield Problem(
                None,
                "this seems to break it" if answer == "yes" else "I cannot tell whether this keeps to it",
                "likely",
            )
