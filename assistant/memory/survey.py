"""Questions over many memories. Code filters, orders and counts, whatever fits in a prompt."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from assistant.domain.dates import find_whens
from assistant.domain.errors import InputError
from assistant.domain.memories import USER, Memory
from assistant.domain.text import fold, shorten, storable
from assistant.memory.directory import Directory
from assistant.memory.keywords import all_of, any_of, stems_of_word
from assistant.memory.memories import IN_IDS, Memories
from assistant.memory.people.identity import Entity
from assistant.memory.query import Period, content_words, other_forms, period_of
from assistant.memory.recall import FLOOR, Recaller

MOST_READ = 5000
_MOST_WORDS = 20
_ALWAYS: Period = datetime(1, 1, 2, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
_DAY = "coalesce(m.happened_at, m.valid_from, m.said_at)"
_MATCHING = "m.id IN (SELECT rowid FROM memory_terms(:{}))"


@dataclass(frozen=True)
class Filter:
    words: Sequence[str] = ()  # any of them; one of several words needs them all
    about: str = ""  # a name, a relation or "me"
    period: Period | None = None
    without: Sequence[int] = ()


@dataclass(frozen=True)
class Survey:
    counted: list[Memory]  # they hold, or ran their course; by their day, earliest first
    outdated: list[Memory]  # replaced, corrected or called off
    near: list[Memory]  # they pass the other filters and are close in meaning, but hold none of the words
    people: list[Entity]  # those whom `about` fits
    is_cut: bool  # more than MOST_READ passed, and these are the latest


def day_of(memory: Memory) -> datetime:
    """The day that it speaks of, or else the day on which it was said."""
    return memory.happened_at or memory.valid_from or memory.said_at


def survey(recaller: Recaller, wanted: Filter, *, private: bool = True, near: int = 0) -> Survey:
    memories = recaller.memories
    about, people, ids = _about(memories, wanted.about, private)
    start, end = wanted.period or _ALWAYS
    values = {
        "ids": json.dumps(ids),
        "name": _expression([wanted.about]),
        "words": _expression(wanted.words),
        "without": json.dumps(list(wanted.without)),
        "start": start.timestamp(),
        "end": end.timestamp(),
    }
    passes = f"""{about} AND ({int(private)} OR NOT m.local_only)
        AND m.id NOT IN (SELECT value FROM json_each(:without))
        AND {_DAY} < :end AND ({_DAY} >= :start OR m.valid_until > :start)"""
    holds_words = _MATCHING.format("words") if values["words"] else str(int(not wanted.words))
    latest = f"ORDER BY {_DAY} DESC, m.id DESC LIMIT {MOST_READ + 1}"
    found = memories.select(f"{holds_words} AND {passes} {latest}", **values)
    close: list[Memory] = []
    if near and wanted.words:
        hits = recaller.search(", ".join(wanted.words), min(len(found), 200) + 10 * near, private=private)
        ranked = [hit.memory for hit in hits if hit.similarity >= FLOOR]
        among = f"m.id IN ({', '.join(str(memory.id) for memory in ranked)})"
        passing = set(memories.select(f"{among} AND {passes}", **values)).difference(found)
        close = [memory for memory in ranked if memory in passing][:near]
    ordered = found[:MOST_READ][::-1]
    counted, outdated = ([m for m in ordered if _is_outdated(m) == which] for which in (False, True))
    return Survey(counted, outdated, close, people, len(found) > MOST_READ)


def read_period(now: datetime, during: str = "", after: str = "", before: str = "") -> Period | None:
    """The days that three expressions of time leave. `after` and `before` leave out the day that they name."""
    if not (during or after or before):
        return None
    start, end = _days(during, now) if during else _ALWAYS
    return (
        max(start, _days(after, now)[1]) if after else start,
        min(end, _days(before, now)[0]) if before else end,
    )


def _days(expression: str, now: datetime) -> Period:
    text = re.sub(r"(?<![\d-])(\d{4})-(\d\d)(?![\d-])", _as_a_month, storable(expression[:200]))
    text = re.sub(r"(^|\bto )(\d{4})(?![\d-])", r"\1in \2", text.strip())
    # Each end is read by itself too, since "January to February" is otherwise taken for one of them.
    whens = find_whens(text, now, "past")
    whens += [when for part in text.split(" to ")[:-1] for when in find_whens(part, now, "past")]
    periods = [period_of(when, now) for when in whens if when.day]
    if not periods:
        example = "Give a day, a month, a year or a range, such as “2026-03-01 to 2026-03-14”."
        raise InputError(f"“{shorten(expression, 60)}” is not a time that heed can read. {example}")
    return min(start for start, _ in periods), max(end for _, end in periods)


def _as_a_month(match: re.Match[str]) -> str:
    return f"{datetime(2000, int(match[2]), 1, tzinfo=UTC):%B} {match[1]}" if 1 <= int(match[2]) <= 12 else match[0]


def _about(memories: Memories, who: str, private: bool) -> tuple[str, list[Entity], list[int]]:
    """An SQL condition, those whom `who` fits, and the memories that are linked to them."""
    if not who.strip():
        return "1", [], []
    if fold(who).strip() in ("me", USER, "the user"):
        return f"m.subject = '{USER}'", [], []
    directory = Directory(memories, private)
    people = directory.matching(who)
    unsure = [link.memory_id for link, possible in directory.unsettled() if any(one in possible for one in people)]
    # Words that no model has read are linked to nobody, so there the name itself has to do.
    named = f"({int(not people)} OR NOT m.is_read) AND {_MATCHING.format('name')}" if _expression([who]) else "0"
    missed = [id for person in people[:_MOST_WORDS] for id in _missed(memories, person)]
    return f"(m.id {IN_IDS} OR {named})", people, [*directory.memory_ids(people), *unsure, *missed]


def _missed(memories: Memories, person: Entity) -> list[int]:
    """Memories that hold the name as a name, and whose reading named nobody. A small model often overlooks one."""
    names = [name for name in person.names if name[:1].isupper()]
    if not (terms := _expression(names)):
        return []
    unlinked = "NOT EXISTS (SELECT 1 FROM namings WHERE memory_id = m.id)"
    found = memories.select(f"{_MATCHING.format('name')} AND {unlinked} LIMIT {MOST_READ}", name=terms)
    written = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})\b")
    return [memory.id for memory in found if written.search(memory.text)]


def _expression(phrases: Sequence[str]) -> str:
    each = (
        all_of(
            any_of((part, *other_forms(part)))
            for word in content_words(storable(phrase[:200]))
            for part in stems_of_word(word)
        )
        for phrase in phrases[:_MOST_WORDS]
    )
    return " OR ".join(f"({expression})" for expression in each if expression)


def _is_outdated(memory: Memory) -> bool:
    """A trip that is over still happened, and an archived memory is still true."""
    has_run_its_course = memory.kind == "event" and memory.valid_until is not None and memory.replaced_by is None
    return not (memory.holds or has_run_its_course) and (memory.status == "stale" or memory.replaced_by is not None)
