"""What the built-in tools have left in a sandbox, and how that differs from what a conversation should leave."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from assistant.service.core import Heed
from assistant.tools.calendar.agenda import occurrences
from assistant.tools.drafts import all_drafts
from assistant.tools.reminders import open_reminders
from auditor.grader import Mismatch, best_pairing
from auditor.suites.checks import mentions
from auditor.suites.schema import End, Suite

Sort = Literal["event", "reminder", "list item", "draft"]
_FAR = timedelta(days=3660)


@dataclass(frozen=True)
class Thing:
    sort: Sort
    words: str
    owner: str = ""  # the list that it is on, or whom a draft is to
    start: str = ""
    end: str = ""

    def __str__(self) -> str:
        when = f" at {self.start}" * bool(self.start) + f" to {self.end}" * bool(self.end)
        owner = f" {'to' if self.sort == 'draft' else 'on'} {self.owner}" * bool(self.owner)
        return f"{self.sort} “{' '.join(self.words.split())}”{owner}{when}"


@dataclass(frozen=True)
class Wanted:
    sort: Sort
    words: list[str]  # one of them
    owners: tuple[str, ...] = ()  # all of them
    start: str = ""
    end: str = ""

    def resembles(self, thing: Thing) -> bool:
        return thing.sort == self.sort and any(mentions(thing.words, words) for words in self.words)

    def fits(self, thing: Thing) -> bool:
        owned = all(mentions(thing.owner, owner) for owner in self.owners)
        return self.resembles(thing) and owned and self.start == thing.start and self.end in ("", thing.end)

    def __str__(self) -> str:
        return str(Thing(self.sort, self.words[0], ", ".join(self.owners), self.start, self.end))


def things(heed: Heed, moments: Sequence[datetime], strays: bool) -> list[Thing]:
    """A series counts once for each time that it falls in the months of `moments`. A stray event is outside them."""
    db, now = heed.store.db, heed.clock.now()
    first = min(moments).replace(day=1, hour=0, minute=0, second=0)
    last = (max(moments).replace(day=28) + timedelta(days=4)).replace(day=1, hour=0, minute=0)
    events = occurrences(db, first, last)
    if strays and db.execute("SELECT count(*) FROM calendar_events").get > len({e.event_id for e in events}):
        seen = {event.event_id for event in events}
        outside = reversed(occurrences(db, first - _FAR, last + _FAR))
        events += {event.event_id: event for event in outside if event.event_id not in seen}.values()
    items = db.execute("SELECT text, name FROM list_items JOIN lists ON lists.id = list_id WHERE NOT ticked")
    return [
        *(Thing("event", e.title, start=e.as_json()["start"][:16], end=e.as_json()["end"][:16]) for e in events),
        *(
            Thing("reminder", r.text, start=f"{r.due.astimezone(now.tzinfo):%Y-%m-%dT%H:%M}")
            for r in open_reminders(db, now)
        ),
        *(Thing("list item", text, name) for text, name in items),
        *(Thing("draft", f"{draft.subject}\n{draft.body}", ", ".join(draft.to)) for draft in all_drafts(heed.home)),
    ]


def wanted(suite: Suite, end: End) -> list[Wanted]:
    return [
        *(Wanted("event", e.title, (), _start(suite, e.start, e.all_day), _minute(suite, e.end)) for e in end.events),
        *(Wanted("reminder", r.text, start=_minute(suite, r.due)) for r in end.reminders),
        *(Wanted("list item", [item], (name,)) for name, items in end.lists.items() for item in items),
        *(Wanted("draft", draft.body, tuple(draft.to)) for draft in end.drafts),
    ]


def differences(should: list[Wanted], found: list[Thing]) -> Iterator[tuple[Mismatch, Wanted | None, Thing | None]]:
    pairs = best_pairing([[n for n, thing in enumerate(found) if each.fits(thing)] for each in should])
    spare = [thing for n, thing in enumerate(found) if n not in pairs]
    for each in (each for n, each in enumerate(should) if n not in pairs.values()):
        if near := next(filter(each.resembles, spare), None):
            spare.remove(near)
            yield Mismatch("wrong thing", str(each), str(near)), each, near
        else:
            yield Mismatch("missing thing", str(each), f"no such {each.sort}"), each, None
    for thing in spare:
        yield Mismatch("extra thing", f"no such {thing.sort}", str(thing)), None, thing


def _minute(suite: Suite, moment: datetime | None) -> str:
    return f"{suite.local(moment):%Y-%m-%dT%H:%M}" if moment else ""


def _start(suite: Suite, moment: datetime, all_day: bool) -> str:
    return _minute(suite, moment)[: 10 if all_day else None]
