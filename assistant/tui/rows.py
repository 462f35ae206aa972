"""Labelled lines, from which the notes, Why?, the approvals and the detail pane are built."""

from datetime import date

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from assistant.tui.text import safe, safe_line


class Row(HorizontalGroup):
    """A label, and beside it text that wraps under itself. Links in the text run actions of `links_to`."""

    def __init__(
        self, label: Content | str, text: Content | str, classes: str = "", links_to: Widget | None = None
    ) -> None:
        label, text = (safe(part) if isinstance(part, str) else part for part in (label, text))
        super().__init__(Static(label, classes="label"), _Text(text, links_to), classes=classes)


class _Text(Static):
    def __init__(self, text: Content, links_to: Widget | None) -> None:
        super().__init__(text, classes="text")
        self._links_to = links_to

    async def action_link(self, action: str) -> None:
        if self._links_to:
            await self._links_to.run_action(action)


def link(text: str, action: str) -> Content:
    return Content.from_markup(f"  [@click=link('{action}')]{text}[/]")


def heading(text: str) -> Static:
    return Static(safe_line(text), classes="heading")


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"
