"""The name that memory gives to a person, a firm or a place which the request only describes."""

import re

from assistant.agent.guided.party import PETS, Party, is_about_another
from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.dates import find_whens
from assistant.domain.language import language_of
from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, is_a_trade, relations_in
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names
from assistant.memory.cues import cue

_FAIRLY_TIED = 0.33


def remembered_name(task: Task, parameter: Parameter, words: str | None) -> tuple[str, Source] | None:
    """The name that memory gives to "my landlord" or "the place where we met", or with no words to the parameter."""
    asked = Party(relations=frozenset(relations_in(words or "")))
    about = task.clause if words is None or parameter.role is Role.ADDRESS else words
    if words and says("he_or_she", words) and task.addressed:
        about = f"{words}: {task.addressed}"
    elif words and wording("some_person").fullmatch(words):
        about = task.text  # the words say nothing of who is meant
    clues = _candidates(task, parameter, words, about, asked)
    if successor := _successor(task, parameter, clues, about):
        return successor
    for clue in sorted(clues, key=lambda clue: clue.memory.status != "active")[:2]:
        if name := name_in(task, parameter, clue, words or f"the {parameter.label}"):
            return capitalised(name), clue.source
    if parameter.role is not Role.RECIPIENT:
        return None
    # A statement that is out of date in its amount or its address still says what a relative is called.
    for memory in (memory for memory in task.turn.seen.values() if asked.is_family):
        if len(called := asked.widened([memory]).names) == 1:
            return next(iter(called)).title(), Source("memory", (memory.replaced_by or memory.id,))
    return _outlasting_name(task, about)


def _candidates(task: Task, parameter: Parameter, words: str | None, about: str, asked: Party) -> list[Clue]:
    is_a_place = parameter.role is not Role.RECIPIENT
    clues = task.clues(parameter, lambda m: _names(task, m) or _is_plain(m), about, outlasts=is_a_place)
    clues = [c for c in clues if c.tie >= LOOSELY_TIED and not cue("declined").search(c.memory.text)] or clues
    if says("habitual", words or ""):
        clues = [clue for clue in clues if clue.memory.kind != "event" or says("habitual", clue.memory.text)]
    if words and is_a_place:  # "his vet" is little to go by, and the request says more
        more = task.clues(parameter, lambda memory: _names(task, memory), task.clause) if relations_in(words) else []
        clues = clues if clues and clues[0].tie >= TIED else [c for c in more if c.tie >= _FAIRLY_TIED] or clues
    if parameter.role is Role.VENDOR and all(map(is_a_trade, relations_in(task.clause))) and not task.names():
        clues = [clue for clue in clues if not Party.named_in(f"my {clue.memory.subject}").is_family]
    if words and parameter.role in (Role.ADDRESS, Role.PLACE):  # "the airport" will do as it is
        clues = [clue for clue in clues if _names(task, clue.memory) != clue.memory.text.split()[:1]]
    if words is None:
        clues = _usual_for(task, parameter, clues)
    elif asked and parameter.role is Role.RECIPIENT:
        # Someone else's name will not do, but a memory may describe the person without using the same word.
        described = [] if asked.is_family else [clue for clue in clues if not _names_a_relation(clue.memory)]
        clues = [c for c in clues if asked.is_in(c.memory)] or described
    clues = [c for c in clues if c.tie >= LOOSELY_TIED and (c.memory.kind != "rule" or asked.is_in(c.memory))]
    return [clue for clue in clues if clue.tie >= clues[0].tie - 0.2]


def _names_a_relation(memory: Memory) -> bool:
    """Pets and children do not count where they are only who is looked after."""
    looked_after = PETS if Party.named_in(f"my {memory.subject}").relations & {"child"} else PETS | {"child"}
    return bool(relations_in(cue("titled").sub(" ", memory.text)) - looked_after)


def _successor(task: Task, parameter: Parameter, clues: list[Clue], about: str) -> tuple[str, Source] | None:
    """Whoever has taken over, for good or for now, from the one that the best memory names."""
    if not clues or not clues[0].dated:
        return None
    before = key_terms(" ".join(_names(task, clues[0].memory)))
    role = Party(relations=frozenset(relations_in(about)))

    def takes_over(memory: Memory) -> bool:
        changes = any(cue(name).search(memory.text) for name in ("succession", "parting", "change"))
        changes = changes or language_of(memory.text) not in ("en", "zh")  # there are fewer cues for these
        is_own = (memory.valid_until or says("mine", memory.text)) and not Party.named_in(memory.text).is_family
        is_theirs = (role.is_in(memory) and is_own) or before & key_terms(memory.text)
        changes = changes and not cue("addition").search(memory.text)
        return bool((changes or memory.valid_until) and is_theirs) and memory.said_at > clues[0].memory.said_at

    later = task.clues(parameter, takes_over, f"{about} {clues[0].memory.text}")
    if clue := max(later, key=lambda clue: clue.precedence, default=None):
        said = [m for m in task.turn.parts.memories.of_message(clue.memory.message_id) if task.turn.may_show(m)]
        text = " ".join(memory.text for memory in said)
        others = [name for memory in said for name in _names(task, memory) if not key_terms(name) & before]
        others = [name for name in others if not ends_with("went_to", text[: text.find(name)])]
        others = [name for name in others if " " in name or not text.startswith(name)]
        if not others and not _is_plain(clue.memory):
            return None
        name = others[0] if len(others) == 1 else name_in(task, parameter, clue, f"the new {parameter.label}")
        if name and not key_terms(name) & before:
            return capitalised(name), clue.source
    return None


