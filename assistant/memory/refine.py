"""What a model adds to the statements that code found. All of it is checked against the user's words, and when the
model fails the statements stand as they are."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time

from pydantic import BaseModel

from assistant.domain.dates import evaluate
from assistant.domain.errors import ModelError
from assistant.domain.language import is_surely_english, language_of
from assistant.domain.memories import USER, Statement
from assistant.domain.messages import Message
from assistant.domain.text import fold, key_terms
from assistant.memory.attributes import attributes
from assistant.memory.claims import claim
from assistant.memory.forget_request import read_request
from assistant.memory.speech import sentences
from assistant.memory.statements import IsStanding, describe
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel
from assistant.models.structured import ask

MAX_CHARACTERS = 4000  # a longer message is read by code alone

_STATEMENTS = Prompt(__file__, "statements")


class _Told(BaseModel):
    quote: str
    restatement: str | None
    subject: str
    attribute: str | None
    when: str | None


class _Reading(BaseModel):
    statements: list[_Told]


def refined(message: Message, found: list[Statement], model: ChatModel, is_standing: IsStanding) -> list[Statement]:
    """Only a capable model is asked, and only where it can add something."""
    if not model.info.large or len(message.text) > MAX_CHARACTERS or not _needs_reading(message, found):
        return found
    if read_request(message.text):
        return found
    own = [sentence for sentence in sentences(message.text) if sentence.act != "pasted"]
    request = _STATEMENTS.request(attributes=", ".join(attributes()), message=" ".join(s.text for s in own))
    statements = list(found)
    with suppress(ModelError):
        for told in ask(model, replace(request, max_tokens=800), _Reading).statements:
            start = message.text.find(told.quote.strip())
            end = start + len(told.quote.strip())
            acts = {sentence.act for sentence in own if sentence.start < end and start < sentence.end}
            if start < 0 or not key_terms(told.quote) or not acts - {"chatter"}:
                continue
            index = next((i for i, s in enumerate(statements) if s.start < end and start < s.end), None)
            if index is not None:
                statements[index] = _annotated(message, statements[index], told)
            elif "statement" not in acts and _is_a_part(told.quote, [sentence.text for sentence in own]):
                statements.append(_annotated(message, describe(message, (start, end), is_standing), told))
    return sorted(statements, key=lambda statement: statement.start)


def _needs_reading(message: Message, found: list[Statement]) -> bool:
    """Code has understood an English statement that is a rule or gives a known attribute."""
    if not is_surely_english(message.text):
        return any(sentence.act not in ("chatter", "pasted") for sentence in sentences(message.text))
    return any(statement.attribute is None and statement.kind != "rule" for statement in found)


def _is_a_part(quote: str, whole_sentences: list[str]) -> bool:
    """A fact may lie inside a request or a question, but the request itself is not one."""
    return all(key_terms(quote) != key_terms(sentence) for sentence in whole_sentences)


def _annotated(message: Message, statement: Statement, told: _Told) -> Statement:
    own_words = message.text[statement.start : statement.end]
    if statement.subject == USER and not statement.attribute and key_terms(told.subject) & key_terms(own_words):
        statement = replace(statement, subject=fold(told.subject))
    if (
        not statement.attribute
        and told.attribute in attributes()
        and not claim(own_words, message.said_at).is_quotation
    ):
        statement = replace(statement, attribute=told.attribute, lasting=attributes()[told.attribute].lasting)
    if told.restatement and _is_supported(told.restatement, own_words, message.said_at):
        statement = replace(statement, restatement=" ".join(filter(None, (statement.restatement, told.restatement))))
    if told.when and not statement.happened_at and not is_surely_english(own_words):
        statement = replace(statement, happened_at=_moment(told.when, message.said_at))
    return statement


def _is_supported(restatement: str, own_words: str, said_at: datetime) -> bool:
    """The same language, no new value or name, no negation gained or lost, and mostly the same words."""
    told, said = claim(restatement, said_at), claim(own_words, said_at)
    terms = key_terms(restatement) - {USER}
    return (
        fold(restatement) != fold(own_words)
        and language_of(restatement) == language_of(own_words)
        and {slot.value for slot in told.slots} <= {slot.value for slot in said.slots}
        and told.names - {USER} <= key_terms(own_words)
        and told.has("negation") == said.has("negation")
        and len(terms & key_terms(own_words)) >= 0.7 * max(len(terms), 1)
    )


def _moment(expression: str, said_at: datetime) -> datetime | None:
    when = evaluate(expression, said_at)
    return datetime.combine(when.day, when.time or time(), said_at.tzinfo) if when and when.day else None
