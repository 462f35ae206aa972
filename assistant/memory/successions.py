"""One provider, address or person has given way to another, though the two statements share little wording."""

from assistant.domain.people import canonical_relation
from assistant.domain.text import key_terms
from assistant.memory.bearing import Bearing, differing
from assistant.memory.claims import Claim
from assistant.memory.cues import cue


def by_succession(old: Claim, new: Claim) -> Bearing | None:
    if new.has("unsure") or new.has("besides") or new.has("bygone"):
        return None
    return _closed(old, new) or _readdressed(old, new) or _handed_over(old, new)


def _closed(old: Claim, new: Claim) -> Bearing | None:
    """A business that the older one names is no more."""
    closing = cue("out_of_business").search(new.text)
    if not closing or new.has("temporary") or new.has("reopens"):
        return None
    business = new.topic_between(new.clause_at(closing.start())[0], closing.start())
    if not (business & old.names and business <= old.terms):
        return None
    return Bearing.UNSETTLES if old.names - business else Bearing.ENDS


def _readdressed(old: Claim, new: Claim) -> Bearing | None:
    """Another email address or phone number for the one person whom the older one names."""
    kinds = differing(old.values, new.values) & {"email", "phone"}
    if not kinds or not old.names & new.terms or new.names - old.terms or not new.has("unreachable"):
        return None
    holds_more = sum(map(len, old.values.values())) > 1
    return Bearing.UNSETTLES if holds_more or not old.names <= new.terms else Bearing.REPLACES


def _handed_over(old: Claim, new: Claim) -> Bearing | None:
    """Chinese has no capitals to show a name, so the grammar shows who has gone, or who does it from now on."""
    departure, handover = (cue(name).search(new.text) for name in ("departure", "handover"))
    if not (departure or handover) or not old.has("entrusted") or new.has("one_time"):
        return None
    if old.values and new.has("unchanged"):
        return Bearing.NONE  # the amount was just confirmed, and only the older one gives it
    if departure and _is_named(departure[1], old) and new.has("henceforth"):
        return Bearing.UNSETTLES if old.values else Bearing.REPLACES
    if not handover or handover[2][-2:] in old.text:
        return None
    matter = {term for term in key_terms(handover[1]) if "的" not in term}
    matter = {term for term in matter if not canonical_relation(term)} or matter
    return Bearing.UNSETTLES if matter & old.terms else None


def _is_named(who: str, old: Claim) -> bool:
    """By a part of the name, or by the surname of "小陈" or "王师傅"."""
    if titled := cue("titled").search(who) or cue("familiar").search(who):
        return titled[0].lstrip("小老")[0] in old.text
    return bool(key_terms(who) & old.terms)
