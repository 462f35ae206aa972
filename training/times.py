"""Draws days, times, lengths and repeats: each as someone might type it, and as a call must write it."""

from collections.abc import Callable
from datetime import time
from random import Random

from assistant.agent.said_values import twelve_hour
from assistant.domain.dates.vocabulary import MONTHS, WEEKDAYS

Drawn = tuple[str, dict[str, str]]  # the words, and the parts of the meaning that they give

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_SHORT_DAYS = {"tuesday": "tues", "wednesday": "weds", "thursday": "thurs"}
_LENGTHS = {
    "1 hour": ("an hour", "an hour", "1 hour", "one hour", "1h", "an hr"),
    "30 minutes": ("half an hour", "half an hour", "a half hour", "30 mins", "30 min", "thirty minutes"),
    "15 minutes": ("a quarter of an hour", "15 mins", "15 minutes", "fifteen minutes"),
    "90 minutes": ("an hour and a half", "90 mins", "1.5 hours", "90 minutes"),
    "2 hours": ("2 hours", "two hours", "2h", "2 hrs", "a couple of hours"),
    "3 hours": ("3 hours", "three hours", "3hrs"),
    "45 minutes": ("45 mins", "45 minutes", "45m", "three quarters of an hour"),
    "20 minutes": ("20 mins", "twenty minutes", "20 min"),
    "10 minutes": ("10 mins", "ten minutes", "10 minutes", "10m"),
}
_LONG_LENGTHS = {
    "1 day": ("a day", "one day", "1 day"),
    "2 days": ("two days", "2 days", "a couple of days"),
    "3 days": ("three days", "3 days"),
    "1 week": ("a week", "one week", "1 week"),
    "2 weeks": ("two weeks", "a fortnight", "2 weeks"),
}
_PARTS_OF_DAY = {"morning": "9am", "afternoon": "3pm", "evening": "6pm", "night": "8pm"}
_SPANS = {
    "this week": ("today", "Sunday"),
    "the rest of the week": ("today", "Sunday"),
    "next week": ("next Monday", "next Sunday"),
    "this weekend": ("Saturday", "Sunday"),
    "the weekend": ("Saturday", "Sunday"),
    "the next few days": ("today", "today, 3 days later"),
}


def _cased(rng: Random, name: str) -> str:
    short = rng.choice([name[:3], _SHORT_DAYS.get(name, name[:3])])
    return rng.choices([name, name.title(), short, short.title()], [5, 3, 2, 1])[0]


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def weekday(rng: Random) -> Drawn:
    name = rng.choice(list(WEEKDAYS))
    return _cased(rng, name), {"day": name.title()}


def ordinal_day(rng: Random) -> Drawn:
    words = f"the {_ordinal(rng.randint(1, 28))}"
    return words, {"day": words}


def date(rng: Random) -> Drawn:
    if rng.random() < 0.35:
        return ordinal_day(rng)
    number, name = rng.randint(1, 28), rng.choice(list(MONTHS))
    nth, month = _ordinal(number), _cased(rng, name)
    forms = [f"{number} {month}", f"{month} {number}", f"{month} {nth}", f"the {nth} of {month}", f"{nth} {month}"]
    return rng.choice(forms), {"day": f"{number} {name.title()}"}


def day(rng: Random, link: str = "") -> Drawn:
    kind = rng.choices(["weekday", "tomorrow", "date", "next", "this", "today", "after"], [34, 21, 21, 11, 6, 5, 2])[0]
    if kind == "tomorrow":
        return rng.choices(["tomorrow", "tmrw", "tmr", "tomorow", "tomoz"], [14, 3, 1, 1, 1])[0], {"day": kind}
    if kind == "today":
        return kind, {"day": kind}
    if kind == "after":
        return "the day after tomorrow", {"day": "tomorrow", "step": "1 day later"}
    words, meaning = date(rng) if kind == "date" else weekday(rng)
    if kind == "next":
        return rng.choices([f"next {words}", f"{words} next week"], [5, 1])[0], {"day": f"next {meaning['day']}"}
    return f"this {words}" if kind == "this" else link + words, meaning


def _written(hour: int, minute: int) -> str:
    return twelve_hour(time(hour, minute))


def clock(rng: Random, first: int = 9, last: int = 17) -> Drawn:
    """The half of the day is often left unsaid, so the hours must be those that the wording makes likely."""
    hour, minute = rng.randint(first, last), rng.choices([0, 30, 15, 45, 10, 20, 40, 50], [50, 26, 7, 7, 3, 3, 2, 2])[0]
    h, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    meaning = {"clock": _written(hour, minute)}
    if hour > 12 and rng.random() < 0.14:
        return f"{hour}:{minute:02}", {"clock": f"{hour}:{minute:02}"}
    if minute:
        mm = f"{minute:02}"
        forms = [f"{h}:{mm}", f"{h}:{mm}", f"{h}:{mm}{half}", f"{h}.{mm}", f"{h}:{mm} {half}", f"{h}{mm}{half}"]
        forms += {
            30: [f"half past {h}", f"half {_NUMBERS[h]}", f"half {h}", f"{_NUMBERS[h]} thirty"],
            15: [f"quarter past {h}", f"quarter past {_NUMBERS[h]}"],
            45: [f"quarter to {h % 12 + 1}", f"quarter to {_NUMBERS[h % 12 + 1]}"],
        }.get(minute, [])
    else:
        forms = [f"{h}{half}"] * 4 + [str(h)] * 3 + [f"{h} {half}", f"{h} {half.upper()}", _NUMBERS[h], f"{h}:00"]
        forms += [f"{h} o'clock", f"{h}ish", *(["noon"] * 5 + ["midday"] * 2) * (hour == 12)]
    return rng.choice(forms), meaning


