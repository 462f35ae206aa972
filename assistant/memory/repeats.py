"""Whether two memories say the same thing, so that a prompt carries it once."""

from functools import lru_cache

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
    terms, other_terms = _terms(one), _terms(other)
    same_words = terms == other_terms
    if not same_words and cosine < _ALIKE_WITH_VALUE:
        return False
    same_topic = one.attribute == other.attribute if one.attribute else terms <= other_terms or other_terms <= terms
    alike = same_words or cosine >= _ALIKE or (same_topic and bool(_values(one)))
    return alike and _values(one) == _values(other) and _particulars(one) == _particulars(other)


@lru_cache(256)
def _terms(memory: Memory) -> set[str]:
    return key_terms(memory.text[:_READ_CHARACTERS])


@lru_cache(256)
def _values(memory: Memory) -> set[float | str]:
    found = find_values(memory.text[:_READ_CHARACTERS])
    return {value.number if value.kind in ("money", "number") and value.number else fold(value.text) for value in found}


@lru_cache(256)
def _particulars(memory: Memory) -> tuple[object, ...]:
    text = memory.text[:_READ_CHARACTERS]
    return (
        {fold(name.text) for name in find_names(text)},
        {(when.day, when.time, when.weekdays) for when in find_whens(text, memory.said_at)},
        wording("negation").search(text) is None,
    )
