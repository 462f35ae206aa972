"""Rates as lines, with a key above them."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from auditor.report.words import Curves

_COLOURS = {"passed so far": "success", "never seen": "primary", "forgotten": "error"}
_MARKS = "●◆×"  # so that the lines differ without colour too
_ROOM = 0.08  # between the end of a line and its mark, as a share of the axis


class _Labels(NumericAxisFormatter):
    def __init__(self, form: str) -> None:
        self._form = form

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [format(tick, self._form) for tick in ticks]


class _Plot(PlotWidget, can_focus=False):
    pass


class Chart(Vertical):
    DEFAULT_CSS = """
    Chart {
        height: 10;
        margin-top: 1;
        & > Static { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
        PlotWidget > .plot--axis { color: $panel; }
        PlotWidget > .plot--tick { color: $text-muted; text-style: none; }
    }
    """

    def __init__(
        self,
    ) -> None:
        super().__init__()
        self._key = Static()
        self._plot = _Plot(allow_pan_and_zoom=False)
        self._curves: Curves = {}

    def compose(self) -> ComposeResult:
        yield from (self._key, self._plot)

    def on_mount(self) -> None:
        self._plot.margin_top, self._plot.margin_bottom, self._plot.margin_left = 0, 2, 6
        self._plot.set_x_formatter(_Labels(".0f"))
        self._plot.set_y_formatter(_Labels(".0%"))
        self.app.theme_changed_signal.subscribe(self, lambda theme: self.show(self._curves))

    def show(self, curves: Curves) -> None:
        self._curves = curves
        plot = self._plot
        plot.clear()
        points = [point for line in curves.values() for point in line]
        last = max([2, *(step for step, _ in points)])
        key = [Content.styled("Step by step", "bold")]
        for (name, line), mark in zip(curves.items(), _MARKS, strict=False):
            variable = _COLOURS[name]
            colour = self.app.theme_variables[variable].removeprefix("ansi_")
            steps, rates = zip(*line, strict=True)
            plot.plot(steps, rates, colour, HiResMode.BRAILLE)
            plot.scatter([steps[-1] + _ROOM * (last - 1)], [min(rates[-1], 0.99)], mark, colour)  # 1 is on the frame
            key.append(Content.assemble((mark, f"${variable}"), (f" {name}", "$foreground-muted")))
        self._key.update(Content("   ").join(key))
        plot.set_xlimits(1, last + 1.2 * _ROOM * (last - 1))
        plot.set_xticks(sorted({1, (1 + last) // 2, last}))
        plot.set_ylimits(0, 1)
        plot.set_yticks([0, 0.5, 1])
