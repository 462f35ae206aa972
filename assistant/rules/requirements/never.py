"""An action that may not happen at all, or not without asking."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.domain.calls import Json
from assistant.rules.action import Action
from assistant.rules.clause import Clause
from assistant.rules.kinds import is_general, label
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import topics
from assistant.rules.words import cue, has, starts_with


@dataclass(frozen=True)
class Never(Requirement):
    is_fallback = True

    @classmethod
    def read(cls, clause: Clause) -> list["Never"]:
        if not clause.negative or clause.is_need or (has("lacking", clause.rest) and not clause.asks):
            return []
        phrases, kinds = clause.phrases(), [mention.concept for mention in clause.kinds()]
        if clause.asks:
            return [cls()] if kinds or phrases or has("nothing", clause.rest) else []
        if has(
            "comparing", cue("never").sub("", clause.rest)
        ):  # a limit that was not understood is no reason to forbid everything
            return []
        if has("qualified", clause.rest) and not phrases:  # "anything like that" is less than everything
            return []
        if starts_with("elsewhere", clause.plain):  # "on this list, never on that one" forbids no action
            return []
        # A word that code cannot recognise in a call would make the rule look enforced when it is not.
        known = all(
            p.is_person or p.led_by("about") or p.led_by("addressing") or topics().concepts(p.text) for p in phrases
        )
        if not kinds and phrases and all(topics().names("charity", phrase.text) for phrase in phrases):
            clause.implied_kinds = ("payment",)
            return [cls()]
        named = (
            bool(phrases)
            or not all(map(is_general, kinds))
            or has("nothing", clause.rest)
            or has("third_person", clause.rest)
        )
        return [cls()] if kinds and known and named else []

    def say(self) -> str:
        return "never"

    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        yield Problem(
            None, f"this is one of the {label(scope.kinds[0]) if scope.kinds else 'actions'} that the rule names"
        )

    def breaking(self, action: Action) -> Iterator[Json]:
        yield {}
