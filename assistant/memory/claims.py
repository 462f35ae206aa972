"""What a statement claims, as far as code can tell: its attributes, its values, its topic and what it ends."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import islice

from assistant.domain.dates import When, find_durations, find_period, find_whens
from assistant.domain.text import FUNCTION_WORDS, fold, has_cjk, key_terms, stem, words
from assistant.domain.values import find_names, find_values
from assistant.memory.attributes import Attribute, attributes
from assistant.memory.cues import cue
from assistant.memory.speech import QUOTATION
from assistant.memory.subjects import (
    SOMEONE,
    Person,
    doer_of,
    in_full,
    opening_names,
    other_person,
    owner_at,
    subject_of,
    told_of,
)

Terms = frozenset[str]
Values = dict[str, frozenset[str]]  # by kind

CONTACT = ("address", "email", "phone", "identifier")  # the kinds of value that are worth keeping on their own

_READ_CHARACTERS = 2000
_MOST_MATCHES = 4  # of one pattern, so that repetitive text stays quick
_TITLES = frozenset({"dr", "mr", "mrs", "ms", "new"})
_PUNCTUATION = re.compile(r"[.,;:!?](?=\s|$)(?<!\b[DM]r\.)|[，。；！—]")
_REPLACED = re.compile(r"(?i)\bfrom \S+(?: \S+){0,3}?(?= to )|\b(?:not|instead of|rather than) [^,.;]+")


@dataclass(frozen=True)
class Slot:
    kind: str
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class Facet:
    """One attribute of one person. It has no values when the statement only ends it."""

    attribute: Attribute
    person: Person
    values: Values
    position: int = field(compare=False)
    qualifier: Terms = frozenset()  # which one is meant: the "studio" of "the rent for my studio"
    bygone: bool = False
    ended: bool = False
    implied: bool = False  # read from a word near the value, which is weaker than saying so


@dataclass(frozen=True)
class Denial:
    terms: Terms
    stops: bool  # it says that something which was so has ended
    doer: str | None = None  # who stopped, when it is not the speaker


@dataclass(frozen=True)
class Claim:
    text: str
    said_at: datetime
    known: Person = ()  # a name and a relation that other memories show to be one person

    def has(self, name: str) -> bool:
        """Whether it holds wording of this entry in cues.toml."""
        return cue(name).search(self.text) is not None

    @cached_property
    def is_quotation(self) -> bool:
        """It gives somebody else's "I" or somebody else's instruction."""
        quoted = (match[0][1:-1] for match in QUOTATION.finditer(self.text))
        speaks = any(
            len(words(part)) > 2 and (cue("self").search(part) or cue("standing").search(part)) for part in quoted
        )
        return speaks and not self.has("own_words")

    @cached_property
    def person(self) -> Person:
        if self.is_quotation:
            return other_person(QUOTATION.sub("", self.text))
        person = self.facets[0].person if self.facets else in_full(subject_of(self.text), self.known)
        return self.known if person in ((), SOMEONE) and self._opens_with_known else person

    @property
    def _opens_with_known(self) -> bool:
        return bool(self.known) and self.known[0].split()[0] in opening_names(self.text)

    @cached_property
    def whens(self) -> list[When]:
        return find_whens(self.text, self.said_at)

    @cached_property
    def slots(self) -> list[Slot]:
        """Every typed value, in the order of the text."""
        found = [slot for when in self.whens for slot in _time_slots(when)]
        for value in find_values(self.text):
            if value.kind in ("money", "number"):
                found.append(Slot("amount", str(value.number), value.start, value.end))
            elif value.kind == "address":
                found.append(Slot("address", " ".join(words(value.text)[:2]), value.start, value.end))
            else:
                found.append(Slot(value.kind, re.sub(r"[\s()-]", "", fold(value.text)), value.start, value.end))
        found += [
            Slot("length", str(d.length), d.start, d.end) for d in find_durations(self.text) if d.relation != "ago"
        ]
        return sorted(found, key=lambda slot: slot.start)

    @cached_property
    def values(self) -> Values:
        """The values that it asserts: not the 5 of "from 5 to 6" after a change, or of "6, not 5"."""
        replaced = [match.span() for match in _REPLACED.finditer(self.text)] if self.has("change") else []
        found = defaultdict(set)
        for slot in self.slots:
            if not any(start <= slot.start and slot.end <= end for start, end in replaced):
                found[slot.kind].add(slot.value)
        return {kind: frozenset(values) for kind, values in found.items()}

    @cached_property
    def names(self) -> Terms:
        return frozenset(term for name in find_names(self.text) for term in key_terms(name.text)) - _TITLES

    @cached_property
    def terms(self) -> Terms:
        return frozenset(key_terms(cue("likes").sub("like", self.text)))

    @cached_property
    def topic(self) -> Terms:
        """What it is about, without its values and without the wording of change."""
        return self.topic_between(0, len(self.text))

    def topic_between(self, start: int, end: int) -> Terms:
        return frozenset(key_terms(cue("light").sub(" ", self.without_values[start:end])))

    @cached_property
    def without_values(self) -> str:
        """The same length, with spaces in their place."""
        letters = list(self.text)
        for slot in self.slots:
            letters[slot.start : slot.end] = " " * (slot.end - slot.start)
        return "".join(letters)

    @cached_property
    def until(self) -> datetime | None:
        """The end of the period that it gives, if that is still to come."""
        _, end = find_period(self.text, self.said_at) or (None, None)
        return end if end and end > self.said_at else None

    def clause_at(self, position: int) -> tuple[int, int]:
        breaks = [*cue("clause_end").finditer(self.text), *_PUNCTUATION.finditer(self.text)]
        start = max((match.end() for match in breaks if match.end() <= position), default=0)
        return start, min((match.start() for match in breaks if match.start() > position), default=len(self.text))

    @cached_property
    def facets(self) -> list[Facet]:
        if self.is_quotation:
            return []
        found: list[Facet] = []
        for attribute in attributes().values():
            matches = islice(attribute.says.finditer(self.text), _MOST_MATCHES)
            said = [facet for match in matches if (facet := self._facet(attribute, match))]
            ending = None if said or not attribute.ends else attribute.ends.search(self.text)
            if ending and self._is_asserted(ending.start()) and not self._is_denied(ending.start()):
                said.append(Facet(attribute, owner_at(self.text, ending.start()), {}, ending.start(), ended=True))
            found += said
        if any(facet.attribute.name == "workplace" for facet in found):  # "the office has moved to" is nobody's home
            found = [facet for facet in found if facet.attribute.name != "home" or not facet.person]
        if not any("address" in facet.values for facet in found) and (implied := self._implied()):
            found = [facet for facet in found if facet.attribute != implied.attribute or facet.values] + [implied]
        if self._opens_with_known:
            found = [replace(f, person=self.known) if f.implied or f.person == SOMEONE else f for f in found]
        found = [replace(facet, person=in_full(facet.person, self.known)) for facet in found]
        return sorted(found, key=lambda facet: (facet.bygone, facet.implied, facet.position))

    @cached_property
    def denials(self) -> list[Denial]:
        found = []
        for name, stops in (("stops", True), ("denies", False), ("dislikes", False)):
            for match in islice(cue(name).finditer(self.text), _MOST_MATCHES):
                rest = self.text[match.end() : self.clause_at(match.start())[1]]
                rest = rest.partition(" to ")[0] if match[0].endswith(" from") else rest
                if self._is_asserted(match.start()) and not (stops and self._is_denied(match.start())):
                    terms = _denied_terms("like " + rest if name == "dislikes" else rest, stops)
                    found.append(Denial(terms, stops, doer_of(self.text[: match.start()])))
        for match in islice(cue("stopped").finditer(self.text), _MOST_MATCHES):
            if self._is_asserted(match.start()) and not self._is_denied(match.start()):
                found.append(
                    Denial(_denied_terms(self.text[self.clause_at(match.start())[0] : match.start()], True), True)
                )
        return [denial for denial in found if denial.terms - {"like"}]

    def _implied(self) -> Facet | None:
        """An address, and somewhere a word that says what it is the address of."""
        slot = next((slot for slot in self.slots if slot.kind == "address"), None)
        for attribute in sorted(attributes().values(), key=lambda attribute: attribute.part_of is None):
            word = slot and attribute.beside and attribute.beside.search(self.text)
            if slot and word and self._is_asserted(word.start()) and not self._is_denied(word.start()):
                person = self._owner(word) or (() if self.until and self.has("speaker") else subject_of(self.text))
                bygone = cue("bygone").search(self.text, *self.clause_at(slot.start)) is not None
                values = {slot.kind: frozenset({slot.value})}
                return Facet(attribute, person, values, word.start(), bygone=bygone, implied=True)
        return None

    def _is_asserted(self, position: int) -> bool:
        return not cue("unsure").search(self.text, self.clause_at(position)[0], position)

    def _is_denied(self, position: int) -> bool:
        return bool(cue("negation").search(self.text, max(self.clause_at(position)[0], position - 20), position))

    def _facet(self, attribute: Attribute, match: re.Match[str]) -> Facet | None:
        if not self._is_asserted(match.start()) or self._is_denied(match.start()):
            return None
        start, end = self.clause_at(match.start())
        if cue("one_time").search(self.text, start, end) and not (self.has("change") or self.has("temporary")):
            return None
        values = self._values_of(attribute, match, start)
        announces = cue("change").search(match[0]) and "name" in attribute.values
        if not (values or announces or attribute.many):
            return None
        person = self._owner(match)
        if "name" in attribute.values:  # the dentist is not the subject, but whoever goes to them
            person = () if cue("possessive").search(match[0]) else self._client(match.start())
        bygone = cue("bygone").search(self.text, start, end) and not cue("since_then").search(self.text, start, end)
        which = cue("qualifier").match(self.text, match.end())
        qualifier = self.topic_between(*which.span()) if which else frozenset()
        ended = not values and not attribute.many
        return Facet(attribute, person, values, match.start(), qualifier, bool(bygone), ended)

    def _owner(self, match: re.Match[str]) -> Person:
        """A bare "New address:" belongs to whoever the story so far was about."""
        is_bare = cue("unowned").match(self.text, match.start()) and not cue("possessive").search(
            self.text, max(0, match.start() - 4), match.start()
        )
        return (is_bare and told_of(self.text[: match.start()])) or owner_at(self.text, match.start())

    def _client(self, position: int) -> Person:
        """Who has changed their dentist or pharmacy, when only the sentence before says so."""
        before = self.text[: self.clause_at(position)[0]]
        return other_person(before) if self.has("pronoun") and cue("of_another").search(before) else ()

    def _values_of(self, attribute: Attribute, match: re.Match[str], clause_start: int) -> Values:
        found: Values = {}
        typed = [s for s in self.slots if s.kind in attribute.values and s.value in self.values.get(s.kind, ())]
        after = [slot for slot in typed if 0 <= slot.start - match.end() <= 40]
        before = [slot for slot in typed if clause_start <= slot.start < match.end() and slot.kind != "address"]
        for slot in (after or before)[:1]:
            found[slot.kind] = frozenset({slot.value})
        if "name" in attribute.values:
            found |= self._name_near(match, clause_start)
        elif "words" in attribute.values:
            found |= self._words_after(match.end())
        return found

    def _name_near(self, match: re.Match[str], clause_start: int) -> Values:
        names = [name for name in find_names(self.text) if name.start >= match.end()]
        if match[0].lower().startswith(("is ", "has ", "took ")):
            names = [name for name in find_names(self.text) if clause_start <= name.start < match.start()]
        if names and abs(names[0].start - match.end()) <= 40:
            return {"words": frozenset(key_terms(names[0].text)) - _TITLES}
        is_typed_small = has_cjk(match[0]) or self.text[match.end() :].lstrip().startswith("dr")
        return self._words_after(match.end()) if is_typed_small else {}

    def _words_after(self, position: int) -> Values:
        """The phrase that starts here, or the town after an address."""
        first = next((slot for slot in self.slots if slot.start >= position), None)
        if first and not self.text[position : first.start].strip():
            town = next((value.city for value in find_values(self.text) if value.start == first.start), None)
            return {"words": frozenset(key_terms(town))} if town else {}
        phrase: list[str] = []
        for word in words(self.text[position : self.clause_at(position)[1]]):
            if word not in FUNCTION_WORDS and word not in _TITLES and not cue("light").fullmatch(word):
                phrase.append(stem(word))
            elif phrase and word not in ("in", "of"):
                break
        terms = frozenset(phrase[:4])
        return {"words": terms} if terms else {}


@lru_cache(maxsize=256)
def claim(text: str, said_at: datetime, known: Person = ()) -> Claim:
    return Claim(text[:_READ_CHARACTERS], said_at, known)


def _time_slots(when: When) -> list[Slot]:
    found = [("weekday", str(day)) for day in when.weekdays]
    if when.time:
        found.append(("time", str(when.time)))
    if when.day and not when.weekdays and not cue("one_time").match(when.text):
        found.append(("date", f"{when.day:%m-%d}"))
    return [Slot(kind, value, when.start, when.end) for kind, value in found]


def _denied_terms(phrase: str, stops: bool) -> Terms:
    phrase = cue("likes").sub("like", cue("aside").sub(" ", phrase))
    return frozenset(key_terms(cue("everyday_verb").sub(" ", cue("light").sub(" ", phrase)) if stops else phrase))
