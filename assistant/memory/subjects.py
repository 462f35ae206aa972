"""Whom a statement is about. A person is a tuple of the words for them, name first; the user is the empty tuple."""

import re
from dataclasses import dataclass

from assistant.domain.language import language_of
from assistant.domain.people import canonical_relation, related, relations_in
from assistant.domain.text import FUNCTION_WORDS, fold, has_cjk
from assistant.domain.values import find_names
from assistant.memory.cues import cue

Person = tuple[str, ...]
SOMEONE: Person = ("someone",)

_FAR = 60  # characters
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_CLAUSE_START = re.compile(r"(?:^|[.!?,;:]|\b(?:and|but|that|helped|says|said|think|btw))\s*$", re.IGNORECASE)
_CLAUSE = re.compile(r"[.!?,;:，。]|\b(?:and|but|so|because|that)\b")
_OWNER = re.compile(r"(?i)\b(?:his|her|their|\w+['’]s) $")
_CALLED = re.compile(r"(?:['’]s name is| is called| is named| called| named) ")
_IS_MY = re.compile(r" is (?:my|our) ")
_OPENING = re.compile(r"(?:(?!(?:since|now|after|when) )\S+ ){0,2}(?:my |our |我的?)?", re.IGNORECASE)
_VERB_FOLLOWS = re.compile(r"['’]s\b| (?:[a-z]+(?:s|ed)|and|had|got|gave|just|now|can|will|left|took|went|move|only)\b")
_ABSTRACT = re.compile(r"(?!Felicity|Charity|Trinity|Clement)[A-Z][a-z]{3,}(?:ity|ness|tion|ment|tery|ship|ics|ance)")
_AFTER_A_PLURAL = re.compile(r" [a-z]+s (?:are|were|have|cost|go|start|run|take|moved)\b")  # "Piano lessons cost"


@dataclass(frozen=True)
class _Mention:
    start: int
    person: Person | None  # None for "he" or "she"
    named_only: bool = False
    aside: bool = False  # "with my sister"
    is_source: bool = False  # "the doctor", who is visited or quoted about somebody else


def subject_of(text: str) -> Person:
    """The first person in it, unless the user speaks of themselves and that person is a bare name or comes in later."""
    mentions = _mentions(text)
    sources = [mention.person for mention in mentions if mention.is_source]
    in_view = [mention for mention in mentions if not mention.aside and _resolve(mention, mentions) not in sources]
    first = next((mention for mention in in_view if _resolve(mention, mentions) != SOMEONE), None)
    if first is None and in_view:  # only "he" or "she"
        return SOMEONE
    if first is None or (first.named_only and any(mention.person == () for mention in mentions)):
        return ()
    if cue("speaker").search(text) and not _OPENING.fullmatch(text, 0, first.start):
        return ()
    is_in_passing = first.start > _FAR and not cue("possessive").search(text, first.start - 12, first.start)
    if is_in_passing and cue("past_verb").match(text):  # an "I" has been left out
        return ()
    return _resolve(first, mentions)


def owner_at(text: str, position: int) -> Person:
    """The person of whom something is said at this position."""
    if cue("self").match(text, position):
        return ()
    mentions = [mention for mention in _mentions(text) if mention.start <= position]
    last = next((mention for mention in reversed(mentions) if not mention.aside), None)
    doer = doer_of(text[:position])
    if doer and not (last and last.person and (doer in " ".join(last.person) or canonical_relation(doer))):
        return (doer,)
    return _resolve(last, mentions) if last else ()


def other_person(text: str) -> Person:
    return next((mention.person for mention in _mentions(text) if mention.person), SOMEONE)


def told_of(story: str) -> Person:
    """Whose news it is, when a story is not of the user's own: "Drove the van for Tom's move"."""
    if cue("own_news").search(story):
        return ()
    if relative := next((mention.person for mention in _mentions(story) if mention.person), None):
        return relative
    for name in find_names(story):
        if story.startswith(("'s", "’s"), name.end) or cue("for_someone").search(story, 0, name.start):
            return (fold(name.text),)
    helped = cue("helped").search(story)
    return (fold(helped[1]),) if helped else ()


def opening_names(text: str) -> list[str]:
    """What its first words would be as a name typed in lower case: "islas first day" may be about Isla."""
    opening = [fold(word) for word in _WORD.findall(text[:40])[:3]]
    first = next((word for word in opening if not cue("filler").fullmatch(word)), "")
    return [first, first.removesuffix("s")] if first and first not in FUNCTION_WORDS else []


def is_kin(person: Person) -> bool:
    """Family, a friend or a neighbour: someone with affairs of their own, unlike a plumber."""
    return bool(person and cue("kin").fullmatch(canonical_relation(person[-1]) or ""))


def same_person(one: Person, other: Person) -> bool:
    if not one or not other:
        return one == other
    if SOMEONE in (one, other):
        return False
    names = [person[0] for person in (one, other) if not canonical_relation(person[0])]
    if len(names) == 2:
        shorter, longer = sorted((set(name.split()) for name in names), key=len)
        return shorter <= longer
    return bool(canonical_relation(one[-1]) and canonical_relation(other[-1]) and related(one[-1], other[-1]))


