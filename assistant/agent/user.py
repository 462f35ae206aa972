"""The other side of a turn. Each front end overrides what it can show or ask; the defaults refuse."""

from collections.abc import Sequence
from typing import Literal

from assistant.domain.calls import Call
from assistant.domain.trace import Event

Approval = Literal["once", "always", "no", "never"]


class User:
    def hear(self, text: str) -> None:
        """The next piece of the reply."""

    def see(self, event: Event) -> None:
        """The next event of the trace."""

    def approve(self, call: Call) -> Approval:
        """May this outside call run? Rules are never waived here: that takes a message from the user."""
        return "no"

    def confirm_forget(self, what: Sequence[str]) -> bool:
        """May these words be erased for good?"""
        return False

    def has_cancelled(self) -> bool:
        return False
