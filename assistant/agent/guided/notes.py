"""A tool's free-text note. It goes to strangers, so a memory is passed on only when it was meant for them."""

from assistant.agent.check import with_required_values
from assistant.agent.guided.party import Party
from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task, pieces_of, values_in
from assistant.agent.guided.wording import says, wording
from assistant.agent.strategy import Propose
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import fold, key_terms
from assistant.rules.thesaurus import things

_MOST = 3
_VAGUE = key_terms("note request other special need anything else like know should they")


def fill_note(task: Task, parameter: Parameter) -> None:
    if remark := wording("remark").search(task.clause, 4):
        words = task.clause[remark.end() :].strip(" ,:：，.")
        if key_terms(words):
            task.put(parameter, words[:1].upper() + words[1:])
            return
    if not task.tool.outside:
        return
    by_rules = with_required_values(task.turn, Propose(task.tool, task.args, task.text, task.sources)).sources
    taken = {memory_id for source in by_rules.values() for memory_id in source.memory_ids}
    clues = task.clues(parameter, lambda memory: memory.id not in taken and _is_for_notes(task, parameter, memory))
    clues = [clue for clue in clues if _fits(task, parameter, clue)][:_MOST]
    ids = {clue.memory.id for clue in clues}
    if told := sorted((c.memory for c in clues if c.memory.replaced_by not in ids), key=lambda memory: memory.id):
        note = " ".join(_telling_part(task, memory) for memory in told)
        task.put(parameter, note, Source("memory", tuple(memory.id for memory in told)))


def _is_asked_for(task: Task, parameter: Parameter) -> bool:
    return bool(key_terms(f"{parameter.label} {parameter.description} note") & key_terms(task.clause) - task.tool_terms)


def _fits(task: Task, parameter: Parameter, clue: Clue) -> bool:
    if (
        task.party.is_in(clue.memory)
        or _lets_them_in(task, parameter, clue.memory)
        or _names_the_firm(task, clue.memory)
    ):
        return True
    is_general = task.concerns(clue.memory) or says("passes_on", clue.memory.text)
    return is_general and (clue.tie >= TIED / 2 or _is_asked_for(task, parameter))


def _is_for_notes(task: Task, parameter: Parameter, memory: Memory) -> bool:
    if says("dietary", f"{parameter.description} {task.clause}") and memory.attribute in ("diet", "allergy"):
        return True
    if _lets_them_in(task, parameter, memory):
        return True
    named = (key_terms(parameter.description) - _VAGUE) & key_terms(memory.text)
    if memory.kind == "event" and not wording("lead_in_to_a_note").match(memory.text):
        return False
    likeness = task.turn.parts.likeness.best(memory.text, [task.tool.description, parameter.description, task.clause])
    invited = _is_asked_for(task, parameter) and (says("habitual", task.clause) or says("owned", task.clause))
    if says("passes_on", memory.text):
        return invited or likeness >= LOOSELY_TIED + 0.05 or _names_the_firm(task, memory)
    if invited and likeness >= LOOSELY_TIED and (says("instruction", memory.text) or says("habit", memory.text)):
        return True
    return bool(named) and (invited or says("instruction", memory.text))


def _names_the_firm(task: Task, memory: Memory) -> bool:
    """The user's own need, of which every restaurant or every grocer is to be told."""
    kinds = key_terms(" ".join(parameter.label for parameter in task.having(Role.VENDOR)))
    kinds |= key_terms(" ".join(name_words(task.tool.name)[1:]))
    return bool(kinds & key_terms(memory.text)) and says("passes_on", memory.text) and task.concerns(memory)


def _lets_them_in(task: Task, parameter: Parameter, memory: Memory) -> bool:
    """A code for the very address of the call, or for the gate or door at home that the tool asks about."""
    if addresses := values_in(memory, "address"):
        is_there = fold(addresses[0].text) in fold(str(list(task.args.values())))
        return is_there and says("way_in", memory.text) and bool(values_in(memory, "identifier", "number"))
    asked = key_terms(" ".join(match[0] for match in wording("way_in").finditer(parameter.description)))
    is_elsewhere = says("work", memory.text) or Party.named_in(memory.text).is_family
    return bool(asked & key_terms(memory.text) and values_in(memory, "identifier", "number")) and not is_elsewhere


def _telling_part(task: Task, memory: Memory) -> str:
    if memory.attribute not in ("diet", "allergy"):
        said = wording("lead_in_to_a_note").sub("", memory.text).strip()
        return said[:1].upper() + said[1:]
    named = [memory.text[found.start : found.end] for found in things().find(memory.text)]
    if memory.attribute == "allergy" and named and not says("dietary", memory.text):
        return f"Allergic to {', '.join(dict.fromkeys(named))}."
    pieces = pieces_of(memory.text)
    likeness = task.turn.parts.likeness("I have a food allergy or follow a diet", pieces)
    return max(zip(likeness, pieces, strict=True))[1]
