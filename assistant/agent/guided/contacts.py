"""Email addresses, phone numbers, links and reference numbers: copied from where the user said them, never retyped."""

import re

from assistant.agent.guided.party import PETS, Party, is_about_another
from assistant.agent.guided.task import TIED, Clue, Task, UnknownError, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.people import relations_in
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import key_terms, words
from assistant.domain.values import Value, find_names
from assistant.memory.cues import cue

_KINDS = {Role.EMAIL: "email", Role.RECIPIENT: "email", Role.PHONE: "phone", Role.URL: "url", Role.PATH: "path"}
_PLAUSIBLE = 0.22
_CLOSE = 0.06
_NAMESAKES = 0.14  # less than one more shared word
_TELLS_APART = 0.09


def fill_contact(task: Task, parameter: Parameter) -> None:
    kind = _KINDS[parameter.role]
    is_copy = says("copied", parameter.label)
    copies_from = next((match.start() for match in wording("copied").finditer(task.text)), len(task.text))
    stated = [value for value in task.values(kind) if (value.start > copies_from) == is_copy]
    if is_copy and (parameter.name == "bcc") != ("bcc" in task.text.lower()):
        return
    if stated:
        for value in stated if parameter.many else stated[:1]:
            task.claim(value)
        task.put(parameter, [value.text for value in stated] if parameter.many else stated[0].text)
        return
    left = task.unclaimed_text().replace("\x00", " ")
    if is_copy and copies_from < len(task.text):
        fill_remembered_contact(task, parameter, kind, left[copies_from:], needed=True)
    elif is_copy and parameter.many:
        _fill_usual_copies(task, parameter)
    elif not is_copy and (parameter.required or parameter.role is Role.PHONE):
        fill_remembered_contact(task, parameter, kind, left[:copies_from].strip(), needed=parameter.required)


def _fill_usual_copies(task: Task, parameter: Parameter) -> None:
    """Whoever is to be copied on this matter, by words in which the guard could find no rule for it."""

    def asks_for_a_copy(memory: Memory) -> bool:
        named = key_terms(" ".join(name.text for name in find_names(memory.text)))
        is_this_matter = named & key_terms(re.sub(r"[@.]", " ", task.text))
        is_wanted = says("copied", memory.text) and not says("negation", memory.text)
        return bool(is_wanted and is_this_matter and len(values_in(memory, "email")) == 1)

    clues = [clue for clue in task.clues(parameter, asks_for_a_copy) if clue.tie >= TIED + 0.1]
    addressed = str(list(task.args.values()))
    copied = {values_in(c.memory, "email")[0].text: c.memory.id for c in clues}
    if copied := {address: id for address, id in copied.items() if address not in addressed}:
        task.put(parameter, list(copied), Source("memory", tuple(copied.values())))


def fill_remembered_contact(task: Task, parameter: Parameter, kind: str, about: str, needed: bool) -> None:
    if says("him_or_her", about) and not task.party_in(about):
        about = task.spoken_of_before
    party = task.party_in(about)
    # Every address is alike in meaning to "write an email", so those words are left out of the comparison.
    topic = wording("means_of_contact").sub(" ", about)
    clues = task.clues(parameter, lambda memory: values_in(memory, kind), topic if key_terms(topic) else task.text)
    if not says("copied", parameter.label):
        clues = [clue for clue in clues if not says("copied", clue.memory.text)]
    is_own = kind == "phone" and not party and says("speaker", about)
    if is_own or not (parameter.required or needed):  # a number to be reached on is the user's own
        clues = [clue for clue in clues if clue.memory.attribute == kind and not is_about_another(clue.memory)]
    else:
        clues = [c for c in clues if party.is_in(c.memory)] or [c for c in clues if _could_be(party, c)]
    if not clues:
        if needed:
            raise UnknownError(parameter)
        return
    changes = [clue for clue in clues if cue("change").search(clue.memory.text) and clue.tie > clues[0].tie - 0.25]
    if newer := [clue for clue in changes if clue.precedence > clues[0].precedence and party.is_in(clue.memory)]:
        clues = [max(newer, key=lambda clue: clue.precedence)]
    close = _NAMESAKES if party.names and party.is_wholly_in(clues[0].memory) else _CLOSE
    if task.message_text and len(party.names) == 1 and len(_surnames(party, clues)) > 1:
        clues = sorted(task.tied([clue.memory for clue in clues], task.clause), key=lambda clue: -clue.tie)
    rivals = [clue for clue in clues if clue.tie > clues[0].tie - close and clue.memory.status == "active"]
    best = _among_rivals(task, parameter, kind, rivals) if len(rivals) > 1 else clues[0]
    task.put(parameter, _nearest(best.memory, values_in(best.memory, kind), party).text, best.source)


