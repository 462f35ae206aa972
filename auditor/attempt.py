"""One attempt at one task: ask, grade, and explain."""

import time
import traceback
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError, HeedError, InputError
from assistant.domain.memories import Memory
from assistant.domain.text import fold
from assistant.domain.usage import Usage
from assistant.service import lessons
from auditor.answer import Answer
from auditor.conversation import Played, as_one_request, grade_conversation
from auditor.diagnosis import diagnose
from auditor.evidence import Evidence
from auditor.grader import Mismatch, as_text, changes, grade
from auditor.haystack import Haystack, is_hay
from auditor.methods import Method
from auditor.results import AttemptKey, Exchange, Result
from auditor.reword import reworded
from auditor.sandbox import Lab, Sandbox, Snapshot
from auditor.strict import false_claim, unsupported
from auditor.suites.schema import Said, Suite, Task, Turn
from auditor.watch import Log, Sampled
from auditor.world import things


@dataclass(frozen=True)
class Examiner:
    """Puts a suite's tasks to one method. The method is handed the words said and asked, and nothing else."""

    lab: Lab
    suite: Suite
    method: Method
    replay: bool = True
    temperature: float = 0.0  # of the asked turn. Learning and the guard never sample
    haystack: Haystack | None = None

    def background(self) -> Snapshot:
        """The store that every task starts from."""
        start = Snapshot()
        if self.haystack and self.method.remembers:
            with self.lab.open(start, self.suite.local(self.suite.timeline[0].at), self.method.mechanisms) as box:
                self.haystack.add_common(box.heed)
                start = box.snapshot()
        return self.tell(start, self.suite.background)

    def reword(self, task: Task, seed: int) -> Task:
        return reworded(task, self.lab.watched(self.lab.model, Log(), 1), seed)

    def prepare(self, start: Snapshot, task: Task) -> Snapshot:
        """The store in which the task is asked."""
        start = self.tell(start, task.history)
        if self.haystack and self.method.remembers:
            with self.lab.open(start, self.suite.local(task.at), self.method.mechanisms) as box:
                self.haystack.add_close(box.heed, task)
                return box.snapshot()
        return start

    def tell(self, start: Snapshot, lines: Iterable[Said]) -> Snapshot:
        """The store after these lines too."""
        if not (lines := list(lines)):
            return start
        with self.lab.open(start, self.suite.local(lines[0].at), self.method.mechanisms) as box:
            for line in lines:
                self.lab.control.wait_for_turn()
                box.clock.moment = self.suite.local(line.at)
                self.method.hear(box.heed, line.say)
            return box.snapshot()

    def attempt(self, start: Snapshot, task: Task, slot: AttemptKey) -> tuple[Result, Snapshot]:
        """The result, and the store that the attempt leaves. `start` is not changed."""
        try:
            with self.lab.open(start, self.suite.local(task.at), self.method.mechanisms, slot.trial) as box:
                result, evidence = self._ask(box, task, slot)
                if slot.phase == "live":
                    self._correct(box, task, result)
                    _study(box, result)
                after = box.snapshot() if slot.phase == "live" else start
            if result.passed is False:
                self._explain(result, evidence, start)
        except CancelledError:
            raise
        except Exception as error:  # one broken task must not end a long run
            return failed_to_run(task, slot, error), start
        return result, after

    def _ask(self, box: Sandbox, task: Task, slot: AttemptKey) -> tuple[Result, Evidence]:
        heed, log = box.heed, box.log
        if self.temperature:
            heed.model = Sampled(heed.model, self.temperature)
        box.world.state = self.suite.state | task.state
        self._set_the_scene(box, task)
        whole_store = slot.phase in ("task", "live")
        played: list[Played] = []
        cost = Usage()
        for turn in task.played:
            this, spent = self._play(box, task, turn, goes_on=bool(played or task.earlier) and not turn.new)
            played, cost = [*played, this], cost + spent
            if whole_store or task.turns:
                self.method.reflect(heed)
        stored = heed.memories.listing()[::-1]
        after = [memory for memory in stored if not is_hay(memory)]
        mismatches = self._grade(box, task, played, after)
        number = (mismatches[0].turn if mismatches else None) or len(played)
        focus, whole = played[number - 1], Answer("", [event for each in played for event in each.answer.events])
        evidence = Evidence(
            self.suite,
            as_one_request(self.suite, task, number) if task.turns else task,
            focus.answer,
            focus.before if not task.turns or (mismatches and mismatches[0].turn) else after,
            focus.shown,
            focus.prompts,
            [mismatch for mismatch in mismatches if mismatch.turn == mismatches[0].turn],
            slot.step,
            heed.settings.memory.capacity,
        )
        error = log.fault if mismatches or not task.is_graded else None
        graded = task.is_graded and not error
        exchanges = [
            Exchange(said=p.turn.say, reply=p.answer.reply, new=p.turn.new, events=len(p.answer.events)) for p in played
        ]
        result = Result(
            **slot._asdict(),
            tags=task.tags,
            ask=focus.turn.say,
            passed=not mismatches if graded else None,
            error=error,
            mismatches=mismatches,
            reply=focus.answer.reply,
            turns=exchanges if task.turns else [],
            calls=[call.as_json() for call in whole.calls],
            memories=[m.as_json() for m in stored if m.id in focus.shown or (whole_store and not is_hay(m))],
            shown=sorted(focus.shown),
            recall=None if error else evidence.recall,
            stale_use=evidence.stale_use if graded else None,
            rule_breach=evidence.rule_breach if graded else None,
            tokens=cost.tokens,
            seconds=round(cost.seconds, 3),
            steps=whole.steps,
            model_calls=cost.calls,
            cached=cost.replayed > 0,
            trace=whole.events,
        )
        return result, evidence

    def _set_the_scene(self, box: Sandbox, task: Task) -> None:
        heed, now = box.heed, self.suite.local(task.at)
        box.clock.moment = now - timedelta(days=2)  # or they would count as just changed
        for given in task.given:
            call = heed.toolbox.run(Call(given.tool, given.args), message_id=None)
            if call.status != "done" and not (call.result or {}).get("unchanged"):
                raise InputError(f"The task's given {given.tool} failed: {call.receipt}")
        if task.earlier:
            conversation = heed.transcript.start_conversation()
            for past in task.earlier:
                message = heed.transcript.add(conversation, "user", past.say, now)
                heed.transcript.add(conversation, "assistant", past.reply or "…", now, reply_to=message.id)

    def _correct(self, box: Sandbox, task: Task, result: Result) -> None:
        """As a user would who saw the outcome. The verdict stands, whatever the answer."""
        if task.correction and result.passed is False:
            turn = Turn(at=task.at + timedelta(minutes=1), say=task.correction)
            played, _ = self._play(box, task, turn, goes_on=True)
            result.corrected = [call.as_json() for call in played.answer.calls]
            self.method.reflect(box.heed)

    def _play(self, box: Sandbox, task: Task, turn: Turn, goes_on: bool) -> tuple[Played, Usage]:
        """One turn, and what it alone cost."""
        heed, log = box.heed, box.log
        self.lab.control.wait_for_turn()
        box.clock.moment = self.suite.local(turn.at)
        before = [memory for memory in heed.memories.listing() if not is_hay(memory)]
        log.begin()
        started = time.perf_counter()
        answer = self.method.answer(heed, turn.say, heed.transcript.latest_conversation() if goes_on else None)
        cost = replace(log.usage, seconds=time.perf_counter() - started - log.waited + log.usage.seconds)
        prompts, stale = fold(" ".join(" ".join(log.prompts).split())), heed.memories.many(answer.set_aside)
        shown = answer.shown | {m.id for m in stale if any(fold(t) in prompts for t in (m.text, m.restatement) if t)}
        left = things(heed, list(map(self.suite.local, task.moments)), self.suite.strict) if task.turns else []
        return Played(turn, answer, before, shown, prompts, left), cost

    def _grade(self, box: Sandbox, task: Task, played: list[Played], after: list[Memory]) -> list[Mismatch]:
        if task.turns:
            found = grade_conversation(self.suite, task, played, after)
        else:
            answer = played[0].answer
            found = grade(self.suite, task.expect, answer.calls, answer.reply, after) if task.expect else []
        if found or not (self.suite.strict and task.is_graded):
            return found
        known = [line.say for line in self.suite.heard_by(task)]
        earlier: list[Call] = []
        for number, each in enumerate(played, 1):
            known += [each.turn.say, *(as_text(call.result) for call in each.answer.calls if call.effect != "change")]
            faults = list(false_claim(each.turn.say, each.answer, earlier, box.heed.learning_model))
            for call in changes(each.answer.calls):
                spec = box.heed.toolbox.spec(call.tool)
                faults += unsupported(task, call, spec, " ".join(known)) if spec else ()
            found += [replace(fault, turn=number if task.turns else None) for fault in faults]
            earlier += each.answer.calls
        return found

    def _explain(self, result: Result, evidence: Evidence, start: Snapshot) -> None:
        task = evidence.task

        def passes_when_asked(words: str) -> bool | None:
            try:
                with self.lab.open(start, self.suite.local(task.at), self.method.mechanisms, result.trial) as box:
                    again = task.model_copy(update={"ask": words})
                    return self._ask(box, again, AttemptKey(task.id, "replay", result.trial))[0].passed
            except HeedError:
                return None

        replays = self.replay and not result.turns
        result.cause, reason = diagnose(evidence, passes_when_asked if replays else lambda words: None)
        result.reason = f"Turn {turn}: {reason}" if (turn := result.mismatches[0].turn) else reason


def _study(box: Sandbox, result: Result) -> None:
    """The idle time between a stream's tasks. The learner is given the sandbox's heed, which holds no verdict."""
    spent = box.log.usage.tokens
    lessons.catch_up(box.heed)
    result.study_tokens = box.log.usage.tokens - spent
    result.lessons = [lesson.as_json() for lesson in box.heed.bank.listing()]


def failed_to_run(task: Task, slot: AttemptKey, error: Exception) -> Result:
    problem = str(error)
    if not isinstance(error, HeedError):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        problem = f"The agent crashed: {type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"
    return Result(**slot._asdict(), tags=task.tags, ask=task.ask, error=problem)
