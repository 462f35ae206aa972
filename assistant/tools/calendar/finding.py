"""Which event a person means."""

from datetime import date, datetime, time

import apsw

from assistant.domain.dates import describe, find_whens
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.matching import best_matches, candidates, generic_terms, id_in, is_vague
from assistant.tools.times import DAY, as_moment, day_of, read_time
from assistant.tools.tool import ToolError

_GENERIC = generic_terms("event appointment meeting entry calendar schedule plans booking session next everything")
_HORIZON = 400 * DAY


def find_events(
    db: apsw.Connection, now: datetime, said: str, on: str | None, *, several: bool = False, since: str | None = None
) -> list[Occurrence]:
    """Occurrences in heed's own calendar: one, unless `several`.

    A series with no day named gives its next one, or its first from the day `since`.
    """
    day = day_of(read_time(on, now)) if on else None
    after = as_moment(day_of(read_time(since, now)), now) if since else now
    reference, _, place = said.strip().partition("/")
    if (event_id := id_in(reference)) is not None:
        found = _by_id(db, after, event_id, day or (read_time(place, now) if place else None))
        if since and not any(item.end > after for item in found):
            found = _by_id(db, after, event_id, None)
    else:
        found, day = _by_words(db, after, said, day)
    if not found:
        raise ToolError(f"I found no event like {said!r} " + (f"on {describe(day)}." if day else "in the coming year."))
    if len(found) > 1 and not several:
        raise ToolError(f"Which one do you mean? {candidates(item.line for item in found)}.")
    if own := [item for item in found if item.calendar is None]:
        return own
    raise ToolError(
        f"{found[0].title} is in the calendar {found[0].calendar!r}, which heed only reads. Change it there."
    )


def _by_id(db: apsw.Connection, now: datetime, event_id: int, place: date | datetime | None) -> list[Occurrence]:
    if place is not None:
        start = as_moment(place, now)
        found = occurrences(db, start, start + DAY, [event_id])
        return [item for item in found if item.start == start][:1] if isinstance(place, datetime) else found
    for span in (8 * DAY, _HORIZON, 100 * _HORIZON):
        if found := occurrences(db, now, now + span, [event_id]):
            return found[:1]
    return occurrences(db, now - 100 * _HORIZON, now, [event_id])[-1:]


def _by_words(db: apsw.Connection, now: datetime, said: str, day: date | None) -> tuple[list[Occurrence], date | None]:
    found = _matches(db, now, said, day)
    words, said_day, said_time = _without_times(said, now)
    if words != said and not any(item.title.casefold() == said.strip().casefold() for item in found):
        day = day or (day_of(read_time(said_day.isoformat(), now)) if said_day else None)
        found = _matches(db, now, words, day, said_time)
    if day is None:
        found = _next_of_each(found, now)
        if words.casefold().split()[:2] in (["my", "next"], ["the", "next"]) or words.casefold().startswith("next "):
            found = found[:1]
    return found, day


def _matches(
    db: apsw.Connection, now: datetime, words: str, day: date | None, at: time | None = None
) -> list[Occurrence]:
    start = as_moment(day or now.date(), now)
    pool = [
        item for item in occurrences(db, start, start + (DAY if day else _HORIZON)) if at in (None, item.start.time())
    ]
    found = best_matches(words, pool, lambda item: item.title, _GENERIC)
    if not found and is_vague(words, _GENERIC):
        # "Everything" with no day must not empty the calendar.
        return pool if day or at or "next" in words.casefold() else []
    return found or best_matches(words, pool, lambda i: " ".join((i.title, i.location, *i.attendees)), _GENERIC)


def _without_times(said: str, now: datetime) -> tuple[str, date | None, time | None]:
    day, at = None, None
    for when in reversed(find_whens(said, now, "future")):
        said = f"{said[: when.start]} {said[when.end :]}"
        day, at = (None if when.last_day else when.day) or day, when.time or at
    return said, day, at


def _next_of_each(found: list[Occurrence], now: datetime) -> list[Occurrence]:
    first: dict[int, Occurrence] = {}
    for item in [item for item in found if item.end >= now] or found:
        first.setdefault(item.event_id, item)
    return list(first.values())
