"""Who must be copied in, and who may or may not receive something."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.domain.values import find_values
from assistant.rules.action import Action
from assistant.rules.clause import Clause
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope, aliases, names_person
from assistant.rules.words import content, cue, has, holds_words, listed, plain, tokens

_DOMAIN = re.compile(r"(?<![\w.+-])@?(?:[a-z0-9-]+\.)+[a-z]{2,}(?![\w@])")
_ADDRESS = re.compile(r"[\w.+'-]+@[\w.-]+\w", re.ASCII)


def _take_addresses(clause: Clause) -> list[str]:
    found = [value for value in find_values(clause.unread) if value.kind == "email"]
    for value in found:
        clause.take(value.start, value.end)
    return [value.text for value in found]


@dataclass(frozen=True)
class Copy(Requirement):
    person: str  # an address, or a name where the rule gave none
    how: str = "cc"  # or "bcc", or "invite"
    name: str = ""  # of the person at that address
    replacing: bool = False

    @classmethod
    def read(cls, clause: Clause) -> list["Copy"]:
        verb = cue("copying").search(clause.rest) or cue("inviting").search(clause.rest)
        if verb is None or not clause.wants(verb.start()):
            return []
        how = "invite" if has("inviting", verb[0]) else "bcc" if has("blind", verb[0]) else "cc"
        clause.take(*verb.span())
        replacing = bool(old := re.search(r"instead(?: of \S+)?|rather than \S+|改成|改为", clause.rest))
        if old:
            clause.take(*old.span())
        addresses = _take_addresses(clause)
        passive = verb[0].endswith("d") or verb[0].startswith(("on ", "in ", "get"))
        names = []
        for phrase in clause.phrases():
            gap = clause.rest[phrase.end : verb.start()] if passive else clause.rest[verb.end() : phrase.start]
            follows = (phrase.end <= verb.start()) == passive and not has("purpose", gap) and not has("means", gap)
            if follows and (
                phrase.is_person or not addresses or clause.text[phrase.end :].lstrip().startswith(("(", "<"))
            ):
                names.append(phrase.text)
                clause.take(phrase.start, phrase.end)
        if not addresses and not names and has("third_person", clause.rest):
            addresses = _ADDRESS.findall(clause.before)[-1:]
            names = [name for name in [clause.antecedent(person=True)] if name]
        clause.take_cue("third_person")
        clause.take_cue("sending")
        clause.implied_kinds = ("schedule",) if how == "invite" else ("email",)
        if addresses:
            return [
                cls(address, how, names[0] if len(names) == len(addresses) == 1 else "", replacing)
                for address in addresses
            ]
        return [cls(name, how, replacing=replacing) for name in names]

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        return self.how != "invite" or has("in_general", clause.plain)

    def say(self) -> str:
        return f"always {self.how} {self.person}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        if action.partial or self._is_there(action):
            return
        parameter = self._parameter(action)
        if parameter is None:
            yield Problem(None, f"this tool cannot {self.how} {self.person}", certain=False)
        else:
            known = self._value(action) is not None
            reason = f"{self.person} is not in {parameter.label}" + (
                "" if known else ", and I have no address for them"
            )
            yield Problem(parameter.name, reason, certain=known)

    def supply(self, action: Action) -> Json:
        parameter, value = self._parameter(action), self._value(action)
        if parameter is None or value is None or self._is_there(action):
            return {}
        given = [field.text for field in action.fields if field.argument == parameter.name]
        return {parameter.name: [*given, value] if parameter.many else ", ".join([*given, value])}

    def breaking(self, action: Action) -> Iterator[Json]:
        yield {}

    def after(self, newer: Requirement) -> "Copy | None":
        if not isinstance(newer, Copy):
            return self
        return None if newer.replacing or (self.name and plain(self.name) == plain(newer.name)) else self

    def eased(self, words: str) -> "Copy | None":
        known_as = content(self.name)[:1] or tokens(self.person)[:1]
        named = plain(self.person) in plain(words) or holds_words(words, known_as)
        return None if named and (has("copying", plain(words)) or has("inviting", plain(words))) else self

    def clashes(self, other: Requirement) -> bool:
        return isinstance(other, Recipients) and "@" in self.person and not other.allows(self.person)

    def _parameter(self, action: Action) -> Parameter | None:
        people = action.declared(Role.EMAIL, Role.RECIPIENT)
        if self.how == "invite":
            return next(iter(people), None)
        return next(
            (p for p in people if (has("blind", p.label) if self.how == "bcc" else has("copy_field", p.label))), None
        )

    def _value(self, action: Action) -> str | None:
        if "@" in self.person:
            return self.person
        addresses = [alias for alias in aliases(self.person, action.situation) if "@" in alias]
        return addresses[0] if len(addresses) == 1 else self.person if self.how == "invite" else None

    def _is_there(self, action: Action) -> bool:
        written = " ".join(field.text for field in action.given(Role.EMAIL, Role.RECIPIENT))
        if "@" in self.person:
            return plain(self.person) in (address.lower() for address in _ADDRESS.findall(written))
        return names_person(self.person, written, action.situation)


@dataclass(frozen=True)
class Recipients(Requirement):
    addresses: tuple[str, ...]  # whole addresses, or domains that start with @
    only: bool = False

    @classmethod
    def read(cls, clause: Clause) -> list["Recipients"]:
        addresses = _take_addresses(clause)
        if addresses or any(mention.concept in ("email", "send", "contact") for mention in clause.kinds()):
            for domain in _DOMAIN.finditer(clause.rest):
                addresses.append("@" + domain[0].lstrip("@"))
                clause.take(*domain.span())
        if not addresses:
            return []
        only = not clause.negative or clause.only or has("sole_source", clause.plain)
        for name in ("sole_source", "copying", "sending", "address_word"):
            clause.take_cue(name)
        for phrase in clause.phrases():
            if phrase.is_person:
                clause.take(phrase.start, phrase.end)
        clause.implied_kinds = ("email", "message", "schedule") if not only else ("email",)
        # "Always write to a@b" with nothing that it is about would stop every other email.
        return [cls(tuple(addresses), only)] if not only or clause.phrases() or clause.only or clause.negative else []

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        if not (clause.kinds() or scope.topics):
            return False
        return clause.only or clause.negative or has("in_general", clause.plain) or has("obliged", clause.plain)

    def say(self) -> str:
        return f"{'only' if self.only else 'never'} to {listed(self.addresses)}"

    def allows(self, address: str) -> bool:
        said = re.sub(r"\+[^@]*@", "@", address.lower())
        named = any(
            said.endswith((each, "." + each[1:])) if each.startswith("@") else said == each
            for each in map(str.lower, self.addresses)
        )
        return named == self.only

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        for field in action.given(Role.EMAIL, Role.RECIPIENT):
            if self.only and scope.topics and has("copy_field", field.parameter.label):
                continue
            for address in _ADDRESS.findall(field.text):
                if not self.allows(address):
                    yield Problem(field.argument, f"it goes to {address}")

    def breaking(self, action: Action) -> Iterator[Json]:
        address = "someone@elsewhere.invalid" if self.only else re.sub("^@", "someone@", self.addresses[0])
        for parameter in action.declared(Role.EMAIL, Role.RECIPIENT):
            yield {parameter.name: [address] if parameter.many else address}

    def after(self, newer: Requirement) -> "Recipients | None":
        return None if isinstance(newer, Recipients) and self.only and newer.only else self

    def eased(self, words: str) -> "Recipients | None":
        kept = tuple(each for each in self.addresses if each.lstrip("@").lower() not in words.lower())
        return self if self.only else replace(self, addresses=kept) if kept else None
