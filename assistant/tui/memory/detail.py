"""Everything about one memory: its source, its timeline, where it was used and, for a rule, how it is read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from assistant.domain.memories import USER, Memory
from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.service.inspector import Detail as Facts
from assistant.service.inspector import Inspector
from assistant.tui.memory.listing import STATES, Entry
from assistant.tui.rows import short_date
from assistant.tui.text import safe, safe_line

if TYPE_CHECKING:
    from assistant.rules.rulebook import Rule

Field = tuple[str, Content]

SHOWN = 2000  # characters
LABEL_CELLS = 12
ORIGINS = {"chat": "in chat", "manual": "added by you", "import": "imported", "agent": "written by another agent"}


@dataclass(frozen=True)
class Dossier:
    facts: Facts
    rule: Rule | None
    conflicts: list[Memory]
    proposed: bool


def read_dossier(heed: Heed, entry: Entry) -> Dossier:
    id, rulebook = entry.memory.id, heed.rulebook
    rule, conflicts = None, []
    if entry.state == "proposed":
        rule = next((rule for rule in rulebook.proposals() if rule.id == id), None)
    elif entry.memory.pinned:
        rule = rulebook.get(id)
        conflicts = [(b if a.id == id else a).memory for a, b in rulebook.conflicts() if id in (a.id, b.id)]
    return Dossier(Inspector(heed).detail(id), rule, conflicts, entry.state == "proposed")


class Sheet(Widget):
    """Labelled lines in one widget. Mounting a Row for each would slow every move of the cursor."""

    DEFAULT_CSS = "Sheet { height: auto; }"

    def __init__(self) -> None:
        super().__init__()
        self.fields: list[Field] = []

    def _lines(self, width: int) -> Iterator[Content]:
        for label, text in self.fields:
            indent = LABEL_CELLS if label else 0
            for number, line in enumerate(text.wrap(max(LABEL_CELLS, width - indent))):
                yield safe(("" if number else label).ljust(indent), "$foreground-muted") + line.rstrip()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(1 for _ in self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))


class Detail(VerticalScroll):
    HELP = "Where the memory came from, what it replaced or what replaced it, and the turns that rested on it."

    def __init__(self) -> None:
        self._sheet = Sheet()
        super().__init__(self._sheet)

    def show(self, dossier: Dossier | None) -> None:
        self.border_title = f"Memory {dossier.facts.memory.id}" if dossier else None
        self._sheet.fields = [*_summary(dossier), *_history(dossier.facts)] if dossier else []
        self._sheet.refresh(layout=True)
        self.scroll_home(animate=False, immediate=True)


def _summary(dossier: Dossier) -> Iterator[Field]:
    memory, source, rule = dossier.facts.memory, dossier.facts.source, dossier.rule
    yield "", safe(shorten(memory.text, SHOWN), "b")
    about = "you" if memory.subject == USER else memory.subject
    traits = (memory.reason, f"{memory.kind} about {about}", memory.pinned and "pinned")
    yield "State", safe(*STATES[memory.status]) + safe("".join(f" · {trait}" for trait in traits if trait))
    if rule and dossier.proposed:
        yield "Proposed", safe(f"Not a rule until you say that it holds. {rule.reading}", "$text-warning")
    elif rule:
        yield rule.standing.capitalize(), safe(rule.reading, "$text-secondary")
    for other in dossier.conflicts:
        yield "Conflicts", safe_line(f"with “{other.text}”", "$text-error")
    if memory.restatement:
        yield "Means", safe(memory.restatement)
    if memory.context:
        yield "Note", safe_line(memory.context)
    if memory.valid_until and not rule:
        yield "Until", safe(short_date(memory.valid_until))
    if memory.local_only:
        yield "Private", safe("never shown to a hosted model")
    speaker = f", said by {memory.speaker}" if memory.speaker else ""
    yield "Said", safe(f"{short_date(memory.said_at)}, {memory.said_at:%H:%M}, {ORIGINS[memory.origin]}{speaker}")
    if source and source.text.strip() != memory.text:
        yield "Source", safe(f"“{shorten(source.text, SHOWN)}”")


def _history(facts: Facts) -> Iterator[Field]:
    if len(facts.timeline) > 1:
        yield "", safe("Timeline", "b")
        yield from ((short_date(memory.said_at), _step(memory, facts.memory.id)) for memory in facts.timeline)
    lists = (
        ("Once said", facts.earlier_wordings),
        ("Said again", facts.repeats),
        ("Stopped", [(message.said_at, message.text) for message in facts.stopped]),
        ("Used in", [(message.said_at, message.text) for message in facts.used_in if message not in facts.stopped]),
    )
    for label, items in lists:
        if items:
            yield "", safe(label, "b")
            yield from ((short_date(at), safe_line(f"“{shorten(text, 120)}”")) for at, text in items)


def _step(memory: Memory, shown_id: int) -> Content:
    label, colour = STATES[memory.status]
    words = safe(shorten(memory.text, 120), "" if memory.id == shown_id else "$foreground-muted")
    return Content.assemble((f"{label[0]} ", colour), words)
