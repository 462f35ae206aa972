"""Something that a call must have: an option, an account, a vendor, or a feature such as step-free access."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, name_words
from assistant.domain.values.amounts import find_amounts
from assistant.rules.action import Action
from assistant.rules.judge import Judge
from assistant.rules.requirements.base import Problem, Requirement, judged
from assistant.rules.scope import Scope
from assistant.rules.words import cited, content, listed, quoted, tokens

_MOST_SETTINGS = 60


def options_named(words: str, parameter: Parameter) -> list[str]:
    """The options that the words name in full, alone or with the parameter's name: "joint account"."""
    said, label = set(content(words)), set(tokens(parameter.label))
    spelled = ((option, set(tokens(" ".join(name_words(option))))) for option in parameter.options)
    return [option for option, own in spelled if own and own <= said <= own | label]


@dataclass(frozen=True)
class Setting:
    parameter: Parameter
    values: list[Any]  # those that meet the rule
    is_named: bool  # by the rule's own words, so that every other value breaks it


@dataclass(frozen=True)
class Choice(Requirement):
    adds = True
    values: tuple[str, ...]  # any one of them

    def line(self) -> str:
        return f"always {quoted(*self.values)}"

    def say(self) -> str:
        return f"always {cited(self.values)}"

    def example(self) -> str:
        return f"one without {cited(self.values)}"

    def check(self, action: Action, scope: Scope, judge: Judge) -> Iterator[Problem]:
        wanted = listed(self.values)
        flags = [f for f in action.pointed if isinstance(f.value, bool) and self._is(f.parameter.label)]
        if flags:
            yield from (Problem(field.argument, f"it does not have {wanted}") for field in flags[:1] if not field.value)
            return
        if any(self._is(field.text) for field in action.fields + action.pointed):
            return
        setting = self._setting(action, judge)
        chosen = action.chosen(setting.parameter) if setting else []
        if (setting and any(value in setting.values for value in chosen)) or (action.partial and not chosen):
            return
        if setting:
            parameter = setting.parameter
            reason = f"{parameter.label} is {listed(map(str, chosen)) if chosen else 'not set'}, not {wanted}"
            yield Problem(parameter.name, reason, "shown" if setting.is_named else "open")
        elif action.records and not judge.is_large:
            has = judge.of_contents(action, f"Does it have {cited(self.values)}?")
            yield from judged("no" if has == "yes" else "unsure", judge, next(iter(action.records)), f"it has {wanted}")
        else:
            yield Problem(next(iter(action.records), action.unseen), f"I do not see {wanted} in it", "open")

    def supply(self, action: Action, judge: Judge) -> Json:
        setting = self._setting(action, judge) if any(map(action.lacks, action.parameters)) else None
        if setting is None or not action.lacks(setting.parameter):
            return {}
        if any(value in setting.values for value in action.chosen(setting.parameter)):
            return {}
        return {setting.parameter.name: setting.values[:1] if setting.parameter.many else setting.values[0]}

    def after(self, newer: Requirement) -> "Choice | None":
        """A window seat replaces an aisle seat."""
        heads = [tokens(each.values[0])[1:][-1:] for each in (self, newer) if isinstance(each, Choice)]
        return None if len(heads) == 2 and heads[0] and heads[0] == heads[1] else self

    def _is(self, text: str) -> bool:
        return any(content(" ".join(name_words(text))) == content(value) for value in self.values)

    def _setting(self, action: Action, judge: Judge) -> Setting | None:
        """The parameter by which the tool lets it be asked for."""
        offered: dict[str, tuple[Parameter, list[Any]]] = {}
        for parameter in action.parameters:
            kind = parameter.schema.get("type")
            if named := [option for value in self.values for option in options_named(value, parameter)]:
                return Setting(parameter, [each for each in parameter.schema["enum"] if str(each) in named], True)
            if kind == "boolean" and self._is(parameter.label):
                return Setting(parameter, [True], True)
            if kind == "integer" and not (
                parameter.required or parameter.options or action.profile.role(parameter) != "other"
            ):
                counts = [int(v.number) for v in find_amounts(" ".join(self.values)) if v.number and v.number < 1e9]
                offered |= {f"{parameter.name}={count}": (parameter, [count]) for count in counts}
                if not counts:  # one or more of them
                    offered[f"{parameter.name}=1"] = parameter, list(range(1, 10))
            for value in (True, False) if kind == "boolean" else parameter.schema.get("enum", ()):
                offered[f"{parameter.name}={value}"] = parameter, [value]
        picked = judge.setting(action, listed(self.values), list(offered)[:_MOST_SETTINGS]) if offered else None
        return Setting(*offered[picked], False) if picked else None
