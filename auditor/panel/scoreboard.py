"""The top of the panel: which run this is, how far it has got, and its result in a few sentences."""

from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from assistant.tui.text import safe_line
from auditor.report import words
from auditor.results import Run
from auditor.summary import Change, summarise

_BAR_CELLS = 14
_QUIET = "$foreground-muted"


class Scoreboard(VerticalGroup):
    DEFAULT_CSS = """
    Scoreboard {
        #run { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        #progress { width: auto; padding-left: 2; }
        #result { background: $surface; padding: 0 1; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._run, self._progress, self._result = Static(id="run"), Static(id="progress"), Static(id="result")

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(self._run, self._progress)
        yield self._result

    def show(self, run: Run, other: Run | None) -> None:
        seed = f" · seed {run.options.seed}" * bool(run.options.seed)
        about = f"· {run.title} · {run.model.removeprefix('local/')} · run {run.id}{seed}"
        self._run.update(Content.assemble(safe_line(run.suite, "bold"), " ", safe_line(about, _QUIET)))
        rest = words.the_rest(run)
        lines = [Content.assemble((words.tally(run), "bold"), f" · {rest}" * bool(rest))]
        if other:
            lines.append(safe_line(words.against(run, other) if other.results else f"Starting {other.title}…"))
        elif remarks := words.remarks(run, summarise(run)):
            lines.append(safe_line(" ".join(remarks), _QUIET))
        self._result.update(Content("\n").join(lines))

    def show_progress(self, done: int, planned: int, remark: str) -> None:
        filled = _BAR_CELLS * done // planned
        bar = ("━" * filled, "$text-accent"), ("─" * (_BAR_CELLS - filled), "$foreground-disabled")
        self._progress.update(Content.assemble(*bar, f" {done}/{planned} ", (remark, _QUIET)))

    def show_finished(self, since: Change | None) -> None:
        change = f"{len(since.fixed)} better, {len(since.broken)} worse than run {since.since}" if since else ""
        self._progress.update(Content.styled(change, _QUIET))


def time_left(seconds: float) -> str:
    if seconds < 55:
        return f"{max(5, 5 * round(seconds / 5))} s left"
    return f"{round(seconds / 60)} min left" if seconds < 5400 else f"{seconds / 3600:.1f} h left"
