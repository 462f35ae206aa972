"""Why? A turn's trace, laid out to be read. Each part of it is one function in SECTIONS."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.domain.trace import Acted, Bound, Chosen, Guarded, Held, Learned, Recalled, Rehearsed, Scored, Stopped
from assistant.tools.arguments import tool_in_words
from assistant.tui.chat.arguments import argument_rows
from assistant.tui.chat.notes import BAD, GOOD, WARY, changes, receipt
from assistant.tui.chat.record import Record
from assistant.tui.dialogs import Dialog
from assistant.tui.rows import Row, heading
from assistant.tui.text import counted, safe, safe_line

VERDICTS = {
    "allowed": ("✓ allowed", GOOD),
    "blocked": ("✗ blocked", BAD),
    "asked": ("? asked", WARY),
    "waived": ("! waived", WARY),
}
WAITS = {"value": "a value", "confirmation": "you to confirm", "waiver": "a change, or “just this once”"}
WAYS_IN = {  # how a memory came to be recalled, where the search did not find it
    "hop": "linked to a match",
    "change": "part of a change",
    "time": "by its date",
    "pinned": "pinned",
    "profile": "from your profile",
    "fill": "as background",
}


@dataclass(frozen=True)
class Correct:
    memory_id: int


class SaveAsTask:
    pass


class MemoryRow(Row, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "correct", "Correct this memory", id="why.correct")]

    def __init__(self, label: Content, memory: Memory, remark: str = "") -> None:
        super().__init__(
            label, Content.assemble(safe_line(memory.text), (" " * bool(remark)), safe(remark, "$foreground-muted"))
        )
        self._memory_id = memory.id

    def action_correct(self) -> None:
        self.screen.dismiss(Correct(self._memory_id))

    def on_click(self) -> None:
        self.action_correct()


def _decisions(record: Record) -> Iterator[Widget]:
    for event in record.events:
        match event:
            case Chosen():
                why = safe(f" ({event.why})" if event.why else "", "$foreground-muted")
                chosen = tool_in_words(event.tool) if event.tool else "to answer, with no tool"
                yield Row(safe("→ Chose", "$foreground-muted"), safe_line(chosen) + why)
            case Bound():
                for name, reason in event.refused.items():
                    yield Row(safe("✗ Refused", BAD), safe_line(f"{name}: {reason}"))
            case Acted():
                note = receipt(event.call)
                yield Row(safe(note.label, note.style), note.text)
                yield from argument_rows(event.call, record.memories)
            case Held():
                yield Row(safe("? Waits for", WARY), safe_line(event.parameter or WAITS[event.awaits]))


def _guard(record: Record) -> Iterator[Widget]:
    for check in record.every(Guarded):
        if check.checked or check.broken or check.reasons:
            yield Row(
                safe(*VERDICTS[check.verdict]),
                safe_line(": ".join(filter(None, (tool_in_words(check.tool), " ".join(check.reasons))))),
            )
        for rule in record.known(check.broken + check.checked):
            outcome = "against" if rule.id in check.broken else "set aside" if rule.id in record.waived else "kept"
            yield MemoryRow(safe(f"  {outcome}", "$foreground-muted"), rule)


def _rules_shown(record: Record) -> Iterator[Widget]:
    checked = {id for check in record.every(Guarded) for id in check.checked}
    for rule in record.known(id for event in record.every(Recalled) for id in event.rule_ids if id not in checked):
        yield MemoryRow(safe("◆ rule", "$foreground-muted"), rule)


def _best(found: list[tuple[Scored, str]], record: Record) -> list[tuple[Memory, Scored, str]]:
    first: dict[int, tuple[Scored, str]] = {}
    for scored, purpose in found:
        first.setdefault(scored.memory_id, (scored, purpose))
    return [(memory, *first[memory.id]) for memory in record.known(first)]


def _recalled(record: Record) -> Iterator[Widget]:
    used = stopped.used if (stopped := record.last(Stopped)) else ()
    found = [(scored, event.purpose) for event in record.every(Recalled) for scored in event.shown]
    for memory, scored, purpose in _best(found, record):
        remarks = (
            f"for {purpose}" if purpose != "request" else "",
            WAYS_IN.get(scored.via, ""),
            f"now {memory.status}" if memory.status != "active" else "",
        )
        label = Content.assemble(
            (f"{scored.score:5.2f}", "$foreground-muted"), (" used" if memory.id in used else "", GOOD)
        )
        yield MemoryRow(label, memory, f"({remark})" if (remark := ", ".join(filter(None, remarks))) else "")
    if not found:
        yield Static("Nothing in memory matched.", classes="quiet")


def _left_out(record: Record) -> Iterator[Widget]:
    found = [(scored, event.purpose) for event in record.every(Recalled) for scored in event.stale]
    for memory, scored, _ in _best(found, record):
        yield MemoryRow(
            safe(f"{scored.score:5.2f}", "$foreground-muted"), memory, f"({memory.reason})" if memory.reason else ""
        )


def _lessons(record: Record) -> Iterator[Widget]:
    for lesson in record.lessons:
        label = safe("◇ applied" if lesson.fix else "◇ advice", "$text-muted")
        yield Row(label, safe_line(f"{lesson.title}. {lesson.content}"))


def _attempts(record: Record) -> Iterator[Widget]:
    for rehearsed in record.every(Rehearsed):
        for index, attempt in enumerate(rehearsed.attempts):
            label = safe("✓ chosen", GOOD) if index == rehearsed.chosen else safe("  passed over", "$text-muted")
            yield Row(label, safe(attempt))
        yield from (Row(safe("  note", "$text-muted"), safe_line(note)) for note in rehearsed.notes)


def _changed(record: Record) -> Iterator[Widget]:
    for learned in record.every(Learned):
        for label, style, memories in changes(record, learned):
            yield from (MemoryRow(safe(label, style), memory) for memory in memories)


def _cost(record: Record) -> str:
    if (stopped := record.last(Stopped)) is None:
        return "The turn did not finish."
    usage = stopped.usage
    cached = f" ({usage.cached_tokens:,} cached)" if usage.cached_tokens else ""
    return " · ".join(
        (
            counted(usage.calls, "model call"),
            counted(usage.tokens, "token") + cached,
            f"{stopped.seconds:.1f} s",
            f"${usage.cost:.4f}" if usage.cost else "no cost",
        )
    )


SECTIONS = (
    ("Recalled, with scores", _recalled),
    ("Left out as stale", _left_out),
    ("Rules in the prompt", _rules_shown),
    ("Lessons used", _lessons),
    ("Attempts", _attempts),
    ("What the guard decided", _guard),
    ("What heed did", _decisions),
    ("What changed in memory", _changed),
)


class Why(Dialog[Correct | SaveAsTask]):
    HELP = "What this turn rested on. Tab to a memory and press Enter to correct it in the Memory tab."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "Next memory", id="why.next"),
        Binding("s", "save", "Save as audit task", id="why.save"),
    ]

    def __init__(self, record: Record, can_save: bool) -> None:
        super().__init__("Why?")
        self._record = record
        self._can_save = can_save

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="details"):
            yield Static(safe(f"❯ {shorten(self._record.request, 200)}", "b"))
            yield Static(_cost(self._record), classes="quiet")
            for title, section in SECTIONS:
                if rows := list(section(self._record)):
                    yield heading(title)
                    yield from rows

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "save" or self._can_save

    def action_save(self) -> None:
        self.dismiss(SaveAsTask())
