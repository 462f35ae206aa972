"""The store as one Markdown document, for reading."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby
from typing import IO

from assistant.domain.clock import at_epoch
from assistant.domain.memories import Memory, Status
from assistant.domain.text import printable
from assistant.service.core import Heed
from assistant.service.export.tables import MARKDOWN_TITLE
from assistant.service.inspector import profile
from assistant.tools.calendar.series import Series

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&]|^[#+=-]|(?<=^\d)[.)]")
_PAGE = 2000


def write(heed: Heed, file: IO[str]) -> None:
    file.write(f"{MARKDOWN_TITLE}\n\nExported on {heed.clock.now():%Y-%m-%d}.\n")
    sections = {
        "Profile": map(_plain, filter(None, [profile(heed)])),
        "Rules": (f"- {_plain(rule.memory.text)} *({_plain(rule.reading)})*" for rule in heed.rulebook.active()),
        "Memories": _memories(heed, ("active", "doubtful")),
        "No longer true, or archived": _memories(heed, ("stale", "archived")),
        "Calendar": _events(heed),
        "Reminders": _reminders(heed),
        "Lists": _lists(heed),
        "Conversations": _conversations(heed),
    }
    for title, lines in sections.items():
        for place, line in enumerate(lines):
            file.write(f"{line}\n" if place else f"\n## {title}\n\n{line.lstrip()}\n")


def _plain(text: str) -> str:
    """One line that shows as it was written, and makes no link, image or HTML."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable(text).split()))


def _memories(heed: Heed, statuses: tuple[Status, ...]) -> Iterator[str]:
    ids = [id for (id,) in heed.store.db.execute("SELECT id FROM memories ORDER BY said_at, id")]
    for start in range(0, len(ids), _PAGE):
        yield from (_line(m) for m in heed.memories.many(ids[start : start + _PAGE]) if m.status in statuses)


def _line(memory: Memory) -> str:
    speaker = f"{_plain(memory.speaker)}: " if memory.speaker else ""
    state = "" if memory.status == "active" else f" *({memory.status}: {_plain(memory.reason or 'no reason')})*"
    return f"- {memory.said_at:%Y-%m-%d} {speaker}{_plain(memory.text)}{state}"


def _events(heed: Heed) -> Iterator[str]:
    for (ics,) in heed.store.db.execute("SELECT ics FROM calendar_events WHERE calendar_id IS NULL ORDER BY first_at"):
        series = Series.parse(ics)
        start = series.master.start
        when = f"{start:%Y-%m-%d %H:%M}" if isinstance(start, datetime) else start.isoformat()
        yield f"- {when} {_plain(str(series.master.get('SUMMARY', '')))}{' *(repeats)*' if series.repeats else ''}"


def _reminders(heed: Heed) -> Iterator[str]:
    rows = heed.store.db.execute("SELECT text, due, zone, repeat, done FROM reminders ORDER BY due")
    for text, due, zone, repeat, done in rows:
        repeats = " *(repeats)*" if repeat else ""
        yield f"- [{'x' if done else ' '}] {at_epoch(due, zone):%Y-%m-%d %H:%M} {_plain(text)}{repeats}"


def _lists(heed: Heed) -> Iterator[str]:
    query = "SELECT name, text, ticked FROM lists JOIN list_items ON list_id = lists.id ORDER BY name, list_items.id"
    for name, items in groupby(heed.store.db.execute(query), lambda row: row[0]):
        yield f"\n### {_plain(name)}\n"
        yield from (f"- [{'x' if ticked else ' '}] {_plain(text)}" for _, text, ticked in items)


def _conversations(heed: Heed) -> Iterator[str]:
    rows = heed.store.db.execute(
        """SELECT c.id, role, speaker, text, said_at, zone, c.origin FROM conversations AS c
        JOIN messages ON conversation_id = c.id WHERE c.origin IN ('chat', 'import') ORDER BY c.id, messages.id"""
    )
    for _, messages in groupby(rows, lambda row: row[0]):
        for place, (_, role, speaker, text, at, zone, origin) in enumerate(messages):
            if not place:
                yield f"\n### {at_epoch(at, zone):%Y-%m-%d %H:%M}{' (imported)' if origin == 'import' else ''}"
            who = speaker or ("You" if role == "user" else "heed" if origin == "chat" else "Assistant")
            yield f"\n**{_plain(who)}:** " + "\\\n".join(_plain(line) for line in text.splitlines() if line.strip())
