"""Something wrong in the user's memory, and the fixes that they can choose from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.service.inspector import Inspector

Kind = Literal[
    "not yours", "rule", "conflict", "double", "junk", "lapsed", "not found", "overdue"
]  # as they are listed
Action = Literal["pin", "stale", "restore", "edit", "correct"]


@dataclass(frozen=True)
class Fix:
    action: Action
    memory_id: int
    label: str
    wording: str | None = None  # when it needs words from the user, the ones to start from

    @property
    def command(self) -> str:
        group = "rules" if self.action == "correct" else "memory"
        return f"heed {group} {self.action} {self.memory_id}" + " TEXT" * (self.wording is not None)


@dataclass(frozen=True)
class Finding:
    kind: Kind
    text: str
    fixes: tuple[Fix, ...]


def apply_fix(heed: Heed, fix: Fix, wording: str = "") -> None:
    """On the real store."""
    inspector = Inspector(heed)
    actions: dict[Action, Callable[[], object]] = {
        "pin": lambda: inspector.pin([fix.memory_id]),
        "stale": lambda: inspector.mark_stale([fix.memory_id]),
        "restore": lambda: inspector.restore([fix.memory_id]),
        "edit": lambda: inspector.edit(fix.memory_id, wording),
        "correct": lambda: heed.rulebook.correct(fix.memory_id, wording),
    }
    actions[fix.action]()


def quote(memory: Memory) -> str:
    return f"“{shorten(memory.text, 120)}”"
