"""Planning: the model says what needs time, and code finds slots that are free and within the rules."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from assistant.agent.check import verdict_on
from assistant.agent.next_step import MAX_OFFERS, OFFERED, offer
from assistant.agent.state import TurnState
from assistant.domain.calls import Call, Json, Source, ToolSpec
from assistant.domain.dates import describe
from assistant.domain.text import fold
from assistant.rules.guard import Verdict
from assistant.tools.arguments import schema_problem, tidied
from assistant.tools.builtin.calendar import calendar_create
from assistant.tools.builtin.define import day, minutes, one_line, text
from assistant.tools.calendar.agenda import WAKING_HOURS
from assistant.tools.times import DAY, as_moment, day_of, local_iso, read_span, read_time
from assistant.tools.tool import ToolError

Slot = tuple[datetime, datetime]

_STEP = timedelta(minutes=30)
_BREATHER = timedelta(minutes=15)
_LONGEST_PLAN = 31 * DAY
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_PARTS = {"morning": (time(8), time(12)), "afternoon": (time(13), time(18)), "evening": (time(18), time(22))}

PLAN = ToolSpec(
    "calendar_plan",
    "Offer free slots, within the rules, for one activity. To plan a day or week, call it for each thing to fit in.",
    {
        "type": "object",
        "properties": {
            "title": text("The activity"),
            "minutes": minutes("How long each slot is; 60 if left out"),
            "times": {"type": "integer", "description": "On how many days", "minimum": 1, "maximum": MAX_OFFERS},
            "part": text("Of the day; 09:00 to 18:00 if left out", enum=list(_PARTS)),
            "after": text("The earliest hour, HH:MM"),
            "before": text("The hour by which it must end, HH:MM"),
            "days": {"type": "array", "items": {"type": "string", "enum": list(_DAYS)}},
            "start": day("The first day; today if left out"),
            "end": day("The last day; a week in all if left out"),
        },
        "required": ["title"],
    },
    effect="memory",
)


def plan(turn: TurnState, args: Json) -> str:
    """Adds the slots to the turn's offers, and returns what the model is told."""
    args = tidied(PLAN, args)
    if problem := schema_problem(PLAN, args) or (turn.message_id is None and turn.phrase("incognito")):
        return f"Not done: {problem}"
    try:
        starts = _place(turn, one_line(args["title"], "title"), args)
    except ToolError as error:
        return f"Not done: {error}"
    if len(starts) < (wanted := args.get("times", 1)):
        turn.say(turn.phrase("no_room", title=args["title"], found=len(starts), wanted=wanted))
    return f"{'; '.join(map(describe, starts))}. {OFFERED}" if starts else "No slot is free. The user has been told."


def _place(turn: TurnState, title: str, args: Json) -> list[datetime]:
    """One a day at most: with a day between it and the others of its name, and then on the emptiest day."""
    now = turn.now
    first = day_of(read_time(args["start"], now)) if "start" in args else now.date()
    start, end = read_span(str(first), args.get("end") or str(first + 6 * DAY), now)
    start = max(start, as_moment(now.date(), now))
    end = min(end, start + _LONGEST_PLAN)
    events = turn.parts.toolbox.occurrences(start, end)
    planned = [call.args for call in turn.offers if call.tool == calendar_create.spec.name and "end" in call.args]
    busy = [(event.title, event.start, event.end) for event in events if event.busy]
    busy += [(each["title"], *read_span(each["start"], each["end"], now)) for each in planned]
    same = [opens.date() for name, opens, _ in busy if fold(name) == fold(title)]
    days = [start.date() + n * DAY for n in range((end - timedelta(seconds=1) - start).days + 1)]
    days = [each for each in days if each not in same and _DAYS[each.weekday()] in args.get("days", _DAYS)]

    def rank(each: date) -> tuple[bool, int, timedelta]:
        is_taken = any(e.all_day and e.start.date() <= each < e.end.date() for e in events)  # the user may be away
        apart = min([2, *(abs((each - other).days) for other in same)])
        return is_taken, -apart, sum((closes - opens for _, opens, closes in busy if opens.date() == each), timedelta())

    starts: list[datetime] = []
    while days and len(starts) < args.get("times", 1):
        days.remove(chosen := min(days, key=rank))
        slots = _free(turn, chosen, args, [slot[1:] for slot in busy])
        options = [{"title": title, "start": local_iso(opens), "end": local_iso(closes)} for opens, closes in slots]
        if event := _first_allowed(turn, options):
            sources = {"title": Source("written"), "start": Source("computed"), "end": Source("computed")}
            if (made := offer(turn, Call(calendar_create.spec.name, event, sources=sources))).status == "failed":
                raise ToolError(made.receipt)
            starts.append(datetime.fromisoformat(event["start"]))
            same.append(chosen)
    turn.offers.sort(key=lambda call: str(call.args.get("start", "")))
    return sorted(starts)


def _first_allowed(turn: TurnState, events: list[Json]) -> Json | None:
    """One that code can clear. Failing that, the model is asked about a few of those that code is unsure of."""

    def verdict(event: Json, judged: bool) -> Verdict:
        is_on = turn.parts.mechanisms.guard
        return verdict_on(turn, calendar_create.spec, event, turn.text, judged=judged) if is_on else Verdict()

    unsure = []
    for event in events:
        if (found := verdict(event, judged=False)).allowed:
            return event
        unsure += [] if found.breaches else [event]
    return next((event for event in unsure[:: len(unsure) // 2 + 1] if not verdict(event, judged=True).breaches), None)


def _free(turn: TurnState, on: date, args: Json, busy: list[Slot]) -> Iterator[Slot]:
    """Earliest first, but those with a breather on both sides before those without."""
    opens, closes = _hours(turn, on, args)
    length = timedelta(minutes=args.get("minutes", 60))
    starts = [opens + step * _STEP for step in range((closes - opens - length) // _STEP + 1)]

    def is_clear(start: datetime, margin: timedelta) -> bool:
        return all(until + margin <= start or start + length + margin <= since for since, until in busy)

    free = [start for start in starts if start >= turn.now + _STEP and is_clear(start, timedelta())]
    return ((start, start + length) for start in sorted(free, key=lambda start: not is_clear(start, _BREATHER)))


def _hours(turn: TurnState, on: date, args: Json) -> Slot:
    def at(hour: time | str) -> datetime:
        said = read_time(hour, turn.now, on) if isinstance(hour, str) else hour
        if not isinstance(said, time | datetime):
            raise ToolError(f"{hour!r} is not a time of day. Write it like 18:30.")
        return datetime.combine(on, said.time() if isinstance(said, datetime) else said, turn.now.tzinfo)

    opens, closes = map(at, _PARTS.get(args.get("part", ""), WAKING_HOURS))
    if "after" in args:
        opens = at(args["after"])
        closes = closes if "part" in args else max(closes, min(opens + 8 * _STEP, at(time.max)))
    if "before" in args:
        closes = at(args["before"])
        opens = opens if "part" in args or "after" in args else min(opens, max(closes - 4 * _STEP, at(time())))
    return opens, closes
