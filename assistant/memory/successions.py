"""One place, provider, address or person has given way to another, though the two statements share little wording."""

from assistant.domain.text import key_terms
from assistant.memory.bearing import Bearing, differing
from assistant.memory.claims import Claim
from assistant.memory.cues import cue
from assistant.memory.subjects import same_person


def by_succession(old: Claim, new: Claim) -> Bearing | None:
    if new.has("unsure") or new.has("besides") or new.has("bygone"):
        return None
    return _moved(old, new) or _closed(old, new) or _readdressed(old, new) or _handed_over(old, new)


def _moved(old: Claim, new: Claim) -> Bearing | None:
    """A move and another address. Unless it says which place has moved, each of that person's is only in doubt."""
    if "address" not in differing(old.values, new.values) or not same_person(old.person, new.person):
        return None
    move = cue("moving_day").search(new.text)
    if not move or cue("negation").search(new.text, new.clause_at(move.start())[0], move.end()):
        return None
    before, after = _places(old), _places(new)
    if not before or (after and not before & after):
        return None
    return Bearing.REPLACES if after and len(old.values["address"]) == 1 else Bearing.UNSETTLES


def _places(said: Claim) -> set[str]:
    found = {term for match in cue("premises").finditer(said.text) for term in key_terms(match[0])}
    found |= {facet.attribute.name for facet in said.facets if "address" in facet.values and not found}
    return found | ({"home"} if said.has("dwelling") else set())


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
    """Chinese has no capitals to show a name, so the grammar shows who does it: 以后 + the matter + 由 + who."""
    handover = cue("handover").search(new.text)
    if not handover or not old.has("entrusted") or new.has("one_time"):
        return None
    matter, successor = key_terms(handover[1]), handover[2]
    if not matter & old.terms or successor[-2:] in old.text:
        return None
    if old.values and new.has("unchanged"):
        return Bearing.NONE  # the amount was just confirmed, and only the older one gives it
    surnames = [match[0][0] for match in cue("titled").finditer(new.text, 0, handover.start())]
    names_the_last = any(surname in old.text for surname in surnames)
    return Bearing.REPLACES if names_the_last and not old.values else Bearing.UNSETTLES
