"""A rule: the user's words, and the stored form that was read from them."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from assistant.domain.dates import describe
from assistant.domain.memories import Memory
from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.never import Judged, Never
from assistant.rules.requirements.times import During, Times
from assistant.rules.scope import Scope

NO_FORM = "none"


@dataclass(frozen=True)
class Provision:
    """One line of a form."""

    scope: Scope
    requirement: Requirement
    asks: bool = False  # what would break it needs the user's word, and is not refused
    condition: Bound | Times | None = None  # it applies only to calls that would break this: over a sum, at weekends

    def line(self) -> str:
        required = self.requirement.line()
        if self.asks:
            required = "ask" if isinstance(self.requirement, Never) else f"{required} or ask"
        condition = f" if {self.condition.as_condition()}" if self.condition else ""
        return f"{self.scope.line()}{condition} {required}"

    def say(self) -> str:
        said = self.scope.say() + (f", {self.condition.say_as_condition()}" if self.condition else "")
        required = self.requirement.say()
        if self.asks:
            required = "ask first" if isinstance(self.requirement, Never) else f"{required}, or else ask first"
        return f"{said[0].upper()}{said[1:]}: {required}."


Form = tuple[Provision, ...]


def printed(form: Form) -> str:
    return "\n".join(provision.line() for provision in form) or NO_FORM


def said(form: Form) -> str:
    return " ".join(dict.fromkeys(provision.say() for provision in form))


def example(form: Form) -> str:
    """One thing that the form would stop, as a sentence."""
    for provision in form:
        if instance := provision.requirement.example():
            verb = "ask about" if provision.asks else "stop"
            when = f", {provision.condition.say_as_condition()}" if provision.condition else ""
            return f"It would {verb} {instance}{when}."
    return ""


@dataclass(frozen=True)
class Rule:
    memory: Memory
    form: Form = ()
    until: date | None = None  # the last day on which it holds, where the user set one
    wording: str | None = None  # the user's correction, from which the form was read
    is_read: bool = True  # until it is, every change asks
    changes: tuple[Memory, ...] = ()  # later words that amended it
    translation: str | None = None  # of the reading, into the language of the user's words

    @property
    def id(self) -> int:
        return self.memory.id

    @property
    def enforced(self) -> bool:
        return any(not isinstance(provision.requirement, Judged) for provision in self.form)

    @property
    def standing(self) -> str:
        return "enforced" if self.enforced else "advisory" if self.is_read else "unread"

    @property
    def last_day(self) -> date | None:
        ends = self.memory.valid_until
        return self.until or ((ends - timedelta(seconds=1)).date() if ends else None)

    @property
    def question(self) -> str | None:
        """What the user can tell heed to settle the form."""
        named = (provision.requirement for provision in self.form)
        return next((f"When is “{each.name}”?" for each in named if isinstance(each, During)), None)

    @property
    def words(self) -> str:
        """The rule as the user has put it, for a model to judge by."""
        own = self.wording or self.memory.text
        if not self.wording and self.memory.restatement:
            own += f" ({self.memory.restatement})"
        return own + "".join(f" Later: {change.text}" for change in self.changes)

    @property
    def reading(self) -> str:
        if not self.is_read and not self.memory.pinned:
            return "It is read once you accept it."
        if not self.is_read:
            which = "local model" if self.memory.local_only else "model"
            return f"Not read yet, as no {which} has answered. Until then, heed asks before every change."
        text = said(self.form) or (
            "Shown to the model, not checked." if self.memory.kind == "rule" else "Kept in view."
        )
        last = self.last_day
        return f"{text} Until {describe(last)}." if last and describe(last) not in text else text

    def as_json(self) -> dict[str, Any]:
        return self.memory.as_json() | {
            "enforced": self.enforced,
            "reading": self.reading,
            "until": self.until.isoformat() if self.until else None,
            "form": printed(self.form) if self.is_read else None,
        }
