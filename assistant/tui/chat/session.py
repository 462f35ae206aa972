"""One conversation on the screen: it runs turns one after another and keeps their notes up to date."""

from __future__ import annotations

import asyncio
from collections import deque
from typing import TYPE_CHECKING

from assistant.domain.calls import Call
from assistant.domain.errors import HeedError
from assistant.domain.trace import Acted, Bound, Chosen, Event, Forgot, Learned, Recalled
from assistant.tui.background import Backend, explain
from assistant.tui.chat.arguments import approval_question
from assistant.tui.chat.notes import Undoable, receipt
from assistant.tui.chat.record import Record, load_record, waivable_after
from assistant.tui.chat.transcript import MOUNTED_TURNS, Earlier, Transcript
from assistant.tui.chat.turn import Remembered, TurnView
from assistant.tui.chat.user import Asked, ScreenUser
from assistant.tui.chrome import key_for, status_line
from assistant.tui.dialogs import forget_question
from assistant.tui.messages import Erased

if TYPE_CHECKING:
    from assistant.service.chat import Chat, Turn
    from assistant.tui.chat.prompt import Prompt

STEPS = {Recalled: "Thinking", Chosen: "Working on it", Bound: "Checking your rules", Acted: "Thinking"}


class Session:
    def __init__(
        self, backend: Backend, transcript: Transcript, prompt: Prompt, conversation_id: int | None, incognito: bool
    ) -> None:
        self.incognito = incognito
        self.waiting: deque[str] = deque()
        self._backend = backend
        self._transcript = transcript
        self._prompt = prompt
        self._resumed = conversation_id
        self._chat: Chat | None = None
        self._user: ScreenUser | None = None
        self._shown_turns = MOUNTED_TURNS

    @property
    def conversation_id(self) -> int | None:
        return self._chat.conversation_id if self._chat else self._resumed

    @property
    def views(self) -> list[TurnView]:
        return list(self._transcript.query_children(TurnView))

    @property
    def replies(self) -> list[TurnView]:
        return [view for view in self.views if view.record and not isinstance(view, Remembered)]

    @property
    def offering(self) -> TurnView | None:
        """The last turn, while its offer stands."""
        last = [view for view in self.views if not isinstance(view, Remembered)][-1:]
        return next((view for view in last if view.offers), None)

    async def show_history(self, more: bool = False) -> None:
        """Put the stored turns on the screen, in place of those that are there."""
        self._shown_turns += MOUNTED_TURNS * more
        records = await self._backend.quick(self._history, self._shown_turns + 1)
        earlier = [Earlier()] if len(records) > self._shown_turns else []
        views = [TurnView(record.request, record) for record in records[-self._shown_turns :]]
        async with self._transcript.batch():
            await self._transcript.remove_children("TurnView, Earlier")
            await self._transcript.mount_all([*earlier, *views])
        if self.offering:
            await self.offering.show_offer(True)
        self._prompt.set_history(record.request for record in records)

    async def take_turn(self, text: str) -> None:
        user = self._user = ScreenUser(self._backend.closing.is_set)
        view = TurnView(text)
        self._say("Recalling")
        try:
            if self.offering:
                await self.offering.show_offer(False)
            await self._transcript.trim(self._shown_turns * 2, can_reload=not self.incognito)
            await self._transcript.mount(view)
            self._transcript.scroller.anchor()
            await self._backend.ready.wait()
            record = await self._follow(view, user, text)
        except Exception as error:  # whatever went wrong, the conversation and the user's words outlive it
            await view.fail(explain(error))
            self._prompt.give_back("\n".join((text, *self.waiting)))
            self.waiting.clear()
        else:
            await view.show(record)
            if view.offers:
                await view.show_offer(True)
            if record.last(Forgot):
                self._transcript.post_message(Erased())
                await self.show_history()
                if not any(shown.record and shown.record.message_id == record.message_id for shown in self.views):
                    await self._transcript.mount(TurnView("(erased)", record))
        finally:
            user.cancel()
            self._user = None
            status_line(self._transcript.app).set_activity("turn")

    async def remember(self, text: str) -> None:
        view, status = Remembered(f"/remember {text}"), status_line(self._transcript.app)
        await self._transcript.mount(view)
        self._transcript.scroller.anchor()
        status.set_activity("edit", "Saving")
        try:
            record = await self._backend.slow(self._remember, text)
        except HeedError as error:
            await view.fail(str(error))
        else:
            if view.is_attached:
                await view.show(record)
        finally:
            status.set_activity("edit")

    def stop(self) -> None:
        if self.waiting:
            self._prompt.give_back("\n".join(self.waiting))
            self.waiting.clear()
        if self._user:
            self._user.cancel()
            status_line(self._transcript.app).set_activity("turn", "Stopping")

    async def update_notes(self) -> None:
        """Learning ends after the reply, and an action can be undone from elsewhere. The lines follow both."""
        for view in self.views[-MOUNTED_TURNS:]:
            if (record := view.record) and not self.incognito and (record.undoable or not record.last(Learned)):
                fresh = await self._backend.quick(self._reloaded, record)
                if fresh != record and view.is_attached:
                    await view.show(fresh)

    async def undo(self, view: TurnView, what: Undoable) -> str:
        said = await self._backend.quick(self._undo, what)
        await view.mark_undone(what)
        return said

    async def _follow(self, view: TurnView, user: ScreenUser, text: str) -> Record:
        sending = asyncio.create_task(self._backend.turns(self._send, text, user))
        sending.add_done_callback(lambda _: user.end())
        try:
            while True:
                for item in await user.news():
                    if item is None:
                        return await sending
                    await self._show(view, user, item)
        finally:
            sending.cancel()

    async def _show(self, view: TurnView, user: ScreenUser, item: str | Event | Asked) -> None:
        if isinstance(item, Asked):
            item.answer.set_result(None if user.has_cancelled() else await self._ask(item))
        elif isinstance(item, str):
            await view.hear(item)
        elif isinstance(item, Acted):
            await view.add_note(receipt(item.call))
        if type(item) in STEPS and not user.has_cancelled():
            self._say(STEPS[type(item)])

    async def _ask(self, asked: Asked) -> object:
        app, about = self._transcript.app, asked.about
        status_line(app).set_activity("turn", "Waiting for your answer")
        if not app.app_focus:
            app.bell()
        if not isinstance(about, Call):
            return await app.push_screen_wait(forget_question(about, unbidden=True))
        ids = [id for source in about.sources.values() for id in source.memory_ids]
        memories = await self._backend.quick(lambda: {m.id: m for m in self._backend.heed.memories.many(ids)})
        return await app.push_screen_wait(approval_question(about, memories))

    def _say(self, step: str) -> None:
        app = self._transcript.app
        status_line(app).set_activity("turn", f"{step} · {key_for(app, 'chat.stop', 'escape')} stops")

    # The rest runs on the lanes.

    def _opened(self) -> Chat:
        from assistant.service.chat import Chat

        if self._chat is None:
            self._chat = Chat(self._backend.heed, self._resumed, incognito=self.incognito)
        return self._chat

    def _send(self, text: str, user: ScreenUser) -> Record:
        before = self._opened().history(1)
        return self._record(self._opened().send(text, user), before)

    def _remember(self, text: str) -> Record:
        from assistant.service.inspector import Inspector

        heed = self._backend.heed
        made = Inspector(heed).add(text)
        known = [Learned(reinforced=tuple(memory.id for memory in made.memories))]
        events = heed.transcript.events(made.message_id) if made.message_id else known
        return load_record(heed, made.message_id or 0, text, "", events)

    def _history(self, limit: int) -> list[Record]:
        turns = self._opened().history(limit)
        return [self._record(turn, turns[:index][-1:]) for index, turn in enumerate(turns)]

    def _record(self, turn: Turn, before: list[Turn]) -> Record:
        waivable = waivable_after(event for earlier in before for event in earlier.events)
        return load_record(self._backend.heed, turn.message.id, turn.message.text, turn.reply, turn.events, waivable)

    def _reloaded(self, record: Record) -> Record:
        heed = self._backend.heed
        events = heed.transcript.events(record.message_id)
        return load_record(heed, record.message_id, record.request, record.reply, events, record.waived)

    def _undo(self, what: Undoable) -> str:
        from assistant.service import actions, learn

        if isinstance(what, int):
            return actions.undo(self._backend.heed, what)
        learn.undo(self._backend.heed, what)
        return "Memory is as it was before that message."
