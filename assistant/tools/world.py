"""The events, reminders, lists and drafts that a message may be about, each with the reference that tools take."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

import apsw

from assistant.config.paths import Home
from assistant.domain.dates import find_whens
from assistant.domain.text import key_terms, shorten
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.drafts import Draft, all_drafts
from assistant.tools.lists import all_lists
from assistant.tools.reminders import Reminder, open_reminders
from assistant.tools.repeats import describe_repeat
from assistant.tools.times import DAY, as_moment

Kind = Literal["event", "reminder", "list", "draft"]

_KINDS = ("event", "reminder", "list", "draft")
_LONGEST_TEXT = 2000
_LATEST_ACTIONS = 4
_MAX_DAYS = 3
_MAX_ITEMS = 40
_MAX_DRAFTS = 10
_PROSE = re.compile(r"^(?:SUMMARY|LOCATION)[^:\r\n]*:(.*)", re.MULTILINE)
_ORDINAL = re.compile(r"\b\d\d?(?:st|nd|rd|th)\b")
# Why a thing is in view. Sharing words with the message counts once for each word.
_JUST_CHANGED, _ON_A_NAMED_DAY, _SHARES_A_WORD = 4, 2, 3


@dataclass(frozen=True)
class Thing:
    kind: Kind
    ref: str
    label: str
    start: datetime | None = None
    name: str = ""  # an event's title or a reminder's words
    detail: str = ""  # the least that a change must know: who takes part, whether it repeats, or a list's items by line

    @property
    def key(self) -> tuple[str, str]:
        """The same for every occurrence of a series."""
        return key_of(self.kind, self.ref)

    def __str__(self) -> str:
        return f"{self.kind} {self.ref}{':' if self.kind == 'list' else ''} {self.label}"


def key_of(kind: str, ref: object) -> tuple[str, str]:
    return kind, str(ref).partition("/")[0]


def in_view(db: apsw.Connection, home: Home, now: datetime, text: str, limit: int = 12) -> list[Thing]:
    """Those just changed, those that share words or a day with the text, and then the soonest, while there is room."""
    text = text[:_LONGEST_TEXT]
    view = _View(db, now, key_terms(text), named_days(text, now))
    scored = [*view.events(limit), *view.reminders(), *view.lists(), *view.drafts(home)]

    def distance(thing: Thing) -> float:
        return abs((thing.start - now).total_seconds()) if thing.start else DAY.total_seconds()

    best = [thing for _, thing in sorted(scored, key=lambda pair: (-pair[0], distance(pair[1])))[:limit]]
    return sorted(best, key=lambda thing: (_KINDS.index(thing.kind), (thing.start or now).timestamp()))


def named_days(text: str, now: datetime) -> list[date]:
    """Any ordinal counts, since a day too many only brings a thing into view."""
    whens = find_whens(text, now, "future")
    loose = (found[0] for found in _ORDINAL.finditer(text) if not any(w.start <= found.start() < w.end for w in whens))
    more = (when for ordinal in loose for when in find_whens(f"on the {ordinal}", now, "future"))
    return [when.day for when in (*whens, *more) if when.day]


class _View:
    def __init__(self, db: apsw.Connection, now: datetime, terms: set[str], days: list[date]) -> None:
        self._db = db
        self._now = now
        self._terms = terms
        self._days = [day for day in dict.fromkeys(days) if abs(day.year - now.year) < 100][:_MAX_DAYS]
        undos = db.execute(
            "SELECT undo FROM actions WHERE undo IS NOT NULL AND at > ? ORDER BY id DESC LIMIT ?",
            ((now - DAY).timestamp(), _LATEST_ACTIONS),
        )
        steps = [step for (undo,) in undos for step in json.loads(undo)["steps"][:_MAX_ITEMS]]
        self._changed = {(step.get("table"), step.get("id") or step["path"]) for step in steps}

    def events(self, limit: int) -> Iterator[tuple[int, Thing]]:
        now, today = self._now, as_moment(self._now.date(), self._now)
        scores = self._event_scores()
        likely = sorted(scores, key=lambda event_id: -scores[event_id])[: 2 * limit]
        following: dict[int, Occurrence] = {}
        for item in occurrences(self._db, now, today + 8 * DAY):
            following.setdefault(item.event_id, item)
        for event_id in (event_id for event_id in likely if event_id not in following):
            found = occurrences(self._db, now, today + 800 * DAY, [event_id])[:1]
            if found := found or occurrences(self._db, today - 8 * DAY, now, [event_id]):
                following[event_id] = found[-1]
        named = [o for day in self._days for o in occurrences(self._db, as_moment(day, now), as_moment(day + DAY, now))]
        for item in dict.fromkeys([*following.values(), *named]):
            ref = f"#{item.event_id}" if following.get(item.event_id) == item else item.ref
            score = scores.get(item.event_id, 0) + _ON_A_NAMED_DAY * (item in named)
            yield score, event_thing(item, ref)

    def _event_scores(self) -> dict[int, int]:
        """From the stored text: parsing every event of a large calendar would take seconds."""
        query = "SELECT id, ics FROM calendar_events WHERE last_at IS NULL OR last_at >= ? ORDER BY first_at"
        rows = list(self._db.execute(query, ((self._now - 5 * DAY).timestamp(),)))
        scores = {
            row_id: self._score("calendar_events", row_id, " ".join(_PROSE.findall(ics.replace("\r\n ", ""))))
            for row_id, ics in rows
        }
        return {row_id: score for row_id, score in scores.items() if score}

    def reminders(self) -> Iterator[tuple[int, Thing]]:
        for item in open_reminders(self._db, self._now):
            score = self._score("reminders", item.id, item.text) + _ON_A_NAMED_DAY * (item.due.date() in self._days)
            yield score, reminder_thing(item)

    def lists(self) -> Iterator[tuple[int, Thing]]:
        for found in all_lists(self._db):
            scores = {item: self._score("list_items", item.id, item.text) for item in found.items}
            waiting = [item for item in found.items if not item.ticked]
            kept = set(sorted(waiting, key=lambda item: -scores[item])[:_MAX_ITEMS])
            more = [f"and {len(waiting) - len(kept)} more"] if len(waiting) > len(kept) else []
            items = [shorten(item.text, 60) for item in waiting if item in kept]
            label = ", ".join([*items, *more]) or "(empty)"
            score = self._score("lists", found.id, found.name) + max(scores.values(), default=0)
            yield score, Thing("list", shorten(found.name, 60), label, detail="\n".join(items))

    def drafts(self, home: Home) -> Iterator[tuple[int, Thing]]:
        """Only the likeliest comes with its text, which a revision needs whole."""
        every = all_drafts(home, _MAX_DRAFTS)
        scores = [self._score(None, f"drafts/{draft.path.name}", draft.line) for draft in every]
        for place, (score, draft) in enumerate(zip(scores, every, strict=True)):
            if score or not place:
                yield score, draft_thing(draft, with_body=score > 0 and place == scores.index(max(scores)))

    def _score(self, table: str | None, key: int | str, words: str) -> int:
        shared = len(self._terms & key_terms(words))
        return _JUST_CHANGED * ((table, key) in self._changed) + _SHARES_A_WORD * shared


def reminder_thing(item: Reminder) -> Thing:
    repeats = f", {describe_repeat(item.repeat, item.first_due)}" if item.repeat else ""
    label = f"{shorten(item.text, 120)}, {item.due:%a %Y-%m-%d %H:%M}{repeats}"
    return Thing("reminder", f"#{item.id}", label, item.due, item.text, detail_of(bool(item.repeat)))


def draft_thing(draft: Draft, *, with_body: bool) -> Thing:
    body = f", body: {json.dumps(draft.body[:_LONGEST_TEXT], ensure_ascii=False)}" if with_body else ""
    return Thing("draft", draft.ref, shorten(draft.line, 160) + body)


def event_thing(item: Occurrence, ref: str) -> Thing:
    parts = [
        shorten(item.title, 80),
        f"{item.start:%a %Y-%m-%d} all day" if item.all_day else f"{item.start:%a %Y-%m-%d %H:%M}-{item.end:%H:%M}",
        item.location and f"at {shorten(item.location, 60)}",
        item.attendees and f"with {shorten(', '.join(item.attendees), 80)}",
        item.rule and describe_repeat(item.rule, item.start),
        "read-only" if item.calendar else item.notes and f"notes: {shorten(item.notes, 120)}",
    ]
    label = ", ".join(part for part in parts if part)
    return Thing("event", ref, label, item.start, item.title, detail_of(bool(item.rule), item.attendees))


def detail_of(repeats: bool, attendees: Sequence[str] = ()) -> str:
    return " ".join(["repeats"] * repeats + [f"with {', '.join(attendees)}"] * bool(attendees))
