"""Checks a call against the rules before it runs. Code decides; the model is only ever a second check."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from assistant.domain.calls import Json, ToolSpec
from assistant.models.protocols import ChatModel
from assistant.rules import opinions, suggestions
from assistant.rules.action import Action, Situation
from assistant.rules.form import Provision, Rule
from assistant.rules.rulebook import Rulebook
from assistant.rules.scope import Fit
from assistant.tools.ledger import Ledger

__all__ = ["Finding", "Guard", "Situation", "Supply", "Verdict"]


@dataclass(frozen=True)
class Finding:
    rule: Rule
    argument: str | None
    reason: str


@dataclass(frozen=True)
class Supply:
    parameter: str
    value: Any
    rule: Rule


@dataclass(frozen=True)
class Verdict:
    checked: tuple[Rule, ...] = ()
    breaches: tuple[Finding, ...] = ()
    questions: tuple[Finding, ...] = ()  # the rule says to ask first, or code cannot tell

    @property
    def allowed(self) -> bool:
        return not self.breaches and not self.questions


class Guard:
    def __init__(self, rulebook: Rulebook, ledger: Ledger) -> None:
        self._rulebook = rulebook
        self._ledger = ledger

    def check(self, tool: ToolSpec, args: Json, situation: Situation) -> Verdict:
        """While a required argument is missing, only what is present can break a rule."""
        action = Action(tool, args, situation, self._ledger.done_since)
        checked: dict[int, Rule] = {}
        breaches: dict[int, Finding] = {}
        questions: dict[int, Finding] = {}
        for rule, provision, fit in self._applying(action):
            checked[rule.id] = rule
            for problem in provision.requirement.check(action, provision.scope):
                reason = problem.reason
                if provision.asks:
                    reason += ", and you want to be asked first"
                elif fit == "maybe":
                    reason += ", and I cannot tell whether the rule covers this"
                certain = problem.certain and fit == "yes" and not provision.asks
                (breaches if certain else questions).setdefault(rule.id, Finding(rule, problem.argument, reason))
        asked = tuple(finding for id, finding in questions.items() if id not in breaches)
        return Verdict(tuple(checked.values()), tuple(breaches.values()), asked)

    def supply(self, tool: ToolSpec, args: Json, situation: Situation) -> list[Supply]:
        """Values that rules add to a call. Where two fill one parameter, each entry holds the whole final value."""
        action = Action(tool, args, situation)
        filled: list[tuple[str, Rule]] = []
        for rule, provision, fit in list(self._applying(action)):
            if fit == "yes" and not provision.asks and (values := provision.requirement.supply(action)):
                action = replace(action, args=action.args | values)
                filled += [(parameter, rule) for parameter in values]
        return [Supply(parameter, action.args[parameter], rule) for parameter, rule in filled]

    def check_text(self, text: str, situation: Situation) -> list[Finding]:
        """Suggestions in a reply that break a rule or a stated dislike."""
        rules = self._in_force(situation) + suggestions.dislikes(situation)
        found = ((rule, suggestions.breach(rule, text, situation)) for rule in rules)
        return [Finding(rule, None, reason) for rule, reason in found if reason]

    def second_opinion(self, tool: ToolSpec, args: Json, situation: Situation, model: ChatModel) -> list[Finding]:
        """What the model suspects where code cannot know. These are questions for the user, not breaches."""
        action = Action(tool, args, situation)
        return [
            Finding(rule, problem.argument, problem.reason)
            for rule, provision, _ in self._applying(action)
            for problem in opinions.suspected(provision.requirement, action, model, rule.memory.local_only)
        ]

    def _in_force(self, situation: Situation) -> list[Rule]:
        return [rule for rule in self._rulebook.active() if rule.id not in situation.waived]

    def _applying(self, action: Action) -> Iterator[tuple[Rule, Provision, Fit]]:
        for rule in self._in_force(action.situation):
            for provision in rule.form:
                if (fit := provision.fit(action)) != "no":
                    yield rule, provision, fit
