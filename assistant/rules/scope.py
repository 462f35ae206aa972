"""When a rule applies: the kind of action, what it is about, and whom it is for."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from assistant.rules.action import Action
from assistant.rules.judge import Answer, Judge
from assistant.rules.kinds import covered, label
from assistant.rules.profiles import RECIPIENTS
from assistant.rules.words import cited, content, holds_in_order, listed, quoted

_OPPOSITE: dict[Answer, Answer] = {"yes": "no", "no": "yes", "unsure": "unsure"}


@dataclass(frozen=True)
class Scope:
    kinds: tuple[str, ...] = ("anything",)  # any of these
    topics: tuple[str, ...] = ()  # any of these
    people: tuple[str, ...] = ()  # any of these
    unless: tuple[str, ...] = ()  # topics and people that are exempt
    own: bool = False  # the user's own need, which a call made for someone else does not touch

    def line(self) -> str:
        parts = (("about", self.topics), ("for", self.people), ("except", self.unless))
        narrowed = "".join(f" {word} {quoted(*texts)}" for word, texts in parts if texts)
        return ",".join(self.kinds) + " for me" * self.own + narrowed

    def say(self) -> str:
        said = listed(map(label, self.kinds), "and") + " for you" * self.own
        if self.topics:
            said += f" about {cited(self.topics)}"
        if self.people:
            said += f" {'to' if self._is_sent() else 'for or with'} {listed(self.people)}"
        return said + (f" (except {listed(self.unless)})" if self.unless else "")

    def may_cover(self, action: Action) -> bool:
        """By the kind of tool alone."""
        return self._kind(action) != "no"

    def fit(self, action: Action, judge: Judge) -> Answer:
        """The weakest of its conditions. Nothing more is asked once one fails."""
        fit: Answer = "yes"
        for answer in self._conditions(action, judge):
            if answer == "no":
                return "no"
            fit = answer if fit == "yes" else fit
        return fit

    def turns_on(self, roles: Iterable[str]) -> bool:
        """Whether values in these roles can decide if it covers a call."""
        return bool(self.topics or self.people or self.unless) and not {"title", *RECIPIENTS}.isdisjoint(roles)

    def is_same(self, other: "Scope") -> bool:
        return self._subject() == other._subject() and covered(self.kinds) == covered(other.kinds)

    def is_within(self, wider: "Scope") -> bool:
        """Whether every call that it covers is surely covered by the other."""
        (*ours, unless, own), (*theirs, their_unless, their_own) = self._subject(), wider._subject()
        narrower = all(not wide or (narrow and narrow <= wide) for narrow, wide in zip(ours, theirs, strict=True))
        return covered(self.kinds) <= covered(wider.kinds) and narrower and their_unless <= unless and their_own <= own

    def _subject(self) -> tuple[set[str], ...]:
        parts = (self.topics, self.people, self.unless, ("me",) * self.own)
        return tuple({" ".join(content(text)) for text in texts} for texts in parts)

    def _is_sent(self) -> bool:
        return covered(self.kinds) <= covered(("contact", "payments"))

    def _kind(self, action: Action) -> Answer:
        if covered(self.kinds) & action.kinds:
            return "yes"
        if action.tool.effect == "read":
            return "no"
        if "anything" in self.kinds and not action.is_understood:
            return "yes"
        # A small model's reading of a tool is not enough to let a call through.
        is_open = action.profile.read_by in ("nobody", "small") or (action.tool.outside and "other" in action.kinds)
        return "unsure" if is_open else "no"

    def _conditions(self, action: Action, judge: Judge) -> Iterator[Answer]:
        kind = self._kind(action)
        if kind == "unsure":
            kind = judge.of_contents(action, f"Is this one of these: {listed(map(label, self.kinds))}?")
        yield kind
        if self.topics:
            named = action.text_of("title", "item", "vendor") or action.text_of("text")
            if any(holds_in_order(named, topic) for topic in self.topics):
                yield "yes"
            else:
                yield judge.of_subject(action, f"Is this about {cited(self.topics)}?", " ".join(self.topics))
        if self.people:
            if any(holds_in_order(action.text_of(*RECIPIENTS), person) for person in self.people):
                yield "yes"
            else:
                question = f"{'Does this go to' if self._is_sent() else 'Is this for or with'} {cited(self.people)}?"
                yield judge.of_subject(action, question, " ".join(self.people))
        if self.unless:
            question = f"Is this about, or for, {cited(self.unless)}?"
            yield _OPPOSITE[judge.of_subject(action, question, " ".join(self.unless))]
        if self.own:
            yield _OPPOSITE[judge.of_subject(action, "Is this only for someone else, and not for the user?")]
