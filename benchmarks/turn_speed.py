"""How long the user waits with a real model, beside the `plain` method: `uv run python -m benchmarks.turn_speed`.

The model is the one that HEED_MODEL names, and no call is answered from the call cache. The tasks are spread evenly
over a suite. Each is put to both methods in turn, after one untimed task of each kind has warmed the model.

  first_word   a task that expects no call and asks a question: from sending it to the first word of the reply
  action       a task that expects a call: from sending it to the end of the turn
  remember     each line of the background and of those tasks' histories: from saying it until it is learned

`plain` gets the benefit of the doubt. Its first word counts as soon as it stands in the JSON being written, and its
action counts as finished at its first call to a tool, right or wrong. It stores lines as they are, so it has no
`remember`. Only time is measured: the auditor says how often each method is right.
"""

import argparse
import json
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from assistant.agent.user import Approval, User
from assistant.config.environment import environment_clock
from assistant.config.paths import Home, bundled
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError
from assistant.models.protocols import ChatModel, Completion, Request
from assistant.service.chat import Chat
from assistant.service.core import Heed
from auditor.attempt import Examiner
from auditor.methods import METHODS
from auditor.sandbox import Lab, Sandbox, Snapshot
from auditor.suites.load import load_suite
from auditor.suites.schema import Said, Suite, Task
from auditor.watch import Control

_REPLY_BEGUN = re.compile(r'"reply"\s*:\s*"\w')


class _Waiting(User):
    first_word: float | None = None

    def hear(self, text: str) -> None:
        if self.first_word is None and text.strip():
            self.first_word = time.perf_counter()

    def approve(self, call: Call) -> Approval:
        return "once"


class _Interrupting:
    """Stops `plain`, which neither streams nor tells of its steps, once the moment that is timed has come."""

    def __init__(self, inner: ChatModel, at_first_call: bool) -> None:
        self.info = inner.info
        self._inner = inner
        self._at_first_call = at_first_call
        self._has_answered = False

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        written = ""

        def watch(piece: str) -> None:
            nonlocal written
            written += piece
            if not self._at_first_call and (_REPLY_BEGUN.search(written) if request.schema else written.strip()):
                raise CancelledError

        if self._has_answered and self._at_first_call:
            raise CancelledError
        self._has_answered = True
        return self._inner.complete(request, watch)


def _heed_waits(heed: Heed, text: str, measure: str) -> float:
    user, began = _Waiting(), time.perf_counter()
    Chat(heed).send(text, user)
    return (user.first_word if measure == "first_word" and user.first_word else time.perf_counter()) - began


def _plain_waits(heed: Heed, text: str, measure: str) -> float:
    heed.model = _Interrupting(heed.model, at_first_call=measure == "action")
    began = time.perf_counter()
    with suppress(CancelledError):
        METHODS["plain"].answer(heed, text, None)
    return time.perf_counter() - began


class Timer:
    def __init__(self, lab: Lab, suite: Suite) -> None:
        self.samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._lab = lab
        self._suite = suite
        self._tell = {"heed": self._learn, "plain": Examiner(lab, suite, METHODS["plain"]).tell}
        self._backgrounds = {method: tell(Snapshot(), suite.background) for method, tell in self._tell.items()}

    def ask(self, task: Task, measure: str, methods: Sequence[str], counted: bool) -> None:
        for method in methods:
            store = self._tell[method](self._backgrounds[method], task.history)
            with self._lab.open(store, self._suite.local(task.at), METHODS[method].mechanisms) as box:
                box.world.state = self._suite.state | task.state
                seconds = (_heed_waits if method == "heed" else _plain_waits)(box.heed, task.ask, measure)
                if counted:
                    self._note(box, measure, method, seconds)

    def _learn(self, store: Snapshot, lines: Sequence[Said]) -> Snapshot:
        for line in lines:
            with self._lab.open(store, self._suite.local(line.at), METHODS["heed"].mechanisms) as box:
                began = time.perf_counter()
                METHODS["heed"].hear(box.heed, line.say)
                self._note(box, "remember", "heed", time.perf_counter() - began)
                store = box.snapshot()
        return store

    def _note(self, box: Sandbox, measure: str, method: str, seconds: float) -> None:
        if box.log.fault:
            raise SystemExit(box.log.fault)
        self.samples[measure][f"{method}_seconds"].append(seconds)
        if method == "heed":  # a call that is interrupted reports no tokens
            self.samples[measure]["heed_uncached_tokens"].append(box.log.usage.uncached_tokens)


def _spread_over(tasks: Sequence[Task], count: int) -> list[Task]:
    count = min(count, len(tasks))
    return [tasks[number * len(tasks) // count] for number in range(count)]


def _summary(values: Sequence[float]) -> dict[str, float]:
    figures = {"median": statistics.median(values), "mean": statistics.mean(values), "most": max(values)}
    return {"count": len(values)} | {name: round(value, 2) for name, value in figures.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--suite", default="everyday", help="a built-in suite")
    parser.add_argument("--tasks", type=int, default=9, help="how many of each kind, at most")
    parser.add_argument("--heed-only", action="store_true", help="leave out plain, which takes most of the time")
    args = parser.parse_args()
    suite = load_suite(bundled("tasks") / f"{args.suite}.yaml")
    acts = [task for task in suite.tasks if task.expect and task.expect.calls]
    asks = [task for task in suite.tasks if task not in acts and re.search("[?？]", task.ask)]
    with Heed(Home.locate(), environment_clock()) as real:
        timer = Timer(Lab.of(real, Control(), suite.tools, cache=False), suite)
        for measure, tasks in {"first_word": asks, "action": acts}.items():
            for number, task in enumerate(_spread_over(tasks, args.tasks + 1)):
                timer.ask(task, measure, ["heed"] if args.heed_only else ["heed", "plain"], counted=number > 0)
        figures = {
            measure: {name: _summary(values) for name, values in columns.items()}
            for measure, columns in timer.samples.items()
        }
        print(json.dumps({"model": real.model.info.name, "suite": suite.name, **figures}))


if __name__ == "__main__":
    main()
