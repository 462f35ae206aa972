"""What heed's own small model is shown in place of the prompt for calls, and when that is enough."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date, datetime

from assistant.agent.said_values import twelve_hour
from assistant.agent.state import Exchange, TurnState
from assistant.domain.dates import find_durations
from assistant.domain.text import key_terms, shorten
from assistant.domain.values import find_values
from assistant.models.cues import EXCHANGE_WIDTH, LONGEST_MESSAGE, Cue, exchange_notes
from assistant.tools.builtin import BUILTINS
from assistant.tools.world import Thing, key_of, named_days

Key = tuple[str, str]  # see `Thing.key`

_FEWEST_THINGS, _MOST_THINGS = 3, 6
_FEWEST_ITEMS, _MOST_ITEMS = 4, 10
_UNNAMED_LISTS = 2


def cue_for(turn: TurnState) -> Cue | None:
    """A cue holds no memory, tip, draft or long request, so there is none when one of those may shape the call."""
    held = turn.held if turn.held and not turn.held.offers else None
    if held and (held.tool not in BUILTINS or held.remaining or len(held.request) > EXCHANGE_WIDTH):
        return None
    terms = key_terms(f"{turn.text[:LONGEST_MESSAGE]} {held.request if held else ''}")
    recalled = (hit.memory for hit in turn.recall.current if hit.memory.message_id != turn.message_id)
    shaping = (memory for memory in recalled if memory.kind == "preference" or _has_a_value(memory.text))
    standing = (*shaping, *(rule.memory for rule in turn.rules if not rule.enforced))
    if terms & key_terms(" ".join([turn.parts.profile, *(f"{m.text} {m.restatement or ''}" for m in standing)])):
        return None
    if turn.calls or turn.undone or turn.outdated or turn.parts.steering.advice or len(turn.text) > LONGEST_MESSAGE:
        return None
    past = turn.earlier[-1] if turn.earlier else None
    awaits = turn.held.awaits if turn.held else None
    last = exchange_notes(past.said, past.without_tool_output, awaits) if past else ()
    cue = act_cue(turn.text, turn.now, turn.things, last, _changed_by(past) if past else ())
    return cue and replace(cue, is_optional=turn.reading.wants == "nothing" and not turn.held)


def _has_a_value(text: str) -> bool:
    """One that a call may need though the message does not give it: a length of time, or an address."""
    return bool(find_durations(text[:2000])) or any(value.kind == "address" for value in find_values(text[:2000]))


def act_cue(
    text: str,
    now: datetime,
    things: Sequence[Thing],
    last: Sequence[str] = (),
    changed: Collection[Key] = (),
) -> Cue | None:
    """The things that the message may be about, or None when they are too many."""
    terms, days = key_terms(text), named_days(text, now)

    def is_changed(thing: Thing) -> bool:
        return thing.key in changed

    def is_likely(thing: Thing) -> bool:
        is_on_the_day = thing.start is not None and (thing.start.date() in days or thing.start <= now)
        return is_changed(thing) or is_on_the_day or bool(terms & key_terms(f"{thing.ref} {thing.name} {thing.detail}"))

    things = [thing for thing in things if thing.kind != "draft"]
    likely = [thing for thing in things if is_likely(thing)]
    if len(likely) > _MOST_THINGS:
        return None
    others = sorted((thing for thing in things if thing not in likely), key=lambda thing: thing.start or now)
    lists = [thing for thing in others if thing.kind == "list"]  # "the list" is one of them
    shown = {*likely, *lists[:_UNNAMED_LISTS]}
    shown |= set([thing for thing in others if thing not in shown][: max(0, _FEWEST_THINGS - len(shown))])
    events = sorted((each for each in changed if each[0] == "event"), key=lambda key: (len(key[1]), key[1]))

    def line(thing: Thing) -> str:
        """What was just made is numbered, since the model cannot count to "the third"."""
        place = f" {events.index(thing.key) + 1}" if thing.key in events and len(events) > 1 else ""
        return _line(thing, now.date(), terms, is_changed(thing)) + f" (last{place})" * is_changed(thing)

    lines = (line(thing) for thing in things if thing in shown)
    return Cue("act", text, (*last, *lines))


def _changed_by(past: Exchange) -> set[Key]:
    keys: set[Key] = set()
    for call in past.calls:
        if call.status == "done" and isinstance(result := call.result, dict):
            if call.tool.startswith("calendar_"):
                keys.add(key_of("event", result.get("ref")))
            elif call.tool.startswith("reminder_"):
                keys.add(("reminder", f"#{result.get('id')}"))
            elif call.tool.startswith("list_"):
                keys.add(("list", str(result.get("list") or call.args.get("list"))))
    return keys


def _line(thing: Thing, today: date, terms: set[str], is_numbered: bool) -> str:
    """Each digit is a token, so a time is put in few of them."""
    if thing.start is None:
        items = thing.detail.splitlines()
        if len(items) > _MOST_ITEMS:
            named = [item for item in items[:-_FEWEST_ITEMS] if terms & key_terms(item)]
            items = ["…", *named, *items[-_FEWEST_ITEMS:]]
        elif is_numbered and len(items) > 2:
            items = [f"{place}) {item}" for place, item in enumerate(items, 1)]
        return f"list {thing.ref}: {', '.join(items)}"
    start, ahead = thing.start, (thing.start.date() - today).days
    day = {0: "today", 1: "tomorrow"}.get(ahead) or (
        f"{start:%A}" if 0 < ahead < 7 else f"{start:%a} {start.day} {start:%B}"
    )
    clock = twelve_hour(start.time()) if start.hour or start.minute else ""
    return f"{thing.kind} {thing.ref} {shorten(thing.name, 60)}, {day} {clock} {shorten(thing.detail, 60)}"
