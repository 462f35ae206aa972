"""Memories, calls and conversation, written out for a prompt or for the user."""

from collections.abc import Iterable, Sequence
from typing import Any

from assistant.agent.state import Exchange, TurnState
from assistant.domain.calls import Json
from assistant.domain.memories import Memory
from assistant.domain.text import estimate_tokens, shorten
from assistant.models.protocols import ChatMessage

_NOTE_CHARACTERS = 700


def quoted(memory: Memory) -> str:
    return shorten(memory.text, 300)


def note(memory: Memory, dated: bool = True) -> str:
    """One line for a prompt. Dates are worked out here, since the words may say only "yesterday"."""
    remarks = [f"said {memory.said_at:%a %Y-%m-%d %H:%M}"] if dated else []
    if memory.speaker:
        remarks.append(f"by {memory.speaker}")
    if memory.origin == "agent":
        remarks.append("written by another agent")
    if memory.happened_at and (dated or memory.happened_at.date() != memory.said_at.date()):
        remarks.append(f"on {memory.happened_at.day} {memory.happened_at:%B %Y}")
    if memory.valid_until and dated:
        remarks.append(f"until {memory.valid_until:%Y-%m-%d}")
    if memory.status == "doubtful":
        remarks.append("may have changed")
    return f"- {shorten(memory.text, _NOTE_CHARACTERS)}" + (f" ({', '.join(remarks)})" if remarks else "")


def section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"{title}:\n{body}\n" if body else ""


def in_order_said(memories: Iterable[Memory]) -> list[Memory]:
    return sorted(memories, key=lambda memory: (memory.said_at, memory.id))


def value_in_words(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    return ", ".join(map(value_in_words, value)) if isinstance(value, list) else str(value)


def call_in_words(tool: str, args: Json) -> str:
    listed = "; ".join(
        f"{name.replace('_', ' ')}: {shorten(value_in_words(value), 80)}" for name, value in args.items()
    )
    return f"{tool.replace('_', ' ')} ({listed})"


def recent_messages(earlier: Sequence[Exchange], budget_tokens: int) -> list[ChatMessage]:
    """The latest whole exchanges that fit. Older ones are dropped, never summarised: a summary can revive a task."""
    messages: list[ChatMessage] = []
    for past in reversed(earlier):
        budget_tokens -= estimate_tokens(past.said) + estimate_tokens(past.reply)
        if budget_tokens < 0:
            break
        messages[:0] = [ChatMessage("user", past.said), ChatMessage("assistant", past.reply or "(stopped)")]
    return messages


def fitted(turn: TurnState, text: str, budget_tokens: int) -> str:
    """The text, or its start and end when it is too long for the model, which the user is then told."""
    size = estimate_tokens(text)
    if size <= budget_tokens:
        return text
    turn.say(turn.phrase("abridged"))
    half = len(text) * budget_tokens // size // 2
    return f"{text[:half]}\n[…]\n{text[-half:]}"
