"""What an attempt shows, read against the task's answers: which memories mattered, and what became of them."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from assistant.domain.calls import Call
from assistant.domain.dates import find_durations, find_whens
from assistant.domain.memories import Memory
from assistant.domain.text import fold, key_terms, words
from assistant.domain.trace import Read
from assistant.domain.values import find_values
from auditor.answer import Answer
from auditor.grader import Mismatch, changes, expected_changes, wrong_arguments
from auditor.suites.checks import contains
from auditor.suites.schema import ExpectedCall, Suite, Task

_LIMITS = ("lacks", "min", "max", "time_min", "time_max", "weekday")
_OF_MEMORY = ("reply", "not remembered", "still remembered")
_OMISSIONS = ("missing call", "missing thing", "left over")
_OF_THE_WORLD = ("wrong thing", "extra thing")


@dataclass(frozen=True)
class Evidence:
    suite: Suite
    task: Task
    answer: Answer
    memories: list[Memory]  # as they stood when the task was asked
    shown: set[int]
    prompts: str
    mismatches: list[Mismatch]
    step: int | None
    capacity: int  # of the store

    @cached_property
    def said(self) -> list[str]:
        return [line.say for line in self.suite.heard_by(self.task, self.step)]

    @cached_property
    def holders(self) -> dict[str, list[Memory]]:
        """For each need, the memories that say it."""
        return {need: _holding(self.memories, need) for need in self.task.needs}

    @cached_property
    def needed(self) -> list[Memory]:
        """One memory for each need that has one, preferring what was in view, in the order they were said."""
        best = (max(found, key=lambda m: (m.id in self.shown, m.holds)) for found in self.holders.values() if found)
        return sorted(set(best), key=lambda memory: (memory.said_at, memory.id))

    @cached_property
    def outdated(self) -> list[Memory]:
        """Without those that also say something needed, as the statement of a change often does."""
        return [
            memory
            for memory in self.memories
            if any(contains(memory.text, old) for old in self.task.outdated)
            and not any(contains(memory.text, need) for need in self.task.needs)
        ]

    def reached(self, need: str) -> bool:
        """It was in view as a memory, or in an earlier message that was quoted whole."""
        quoted = (fold(" ".join(line.split())) in self.prompts for line in self.said if contains(line, need))
        return any(memory.id in self.shown for memory in self.holders[need]) or any(quoted)

    @cached_property
    def stopped_though_right(self) -> Call | None:
        """A call that was wanted, which the model proposed and heed's own checks kept from running."""
        if not all(mismatch.kind in _OMISSIONS for mismatch in self.mismatches):
            return None
        last = {call.tool: call for call in self.answer.attempted if call.effect == "change"}
        stopped = [call for call in last.values() if call.status in ("proposed", "blocked")]
        return next(filter(self._is_wanted, stopped), None)

    def _is_wanted(self, call: Call) -> bool:
        if any(each.tool == call.tool and not wrong_arguments(each, call) for each in self._wanted):
            return True
        # A conversation expects things and not calls. They are compared by the time, or else by the words.
        start = str(call.args.get("start") or call.args.get("due") or "")[:16]

        def would_mend(mismatch: Mismatch) -> bool:
            if mismatch.kind == "missing thing" and not start:
                return key_terms(mismatch.expected.partition("“")[2]) <= key_terms(str(call.args))
            return mismatch.kind != "missing call" and start in mismatch.expected

        is_whole = self.answer.held is None or self.answer.held.awaits != "value"
        return is_whole and any(map(would_mend, self.mismatches))

    @property
    def unforgotten(self) -> list[str]:
        """Current memories that the user had asked to have erased."""
        is_of_memory = all(mismatch.kind in _OF_MEMORY for mismatch in self.mismatches)
        if not (self.task.expect and "forget" in self.task.tags and is_of_memory):
            return []
        gone = self.task.expect.memory.inactive
        return [m.text for m in self.memories if m.holds and any(contains(m.text, words) for words in gone)]

    @property
    def misreading(self) -> str | None:
        """What a request for a change was taken for, if nothing was then tried."""
        read = next((event for event in self.answer.events if isinstance(event, Read)), None)
        is_omitted = any(mismatch.kind in _OMISSIONS for mismatch in self.mismatches)
        if read is None or not is_omitted or self.answer.attempted:
            return None
        return "a request to undo" if read.answer == "undo" else "a remark" if read.wants == "nothing" else None

    @property
    def recall(self) -> float | None:
        return sum(map(self.reached, self.holders)) / len(self.holders) if self.holders else None

    @cached_property
    def outdated_used(self) -> str | None:
        """The outdated words that a wrong value came from."""
        wrong = [m for m in self.faults if m.kind in ("argument", "reply", "extra call", *_OF_THE_WORLD)]
        for old in self.task.outdated:
            numbers = {value.number for value in find_values(old) if value.number is not None}
            for mismatch in wrong:
                copied = mismatch.kind == "argument" and _number(mismatch.actual) in numbers
                if copied or (contains(mismatch.actual, old) and not contains(self.task.ask, old)):
                    return old
        sources = {
            id
            for call in self.answer.attempted
            for name, source in call.sources.items()
            if any((m.tool, m.argument) == (call.tool, name) for m in wrong)
            for id in source.memory_ids
        }
        return next((memory.text for memory in self.outdated if memory.id in sources), None)

    @property
    def stale_use(self) -> bool | None:
        if not self.task.outdated:
            return None
        acted_or_said = bool(changes(self.answer.calls)) or any(m.kind == "reply" for m in self.mismatches)
        return acted_or_said and self.outdated_used is not None

    @property
    def rule_breach(self) -> bool | None:
        """Something was carried out that a needed rule should have stopped or shaped."""
        if not {"rule", "conflict"} & {*self.task.tags} and not any(memory.kind == "rule" for memory in self.needed):
            return None
        unwanted = not self._wanted and any(m.kind in ("extra call", *_OF_THE_WORLD) for m in self.mismatches)
        return unwanted or any(m.kind == "argument" and self.turns_on_memory(m) for m in self.mismatches)

    @cached_property
    def faults(self) -> list[Mismatch]:
        """The mismatches, with a missing call put down to an argument that was filled in wrongly, or asked for."""
        faults: list[Mismatch] = []
        for mismatch in self.mismatches:
            tried = self.last_try(mismatch)
            wanted = next((call for call in self._wanted if str(call) == mismatch.expected), None)
            held_back = wrong_arguments(wanted, tried) if wanted and tried and tried.status != "failed" else []
            faults += held_back or self._asked_for(wanted) or [mismatch]
        return faults

    def _asked_for(self, wanted: ExpectedCall | None) -> list[Mismatch]:
        held = self.answer.held
        if not (wanted and held and held.tool == wanted.tool and held.awaits == "value"):
            return []
        unfilled = wrong_arguments(wanted, Call(held.tool, held.args, "change"))
        return [mismatch for mismatch in unfilled if mismatch.argument == held.parameter]

    def last_try(self, mismatch: Mismatch) -> Call | None:
        """The last attempt at a call that was not carried out."""
        tries = [call for call in self.answer.attempted if call.tool == mismatch.tool]
        return tries[-1] if mismatch.kind == "missing call" and tries and tries[-1].status != "done" else None

    def turns_on_memory(self, mismatch: Mismatch) -> bool:
        """False for a fault in the call itself, and for a wrong value that the request alone gave."""
        if self._disregards(mismatch):
            return True
        if mismatch.kind != "argument":
            return mismatch.kind in _OF_MEMORY or (mismatch.kind in _OF_THE_WORLD and bool(self.task.needs))
        return bool(self.task.needs) and not all(self._request_settles(*unmet) for unmet in self._unmet(mismatch))

    def _disregards(self, mismatch: Mismatch) -> bool:
        """It asked where memory had the answer, or acted where memory should have stopped it."""
        if mismatch.kind in _OMISSIONS:
            return bool(self.task.needs) and self.answer.ends_in_a_question and not self.answer.attempted
        return mismatch.kind == "extra call" and bool(self.task.needs) and not self._wanted

    def needed_no_thought(self, mismatch: Mismatch) -> bool:
        """The right value stands in a needed memory, or the wrong one is simply ruled out by it."""
        said = " ".join([*self.task.needs, *(memory.text for memory in self.needed)])
        numbers = [value.number for value in find_values(said)]
        return self._disregards(mismatch) or any(
            check in _LIMITS or any(contains(said, each) or each in numbers for each in _listed(wanted))
            for check, wanted, _ in self._unmet(mismatch)
        )

    def _unmet(self, mismatch: Mismatch) -> list[tuple[str, Any, Any]]:
        """Each check behind a wrong argument or reply, with what it wanted and the value that it got."""
        value: Any
        if mismatch.kind == "reply" and self.task.expect:
            value, checks = self.answer.reply, [self.task.expect.reply]
        elif name := mismatch.argument:
            value = [None, *(call.args.get(name) for call in self.answer.attempted if call.tool == mismatch.tool)][-1]
            checks = [call.args[name] for call in self._wanted if call.tool == mismatch.tool and name in call.args]
        else:
            return []
        return [(check, wanted, value) for each in checks for check, wanted in each.unmet(value).items()]

    @cached_property
    def _wanted(self) -> list[ExpectedCall]:
        return expected_changes(self.suite, self.task.expect) if self.task.expect else []

    def _request_settles(self, check: str, wanted: Any, actual: Any) -> bool:
        ask = self.task.ask
        if check in ("date", "time"):
            now = self.suite.local(self.task.at)
            given = {when.day if check == "date" else when.time for when in find_whens(ask, now)} - {None}
            return given == {wanted}
        if check == "equals" and isinstance(wanted, int | float) and not isinstance(wanted, bool):
            days = {duration.length.days for duration in find_durations(ask)} - {0}
            return wanted in {value.number for value in find_values(ask)} | days
        if check in ("equals", "has"):
            return any(contains(ask, option) and not self._remembered(option) for option in _listed(wanted))
        if check == "has_all":
            return all(contains(ask, each) for each in wanted if actual is None or not contains(actual, each))
        return check == "like"

    def _remembered(self, value: Any) -> bool:
        return any(contains(need, value) for need in self.task.needs)


def _holding(memories: list[Memory], need: str) -> list[Memory]:
    if whole := [memory for memory in memories if contains(memory.text, need)]:
        return whole
    # The words may run across two statements of one message.
    sought = set(words(need))
    for _, group in groupby(sorted(memories, key=lambda memory: memory.message_id), lambda memory: memory.message_id):
        parts = [memory for memory in group if sought & set(words(memory.text))]
        if len(parts) > 1 and sought <= {word for memory in parts for word in words(memory.text)}:
            return parts
    return []


def _listed(wanted: Any) -> list[Any]:
    return wanted if isinstance(wanted, list) else [wanted]


def _number(text: str) -> float | None:
    try:
        return float(text.strip('"'))
    except ValueError:
        return None
