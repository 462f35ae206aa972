"""One event, or one repeating series with its exceptions, as iCalendar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, Self
from urllib.parse import quote, unquote
from uuid import uuid4

import recurring_ical_events
from icalendar import Calendar, Event, vRecur

from assistant.domain.calls import Json
from assistant.domain.text import printable
from assistant.tools.times import DAY, as_moment, day_of, describe_span, local_iso

Time = date | datetime
_TEXTS = {"title": "SUMMARY", "location": "LOCATION", "notes": "DESCRIPTION"}


@dataclass(frozen=True)
class Occurrence:
    event_id: int
    title: str
    start: datetime  # in the user's zone; an all-day event runs from midnight to midnight
    end: datetime
    all_day: bool
    location: str
    attendees: tuple[str, ...]
    notes: str
    busy: bool
    calendar: str | None  # None is heed's own
    recurrence_id: Time | None  # its place in a series
    rule: str | None  # of its series

    @property
    def ref(self) -> str:
        """Names it to a tool. "#7" alone is the next one of a series."""
        return f"#{self.event_id}" + (f"/{local_iso(self.start)}" if self.recurrence_id else "")

    @property
    def when(self) -> str:
        return describe_span(self.start, self.end) + (" (all day)" if self.all_day else "")

    @property
    def line(self) -> str:
        return f"{self.title}: {self.when}" + (f", at {self.location}" if self.location else "")

    def as_json(self) -> Json:
        return {
            "ref": self.ref,
            "title": self.title,
            "start": local_iso(self.start.date() if self.all_day else self.start),
            "end": local_iso(self.end.date() - DAY if self.all_day else self.end),
            "all_day": self.all_day,
            "location": self.location,
            "attendees": list(self.attendees),
            "notes": self.notes,
            "repeats": self.recurrence_id is not None,
            "calendar": self.calendar,
        }


class Series:
    """The VEVENTs that share a UID, and the VTIMEZONEs that only their file knew."""

    def __init__(self, components: Sequence[Any]) -> None:
        self.events: list[Any] = [part for part in components if part.name == "VEVENT"]
        self.zones: list[Any] = [part for part in components if part.name == "VTIMEZONE"]

    @classmethod
    def parse(cls, ics: str) -> Self:
        return cls(Calendar.from_ical(ics.encode()).subcomponents)

    @classmethod
    def create(cls, title: str, start: Time, end: Time, now: datetime, rule: str | None, details: Json) -> Self:
        event = Event()
        event.add("UID", str(uuid4()))
        event.add("DTSTAMP", now.astimezone(UTC))
        set_times(event, start, end)
        set_details(event, details | {"title": title})
        set_rule(event, rule, now)
        return cls([event])

    @property
    def uid(self) -> str:
        return str(self.events[0]["UID"])

    @property
    def master(self) -> Any:
        """A file may hold only the exceptions of a series. Then the first stands in."""
        return next((event for event in self.events if "RECURRENCE-ID" not in event), self.events[0])

    @property
    def repeats(self) -> bool:
        return "RRULE" in self.master or "RDATE" in self.master or len(self.events) > 1

    @property
    def rule(self) -> str | None:
        return next((str(rule.to_ical().decode()) for rule in many(self.master, "RRULE")), None)

    @property
    def ics(self) -> str:
        return str(wrap(self.zones + self.events).to_ical().decode())

    def columns(self) -> Json:
        """Its row. The bounds have slack, since dates and floating times move with the user's zone."""
        starts = [event.start for event in self.events]
        ends = [event.end for event in self.events]
        for rule in many(self.master, "RRULE"):
            length = day_of(self.master.end) - day_of(self.master.start)
            ends.append(day_of(rule["UNTIL"][0]) + length if "UNTIL" in rule else None)
        endless = None in ends or "RDATE" in self.master
        return {
            "uid": self.uid,
            "ics": self.ics,
            "first_at": min(map(_epoch_of_day, starts)) - 2 * DAY.total_seconds(),
            "last_at": None if endless else max(map(_epoch_of_day, ends)) + 3 * DAY.total_seconds(),
        }

    def between(self, start: datetime, end: datetime, event_id: int, calendar: str | None) -> Iterator[Occurrence]:
        repeats, rule = self.repeats, self.rule
        query = recurring_ical_events.of(wrap(self.events), skip_bad_series=True) if repeats else None
        for event in query.between(start - DAY, end + DAY) if query else self.events:
            first, last = as_moment(event.start, start), as_moment(event.end, start)
            if first >= end or (last <= start and first < start) or str(event.get("STATUS")).upper() == "CANCELLED":
                continue
            all_day = not isinstance(event.start, datetime)
            yield Occurrence(
                event_id,
                " ".join(_text(event, "SUMMARY").split()) or "(no title)",
                first,
                max(last, first + DAY) if all_day else last,
                all_day,
                " ".join(_text(event, "LOCATION").split()),
                tuple(map(_name_of, many(event, "ATTENDEE"))),
                _text(event, "DESCRIPTION"),
                str(event.get("TRANSP", "TRANSPARENT" if all_day else "OPAQUE")).upper() == "OPAQUE",
                calendar,
                event["RECURRENCE-ID"].dt if repeats else None,
                rule,
            )

    def exception(self, recurrence_id: Time) -> Any:
        return next((e for e in self.events if "RECURRENCE-ID" in e and e["RECURRENCE-ID"].dt == recurrence_id), None)

    def revise(self, now: datetime) -> None:
        # All get the same number: readers drop an exception that is older than its series.
        sequence = max(event.sequence for event in self.events) + 1
        for event in self.events:
            event.sequence = sequence
            event.pop("DTSTAMP", None)
            event.add("DTSTAMP", now.astimezone(UTC))


