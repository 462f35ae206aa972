"""Parses the form language, which docs/rules.md describes. `form.printed` is its inverse."""

import re
from dataclasses import replace
from datetime import date, timedelta

from assistant.domain.errors import InputError
from assistant.rules.extents import DAY
from assistant.rules.form import NO_FORM, Form, Provision
from assistant.rules.kinds import OF_RULES
from assistant.rules.requirements.avoid import Avoid
from assistant.rules.requirements.base import Requirement
from assistant.rules.requirements.bounds import PER, Bound
from assistant.rules.requirements.choices import Choice
from assistant.rules.requirements.measures import MINUTES, MONEY, UNITS
from assistant.rules.requirements.mentions import Mention
from assistant.rules.requirements.never import Judged, Never
from assistant.rules.requirements.paths import Paths
from assistant.rules.requirements.recipients import Copy, Recipients
from assistant.rules.requirements.slots import (
    DAY_GROUPS,
    DAY_NAMES,
    DAYS,
    ORDINALS,
    PARTS_OF_DAY,
    SMALL_HOURS,
    TimeSlot,
)
from assistant.rules.requirements.times import During, Gap, Times
from assistant.rules.requirements.without import Without
from assistant.rules.scope import Scope

MOST_LINES = 12
_TEXT, _DATE, _CLOCK = r'"(?:[^"\\]|\\.)*"', r"\d{4}-\d\d-\d\d", r"\d\d?:\d\d"
_NUMBER, _CURRENCY = r"-?\d{1,12}(?:\.\d{1,6})?", r"[A-Z]{3}|\$|kr"
_TOKEN = re.compile(rf"{_TEXT}|{_DATE}|{_CLOCK}|(?<!\d){_NUMBER}|\w+|\S")
_SPELLED_DAYS = {name.lower() + end: DAYS[day] for day, name in enumerate(DAY_NAMES) for end in ("", "s")}
_REQUIREMENTS = "never, only, ask, at most, at least, without, suits, avoid, always, mention or judged"


class FormError(InputError):
    """Says what was expected where."""


def parse(text: str) -> Form:
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    if [line.lower() for line in lines] == [NO_FORM]:
        return ()
    if not 0 < len(lines) <= MOST_LINES:
        raise FormError(f"A form has 1 to {MOST_LINES} lines, or is the word {NO_FORM}.")
    return tuple(dict.fromkeys(_Line(line).provision() for line in lines))


def parse_slots(text: str) -> tuple[TimeSlot, ...]:
    line = _Line(text)
    slots = line.slots()
    line.end()
    return slots


