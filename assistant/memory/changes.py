"""What code alone can say about how a newer statement bears on an older one."""

import re
from itertools import takewhile

from assistant.domain.text import FUNCTION_WORDS, fold, key_terms, stem, words
from assistant.memory.bearing import Bearing, differing
from assistant.memory.claims import Claim, Denial, Facet, Terms
from assistant.memory.cues import cue
from assistant.memory.matters import is_anothers, is_news_of_another
from assistant.memory.subjects import same_person
from assistant.memory.successions import by_succession

_LABEL = re.compile(r"(?i)\b(?:my|our|the|\w+['’]s) ((?:[\w'’-]+ ){1,4}?)(?:is|are)(?: now| actually)? ([^.,;!]+)")
_SWITCH = re.compile(
    r"(?i)\b(?:i|we)(?:['’]?ve| have)? (?:switched|changed|gone over) to (?:[\w-]+ ){1,2}?(?P<thing>[a-z]{3,})"
    r"(?= now| these days| instead|[.,!]|$)"
)
_PLACE = r"(?:in|into|to|on|under|behind|inside|at) (?:the|my|our|a) (?P<place>[^.,;!]+)"
_PUT = re.compile(
    rf"(?i)\b(?:moved|put|keep|keeping|hid|stashed|stored|stuck) (?P<thing>(?:[\w'’-]+ ){{1,5}}?){_PLACE}"
)
_LIES = re.compile(rf"(?i)(?P<thing>(?:\b[\w'’-]+ ){{1,4}}?)(?:is|are|lives?)(?: now| kept)* {_PLACE}")


def bearing(old: Claim, new: Claim) -> Bearing:
    if new.is_quotation or old.is_quotation:
        return Bearing.REPEATS if fold(old.text) == fold(new.text) else Bearing.NONE
    if _repeats(old, new):
        return Bearing.REPEATS
    if is_news_of_another(old, new):
        return Bearing.NONE
    checks = (_by_attribute, _by_adjustment, _by_denial, _by_place, _by_label, _by_value, _by_name, _by_frame)
    for check in (*checks, _by_switch, by_succession):
        if found := check(old, new):
            return found
    return Bearing.UNKNOWN if _may_conflict(old, new) else Bearing.NONE


def is_bygone(said: Claim) -> bool:
    """It gives only a past value of something that has one value at a time."""
    return bool(said.facets) and all(facet.bygone and not facet.attribute.many for facet in said.facets)


def _repeats(old: Claim, new: Claim) -> bool:
    """The newer one adds no word and no value."""
    days = [{when.day for when in said.whens} for said in (old, new)]
    if not days[1] <= days[0] or (days[0] and not days[1] and old.has("past_verb")):
        return False
    if words(old.text) == words(new.text):
        return True
    marks = ("negation", "stops", "stopped", "bygone", "unsure", "relative", "temporary", "dislikes", "taken_back")
    if not same_person(old.person, new.person) or any(old.has(mark) != new.has(mark) for mark in marks):
        return False
    if any(not values <= old.values.get(kind, frozenset()) for kind, values in new.values.items()):
        return False
    if new.facets and new.topic <= old.topic and all(facet in old.facets for facet in new.facets):
        return True
    return bool(new.topic) and _content(old) == _content(new)


def _content(said: Claim) -> list[str]:
    """The words that matter, in order, since "tea over coffee" is not "coffee over tea"."""
    plain = cue("likes").sub("like", cue("repeating").sub(" ", said.text))
    return [stem(word) for word in words(plain) if word not in FUNCTION_WORDS or cue("direction").fullmatch(word)]


def _by_attribute(old: Claim, new: Claim) -> Bearing | None:
    pairs = [(a, b) for a in old.facets for b in new.facets if a.attribute == b.attribute and not a.bygone]
    found = {_facet_bearing(before, after, new) for before, after in pairs}
    strongest = next((kind for kind in Bearing if kind in found), None)
    named = {facet.attribute.name for facet in new.facets}
    untouched = [facet for facet in old.facets if not named & {facet.attribute.name, facet.attribute.part_of}]
    if not pairs and len(untouched) < len(old.facets) and new.has("change") and same_person(old.person, new.person):
        return Bearing.UNSETTLES  # a new job, and an office address
    if strongest in (Bearing.REPLACES, Bearing.ENDS) and untouched:
        return Bearing.UNSETTLES  # the rest of it may still be true
    if strongest is Bearing.NONE and new.denials:
        return _by_denial(old, new) or strongest
    return strongest


