"""Help for whatever has the focus, built from its real bindings."""

from collections import defaultdict

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.dom import DOMNode
from textual.keys import format_key
from textual.screen import Screen
from textual.widgets import Static

from assistant.tui.commands import COMMANDS
from assistant.tui.dialogs import Dialog
from assistant.tui.rows import heading
from assistant.tui.text import safe


class Help(Dialog[None]):
    def __init__(self, about: Screen[object]) -> None:
        super().__init__("Help", "-tall")
        nodes = about.focused.ancestors_with_self if about.focused else [about]
        self._about = next((node.HELP for node in nodes if node.HELP), "")
        self._keys: dict[bool, dict[tuple[str, str], list[str]]] = defaultdict(lambda: defaultdict(list))
        declared = [binding.id for node in (*nodes, about.app) for binding in _declared(node)]
        active = [active for active in about.active_bindings.values() if active.binding.id in declared]
        for node, binding, _, _ in sorted(active, key=lambda active: declared.index(active.binding.id)):
            if binding.id and binding.description:
                names = self._keys[node is about.app][binding.id, binding.tooltip or binding.description]
                names.append(_name(binding.key))

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="details"):
            if self._about:
                yield Static(safe(self._about))
            for everywhere, title in ((False, "Here"), (True, "Everywhere")):
                if keys := self._keys[everywhere]:
                    yield heading(title)
                    yield _table([(" ".join(names), what, name) for (name, what), names in keys.items()])
            yield heading("Commands, typed in the prompt")
            yield _table([(f"/{command.name} {command.argument}", command.summary, "") for command in COMMANDS])
            yield heading("Changing a key")
            yield Static(safe('Put its name from the last column under [app.keys] in the settings: "chat.why" = "f9"'))


def _declared(node: DOMNode) -> list[Binding]:
    """In the order in which they were written, which puts the main keys first."""
    return [b for cls in type(node).__mro__ for b in vars(cls).get("BINDINGS", ()) if isinstance(b, Binding) and b.id]


def _name(key: str) -> str:
    return short if (short := format_key(key)).isascii() else key


def _table(rows: list[tuple[str, str, str]]) -> Static:
    lines = (
        Content.assemble((f"{keys:<18} ", "$text-primary"), f"{what:<30} ", (name, "$foreground-disabled"))
        for keys, what, name in rows
    )
    return Static(Content("\n").join(lines), classes="table")
