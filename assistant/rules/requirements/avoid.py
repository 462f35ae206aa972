"""A vendor, a place, a product or an option that is ruled out by name."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter
from assistant.rules.action import Action
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement, judged
from assistant.rules.requirements.choices import Choice, options_named
from assistant.rules.scope import Scope
from assistant.rules.words import cited, content, holds_in_order, listed, quoted


@dataclass(frozen=True)
class Avoid(Requirement):
    names: tuple[str, ...]

    def line(self) -> str:
        return f"avoid {quoted(*self.names)}"

    def say(self) -> str:
        return f"never {listed(self.names)}"

    def example(self) -> str:
        return f"one with {self.names[0]}"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        if shown := next(self._named(action), None):
            yield shown
        elif action.fields:
            answer = judge.of_subject(
                action, f"Is this with, at, from or by {cited(self.names)}?", " ".join(self.names)
            )
            blamed = action.given("vendor") or action.given("id", "item", "place", "to", "title")
            yield from judged(answer, judge, blamed[0].argument if blamed else None, f"this is {listed(self.names)}")
            if action.unseen and not action.given("vendor") and answer == "no":
                yield Problem(action.unseen, f"I have not seen whether this is {listed(self.names)}", "open")

    def supply(self, action: Action, judge: Judge) -> Json:
        """Where the default is ruled out and one option is left, that one."""
        found = {}
        for parameter in filter(action.lacks, action.parameters):
            barred = self._barred(parameter)
            left = [option for option in parameter.options if option not in barred]
            if len(left) == 1 and str(parameter.schema.get("default")) in barred:
                found[parameter.name] = left[0]
        return found

    def breaking(self, now: datetime) -> Json:
        return {"vendor": self.names[0]}

    def clashes(self, other: Requirement) -> bool:
        barred = [content(name) for name in self.names]
        return isinstance(other, Choice) and all(content(value) in barred for value in other.values)

    def _barred(self, parameter: Parameter) -> list[str]:
        return [option for name in self.names for option in options_named(name, parameter)]

    def _named(self, action: Action) -> Iterator[Problem]:
        for parameter in action.parameters:
            for value in action.chosen(parameter):
                if str(value) in self._barred(parameter):
                    yield Problem(parameter.name, f"{parameter.label} would be {value}")
        for name in self.names:
            for field in action.fields + action.pointed:
                # Among other words the name may be denied ("non-smoking"), unless the field names a firm.
                is_firm = field.role == "vendor" and holds_in_order(field.text, name)
                is_all = field.role not in ("note", "text") and content(field.text) == content(name)
                is_set = field.value is True and content(field.parameter.label) == content(name)
                if is_firm or is_all or is_set:
                    yield Problem(field.argument, f"this is {name}")
