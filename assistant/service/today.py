"""The day at a glance. It calls no model and no server."""

from dataclasses import dataclass
from datetime import datetime

from assistant.domain.calls import Json
from assistant.domain.memories import Memory
from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.calendar.series import Occurrence
from assistant.tools.calendar.sources import sources
from assistant.tools.reminders import Reminder, open_reminders
from assistant.tools.times import DAY, as_moment

MAX_TO_CONFIRM = 5


@dataclass(frozen=True)
class Today:
    now: datetime
    events: list[Occurrence]
    due: list[Reminder]  # due or missed, until they are done
    later: list[Reminder]
    doubtful: list[Memory]
    proposed: list[Memory]  # rules that await review
    problems: list[str]

    @property
    def empty(self) -> bool:
        return not self.lines()

    def lines(self) -> list[str]:
        sections = {
            "Calendar": [self._event_line(event) for event in self.events],
            "Due": [reminder.line for reminder in self.due],
            "Later": [f"{reminder.due:%H:%M}  {reminder.text}" for reminder in self.later],
            "Still true?": [f"{memory.id}  {shorten(memory.text, 100)}" for memory in self.doubtful],
            "Rules to review": [f"{memory.id}  {shorten(memory.text, 100)}" for memory in self.proposed],
            "Problems": self.problems,
        }
        return [line for title, items in sections.items() if items for line in (title, *(f"  {i}" for i in items))]

    def as_json(self) -> Json:
        parts = ("events", "due", "later", "doubtful", "proposed")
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
        heed.memories.listing(statuses=("doubtful",), limit=MAX_TO_CONFIRM),
        [rule.memory for rule in heed.rulebook.proposals()[:MAX_TO_CONFIRM]],
        problems + heed.toolbox.servers.problems(),
    )
