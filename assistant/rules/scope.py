"""When a rule applies: the kind of action, what it is about, and whom it is for."""

import re
from dataclasses import dataclass
from typing import Literal

from assistant.domain.people import canonical_relation, related, relations_in
from assistant.domain.roles import Role
from assistant.domain.text import key_terms
from assistant.domain.values import find_names, find_values
from assistant.rules.action import Action, Situation
from assistant.rules.kinds import covered, is_general, kinds_said, label
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import content, cue, has, holds_words, listed, plain, tokens

Fit = Literal["no", "maybe", "yes"]
_ORDER: tuple[Fit, ...] = ("no", "maybe", "yes")
_WORKING = frozenset({"work", "meeting"})
_ALIKE = 0.5
_ALIKE_IN_A_LETTER = 0.25


@dataclass(frozen=True)
class Scope:
    kinds: tuple[str, ...] = ()  # any of these; none is every action
    topics: tuple[str, ...] = ()  # any of these
    people: tuple[str, ...] = ()  # any of these
    unless: tuple[str, ...] = ()  # topics and people that are exempt
    own: bool = False  # the user's own need, which a call made for someone else does not touch

    def fit(self, action: Action, offered: bool = False) -> Fit:
        """A tool that has `offered` the very setting which a rule asks for is of the kind that the rule means."""
        said = f"{action.words}\n{action.situation.request}"
        covers = self.covers(action) or (offered and bool(self.topics or self.people))
        if not covers or (self.own and for_others(action.situation.request)):
            return "no"
        if any(is_about(exempt, said) or names_person(exempt, said, action.situation) for exempt in self.unless):
            return "no"
        about = [_about(topic, action) for topic in self.topics]
        whom = [_for(person, action) for person in self.people]
        return weakest(*(max(fits, key=_ORDER.index) for fits in (about, whom) if fits))

    def covers(self, action: Action) -> bool:
        """Whether the tool does the kind of thing that the rule speaks of."""
        wanted = covered(self.kinds)
        if not wanted or wanted & action.kinds:
            return True
        if all(map(is_general, self.kinds)) or self.kinds == ("schedule",):
            return action.kinds.isdisjoint({"reminder", "list", "delete", "email", "message"}) and any(
                is_about(topic, action.purpose) for topic in self.topics
            )
        # A tool that books or buys anything: its arguments say what.
        modes = [field for field in action.pointed if field.parameter.label in ("mode", "type", "kind")]
        named = "\n".join(field.text for field in action.given(Role.ITEM, Role.CHOICE) + modes)
        return (
            all(map(is_general, action.kinds - {"schedule", "delivery"}))
            and bool(action.kinds & {"buy", "book"})
            and any(found.concept in wanted for found in kinds_said(named))
        )

    def say(self) -> str:
        wide = [kind for kind in self.kinds if kind not in covered(set(self.kinds) - {kind})]
        said = listed(map(label, wide), "and") if wide else "any action"
        if self.topics:
            said += f" about {listed(f'“{topic}”' for topic in self.topics)}"
        if self.people:
            sent = self.kinds and covered(self.kinds) <= covered(("send", "contact"))
            said += f" {'to' if sent else 'for or with'} {listed(self.people)}"
        return said + (f" (except {listed(self.unless)})" if self.unless else "")

    def same_matter(self, other: "Scope") -> bool:
        def subject(scope: Scope) -> tuple[set[str], set[str]]:
            about = {key for topic in map(_core, scope.topics) for key in topics().concepts(topic) or content(topic)}
            return about, {canonical_relation(person) or plain(person) for person in scope.people}

        narrow = [{kind for kind in scope.kinds if not is_general(kind)} for scope in (self, other)]
        return subject(self) == subject(other) and (narrow[0] == narrow[1] or bool(self.topics)) and self.meets(other)

    def meets(self, other: "Scope") -> bool:
        return not self.kinds or not other.kinds or bool(covered(self.kinds) & covered(other.kinds))


def weakest(*fits: Fit) -> Fit:
    return min(fits, key=_ORDER.index) if fits else "yes"


