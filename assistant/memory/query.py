"""A request, read for search: its terms and what goes with them, its parts, and the days that it speaks of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cache

from assistant.domain.dates import When, find_whens
from assistant.domain.people import related_to, relations_in
from assistant.domain.text import FUNCTION_WORDS, has_cjk, storable, words
from assistant.memory.cues import Cue, compile_cue, lexicon
from assistant.memory.keywords import stems, stems_of_word, tag

Period = tuple[datetime, datetime]

_MAX_CHARACTERS = 2000
_MAX_TERMS = 40
_MAX_PARTS = 3
_PART_END = re.compile(r"(?<=[a-z0-9]{3}[.?!])\s+|[。？！\n]|,? and (?=(?:also|then|wh\w+|how|remind|tell)\b)")

# What a term counts for, beside a word of the request itself.
_CHARACTER = 0.3
_ATTRIBUTE = 1.3
_RELATED = 0.8
_ASSOCIATED = 0.5
_COMMAND = 0.3
_CONTEXT = 0.15
_FOLLOW_UP_CONTEXT = 0.7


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
    said_in: Period | None  # "what did I say last week": only what was said then
    asks_history: bool
    speakers: frozenset[str]  # those that it names. The first part is then worded as they would say it


def read_query(text: str, now: datetime, context: Sequence[str] = (), speakers: Sequence[str] = ()) -> Query:
    text = storable(text[:_MAX_CHARACTERS])
    whens = [when for when in find_whens(text, now) if when.day]
    periods = tuple(_period(when, now) for when in whens[:6])
    asks_what_was_said = bool(periods) and periods[0][0] <= now and wording("what_was_said").search(text) is not None
    topic = text
    for when in reversed(whens):
        if asks_what_was_said or wording("deictic_time").fullmatch(when.text):
            topic = topic[: when.start] + " " + topic[when.end :]
    if asks_what_was_said:
        topic = wording("saying").sub(" ", topic)

    terms = _terms(topic) if telling_words(topic) or not asks_what_was_said else {}
    parts = [part for part in _PART_END.split(text) if len(content_words(part)) >= 2]
    parts = [text, *parts[:_MAX_PARTS]] if len(parts) > 1 else [text]
    if context:
        earlier = storable(context[-1][:_MAX_CHARACTERS])
        follows_up = wording("follow_up").search(text) is not None and len(content_words(topic)) <= 4
        weight = _FOLLOW_UP_CONTEXT if follows_up else _CONTEXT
        for term, own in _terms(" ".join([earlier, *context[:-1]])[:_MAX_CHARACTERS]).items():
            terms.setdefault(term, own * weight)
        parts += [f"{earlier} {text}"] if follows_up else []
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
        periods[0] if asks_what_was_said else None,
        wording("history").search(text) is not None,
        frozenset(named),
    )


def content_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in FUNCTION_WORDS and word not in _listed("empty")]


def telling_words(text: str) -> list[str]:
    """Content words, without the Chinese pairs that a particle or pronoun is half of."""
    return [word for word in content_words(text) if not has_cjk(word) or _listed("empty").isdisjoint(word)]


def other_forms(stem: str) -> tuple[str, ...]:
    return _forms().get(stem, ())


@cache
def wording(name: str) -> Cue:
    return compile_cue(lexicon("recall")["wording"][name])


def _terms(text: str) -> dict[tuple[str, ...], float]:
    terms: dict[tuple[str, ...], float] = {}
    content = content_words(text)
    has_topic = not _listed("commands").issuperset(content)
    for word in content:
        relations = tuple(tag("relation", relation) for relation in sorted(relations_in(word)))
        weak = (has_topic and word in _listed("commands")) or (word.isdigit() and len(word) < 3)
        weak = weak or (has_cjk(word) and not _listed("empty").isdisjoint(word))
        for stem in stems_of_word(word):
            terms[(stem, *other_forms(stem), *relations)] = _COMMAND if weak else 1.0
    known = {stem for term in terms for stem in term}
    for term, weight in _further_terms(text, known):
        if term := tuple(stem for stem in term if stem not in known):
            terms.setdefault(term, weight)
    return terms


def _further_terms(text: str, known: set[str]) -> Iterator[tuple[tuple[str, ...], float]]:
    for relation in sorted(relations_in(text)):
        yield (tag("relation", relation),), 1.0
        yield tuple(tag("relation", other) for other in related_to(relation)), _RELATED
    for character in text if has_cjk(text) else "":
        if has_cjk(character) and character not in _listed("empty"):
            yield (character,), _CHARACTER
    for asks, finds, attributes in _associations():
        if asks.search(text):
            yield finds, _ASSOCIATED
            yield attributes, _ATTRIBUTE


def _in_first_person(text: str, names: set[str]) -> str:
    """People say "I adopted a cat", so "What did I adopt?" is nearer to it than "What did Ines adopt?"."""
    name = "(?:" + "|".join(map(re.escape, names)) + ")"
    return re.sub(rf"(?i)\b{name}(?: {name})*(['’]s)?\b", lambda match: "my" if match[1] else "I", text)


def _period(when: When, now: datetime) -> Period:
    first = when.day or now.date()
    start, end = (datetime.combine(day, time(), now.tzinfo) for day in (first, when.last_day or first))
    return start, end + timedelta(days=1)


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(lexicon("recall")["words"][name].split())


@cache
def _forms() -> dict[str, tuple[str, ...]]:
    """For each stem of an irregular word, the stems of its other forms."""
    groups = [stems(group) for group in lexicon("recall")["words"]["forms"].split(",")]
    return {stem: tuple(other for other in group if other != stem) for group in groups for stem in group}


@cache
def _associations() -> list[tuple[Cue, tuple[str, ...], tuple[str, ...]]]:
    return [
        (
            compile_cue(entry["asks"]),
            tuple(dict.fromkeys(stem for word in words(entry["finds"]) for stem in stems_of_word(word))),
            tuple(tag("attribute", name) for name in entry.get("attributes", ())),
        )
        for entry in lexicon("recall")["associations"]
    ]
