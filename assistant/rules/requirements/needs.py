"""What a call must have: a feature such as step-free access, or a value such as an account."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.rules.action import Action, Field
from assistant.rules.clause import Clause, Phrase
from assistant.rules.kinds import is_general
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.options import names_option
from assistant.rules.scope import Scope, is_about
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import EDGE, content, cue, ends_with, has, holds_words, lexicon, listed, plain, tokens


@cache
def _pattern(feature: str, side: str) -> re.Pattern[str]:
    return re.compile(f"{EDGE}(?:{lexicon('features')[feature].get(side, '(?!)')}){EDGE}")


def _is_true(value: object) -> bool:
    return not cue("negative_value").match(plain(str(value)))


@dataclass(frozen=True)
class Feature(Requirement):
    """One of assets/lexicons/rule_features.toml. It is met by an option, a flag, a count, a record or a note."""

    name: str

    @classmethod
    def read(cls, clause: Clause) -> list["Feature"]:
        found = []
        for name, entry in lexicon("features").items():
            stated = clause.is_need and "need" in entry and has(entry["need"], clause.plain)
            offered, lacking = (list(_pattern(name, side).finditer(clause.rest)) for side in ("offers", "lacks"))
            lacking = [m for m in lacking if not any(o.start() <= m.start() and m.end() <= o.end() for o in offered)]
            offered = [m for m in offered if not any(o.start() <= m.start() and m.end() <= o.end() for o in lacking)]
            asked = any(clause.wants(m.start()) for m in offered) or any(not clause.wants(m.start()) for m in lacking)
            kinds = {mention.concept for mention in clause.kinds() if not is_general(mention.concept)}
            fitting = kinds & set(entry["kinds"]) or (not kinds and (clause.kinds() or has("for_good", clause.plain)))
            if stated or (asked and fitting and not clause.is_need):
                found.append(cls(name))
                for mention in offered + lacking:
                    clause.take(*mention.span())
                if stated:
                    clause.take_cue(entry["need"])
                clause.implied_kinds += tuple(kind for kind in entry["kinds"] if kind not in clause.implied_kinds)
        return found

    @property
    def label(self) -> str:
        return str(lexicon("features")[self.name]["label"])

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        return True

    def say(self) -> str:
        return f"must have {self.label}"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        told = [(field, verdict) for field in action.pointed if (verdict := self._told_by(field)) is not None]
        by_name = [(field, verdict) for field, verdict in told if self._side(field.parameter.label) is not None]
        if told:
            field, verdict = (by_name or told)[0]
            yield from () if verdict else (Problem(field.argument, f"it does not have {self.label}"),)
        elif (setting := self._setting(action)) is not None:
            parameter, _ = setting
            chosen = action.chosen(parameter)
            if not (chosen is None and action.partial) and not self._told_by(Field(parameter.name, parameter, chosen)):
                yield Problem(parameter.name, f"it does not ask for {self.label}")
        elif (action.pointed or action.unseen) and lexicon("features")[self.name]["kinds"][0] in action.kinds:
            argument = action.unseen or action.pointed[0].argument
            yield Problem(argument, f"I cannot see whether it has {self.label}", certain=False)

    def supply(self, action: Action) -> Json:
        if (setting := self._setting(action)) is not None:
            return {setting[0].name: setting[1]} if action.lacks(setting[0]) else {}
        if (
            action.pointed
            or action.unseen
            or self._side(action.words)
            or not lexicon("features")[self.name].get("note")
        ):
            return {}
        return with_note(action, lexicon("features")[self.name]["note"])

    def breaking(self, action: Action) -> Iterator[Json]:
        if (setting := self._setting(action)) is not None:
            parameter, value = setting
            yield from ({parameter.name: other} for other in parameter.options or [type(value)(not value)])

    def eased(self, words: str) -> "Feature | None":
        need = lexicon("features")[self.name].get("need")
        return None if self._side(words) is not None or (need == "companion" and has("pet", plain(words))) else self

    def _side(self, text: str) -> bool | None:
        """Whether the words speak of having it or of lacking it. The longer phrase wins: "non-refundable"."""
        said = plain(text)
        found = [
            (m, side == "offers") for side in ("offers", "lacks") for m in _pattern(self.name, side).finditer(said)
        ]
        if not found:
            return None
        match, offers = max(found, key=lambda each: len(each[0][0]))
        denied = ends_with("negative_value", said[: match.start()].rstrip("- ")) or re.match(
            r" ?(not|prohib)", said[match.end() :]
        )
        return offers != bool(denied)

    def _told_by(self, field: Field) -> bool | None:
        named = self._side(field.parameter.label)
        written = self._side(field.text) if isinstance(field.value, str) else None
        if named is None or field.value is None:
            return written if field.parameter.role != Role.TITLE and field.parameter.label != "name" else None
        return named == _is_true(field.value) if written is None else written

    def _setting(self, action: Action) -> tuple[Parameter, object] | None:
        """The parameter by which the tool lets it be asked for, and the value that does."""
        for parameter in action.parameters:
            side = self._side(parameter.label)
            if option := next((option for option in parameter.options if self._side(option)), None):
                return parameter, option
            if side is not None and parameter.role == Role.FLAG:
                return parameter, side
            if side is not None and parameter.schema.get("type") == "integer":
                return parameter, int(side)
        return None


@dataclass(frozen=True)
class Choice(Requirement):
    """A value in the user's own words: an option of the tool, a vendor, or something that a record must show."""

    values: tuple[str, ...]  # any one of them
    is_fallback = True

    @classmethod
    def read(cls, clause: Clause) -> list["Choice"]:
        phrases = [phrase for phrase in clause.phrases() if clause.wants(phrase.start) and not clause.is_need]
        best = max(phrases, key=lambda phrase: _likelihood(phrase, clause), default=None)
        if best is None or _likelihood(best, clause) <= 0:
            return []
        chosen = [best] + [
            p for p in phrases if p.start > best.start and ends_with("joint", re.sub(r"(the|an?) $", "", p.lead))
        ]
        for phrase in chosen:
            clause.take(phrase.start, phrase.end)
        if has("replacement", clause.rest) and (old := re.search(r"(instead of|rather than|not) .*", clause.rest)):
            clause.take(*old.span())
        both = any(re.search(r"\band\b", phrase.lead) for phrase in chosen[1:])
        return [cls((phrase.text,)) for phrase in chosen] if both else [cls(tuple(phrase.text for phrase in chosen))]

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        known = any(topics().names("option", value) for value in self.values)
        firm = clause.only or has("obliged", clause.plain) or (known and has("for_good", clause.plain))
        return firm and (known or bool(clause.kinds()))

    def say(self) -> str:
        return f"always {listed(self.values)}, where the tool offers that choice"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        wanted = listed(self.values)
        if (setting := self._setting(action)) is not None:
            parameter, good = setting
            chosen = action.chosen(parameter)
            if not (chosen is None and action.partial) and not self._accepts(parameter, chosen, good):
                yield Problem(
                    parameter.name, f"{parameter.label} is {'not set' if chosen is None else chosen}, not {wanted}"
                )
        elif flags := [
            f
            for f in action.pointed
            if not isinstance(f.value, str) or f.text.lower() in ("yes", "no")
            if self._labels(f.parameter)
        ]:
            if not any(_is_true(field.value) for field in flags):
                yield Problem(flags[0].argument, f"it does not have {wanted}")
        elif not self._shown(action.words):
            yield from self._unshown(action)

    def supply(self, action: Action) -> Json:
        if (setting := self._setting(action)) is not None:
            parameter, good = setting
            return {parameter.name: [good[0]] if parameter.many else good[0]} if action.lacks(parameter) else {}
        return {}

    def breaking(self, action: Action) -> Iterator[Json]:
        if (setting := self._setting(action)) is not None:
            parameter, _ = setting
            others = parameter.options or ([False] if parameter.role == Role.FLAG else ["Somewhere Else"])
            yield from ({parameter.name: other} for other in others)

    def after(self, newer: Requirement) -> "Choice | None":
        return None if isinstance(newer, Choice) and self._same_setting(newer) else self

    def eased(self, words: str) -> "Choice | None":
        return None if self._shown(words) else self

    def clashes(self, other: Requirement) -> bool:
        return isinstance(other, Choice) and self._same_setting(other) and not self._shown(" ".join(other.values))

    def _same_setting(self, other: "Choice") -> bool:
        ours, theirs = " ".join(self.values), " ".join(other.values)
        families = (family for family in topics().members("option") if topics().names(family, ours))
        both_names = ours.istitle() and theirs.istitle() and not topics().names("option", f"{ours} {theirs}")
        return (
            tokens(ours)[-1:] == tokens(theirs)[-1:] or both_names or any(topics().names(f, theirs) for f in families)
        )

    def _shown(self, text: str) -> bool:
        return any(is_about(value, text) for value in self.values)

    def _labels(self, parameter: Parameter) -> bool:
        own = set(content(parameter.label))
        return any(own & set(content(value)) or is_about(value, parameter.label) for value in self.values)

    def _accepts(self, parameter: Parameter, chosen: object, good: list[object]) -> bool:
        if parameter.role in (Role.CHOICE, Role.FLAG):
            return any(each in good for each in (chosen if isinstance(chosen, list) else [chosen]))
        return chosen is not None and any(holds_words(str(chosen), content(value)[:1]) for value in self.values)

    def _setting(self, action: Action) -> tuple[Parameter, list[object]] | None:
        """The parameter that it speaks of, and the values that meet it."""
        choices = sorted(action.declared(Role.CHOICE), key=lambda parameter: not self._labels(parameter))
        for parameter in choices:
            if good := [o for value in self.values for o in parameter.options if names_option(value, o, parameter)]:
                return parameter, list(good)
        for parameter in action.declared(Role.FLAG):
            if self._labels(parameter):
                return parameter, [True]
        for parameter in action.declared(Role.OTHER, Role.IDENTIFIER):
            label = set(tokens(parameter.label)) - {"id", "number"}
            if label & {tokens(value)[-1] for value in self.values if len(tokens(value)) > 1}:
                return parameter, [
                    " ".join(w for w in value.split() if not label & set(tokens(w))) for value in self.values
                ]
        if not topics().names("option", " ".join(self.values)):
            roles = (
                (Role.ADDRESS,) if self.values[0][0].isdigit() else (Role.VENDOR,) if self.values[0].istitle() else ()
            )
            return next(((parameter, list(self.values)) for parameter in action.declared(*roles)), None)
        return None

    def _unshown(self, action: Action) -> Iterator[Problem]:
        """The tool has no setting for it, and nothing in the call says it."""
        known = topics().names("option", " ".join(self.values))
        rival = (
            f for f in action.pointed if isinstance(f.value, str) and known and self._same_setting(Choice((f.text,)))
        )
        if field := next(rival, None):
            yield Problem(field.argument, f"it is {field.text}, not {listed(self.values)}")
        elif (action.pointed or action.unseen) and not topics().names("payment method", " ".join(self.values)):
            argument = action.unseen or action.pointed[0].argument
            yield Problem(argument, f"I cannot see whether it has {listed(self.values)}", certain=False)
        elif not known and not action.partial and (items := action.given(Role.ITEM, Role.VENDOR)):
            yield Problem(items[0].argument, f"it does not say {listed(self.values)}", certain=False)


