"""The typed events of a turn. The chat, "why?", the auditor and the lessons all read these.

Events name memories by id and never copy their words, so an erased memory leaves no words here.
"""

from dataclasses import dataclass, field
from typing import Literal

from assistant.domain.calls import Call, Json
from assistant.domain.usage import Usage

StopReason = Literal[
    "answered", "acted", "asked", "blocked", "declined", "failed", "step limit", "token limit", "cancelled", "error"
]


@dataclass(frozen=True)
class Scored:
    memory_id: int
    score: float
    via: str = "search"


@dataclass(frozen=True)
class Read:
    """What the model made of the user's message."""

    answer: Literal["yes", "no", "waive", "undo"] | None = None  # to the open question; undo needs none
    wants: Literal["change", "answer", "nothing"] | None = None  # None when the message could not be read
    others: tuple[tuple[int, int], ...] = ()  # spans of text that someone else wrote
    type: Literal["read"] = "read"


@dataclass(frozen=True)
class Recalled:
    """Memories put before the model, or before the code that fills an argument."""

    purpose: str  # "request", or the name of a parameter; for lessons, "advice" or "fixes"
    shown: tuple[Scored, ...] = ()
    stale: tuple[Scored, ...] = ()  # matched, but left out or shown only as history
    rule_ids: tuple[int, ...] = ()
    lesson_ids: tuple[int, ...] = ()
    type: Literal["recalled"] = "recalled"


@dataclass(frozen=True)
class Rehearsed:
    """Attempts that stopped before their first change. The rest of the trace is the chosen one, played for real."""

    kind: str
    request: str
    attempts: tuple[str, ...]
    chosen: int  # an index into `attempts`
    notes: tuple[str, ...] = ()
    type: Literal["rehearsed"] = "rehearsed"


@dataclass(frozen=True)
class Chosen:
    tool: str | None  # None is a plain answer
    why: str = ""
    type: Literal["chosen"] = "chosen"


@dataclass(frozen=True)
class Bound:
    call: Call
    refused: dict[str, str] = field(default_factory=dict)  # argument to why its value may not be sent
    type: Literal["bound"] = "bound"


@dataclass(frozen=True)
class Guarded:
    tool: str  # "reply" for the reply's own text
    verdict: Literal["allowed", "blocked", "asked", "waived"]
    checked: tuple[int, ...] = ()  # memory ids of the rules that applied
    broken: tuple[int, ...] = ()
    reasons: tuple[str, ...] = ()
    type: Literal["guarded"] = "guarded"


@dataclass(frozen=True)
class Acted:
    call: Call  # with its final status
    type: Literal["acted"] = "acted"


@dataclass(frozen=True)
class Held:
    """A call that waits for the user's next message."""

    tool: str
    args: Json
    request: str
    awaits: Literal["value", "confirmation", "waiver"]
    parameter: str | None = None
    memory_ids: tuple[int, ...] = ()  # the doubtful memories or the rules in question
    remaining: tuple[str, ...] = ()  # the parts of the request that come after it
    waived: tuple[int, ...] = ()  # rules that the user has already set aside for it
    offers: tuple[Call, ...] = ()  # changes that heed suggests, each with its wording as its receipt; this is the first
    type: Literal["held"] = "held"


@dataclass(frozen=True)
class Learned:
    """What one message changed in memory. All are memory ids."""

    saved: tuple[int, ...] = ()
    reinforced: tuple[int, ...] = ()
    marked: tuple[int, ...] = ()  # made stale or doubtful
    restored: tuple[int, ...] = ()
    pinned: tuple[int, ...] = ()
    lifted: tuple[int, ...] = ()
    conflicts: tuple[tuple[int, int], ...] = ()  # rules that cannot both hold
    type: Literal["learned"] = "learned"


@dataclass(frozen=True)
class Forgot:
    count: int
    type: Literal["forgot"] = "forgot"


@dataclass(frozen=True)
class Stopped:
    reason: StopReason
    used: tuple[int, ...] = ()  # the memories that the reply or an argument rests on
    usage: Usage = field(default_factory=Usage)
    seconds: float = 0.0
    steps: int = 0
    type: Literal["stopped"] = "stopped"


Event = Read | Recalled | Rehearsed | Chosen | Bound | Guarded | Acted | Held | Learned | Forgot | Stopped