def capitalised(name: str) -> str:
    return name.title() if name.islower() and name[0].isalpha() else name


def _outlasting_name(task: Task, about: str) -> tuple[str, Source] | None:
    """A new amount replaces the old statement, but not the name in it: the rent still goes to the same firm."""
    for old in (memory for memory in task.turn.seen.values() if memory.status == "stale" and memory.replaced_by):
        [new] = task.turn.parts.memories.many([old.replaced_by or 0]) or [old]
        only_the_amount = values_in(old, "money") and values_in(new, "money") and new.holds
        named_anew = [name for name in find_names(new.text) if name.start]
        if (
            only_the_amount
            and not named_anew
            and len(_names(task, old)) == 1
            and task.tied([new], about)[0].tie >= TIED
        ):
            return _names(task, old)[0], Source("memory", (new.id,))
    return None


def _usual_for(task: Task, parameter: Parameter, clues: list[Clue]) -> list[Clue]:
    """Where the user goes for this. Of several that speak of the same kind of place, the latest word holds."""
    label, trade = key_terms(parameter.label), Party(frozenset(relations_in(parameter.label)))
    of_the_kind = [
        clue
        for clue in clues
        if (label & key_terms(clue.memory.text) and _is_not_a_relatives(task, clue.memory)) or trade.is_in(clue.memory)
    ]
    closest = [clue for clue in clues if clue.tie >= TIED and not (of_the_kind and is_about_another(clue.memory))]
    changed = [c for c in (*of_the_kind, *closest) if c.dated and cue("change").search(c.memory.text)]
    changed = [clue for clue in changed if _is_not_a_relatives(task, clue.memory)]
    newest = max(changed, key=lambda clue: clue.precedence, default=None)
    if newest and all(newest.precedence >= clue.precedence for clue in closest[:1]):
        return [Clue(newest.memory, 1.0)]
    named = [Clue(clue.memory, max(clue.tie, TIED)) for clue in of_the_kind]
    if named or closest:
        return [clue for clue in named if clue.memory in [each.memory for each in closest]] or closest or named
    best = [hit.memory for hit in task.turn.recall.current[:1]]
    clues = [clue for clue in clues if clue.memory in best]
    return [c for c in clues if says("habit", c.memory.text) or says("habitual", task.clause)]


def _is_not_a_relatives(task: Task, memory: Memory) -> bool:
    if Party.named_in(memory.text).is_family:
        return task.party.is_in(memory)
    return task.concerns(memory) or not task.party.relations


def _names(task: Task, memory: Memory) -> list[str]:
    """The names in a memory that the request does not have already."""
    known = key_terms(f"{task.text} {task.addressed}")
    streets = " ".join(f"{value.text} {value.city}" for value in values_in(memory, "address", "money"))
    names = [name.text for name in find_names(memory.text) if name.text not in streets]
    names = [name for name in names if " " in name or not re.match(rf"{re.escape(name)} (?:are|were)\b", memory.text)]
    if language_of(memory.text) == "de":  # every noun has a capital
        names = [name for name in names if not wording("german_article").match(name)]
        names = [name for name in names if " " in name or ends_with("provider_word", memory.text.split(name)[0])]
    names += re.findall(r"(?<!\S)[#@][a-z][\w.-]*\w", memory.text)  # a channel or a handle
    names += [match[1] or match[2] for match in wording("chinese_name").finditer(memory.text)]
    names = [name for name in names if not _is_a_day(name, memory)]
    return [name for name in names if not key_terms(name) <= known and not canonical_relation(name)]


def _is_a_day(name: str, memory: Memory) -> bool:
    return " " in name and any(name in when.text for when in find_whens(memory.text, memory.said_at))


def _is_plain(memory: Memory) -> bool:
    """Written without capitals, so that code cannot tell which words are names."""
    return memory.text[:1].islower()


def name_in(task: Task, parameter: Parameter, clue: Clue, words: str) -> str | None:
    memory = clue.memory
    names = _names(task, memory)
    if parameter.role is not Role.RECIPIENT:
        names = [name for name in names if ends_with("provider_word", memory.text[: memory.text.find(name)])] or names
    if has_cjk(memory.text):  # a small model cannot read it; the name that holds now usually comes last
        return names[-1] if names and clue.tie >= _FAIRLY_TIED else None
    if len(names) == 1 and clue.tie >= TIED:
        return names[0]
    written_plainly = _is_plain(memory)
    pieces = pieces_of(memory.text) if written_plainly else [*names, *re.findall(r"^[A-Z]\w+(?= )", memory.text)]
    kind = "" if parameter.role is Role.RECIPIENT else f" ({parameter.label})"
    answer = task.form.look_up(f"Name of {words}{kind}?", memory, pieces)
    if answer and not written_plainly:
        answer = next((name for name in names if answer in name), answer)
    if not answer or key_terms(answer) <= key_terms(words) or len(answer.split()) > 4:
        return None
    if not written_plainly:
        return answer
    return (
        " ".join(word for word in answer.split() if not canonical_relation(word) and word not in ("my", "so")) or None
    )
