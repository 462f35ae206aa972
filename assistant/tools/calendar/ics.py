"""Reads calendar files as real programs write them, and writes files that any program can read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import Any

from dateutil.rrule import rrulestr
from icalendar import Event, Timezone

from assistant.config.textfile import legacy_encoding
from assistant.domain.errors import InputError
from assistant.domain.text import storable
from assistant.tools.calendar.series import Series, Time, many, set_times, wrap
from assistant.tools.calendar.zones import guessed_zone, known_zone
from assistant.tools.repeats import is_workable, parts_of
from assistant.tools.times import DAY, as_moment
from assistant.tools.tool import fingerprint

MAX_CALENDAR_BYTES = 20 << 20
_TIMED = re.compile(r"(?:DTSTART|DTEND|RECURRENCE-ID|EXDATE|RDATE)[;:]", re.IGNORECASE)
_TZID = re.compile(r';TZID=(?:"([^"]*)"|(.*?))(?=;[A-Z-]+=|:\d{8})', re.IGNORECASE)
_LATE_QUOTE = re.compile(r';TZID="([^"]*):(\d{8}T[\dT,]*)"$')
_SHAPING = frozenset({"DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID"})
_UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, IndexError, OverflowError)


@dataclass(frozen=True)
class Parsed:
    series: list[Series]
    skipped: int  # events that could not be read


def read_calendar(raw: bytes, source: str) -> Parsed:
    """One bad event costs only itself."""
    lines = _lines(raw, source)
    blocks, is_cancellation = list(_blocks(lines)), "METHOD:CANCEL" in lines
    zones = _Zones(block for block in blocks if block[0].upper() == "BEGIN:VTIMEZONE")
    groups: dict[str, list[Any]] = {}
    skipped = 0
    for block in (block for block in blocks if block[0].upper() == "BEGIN:VEVENT"):
        try:
            event = _event(block, zones)
            if is_cancellation:
                event["STATUS"] = "CANCELLED"
            groups.setdefault(str(event["UID"]), []).append(event)
        except _UNREADABLE:
            skipped += 1
    found = []
    for events in groups.values():
        try:
            found.append(_series(events, zones.own))
        except _UNREADABLE:
            skipped += len(events)
    return Parsed(found, skipped)


def updated(local: Series, incoming: Series) -> Series:
    """The series with what a file brings. A file often holds one occurrence only, and says nothing of the others."""
    own, given = (next((e for e in one.events if "RECURRENCE-ID" not in e), None) for one in (local, incoming))
    master = given if own is None or (given is not None and given.sequence >= own.sequence) else own
    exceptions = [event for event in local.events if event is not own]
    if own is not None and master is not own:  # what was changed in an occurrence that is gone goes with it
        dates = Series([master])
        exceptions = [event for event in exceptions if _occurs(dates, event["RECURRENCE-ID"].dt)]
    if given is None or master is given or _timing(given) == _timing(master):
        exceptions += [event for event in incoming.events if event is not given]
    latest: dict[Time, Any] = {}
    for event in exceptions:
        said = event["RECURRENCE-ID"].dt
        place = said if master is None else _place(said, master.start)
        if place not in latest or _supersedes(event, latest[place]):
            latest[place] = event
    zones = {str(zone["TZID"]): zone for zone in local.zones + incoming.zones}
    return _series([*([] if master is None else [master]), *latest.values()], zones)


def _occurs(series: Series, place: Time) -> bool:
    start = as_moment(place, datetime.fromtimestamp(0, UTC))
    return any(item.recurrence_id == place for item in series.between(start, start + DAY, 0, None))


def _timing(event: Any) -> tuple[Time, list[bytes]]:
    return event.start, [rule.to_ical() for rule in many(event, "RRULE")]


def _supersedes(new: Any, old: Any) -> bool:
    """Every change made in heed raises the whole series' number, so a later stamp counts too."""
    return bool(new.sequence >= old.sequence or (new.DTSTAMP and old.DTSTAMP and new.DTSTAMP > old.DTSTAMP))


def write_calendar(every: Iterable[Series]) -> bytes:
    events: list[Any] = []
    zones: dict[str, Any] = {}
    for series in every:
        events += series.events
        zones |= {str(zone["TZID"]): zone for zone in series.zones}
    for name in sorted(wrap(events).get_used_tzids() - zones.keys()):
        zones[name] = _definition(name)
    return bytes(wrap([*zones.values(), *events]).to_ical())


@cache
def _definition(name: str) -> Any:
    return Timezone.from_tzid(name, first_date=date(1990, 1, 1), last_date=date(2060, 1, 1))


def _lines(raw: bytes, source: str) -> list[str]:
    if len(raw) > MAX_CALENDAR_BYTES:
        raise InputError(f"{source} is larger than {MAX_CALENDAR_BYTES >> 20} MiB. Export fewer years at a time.")
    if raw[:2] in (b"\xff\xfe", b"\xfe\xff"):
        raw = raw.decode("utf-16", "replace").encode()
    joined = re.sub(rb"\r?\n[ \t]", b"", raw)  # as bytes: a fold can fall inside a character
    try:
        text = joined.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = joined.decode(legacy_encoding(joined) or "cp1252", "replace")
    lines = [line.rstrip() for line in re.split(r"[\r\n]+", storable(text)) if line.strip()]
    if not lines or lines[0].strip().upper() != "BEGIN:VCALENDAR":
        raise InputError(f"{source} is not an iCalendar file: it does not start with BEGIN:VCALENDAR.")
    if not any(line.upper() == "END:VCALENDAR" for line in reversed(lines)):
        raise InputError(f"{source} is cut short: it has no END:VCALENDAR. Export or download it again.")
    return lines


