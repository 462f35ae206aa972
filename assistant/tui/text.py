"""Text from users, models and tools on its way to the screen: never markup, never a control sequence."""

from textual.content import Content

from assistant.domain.text import printable


def safe(text: str, style: str = "") -> Content:
    """For any widget that takes content, border titles included. `style` may name a theme variable."""
    return Content.styled(printable(text).expandtabs(4), style)


def safe_line(text: str, style: str = "") -> Content:
    """The same, on one line."""
    return safe(" ".join(text.split()), style)


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"
