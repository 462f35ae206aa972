"""Names and descriptions: the model marks the words in the request, and memory supplies what they stand for."""

import re

from assistant.agent.guided.options import best_of, listed_options
from assistant.agent.guided.party import Party
from assistant.agent.guided.task import REQUEST, TIED, Clue, Task, UnknownError, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, relations_in
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names, find_values

_LOOSELY_TIED = 0.25


def fill_name(task: Task, parameter: Parameter) -> None:
    """A required person, firm or place."""
    words = _mark(task, parameter)
    if words is None or wording("pronoun").fullmatch(words):
        _fill_from_previous(task, parameter)
        return
    task.claim_words(words)
    if not _stands_for_a_name(words):
        task.put(parameter, _bare(words))
    elif named := remembered_name(task, parameter, words):
        task.put(parameter, *named)
    elif not says("refers", words) or canonical_relation(_bare(words)) in ("mother", "father"):
        task.put(parameter, _bare(words))


def _mark(task: Task, parameter: Parameter) -> str | None:
    label = "recipient" if parameter.label == "to" else parameter.label
    pieces = [_without_verb(piece) if task.text.startswith(piece) else piece for piece in task.pieces()]
    return task.form.mark(label, pieces, required=True)


def _without_verb(piece: str) -> str:
    """A request opens with what to do, which is never the value of an argument."""
    opening = wording("opening").match(piece)
    return piece[opening.end() :].strip() if opening else piece


def _fill_from_previous(task: Task, parameter: Parameter) -> None:
    """ "Pay Ana and tell her": the same person as in the call before."""
    for earlier in reversed(task.previous):
        for other in earlier.having(parameter.role):
            if isinstance(value := earlier.args.get(other.name), str):
                task.put(parameter, value, earlier.sources[other.name])
                return


def _stands_for_a_name(words: str) -> bool:
    if says("habitual", words) or re.search(r"\w['’]s [a-z]", words):
        return True
    if words[:1].isupper():
        return False
    return bool(
        wording("refers").match(words) or relations_in(words) or not (find_names(f"to {words}") or has_cjk(words))
    )


def _bare(words: str) -> str:
    return re.sub(r"^(?:my|our|the|an?|some) ", "", words)


def remembered_name(task: Task, parameter: Parameter, words: str) -> tuple[str, Source] | None:
    """The name that memory gives to "my landlord" or "the place where we met"."""
    asked = Party(relations=frozenset(relations_in(words)))
    is_person = bool(asked) and parameter.role is Role.RECIPIENT
    about = words if parameter.role is not Role.ADDRESS else task.clause
    clues = [
        c for c in task.clues(parameter, lambda m: m.kind != "rule" or asked.is_in(m), about) if c.tie >= _LOOSELY_TIED
    ]
    if is_person:
        # Someone else's name will not do, but a memory may describe the person without using the same word.
        clues = [c for c in clues if asked.is_in(c.memory)] or [c for c in clues if not relations_in(c.memory.text)]
    clues = [clue for clue in clues if clue.tie >= clues[0].tie - 0.2]
    for clue in sorted(clues, key=lambda clue: (clue.memory.status != "active", not _names(task, clue.memory)))[:2]:
        if name := _name_in(task, parameter, clue, words):
            return (name.title() if name.islower() else name), clue.source
    return None


def _names(task: Task, memory: Memory) -> list[str]:
    """The names in a memory that the request does not have already."""
    known = key_terms(task.text)
    streets = " ".join(f"{value.text} {value.city}" for value in values_in(memory, "address"))
    names = [name.text for name in find_names(memory.text) if name.text not in streets]
    return [name for name in names if not key_terms(name) <= known and not canonical_relation(name)]


def _name_in(task: Task, parameter: Parameter, clue: Clue, words: str) -> str | None:
    memory = clue.memory
    names = _names(task, memory)
    if len(names) == 1 and clue.tie >= TIED:
        return names[0]
    written_plainly = has_cjk(memory.text) or memory.text[1:].islower() or not memory.text[:1].isupper()
    pieces = pieces_of(memory.text) if written_plainly else [*names, *re.findall(r"^[A-Z]\w+(?= )", memory.text)]
    kind = "" if parameter.role is Role.RECIPIENT else f" ({parameter.label})"
    answer = task.form.look_up(f"Name of {words}{kind}?", memory, pieces)
    if answer and not written_plainly:
        answer = next((name for name in names if answer in name), answer)
    if not answer or key_terms(answer) <= key_terms(words) or len(answer.split()) > 4:
        return None
    return " ".join(word for word in answer.split() if not canonical_relation(word) and word != "my") or None


def fill_company(task: Task, parameter: Parameter) -> None:
    """Optional people who take part. They stay free to be in the title too."""
    people = [value.text for value in task.values("email")]
    listed = False
    for name in task.names():
        before = task.text[: name.start].rstrip()
        if listed := ends_with("company", before) or (listed and before.endswith((",", " and"))):
            people.append(name.text)
    if people:
        task.put(parameter, people if parameter.many else people[0])


