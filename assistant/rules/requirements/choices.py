"""A value that a call must have, such as an account, a channel or a vendor."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.rules.action import Action
from assistant.rules.clause import Clause, Phrase
from assistant.rules.kinds import covered, is_general
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.features import Feature, is_true
from assistant.rules.requirements.options import names_option
from assistant.rules.scope import Scope, is_about
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import content, cue, ends_with, has, holds_words, listed, plain, tokens


@dataclass(frozen=True)
class Choice(Requirement):
    """A value in the user's own words: an option of the tool, a vendor, or something that a record must show."""

    values: tuple[str, ...]  # any one of them

    @classmethod
    def read(cls, clause: Clause) -> list["Choice"]:
        if clause.is_need:
            return [] if clause.found else cls._carried(clause)
        phrases = [phrase for phrase in clause.phrases() if clause.wants(phrase.start)]
        if clause.found:  # "parking and a pool"
            more = all(isinstance(each, Feature) for each in clause.found)
            phrases = [p for p in phrases if more and (p.led_by("joint") or topics().names("option", p.text))]
        best = max(phrases, key=lambda phrase: _likelihood(phrase, clause), default=None)
        if best is None or (_likelihood(best, clause) <= 0 and not clause.found):
            return []
        if not (
            clause.kinds()
            or clause.found
            or best.is_name
            or topics().names("option", best.text)
            or has("account_word", plain(best.text))
            or (
                len(phrases) > 1
                and is_own_standard(clause)
                and (best.led_by("equipped") or best.led_by("selecting") or _is_sole(best, clause))
            )
            or (best is not phrases[0] and topics().concepts(phrases[0].text) and best.led_by("means"))
        ):
            return []  # "Always be gentle" names nothing that a call could show
        chosen = [best] + [
            p for p in phrases if p.start > best.start and ends_with("joint", re.sub(r"(the|an?) $", "", p.lead))
        ]
        if of := next(
            (
                p
                for p in phrases
                if not clause.english
                and p.start > best.end
                and cue("of").fullmatch(clause.plain[best.end : p.start].strip())
            ),
            None,
        ):
            chosen[0] = replace(best, end=of.end, text=clause.text[best.start : of.end])  # "compte de l'atelier"
        for phrase in chosen:
            clause.take(phrase.start, phrase.end)
        if has("replacement", clause.rest) and (old := re.search(r"(instead of|rather than|not) .*", clause.rest)):
            clause.take(*old.span())
        both = any(re.search(r"\band\b", phrase.lead) for phrase in chosen[1:])
        return [cls((phrase.text,)) for phrase in chosen] if both else [cls(tuple(phrase.text for phrase in chosen))]

    @classmethod
    def _carried(cls, clause: Clause) -> list["Choice"]:
        """In "the cello comes on every flight", whatever is booked must take a cello."""
        verb, kinds = cue("carried").search(clause.plain), clause.kinds()
        if verb is None or not kinds or not covered(mention.concept for mention in kinds) <= covered(("trip", "book")):
            return []
        clause.take(*verb.span())
        nearest = min(
            clause.phrases(), key=lambda p: min(abs(p.end - verb.start()), abs(p.start - verb.end())), default=None
        )
        if nearest is None or nearest.is_person:
            return []
        clause.take(nearest.start, nearest.end)
        clause.implied_kinds = tuple(mention.concept for mention in kinds)
        return [cls((nearest.text,))]

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        known = any(topics().names("option", value) for value in self.values)
        firm = (
            clause.only
            or has("obliged", clause.plain)
            or ((known or has("container", clause.plain)) and has("in_general", clause.plain))
        )
        sent = has("destined", clause.plain) and self.values[0].istitle() and (firm or has("for_good", clause.plain))
        return (
            sent
            or (is_own_standard(clause) and bool(scope.topics or scope.people))
            or (
                firm
                and (
                    bool(clause.kinds() or (scope.topics and has("for_good", clause.plain)))
                    or (known and not scope.people)
                )
            )
        )

    def say(self) -> str:
        return "always " + listed(f"“{value}”" for value in self.values)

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
            if not any(is_true(field.value) for field in flags):
                yield Problem(flags[0].argument, f"it does not have {wanted}")
        elif not self._shown(action.words):
            yield from self._unshown(action, scope)

    def is_offered_by(self, action: Action) -> bool:
        setting = self._setting(action)
        return setting is not None and setting[0].role in (Role.CHOICE, Role.FLAG, Role.COUNT)

    def supply(self, action: Action) -> Json:
        if (setting := self._setting(action)) is not None:
            parameter, good = setting
            return {parameter.name: [good[0]] if parameter.many else good[0]} if action.lacks(parameter) else {}
        return {}

    def breaking(self, action: Action) -> Iterator[Json]:
        if (setting := self._setting(action)) is not None:
            parameter, _ = setting
            other = {Role.FLAG: False, Role.COUNT: 0}.get(parameter.role, "Somewhere Else")
            yield from ({parameter.name: each} for each in [*parameter.options, other])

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
        if parameter.role in (Role.CHOICE, Role.FLAG, Role.COUNT):
            return any(each in good for each in (chosen if isinstance(chosen, list) else [chosen]))
        return chosen is not None and any(holds_words(str(chosen), content(value)[:1]) for value in self.values)

    def _setting(self, action: Action) -> tuple[Parameter, list[object]] | None:
        """The parameter that it speaks of, and the values that meet it."""
        choices = sorted(action.declared(Role.CHOICE), key=lambda parameter: not self._labels(parameter))
        switches = [p for p in action.declared(Role.FLAG, Role.COUNT) if self._labels(p) and not p.required]
        is_an_option = any(holds_words(" ".join(self.values), tokens(o)) for p in choices for o in p.options)
        for parameter in choices if is_an_option or not switches else ():
            if good := [o for value in self.values for o in parameter.options if names_option(value, o, parameter)]:
                return parameter, list(good)
        for parameter in switches:
            return parameter, [True] if parameter.role == Role.FLAG else list(range(1, 10))
        for parameter in action.declared(Role.OTHER, Role.IDENTIFIER):
            label = set(tokens(parameter.label)) - {"id", "number"}
            if has("container", parameter.label) and self.values[0].istitle():
                return parameter, list(self.values)
            if label & {tokens(value)[-1] for value in self.values if len(tokens(value)) > 1}:
                return parameter, [
                    " ".join(w for w in value.split() if not label & set(tokens(w))) for value in self.values
                ]
        if not topics().names("option", " ".join(self.values)):
            roles = (
                (Role.ADDRESS,) if self.values[0][0].isdigit() else (Role.VENDOR,) if self.values[0].istitle() else ()
            )
            for parameter in action.declared(*roles):
                return parameter, list(self.values)
        return None

    def _unshown(self, action: Action, scope: Scope) -> Iterator[Problem]:
        """The tool has no setting for it, and nothing in the call says it."""
        known = topics().names("option", " ".join(self.values))
        rival = (
            f for f in action.pointed if isinstance(f.value, str) and known and self._same_setting(Choice((f.text,)))
        )
        if field := next(rival, None):
            yield Problem(field.argument, f"it is {field.text}, not {listed(self.values)}")
        elif has("account_word", plain(self.values[0])) and (accounts := _accounts(action)) and not action.partial:
            yield Problem(accounts[0].name, f"I cannot tell which account is {listed(self.values)}", certain=False)
        elif self._shown(action.on_offer):
            yield Problem(action.pointed[0].argument, f"it does not have {listed(self.values)}")
        elif known and (all(map(is_general, scope.kinds)) or topics().names("payment method", " ".join(self.values))):
            return
        elif action.pointed or action.unseen:
            argument = action.unseen or action.pointed[0].argument
            yield Problem(argument, f"I cannot see whether it has {listed(self.values)}", certain=False)
        elif not known and not action.partial and (items := action.given(Role.ITEM, Role.VENDOR)):
            yield Problem(items[0].argument, f"it does not say {listed(self.values)}", certain=False)


