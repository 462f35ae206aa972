"""What each view of the Memory tab lists. A view is one function in VIEWS, and runs off the screen's thread."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from assistant.domain.memories import Kind, Memory, Status
from assistant.service import people
from assistant.service.core import Heed
from assistant.service.inspector import Inspector
from assistant.tui.memory.listing import Entry

REVIEW_LIMIT = 500


@dataclass(frozen=True)
class Wanted:
    query: str = ""
    kind: Kind | None = None
    status: Status | None = None
    subject: str | None = None
    person: people.Entity | None = None  # whose page; None is the user's


@dataclass(frozen=True)
class Listed:
    entries: list[Entry]
    total: int


@dataclass(frozen=True)
class View:
    read: Callable[[Heed, Wanted, int], Listed]  # given the filters and how many entries are wanted
    noun: tuple[str, str]
    when_empty: str


def entry(memory: Memory) -> Entry:
    return Entry(memory, "pinned" if memory.pinned and memory.status == "active" else memory.status)


def _memories(heed: Heed, wanted: Wanted, limit: int) -> Listed:
    statuses = (wanted.status,) if wanted.status else None
    page = Inspector(heed).page(wanted.query, statuses=statuses, kind=wanted.kind, subject=wanted.subject, limit=limit)
    return Listed([entry(memory) for memory in page.memories], page.total)


def _rules(heed: Heed, wanted: Wanted, limit: int) -> Listed:
    rules = heed.rulebook.active()[::-1]
    return Listed([Entry(rule.memory, rule.standing) for rule in rules], len(rules))


def _review(heed: Heed, wanted: Wanted, limit: int) -> Listed:
    proposed = {rule.id for rule in heed.rulebook.proposals()}
    queue = Inspector(heed).review_queue(REVIEW_LIMIT)
    return Listed([Entry(m, "proposed" if m.id in proposed else m.status) for m in queue], len(queue))


def _page(heed: Heed, wanted: Wanted, limit: int) -> Listed:
    sections = people.page_of(heed, wanted.person)
    entries = [replace(entry(memory), section=title) for title, held in sections.items() for memory in held]
    return Listed(entries, len(entries))


VIEWS = {
    "memories": View(
        _memories,
        ("memory", "memories"),
        "Nothing is remembered yet. Tell heed something in Chat, or press a to add it.",
    ),
    "rules": View(
        _rules, ("rule", "rules"), "No rules yet. Say one in Chat, such as “Never schedule anything on Sundays”."
    ),
    "review": View(_review, ("to review", "to review"), "Nothing needs your word."),
    "people": View(_page, ("memory", "memories"), "This page fills as you tell heed about yourself. Press a to add."),
}