def at(rng: Random, first: int = 9, last: int = 17) -> Drawn:
    words, meaning = clock(rng, first, last)
    return rng.choices(["at ", "@ ", "around "], [20, 1, 1])[0] + words, meaning


def when(rng: Random, first: int = 9, last: int = 17) -> Drawn:
    on, meaning = day(rng, rng.choice(["on ", ""]))
    words, more = (at if rng.random() < 0.7 or on[-1].isdigit() else clock)(rng, first, last)
    if first >= 18 and rng.random() < 0.25:
        on, meaning = rng.choice(["tonight", "tonight", "this evening"]), {"day": "today"}
    elif meaning["day"].isalpha() and meaning["day"] != "today" and rng.random() < 0.15:
        on += " night" if first >= 18 else " morning" if more["clock"].endswith("am") else " afternoon"
    is_reversed = rng.random() < 0.25 and not on[0].isdigit()
    return f"{words} {on}" if is_reversed else f"{on} {words}", meaning | more


def part_of_day(rng: Random) -> Drawn:
    part = rng.choice(list(_PARTS_OF_DAY))
    words, meaning = rng.choice([weekday(rng), ("tomorrow", {"day": "tomorrow"})])
    if part != "morning" and rng.random() < 0.3:
        return "tonight" if part == "night" else f"this {part}", {"day": "today", "clock": _PARTS_OF_DAY[part]}
    return f"{words} {part}", meaning | {"clock": _PARTS_OF_DAY[part]}


def from_to(rng: Random) -> Drawn:
    first = rng.randint(9, 16)
    last, minute = first + rng.randint(1, 4), rng.choice([0, 0, 0, 30])
    start, end = _written(first, 0), _written(last, minute)
    a, b = start[:-2], end[:-2]
    forms = [f"{a}-{b}", f"{a}-{end}", f"from {a} to {b}", f"{start} to {end}", f"from {start} until {end}"]
    return rng.choice([*forms, f"{a} till {b}", f"between {a} and {b}"]), {"clock": start, "end": end}


def length(rng: Random, days: float = 0.0) -> tuple[str, str]:
    if rng.random() < 0.1:
        number = rng.choice([5, 25, 35, 40, 50])
        return f"{number} {rng.choice(['minutes', 'mins', 'min'])}", f"{number} minutes"
    table = _LONG_LENGTHS if rng.random() < days else _LENGTHS
    [meaning] = rng.choices(list(table), [len(forms) ** 2 for forms in table.values()])
    return rng.choice(table[meaning]), meaning


def _a_length(key: str, form: str = "{}", words: str = "{}", days: float = 0.0) -> Callable[[Random], Drawn]:
    def draw(rng: Random) -> Drawn:
        said, meaning = length(rng, days)
        return words.format(said), {key: form.format(meaning)}

    return draw


def weekly(rng: Random) -> Drawn:
    first, second = sorted(rng.sample(list(WEEKDAYS), 2), key=list(WEEKDAYS).index)
    name = rng.choice([first, second])
    said, title = _cased(rng, name), name.title()
    both = f"every {first.title()} and {second.title()}"
    words, repeat, start = rng.choice(
        [(f"every {said}", f"every {title}", title)] * 4
        + [
            (rng.choice([f"on {name}s", f"{title}s", f"each {said}", f"weekly on {said}"]), f"every {title}", title),
            (rng.choice([f"{name}s", f"{said} every week"]), f"every {title}", title),
            (rng.choice([f"every other {said}", f"every second {said}"]), f"every other {title}", title),
            (rng.choice([f"{first}s and {second}s", f"every {first[:3]} and {second[:3]}"]), both, first.title()),
        ]
    )
    return words, {"repeat": repeat, "day": start}


def every(rng: Random) -> Drawn:
    nth = f"the {_ordinal(rng.choice([1, 1, 2, 3, 5, 10, 15, 20, 25, 28]))}"
    daily = rng.choice(["every day", "every day", "daily", "each day", "everyday"])
    working = rng.choice(["every weekday", "on weekdays", "weekdays", "mon to fri", "every work day"])
    monthly = rng.choice([f"on {nth} of every month", f"monthly on {nth}", f"every month on {nth}"])
    others = [(daily, {"repeat": "every day"})] * 2 + [(working, {"repeat": "every weekday"})]
    return rng.choice([*others, (monthly, {"repeat": "every month", "day": nth}), weekly(rng), weekly(rng)])


def span(rng: Random) -> Drawn:
    if rng.random() < 0.45:
        words = rng.choice(list(_SPANS))
        return words, dict(zip(("day", "end"), _SPANS[words], strict=True))
    return ("today", {"day": "today"}) if rng.random() < 0.25 else day(rng)


SLOTS: dict[str, Callable[[Random], Drawn]] = {
    "day": day,
    "on": lambda rng: day(rng, "on "),
    "weekday": weekday,
    "date": date,
    "time": clock,
    "am": lambda rng: clock(rng, 6, 9),
    "pm": lambda rng: clock(rng, 18, 21),
    "at": at,
    "when": when,
    "eve": lambda rng: when(rng, 18, 21),
    "part": part_of_day,
    "range": from_to,
    "in": _a_length("step", "{} later", "in {}", 0.15),
    "for": _a_length("end", "{} later"),
    "by": _a_length("by", days=0.25),
    "mins": _a_length("by"),
    "every": every,
    "weekly": weekly,
    "span": span,
}
