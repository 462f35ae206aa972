"""An ingredient or a material that a call may not hold, with all that contains it, or a diet that it must suit."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.rules.action import Action
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement, judged
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import things
from assistant.rules.words import content, holds_in_order, listed, quoted


@dataclass(frozen=True)
class Without(Requirement):
    terms: tuple[str, ...]
    is_diet: bool = False

    def line(self) -> str:
        return f"{'suits' if self.is_diet else 'without'} {quoted(*self.terms)}"

    def say(self) -> str:
        return f"only what is {listed(self.terms, 'and')}" if self.is_diet else f"no {listed(self.terms)}"

    def example(self) -> str:
        instance = self._instance()
        return f"one with {instance}" if instance else f"one that is not {self.terms[0]}"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        items = action.given("item") or action.given("title", "text", "vendor", "id")
        hits = [(field, *found) for field in action.given("item") for found in self.found_in(field.text)]
        for field, name, term in hits:
            # Any other word may take the thing out again ("gluten-free bread"), and so may a note on a dish.
            is_adapted = name in things().adaptable and len(action.fields) > len(action.given("item"))
            if content(field.text) == content(name) and not is_adapted:
                yield Problem(field.argument, self._reason(field.text, term))
                return
        if not action.fields:
            return
        answer = judge.of_contents(action, self.question())
        if hits and answer != "no":
            field, name, term = hits[0]
            yield Problem(field.argument, self._reason(name, term), "shown" if answer == "yes" else "likely")
        else:
            claim = f"this is not {listed(self.terms)}" if self.is_diet else f"this has {listed(self.terms)} in it"
            yield from judged(answer, judge, items[0].argument if items else None, claim)
        if action.unseen and not action.given("item") and "orders" in action.kinds:
            yield Problem(action.unseen, "I have not seen what is in this", "open")

    def question(self) -> str:
        if self.is_diet:
            return f"Does this get anything that is unsuitable for someone who is {listed(self.terms)}?"
        return f"Does this get anything that is, or usually contains, {listed(self.terms)}?"

    def found_in(self, text: str) -> Iterator[tuple[str, str]]:
        """Each name in the text that the lexicon counts as one of the terms, with that term."""
        named = things().find(text)
        for term in self.terms:
            concept = things().concept(term)
            if concept is None and not self.is_diet and holds_in_order(text, term):
                yield term, term
            ruled_out = things().within(concept) if concept else frozenset()
            yield from ((name, term) for name, each in named if each in ruled_out and not things().is_diet(each))

    def supply(self, action: Action, judge: Judge) -> Json:
        """A diet that the tool offers is chosen."""
        values: Json = {}
        for parameter in filter(action.lacks, action.parameters) if self.is_diet else ():
            if parameter.schema.get("type") == "boolean" and self._is_named(parameter.label):
                values[parameter.name] = True
            elif options := [option for option in parameter.options if self._is_named(option)]:
                values[parameter.name] = options if parameter.many else options[0]
        return values

    def breaking(self, now: datetime) -> Json | None:
        return {"item": instance} if (instance := self._instance()) else None

    def _is_named(self, name: str) -> bool:
        return any(content(name) == content(term) for term in self.terms)

    def _instance(self) -> str | None:
        members = things().members(things().concept(self.terms[0]) or "")
        plain = (member for member in members if member not in things().adaptable)
        return next(plain, None if self.is_diet else self.terms[0])

    def _reason(self, name: str, term: str) -> str:
        if self.is_diet:
            return f"{name} is not {term}"
        return f"it has {term}" if content(name) == content(term) else f"{name} counts as {term}"
