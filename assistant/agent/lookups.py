"""The tools for questions over many memories, and over past conversations and actions, with their results in words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

from assistant.agent.notes import note, section, words_of
from assistant.agent.recall import note_recall
from assistant.agent.state import TurnState
from assistant.domain.calls import Json, ToolSpec
from assistant.domain.errors import InputError
from assistant.domain.memories import Hit, Memory, Recall
from assistant.domain.text import estimate_tokens, fold, shorten
from assistant.memory.history import Past, excerpt, history, pieces_of
from assistant.memory.profile import is_own
from assistant.memory.query import Period, content_words
from assistant.memory.survey import MOST_READ, Filter, Survey, day_of, read_period, survey
from assistant.memory.totals import Total, totals
from assistant.tools.reminders import open_reminders

T = TypeVar("T")

_SMALL_TOKENS = 520  # a small model on a CPU reads some tens of tokens a second
_LARGE_TOKENS = 8000
_MOST_OPERANDS, _SAMPLES = 15, 2
_MOST_PAST = 300
_ALIKE, _MOST_LIKENED = 0.45, 300
_WIDEST = 8000  # characters of one message


def _filters(**more: Json) -> Json:
    words = "Any of these. Give synonyms and the other words that the user may have used."
    properties = {
        "words": {"type": "array", "items": {"type": "string"}, "description": words},
        "during": {"type": "string", "description": "Such as: last week, March 2026, 2026-03-01 to 2026-03-14"},
        "after": {"type": "string", "description": "Only later than this day, month or year"},
        "before": {"type": "string", "description": "Only earlier than this day, month or year"},
    }
    return {"type": "object", "properties": properties | more}


MEMORY_LIST = ToolSpec(
    "memory_list",
    "All memories that pass the filters, by date, counted and summed. For how many, how much, who, first, last, a day.",
    _filters(
        about={"type": "string", "description": "A name, a relation, or me"},
        without={"type": "array", "items": {"type": "integer"}, "description": "Numbers of memories not to count"},
    ),
    effect="memory",
)
# A small model cannot sift a list or leave a memory out of the figures, so it says what it is after and is shown that.
_GIVE = {"give": {"type": "string", "enum": ["count", "total", "first", "last", "all"]}}
_ABOUT = {"about": MEMORY_LIST.parameters["properties"]["about"]}
NARROW_LIST = replace(MEMORY_LIST, parameters=_filters(**_GIVE, **_ABOUT) | {"required": ["give"]})
HISTORY_LIST = ToolSpec(
    "history_list",
    "What was said in earlier conversations, and what you did.",
    _filters(),
    effect="memory",
)


def look_up(turn: TurnState, tool: ToolSpec, args: Json) -> str:
    if not turn.parts.mechanisms.recall:
        return "Nothing found."
    words = [str(word) for word in _as_list(args.get("words")) if str(word).strip()]
    try:
        period = read_period(turn.now, *(str(args.get(name) or "") for name in ("during", "after", "before")))
    except InputError as error:
        return str(error)
    if tool is HISTORY_LIST:
        return _history(turn, words, period)
    without = [int(id) for id in (str(each).lstrip("#") for each in _as_list(args.get("without"))) if _is_an_id(id)]
    return _memories(turn, Filter(words, str(args.get("about") or ""), period, without), args.get("give", "all"))


def _memories(turn: TurnState, wanted: Filter, give: object) -> str:
    info, budget = turn.parts.model.info, _budget(turn)
    found = survey(turn.parts.recaller, wanted, private=info.local, near=12 if info.large else 3)
    found = found if info.large else _with_their_like(turn, found, wanted)
    recalled = [] if info.large else [hit.memory for hit in turn.recall.current if hit.is_relevant]
    if is_narrow := give != "all" and bool(found.counted):
        found = replace(found, counted=_own_events(found.counted, wanted) or found.counted, outdated=[], near=[])
    elif not (info.large or found.counted or wanted.period):  # it chose the words badly, and has not seen the recall
        found = replace(found, near=list(dict.fromkeys([*recalled[:_SAMPLES], *found.near])))

    def line(memory: Memory) -> str:
        if not info.large:
            return f"- {day_of(memory):%a %Y-%m-%d}: {words_of(memory)}"
        return f"#{memory.id} {day_of(memory):%a %Y-%m-%d}: {note(memory).removeprefix('- ')}"

    outdated = _fitted(found.outdated[::-1], line, budget // 5)[::-1]
    near = _fitted(found.near, line, budget // 3 if found.counted else budget // 2)
    budget -= sum(estimate_tokens(line(memory)) for memory in (*outdated, *near))
    kept = set(_fitted(_by_need(found.counted, recalled), line, budget))
    shown = [memory for memory in found.counted if memory in kept]
    if is_narrow:
        shown = found.counted[:_SAMPLES] if give == "first" else found.counted[-_SAMPLES:]
    hits = [Hit(memory, 0.0, via="search") for memory in (*shown, *near, *outdated)]
    current, stale = (tuple(hit for hit in hits if hit.memory.holds == which) for which in (True, False))
    note_recall(turn, "search", Recall(current, stale))
    parts = (
        section("Close in meaning, not counted", map(line, near)),
        section(f"No longer true, not counted{_part(outdated, found.outdated)}", map(line, outdated)),
        section(f"Found{_in_words(wanted.period)}, earliest first{_part(shown, found.counted)}", map(line, shown)),
    )
    return "".join(parts) + "\n".join(_summary(found, wanted, is_narrow or shown == found.counted, turn))


def _with_their_like(turn: TurnState, found: Survey, wanted: Filter) -> Survey:
    """A small model gives a phrase where a word would do. One of its words is enough in what is like a full match."""
    singly = [word for phrase in wanted.words for word in content_words(phrase[:200])]
    if not found.counted or len(singly) <= len(wanted.words) or turn.parts.recaller.problem:
        return found
    wider = survey(turn.parts.recaller, replace(wanted, words=singly), private=turn.parts.model.info.local).counted
    if len(wider) > _MOST_LIKENED:
        return found
    matches = [memory.standalone for memory in found.counted]
    counted = [memory for memory in wider if turn.parts.likeness.best(memory.standalone, matches) >= _ALIKE]
    return replace(found, counted=counted, near=[memory for memory in found.near if memory not in counted])


def _summary(found: Survey, wanted: Filter, is_enough: bool, turn: TurnState) -> Iterator[str]:
    counted = found.counted
    if len(found.people) > 1:
        yield f"“{wanted.about}” fits {'; '.join(person.title for person in found.people[:8])}. Keep them apart."
    elif found.people:
        yield f"About {found.people[0].title}."
    if not counted:
        yield f"No memory that holds matches{_in_words(wanted.period)}."
        return
    yield from _figures(counted, wanted, turn)
    if own := _own_events(counted, wanted):
        yield "Only the user's own events, without facts or other people's:"
        yield from _figures(own, wanted, turn)
    if found.is_cut:
        yield f"Only the latest {MOST_READ} were read. Say that your answer is from a part."
    elif not is_enough:
        yield "The figures cover them all, but the list is a part. Narrow it, or say that there is more."


def _own_events(counted: Sequence[Memory], wanted: Filter) -> list[Memory]:
    """Where most of what holds the words, but not all, is something that the user did."""
    own = [memory for memory in counted if memory.kind == "event" and is_own(memory)]
    return own if wanted.words and len(counted) / 2 <= len(own) < len(counted) else []


def _figures(counted: Sequence[Memory], wanted: Filter, turn: TurnState) -> Iterator[str]:
    ahead = sum(memory.kind == "event" and day_of(memory) > turn.now for memory in counted)
    days = f" First: {day_of(counted[0]):%a %Y-%m-%d}. Last: {day_of(counted[-1]):%a %Y-%m-%d}." * (len(counted) > 1)
    yield f"Count: {len(counted)}" + (f", of which {ahead} still ahead." if ahead else ".") + days
    for total in totals(counted)[:3] if wanted.words else ():
        if total.unit.isupper() or 4 * total.memories > len(counted):  # a currency, or a unit that is no accident
            yield _total(total, len(counted))


def _total(total: Total, counted: int) -> str:
    operands = " + ".join(f"{amount:f}" for amount in total.amounts[: _MOST_OPERANDS + 1])
    working = operands if len(total.amounts) <= _MOST_OPERANDS else f"{len(total.amounts)} amounts"
    covered = f", from {total.memories} of the {counted}" * (total.memories < counted)
    return f"Total: {total.sum.normalize():f} {total.unit} ({working}){covered}"


def _by_need(memories: Sequence[Memory], recalled: Sequence[Memory]) -> list[Memory]:
    """When not all fit: those recalled for the question, the two ends, lasting things, and then the latest."""
    rest = sorted(memories[-2:0:-1], key=lambda memory: (memory.facet is None, memory.kind == "event"))
    return list(dict.fromkeys([*(each for each in recalled if each in memories), *memories[:1], *memories[-1:], *rest]))


def _history(turn: TurnState, words: Sequence[str], period: Period | None) -> str:
    info, memories, budget = turn.parts.model.info, turn.parts.memories, _budget(turn)
    found = history(memories, words, period, limit=_MOST_PAST, private=info.local, before=turn.message_id)
    # The more there is to tell, the less of each.
    width = max(70, min(_WIDEST if words and info.large else 600, 2 * budget // max(1, len(found.messages))))

    def said(past: Past) -> str:
        reply = f" / heed: {excerpt(past.reply, words, width // 2)}" if past.reply and (info.large or words) else ""
        return f"- {past.at:%a %Y-%m-%d} {past.speaker or 'user'}: {excerpt(past.text, words, width)}{reply}"

    def done(past: Past) -> str:
        return f"- {past.at:%a %Y-%m-%d %H:%M}: {shorten(past.text, 200)}"

    waiting = _fitted(list(_open_reminders(turn, words)), str, budget // 5)
    actions = _fitted(found.actions[::-1], done, budget // 3)[::-1]
    budget -= sum(map(estimate_tokens, [*waiting, *map(done, actions)]))
    messages = _spread(found.messages, len(_fitted(found.messages, said, budget)))
    # A reply that retells these messages must go when one of their memories is forgotten.
    told = memories.told_in({past.message_id for past in (*messages, *actions) if past.message_id})
    note_recall(turn, "history", Recall(history=tuple(Hit(memory, 0.0, via="fill") for memory in told)))
    parts = (
        section(f"Said{_in_words(period)}{_part(messages, found.messages)}", map(said, messages)),
        section(f"Done by heed{_part(actions, found.actions)}", map(done, actions)),
        section("Reminders that are not marked done", waiting),
    )
    is_a_part = found.is_cut or len(messages) + len(actions) < len(found.messages) + len(found.actions)
    rest = "This is a part. Narrow it, or say that there is more." if is_a_part else ""
    return ("".join(parts) + rest).strip() or f"Nothing was said or done{_in_words(period)} that matches."


def _open_reminders(turn: TurnState, words: Sequence[str]) -> Iterator[str]:
    phrases = pieces_of(words)
    for reminder in open_reminders(turn.parts.memories.store.db, turn.now) if phrases else ():
        if any(all(piece in fold(reminder.text) for piece in pieces) for pieces in phrases):
            yield f"- {shorten(reminder.line, 200)}"


def _budget(turn: TurnState) -> int:
    info = turn.parts.model.info
    return min(_LARGE_TOKENS, info.context_tokens // 4) if info.large else _SMALL_TOKENS


def _fitted(items: Sequence[T], line: Callable[[T], str], budget: int) -> list[T]:
    """The first ones, as far as the budget goes."""
    for count, item in enumerate(items):
        if (budget := budget - estimate_tokens(line(item))) < 0 and count:
            return list(items[:count])
    return list(items)


def _spread(items: Sequence[T], count: int) -> list[T]:
    """Evenly, so that a recap reaches every day. The latest is always among them."""
    return [items[(place + 1) * len(items) // count - 1] for place in range(count)]


def _part(shown: Sequence[object], found: Sequence[object]) -> str:
    return f" ({len(shown)} of {len(found)})" if len(shown) < len(found) else ""


def _in_words(period: Period | None) -> str:
    if period is None:
        return ""
    first, last = period[0].date(), period[1].date() - timedelta(days=1)
    if first == last:
        return f" on {first:%a %Y-%m-%d}"
    return (f" from {first}" if first.year > 1 else "") + (f" up to {last}" if last.year < 9000 else "")


def _as_list(value: object) -> list[object]:
    """Models often give one string, with commas, for a list."""
    return value if isinstance(value, list) else [*str(value).split(",")] if value else []


def _is_an_id(text: str) -> bool:
    return text.strip().isdecimal() and len(text) < 16
