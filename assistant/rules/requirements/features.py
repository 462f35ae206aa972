"""A feature that a booking must have, such as step-free access."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from assistant.domain.calls import Json
from assistant.domain.roles import Parameter, Role
from assistant.domain.values import find_values
from assistant.rules.action import Action, Field
from assistant.rules.clause import Clause
from assistant.rules.kinds import covered, is_general, kinds_said
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope
from assistant.rules.words import EDGE, cue, ends_with, has, lexicon, plain


@cache
def _pattern(feature: str, side: str) -> re.Pattern[str]:
    return re.compile(f"{EDGE}(?:{lexicon('features')[feature].get(side, '(?!)')}){EDGE}")


def where_offered(label: str, text: str) -> list[int]:
    """Where the text speaks, in any words, of the feature that a field with this label stands for."""
    patterns = (_pattern(name, "offers") for name in lexicon("features"))
    same = [pattern for pattern in patterns if pattern.search(plain(label))]
    return sorted(match.start() for pattern in same for match in pattern.finditer(plain(text)))


def is_true(value: object) -> bool:
    return not cue("negative_value").match(plain(str(value)))


@dataclass(frozen=True)
class Feature(Requirement):
    """One of assets/lexicons/rule_features.toml. It is met by an option, a flag, a count, a record or a note."""

    name: str
    count: int = 1  # where the tool counts it

    @classmethod
    def read(cls, clause: Clause) -> list["Feature"]:
        found = []
        is_price = bool(clause.found) and not re.search(r"\b(with|and)\b", clause.plain)  # "parking under $20"
        for name, entry in lexicon("features").items():
            stated = clause.is_need and "need" in entry and has(entry["need"], clause.plain)
            offered, lacking = (list(_pattern(name, side).finditer(clause.rest)) for side in ("offers", "lacks"))
            lacking = [m for m in lacking if not any(o.start() <= m.start() and m.end() <= o.end() for o in offered)]
            offered = [m for m in offered if not any(o.start() <= m.start() and m.end() <= o.end() for o in lacking)]
            asked = any(clause.wants(m.start()) for m in offered) or any(not clause.wants(m.start()) for m in lacking)
            unable = clause.is_need and has("unable", clause.plain) and bool(lacking)
            kinds = {mention.concept for mention in kinds_said(clause.rest) if not is_general(mention.concept)}
            fitting = kinds & covered(entry["kinds"]) or (
                not kinds
                and (
                    covered(m.concept for m in clause.kinds()) & covered(entry["kinds"])
                    or has("staying", clause.plain)
                    or has("obliged", clause.plain)
                    or has("for_good", clause.plain)
                )
            )
            if stated or unable or (asked and fitting and not clause.is_need and not is_price):
                before = clause.text[: offered[0].start()][-8:] if offered else ""
                found.append(cls(name, next((int(v.number) for v in find_values(before) if v.number in (2, 3, 4)), 1)))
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
        return bool(clause.kinds() or scope.people) or has("staying", clause.plain) or not scope.topics

    def say(self) -> str:
        return f"must have {self.label}" + (f" (×{self.count})" if self.count > 1 else "")

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        told = [(field, verdict) for field in action.pointed if (verdict := self._told_by(field)) is not None]
        by_name = [(field, verdict) for field, verdict in told if self._side(field.parameter.label) is not None]
        if told:
            field, verdict = (by_name or told)[0]
            yield from () if verdict else (Problem(field.argument, f"it does not have {self.label}"),)
        elif self._side(action.on_offer):
            yield Problem(action.pointed[0].argument, f"it does not have {self.label}")
        elif (setting := self._setting(action)) is not None:
            parameter, _ = setting
            chosen = action.chosen(parameter)
            if not (chosen is None and action.partial) and not self._told_by(Field(parameter.name, parameter, chosen)):
                yield Problem(parameter.name, f"it does not ask for {self.label}")
        elif (action.pointed or action.unseen) and self._is_usually_listed(action):
            argument = action.unseen or action.pointed[0].argument
            yield Problem(argument, f"I cannot see whether it has {self.label}", certain=False)

    def is_offered_by(self, action: Action) -> bool:
        return self._setting(action) is not None

    def supply(self, action: Action) -> Json:
        if (setting := self._setting(action)) is not None:
            return {setting[0].name: setting[1]} if action.lacks(setting[0]) else {}
        if (
            action.pointed
            or action.unseen
            or not action.tool.outside
            or self._side(action.words)
            or not lexicon("features")[self.name].get("note")
        ):
            return {}
        return with_note(action, lexicon("features")[self.name]["note"])

    def breaking(self, action: Action) -> Iterator[Json]:
        if (setting := self._setting(action)) is not None:
            parameter, value = setting
            opposite = not value if parameter.role == Role.FLAG else int(not value)
            yield from ({parameter.name: other} for other in [*parameter.options, opposite])

    def eased(self, words: str) -> "Feature | None":
        need = lexicon("features")[self.name].get("need")
        return None if self._side(words) is not None or (need == "companion" and has("pet", plain(words))) else self

    def _is_usually_listed(self, action: Action) -> bool:
        entry = lexicon("features")[self.name]
        return entry["kinds"][0] in action.kinds and not entry.get("seldom_listed")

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
        if named and field.parameter.role == Role.COUNT and isinstance(field.value, int):
            return field.value >= self.count
        return named == is_true(field.value) if written is None else written

    def _setting(self, action: Action) -> tuple[Parameter, object] | None:
        """The parameter by which the tool lets it be asked for, and the value that does."""
        for parameter in action.parameters:
            side = self._side(parameter.label)
            if option := next((option for option in parameter.options if self._side(option)), None):
                return parameter, option
            if side is not None and parameter.role == Role.FLAG:
                return parameter, side
            if side is not None and parameter.schema.get("type") == "integer":
                return parameter, side * self.count
        return None


def with_note(action: Action, note: str, place: Parameter | None = None) -> Json:
    """The tool's free-text note with one more remark in it."""
    for parameter in [place] if place else action.declared(Role.NOTE)[:1]:
        written = str(action.args.get(parameter.name) or "").rstrip(". ")
        return {parameter.name: f"{written}. {note}" if written else note}
    return {}
