"""The table of attempts, and the explanation of one."""

from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Resize
from textual.widgets import OptionList, Static

from assistant.tui.text import safe, safe_line
from auditor.report.words import explanation
from auditor.results import Result, Run
from auditor.summary import paired

_VERDICTS = {
    "pass": ("✓ pass", "$text-success"),
    "fail": ("✗ fail", "$text-error"),
    "error": ("! error", "$text-warning"),
    "ran": ("· ran", "$foreground-muted"),
}
_VERDICT_WIDTH = 9
_AGAIN = {"replay": " (again at step {})", "holdout": " (unseen, step {})"}


class Line(NamedTuple):
    result: Result
    other: Result | None = None  # in the run that it is set beside

    @property
    def telling(self) -> Result:
        """The one that needs explaining."""
        return self.other if self.other and self.result.passed and not self.other.passed else self.result


def lines_of(run: Run, other: Run | None) -> list[Line]:
    """Beside another run, those on which they differ come first."""
    if other is None:
        return [Line(result) for result in run.results]
    others = {result.slot: result for result in other.results}
    ordered = {result.slot: result for result in (*(first for first, _ in paired(run, other)), *run.results)}
    return [Line(result, others.get(slot)) for slot, result in ordered.items()]


class TaskTable(OptionList):
    """Follows the newest row until the user moves away from it."""

    DEFAULT_CSS = """
    TaskTable, TaskTable:focus {
        height: 1fr; max-height: 100%; padding: 0; border: none;
        background: $background; background-tint: $background 0%;
        text-wrap: nowrap; text-overflow: ellipsis;
    }
    TaskTable > .option-list--option-highlighted,
    TaskTable:focus > .option-list--option-highlighted { background: $primary 22%; color: $text; text-style: bold; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "select", "Explain", id="audit.explain", show=False)]

    def __init__(self) -> None:
        super().__init__()
        self.header = Static(classes="quiet")
        self._listed: list[Line] = []
        self._names = ["Result"]

    @property
    def current(self) -> Line | None:
        return None if self.highlighted is None else self._listed[self.highlighted]

    def show(self, run: Run | None, other: Run | None = None) -> None:
        lines, count, current = lines_of(run, other) if run else [], len(self._listed), self.current
        names = [_name(run), _name(other)] if run and other else ["Result"]
        follows = names != self._names or self.highlighted in (None, 0 if other else count - 1)
        if names != self._names or lines[:count] != self._listed:
            self.clear_options()
            count = 0
        self._listed, self._names = lines, names
        self._show_header()
        self.add_options([self._row(line) for line in lines[count:]])
        if lines:
            same = (n for n, line in enumerate(lines) if current and line.result is current.result and not follows)
            self.highlighted = next(same, 0 if other else len(lines) - 1)

    def show_first_failure(self) -> None:
        if self.highlighted == len(self._listed) - 1 and len(self._names) == 1:
            failed = (n for n, line in enumerate(self._listed) if line.result.verdict in ("fail", "error"))
            self.highlighted = next(failed, 0)

    def explanation(self) -> Content:
        """Of the highlighted line. Beside another run, it says whose attempt it is about."""
        if (line := self.current) is None:
            return Content()
        parts = [
            Content.assemble(
                safe_line(title, "bold"), "\n", safe("\n".join(texts), "$foreground-muted" * (title == "Trace"))
            )
            for title, texts in explanation(line.telling)
        ]
        if line.other:
            parts[0] = safe_line(self._names[line.telling is line.other], "bold $text-primary") + " · " + parts[0]
        return Content("\n\n").join(parts)

    def on_resize(self, event: Resize) -> None:
        self._show_header()
        for index, line in enumerate(self._listed):
            self.replace_option_prompt_at_index(index, self._row(line))

    def _show_header(self) -> None:
        self.header.update(self._columns(list(map(safe_line, self._names)), Content("Task"), Content("What happened")))

    def _row(self, line: Line) -> Content:
        result, telling = line.result, line.telling
        again = _AGAIN[result.phase].format(result.step) if result.phase in _AGAIN else result.label[len(result.id) :]
        verdicts = [Content.styled(*_VERDICTS[r.verdict]) if r else Content() for r in line[: len(self._names)]]
        why = safe_line(f"{telling.failure}: {telling.cause}" if telling.failure else telling.error or "")
        cached = Content.styled(f"{' ' * bool(why)}(cached)" * result.cached, "$foreground-muted")
        return self._columns(verdicts, safe_line(result.id) + Content.styled(again, "$foreground-muted"), why + cached)

    def _columns(self, verdicts: list[Content], name: Content, why: Content) -> Content:
        width = max(16, self.size.width - 36 - _VERDICT_WIDTH * len(verdicts))
        cells = (verdict.truncate(_VERDICT_WIDTH - 1, ellipsis=True, pad=True) + " " for verdict in verdicts)
        return Content.assemble(*cells, name.truncate(width, ellipsis=True, pad=True), "  ", why)


def _name(run: Run) -> str:
    return "reworded" if run.options.reword else run.method