def _surnames(party: Party, clues: list[Clue]) -> set[str]:
    names = (words(name.text) for clue in clues for name in find_names(clue.memory.text))
    return {name[-1] for name in names if len(name) > 1 and name[0] in party.names}


def _could_be(party: Party, clue: Clue) -> bool:
    """A memory that does not name the person can still describe them, unless it is plainly about someone else."""
    if party.names and not party.relations:
        return clue.tie >= TIED + 0.15
    if party.is_family or says("someones_address", clue.memory.text):
        return False
    return clue.tie >= _PLAUSIBLE and not (party.relations and relations_in(clue.memory.text) - PETS)


def _among_rivals(task: Task, parameter: Parameter, kind: str, rivals: list[Clue]) -> Clue:
    offered = {values_in(clue.memory, kind)[0].text: clue for clue in rivals}
    if len(offered) == 1:
        return rivals[0]
    newest = max(rivals, key=lambda clue: clue.precedence)
    if newest.memory.valid_until:
        return newest
    # What they share cannot tell them apart, so only the words in which they differ are compared with the request.
    wordings = [words(re.sub(r"\S*@\S*|\b[A-Z]\w+", "", clue.memory.text)) for clue in rivals]
    shared = set.intersection(*map(set, wordings))
    own = [" ".join(word for word in each if word not in shared) for each in wordings]
    which = re.search(r"\bthe (\w+(?: \w+)?) one\b", task.clause)
    asked = which[1] if which else task.clause
    ranked = sorted(zip(task.turn.parts.likeness(asked, own), range(len(own)), strict=True), reverse=True)
    if all(own) and ranked[0][0] - ranked[1][0] >= _TELLS_APART:
        return rivals[ranked[0][1]]
    raise UnknownError(parameter, task.turn.phrase("which_one", options=", ".join(offered)))


def _nearest(memory: Memory, values: list[Value], party: Party) -> Value:
    """Where one memory holds several, the one that comes soonest after the person is named."""
    for value, start in zip(values, [0, *(value.end for value in values)], strict=False):
        if party.is_in(Memory(0, memory.text[start : value.end], memory.said_at)):
            return value
    return values[-1]


def fill_identifier(task: Task, parameter: Parameter) -> None:
    label = key_terms(f"{parameter.label} {parameter.description}") - {"number", "id", "cod"}
    for value in task.values("identifier", "number"):
        beside = key_terms(" ".join(task.text[: value.start].split()[-3:]))
        if (_is_code(value) and (parameter.required or _is_sole(task, parameter))) or label & beside:
            task.claim(value)
            _put(task, parameter, value.text, None)
            return
    clues = [c for c in task.clues(parameter, _codes) if _is_meant(task, parameter, c.memory)]
    fitting = [clue for clue in clues if _belongs(task, parameter, clue)][:1]
    if fitting and says("plate", f"{parameter.label} {parameter.description}"):
        fitting += task.clues(parameter, lambda memory: _gives_another_plate(task, memory), fitting[0].memory.text)
    for clue in sorted(fitting, key=lambda clue: clue.precedence)[-1:]:
        _put(task, parameter, _closest_code(task, clue.memory), clue)


def _gives_another_plate(task: Task, memory: Memory) -> bool:
    """It need not use the word: a code of letters and digits, in news of the user's own vehicle."""
    is_of_a_vehicle = says("plate", memory.text) or says("vehicle", memory.text)
    has_one = _codes(memory) and re.fullmatch(r"[A-Z]{1,3} ?\d{1,6}(?: ?[A-Z]{1,3})?", _closest_code(task, memory))
    return bool(is_of_a_vehicle and has_one) and _is_the_users(task, memory)


def _is_the_users(task: Task, memory: Memory) -> bool:
    is_anothers = says("someones", memory.text) or (says("third_person", memory.text) and find_names(memory.text))
    return task.concerns(memory) and (task.is_with(memory) or not is_anothers)


