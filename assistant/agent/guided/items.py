"""What is ordered or listed, with what memory adds: the usual, a model number, the things that a name stands for."""

import re

from assistant.agent.guided.details import title_named
from assistant.agent.guided.marking import bare, mark, without_verb
from assistant.agent.guided.options import best_of, listed_options
from assistant.agent.guided.party import Party
from assistant.agent.guided.task import LOOSELY_TIED, REQUEST, TIED, Clue, Task, UnknownError, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.agent.notes import in_order_said
from assistant.domain.calls import Source
from assistant.domain.dates import find_whens
from assistant.domain.memories import Memory
from assistant.domain.roles import Parameter
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names, find_values
from assistant.memory.cues import cue

_SURELY = 0.6  # a memory this closely tied holds the answer, so the model may not say that there is none
_ENUMERATION = re.compile(
    r"(?::|\b(?:just|are|is|needs?|bring|packs?|carry|takes?|buy|get|wants?|uses?|with|includes?)\b) "
    r"((?:[\w'-]+(?: [\w'-]+){0,2}, )*[\w'-]+(?: [\w'-]+){0,2},? and [\w'-]+"
    r"(?: (?!(?:on|in|for|to|at|from)\b)[\w'-]+){0,2})"
)


def fill_item(task: Task, parameter: Parameter) -> None:
    if options := listed_options(task, parameter):
        chosen = best_of(task, parameter, options)
        task.claimed.append((len(task.clause), len(task.text)))
        # A bare material or flavour needs the name of the thing: "cotton" alone is no order.
        thing = mark(task, parameter) if len(chosen.label.split()) == 1 and not has_cjk(chosen.label) else None
        thing = None if thing and (thing[0].isupper() or says("collection", thing)) else thing
        thing = " ".join(wording("superlative").sub("", bare(thing or "")).split()).split(" of ")[-1]
        task.put(parameter, f"{chosen.label} {thing}".strip())
        return
    if parameter.many:
        fill_items(task, parameter)
        return
    free = task.unclaimed_text()[: len(task.clause)]
    if wished := wording("wished_for").search(free) or wording("favourite_thing").search(free):
        _fill_usual(task, parameter, wished[0])
        if parameter.name in task.args:  # else a second try would mark some other words as the item
            task.claimed.append(wished.span())
        return
    words = title_named(task, parameter) or mark(task, parameter)
    if words is None or wording("pronoun").fullmatch(words):
        return
    if owned := re.search(rf"{re.escape(words)}的([^\x00，。送给到]{{2,8}})", task.unclaimed_text()):
        words = owned[1] if not says("habitual", owned[0]) else words  # the thing follows its maker
    words = _with_extras(task, words)
    task.claim_words(words)
    if _is_generic(task, words):
        _fill_usual(task, parameter, words)
    else:
        task.put(parameter, *_with_model_number(task, parameter, bare(words)))


def _is_generic(task: Task, words: str) -> bool:
    """ "My coffee" is whatever the user takes, and so is "food for the cat". "My insulin" is insulin."""
    before, _, after = task.text.partition(words)
    if says("the_right_kind", task.clause) or says("habitual", words) or ends_with("habitual", before):
        return True
    is_bare = ends_with("generic_goods", words) and len(words.split(" of ")[-1].split()) == 1
    is_owned = says("owned", words) or says("anothers", words) or ends_with("anothers", before)
    is_owned = is_owned or ends_with("owned", before)
    is_for_someone = is_bare and after.startswith(" for ") and bool(task.party)
    return says("generic_goods", words) and (is_owned or is_for_someone)


def _with_extras(task: Task, words: str) -> str:
    """What is asked for with it or without it is part of the order, and the guard must see it."""
    piece = next((piece for piece in task.pieces() if words in piece), words)
    after = piece.partition(words)[2]
    if not wording("extras").match(after.lstrip()):
        return words
    return words + re.split(r" (?:for|from|to|at|delivered|sent|zum|para|bei)\b", after)[0]


def fill_items(task: Task, parameter: Parameter) -> None:
    """Several things: those that the request lists, or those that a memory lists under the name which it uses."""
    text = without_verb(task.unclaimed_text(*task.whens))
    if fronted := re.match(r"请?(?:帮我)?把(.+?)(?:加|放|添|记|从)", task.clause):
        text = fronted[1]
    if wording("pronoun").match(text) and task.context:  # "We need eggs and rice. Add them."
        text = wording("need").sub("\x00", task.context).split("\x00")[-1]
    run = re.split(r"\x00|[.!?。:]|\b(?:to|on|onto|from|off|in|for|as|by)\b(?![-\w])|加到|放到", text)[0].strip()
    if task.tool.outside and not re.search(r",| and ", run):
        run = mark(task, parameter) or ""
    if not key_terms(run) - task.tool_terms - key_terms(parameter.label):
        run = task.clause.partition(":")[2].strip(" .") or (mark(task, parameter) if parameter.required else "") or ""
    if not key_terms(run) - task.tool_terms - key_terms(parameter.label):
        return
    if says("collective", run):
        _fill_remembered_items(task, parameter, run)
    elif len(_split(run)) == 1 and _is_generic(task, run):
        _fill_usual(task, parameter, run)
    elif len(items := _split(run)) == 1 and task.tool.name not in ("list_remove", "list_tick"):
        task.put(parameter, *_with_model_number(task, parameter, items[0]))
    else:
        task.put(parameter, items)


def _split(run: str) -> list[str]:
    return [
        bare(item.strip()) for item in re.split(r",\s*(?:and )?| and | y | und | et |[、和，]", run) if item.strip()
    ]


