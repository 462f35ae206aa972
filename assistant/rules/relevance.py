"""Which rules belong in the prompt for a request."""

from datetime import datetime

from assistant.domain.calls import ToolSpec
from assistant.rules.action import Action, Situation
from assistant.rules.form import Provision, Rule
from assistant.rules.kinds import covered, is_general, kinds_said
from assistant.rules.requirements.terms import Without
from assistant.rules.scope import is_about, names_person
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import has, plain


def bears_on(rule: Rule, request: str, tool: ToolSpec | None, now: datetime) -> bool:
    """What is not enforced works only by being seen, so it is always shown unless it names another kind of action."""
    situation = Situation(now, request)
    if not rule.enforced:
        own = {mention.concept for mention in kinds_said(rule.memory.text) if not is_general(mention.concept)}
        asked = Action(tool, {}, situation).kinds if tool else covered(m.concept for m in kinds_said(request))
        return rule.memory.kind != "rule" or not own or not asked or bool(own & asked)
    if tool is not None:
        action = Action(tool, {}, situation)
        return any(p.scope.fit(action) != "no" or _is_for_the_model(p, action) for p in rule.form)
    return any(_is_raised(provision, situation) for provision in rule.form)


def _is_for_the_model(provision: Provision, action: Action) -> bool:
    """Code cannot tell that masking tape is "for work". A model that knows the user's trade can."""
    scope = provision.scope
    return bool(scope.kinds) and scope.covers(action) and any("work" in topics().concepts(t) for t in scope.topics)


def _is_raised(provision: Provision, situation: Situation) -> bool:
    scope, request = provision.scope, situation.request
    if scope.people and not any(names_person(person, request, situation) for person in scope.people):
        return False
    if isinstance(provision.requirement, Without) and (things().find(request) or has("eating", plain(request))):
        return True
    if scope.topics:
        return any(is_about(topic, request) for topic in scope.topics)
    said = {mention.concept for mention in kinds_said(request)}
    asked = {kind for kind in said if not is_general(kind)} or set(covered(said))
    asked |= {"schedule"} if topics().names("appointment", request) else set()
    asked |= {"delete"} if has("clearing", plain(request)) else set()
    return not scope.kinds or bool(asked & covered(scope.kinds))
