"""What the app does on its own: learning, firing reminders, and keeping calendars, tools and backups fresh."""

from collections.abc import Callable

from textual.widget import Widget

from assistant.domain.errors import CancelledError
from assistant.service import backups, calendars, learn, lessons, reminders
from assistant.service.today import send_brief, today
from assistant.tui.background import Backend, explain, task
from assistant.tui.chat.pane import ChatPane
from assistant.tui.chrome import status_line
from assistant.tui.messages import MemoryChanged

REMINDER_SECONDS = 5
IDLE_SECONDS = 60


class Upkeep(Widget):
    def __init__(self, backend: Backend, chat: ChatPane, is_auditing: Callable[[], bool]) -> None:
        super().__init__()
        self.display = False
        self._backend = backend
        self._chat = chat
        self._is_auditing = is_auditing
        self._learning = False
        self._asked_again = False
        self._reported: set[str] = set()
        self._firing = self._refreshing = False

    def on_mount(self) -> None:
        self.set_interval(REMINDER_SECONDS, self.fire_reminders)
        self.set_interval(IDLE_SECONDS, self._when_idle)
        self.fire_reminders(missed_too=True)
        self._when_idle()

    def _when_idle(self) -> None:
        self._refresh_outside()
        self._chat.refresh_today()
        if not self._chat.busy:
            self.learn()

    @task()
    async def fire_reminders(self, missed_too: bool = False) -> None:
        if self._firing:
            return
        self._firing, heed = True, self._backend.heed
        try:
            fired = await self._backend.alarms(reminders.fire_due, heed)
            due = (await self._backend.alarms(today, heed)).due if missed_too else []
        finally:
            self._firing = False
        await self._chat.show_reminders([*due, *fired])
        if fired:
            self._chat.refresh_today()
            self.app.bell()
            self.notify("Reminder: " + "; ".join(reminder.text for reminder in fired), severity="warning")

    @task()
    async def _refresh_outside(self) -> None:
        if self._refreshing:
            return
        self._refreshing, heed = True, self._backend.heed
        try:
            await self._backend.network(lambda: heed.toolbox.specs())
            for problem in await self._backend.network(calendars.refresh, heed):
                self._report_once(problem)
            await self._backend.network(send_brief, heed)
            if failure := await self._backend.network(backups.daily, heed):
                self._report_once(failure)
        except CancelledError:
            pass
        except Exception as error:  # it is tried again when idle, and must not close the app
            self._report_once(explain(error))
        finally:
            self._refreshing = False

    @task()
    async def learn(self) -> None:
        """Read what the user has said, and then imports until they say something more or start an audit."""
        self._asked_again = True
        if self._learning:
            return
        self._learning = True
        try:
            while self._asked_again:
                self._asked_again = False
                await self._catch_up("Remembering", learn.LIVE, self._backend.closing.is_set)
                await self._chat.update_notes()
                await self._catch_up("Reading imports", learn.IMPORT, self._should_yield)
                await self._study(self._should_yield)
        finally:
            self._learning = False

    def _should_yield(self) -> bool:
        return self._backend.closing.is_set() or self._chat.busy or self._asked_again or self._is_auditing()

    async def _study(self, cancelled: Callable[[], bool]) -> None:
        try:
            await self._backend.upkeep(lessons.catch_up, self._backend.heed, cancelled)
        except Exception as error:  # as in _catch_up
            self._report_once(explain(error))

    async def _catch_up(self, what: str, priority: int, cancelled: Callable[[], bool]) -> None:
        heed, status = self._backend.heed, status_line(self.app)
        try:
            if cancelled() or not await self._backend.upkeep(lambda: heed.jobs.pending(learn.JOB, priority)):
                return
            status.set_activity("upkeep", what)
            await self._backend.upkeep(learn.catch_up, heed, max_priority=priority, cancelled=cancelled)
        except CancelledError:
            pass
        except Exception as error:  # the queue keeps the work, and one bad job must not close the app at every start
            self._report_once(explain(error))
        finally:
            status.set_activity("upkeep")
        self.post_message(MemoryChanged())

    def _report_once(self, problem: str) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            self.notify(problem, severity="warning")
