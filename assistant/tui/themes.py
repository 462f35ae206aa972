"""heed's two themes. The stylesheet names only theme variables, so Textual's other themes work too."""

import tomllib
from pathlib import Path

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

DARK = Theme(
    name="heed-dark",
    primary="#7aa7f0",
    secondary="#b49cf0",
    accent="#e8b563",
    warning="#e8b563",
    error="#f0808a",
    success="#86c994",
    foreground="#dcdfe6",
    background="#15171d",
    surface="#1e212a",
    panel="#282c38",
)
LIGHT = Theme(
    name="heed-light",
    dark=False,
    primary="#2a5db8",
    secondary="#7048b8",
    accent="#a8650a",
    warning="#a8650a",
    error="#bb2d3f",
    success="#257a3e",
    foreground="#23262e",
    background="#fbfaf7",
    surface="#f0eee8",
    panel="#e2dfd6",
)


class _Colourless(LineFilter):
    """For NO_COLOR. Textual's own filter still sends greys, which override the terminal's colours."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return list(Segment.remove_color(segments))


COLOURLESS = _Colourless()


def saved_theme(settings_file: Path) -> str | None:
    """Read ahead of the other settings, whose validation would delay the first paint. They report a bad file."""
    try:
        return str(tomllib.loads(settings_file.read_text(encoding="utf-8-sig"))["app"]["theme"])
    except (OSError, ValueError, KeyError, TypeError):
        return None
