"""One turn in the transcript: what the user said, the reply, and the notes under it."""

from typing import ClassVar

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Markdown

from assistant.domain.text import printable
from assistant.domain.trace import Held
from assistant.tui.chat.notes import BAD, WARY, Note, Undoable, notes_of
from assistant.tui.chat.record import Record
from assistant.tui.chat.transcript import Block
from assistant.tui.chrome import key_for
from assistant.tui.rows import Row, link
from assistant.tui.text import counted, safe

SHOWN_LINES, SHOWN_CHARACTERS = 12, 1500


def _parser() -> MarkdownIt:
    """Markdown that drops nothing: tags, entities and link definitions stay as written, and so do line breaks."""

    def keep_line_breaks(state: StateCore) -> None:
        for token in state.tokens:
            for child in token.children or ():
                if child.type == "softbreak":
                    child.type = "hardbreak"

    parser = MarkdownIt("gfm-like", {"html": False}).disable(["entity", "reference"])
    parser.core.ruler.push("keep_line_breaks", keep_line_breaks)
    return parser


def _folded(text: str) -> Content:
    head = "\n".join(text[:SHOWN_CHARACTERS].split("\n")[:SHOWN_LINES])
    rest = f"\n… and {counted(len(text) - len(head), 'more character')}" if head != text else ""
    return Content.assemble(safe(head), (rest, "$foreground-muted"))


class TurnView(Block):
    HELP = (
        "The lines under a reply come from what heed really did, not from what the model wrote: "
        "an action with no “Done” line did not happen."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,w", "why", "Why?", id="turn.why"),
        Binding("u", "undo", "Undo", id="turn.undo"),
    ]

    class WhyWanted(Message):
        def __init__(self, view: "TurnView") -> None:
            super().__init__()
            self.view = view

    class UndoWanted(Message):
        def __init__(self, view: "TurnView", what: Undoable) -> None:
            super().__init__()
            self.view, self.what = view, what

    class OfferTaken(Message):
        def __init__(self, view: "TurnView", words: str) -> None:
            super().__init__()
            self.view, self.words = view, words

    def __init__(self, request: str, record: Record | None = None) -> None:
        super().__init__()
        self.record = record
        self._notes = notes_of(record) if record else []
        self._undone: set[Undoable] = set(record.undone if record else ())
        self._is_offering = False
        self._request = Row(Content("❯"), _folded(request), "request")
        self._reply = Markdown(printable(record.reply) if record else "", parser_factory=_parser, open_links=False)
        self.set_class("\n" in (record.reply if record else ""), "-long")
        self._note_rows = VerticalGroup(*self._rows(), classes="notes")

    def compose(self) -> ComposeResult:
        yield from (self._request, self._reply, self._note_rows)

    @property
    def plain_text(self) -> str:
        return self._reply.source

    @property
    def undoable(self) -> Undoable | None:
        """The last action that still stands or, when none does, what the message changed in memory."""
        left = [note.undo for note in self._notes if note.undo is not None and note.undo not in self._undone]
        return next((what for what in reversed(left) if isinstance(what, int)), left[-1] if left else None)

    @property
    def offers(self) -> int:
        held = self.record.last(Held) if self.record else None
        return len(held.offers) if held else 0

    async def show_offer(self, stands: bool) -> None:
        self._is_offering = stands
        await self._redraw_notes()

    async def hear(self, text: str) -> None:
        await self._reply.append(printable(text))

    async def add_note(self, note: Note) -> None:
        self._notes.append(note)
        await self._redraw_notes()

    async def show(self, record: Record) -> None:
        self.record = record
        self.set_class("\n" in record.reply, "-long")
        if self._reply.source != (reply := printable(record.reply)):
            await self._reply.update(reply)
        if self._notes != (notes := notes_of(record)) or record.undone - self._undone:
            self._notes = notes
            self._undone |= record.undone
            await self._redraw_notes()

    async def fail(self, why: str) -> None:
        await self.add_note(Note("✗ Error", BAD, why))

    async def mark_undone(self, what: Undoable) -> None:
        self._undone.add(what)
        await self._redraw_notes()

    async def _redraw_notes(self) -> None:
        async with self._note_rows.batch():
            await self._note_rows.remove_children()
            await self._note_rows.mount_all(self._rows())
        self.refresh_bindings()

    def _rows(self) -> list[Row]:
        rows = []
        if self._is_offering:
            each = [link(str(n), f"take({n})") for n in range(1, self.offers + 1)] if self.offers > 1 else []
            key = safe(f"{key_for(self.app, 'chat.take_offer', 'ctrl+g')} takes {'them all' if each else 'it'}")
            rows.append(Row(safe("→ Offer", WARY), Content.assemble(key, link("yes", "take"), *each), links_to=self))
        for index, note in enumerate(self._notes):
            text = safe(note.text)
            if note.undo in self._undone:
                rows.append(Row(safe("↩ Undone", "$foreground-muted"), text.stylize("strike")))
            else:
                undo = link("undo", f"undo({index})") if note.undo is not None else ""
                rows.append(Row(safe(note.label, note.style), text + undo, links_to=self))
        return rows

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "undo" or self.undoable is not None

    def action_take(self, number: int | None = None) -> None:
        self.post_message(self.OfferTaken(self, str(number or "Yes")))

    def action_why(self) -> None:
        self.post_message(self.WhyWanted(self))

    def action_undo(self, index: int | None = None) -> None:
        if (what := self.undoable if index is None else self._notes[index].undo) is not None:
            self.post_message(self.UndoWanted(self, what))

    def on_markdown_link_clicked(self, clicked: Markdown.LinkClicked) -> None:
        # A model wrote the address, so it is shown and copied, never opened.
        self.app.copy_to_clipboard(printable(clicked.href))
        self.notify(f"Copied {clicked.href}")


class Remembered(TurnView):
    """A memory saved by /remember: there is no reply to explain, but it can be undone like a turn."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("why", "copy") and super().check_action(action, parameters)
