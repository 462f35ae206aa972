"""Data goes to stdout; progress and messages go to stderr."""

from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

from assistant.domain.errors import InputError
from assistant.domain.text import printable, storable

if TYPE_CHECKING:
    from assistant.domain.memories import Memory


def show(text: str = "", end: str = "\n") -> None:
    print(printable(text), end=end, flush=True)


def show_json(data: Any) -> None:
    print(storable(json.dumps(data, ensure_ascii=False, default=str)), flush=True)


def tell(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def memory_line(memory: Memory) -> str:
    pin = " pinned" if memory.pinned else ""
    return f"{memory.id:>5}  {memory.said_at.date()}  {memory.status + pin:<15}  {' '.join(memory.text.split())}"


def ask(question: str) -> str:
    """The user's answer in lower case, or "" where there is no terminal to ask on."""
    if not sys.stdin.isatty():
        return ""
    print(printable(question), end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower()


def agrees(question: str, without_a_terminal: str) -> bool:
    """Asks before something is lost. A script cannot answer, so it gets an error."""
    if not sys.stdin.isatty():
        raise InputError(without_a_terminal)
    if ask(f"{question} [y/N]") in ("y", "yes"):
        return True
    tell("Nothing was changed.")
    return False


class ProgressLine:
    """One line that is rewritten on a terminal, and a line for each tenth elsewhere."""

    def __init__(self) -> None:
        self._last: tuple[str, int] | None = None

    def __call__(self, what: str, done: int, total: int) -> None:
        live = sys.stderr.isatty()
        percent = 100 * done // total if total else -1
        step = (what, percent if live else percent // 10)
        if step == self._last or not what:
            return
        self._last = step
        line = printable(what if percent < 0 else f"{what} {percent}%")
        print(line, end="\r" if live and 0 <= percent < 100 else "\n", file=sys.stderr, flush=True)
