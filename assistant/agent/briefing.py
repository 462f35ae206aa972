"""What the model is told with each message: the time, the user, their rules and memories, and their agenda."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import timedelta

from assistant.agent.notes import in_order_said, note, quoted, section, words_of
from assistant.agent.state import TurnState
from assistant.domain.dates import find_durations, find_whens
from assistant.domain.memories import Hit, Memory, Recall
from assistant.domain.messages import Message
from assistant.memory.profile import TITLES, is_own

_DAYS_AHEAD = 7


def briefing(turn: TurnState) -> str:
    is_large = turn.parts.model.info.large
    rule_ids = {rule.memory.id for rule in turn.rules}
    others = [hit for hit in turn.recall.current if hit.memory.id not in rule_ids]
    profile = [hit for hit in others if hit.via == "profile" or (hit.memory.facet == "name" and is_own(hit.memory))]
    asks_about_a_day = turn.reading.wants == "answer" and bool(find_whens(turn.text[:2000], turn.now))

    def is_dated(said: Memory | Message) -> bool:
        """A small model is spared the dates, unless a length of time may still be running from one."""
        is_recent = turn.now - said.said_at < timedelta(days=_DAYS_AHEAD)
        return is_large or asks_about_a_day or (is_recent and bool(find_durations(said.text[:2000])))

    recalled = replace(
        turn.recall,
        current=tuple(hit for hit in others if hit.memory.message_id != turn.message_id and hit not in profile),
        # A small model would act on what is no longer true.
        history=turn.recall.history if is_large or turn.reading.wants != "change" else (),
    )
    return (
        section("Profile", [*turn.parts.profile.splitlines(), *_by_facet(profile, is_large)])
        + section("Rules", (note(rule.memory, dated=is_large) for rule in turn.rules))
        + section("People", turn.recall.people)
        + memories_written_out(recalled, is_dated)
        + _now(turn)  # after what stays the same from turn to turn, so that a local model need not read that again
        + section("Said in earlier chats, and dealt with", (_said(each, is_dated(each)) for each in turn.lately))
        + section("Agenda", map(str, turn.things))
        + section("Out of date. Put right what rests on it in the agenda", _outdated(turn))
        + section("Tips from experience, never above a rule", (f"- {tip}" for tip in turn.parts.steering.advice))
        + section("Already done for this message, and told to the user", _already_done(turn))
    )


def memories_written_out(found: Recall, is_dated: Callable[[Memory], bool] = lambda _: True) -> str:
    title = "Memories, oldest first" + (" (a selection)" if found.is_selection else "")
    current, history = (
        [note(memory, is_dated(memory)) for memory in in_order_said(hit.memory for hit in hits)]
        for hits in (found.current, found.history)
    )
    return section(title, current) + section("History, no longer true", history)


def _by_facet(hits: Sequence[Hit], dated: bool) -> Iterator[str]:
    for facet, title in TITLES.items():
        for memory in in_order_said(hit.memory for hit in hits if hit.memory.facet == facet):
            yield f"- {title}: {note(memory, dated).removeprefix('- ')}"


def _said(message: Message, dated: bool) -> str:
    return f"- {' '.join(message.text.split())}" + (f" ({message.said_at:%a %Y-%m-%d %H:%M})" if dated else "")


def _now(turn: TurnState) -> str:
    now = f"Now: {turn.now:%A %Y-%m-%d %H:%M}"
    if not turn.parts.model.info.tool_calls:  # it names days, and code finds their dates
        return f"{now}\n"
    ahead = ", ".join(f"{turn.now + timedelta(days):%a %m-%d}" for days in range(1, _DAYS_AHEAD + 1))
    return f"{now} ({turn.now.tzinfo}). Then: {ahead}\n"


def _outdated(turn: TurnState) -> Iterator[str]:
    """Left out beside a request, where a change that the model added would be made and not offered."""
    is_worth_it = turn.dependants or (turn.parts.model.info.large and turn.things)
    if is_worth_it and not (turn.learned.marked and turn.reading.wants == "change"):
        for old in filter(turn.may_show, turn.outdated):
            resting = ", ".join(f"{d.thing.kind} {d.thing.ref}" for d in turn.dependants if d.memory == old)
            yield f"- {words_of(old)}" + (f" (see {resting})" if resting else "")


def _already_done(turn: TurnState) -> Iterator[str]:
    for memory in turn.parts.memories.many(turn.learned.lifted):
        if turn.may_show(memory):
            yield f"- lifted the rule “{quoted(memory)}”"
    if turn.undone:
        yield f"- {turn.undone}"
