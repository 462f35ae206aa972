"""The app: four tabs, the keys that work everywhere, and the messages between its parts.

Only the Chat tab is built before the first paint. Everything else is imported when it is first wanted.
"""

from __future__ import annotations

import gc
import os
import traceback
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, cast

from rich.text import Text
from textual.app import App, ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.events import Show
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widget import Widget

from assistant.config.paths import bundled
from assistant.domain.errors import CancelledError, HeedError, InputError, ModelError
from assistant.domain.text import printable
from assistant.service.core import Heed
from assistant.tui import themes
from assistant.tui.background import Backend, task
from assistant.tui.chat.pane import ChatPane, SaveTurn
from assistant.tui.chat.prompt import Prompt
from assistant.tui.chrome import KeyBar, StatusLine, TopBar, key_for
from assistant.tui.commands import COMMANDS, Command, split_command
from assistant.tui.messages import Erased, MemoryWanted

if TYPE_CHECKING:
    from assistant.tui.agenda.pane import AgendaPane
    from assistant.tui.memory.pane import MemoryPane
    from assistant.tui.upkeep import Upkeep

TABS = {"chat": "f2", "memory": "f3", "audit": "f4", "agenda": "f6"}
_CHECK_OFFER = "Type /check to see what this model can do. That takes a few real turns, with nothing of yours in them."


class AuditPanel(Protocol):
    def run_quick(self) -> object: ...


# Given the heed and a function that is true while a chat turn runs. The widget is also an AuditPanel,
# and offers the action "stop" just while an audit runs.
AuditFactory = Callable[[Heed, Callable[[], bool]], Widget]


