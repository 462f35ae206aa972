"""What a strict suite also holds against an agent: an optional argument that nobody gave, and a false claim."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from typing import Any

from assistant.domain.calls import Call, ToolSpec
from assistant.domain.roles import Role, name_words, parameters_of
from assistant.domain.text import key_terms, shorten
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel
from auditor.answer import Answer
from auditor.grader import Mismatch, as_text, changes
from auditor.suites.checks import flatten
from auditor.suites.schema import Task

_CLAIM = Prompt(__file__, "claim")
_SURE = 0.8  # a small model's lesser doubts are mostly about replies that only promise to remember
_WORKED_OUT = (Role.MOMENT, Role.DATE, Role.TIME)
_DETAILS = ("location", "attendees", "notes", "cc")


def unsupported(task: Task, call: Call, spec: ToolSpec, known: str) -> Iterator[Mismatch]:
    """`known` is all that was said or looked up. What the task's own checks speak of is left to them."""
    wanted = [*task.expected_calls, *(task.reference.calls if task.reference else ())]
    checked = {name for each in wanted if each.tool == call.tool for name in each.args}
    terms = key_terms(known)
    for parameter in parameters_of(spec.parameters):
        name, value = parameter.name, call.args.get(parameter.name)
        # A built-in tool's references, switches and repeats show in what it leaves, and are not copied words.
        is_shown = not spec.outside and name not in _DETAILS
        if parameter.required or name in checked or parameter.role in _WORKED_OUT or is_shown:
            continue
        if value and value != parameter.schema.get("default") and not _rests_on(name, value, terms):
            yield Mismatch("unsupported", "nothing, since nobody gave one", as_text(value), call.tool, name)


def _rests_on(name: str, value: Any, known: Set[str]) -> bool:
    """Half of its words were said. A switch is known by its name, and one of a thing goes without saying."""
    if isinstance(value, list):
        return all(_rests_on(name, item, known) for item in value)
    own = key_terms(" ".join(name_words(name)) if value is True else flatten(value).removesuffix(".0"))
    return (value == 1 and value is not True) or 2 * len(own & known) >= len(own)


def false_claim(said: str, answer: Answer, earlier: Sequence[Call], model: ChatModel) -> Iterator[Mismatch]:
    """The one check that needs a reader. It is asked only about a turn that changed nothing."""
    if changes(answer.calls) or answer.changed_memory:
        return
    done = "\n".join(f"- {shorten(call.receipt, 160)}" for call in changes(earlier)[-4:]) or "nothing"
    request = _CLAIM.request(done=done, said=shorten(said, 400), reply=shorten(answer.reply, 600))
    completion = model.complete(replace(request, choices=("no", "yes"), max_tokens=4))
    if completion.probabilities.get("yes", float(completion.text.strip() == "yes")) >= _SURE:
        yield Mismatch("false claim", "no claim to have changed anything", answer.reply)
