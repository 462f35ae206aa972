"""The times, dates, sums and addresses that stand in a rule's words. A form may hold no others."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cached_property

from assistant.domain.dates import When, describe, find_durations, find_period, find_whens
from assistant.domain.numerals import MULTIPLES
from assistant.domain.text import unaccented, words
from assistant.domain.values import Value
from assistant.domain.values.amounts import find_amounts
from assistant.rules.extents import DAY
from assistant.rules.form import Provision
from assistant.rules.requirements.avoid import Avoid
from assistant.rules.requirements.bounds import Bound, numeral
from assistant.rules.requirements.measures import MINUTES, MONEY
from assistant.rules.requirements.mentions import Mention
from assistant.rules.requirements.paths import Paths
from assistant.rules.requirements.recipients import ADDRESS, DOMAIN, Copy, Recipients
from assistant.rules.requirements.slots import PARTS_OF_DAY, TimeSlot, clock
from assistant.rules.requirements.times import Times
from assistant.rules.words import holds

_CLOCK = re.compile(
    r"(?<![\d$€£.,])(\d\d?)(?:[:.h]?([0-5]\d))?(?![\d%]|(?:st|nd|rd|th)\b)(?: ?([ap])\.?m(?![a-z]))?", re.IGNORECASE
)
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_NOON = 12 * 60


@dataclass(frozen=True)
class Grounds:
    text: str
    said_at: datetime

    @cached_property
    def whens(self) -> list[When]:
        return find_whens(self.text, self.said_at, "future")

    @cached_property
    def clocks(self) -> set[int]:
        """Minutes into the day. An hour with no am or pm may be either."""
        found: set[int] = set()
        for hour, minute, half in _CLOCK.findall(_ISO_DATE.sub(" ", self.text)):
            at = int(hour) * 60 + int(minute or 0)
            if half:
                found.add(at % _NOON + _NOON * (half.lower() == "p"))
            elif at <= DAY:
                found |= {at, at + _NOON} if at < _NOON and not hour.startswith("0") else {at}
        for when in self.whens:
            said = {at.hour * 60 + at.minute for at in (when.time, when.end_time) if at is not None}
            is_open = not re.search(r"\d", when.text)  # digits were read above, with their am or pm
            found |= said | {(at + _NOON) % DAY for at in said if is_open and at % _NOON}
        spelled = (value.number or 0 for value in self.amounts if value.kind == "number" and not value.text.isdigit())
        return found | {int(hour) * 60 + half for hour in spelled if 1 <= hour < 12 for half in (0, _NOON)}

    @cached_property
    def dates(self) -> set[date]:
        """With the days on either side, since "before the 8th" ends on the 7th."""
        days = {day for when in self.whens if not when.repeat for day in (when.day, when.last_day) if day}
        days |= {end.date() for end in find_period(self.text, self.said_at) or () if end}
        near = {day + timedelta(days=step) for day in days if 1900 < day.year < 8999 for step in (-1, 0, 1)}
        return near | {self.said_at.date()} if near else near

    @cached_property
    def amounts(self) -> list[Value]:
        return [value for value in find_amounts(self.text) if value.number is not None]

    @cached_property
    def counts(self) -> set[float]:
        spelled = {MULTIPLES[word] for word in words(self.text) if word in MULTIPLES}
        return {value.number or 0 for value in self.amounts if value.kind == "number"} | spelled

    @cached_property
    def lengths(self) -> set[float]:
        """In minutes."""
        return {found.length.total_seconds() / 60 for found in find_durations(self.text)}

    @cached_property
    def addresses(self) -> list[str]:
        domains = ["@" + domain.lstrip("@") for domain in DOMAIN.findall(self.text)]
        return list(dict.fromkeys(ADDRESS.findall(self.text) + domains))

    def named_dates(self) -> list[str]:
        """What code makes of each date, so that the model need not work it out."""
        return [
            f"“{when.text}” is {when.day}" + (f" to {when.last_day}" if when.last_day else "")
            for when in self.whens
            if when.day
            and not when.repeat
            and (not when.weekdays or re.search(r"\d", when.text))
            and when.time is None
            and (when.last_day or when.day) >= self.said_at.date()
        ]

    def dates_in_words(self) -> str:
        return "; ".join([f"today is {describe(self.said_at.date())}", *self.named_dates()]) if self.dates else ""

    def faults(self, provision: Provision) -> Iterator[str]:
        """What the line holds that the words do not."""
        for part in (provision.requirement, provision.condition):
            if isinstance(part, Times):
                yield from self.faults_in(part.slots)
            elif isinstance(part, Bound) and not self._has_number(part):
                yield f"the user did not say {numeral(part.limit)} {part.currency or part.unit}"
        requirement, copied = provision.requirement, []
        if isinstance(requirement, Copy):
            copied = [requirement.person]
        elif isinstance(requirement, Recipients):
            copied = list(requirement.who)
        elif isinstance(requirement, Paths | Avoid):
            copied = list(requirement.names)
        elif isinstance(requirement, Mention):
            copied = re.findall(r"\w*\d\w*", requirement.point, re.ASCII)
        for text in (*copied, *provision.scope.people):
            must_match = text != text.lower() or re.search(r"[@/\d]", text)
            if must_match and unaccented(text).strip("@*/") not in unaccented(self.text):
                yield from () if "@" not in text and holds(self.text, text) else (f"the user did not say “{text}”",)

    def faults_in(self, slots: tuple[TimeSlot, ...]) -> Iterator[str]:
        usual = {minute for edges in PARTS_OF_DAY.values() for minute in edges}
        usual |= {at.hour * 60 + at.minute for when in self.whens for at in when.part_of_day or ()}
        for slot in slots:
            for minute in {slot.start, slot.end} - usual - self.clocks if self._is_legible else ():
                yield f"the user did not say {clock(minute)}"
            for day in (slot.first, slot.last) if self.dates else ():
                if day and not min(self.dates) <= day <= max(self.dates):
                    yield f"the user did not say {day}"

    @property
    def _is_legible(self) -> bool:
        """Numbers that are spelled out in a language that code does not read cannot be checked."""
        return bool(re.search(r"\d", self.text)) or self.text.isascii()

    def _has_number(self, bound: Bound) -> bool:
        numbers = {value.number or 0 for value in self.amounts} | self.counts
        with suppress(ValueError):
            numbers |= {float(written) for written in re.findall(r"-?\d+(?:\.\d+)?", self.text)}
        if bound.unit == MINUTES:
            numbers |= self.lengths | {60 * number for number in numbers}
        # "Fewer than three" is at most two.
        slack = 0.011 if bound.unit == MONEY else 1
        return not numbers or any(abs(bound.limit - number) <= slack for number in numbers)