def fill_item(task: Task, parameter: Parameter) -> None:
    if options := listed_options(task, parameter):
        chosen = best_of(task, parameter, options)
        task.claimed.append((len(task.clause), len(task.text)))
        # A bare material or flavour needs the name of the thing: "cotton" alone is no order.
        thing = _mark(task, parameter) if len(chosen.label.split()) == 1 and not has_cjk(chosen.label) else None
        thing = wording("superlative").sub("", _bare(thing or "")).strip()
        task.put(parameter, f"{chosen.label} {thing}".strip())
        return
    words = _mark(task, parameter)
    if words is None or wording("pronoun").fullmatch(words):
        return
    task.claim_words(words)
    if parameter.many:
        task.put(parameter, _listed(task, words))
    elif says("habitual", words) or says("owned", words) or says("habitual", task.clause[: task.clause.find(words)]):
        _fill_usual(task, parameter, words)
    else:
        task.put(parameter, *_with_model_number(task, parameter, _bare(words)))


def _listed(task: Task, words: str) -> list[str]:
    """The marked words, with the rest of the list that they stand in."""
    start = task.text.find(words)
    run = re.match(r"(.+?)(?= (?:to|on|onto|from|off|in) (?:my|the|our|a)\b|[.!?。]|加到|$)", task.text[start:])
    items = re.split(r",\s*(?:and )?| and | y | und |[、和]", run[1] if run and len(run[1]) > len(words) else words)
    return [_bare(item.strip()) for item in items if item.strip()]


def _fill_usual(task: Task, parameter: Parameter, words: str) -> None:
    for clue in [c for c in task.clues(parameter, task.concerns, f"{words}. {task.clause}") if c.tie >= _LOOSELY_TIED][
        :1
    ]:
        answer = task.form.look_up(f"{parameter.label} for: {words}?", clue.memory, pieces_of(clue.memory.text))
        if answer and not key_terms(answer) <= key_terms(words):
            task.put(parameter, answer, clue.source)
            return
    if not says("habitual", words):
        task.put(parameter, _bare(words))


def _with_model_number(task: Task, parameter: Parameter, item: str) -> tuple[str, Source]:
    """A part has to fit: when memory gives a model number for this very thing, it goes in the description."""
    if not any(value.kind == "identifier" for value in find_values(item)):
        for clue in task.clues(parameter, lambda memory: values_in(memory, "identifier"))[:1]:
            same_thing = key_terms(item) & key_terms(clue.memory.text)
            if same_thing and clue.tie >= TIED and clue.memory.id not in task.memory_ids:
                return f"{values_in(clue.memory, 'identifier')[-1].text} {item}", clue.source
    return item, REQUEST


def fill_title(task: Task, parameter: Parameter) -> None:
    """What the thing is called. It may repeat words that other arguments took."""
    spoken = task.message_text
    taken, task.claimed = task.claimed, [(d.start, d.end) for d in task.durations]
    pieces = [wording("container").sub("\x00", piece) for piece in task.pieces()]
    pieces = [
        part for piece in pieces for part in pieces_of(_without_verb(piece) if task.text.startswith(piece) else piece)
    ]
    task.claimed = taken
    words = task.form.mark(parameter.label, pieces_of(spoken) if spoken else pieces, required=True)
    if words and key_terms(words):
        words = _bare(words)
        task.put(parameter, words[:1].upper() + words[1:])
    elif spoken:
        task.put(parameter, spoken[:60])


def fill_other(task: Task, parameter: Parameter) -> None:
    """A parameter whose role cannot be read. An optional one is filled only when something speaks of it."""
    label = key_terms(parameter.label) - task.tool_terms
    beside = re.search(rf"\b{re.escape(parameter.label)}:? ([\w.+/-]*\w)", task.unclaimed_text(), re.I)
    if beside and (beside[1].isupper() or any(c.isdigit() for c in beside[1])):
        task.claimed.append(beside.span())
        task.put(parameter, beside[1])
        return
    clue = next((c for c in task.clues(parameter, lambda m: task.speaks_of(parameter, m)) if _is_detail(task, c)), None)
    by_habit = clue is not None and says("habitual", task.clause)
    if not by_habit and (parameter.required or label & key_terms(task.clause)):
        pieces = [_without_verb(piece) if task.text.startswith(piece) else piece for piece in task.pieces()]
        words = task.form.mark(parameter.label, pieces, required=parameter.required and clue is None)
        if words and not (clue and (says("owned", words) or key_terms(words) <= label)):
            task.claim_words(words)
            task.put(parameter, _bare(words))
            return
    if clue:
        _fill_detail(task, parameter, clue)
    elif parameter.required:
        raise UnknownError(parameter)


def _is_detail(task: Task, clue: Clue) -> bool:
    return task.concerns(clue.memory) and clue.tie >= _LOOSELY_TIED and clue.memory.id not in task.memory_ids


def _fill_detail(task: Task, parameter: Parameter, clue: Clue) -> None:
    values = values_in(clue.memory, "number", "identifier")
    if len(values) == 1 and says("measured", parameter.label):
        task.put(parameter, values[0].text, clue.source)
        return
    hint = f" ({parameter.description})" if parameter.description else ""
    question = f"{parameter.label}{hint} for: {task.clause.rstrip('.')}?"
    answer = task.form.look_up(question, clue.memory, pieces_of(clue.memory.text))
    if answer and not key_terms(answer) <= key_terms(f"{task.text} {parameter.label}") and len(answer.split()) < 6:
        task.put(parameter, answer, clue.source)
