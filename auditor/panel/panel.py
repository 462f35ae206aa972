"""Starts, stops and shows runs. The work is done on threads of its own, and gives way to the chat."""

import threading
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.events import Resize
from textual.message import Message
from textual.widgets import OptionList, Static

from assistant.domain.errors import InputError
from assistant.service.core import Heed
from assistant.tui.background import GRACE_SECONDS, Lane, task
from assistant.tui.chrome import key_for
from assistant.tui.dialogs import TextDialog
from assistant.tui.rows import Row
from auditor.methods import METHODS
from auditor.panel.dialogs import PastRuns, Pick, Viewer
from auditor.panel.scoreboard import Scoreboard, time_left
from auditor.panel.tasks import TaskTable
from auditor.report import words
from auditor.report.export import export
from auditor.results import Options, Run
from auditor.runner import Audit
from auditor.runs import Runs
from auditor.suites.load import catalog, known_suites, locate
from auditor.summary import Change, summarise
from auditor.watch import Control

if TYPE_CHECKING:
    from auditor.panel.plots import Chart

_WIDE, _TALL = 110, 30
_PAST_RUNS_LISTED = 50
_INTRODUCTION = """Does heed act on what it remembers?

An audit tells a throwaway heed some things, asks it to act on them later, and checks what it did. \
Your own memory and tools are never touched."""


