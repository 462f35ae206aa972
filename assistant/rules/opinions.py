"""The three things that a model is asked about rules. Code checks each answer, and works without any."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assistant.domain.errors import ModelError
from assistant.domain.language import language_of
from assistant.domain.memories import Memory
from assistant.domain.roles import Role
from assistant.domain.text import shorten
from assistant.domain.values import find_names
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Completion, Request
from assistant.rules.action import Action
from assistant.rules.form import Form
from assistant.rules.reader import read
from assistant.rules.requirements.base import Problem, Requirement
from assistant.rules.requirements.bounds import Bound
from assistant.rules.requirements.terms import Without
from assistant.rules.requirements.times import Times
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import content, listed, plain

_REWORD = Prompt(__file__, "reword")
_EXAMPLES = Prompt(__file__, "examples")
_CONTAINS = Prompt(__file__, "contains")
_SURE = 0.8  # a small model leans to yes
_MOST_EXAMPLES = 12


def reworded(memory: Memory, model: ChatModel) -> str | None:
    """The rule in plain English that code can read.

    A small model is trusted only to translate a rule with a number in it: it mistranslates foods, and nothing shows it.
    """
    trusted = model.info.large
    if not trusted and (language_of(memory.text) == "en" or not re.search(r"\d", memory.text)):
        return None
    request = replace(_REWORD.request(rule=shorten(memory.text, 400)), max_tokens=60, stop=("\n",))
    answer = _ask(model, request, memory.local_only)
    wording = answer.text.strip().strip('"') if answer else ""
    form = read(wording, memory.said_at, pinned=True).form if _keeps_to(memory.text, wording) else ()
    return wording if form and (trusted or all(isinstance(p.requirement, Bound | Times) for p in form)) else None


def examples(form: Form, model: ChatModel, private: bool) -> list[str]:
    """Things that fall under a category which the lexicon lacks."""
    found: list[str] = []
    for term in (term for p in form if isinstance(p.requirement, Without) for term in p.requirement.unknown):
        answer = _ask(model, replace(_EXAMPLES.request(category=term), max_tokens=48, stop=("\n",)), private)
        names = [name.strip(" .").lower() for name in answer.text.split(",")] if answer else []
        names = names[:-1] if answer and answer.truncated else names
        found += [name for name in names if 0 < len(content(name)) <= 3 and name != "none"]
    return list(dict.fromkeys(found))[:_MOST_EXAMPLES]


def with_examples(form: Form, names: list[str]) -> Form:
    return tuple(
        replace(p, requirement=replace(p.requirement, examples=tuple(names)))
        if isinstance(p.requirement, Without) and p.requirement.unknown
        else p
        for p in form
    )


def suspected(requirement: Requirement, action: Action, model: ChatModel, private: bool) -> Iterator[Problem]:
    """A dish of which the lexicon knows no word may still hold what is ruled out."""
    if not isinstance(requirement, Without) or "meal" not in action.kinds:
        return
    for field in action.given(Role.ITEM):
        if things().find(field.text) or topics().find(field.text):
            continue
        for term in requirement.terms:
            held = listed(things().members(term)[:3]) if things().is_a(term, "diet") else term
            request = replace(_CONTAINS.request(dish=shorten(field.text, 80), thing=held), choices=("yes", "no"))
            if (answer := _ask(model, request, private)) and answer.probabilities.get("yes", 0) >= _SURE:
                yield Problem(field.argument, f"{field.text} may have {held} in it", certain=False)


def _ask(model: ChatModel, request: Request, private: bool) -> Completion | None:
    if private and not model.info.local:
        return None
    try:
        return model.complete(request)
    except ModelError:
        return None


def _keeps_to(words: str, wording: str) -> bool:
    """Every number, address and name in it is the user's. An hour may be written on the 24-hour clock."""

    def numbers(text: str) -> set[int]:
        return {int(digits) for digits in re.findall(r"\d{1,12}", re.sub(r"(?<=\d)[,.](?=\d{3})", "", text))} - {0}

    said = numbers(words)
    copied = [name.text for name in find_names(wording)] + re.findall(r"\S+@\S*\w", wording)
    return numbers(wording) <= said | {number + 12 for number in said if number < 12} and all(
        plain(each) in plain(words) for each in copied
    )
