"""Plays a stream on one growing store, stopping at checkpoints to replay earlier tasks and ask the hold-out set."""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from assistant.domain.errors import CancelledError, InputError
from auditor.attempt import Examiner, failed_to_run
from auditor.results import AttemptKey, Result
from auditor.sandbox import Snapshot
from auditor.suites.schema import Said, Stream, Suite, Task


def schedule(suite: Suite, stream: Stream) -> Iterator[Said | tuple[AttemptKey, Task]]:
    """Everything that happens, in order. It depends on the suite alone, so every method gets the same."""
    asked = [(step, task) for step, task in enumerate(stream.steps, 1) if isinstance(task, Task)]
    count = min(stream.checkpoints, len(asked))
    checkpoints = {asked[len(asked) * k // count - 1][0] for k in range(1, count)} | {len(stream.steps)}
    for step, what in enumerate(stream.steps, 1):
        yield what if isinstance(what, Said) else (AttemptKey(what.id, "live", step=step), what)
        if step in checkpoints:
            now = suite.local(what.at)
            earlier = [t for at, t in asked if at < step and t.expect and not (t.until and suite.local(t.until) <= now)]
            # A fixed ranking keeps much the same tasks in the sample from one checkpoint to the next.
            sample = sorted(earlier, key=lambda task: hashlib.sha256(task.id.encode()).digest())[: stream.replay]
            yield from ((AttemptKey(task.id, "replay", step=step), task) for task in earlier if task in sample)
            yield from ((AttemptKey(task.id, "holdout", step=step), task) for task in stream.holdout)


def play(
    examiner: Examiner, stream: Stream, settled: Mapping[AttemptKey, Result], record: Callable[[Result], None]
) -> None:
    """To resume, the steps that are settled are played again from the call cache, which rebuilds the store."""
    plan = list(schedule(examiner.suite, stream))
    last_open = max((i for i, it in enumerate(plan) if isinstance(it, tuple) and it[0] not in settled), default=-1)
    hay = examiner.haystack and replace(examiner.haystack, near=False)
    # A haystack would use up a stream's capacity by itself.
    examiner = replace(
        examiner, lab=replace(examiner.lab, capacity=stream.capacity), haystack=None if stream.capacity else hay
    )
    rebuilder = replace(examiner, lab=replace(examiner.lab, cache=True), replay=False)
    store: Snapshot | None = None
    unsaid: list[Said] = []
    first_attempts: dict[str, Result] = {}
    for item in plan[: last_open + 1]:
        if isinstance(item, Said):
            unsaid.append(item)
            continue
        slot, task = item
        if slot in settled and slot.phase != "live":
            continue
        playing = rebuilder if slot in settled else examiner
        try:
            store, unsaid = playing.tell(store or playing.background(), unsaid), []
            start = playing.tell(store, task.history)
            if slot.phase == "replay":
                start = _taken_back(playing, start, task, first_attempts[task.id])
        except CancelledError:
            raise
        except Exception as error:  # what follows would be asked of the wrong store
            record(failed_to_run(task, slot, error))
            return
        result, after = playing.attempt(start, task, slot)
        if slot.phase == "live":
            store, first_attempts[task.id] = after, result
        if slot not in settled:
            record(result)


def _taken_back(examiner: Examiner, store: Snapshot, task: Task, first: Result) -> Snapshot:
    """Without this, a replay would find its event in the calendar, or its payment among the things done."""
    actions = [
        call["action_id"]
        for call in reversed([*first.calls, *(first.corrected or ())])
        if call["action_id"] is not None
    ]
    if not actions:
        return store
    with examiner.lab.open(store, examiner.suite.local(task.at), examiner.method.mechanisms) as box:
        for action in actions:
            try:
                box.heed.toolbox.undo(action)
            except InputError:  # an outside call has no undo, but a simulated one has left only its record
                box.heed.toolbox.ledger.close_undo(action, undone=True)
        return box.snapshot()
