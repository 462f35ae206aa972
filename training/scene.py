"""One message in the making: its world, what came before it, and its right answers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from assistant.reading.reading import Awaited
from assistant.tools.world import Kind, Thing, detail_of
from training.marks import POOLS, Filled, fill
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
    declines: bool = False  # the calls are for the chat model to write
    answer: str = ""
    lines: list[str] = field(default_factory=list)
    quotes: dict[str, str] = field(default_factory=dict)  # words that are sorted by themselves, with their sort

    def call(self, tool: str, **args: object) -> None:
        given = (f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in args.items() if value)
        self.calls.append(f"{tool}({', '.join(given)})")

    def opener(self, act: str) -> Filled:
        """The shorter of two, since every token of it must be trained on."""
        return fill(min(self.rng.choices(self.openers[act], k=2), key=lambda clause: len(clause.text)), self.rng)

    def just_made(self, kind: Kind, items: Sequence[str] = ()) -> Thing:
        """Has the last exchange make something."""
        act, tool = _OPENERS[kind]
        said = self.opener(act)
        if kind == "list":
            name = self.rng.choices(["shopping", "groceries"], [6, 1])[0]
            said.text = f"add {' and '.join(items)} to {name}" if items else said.text
            thing = self.world.stock(name, list(items) or said.spans)
        else:
            day, clock = (said.parts.get(part, "") for part in ("day", "clock"))
            thing = self.world.add(kind, said.title, day, clock, detail_of("repeat" in said.parts))
        self.earlier = said.text, f"(used {tool})"
        self.world.changed.add((kind, thing.ref))
        return thing

    def thing(self, clause: Filled, *kinds: Kind, detail: str = "") -> Thing:
        """What the clause is about. A wording that names nothing speaks of what was just made."""
        rng, parts = self.rng, clause.parts
        kind = next((kind for kind in kinds if kind in clause.flags), None) or rng.choice(kinds)
        day, clock = parts.get("was", ""), parts.get("wasat", "")
        if not (clause.mentions or day or clock):
            self.subject = self.subject or self.just_made(kind)
            return self.subject
        name = clause.mentions.pop(0) if clause.mentions else rng.choice(POOLS["title"]).capitalize()
        if kind == "event" and " " not in name and name.isascii() and rng.random() < 0.3:
            name += rng.choice([" appointment", f" with {rng.choice(POOLS['name'])}", " session"])
        thing = self.subject = self.world.add(kind, name, day, clock, detail or detail_of(rng.random() < 0.1))
        chance = rng.random()
        if chance < _MISSING:
            self.world.things.remove(thing)
            self.declines = True
        elif chance < _MISSING + _AMBIGUOUS or (day and chance < 0.5):
            twin = self.world.add(kind, name, clock=clock)
            self.declines |= not day or _day_of(twin) == _day_of(thing)
        return thing


def _day_of(thing: Thing) -> int | None:
    return thing.start.weekday() if thing.start else None
