"""Whether another address means that a home, a workplace, a school or some other place has changed."""

from assistant.domain.text import key_terms
from assistant.memory.bearing import Bearing
from assistant.memory.claims import Claim, Terms
from assistant.memory.cues import cue
from assistant.memory.subjects import SOMEONE, same_person

_SORTS = ("home", "work", "school")


def by_relocation(old: Claim, new: Claim, shared: Terms) -> Bearing | None:
    """For two statements with different addresses. `shared` are the words that they have in common."""
    start = cue("moving_day").search(new.text)
    if start and cue("negation").search(new.text, new.clause_at(start.start())[0], start.end()):
        return None
    theirs = key_terms(" ".join(old.person))
    if not (start or new.until) or new.has("visits") or not _is_theirs(old, new, shared & theirs):
        return None
    before, after = _sorts(old), _sorts(new)
    if new.until and not after and not shared - theirs:
        after = {"home"}  # where else does one go for some weeks?
    is_same = bool(before & after) or (bool(shared - theirs) and not (before and after))
    if not is_same and after and (before or after & set(_SORTS)):
        return None
    return Bearing.REPLACES if is_same and len(old.values["address"]) == 1 else Bearing.UNSETTLES


def _is_theirs(old: Claim, new: Claim, named: Terms) -> bool:
    if named or same_person(old.person, new.person):
        return True
    is_a_stay = bool(new.until) and new.has("speaker")  # the host may be named first
    return not old.person and (is_a_stay or (new.person == SOMEONE and not new.has("pronoun")))


def _sorts(said: Claim) -> set[str]:
    """What sort of place it speaks of. A word for the place counts before one for what is found there."""
    named = {term for match in cue("premises").finditer(said.text) for term in key_terms(match[0])}
    named |= {sort for sort in _SORTS if said.has(f"{sort}_itself")}
    return named or {sort for sort in _SORTS if said.has(f"{sort}_things")}
