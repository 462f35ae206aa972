"""How two rules stand to each other: one may repeat the other, replace a part of it, or clash with it."""

from dataclasses import replace

from assistant.domain.text import fold
from assistant.rules.form import Form, Provision, Rule
from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.never import Judged
from assistant.rules.words import tokens


def repeats(new: Rule, old: Rule) -> bool:
    """Whether the older rule already says it all, for at least as long."""
    if old.last_day is not None and (new.last_day is None or new.last_day > old.last_day):
        return False
    if not old.changes and not old.wording and fold(new.memory.text).split() == fold(old.memory.text).split():
        return not new.is_read or not old.is_read or new.form == old.form
    return bool(new.form) and all(any(_says(kept, provision) for kept in old.form) for provision in new.form)


def after(older: Form, newer: Form) -> Form:
    """What is left of a form once a newer one has set other limits on the same matter."""
    kept = []
    for provision in older:
        left: Requirement | None = provision.requirement
        for later in newer:
            if left and provision.scope.is_same(later.scope) and _terms(provision) == _terms(later):
                left = left.after(later.requirement)
        kept += [replace(provision, requirement=left)] if left else []
    return tuple(kept)


def clash(first: Form, second: Form) -> bool:
    """Whether some call that both speak of could meet neither way."""
    return any(
        (a.scope.is_within(b.scope) or b.scope.is_within(a.scope))
        and (a.requirement.clashes(b.requirement) or b.requirement.clashes(a.requirement))
        for a in first
        for b in second
        if not (a.asks or b.asks or a.condition or b.condition)
    )


def _says(old: Provision, new: Provision) -> bool:
    same = tokens(old.requirement.line()) == tokens(new.requirement.line()) and _terms(old) == _terms(new)
    return same and new.scope.is_within(old.scope) and not isinstance(new.requirement, Judged)


def _terms(provision: Provision) -> tuple[object, ...]:
    return provision.asks, provision.condition
