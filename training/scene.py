"""One message in the making: its world, what came before it, and its right answers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from assistant.reading.reading import Awaited
from assistant.tools.world import Kind, Thing, detail_of
from training.marks import POOLS, Filled, capitalised, fill
from training.times import clock, weekday
from training.wordings import Clause
from training.world import World

_MISSING, _AMBIGUOUS = 0.06, 0.03  # how often the thing that is spoken of is not there, or is there twice
_OPENERS: dict[Kind, tuple[str, str]] = {
    "event": ("event", "calendar_create"),
    "reminder": ("remind", "reminder_create"),
    "list": ("buy", "list_add"),
}


@dataclass
class Scene:
    rng: Random
    openers: Mapping[str, Sequence[Clause]]  # by act: messages that can stand before this one
    world: World
    earlier: tuple[str, str] | None = None
    awaits: Awaited | None = None
    rules: list[str] = field(default_factory=list)
    subject: Thing | None = None  # what "it" means
    made: Filled | None = None  # the event that this message adds
    calls: list[str] = field(default_factory=list)
    settled: set[Kind] = field(default_factory=set)  # the kinds of which the world must hold no more
    declines: bool = False  # the calls are for the chat model to write
    answer: str = ""
    lines: list[str] = field(default_factory=list)
    quotes: dict[str, str] = field(default_factory=dict)  # words that are sorted by themselves, with their sort
    rule_forms: list[tuple[str, str]] = field(default_factory=list)  # a rule's words, and its form

    def call(self, tool: str, **args: object) -> None:
        given = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in args.items() if value)
        self.calls.append(f"{tool}({', '.join(given)})")

    def opener(self, act: str) -> Filled:
        """The shorter of two, since every token of it must be trained on."""
        return fill(min(self.rng.choices(self.openers[act], k=2), key=lambda clause: len(clause.text)), self.rng)

    def just_made(self, kind: Kind, items: Sequence[str] = (), *, alone: bool = False) -> Thing:
        """Has the last exchange make something."""
        act, tool = _OPENERS[kind]
        said = self.opener(act)
        if kind == "list":
            name = self.rng.choices(["shopping", "groceries"], [6, 1])[0]
            said.text = f"add {', '.join(items)} to {name}" if items else said.text
            thing = self.world.stock(name, items or said.spans, alone=alone)
        else:
            day, at = (said.parts.get(part, "") for part in ("day", "clock"))
            thing = self.world.add(kind, said.title, day, at, detail_of("repeat" in said.parts), is_first=True)
        before, used = self.earlier if self.earlier and self.world.changed else ("", "(used )")
        tools = dict.fromkeys(filter(None, [*used[len("(used ") : -1].split(", "), tool]))
        self.earlier = f"{before}, and {said.text}" if before else said.text, f"(used {', '.join(tools)})"
        self.world.changed.add((kind, thing.ref))
        return thing

    def just_made_several(self, count: int) -> list[Thing]:
        """Events, in the order in which they were said."""
        rng, named = self.rng, self.rng.sample(POOLS["title"], count)
        day, hours = weekday(rng), sorted(rng.sample(range(9, 18, 2), count))
        clocks = [clock(rng, hour, hour) for hour in hours]
        listed = ", ".join(f"{name} {words}" for name, (words, _) in zip(named, clocks, strict=True))
        self.earlier = rng.choice(POOLS["several"]).format(day=day[0], things=listed), "(used calendar_create)"
        times = (meaning["clock"] for _, meaning in clocks)
        self.world.number_in_order(count)
        made = [self.world.add("event", capitalised(n), day[1]["day"], at) for n, at in zip(named, times, strict=True)]
        self.world.changed |= {("event", thing.ref) for thing in made}
        return made

    def _spoken_of(self, kind: Kind, clause: Filled) -> Thing:
        """What "it" is, or "the reminder", or "the second one"."""
        rng = self.rng
        if "nth" in clause.parts:
            nth, count = int(clause.parts["nth"]), int(clause.parts.get("among") or rng.choice([2, 3]))
            return self.just_made_several(max(nth, count))[nth - (nth > 0)]
        if "kind" in clause.flags and rng.random() < 0.7:
            self.settled.add(kind)
            thing = self.just_made(kind)
            if rng.random() < 0.5:  # it was made before the last exchange
                self.earlier = None
                self.world.changed.clear()
            self.just_made(rng.choice([other for other in _OPENERS if other != kind]))
            return thing
        thing = self.just_made(kind)
        if rng.random() < 0.2:  # and then changed
            tool = "calendar_move" if kind == "event" else "reminder_snooze"
            self.earlier = rng.choice(POOLS["moved"]), f"(used {tool})"
        return thing

    def thing(self, clause: Filled, *kinds: Kind, detail: str = "") -> Thing:
        """What the clause is about. A wording that names nothing speaks of what was just made."""
        rng, parts = self.rng, clause.parts
        kind = next((kind for kind in kinds if kind in clause.flags), None) or rng.choice(kinds)
        day, at = parts.get("was", ""), parts.get("wasat", "")
        if not (clause.mentions or day or at):
            self.subject = self.subject or self._spoken_of(kind, clause)
            return self.subject
        name = clause.mentions.pop(0) if clause.mentions else rng.choice(POOLS["title"]).capitalize()
        if kind == "event" and " " not in name and name.isascii() and rng.random() < 0.3:
            name += rng.choice([" appointment", f" with {rng.choice(POOLS['name'])}", " session"])
        repeats = "repeats" in clause.flags or rng.random() < 0.1
        thing = self.subject = self.world.add(kind, name, day, at, detail or detail_of(repeats))
        if "last" in clause.flags and kind == "event" and thing.start:
            said = f"{name.lower()} {'every ' * bool(thing.detail)}{thing.start:%A} at {thing.start.hour % 12 or 12}"
            self.earlier = said, "(used calendar_create)"
            self.world.changed.add(thing.key)
            return thing
        chance = rng.random()
        if chance < _MISSING:
            self.world.things = [other for other in self.world.things if other.name != name]
            self.declines = True
        elif "/" not in thing.ref and (chance < _MISSING + _AMBIGUOUS or (day and chance < 0.4)):
            twin = self.world.add(kind, name, clock=at)
            self.declines |= not day or _day_of(twin) == _day_of(thing)
        return thing


def _day_of(thing: Thing) -> int | None:
    return thing.start.weekday() if thing.start else None
