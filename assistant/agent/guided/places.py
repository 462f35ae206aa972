"""Addresses and places. "Home", "work" and "my sister's" become what memory says that they are now."""

import re
from dataclasses import replace
from datetime import date
from itertools import chain

from assistant.agent.guided.known_names import remembered_name
from assistant.agent.guided.names import fill_name
from assistant.agent.guided.party import Party, is_about_another
from assistant.agent.guided.task import LOOSELY_TIED, REQUEST, TIED, Clue, Task, UnknownError, values_in
from assistant.agent.guided.wording import ends_with, says, wording
from assistant.domain.calls import Source
from assistant.domain.dates import find_whens
from assistant.domain.memories import Memory
from assistant.domain.people import relations_in
from assistant.domain.roles import Parameter, Role, parameters_of
from assistant.domain.text import key_terms
from assistant.domain.values import Value, find_names
from assistant.memory.cues import cue

_HOME, _WORK = "the home where I live", "the office where I work, my job"
_DESTINATION = re.compile(r"\bto ((?:the|my|our|his|her) \w+|where (?:I|we)\b[\w'’ ]+?)(?=  |[,.]|$| for | with )")


def fill_address(task: Task, parameter: Parameter) -> None:
    delivers = not parameter.required or says("delivery", f"{parameter.label} {task.tool.name} {task.tool.description}")
    if not parameter.required and not _is_delivered(task, parameter):
        return
    if value := _stated(task, parameter):
        task.claim(value)
        _put(task, parameter, value, REQUEST)
        return
    words = _words_for(task, parameter, delivers)
    party = task.party_in(words)
    if clue := _remembered(task, parameter, words, party):
        if not task.text.startswith(words[:10]):  # else they are the whole request, which has more to give
            task.claim_words(words)
        address = values_in(clue.memory, "address")[-1]
        town = re.match(r" in (?!the|a |my)([a-z]{4,})\b", clue.memory.text[address.end :])  # typed without its capital
        _put(task, parameter, replace(address, city=town[1].title()) if town else address, clue.source, party)
    elif _is_origin(parameter) and not parameter.required:
        return
    elif parameter.role is Role.OBJECT or _is_personal(words) or (delivers and _is_a_person(task, party)):
        raise UnknownError(parameter)
    else:
        task.claim_words(words)
        named = remembered_name(task, parameter, words) if not find_names(f"to {words}") else None
        task.put(parameter, *(named or (words, REQUEST)))


def _is_delivered(task: Task, parameter: Parameter) -> bool:
    chosen = " ".join(str(task.args.get(choice.name, "")) for choice in task.having(Role.CHOICE))
    if _is_origin(parameter) and says("own_home", task.clause):
        return True
    if says("collection", f"{task.text} {chosen}"):
        return False
    if (firm := wording("to_a_firm").search(task.clause)) and key_terms(firm[1]) & _firm_terms(task):
        return False  # "send it to my print shop" names who does the work
    if says("home_or_work", task.clause) or says("at_home", task.clause) or task.values("address"):
        return True
    # For a visit or a service, only a place that the request names is sent.
    about = f"{parameter.label} {parameter.description}"
    return (says("delivery", about) or says("collection", about) or task.having(Role.ITEM) != []) and says(
        "delivery", f"{task.text} {chosen}"
    )


def _firm_terms(task: Task) -> set[str]:
    return key_terms(" ".join(parameter.label for parameter in task.having(Role.VENDOR)))


def _is_origin(parameter: Parameter) -> bool:
    return says("starting_point", parameter.label)


def _stated(task: Task, parameter: Parameter) -> Value | None:
    addresses = [value for value in task.values("address") if value.start < len(task.clause)]
    if len(task.having(parameter.role)) < 2:
        return next(iter(addresses or task.values("address")), None)
    return next((v for v in addresses if ends_with("from_word", task.text[: v.start]) == _is_origin(parameter)), None)


