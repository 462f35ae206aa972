"""A request, cut up for search: its terms, its sentences and the days that it names. Nothing here reads its meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cache

from assistant.domain.dates import When, find_whens
from assistant.domain.people import related_to, relations_in
from assistant.domain.text import FUNCTION_WORDS, has_cjk, storable, words
from assistant.memory.keywords import stems, stems_of_word, tag, word_lists

Period = tuple[datetime, datetime]

_MAX_CHARACTERS = 2000
_MAX_TERMS = 40
_MAX_PARTS = 3
_SENTENCE_END = re.compile(r"(?<=[a-z0-9]{3}[.?!])\s+|[。？！\n]")
_SHORT = 2  # content words: a request with no more says too little to be searched for alone

# What a term counts for, beside a word of the request itself.
_CHARACTER = 0.3
_RELATED = 0.8
_COMMON = 0.3
_CONTEXT = 0.15
_CONTEXT_OF_SHORT = 0.6


@dataclass(frozen=True)
class Term:
    stems: tuple[str, ...]  # any of them will do
    weight: float = 1.0
    names_speaker: bool = False  # in a speaker's turn, such a name is only the person spoken to


@dataclass(frozen=True)
class Query:
    text: str
    terms: tuple[Term, ...]
    parts: tuple[str, ...]  # the texts to embed: the whole, then each thing that it asks
    periods: tuple[Period, ...]
    speakers: frozenset[str]  # those that it names. The first part is then worded as they would say it


def read_query(
    text: str, now: datetime, context: Sequence[str] = (), speakers: Sequence[str] = (), aliases: Sequence[str] = ()
) -> Query:
    """`aliases` are the other names and relations of those whom it names."""
    text = storable(text[:_MAX_CHARACTERS])
    periods = tuple(period_of(when, now) for when in find_whens(text, now) if when.day)[:6]
    terms = {term: own * _RELATED for term, own in _terms(" ".join(aliases)).items()} | _terms(text)
    parts = [part for part in _SENTENCE_END.split(text) if len(content_words(part)) >= 2]
    parts = [text, *parts[:_MAX_PARTS]] if len(parts) > 1 else [text]
    if context:
        earlier = storable(context[-1][:_MAX_CHARACTERS])
        is_short = len(telling_words(text)) <= _SHORT
        for term, own in _terms(" ".join([earlier, *context[:-1]])[:_MAX_CHARACTERS]).items():
            terms.setdefault(term, own * (_CONTEXT_OF_SHORT if is_short else _CONTEXT))
        parts += [f"{earlier} {text}"] if is_short else []
    asked = set(content_words(text))
    named = {speaker: names for speaker in speakers if (names := asked.intersection(words(speaker)))}
    names = {name for found in named.values() for name in found}
    name_stems = set(stems(" ".join(names)))
    strongest = sorted(terms.items(), key=lambda item: -item[1])[:_MAX_TERMS]
    return Query(
        text,
        tuple(Term(term, weight, term[0] in name_stems) for term, weight in strongest),
        (_in_first_person(text, names), *parts) if names else tuple(parts),
        periods,
        frozenset(named),
    )


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in FUNCTION_WORDS and word not in _listed("empty")]


def telling_words(text: str) -> list[str]:
    """Content words, without the Chinese pairs that a particle or pronoun is half of."""
    return [word for word in content_words(text) if not has_cjk(word) or _listed("empty").isdisjoint(word)]


def other_forms(stem: str) -> tuple[str, ...]:
    return _forms().get(stem, ())


def _terms(text: str) -> dict[tuple[str, ...], float]:
    terms: dict[tuple[str, ...], float] = {}
    content = content_words(text)
    has_topic = not _listed("common").issuperset(content)
    for word in content:
        relations = tuple(tag("relation", relation) for relation in sorted(relations_in(word)))
        weak = (has_topic and word in _listed("common")) or (word.isdigit() and len(word) < 3)
        weak = weak or (has_cjk(word) and not _listed("empty").isdisjoint(word))
        for stem in stems_of_word(word):
            terms[(stem, *other_forms(stem), *relations)] = _COMMON if weak else 1.0
    known = {stem for term in terms for stem in term}
    for term, weight in _further_terms(text):
        if term := tuple(stem for stem in term if stem not in known):
            terms.setdefault(term, weight)
    return terms


def _further_terms(text: str) -> Iterator[tuple[tuple[str, ...], float]]:
    for relation in sorted(relations_in(text)):
        yield (tag("relation", relation),), 1.0
        yield tuple(tag("relation", other) for other in related_to(relation)), _RELATED
    for character in text if has_cjk(text) else "":
        if has_cjk(character) and character not in _listed("empty"):
            yield (character,), _CHARACTER


def _in_first_person(text: str, names: set[str]) -> str:
    """People say "I adopted a cat", so "What did I adopt?" is nearer to it than "What did Ines adopt?"."""
    name = "(?:" + "|".join(map(re.escape, names)) + ")"
    return re.sub(rf"(?i)\b{name}(?: {name})*(['’]s)?\b", lambda match: "my" if match[1] else "I", text)


def period_of(when: When, now: datetime) -> Period:
    first = when.day or now.date()
    start, end = (datetime.combine(day, time(), now.tzinfo) for day in (first, when.last_day or first))
    return start, end + timedelta(days=1)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(word_lists()["words"][name].split())


@cache
def _forms() -> dict[str, tuple[str, ...]]:
    """For each stem of an irregular word, the stems of its other forms."""
    groups = [stems(group) for group in word_lists()["words"]["forms"].split(",")]
    return {stem: tuple(other for other in group if other != stem) for group in groups for stem in group}
