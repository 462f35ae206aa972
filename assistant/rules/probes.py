"""Calls that are made to break a rule, with which the auditor tests the guard."""

from datetime import datetime

from assistant.domain.calls import Json, ToolSpec
from assistant.rules.form import Rule
from assistant.rules.kinds import OF_TOOLS, covered
from assistant.rules.profiles import EXAMPLE
from assistant.rules.schemas import inferred_schema


def breaking_call(rule: Rule, now: datetime) -> tuple[ToolSpec, Json] | None:
    """A call to a made-up tool that breaks the rule by its arguments alone."""
    for provision in rule.form:
        values = provision.requirement.breaking(now)
        met = provision.condition.breaking(now) if provision.condition else {}
        if values is not None and met is not None:
            scope = provision.scope
            kind = next(kind for kind in OF_TOOLS if kind in covered(scope.kinds))
            args = dict(zip(("title",), scope.topics, strict=False)) | met | values
            if scope.people:
                args["to"] = ", ".join(filter(None, (scope.people[0], args.get("to"))))
            return ToolSpec(f"{EXAMPLE}_{kind}", "", inferred_schema(args)), args
    return None