def wrap(components: Sequence[Any]) -> Any:
    calendar = Calendar()
    calendar.add("VERSION", "2.0")
    calendar.add("PRODID", "-//heed//EN")
    calendar.subcomponents = list(components)
    return calendar


def many(event: Any, name: str) -> list[Any]:
    value = event.get(name, [])
    return value if isinstance(value, list) else [value]


def set_times(event: Any, start: Time, end: Time) -> None:
    for name in ("DTSTART", "DTEND", "DURATION"):
        event.pop(name, None)
    event.add("DTSTART", start)
    event.add("DTEND", end)


def set_details(event: Any, details: Json) -> None:
    """Sets those that are named. An empty value takes one away."""
    for field, name in _TEXTS.items():
        if field in details:
            event.pop(name, None)
            if details[field]:
                event.add(name, printable(details[field]))
    if "attendees" in details:
        known = {_name_of(person): person for person in many(event, "ATTENDEE")}
        event.pop("ATTENDEE", None)
        for person in details["attendees"]:
            name = " ".join(printable(person).split())
            address = f"mailto:{quote(name, safe='@+')}" if "@" in name and " " not in name else "invalid:nomail"
            event.add("ATTENDEE", known.get(name, address), {"CN": name})


def set_rule(event: Any, rule: str | None, now: datetime) -> None:
    event.pop("RRULE", None)
    if rule:
        recurrence = vRecur.from_ical(rule)
        if "UNTIL" in recurrence and not getattr(event.start, "tzinfo", None):
            until = as_moment(recurrence["UNTIL"][0], now).replace(tzinfo=None)
            recurrence["UNTIL"] = [until if isinstance(event.start, datetime) else until.date()]
        event.add("RRULE", recurrence)


def _name_of(person: Any) -> str:
    return str(person.params.get("CN") or unquote(person.partition(":")[2]))


def _text(event: Any, name: str) -> str:
    return str(next(iter(many(event, name)), ""))


def _epoch_of_day(value: Time) -> float:
    return (day_of(value) - date(1970, 1, 1)).total_seconds()
