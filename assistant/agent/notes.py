"""Memories, calls and conversation, written out for a prompt or for the user."""

from collections.abc import Iterable
from typing import Any

from assistant.agent.state import TurnState
from assistant.domain.calls import Json
from assistant.domain.dates import find_durations, find_whens
from assistant.domain.memories import USER, Memory
from assistant.domain.text import estimate_tokens, fold, key_terms, shorten
from assistant.tools.arguments import argument_in_words, tool_in_words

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
    if memory.context:
        remarks.append(f"in the note {shorten(memory.context, 120)}")
    if day := memory.happened_at or (memory.said_at if memory.kind == "event" and not dated else None):
        remarks.append(f"on {day:%a %Y-%m-%d}")
    elif find_durations(memory.text[:_NOTE_CHARACTERS]):
        counted = (w for w in find_whens(memory.text[:_NOTE_CHARACTERS], memory.said_at) if find_durations(w.text))
        remarks += [f"“{when.text}” is {when.day:%a %Y-%m-%d}" for when in counted if when.day and not when.repeat]
    if memory.valid_until and dated:
        remarks.append(f"until {memory.valid_until:%Y-%m-%d}")
    if memory.status == "doubtful":
        remarks.append("may have changed")
    return f"- {words_of(memory)}" + (f" ({', '.join(remarks)})" if remarks else "")


def words_of(memory: Memory) -> str:
    """The user's words, with what they mean where that says more, and whom they are about where neither does."""
    words = shorten(memory.text, _NOTE_CHARACTERS)
    if memory.restatement and key_terms(memory.restatement) - key_terms(memory.text):
        stands_alone = shorten(memory.restatement, _NOTE_CHARACTERS)
        words = stands_alone if key_terms(memory.text) <= key_terms(stands_alone) else f"{words} [{stands_alone}]"
    is_plain = memory.subject in (USER, fold(memory.speaker or "")) or memory.subject in fold(words)
    return words if is_plain else f"{words} [about {memory.subject}]"


def section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"{title}:\n{body}\n" if body else ""


def in_order_said(memories: Iterable[Memory]) -> list[Memory]:
    return sorted(memories, key=lambda memory: (memory.said_at, memory.id))


def value_in_words(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    return ", ".join(map(value_in_words, value)) if isinstance(value, list) else str(value)


def arguments_in_words(turn: TurnState, args: Json) -> str:
    def in_words(name: str, value: Any) -> str:
        thing = next((thing for thing in turn.things if (thing.kind, thing.ref) == (name, value)), None)
        return thing.label if thing and thing.kind != "list" else argument_in_words(value)

    return "; ".join(f"{name.replace('_', ' ')}: {shorten(in_words(name, value), 80)}" for name, value in args.items())


def call_in_words(turn: TurnState, tool: str, args: Json) -> str:
    return f"{tool_in_words(tool)} ({arguments_in_words(turn, args)})"


def fitted(turn: TurnState, text: str, budget_tokens: int) -> str:
    """The text, or its start and end when it is too long for the model, which the user is then told."""
    size = estimate_tokens(text)
    if size <= budget_tokens:
        return text
    turn.say(turn.phrase("abridged"))
    half = len(text) * budget_tokens // size // 2
    return f"{text[:half]}\n[…]\n{text[-half:]}"