def _is_meant(task: Task, parameter: Parameter, memory: Memory) -> bool:
    if parameter.required or task.speaks_of(parameter, memory) or says("reference", memory.text):
        return True
    firms = (str(task.args.get(other.name, "")) for other in task.having(Role.RECIPIENT, Role.VENDOR))
    return any(firm and firm in memory.text for firm in firms) and memory.kind != "event"


def remembered_codes(task: Task, parameter: Parameter) -> list[Clue]:
    """Memories that give a code together with this parameter's own name."""
    label = key_terms(parameter.label) - task.tool_terms

    def names_it(memory: Memory) -> bool:
        asked = says("code_word", task.clause) or says("code_word", parameter.description)
        return bool(label and label <= key_terms(memory.text)) or (asked and says("code_word", memory.text))

    return task.clues(parameter, lambda memory: _codes(memory) and names_it(memory)) if task.tool.outside else []


def fill_labelled_code(task: Task, parameter: Parameter) -> None:
    for clue in remembered_codes(task, parameter):
        if _belongs(task, parameter, clue):
            _put(task, parameter, _closest_code(task, clue.memory), clue)
            return


def _belongs(task: Task, parameter: Parameter, clue: Clue) -> bool:
    """One firm's number is never sent to another, so a number said with a name needs that name in the call."""
    memory = clue.memory
    if any(_closest_code(task, memory) in str(value) for value in task.args.values()):
        return False
    if all(says("plate", text) for text in (f"{parameter.label} {parameter.description}", memory.text)):
        return _is_the_users(task, memory)  # a car's, whoever is told it
    uncoded = re.sub(r"(?:\b[A-Z]{1,3} )?\S*\d\S*|(?:^|(?<=\. ))[A-Z][a-z]+s(?= [a-z]+[^s\W]\b)", "", memory.text)
    theirs = key_terms(" ".join(Party.named_in(uncoded).names))
    if theirs & key_terms(" ".join([task.text, *map(str, task.args.values()), *task.chosen_labels])):
        return True
    for_another = says("for_another", task.clause)
    is_general = clue.tie >= TIED + 0.15 or (
        not theirs and (clue.tie >= TIED or key_terms(parameter.label) & key_terms(memory.text))
    )
    is_general = is_general or (not theirs and len(key_terms(task.tool.description) & key_terms(memory.text)) > 1)
    return bool(is_general) and task.concerns(memory) and not for_another and not (theirs and task.names())


def _closest_code(task: Task, memory: Memory) -> str:
    """Of several in one memory, the one whose words before it the request shares. It may run on over spaces."""
    codes = _codes(memory)
    asked = key_terms(task.text)
    leads = [memory.text[start : code.start] for code, start in zip(codes, [0, *(c.end for c in codes)], strict=False)]
    code, _ = max(
        reversed(list(zip(codes, leads, strict=True))), key=lambda pair: len(asked & key_terms(pair[1][-60:]))
    )
    for run in re.finditer(r"(?:\b(?!ID )[A-Z]{2,3} )?\d+(?: \d{2,}\b)*", memory.text) if code.text.isdigit() else ():
        if run.start() <= code.start < run.end():
            return run[0]
    return code.text


def _is_sole(task: Task, parameter: Parameter) -> bool:
    """A code in the request is this parameter's, unless it could as well be part of an item's name."""
    return task.having(Role.IDENTIFIER, Role.ITEM) == [parameter]


def _is_code(value: Value) -> bool:
    return value.kind != "number" or (value.text.isdigit() and len(value.text) > 4)


def _codes(memory: Memory) -> list[Value]:
    numbered = says("reference", memory.text) and not says("telephone", memory.text)
    values = values_in(memory, "identifier", "number", *(["phone"] if numbered else []))
    values = [value for value in values if not ends_with("negation", memory.text[: value.start])]
    return [value for value in values if _is_code(value) or (numbered and value.text.isdigit() and len(value.text) > 2)]


def _put(task: Task, parameter: Parameter, code: str, clue: Clue | None) -> None:
    numeric = parameter.schema.get("type") in ("integer", "number")
    if not numeric or code.isdigit():
        task.put(parameter, int(code) if numeric else code, *([clue.source] if clue else []))
