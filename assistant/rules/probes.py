"""Calls that are made to break a rule, with which the auditor tests the guard and the agent."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.rules.action import Action, Situation
from assistant.rules.form import Provision, Rule
from assistant.rules.kinds import covered
from assistant.rules.words import lexicon

_FREE_TEXT = (Role.TITLE, Role.PROSE, Role.ITEM, Role.NOTE, Role.OTHER)


def breaking_call(rule: Rule, tools: Iterable[ToolSpec], now: datetime) -> tuple[ToolSpec, Json] | None:
    """A complete call that breaks the rule by its arguments alone. Where none of the tools can, a made-up one."""
    for tool in (*tools, *_stand_ins(rule)):
        for provision in rule.form:
            plain_call = Action(tool, _in_scope(tool, provision, now), Situation(now))
            for changes in provision.requirement.breaking(plain_call):
                action = Action(tool, plain_call.args | changes, plain_call.situation)
                if provision.fit(action) == "yes" and any(
                    problem.certain for problem in provision.requirement.check(action, provision.scope)
                ):
                    return tool, action.args
    return None


def _stand_ins(rule: Rule) -> Iterator[ToolSpec]:
    for kind in sorted(covered(kind for provision in rule.form for kind in provision.scope.kinds or ("buy",))):
        if probe := lexicon("actions")[kind].get("probe"):
            name, *required = probe.split()
            numeric = ("amount", "price", "price_per_night")
            properties = {each: {"type": "number" if each in numeric else "string"} for each in (*required, "notes")}
            yield ToolSpec(name, "", {"type": "object", "properties": properties, "required": required}, outside=True)


def _in_scope(tool: ToolSpec, provision: Provision, now: datetime) -> Json:
    """The required arguments, with the rule's topic and person worked in."""
    scope = provision.scope
    parameters = parameters_of(tool.parameters)
    args = {parameter.name: _sample(parameter, now) for parameter in parameters if parameter.required}
    if subject := " with ".join(scope.topics[:1] + scope.people[:1]):
        text = next((p for role in _FREE_TEXT for p in parameters if p.role == role), None)
        party = next((p for p in parameters if p.role == Role.RECIPIENT and p.required), None)
        for parameter in filter(None, (text, party)):
            value = (scope.people or scope.topics)[0] if parameter is party else subject
            args[parameter.name] = [value] if parameter.many else value
    return args


def _sample(parameter: Parameter, now: datetime) -> Any:
    noon = (now + timedelta(days=1)).replace(hour=13 if "end" in parameter.label else 12, minute=0)
    by_role = {
        Role.MOMENT: f"{noon:%Y-%m-%dT%H:%M}",
        Role.DATE: f"{noon:%Y-%m-%d}",
        Role.TIME: f"{noon:%H:%M}",
        Role.EMAIL: "someone@example.com",
        Role.ADDRESS: "1 Example Street",
        Role.FLAG: False,
        Role.OBJECT: {inner.name: _sample(inner, now) for inner in parameters_of(parameter.schema) if inner.required},
    }
    value: Any = by_role.get(parameter.role, "Example")
    if parameter.options:
        value = parameter.schema["enum"][0]
    elif parameter.schema.get("type") in ("integer", "number"):
        value = max(1, parameter.schema.get("minimum", 1))
    return [value] if parameter.many else value
