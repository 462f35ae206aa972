"""Parameters with a fixed set of values, and switches."""

import re

from assistant.agent.guided.task import LOOSELY_TIED, TIED, Clue, Task
from assistant.agent.guided.wording import is_negated, says, where_said
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter, name_words
from assistant.domain.text import FUNCTION_WORDS, fold, has_cjk, key_terms, stem, words
from assistant.memory.cues import cue
from assistant.rules.kinds import kinds_said
from assistant.rules.thesaurus import topics

_ALIKE = 0.3
_SURE = 0.55
_SURE_UNAIDED = 0.85
_USUAL = ("standard", "normal", "regular", "economy")
_SWITCHING = frozenset("is has with include add need needed required wanted allow allowed request".split())
_VAGUE = frozenset("any none no other default normal all yes full".split())


def fill_choice(task: Task, parameter: Parameter) -> None:
    options = parameter.options
    text = task.unclaimed_text()
    if stated := [(option, match) for option in options if (match := _mention(option, text, parameter))]:
        option, match = max(stated, key=lambda pair: len(pair[0]))
        task.claimed.append(match.span())
        _put(task, parameter, option, Source("request"))
        return
    if len(fitting := _by_parts(task, parameter, text)) == 1:
        _put(task, parameter, *fitting[0])
        return
    collected = next((option for option in options if says("collection", option) and says("collection", text)), None)
    if reworded := collected or (_translated(options, text) if task.turn.language != "en" else None):
        _put(task, parameter, reworded, Source("request"))
        return
    asked_for = _is_spoken_of(parameter, task.clause) and (says("habitual", task.clause) or says("owned", task.clause))
    if usual := re.search(rf"(?:with )?(?:my|our|the) usual {re.escape(parameter.label)}\b", task.clause):
        task.claimed.append(usual.span())

    def bears_on(memory: Memory) -> bool:
        named = _names_one(parameter, memory) or _is_spoken_of(parameter, memory.text)
        return named or bool(_translated(options, memory.text)) or (asked_for and task.speaks_of(parameter, memory))

    found = task.clues(parameter, bears_on, f"{task.text} {' '.join(options)}")
    clues = [clue for clue in found if _applies(task, parameter, clue)][:1]
    if clues:
        # A later word on the same choice overrides it, even one that does not mention the occasion.
        is_theirs = task.is_with if task.is_with(clues[0].memory) else task.concerns
        later = [c for c in found if _names_one(parameter, c.memory) and is_theirs(c.memory)]
        later = [c for c in later if says("lasting_habit", c.memory.text) or cue("succession").search(c.memory.text)]
        later += [c for c in found if c.memory.id == clues[0].memory.replaced_by and _names_one(parameter, c.memory)]
        clues = [max([*clues, *later], key=lambda clue: clue.precedence)]
    for clue in clues:
        wanted = _named_in(options, clue.memory.text, parameter)
        if not wanted and not _names_one(parameter, clue.memory):
            wanted = list(filter(None, [_translated(options, clue.memory.text)]))
        if len(wanted) == 1:
            _put(task, parameter, wanted[0], clue.source)
            return
        options = wanted or [option for option in options if not _mention(option, clue.memory.text, parameter, True)]
    _ask_model(task, parameter, options, clues)
    if parameter.name not in task.args and not clues:
        _fill_from_need(task, parameter)


def _by_parts(task: Task, parameter: Parameter, text: str) -> list[tuple[str, Source]]:
    """Options such as `rice_5kg`, of which the request names the thing, and it or a memory the size."""
    sized = {o: m for o in parameter.options if (m := re.fullmatch(r"([a-z]+)[ _-]?(\d+) ?[a-z]{1,3}", fold(o)))}
    named = [option for option, parts in sized.items() if key_terms(parts[1]) <= key_terms(text)]

    def sized_in(words: str) -> list[str]:
        return [option for option in named if re.search(rf"(?<![\d.]){sized[option][2]} ?-?[klmgo]", words, re.I)]

    if stated := sized_in(task.text):
        return [(option, Source("request")) for option in stated]
    clues = task.clues(parameter, lambda memory: sized_in(memory.text)) if named else []
    return [(option, clue.source) for clue in clues[:1] if clue.tie >= TIED for option in sized_in(clue.memory.text)]


def _named_in(options: list[str], text: str, parameter: Parameter) -> list[str]:
    """ "Large print" does not name `print` as well."""
    found = {option: match.span() for option in options if (match := _mention(option, text, parameter))}
    return [o for o, (a, b) in found.items() if not any(c <= a and b <= d and d - c > b - a for c, d in found.values())]


def _fill_from_need(task: Task, parameter: Parameter) -> None:
    """A rule may call for an option in other words. The embedder and the model must both find the same one."""
    options = [option for option in parameter.options if option not in _USUAL and option not in _VAGUE]
    meanings = [f"{option.replace('_', ' ')} {parameter.label}" for option in options]
    needs = task.clues(parameter, lambda memory: _is_habit(memory) or says("harms", memory.text))
    needs = [clue for clue in needs if task.concerns(clue.memory) or says("for_us", task.clause)]
    for clue in needs[:1] if options and task.tool.outside else ():
        likeness, closest = max(zip(task.turn.parts.likeness(clue.memory.text, meanings), options, strict=True))
        is_alike = likeness >= _ALIKE and clue.tie >= LOOSELY_TIED
        if is_alike and task.form.pick(parameter.label, parameter.options, [clue.memory])[0] == closest:
            _put(task, parameter, closest, clue.source)


