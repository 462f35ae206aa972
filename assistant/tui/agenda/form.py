"""A dialog of labelled fields. It stays open, with the reason, until what was typed can be saved."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Input, Static, TextArea

from assistant.domain.errors import HeedError
from assistant.domain.text import printable
from assistant.tui.background import explain, task
from assistant.tui.dialogs import Dialog
from assistant.tui.text import safe

T = TypeVar("T")
Values = dict[str, str]


@dataclass(frozen=True)
class Blank:
    name: str
    label: str
    value: str = ""
    hint: str = ""
    is_long: bool = False


class Form(Dialog[T], Generic[T]):
    """`save` gets the fields that the user changed or, when the thing `is_new`, all of them."""

    AUTO_FOCUS = "Input, TextArea"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+s", "save", "Save", id="form.save", priority=True)]

    def __init__(
        self, title: str, blanks: Sequence[Blank], save: Callable[[Values], Awaitable[T]], *, is_new: bool = False
    ) -> None:
        super().__init__(title)
        self._save, self._is_new, self._is_saving = save, is_new, False
        self._editors = {blank: _editor(blank) for blank in blanks}
        self._before = self._values()
        self._problem = Static(classes="problem")

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="details", can_focus=False):
            for blank, editor in self._editors.items():
                yield HorizontalGroup(Static(blank.label, classes="label"), editor, classes="blank")
        yield self._problem

    def _values(self) -> Values:
        return {b.name: (e.value if isinstance(e, Input) else e.text).strip() for b, e in self._editors.items()}

    def on_input_submitted(self) -> None:
        self.action_save()

    @task()
    async def action_save(self) -> None:
        values = {name: value for name, value in self._values().items() if self._is_new or value != self._before[name]}
        if self._is_saving:
            return
        self._is_saving = True
        try:
            saved = await self._save(values) if values else None
        except (HeedError, OSError) as error:
            self._problem.update(safe(f"✗ {explain(error)}", "$text-error"))
            self._is_saving = False
        else:
            if self.is_active:
                self.dismiss(saved)


def _editor(blank: Blank) -> Input | TextArea:
    text = printable(blank.value)
    if blank.is_long:
        return TextArea(text, placeholder=blank.hint, highlight_cursor_line=False, compact=True)
    return Input(text, placeholder=blank.hint, compact=True)
