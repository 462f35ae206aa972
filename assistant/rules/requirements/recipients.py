"""Who must be copied in, and who may or may not receive something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter
from assistant.rules.action import Action
from assistant.rules.judge import Judge
from assistant.rules.profiles import RECIPIENTS
from assistant.rules.requirements.base import Problem, Requirement, judged
from assistant.rules.scope import Scope
from assistant.rules.words import cited, holds, listed, quoted

ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w.-]+\w", re.ASCII)
DOMAIN = re.compile(r"(?<![\w.+@-])@?(?:[a-z0-9-]+\.)+[a-z]{2,}(?![\w@])", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Copy(Requirement):
    """In cc where the tool has one, and else among the recipients or the guests."""

    adds = True
    person: str  # an address, or a name where the rule gave none
    is_blind: bool = False

    def line(self) -> str:
        return f"always {'bcc' if self.is_blind else 'with'} {quoted(self.person)}"

    def say(self) -> str:
        return f"always {'bcc' if self.is_blind else 'include'} {self.person}"

    def example(self) -> str:
        return f"one without {self.person}, unless heed can add them"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        if action.partial or self._is_there(action, judge):
            return
        if parameter := self._parameter(action):
            is_sure = "@" in self.person or judge.is_large
            yield Problem(
                parameter.name, f"{self.person} is not in {parameter.label}", "shown" if is_sure else "likely"
            )
        else:
            yield Problem(None, f"this tool cannot include {self.person}", "open")

    def supply(self, action: Action, judge: Judge) -> Json:
        parameter = self._parameter(action)
        if parameter is None or ("emails" in action.kinds and "@" not in self.person) or self._is_there(action, judge):
            return {}
        given = [field.text for field in action.fields if field.argument == parameter.name]
        return {parameter.name: [*given, self.person] if parameter.many else ", ".join([*given, self.person])}

    def breaking(self, now: datetime) -> Json | None:
        return {"to": "someone@example.com", "bcc" if self.is_blind else "cc": ""} if "@" in self.person else None

    def clashes(self, other: Requirement) -> bool:
        return isinstance(other, Recipients) and "@" in self.person and other.names(self.person) != other.only

    def _parameter(self, action: Action) -> Parameter | None:
        lists = [parameter for parameter in action.declared("to") if parameter.many or not parameter.required]
        return next(iter(action.declared("bcc") if self.is_blind else action.declared("cc") + lists), None)

    def _is_there(self, action: Action, judge: Judge) -> bool:
        written = action.text_of(*RECIPIENTS)
        if "@" in self.person:
            return self.person.lower() in ADDRESS.findall(written.lower())
        if not written or holds(written, self.person):
            return bool(written)
        return judge.of_subject(action, f"Is “{self.person}” among its recipients?", self.person) == "yes"


@dataclass(frozen=True)
class Recipients(Requirement):
    who: tuple[str, ...]  # addresses, domains, or people by name or description
    only: bool = False

    def line(self) -> str:
        return f"{'only' if self.only else 'never'} to {quoted(*self.who)}"

    def say(self) -> str:
        return f"{'only' if self.only else 'never'} to {listed(self.who)}"

    def example(self) -> str:
        return f"one to {self._barred()}"

    def names(self, address: str) -> bool:
        """A domain takes in its subdomains, and an address its "+" tags."""
        said = re.sub(r"\+[^@]*@", "@", address.lower())
        domains = [each.lower().lstrip("@") for each in self.who if DOMAIN.fullmatch(each)]
        exact = {each.lower() for each in self.who} & {said, address.lower()}
        return bool(exact) or any(said.endswith((f"@{domain}", f".{domain}")) for domain in domains)

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        people = [each for each in self.who if not (ADDRESS.fullmatch(each) or DOMAIN.fullmatch(each))]
        # Where mail on a topic must go to one address, others may still be copied in.
        fields = action.given("to") if self.only and scope.topics else action.given(*RECIPIENTS)
        unsettled = []
        for field in fields:
            for recipient in ADDRESS.findall(field.text) or [field.text]:
                is_named = self.names(recipient) or any(holds(recipient.split("@")[0], person) for person in people)
                if not is_named and (people or "@" not in recipient):
                    unsettled.append(field)
                elif is_named != self.only:
                    yield Problem(field.argument, f"it goes to {recipient}")
        if unsettled:
            whom = f"someone other than {cited(self.who)}" if self.only else cited(self.who)
            answer = judge.of_subject(action, f"Does this go to {whom}?", " ".join(self.who))
            yield from judged(answer, judge, unsettled[0].argument, f"it goes to {whom}")
        elif not fields and not action.partial and action.tool.outside:
            yield Problem(None, "I cannot see whom it goes to", "open")

    def breaking(self, now: datetime) -> Json:
        return {"to": self._barred()}

    def after(self, newer: Requirement) -> "Recipients | None":
        return None if isinstance(newer, Recipients) and self.only and newer.only else self

    def _barred(self) -> str:
        first = self.who[0]
        if self.only:
            return "someone@elsewhere.invalid"
        return f"someone@{first.lstrip('@')}" if DOMAIN.fullmatch(first) else first
