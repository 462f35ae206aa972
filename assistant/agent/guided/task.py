"""One call being filled in: the words that ask for it, what is settled so far, and the memories that bear on it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol

from assistant.agent.guided.form import Form
from assistant.agent.guided.party import Party, is_about_another
from assistant.agent.guided.wording import says, wording
from assistant.agent.recall import note_recall
from assistant.agent.state import TurnState
from assistant.domain.calls import Json, Source, ToolSpec
from assistant.domain.dates import Duration, When, find_durations, find_whens
from assistant.domain.memories import Hit, Memory, Recall
from assistant.domain.people import is_a_trade
from assistant.domain.roles import Parameter, Role, name_words, parameters_of
from assistant.domain.text import key_terms
from assistant.domain.values import Value, find_names, find_values
from assistant.memory.bearing import Bearing

REQUEST = Source("request")
TIED = 0.42  # a memory at least this closely tied to the request speaks of the same matter
LOOSELY_TIED = 0.25  # enough when the request cannot be filled without a memory
_SPEAKS_OF = 0.3
_ALREADY_USED = 0.15  # for what was said in one breath with another of the call's values
_SUPERSEDED = (Bearing.REPLACES.value, Bearing.ENDS.value)
_BREAK = re.compile(r"\x00+|[,;:!?()\"“”，。；：！？、]\s*|(?<=\w{3})\.(?:\s+|$)|\s[-–—]\s")


class Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class UnknownError(Exception):
    """The call needs a value that nothing supplies."""

    def __init__(self, parameter: Parameter, question: str | None = None) -> None:
        self.parameter = parameter
        self.question = question


@dataclass(frozen=True)
class Clue:
    memory: Memory
    tie: float
    dated: bool = True  # false with staleness off

    @property
    def precedence(self) -> float:
        """Of rival clues the highest holds: the one said last, or with staleness off the most closely tied."""
        return self.memory.said_at.timestamp() if self.dated else self.tie

    @property
    def source(self) -> Source:
        return Source("memory", (self.memory.id,))


@dataclass
class Task:
    turn: TurnState
    tool: ToolSpec
    clause: str
    context: str = ""  # the rest of the message, apart from other requests
    previous: Sequence["Task"] = ()  # the calls that the same message asked for before this one
    args: Json = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    replaces: int | None = None  # the action that this call corrects
    message_text: str = ""  # the words that are to be passed on to someone
    chosen_labels: list[str] = field(default_factory=list)  # the names of the things whose ids were chosen
    remarks: list[str] = field(default_factory=list)
    claimed: list[tuple[int, int]] = field(default_factory=list)

    @cached_property
    def text(self) -> str:
        """The clause comes first, so that its values are met before those of the sentences around it."""
        return f"{self.clause.rstrip('.')}. {self.context}".strip() if self.context else self.clause

    @property
    def matter(self) -> str:
        """The words that say what the call is about. "Put it in my calendar" leaves that to the sentence before."""
        return self.text if says("points_back", self.clause) or says("anothers", self.clause) else self.clause

    @cached_property
    def parameters(self) -> list[Parameter]:
        return parameters_of(self.tool.parameters)

    @cached_property
    def form(self) -> Form:
        return Form(self.turn.parts.model, self.text)

    @cached_property
    def tool_terms(self) -> set[str]:
        return key_terms(" ".join(name_words(self.tool.name)))

    @property
    def memory_ids(self) -> set[int]:
        return {memory_id for source in self.sources.values() for memory_id in source.memory_ids}

    def having(self, *roles: Role) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.role in roles]

    def put(self, parameter: Parameter, value: Any, source: Source = REQUEST) -> None:
        self.args[parameter.name] = [value] if parameter.many and not isinstance(value, list) else value
        self.sources[parameter.name] = source

    # The words of the request. Each serves one argument.

    def claim(self, span: Span) -> None:
        self.claimed.append((span.start, span.end))

    def claim_words(self, words: str) -> None:
        start = self.unclaimed_text().find(words)
        if start >= 0:
            self.claimed.append((start, start + len(words)))

    def is_free(self, span: Span) -> bool:
        return not any(start < span.end and span.start < end for start, end in self.claimed)

    def unclaimed_text(self, *also: Span) -> str:
        text = self.text
        for start, end in [*self.claimed, *((span.start, span.end) for span in also)]:
            text = text[:start] + "\x00" * (end - start) + text[end:]
        return text

    def pieces(self) -> list[str]:
        """The runs of words that are still free to be a name or a description."""
        amounts = [value for value in self.values("money", "percent", "email") if self.is_free(value)]
        return pieces_of(self.unclaimed_text(*self.whens, *amounts))

    @cached_property
    def whens(self) -> list[When]:
        return find_whens(
            self.text, self.turn.now, "future" if self.tool.effect == "change" or self.tool.outside else "auto"
        )

    @cached_property
    def durations(self) -> list[Duration]:
        return find_durations(self.text)

    def values(self, *kinds: str) -> list[Value]:
        return [value for value in find_values(self.text) if value.kind in kinds and self.is_free(value)]

    def names(self) -> list[Value]:
        verb = wording("opening").match(self.text)
        found = [name for name in find_names(self.text) if not key_terms(name.text) <= self.tool_terms]
        return [name for name in found if self.is_free(name) and not (verb and name.end <= verb.end())]

    # Memory

    @cached_property
    def party(self) -> Party:
        """The people that the call is for or with. Empty when it is for the user alone."""
        return self.party_in(self.unclaimed_text().replace("\x00", " "))

    @property
    def spoken_of_before(self) -> str:
        """Where to look for whoever "her" or "him" is: the rest of the message, or else the last one."""
        rest = self.turn.text.replace(self.clause, " ")
        return rest if Party.named_in(rest) or not self.turn.earlier else self.turn.earlier[-1].said

    def party_in(self, words: str) -> Party:
        known = self.turn.seen.values() if self.turn.parts.mechanisms.hop else ()
        return Party.named_in(words).widened(memory for memory in known if memory.holds)

    def clues(
        self, parameter: Parameter, has_value: Callable[[Memory], object], about: str = "", outlasts: bool = False
    ) -> list[Clue]:
        """Recall again for one parameter: the memories that hold a value of its type, most closely tied first.

        A value that `outlasts` still holds when only some other part of its statement has been replaced.
        """
        turn, about = self.turn, about or self.text
        if not turn.parts.mechanisms.recall:
            return []
        pool = dict(turn.seen)
        if turn.parts.mechanisms.binding:
            hits = turn.parts.recaller.search(
                f"{about} {parameter.label}", 12, statuses=("active", "doubtful", "stale")
            )
            pool |= {hit.memory.id: hit.memory for hit in hits if turn.may_show(hit.memory)}
        clues = self.tied([m for m in pool.values() if m.replaced_by or (m.holds and has_value(m))], about)
        if outlasts:
            clues += [rest for clue in clues if (rest := self._what_is_left(clue, has_value))]
        clues = sorted((c for c in clues if _is_so(c.memory) and has_value(c.memory)), key=lambda clue: -clue.tie)
        if fresh := [Hit(c.memory, c.tie) for c in clues[:3] if c.memory.id not in turn.seen and c.tie > TIED / 2]:
            note_recall(turn, parameter.name, Recall(tuple(fresh)))
        return clues

    def _what_is_left(self, clue: Clue, has_value: Callable[[Memory], object]) -> Clue | None:
        """The older words under the newer statement's id, unless that one brings in another person, firm or place."""
        old = clue.memory
        if old.status != "stale" or old.pinned or old.reason not in _SUPERSEDED:
            return None
        for new in self.turn.parts.memories.many([old.replaced_by or 0]):
            fresh = [name for name in find_names(new.text) if name.start and name.text not in old.text]
            goes_on = old.reason == Bearing.REPLACES.value or says("instead", new.text)
            if new.holds and goes_on and not (has_value(new) or fresh or values_in(new, "address")):
                return replace(clue, memory=replace(new, text=old.text, said_at=old.said_at, kind=old.kind))
        return None

    def tied(self, memories: list[Memory], about: str) -> list[Clue]:
        """How closely each memory is tied to these words. What replaced a memory is tied as closely as it was."""
        turn, party = self.turn, self.party_in(about)
        terms = _topic_terms(about, turn) - self.tool_terms
        used = {memory.message_id for memory in turn.parts.memories.many(self.memory_ids)}
        ties: dict[int, Clue] = {}
        for memory, likeness in zip(memories, turn.parts.likeness(about, [m.text for m in memories]), strict=True):
            shared = len(terms & key_terms(f"{memory.text} {memory.restatement or ''}"))
            tie = likeness + 0.15 * min(shared, 2) + 0.2 * party.is_in(memory)
            tie += _ALREADY_USED * (memory.message_id in used)
            ties[memory.id] = Clue(memory, tie, turn.parts.mechanisms.staleness)
        for clue in sorted(ties.values(), key=lambda clue: clue.memory.said_at):
            tie = ties[clue.memory.id].tie
            for newer in turn.parts.memories.many([clue.memory.replaced_by] if clue.memory.replaced_by else []):
                if turn.may_show(newer) and (newer.id not in ties or ties[newer.id].tie <= tie):
                    ties[newer.id] = Clue(newer, tie + 0.01)
        return list(ties.values())

    def speaks_of(self, parameter: Parameter, memory: Memory) -> bool:
        meaning = f"{parameter.label} {parameter.description}".strip()
        named = key_terms(parameter.label) & key_terms(memory.text) or all(
            says("plate", text) for text in (meaning, memory.text)
        )
        return bool(named) or self.turn.parts.likeness.best(meaning, [memory.text]) >= _SPEAKS_OF

    def concerns(self, memory: Memory) -> bool:
        """A personal detail is used only for the person whom it is about."""
        if self.is_with(memory):
            return True
        if is_about_another(memory) and not self.party and says("he_or_she", self.clause):
            return memory in [hit.memory for hit in self.turn.recall.current[:1]]
        is_only_cited = memory.kind == "rule" and is_a_trade(memory.subject)
        return (is_only_cited or not is_about_another(memory)) and all(map(is_a_trade, self.party.relations))

    def is_with(self, memory: Memory) -> bool:
        """It speaks of someone whom the call is for, with or to."""
        return self.party.is_in(memory) or Party.named_in(self.addressed).is_in(memory)

    @property
    def addressed(self) -> str:
        """The people whom the arguments name so far."""
        named = self.having(Role.RECIPIENT) + [p for p in self.having(Role.VENDOR) if is_a_trade(p.label)]
        return " and ".join(str(self.args[parameter.name]) for parameter in named if parameter.name in self.args)


def _is_so(memory: Memory) -> bool:
    """It is true that the user might move, or once lived elsewhere, but neither gives a value to act on."""
    return memory.holds and not says("unreal", memory.text)


def pieces_of(text: str) -> list[str]:
    return [piece.strip() for piece in _BREAK.split(text) if piece.strip(" .")]


def values_in(memory: Memory, *kinds: str) -> list[Value]:
    return [value for value in find_values(memory.text) if value.kind in kinds]


def _topic_terms(text: str, turn: TurnState) -> set[str]:
    """Dates and numbers are shared by chance, so they tie nothing."""
    timely = {term for when in find_whens(text, turn.now) for term in key_terms(when.text)}
    return {term for term in key_terms(text) - timely if not term.isdigit()}