def is_about(topic: str, text: str) -> bool:
    """Every part of the topic is in the text, as itself or as something that counts as it. A name is enough alone."""
    rest = topic = _core(topic)
    names = [word for word in topic.split() if word.istitle() and content(word) and not topics().concepts(word)]
    if names and holds_words(text, content(" ".join(names))):
        return True
    for thesaurus in (topics(), things()):
        for part in thesaurus.find(rest):
            if thesaurus.names(part.concept, text):
                rest = rest[: part.start] + " " * (part.end - part.start) + rest[part.end :]
    if (
        rest == topic
        and not kinds_said(topic)
        and (stems := key_terms(topic))
        and _roots(stems) <= _roots(key_terms(text))
    ):
        return True  # "install" in "installing", "caterer" in "catering"
    return holds_words(text, content(rest) if rest != topic else content(topic) or tokens(topic))


def _core(topic: str) -> str:
    """Without a last word that says little, as in "piano lessons"."""
    modifier, _, head = topic.rpartition(" ")
    return modifier if content(modifier) and cue("generic_event").fullmatch(plain(head)) else topic


def _roots(stems: set[str]) -> set[str]:
    return {re.sub(r"(?<=\w{4})(er)+$|(?<=\w{4})(ist|ery|ment|ion)$", "", stem) for stem in stems}


def names_person(person: str, text: str, situation: Situation) -> bool:
    """By that name or relation, or by another that a recalled memory gives to the same person."""
    if _names(person, text):
        return True
    return any(_names(alias, text) for alias in aliases(person, situation))


def aliases(person: str, situation: Situation) -> set[str]:
    found: set[str] = set()
    for memory in situation.context:
        if _names(person, memory.text):
            names, relations = {name.text for name in find_names(memory.text)}, relations_in(memory.text)
            names = {name for name in names if not canonical_relation(name)}
            if len(names) == len(relations) == 1 and not has("two_people", plain(memory.text)):
                found |= names | relations
            found |= set(re.findall(r"[\w.+-]+@[\w.-]+\w", memory.text)[:1] if memory.text.count("@") == 1 else ())
    return found


def _names(person: str, text: str) -> bool:
    if relation := canonical_relation(person):
        return any(related(relation, other) for other in relations_in(text))
    if "@" in person:
        return plain(person) in plain(text)
    return holds_words(text, [word for word in content(person) if not has("honorific", word)][:1] or tokens(person))


def _about(topic: str, action: Action) -> Fit:
    said = f"{action.words}\n{action.situation.request}"
    concepts = topics().concepts(topic)
    if concepts and concepts <= _WORKING and _only_names(topic):
        return _working(concepts, action)
    # A calendar's description speaks of appointments in general, and "a doctor or a dentist" says neither.
    vague = "schedule" in action.kinds and ("book" not in action.kinds or has("joint", plain(action.purpose)))
    if is_about(topic, f"{said}\n{action.tool.name if vague else action.purpose}"):
        return "yes"
    if "price" in concepts and any(value.kind == "money" for value in find_values(said)):
        return "yes"
    if any(is_about(topic, field.parameter.label) for field in action.given(Role.COUNT, Role.NUMBER)):
        return "yes"
    parties = [field.text for field in action.given(Role.RECIPIENT, Role.VENDOR, Role.EMAIL)]
    known = (m.text for m in action.situation.context if m.kind != "rule" and not m.pinned)
    if any(is_about(topic, text) and any(plain(party) in plain(text) for party in parties) for text in known):
        return "yes"
    if any(is_about(topic, parameter.label) for parameter in action.declared(Role.VENDOR, Role.PLACE)) and not vague:
        return "yes"
    if concepts == {"appointment"}:
        if "schedule" in action.kinds and has("profession", plain(action.words)):
            return "yes"
        return "maybe" if _with_someone(action) or _has_slots_on_offer(action) else "no"
    return "yes" if _is_alike(topic, action, vague) else "no"


