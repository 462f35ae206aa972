"""Names and descriptions: the model marks the words in the request, and memory supplies what they stand for."""

import re

from assistant.agent.guided.options import best_of, listed_options
from assistant.agent.guided.party import PETS, Party, is_about_another
from assistant.agent.guided.task import REQUEST, TIED, Clue, Task, UnknownError, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, relations_in
from assistant.domain.roles import Parameter, Role, name_words
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names, find_values
from assistant.memory.cues import cue

_LOOSELY_TIED = 0.25
_ENUMERATION = re.compile(
    r"(?::|\b(?:just|are|is|needs?|bring|takes?|buy|get|uses?|with|includes?)\b) "
    r"((?:[\w'-]+(?: [\w'-]+){0,2}, )*[\w'-]+(?: [\w'-]+){0,2},? and [\w'-]+"
    r"(?: (?!(?:on|in|for|to|at|from)\b)[\w'-]+){0,2})"
)
_ADDRESSED = re.compile(
    r"给([^，。\x00]{1,10}?)(?:发|打|写|转|付|寄|订|买|汇)|(?:告诉|通知)([^，。\x00]{1,6}?)(?=[，我\x00])"
    r"|^(?i:please )?(?i:text|message|tell|pay|call|ask) ((?:my|our|the) [\w'-]+(?: [\w-]+)??|her|him|them)"
    r"(?=\s*(?:\x00|$|[.,]|for |on |via |from ))"
)


def fill_name(task: Task, parameter: Parameter) -> None:
    """A required person, firm or place."""
    if _names_nobody(task, parameter):
        if named := remembered_name(task, parameter, None):
            task.put(parameter, *named)
        else:
            _fill_from_previous(task, parameter)
        return
    words = _plainly_named(task, parameter) or _mark(task, parameter)
    if words is None or wording("pronoun").fullmatch(words):
        _fill_from_previous(task, parameter)
        return
    if parameter.role is Role.VENDOR and any(key_terms(m.subject) == key_terms(words) for m in _homes(task)):
        return  # a person that the user knows is no shop
    served = Party.named_in(words)
    if parameter.role is not Role.RECIPIENT and (served.is_family or served.relations & PETS) and "'s" not in words:
        if named := remembered_name(task, parameter, None):  # they are whom it is for, not who provides it
            task.put(parameter, *named)
        return
    words = next((name.text for name in task.names() if words in name.text), words)
    if not _stands_for_a_name(words):
        task.claim_words(words)
        task.put(parameter, _bare(words))
    elif named := remembered_name(task, parameter, words):
        task.claim_words(words)
        task.put(parameter, *named)
    elif canonical_relation(_bare(words)) in ("mother", "father") or (
        not says("refers", words) and not relations_in(words) and task.text.islower()
    ):
        task.claim_words(words)
        task.put(parameter, _bare(words))


def _homes(task: Task) -> list[Memory]:
    return [memory for memory in task.turn.seen.values() if memory.attribute == "home"]


def _names_nobody(task: Task, parameter: Parameter) -> bool:
    """ "Refill my tablets" names no pharmacy, and the model, if asked, would mark some word as one."""
    text = task.unclaimed_text(*task.whens)
    if has_cjk(text) and parameter.role is Role.RECIPIENT:
        return not _ADDRESSED.search(text)
    if task.names() or relations_in(text) or has_cjk(text) or task.text.islower():
        return False
    rest = _without_verb(text)
    is_addressed = parameter.role is Role.RECIPIENT and (wording("refers").match(rest) or says("him_or_her", rest))
    return not is_addressed and not says("points_to_a_name", rest)


def _plainly_named(task: Task, parameter: Parameter) -> str | None:
    """The words, where their place in the sentence leaves no doubt and the model need not be asked."""
    head = task.unclaimed_text(*task.whens, *task.values("money"))[: len(task.clause)]
    if parameter.role is Role.RECIPIENT and (addressed := _ADDRESSED.search(head)):
        return next(group for group in addressed.groups() if group)
    names = [name for name in task.names() if name.end <= len(task.clause) and not canonical_relation(name.text)]
    if parameter.role is Role.RECIPIENT and task.having(Role.VENDOR, Role.PLACE):
        names = [name for name in names if not ends_with("at_word", head[: name.start])]
    if len(names) != 1 or len(task.having(parameter.role)) > 1 or re.search(r"['’]s [a-z]", head[names[0].start :]):
        return None
    before = head[: names[0].start]
    is_object = not _without_verb(before).strip() and parameter.role is not Role.PLACE
    return (
        names[0].text if is_object or (parameter.role is not Role.RECIPIENT and ends_with("at_word", before)) else None
    )


