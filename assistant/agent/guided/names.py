"""People and firms: the request names them, or memory supplies the name that its words stand for."""

import re

from assistant.agent.guided.contacts import fill_remembered_contact
from assistant.agent.guided.marking import bare, mark, without_verb
from assistant.agent.guided.party import PETS, Party, is_about_another
from assistant.agent.guided.task import LOOSELY_TIED, REQUEST, TIED, Clue, Task, pieces_of, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.language import language_of
from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, is_a_trade, relations_in
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names
from assistant.memory.cues import cue

_TELLS_APART = 0.1
_FAIRLY_TIED = 0.33
_ADDRESSED = re.compile(
    r"给([^，。\x00]{1,10}?)(?:发|打|写|转|付|寄|订|买|汇)|(?:告诉|通知)([^，。\x00]{1,6}?)(?=[，我\x00])"
    r"|^(?i:please )?(?i:text|message|tell|pay|call|ask|ring|phone|give) "
    r"((?:my|our|the) [\w'-]+(?: [\w-]+)??|her|him|them)"
    r"(?=\s*(?:\x00|$|[.,]|for |on |via |from |a (?:ring|call|buzz)))"
)


def fill_name(task: Task, parameter: Parameter) -> None:
    """A required person, firm or place."""
    if _names_nobody(task, parameter):
        if named := remembered_name(task, parameter, None):
            task.put(parameter, *named)
        else:
            _fill_from_previous(task, parameter)
        return
    words = _plainly_named(task, parameter) or _trade_named(task, parameter) or mark(task, parameter)
    says_what = words and parameter.role is not Role.RECIPIENT and key_terms(words) <= task.tool_terms  # "the court"
    if says_what and (named := remembered_name(task, parameter, None)):
        task.put(parameter, *named)
        return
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
    if not _stands_for_a_name(words, task.turn.language):
        task.claim_words(words)
        task.put(parameter, *(_in_full(task, parameter, words) or (bare(words), REQUEST)))
    elif named := remembered_name(task, parameter, words):
        task.claim_words(words)
        task.put(parameter, *named)
    elif canonical_relation(bare(words)) in ("mother", "father") or (
        not says("refers", words) and not relations_in(words) and task.text.islower()
    ):
        task.claim_words(words)
        task.put(parameter, bare(words))


def _trade_named(task: Task, parameter: Parameter) -> str | None:
    """ "Our electrician", where a firm is wanted."""
    phrases = re.finditer(r"\b(?:my|our|his|her|the) (?=((?:usual |regular )?(\w+)))", task.unclaimed_text())
    trades = [match[0] + match[1] for match in phrases if is_a_trade(match[2]) and match[2].islower()]
    return trades[0] if trades and parameter.role is Role.VENDOR and not task.names() else None


def _in_full(task: Task, parameter: Parameter, first_name: str) -> tuple[str, Source] | None:
    """Where the user knows several people by a first name, the one whom the other words of the request point to."""

    def full_name(memory: Memory) -> str | None:
        return next((name.text for name in find_names(memory.text) if name.text.startswith(f"{first_name} ")), None)

    clues = task.clues(parameter, full_name, task.clause) if parameter.role is Role.RECIPIENT else []
    rival = next((clue for clue in clues if full_name(clue.memory) != full_name(clues[0].memory)), None)
    if rival and clues[0].tie - rival.tie >= _TELLS_APART:
        return full_name(clues[0].memory) or first_name, clues[0].source
    return None


def _homes(task: Task) -> list[Memory]:
    return [memory for memory in task.turn.seen.values() if memory.attribute == "home"]


def _names_nobody(task: Task, parameter: Parameter) -> bool:
    """ "Refill my tablets" names no pharmacy, and the model, if asked, would mark some word as one."""
    text = task.unclaimed_text(*task.whens)
    if has_cjk(text) and parameter.role is Role.RECIPIENT:
        return not _ADDRESSED.search(text)
    if parameter.role is not Role.RECIPIENT and not has_cjk(text) and not says("points_at", text):
        # What follows the verb is the thing that is wanted, or whose it is.
        wanted = {p.role for p in task.having(Role.TITLE, Role.ITEM) if p.required}
        names = [name for name in task.names() if not text.startswith(("'s", "’s"), name.end)]
        if Role.TITLE in wanted or (wanted and not names and not task.text.islower()):
            return True
    if task.names() or relations_in(text) or has_cjk(text) or task.text.islower():
        return False
    rest = without_verb(text)
    is_addressed = parameter.role is Role.RECIPIENT and (wording("refers").match(rest) or says("him_or_her", rest))
    return not is_addressed and not says("points_to_a_name", rest)


