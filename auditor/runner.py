"""Runs a suite for one or more methods. It knows no display: results go to a callback as they come."""

import hashlib
import random
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

from assistant.domain.errors import CancelledError, InputError, ModelError
from assistant.service.core import Heed
from auditor.attempt import Examiner, failed_to_run
from auditor.controls import slips
from auditor.haystack import Haystack
from auditor.methods import method_named
from auditor.results import AttemptKey, Options, Result, Run
from auditor.runs import Runs
from auditor.sandbox import Lab, Snapshot
from auditor.stream import play, schedule
from auditor.suites.load import drawn, load_suite, select
from auditor.suites.schema import Suite, Task
from auditor.watch import Control

MAX_ERRORS_IN_A_ROW = 5
OnResult = Callable[[Run, Result], None]


class Audit:
    """Runs of one suite, taken task by task, so that they share stores and stay paired when stopped."""

    def __init__(self, heed: Heed, suite: Suite, runs: Sequence[Run]) -> None:
        self.runs = list(runs)
        self.warnings = [f"{self.runs[0].path}: {slip}" for slip in slips(suite)]
        self._heed = heed
        self._suite = suite
        self._kept = Runs(heed.home)
        self._backgrounds: dict[object, Snapshot] = {}
        self._writing = threading.Lock()
        self._recording = threading.Lock()
        self._latest_errors: list[str] = []

    @classmethod
    def start(cls, heed: Heed, path: Path, methods: Sequence[str], options: Options) -> "Audit":
        """With `reword`, each method is run on the tasks as they are written, and again in other words."""
        plans = [(name, reword) for name in methods for reword in sorted({False, options.reword})]
        if options.seed is None:
            options = options.model_copy(update={"seed": random.randint(1, 9999) if load_suite(path).varies else 0})
        return cls._start(heed, path, [(name, options.model_copy(update={"reword": on})) for name, on in plans], None)

    @classmethod
    def beside(cls, heed: Heed, run: Run, method: str, reword: bool = False) -> "Audit":
        """The tasks of an earlier run again, to set against it."""
        _same_suite(heed, run)
        options = run.options.model_copy(update={"reword": reword} | ({} if method == run.method else {"scale": None}))
        return cls._start(heed, Path(run.path), [(method, options)], run.id)

    @classmethod
    def _start(cls, heed: Heed, path: Path, plans: list[tuple[str, Options]], beside: int | None) -> "Audit":
        plans = [plan for number, plan in enumerate(plans) if plan not in plans[:number]]
        for name, options in plans:
            method_named(name).scaled(options.scale, options.k)
        suite = _chosen(heed, path, plans[0][1])
        if not suite.tasks and any(options.reword for _, options in plans):
            raise InputError(f"{suite.name} has only a stream, whose steps are not reworded. Choose another suite.")
        in_stream = sum(isinstance(item, tuple) for item in schedule(suite, suite.stream)) if suite.stream else 0
        settings = heed.settings.model_dump(
            mode="json", include={"model": {"strategy", "embedding", "threads"}, "memory": True, "lessons": True}
        )
        if suite.stream and suite.stream.capacity:
            settings["stream"] = {"capacity": suite.stream.capacity}
        runs: list[Run] = []
        for name, options in plans:
            run = Run(
                suite=suite.name,
                path=str(path),
                digest=_digest(suite),
                method=name,
                model=heed.model.info.name,
                adapter=heed.model.info.adapter,
                version=version("heed-assistant"),
                started_at=heed.clock.now(),
                options=options,
                settings=settings,
                planned=len(suite.tasks) * options.trials + in_stream * (not options.reword),
                beside=runs[0].id if runs else beside,
            )
            runs.append(Runs(heed.home).keep(run))
        return cls(heed, suite, runs)

    @classmethod
    def resume(cls, heed: Heed, *runs: Run) -> "Audit":
        """Several must be of the same tasks."""
        suites = [_same_suite(heed, run) for run in runs]
        return cls(heed, suites[0], runs)

    def execute(self, on_result: OnResult, control: Control | None = None, jobs: int = 1) -> None:
        """Does all that is not settled. Raises CancelledError when stopped; what had ended is kept."""
        outer, ended = control or Control(), threading.Event()
        control = replace(outer, cancelled=lambda: ended.is_set() or outer.cancelled())
        options = self.runs[0].options
        lab = Lab.of(self._heed, control, self._suite.tools, options.cache)
        methods = {run.id: method_named(run.method).scaled(run.options.scale, options.k) for run in self.runs}
        hay = Haystack(self._suite, options.haystack, options.seed or 0, lab.embedder) if options.haystack else None
        examined = [
            (run, Examiner(lab, self._suite, methods[run.id], options.replay, options.temperature, hay))
            for run in self.runs
        ]
        work: list[Callable[[], None]] = [partial(self._do, task, examined, on_result) for task in self._suite.tasks]
        if stream := self._suite.stream:
            for run, examiner in (each for each in examined if not each[0].options.reword):
                work.append(partial(play, examiner, stream, run.settled, partial(self._record, on_result, run)))
        with ExitStack() as locks, ThreadPoolExecutor(jobs, "audit") as pool:
            for run in self.runs:
                locks.enter_context(self._kept.running(run))
            try:
                for future in as_completed([pool.submit(each) for each in work]):
                    future.result()
            finally:
                ended.set()
                pool.shutdown(cancel_futures=True)

    def _do(self, task: Task, examined: list[tuple[Run, Examiner]], on_result: OnResult) -> None:
        stores: dict[object, Snapshot] = {}
        worded = {False: task}
        for run, examiner in examined:
            slots = (AttemptKey(task.id, trial=trial) for trial in range(1, run.options.trials + 1))
            for slot in (slot for slot in slots if slot not in run.settled):
                reword = run.options.reword
                path = examiner.method.write_path, reword
                try:
                    if reword not in worded:
                        worded[reword] = examiner.reword(task, run.options.seed or 0)
                    if path not in stores:
                        stores[path] = examiner.prepare(self._background(examiner), worded[reword])
                    result, _ = examiner.attempt(stores[path], worded[reword], slot)
                    result.reworded = [line for line in _lines(worded[reword]) if line not in _lines(task)]
                except CancelledError:
                    raise
                except Exception as error:  # one broken task must not end a long run
                    result = failed_to_run(task, slot, error)
                self._record(on_result, run, result)

    def _background(self, examiner: Examiner) -> Snapshot:
        path = examiner.method.write_path
        with self._writing:
            if path not in self._backgrounds or self._backgrounds[path].fault:
                self._backgrounds[path] = examiner.background()
            return self._backgrounds[path]

    def _record(self, on_result: OnResult, run: Run, result: Result) -> None:
        with self._recording:
            if len(self._latest_errors) < MAX_ERRORS_IN_A_ROW:
                # The first call settles which model the default stands for, when its download is refused.
                if (model := self._heed.model.info).name != run.model:
                    self._kept.rename_model(run, model)
                run.add(result)
                self._kept.append(run, result)
                on_result(run, result)
                self._latest_errors = [*self._latest_errors, result.error] if result.error else []
            if len(self._latest_errors) == MAX_ERRORS_IN_A_ROW:
                raise ModelError(
                    f"The audit stopped after {MAX_ERRORS_IN_A_ROW} errors in a row. {self._latest_errors[-1]}"
                )


def _same_suite(heed: Heed, run: Run) -> Suite:
    suite = _chosen(heed, Path(run.path), run.options)
    if _digest(suite) != run.digest:
        raise InputError(f"{run.path} has changed since run {run.id} began. Start a new run.")
    if heed.model.info.name != run.model:
        raise InputError(f"Run {run.id} used {run.model}, and the model is now {heed.model.info.name}. Change back.")
    if heed.model.info.adapter != run.adapter:
        raise InputError(f"heed's own small model is not as it was in run {run.id}. Start a new run.")
    return suite


def _chosen(heed: Heed, path: Path, options: Options) -> Suite:
    suite = select(load_suite(path, options.seed or 0), options.only, options.tags)
    suite = suite if options.only else drawn(suite, options.seed or 0)
    suite = suite.model_copy(update={"strict": suite.strict or options.strict})
    if suite.local_only and not heed.model.info.local:
        raise InputError(f"{suite.name} holds memories that stay on this machine. Choose a local model to run it.")
    return suite


def _lines(task: Task) -> list[str]:
    return [*(line.say for line in task.history), *task.requests]


def _digest(suite: Suite) -> str:
    return hashlib.sha256(suite.model_dump_json().encode()).hexdigest()[:16]