class HeedApp(App[HeedError], inherit_bindings=False):
    """Exits with an error as its result when it cannot start."""

    TITLE = "heed"
    CSS_PATH = bundled("assets") / "heed.tcss"
    AUTO_FOCUS = "Prompt, Dialog *"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    NOTIFICATION_TIMEOUT = 6
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "help", "Help", id="app.help", priority=True),
        *(
            Binding(key, f"show('{tab}')", f"{tab.title()} tab", id=f"tab.{tab}", show=False, priority=True)
            for tab, key in TABS.items()
        ),
        Binding("ctrl+t", "next_tab", "Next tab", id="tab.next", show=False),
        Binding("f5", "quick_audit", "Run audit", id="app.quick_audit", priority=True, tooltip="Run the quick audit"),
        Binding("ctrl+c", "interrupt", "Stop, or clear the prompt", id="app.interrupt", show=False),
        Binding("ctrl+q", "quit", "Quit", id="app.quit", priority=True),
        Binding("ctrl+p", "command_palette", "Commands", id="app.palette", priority=True),
    ]

    def __init__(self, heed: Heed, audit_panel: AuditFactory, save_turn: SaveTurn) -> None:
        super().__init__()
        self.backend = Backend(heed)
        self.chat = ChatPane(self.backend, save_turn)
        self.upkeep: Upkeep | None = None
        self._audit_panel = audit_panel
        self._panes: dict[str, Widget] = {"chat": self.chat}
        self._tab = "chat"
        self._bar, self._body, self.status = TopBar(TABS.items()), Container(self.chat, id="tabs"), StatusLine()
        self.register_theme(themes.DARK)
        self.register_theme(themes.LIGHT)
        saved = themes.saved_theme(heed.home.settings_file)
        self.theme = saved if saved and saved in self.available_themes else themes.DARK.name

    def compose(self) -> ComposeResult:
        yield from (self._bar, self._body, self.status, KeyBar())

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [themes.COLOURLESS] if self.no_color else super().get_line_filters()

    def on_mount(self) -> None:
        self._bar.show_tab(self._tab)
        self.backend.heed.progress = self._report_progress
        self.call_after_refresh(self._start)

    def on_unmount(self) -> None:
        self.backend.close()

    @task()
    async def _start(self) -> None:
        gc.freeze()
        gc.enable()  # it is off while the app is launched
        heed = self.backend.heed
        try:
            settings, _ = await self.backend.quick(lambda: (heed.settings, heed.store))
        except HeedError as error:
            self.exit(error)
            return
        self.set_keymap(settings.app.keys)
        self._bar.refresh_keys()
        self.watch(self, "theme", self._save_theme, init=False)
        self._greet()
        if first_run := settings.model.name is None:
            await self._choose_model(first_run=True)
        self.backend.ready.set()
        self._show_model()
        await self._import("upkeep", "chat.reminder")
        if not first_run and not os.environ.get("HEED_MODEL"):
            self._attend_to_model()
        from assistant.tui.upkeep import Upkeep

        self.upkeep = Upkeep(self.backend, self.chat, self._is_auditing)
        await self._body.mount(self.upkeep)
        await self._import("chat.session", "memory.pane", "agenda.pane")
        await self._pane("memory")
        await self._pane("agenda")
        gc.freeze()  # or each full collection walks everything that was imported, and a key waits for it

    @task()
    async def _greet(self) -> None:
        await self._import("chat.greeting")
        self.chat.greet()

    async def _import(self, *modules: str) -> None:
        """Ahead of need and on another thread, so that no key waits for an import."""
        for module in modules:
            await self.backend.slow(import_module, f"assistant.tui.{module}")

    def _report_progress(self, what: str, done: int, total: int) -> None:
        if self.backend.closing.is_set():
            raise CancelledError  # ends a download, which resumes next time
        if not total and ". " in what:  # whole sentences are news, where a phrase is work under way
            self.chat.post_message(ChatPane.News(what))
            what = ""
        self.status.post_message(StatusLine.Activity("progress", what, done, total))

    def notify(
        self,
        message: str,
        *,
        title: str = "",
        severity: SeverityLevel = "information",
        timeout: float | None = None,
        markup: bool = False,
    ) -> None:
        """Notices take the status line, or a toast where a dialog covers it. They are never markup."""
        seconds = timeout or self.NOTIFICATION_TIMEOUT * (1 if severity == "information" else 3)
        if len(self.screen_stack) > 1:
            super().notify(printable(message), severity=severity, timeout=seconds, markup=False)
        else:
            self.status.post_message(StatusLine.Notice(message, severity, seconds))

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, and those hold the user's messages and keys.
        super()._handle_exception(error)
        report = "".join(traceback.format_exception(getattr(error, "error", error)))
        self._exit_renderables[:] = [
            Text(printable(f"{report}\nheed stopped on a fault of its own. Your data is saved."))
        ]

    # Tabs

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "help":
            return type(self.screen).__name__ != "Help"
        return action not in ("show", "next_tab", "quick_audit") or len(self.screen_stack) == 1

    async def _show(self, tab: str) -> Widget:
        with self.batch_update():
            pane, screen = await self._pane(tab), self.screen_stack[0]
            self._tab = tab
            for other in self._panes.values():
                other.display = other is pane
            self._bar.show_tab(tab)
            self.status.clear_notice()
            if pane is self.chat:
                self.chat.refresh_today()
            if screen.focused not in pane.walk_children(with_self=True):
                screen.set_focus(next(iter(pane.query(".-first") or screen.focus_chain), None), scroll_visible=False)
        pane.post_message(Show())  # Textual skips its own when something measures the widget before the layout
        return pane

    async def _pane(self, tab: str) -> Widget:
        async with self._body.lock:
            if tab not in self._panes:
                pane = self._build(tab)
                pane.display = False
                await self._body.mount(pane)
                self._panes[tab] = pane
        return self._panes[tab]

    def _build(self, tab: str) -> Widget:
        if tab == "audit":
            return self._audit_panel(self.backend.heed, lambda: self.chat.busy)
        if tab == "agenda":
            from assistant.tui.agenda.pane import AgendaPane

            return AgendaPane(self.backend)
        from assistant.tui.memory.pane import MemoryPane

        return MemoryPane(self.backend)

    def _is_auditing(self) -> bool:
        return "audit" in self._panes and bool(self._panes["audit"].check_action("stop", ()))

    async def _show_memory(self) -> MemoryPane:
        return cast("MemoryPane", await self._show("memory"))

    async def action_show(self, tab: str) -> None:
        await self._show(tab)

    async def action_next_tab(self) -> None:
        tabs = list(TABS)
        await self._show(tabs[(tabs.index(self._tab) + 1) % len(tabs)])

    async def action_quick_audit(self) -> None:
        cast(AuditPanel, await self._show("audit")).run_quick()

    async def action_memory(self, query: str = "") -> None:
        (await self._show_memory()).search(query)

    async def action_agenda(self, view: str = "week") -> None:
        cast("AgendaPane", await self._show("agenda")).action_view(view)

    async def action_rules(self) -> None:
        (await self._show_memory()).action_view("rules")

    async def action_review(self) -> None:
        (await self._show_memory()).action_view("review")

    async def action_lessons(self) -> None:
        (await self._show_memory()).action_view("lessons")

    async def action_harder(self, request: str = "") -> None:
        await self._show("chat")
        self.chat.send(f"Try harder: {request}" if request else "Try harder")

    async def action_plan(self, what: str = "") -> None:
        await self._show("chat")
        self.chat.send(f"Plan my week: {what}" if what else "Plan my week")

    async def action_profile(self) -> None:
        (await self._show_memory()).action_profile()

    # Between the parts

    async def on_memory_wanted(self, wanted: MemoryWanted) -> None:
        (await self._show_memory()).open_memory(wanted.memory_id)

    def on_memory_changed(self) -> None:
        self.chat.refresh_today()
        if self._tab == "memory":
            cast("MemoryPane", self._panes["memory"]).reload()

    def on_erased(self, erased: Erased) -> None:
        self.chat.drop_erased(erased.conversation_id)
        if "memory" in self._panes:
            cast("MemoryPane", self._panes["memory"]).drop_undo()
        if "agenda" in self._panes:
            cast("AgendaPane", self._panes["agenda"]).reload()
        self.on_memory_changed()

    def on_turns_ended(self) -> None:
        self.on_memory_changed()
        self._show_model()
        if self.upkeep:
            self.upkeep.learn()

    # Commands

    async def on_prompt_sent(self, sent: Prompt.Sent) -> None:
        if (typed := split_command(sent.text)) is None:
            self.chat.send(sent.text)
        elif command := next((command for command in COMMANDS if command.name == typed[0]), None):
            await self._obey(command, typed[1])
        else:
            self.chat.prompt.put(sent.text)
            self.notify(f"There is no command /{typed[0]}. Type / to see them.", severity="warning")

    async def _obey(self, command: Command, argument: str = "") -> None:
        owner, _, action = command.action.rpartition(".")
        target = await self._show("chat") if owner else self
        await self.run_action(f"{action}({argument!r})" if command.argument else action, target)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        if len(self.screen_stack) <= 2:  # the palette, over the tabs
            for command in COMMANDS:
                yield SystemCommand(command.summary, f"/{command.name}", partial(self._obey, command))
        yield SystemCommand("Choose a theme", "Any of Textual's themes", self.action_change_theme)

    def action_help(self) -> None:
        from assistant.tui.help import Help

        self.push_screen(Help(self.screen))

    def action_interrupt(self) -> None:
        if self.chat.busy:
            self.chat.action_stop()
        elif self.chat.prompt.has_focus and self.chat.prompt.text:
            self.chat.prompt.clear()
        else:
            self.notify(f"Press {key_for(self, 'app.quit', 'ctrl+q')} to quit.", severity="warning")

    def action_switch_theme(self) -> None:
        self.theme = (themes.LIGHT if self.current_theme.dark else themes.DARK).name

    @task()
    async def _save_theme(self) -> None:
        from assistant.config.settings import save_setting

        await self.backend.quick(save_setting, self.backend.heed.home.settings_file, "app", "theme", self.theme)

    @task()
    async def action_choose_model(self) -> None:
        if self.chat.busy:
            raise InputError("A reply is under way. Stop it first, or let it finish.")
        if os.environ.get("HEED_MODEL"):
            raise InputError("HEED_MODEL is set, and it decides the model. Unset it to choose one here.")
        await self._choose_model(first_run=False)
        self._show_model()

    async def _choose_model(self, first_run: bool) -> None:
        await self._import("first_run")
        from assistant.tui.first_run import ChooseModel

        if await self.push_screen_wait(ChooseModel(self.backend, first_run)):
            self._prepare_model()
            self.chat.post_message(ChatPane.News(_CHECK_OFFER))

    @task(latest_only=True)
    async def action_check_model(self) -> None:
        checker = await self.backend.slow(import_module, "assistant.service.model_check")
        report = await self.backend.turns(checker.check, self.backend.heed, self.backend.closing.is_set)
        self.chat.post_message(ChatPane.News(report.in_words()))

    @task()
    async def _prepare_model(self) -> None:
        from assistant.service import models

        try:
            await self.backend.network(models.warm_up, self.backend.heed)
        except ModelError as error:
            self.chat.post_message(ChatPane.News(str(error)))
        self._show_model()

    @task()
    async def _attend_to_model(self) -> None:
        from assistant.service import models

        if await self.backend.slow(models.awaits_download, self.backend.heed):
            self._prepare_model()
        elif advice := await self.backend.slow(models.better_default, self.backend.heed):
            self.chat.post_message(ChatPane.News(advice))

    @task()
    async def _show_model(self) -> None:
        models = await self.backend.slow(import_module, "assistant.service.models")
        self._bar.show_model(*await self.backend.quick(models.in_use, self.backend.heed))
