"""The quiet lines under a reply. They are read from the trace, so they show what happened whatever the reply says."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from assistant.domain.calls import Call
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.domain.trace import Acted, Forgot, Guarded, Learned, Stopped
from assistant.tools.arguments import tool_in_words
from assistant.tui.chat.record import Record
from assistant.tui.text import counted

QUOTE_WIDTH = 56
GOOD, BAD, WARY, QUIET = "$text-success", "$text-error", "$text-warning", "$text-secondary"
CALL_LABELS = {
    "done": ("✓ Done", GOOD),
    "blocked": ("✗ Blocked", BAD),
    "declined": ("✗ Declined", WARY),
    "failed": ("✗ Failed", BAD),
    "proposed": ("? Waiting", WARY),
}
EARLY_STOPS = {
    "cancelled": "You stopped this reply.",
    "step limit": "The turn reached its limit of steps.",
    "token limit": "The turn reached its limit of tokens.",
    "error": "The turn ended in an error.",
}

Undoable = int | Learned  # an action's id, or what a message changed in memory


@dataclass(frozen=True)
class Note:
    label: str
    style: str
    text: str
    undo: Undoable | None = None


def notes_of(record: Record) -> list[Note]:
    return [
        *(receipt(event.call, record.reply, record.undoable | record.undone) for event in record.every(Acted)),
        *(Note("− Erased", WARY, counted(event.count, "item")) for event in record.every(Forgot) if event.count),
        *_rules(record),
        *_outcome(record),
        *(note for learned in record.every(Learned) for note in _learned(record, learned)),
    ]


def receipt(call: Call, reply: str = "", undoable: Container[int] = ()) -> Note:
    """What became of a call. Where the reply has just said the receipt, a few words stand for it."""
    label, style = ("✓ Read", QUIET) if (call.effect, call.status) == ("read", "done") else CALL_LABELS[call.status]
    text = tool_in_words(call.tool) if call.receipt.rstrip(".") in reply else call.receipt
    return Note(label, style, text, call.action_id if call.action_id in undoable else None)


def quoted(memories: Sequence[Memory]) -> str:
    """One line: the first, and how many more there are."""
    more = f" and {len(memories) - 1} more" if len(memories) > 1 else ""
    return f"“{shorten(memories[0].text, QUOTE_WIDTH - len(more))}”{more}"


def _rules(record: Record) -> Iterator[Note]:
    checks = record.every(Guarded)
    if not checks:
        return
    # What the guard said last of each tool stands: an earlier breach was repaired.
    verdicts = {check.tool: check for check in checks}.values()
    broken = [id for check in verdicts for id in check.broken]
    for verdict, label, style in (
        ("blocked", "◆ Against", BAD),
        ("asked", "◆ Ask first", WARY),
    ):
        if rules := record.known(id for check in verdicts if check.verdict == verdict for id in check.broken):
            yield Note(label, style, quoted(rules))
    checked = [id for check in verdicts for id in check.checked if id not in broken]
    if waived := record.known(id for id in checked if id in record.waived):
        yield Note("◆ Waived", WARY, quoted(waived))
    if kept := record.known(id for id in checked if id not in record.waived):
        yield Note("◆ Checked", QUIET, quoted(kept))


def _outcome(record: Record) -> Iterator[Note]:
    if stopped := record.last(Stopped):
        rules = {id for check in record.every(Guarded) for id in check.checked + check.broken}
        if used := record.known(id for id in stopped.used if id not in rules):
            yield Note("◇ Used", QUIET, quoted(used))
        if stopped.reason in EARLY_STOPS:
            yield Note("■ Stopped", WARY, EARLY_STOPS[stopped.reason])


def changes(record: Record, learned: Learned) -> tuple[tuple[str, str, list[Memory]], ...]:
    """What a message did to memory: a label, its style, and the memories."""
    marked = record.known(learned.marked)
    return (
        ("+ Saved", GOOD, record.known(id for id in learned.saved if id not in learned.pinned)),
        ("+ Pinned", GOOD, record.known(learned.pinned)),
        ("+ Restored", GOOD, record.known(learned.restored)),
        ("− Now stale", WARY, [memory for memory in marked if memory.status == "stale"]),
        ("? In doubt", WARY, [memory for memory in marked if memory.status == "doubtful"]),
        ("− Lifted", WARY, record.known(learned.lifted)),
    )


def _learned(record: Record, learned: Learned) -> Iterator[Note]:
    undo: Learned | None = learned  # one undo takes back all of it
    for label, style, memories in changes(record, learned):
        if memories:
            yield Note(label, style, quoted(memories), undo)
            undo = None
    for id in learned.pinned:
        if (rule := record.rules.get(id)) and (rule.translation or rule.reading) not in record.reply:
            yield Note(f"  {rule.standing}", "$foreground-muted", rule.reading)
    if again := record.known(learned.reinforced):
        yield Note("= Known", QUIET, quoted(again))
    for pair in learned.conflicts:
        if len(both := record.known(pair)) == 2:
            yield Note("! Conflict", BAD, f"{quoted(both[:1])} and {quoted(both[1:])} cannot both hold.")
