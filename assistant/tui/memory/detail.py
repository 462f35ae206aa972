"""Everything about one memory: its source, its timeline, where it was used and, for a rule, how it is read."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from assistant.domain.memories import USER, Memory
from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.service.inspector import Detail as Facts
from assistant.service.inspector import Inspector
from assistant.tui.memory.listing import STATES, Entry
from assistant.tui.rows import Row, short_date
from assistant.tui.text import safe, safe_line

if TYPE_CHECKING:
    from assistant.rules.rulebook import Rule

SHOWN = 2000  # characters
ORIGINS = {"chat": "in chat", "manual": "added by you", "import": "imported", "agent": "written by another agent"}


@dataclass(frozen=True)
class Dossier:
    facts: Facts
    rule: Rule | None
    conflicts: list[Memory]


def read_dossier(heed: Heed, entry: Entry) -> Dossier:
    id, rulebook = entry.memory.id, heed.rulebook
    rule, conflicts = None, []
    if entry.state == "proposed":
        rule = next((rule for rule in rulebook.proposals() if rule.id == id), None)
    elif entry.memory.pinned:
        rule = rulebook.get(id)
        conflicts = [(b if a.id == id else a).memory for a, b in rulebook.conflicts() if id in (a.id, b.id)]
    return Dossier(Inspector(heed).detail(id), rule, conflicts)


class Detail(VerticalScroll):
    HELP = "Where the memory came from, what it replaced or what replaced it, and the turns that rested on it."

    async def show(self, dossier: Dossier | None) -> None:
        async with self.batch():
            await self.remove_children()
            self.border_title = f"Memory {dossier.facts.memory.id}" if dossier else None
            if dossier:
                await self.mount_all([*_summary(dossier), *_history(dossier.facts)])
        self.scroll_home(animate=False)


def _summary(dossier: Dossier) -> Iterator[Widget]:
    memory, source, rule = dossier.facts.memory, dossier.facts.source, dossier.rule
    yield Static(safe(shorten(memory.text, SHOWN)), classes="words")
    about = "you" if memory.subject == USER else memory.subject
    traits = (memory.reason, f"{memory.kind} about {about}", memory.pinned and "pinned")
    yield Row("State", safe(*STATES[memory.status]) + safe("".join(f" · {trait}" for trait in traits if trait)))
    if rule:
        yield Row(
            safe("Enforced", "$text-success") if rule.enforced else safe("Advisory", "$text-warning"), rule.reading
        )
    for other in dossier.conflicts:
        yield Row(safe("Conflicts", "$text-error"), safe_line(f"with “{other.text}”"))
    if memory.restatement:
        yield Row("Means", memory.restatement)
    if memory.valid_until and not rule:
        yield Row("Holds until", short_date(memory.valid_until))
    if memory.local_only:
        yield Row("Private", "never shown to a hosted model")
    speaker = f", said by {memory.speaker}" if memory.speaker else ""
    yield Row("Said", f"{short_date(memory.said_at)}, {memory.said_at:%H:%M}, {ORIGINS[memory.origin]}{speaker}")
    if source and source.text.strip() != memory.text:
        yield Row("Source", f"“{shorten(source.text, SHOWN)}”")


def _history(facts: Facts) -> Iterator[Widget]:
    if len(facts.timeline) > 1:
        yield Row("Timeline", Content("\n").join(_step(memory, facts.memory.id) for memory in facts.timeline))
    lists = (
        ("Once said", facts.earlier_wordings),
        ("Said again", facts.repeats),
        ("Stopped", [(message.said_at, message.text) for message in facts.stopped]),
        ("Used in", [(message.said_at, message.text) for message in facts.used_in if message not in facts.stopped]),
    )
    for label, items in lists:
        if items:
            lines = (
                safe_line(f"“{shorten(text, 120)}”") + safe(f" {short_date(at)}", "$text-muted") for at, text in items
            )
            yield Row(label, Content("\n").join(lines))


def _step(memory: Memory, shown_id: int) -> Content:
    label, colour = STATES[memory.status]
    words = safe_line(shorten(memory.text, 120), "b" if memory.id == shown_id else "")
    return Content.assemble((f"{label[0]} ", colour), words, (f" {short_date(memory.said_at)}", "$text-muted"))
