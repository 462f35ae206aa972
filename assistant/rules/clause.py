"""One instruction being read. Each reader takes the words that it understands; the rest say when the rule applies."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from itertools import dropwhile, takewhile

from assistant.domain.people import canonical_relation
from assistant.domain.text import has_cjk
from assistant.domain.values import find_names
from assistant.rules.kinds import is_general, kinds_said
from assistant.rules.scope import Scope
from assistant.rules.thesaurus import Mention, things, topics
from assistant.rules.words import WORD, cue, ends_with, has, is_filler, plain, starts_with

TAKEN = "|"
_PAST = re.compile(r"[a-z]{3,}(?<!e)ed|broke|sent|lost|took|gave|made|came|went|sold|stole|ruined|forgot|threw|ran")


@dataclass(frozen=True)
class Phrase:
    """A run of words that carry meaning."""

    start: int
    end: int
    text: str
    lead: str  # the small words before it: "from the", "on all"
    is_name: bool

    @property
    def is_person(self) -> bool:
        is_a_means = self.text.isupper() and "to" not in self.lead.split()  # "no SEPA transfers"
        named = self.is_name and not self.text.split()[-1].islower() and not is_a_means
        known = named or bool(canonical_relation(self.text) or _introduced(self.text))
        return known and not topics().concepts(self.text)

    def led_by(self, name: str) -> bool:
        return has(name, self.lead)


@dataclass
class Clause:
    text: str
    said_at: datetime
    before: str = ""  # the earlier words of the message, which a pronoun refers to
    is_need: bool = False  # stated as a fact about someone, not as an order
    english: bool = True
    unless: tuple[str, ...] = ()
    implied_kinds: tuple[str, ...] = ()  # set by a reader, for a clause that names none
    found: list[object] = field(default_factory=list)  # the requirements read so far
    rest: str = field(init=False)

    def __post_init__(self) -> None:
        self.plain = self.rest = plain(self.text)
        self.take_cue("aside")
        self.asks = self.take_cue("ask_first")
        self.negative = self.asks or has("negation", cue("at_most").sub("", self.rest))
        self.only = has("only", self.rest)

    def take(self, start: int, end: int) -> None:
        self.rest = self.rest[:start] + TAKEN * (end - start) + self.rest[end:]

    def take_cue(self, name: str) -> bool:
        found = list(cue(name).finditer(self.rest))
        for each in found:
            self.take(*each.span())
        return bool(found)

    @property
    def unread(self) -> str:
        """The original words that no reader has taken."""
        return "".join(TAKEN if left == TAKEN else own for own, left in zip(self.text, self.rest, strict=True))

    def wants(self, position: int) -> bool:
        """Whether the thing there is asked for: "never a hotel without parking" asks for parking."""
        return self.negative == has("lacking", self.plain[:position])

    def kinds(self) -> list[Mention]:
        """The first particular kind named and those listed with it, or else the general verbs."""
        found = [each for each in kinds_said(self.rest) if not ends_with("own_car", self.rest[: each.end])]
        particular = [mention for mention in found if not is_general(mention.concept)]
        chosen = particular[:1]
        for mention in particular[1:]:
            between = self.rest[chosen[-1].end : mention.start]
            if mention.concept == chosen[-1].concept or re.fullmatch(
                rf"\s*(,|/|{cue('joint').pattern}).{{0,8}}", between
            ):
                chosen.append(mention)
        return chosen or found

    def phrases(self) -> list[Phrase]:
        rest = cue("frame").sub(lambda found: TAKEN * len(found[0]), self.rest)
        kinds = self.kinds() + [mention for mention in kinds_said(rest) if is_general(mention.concept)]
        known = topics().find(rest) + things().find(rest)
        names = find_names(self.unread)
        for kind in kinds:
            inside = any(
                m.start <= kind.start and kind.end <= m.end and m.end - m.start > kind.end - kind.start for m in known
            )
            if not inside and not any(n.start < kind.start < n.end for n in names):
                rest = rest[: kind.start] + TAKEN * (kind.end - kind.start) + rest[kind.end :]
        spans = [(m.start, m.end) for m in known if has_cjk(rest[m.start : m.end])]
        spans = _chinese_relations(rest) + spans
        spans += [found.span(found.lastindex or 0) for found in cue("chinese_phrase").finditer(rest)]
        whole = [(m.start, m.end) for m in known] + [(name.start + 1, name.end) for name in names]
        found, last = [], 0
        for start, end in sorted(_without_overlaps(spans) + _runs(rest, whole)):
            is_name = any(start <= name.start < end for name in names)
            lead = self.plain[max(last, start - 24) : start]
            modifies = any(kind.start == end + 1 and kind.end - kind.start > 3 for kind in kinds) and last + start == 0
            found.append(
                Phrase(start, end, self.text[start:end], lead, is_name and not modifies and (self.english or start > 0))
            )
            last = end
        return [phrase for phrase in found if self.english or _is_sure(phrase)]

    def antecedent(self, person: bool) -> str | None:
        """Whom or what "him" or "them" stands for."""
        earlier = Clause(self.before, self.said_at)
        phrases = earlier.phrases()
        owners = re.findall(r"\b([A-Z][a-z]+)['’]s \w", self.before) if person else []
        if (owners := [name for name in owners if not is_filler(name.lower())]) and not any(
            p.is_person for p in phrases
        ):
            return str(owners[-1])
        roles = [phrase.text for phrase in phrases if canonical_relation(phrase.text)]
        if person and roles and not any(phrase.is_name for phrase in phrases):
            return roles[0]  # the subject, more often than whoever was named last
        if named := [phrase for phrase in phrases if (phrase.is_person if person else phrase.is_name)]:
            return named[-1].text if person else re.sub(r"( [a-z]+)+$", "", named[-1].text)
        blamed = cue("blaming").search(earlier.plain)
        if not person and blamed and (firm := next((p for p in phrases if p.start == blamed.end() + 1), None)):
            return firm.text
        if not person and (culprit := _subject_of_story(earlier.plain)):
            return self.before[culprit[0] : culprit[1]]
        subjects = (p for p in phrases if starts_with("finite_verb", earlier.plain[p.end :]) or p.led_by("at_vendor"))
        return next((phrase.text for phrase in subjects), None if person or not phrases else phrases[0].text)

    def scope(self) -> Scope:
        kinds = tuple(dict.fromkeys(mention.concept for mention in self.kinds()))
        kinds = self.implied_kinds if self.is_need or not kinds else kinds
        about, people = [], []
        for phrase in self.phrases():
            owner, _, owned = phrase.text.replace("’", "'").partition("'s ")
            if owned and topics().concepts(owner):
                owned = f"{owner} {owned}"
            elif owned and not {"email", "message", "contact", "send"} & set(kinds):
                people.append(owner)
            elif owned and not topics().concepts(owned) - {"home"} and owned.islower():
                about.append(phrase.text)  # a letter to "Mum's care home" may name only Mum
            if introduced := _introduced(owned or phrase.text):
                people += introduced
            elif about and canonical_relation(phrase.text) and "for" in phrase.lead.split():
                people.append(phrase.text)  # "a present for a colleague" is not any present
            elif not owned and ((phrase.is_person and not phrase.led_by("about")) or self._has_the_need(phrase)):
                people.append(phrase.text.removesuffix("'s"))
            elif not self.is_need and (topic := self._topic(phrase, owned or phrase.text, kinds)):
                about.append(topic)
        bare = kinds == ("call",) and not about  # "Always text him, never call"
        if (
            not people
            and has("third_person", plain(self.before) if bare else self.rest)
            and (person := self.antecedent(person=True))
        ):
            people += _introduced(person) or [person]
        return Scope(kinds, tuple(about), tuple(people), self.unless, own=self.is_need and not people)

    def _has_the_need(self, phrase: Phrase) -> bool:
        is_adverb = phrase.text.islower() and phrase.text.endswith("ly") and not has("kin", phrase.text)
        is_subject = not is_adverb and starts_with("finite_verb", self.plain[phrase.end :]) is not None
        return self.is_need and is_subject and not has("first_person", self.plain[: phrase.start])

    def _topic(self, phrase: Phrase, text: str, kinds: tuple[str, ...]) -> str:
        """A stray word taken for a topic would switch the rule off, so an unknown one needs a reason to count."""
        if (verb := cue("own_verb").match(self.plain, phrase.start)) and not topics().concepts(verb[0]):
            text = text[len(verb[0]) :].strip() or ("" if kinds or len(self.phrases()) > 1 else text)
        particular = not all(map(is_general, kinds)) and kinds != ("schedule",)
        if particular and cue("generic_object").fullmatch(plain(text)):
            return ""
        if any(
            cue("joint").fullmatch(self.plain[min(phrase.end, k.end) : max(phrase.start, k.start)].strip())
            for k in self.kinds()
        ):
            return text if topics().concepts(text) else ""
        if not self.english and (known := topics().find(text)):
            return text[known[0].start : known[-1].end]
        if phrase.is_name or topics().concepts(text) or things().concepts(text) or has_cjk(text):
            return text
        modifies = any(0 <= kind.start - phrase.end <= 1 for kind in self.kinds())
        pointed_at = phrase.led_by("purpose") or phrase.led_by("means") or not self.english
        is_verb = re.fullmatch(r"\w+(ing|ed|ly)|\d+", plain(text)) is not None
        return text if modifies or (pointed_at and not text.isdigit()) or not (particular or is_verb) else ""


def _introduced(text: str) -> list[str]:
    """In "my son Theo" there is one person, known by either word."""
    relation, _, name = text.partition(" ")
    if relation.islower() and name.istitle() and not has("kin", plain(relation)) and not canonical_relation(relation):
        return [name]  # "our terrier Pip"
    if not name or not has("kin", plain(relation)) or topics().concepts(name):
        return []
    if name.islower() and (" " in name or name.endswith("ly")):
        return [relation]
    return [name] if has("many_of", plain(relation)) else [name, relation]


def _subject_of_story(text: str) -> tuple[int, int] | None:
    """The words before the first verb of "second time acme post lost my parcel"."""
    words = list(WORD.finditer(text))
    for index, word in enumerate(words):
        if _PAST.fullmatch(word[0]) or cue("story_verb").fullmatch(word[0]):
            before = dropwhile(lambda each: cue("before_a_verb").fullmatch(each[0]), reversed(words[:index]))
            subject = list(takewhile(lambda each: not is_filler(each[0]), before))[:3]
            if subject:
                return subject[-1].start(), subject[0].end()
    return None


def _chinese_relations(text: str) -> list[tuple[int, int]]:
    spans = ((start, start + size) for size in (3, 2, 1) for start in range(len(text) if has_cjk(text) else 0))
    return [
        (a, b)
        for a, b in spans
        if b <= len(text) and has_cjk(text[a]) and has_cjk(text[b - 1 : b]) and canonical_relation(text[a:b])
    ]


def _is_sure(phrase: Phrase) -> bool:
    """Outside English there is no full list of small words, so a phrase needs a second sign."""
    known = topics().concepts(phrase.text) or things().concepts(phrase.text) or phrase.is_person
    return bool(known) or has_cjk(phrase.text) or ends_with("pointing", phrase.lead) is not None


def _runs(text: str, whole: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Adjacent words that are not small words, or that belong to one of the `whole` spans."""
    runs: list[tuple[int, int]] = []
    for word in WORD.finditer(text):
        if is_filler(word[0]) and not any(
            start <= word.start() < end and end - start > len(word[0]) for start, end in whole
        ):
            continue
        is_verb = _PAST.fullmatch(word[0]) and not any(start <= word.start() < end for start, end in whole)
        if is_verb and runs and text[runs[-1][1] : word.start()] == " ":
            continue
        if runs and text[runs[-1][1] : word.start()] in (" ", "-", " & ", ".", "/"):
            runs[-1] = (runs[-1][0], word.end())
        else:
            runs.append(word.span())
    return runs


def _without_overlaps(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    kept: list[tuple[int, int]] = []
    for start, end in spans:
        if all(end <= other[0] or other[1] <= start for other in kept):
            kept.append((start, end))
    return kept
