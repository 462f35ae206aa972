"""Checks a call against the rules before it runs. Code settles what it can, then the model, then the user."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from assistant.domain.calls import Json, ToolSpec
from assistant.models.protocols import ChatModel
from assistant.rules import replies, writer
from assistant.rules.action import Action, Situation
from assistant.rules.extents import UnreadableTimeError, extents
from assistant.rules.form import Provision, Rule
from assistant.rules.judge import Answer, Judge
from assistant.rules.profiles import Profiles
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.choices import Choice
from assistant.rules.requirements.measures import MONEY
from assistant.rules.requirements.times import During
from assistant.rules.rulebook import Rulebook
from assistant.rules.surroundings import Surveyor
from assistant.tools.toolbox import Toolbox

__all__ = ["Finding", "Guard", "Situation", "Supply", "Verdict"]


@dataclass(frozen=True)
class Finding:
    rule: Rule
    argument: str | None
    reason: str
    is_a_lack: bool = False  # adding something to the call would mend it


@dataclass(frozen=True)
class Supply:
    parameter: str
    value: Any
    rule: Rule


@dataclass(frozen=True)
class Verdict:
    checked: tuple[Rule, ...] = ()
    breaches: tuple[Finding, ...] = ()
    questions: tuple[Finding, ...] = ()  # the rule says to ask first, or nobody can tell

    @property
    def allowed(self) -> bool:
        return not self.breaches and not self.questions


class Guard:
    def __init__(self, rulebook: Rulebook, toolbox: Toolbox) -> None:
        self.profiles = Profiles(rulebook.memories.store)
        self._rulebook = rulebook
        self._surveyor = Surveyor(rulebook.memories.store, toolbox, self.profiles)
        self._reader = rulebook.reader

    def check(self, tool: ToolSpec, args: Json, situation: Situation) -> Verdict:
        """While a required argument is missing, only what is present can break a rule."""
        rules = self._in_force(situation) if tool.effect != "memory" else []
        checked = [each for each in rules if not each.is_read and tool.effect == "change"]
        questions = [Finding(each, None, "I have not been able to read this rule yet") for each in checked]
        breaches = []
        action = self._action(tool, args, situation, rules)
        for rule in rules:
            provisions = [each for each in rule.form if rule.is_read and _may_apply(rule, each, action)]
            checked += [rule] if provisions else []
            judge, doubt = self._judge(rule, situation), None
            for provision, problem in ((p, found) for p in provisions for found in _problems(p, action, judge)):
                finding = Finding(rule, problem.argument, problem.reason, provision.requirement.adds)
                if problem.weight == "shown":
                    breaches.append(finding)
                    break
                doubt = doubt or finding
            else:
                doubt = doubt or _second_opinion(rule, action, judge)
                questions += [doubt] if doubt else []
                checked += [rule] if doubt and not provisions else []
        return Verdict(tuple(checked), tuple(breaches), tuple(questions))

    def breaches_by_code(self, tool: ToolSpec, args: Json, now: datetime, *, alone: bool = False) -> list[Finding]:
        """For a built-in tool, with no model opened: what code alone can show to be broken."""
        return list(self.check(tool, args, Situation(now, is_judged=False, is_alone=alone)).breaches)

    def supply(self, tool: ToolSpec, args: Json, situation: Situation) -> list[Supply]:
        """Values that rules add to a call. Where two fill one parameter, each entry holds the whole final value."""
        rules = [rule for rule in self._in_force(situation) if rule.is_read] if tool.effect == "change" else []
        action = self._action(tool, args, situation, rules)
        filled: list[tuple[str, Rule]] = []
        for rule, provision in ((each, line) for each in rules for line in each.form):
            if provision.asks or action.touched or not action.is_understood or not _may_apply(rule, provision, action):
                continue
            judge = self._judge(rule, situation)
            if _is_beside_the_point(provision, action, judge):
                continue
            values = provision.requirement.supply(action, judge)
            values = values if set(values) <= set(tool.parameters.get("properties", ())) else {}
            if values and _fit(provision, action, judge) == "yes":
                action = replace(action, args=action.args | values)
                filled += [(parameter, rule) for parameter in values]
        return [Supply(name, action.args[name], rule) for name, rule in filled]

    def may_break(self, text: str, situation: Situation) -> bool:
        """By code alone: whether a reply names something that `check_text` would ask the model about."""
        return any(replies.suspects(rule, text, situation) for rule in self._binding_replies(situation))

    def check_text(self, text: str, situation: Situation) -> list[Finding]:
        """What a reply recommends against a rule or a stated dislike. To mention a thing is not to recommend it."""
        suspected = ((rule, replies.suspects(rule, text, situation)) for rule in self._binding_replies(situation))
        return [
            Finding(rule, None, f"it recommends {suspect}")
            for rule, suspect in suspected
            if suspect and replies.recommends(rule, suspect, text, self._judge(rule, situation))
        ]

    def _binding_replies(self, situation: Situation) -> list[Rule]:
        rules = [rule for rule in self._rulebook.active() if rule.id not in situation.waived]
        return rules + replies.preferences(situation)

    def _in_force(self, situation: Situation) -> list[Rule]:
        rules = (rule for rule in self._rulebook.active() if rule.id not in situation.waived)
        return [
            r if r.is_read or not situation.is_judged else self._rulebook.read(r, self._reader(), keep=situation.keep)
            for r in rules
        ]

    def _action(self, tool: ToolSpec, args: Json, situation: Situation, rules: list[Rule]) -> Action:
        """A tool is read only once there is a rule that it could break."""
        kinds = {kind for rule in rules for provision in rule.form for kind in provision.scope.kinds}
        if tool.outside and (kinds if tool.effect == "change" else "lookups" in kinds):
            profile = self.profiles.of(tool, situation.model or self._reader(), keep=situation.keep)
        else:
            profile = self.profiles.known(tool)
        action = Action(tool, args, situation, profile)
        return self._surveyor.placed(action) if kinds and not situation.is_alone else action

    def _judge(self, rule: Rule, situation: Situation) -> Judge:
        model: ChatModel | None = (situation.model or self._reader()) if situation.is_judged else None
        if model and any(memory.local_only for memory in (rule.memory, *rule.changes)):
            model = next((each for each in (model, self._reader()) if each and each.info.local), None)
        return Judge(rule.memory, rule.words, situation, self._rulebook.memories, model)


def _may_apply(rule: Rule, provision: Provision, action: Action) -> bool:
    return provision.scope.may_cover(action) and _is_in_time(rule, provision, action)


def _is_in_time(rule: Rule, provision: Provision, action: Action) -> bool:
    requirement = provision.requirement
    if rule.last_day is None or (isinstance(requirement, Bound) and requirement.unit == MONEY):
        return True  # money is spent today, whenever the thing takes place
    try:
        found = extents(action)
    except UnreadableTimeError:
        return True
    return not found or not found[0].dated or found[0].start.date() <= rule.last_day


def _fit(provision: Provision, action: Action, judge: Judge) -> Answer:
    if provision.condition is None:
        return provision.scope.fit(action, judge)
    met = {problem.weight for problem in provision.condition.check(action, provision.scope, judge)}
    fit = provision.scope.fit(action, judge) if met else "no"
    if fit == "no" or "shown" in met:
        return fit
    question = f"Is this {provision.condition.say_as_condition()}?"
    return judge.ask(f"Action: {action.described()}", question) if judge.is_large and fit == "yes" else "unsure"


def _is_beside_the_point(provision: Provision, action: Action, judge: Judge) -> bool:
    """Most calls lack what a choice wants, so there the scope comes first, and spares the questions about it."""
    return isinstance(provision.requirement, Choice) and _fit(provision, action, judge) == "no"


def _problems(provision: Provision, action: Action, judge: Judge) -> Iterator[Problem]:
    """The gravest one, if any. The scope is settled last, since most calls keep to a rule whether or not it applies."""
    if _is_beside_the_point(provision, action, judge):
        return
    requirement: Requirement = provision.requirement
    if isinstance(requirement, During):
        requirement = writer.times_of(requirement, judge) or requirement
    found = sorted(requirement.check(action, provision.scope, judge), key=lambda problem: problem.weight != "shown")
    if action.touched:
        # What an edit leaves alone was there before, but a new title or guest may have brought it under the rule.
        own = [problem for problem in found if problem.argument in (None, *action.touched)]
        edited = (f.role for f in action.fields if f.argument in action.touched and not f.parameter.required)
        is_recast = provision.scope.turns_on(edited)
        found = own or [replace(problem, weight="likely") for problem in found if is_recast]
    if not found or (fit := _fit(provision, action, judge)) == "no":
        return
    problem = found[0]
    if problem.weight == "open":
        answer = judge.breaks(action, problem.reason)
        if answer == "no" and (judge.is_large or not _is_plainly_open(problem, action, requirement)):
            yield from (each for each in found if each.weight == "likely")
            return
        problem = replace(problem, weight="shown" if answer == "yes" and judge.is_large else "likely")
    if provision.asks:
        problem = Problem(problem.argument, f"{problem.reason}, and you want to be asked first", "likely")
    elif fit == "unsure":
        problem = Problem(
            problem.argument, f"{problem.reason}, and I cannot tell whether the rule covers this", "likely"
        )
    yield problem


def _second_opinion(rule: Rule, action: Action, judge: Judge) -> Finding | None:
    """Where a small model read both the rule and the tool, a slip in either would let a breach through."""
    is_shaky = action.profile.read_by == "small" and action.tool.effect == "change" and not action.partial
    is_shaky &= rule.enforced and any(_is_in_time(rule, provision, action) for provision in rule.form)
    if is_shaky and judge.model and not writer.as_form(rule.wording or rule.memory.text):
        return Finding(rule, None, "this may break it") if judge.breaks(action) == "yes" else None
    return None


def _is_plainly_open(problem: Problem, action: Action, requirement: Requirement) -> bool:
    """A small model's "no" does not settle a doubt about a value that the call has, or hides behind an id."""
    return problem.argument is not None and (problem.argument in action.args or isinstance(requirement, Bound))
