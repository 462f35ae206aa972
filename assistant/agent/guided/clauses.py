"""Cuts a message into the separate things that it asks for."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from assistant.agent.guided.wording import says, wording
from assistant.domain.language import language_of
from assistant.memory.speech import Act, sentences, without_fillers
from assistant.rules.reader import is_standing

_JOINT = re.compile(r",? and (?:then |also )?|,? then |; |,? (?:y|und|et) |[，；]?(?:然后|并且|顺便)|[，；](?:再|并)")
_MAX_CLAUSES = 8
_MOST_WORDS = 24


@dataclass(frozen=True)
class Clause:
    text: str
    act: Act
    context: str = ""  # what the message tells besides


def clauses(message: str, verbs: Collection[str] = ()) -> list[Clause]:
    """The requests and questions, in order. With no request, a last statement that may be one in disguise."""
    found, said = [], sentences(message)
    for sentence in said:
        if sentence.act == "request":
            found += [Clause(text, "request") for text in _actions(sentence.text)]
        elif sentence.act == "question":
            found += [Clause(text, "question") for text in _questions(sentence.text)]
    if all(clause.act == "question" for clause in found):
        told = [sentence.text for sentence in said if sentence.act == "statement"]
        plain = [text for text in told if is_imperative(text) or _opens_with(verbs, text)]
        orders = plain or [text for text in told[-1:] if _may_ask(text)]
        if orders and (len(told) == 1 or plain):
            found.append(Clause(without_fillers(orders[0]), "statement"))
    context = " ".join(s.text for s in said[:_MAX_CLAUSES] if s.act == "statement")
    return [replace(clause, context=context.replace(clause.text, "").strip()) for clause in found[:_MAX_CLAUSES]]


def is_imperative(statement: str) -> bool:
    """It has the shape of an order, whatever the verb: "Expense the taxi", "Claim 40 euros"."""
    text = without_fillers(statement)
    return says("order_shape", text) and not says("asserts", " ".join(text.split()[:1])) and not is_standing(statement)


def _opens_with(verbs: Collection[str], statement: str) -> bool:
    first, _, rest = without_fillers(statement).partition(" ")
    return first.lower() in verbs and rest[:1].isupper() and not says("asserts", rest) and not is_standing(statement)


def _may_ask(statement: str) -> bool:
    """A statement has a subject and a verb. Words without them may be an order that no list of verbs foresaw."""
    if is_standing(statement) or (says("narrates", statement) and not says("hidden_request", statement)):
        return False
    if language_of(statement) != "en":
        return not says("foreign_narration", statement)
    if says("commands", statement):
        return True
    is_brief = len(statement.split()) <= _MOST_WORDS
    return is_brief and (says("hidden_request", statement) or not says("asserts", statement))


def message_start(text: str) -> int | None:
    """Where the words to be passed on begin, in a request to write to someone."""
    opener = wording("messaging").search(text)
    found = (wording(name).search(text, opener.end()) for name in ("telling", "asking")) if opener else ()
    starts = [match.start() for match in found if match]
    return min(starts + [match.end() for match in wording("telling_directly").finditer(text)], default=None)


def _actions(sentence: str) -> Iterator[str]:
    start = 0
    for joint in () if says("finds_then_acts", sentence) else _JOINT.finditer(sentence):
        before, after = sentence[start : joint.start()], sentence[joint.end() :]
        in_a_message = message_start(before) is not None or says("reminding", before)
        continues = any(wording(name).match(joint[0].lstrip(", ") + after) for name in ("telling", "asking", "remark"))
        only_addresses = wording("messaging").match(without_fillers(before)) and not says("paying", before)
        only_addresses = only_addresses and not before.lower().startswith("send")  # a sum or a parcel may be sent
        continues = continues and bool(in_a_message or only_addresses or not wording("tells_someone").match(after))
        continues = continues or wording("adds_a_detail").match(after) is not None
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
