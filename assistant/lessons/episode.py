"""A past turn as the learner sees it: its own trace, and what the user did about it. No grader has a say here."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.domain.calls import Call, Json
from assistant.domain.text import shorten
from assistant.domain.trace import Acted, Bound, Event, Held, Recalled, Rehearsed, Stopped, StopReason

_MAX_STEPS_TOLD = 8
_ENDINGS = {
    "proposed": "ready to run",
    "done": "done",
    "failed": "the tool refused",
    "blocked": "stopped by the user's rule",
    "declined": "the user said no",
}


@dataclass(frozen=True)
class Step:
    call: Call
    meant: Json  # the arguments before any format was applied
    lesson_ids: tuple[int, ...]  # the fixes applied to it


@dataclass(frozen=True)
class Episode:
    request: str
    events: Sequence[Event]
    reply: str = ""
    undone: bool = False
    correction: "Episode | None" = None  # the next turn, when the user said in it that this one was wrong

    @property
    def disowned(self) -> bool:
        return self.undone or self.correction is not None

    @property
    def stop(self) -> StopReason:
        return next((event.reason for event in reversed(self.events) if isinstance(event, Stopped)), "error")

    @property
    def rehearsed(self) -> Rehearsed | None:
        return next((event for event in self.events if isinstance(event, Rehearsed)), None)

    @property
    def advice_ids(self) -> list[int]:
        return [id for e in self.events if isinstance(e, Recalled) and e.purpose == "advice" for id in e.lesson_ids]

    @cached_property
    def steps(self) -> list[Step]:
        steps: list[Step] = []
        meant: Json | None = None
        applied: tuple[int, ...] = ()
        for event in self.events:
            if isinstance(event, Recalled) and event.purpose == "fixes":
                applied = event.lesson_ids
            elif isinstance(event, Bound):
                meant, applied = event.call.args, () if event.refused else applied
            elif isinstance(event, Acted) and not _was_so_already(event.call):
                steps.append(Step(event.call, event.call.args if meant is None else meant, applied))
                meant, applied = None, ()
        return steps

    @property
    def confirmed(self) -> list[Call]:
        """The calls that the user let stand: its own or, after a correction, those that put it right."""
        if self.correction:
            return self.correction.confirmed
        done = [step.call for step in self.steps if step.call.status == "done"]
        return done if not self.undone and any(call.effect == "change" for call in done) else []

    @property
    def stumbled(self) -> bool:
        refused = any(isinstance(event, Bound) and event.refused for event in self.events)
        lookups = [step.call.tool for step in self.steps if step.call.effect == "read"]
        looked_again = len(set(lookups)) < len(lookups)
        return refused or looked_again or any(step.call.status in ("failed", "blocked") for step in self.steps)

    def account(self, with_reply: bool = False) -> str:
        """What was done, for a prompt. No result or error is in it, so that a tool cannot dictate a lesson."""
        lines = list(self._lines())[-_MAX_STEPS_TOLD:]
        changed = any(step.call.effect == "change" for step in self.steps)
        if with_reply and self.reply and not changed:
            lines.append(f"replied: {shorten(self.reply, 300)}")
        lines += ["the user undid it"] * self.undone
        if self.correction:
            lines += [f"the user corrected it: {shorten(self.correction.request, 300)}", *self.correction._lines()]
        return "\n".join(lines) or "answered without a tool"

    def _lines(self) -> Iterator[str]:
        for event in self.events:
            if isinstance(event, Acted):
                yield f"{in_brief(event.call)}: {_ENDINGS[event.call.status]}"
            elif isinstance(event, Bound) and event.refused:
                yield f"{event.call.tool}: no good source for {', '.join(event.refused)}"
            elif isinstance(event, Held):
                yield f"asked the user about {event.parameter or event.tool}"


def _was_so_already(call: Call) -> bool:
    return call.status == "failed" and isinstance(call.result, dict) and bool(call.result.get("unchanged"))


def in_brief(call: Call) -> str:
    return f"{call.tool}({', '.join(f'{name}={_brief(value)}' for name, value in call.args.items())})"


def _brief(value: object) -> str:
    return shorten(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str), 60)