def _mark(task: Task, parameter: Parameter) -> str | None:
    label = "recipient" if parameter.label == "to" else parameter.label
    return task.form.mark(label, _pieces(task), required=True)


def _pieces(task: Task) -> list[str]:
    """The free words, less those that name the action."""
    pieces = [_without_verb(piece) if task.text.startswith(piece) else piece for piece in task.pieces()]
    action = name_words(task.tool.name)[0]
    return [
        part for piece in pieces for part in pieces_of(re.sub(rf"(?i)\b(?:an? )?{action}(?: of)?\b", "\x00", piece))
    ]


def _without_verb(piece: str) -> str:
    """A request opens with what to do, which is never the value of an argument."""
    opening = wording("opening").match(piece)
    return piece[opening.end() :].lstrip() if opening else piece


def _fill_from_previous(task: Task, parameter: Parameter) -> None:
    """ "Pay Ana and tell her": the same person as in the call before."""
    for earlier in reversed(task.previous):
        for other in earlier.having(parameter.role):
            if isinstance(value := earlier.args.get(other.name), str):
                task.put(parameter, value, earlier.sources[other.name])
                return
    if parameter.role is Role.RECIPIENT and says("him_or_her", task.clause):
        before = task.spoken_of_before
        relations, names = relations_in(before), find_names(before)
        if len(names) == 1 and not relations:
            task.put(parameter, names[0].text)
        elif len(relations) == 1 and (named := remembered_name(task, parameter, f"my {relations.pop()}")):
            task.put(parameter, *named)


def _stands_for_a_name(words: str) -> bool:
    if says("habitual", words) or re.search(r"\w['’]s [a-z]", words):
        return True
    if words[:1].isupper() and not (relations_in(words.split()[-1]) and words.split()[-1].islower()):
        return False
    return bool(
        wording("refers").match(words) or relations_in(words) or not (find_names(f"to {words}") or has_cjk(words))
    )


def _bare(words: str) -> str:
    return re.sub(r"^(?:(?:my|our) \w+['’]s|my|our|the|an?|some) ", "", words)


def remembered_name(task: Task, parameter: Parameter, words: str | None) -> tuple[str, Source] | None:
    """The name that memory gives to "my landlord" or "the place where we met", or with no words to the parameter."""
    asked = Party(relations=frozenset(relations_in(words or "")))
    about = task.clause if words is None or parameter.role is Role.ADDRESS else words
    clues = task.clues(parameter, lambda m: _names(task, m) or _is_plain(m), about)
    if parameter.role is Role.VENDOR and not task.party:
        clues = [clue for clue in clues if not Party.named_in(f"my {clue.memory.subject}").is_family]
    if words is None:
        clues = _usual_for(task, parameter, clues)
    elif asked and parameter.role is Role.RECIPIENT:
        # Someone else's name will not do, but a memory may describe the person without using the same word.
        described = [] if asked.is_family else [c for c in clues if not relations_in(c.memory.text) - PETS]
        clues = [c for c in clues if asked.is_in(c.memory)] or described
    clues = [c for c in clues if c.tie >= _LOOSELY_TIED and (c.memory.kind != "rule" or asked.is_in(c.memory))]
    clues = [clue for clue in clues if clue.tie >= clues[0].tie - 0.2]
    for clue in sorted(clues, key=lambda clue: clue.memory.status != "active")[:2]:
        if name := _name_in(task, parameter, clue, words or f"the {parameter.label}"):
            return (name.title() if name.islower() else name), clue.source
    return _outlasting_name(task, about) if parameter.role is Role.RECIPIENT else None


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
    label = key_terms(parameter.label)
    of_the_kind = [c for c in clues if label & key_terms(c.memory.text) and task.concerns(c.memory)]
    closest = [clue for clue in clues if clue.tie >= TIED and not (of_the_kind and is_about_another(clue.memory))]
    changed = [clue for clue in (*of_the_kind, *closest) if cue("change").search(clue.memory.text)]
    newest = max(changed, key=lambda clue: clue.memory.said_at, default=None)
    if newest and all(newest.memory.said_at >= clue.memory.said_at for clue in closest[:1]):
        return [Clue(newest.memory, 1.0)]
    return closest or [Clue(clue.memory, TIED) for clue in of_the_kind]


def _names(task: Task, memory: Memory) -> list[str]:
    """The names in a memory that the request does not have already."""
    known = key_terms(task.text)
    streets = " ".join(f"{value.text} {value.city}" for value in values_in(memory, "address"))
    names = [name.text for name in find_names(memory.text) if name.text not in streets]
    names += [match[1] for match in wording("chinese_name").finditer(memory.text)]
    return [name for name in names if not key_terms(name) <= known and not canonical_relation(name)]


