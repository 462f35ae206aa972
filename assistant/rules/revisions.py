"""What a later statement does to a rule: it may lift it, replace it, or clash with it."""

from dataclasses import replace

from assistant.domain.memories import Memory
from assistant.domain.people import canonical_relation, relations_in
from assistant.domain.text import has_cjk
from assistant.rules.clause import Clause
from assistant.rules.form import Form, Provision, Rule
from assistant.rules.kinds import covered, is_general, kinds_said
from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.never import Never
from assistant.rules.requirements.times import Times
from assistant.rules.scope import Scope, is_about
from assistant.rules.thesaurus import things, topics
from assistant.rules.words import content, cue, has, holds_words, plain


def amended(rule: Rule, later: Memory, later_form: Form, lifting: str) -> Form | None:
    """The form that a later statement leaves of a rule, or None when it leaves nothing of it."""
    words = rule.memory.text
    if lifting and _has_other_subject(lifting, words, later):
        lifting = ""
    if not rule.form:
        shared = set(content(words)) & set(content(lifting))
        return None if shared and len(shared) >= min(2, len(content(words))) else ()
    adds = has("addition", plain(later.text)) and "instead" not in later.text
    kept = []
    for provision in rule.form:
        requirement: Requirement | None = provision.requirement
        if lifting and _is_meant(provision.scope, lifting):
            requirement = _eased(provision, words, lifting)
        for newer in later_form:
            if requirement and not adds and _same_matter(provision, newer):
                requirement = requirement.after(newer.requirement)
        kept += [replace(provision, requirement=requirement)] if requirement else []
    return tuple(kept) or None


def _has_other_subject(lifting: str, words: str, later: Memory) -> bool:
    """Whether it is news, as "The pool is open on Saturdays again" is, and lifts nothing."""
    clause = Clause(lifting, later.said_at)
    Times.read(clause)
    verb = cue("lifting").search(clause.plain)
    subjects = [p.text for p in clause.phrases() if verb and p.end <= verb.start() and not has_cjk(p.text)]
    known = f"{words} meeting appointment"
    return bool(subjects) and not any(
        set(content(subject)) & set(content(known)) or is_about(subject, known) or things().find(subject)
        for subject in subjects
    )


def clash(first: Form, second: Form) -> bool:
    """Whether some call that both speak of could meet neither way."""
    return any(_clash(a, b) for a in first for b in second if not (a.asks or b.asks or a.condition or b.condition))


def _clash(a: Provision, b: Provision) -> bool:
    def within(narrow: Scope, wide: Scope) -> bool:
        about = not wide.topics or any(is_about(topic, " ".join(narrow.topics)) for topic in wide.topics)
        return about and (not wide.people or set(wide.people) & set(narrow.people) != set()) and not wide.unless

    overlap = a.scope.meets(b.scope) and (within(a.scope, b.scope) or within(b.scope, a.scope))
    return overlap and (a.requirement.clashes(b.requirement) or b.requirement.clashes(a.requirement))


def _same_matter(older: Provision, newer: Provision) -> bool:
    return older.scope.same_matter(newer.scope) and (older.asks, older.condition) == (newer.asks, newer.condition)


def _names_people(scope: Scope, text: str) -> bool:
    relations = relations_in(text)
    return any(
        canonical_relation(person) in relations or holds_words(text, content(person)[:1]) for person in scope.people
    )


def _is_meant(scope: Scope, later: str) -> bool:
    """A lifting that names another person, or another kind of action, is about something else."""
    if scope.people and not _names_people(scope, later) and not has("third_person", plain(later)):
        return False
    if (
        scope.own
        and not has("first_person", plain(later))
        and (relations_in(later) or has("someone_can", plain(later)))
    ):
        return False
    named = {mention.concept for mention in kinds_said(later.split(". ")[0]) if not is_general(mention.concept)} - {
        "delete"
    }
    return not named or not scope.kinds or bool(covered(scope.kinds) & named)


def _eased(provision: Provision, words: str, later: str) -> Requirement | None:
    scope, requirement = provision.scope, provision.requirement
    said = covered(
        mention.concept
        for mention in kinds_said(later)
        if not is_general(mention.concept) or all(map(is_general, scope.kinds))
    )
    about = any(is_about(topic, later) for topic in scope.topics)
    names_scope = (
        about if scope.topics else bool(said & set(scope.kinds)) or (bool(scope.people) and _names_people(scope, later))
    )
    other_topic = (
        scope.topics
        and not about
        and topics().concepts(later) & (topics().within("appointment") | topics().within("goods"))
    )
    left = requirement.eased(later)
    if left != requirement:
        # "Drop the limit" names no limit in particular, unless it names what the limit is on.
        unspecific = (
            has("limit_word", plain(later))
            and not names_scope
            and not set(content(later)) & set(content(words)) - {"limit", "cap", "budget"}
        )
        return requirement if other_topic or unspecific else left
    if provision.asks:
        return None if names_scope and has("asking", plain(later)) else requirement
    whole = has("rule_word", plain(later)) and not has("limit_word", plain(later))
    return (
        None
        if names_scope and (whole or (isinstance(requirement, Never) and has("allowing", plain(later))))
        else requirement
    )
