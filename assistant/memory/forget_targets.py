"""Finds what a request to forget is about: by its words, by other ways to say them, and last by meaning."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from assistant.domain.memories import USER, Memory
from assistant.domain.people import canonical_relation, relations_in
from assistant.domain.text import fold, has_cjk, key_terms, words
from assistant.domain.values import find_names, find_values
from assistant.memory.claims import claim
from assistant.memory.clauses import clauses, cuts_for
from assistant.memory.cues import lexicon
from assistant.memory.forget_request import ForgetRequest, wording
from assistant.memory.keywords import all_of, any_of, stems, stems_of_word, tag
from assistant.memory.query import content_words, other_forms, telling_words
from assistant.memory.recall import Recaller
from assistant.memory.redaction import Span
from assistant.memory.state import ALL_STATUSES

_UNIT = re.compile(r"\d([a-z]+)")  # the "mg" of "50mg"
_KINDS_IN_WORDS = {"email": "email address", "phone": "phone number", "address": "address"}
_CANDIDATES = 12
_READ_CHARACTERS = 2000
_BY_MEANING = 0.4  # what similarity plus shared words must reach where no memory holds every word
_PER_COVERAGE = 0.4
_AS_GOOD = 0.06  # a memory or clause this close to the best is meant too


@dataclass(frozen=True)
class Target:
    memory: Memory
    cuts: Sequence[Span] | None = None  # in the memory's text; None is all of it


class Topic:
    """The things that a request names. Each is held by a text that has any one of its wordings."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.things: list[list[frozenset[str]]] = []
        left = [word for word in telling_words(text) if not wording("former").fullmatch(word)]
        asked = [
            (wordings, {*stems(phrase)})
            for wordings, phrases in _senses()
            for phrase in [phrase for phrase in phrases if _holds_phrase(text, phrase)][:1]
        ]
        for wordings, said in asked:
            # "Medical condition" holds the stem of "medication", and does not ask for it.
            if not any(said < longer for _, longer in asked):
                self.things.append(wordings)
            left = [word for word in left if said.isdisjoint(stems(word))]
        for word in left:
            forms = [form for stem in stems_of_word(word) for form in (stem, *other_forms(stem))]
            forms += [tag("relation", relation) for relation in relations_in(word)]
            self.things += [[frozenset([form]) for form in forms]] if forms else []

    def coverage(self, text: str, attribute: str | None = None) -> float:
        held = {*stems(text), *(tag("relation", relation) for relation in relations_in(text))}
        held.update(_UNIT.findall(fold(text)))
        held.update(stem for value in find_values(text) for stem in stems(_KINDS_IN_WORDS.get(value.kind, "")))
        held.add(tag("attribute", attribute or ""))
        return sum(any(option <= held for option in thing) for thing in self.things) / max(1, len(self.things))

    def search_words(self) -> list[str]:
        """Pieces of text, of which one that holds the topic must have at least one."""
        rarest = min(
            self.things, key=lambda thing: (len(thing), -min(len(max(option, key=len)) for option in thing)), default=[]
        )
        return [max(option, key=len).removesuffix("i") for option in rarest]

    def expression(self) -> str:
        """For the keyword index: memories that hold every thing."""
        options = ([all_of(any_of([stem]) for stem in option) for option in thing] for thing in self.things)
        return all_of("((" + ") OR (".join(thing) + "))" for thing in options if thing)


def find_targets(recaller: Recaller, request: ForgetRequest, request_id: int) -> list[Target]:
    topic, keep = Topic(request.topic), Topic(request.keep)
    found = _holding_every_word(recaller, topic, request_id)
    if not found and request.is_sure:
        found = _closest(recaller, topic, request_id)
    targets = {memory.id: _part_of(recaller, memory, topic) for memory in _narrowed(found, topic)}
    for id, target in targets.items():
        if target.cuts is None and (request.reason_only or request.keep):
            targets[id] = _reason_in(target.memory, topic, keep, request.reason_only)
    for target in list(targets.values()):
        if target.cuts is None:
            for memory in _dependants(recaller, target.memory, topic):
                targets.setdefault(memory.id, Target(memory))
    return [
        target
        for target in targets.values()
        if target.memory.message_id != request_id and (target.cuts or keep.coverage(target.memory.text) < 1)
    ]


def _holding_every_word(recaller: Recaller, topic: Topic, request_id: int) -> list[Memory]:
    found = recaller.memories.listing(matching=topic.expression()) if topic.expression() else []
    return [memory for memory in found if memory.message_id != request_id]


