"""Checks what a reply recommends. Code finds a suspect, and the model says whether it is recommended or only named."""

from collections.abc import Iterator
from datetime import datetime

from assistant.domain.dates import find_whens
from assistant.domain.memories import USER
from assistant.domain.text import key_terms
from assistant.domain.values import find_values
from assistant.rules.action import Situation
from assistant.rules.extents import Extent
from assistant.rules.form import Rule
from assistant.rules.judge import Judge
from assistant.rules.requirements.avoid import Avoid
from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.measures import MONEY, same_currency
from assistant.rules.requirements.times import Times
from assistant.rules.requirements.without import Without
from assistant.rules.thesaurus import things
from assistant.rules.words import holds_in_order


def preferences(situation: Situation) -> list[Rule]:
    """Recalled tastes, which bind replies only. A large model heeds those in its prompt."""
    if situation.model is not None and situation.model.info.large:
        return []
    own = (memory for memory in situation.context if memory.subject == USER and memory.holds and not memory.pinned)
    return [Rule(memory) for memory in own if memory.kind == "preference"]


def suspects(rule: Rule, text: str, situation: Situation) -> str | None:
    """The first thing in the reply that the rule may bar."""
    if not rule.memory.pinned:
        named = tuple(concept for _, concept in things().find(rule.memory.text))
        found = (name for name, _ in Without(named).found_in(text))
        return next((name for name in found if not key_terms(name) & key_terms(situation.request)), None)
    firm = (provision.requirement for provision in rule.form if not provision.asks and not provision.condition)
    return next((suspect for requirement in firm for suspect in _named(requirement, text, situation.now)), None)


def recommends(rule: Rule, suspect: str, text: str, judge: Judge) -> bool:
    """A reply does nothing, so doubt lets it pass."""
    if judge.is_large:
        return judge.ask(f"Reply: {text}", "Does the reply recommend something that would break the rule?") == "yes"
    question = f"Does the reply advise the user to have or choose “{suspect}”?"
    if judge.ask(f"Reply: {text}", question) != "yes":
        return False
    is_plain = rule.enforced and not any(p.scope.topics or p.scope.people for p in rule.form)
    question = f"The user said: “{rule.words}” Does the reply go against this?"
    return (is_plain and _bars_things(rule)) or judge.ask(f"Reply: {text}", question) == "yes"


def _bars_things(rule: Rule) -> bool:
    return all(isinstance(provision.requirement, Without | Avoid) for provision in rule.form)


def _named(requirement: Requirement, text: str, now: datetime) -> Iterator[str]:
    if isinstance(requirement, Without):
        yield from (name for name, _ in requirement.found_in(text))
    elif isinstance(requirement, Avoid):
        yield from (name for name in requirement.names if holds_in_order(text, name))
    elif isinstance(requirement, Bound) and requirement.unit == MONEY and not requirement.is_floor:
        prices = (v for v in find_values(text) if v.kind == "money" and same_currency(requirement.currency, v.unit))
        yield from (price.text for price in prices if (price.number or 0) > requirement.limit)
    elif isinstance(requirement, Times):
        for when in find_whens(text, now, "future"):
            at = datetime.combine(when.day or now.date(), when.time) if when.time else None
            if at and not requirement.allows(Extent(None, at, at, dated=when.day is not None)):
                yield when.text