def _facet_bearing(before: Facet, after: Facet, new: Claim) -> Bearing | None:
    if before.attribute.many or not same_person(before.person, after.person):
        return Bearing.NONE
    if before.ended:
        return None
    if after.ended:
        return Bearing.NONE if new.has("addition") else Bearing.ENDS
    if new.has("relative") and not new.has("absolute"):
        return Bearing.ADJUSTS
    kind = next((kind for kind in after.values if kind in before.values), None)
    if kind and _agree(before.values[kind], after.values[kind]):
        return Bearing.UNSETTLES if after.bygone and new.has("used_to") else None
    adds = cue("addition").search(new.text, *new.clause_at(after.position)) and not new.has("temporary")
    if after.bygone or adds or new.has("refused"):
        return Bearing.NONE
    changes = new.has("change") or new.has("temporary")
    if after.implied and not changes:
        return None
    if kind is None:
        return Bearing.UNSETTLES if changes else Bearing.NONE
    if before.qualifier != after.qualifier and after.qualifier:
        return Bearing.UNSETTLES if changes and not before.qualifier else Bearing.NONE
    is_vague = before.attribute.nested and kind != "address"
    return Bearing.UNSETTLES if is_vague and not changes else Bearing.REPLACES


def _agree(one: Terms, other: Terms) -> bool:
    return one <= other or other <= one


def _by_denial(old: Claim, new: Claim) -> Bearing | None:
    if not _concerns(old, new):
        return None
    denied_before = frozenset(term for denial in old.denials for term in denial.terms)
    for denial in new.denials:
        if denial.terms <= old.terms and not denial.terms - {"like"} <= denied_before:
            return _denial_bearing(old, new, denial)
    denied_now = frozenset(term for denial in new.denials for term in denial.terms)
    if same_person(old.person, new.person) and (new.has("change") or new.has("resumes") or new.has("likes")):
        for denial in old.denials:
            if denial.terms <= new.terms and not denial.terms & denied_now and not new.has("unsure"):
                return Bearing.REPLACES if len(new.topic - old.terms) <= 1 else Bearing.UNKNOWN
    return None


def _denial_bearing(old: Claim, new: Claim, denial: Denial) -> Bearing:
    if denial.doer and not new.person and stem(denial.doer) not in old.terms:
        return Bearing.NONE
    if new.has("one_time") and (not denial.stops or (new.has("skips") and not new.has("for_good"))):
        return Bearing.NONE
    places = [m for m in re.finditer(r"[\w'’]+", old.text) if key_terms(m[0]) & (denial.terms - {"like"})]
    if not places:
        return Bearing.UNKNOWN
    # "I sold my bike" does not end "My bike helmet is red".
    following = re.match(r" ([a-z]+)\b", old.text[places[-1].end() :])
    is_part_of_a_phrase = following and key_terms(following[1]) & old.topic and not cue("verb_like").match(following[1])
    if is_part_of_a_phrase and not denial.terms <= old.names:
        return Bearing.UNKNOWN
    start, end = old.clause_at(places[0].start())
    says_more = cue("and_more").search(old.text, start, end) or len(old.topic - old.topic_between(start, end)) > 3
    return Bearing.UNSETTLES if says_more or len(old.topic - denial.terms) > 5 else Bearing.ENDS


def _by_adjustment(old: Claim, new: Claim) -> Bearing | None:
    if new.has("unsure") or not old.values.keys() & {"amount", "time", "length", "percent"}:
        return None
    shared = old.topic & new.topic
    if new.has("relative") and not new.has("absolute"):
        if not shared or not (_concerns(old, new) or (new.has("pronoun") and not new.person)):
            return None
        return Bearing.ADJUSTS if len(shared) >= min(2, len(new.topic), len(old.topic)) or new.has("recurs") else None
    member = cue("membership").search(new.text)
    if member and old.has("head_count"):
        group = new.topic_between(member.end(), new.clause_at(member.start())[1])
        gives_total = any(slot.kind == "amount" and slot.start > member.end() for slot in new.slots)
        return Bearing.ADJUSTS if group and group <= old.topic and not gives_total else None
    return None


def _by_place(old: Claim, new: Claim) -> Bearing | None:
    """A thing that is now kept somewhere else."""
    before, after = (_PUT.search(said.text) or _LIES.search(said.text) for said in (old, new))
    if not before or not after or new.has("addition") or new.has("unsure"):
        return None
    thing, place = (new.topic_between(*after.span(group)) for group in ("thing", "place"))
    if after.re is _PUT and thing and not thing & old.topic:
        return Bearing.NONE
    has_moved = (after.re is _PUT or new.has("change")) and place and not place & old.topic
    return Bearing.REPLACES if has_moved and thing and thing <= old.topic_between(*before.span("thing")) else None


def _by_name(old: Claim, new: Claim) -> Bearing | None:
    """The same part is now played by someone else: "Priya cuts my hair now", "We switched our gas to Ovo"."""
    if not (new.has("switches") or new.has("henceforth")) or new.has("addition") or new.has("unsure"):
        return None
    if not (old.names - new.names and new.names - old.names and old.has("self") and new.has("self")):
        return None
    part = new.topic - new.names - key_terms(" ".join(match[0] for match in cue("provider").finditer(new.text)))
    if not part or not part <= old.topic or not same_person(old.person, new.person):
        return None
    said = " ".join(words(new.text)[:2])
    return None if cue("speaker").match(said) and cue("accumulates").search(said) else Bearing.REPLACES


