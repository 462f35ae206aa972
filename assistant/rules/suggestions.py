"""Checks what a reply suggests against the rules and against stated dislikes."""

import re

from assistant.domain.dates import find_whens
from assistant.domain.memories import USER
from assistant.domain.values import find_values
from assistant.rules.action import Situation
from assistant.rules.clause import Clause
from assistant.rules.extents import Extent
from assistant.rules.form import Provision, Rule
from assistant.rules.relevance import bears_on
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.measures import MONEY, same_currency
from assistant.rules.requirements.terms import Without
from assistant.rules.requirements.times import Times
from assistant.rules.requirements.vendors import Avoid
from assistant.rules.scope import Scope, for_others, names_person
from assistant.rules.thesaurus import things
from assistant.rules.words import content, cue, has, holds_words, plain

_SENTENCE = re.compile(r"(?:[^.!?;\n。！？；]|\.(?=\d))+")


def dislikes(situation: Situation) -> list[Rule]:
    """Recalled dislikes, as rules that bind replies only."""
    found = []
    for memory in situation.context:
        said = cue("dislike").search(plain(memory.text))
        if said and memory.holds and not memory.pinned and memory.subject == USER:
            disliked = re.split(r"[,.;!，。]| but | because | so | since ", memory.text[said.end() :])[0]
            phrases = Clause(disliked, memory.said_at).phrases()
            named = phrases[:1] + [phrase for phrase in phrases[1:] if has("joint", phrase.lead)]
            terms = [term for p in named for term in sorted(things().concepts(p.text)) or [p.text]]
            found += [Rule(memory, (Provision(Scope(own=True), Without(tuple(terms))),))] if terms else []
    return found


def breach(rule: Rule, text: str, situation: Situation) -> str | None:
    """A sentence that warns of the thing, or says why it was left out, suggests nothing."""
    sentences = [sentence for sentence in _SENTENCE.findall(text) if not has("warning", plain(sentence))]
    for provision in rule.form:
        scope = provision.scope
        if provision.asks or provision.condition or (scope.own and for_others(situation.request)):
            continue
        if scope.people and not any(names_person(person, situation.request, situation) for person in scope.people):
            continue
        for sentence in sentences:
            if reason := _breach(rule, provision, sentence, situation):
                return reason
    return None


def _breach(rule: Rule, provision: Provision, sentence: str, situation: Situation) -> str | None:
    requirement = provision.requirement
    if isinstance(requirement, Without):
        return requirement.found_in(sentence)
    if isinstance(requirement, Avoid):
        return next((f"it suggests {name}" for name in requirement.names if holds_words(sentence, content(name))), None)
    if not bears_on(Rule(rule.memory, (provision,)), f"{situation.request} {sentence}", None, situation.now):
        return None
    if (
        isinstance(requirement, Bound)
        and requirement.unit == MONEY
        and has("suggesting", plain(situation.request + sentence))
    ):
        prices = (v for v in find_values(sentence) if v.kind == "money" and same_currency(requirement.currency, v.unit))
        comparable = requirement.per == "call" or has(f"per_{requirement.per}", plain(sentence))
        return next(
            (f"{v.text} is over the limit" for v in prices if comparable and (v.number or 0) > requirement.high), None
        )
    if isinstance(requirement, Times) and has("suggesting", plain(sentence)):
        for when in find_whens(sentence, situation.now, "future"):
            moment = situation.now.combine(when.day or situation.now.date(), when.time) if when.time else None
            if moment and not requirement.allows(Extent(None, moment, moment, dated=when.day is not None)):
                return f"{when.text} is ruled out"
    return None