def _plainly_named(task: Task, parameter: Parameter) -> str | None:
    """The words, where their place in the sentence leaves no doubt and the model need not be asked."""
    head = task.unclaimed_text(*task.whens, *task.values("money"))[: len(task.clause)]
    if parameter.role is Role.RECIPIENT and (addressed := _ADDRESSED.search(head)):
        return next(group for group in addressed.groups() if group)
    if parameter.role is not Role.RECIPIENT and (described := wording("described_by_someone").search(head)):
        return described[0]
    if parameter.role is Role.RECIPIENT and (pet := re.search(r"\b(?:my|our|the) (?:dog|cat|puppy|kitten)\b", head)):
        return pet[0] if {"animal", "pet"} & set(parameter.label.split()) else None
    names = [name for name in task.names() if name.end <= len(task.clause) and not canonical_relation(name.text)]
    if parameter.role is Role.RECIPIENT and task.having(Role.VENDOR, Role.PLACE):
        names = [name for name in names if not ends_with("at_word", head[: name.start])]
    elif parameter.role is Role.VENDOR and len(names) > 1:
        leads = "company" if is_a_trade(parameter.label) else "at_word"
        names = [name for name in names if ends_with(leads, head[: name.start])] or names[:1] * is_a_trade(
            parameter.label
        )
    if len(names) != 1 or len(task.having(parameter.role)) > 1:
        return None
    if owned := re.match(r"(.+?)['’]s ([a-z]+)", head[names[0].start :]):
        # "Ana's phone" is Ana to a tool for phones. "Ana's teacher" is someone else.
        is_theirs = parameter.role is Role.RECIPIENT and key_terms(owned[2]) & key_terms(
            f"{task.tool.description} {' '.join(task.tool_terms)}"
        )
        is_served = parameter.role is Role.RECIPIENT and task.having(Role.VENDOR) and not relations_in(owned[2])
        return owned[1] if is_theirs or is_served else None
    before = head[: names[0].start]
    is_led = ends_with("at_word", before) or (is_a_trade(parameter.label) and ends_with("company", before))
    is_object = not without_verb(before).strip() and parameter.role is not Role.PLACE
    return names[0].text if is_object or (parameter.role is not Role.RECIPIENT and is_led) else None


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


def _stands_for_a_name(words: str, language: str) -> bool:
    if (
        wording("described_by_someone").match(words)
        or says("habitual", words)
        or re.search(r"\w['’]s [a-z]", words)
        or (language == "de" and words[:1].islower())
    ):
        return True
    if words[:1].isupper() and not (relations_in(words.split()[-1]) and words.split()[-1].islower()):
        return False
    return bool(
        wording("refers").match(words) or relations_in(words) or not (find_names(f"to {words}") or has_cjk(words))
    )


def remembered_name(task: Task, parameter: Parameter, words: str | None) -> tuple[str, Source] | None:
    """The name that memory gives to "my landlord" or "the place where we met", or with no words to the parameter."""
    asked = Party(relations=frozenset(relations_in(words or "")))
    about = task.clause if words is None or parameter.role is Role.ADDRESS else words
    is_a_place = parameter.role is not Role.RECIPIENT
    clues = task.clues(parameter, lambda m: _names(task, m) or _is_plain(m), about, outlasts=is_a_place)
    clues = [clue for clue in clues if not cue("declined").search(clue.memory.text)]
    if says("habitual", words or ""):
        clues = [clue for clue in clues if clue.memory.kind != "event" or says("habitual", clue.memory.text)]
    if words and is_a_place:  # "his vet" is little to go by, and the request says more
        more = task.clues(parameter, lambda memory: _names(task, memory), task.clause) if relations_in(words) else []
        clues = clues if clues and clues[0].tie >= TIED else [c for c in more if c.tie >= _FAIRLY_TIED] or clues
    if parameter.role is Role.VENDOR and not task.party:
        clues = [clue for clue in clues if not Party.named_in(f"my {clue.memory.subject}").is_family]
    if words is None:
        clues = _usual_for(task, parameter, clues)
    elif asked and parameter.role is Role.RECIPIENT:
        # Someone else's name will not do, but a memory may describe the person without using the same word.
        described = [] if asked.is_family else [c for c in clues if not relations_in(c.memory.text) - PETS]
        clues = [c for c in clues if asked.is_in(c.memory)] or described
    clues = [c for c in clues if c.tie >= LOOSELY_TIED and (c.memory.kind != "rule" or asked.is_in(c.memory))]
    clues = [clue for clue in clues if clue.tie >= clues[0].tie - 0.2]
    if successor := _successor(task, parameter, clues, about):
        return successor
    for clue in sorted(clues, key=lambda clue: clue.memory.status != "active")[:2]:
        if name := _name_in(task, parameter, clue, words or f"the {parameter.label}"):
            return _capitalised(name), clue.source
    if parameter.role is not Role.RECIPIENT:
        return None
    # A statement that is out of date in its amount or its address still says what a relative is called.
    for memory in (memory for memory in task.turn.seen.values() if asked.is_family):
        if len(called := asked.widened([memory]).names) == 1:
            return next(iter(called)).title(), Source("memory", (memory.replaced_by or memory.id,))
    return _outlasting_name(task, about)


