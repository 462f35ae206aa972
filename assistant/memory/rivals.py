"""A statement gives a new value with a sign of change, in words of its own. Which memory held the old value?

The memories with a value of that type compete, by shared words and by embeddings, and only the closest is marked.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.domain.text import has_cjk, key_terms
from assistant.domain.values import find_names, find_values
from assistant.memory.bearing import Bearing, differing
from assistant.memory.claims import Claim, Terms
from assistant.memory.cues import cue
from assistant.memory.matters import in_common, is_anothers
from assistant.memory.relocations import by_relocation

Similarity = Callable[[str, str], float]

# Cosines of two statements without their values, set on MiniLM.
_WITH_A_WORD = 0.2
_ALONE = 0.45
_FIRM = 0.3
_TURNABOUT = 0.24
_PER_WORD = 0.15
_LEAD = 0.08  # over the next closest, for a firm verdict


@dataclass(frozen=True)
class Pair:
    line: Sequence[Claim]  # the older statement, then those that it replaced, which may name the matter better
    new: Claim
    similarity: Similarity

    @property
    def old(self) -> Claim:
        return self.line[0]

    @cached_property
    def shared(self) -> Terms:
        return in_common(self.line, self.new)

    @cached_property
    def cosine(self) -> float:
        return max(self.similarity(old.without_values, self.new.without_values) for old in self.line)

    @property
    def closeness(self) -> float:
        return self.cosine + _PER_WORD * min(len(self.shared), 3)

    @property
    def is_one_matter(self) -> bool:
        return len(self.shared) > 1 or (bool(self.shared) and self.cosine >= _WITH_A_WORD)

    @property
    def changed(self) -> Bearing | None:
        """The verdict, once the newer one is known to give another value for good."""
        if not self.is_one_matter:
            return None
        is_firm = (len(self.shared) > 1 or self.cosine >= _FIRM) and not _holds_more(self.old)
        return Bearing.REPLACES if is_firm else Bearing.UNSETTLES


def closest_rival(pairs: Sequence[Pair]) -> tuple[int, Bearing] | None:
    """The place in `pairs` of the one that the newer statement changes, and how."""
    found = [(place, how) for place, pair in enumerate(pairs) if (how := _bearing(pair))]
    if len(found) > 1:
        found.sort(key=lambda each: -pairs[each[0]].closeness)
        (best, how), (second, its_how) = found[:2]
        if how is its_how is Bearing.REPLACES and pairs[best].closeness - pairs[second].closeness < _LEAD:
            return best, Bearing.UNSETTLES
    return found[0] if found else None


def is_forerunner(pair: Pair) -> bool:
    """The newer one recalls what had the older one's place long ago."""
    old, new = pair.old, pair.new
    if not new.has("looks_back") or new.has("up_to_now") or old.has("looks_back") or old.has("bygone"):
        return False
    has_another = differing(old.values, new.values) - {"date", "length"} or _new_names(old, new)
    if not has_another or not (old.names or old.values) or old.person or pair.shared & old.names:
        return False
    return pair.cosine >= (_FIRM if pair.shared else _ALONE)


def _bearing(pair: Pair) -> Bearing | None:
    old, new = pair.old, pair.new
    if old.is_quotation or new.is_quotation or is_anothers(old, new):
        return None
    if any(map(new.has, ("unsure", "declined", "looks_back"))):
        return None
    if how := _by_difference(pair) or _by_head_count(pair):
        return how
    if new.has("besides") or new.has("one_more") or (new.has("just_once") and not new.has("for_good")):
        return None
    if "address" in differing(old.values, new.values):
        return by_relocation(old, new, pair.shared)
    return _by_value(pair) or _by_provider(pair) or _by_turnabout(pair)


def _by_difference(pair: Pair) -> Bearing | None:
    old, new = pair.old, pair.new
    if not new.has("relative") or new.has("absolute") or new.has("just_once"):
        return None
    if not (_measures(old) & _measures(new) or (_measures(old) and not _measures(new) - {"%"})):
        return None
    return Bearing.ADJUSTS if pair.is_one_matter or (new.has("recurs") and pair.cosine >= _ALONE) else None


