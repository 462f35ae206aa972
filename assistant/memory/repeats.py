"""Whether two memories say the same thing, so that a prompt carries it once."""

from assistant.domain.dates import find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import fold, key_terms
from assistant.domain.values import find_names, find_values
from assistant.memory.query import wording

_READ_CHARACTERS = 600
_ALIKE = 0.9  # a cosine that rewordings reach and changes do not
_ALIKE_WITH_VALUE = 0.6


def says_the_same(one: Memory, other: Memory, cosine: float) -> bool:
    """Never when a value, a name, a date or a negation differs."""
    if (one.subject, one.speaker, one.status) != (other.subject, other.speaker, other.status):
        return False
    if one.said_at.date() != other.said_at.date() and "event" in (one.kind, other.kind):
        return False
    terms, other_terms = key_terms(one.text), key_terms(other.text)
    same_words = terms == other_terms
    if not same_words and cosine < _ALIKE_WITH_VALUE:
        return False
    values = _values(one)
    if values != _values(other) or _particulars(one) != _particulars(other):
        return False
    same_topic = one.attribute == other.attribute if one.attribute else terms <= other_terms or other_terms <= terms
    return same_words or cosine >= _ALIKE or (bool(values) and same_topic)


def _values(memory: Memory) -> set[float | str]:
    found = find_values(memory.text[:_READ_CHARACTERS])
    return {value.number if value.kind in ("money", "number") and value.number else fold(value.text) for value in found}


def _particulars(memory: Memory) -> tuple[object, ...]:
    text = memory.text[:_READ_CHARACTERS]
    return (
        {fold(name.text) for name in find_names(text)},
        {(when.day, when.time, when.weekdays) for when in find_whens(text, memory.said_at)},
        wording("negation").search(text) is None,
    )
