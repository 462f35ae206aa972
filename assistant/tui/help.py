"""Help for whatever has the focus, built from its real bindings."""

from collections import defaultdict

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.keys import key_to_character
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
        for node, binding, _, _ in about.active_bindings.values():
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


def _name(key: str) -> str:
    character = key_to_character(key)
    return character if character and character.isprintable() and character != " " else key


def _table(rows: list[tuple[str, str, str]]) -> Static:
    lines = (
        Content.assemble((f"{keys:<19} ", "$text-primary"), f"{what:<31} ", (name, "$text-disabled"))
        for keys, what, name in rows
    )
    return Static(Content("\n").join(lines), classes="table")