def _is_spoken_of(parameter: Parameter, text: str) -> bool:
    """By the start of a word, so that "spiced" and "spicy" speak of spice."""
    head = stem(name_words(parameter.name)[-1])
    return len(head) > 2 and any(word.startswith(head) and len(word) <= len(head) + 4 for word in words(text))


def _translated(options: list[str], text: str) -> str | None:
    """The one option that the text names by another word for it."""
    said = {mention.concept for mention in topics().find(text) if not is_negated(text, mention.start)}
    named = [option for option in options if said & topics().concepts(option.replace("_", " "))]
    return named[0] if len(named) == 1 else None


def _ask_model(task: Task, parameter: Parameter, options: list[str], clues: list[Clue]) -> None:
    """For what is said in other words. A small model guesses readily, so it must be sure."""
    usual = parameter.schema.get("default") or next((o for o in options if o in _USUAL), None)
    narrowed = bool(clues) and (parameter.required or _is_spoken_of(parameter, task.clause))
    spoken_of = narrowed or (_is_spoken_of(parameter, task.clause) and not says("owned", task.clause))
    if options and (spoken_of or (parameter.required and not usual)):
        option, probability = task.form.pick(parameter.label, options, [clue.memory for clue in clues])
        if option and probability >= (_SURE if spoken_of else _SURE_UNAIDED):
            _put(task, parameter, option, clues[0].source if clues else Source("written"))
    if parameter.required and parameter.name not in task.args and usual:
        _put(task, parameter, str(usual), Source("written"))


def _applies(task: Task, parameter: Parameter, clue: Clue) -> bool:
    memory = clue.memory
    if task.is_with(memory):
        return _names_one(parameter, memory) or clue.tie >= (LOOSELY_TIED if _is_habit(memory) else TIED)
    on_topic = key_terms(f"{task.tool.description} {parameter.label}") & key_terms(memory.text)
    if parameter.required and task.concerns(memory) and memory.kind != "event" and _names_one(parameter, memory):
        return True
    is_telling = says("condition", memory.text) or clue.tie >= TIED
    is_needed = is_telling and memory.kind != "event" and _names_one(parameter, memory)
    if not task.concerns(memory) or not (_is_habit(memory) or is_needed or says("habitual", task.clause)):
        return False
    return bool(on_topic) or clue.tie >= TIED - 0.17


def _is_habit(memory: Memory) -> bool:
    return memory.kind in ("preference", "rule") or (
        says("habit", memory.text) and not cue("one_time").search(memory.text)
    )


def _names_one(parameter: Parameter, memory: Memory) -> bool:
    return any(
        _mention(option, memory.text, parameter, negated) for option in parameter.options for negated in (False, True)
    )


def _mention(option: str, text: str, parameter: Parameter, negated: bool = False) -> re.Match[str] | None:
    """Where the text names the option, however it is spaced or hyphenated."""
    letters = re.sub(r"[\W_]", "", fold(option))
    pattern = r"[ _-]?".join(map(re.escape, letters)) + "(?:e?s)?" * (len(letters) > 2)
    if letters.isalpha() and len(root := re.sub(r"(?:ion|y|ed|ing)$", "", letters)) > 5:
        pattern += f"|{root}(?:ed|ing|y|ion)?"  # "delivered" for `delivery`
    if letters in _VAGUE or len(letters) < 2 or letters.isdigit():  # only beside the parameter's own name
        name = re.escape(name_words(parameter.name)[-1])
        pattern = rf"{pattern} {name}\w*|{name}:? {pattern}"
    found = re.finditer(rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])", text, re.I) if letters else ()
    return next((match for match in found if is_negated(text, match.start()) == negated), None)


def _put(task: Task, parameter: Parameter, option: str, source: Source) -> None:
    task.put(parameter, next((value for value in parameter.schema["enum"] if str(value) == option), option), source)


def _implies(task: Task, parameter: Parameter, memory: Memory) -> bool:
    """An advisory rule may ask for a switch in other words. The model is asked only when the two are alike."""
    meaning = f"{task.tool.description} {parameter.label}"
    if task.turn.parts.likeness.best(meaning, [memory.text]) < _ALIKE:
        return False
    option, probability = task.form.pick(parameter.label, ["yes", "no"], [memory])
    return option == "yes" and probability >= _SURE


def fill_flag(task: Task, parameter: Parameter) -> None:
    label = [word for word in name_words(parameter.name) if word not in _SWITCHING]
    terms = key_terms(" ".join(label)) - task.tool_terms
    described = " ".join([word for word in words(parameter.description) if word not in FUNCTION_WORDS][-2:])

    def setting(text: str) -> bool | None:
        if label == ["all"]:
            return True if says("everything", text) else None
        position = where_said(terms, text)
        if position is None and " " in described and described in fold(text):
            position = fold(text).index(described)
        if position is None and has_cjk(text):
            kinds = {mention.concept for mention in kinds_said(" ".join(label))}
            position = next((mention.start for mention in kinds_said(text) if mention.concept in kinds), None)
        return None if position is None else not is_negated(text, position)

    if (stated := setting(task.text)) is not None:
        task.put(parameter, stated)
        return
    if terms:
        for clue in task.clues(parameter, lambda memory: setting(memory.text) is not None):
            if _applies(task, parameter, clue):
                task.put(parameter, setting(clue.memory.text), clue.source)
                return
        standing = [rule.memory for rule in task.turn.parts.rulebook.active() if not rule.enforced]
        for memory in filter(task.turn.may_show, standing):
            if _implies(task, parameter, memory):
                task.put(parameter, True, Source("memory", (memory.id,)))
                return
    if parameter.required:
        task.put(parameter, task.form.pick(parameter.label, ["yes", "no"], [])[0] == "yes", Source("written"))
