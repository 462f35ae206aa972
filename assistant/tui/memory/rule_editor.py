"""Editing a rule's form, with what it would mean shown as it is typed."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static, TextArea

from assistant.rules.form import example, said
from assistant.rules.kinds import OF_RULES
from assistant.rules.language import FormError, parse
from assistant.tui.dialogs import TextDialog
from assistant.tui.text import safe

_GUIDE = f"""\
KIND [for me] [about "…"] [for "…"] [except "…"] REQUIREMENT [or ask]
never · ask · never before 10:00 · only on mon,sat · at most 50 EUR per day
without "…" · avoid "…" · always "…" · always with "…" · never to "…"
mention "…" · never in "…" · never during "…" · judged
Kinds: {", ".join(OF_RULES)}"""


class RuleEditor(TextDialog):
    def body(self) -> ComposeResult:
        yield from super().body()
        yield Static(_meaning(self._text), id="meaning")
        yield VerticalScroll(Static(safe(_GUIDE), classes="footnote"), classes="guide")

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        self.query_one("#meaning", Static).update(_meaning(event.text_area.text))


def _meaning(text: str) -> Content:
    if not text.strip():
        return safe("heed will read your original words again.", "$text-secondary")
    try:
        form = parse(text)
    except FormError as error:
        return safe(f"Not a form, so the model will read it as plain words. {error}", "$text-warning")
    return safe(f"{said(form)} {example(form)}" if form else "No action is checked.", "$text-secondary")
