"""How long a temporary statement holds: "for three weeks", "until June", "all of next week"."""

from datetime import date, datetime, time

from assistant.domain.dates.arithmetic import DAY, advance, on_the_clock
from assistant.domain.dates.durations import Duration
from assistant.domain.dates.gloss import Gloss
from assistant.domain.dates.tense import points_back
from assistant.domain.dates.whens import Placed, When

Period = tuple[datetime | None, datetime | None]

_STARTS = frozenset("from starting beginning effective".split())
_ENDS = frozenset("until through".split())
_HABITS = frozenset("always usually never every normally been ve".split())
_LINKS = frozenset("to - until through between".split())
_STATES = frozenset(
    """away off out staying working covering visiting travelling traveling holiday vacation leave duty sick ill busy
    closed temporarily""".split()
)
_CHANGES = frozenset("move moves moving start starts starting begin begins joining retiring quitting switching".split())
_LIMIT = 20


def period_of(gloss: Gloss, whens: list[Placed], durations: list[Duration], now: datetime) -> Period | None:
    start = end = None
    for placed in whens[:_LIMIT]:
        when = placed.when
        if when.day is None or when.repeat or (when.last_day or when.day) < now.date():
            continue
        before = [word for word in gloss.before(placed.first, 3) if word not in ("the", "on")] or [""]
        is_range = not _LINKS.isdisjoint(gloss.words[placed.first : placed.stop])
        if before[0] in _ENDS or (before[0] == "to" and gloss.span(placed.first - 1, placed.first)[2] in "到至"):
            end = _close(when, now)
        elif not is_range and _is_a_start(before, gloss.word(placed.stop)):
            start = _open(when.day, when.time, now)
        elif when.last_day and _fills(gloss, placed, is_range):
            start, end = _open(when.day, None, now), _close(when, now)
    if end is None and (lasting := _lasting(gloss, durations)):
        end = advance(start or now, lasting.length, lasting.unit)
    start = start if start and start > now else None
    return (start, end) if start or end else None


def _is_a_start(before: list[str], following: str) -> bool:
    return following != "s" and (before[0] in _STARTS or before[:2] == ["of", "as"] or following == "onwards")


def _fills(gloss: Gloss, placed: Placed, is_range: bool) -> bool:
    """Whether a state lasts for these days ("I'm away next week"), unlike an event in them ("I move next week")."""
    own, previous = gloss.words[placed.first : placed.stop], gloss.word(placed.first - 1)
    sentence = {*gloss.before(placed.first), *gloss.after(placed.stop)}
    if points_back(gloss, placed.first, placed.stop) or not _CHANGES.isdisjoint(sentence):
        return False
    if is_range and not placed.when.weekdays:
        return True
    rolling = own[-1] in ("days", "weeks", "months") and "next" in own
    whole = rolling or own[0] in ("all", "during") or ("rest" in own and previous == "for")
    limited = previous in ("just", "only") or gloss.word(placed.stop) == "only"
    return whole or limited or not _STATES.isdisjoint(sentence)


def _open(day: date, at: time | None, now: datetime) -> datetime:
    return on_the_clock(day, at or time(0), now.tzinfo)


def _close(when: When, now: datetime) -> datetime:
    """The last day named is included."""
    last, at = when.last_day or when.day, when.end_time or (None if when.last_day else when.time)
    assert last
    return _open(last if at else last + DAY, at, now)


def _lasting(gloss: Gloss, durations: list[Duration]) -> Duration | None:
    """A stretch that starts now. "I've lived here for ten years" and "I run for an hour" are not that."""
    firsts = {token.start: index for index, token in reversed(list(enumerate(gloss.tokens)))}
    for duration in durations[:_LIMIT]:
        first = firsts[duration.start]
        if duration.relation != "for":
            continue
        before = gloss.before(first)
        onward = not {"next", "another", "more"}.isdisjoint(gloss.after(first, 4))
        if onward or (duration.length >= DAY and _HABITS.isdisjoint(before) and not _is_over(before)):
            return duration
    return None


def _is_over(before: list[str]) -> bool:
    done = {"was", "were", "did", "lived", "worked", "studied", "stayed", "spent", "had", "known", "taught", "played"}
    return not done.isdisjoint(before[:6])
