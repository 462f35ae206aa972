"""The calendar, reminders and lists of one simulated moment."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from assistant.agent.cue import Key
from assistant.agent.working import work_out_moment
from assistant.domain.text import key_terms
from assistant.tools.world import Kind, Thing, detail_of
from training.marks import POOLS, capitalised


class World:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        # Midweek and early, so that "today at nine" and "the weekend" are still to come.
        monday = datetime(2031, 1, 6, 5, 30, tzinfo=UTC) + timedelta(weeks=rng.randrange(52))
        self.now = monday + timedelta(days=rng.randrange(5))
        self.things: list[Thing] = []
        self.changed: set[Key] = set()
        self._ids = rng.sample(range(1, rng.choice([10, 10, 10, 60])), 9)

    def add(
        self, kind: Kind, name: str, day: str = "", clock: str = "", detail: str = "", *, is_first: bool = False
    ) -> Thing:
        """`day` and `clock` are written as in a call, and drawn where they are left out. A series has begun already."""
        rng = self._rng
        drawn = self.now + timedelta(days=rng.choice([0, 1, 1, 2, 3, 4, 5, 6, 9, 17]))
        start = self._moment(day, drawn.replace(hour=rng.randint(9, 19), minute=rng.choice([0, 0, 0, 30])))
        start = self._moment(clock, start)
        thing = Thing(kind, f"#{self._ids.pop()}", name, start, name, detail)
        weeks = (start - self.now).days // 7
        if detail == detail_of(True) and kind == "event" and day and weeks > 0 and not is_first:
            self.things.append(replace(thing, start=start - timedelta(weeks=weeks)))  # the next of its repeats
            thing = replace(thing, ref=f"{thing.ref}/{start:%Y-%m-%dT%H:%M}")
        self.things.append(thing)
        return thing

    def number_in_order(self, count: int) -> None:
        """The next things get rising ids, as those of one message do."""
        self._ids[-count:] = sorted(self._ids[-count:], reverse=True)

    def stock(self, name: str, items: Sequence[str], *, alone: bool = False) -> Thing:
        """The list of that name, with these among its items, or with these `alone` and in their order."""
        old = self.find_list(name)
        pool = {"shopping": "item", "groceries": "item", "to-do": "task"}.get(name)
        others = self._unlike(pool, " ".join(items), self._rng.randint(0, 2 if pool == "item" else 1)) if pool else []
        held = list(dict.fromkeys([*(old.detail.splitlines() if old else others), *items]))
        held = list(items) if alone else self._rng.sample(held, len(held))
        thing = Thing("list", name, name, detail="\n".join(held))
        self.things = [*(other for other in self.things if other != old), thing]
        return thing

    def find_list(self, name: str) -> Thing | None:
        return next((thing for thing in self.things if (thing.kind, thing.ref) == ("list", name)), None)

    def clutter(self, count: int, message: str, settled: Collection[Kind]) -> None:
        """Things that the message is not about."""
        for kind in self._rng.choices(["event", "reminder", "list"], [5, 3, 2], k=count):
            if kind in settled:
                continue
            if kind == "list":
                if not any(thing.kind == "list" for thing in self.things):
                    self.stock("shopping", self._unlike("item", message, 1))
            else:
                [name] = self._unlike("title" if kind == "event" else "task", message, 1)
                repeats = detail_of(self._rng.random() < 0.1)
                self.add("event" if kind == "event" else "reminder", capitalised(name), detail=repeats)

    def in_view(self) -> list[Thing]:
        return sorted(self.things, key=lambda t: (("event", "reminder", "list").index(t.kind), t.start or self.now))

    def _unlike(self, pool: str, text: str, count: int) -> list[str]:
        taken = key_terms(" ".join([text, *(thing.name for thing in self.things)]))
        return [each for each in self._rng.sample(POOLS[pool], 20) if not key_terms(each) & taken][:count]

    def _moment(self, said: str, usual: datetime) -> datetime:
        found = work_out_moment(said, self.now, usual) if said else None
        value: date = found.value if found else usual
        return value if isinstance(value, datetime) else datetime.combine(value, time(usual.hour), UTC)