def _by_frame(old: Claim, new: Claim) -> Bearing | None:
    """The same sentence with another ending: "I shop at the market", then "I shop at the co-op now"."""
    if not new.has("henceforth") or new.has("addition") or new.has("unsure") or new.denials:
        return None
    before, after = (words(cue("henceforth").sub("", said.text)) for said in (old, new))
    frame = " ".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False)))
    if not (old.topic - new.topic and new.topic - old.topic) or cue("accumulates").search(frame):
        return None
    if cue("chooses").search(frame):
        return Bearing.REPLACES if len(old.topic & new.topic) > 1 or new.has("instead") else None
    if not key_terms(frame) or len(frame.split()) < 3 or not cue("speaker").match(frame):
        return None
    return Bearing.REPLACES if old.names and new.names and not old.names & new.names else Bearing.UNSETTLES


def _by_switch(old: Claim, new: Claim) -> Bearing | None:
    """Another sort of the same thing: "I use whole milk", then "I've switched to skimmed milk"."""
    switch = _SWITCH.search(new.text)
    if not switch or new.has("unsure") or new.has("just_once") or old.person or new.person:
        return None
    before = re.search(rf"(?i)\b([\w-]+) {re.escape(switch['thing'])}\b", old.text)
    if not before or not key_terms(before[1]) - new.terms or not key_terms(switch["thing"]) & old.topic:
        return None
    return Bearing.REPLACES if len(old.topic) <= 4 else Bearing.UNSETTLES


def _by_label(old: Claim, new: Claim) -> Bearing | None:
    """ "My favourite tea is Assam", then "My favourite tea is sencha"."""
    before, after = _LABEL.search(old.text), _LABEL.search(new.text)
    if not before or not after or new.has("addition") or new.has("unsure") or not same_person(old.person, new.person):
        return None
    label, value = (new.topic_between(*after.span(group)) for group in (1, 2))
    earlier = old.topic_between(*before.span(2))
    if not (label and value and earlier) or label != old.topic_between(*before.span(1)) or value & earlier:
        return None
    if cue("one_of_its_kind").search(after[1]):
        return Bearing.REPLACES
    is_renamed = value <= new.names and earlier <= old.names and new.has("change")
    return Bearing.REPLACES if is_renamed and not cue("new_one").match(after[1]) else None


def _by_value(old: Claim, new: Claim) -> Bearing | None:
    """The same thing with another amount, day, time, address or number."""
    if any(map(new.has, ("unsure", "bygone", "looks_back", "declined"))) or not _concerns(old, new):
        return None
    slot = next((slot for slot in new.slots if slot.kind in differing(old.values, new.values)), None)
    if slot is None:
        return None
    start, end = new.clause_at(slot.start)
    topic = new.topic_between(start, slot.start) or new.topic_between(0, slot.start) or new.topic_between(start, end)
    if cue("addition").search(new.text, start, end):
        return Bearing.NONE
    covers = old.topic <= new.topic and len(old.topic) > 1 and start > 0 and new.topic_between(start, end) <= old.topic
    if not topic or not (topic <= old.topic or covers):
        return None
    if new.has("one_time") and not new.has("for_good") and old.has("recurs"):
        return Bearing.NONE
    if slot.kind == "identifier" and old.names - new.names and new.names - old.names and not new.has("succession"):
        return Bearing.NONE  # a number with another firm
    rest = new.topic_between(slot.end, end) - old.topic
    if (new.has("change") or new.has("temporary")) and len(rest) <= 1:
        return Bearing.REPLACES
    if old.topic != new.topic or old.has("past_verb") or new.has("past_verb"):
        return None
    is_single = slot.kind not in ("weekday", "date", "time") or (new.has("copula") and not new.has("appointment"))
    return Bearing.REPLACES if is_single and not new.person else Bearing.UNKNOWN


def _concerns(old: Claim, new: Claim) -> bool:
    """They are about the same person, or the newer is about someone or something that the older names."""
    if same_person(old.person, new.person):
        return True
    if new.person:
        return bool(key_terms(new.person[0])) and key_terms(new.person[0]) <= old.terms and not new.facets
    return not new.has("self")


def _may_conflict(old: Claim, new: Claim) -> bool:
    """False where code can see that both hold, though no rule above applied."""
    both_of_the_speaker = old.has("speaker") and new.has("speaker")
    if new.has("besides") or is_bygone(new) or is_anothers(old, new):
        return False
    if not (both_of_the_speaker or _concerns(old, new)):
        return False
    named = [{facet.attribute.name for facet in said.facets} for said in (old, new)]
    if all(named) and not named[0] & named[1]:
        return False
    # Two short statements that give values to different things: the rent, and the electricity bill.
    are_labels = max(len(old.topic), len(new.topic)) <= 3 and old.topic - new.topic and new.topic - old.topic
    if are_labels and differing(old.values, new.values):
        return False
    # It denies something narrower: coffee after three, where the older one speaks of coffee.
    return not any(old.topic and old.topic <= new.topic and denial.terms - old.terms for denial in new.denials)