def _by_head_count(pair: Pair) -> Bearing | None:
    old, new = pair.old, pair.new
    if not (new.has("membership") and old.has("head_count") and "amount" in old.values) or new.has("just_once"):
        return None
    if new.has("head_count") and differing(old.values, new.values):
        return pair.changed
    return Bearing.ADJUSTS if pair.is_one_matter else None


def _by_value(pair: Pair) -> Bearing | None:
    old, new = pair.old, pair.new
    kinds = differing(old.values, new.values)
    if not _measures(old) & _measures(new):
        kinds -= {"amount"}
    if new.until:
        kinds -= {"length", "date"}
    if new.has("relative") and not new.has("absolute"):
        return None
    if not kinds or not (new.has("change") or new.has("revises") or new.has("parting") or new.until):
        return None
    if kinds <= {"weekday", "time", "date"} and new.has("one_time") and old.has("recurs") and not new.has("for_good"):
        return None
    hands_over = new.has("parting") or new.has("succession") or new.until
    if kinds & {"email", "phone", "identifier"} and _new_names(old, new) and not hands_over:
        return pair.changed if pair.shared - old.names and new.has("henceforth") else None
    if hands_over and pair.shared & old.names and not _holds_more(old):
        return Bearing.REPLACES
    return pair.changed


def _by_provider(pair: Pair) -> Bearing | None:
    """Another firm or person does it now."""
    old, new = pair.old, pair.new
    successors = _new_names(old, new)
    if not successors or not any(line.has("provision") for line in pair.line) or has_cjk(new.text):
        return None
    if new.has("parting") and pair.shared & old.names:
        return Bearing.UNSETTLES if _holds_more(old) or _parts_with_none(old, new) else Bearing.REPLACES
    if not (new.has("succession") or new.has("now_with")):
        return None
    if pair.shared - old.names:
        return pair.changed
    return Bearing.UNSETTLES if not pair.shared and new.has("succession") and pair.cosine >= _ALONE else None


def _by_turnabout(pair: Pair) -> Bearing | None:
    """A taste or a habit, and later something that the user can no longer do or has turned to for good."""
    old, new = pair.old, pair.new
    if old.person or not (old.has("preference") or old.has("own_way")) or not new.has("turnabout"):
        return None
    is_narrower = old.topic <= new.topic or new.values.keys() & {"time", "weekday"}
    if is_narrower and any(denial.terms - old.terms for denial in new.denials):
        return None  # it denies something narrower
    return Bearing.UNSETTLES if pair.closeness >= _TURNABOUT else None


def _measures(said: Claim) -> set[str]:
    """What its amounts are of. A bare number may be money."""
    found = set()
    for value in find_values(said.text):
        if value.kind in ("money", "percent"):
            found.add("%" if value.kind == "percent" else "money")
        elif value.kind == "number":
            found |= key_terms(value.unit or "") or {"money"}
            found |= {"money"} if cue("sized").search(said.text, max(0, value.start - 8), value.start) else set()
    return found


def _new_names(old: Claim, new: Claim) -> Terms:
    """Names that take the place of the older one's. A capital that only opens a sentence shows none."""
    names = [name for name in find_names(new.without_values) if name.start or new.has("parting")]
    terms = frozenset(term for name in names for term in key_terms(name.text)) & new.names
    return terms - old.terms if old.names else frozenset()


def _parts_with_none(old: Claim, new: Claim) -> bool:
    """The older one names several, and the newer speaks of only some."""
    return any(not key_terms(name.text) & new.terms for name in find_names(old.without_values) if name.start) and (
        not new.has("henceforth")
    )


def _holds_more(old: Claim) -> bool:
    """It tells several things, and a change to one leaves the others true."""
    several = any(len(values) > 1 for kind, values in old.values.items() if kind != "time")
    several = several or ("amount" in old.values and bool(old.values.keys() & {"email", "phone", "address"}))
    return several or len(old.topic) > 9 or len(old.facets) > 1
