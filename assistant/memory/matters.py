"""Whether two statements in different words speak of one matter, and of the same person's."""

import re
from collections.abc import Iterable
from itertools import pairwise

from assistant.domain.people import canonical_relation, related
from assistant.domain.text import FUNCTION_WORDS, fold, has_cjk, key_terms, stem
from assistant.memory.claims import Claim, Terms
from assistant.memory.cues import cue
from assistant.memory.subjects import SOMEONE, is_kin, same_person

_WORD = re.compile(r"[^\W\d_]+(?:['’]s)?")
_HYPHENATED = re.compile(r"\b([^\W\d_]+)-([^\W\d_]+)\b")


def akin(one: str, other: str) -> bool:
    """Stems of one family: "insur" and "insuranc", "sit" and "websit", "mum" and "mother"."""
    shorter, longer = sorted((one, other), key=len)
    if one == other or has_cjk(one):
        return one == other
    if (relation := canonical_relation(one)) and (another := canonical_relation(other)):
        return related(relation, another)
    is_part = len(shorter) >= 4 and len(longer) - len(shorter) >= 3 and longer.startswith(shorter)
    is_last_part = len(shorter) >= 3 and len(longer) - len(shorter) >= 3 and longer.endswith(shorter)
    root = max(5, len(shorter) - 2)
    return is_part or is_last_part or one[:root] == other[:root]


def in_common(olds: Iterable[Claim], new: Claim) -> Terms:
    """The newer one's words that any of the older ones has too, unless it means another sort: "house insurance" has
    nothing in common with "the van is insured"."""
    known = {term for old in olds for term in _telling(old)}
    shared = {term for term in _telling(new) if any(akin(term, other) for other in known)}
    found = list(_WORD.finditer(new.text))
    for before, word in pairwise(found):
        sort = stem(fold(before[0]))
        is_another = before.end() + 1 == word.start() and sort in new.topic and sort not in shared
        if is_another and _opens_a_phrase(new.text, before) and not word[0][0].isupper():
            shared.discard(stem(fold(word[0])))
    return frozenset(shared)


def is_anothers(old: Claim, new: Claim) -> bool:
    """The newer one is about a relative or an acquaintance who has no part in the older."""
    if new.has("others_own") or is_news_of_another(old, new):
        return True
    if not new.person or new.person == SOMEONE or same_person(old.person, new.person):
        return False
    if any(akin(term, other) for term in key_terms(" ".join(new.person)) for other in old.terms):
        return False
    return is_kin(new.person) or bool(re.search(rf"\b{re.escape(new.person[0])}'s \w+\b(?<!ing )", fold(new.text)))


def is_news_of_another(old: Claim, new: Claim) -> bool:
    """A bare "New plate: ..." after a story of someone else's things, where the older one is the user's own."""
    label = cue("bare_label").search(new.text)
    story = new.text[: label.start()] if label else ""
    return not old.person and bool(cue("pronoun").search(story)) and not cue("own_news").search(story)


def _telling(said: Claim) -> set[str]:
    joined = {stem(fold(match[1] + match[2])) for match in _HYPHENATED.finditer(said.without_values)}
    vague = key_terms(" ".join(match[0] for match in cue("vague").finditer(said.text)))
    return {term for term in said.topic | joined if len(term) > 2 or has_cjk(term)} - vague


def _opens_a_phrase(text: str, word: re.Match[str]) -> bool:
    """It says which one is meant, unlike a verb or a word such as "bigger"."""
    if fold(word[0]) in FUNCTION_WORDS or cue("plain_adjective").fullmatch(word[0]):
        return False
    return bool(cue("phrase_start").search(text, max(0, word.start() - 24), word.start())) or (
        word.start() == 0 and not cue("past_verb").fullmatch(word[0])
    )
