"""Titles, and parameters whose role cannot be read."""

import re

from assistant.agent.guided.marking import bare, free_pieces, without_verb
from assistant.agent.guided.party import is_about_another
from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task, UnknownError, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.memories import Memory
from assistant.domain.people import is_a_trade
from assistant.domain.roles import Parameter
from assistant.domain.text import key_terms
from assistant.memory.cues import cue


def fill_title(task: Task, parameter: Parameter) -> None:
    """What the thing is called. It may repeat words that other arguments took."""
    spoken = task.message_text
    taken, task.claimed = task.claimed, [(d.start, d.end) for d in task.durations]
    if task.context and says("points_back", task.clause):  # "put the first one in": the thing is named beside it
        task.claimed.append((0, len(task.clause)))
    pieces = [wording("container").sub("\x00", piece) for piece in task.pieces()]
    pieces = [
        part for piece in pieces for part in pieces_of(without_verb(piece) if task.text.startswith(piece) else piece)
    ]
    task.claimed = taken
    words = task.form.mark(parameter.label, pieces_of(spoken) if spoken else pieces, required=True)
    if words and key_terms(words):
        words = bare(words)
        task.put(parameter, words[:1].upper() + words[1:])
    elif spoken:
        task.put(parameter, spoken[:60])


def fill_other(task: Task, parameter: Parameter) -> None:
    """A parameter whose role cannot be read. An optional one is filled only when something speaks of it."""
    label = key_terms(parameter.label) - task.tool_terms
    if named := _named_after_label(task, parameter):
        task.claimed.append(named.span())
        task.put(parameter, (named["called"] or named["before"] or parameter.label).strip())
        return
    beside = re.search(rf"\b{re.escape(parameter.label)}:? ([\w.+/-]*\w)", task.unclaimed_text(), re.I)
    if beside and (beside[1].isupper() or any(c.isdigit() for c in beside[1])):
        task.claimed.append(beside.span())
        task.put(parameter, beside[1])
        return

    if parameter.required and task.tool.outside and (title := title_named(task, parameter)):
        task.claim_words(title)
        task.put(parameter, title)
        return
    wanted = re.search(
        r"\bfor (?:an? )?(?!me\b|my\b|us\b|our\b|the\b)([a-z][^,.\x00]+)", task.unclaimed_text(*task.whens)
    )
    if wanted and says("what_is_done", parameter.label) and not says("habitual", wanted[1]):
        task.claimed.append(wanted.span())
        task.put(parameter, re.sub(r" (?:on|at|in|by)$", "", wanted[1].strip()))
        return

    def bears_on(memory: Memory) -> bool:
        is_a_size = _is_a_size(parameter) and says("sized", memory.text) and values_in(memory, "number")
        return bool(is_a_size or _measure(parameter, memory)) or task.speaks_of(parameter, memory)

    remembered = [c for c in task.clues(parameter, bears_on) if _is_detail(task, c)] if task.tool.outside else []
    changed = [c for c in remembered if cue("change").search(c.memory.text) and c.tie >= remembered[0].tie - 0.15]
    clue = max([*remembered[:1], *changed], key=lambda clue: clue.precedence, default=None)
    by_habit = clue is not None and says("habitual", task.clause)
    if not by_habit and (parameter.required or label & key_terms(task.clause)):
        words = task.form.mark(parameter.label, free_pieces(task), required=parameter.required and clue is None)
        # To an outside tool "my sport" means nothing: it stands for something that memory may name.
        stands_for = words if words and task.tool.outside and says("owned", words) else None
        if stands_for and clue is None:
            clue = next((each for each in task.clues(parameter, task.concerns, stands_for) if each.tie >= TIED), None)
        if words and not stands_for and not (clue and key_terms(words) <= label):
            task.claim_words(words)
            task.put(parameter, bare(words))
            return
    if clue:
        _fill_detail(task, parameter, clue)
    elif parameter.required:
        raise UnknownError(parameter)


def title_named(task: Task, parameter: Parameter) -> str | None:
    """For a show or a film: the one name left that is not of someone who is going."""
    names = task.names() if says("has_a_title", parameter.label) else []
    if len(names) > 1:
        names = [name for name in names if not re.match(r",? (?:and|&) (?:me|I|my)\b", task.text[name.end :])]
        names = [name for name in names if not ends_with("company", task.text[: name.start])]
    return names[0].text if len(names) == 1 else None


def _named_after_label(task: Task, parameter: Parameter) -> re.Match[str] | None:
    """For a parameter called `list`: "my shopping list", "the list called Kit"."""
    label = re.escape(parameter.label.removesuffix(" name"))
    if task.tool.outside or not key_terms(label) <= task.tool_terms:
        return None
    word = r"(?!(?:my|the|a|an|from|on|off|in)\b|to (?!do\b))[\w'-]+ "
    return re.search(
        rf"(?:\b(?:my|the|our|an?|this|that|new)\b )*(?:\bnew )?\b(?P<before>(?:{word}){{0,2}}){label}s?\b"
        rf"(?: (?:called|named|titled|for|of) (?P<called>[\w' -]+))?",
        "\x00" * (len(task.text) - len(rest := without_verb(task.unclaimed_text()))) + rest,
        re.I,
    )


def _is_a_size(parameter: Parameter) -> bool:
    return "size" in parameter.label or parameter.description.lower().startswith("size")


def _is_detail(task: Task, clue: Clue) -> bool:
    is_theirs = task.concerns(clue.memory) or (is_a_trade(clue.memory.subject) and says("mine", clue.memory.text))
    if is_about_another(clue.memory) and not is_a_trade(clue.memory.subject) and not task.party.relations:
        is_theirs = is_theirs and bool(key_terms(clue.memory.subject) & key_terms(f"{task.text} someone"))
    return is_theirs and clue.tie >= LOOSELY_TIED and clue.memory.id not in task.memory_ids


def _measure(parameter: Parameter, memory: Memory) -> str | None:
    """A number with its unit, for a dose or a weight. Of several, the last is the one that it was changed to."""
    found = [match[0] for match in re.finditer(r"\b\d[\d.]* ?([^\W\d]+)", memory.text) if says("measure", match[1])]
    return found[-1] if found and says("measured", parameter.label) and "size" not in parameter.label else None


def _fill_detail(task: Task, parameter: Parameter, clue: Clue) -> None:
    if measure := _measure(parameter, clue.memory):
        if clue.tie >= TIED:
            task.put(parameter, measure, clue.source)
        return
    values = values_in(clue.memory, "number", "identifier")
    if len(values) == 1 and (says("measured", parameter.label) or _is_a_size(parameter)):
        task.put(parameter, values[0].text, clue.source)
        return
    if says("reference", parameter.description):
        return  # a code is copied by code, or not at all
    hint = f" ({parameter.description})" if parameter.description else ""
    question = f"{parameter.label}{hint} for: {task.clause.rstrip('.')}?"
    answer = task.form.look_up(question, clue.memory, pieces_of(clue.memory.text))
    if answer and not key_terms(answer) <= key_terms(f"{task.text} {parameter.label}") and len(answer.split()) < 6:
        task.put(parameter, answer, clue.source)
