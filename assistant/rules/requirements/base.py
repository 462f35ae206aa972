"""What every type of requirement does: it reads itself from words, checks a call, and says itself in plain words."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from assistant.domain.calls import Json
from assistant.rules.action import Action
from assistant.rules.clause import Clause
from assistant.rules.scope import Scope


@dataclass(frozen=True)
class Problem:
    argument: str | None
    reason: str
    certain: bool = True  # False: code cannot tell, so the user is asked


class Requirement(ABC):
    """Subclasses are frozen dataclasses of plain values."""

    is_fallback: ClassVar[bool] = False  # read only from a clause in which nothing surer was found

    @classmethod
    @abstractmethod
    def read(cls, clause: Clause) -> Sequence["Requirement"]:
        """Those that the clause states. Takes their words from it."""

    @abstractmethod
    def say(self) -> str: ...

    @abstractmethod
    def check(self, action: Action, scope: Scope) -> Iterator[Problem]:
        """Called only for a call within the scope."""

    @abstractmethod
    def breaking(self, action: Action) -> Iterator[Json]:
        """Changes to the arguments that may break it, for probes."""

    def is_plain(self, scope: Scope, clause: Clause) -> bool:
        """Whether a clause that is no order, and may be a mere remark, is still clearly this rule."""
        return bool(clause.kinds())

    def is_offered_by(self, action: Action) -> bool:
        """Whether the tool has a setting for just this."""
        return False

    def supply(self, action: Action) -> Json:
        """Whole new values for parameters that it wants filled."""
        return {}

    def after(self, newer: "Requirement") -> "Requirement | None":
        """What is left of it once a newer one on the same matter is stated."""
        return self

    def eased(self, words: str) -> "Requirement | None":
        """What is left of it once the user has said that the things named in `words` are fine again."""
        return self

    def clashes(self, other: "Requirement") -> bool:
        """Whether no call can meet both."""
        return False
