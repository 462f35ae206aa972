"""The morning brief: the day at a glance. It calls no model and no server."""

from dataclasses import dataclass
from datetime import date, datetime

from dateutil.relativedelta import relativedelta

from assistant.domain.calls import Json
from assistant.domain.dates import find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.store.properties import read_property, write_property
from assistant.tools import desktop
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.calendar.sources import sources
from assistant.tools.dependants import Dependant
from assistant.tools.reminders import Reminder, open_reminders
from assistant.tools.times import DAY, as_moment

MAX_TO_CONFIRM = 5
_MAX_NEAR = 6
_MAX_LASTING = 300
_NEAR = 7 * DAY
_LATELY = 3 * DAY
_TOO_LATE = DAY / 4  # a morning brief is no use in the evening
_BRIEFED = "briefed on"


@dataclass(frozen=True)
class Near:
    """A remembered date that is near."""

    day: date
    memory: Memory

    @property
    def words(self) -> str:
        return shorten(self.memory.restatement or self.memory.text, 100)

    def when(self, now: datetime) -> str:
        return {0: "today", 1: "tomorrow"}.get(
            (self.day - now.date()).days, f"{self.day:%a} {self.day.day} {self.day:%b}"
        )

    def as_json(self) -> Json:
        return {"date": self.day.isoformat(), "memory": self.memory.as_json()}


@dataclass(frozen=True)
class Today:
    now: datetime
    events: list[Occurrence]
    due: list[Reminder]  # due or missed, until they are done
    later: list[Reminder]
    near: list[Near]
    doubtful: list[Memory]
    proposed: list[Memory]  # rules that await review
    problems: list[str]
    outdated: list[Dependant]  # what rests on a fact that went stale lately

    def lines(self) -> list[str]:
        sections = {
            "Calendar": [self._event_line(event) for event in self.events],
            "Due": [reminder.line for reminder in self.due],
            "Later": [f"{reminder.due:%H:%M}  {reminder.text}" for reminder in self.later],
            "Coming up": [f"{near.when(self.now):<11}  {near.words}" for near in self.near],
            "Out of date?": [f"{each.line} (from “{shorten(each.memory.text, 60)}”)" for each in self.outdated],
            "Still true?": [f"{memory.id}  {shorten(memory.text, 100)}" for memory in self.doubtful],
            "Rules to review": [f"{memory.id}  {shorten(memory.text, 100)}" for memory in self.proposed],
            "Problems": self.problems,
        }
        return [line for title, items in sections.items() if items for line in (title, *(f"  {i}" for i in items))]

    def as_json(self) -> Json:
        parts = ("events", "due", "later", "near", "outdated", "doubtful", "proposed")
        listed = {part: [item.as_json() for item in getattr(self, part)] for part in parts}
        return {"date": self.now.date().isoformat(), **listed, "problems": self.problems}

    def _event_line(self, event: Occurrence) -> str:
        today = self.now.date()
        start, end = (f"{at:%H:%M}" if at.date() == today else f"{at:%a %H:%M}" for at in (event.start, event.end))
        when = "all day" if event.all_day else f"{start}-{end}"
        return f"{when:<11}  {event.title}" + (f", at {event.location}" if event.location else "")


def today(heed: Heed) -> Today:
    now, db = heed.clock.now(), heed.store.db
    start = as_moment(now.date(), now)
    waiting = open_reminders(db, now)
    due = [reminder for reminder in waiting if reminder.due <= now]
    problems = [f"{source.name}: {source.problem}" for source in sources(db) if source.problem]
    return Today(
        now,
        occurrences(db, start, start + DAY),
        due,
        [reminder for reminder in waiting if now < reminder.due < start + DAY],
        _near(heed, start),
        heed.memories.listing(statuses=("doubtful",), limit=MAX_TO_CONFIRM),
        [rule.memory for rule in heed.rulebook.proposals()[:MAX_TO_CONFIRM]],
        problems + heed.toolbox.servers.problems(),
        heed.toolbox.resting_on(lately_stale(heed)),
    )


def send_brief(heed: Heed) -> None:
    """As a notification, once a day, from whichever process first sees that the chosen hour has come."""
    now, hour = heed.clock.now(), heed.settings.day.brief_at
    if hour is None or not now - _TOO_LATE < datetime.combine(now.date(), hour, now.tzinfo) <= now:
        return
    if read_property(heed.store.db, _BRIEFED) == str(now.date()):
        return  # the usual case takes no lock
    with heed.store.write() as db:
        if read_property(db, _BRIEFED) == str(now.date()):
            return
        write_property(db, _BRIEFED, str(now.date()))
    desktop.notify(f"Your {now:%A}", "\n".join(today(heed).lines()) or "Nothing is planned.")


def lately_stale(heed: Heed) -> list[Memory]:
    now = heed.clock.now()
    marked = f"""m.id IN (SELECT memory_id FROM marks WHERE coalesce(since, marked_at) >= :since)
        AND NOT m.pinned ORDER BY m.id DESC LIMIT {MAX_TO_CONFIRM}"""
    found = heed.memories.select(marked, since=(now - _LATELY).timestamp())
    return [memory for memory in found if not _stands(memory)]


def _stands(memory: Memory) -> bool:
    """Not if something newer has put it in doubt, as a new day for an appointment does."""
    return memory.holds and memory.replaced_by is None


def _near(heed: Heed, start: datetime) -> list[Near]:
    """Plans that the user mentioned, unless today's calendar shows them, and yearly dates such as birthdays."""
    end, memories = start + _NEAR, heed.memories
    booked = {event.start for event in occurrences(heed.store.db, start, start + DAY) if not event.all_day}
    planned = "m.happened_at >= :start AND m.happened_at < :end AND m.happened_at > m.said_at AND NOT m.pinned LIMIT 50"
    days = {
        memory: memory.happened_at.date()
        for memory in memories.select(planned, start=start.timestamp(), end=end.timestamp())
        if memory.happened_at and memory.happened_at not in booked
    }
    for memory in memories.select(f"m.lasting ORDER BY m.id DESC LIMIT {_MAX_LASTING}"):
        if any(character.isdigit() for character in memory.text) and (day := _anniversary(memory, start)):
            days[memory] = day
    near = [Near(day, memory) for memory, day in days.items() if _stands(memory) and day < end.date()]
    return sorted(near, key=lambda item: (item.day, item.memory.id))[:_MAX_NEAR]


def _anniversary(memory: Memory, start: datetime) -> date | None:
    for when in find_whens(memory.text[:500], memory.said_at):
        if when.day and not when.last_day and str(when.day.day) in when.text:
            days = (when.day + relativedelta(year=year) for year in (start.year, start.year + 1))
            return next(day for day in days if day >= start.date())
    return None