def _is_plain(memory: Memory) -> bool:
    """Written without capitals, so that code cannot tell which words are names."""
    return memory.text[:1].islower()


def _name_in(task: Task, parameter: Parameter, clue: Clue, words: str) -> str | None:
    memory = clue.memory
    names = _names(task, memory)
    if parameter.role is not Role.RECIPIENT:
        names = [name for name in names if ends_with("provider_word", memory.text[: memory.text.find(name)])] or names
    if has_cjk(memory.text):  # a small model cannot read it; the name that holds now usually comes last
        return names[-1] if names and clue.tie >= TIED else None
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
    return " ".join(word for word in answer.split() if not canonical_relation(word) and word != "my") or None


def fill_company(task: Task, parameter: Parameter) -> None:
    """Optional people who take part. They stay free to be in the title too."""
    if not parameter.many and not says("company", f"{parameter.label} {parameter.description}"):
        _fill_beneficiary(task, parameter)
        return
    people = [value.text for value in task.values("email")]
    listed = False
    for name in task.names():
        before = task.text[: name.start].rstrip()
        if listed := ends_with("company", before) or (listed and before.endswith((",", " and"))):
            people.append(name.text)
    if people:
        task.put(parameter, people if parameter.many else people[0])


def _fill_beneficiary(task: Task, parameter: Parameter) -> None:
    """Whom it is for, when that is not the user."""
    owner = re.search(
        r"\bfor ((?:my|our) [\w-]+|[A-Z]\w+)|((?:(?:my|our) )?[\w-]+)['’]s\b", task.unclaimed_text(*task.whens)
    )
    words = (owner[1] or owner[2]) if owner else ""
    if words[:1].isupper():
        task.put(parameter, words)
    elif relations_in(words):
        task.put(parameter, *(remembered_name(task, parameter, words) or (_bare(words), REQUEST)))


def fill_item(task: Task, parameter: Parameter) -> None:
    if options := listed_options(task, parameter):
        chosen = best_of(task, parameter, options)
        task.claimed.append((len(task.clause), len(task.text)))
        # A bare material or flavour needs the name of the thing: "cotton" alone is no order.
        thing = _mark(task, parameter) if len(chosen.label.split()) == 1 and not has_cjk(chosen.label) else None
        thing = None if thing and thing[0].isupper() else thing
        thing = " ".join(wording("superlative").sub("", _bare(thing or "")).split()).split(" of ")[-1]
        task.put(parameter, f"{chosen.label} {thing}".strip())
        return
    if parameter.many:
        fill_items(task, parameter)
        return
    words = _mark(task, parameter)
    if words is None or wording("pronoun").fullmatch(words):
        return
    words = _with_extras(task, words)
    task.claim_words(words)
    if (
        says("habitual", words)
        or ends_with("habitual", task.unclaimed_text()[: task.text.find(words)])
        or _is_generic(words)
    ):
        _fill_usual(task, parameter, words)
    else:
        task.put(parameter, *_with_model_number(task, parameter, _bare(words)))


def _is_generic(words: str) -> bool:
    """ "My coffee" is whatever the user takes. "My insulin" is insulin."""
    return (says("owned", words) or says("anothers", words)) and says("generic_goods", words)


def _with_extras(task: Task, words: str) -> str:
    """What is asked for with it or without it is part of the order, and the guard must see it."""
    piece = next((piece for piece in task.pieces() if words in piece), words)
    after = piece.partition(words)[2]
    if not wording("extras").match(after.lstrip()):
        return words
    return words + re.split(r" (?:for|from|to|at|delivered|sent|zum|para|bei)\b", after)[0]


def fill_items(task: Task, parameter: Parameter) -> None:
    """Several things: those that the request lists, or those that a memory lists under the name which it uses."""
    text = _without_verb(task.unclaimed_text(*task.whens))
    if wording("pronoun").match(text) and task.context:  # "We need eggs and rice. Add them."
        text = wording("need").sub("\x00", task.context).split("\x00")[-1]
    run = re.split(
        r"\x00|[.!?。:]|\b(?:to|on|onto|from|off|in|for|as|by)\b(?![-\w])|加到|放到", text.removeprefix("把")
    )[0].strip()
    if task.tool.outside and not re.search(r",| and ", run):
        run = _mark(task, parameter) or ""
    if not key_terms(run) - task.tool_terms - key_terms(parameter.label):
        run = task.clause.partition(":")[2].strip(" .") or (_mark(task, parameter) if parameter.required else "") or ""
    if not key_terms(run) - task.tool_terms - key_terms(parameter.label):
        return
    if says("collective", run):
        _fill_remembered_items(task, parameter, run)
    elif len(_split(run)) == 1 and (says("habitual", run) or _is_generic(run)):
        _fill_usual(task, parameter, run)
    else:
        task.put(parameter, _split(run))