class AuditPanel(Vertical, can_focus=True):
    HELP = (
        "Tells a throwaway heed some things, asks it to act on them later, and checks what it did. "
        "Plain is the same model with your memories pasted into its prompt, and none of heed's checks."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new_run", "New", id="audit.new", tooltip="Choose a suite and a method, and run it"),
        Binding("s", "stop", "Stop", id="audit.stop", tooltip="Stop the run. It can be resumed"),
        Binding("r", "resume", "Resume", id="audit.resume", tooltip="Finish this run, and retry its errors"),
        Binding("p", "past_runs", "Past", id="audit.past", tooltip="Open or compare past runs"),
        Binding("m", "my_memory", "My memory", id="audit.memory", tooltip="Audit your own memories and rules"),
        Binding("b", "beside_plain", "Set these tasks beside plain", id="audit.plain", show=False),
        Binding("w", "reword", "Ask these tasks in other words", id="audit.reword", show=False),
        Binding("t", "my_turns", "Make tasks of turns that you undid or corrected", id="audit.turns", show=False),
        Binding("f", "figures", "All figures", id="audit.figures", show=False),
        Binding("x", "export", "Export", id="audit.export", show=False, tooltip="Export as HTML or JSON"),
    ]
    DEFAULT_CSS = """
    AuditPanel {
        padding: 0 1;
        #introduction { max-width: 76; padding: 1 2; }
        #audit-run, Chart { display: none; }
        #audit-tasks { height: 3fr; }
        #audit-detail { height: 2fr; border-top: solid $foreground 25%; }
        #audit-hints { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        &.-has-run #introduction { display: none; }
        &.-has-run #audit-run, &.-tall.-has-chart Chart { display: block; }
        &.-wide #audit-body { layout: horizontal; }
        &.-wide #audit-tasks { width: 3fr; height: 1fr; }
        &.-wide #audit-detail { width: 2fr; height: 1fr; margin-left: 1; padding: 0 1; border: round $foreground 25%; }
        &.-tall Scoreboard, &.-tall #result, &.-tall #audit-body { margin-top: 1; }
    }
    """

    class Advanced(Message):
        """An attempt has ended. Posted from the audit's thread."""

    def __init__(self, heed: Heed, should_yield: Callable[[], bool]) -> None:
        super().__init__()
        self._heed = heed
        self._kept = Runs(heed.home)
        self._should_yield = should_yield
        self._audits, self._desk = Lane("audit"), Lane("audit-desk")
        self._stop: threading.Event | None = None  # set while a run is under way
        self._began = (0.0, 0)  # when this stretch of the run began, and how much was settled then
        self._seconds_each: float | None = None
        self._run: Run | None = None
        self._other: Run | None = None  # the same tasks by another method, or in other words
        self._active: list[Run] = []  # those of the two that are under way
        self._since: Change | None = None
        self._board, self._table = Scoreboard(), TaskTable()
        self._chart: Chart | None = None
        self._detail = Static()

    def compose(self) -> ComposeResult:
        keys = (
            ("app.quick_audit", "f5", "run the quick suite"),
            ("audit.plain", "b", "run it beside plain: the same model, without heed's checks"),
            ("audit.new", "n", "choose a suite and a method"),
            ("audit.memory", "m", "audit your own memories and rules, on a copy"),
            ("audit.turns", "t", "make tasks of the turns that you undid or corrected"),
            ("audit.past", "p", "open and compare past runs"),
        )
        title, _, rest = _INTRODUCTION.partition("\n")
        offers = Content("\n").join(self._hint(*key, width=3) for key in keys)
        yield Static(
            Content.assemble((title, "bold"), (f"\n{rest}\n\n", "$foreground-muted"), offers), id="introduction"
        )
        with Vertical(id="audit-run"):
            yield self._board
            with Container(id="audit-body"):
                yield Vertical(self._table.header, self._table, id="audit-tasks")
                yield VerticalScroll(self._detail, id="audit-detail", can_focus=False)
            hints = (
                ("audit.explain", "enter", "explain"),
                ("audit.plain", "b", "beside plain"),
                ("audit.reword", "w", "reword"),
                ("audit.turns", "t", "my turns"),
                ("audit.figures", "f", "figures"),
                ("audit.export", "x", "export"),
            )
            yield Static(Content("  ").join(self._hint(*hint) for hint in hints), id="audit-hints")

    def _hint(self, binding: str, key: str, text: str, width: int = 0) -> Content:
        return Content.assemble((key_for(self.app, binding, key).ljust(width), "bold $text-primary"), " ", text)

    def on_mount(self) -> None:
        self._ticker = self.set_interval(1, self._show_progress, pause=True)

    def on_unmount(self) -> None:
        self.action_stop()
        self._audits.close(GRACE_SECONDS)
        self._desk.close(0)

    def on_resize(self, event: Resize) -> None:
        self.set_class(event.size.width >= _WIDE, "-wide")
        self.set_class(event.size.height >= _TALL, "-tall")

    def on_show(self) -> None:
        if not all(self._kept.has(run.id) for run in self._shown):  # it held words that have been forgotten since
            self.action_stop()
            self._run = self._other = None
            self._table.show(None)
            self._detail.update()
            self.remove_class("-has-run")
            self.can_focus = True
            self.focus()

    @property
    def _shown(self) -> list[Run]:
        return [run for run in (self._run, self._other) if run]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        running = self._stop is not None
        return {
            "stop": running,
            "resume": not running and not all(run.complete for run in self._shown),
            "beside_plain": not running,
            "reword": not running,
            "new_run": not running,
            "past_runs": not running,
            "figures": self._run is not None,
            "export": self._run is not None,
        }.get(action, True)

    # Running

    def run_quick(self) -> None:
        self._start("quick", "heed")

    @task()
    async def action_new_run(self) -> None:
        suites = await self._desk(catalog, self._heed.home)
        if suite := await self.app.push_screen_wait(Pick("Which suite?", suites, "quick")):
            methods = {name: method.description for name, method in METHODS.items()}
            if method := await self.app.push_screen_wait(Pick(f"Run {suite} with which method?", methods, "heed")):
                self._start(suite, method)

    def _start(self, suite: str, *methods: str, reword: bool = False) -> None:
        self._execute(lambda: Audit.start(self._heed, locate(suite, self._heed.home), methods, Options(reword=reword)))

    def action_beside_plain(self) -> None:
        if run := self._run:
            self._execute(lambda: Audit.beside(self._heed, run, "heed" if run.method == "plain" else "plain"), run)
        else:
            self._start("quick", "heed", "plain")

    def action_reword(self) -> None:
        if run := self._run:
            self._execute(lambda: Audit.beside(self._heed, run, run.method, reword=not run.options.reword), run)
        else:
            self._start("quick", "heed", reword=True)

    def action_resume(self) -> None:
        runs = self._shown
        self._execute(lambda: Audit.resume(self._heed, *runs))

    def action_stop(self) -> None:
        if self._stop:
            self._stop.set()

    @task()
    async def _execute(self, prepare: Callable[[], Audit], beside: Run | None = None) -> None:
        if self._stop:
            raise InputError("An audit is under way. Stop it first, or let it finish.")
        stop = self._stop = threading.Event()
        try:
            audit = await self._audits(prepare)
            if audit.warnings:
                self.notify("\n".join(audit.warnings[:3]), title="Check the suite", severity="warning", markup=False)
            self._active = audit.runs
            self._open(*filter(None, (beside, *audit.runs)))
            self._began, self._seconds_each = (time.monotonic(), self._progress[0]), None
            self._ticker.resume()
            control = Control(stop.is_set, self._should_yield)
            await self._audits(audit.execute, lambda run, result: self._tell_of_progress(), control)
        finally:
            stop.set()
            self._stop, self._active = None, []
            self._ticker.pause()
            if self.is_attached and self.app.is_running:
                self._finish()

    def _tell_of_progress(self) -> None:
        self.post_message(self.Advanced())

    def on_audit_panel_advanced(self, advanced: Advanced) -> None:
        advanced.stop()
        began, settled = self._began
        done = self._progress[0] - settled
        self._seconds_each = (time.monotonic() - began) / done if done > 0 else None
        self._show_run()

    @task()
    async def _finish(self) -> None:
        if run := self._run:
            self._since = await self._desk(self._kept.change_since_last, run)
            self._show_run()
            self._table.show_first_failure()

    # Showing

    def _open(self, *runs: Run) -> None:
        """One run, or two side by side with heed's as written first."""
        ordered = sorted(runs, key=lambda run: (run.options.reword, run.method == "plain"))
        self._run, self._other, self._since = ordered[0], next(iter(ordered[1:]), None), None
        self.add_class("-has-run")
        self._show_run()
        if self.has_focus:
            self._table.focus()
        self.can_focus = False

    def _show_run(self) -> None:
        if not (run := self._run):
            return
        self._board.show(run, self._other)
        self._show_chart({} if self._other else words.curves(summarise(run).sequential))
        self._table.show(run, self._other)
        self._detail.update(self._table.explanation())
        self._show_progress()
        self.refresh_bindings()

    def _show_chart(self, curves: words.Curves) -> None:
        self.set_class(bool(curves), "-has-chart")
        if curves and self._chart is None:
            from auditor.panel.plots import Chart

            self._chart = Chart()
            self.query_one("#audit-run").mount(self._chart, after=self._board)
        if self._chart:
            self._chart.call_later(self._chart.show, curves)

    @property
    def _progress(self) -> tuple[int, int]:
        """Attempts settled and planned. Beside another run, a task is done when both have tried it."""
        unfinished = [run for run in self._active or self._shown if not run.complete]
        return min(((len(run.settled), run.planned) for run in unfinished), default=(0, 0))

    def _show_progress(self) -> None:
        done, planned = self._progress
        if not planned:
            return self._board.show_finished(None if self._other else self._since)
        if self._stop is None:
            remark = "running elsewhere" if any(run.running for run in self._shown) else "stopped"
        elif self._stop.is_set():
            remark = "stopping"
        elif self._should_yield():
            remark = "chat goes first"
        else:
            remark = time_left(self._seconds_each * (planned - done)) if self._seconds_each else "starting"
        return self._board.show_progress(done, planned, remark)

    def on_option_list_option_highlighted(self, highlighted: OptionList.OptionHighlighted) -> None:
        self._detail.update(self._table.explanation())

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if line := self._table.current:
            title = f"{line.telling.verdict}: {line.result.label}"
            self.app.push_screen(Viewer(title, [Static(self._table.explanation())]))

    def action_figures(self) -> None:
        if run := self._run:
            rows = [*words.figures(run, self._since), *words.setup(run)]
            self.app.push_screen(Viewer(f"Run {run.id}", [Row(label, text, "-figure") for label, text in rows]))

    @task()
    async def action_past_runs(self) -> None:
        runs = await self._desk(lambda: list(islice(self._kept.latest(), _PAST_RUNS_LISTED)))
        if not runs:
            raise InputError("No audit has been run yet.")
        if run := await self.app.push_screen_wait(PastRuns(runs)):
            self._open(run, *(other for other in runs if other.id == run.beside))
            self._finish()

    @task()
    async def action_export(self) -> None:
        if run := self._run:
            hint = "End the name in .html for one page that opens anywhere, or in .json."
            if name := await self.app.push_screen_wait(TextDialog("Export to", hint, f"~/heed-audit-{run.id}.html")):
                path = Path(name).expanduser()
                self._heed.home.protect(path)
                await self._desk(export, run, self._since, path)
                self.notify(f"Wrote {path}.", markup=False)

    def action_my_memory(self) -> None:
        from auditor.panel.my_memory import MyMemory

        self.app.push_screen(MyMemory(self._heed, self._desk, self._should_yield))

    @task()
    async def action_my_turns(self) -> None:
        from auditor.life.capture import SUITE
        from auditor.panel.my_turns import MyTurns

        if await self.app.push_screen_wait(MyTurns(self._heed, self._desk, self._should_yield)):
            if SUITE not in known_suites(self._heed.home):
                raise InputError("No turn has been saved as a task yet.")
            self._start(SUITE, "heed")
