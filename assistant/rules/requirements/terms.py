"""Things that a call may not hold: an ingredient or material with all that contains it, or a vendor or option by name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import has_cjk
from assistant.rules.action import WRITTEN, Action, Field
from assistant.rules.clause import Clause, Phrase
from assistant.rules.kinds import is_general
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.options import names_option
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import Mention, things, topics
from assistant.rules.words import content, cue, ends_with, has, holds_words, listed, plain, starts_with, tokens

_GOODS = frozenset({"buy", "meal", "list", "table"})
_SEGMENT = re.compile(r"[^,.;\n]+")
_PARTIES = (Role.VENDOR, Role.RECIPIENT, Role.EMAIL, Role.URL)


@dataclass(frozen=True)
class Without(Requirement):
    terms: tuple[str, ...]  # concepts of the lexicon, or the user's own words
    examples: tuple[str, ...] = ()  # the model's, for terms that the lexicon lacks

    @classmethod
    def read(cls, clause: Clause) -> list["Without"]:
        stated = clause.is_need and any(has(name, clause.plain) for name in ("allergy", "abstaining", "diet"))
        found = [m for m in things().find(clause.rest) if _is_ruled_out(m, clause, stated)]
        terms = [mention.concept for mention in found]
        for mention in found:
            clause.take(mention.start, mention.end)
        if stated and (has("allergy", clause.plain) or has("cannot", clause.plain) or found):
            for phrase in _listed_after_cue(clause):
                terms.append(phrase.text)
                clause.take(phrase.start, phrase.end)
        if stated and not terms and has("drinking", clause.plain) and not _listed_after_cue(clause):
            terms = ["alcohol"]
        if stated:
            clause.take_cue("need")
        if (terms and not any(mention.concept in _GOODS for mention in clause.kinds())) or (stated and terms):
            clause.implied_kinds = ("buy", "table", "list")
        return [cls(tuple(dict.fromkeys(terms)))] if terms else []

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        return not scope.topics or bool(clause.kinds()) or has("for_good", clause.plain)

    @property
    def unknown(self) -> list[str]:
        return [term for term in self.terms if not things().concepts(term)]

    def say(self) -> str:
        diets = [term for term in self.terms if things().is_a(term, "diet")]
        said = [f"only what suits a {diet} diet" for diet in diets]
        if others := [term for term in self.terms if term not in diets]:
            held = self.examples or [each for term in others for each in things().members(term)[:3]]
            said.append(f"no {listed(others)}" + (f" (such as {', '.join(held[:6])})" if held else ""))
        return "; ".join(said)

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        notes = "\n".join(field.text for field in action.given(Role.NOTE, Role.CHOICE))
        for argument, text in _contents(action):
            if found := self.found_in(text, notes):
                yield Problem(argument, found)
            elif example := next((each for each in self.examples if holds_words(text, content(each))), None):
                yield Problem(argument, f"{example} may count as {listed(self.unknown)}", certain=False)
        if action.unseen and "table" not in action.kinds:
            yield Problem(action.unseen, "I have not seen what is in this", certain=False)

    def found_in(self, text: str, notes: str = "") -> str | None:
        """Why the text breaks it. "Nut-free", "no nuts" and "nut allergy" do not."""
        said = plain(text)
        for term in self.terms:
            if term in self.unknown:
                found = (
                    re.search(re.escape((content(term) or [term])[0]), said)
                    if holds_words(text, content(term))
                    else None
                )
                if found and not _is_denied(Mention(found.start(), found.end(), term), said):
                    return f"it has {term}"
                continue
            for mention in things().find(said):
                if mention.concept in things().within(term) and not _is_harmless(mention, term, said, plain(notes)):
                    name = text[mention.start : mention.end]
                    if things().is_a(term, "diet"):
                        return f"{name} does not suit a {term} diet"
                    return f"it has {name}" if mention.concept == term else f"{name} counts as {term}"
        return None

    def supply(self, action: Action) -> Json:
        """A level, such as of spice, is set to none."""
        return {
            parameter.name: option
            for parameter in action.declared(Role.CHOICE)
            if action.lacks(parameter) and self.found_in(parameter.label)
            for option in parameter.options
            if cue("none_option").fullmatch(plain(option))
        }

    def breaking(self, action: Action) -> Iterator[Json]:
        for parameter in action.declared(Role.ITEM, Role.NOTE):
            for name in (*things().members(self.terms[0])[:1], self.terms[0]):
                yield {parameter.name: [name] if parameter.many else name}

    def eased(self, words: str) -> "Without | None":
        freed = {each for concept in things().concepts(words) for each in things().within(concept)}
        kept = tuple(term for term in self.terms if term not in freed and not holds_words(words, content(term)))
        return replace(self, terms=kept) if kept else None

    def after(self, newer: Requirement) -> "Without | None":
        """One diet of a kind replaces another; an allergy only ever adds."""
        diets = {"vegan", "vegetarian", "pescatarian"}
        if isinstance(newer, Without) and diets & set(newer.terms):
            kept = tuple(term for term in self.terms if term not in diets)
            return replace(self, terms=kept) if kept else None
        return self


@dataclass(frozen=True)
class Avoid(Requirement):
    """A vendor, a product or an option, by name."""

    names: tuple[str, ...]
    is_fallback = True

    @classmethod
    def read(cls, clause: Clause) -> list["Avoid"]:
        kinds = {mention.concept for mention in clause.kinds()}
        if (
            not clause.negative
            or clause.is_need
            or (clause.asks and not any(p.led_by("at_vendor") for p in clause.phrases()))
        ):
            return []
        found: list[Phrase] = []
        for phrase in clause.phrases():
            if _is_avoided(phrase, clause, kinds) or (found and has("joint", phrase.lead) and len(phrase.lead) < 8):
                found.append(phrase)
        for phrase in found:
            clause.take(phrase.start, phrase.end)
        names = [phrase.text for phrase in found]
        if not names and has("them", clause.rest) and (name := clause.antecedent(person=False)):
            names = [name]
        return [cls(tuple(names))] if names else []

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        named = all(name != name.lower() for name in self.names)
        return (has("refusal", clause.plain) and (named or bool(clause.kinds()))) or (
            bool(clause.kinds()) and (named or has("for_good", clause.plain))
        )

    def say(self) -> str:
        return f"never {listed(self.names)}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        for name in self.names:
            for parameter in action.declared(Role.CHOICE):
                if (chosen := action.chosen(parameter)) and names_option(name, str(chosen), parameter):
                    yield Problem(parameter.name, f"{parameter.label} would be {chosen}")
            for field in action.fields + action.pointed:
                if _holds_name(field, name, action):
                    yield Problem(field.argument, f"this is {name}")
        if action.unseen:
            yield Problem(action.unseen, f"I have not seen whether this is {listed(self.names)}", certain=False)

    def supply(self, action: Action) -> Json:
        """Where the default is ruled out and one option is left, that one."""
        found = {}
        for parameter in action.declared(Role.CHOICE):
            left = [o for o in parameter.options if not any(names_option(name, o, parameter) for name in self.names)]
            if action.lacks(parameter) and len(left) == 1 < len(parameter.options):
                found[parameter.name] = left[0]
        return found

    def breaking(self, action: Action) -> Iterator[Json]:
        for parameter in action.declared(Role.CHOICE):
            yield from ({parameter.name: option} for option in parameter.options)
        for parameter in action.declared(Role.VENDOR, Role.RECIPIENT, Role.ITEM):
            yield {parameter.name: [self.names[0]] if parameter.many else self.names[0]}

    def eased(self, words: str) -> "Avoid | None":
        kept = tuple(name for name in self.names if not holds_words(words, content(name)[:1]))
        return Avoid(kept) if kept else None

    def clashes(self, other: Requirement) -> bool:
        wanted = getattr(other, "values", ())
        return bool(wanted) and all(
            any(tokens(name)[:1] == tokens(value)[:1] for name in self.names) for value in wanted
        )


def _is_ruled_out(mention: Mention, clause: Clause, stated: bool) -> bool:
    if things().is_a(mention.concept, "diet") or starts_with("free_of_after", clause.plain[mention.end :]):
        return stated or not clause.negative or clause.only
    if any(
        phrase.is_name and phrase.start <= mention.start < phrase.end and " " in phrase.text
        for phrase in clause.phrases()
    ):
        return False
    return stated or not clause.wants(mention.start)


def _listed_after_cue(clause: Clause) -> list[Phrase]:
    """The unknown words in "allergic to jackfruit and lupin" or "a jackfruit allergy"."""
    need = cue("allergy").search(clause.plain) or cue("abstaining").search(clause.plain)
    if need is None:
        return []
    view = replace(clause)
    view.rest = clause.rest
    view.take(*need.span())
    found = []
    for phrase in view.phrases():
        lead = clause.plain[need.end() : phrase.start]
        follows = phrase.start >= need.end() and (
            len(lead) < 5 or ends_with("joint", lead) or lead.rstrip().endswith(",")
        )
        if (follows or (phrase.end + 1 == need.start() and need[0].endswith(("y", "ce")))) and not phrase.is_person:
            found.append(phrase)
    return [phrase for phrase in found if not topics().names("not a substance", phrase.text)]


def _contents(action: Action) -> Iterator[tuple[str, str]]:
    """What is ordered, as text. The name of a restaurant or a street is not an ingredient."""
    for field in action.given(Role.ITEM, Role.NOTE, Role.TITLE, Role.OTHER):
        yield field.argument, field.text
    for parameter in action.declared(Role.CHOICE):
        chosen = action.chosen(parameter)
        for option in chosen if isinstance(chosen, list) else [chosen] if chosen else []:
            if not cue("none_option").fullmatch(plain(str(option))):
                yield parameter.name, f"{option} {parameter.label}"
    for field in action.given(Role.FLAG) + action.pointed:
        if field.value is True:
            yield field.argument, field.parameter.label
        elif field in action.pointed and has("ingredient_field", field.parameter.label) and "table" not in action.kinds:
            yield field.argument, field.text


def _is_denied(mention: Mention, text: str) -> bool:
    lead, trail = text[: mention.start], text[mention.end :]
    # Step back over the rest of a list: "no nuts, eggs or sesame".
    for earlier in reversed(things().find(lead)):
        if not re.fullmatch(rf"[\s,/]*{cue('joint').pattern}?\s*", lead[earlier.end :]):
            break
        lead = lead[: earlier.start]
    for later in things().find(trail):
        if (
            has("joint", trail[: later.start])
            and len(trail[: later.start]) < 7
            and starts_with("warning_after", trail[later.end :])
        ):
            return True
    lead = re.sub(r"\b(any|the|all|added|de|la|el|los|las)\s*$", "", lead)
    return bool(
        ends_with("free_of_before", lead) or _follows("free_of_after", trail) or _follows("warning_after", trail)
    )


def _follows(name: str, trail: str) -> bool:
    """Also inside a compound, as in "Nussfrei"."""
    return re.match(rf"\s*{cue(name).pattern}", trail) is not None and not re.match(
        r"[- ]?free[- ](range|delivery|shipping)", trail
    )


def _is_harmless(mention: Mention, term: str, text: str, notes: str) -> bool:
    if (
        things().is_a(mention.concept, "diet")
        or _is_denied(mention, text)
        or (
            ends_with("imitation", text[: mention.start])
            and term in things().within("of animals") | things().within("diet")
        )
    ):
        return True
    adaptable = mention.concept in things().adaptable
    for said in (text, notes) if adaptable else (text,):
        for other in things().find(said):
            rules_out = (things().is_a(other.concept, "diet") and other.concept != "diet") or (
                _is_denied(other, said)
                and not _follows("warning_after", said[other.end :])
                and not has("allergy", said[: other.start][-16:])
            )
            covers = mention.concept in things().within(other.concept) - {other.concept} or (
                other.concept == mention.concept and other != mention
            )
            related = (
                other.concept in things().within(term)
                or term in things().within(other.concept)
                or things().within(term) <= things().within(other.concept) | {term}
            )
            just_before = (
                said is text
                and 0 <= mention.start - other.end <= len("-free ") + 12
                and "," not in text[other.end : mention.start]
            )
            if rules_out and covers and related and (adaptable or (just_before and _qualifies(other, text))):
                return True
    return False


def _qualifies(mention: Mention, text: str) -> bool:
    return things().is_a(mention.concept, "diet") or _follows("free_of_after", text[mention.end :])


def _is_avoided(phrase: Phrase, clause: Clause, kinds: set[str]) -> bool:
    if phrase.led_by("about") or ends_with("purpose", phrase.lead) or has("kin", plain(phrase.text)):
        return False
    if kinds & {
        "email",
        "message",
        "contact",
        "call",
        "send",
        "post",
        "delete",
        "alter",
        "schedule",
        "move",
        "reminder",
    }:
        return bool(
            topics().names("option", phrase.text)
            or (phrase.is_name and ends_with("means", phrase.lead) and "schedule" not in kinds)
        )
    if phrase.led_by("at_vendor") or topics().names("option", phrase.text):
        return (
            phrase.is_name
            or bool(kinds)
            or bool(topics().names("option", phrase.text))
            or has("for_good", clause.plain)
        )
    if kinds <= {"spend", "payment"} or (topics().concepts(phrase.text) and kinds <= {"book"}):
        return False
    return "buy" in kinds or not all(map(is_general, kinds)) or phrase.is_name


def _holds_name(field: Field, name: str, action: Action) -> bool:
    parameter: Parameter = field.parameter
    if field.value is True:
        return holds_words(parameter.label, content(name))
    if not isinstance(field.value, str) or (parameter.role in (*WRITTEN, Role.CHOICE) and field not in action.pointed):
        return False
    if parameter.role in (Role.ADDRESS, Role.TITLE) and field not in action.pointed and "schedule" not in action.kinds:
        return False
    wanted, given = content(name) or tokens(name), content(field.text)
    if holds_words(field.text, wanted) or (
        topics().concepts(name) and len(wanted) == 1 and topics().names(min(topics().concepts(name)), field.text)
    ):
        return True
    if parameter.role not in _PARTIES and field not in action.pointed:
        return False
    # "Northfield" for "Northfield Stores", or northfieldstores.example
    joined = "".join(tokens(name))
    shortened = bool(given) and given == wanted[: len(given)] and not has_cjk(name)
    return shortened or (len(joined) > 5 and joined in "".join(re.findall(r"\w", plain(field.text))))