def is_own_standard(clause: Clause) -> bool:
    """As in "any boat I take has to have a toilet", which is a rule even where the lexicons know none of its words."""
    return has("own_standard", clause.plain) and not has("past", clause.plain)


def _is_sole(phrase: Phrase, clause: Clause) -> bool:
    return clause.plain[phrase.end :].startswith("-only")


def _accounts(action: Action) -> list[Parameter]:
    return [p for p in action.declared(Role.CHOICE) if topics().names("payment method", " ".join(p.options))]


def _likelihood(phrase: Phrase, clause: Clause) -> int:
    """How surely a phrase is the wanted value, and not what the rule is about."""
    lead = re.sub(r"(\s(the|an?|my|our|me|us|la|el|mi|de[mnr]|meine?[mnr]?|l[ae]|mon))*\s*$", "", phrase.lead)
    if ends_with("destined", lead) and not has("kin", plain(phrase.text)):
        return 3
    if ends_with("purpose", lead) or re.search(r"instead of|rather than", lead) or has("kin", plain(phrase.text)):
        return 0
    if _is_sole(phrase, clause) or (phrase.is_name and re.search(r"(called|named)$", lead)):
        return 3
    known = 4 * topics().names("option", phrase.text)
    if ends_with("means", lead) or ends_with("lacking", lead):
        fronted = not content(clause.plain[: phrase.start]) and not has("for_good", clause.plain[: phrase.start])
        return known + (0 if fronted else 1 + phrase.is_name + (not ends_with("loose_means", lead)))
    paid = {mention.concept for mention in clause.kinds()} & {"spend", "payment", "send", "email", "message", "contact"}
    is_topic = (
        topics().concepts(phrase.text) and not things().concepts(phrase.text) and not has("obliged", clause.plain)
    )
    return known + (2 if ends_with("choosing", lead) and not (paid and not phrase.is_name) and not is_topic else 0)