def _successor(task: Task, parameter: Parameter, clues: list[Clue], about: str) -> tuple[str, Source] | None:
    """Whoever has taken over, for good or for now, from the one that the best memory names."""
    if not clues or not clues[0].dated:
        return None
    before = key_terms(" ".join(_names(task, clues[0].memory)))
    role = Party(relations=frozenset(relations_in(about)))

    def takes_over(memory: Memory) -> bool:
        changes = any(cue(name).search(memory.text) for name in ("succession", "parting", "change"))
        is_theirs = role.is_in(memory) or before & key_terms(memory.text)
        return bool((changes or memory.valid_until) and is_theirs) and memory.said_at > clues[0].memory.said_at

    later = task.clues(parameter, takes_over, f"{about} {clues[0].memory.text}")
    if clue := max(later, key=lambda clue: clue.precedence, default=None):
        text = clue.memory.text
        others = [name for name in _names(task, clue.memory) if not key_terms(name) & before]
        others = [name for name in others if not ends_with("went_to", text[: text.find(name)])]
        others = [name for name in others if " " in name or not text.startswith(name)]
        if not others and not _is_plain(clue.memory):
            return None
        name = others[0] if len(others) == 1 else _name_in(task, parameter, clue, f"the new {parameter.label}")
        if name and not key_terms(name) & before:
            return _capitalised(name), clue.source
    return None


def _capitalised(name: str) -> str:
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
    changed = [clue for clue in (*of_the_kind, *closest) if clue.dated and cue("change").search(clue.memory.text)]
    newest = max(changed, key=lambda clue: clue.precedence, default=None)
    if newest and all(newest.precedence >= clue.precedence for clue in closest[:1]):
        return [Clue(newest.memory, 1.0)]
    named = [Clue(clue.memory, max(clue.tie, TIED)) for clue in of_the_kind]
    if named or closest:
        return [clue for clue in named if clue.memory in [each.memory for each in closest]] or closest or named
    best = [hit.memory for hit in task.turn.recall.current[:1]]
    return [clue for clue in clues if clue.memory in best and says("habit", clue.memory.text)]


def _is_not_a_relatives(task: Task, memory: Memory) -> bool:
    return task.concerns(memory) or not (task.party.relations or Party.named_in(memory.text).is_family)


def _names(task: Task, memory: Memory) -> list[str]:
    """The names in a memory that the request does not have already."""
    known = key_terms(task.text)
    streets = " ".join(f"{value.text} {value.city}" for value in values_in(memory, "address", "money"))
    names = [name.text for name in find_names(memory.text) if name.text not in streets]
    if language_of(memory.text) == "de":  # every noun has a capital
        names = [name for name in names if " " in name or ends_with("provider_word", memory.text.split(name)[0])]
    names += re.findall(r"(?<!\S)[#@][a-z][\w.-]*\w", memory.text)  # a channel or a handle
    names += [match[1] or match[2] for match in wording("chinese_name").finditer(memory.text)]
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


def fill_usual_vendor(task: Task, parameter: Parameter) -> None:
    """An optional shop or provider, when the request points to one that memory can name."""
    if task.tool.effect != "change":
        return
    if says("points_to_a_name", task.clause) or says("usual_place", task.clause):
        pointed = re.search(r"\b(?:at|from|with) ((?:my|our|the) [^,.]+)", task.unclaimed_text().replace("\x00", "."))
        if named := remembered_name(task, parameter, pointed[1] if pointed else None):
            task.put(parameter, *named)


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
    elif invited := re.search(r"\binvit(?:e|ing) (.+)", task.clause):
        fill_remembered_contact(task, parameter, "email", invited[1], needed=True)


def _fill_beneficiary(task: Task, parameter: Parameter) -> None:
    """Whom it is for, when that is not the user."""
    owner = re.search(
        r"\bfor ((?:my|our) [\w-]+|[A-Z]\w+)|((?:(?:my|our) )?[\w-]+)['’]s\b", task.unclaimed_text(*task.whens)
    )
    words = (owner[1] or owner[2]) if owner else ""
    if words[:1].isupper():
        task.put(parameter, words)
    elif relations_in(words):
        task.put(parameter, *(remembered_name(task, parameter, words) or (bare(words), REQUEST)))