def _split(run: str) -> list[str]:
    return [
        _bare(item.strip()) for item in re.split(r",\s*(?:and )?| and | y | und | et |[、和，]", run) if item.strip()
    ]


def _fill_remembered_items(task: Task, parameter: Parameter, run: str) -> None:
    for clue in task.clues(parameter, lambda memory: _ENUMERATION.search(memory.text), run)[:1]:
        listed = _ENUMERATION.search(clue.memory.text)
        if listed and clue.tie >= _LOOSELY_TIED:
            task.put(parameter, _split(listed[1]), clue.source)
            return
    raise UnknownError(parameter)


def _fill_usual(task: Task, parameter: Parameter, words: str) -> None:
    party = task.party_in(task.turn.text) if says("anothers", words) else None

    def is_their_habit(memory: Memory) -> bool:
        is_theirs = party.is_in(memory) if party is not None else task.concerns(memory)
        return is_theirs and (
            memory.kind == "preference" or says("habit", memory.text) or says("habitual", memory.text)
        )

    clues = [c for c in task.clues(parameter, is_their_habit, f"{words}. {task.clause}") if c.tie >= _LOOSELY_TIED]
    changed = [clue for clue in clues if says("lasting_habit", clue.memory.text) and clue.tie >= clues[0].tie - 0.2]
    for clue in sorted([*clues[:1], *changed], key=lambda clue: clue.memory.said_at)[-1:]:
        answer = task.form.look_up(f"{parameter.label} for: {words}?", clue.memory, pieces_of(clue.memory.text))
        if answer and not key_terms(answer) <= key_terms(f"{task.text} {clue.memory.subject}"):
            task.put(parameter, _bare(answer), clue.source)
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
    if task.context and says("points_back", task.clause):  # "put the first one in": the thing is named beside it
        task.claimed.append((0, len(task.clause)))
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
    if named := _named_after_label(task, parameter):
        task.claimed.append(named.span())
        task.put(parameter, (named["called"] or named["before"] or parameter.label).strip())
        return
    beside = re.search(rf"\b{re.escape(parameter.label)}:? ([\w.+/-]*\w)", task.unclaimed_text(), re.I)
    if beside and (beside[1].isupper() or any(c.isdigit() for c in beside[1])):
        task.claimed.append(beside.span())
        task.put(parameter, beside[1])
        return

    def bears_on(memory: Memory) -> bool:
        is_a_size = "size" in parameter.label and says("sized", memory.text) and values_in(memory, "number")
        return bool(is_a_size) or task.speaks_of(parameter, memory)

    clue = next((clue for clue in task.clues(parameter, bears_on) if _is_detail(task, clue)), None)
    by_habit = clue is not None and says("habitual", task.clause)
    if not by_habit and (parameter.required or label & key_terms(task.clause)):
        words = task.form.mark(parameter.label, _pieces(task), required=parameter.required and clue is None)
        if words and says("owned", words) and clue is None:  # "my sport" stands for something that memory may name
            clue = next((each for each in task.clues(parameter, task.concerns, words) if each.tie >= TIED), None)
        if words and not says("owned", words) and not (clue and key_terms(words) <= label):
            task.claim_words(words)
            task.put(parameter, _bare(words))
            return
    if clue:
        _fill_detail(task, parameter, clue)
    elif parameter.required:
        raise UnknownError(parameter)


def _named_after_label(task: Task, parameter: Parameter) -> re.Match[str] | None:
    """For a parameter called `list`: "my shopping list", "the list called Kit"."""
    label = re.escape(parameter.label.removesuffix(" name"))
    if not key_terms(label) <= task.tool_terms:
        return None
    word = r"(?!(?:my|the|a|an|from|on|off|in)\b|to (?!do\b))[\w'-]+ "
    return re.search(
        rf"(?:\b(?:my|the|our|an?|this|that|new)\b )*(?:\bnew )?\b(?P<before>(?:{word}){{0,2}}){label}s?\b"
        rf"(?: (?:called|named|titled|for|of) (?P<called>[\w' -]+))?",
        "\x00" * (len(task.text) - len(rest := _without_verb(task.unclaimed_text()))) + rest,
        re.I,
    )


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
