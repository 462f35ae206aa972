"""Joins neighbouring parts into whole expressions, and settles what each means."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, tzinfo
from typing import TypeAlias

from assistant.domain.dates import clocks, days, repeats, stretches
from assistant.domain.dates.arithmetic import DAY, add_months, advance, monday_of, month_end, on_the_clock
from assistant.domain.dates.durations import LENGTH, read_length
from assistant.domain.dates.gloss import Gloss
from assistant.domain.dates.parts import Kind, Part, Prefer, find_parts, matches
from assistant.domain.dates.tense import is_moved, points_back

_Time: TypeAlias = time
_Group = dict[Kind, Part]

RULES = (*repeats.RULES, *days.RULES, *stretches.RULES, *clocks.RULES)
_FILLERS = frozenset(", at on of in the from around about by starting s".split())
_CLASHES: tuple[set[Kind], ...] = ({"date", "ordinal"}, {"date", "span"}, {"instant", "clock"}, {"instant", "date"},
                                   {"instant", "weekday"}, {"instant", "span"}, {"instant", "ordinal"})  # fmt: skip
_OFFSET = rf"(?P<length>{LENGTH}|the (?:day|night|week)) (?P<way>from|after|before|on)"
_WEEK_OF = "(?:the )?(?P<unit>week|weekend) (?:of|commencing|beginning|starting)"
_MINUTES_A_DAY = 24 * 60
_DAWN = time(5)


@dataclass(frozen=True)
class When:
    start: int
    end: int
    text: str
    day: date | None = None
    last_day: date | None = None
    time: _Time | None = None
    end_time: _Time | None = None
    part_of_day: tuple[_Time, _Time] | None = None
    weekdays: frozenset[int] = frozenset()
    repeat: str | None = None

    def moment(self, zone: tzinfo | None) -> datetime | None:
        return None if self.day is None or self.time is None else on_the_clock(self.day, self.time, zone)


@dataclass(frozen=True)
class Placed:
    """A When, and the words of the gloss that it covers."""

    when: When
    first: int
    stop: int


class Resolver:
    def __init__(self, gloss: Gloss, now: datetime, prefer: Prefer) -> None:
        self._gloss, self._now, self._prefer = gloss, now, prefer

    def whens(self) -> list[Placed]:
        # Of matches that end together, the first is the longest.
        offsets = {stop: (match, first) for match, first, stop in reversed(list(matches(_OFFSET, self._gloss)))}
        weeks = {stop: (match, first) for match, first, stop in reversed(list(matches(_WEEK_OF, self._gloss)))}
        found: list[Placed] = []
        for group in self._groups():
            placed = self._resolve(group)
            free = found[-1].stop if found else 0
            try:
                if (week := weeks.get(placed.first)) and week[1] >= free:
                    placed = self._week_of(placed, week[0]["unit"], week[1])
                elif (offset := offsets.get(placed.first) or offsets.get(placed.first + 1)) and offset[1] >= free:
                    placed = self._offset(placed, offset[0]["length"], offset[0]["way"], offset[1], group)
                if found and (joined := self._range(found[-1], placed)):
                    found.pop()
                    placed = joined
            except (ValueError, OverflowError):  # off the end of the calendar
                continue
            found.append(placed)
        return found

    def _groups(self) -> list[_Group]:
        groups: list[_Group] = []
        reached = 0
        for part in find_parts(RULES, self._gloss, self._now, self._prefer):
            near = groups and part.first - reached <= 2
            gap = self._gloss.words[reached : part.first] if near else []
            if near and _FILLERS.issuperset(gap) and _fits(groups[-1], part, "," in gap):
                groups[-1][part.kind] = part
            else:
                groups.append({part.kind: part})
            reached = part.stop
        return groups

    def _place(self, when: When, first: int, stop: int) -> Placed:
        start, end, text = self._gloss.span(first, stop)
        return Placed(replace(when, start=start, end=end, text=text), first, stop)

    def _resolve(self, group: _Group) -> Placed:
        parts = list(group.values())
        first, stop = parts[0].first, parts[-1].stop
        daypart = next((part.daypart for part in reversed(parts) if part.daypart), None)
        weekdays = frozenset[int]().union(*(part.weekdays for part in parts))
        when = When(0, 0, "", *_days(group), weekdays=weekdays, repeat=_repeat(group))
        when = replace(when, part_of_day=clocks.DAYPARTS[daypart] if daypart else None)
        if "instant" in group:
            when = replace(when, time=group["instant"].exact)
        elif "clock" in group:
            when = self._with_time(when, group["clock"], daypart, first, stop)
        return self._place(when, first, stop)

    def _with_time(self, when: When, part: Part, daypart: str | None, first: int, stop: int) -> When:
        assert part.clock
        nearby = self._gloss.before(first) + self._gloss.after(stop)
        hint = daypart or (None if part.clock.settled else clocks.hinted_daypart(nearby))
        if not daypart and hint in ("evening", "night") and not 4 <= part.clock.hour < 12:
            hint = None  # a table at 1 is lunch
        if not daypart and self._gloss.after(stop, 3)[::2] == ["or", "pm"] and not part.clock.settled:
            hint = "afternoon"
        begins, ends = clocks.settle(part.clock, hint), None
        if part.end_clock:
            begins, ends = clocks.settle_range(part.clock, part.end_clock, hint)
        is_today = when.day == self._now.date()
        if is_today and not (hint or part.clock.settled or part.end_clock) and begins < 12 * 60:
            past = self._prefer == "past" or (self._prefer == "auto" and points_back(self._gloss, first, stop))
            begins += 12 * 60 if not past and _time(begins) < self._now.time() else 0
        # Said before dawn, "tonight at 2" is still to come today.
        carries = begins >= _MINUTES_A_DAY and not (is_today and daypart and self._now.time() < _DAWN)
        day = when.day + DAY if when.day and carries and not when.last_day and when.day < date.max else when.day
        return replace(when, day=day, time=_time(begins), end_time=None if ends is None else _time(ends))

    def _week_of(self, placed: Placed, unit: str, first: int) -> Placed:
        day = placed.when.day
        if day is None or placed.when.last_day:
            return placed
        monday = monday_of(day + DAY if unit == "week" else day)  # the week of a Sunday is the one it opens
        when = replace(placed.when, day=monday + (5 if unit == "weekend" else 0) * DAY, last_day=monday + 6 * DAY)
        return self._place(replace(when, weekdays=frozenset()), first, placed.stop)

    def _offset(self, placed: Placed, words: str, way: str, first: int, group: _Group) -> Placed:
        """ "A week from Tuesday" is a day, but "2 nights from 12 May" is a stay that starts on one."""
        when, (length, unit) = placed.when, read_length(words)
        short = unit in ("second", "minute", "hour")
        if when.day is None or when.last_day or (short and when.time is None):
            return placed
        if way in ("from", "on"):
            from_today = when.day == self._now.date() and way == "from"
            lasts = self._gloss.word(first - 1) == "for" and not (from_today and unit == "week")
            by_name = set(group) <= {"weekday", "clock", "daypart"} or when.day - self._now.date() in (0 * DAY, DAY)
            if short or unit == "night" or lasts or not by_name or (way == "on" and words != "a week"):
                return placed
        start = on_the_clock(when.day, when.time or time(12), self._now.tzinfo)
        moment = advance(start, -length if way == "before" else length, unit)
        weekdays = when.weekdays if moment.weekday() in when.weekdays else frozenset()
        when = replace(when, day=moment.date(), time=when.time and moment.time(), weekdays=weekdays)
        return self._place(when, first, placed.stop)

    def _range(self, left: Placed, right: Placed) -> Placed | None:
        a, b = left.when, right.when
        if right.first - left.stop != 1 or not (a.day and b.day) or a.repeat or b.repeat or a.end_time:
            return None
        link, lead = self._gloss.word(left.stop), self._gloss.word(left.first - 1)
        if link not in ("to", "-", "until", "through") and (lead, link) != ("between", "and"):
            return None
        if link == "to" and is_moved(self._gloss, left.first):
            return None
        day, last = a.day, b.last_day or b.day
        if last < day:  # each end was read alone, and today lies between them
            if a.weekdays and b.weekdays and day - last < 7 * DAY:
                last += 7 * DAY
            elif day - last > 31 * DAY:
                day = day.replace(year=day.year - 1)
        if last < day:
            return None
        when = replace(a, day=day, last_day=last if last > day else None, weekdays=frozenset())
        when = replace(when, end_time=b.time) if a.time else replace(when, time=b.time, end_time=b.end_time)
        return self._place(when, left.first, right.stop)


def _time(minutes: int) -> time:
    return time(*divmod(minutes % _MINUTES_A_DAY, 60))


def _fits(group: _Group, part: Part, after_comma: bool) -> bool:
    if _names_the_year(group, part):
        return True
    if part.kind in group or any({part.kind, kind} in _CLASHES for kind in group):
        return False
    dated = group.get("date") or group.get("ordinal")
    if part.kind == "weekday" and dated and dated.day:
        return dated.day.weekday() in part.weekdays or not after_comma
    return not (after_comma and part.kind == "date" and "weekday" in group and "clock" in group)


def _names_the_year(group: _Group, part: Part) -> bool:
    """As in "5 March next year"."""
    span, dated = (part, group.get("date")) if part.kind == "span" else (group.get("span"), part)
    if part.kind in group or not (span and span.day and span.last_day and dated and dated.kind == "date"):
        return False
    return span.last_day - span.day > 360 * DAY and (dated.first == span.stop or span.first == dated.stop)


def _days(group: _Group) -> tuple[date | None, date | None]:
    span, weekday, ordinal = group.get("span"), group.get("weekday"), group.get("ordinal")
    dated = group.get("instant") or group.get("date")
    if span and span.day and span.last_day:
        if dated and dated.day:
            return add_months(dated.day, 12 * (span.day.year - dated.day.year)), None
        if ordinal and ordinal.day and ordinal.day.day <= month_end(span.day).day:
            return span.day.replace(day=ordinal.day.day), None
        if weekday and weekday.day and span.last_day - span.day < 7 * DAY:
            day = monday_of(span.day) + weekday.day.weekday() * DAY
            return day, weekday.last_day and day + (weekday.last_day - weekday.day)
        return span.day, span.last_day
    if dated and dated.day and weekday and weekday.day and dated.by_weeks:
        return monday_of(dated.day) + weekday.day.weekday() * DAY, None  # "in two weeks on Friday"
    chosen = dated or ordinal or (None if "repeat" in group else weekday)
    return (chosen.day, chosen.last_day) if chosen else (None, None)


def _repeat(group: _Group) -> str | None:
    rule = group["repeat"].repeat if "repeat" in group else None
    if rule and "BY" not in rule:
        if "weekday" in group and ("WEEKLY" in rule or rule == "FREQ=DAILY"):
            return f"{rule.replace('DAILY', 'WEEKLY')};{repeats.by_day(group['weekday'].weekdays)}"
        if "MONTHLY" in rule and "ordinal" in group and (day := group["ordinal"].day):
            return f"{rule};BYMONTHDAY={day.day}"
    return rule
