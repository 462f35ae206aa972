"""A rule: the user's words, and the typed form that was read from them."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from assistant.domain.dates import describe
from assistant.domain.memories import Memory
from assistant.rules.action import Action
from assistant.rules.requirements.base import Requirement
from assistant.rules.scope import Fit, Scope, weakest


@dataclass(frozen=True)
class Provision:
    scope: Scope
    requirement: Requirement
    asks: bool = False  # what would break it needs the user's word, and is not refused
    condition: Requirement | None = None  # it applies only to calls that would break this: at weekends, over a sum

    def fit(self, action: Action) -> Fit:
        if action.tool.effect != "change" and "read" not in self.scope.kinds:
            return "no"
        fit = self.scope.fit(action, self.requirement.is_offered_by(action))
        if fit == "no" or self.condition is None:
            return fit
        met = [problem.certain for problem in self.condition.check(action, self.scope)]
        return weakest(fit, "yes" if any(met) else "maybe" if met else "no")

    def say(self) -> str:
        said = self.scope.say()
        if self.condition:
            limit = self.condition.say()
            said += "," + limit.removeprefix("never") if limit.startswith("never") else f", unless {limit}"
        required = self.requirement.say()
        if self.asks:
            required = "ask first" if required == "never" else f"{required}, or else ask first"
        return f"{said[0].upper()}{said[1:]}: {required}."


Form = tuple[Provision, ...]


@dataclass(frozen=True)
class Rule:
    memory: Memory
    form: Form = ()
    until: date | None = None  # the last day on which it holds, where the user set one
    corrected: bool = False  # the form was read from the user's correction

    @property
    def id(self) -> int:
        return self.memory.id

    @property
    def enforced(self) -> bool:
        return bool(self.form)

    @property
    def reading(self) -> str:
        said = " ".join(dict.fromkeys(provision.say() for provision in self.form))
        if not said:
            said = "Advisory: shown to the model, not checked." if self.memory.kind == "rule" else "Kept in view."
        last_day = self.until or (self.memory.valid_until.date() if self.memory.valid_until else None)
        return f"{said} Until {describe(last_day)}." if last_day and describe(last_day) not in said else said

    def as_json(self) -> dict[str, Any]:
        until = self.until.isoformat() if self.until else None
        return self.memory.as_json() | {"enforced": self.enforced, "reading": self.reading, "until": until}
