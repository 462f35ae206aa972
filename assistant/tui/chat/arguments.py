"""A call's exact arguments, each with where it came from, and the approval that shows them."""

from collections.abc import Mapping

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from assistant.agent.user import Approval
from assistant.domain.calls import Call, Source
from assistant.domain.memories import Memory
from assistant.tools.arguments import argument_in_words, tool_in_words
from assistant.tui.dialogs import Choice, Question
from assistant.tui.rows import Row, short_date
from assistant.tui.text import safe, safe_line

ORIGINS = {
    "request": "from your request",
    "result": "from a tool's result",
    "computed": "worked out by code",
    "inferred": "inferred by the model: check it",
    "written": "written by the model",
    "memory": "from a memory that has been erased",
}
ANSWERS: tuple[Choice[Approval], ...] = (
    Choice("y", "Allow once", "once"),
    Choice("a", "Always allow", "always"),
    Choice("n", "Not now", "no"),
    Choice("v", "Never allow", "never"),
)


def argument_rows(call: Call, memories: Mapping[int, Memory]) -> list[Widget]:
    rows: list[Widget] = []
    for name, value in call.args.items():
        text = Content.assemble(
            safe(argument_in_words(value), "b"), "\n", _origin(call.sources.get(name), memories, call.status == "done")
        )
        rows.append(Row(safe_line(tool_in_words(name).lower(), "$foreground-muted"), text, "-argument"))
    return rows


def _origin(source: Source | None, memories: Mapping[int, Memory], ran: bool) -> Content:
    if source is None:
        return safe("↳ the tool's default", "$text-secondary") if ran else safe("↳ no source recorded", "$text-warning")
    said = [memories[id] for id in source.memory_ids if id in memories]
    quotes = [f"“{memory.text}” ({short_date(memory.said_at)})" for memory in said]
    origin = "from memory: " + "; ".join(quotes) if source.kind == "memory" and said else ORIGINS[source.kind]
    return safe_line(f"↳ {origin}", "$text-warning" if source.kind in ("written", "inferred") else "$text-secondary")


def approval_question(call: Call, memories: Mapping[int, Memory]) -> Question[Approval]:
    lead = Static("This acts outside heed, so heed cannot undo it.", classes="lead")
    rows = argument_rows(call, memories) if call.args else [Static("It takes no arguments.")]
    return Question(f"Allow “{tool_in_words(call.tool)}”?", [lead, *rows], ANSWERS, unbidden=True)