def _words_for(task: Task, parameter: Parameter, delivers: bool) -> str:
    """The words that say where. A delivery or a journey that names no place is to or from home."""
    text = task.unclaimed_text(*task.whens).replace("\x00", " ")
    if delivers and len(task.having(Role.ADDRESS)) < 2:
        if says("work", text) and not relations_in(text):
            return "work"
        destination = re.search(
            r"\b(?:to|a|an) ((?:my|our|the|mi|mein\w*) [^,.]+?|[A-Z][^,.]+?)(?=  |[,.]|$| (?:to|for|by|on|with) )", text
        )
        people = relations_in(text) or relations_in(task.turn.text)
        if destination and not says("own_home", destination[1]):
            return destination[1].strip()
        recipients = [task.args[p.name] for p in task.having(Role.RECIPIENT) if p.required and p.name in task.args]
        if recipients and not says("own_home", text):
            return str(recipients[0])
        return "home" if says("own_home", text) or not people else text if relations_in(text) else task.turn.text
    if _is_origin(parameter) and (not says("from_or_at", text) or says("from_home", text)):
        return "home"
    if named := _endpoint(task, parameter):
        return named.text
    if _is_destination(parameter) and (plain := _DESTINATION.search(text)):
        return plain[1]
    words = task.form.mark(parameter.label, task.pieces(), required=True)
    if words is None:
        raise UnknownError(parameter)
    return re.split(r" (?:for|with) ", words)[0]


def _is_a_person(task: Task, party: Party) -> bool:
    """A station is its own address. A person is not."""
    is_known = any(Party.named_in(memory.subject.title()).names & party.names for memory in task.turn.seen.values())
    return bool(party.relations) or is_known or len(party.names) == 1


def _is_personal(words: str) -> bool:
    return not find_names(f"to {words}") and (says("home", words) or says("work", words) or says("owned", words))


def _remembered(task: Task, parameter: Parameter, words: str, party: Party) -> Clue | None:
    def has_address(memory: Memory) -> bool:
        return bool(values_in(memory, "address"))

    if party:
        found = [clue for clue in task.clues(parameter, has_address, words) if party.is_in(clue.memory)]
        by_first_name = [c for c in found if c.memory.subject == words.split()[0].lower()]
        theirs = [c for c in found if party.relations or party.is_wholly_in(c.memory)] or by_first_name
        return max(theirs, key=lambda c: (c.memory.status == "active", c.precedence), default=None)
    if not says("home", words) and not says("work", words):
        found = [c for c in task.clues(parameter, has_address, words) if c.memory.id not in task.memory_ids]
        if not found or found[0].tie < TIED:
            return None
        moves = task.clues(parameter, lambda memory: has_address(memory) and _is_a_move(memory), found[0].memory.text)
        return max([found[0], *(c for c in moves if c.tie >= LOOSELY_TIED)], key=lambda clue: clue.precedence)
    at_work = says("work", words)
    own = [
        c for c in task.clues(parameter, has_address, _WORK if at_work else _HOME) if _is_own(task, c.memory, at_work)
    ]
    return max(own, key=lambda clue: (clue.memory.status == "active", clue.precedence), default=None)


def _is_a_move(memory: Memory) -> bool:
    """The user's own, of something other than their home."""
    is_own = not is_about_another(memory) and memory.attribute != "home" and not relations_in(memory.text)
    return is_own and cue("moving_day").search(memory.text) is not None


def _is_own(task: Task, memory: Memory, at_work: bool) -> bool:
    if is_about_another(memory) or _was_for_a_while(task, memory):
        return False
    if memory.attribute in ("home", "employer", "workplace"):
        return (memory.attribute != "home") == at_work
    home, work = task.turn.parts.likeness(memory.text, [_HOME, _WORK])
    if memory.valid_until and not says("workplace", memory.text):
        return not at_work
    if at_work:
        return says("workplace", memory.text) and work > home - 0.05
    is_anothers = relations_in(memory.text) and memory.valid_until is None and not says("dwells_here", memory.text)
    return says("dwelling", memory.text) and not is_anothers


def _was_for_a_while(task: Task, memory: Memory) -> bool:
    whens = find_whens(memory.text, memory.said_at)
    whens = [when for when in whens if says("for_a_while", memory.text[max(0, when.start - 12) : when.end])]
    is_over = any((when.last_day or when.day or date.max) < task.turn.now.date() for when in whens)
    return is_over and not memory.valid_until and not cue("moving_day").search(memory.text)


