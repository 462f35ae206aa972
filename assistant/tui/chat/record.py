"""A turn as the app shows it: its trace, with the words of the memories and rules that the trace names by id."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from assistant.domain.memories import Memory
from assistant.domain.trace import Acted, Bound, Event, Guarded, Held, Learned, Recalled, Stopped
from assistant.service.core import Heed

if TYPE_CHECKING:
    from assistant.lessons.lesson import Lesson
    from assistant.rules.rulebook import Rule

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Record:
    message_id: int
    request: str
    reply: str
    events: tuple[Event, ...]
    memories: dict[int, Memory]
    rules: dict[int, Rule]
    undoable: frozenset[int]  # the actions that can still be taken back
    undone: frozenset[int]  # those that have been
    waived: frozenset[int]  # the rules that the user set aside for this turn
    lessons: tuple[Lesson, ...] = ()

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind: type[E]) -> E | None:
        return next(reversed(self.every(kind)), None)

    def known(self, ids: Iterable[int]) -> list[Memory]:
        """Each once, and without those that have been erased since."""
        return [self.memories[id] for id in dict.fromkeys(ids) if id in self.memories]


def load_record(
    heed: Heed, message_id: int, request: str, reply: str, events: Iterable[Event], waivable: Iterable[int] = ()
) -> Record:
    trace = tuple(events)
    memories = heed.memories.many(sorted({id for event in trace for id in _named(event)}))
    rules = {memory.id: rule for memory in memories if memory.pinned and (rule := heed.rulebook.get(memory.id))}
    done = [event.call.action_id for event in trace if isinstance(event, Acted)]
    actions = [action for id in done if id and (action := heed.toolbox.ledger.get(id))]
    undoable = frozenset(action.id for action in actions if action.undoable)
    undone = frozenset(action.id for action in actions if action.state == "undone")
    waived = frozenset(waivable if any(isinstance(e, Guarded) and e.verdict == "waived" for e in trace) else ())
    used = [id for event in trace if isinstance(event, Recalled) for id in event.lesson_ids]
    lessons = tuple(heed.bank.many(used)) if used else ()
    return Record(
        message_id, request, reply, trace, {m.id: m for m in memories}, rules, undoable, undone, waived, lessons
    )


def waivable_after(events: Iterable[Event]) -> list[int]:
    """The rules left waiting for "just this once". The next turn's trace does not tell them from the rest."""
    return [id for event in events if isinstance(event, Held) for id in event.memory_ids + event.waived]


def _named(event: Event) -> Iterator[int]:
    match event:
        case Recalled():
            yield from (scored.memory_id for scored in event.shown + event.stale)
            yield from event.rule_ids
        case Bound() | Acted():
            yield from (id for source in event.call.sources.values() for id in source.memory_ids)
        case Guarded():
            yield from event.checked + event.broken
        case Held():
            yield from event.memory_ids
        case Learned():
            yield from event.saved + event.reinforced + event.marked + event.restored + event.pinned + event.lifted
            yield from (id for pair in event.conflicts for id in pair)
        case Stopped():
            yield from event.used