def _fill_remembered_items(task: Task, parameter: Parameter, run: str) -> None:
    """Those of the closest memory, and those that others on the same matter add."""
    about = re.split(r" (?:on|to|onto) (?:my|the|our) [\w -]*list", without_verb(task.clause))[0] or run
    party = task.party_in(about)
    clues = task.clues(parameter, lambda m: _things_in(m) and (party.is_in(m) or not party.relations), about)
    if not clues or clues[0].tie < LOOSELY_TIED:
        raise UnknownError(parameter)
    shared = key_terms(about) & key_terms(clues[0].memory.text)
    others = [c for c in clues[1:4] if c.tie >= TIED and (party.is_in(c.memory) or shared & key_terms(c.memory.text))]
    told = in_order_said(clue.memory for clue in (clues[0], *others))
    things = dict.fromkeys(thing for memory in told for thing in _things_in(memory))
    task.put(parameter, list(things), Source("memory", tuple(memory.id for memory in told)))


def _things_in(memory: Memory) -> list[str]:
    found = _ENUMERATION.search(memory.text) or wording("one_more_thing").search(memory.text)
    return _split(found[found.lastindex or 0]) if found else []


def _fill_usual(task: Task, parameter: Parameter, words: str) -> None:
    party = task.party_in(task.turn.text) if not says("speaker_owns", words) else Party()
    party = party if party and any(map(party.is_in, task.turn.seen.values())) else Party()

    def could_say(memory: Memory) -> bool:
        is_theirs = party.is_in(memory) if party else task.concerns(memory)
        is_beside_the_point = says("introduces", memory.text) or cue("just_once").search(memory.text)
        is_the_request = memory.message_id == task.turn.message_id
        return is_theirs and not (is_beside_the_point or is_the_request or values_in(memory, "address", "email"))

    def is_habit(memory: Memory) -> bool:
        return memory.kind == "preference" or says("habit", memory.text) or says("habitual", memory.text)

    found = task.clues(parameter, could_say, f"{words}. {task.matter} {task.addressed}")
    clues = [c for c in found if c.tie >= (LOOSELY_TIED if is_habit(c.memory) else TIED)]
    clues = [clue for clue in clues if is_habit(clue.memory) or not cue("one_time").search(clue.memory.text)] or clues
    clues = [c for c in clues if c.memory.id not in task.memory_ids] or clues
    clues = [clue for clue in clues if says("fondness", words) and _is_fond(clue.memory)] or clues
    thing = key_terms(words.split()[-1])
    clues = [
        c for c in clues if not find_whens(c.memory.text, c.memory.said_at) or thing & key_terms(c.memory.text)
    ] or clues
    changed = [clue for clue in clues if says("lasting_habit", clue.memory.text) and clue.tie >= clues[0].tie - 0.2]
    for clue in sorted([*clues[:1], *changed], key=lambda clue: clue.precedence)[-1:]:
        pieces = pieces_of(clue.memory.text)
        answer = _brand(task, clue.memory) or task.form.look_up(f"{parameter.label} for: {words}?", clue.memory, pieces)
        if answer is None and clue.tie >= _SURELY:
            answer = task.form.look_up(f"Which {bare(words)}?", clue.memory, pieces, required=True)
        if answer and not key_terms(answer) <= key_terms(f"{task.text} {clue.memory.subject} {task.addressed}"):
            task.put(parameter, *_with_the_usual(task, parameter, bare(answer), clue, clues))
            return
    if not says("habitual", words) and not says("wished_for", words):
        task.put(parameter, *_with_model_number(task, parameter, bare(words)))


def _is_fond(memory: Memory) -> bool:
    is_plainly = says("fondness", memory.text) and not cue("negation").search(memory.text)
    return is_plainly or says("praises", memory.text)


def _with_the_usual(task: Task, parameter: Parameter, answer: str, clue: Clue, clues: list[Clue]) -> tuple[str, Source]:
    """A change to "sugar-free" is a change to the usual order, and no order by itself."""
    usual = next((c for c in clues if c != clue and c.tie >= TIED and says("habitual", c.memory.text)), None)
    if usual and wording("variant").fullmatch(answer):
        thing = task.form.look_up(f"Usual {parameter.label}?", usual.memory, pieces_of(usual.memory.text))
        if thing and not key_terms(thing) <= key_terms(task.text):
            return f"{answer} {bare(thing)}", Source("memory", (usual.memory.id, clue.memory.id))
    return answer, clue.source


def _brand(task: Task, memory: Memory) -> str | None:
    """The one name in it that is no person and no shop."""
    if only := re.search(r"只[喝吃用认买]([^，。]{2,8})", memory.text):
        return only[1]
    names = [name for name in find_names(memory.text) if ends_with("consumes", memory.text[: name.start])]
    return names[0].text if len(names) == 1 and not key_terms(names[0].text) & key_terms(task.text) else None


def _with_model_number(task: Task, parameter: Parameter, item: str) -> tuple[str, Source]:
    """A part has to fit: when memory gives a model number for this very thing, it goes in the description."""
    if not any(value.kind == "identifier" for value in find_values(item)):
        for clue in task.clues(parameter, _model_number)[:1]:
            same_thing = key_terms(item) & key_terms(clue.memory.text)
            if same_thing and clue.tie >= TIED and clue.memory.id not in task.memory_ids:
                return f"{_model_number(clue.memory)} {item}", clue.source
    return item, REQUEST


def _model_number(memory: Memory) -> str | None:
    found = [(value.start, value.text) for value in values_in(memory, "identifier")]
    found += [(match.start(), match[0]) for match in re.finditer(r"\b(?:type|grade|model) [A-Z]\b", memory.text)]
    return max(found)[1] if found else None