def in_full(person: Person, known: Person) -> Person:
    """The person by name and relation, when the statement gives only one of the two."""
    return known if len(person) == 1 and person[0] in known else person


def _resolve(mention: _Mention, mentions: list[_Mention]) -> Person:
    if mention.person is not None:
        return mention.person
    return next((m.person for m in reversed(mentions) if m.person and m.start < mention.start), SOMEONE)


def doer_of(before: str) -> str | None:
    """The one word in front of a verb, which is its subject even when it is a name typed in lower case."""
    clause = fold(_CLAUSE.split(before)[-1])
    rest = [word for word in cue("filler").sub(" ", clause).split() if not cue("helper").fullmatch(word)]
    rest = rest[1:] if rest[:1] in (["the"], ["my"], ["our"]) else rest
    if len(rest) != 1 or has_cjk(clause):
        return None
    word = rest[0].removesuffix("'s")
    is_plain = word in FUNCTION_WORDS or any(
        cue(name).fullmatch(word) for name in ("self", "light", "drift", "one_time")
    )
    return word if word.isalpha() and not is_plain else None


def _mentions(text: str) -> list[_Mention]:
    names = {name.start: fold(name.text).removesuffix("'s") for name in find_names(text)}
    found = _relatives(text, names)
    taken = {part for mention in found for part in mention.person or ()}
    for name in find_names(text):
        opens_clause = _CLAUSE_START.search(text[: name.start][-12:]) and _VERB_FOLLOWS.match(text, name.end)
        is_a_thing = _AFTER_A_PLURAL.match(text, name.end) or _ABSTRACT.fullmatch(name.text)
        is_subject = opens_clause and not is_a_thing and language_of(text) == "en"
        owner = re.match(r"(\w+)['’]s ", name.text)  # "Ana's Netflix password"
        if owner and name.start == 0 and not canonical_relation(owner[1]):
            found.append(_Mention(0, (fold(owner[1]),), named_only=True))
        elif is_subject and not any(name.start <= m.start < name.end for m in found) and names[name.start] not in taken:
            found.append(_Mention(name.start, (names[name.start],), named_only=True))
    starts = [mention.start for mention in found if not mention.named_only]
    for match in cue("self").finditer(text):
        owns_relative = any(s >= match.start() and len(text[match.end() : s].split()) <= 1 for s in starts)
        if not (owns_relative and cue("possessive").fullmatch(match[0])):
            found.append(_Mention(match.start(), ()))
    found += [_Mention(m.start(), None) for m in cue("pronoun").finditer(text) if m.end() + 1 not in starts]
    return sorted(found, key=lambda mention: mention.start)


def _relatives(text: str, names: dict[int, str]) -> list[_Mention]:
    found = []
    words = list(_WORD.finditer(text))
    for previous, word in zip([None, *words], words, strict=False):
        start, relation = _relation_at(word, previous)
        if relation and not any(at < start < at + len(name) and word[0].endswith("s") for at, name in names.items()):
            called = _CALLED.match(text, word.end())
            name = (
                names.get(called.end() if called else word.end() + 1)
                or names.get(word.end() + 2)
                or names.get(start, "").partition(" ")[2]
                or next((name for at, name in names.items() if _IS_MY.fullmatch(text, at + len(name), start)), None)
            )
            aside = bool(cue("beside_the_point").search(text[max(0, start - 16) : start]))
            person = (name, relation) if name else (relation,)
            if owner := _OWNER.search(text, max(0, start - 24), start):  # not the user's own relation
                person = (name or fold(owner[0]) + relation,)
            if titled := cue("titled").match(text, max(0, start - 1)):  # 王阿姨 is nobody's aunt
                person = (titled[0],)
            is_unnamed = not name and cue("article").search(text[max(0, start - 5) : start])
            is_adviser = is_unnamed and cue("adviser").fullmatch(relation)
            is_source = is_adviser and (aside or cue("reports").match(text, word.end()))
            found.append(_Mention(start, person, aside=aside, is_source=bool(is_source)))
    return found


def _relation_at(word: re.Match[str], previous: re.Match[str] | None) -> tuple[int, str | None]:
    if has_cjk(word[0]):
        start, relation = _first_relation(word[0])
        return word.start() + start, relation
    relation = canonical_relation(fold(word[0]))
    if previous and not relation and previous.end() + 1 == word.start():  # "little boy"
        return previous.start(), canonical_relation(fold(f"{previous[0]} {word[0]}"))
    return word.start(), relation


def _first_relation(run: str) -> tuple[int, str | None]:
    """In a run of Chinese, where the first word for a person starts, and what it means."""
    if relations_in(run):
        for start in range(len(run)):
            for length in (3, 2, 1):
                if relation := canonical_relation(run[start : start + length]):
                    return start, relation
    return 0, None
