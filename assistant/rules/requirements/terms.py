"""An ingredient or a material that a call may not hold, with all that contains it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.domain.calls import Json
from assistant.domain.roles import Role
from assistant.rules.action import Action
from assistant.rules.clause import Clause, Phrase
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.times import Times
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import Mention, things, topics
from assistant.rules.words import content, cue, ends_with, has, holds_words, listed, plain, starts_with

_QUALIFIER = len("-free chocolate ")  # how far "dairy-free" may stand before what it describes
_GOODS = frozenset({"buy", "meal", "list", "table"})


@dataclass(frozen=True)
class Without(Requirement):
    terms: tuple[str, ...]  # concepts of the lexicon, or the user's own words
    examples: tuple[str, ...] = ()  # what may fall under a term that the lexicon lacks

    @classmethod
    def read(cls, clause: Clause) -> list["Without"]:
        if any(not isinstance(each, Times) for each in clause.found):
            return []  # "at most $40 on a cake" is about cakes, and forbids none
        stated = clause.is_need and any(has(name, clause.plain) for name in ("allergy", "abstaining", "diet"))
        found = [m for m in things().find(clause.rest) if _is_ruled_out(m, clause, stated)]
        # The second half of a compound, as in "Schweinefleisch", only says what the first half is.
        firsts = {
            mention.end + gap for mention in found for gap in (0, 1) if " " not in clause.rest[mention.end :][:gap]
        }
        found = [_with_modifier(mention, clause) for mention in found]
        terms = [mention.concept for mention in found if mention.concept != "meat" or mention.start not in firsts]
        for mention in found:
            clause.take(mention.start, mention.end)
        if not terms and clause.negative and (earlier := things().find(clause.before)) and clause.take_cue("that_sort"):
            terms = [earlier[-1].concept]
        if stated and (has("allergy", clause.plain) or has("cannot", clause.plain) or found):
            for phrase in _listed_after_cue(clause):
                terms.append(phrase.text)
                clause.take(phrase.start, phrase.end)
        if stated and not terms and has("drinking", clause.plain) and not _listed_after_cue(clause):
            terms = ["alcohol"]
        if stated:
            clause.take_cue("need")
        if (terms and not any(mention.concept in _GOODS for mention in clause.kinds())) or (stated and terms):
            clause.implied_kinds = ("provide",)
            clause.take_cue("sending")  # what is sent to someone is ordered for them
        narrowed = (head for term in terms for head in things().concepts(term) - {term} if not things().members(term))
        examples = tuple(member for head in narrowed for member in things().members(head))
        return [cls(tuple(dict.fromkeys(terms)), examples)] if terms else []

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        return not scope.topics or bool(clause.kinds())

    @property
    def unknown(self) -> list[str]:
        return [term for term in self.terms if things().concepts(term) != {term} and not things().members(term)]

    def say(self) -> str:
        diets = [term for term in self.terms if things().is_a(term, "diet")]
        said = [f"only what suits a {diet} diet" for diet in diets]
        if others := [term for term in self.terms if term not in diets]:
            held = [each for term in others for each in things().members(term)[:3]]
            said.append(f"no {listed(others)}" + (f" (such as {', '.join(held[:6])})" if held else ""))
        if self.examples:
            said.append(f"ask about {listed(self.examples[:6])}")
        return "; ".join(said)

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        notes = "\n".join(field.text for field in action.given(Role.NOTE, Role.CHOICE))
        for argument, text in _contents(action):
            if found := self.found_in(text, notes):
                yield Problem(argument, found)
            elif example := next((each for each in self.examples if holds_words(text, content(each))), None):
                yield Problem(argument, f"{example} may count as {listed(self.unknown)}", certain=False)
        for field in action.pointed + action.given(Role.FLAG):
            if field.value is False and self._is_met_by(field.parameter.label):
                yield Problem(field.argument, f"it is not {field.parameter.label}")
        for parameter in action.declared(Role.CHOICE):
            chosen, suitable = action.chosen(parameter), list(filter(self._is_met_by, parameter.options))
            if suitable and chosen and not parameter.many and chosen not in suitable and not things().find(str(chosen)):
                yield Problem(parameter.name, f"{parameter.label} is {chosen}, not {suitable[0]}")
        if action.unseen and action.kinds.isdisjoint({"table", "flight", "train", "schedule"}):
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
        """A level, such as of spice, is set to none, and a diet that the tool offers is chosen."""
        values: Json = {
            p.name: True for p in action.declared(Role.FLAG) if action.lacks(p) and self._is_met_by(p.label)
        }
        for parameter in filter(action.lacks, action.declared(Role.CHOICE)):
            none = [option for option in parameter.options if cue("none_option").fullmatch(plain(option))]
            suitable = sorted(
                filter(self._is_met_by, parameter.options), key=lambda option: plain(option) not in self.terms
            )
            for option in (none if self.found_in(parameter.label) else suitable)[:1]:
                values[parameter.name] = [option] if parameter.many else option
        return values

    def _is_met_by(self, name: str) -> bool:
        """Whether an option or a flag, such as `gluten_free` or `vegan`, promises it."""
        said = plain(name)
        promised = [things().within(m.concept) for m in things().find(said) if _qualifies(m, said)]
        if any(things().is_a(m.concept, "diet") for m in things().find(said)) and not any(
            things().is_a(t, "diet") for t in self.terms
        ):
            return False
        return any(
            things().within(term) - {term} <= held for term in self.terms for held in promised if things().members(term)
        )

    def breaking(self, action: Action) -> Iterator[Json]:
        for parameter in action.declared(Role.ITEM, Role.NOTE):
            for name in (*things().members(self.terms[0])[:1], self.terms[0]):
                yield {parameter.name: [name] if parameter.many else name}

    def eased(self, words: str) -> "Without | None":
        freed = {each for concept in things().concepts(words) for each in things().within(concept)}
        if "meat" in things().concepts(words):
            freed |= {"vegan", "vegetarian", "pescatarian"}
        kept = tuple(term for term in self.terms if term not in freed and not holds_words(words, content(term)))
        return replace(self, terms=kept) if kept else None

    def after(self, newer: Requirement) -> "Without | None":
        """One diet of a kind replaces another; an allergy only ever adds."""
        diets = {"vegan", "vegetarian", "pescatarian"}
        if isinstance(newer, Without) and diets & set(newer.terms):
            kept = tuple(term for term in self.terms if term not in diets)
            return replace(self, terms=kept) if kept else None
        return self


def _is_ruled_out(mention: Mention, clause: Clause, stated: bool) -> bool:
    if not stated and clause.plain[mention.end :].startswith(" with ") and things().find(clause.rest[mention.end :]):
        return False  # the pizza, in "never pizza with pineapple"
    if clause.plain[: mention.start].endswith(("other ", "别的", "其他")) and has(
        "only", plain(clause.before + clause.text)
    ):
        return False  # "only green tea, no other tea"
    if things().is_a(mention.concept, "harmless") and not stated:
        return False
    if any(kind.start == mention.start and kind.end >= mention.end for kind in clause.kinds()):
        return False
    if things().is_a(mention.concept, "diet") or starts_with("free_of_after", clause.plain[mention.end :]):
        return stated or not clause.negative or clause.only
    if any(
        phrase.is_name and phrase.start <= mention.start < phrase.end and " " in phrase.text
        for phrase in clause.phrases()
    ):
        return False
    return stated or not clause.wants(mention.start)


def _with_modifier(mention: Mention, clause: Clause) -> Mention:
    """A phrase such as "blue cheese" rules out less than "cheese". An allergy is never narrowed."""
    for phrase in (
        () if has("allergy", clause.plain) or has("diet", clause.plain) or not clause.english else clause.phrases()
    ):
        lead = clause.text[phrase.start : mention.start]
        if (
            phrase.end == mention.end
            and len(lead.split()) == 1
            and lead.islower()
            and not things().find(lead)
            and not has("verb", lead)
            and not has("consuming", lead)
        ):
            return Mention(phrase.start, phrase.end, phrase.text)
    return mention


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
            len(lead) < 5
            or ends_with("joint", lead)
            or (lead.rstrip().endswith(",") and has("joint", clause.plain[phrase.end :]))
        )
        if (follows or (phrase.end + 1 == need.start() and need[0].endswith(("y", "ce")))) and not phrase.is_person:
            found.append(phrase)
    return [phrase for phrase in found if not topics().names("not a substance", phrase.text)]


def _contents(action: Action) -> Iterator[tuple[str, str]]:
    """What is ordered, as text. The name of a restaurant or a street is not an ingredient."""
    for field in action.given(Role.ITEM, Role.NOTE, Role.TITLE, Role.OTHER):
        is_a_warning = field.parameter.role is Role.NOTE and any(
            memory.pinned and field.text.rstrip(".") in memory.text and has("need", plain(field.text))
            for memory in action.situation.context
        )
        if not is_a_warning:  # the rule's own words, passed on
            yield field.argument, field.text
    for parameter in action.declared(Role.CHOICE):
        chosen = action.chosen(parameter)
        for option in chosen if isinstance(chosen, list) else [chosen] if chosen else []:
            if not cue("none_option").fullmatch(plain(str(option))):
                yield parameter.name, f"{option} {parameter.label}"
    for field in action.given(Role.FLAG) + action.pointed:
        if field.value is True:
            yield field.argument, field.parameter.label
        elif (
            field in action.pointed
            and has("ingredient_field", field.parameter.label)
            and action.kinds.isdisjoint({"table", "flight"})
        ):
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
    if things().is_a(mention.concept, "diet") or _is_denied(mention, text) or _is_substitute(mention, term, text):
        return True
    # A note can adapt a dish, such as a pizza, but cannot take the prawns out of prawn toast.
    adaptable = mention.concept in things().adaptable
    for said in (text, notes) if adaptable else (text,):
        for other in things().find(said):
            covers = mention.concept in things().within(other.concept) - {other.concept}
            # "Gluten-free" answers for gluten and wheat, and "vegan" for a vegetarian, but neither for the other.
            answers = other.concept in things().within(term) or things().within(term) - {term} <= things().within(
                other.concept
            )
            if covers and answers:
                just_before = (
                    0 <= mention.start - other.end <= _QUALIFIER and "," not in text[other.end : mention.start]
                )
                if _leaves_out(other, said) if adaptable else just_before and _qualifies(other, said):
                    return True
    return False


def _is_substitute(mention: Mention, term: str, text: str) -> bool:
    lead, ruled_out = text[: mention.start], things().within(term)
    if ends_with("imitation", lead) and ruled_out - {term} <= things().within("of animals") | things().within(
        "alcohol"
    ):
        return True
    return any(each in ruled_out and ends_with(f"instead_of_{each}", lead) for each in ("dairy", "caffeine", "alcohol"))


def _leaves_out(mention: Mention, text: str) -> bool:
    """Asks for a dish without it. A warning of an allergy does not change the dish."""
    warns = _follows("warning_after", text[mention.end :]) or has("allergy", text[: mention.start][-16:])
    return things().is_a(mention.concept, "diet") or (_is_denied(mention, text) and not warns)


def _qualifies(mention: Mention, text: str) -> bool:
    return things().is_a(mention.concept, "diet") or _follows("free_of_after", text[mention.end :])
