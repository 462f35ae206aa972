"""The Chat tab: the transcript above, the prompt below."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.message import Message
from textual.widgets import Static

from assistant.domain.errors import HeedError, InputError
from assistant.service.core import Heed
from assistant.tui.background import Backend, Lane, explain, task
from assistant.tui.chat.prompt import CommandMenu, Prompt
from assistant.tui.chat.transcript import NewsCard, Transcript
from assistant.tui.chrome import status_line
from assistant.tui.messages import MemoryChanged, MemoryWanted, TurnsEnded
from assistant.tui.text import safe_line

if TYPE_CHECKING:
    from assistant.service.reminders import Reminder
    from assistant.tui.chat.notes import Undoable
    from assistant.tui.chat.session import Session
    from assistant.tui.chat.turn import TurnView

# Given the id of a message, asks the user what its turn should have done and saves that as a task.
SaveTurn = Callable[[App[Any], Heed, Lane, int], Awaitable[None]]


class ChatPane(Vertical):
    """What only a turn needs, Markdown above all, is imported when the first one is sent."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "stop", "Stop", id="chat.stop", tooltip="Stop the reply"),
        Binding("escape", "back", "Back", id="chat.back", tooltip="Back to the prompt"),
        Binding("ctrl+g", "take_offer", "Go ahead", id="chat.take_offer", tooltip="Take what heed has offered"),
        Binding("ctrl+y", "why", "Why?", id="chat.why", priority=True, tooltip="Why? for the last reply"),
        Binding("ctrl+n", "new", "New", id="chat.new", tooltip="New conversation"),
        Binding("ctrl+o", "conversations", "Resume", id="chat.conversations", tooltip="Past conversations"),
        Binding("shift+tab", "app.focus_previous", "Go up into the transcript", id="chat.transcript", show=False),
        Binding("pageup", "page(-1)", "Scroll up", id="chat.page_up", show=False, priority=True),
        Binding("pagedown", "page(1)", "Scroll down", id="chat.page_down", show=False, priority=True),
    ]

    class News(Message):
        """Safe to post from any thread."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, backend: Backend, save_turn: SaveTurn) -> None:
        super().__init__(id="chat")
        self.busy = False  # read from other threads
        self.transcript = Transcript()
        self._backend = backend
        self._save_turn = save_turn
        self._menu = CommandMenu()
        self._queue = Static(id="queue")
        self.prompt = Prompt(self._menu)
        self._session: Session | None = None

    def compose(self) -> ComposeResult:
        yield from (self.transcript.scroller, self._queue, self._menu, self.prompt)

    def on_key(self, event: events.Key) -> None:
        """Typing anywhere in the tab goes to the prompt, unless the key means something where it is."""
        if event.is_printable and event.character and event.key not in self.screen.active_bindings:
            self.screen.set_focus(self.prompt)
            self.prompt.insert(event.character)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()
        self.screen.set_focus(self.prompt)
        self.prompt.post_message(events.Paste(event.text))

    async def on_chat_pane_news(self, news: News) -> None:
        if all(card.plain_text != news.text for card in self.transcript.query_children(NewsCard)):
            await self.transcript.mount(NewsCard(news.text))
            self.transcript.scroller.anchor()

    def on_command_menu_picked(self) -> None:
        self.prompt.action_send()

    def send(self, text: str) -> None:
        session = self._session or self._open()
        session.waiting.append(text)
        status_line(self.app).clear_notice()
        if self.busy:
            self._show_queue(session)
        else:
            self.busy = True
            self._take_turns(session)

    @task()
    async def _take_turns(self, session: Session) -> None:
        self.refresh_bindings()
        await self.transcript.remove_children(".-greeting")
        while session.waiting:
            text = session.waiting.popleft()
            self._show_queue(session)
            try:
                await session.take_turn(text)
            except (HeedError, OSError) as error:  # the messages behind it must still be taken
                self.notify(explain(error), severity="error")
        self.busy = False
        self._show_queue(session)
        self.refresh_bindings()
        self.post_message(TurnsEnded())

    def _show_queue(self, session: Session) -> None:
        self._queue.display = bool(session.waiting)
        self._queue.update(safe_line("Next: " + " · ".join(text[:200] for text in session.waiting)))

    def _open(self, conversation_id: int | None = None, incognito: bool = False) -> Session:
        from assistant.tui.chat.session import Session

        self._session = Session(self._backend, self.transcript, self.prompt, conversation_id, incognito)
        self.set_class(incognito, "-incognito")
        self.prompt.border_title = "incognito: nothing is saved" if incognito else None
        return self._session

    async def _switch(self, conversation_id: int | None = None, incognito: bool = False) -> Session:
        if self.busy:
            raise InputError("A reply is under way. Stop it first, or let it finish.")
        session = self._open(conversation_id, incognito)
        self.prompt.focus()
        self.prompt.set_history(())
        await self.transcript.remove_children(".-greeting, TurnView, Earlier, TodayCard, NewsCard")
        return session

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        stops = self.busy and not self._menu.display
        goes_back = not stops and (self._menu.display or not self.prompt.has_focus)
        has_offer = not self.busy and self._session is not None and self._session.offering is not None
        return {"stop": stops, "back": goes_back, "take_offer": has_offer}.get(action, True)

    def action_take_offer(self) -> None:
        self.send("Yes")

    def on_turn_view_offer_taken(self, taken: TurnView.OfferTaken) -> None:
        if self._session and taken.view is self._session.offering and not self.busy:
            self.send(taken.words)

    def action_stop(self) -> None:
        if self._session:
            self._session.stop()
            self._show_queue(self._session)

    def action_back(self) -> None:
        if self._menu.display:
            self.prompt.put("")
        self.prompt.focus()
        self.transcript.scroller.anchor()

    def action_page(self, direction: int) -> None:
        scroller = self.transcript.scroller
        scroller.scroll_relative(y=direction * max(1, scroller.size.height - 2), animate=False)

    @task()
    async def action_new(self) -> None:
        await self._switch()
        self.greet()

    @task()
    async def action_incognito(self) -> None:
        from assistant.tui.chat.greeting import incognito_greeting

        if self._session and self._session.incognito:
            self.action_new()
        else:
            await self._switch(incognito=True)
            await self.transcript.mount(incognito_greeting())

    @task()
    async def greet(self) -> None:
        from assistant.tui.chat.greeting import opening_blocks

        blocks = await opening_blocks(self._backend)
        if not self.busy and not self.transcript.query_children("TurnView, TodayCard, .-greeting"):
            await self.transcript.mount_all(blocks, before=0 if self.transcript.children else None)

    @task()
    async def action_today(self) -> None:
        from assistant.service.today import today
        from assistant.tui.chat.greeting import TodayCard

        day = await self._backend.quick(today, self._backend.heed)
        await self.transcript.remove_children(TodayCard)
        await self.transcript.mount(TodayCard(day))
        await self.show_reminders(day.due)
        self.transcript.scroller.anchor()

    @task()
    async def refresh_today(self) -> None:
        if self.transcript.query_children("TodayCard, ReminderCard"):
            from assistant.service.today import today
            from assistant.tui.chat.greeting import TodayCard
            from assistant.tui.chat.reminder import ReminderCard

            cards = list(self.transcript.query_children(ReminderCard))
            day = await self._backend.quick(today, self._backend.heed)
            due = {reminder.id for reminder in day.due}
            await self.transcript.remove_children([card for card in cards if card.reminder.id not in due])
            for card in self.transcript.query_children(TodayCard):
                await card.show(day)

    @task()
    async def action_remember(self, text: str = "") -> None:
        session = self._session or self._open()
        if session.incognito:
            raise InputError("Nothing is saved in incognito. Start a new conversation first.")
        if not text:
            return self.prompt.put(f"/remember {self.prompt.text}")
        await self.transcript.remove_children(".-greeting")
        return await session.remember(text)

    async def show_reminders(self, due: Iterable[Reminder]) -> None:
        from assistant.tui.chat.reminder import ReminderCard

        if latest := {reminder.id: reminder for reminder in due}:
            await self.transcript.remove_children(
                [card for card in self.transcript.query_children(ReminderCard) if card.reminder.id in latest]
            )
            await self.transcript.mount_all(ReminderCard(self._backend, reminder) for reminder in latest.values())

    @task()
    async def action_reminder(self, answer: str) -> None:
        if not (cards := self.transcript.query_children("ReminderCard")):
            raise InputError("No reminder is due.")
        await cards.last().run_action(answer)

    @task()
    async def action_conversations(self, query: str = "") -> None:
        from assistant.tui.chat.conversations import Conversations

        chosen = await self.app.push_screen_wait(Conversations(self._backend, query))
        if chosen is not None:
            await (await self._switch(chosen)).show_history()
            self.transcript.scroller.anchor()

    @task()
    async def on_earlier_wanted(self) -> None:
        if self._session and not self.busy:
            before = len(self._session.views)
            self.transcript.scroller.release_anchor()
            await self._session.show_history(more=True)
            if views := self._session.views:
                self.call_after_refresh(views[max(0, len(views) - before - 1)].focus)

    @task()
    async def drop_erased(self, conversation_id: int | None) -> None:
        self.prompt.set_history(())
        if self._session and self._session.conversation_id is not None and not self.busy:
            if conversation_id == self._session.conversation_id:
                self.action_new()
            else:
                await self._session.show_history()

    async def update_notes(self) -> None:
        if self._session:
            await self._session.update_notes()

    def _finished(self) -> list[TurnView]:
        views = self._session.replies if self._session else []
        if not views:
            raise InputError("There is no reply yet.")
        return views

    @task()
    async def action_copy(self) -> None:
        self._finished()[-1].action_copy()

    @task()
    async def action_why(self) -> None:
        views = self._finished()
        await self._explain(next((view for view in views if view.has_focus), views[-1]))

    @task()
    async def on_turn_view_why_wanted(self, wanted: TurnView.WhyWanted) -> None:
        await self._explain(wanted.view)

    async def _explain(self, view: TurnView) -> None:
        from assistant.tui.chat.why import Correct, Why

        if view.record is None or self._session is None:
            return
        outcome = await self.app.push_screen_wait(Why(view.record, can_save=not self._session.incognito))
        if isinstance(outcome, Correct):
            self.post_message(MemoryWanted(outcome.memory_id))
        elif outcome:
            await self._save_turn(self.app, self._backend.heed, self._backend.slow, view.record.message_id)

    @task()
    async def action_undo(self) -> None:
        from assistant.service import actions

        for view in reversed(self._session.views if self._session else []):
            if (what := view.undoable) is not None:
                return await self._undo(view, what)
        return self.notify(await self._backend.quick(actions.undo, self._backend.heed))

    @task()
    async def action_open_draft(self) -> None:
        from assistant.service import actions

        path = await self._backend.slow(actions.open_draft, self._backend.heed)
        self.notify(f"Opened {path.name} in your mail program.")

    @task()
    async def on_turn_view_undo_wanted(self, wanted: TurnView.UndoWanted) -> None:
        await self._undo(wanted.view, wanted.what)

    async def _undo(self, view: TurnView, what: Undoable) -> None:
        if self._session:
            self.notify(await self._session.undo(view, what))
            self.post_message(MemoryChanged())
