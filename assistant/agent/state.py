"""What the steps of a turn share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from assistant.agent.likeness import Likeness
from assistant.agent.phrases import phrase
from assistant.agent.steering import Steering
from assistant.agent.user import User
from assistant.domain.calls import Call
from assistant.domain.language import language_of
from assistant.domain.mechanisms import Mechanisms
from assistant.domain.memories import Memory, Recall
from assistant.domain.messages import Message
from assistant.domain.trace import Acted, Event, Held, Learned, Read
from assistant.lessons.bank import Bank
from assistant.memory.memories import Memories
from assistant.memory.recall import Recaller
from assistant.models.meter import Metered
from assistant.rules.guard import Guard, Situation
from assistant.rules.rulebook import Rule, Rulebook
from assistant.tools.dependants import Dependant
from assistant.tools.toolbox import Toolbox
from assistant.tools.world import Thing

_MOST_OUTDATED = 5


@dataclass(frozen=True)
class Parts:
    """Everything outside the turn that it may use."""

    model: Metered
    steering: Steering  # what `model` calls
    bank: Bank | None  # None when lessons are off
    memories: Memories
    recaller: Recaller
    likeness: Likeness
    rulebook: Rulebook
    guard: Guard
    toolbox: Toolbox
    mechanisms: Mechanisms
    profile: str
    recall_tokens: int
    record: Callable[[Event], None]


@dataclass(frozen=True)
class Exchange:
    """An earlier turn of the same conversation."""

    said: str
    reply: str
    events: Sequence[Event] = ()

    @property
    def calls(self) -> list[Call]:
        return [event.call for event in self.events if isinstance(event, Acted)]

    @property
    def held(self) -> Held | None:
        return next((event for event in reversed(self.events) if isinstance(event, Held)), None)

    @property
    def without_tool_output(self) -> str:
        """A reply that follows a call may repeat what the tool returned. A held call's question is written by code."""
        has_called = any(call.status in ("done", "failed") for call in self.calls)
        if self.held and (offers := self.held.offers):  # their wording may hold titles from other calendars
            said = "" if has_called else self.reply.rpartition("\n\n")[0]
            return f"{said} Shall I do this: {', '.join(call.tool for call in offers)}?".strip()
        if not has_called:
            return self.reply
        if self.held:
            return self.reply.rpartition("\n\n")[2]
        return f"(used {', '.join(dict.fromkeys(call.tool for call in self.calls))})"


@dataclass
class TurnState:
    parts: Parts
    user: User
    text: str
    now: datetime
    message_id: int | None  # None in incognito, where nothing is written
    earlier: Sequence[Exchange] = ()
    reading: Read = field(default_factory=Read)
    learned: Learned = field(default_factory=Learned)  # what this message has already changed in memory
    recall: Recall = field(default_factory=Recall)
    lately: Sequence[Message] = ()  # from other conversations, and in no memory
    rules: list[Rule] = field(default_factory=list)
    seen: dict[int, Memory] = field(default_factory=dict)
    used: dict[int, None] = field(default_factory=dict)  # an ordered set of memory ids
    calls: list[Call] = field(default_factory=list)
    offers: list[Call] = field(default_factory=list)  # to be put to the user when the turn ends
    events: list[Event] = field(default_factory=list)
    reply: str = ""
    undone: str = ""  # the receipts of what this message took back
    steps: int = 0
    is_unsure: bool = False  # several attempts differed, so the user is asked before a change
    is_rehearsal: bool = False  # it stops before its first change

    @cached_property
    def language(self) -> str:
        return language_of(self.asked)

    @property
    def asked(self) -> str:
        """The message after the request that it continues, since "11" or "ok" says little alone."""
        return f"{self.held.request}\n{self.text}" if self.held else self.text

    @property
    def held(self) -> Held | None:
        """The call that the last turn left waiting for this message."""
        return self.earlier[-1].held if self.earlier else None

    @cached_property
    def things(self) -> list[Thing]:
        """The events, reminders, lists and drafts that the message may be about."""
        asked = [self.text, *([self.held.request] if self.held else ()), *(old.text for old in self.outdated)]
        found = self.parts.toolbox.in_view("\n".join(asked), 24 if self.parts.model.info.large else 8)
        found += [each.thing for each in self.dependants]
        return list({(thing.kind, thing.ref): thing for thing in found}.values())

    @cached_property
    def outdated(self) -> list[Memory]:
        """What this message has made untrue or, for a request that may be to put things right, the last one."""
        ids = self.learned.marked
        if not ids and self.earlier and self.reading.wants == "change":
            ids = tuple(id for event in self.earlier[-1].events if isinstance(event, Learned) for id in event.marked)
        marked = self.parts.memories.many(ids[:_MOST_OUTDATED])
        return [memory for memory in marked if memory.status != "active" and not memory.pinned]

    @cached_property
    def dependants(self) -> list[Dependant]:
        return self.find_dependants()

    def find_dependants(self) -> list[Dependant]:
        return self.parts.toolbox.resting_on(self.outdated)

    @property
    def starts(self) -> dict[str, datetime]:
        """The moments that an expression may count from."""
        return {f"{thing.kind} {thing.ref}": thing.start for thing in self.things if thing.start}

    @property
    def has_changed_something(self) -> bool:
        return bool(self.undone) or any(call.effect == "change" and call.status == "done" for call in self.calls)

    @property
    def results(self) -> tuple[Call, ...]:
        """Calls that ran and whose results an argument may point to: this turn's, and recent look-ups."""
        looked_up = [call for past in self.earlier[-3:] for call in past.calls if call.effect == "read" or self.held]
        return tuple(call for call in (*looked_up, *self.calls) if call.status == "done")

    def situation(self, request: str, waived: Iterable[int] = ()) -> Situation:
        context = tuple(memory for memory in self.seen.values() if memory.holds)
        keep = self.message_id is not None
        return Situation(self.now, request, self.results, frozenset(waived), context, self.parts.model, keep)

    def may_show(self, memory: Memory) -> bool:
        return self.parts.model.info.local or not memory.local_only

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.parts.record(event)
        self.user.see(event)

    def use(self, memory_ids: Iterable[int]) -> None:
        self.used.update(dict.fromkeys(memory_ids))

    def stream(self, piece: str) -> None:
        self.reply += piece
        self.user.hear(piece)

    def begin_paragraph(self) -> None:
        if self.reply and not self.reply.endswith("\n\n"):
            self.stream("\n\n")

    def say(self, text: str) -> None:
        self.begin_paragraph()
        self.stream(text)

    def phrase(self, key: str, **values: object) -> str:
        return phrase(self.language, key, **values)
