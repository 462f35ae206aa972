"""Offers the turns that the user undid or corrected as tasks, and asks what each should have done."""

import threading
from collections.abc import Callable
from typing import Any, ClassVar

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Static

from assistant.domain.errors import InputError
from assistant.domain.text import shorten
from assistant.service.core import Heed
from assistant.tui.agenda.form import Blank, Form, Values
from assistant.tui.background import Lane, task
from assistant.tui.dialogs import Choice, Dialog, Question
from assistant.tui.rows import Row
from assistant.tui.text import safe, safe_line
from auditor.life.capture import SUITE, Capture, capture, save, task_path
from auditor.life.ending import Ending
from auditor.life.mistakes import Mistake, find_mistakes, look_at
from auditor.panel.dialogs import Progressed, reporter
from auditor.watch import Control

_MOST_LINES = 6


class _WhatShouldHaveHappened(Question[str]):
    CSS = "_WhatShouldHaveHappened Row > .label { width: 15; color: $text-muted; }"


async def save_turn(app: App[Any], heed: Heed, lane: Lane, message_id: int) -> None:
    """From the chat. It must run in a worker, which waits for the dialogs."""
    message = await lane(heed.transcript.get, message_id)
    if message is None or message.role != "user":
        raise InputError("That turn was not kept, so it cannot be saved as a task.")
    await _offer(app, heed, lane, await lane(look_at, heed, message))


async def _offer(app: App[Any], heed: Heed, lane: Lane, mistake: Mistake) -> None:
    turn = await lane(capture, heed, mistake)
    endings = {"c": turn.corrected, "r": turn.done, "n": Ending()}
    labels = {"c": "As corrected", "r": "It was right", "n": "Change nothing"}
    choices = [Choice(key, labels[key], key) for key, ending in endings.items() if ending]
    details = _details(turn, is_saved=task_path(heed, mistake.message).exists())
    question = _WhatShouldHaveHappened("What should have happened?", details, [*choices, Choice("e", "Edit", "e")])
    key = await app.push_screen_wait(question)
    start = turn.likeliest or turn.done or Ending()

    async def edited(values: Values) -> Ending:
        return start.edited(values, turn.before, mistake.message.said_at)

    blanks = [Blank(*field) for field in start.fields()]
    ending = (
        await app.push_screen_wait(Form("It should have…", blanks, edited)) if key == "e" else endings.get(key or "")
    )
    if ending:
        await lane(save, heed, turn, ending)
        app.notify(f"Saved as an audit task, in the suite {SUITE}.")


def _details(turn: Capture, is_saved: bool) -> list[Widget]:
    def listed(ending: Ending) -> str:
        more = len(ending.lines) - _MOST_LINES
        return "\n".join(ending.lines[:_MOST_LINES]) + f"\nand {more} more" * (more > 0)

    correction = turn.mistake.correction
    rows = {
        "You said": shorten(turn.ask, 300),
        "heed replied": shorten(turn.reply, 200),
        "As it went": listed(turn.done) if turn.done else "you undid it",
        "Then you said": shorten(correction.text, 200) if correction else "",
        "As corrected": listed(turn.corrected) if turn.corrected else "",
    }
    warning = [Static("This turn is a task already. An answer replaces it.", classes="footnote")] * is_saved
    return [*(Row(label, text) for label, text in rows.items() if text), *warning]


class MyTurns(Dialog[bool]):
    """Dismissed with True to run the saved turns."""

    HELP = (
        "The latest turns that you undid or corrected. Enter makes one a graded task. Any turn can be saved from Why?."
    )
    BINDINGS: ClassVar[list[BindingType]] = [Binding("r", "run", "Run the saved turns", id="audit.run_turns")]
    CSS = "MyTurns.-tall OptionList { margin-top: 0; }"

    def __init__(self, heed: Heed, lane: Lane, should_yield: Callable[[], bool]) -> None:
        super().__init__("Turns that went wrong", classes="-tall")
        self._heed = heed
        self._lane = lane
        self._left = threading.Event()
        self._control = Control(self._left.is_set, should_yield)
        self._mistakes: list[Mistake] | None = None
        self._state = Static("Reading your turns…", classes="lead")
        self._list = OptionList(compact=True)

    def body(self) -> ComposeResult:
        yield from (self._state, self._list)

    @task()
    async def on_mount(self) -> None:
        self._mistakes = await self._lane(find_mistakes, self._heed, reporter(self), self._control)
        none = "You have not undone or corrected any of your latest turns."
        self._state.update("Enter makes one a task that every audit can check." if self._mistakes else none)
        self._show(0)

    def on_unmount(self) -> None:
        self._left.set()

    def on_progressed(self, progress: Progressed) -> None:
        if self._mistakes is None:
            self._state.update(safe(progress.text))

    def _show(self, place: int) -> None:
        self._list.set_options(map(self._row, self._mistakes or ()))
        self._list.highlighted = place if self._mistakes else None

    def _row(self, mistake: Mistake) -> Content:
        is_saved = task_path(self._heed, mistake.message).exists()
        sign = ("✓ saved".ljust(10), "$text-success") if is_saved else (mistake.sign.ljust(10), "$text-warning")
        return Content.assemble(
            sign, (f"{mistake.message.said_at:%d %b} ", "$foreground-muted"), safe_line(mistake.message.text[:200])
        )

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        selected.stop()
        self._offer(selected.option_index)

    @task(latest_only=True)
    async def _offer(self, place: int) -> None:
        if self._mistakes:
            await _offer(self.app, self._heed, self._lane, self._mistakes[place])
            self._show(place)

    def action_run(self) -> None:
        self.dismiss(True)