def _is_alike(topic: str, action: Action, vague: bool) -> bool:
    """By meaning. A letter is about its subject in many words, so it is less like any one name for it."""
    is_letter = bool(action.kinds & {"email", "message"})
    written = action.given(Role.TITLE, Role.PROSE, Role.ITEM, Role.NOTE, Role.OTHER)
    texts = [field.text for field in written] + ([] if is_letter or vague else [action.purpose])
    texts += [re.sub(r"^.{0,24}\b(?:e-?mail|message|text)\b|\S+@\S+", "", action.situation.request)] * is_letter
    likeness = max(action.situation.likeness(topic, [text[:400] for text in texts if text.strip()]), default=0)
    return likeness >= (_ALIKE_IN_A_LETTER if is_letter else _ALIKE)


def _has_slots_on_offer(action: Action) -> bool:
    """Someone who offers several times is giving an appointment."""
    offer = has("offering_slots", plain(action.situation.request))
    return offer and "schedule" in action.kinds and not topics().names("social", action.words)


def _only_names(topic: str) -> bool:
    return len(content(topic)) <= sum(len(content(topic[m.start : m.end])) for m in topics().find(topic))


def _working(concepts: set[str], action: Action) -> Fit:
    """Work and meetings have too many names to list, so a call is also judged by what else it is plainly about."""
    written = "\n".join(field.text for field in action.fields if field.parameter.role != Role.CHOICE)
    for text in (written, action.situation.request, action.purpose.split("\n")[0]):
        found = topics().concepts(text)
        private = bool(found & topics().within("private life")) or has("kin", plain(text))
        meeting = bool(found & topics().within("meeting"))
        if found & topics().within("work") and (meeting or not private):
            return "yes"
        if private:
            return "maybe" if "meeting" in found and "work" not in concepts else "no"
        if meeting:
            return "yes"
    # Every trade has its own words for a job, so an entry that is not plainly private may be one.
    may_be_a_job = concepts == {"work"} and "schedule" in action.kinds
    return "maybe" if may_be_a_job or _with_someone(action) or _has_slots_on_offer(action) else "no"


def _with_someone(action: Action) -> bool:
    if "schedule" not in action.kinds or topics().names("private life", action.words + action.situation.request):
        return False
    return bool(action.given(Role.RECIPIENT, Role.EMAIL)) or has("with_someone", plain(action.words))


def _for(person: str, action: Action) -> Fit:
    situation = action.situation
    recipients = "\n".join(field.text for field in action.given(Role.RECIPIENT, Role.EMAIL, Role.PHONE))
    if recipients and action.kinds & {"message", "email", "call", "payment"}:
        if names_person(person, recipients, situation):
            return "yes"
        # The message may speak of them and go to someone else.
        verb = cue("addressing").search(plain(situation.request))
        addressed = cue("reported").split(situation.request[verb.end() :][:32])[0] if verb else ""
        if names_person(person, addressed, situation):
            return "yes"
        return "yes" if _is_one_of(person, recipients, situation) else "no"
    if names_person(person, f"{action.words}\n{situation.request}", situation):
        return "yes"
    if canonical_relation(person) and not has("kin", plain(person)) and _names(person, action.purpose):
        return "yes"  # a tool that books a gardener
    if has("household", plain(situation.request)):
        known_as = plain(" ".join({person} | aliases(person, situation)))
        return "yes" if has("close_kin", known_as) else "no" if relations_in(known_as) else "maybe"
    return "no"


def _is_one_of(group: str, name: str, situation: Situation) -> bool:
    """As "my two teenagers, Ada and Bo" makes Bo one of the kids."""
    lists = (m.text for m in situation.context if not m.pinned and _names(group, m.text) and _names(name, m.text))
    return plain(group).endswith(("s", "children")) and any(len(relations_in(text)) == 1 for text in lists)


def for_others(request: str) -> bool:
    text = plain(request)
    if has("including_me", text):
        return False
    for found in cue("for_someone").finditer(text):
        after = request[found.end() : found.end() + 24]
        first = " ".join(after.split()[:2])
        if relations_in(first) or any(name.start <= 5 for name in find_names(f"for {after.strip()}")):
            return True
    return False
