"""Dates as files spell them."""

import re
import warnings
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from dateutil import parser

from assistant.domain.errors import InputError
from assistant.domain.text import fold, shorten

Order = Literal["day-first", "month-first"]

_NUMBER = re.compile(r"-?\d{1,19}(\.\d+)?")
_NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d{1,2})([./-]) ?(\d{1,2})\2 ?(\d{4}|\d{2})(?![\d:./-])")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[年./] ?(\d{1,2}) ?[月./] ?(\d{1,2})日?")
_CHINESE_TIME = re.compile(r"(上午|下午) ?([\d:]+)")
_SPREADSHEET_DAYS = range(20_000, 80_000)  # 1954 to 2119; as seconds these would all be 1 January 1970
_YEARS = range(1900, 2200)


class Times:
    """Reads one file's dates. Whether 01/02/2024 is in January is decided for the whole file, by `settle`."""

    def __init__(self, now: datetime, order: Order | None = None) -> None:
        self.now = now
        self._order = order
        self._shown: dict[Order, str] = {}
        self._doubt: str | None = None

    def read(self, value: Any, where: str) -> datetime | None:
        """None for an empty value. A time without an offset is local."""
        if value is None or not (text := str(value).strip()):
            return None
        try:
            moment = self._parse(text, where)
            moment = moment.astimezone(self.now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=self.now.tzinfo)
            if moment.year not in _YEARS:
                raise ValueError(moment.year)
        except (ValueError, ArithmeticError, OSError, parser.UnknownTimezoneWarning) as error:
            raise InputError(
                f"{where}: {shorten(text, 40)!r} is not a date. Write it like 2026-03-10T12:00, or leave it out."
            ) from error
        return moment

    def read_or_none(self, value: Any) -> datetime | None:
        """For a file that a program wrote, where the user cannot be asked to correct a date."""
        try:
            return self.read(value or None, "")
        except InputError:
            return None

    def settle(self) -> None:
        """Call it after reading the whole file, and then read it again: some dates were only guessed."""
        if self._order is not None:
            return
        if len(self._shown) > 1:
            raise InputError(
                f"The dates are written both ways: {' and '.join(self._shown.values())}. Write them like 2026-03-10."
            )
        if self._doubt and not self._shown:
            raise InputError(
                f"{self._doubt} could have the day or the month first. Add --dates day-first or --dates month-first."
            )
        self._order = next(iter(self._shown), None)

    def _parse(self, text: str, where: str) -> datetime:
        if len(text) > 80:
            raise ValueError("too long")
        if _NUMBER.fullmatch(text):
            return _from_number(text)
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            text = _YEAR_FIRST.sub(r"\1-\2-\3 ", fold(text).upper())
        text = _CHINESE_TIME.sub(lambda found: f"{found[2]} {'AM' if found[1] == '上午' else 'PM'}", text)
        text = _NUMERIC_DATE.sub(lambda found: self._in_order(found, where), text)
        # The parser fills what is missing from its default, so two defaults show whether anything was.
        with warnings.catch_warnings(action="error", category=parser.UnknownTimezoneWarning):
            one, other = (parser.parse(text, default=datetime(2000 + n, n, n)) for n in (1, 3))  # noqa: DTZ001
        if one != other:
            raise ValueError("a part of the date is missing")
        return one

    def _in_order(self, found: re.Match[str], where: str) -> str:
        first, second, year = int(found[1]), int(found[3]), int(found[4])
        if year < 100:
            year += 2000 if 2000 + year <= self.now.year + 10 else 1900
        order = self._order
        if order is None:
            if first > 12 or second > 12 or found[2] == ".":  # nobody writes the month first with dots
                order = "month-first" if second > 12 else "day-first"
                self._shown.setdefault(order, f"{found[0]!r} ({where})")
            elif first != second:
                self._doubt = self._doubt or f"{where}: {found[0]!r}"
        day, month = (second, first) if order == "month-first" else (first, second)
        if month > 12:
            raise ValueError("no such month")
        return f"{year}-{month:02}-{day:02}"


def _from_number(text: str) -> datetime:
    number = float(text)
    if len(text) == 8 and text.isdigit():
        return datetime.fromisoformat(text)
    if len(text) in (12, 14) and text.isdigit() and text.startswith(("19", "20")):
        return datetime.fromisoformat(f"{text[:8]}T{text[8:]}")
    if int(number) in _SPREADSHEET_DAYS:
        return datetime(1899, 12, 30) + timedelta(seconds=round(number * 86_400))  # noqa: DTZ001
    if number < 1e8:
        raise ValueError("too small for seconds since 1970")
    while number > 1e11:  # milliseconds, microseconds or nanoseconds
        number /= 1000
    return datetime.fromtimestamp(number, UTC)
