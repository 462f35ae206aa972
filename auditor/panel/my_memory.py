"""Audit my memory: the findings, each with fixes on the number keys."""

import threading
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from assistant.service.core import Heed
from assistant.tui.background import Lane, task
from assistant.tui.dialogs import Dialog, TextDialog
from assistant.tui.messages import MemoryChanged
from assistant.tui.text import safe, safe_line
from auditor.life.checkup import check_up
from auditor.life.findings import Finding, apply_fix
from auditor.panel.dialogs import Progressed, reporter
from auditor.watch import Control


class MyMemory(Dialog[None]):
    HELP = "Checks a copy of your memories and rules. A number key applies that fix to the real ones, and checks again."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(str(key), f"fix({key})", f"Fix {key}", id=f"audit.fix{key}", show=False) for key in (1, 2, 3)
    ]
    CSS = """
    MyMemory.-tall OptionList#findings { margin-top: 0; text-wrap: wrap; }
    MyMemory #fixes { margin-top: 1; }
    """

    def __init__(self, heed: Heed, lane: Lane, should_yield: Callable[[], bool]) -> None:
        super().__init__("Audit my memory", classes="-tall")
        self._heed = heed
        self._lane = lane
        self._left = threading.Event()
        self._control = Control(self._left.is_set, should_yield)
        self._findings: list[Finding] = []
        self._busy = True
        self._state = Static("Copying your memory…", classes="lead")
        self._list = OptionList(id="findings", compact=True)
        self._fixes = Static(id="fixes")

    def body(self) -> ComposeResult:
        yield from (self._state, self._list, self._fixes)

    @task()
    async def on_mount(self) -> None:
        await self._check()

    def on_unmount(self) -> None:
        self._left.set()

    def on_progressed(self, progress: Progressed) -> None:
        if self._busy:
            self._state.update(safe(progress.text))

    def on_option_list_option_highlighted(self, highlighted: OptionList.OptionHighlighted) -> None:
        self._show_fixes()

    async def _check(self) -> None:
        checkup = await self._lane(check_up, self._heed, reporter(self), self._control)
        self._findings, self._busy, place = checkup.findings, False, self._list.highlighted or 0
        self._state.update(safe(checkup.headline.replace(". ", ".\n")))
        self._list.set_options(
            Content.assemble((f"{finding.kind.capitalize()}: ", "$text-warning"), safe_line(finding.text))
            for finding in self._findings
        )
        self._list.highlighted = min(place, len(self._findings) - 1) if self._findings else None
        self._show_fixes()

    def _show_fixes(self) -> None:
        if self._list.highlighted is None:
            self._fixes.update(Content.styled("✓ Nothing needs fixing.", "$text-success"))
            return
        fixes = enumerate(self._findings[self._list.highlighted].fixes, 1)
        offers = (Content.assemble((str(key), "bold $text-primary"), " ", fix.label) for key, fix in fixes)
        self._fixes.update(Content("   ").join(offers))

    @task()
    async def action_fix(self, key: int) -> None:
        if self._busy or self._list.highlighted is None:
            return
        for fix in self._findings[self._list.highlighted].fixes[key - 1 : key]:
            wording: str | None = None
            if fix.wording is not None:
                hint = "Say it in full and in plain words."
                wording = await self.app.push_screen_wait(TextDialog(fix.label, hint, fix.wording))
                if not wording:
                    return
            self._busy = True
            try:
                await self._lane(apply_fix, self._heed, fix, wording or "")
                self.app.post_message(MemoryChanged())
                await self._check()
            finally:
                self._busy = False
