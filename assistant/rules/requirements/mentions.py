"""Something that the other party must be told, in the call's notes or its message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter
from assistant.rules.action import Action
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope
from assistant.rules.words import content, holds, quoted

_CODE = re.compile(r"[\w#*-]*\d{3}[\w#*-]*", re.ASCII)


@dataclass(frozen=True)
class Mention(Requirement):
    adds = True
    point: str

    def line(self) -> str:
        return f"mention {quoted(self.point)}"

    def say(self) -> str:
        return f"must mention “{self.point}”"

    def example(self) -> str:
        return "one that leaves it out, unless heed can add it"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        if action.partial or self._is_made(action, judge):
            return
        if parameter := _place(action):
            yield Problem(parameter.name, f"it does not mention “{self.point}”")
        else:
            yield Problem(None, f"this tool has no note in which to mention “{self.point}”", "open")

    def supply(self, action: Action, judge: Judge) -> Json:
        parameter = _place(action)
        if parameter is None or self._is_made(action, judge):
            return {}
        note = self.point[0].upper() + self.point[1:]
        if parameter.many:
            return {parameter.name: [*action.chosen(parameter), note]}
        written = str(action.args.get(parameter.name) or "").rstrip()
        joint = "\n\n" if action.profile.role(parameter) == "text" else ". " if written[-1:].isalnum() else " "
        return {parameter.name: f"{written}{joint}{note}" if written else note}

    def breaking(self, now: datetime) -> Json:
        return {"note": "Thank you"}

    def after(self, newer: Requirement) -> "Mention | None":
        """A new code for the same thing."""
        same = isinstance(newer, Mention) and content(_CODE.sub("", newer.point)) == content(_CODE.sub("", self.point))
        return None if same else self

    def _is_made(self, action: Action, judge: Judge) -> bool:
        written = "\n".join(field.text for field in action.fields)
        if codes := _CODE.findall(self.point):
            return all(code.lower() in written.lower() for code in codes)
        if holds(written, self.point):
            return True
        question = f"Does it already tell them this, in any words: “{self.point}”?"
        return judge.is_large and judge.of_contents(action, question) == "yes"


def _place(action: Action) -> Parameter | None:
    return next((p for p in action.declared("note") + action.declared("text") if not p.options), None)
