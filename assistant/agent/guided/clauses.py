"""Cuts a message into the separate things that it asks for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.agent.guided.wording import says, wording
from assistant.memory.speech import Act, sentences

_JOINT = re.compile(r",? and (?:then |also )?|,? then |; |,? (?:y|und|et) |[，；]?(?:然后|并且|顺便)|[，；](?:再|并)")
_MAX_CLAUSES = 8


@dataclass(frozen=True)
class Clause:
    text: str
    act: Act


def clauses(message: str) -> list[Clause]:
    """The requests and questions, in order."""
    found = []
    for sentence in sentences(message):
        if sentence.act == "request":
            found += [Clause(text, "request") for text in _actions(sentence.text)]
        elif sentence.act == "question":
            found += [Clause(text, "question") for text in _questions(sentence.text)]
    return found[:_MAX_CLAUSES]


def _actions(sentence: str) -> Iterator[str]:
    start = 0
    for joint in _JOINT.finditer(sentence):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        in_a_message = says("telling", before) or says("asking", before) or says("reminding", before)
        continues = any(wording(name).match(joint[0].lstrip(", ") + after) for name in ("telling", "asking", "remark"))
        if wording("own_action" if in_a_message else "second_action").match(after) and not continues:
            yield before
            start = joint.end()
    yield sentence[start:]


def _questions(sentence: str) -> Iterator[str]:
    start = 0
    for joint in wording("second_question").finditer(sentence):
        yield sentence[start : joint.start()].rstrip(" ,") + "?"
        start = joint.end()
    yield sentence[start:].strip()