def _closest(recaller: Recaller, topic: Topic, request_id: int) -> list[Memory]:
    hits = recaller.search(topic.text, _CANDIDATES, statuses=ALL_STATUSES)
    names = Topic(" ".join([*(name.text for name in find_names(f"about {topic.text}")), *relations_in(topic.text)]))
    scores = {}
    for hit in hits:
        text = f"{hit.memory.text[:_READ_CHARACTERS]} {hit.memory.subject}"
        coverage = topic.coverage(text, hit.memory.attribute)
        # Sharing only the person is not enough: "my sister's divorce" is not "my sister lives in Leeds".
        only_the_person = len(topic.things) > len(names.things) > 0 and coverage * len(topic.things) <= len(
            names.things
        )
        if hit.memory.message_id != request_id and (not names.things or names.coverage(text)):
            pieces = [
                hit.memory.text[clause.start : clause.end] for clause in clauses(hit.memory.text[:_READ_CHARACTERS])
            ]
            similarity = max([hit.similarity, *(recaller.similarities(topic.text, pieces) if len(pieces) > 1 else ())])
            scores[hit.memory] = similarity - 0.2 if only_the_person else similarity + _PER_COVERAGE * coverage
    least = max(_BY_MEANING, max(scores.values(), default=0) - _AS_GOOD)
    return [memory for memory, score in scores.items() if score >= least]


def _narrowed(found: list[Memory], topic: Topic) -> list[Memory]:
    """ "My old address" is neither the present one nor somebody else's."""
    if wording("former").search(topic.text):
        found = [memory for memory in found if not memory.holds or wording("former").search(memory.text)] or found
    if wording("own").search(topic.text) and not relations_in(topic.text):
        found = [memory for memory in found if memory.subject == USER and memory.speaker is None] or found
    return found


def _part_of(recaller: Recaller, memory: Memory, topic: Topic) -> Target:
    text = memory.text
    if len(text) > _READ_CHARACTERS:
        return Target(memory)
    found = clauses(text)
    pieces = [text[clause.start : clause.end] for clause in found]
    scores = [topic.coverage(piece) for piece in pieces]
    if len(pieces) > 1 and not any(scores):
        scores = recaller.similarities(topic.text, pieces) or scores
    going = [score >= max(scores) - _AS_GOOD for score in scores]
    return Target(memory, cuts_for(text, found, going, lambda item: topic.coverage(item) > 0))


def _reason_in(memory: Memory, topic: Topic, keep: Topic, is_asked_for: bool) -> Target:
    """Only the words that give the reason, provided that what stays cannot give it away."""
    text = memory.text
    joint = wording("gives_reason").search(text)
    if not joint or len(text) > _READ_CHARACTERS:
        return Target(memory)
    start = len(text[: joint.start()].rstrip(" ,;.—–-，。"))
    before = claim(text[:start], memory.said_at)
    if is_asked_for:
        is_safe = before.topic <= key_terms(topic.text)
    else:
        kinds = " ".join([before.text, *before.values])
        is_safe = not topic.coverage(before.text) and keep.coverage(kinds) > 0
    return Target(memory, [(start, len(text.rstrip(" .!。")))] if is_safe and before.values else None)


def _dependants(recaller: Recaller, memory: Memory, topic: Topic) -> list[Memory]:
    """What was said next about the same thing ("It went badly."), and for "my ex" what is known of them by name."""
    memories = recaller.memories
    found = []
    for later in memories.of_message(memory.message_id):
        if later.id > memory.id:
            if not wording("leaning").match(later.text):
                break
            found.append(later)
    asked = content_words(topic.text)
    if len(asked) == 1 and canonical_relation(asked[0]):
        for name in find_names(memory.text)[:1]:
            if wording("introduces").search(memory.text[: name.start]):
                found += _holding_every_word(recaller, Topic(name.text.split()[0]), 0)
    return found


def _holds_phrase(text: str, phrase: str) -> bool:
    if has_cjk(phrase):
        return phrase in text
    said, wanted = (" ".join(stem for word in words(fold(t)) for stem in stems_of_word(word)) for t in (text, phrase))
    return f" {wanted} " in f" {said} "


@cache
def _senses() -> list[tuple[list[frozenset[str]], list[str]]]:
    """For each sense, the sets of terms that show it in a memory, and the phrases that ask for it."""
    senses = []
    for entry in lexicon("forgetting")["senses"]:
        shown = entry["words"].split(", ")
        options = [frozenset(stem for word in words(phrase) for stem in stems_of_word(word)) for phrase in shown]
        options += [frozenset(stems(example)) for example in entry.get("examples", "").split(", ") if example]
        options += [frozenset([tag("attribute", name)]) for name in entry.get("attributes", ())]
        senses.append((options, [*filter(None, entry.get("asks", "").split(", ")), *shown]))
    return senses
