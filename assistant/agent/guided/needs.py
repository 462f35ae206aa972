"""Narrows options by what the request asks of them, and by what memory says that the user needs or avoids.

A memory counts here whether or not it is pinned: passing over an option is safe where blocking a call would not be.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any

from assistant.agent.guided.busy import clashes, engagements
from assistant.agent.guided.party import PETS, Party
from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, is_negated, says, where_said, wording
from assistant.domain.calls import Json
from assistant.domain.dates import When, find_whens
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import fold, key_terms
from assistant.memory.cues import cue, lexicon
from assistant.rules.requirements.features import where_offered
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import has, plain

_FREE_OF = re.compile(r"(\w+)[- ]free\b")
_FEATURE_LIKENESS = 0.4
_ALMOST_TIED = 0.33
_OFFERING = key_terms("ok allowed available included takes accepts friendly welcome")
_ASKED_TO_SUIT = 0.2  # enough when the request says that not every option will do


@dataclass(frozen=True)
class Option:
    label: str
    args: Json  # what choosing it puts in the call
    fields: Json  # what it can be compared by


Test = Callable[[Option], object]


def suited(task: Task, parameter: Parameter, options: list[Option]) -> list[Option]:
    """A need that no option meets is set aside."""
    if len(options) < 2:
        return options
    tests: list[tuple[Test, Memory | None]]
    if set(options[0].fields) == {"time"}:
        tests = [(_is_clear_of(when), memory) for memory, when in engagements(task)]
    else:
        offered = " ".join(_words(name, value) for option in options[:8] for name, value in option.fields.items())
        about = f"{task.text} {' '.join(dict.fromkeys(offered.split()))}"[:600]
        clues = task.clues(parameter, lambda memory: task.concerns(memory) or says("comes_along", memory.text), about)
        tests = [*_from_request(task, options), *_from_memory(task, options, clues), *_features(task, options, clues)]
    for test, memory in tests:
        kept = [option for option in options if test(option)]
        if kept and len(kept) < len(options):
            options = kept
            task.turn.use([memory.id] if memory else [])
    return options


def comparable_field(options: Sequence[Option], names: str) -> str | None:
    """A field with one of these names that every option has, with values that can be compared."""
    wanted = key_terms(names)
    for name in options[0].fields:
        values = [option.fields.get(name) for option in options]
        comparable = any(all(isinstance(value, kind) for value in values) for kind in (str, int | float))
        if comparable and wanted & key_terms(" ".join(name_words(name))):
            return name
    return None


def _words(name: str, value: Any) -> str:
    return " ".join(name_words(name)) if isinstance(value, bool) else value if isinstance(value, str) else ""


def _is_clear_of(when: When) -> Test:
    def test(option: Option) -> bool:
        start, *later = (datetime.fromisoformat(value) for value in option.args.values() if value[:4].isdigit())
        return not clashes(when, start, later[-1] if later else None)

    return test


def _from_request(task: Task, options: list[Option]) -> Iterator[tuple[Test, Memory | None]]:
    for limit in task.values("money"):
        if ends_with("ceiling", task.text[: limit.start]):
            yield _costs_at_most(options, limit.number or 0), None
    yield _has_a_value_in(task.clause), None
    if task.turn.parts.mechanisms.guard:
        situation = task.turn.situation(task.text)
        yield (lambda option: not task.turn.parts.guard.check_text(option.label, situation)), None


def _from_memory(task: Task, options: list[Option], clues: list[Clue]) -> Iterator[tuple[Test, Memory | None]]:
    enforced = {rule.memory.id for rule in task.turn.parts.rulebook.active() if rule.enforced}
    for free_of in {found for option in options for found in _FREE_OF.findall(fold(option.label))}:
        # The guard cannot know what is in each of the others, but these say that they are safe.
        for clue in (clue for clue in clues if clue.tie >= LOOSELY_TIED and _avoids(clue.memory, free_of)):
            yield _is_free_of(free_of), clue.memory
    clues = [
        clue for clue in clues if clue.memory.id not in enforced and clue.memory.message_id != task.turn.message_id
    ]
    units = task.tool_terms | key_terms(" ".join(p.label for p in task.having(Role.COUNT) if p.required))
    on_topic = [c for c in clues if c.tie >= TIED or units & key_terms(c.memory.text)]
    caps = [c for c in on_topic if says("caps", c.memory.text) and values_in(c.memory, "money")]
    for memory in [clue.memory for clue in sorted(caps, key=lambda clue: clue.precedence)[-1:]]:
        yield _costs_at_most(options, values_in(memory, "money")[-1].number or 0), memory
    for clue in (clue for clue in clues if clue.tie >= LOOSELY_TIED):
        yield from ((_keeps_to(bound), clue.memory) for bound in _hours_ruled_out(clue.memory))
        if cue("forbids_firmly").search(clue.memory.text):
            yield _is_not_named_in(clue.memory.text), clue.memory
        for match in wording("rules_out").finditer(clue.memory.text):
            yield _lacks(match[1]), clue.memory
    for clue in (clue for clue in clues[:3] if clue.tie >= TIED):
        parts = [part for piece in pieces_of(clue.memory.text) for part in re.split(r"\b(?:and|but)\b", piece)]
        naming = [part for part in parts if not says("negation", part) and any(map(_has_a_value_in(part), options))]
        if naming:
            closest = max(zip(task.turn.parts.likeness(task.clause, naming), naming, strict=True))[1]
            yield _has_a_value_in(closest), clue.memory


def _avoids(memory: Memory, word: str) -> bool:
    return any(key_terms(word) <= key_terms(match[1]) for match in wording("rules_out").finditer(memory.text))


def _is_free_of(word: str) -> Test:
    return lambda option: word in _FREE_OF.findall(fold(option.label))


def _hours_ruled_out(memory: Memory) -> Iterator[Callable[[time], bool]]:
    """ "I can't get there before noon" is no rule, but it tells against the early ones."""
    for when in find_whens(memory.text, memory.said_at):
        side = re.search(r"\b(before|after)\b", memory.text[max(0, when.start - 8) : when.end], re.I)
        if side and when.time and not (when.day or when.weekdays) and is_negated(memory.text, when.start):
            yield when.time.__le__ if side[1].lower() == "before" else when.time.__ge__


def _keeps_to(allows: Callable[[time], bool]) -> Test:
    def test(option: Option) -> bool:
        clocks = (
            re.search(r"\b([01]\d|2[0-3]):[0-5]\d", str(value).replace("T", " ")) for value in option.fields.values()
        )
        start = next(filter(None, clocks), None)
        return start is None or allows(time.fromisoformat(start[0]))

    return test


def _is_not_named_in(text: str) -> Test:
    return lambda option: not _has_a_value_in(text)(option)


def _features(task: Task, options: list[Option], clues: list[Clue]) -> Iterator[tuple[Test, Memory | None]]:
    flags = [name for name, value in options[0].fields.items() if isinstance(value, bool)]
    labels = [" ".join(word for word in name_words(name) if word not in ("has", "is")) or name for name in flags]
    for name, label in zip(flags, labels, strict=True):
        head = label.split()[0]
        if key_terms(head) & key_terms(task.clause) - task.tool_terms:
            yield _is_set(name, not is_negated(task.clause, max(fold(task.clause).find(head), 0))), None
    for clue in (clue for clue in clues[:4] if clue.tie >= _ASKED_TO_SUIT):
        for name, label in zip(flags, labels, strict=True):
            if (wanted := _is_wanted(task, label, clue.memory)) is not None:
                yield _is_set(name, wanted), clue.memory
    least = _ASKED_TO_SUIT if says("must_suit", task.clause) else _FEATURE_LIKENESS
    for clue in (clue for clue in clues[:3] if flags and not clue.memory.pinned and says("habit", clue.memory.text)):
        likeness, name = max(zip(task.turn.parts.likeness(clue.memory.text, labels), flags, strict=True))
        if likeness >= least and clue.tie >= (LOOSELY_TIED if likeness >= _FEATURE_LIKENESS else _ALMOST_TIED):
            yield _is_set(name, True), clue.memory


def _is_wanted(task: Task, label: str, memory: Memory) -> bool | None:
    """Whether the memory asks for the feature with this label, or against it. None when it does not speak of it."""
    text = memory.text
    if topics().names("pet", label) and says("comes_along", text) and _is_a_pet(memory):
        return True
    if memory.pinned or (memory.kind == "event" and not says("lasting_habit", text)):
        return None
    named = where_said(key_terms(label) - task.tool_terms - _OFFERING, text)
    place = max(where_offered(label, text), default=named)
    return None if place is None else not is_negated(text, place)


def _is_a_pet(memory: Memory) -> bool:
    return has("pet", plain(memory.text)) or Party.named_in(memory.text).relations & PETS != set()


def _is_set(name: str, wanted: bool) -> Test:
    return lambda option: option.fields.get(name) is wanted


def _costs_at_most(options: list[Option], limit: float) -> Test:
    price = comparable_field(options, lexicon("requests")["orders"][0]["fields"])

    def test(option: Option) -> bool:
        digits = re.search(r"\d+(?:\.\d+)?", str(option.fields[price]).replace(",", "")) if price else None
        return digits is None or float(digits[0]) <= limit

    return test


def _has_a_value_in(text: str) -> Test:
    said = key_terms(text)
    return lambda option: any(
        isinstance(value, str) and key_terms(value) and key_terms(value) <= said for value in option.fields.values()
    )


def _lacks(words: str) -> Test:
    terms, families = key_terms(words.split()[0]), things().concepts(words)

    def test(option: Option) -> bool:
        text = " ".join([option.label, *(value for value in option.fields.values() if isinstance(value, str))])
        is_one = any(things().is_a(concept, family) for concept in things().concepts(text) for family in families)
        return not is_one and not terms & key_terms(text)

    return test
