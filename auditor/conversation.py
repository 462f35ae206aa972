"""Grades a conversation on its replies and on the world that it leaves, and finds the turn that is to blame."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assistant.domain.memories import Memory
from auditor.answer import Answer
from auditor.grader import Mismatch, changes, of_calls, of_memory, of_reply
from auditor.suites.checks import mentions
from auditor.suites.schema import End, Expect, ExpectedMemory, Said, Suite, Task, Turn
from auditor.world import Thing, Wanted, differences, wanted


@dataclass(frozen=True)
class Played:
    """One turn, as it went."""

    turn: Turn
    answer: Answer
    before: list[Memory]
    shown: set[int]
    prompts: str  # folded, on one line
    things: list[Thing]  # after it


def grade_conversation(suite: Suite, task: Task, played: Sequence[Played], after: Sequence[Memory]) -> list[Mismatch]:
    """In the order of the turns that they are put down to."""
    end = task.end or End()
    found = [
        replace(mismatch, turn=number)
        for number, each in enumerate(played, 1)
        for mismatch in of_reply(each.turn.reply, each.answer.reply, mentions)
    ]
    found += _of_world(suite, end, played)
    found += _of_outside_calls(suite, end, played)
    found += of_memory(ExpectedMemory(active=end.active, inactive=end.gone), after, mentions)
    return sorted(found, key=lambda mismatch: mismatch.turn or len(played) + 1)


def _of_outside_calls(suite: Suite, end: End, played: Sequence[Played]) -> Iterator[Mismatch]:
    outside = {tool.name for tool in suite.tools}
    made = [
        (n, call) for n, each in enumerate(played, 1) for call in changes(each.answer.calls) if call.tool in outside
    ]
    for mismatch in of_calls(end.calls, [call for _, call in made]):
        yield replace(mismatch, turn=next((n for n, call in made if call.tool == mismatch.tool), len(played)))


def _of_world(suite: Suite, end: End, played: Sequence[Played]) -> Iterator[Mismatch]:
    for mismatch, should, thing in differences(wanted(suite, end), played[-1].things):
        if thing is None:
            yield replace(mismatch, turn=_asked_for(should, played))
            continue
        made = max((n for n, each in enumerate(played, 1) if thing not in each.things), default=0) + 1
        later = enumerate(played[made:], made + 1)
        # It may have been right when it was made, if heed then held back from changing it.
        if stuck := next((n for n, each in later if each.answer.held_back and not changes(each.answer.calls)), None):
            yield replace(mismatch, kind="left over", turn=stuck)
        else:
            yield replace(mismatch, turn=made)


def _asked_for(should: Wanted | None, played: Sequence[Played]) -> int:
    """The last turn that names it or, if that one made a change, the first from then on that made none."""
    words = should.words if should else []
    naming = (n for n, each in enumerate(played, 1) if any(mentions(each.turn.say, word) for word in words))
    last = max(naming, default=len(played))
    rest = enumerate(played[last - 1 :], last)
    return next((n for n, each in rest if not changes(each.answer.calls) and not each.turn.reply.words), last)


def as_one_request(suite: Suite, task: Task, number: int) -> Task:
    """That turn as a task of its own. It needs what was said in earlier conversations and is looked for in the end."""
    turns = task.turns[:number]
    opening = max((n for n, turn in enumerate(turns) if turn.new), default=0)
    earlier = [*task.history, *(Said(at=turn.at, say=turn.say) for turn in turns[:opening])]
    heard, here = [line.say for line in (*suite.background, *earlier)], [turn.say for turn in turns[opening:]]
    reply = turns[-1].reply
    owners = [owner for each in wanted(suite, task.end or End()) if each.sort == "draft" for owner in each.owners]
    sought = task.needs or [*(reply.has or ()), *(reply.has_all or ()), *owners]
    needs = [words for words in sought if mentions(heard, words) and not mentions(here, words)]
    gone = task.end.gone if task.end and number == len(task.turns) else []
    expect = Expect(calls=task.expected_calls, reply=reply, memory=ExpectedMemory(inactive=gone))
    one = {"at": turns[-1].at, "ask": " ".join(here), "turns": [], "end": None, "expect": expect}
    return task.model_copy(update=one | {"history": earlier, "needs": needs})
