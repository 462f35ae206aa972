"""The table of attempts, and the explanation of one."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Resize
from textual.widgets import OptionList, Static

from assistant.tui.text import safe, safe_line
from auditor.report.words import explanation, percent
from auditor.results import Result

_VERDICTS = {
    "pass": ("✓ pass ", "$text-success"),
    "fail": ("✗ fail ", "$text-error"),
    "error": ("! error", "$text-warning"),
    "ran": ("· ran  ", "$foreground-muted"),
}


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
        self._results: list[Result] = []

    @property
    def current(self) -> Result | None:
        return None if self.highlighted is None else self._results[self.highlighted]

    def show(self, results: Sequence[Result]) -> None:
        count = len(self._results)
        follows = self.highlighted in (None, count - 1)
        if len(results) < count or any(old is not new for old, new in zip(self._results, results, strict=False)):
            self.clear_options()
            count, follows = 0, True
        self._results = list(results)
        self.add_options([self._row(result) for result in results[count:]])
        if follows and results:
            self.highlighted = len(results) - 1

    def show_first_failure(self) -> None:
        if self.highlighted == len(self._results) - 1:
            self.highlighted = next((i for i, r in enumerate(self._results) if r.verdict in ("fail", "error")), 0)

    def on_resize(self, event: Resize) -> None:
        self.header.update(self._columns(Content("Result "), Content("Task"), "Recall", Content("Cause")))
        for index, result in enumerate(self._results):
            self.replace_option_prompt_at_index(index, self._row(result))

    def _row(self, result: Result) -> Content:
        name = Content.assemble(safe_line(result.id), (result.label.removeprefix(result.id), "$foreground-muted"))
        cause = Content.assemble(safe_line(result.cause or result.error or ""))
        cached = Content.styled(f"{' ' * bool(cause)}(cached)" * result.cached, "$foreground-muted")
        return self._columns(Content.styled(*_VERDICTS[result.verdict]), name, percent(result.recall), cause + cached)

    def _columns(self, verdict: Content, name: Content, recall: str, cause: Content) -> Content:
        width = max(16, self.size.width - 46)
        return Content.assemble(verdict, " ", name.truncate(width, ellipsis=True, pad=True), f" {recall:>6}  ", cause)


def explain(result: Result) -> Content:
    return Content("\n\n").join(
        Content.assemble(
            safe_line(title, "bold"), "\n", safe("\n".join(lines), "$foreground-muted" * (title == "Trace"))
        )
        for title, lines in explanation(result)
    )
