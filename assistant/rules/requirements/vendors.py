"""A vendor, a product or an option that is ruled out by name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names
from assistant.rules.action import WRITTEN, Action, Field
from assistant.rules.clause import Clause, Phrase
from assistant.rules.kinds import covered, is_general
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.options import names_option
from assistant.rules.scope import Scope, is_about
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import WORD, content, cue, ends_with, has, holds_words, is_filler, listed, plain, tokens

_PARTIES = (Role.VENDOR, Role.RECIPIENT, Role.EMAIL, Role.URL)
_STORY = 300  # characters


@dataclass(frozen=True)
class Avoid(Requirement):
    names: tuple[str, ...]
    story: str = ""  # where the rule only says "them": the words before it, which name the firm
    is_fallback = True

    @classmethod
    def read(cls, clause: Clause) -> list["Avoid"]:
        kinds = {mention.concept for mention in clause.kinds()}
        if _is_shunning(clause, kinds) and (name := clause.antecedent(person=False)):
            clause.take(0, len(clause.text))
            clause.implied_kinds = ("spend", "book")
            return [cls((name,), clause.before[-_STORY:])]
        if held := _held(clause):
            return [cls(held)]
        if ruled_out := _forbidden_by_clinician(clause) or _harmful(clause) or _spurned(clause):
            return [cls(ruled_out)]
        if clause.is_need and (unable := cue("unable").search(clause.plain)):  # "I can't swallow tablets"
            after = clause.text[unable.end() :]
            known = [after[m.start : m.end] for m in topics().find(after) if m.concept in topics().within("option")]
            clause.take(unable.start(), len(clause.text))
            return [cls(tuple(known))] if known else []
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
        named = all(name != name.lower() or topics().names("option", name) for name in self.names)
        return (
            (has("obliged", clause.plain) and bool(scope.topics))
            or has("clinician", clause.plain)
            or has("firm_no", clause.plain)
            or (has("refusal", clause.plain) and (named or bool(clause.kinds())))
            or (bool(clause.kinds()) and (named or has("for_good", clause.plain)))
        )

    def say(self) -> str:
        return f"never {listed(self.names)}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        for name in self.names:
            for parameter in action.declared(Role.CHOICE):
                if (chosen := action.chosen(parameter)) and _rules_out(name, str(chosen), parameter):
                    yield Problem(parameter.name, f"{parameter.label} would be {chosen}")
            for field in action.fields + action.pointed:
                if _holds_name(field, name, action):
                    yield Problem(field.argument, f"this is {name}")
        for field in action.given(Role.VENDOR, Role.RECIPIENT, Role.OTHER) + action.pointed if self.story else ():
            if _is_a_firm(field, action) and _is_told_of(field.text, self.story):
                yield Problem(field.argument, f"this is {field.text}")
        if action.unseen and not scope.own and not topics().names("option", " ".join(self.names)):
            yield Problem(action.unseen, f"I have not seen whether this is {listed(self.names)}", certain=False)

    def supply(self, action: Action) -> Json:
        """Where the default is ruled out and one option is left, that one."""
        found = {}
        for parameter in action.declared(Role.CHOICE):
            left = [o for o in parameter.options if not any(_rules_out(name, o, parameter) for name in self.names)]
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
        if any(_is_told_of(name.text, self.story) for name in find_names(words)):
            return None
        return replace(self, names=kept) if kept else None

    def clashes(self, other: Requirement) -> bool:
        wanted = getattr(other, "values", ())
        return bool(wanted) and all(
            any(tokens(name)[:1] == tokens(value)[:1] for name in self.names) for value in wanted
        )


def _is_shunning(clause: Clause, kinds: set[str]) -> bool:
    """As in "don't ever book them again", with no other firm, thing or limit named."""
    if not (clause.negative and has("them", clause.rest) and has("for_good", clause.plain)) or clause.asks:
        return False
    others = [p for p in clause.phrases() if not has("their", p.lead) and not has("them", f"{p.lead}{plain(p.text)}")]
    return not others and not clause.is_need and covered(kinds) <= covered(("spend", "book", "trip"))


def _is_a_firm(field: Field, action: Action) -> bool:
    if field in action.pointed:
        return field.parameter.role == Role.VENDOR or field.parameter.label == "name"
    return field.parameter.role != Role.OTHER or field.text.istitle()


def _is_told_of(firm: str, story: str) -> bool:
    """By its whole name, or without a last word such as "Plumbing". A name of everyday words must be whole."""
    name, told = content(firm), " ".join(["", *content(story), ""])
    forms = [name] + [name[:-1]] * (len("".join(name[:-1])) > 6 and not topics().find(" ".join(name[:-1])))
    return any(
        len("".join(form)) > 3 and (f" {' '.join(form)} " in told or f" {''.join(form)} " in told) for form in forms
    )


def _held(clause: Clause) -> tuple[str, ...]:
    """What follows in "never a tour that involves a boat". It may be a word that otherwise names a kind of action."""
    denial = cue("unable").search(clause.plain) or cue("negation").search(clause.plain)
    having = cue("having").search(clause.rest, denial.end()) if denial else None
    if having is None or not clause.negative or clause.asks or (clause.is_need and not has("unable", clause.plain)):
        return ()
    phrases = [phrase for phrase in clause.phrases() if phrase.start >= having.end()]
    if any(p.is_person or p.is_name or topics().names("work", p.text) for p in phrases) or re.search(
        r"\d", clause.rest
    ):
        return ()
    if having[0] == "with" and not any(phrase.end <= having.start() for phrase in clause.phrases()):
        return ()
    if clause.is_need and having[0] == "with" and not has("in_general", clause.plain):
        return ()  # "I can't go to the gym with this cold"
    tail = re.sub(r"\b(in|on) (it|them)\b.*", "", cue("for_good").sub("", clause.rest[having.end() :]))
    names = [[word for word in WORD.findall(part) if not is_filler(word)] for part in cue("joint").split(tail)]
    is_clear = all(0 < len(name) <= 3 for name in names) and not has("goes_on", tail)
    if found := tuple(map(" ".join, names)) if is_clear else ():
        clause.take(having.start(), len(clause.text))
        clause.implied_kinds = tuple(mention.concept for mention in clause.kinds()) or ("book", "buy")
    return found


def _forbidden_by_clinician(clause: Clause) -> tuple[str, ...]:
    said = cue("clinician").search(clause.plain)
    phrases = [p for p in clause.phrases() if said and p.start >= said.end() and not p.is_person]
    named = [p for p in phrases if ends_with("free_of_before", p.lead) or ends_with("joint", p.lead)]
    named = [p for p in named if has("firmly", clause.plain) or topics().names("option", p.text)]
    for phrase in named:
        clause.take(phrase.start, phrase.end)
        clause.implied_kinds = ("book", "buy")
    return tuple(phrase.text for phrase in named)


def _harmful(clause: Clause) -> tuple[str, ...]:
    """An option that "gives me a headache"."""
    harm = cue("harms").search(clause.plain)
    subject = clause.text[: harm.start()] if harm else ""
    return tuple(subject[m.start : m.end] for m in topics().find(subject) if m.concept in topics().within("option"))


def _spurned(clause: Clause) -> tuple[str, ...]:
    """Whoever is "not getting another penny"."""
    if not clause.take_cue("spurned"):
        return ()
    name = next((phrase.text for phrase in clause.phrases() if phrase.is_name), None) or clause.antecedent(person=False)
    clause.take(0, len(clause.text))
    clause.implied_kinds = ("spend", "book")
    return (name,) if name else ()


def _names_flag(name: str, label: str) -> bool:
    """Either may say more than the other: "strobe lighting" and `strobe`, or "boat" and `by_boat`."""
    own = key_terms(" ".join(content(cue("opposite_flag").sub("", label))))
    shared = topics().concepts(name) & topics().concepts(label) & topics().within("option")
    return is_about(name, label) or bool(shared) or (bool(own) and own <= key_terms(name))


def _rules_out(name: str, option: str, parameter: Parameter) -> bool:
    """The name may be one option, or the whole setting: "no substitutions" leaves only `never`."""
    if is_about(name, parameter.label) and any(cue("none_option").fullmatch(plain(each)) for each in parameter.options):
        return not cue("none_option").fullmatch(plain(option))
    return names_option(name, option, parameter)


def _is_avoided(phrase: Phrase, clause: Clause, kinds: set[str]) -> bool:
    if phrase.led_by("about") or ends_with("purpose", phrase.lead) or has("kin", plain(phrase.text)):
        return False
    if has("firm_no", clause.plain) and phrase.lead.endswith("no ") and not kinds:
        return True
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
    if ends_with("containing", phrase.lead):
        return bool(topics().names("goods", phrase.text) or things().find(phrase.text)) or "buy" in kinds
    if (
        ends_with("means", phrase.lead)
        or (kinds <= {"spend", "payment"} and (kinds or not has("selecting", phrase.lead)))
        or (topics().concepts(phrase.text) and kinds <= {"book"} and not has("selecting", phrase.lead))
    ):
        return False
    chosen = has("selecting", phrase.lead) or (
        kinds == {"book"} and not phrase.is_person and len(clause.phrases()) == 1
    )
    return "buy" in kinds or not all(map(is_general, kinds)) or phrase.is_name or chosen


def _holds_name(field: Field, name: str, action: Action) -> bool:
    parameter: Parameter = field.parameter
    if isinstance(field.value, bool):
        return field.value != has("opposite_flag", parameter.label) and _names_flag(name, parameter.label)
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
