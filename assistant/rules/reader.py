"""From the user's words to a typed form, by code."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import lru_cache

from assistant.domain.language import language_of
from assistant.rules.clause import Clause
from assistant.rules.form import Form, Provision
from assistant.rules.instructions import Force, Instruction, instructions_in, lifting_in
from assistant.rules.kinds import covered, is_general, kinds_said
from assistant.rules.plainer import plainer
from assistant.rules.requirements import READING_ORDER
from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.choices import Choice, is_own_standard
from assistant.rules.requirements.features import Feature
from assistant.rules.requirements.mentions import Mention
from assistant.rules.requirements.never import Never
from assistant.rules.requirements.recipients import Copy
from assistant.rules.requirements.slots import pieces_in
from assistant.rules.requirements.times import Times
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import cue, has, plain

MAX_RULE_LENGTH = 2000  # characters: anything longer is a document, not a rule
_READ_LANGUAGES = ("en", "zh", "es", "de", "fr")
_TIMELESS = frozenset({"schedule", "message", "email", "call", "payment", "reminder", "post", "buy"})
_ANY_DAY = datetime(2024, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Reading:
    form: Form = ()
    standing: bool = False  # a standing instruction or a hard need, typed or not
    lifts: str = ""  # the words that lift a rule
    understood: bool = True  # False in a language that the lexicons do not cover


def is_standing(text: str) -> bool:
    """A standing instruction or hard need, or the lifting of one."""
    reading = read(text, _ANY_DAY)
    return reading.standing or bool(reading.lifts)


@lru_cache(maxsize=2048)
def read(text: str, said_at: datetime, before: str = "", pinned: bool = False) -> Reading:
    """`before` is what came earlier in the message. `pinned` words are a rule, however softly they are put."""
    if len(text) > MAX_RULE_LENGTH:
        return Reading()
    language = language_of(text)
    text, before = plainer(text), plainer(before)
    form: list[Provision] = []
    standing = False

    def attempt(instruction: Instruction) -> tuple[Clause, list[Provision]]:
        words, earlier = text[instruction.start : instruction.end], before + text[: instruction.start]
        clause = Clause(words, said_at, earlier, is_need=instruction.force is Force.NEED, english=language == "en")
        return clause, _provisions(clause, form[-1].scope if form else None)

    for instruction in instructions_in(text, before, pinned):
        clause, found = attempt(instruction)
        if not found and instruction.force is Force.NEED and has("hint", clause.plain):
            # "I can't do stairs" is a need, and "I can't do Fridays" is not.
            instruction = replace(instruction, force=Force.REQUEST if pinned else Force.HINT)
            clause, found = attempt(instruction)
        if instruction.force is Force.ORDER or _convinces(instruction, clause, found):
            standing = True
            form += found
        elif pinned and instruction.force is not Force.HINT:
            form += found
    return Reading(tuple(dict.fromkeys(form)), standing, lifting_in(text, before), language in _READ_LANGUAGES)


def _provisions(clause: Clause, previous: Scope | None) -> list[Provision]:
    if has("manner", clause.rest):
        return []
    _take_exceptions(clause)
    times: Sequence[Requirement] = ()
    found: list[Requirement] = []
    conditions: list[Requirement] = []
    for kind in READING_ORDER:
        if kind is Times:
            times = Times.read(clause) if not clause.is_need or _has_times(clause) else ()
        elif not (kind.is_fallback and clause.found):
            found += kind.read(clause)
        conditions += [each for each in found if isinstance(each, Bound) and each.is_condition]
        found = [each for each in found if each not in conditions]
        if times and kind is Times and not (clause.negative or clause.only) and has("obliged_after_time", clause.rest):
            # In "coffee after 1 pm has to be decaf" the time says when the rule applies.
            conditions += [replace(each, banned=True) for each in times if isinstance(each, Times) and not each.banned]
            times = () if conditions else times
        clause.found = [*found, *times]
    conditions += [replace(each, banned=True) for each in times if isinstance(each, Times) and found]
    condition = next(iter(conditions), None)
    if times and not found and clause.is_need and not has("away", clause.plain):
        return []
    scope = _scope(clause, found, bool(times), previous)
    return [Provision(scope, requirement, clause.asks, condition) for requirement in found or times]


def _scope(clause: Clause, found: list[Requirement], times: bool, previous: Scope | None) -> Scope:
    scope = clause.scope()
    if times and not found and scope.topics and scope.kinds and not covered(scope.kinds) & _TIMELESS:
        scope = replace(scope, kinds=(*scope.kinds, "schedule"))  # a trip to the archives may be a calendar entry
    if times and not found and clause.is_need:
        scope = Scope(("schedule", "delivery"), ("appointment", "delivery"), own=True)
    elif times and not scope.topics and has("those", clause.plain) and (meant := _appointment_in(clause.before)):
        scope = replace(scope, topics=(meant,))
    elif any(isinstance(each, Bound) and each.of_tip for each in found):
        pass  # a tip is a tip, whatever was spoken of before
    elif previous and previous.people and not scope.people and _goes_on(clause):
        scope = replace(scope, people=previous.people, own=False)
    elif (
        not clause.kinds()
        and not scope.topics
        and not scope.people
        and not clause.is_need
        and not has("them", clause.plain)
    ):
        scope = replace(previous, unless=scope.unless) if previous else _from_context(scope, clause)
    return scope


def _appointment_in(text: str) -> str | None:
    """The most particular one: the dentist, of "dentist appointments"."""
    named = [mention for mention in topics().find(text) if mention.concept in topics().within("appointment")]
    best = min(reversed(named), key=lambda mention: len(topics().within(mention.concept)), default=None)
    return text[best.start : best.end] if best else None


def _goes_on(clause: Clause) -> bool:
    """Whether it says more about the same person: "Dad uses a wheelchair, so stairs are out"."""
    return not has("first_person", clause.plain) and (clause.is_need or clause.plain.strip().startswith(("so ", "it ")))


def _has_times(clause: Clause) -> bool:
    """Of needs, only being away and habits such as "I don't drink on weekdays" are limited in time."""
    return has("away", clause.plain) or (has("abstaining", clause.plain) and not has("allergy", clause.plain))


def _take_exceptions(clause: Clause) -> None:
    """Takes "unless it is the dentist". One that names a time or a need is left for the requirement to read."""
    found = cue("exception").search(clause.rest)
    if found is None:
        return
    tail = Clause(clause.text[found.end() :], clause.said_at, english=clause.english)
    if (
        not pieces_in(tail.text, tail.said_at)
        and not has("lacking", clause.plain[found.start() :])
        and not has("sole_source", clause.plain)
    ):
        clause.unless = tuple(phrase.text for phrase in tail.phrases())
        clause.take(found.start(), len(clause.text))


def _from_context(scope: Scope, clause: Clause) -> Scope:
    """As in "Taxis are ruining me. Never more than $30"."""
    earlier = [mention.concept for mention in kinds_said(clause.before) if not is_general(mention.concept)]
    return replace(scope, kinds=(earlier[-1],)) if earlier and scope.kinds in ((), ("spend",)) else scope


def _convinces(instruction: Instruction, clause: Clause, found: list[Provision]) -> bool:
    """A softer wording is a rule only when it reads as one in full: "no milk left" and "don't book it" do not."""
    if not found:
        return False
    text = plain(clause.text)
    requirement, scope = found[0].requirement, found[0].scope
    if isinstance(requirement, Never):
        return clause.asks or (instruction.force is Force.REQUEST and has("in_general", text)) or has("refusal", text)
    if instruction.force is Force.REQUEST and not (clause.negative or clause.only or has("for_good", text)):
        # "Add yoga every Tuesday" and "pay all three from savings" are things to do now.
        restrains = isinstance(requirement, Copy | Mention | Bound) or has("kept_free", text) or has("always", text)
        values = " ".join(requirement.values) if isinstance(requirement, Choice) else ""
        chooses = (
            isinstance(requirement, Feature) or topics().names("option", values) or has("account_word", plain(values))
        )
        return restrains or (chooses and bool(clause.kinds()) and has("every_one", text))
    if instruction.force in (Force.NEED, Force.REQUEST):
        return True
    if isinstance(requirement, Times | Bound) and _leaves_words_out(scope, clause):
        return False
    own = has("firm_no", text) or (isinstance(requirement, Choice) and is_own_standard(clause))
    return requirement.is_plain(scope, clause) and (
        own or bool(clause.kinds()) or has("nothing", text) or all(map(_is_bookable, scope.topics))
    )


def _leaves_words_out(scope: Scope, clause: Clause) -> bool:
    """A reading that would cover every action, and drops what the sentence is about, is worse than none."""
    return not (scope.topics or scope.people or clause.kinds()) and bool(clause.phrases())


def _is_bookable(topic: str) -> bool:
    """With no action named, "the glue only sets after 10" is told from "lessons only after 10" by its subject."""
    known = topics().concepts(topic) - set(topics().members("not a substance"))
    known |= {each for each in ("appointment", "work", "private life") if topics().names(each, topic)}
    return bool(known or things().concepts(topic)) or has("generic_event", plain(topic))
