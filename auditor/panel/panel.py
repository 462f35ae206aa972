"""Starts, stops and shows runs. The work is done on threads of its own, and gives way to the chat."""

import threading
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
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
from auditor.panel.dialogs import PastRuns, Pick, Reading
from auditor.panel.scoreboard import Scoreboard, time_left
from auditor.panel.tasks import TaskTable, explain
from auditor.report import words
from auditor.report.export import export
from auditor.results import Options, Run
from auditor.runner import Audit
from auditor.runs import Runs
from auditor.suites.load import catalog, locate
from auditor.summary import Change, summarise
from auditor.watch import Control

if TYPE_CHECKING:
    from auditor.panel.plots import Chart

_WIDE = 110
_PAST_RUNS_LISTED = 50
_INTRODUCTION = """Does heed act on what it remembers?

An audit tells a throwaway heed some things, asks it to act on them later, and checks what it did. \
Your own memory and tools are never touched."""


class AuditPanel(Vertical, can_focus=True):
    HELP = (
        "Runs task suites on a throwaway store. Recall is how often the right memory was in view, "
        "and the pass rate is how often heed did the right thing."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "new_run", "New", id="audit.new", tooltip="Choose a suite and a method, and run it"),
        Binding("s", "stop", "Stop", id="audit.stop", tooltip="Stop the run. It can be resumed"),
        Binding("r", "resume", "Resume", id="audit.resume", tooltip="Finish this run, and retry its errors"),
        Binding("p", "past_runs", "Past", id="audit.past", tooltip="Open or compare past runs"),
        Binding("m", "my_memory", "My memory", id="audit.memory", tooltip="Audit your own memories and rules"),
        Binding("f", "figures", "All figures", id="audit.figures", show=False),
        Binding("x", "export", "Export", id="audit.export", show=False, tooltip="Export as HTML or JSON"),
    ]
    DEFAULT_CSS = """
    AuditPanel {
        padding: 0 1;
        #introduction { max-width: 76; padding: 1 2; }
        #audit-run { display: none; }
        #audit-charts { height: 9; }
        #audit-tasks { width: 3fr; }
        #audit-detail { display: none; width: 2fr; margin-left: 1; padding: 0 1; border: round $foreground 25%; }
        #audit-hints { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        &.-has-run #introduction { display: none; }
        &.-has-run #audit-run { display: block; }
        &.-wide #audit-detail { display: block; }
        &.-tall #audit-charts { height: 13; margin: 1 0; }
        &.-tall Scoreboard { padding-top: 1; }
        &.-tall #figures { margin-top: 1; }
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
        self._since: Change | None = None
        self._board, self._table = Scoreboard(), TaskTable()
        self._charts: list[Chart] = []
        self._detail = Static()

    def compose(self) -> ComposeResult:
        keys = (
            ("app.quick_audit", "f5", "run the quick suite"),
            ("audit.new", "n", "choose a suite and a method"),
            ("audit.memory", "m", "audit your own memories and rules, on a copy"),
            ("audit.past", "p", "open and compare past runs"),
        )
        title, _, rest = _INTRODUCTION.partition("\n")
        offers = Content("\n").join(self._hint(*key, width=3) for key in keys)
        yield Static(
            Content.assemble((title, "bold"), (f"\n{rest}\n\n", "$foreground-muted"), offers), id="introduction"
        )
        with Vertical(id="audit-run"):
            yield self._board
            yield Horizontal(id="audit-charts")
            with Horizontal():
                yield Vertical(self._table.header, self._table, id="audit-tasks")
                yield VerticalScroll(self._detail, id="audit-detail", can_focus=False)
            hints = (
                ("audit.explain", "enter", "explain"),
                ("audit.figures", "f", "all figures"),
                ("audit.export", "x", "export"),
            )
            yield Static(Content("   ").join(self._hint(*hint) for hint in hints), id="audit-hints")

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
        self.set_class(event.size.height >= 30, "-tall")

    def on_show(self) -> None:
        if self._run and not self._kept.has(self._run.id):  # it held words that have been forgotten since
            self.action_stop()
            self._run = None
            self._table.show([])
            self._detail.update()
            self.remove_class("-has-run")
            self.can_focus = True
            self.focus()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        running = self._stop is not None
        return {
            "stop": running,
            "resume": not running and self._run is not None and not self._run.complete,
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

    def _start(self, suite: str, method: str) -> None:
        self._execute(lambda: Audit.start(self._heed, locate(suite, self._heed.home), [method], Options()))

    def action_resume(self) -> None:
        if run := self._run:
            self._execute(lambda: Audit.resume(self._heed, run))

    def action_stop(self) -> None:
        if self._stop:
            self._stop.set()

    @task()
    async def _execute(self, prepare: Callable[[], Audit]) -> None:
        if self._stop:
            raise InputError("An audit is under way. Stop it first, or let it finish.")
        stop = self._stop = threading.Event()
        try:
            audit = await self._audits(prepare)
            if audit.warnings:
                self.notify("\n".join(audit.warnings[:3]), title="Check the suite", severity="warning", markup=False)
            self._began, self._seconds_each = (time.monotonic(), len(audit.runs[0].settled)), None
            await self._open(audit.runs[0])
            self._ticker.resume()
            control = Control(stop.is_set, self._should_yield)
            await self._audits(audit.execute, lambda run, result: self._tell_of_progress(), control)
        finally:
            stop.set()
            self._stop = None
            self._ticker.pause()
            if self.is_attached and self.app.is_running:
                self._finish()

    def _tell_of_progress(self) -> None:
        self.post_message(self.Advanced())

    def on_audit_panel_advanced(self, advanced: Advanced) -> None:
        advanced.stop()
        if self._run:
            began, settled = self._began
            done = len(self._run.settled) - settled
            self._seconds_each = (time.monotonic() - began) / done if done > 0 else None
            self._show_run(self._run)

    @task()
    async def _finish(self) -> None:
        if run := self._run:
            self._since = await self._desk(self._kept.change_since_last, run)
            self._show_run(run)
            self._table.show_first_failure()

    # Showing

    async def _open(self, run: Run) -> None:
        if not self._charts:
            from auditor.panel.plots import Chart

            self._charts = [Chart("Tasks"), Chart("Stream")]
            await self.query_one("#audit-charts").mount_all(self._charts)
        self._run, self._since = run, None
        self.add_class("-has-run")
        self._detail.update()
        self._show_run(run)
        if self.has_focus:
            self._table.focus()
        self.can_focus = False

    def _show_run(self, run: Run) -> None:
        summary = summarise(run)
        self._board.show(run, summary)
        self._charts[0].show(words.running_rates(run))
        self._charts[1].show(words.curves(summary.sequential) if summary.sequential else {})
        self._table.show(run.results)
        if run.complete:
            self._board.show_finished(summary, self._since)
        self._show_progress()
        self.refresh_bindings()

    def _show_progress(self) -> None:
        if not (run := self._run) or run.complete:
            return
        if self._stop is None:
            remark = "stopped"
        elif self._stop.is_set():
            remark = "stopping"
        elif self._should_yield():
            remark = "chat goes first"
        else:
            left = run.planned - len(run.settled)
            remark = time_left(self._seconds_each * left) if self._seconds_each else "starting"
        self._board.show_progress(run, remark)

    def on_option_list_option_highlighted(self, highlighted: OptionList.OptionHighlighted) -> None:
        if result := self._table.current:
            self._detail.update(explain(result))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if result := self._table.current:
            self.app.push_screen(Reading(f"{result.verdict}: {result.label}", [Static(explain(result))]))

    def action_figures(self) -> None:
        if run := self._run:
            rows = [*words.figures(summarise(run), self._since), *words.setup(run)]
            self.app.push_screen(Reading(f"Run {run.id}", [Row(label, text, "-figure") for label, text in rows]))

    @task()
    async def action_past_runs(self) -> None:
        runs = await self._desk(lambda: list(islice(self._kept.latest(), _PAST_RUNS_LISTED)))
        if not runs:
            raise InputError("No audit has been run yet.")
        if run := await self.app.push_screen_wait(PastRuns(runs)):
            await self._open(run)
            self._finish()

    @task()
    async def action_export(self) -> None:
        if run := self._run:
            hint = "End the name in .html for one page that opens anywhere, or in .json."
            if name := await self.app.push_screen_wait(TextDialog("Export to", hint, f"~/heed-audit-{run.id}.html")):
                path = Path(name).expanduser()
                await self._desk(export, run, self._since, path)
                self.notify(f"Wrote {path}.", markup=False)

    def action_my_memory(self) -> None:
        from auditor.panel.my_memory import MyMemory

        self.app.push_screen(MyMemory(self._heed, self._desk, self._should_yield))