def _blocks(lines: list[str]) -> Iterator[list[str]]:
    block: list[str] = []
    for line in lines:
        marker = line[:16].upper()
        if marker in ("BEGIN:VEVENT", "BEGIN:VTIMEZONE", "END:VCALENDAR") and block:
            yield block  # it lacks its END, and is counted as unreadable
            block = []
        if block or marker in ("BEGIN:VEVENT", "BEGIN:VTIMEZONE"):
            block.append(line)
        if marker in ("END:VEVENT", "END:VTIMEZONE") and block:
            yield block
            block = []


class _Zones:
    """Gives each TZID of one file a name that means the same everywhere."""

    def __init__(self, blocks: Iterable[list[str]]) -> None:
        self.own: dict[str, Any] = {}
        self._renamed: dict[str, str] = {}
        for block in blocks:
            said = next((re.sub(r"\\(.)", r"\1", line[5:]) for line in block if line.upper().startswith("TZID:")), "")
            if not said or known_zone(said):
                continue
            # icalendar keeps one definition of a name for the whole process, and files disagree on made-up names.
            rest = [line for line in block[1:] if not line.upper().startswith("TZID:")]
            name = f"Zone-{fingerprint(rest)[:12]}"
            try:
                self.own[name] = Timezone.from_ical("\r\n".join([block[0], f"TZID:{name}", *rest]).encode())
            except _UNREADABLE:
                continue
            self._renamed[said] = name

    def rewrite(self, found: re.Match[str]) -> str:
        """A zone that nothing explains is dropped, which leaves a time on the user's own clock."""
        said = found[1] or found[2] or ""
        name = known_zone(said) or self._renamed.get(said) or guessed_zone(said)
        return f";TZID={name}" if name else ""


def _event(block: list[str], zones: _Zones) -> Any:
    lines = []
    for line in block:
        if _TIMED.match(line):
            line = _TZID.sub(zones.rewrite, _LATE_QUOTE.sub(r';TZID="\1":\2', line), count=1)
        elif line.upper().startswith("RRULE"):
            line = line.upper().replace(" ", "").rstrip(";")
        lines.append(line)
    event: Any = Event.from_ical("\r\n".join(lines).encode())
    if any(name in _SHAPING for name, _ in event.errors):
        raise ValueError(event.errors)
    if not event.get("UID"):  # from its content, so that a second import finds it again
        event["UID"] = fingerprint([line for line in block if not line.startswith("DTSTAMP")])[:32]
    start = event["DTSTART"].dt
    end = _like(event["DTEND"].dt, start) if "DTEND" in event else event.end
    set_times(event, start, max(start, end))
    return event


def _series(events: list[Any], zones: dict[str, Any]) -> Series:
    ordered = sorted(events, key=lambda event: event.sequence)
    master = next((event for event in reversed(ordered) if "RECURRENCE-ID" not in event), None)
    exceptions = {}
    for event in (event for event in ordered if "RECURRENCE-ID" in event):
        if master is not None:
            said = event.pop("RECURRENCE-ID")
            scope = {"RANGE": said.params["RANGE"]} if "RANGE" in said.params else None
            event.add("RECURRENCE-ID", _place(said.dt, master.start), scope)
        exceptions[event["RECURRENCE-ID"].dt] = event
    if master is not None:
        _mend_recurrence(master)
    kept = [*([] if master is None else [master]), *exceptions.values()]
    series = Series([*(zones[name] for name in sorted(wrap(kept).get_used_tzids() & zones.keys())), *kept])
    # What cannot be stored and expanded must fail now, and not each time that the calendar is read.
    first = datetime.fromtimestamp(series.columns()["first_at"], UTC)
    list(Series.parse(series.ics).between(first, first + timedelta(days=4), 0, None))
    return series


def _mend_recurrence(master: Any) -> None:
    skipped = [_place(moment.dt, master.start) for line in many(master, "EXDATE") for moment in line.dts]
    master.pop("EXDATE", None)
    for moment in skipped:
        master.add("EXDATE", moment)
    for rule in many(master, "RRULE"):
        parts = parts_of(rule.to_ical().decode())
        if not is_workable(parts) or parts["FREQ"] == "MINUTELY":
            raise ValueError(parts)
        rrulestr(";".join(f"{key}={value}" for key, value in parts.items() if key != "UNTIL"), dtstart=master.start)
        if "UNTIL" in rule:
            until = rule["UNTIL"][0]
            if isinstance(master.start, datetime) and not isinstance(until, datetime):
                until = datetime.combine(until, datetime.max.time().replace(microsecond=0))
            until = _like(until, master.start)
            rule["UNTIL"] = [until.astimezone(UTC) if isinstance(until, datetime) and until.tzinfo else until]


def _place(said: Time, start: Time) -> Time:
    """The occurrence that an EXDATE or RECURRENCE-ID means. One of another type than the start names only its day."""
    if isinstance(start, datetime) and not (isinstance(said, datetime) and bool(said.tzinfo) == bool(start.tzinfo)):
        return datetime.combine(said, start.timetz())
    return _like(said, start)


def _like(said: Time, start: Time) -> Time:
    """In the form of `start`: a date, a floating time or a zoned one."""
    if isinstance(start, datetime):
        moment = said if isinstance(said, datetime) else datetime.combine(said, datetime.min.time())
        return moment if moment.tzinfo and start.tzinfo else moment.replace(tzinfo=start.tzinfo)
    if not isinstance(said, datetime):
        return said
    if said.tzname() == "UTC":
        # A day's last second or its midnight, on the writer's clock and given in UTC: find the nearest day.
        said += timedelta(hours=-12 if said.minute == 59 else 13)
    return said.date()
