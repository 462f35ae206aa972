"""Text from users, models and tools on its way to the screen: never markup, never a control sequence."""

from rich.text import Text
from textual.content import Content

from assistant.domain.text import printable


def safe(text: str, style: str = "") -> Content:
    """For any widget that takes content, border titles included. `style` may name a theme variable."""
    return Content.styled(printable(text).expandtabs(4), style)


def safe_line(text: str, style: str = "") -> Content:
    """The same, on one line."""
    return safe(" ".join(text.split()), style)


def safe_cell(text: str, style: str = "") -> Text:
    """One line for a DataTable cell or a Tree label, which take Rich text and so no theme variables."""
    return Text(printable(" ".join(text.split())), style, no_wrap=True, overflow="ellipsis")


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
