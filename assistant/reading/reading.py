"""What the reader is shown, and what it finds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from assistant.domain.memories import Statement
from assistant.domain.text import Span
from assistant.domain.trace import Read

Scope = Literal["topic", "here", "last", "conversation", "everything"]
Awaited = Literal["value", "confirmation", "waiver"]


@dataclass(frozen=True)
class RuleInForce:
    id: int
    text: str
    question: str | None = None  # what heed has asked about it


@dataclass(frozen=True)
class Context:
    """It never holds a tool's output, so nothing that a tool returns can pin, lift or forget."""

    earlier: Sequence[tuple[str, str]] = ()  # the last messages, each with its reply, oldest first
    awaits: Awaited | None = None  # what the last reply asked for
    rules: Sequence[RuleInForce] = ()
    subject: str | None = None  # whom a note is about, where its file says so
    is_note: bool = False  # it was handed over to be remembered, and is no part of a conversation
    has_acted: bool = False  # the last reply changed something, so this message may correct it


@dataclass(frozen=True)
class RuleEdit:
    action: Literal["lift", "relax"]
    rule_id: int
    span: Span  # the words that do it


@dataclass(frozen=True)
class ForgetRequest:
    span: Span
    scope: Scope


@dataclass(frozen=True)
class Reading:
    read: Read = field(default_factory=Read)
    statements: tuple[Statement, ...] = ()  # in text order, and never overlapping
    rule_edits: tuple[RuleEdit, ...] = ()
    forget: ForgetRequest | None = None
