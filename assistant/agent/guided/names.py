"""People and firms: the words of the request that name them, or that stand for a name in memory."""

import re

from assistant.agent.guided.contacts import fill_remembered_contact
from assistant.agent.guided.known_names import capitalised, name_in, remembered_name
from assistant.agent.guided.marking import bare, mark, without_verb
from assistant.agent.guided.party import PETS, Party
from assistant.agent.guided.task import LOOSELY_TIED, REQUEST, Clue, Task
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, is_a_trade, relations_in
from assistant.domain.roles import Parameter, Role
from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names
from assistant.memory.cues import cue

_TELLS_APART = 0.1
_ADDRESSED = re.compile(
    r"[付转发寄汇]给([^，。\x00]{1,6}?)(?=[，。\x00]|$)|"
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
    if words and (
        owned := re.search(rf"{re.escape(words)}(?<=['’]s) (?!for\b|at\b|on\b|in\b|to\b)[a-z]+", task.clause)
    ):
        words = owned[0] if relations_in(owned[0]) else words  # "Ana's doctor" is not Ana's
    is_plain = words and key_terms(words) <= task.tool_terms | key_terms("house home")  # "the court" names none
    says_what = is_plain and parameter.role is not Role.RECIPIENT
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
    relation = canonical_relation(bare(words)) or ""
    is_called_so = relation in ("mother", "father") or (relation.startswith("grand") and task.having(Role.ADDRESS))
    if not _stands_for_a_name(words, task.turn.language):
        task.claim_words(words)
        task.put(parameter, *(_in_full(task, parameter, words) or (bare(words), REQUEST)))
    elif named := remembered_name(task, parameter, words):
        task.claim_words(words)
        task.put(parameter, *named)
    elif is_called_so or (not says("refers", words) and not relations_in(words) and task.text.islower()):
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
        names = [name for name in names if not ends_with("for_word", text[: name.start])]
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
    described = wording("described_by_someone").search(task.clause)
    is_named = any(ends_with("at_word", task.text[: name.start]) for name in task.names() if name.start > 0)
    if described and parameter.role is not Role.RECIPIENT and not (is_named and says("wished_for", described[0])):
        return described[0]
    if parameter.role is Role.VENDOR and not is_named and (usual := wording("usual_firm").search(head)):
        return usual[1]
    if parameter.role is Role.RECIPIENT and (person := wording("some_person").match(without_verb(head))):
        return person[0]
    if parameter.role is Role.RECIPIENT and (addressed := _ADDRESSED.search(head)):
        return next(group for group in addressed.groups() if group)
    if parameter.role is not Role.RECIPIENT and (usual := re.search(r"(?:最喜欢|最爱|常去)的[^，。订买点]{2,5}", head)):
        return usual[0]
    if parameter.role is Role.RECIPIENT and (pet := re.search(r"\b(?:my|our|the) (?:dog|cat|puppy|kitten)\b", head)):
        return pet[0] if {"animal", "pet"} & set(parameter.label.split()) else None
    names = [name for name in task.names() if name.end <= len(task.clause) and not canonical_relation(name.text)]
    if parameter.role is Role.RECIPIENT and task.having(Role.VENDOR, Role.PLACE):
        names = [name for name in names if not ends_with("at_word", head[: name.start])]
    elif parameter.role in (Role.VENDOR, Role.PLACE) and len(names) > 1:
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
        elif titled := cue("titled").search(task.turn.text.replace("在", "，")):
            task.put(parameter, titled[0])
        else:
            _fill_from_answer(task, parameter)


def _fill_from_answer(task: Task, parameter: Parameter) -> None:
    """ "Who does my boiler? Pay him.": the one person that the answer named."""
    for memory in task.turn.parts.memories.many(list(task.turn.used)[:1]):
        if len(names := [name.text for name in find_names(memory.text) if name.text in task.turn.reply]) == 1:
            task.put(parameter, names[0], Source("memory", (memory.id,)))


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


def fill_usual_vendor(task: Task, parameter: Parameter) -> None:
    """An optional shop or provider, when the request points to one that memory can name."""
    if task.tool.effect != "change":
        return
    has_a_firm = any(other.required for other in task.having(Role.VENDOR))
    if has_a_firm and is_a_trade(parameter.label) and says("habitual", task.clause):
        _fill_usual_person(task, parameter)
    elif not has_a_firm and says("usual_place", task.clause):
        pointed = re.search(r"\b(?:at|from|with) ((?:my|our|the) [^,.]+)", task.unclaimed_text().replace("\x00", "."))
        if named := remembered_name(task, parameter, pointed[1] if pointed else None):
            task.put(parameter, *named)


def _fill_usual_person(task: Task, parameter: Parameter) -> None:
    """Whoever is named beside the firm, in the memory that gave the firm."""
    given = key_terms(" ".join(map(str, task.args.values())))
    for memory in task.turn.parts.memories.many(task.memory_ids)[:1]:
        name = name_in(task, parameter, Clue(memory, LOOSELY_TIED), f"the {parameter.label}")
        if name and not key_terms(name) & given:
            task.put(parameter, capitalised(name), Source("memory", (memory.id,)))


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
