"""Kinds of action: those that the user's words name, and those that a tool performs."""

from collections.abc import Iterable
from functools import cache, lru_cache

from assistant.domain.calls import ToolSpec
from assistant.domain.roles import Parameter, Role, name_words
from assistant.rules.thesaurus import Mention, Thesaurus
from assistant.rules.words import lexicon

_JOURNEYS = frozenset({"lodging", "ride", "flight", "train", "bus", "boat", "rental", "hire"})

# Where its words say nothing, the roles that a tool has and those that it lacks show what it does.
_SHAPES = {
    "payment": ({Role.MONEY, Role.RECIPIENT}, {Role.ITEM, Role.ADDRESS, Role.MOMENT}),
    "message": ({Role.PROSE, Role.RECIPIENT}, {Role.ITEM, Role.ADDRESS, Role.MOMENT, Role.MONEY}),
    "book": ({Role.VENDOR, Role.MOMENT}, {Role.ITEM}),
}


@cache
def _named(*fields: str) -> Thesaurus:
    lines = {
        "|".join([f"kind {kind}", *(entry[field] for field in fields if field in entry)]): ""
        for kind, entry in lexicon("actions").items()
    }
    return Thesaurus(lines)


def _kinds_in(text: str, *fields: str) -> list[Mention]:
    return [Mention(m.start, m.end, m.concept.removeprefix("kind ")) for m in _named(*fields).find(text)]


def kinds_said(text: str) -> list[Mention]:
    return _kinds_in(text, "names", "said")


def is_general(kind: str) -> bool:
    """A verb such as "book" or "pay", which a noun beside it narrows."""
    return "covers" in lexicon("actions")[kind]


def covered(kinds: Iterable[str]) -> frozenset[str]:
    return frozenset(each for kind in kinds for each in (kind, *lexicon("actions")[kind].get("covers", ())))


def label(kind: str) -> str:
    return str(lexicon("actions")[kind]["label"])


def kinds_of(tool: ToolSpec, parameters: Iterable[Parameter]) -> frozenset[str]:
    parameters = list(parameters)
    kinds = _kinds_of(tool.name, tool.description, frozenset(parameter.role for parameter in parameters))
    is_a_stay = "book" in kinds and not kinds & _JOURNEYS and any(p.name == "nights" and p.required for p in parameters)
    return kinds | {"lodging"} if is_a_stay else kinds


@lru_cache(maxsize=512)
def _kinds_of(name: str, description: str, roles: frozenset[Role]) -> frozenset[str]:
    kinds = {mention.concept for mention in _kinds_in(" ".join(name_words(name)), "names", "tools")}
    if "delete" in kinds:
        return frozenset({"delete"} | ({"file"} if Role.PATH in roles else set()))
    if all(map(is_general, kinds)):
        # A description goes on to name what the tool is not, so only its first two kinds count.
        kinds |= {mention.concept for mention in _kinds_in(description.split(". ")[0], "names", "tools")[:2]}
    kinds |= {m.concept for m in _kinds_in(description.split(" ")[0], "tools") if m.concept == "call"}
    if all(map(is_general, kinds)):
        kinds |= {kind for kind, (has, lacks) in _SHAPES.items() if has <= roles and not lacks & roles}
    if kinds & {"hire", "rental"} or ("schedule" in kinds and Role.VENDOR in roles):
        kinds.add("book")
    if "reminder" in kinds or "list" in kinds:
        return frozenset(kinds & {"reminder", "list"})
    if "email" in kinds:
        kinds.discard("message")
    if "book" in kinds and not kinds & _JOURNEYS:
        kinds.add("schedule")
    implied = {Role.PATH: "file", Role.MONEY: "spend", Role.ITEM: "buy"}
    return frozenset(kinds | {kind for role, kind in implied.items() if role in roles})