def _put(task: Task, parameter: Parameter, address: Value, source: Source, party: Party | None = None) -> None:
    street = address.text.title() if address.text.islower() else address.text
    if parameter.role is not Role.OBJECT:
        task.put(parameter, f"{street}, {address.city}" if address.city else street, source)
        return
    parts: dict[str, str | None] = {}
    for part in parameters_of(parameter.schema):
        if part.role is Role.ADDRESS or part.name.startswith("line"):
            parts[part.name] = street if street not in parts.values() else None
        elif part.role is Role.PLACE and part.label in ("city", "town"):
            parts[part.name] = address.city
        elif "name" in part.label and party and len(party.names) == 1:
            parts[part.name] = next(iter(party.names)).title()
        if part.required and not parts.get(part.name):
            raise UnknownError(parameter)
    task.put(parameter, {name: value for name, value in parts.items() if value}, source)


def fill_required_place(task: Task, parameter: Parameter) -> None:
    """A town, station or venue. One end of a journey is read from "from" or "to"."""
    if value := _stated(task, parameter) or _endpoint(task, parameter):
        task.claim(value)
        task.put(parameter, value.text)
        return
    text = task.unclaimed_text()
    is_town = says("town", parameter.label) or len(task.having(Role.PLACE)) > 1
    names_no_start = _is_origin(parameter) and not says("from_word", text)
    if names_no_start or (says("own_home", text) and (is_town or _is_destination(parameter)) and not task.names()):
        _fill_home(task, parameter, is_town)
    elif _is_destination(parameter) and not is_town:
        fill_address(task, parameter)
    else:
        fill_name(task, parameter)


def _endpoint(task: Task, parameter: Parameter) -> Value | None:
    if not _is_origin(parameter) and not _is_destination(parameter):
        return None
    names = [name for name in task.names() if not relations_in(name.text) and not name.text.endswith("'s")]
    if _is_destination(parameter):
        return next((name for name in names if ends_with("towards", task.text[: name.start])), None)
    left = (name for name in names if ends_with("from_word", task.text[: name.start]))
    leads = (name for name in names if wording("towards").match(task.text[name.end :].lstrip()))
    waits = (name for name in names if ends_with("waiting_at", task.text[: name.start]))
    return next(chain(left, leads, waits), None)


def _fill_home(task: Task, parameter: Parameter, is_town: bool) -> None:
    homes = task.clues(parameter, lambda memory: memory.attribute == "home" and not is_about_another(memory), _HOME)
    for clue in sorted(homes, key=lambda clue: clue.precedence, reverse=True)[:1]:
        addresses = values_in(clue.memory, "address")
        towns = [address.city for address in addresses] or [name.text for name in find_names(clue.memory.text)]
        if addresses and not is_town:
            _put(task, parameter, addresses[-1], clue.source)
        elif towns and towns[-1]:
            task.put(parameter, towns[-1], clue.source)


def _is_destination(parameter: Parameter) -> bool:
    return says("end_point", parameter.label)


def fill_place(task: Task, parameter: Parameter) -> None:
    """An optional venue or town: named in the request, or remembered as the place for this very thing."""
    places = [*task.values("address"), *task.names()]
    if stated := next((place for place in places if ends_with("at_word", task.text[: place.start])), None):
        task.claim(stated)
        task.put(parameter, stated.text)
        return
    if parameter.role is not Role.PLACE or task.tool.effect != "change":
        return
    is_wanted = says("wants_the_place", task.clause)
    venues = task.clues(parameter, lambda m: _venues(m, is_wanted) and not _was_for_a_while(task, m), task.clause)
    for clue in venues[:1]:
        if clue.tie >= (TIED if is_wanted else TIED + 0.1):
            task.put(parameter, _venues(clue.memory, is_wanted)[0].text, clue.source)


def _venues(memory: Memory, is_wanted: bool) -> list[Value]:
    places = sorted([*values_in(memory, "address"), *find_names(memory.text)], key=lambda place: place.start)
    leads = ("held_at", "from_word") if is_wanted else ("held_at",)
    return [place for place in places if any(ends_with(lead, memory.text[: place.start]) for lead in leads)]


def going_nowhere(task: Task) -> Parameter | None:
    """The end of a journey that was filled with its start. One of the two was misread."""
    ends = [parameter for parameter in task.having(Role.ADDRESS, Role.PLACE) if parameter.name in task.args]
    starts = [str(task.args[parameter.name]).casefold() for parameter in ends if _is_origin(parameter)]
    ends = [parameter for parameter in ends if parameter.required and not _is_origin(parameter)]
    return next((end for end in ends if _is_destination(end) and str(task.args[end.name]).casefold() in starts), None)
