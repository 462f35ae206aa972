"""Lengths of time: "50 minutes", "an hour and a half", "the day before"."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from assistant.domain.dates.arithmetic import UNIT_LENGTHS
from assistant.domain.dates.gloss import Gloss
from assistant.domain.dates.parts import matches

Relation = Literal["for", "before", "after", "in", "ago"]

_NUMBER = r"\d{1,4}(?:[.,]\d{1,2})?"
_UNIT = "(?:seconds|minutes?|hours?|h|days?|nights?|weeks?|fortnights?|months?|years?)"
LENGTH = (
    rf"(?:a half|half a|half|{_NUMBER}|a)(?: and a half| and a quarter)?(?: more| full| whole)? {_UNIT}"
    r"(?: and(?: a)? half| and(?: a)? quarter| and 3 quarters)?"
    rf"(?:(?: and)? \d\d? (?:minutes?|hours?|days?)|(?<=h) \d\d)?"
)
_LEADS: dict[str, Relation] = {"for": "for", "in": "in", "within": "in", "back": "ago", "ahead": "before"}
_TRAILS: dict[str, Relation] = {
    "ago": "ago", "back": "ago", "later": "after", "after": "after", "afterwards": "after", "from now": "in",
    "before": "before", "beforehand": "before", "earlier": "before", "early": "before", "ahead": "before",
    "prior": "before", "in advance": "before",
}  # fmt: skip
_PATTERN = (
    rf"(?:(?P<lead>{'|'.join(_LEADS)}) (?:the next |about |around |another |exactly )?)?"
    rf"(?P<length>{LENGTH}|the (?:day|night|week|month)(?= before| after))(?: (?P<trail>{'|'.join(_TRAILS)}))?"
)
_RATES = frozenset("once twice times per every".split())
_COUNTED = frozenset("minutes hours days nights dollars bucks euro euros pounds quid km miles".split())


@dataclass(frozen=True)
class Duration:
    """A month counts as 30 days in `length` and a year as 365; `advance` follows the calendar instead."""

    start: int
    end: int
    text: str
    length: timedelta
    relation: Relation | None
    unit: str


def read_length(words: str) -> tuple[timedelta, str]:
    """The length and the largest unit of words that match `LENGTH`."""
    total, count, units = timedelta(), 0.0, list[str]()
    words = words.replace("a half", "half").replace("half a", "half").replace("a quarter", "quarter")
    for word in words.replace("3 quarters", "half quarter").split():
        unit = "hour" if word == "h" else word.removesuffix("s")
        if unit == "fortnight":
            unit, count = "week", 2 * count
        if unit in UNIT_LENGTHS:
            total, count = total + count * UNIT_LENGTHS[unit], 0
            units.append(unit)
        elif word[0].isdigit():
            count = float(word.replace(",", "."))
        else:
            count += {"a": 1, "the": 1, "half": 0.5, "quarter": 0.25}.get(word, 0)
    return total + count * UNIT_LENGTHS[units[-1] if count < 1 else "minute"], units[0]


def durations_in(gloss: Gloss, clock_words: set[int]) -> list[Duration]:
    found = []
    reached = 0
    for match, first, stop in matches(_PATTERN, gloss):
        previous = gloss.word(first - 1)
        is_rate = previous in _RATES or (match["whole"].startswith("a ") and _is_amount(gloss, first - 1))
        if first < reached or first in clock_words or is_rate or gloss.word(stop) == "old":
            continue
        length, unit = read_length(match["length"])
        relation = _TRAILS.get(match["trail"]) or _LEADS.get(match["lead"])
        if match["trail"] == "later" and not gloss.span(first, stop)[2].isascii():
            relation = "in"
        found.append(Duration(*gloss.span(first, stop), length, relation, unit))
        reached = stop
    return found


def _is_amount(gloss: Gloss, index: int) -> bool:
    if index < 0:
        return False
    written = gloss.span(index, index + 1)[2]
    is_number = gloss.word(index).isdigit() or (written[-1].isdigit() and ":" not in written)
    return (is_number and gloss.word(index - 1) != "at") or gloss.word(index) in _COUNTED
