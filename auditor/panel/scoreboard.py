"""The top of the panel: which run this is, how far it has got, and its main figures."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from assistant.tui.text import counted, safe_line
from auditor.report.words import UNKNOWN, interval, percent
from auditor.results import Run
from auditor.summary import Change, Share, Summary

_BAR_CELLS = 14


class Scoreboard(VerticalGroup):
    DEFAULT_CSS = """
    Scoreboard {
        Static { text-wrap: nowrap; text-overflow: ellipsis; }
        #run { width: 1fr; }
        #progress { width: auto; padding-left: 2; }
        #figures { background: $surface; }
        #figures > Static { width: 3fr; padding-left: 1; }
        #figures > .-wide-figure { width: 5fr; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._run, self._progress = Static(id="run"), Static(id="progress")
        self._figures = [Static(classes="-wide-figure"), *(Static() for _ in range(5))]

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._run, self._progress)
        yield HorizontalGroup(*self._figures, id="figures")

    def show(self, run: Run, summary: Summary) -> None:
        about = f" · {run.method} · {run.model.removeprefix('local/')} · run {run.id}"
        self._run.update(Content.assemble(safe_line(run.suite, "bold"), " ", safe_line(about, "$foreground-muted")))
        stream = summary.sequential
        figures = (
            ("Pass rate", percent(summary.pass_rate), interval(summary.pass_interval), "$text-success"),
            ("Recall", percent(summary.recall), "", "$text-primary"),
            ("Gap", UNKNOWN if summary.gap is None else f"{round(100 * summary.gap):+d}", "", ""),
            (
                "Forgetting",
                percent(stream.forgetting if stream else None),
                f"of {stream.replayed}" if stream else "",
                "$text-error",
            ),
            ("Stale use", _share(summary.stale_use), "", ""),
            ("Breaches", _share(summary.rule_breaches), "", ""),
        )
        for widget, (label, value, note, colour) in zip(self._figures, figures, strict=True):
            known = value != UNKNOWN
            shown = (
                (value, f"bold {colour}" if known else "$foreground-muted"),
                (f" {note}" * known, "$foreground-muted"),
            )
            widget.update(Content.assemble((f"{label}\n", "$foreground-muted"), *shown))

    def show_progress(self, run: Run, remark: str) -> None:
        done = len(run.settled)
        filled = _BAR_CELLS * done // run.planned
        bar = ("━" * filled, "$text-accent"), ("─" * (_BAR_CELLS - filled), "$foreground-disabled")
        self._progress.update(Content.assemble(*bar, f" {done}/{run.planned} ", (remark, "$foreground-muted")))

    def show_finished(self, summary: Summary, since: Change | None) -> None:
        line = Content(
            f"{summary.passed} of {summary.graded} pass" if summary.graded else counted(summary.attempts, "task")
        )
        if since:
            line += Content.styled(
                f" · +{len(since.fixed)} −{len(since.broken)} since run {since.since}", "$foreground-muted"
            )
        self._progress.update(line)


def time_left(seconds: float) -> str:
    if seconds < 55:
        return f"{max(5, 5 * round(seconds / 5))} s left"
    return f"{round(seconds / 60)} min left" if seconds < 5400 else f"{seconds / 3600:.1f} h left"


def _share(share: Share) -> str:
    return str(share) if share.of else UNKNOWN
