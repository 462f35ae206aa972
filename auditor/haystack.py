"""Other memories to play a task among, so that recall can fail. They go in with no call to a chat model."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, cached_property
from itertools import count, islice
from typing import Any

from assistant.config.paths import bundled
from assistant.domain.memories import USER, Kind, Memory, Statement
from assistant.models.protocols import Embedder
from assistant.service.core import Heed
from auditor.suites.bounded_yaml import read_yaml
from auditor.suites.checks import contains
from auditor.suites.schema import Suite, Task
from auditor.suites.templates import Blanks, pools

REF = "haystack"
_MOST_CLOSE = 30
_LOOK_ALIKES = 3
_TRIES = 20  # draws for each line wanted, after which a suite that rules nearly all of them out gets fewer
_NAME_OR_NUMBER = re.compile(r"(?<=[^.!?] )[A-Z][a-z]{2,}|\b[\w.]+(?=@)|\d+")


@dataclass(frozen=True)
class Straw:
    text: str
    subject: str


def is_hay(memory: Memory) -> bool:
    return memory.ref == REF


@dataclass(frozen=True)
class Haystack:
    """`size` memories for each task. A fifth, up to 30, are close to it and recent; the rest are the same for all."""

    suite: Suite
    size: int
    seed: int
    embedder: Embedder
    near: bool = True  # off for a stream, whose tasks share one store

    def add_common(self, heed: Heed) -> None:
        templates = list(_templates())
        chance = random.Random(self.seed)
        drawn = (_straw(chance.choice(templates), f"{self.seed} {n}") for n in range(self.size * _TRIES))
        straws = self._usable(drawn, self.suite.every_task, self.size - self._close)
        first = min(self.suite.local(line.at) for line in self.suite.timeline)
        _store(heed, straws, first, timedelta(days=730), chance)

    def add_close(self, heed: Heed, task: Task) -> None:
        chance = random.Random(f"{self.seed} {task.id}")
        said = [line.say for line in (*self.suite.heard_by(task), *task.turns[:1])]
        needed = [line for line in said if any(contains(line, need) for need in task.needs)] or said[-1:]
        alike = [straw for line in needed[:_LOOK_ALIKES] for straw in self._look_alike(line, chance)]
        nearest = self._nearest_templates([*task.requests, *needed])
        drawn = (_straw(nearest[n // 3 % len(nearest)], f"{self.seed} {task.id} {n}") for n in count())
        straws = self._usable(iter([*alike, *islice(drawn, self._close * _TRIES)]), [task], self._close)
        _store(heed, straws, self.suite.local(task.at), timedelta(days=90), chance)

    @property
    def _close(self) -> int:
        return min(_MOST_CLOSE, -(-self.size // 5)) if self.near else 0

    @cached_property
    def _strangers(self) -> list[str]:
        text = self.suite.model_dump_json()
        return [person for person in pools()["person"] if person not in text]

    def _usable(self, drawn: Iterator[Straw], tasks: Sequence[Task], wanted: int) -> list[Straw]:
        """Without repeats, the suite's own people, or an answer that a task could then pass by copying."""
        known = set(pools()["person"]) - set(self._strangers)
        # A short number is an answer only in its place, and barring it everywhere would bar most lines.
        answers = {words for task in tasks for words in task.answers if len(tasks) == 1 or len(words) > 3}
        found: dict[str, Straw] = {}
        while len(found) < wanted and (straw := next(drawn, None)):
            folded = straw.text.casefold()
            gives_away = any(words.casefold() in folded and contains(folded, words) for words in answers)
            if not gives_away and not any(person in straw.text for person in known):
                found[straw.text] = straw
        return list(found.values())

    def _look_alike(self, line: str, chance: random.Random) -> Iterator[Straw]:
        """The same sentence from someone else, with other names and numbers."""

        def other(found: re.Match[str]) -> str:
            if found[0].isdecimal():
                return str(int(found[0]) + chance.randint(1, 4)).zfill(len(found[0]))
            name: str = chance.choice(pools()["surname"])
            return name if found[0].istitle() else name.lower()

        if self._strangers and len(line) < 400:
            person = chance.choice(self._strangers)
            yield Straw(f"{person} said, of their own life: “{_NAME_OR_NUMBER.sub(other, line)}”", person.lower())

    def _nearest_templates(self, texts: Sequence[str]) -> list[str]:
        templates = list(_templates())
        examples = self.embedder.embed([_straw(template, "example").text for template in templates])
        closeness = (examples @ self.embedder.embed(texts).T).max(axis=1)
        return [templates[index] for index in (-closeness).argsort(kind="stable")]


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = read_yaml((bundled("assets") / "audit" / "haystack.yaml").read_text(encoding="utf-8"))
    return data


def _templates() -> Iterator[str]:
    yield from _data()["about_others"]
    yield from _data()["over"]


def _straw(template: str, seed: str) -> Straw:
    blanks = Blanks(seed, _data()["vary"])
    return Straw(blanks.fill(template), USER if template in _data()["over"] else blanks.fill("<person:lower>"))


def _store(heed: Heed, straws: Sequence[Straw], until: datetime, over: timedelta, chance: random.Random) -> None:
    moments = sorted(until - over * chance.uniform(0.02, 1) for _ in straws)
    with heed.store.write():
        for straw, moment in zip(chance.sample(straws, len(straws)), moments, strict=True):
            message = heed.transcript.add(heed.transcript.start_conversation(), "user", straw.text, moment, ref=REF)
            kind: Kind = "event" if straw.subject == USER else "fact"
            statement = Statement(0, len(message.text), kind, straw.subject, lasting=True, is_read=True)
            heed.memories.add(message, statement, verbatim=True)
    heed.recaller.index_pending()
