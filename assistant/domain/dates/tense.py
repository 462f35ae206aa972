"""What the words around a date say about it: whether it is past, and whether something is being moved to it."""

from assistant.domain.dates.gloss import Gloss

_PAST = frozenset(
    """ago ate became began bought broke brought came caught did didn drank drove fell felt flew forgot found gave got
    had heard kept left lost made met paid quit ran rang rode said sang saw sent slept sold spent spoke swam taught
    threw told took was wasn went were weren woke won wore wrote born last""".split()
)
_AHEAD = frozenset(
    """add am are arrive arrives be begins book can cancel comes coming could create due ends expires gonna going has
    have is leave leaves let ll m move must need needs next order plan please put re remind reserve s schedule send set
    shall should starts want will""".split()
)
# Arranging something in the past says nothing of when it happens.
_ARRANGING = frozenset(
    """agreed arranged booked closed confirmed delayed expected fixed invited offered planned postponed promised
    proposed pushed rescheduled reserved scheduled suggested supposed tired hundred""".split()
)
_MOVING = frozenset(
    """move moved moves moving reschedule rescheduled push pushed change changed shift shifted postpone postponed switch
    switched bump bumped""".split()
)


def points_back(gloss: Gloss, first: int, stop: int) -> bool:
    """Goes by the nearest verb before, or failing that after."""
    before = gloss.before(first)
    lead = next((word for word in before if word not in ("the", "on")), "")
    if lead == "since":
        return True
    if lead in ("for", "by") or (lead == "to" and not _MOVING.isdisjoint(before)):
        return False
    for word, earlier in zip(before, [*before[1:], ""], strict=False):
        if word == "got" and (earlier in ("ve", "s", "ive") or "have" in before or "has" in before):
            return False
        if word in ("have", "has") and "did" in before:
            continue
        if (verdict := _tense_of(word)) is not None and word != "s":
            return verdict
    return next((verdict for word in gloss.after(stop, 6) if (verdict := _tense_of(word)) is not None), False)


def _tense_of(word: str) -> bool | None:
    if word in _AHEAD or word in _ARRANGING:
        return False
    if word in _PAST or (len(word) > 3 and word.endswith("ed") and not word.endswith("eed")):
        return True
    return None


def is_moved(gloss: Gloss, first: int) -> bool:
    """Whether "Tuesday to Thursday" here is a change of plan and not a range."""
    return next((word in _MOVING for word in gloss.before(first) if word in _MOVING or word == "to"), False)
