"""Drives the real app by keys, and reads it as a user would: from the screen."""

import asyncio
import threading
from contextlib import asynccontextmanager

from textual import events

from assistant.__main__ import build_app
from assistant.models.protocols import Completion

CHARACTERS = {"slash": "/", "space": " "}
PATIENCE_SECONDS = 90  # only a test that is failing waits this long


def app_for(heed):
    app = build_app(heed)
    app.animation_level = "none"
    app.NOTIFICATION_TIMEOUT = 3600
    return app


@asynccontextmanager
async def opened(heed, size=(100, 36)):
    async with app_for(heed).run_test(size=size, notifications=True) as pilot:
        user = Driver(pilot)
        await user.settle()
        yield user


def _waits_for_an_answer(worker):
    step = worker._task.get_coro() if worker._task else None
    while hasattr(step, "cr_code"):
        if step.cr_code.co_name == "push_screen_wait":
            return True
        step = step.cr_await
    return False


class Driver:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        return self.app.chat.prompt.text

    def sees(self, text):
        return text in " ".join(self.screen.split())

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not condition():
                    await asyncio.sleep(0.005)
        except TimeoutError:
            raise AssertionError(f"It never happened. The screen:\n{self.screen}") from None

    def _is_idle(self):
        if any(not worker.is_finished and not _waits_for_an_answer(worker) for worker in self.app.workers):
            return False
        screen = self.app.screen
        nodes = [self.app, *screen.walk_children(with_self=True)]
        drawing = screen._callbacks or screen._layout_required or screen._repaint_required or screen._dirty_widgets
        return not (drawing or any(node.message_queue_size or node._next_callbacks for node in nodes))

    async def settle(self):
        """Wait until no worker runs and no message waits. A dialog that waits for a key counts as settled."""
        while True:
            await self.until(self._is_idle)
            await self.pilot.pause(0)  # passes through every widget's queue, behind whatever it is handling
            if self._is_idle():
                break
        for editor in self.app.screen.query("Input, TextArea"):
            editor.cursor_blink = False

    def post_keys(self, *keys):
        """All at once, as a terminal passes on a paste that it does not mark."""
        pressed = [events.Key(key, key if len(key) == 1 else CHARACTERS.get(key)) for key in keys]
        for event in pressed:
            event.time = pressed[0].time
            self.app.post_message(event)

    async def press(self, *keys, settle=True):
        for key in keys:
            self.post_keys(key)
            await (self.settle() if settle else self.pilot.pause(0))

    async def paste(self, text, settle=True):
        self.app.post_message(events.Paste(text))
        await (self.settle() if settle else self.pilot.pause(0))

    async def say(self, text, settle=True):
        await self.paste(text, settle=False)
        await self.press("enter", settle=settle)

    async def click_on(self, text):
        y, line = next((y, line) for y, line in reversed(list(enumerate(self.lines))) if text in line)
        await self.pilot.click(offset=(line.index(text), y))
        await self.settle()


class SlowModel:
    """Says its first words, and then hangs as a model can, deaf to cancelling, until it is let go."""

    def __init__(self, model, first="Let me think", rest=" about that."):
        self.release = threading.Event()
        self._complete, self._first, self._rest = model.complete, first, rest
        model.complete = self.complete

    def complete(self, request, on_text=None):
        if request.family != "turn" or self.release.is_set():
            return self._complete(request, on_text)
        on_text(self._first + "\n\n")
        self.release.wait(PATIENCE_SECONDS)
        on_text(self._rest)
        return Completion(self._first + "\n\n" + self._rest)
