"""The panel's dialogs: something to read, a new run, and the runs that are kept."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import ScrollableContainer, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList, Static

from assistant.models.protocols import Progress
from assistant.tui.dialogs import Dialog
from assistant.tui.text import safe, safe_line
from auditor.report.words import RUN_COLUMNS, aligned, comparison, run_row
from auditor.results import Run


class Progressed(Message):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


def reporter(dialog: Widget) -> Progress:
    """Safe to call from any thread."""

    def report(what: str, done: int, total: int) -> None:
        dialog.post_message(Progressed(f"{what}: {done} of {total}…"))

    return report


class Viewer(Dialog[None]):
    CSS = "Viewer Row.-figure > .label { width: 19; color: $text-muted; }"

    def __init__(self, title: str, parts: Sequence[Widget]) -> None:
        super().__init__(title, classes="-tall")
        self._parts = parts

    def body(self) -> ComposeResult:
        yield VerticalScroll(*self._parts, classes="details")


class Pick(Dialog[str]):
    """One of some names, each with a line about it."""

    def __init__(self, title: str, options: Mapping[str, str], chosen: str) -> None:
        super().__init__(title, classes="-tall")
        self._names = list(options)
        width = min(24, max(map(len, options), default=0)) + 2
        rows = (
            Content.assemble(safe_line(name).truncate(width, pad=True), safe_line(about, "$foreground-muted"))
            for name, about in options.items()
        )
        self._list = OptionList(*rows, compact=True)
        self._list.highlighted = self._names.index(chosen) if chosen in options else 0

    def body(self) -> ComposeResult:
        yield self._list

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        selected.stop()
        self.dismiss(self._names[selected.option_index])


class PastRuns(Dialog[Run]):
    HELP = "Enter opens a run. Compare sets it beside the latest run of each other method and model on its suite."
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "compare", "Compare", id="audit.compare")]
    CSS = "PastRuns.-tall > VerticalGroup.frame { width: 100; } PastRuns.-tall OptionList { margin-top: 0; }"

    def __init__(self, runs: Sequence[Run]) -> None:
        super().__init__("Past runs", classes="-tall")
        self._runs = runs
        self._head, *rows = aligned([RUN_COLUMNS, *map(run_row, runs)])
        self._list = OptionList(*map(safe, rows), compact=True)
        self._list.highlighted = 0

    def body(self) -> ComposeResult:
        yield Static(safe(self._head), classes="quiet table")
        yield self._list

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        selected.stop()
        self.dismiss(self._runs[selected.option_index])

    def action_compare(self) -> None:
        chosen = self._runs[self._list.highlighted or 0]
        others = {(chosen.method, chosen.model): chosen}
        for run in self._runs:
            if run.suite == chosen.suite and {slot.id for slot in run.settled} & {slot.id for slot in chosen.settled}:
                others.setdefault((run.method, run.model), run)
        if len(others) == 1:
            self.notify(f"Run {chosen.suite} with another method or model first.", severity="warning", markup=False)
        else:
            self.app.push_screen(_Comparison(list(others.values())))


class _Comparison(Dialog[None]):
    CSS = "_Comparison.-tall > VerticalGroup.frame { width: 110; } _Comparison .details > Static { width: auto; }"

    def __init__(self, runs: Sequence[Run]) -> None:
        super().__init__(f"{runs[0].suite}, on the tasks that these runs share", classes="-tall")
        # A column for each run suits a narrow screen better than a row.
        self._lines = aligned(list(zip(*comparison(runs), strict=True)))

    def body(self) -> ComposeResult:
        yield ScrollableContainer(Static(safe("\n".join(self._lines))), classes="details")