class _Line:
    def __init__(self, text: str) -> None:
        self._tokens = [_SPELLED_DAYS.get(token.lower(), token) for token in _TOKEN.findall(text)]
        self._at = 0

    def provision(self) -> Provision:
        scope, condition = self._scope(), self._condition()
        asks = self._take("ask")
        requirement = Never() if asks else self._requirement()
        asks = asks or self._take("or", "ask")
        self.end()
        return Provision(scope, requirement, asks, condition)

    def end(self) -> None:
        if self._next():
            raise self._expected("the end of the line")

    def slots(self) -> tuple[TimeSlot, ...]:
        slots = [self._slot()]
        while self._next(1) != "ask" and self._take("or"):
            slots.append(self._slot())
        return tuple(slots)

    def _scope(self) -> Scope:
        kinds = [self._one_of(OF_RULES, "a kind of action")]
        while self._take(","):
            kinds.append(self._one_of(OF_RULES, "a kind of action"))
        scope = Scope(tuple(dict.fromkeys(kinds)))
        while True:
            if self._take("for", "me"):
                scope = replace(scope, own=True)
            elif self._take("about"):
                scope = replace(scope, topics=scope.topics + self._texts())
            elif self._take("for"):
                scope = replace(scope, people=scope.people + self._texts())
            elif self._take("except"):
                scope = replace(scope, unless=scope.unless + self._texts())
            else:
                return scope

    def _condition(self) -> Bound | Times | None:
        if not self._take("if"):
            return None
        is_floor = self._take("under")
        return self._bound(is_floor) if is_floor or self._take("over") else Times(self.slots())

    def _requirement(self) -> Requirement:
        arrival, of_tip = self._take("arriving"), self._take("tip")
        if of_tip or self._next() == "at":
            return self._limit(of_tip)
        if arrival or self._next() in ("never", "only"):
            return self._restriction(self._one_of(("never", "only"), "a restriction") == "only", arrival)
        if self._next() in ("without", "suits"):
            is_diet = self._one_of(("without", "suits"), "") == "suits"
            return Without(self._texts(), is_diet)
        if self._take("always"):
            is_blind = self._take("bcc")
            return Copy(self._text(), is_blind) if is_blind or self._take("with") else Choice(self._texts())
        if self._take("avoid"):
            return Avoid(self._texts())
        if self._take("mention"):
            return Mention(self._text())
        if self._take("judged"):
            return Judged()
        raise self._expected(_REQUIREMENTS)

    def _limit(self, of_tip: bool) -> Bound | Gap:
        self._one_of(("at",), "a limit")
        bound = self._bound(self._one_of(("most", "least"), "a limit") == "least")
        if bound == Bound(bound.limit, MINUTES, True) and 1 <= bound.limit <= 31 * DAY and self._take("apart"):
            return Gap(int(bound.limit))
        return replace(bound, of_tip=of_tip)

    def _restriction(self, only: bool, arrival: bool) -> Requirement:
        if not arrival:
            if self._take("to"):
                return Recipients(self._texts(), only)
            if self._take("in"):
                return Paths(self._texts(), only)
            if self._take("during"):
                return During(self._text(), not only)
            if not only and (ban := self._ban()):
                return ban
        return Times(self.slots(), not only, arrival)

    def _ban(self) -> Requirement | None:
        """A bare "never", or another way to write a limit, `without` or `avoid`."""
        is_floor = self._take("under")
        if is_floor or self._take("over"):
            return self._bound(is_floor)
        if self._take("with"):
            return Without(self._texts())
        if self._take("at"):
            return Avoid(self._texts())
        return Never() if self._next() in ("", "or") else None

    def _bound(self, is_floor: bool) -> Bound:
        limit, currency = float(self._match(_NUMBER, "a number")), None
        if self._take("hours") or self._take("hour"):
            limit, unit = limit * 60, MINUTES
        elif self._next().startswith('"'):
            unit = self._text()
        elif named := next((unit for unit in UNITS if self._take(unit) or self._take(unit.removesuffix("s"))), None):
            unit = named
        else:
            wanted = f'a currency such as EUR, one of {", ".join(UNITS)}, hours, or what is counted in "quotes"'
            unit, currency = MONEY, self._match(_CURRENCY, wanted)
        return Bound(limit, unit, is_floor, currency, self._one_of(PER, "a period") if self._take("per") else "")

    def _slot(self) -> TimeSlot:
        began, slot = self._at, TimeSlot()
        if self._take("on"):
            if re.fullmatch(_DATE, self._next()):
                day = self._date()
                slot = TimeSlot(first=day, last=day)
            else:
                nth = ORDINALS[self._one_of(tuple(ORDINALS), "")] if self._next() in ORDINALS else 0
                slot = TimeSlot(self._weekdays(), nth=nth)
        slot = replace(slot, first=self._date()) if self._take("from") else slot
        slot = replace(slot, last=self._date()) if self._take("until") else slot
        if re.fullmatch(_DATE, self._next(1)) and self._take("before"):
            slot = replace(slot, last=self._date() - timedelta(days=1))
        if re.fullmatch(_DATE, self._next(1)) and self._take("after"):
            slot = replace(slot, first=self._date() + timedelta(days=1))
        start, end = self._hours()
        if self._at == began:
            raise self._expected("a time: on fri, before 10:00, after 18:00, 12:00-13:00, mornings, until 2030-06-30")
        if start in (end, DAY) or (slot.first and slot.last and slot.first > slot.last):
            raise FormError("That stretch of time is empty.")
        return replace(slot, start=start, end=end)

    def _weekdays(self) -> frozenset[int]:
        days: set[int] = set()
        while not days or self._take(","):
            name = self._one_of((*DAYS, *DAY_GROUPS), "a day")
            days |= DAY_GROUPS.get(name) or {DAYS.index(name)}
        return frozenset(days)

    def _hours(self) -> tuple[int, int]:
        if self._next() in PARTS_OF_DAY:
            return PARTS_OF_DAY[self._one_of(tuple(PARTS_OF_DAY), "")]
        if self._take("before"):
            return 0, self._clock() or DAY
        if self._take("after"):
            start = self._clock() % DAY
            return start, DAY if start else SMALL_HOURS
        if not re.fullmatch(_CLOCK, self._next()):
            return 0, DAY
        start = self._clock()
        self._one_of(("-",), "a dash")
        return start % DAY, self._clock() or DAY

    def _clock(self) -> int:
        hours, minutes = map(int, self._match(_CLOCK, "a time such as 09:30").split(":"))
        if minutes > 59 or hours * 60 + minutes > DAY:
            raise FormError(f"{hours}:{minutes:02} is not a time of day.")
        return hours * 60 + minutes

    def _date(self) -> date:
        written = self._match(_DATE, "a date such as 2030-06-30")
        try:
            day = date.fromisoformat(written)
        except ValueError:
            raise FormError(f"{written} is not a date.") from None
        if not 1900 < day.year < 9000:
            raise FormError(f"{written} is too far off.")
        return day

    def _texts(self) -> tuple[str, ...]:
        texts = [self._text()]
        while self._take(",") or (self._next(1).startswith('"') and self._take("or")):
            texts.append(self._text())
        return tuple(texts)

    def _text(self) -> str:
        text = re.sub(r'\\(["\\])', r"\1", self._match(_TEXT, 'some words in "quotes"')[1:-1]).strip()
        if not text:
            raise FormError("There is nothing between the quotes.")
        return text

    def _next(self, ahead: int = 0) -> str:
        return "".join(self._tokens[self._at + ahead :][:1]).lower()

    def _take(self, *words: str) -> bool:
        found = all(self._next(ahead) == word for ahead, word in enumerate(words))
        self._at += len(words) * found
        return found

    def _one_of(self, words: tuple[str, ...], what: str) -> str:
        word = self._next()
        if word not in words:
            raise self._expected(f"{what} ({', '.join(words)})")
        self._at += 1
        return word

    def _match(self, pattern: str, what: str) -> str:
        if not self._next() or not re.fullmatch(pattern, self._tokens[self._at]):
            raise self._expected(what)
        self._at += 1
        return str(self._tokens[self._at - 1])

    def _expected(self, what: str) -> FormError:
        where = f"at “{self._tokens[self._at][:40]}”" if self._next() else "at the end of the line"
        return FormError(f"Expected {what} {where}.")