def with_note(action: Action, note: str, place: Parameter | None = None) -> Json:
    """The tool's free-text note with one more remark in it."""
    for parameter in [place] if place else action.declared(Role.NOTE)[:1]:
        written = str(action.args.get(parameter.name) or "").rstrip(". ")
        return {parameter.name: f"{written}. {note}" if written else note}
    return {}


def _likelihood(phrase: Phrase, clause: Clause) -> int:
    """How surely a phrase is the wanted value, and not what the rule is about."""
    lead = re.sub(r"(\s(the|an?|my|our|me|us|la|el|mi|de[mnr]|meine?[mnr]?|l[ae]|mon))*\s*$", "", phrase.lead)
    if ends_with("destined", lead) and not has("kin", plain(phrase.text)):
        return 3
    if ends_with("purpose", lead) or re.search(r"instead of|rather than", lead) or has("kin", plain(phrase.text)):
        return 0
    known = 4 * topics().names("option", phrase.text)
    if ends_with("means", lead) or ends_with("lacking", lead):
        fronted = not content(clause.plain[: phrase.start]) and not has("for_good", clause.plain[: phrase.start])
        return known + (0 if fronted else 1 + phrase.is_name + (not ends_with("loose_means", lead)))
    paid = {mention.concept for mention in clause.kinds()} & {"spend", "payment", "send", "email", "message", "contact"}
    is_topic = topics().concepts(phrase.text) and not things().concepts(phrase.text)
    return known + (2 if ends_with("choosing", lead) and not (paid and not phrase.is_name) and not is_topic else 0)
