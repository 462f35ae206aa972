"""What surrounds every tab: the bar above, and the status line and the keys below."""

from collections.abc import Iterable
from itertools import cycle
from time import monotonic
from typing import Any, Protocol, cast

from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.notifications import SeverityLevel
from textual.style import Style
from textual.timer import Timer
from textual.widgets import Static

from assistant.tui.text import safe_line

BAR_CELLS = 20
LONG_WAIT_SECONDS = 5
NOTICE_MARKS = {"information": ("✓", "$text-success"), "warning": ("!", "$text-warning"), "error": ("✗", "$text-error")}


def key_for(app: App[Any], binding_id: str, default: str) -> str:
    """How to write the key of a binding, which the user may have changed."""
    return app.get_key_display(Binding(app._keymap.get(binding_id, default).split(",")[0], ""))


class BarTab(Static):
    def __init__(self, name: str, key: str) -> None:
        super().__init__(name=name)
        self._key = key

    def render(self) -> Content:
        key = key_for(self.app, f"tab.{self.name}", self._key)
        return Content.assemble((key, "dim not bold"), " ", str(self.name).title())

    async def on_click(self) -> None:
        await self.app.run_action(f"show('{self.name}')")


class TopBar(HorizontalGroup):
    def __init__(self, tabs: Iterable[tuple[str, str]]) -> None:
        super().__init__()
        self._tabs = [BarTab(name, key) for name, key in tabs]
        self._model = Static(id="model")

    def compose(self) -> ComposeResult:
        yield Static("heed", id="brand")
        yield from self._tabs
        yield self._model

    def show_tab(self, name: str) -> None:
        for tab in self._tabs:
            tab.set_class(tab.name == name, "-current")

    def refresh_keys(self) -> None:
        for tab in self._tabs:
            tab.refresh(layout=True)

    def show_model(self, name: str, local: bool) -> None:
        place = ("local", "$text-success") if local else ("hosted", "$text-warning")
        self._model.update(Content.assemble(safe_line(name), " · ", place))


class StatusLine(Static):
    """One line for a passing notice or, failing that, for the most pressing work under way."""

    class Activity(Message):
        """Work began, moved on or, with no `what`, ended. Safe to post from any thread."""

        def __init__(self, source: str, what: str = "", done: int = 0, total: int = 0) -> None:
            super().__init__()
            self.source, self.what, self.done, self.total = source, what, done, total

    class Notice(Message):
        def __init__(self, text: str, severity: SeverityLevel, seconds: float) -> None:
            super().__init__()
            self.text, self.severity, self.seconds = text, severity, seconds

    SOURCES = ("progress", "turn", "edit", "upkeep")  # the first that is busy is shown

    def __init__(self) -> None:
        super().__init__()
        self._busy: dict[str, StatusLine.Activity] = {}
        self._began: dict[str, float] = {}
        self._notice: Content | None = None
        self._expiry: Timer | None = None
        self._frames = cycle("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
        self._frame = next(self._frames)

    def on_mount(self) -> None:
        self._spinner = self.set_interval(0.12, self._spin, pause=True)

    def set_activity(self, source: str, what: str = "") -> None:
        self.post_message(self.Activity(source, what))

    def on_status_line_activity(self, activity: Activity) -> None:
        activity.stop()
        if activity.what and not 0 < activity.total <= activity.done:
            if activity.source not in self._busy:
                self._began[activity.source] = monotonic()
            self._busy[activity.source] = activity
        else:
            self._busy.pop(activity.source, None)
        if self._busy and self.app.animation_level != "none":
            self._spinner.resume()
        else:
            self._spinner.pause()
        self._draw()

    def on_status_line_notice(self, notice: Notice) -> None:
        notice.stop()
        self.clear_notice()
        mark, style = NOTICE_MARKS[notice.severity]
        self._notice = Content.assemble((f"{mark} ", style), safe_line(notice.text))
        self._expiry = self.set_timer(notice.seconds, self.clear_notice)
        self._draw()

    def clear_notice(self) -> None:
        if self._expiry:
            self._expiry.stop()
        self._notice = self._expiry = None
        self._draw()

    def _spin(self) -> None:
        self._frame = next(self._frames)
        if self._notice is None:
            self.update(self._work(), layout=False)

    def _draw(self) -> None:
        self.update(self._notice or self._work())

    def _work(self) -> Content:
        work = next((self._busy[source] for source in self.SOURCES if source in self._busy), None)
        if work is None:
            return Content()
        line = Content.assemble((f"{self._frame} ", "$text-accent"), safe_line(work.what, "$foreground-muted"))
        if not work.total:
            seconds = monotonic() - self._began[work.source]
            ticking = seconds >= LONG_WAIT_SECONDS and self.app.animation_level != "none"
            return Content.assemble(line, (f" · {seconds:.0f} s" * ticking, "$foreground-muted"))
        filled = BAR_CELLS * work.done // work.total
        bar = ("━" * filled, "$text-accent"), ("─" * (BAR_CELLS - filled), "$foreground-disabled")
        return Content.assemble(line, "  ", *bar, f" {100 * work.done // work.total}%")


class KeyBar(Static):
    """The keys that work now, as many as fit. Textual's Footer rebuilds a widget for each at every change of focus."""

    ALLOW_SELECT = False

    def on_mount(self) -> None:
        self.auto_links = False
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        shown: dict[str, Binding] = {}
        for _, binding, enabled, _ in self.screen.active_bindings.values():
            if binding.show and enabled:
                shown.setdefault(binding.action, binding)
        keys = {action: self._key(binding) for action, binding in shown.items()}
        gap = Content("  ")
        for action in reversed(shown):
            if action != "help" and gap.join(keys.values()).cell_length > self.size.width:  # help lists the rest
                del keys[action]
        return gap.join(keys.values())

    def _key(self, binding: Binding) -> Content:
        key = Content.assemble((self.app.get_key_display(binding), "b $text-primary"), " ", binding.description)
        return key.stylize(Style.from_meta({"@click": f"app.simulate_key({binding.key!r})"}))


class _HasStatus(Protocol):
    status: StatusLine


def status_line(app: App[Any]) -> StatusLine:
    """Held by the app and not looked up, because work that ends at exit reports after the screen has gone."""
    return cast(_HasStatus, app).status
