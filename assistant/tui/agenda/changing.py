"""The keys of the Agenda tab that change something. None of them calls a model."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical

from assistant.domain.calls import Call, Json
from assistant.domain.errors import CancelledError, InputError
from assistant.service import actions, by_hand
from assistant.service.agenda import Entry, Subject
from assistant.service.by_hand import Step
from assistant.tools.calendar.series import Occurrence
from assistant.tools.drafts import Draft
from assistant.tools.lists import Item, NamedList
from assistant.tools.reminders import Reminder
from assistant.tui.agenda import edits
from assistant.tui.agenda.edits import Edit, written
from assistant.tui.agenda.form import Blank, Form, Values
from assistant.tui.background import Backend, task
from assistant.tui.dialogs import Choice, Question
from assistant.tui.messages import MemoryChanged

TAKES: dict[str, tuple[type, ...]] = {
    "edit": (Occurrence, Reminder, NamedList, Item, Draft),
    "delete": (Occurrence, Reminder, NamedList, Item, Draft),
    "move": (Occurrence, Reminder),
    "nudge": (Occurrence, Reminder),
    "tick": (Reminder, Item),
    "snooze": (Reminder,),
    "travel": (Reminder,),
    "sweep": (NamedList,),
    "open_draft": (Draft,),
}


class Changing(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "add", "Add", id="agenda.add"),
        Binding("e,enter", "edit", "Edit", id="agenda.edit"),
        Binding("m", "move", "Move", id="agenda.move"),
        Binding("space", "tick", "Tick", id="agenda.tick", tooltip="Tick, untick or mark as done"),
        Binding("s", "snooze", "Snooze", id="agenda.snooze"),
        Binding("o", "open_draft", "Open in mail", id="agenda.open_draft"),
        Binding("c", "sweep", "Clear ticked", id="agenda.sweep"),
        Binding("x,delete", "delete", "Delete", id="agenda.delete"),
        Binding("u", "undo", "Undo", id="agenda.undo"),
        Binding("r", "remind", "Add a reminder", id="agenda.remind", show=False),
        Binding("z", "travel", "Local clock or home time", id="agenda.travel", show=False),
        Binding("shift+up", "nudge(-30)", "Half an hour earlier", id="agenda.nudge_up", show=False),
        Binding("shift+down", "nudge(30)", "Half an hour later", id="agenda.nudge_down", show=False),
        Binding("shift+left", "nudge(-1440)", "A day earlier", id="agenda.nudge_left", show=False),
        Binding("shift+right", "nudge(1440)", "A day later", id="agenda.nudge_right", show=False),
    ]

    def __init__(self, backend: Backend) -> None:
        super().__init__()
        self.backend = backend
        self.view = "week"

    @property
    def current(self) -> Entry | None:
        raise NotImplementedError

    @property
    def moment(self) -> datetime:
        """When something new would start."""
        raise NotImplementedError

    async def show_change(self, call: Call | None) -> None:
        raise NotImplementedError

    @property
    def _subject(self) -> Subject | None:
        return self.current.subject if self.current else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        subject = self._subject
        is_read_only = isinstance(subject, Occurrence) and subject.calendar is not None
        return action not in TAKES or (isinstance(subject, TAKES[action]) and not is_read_only)

    @task()
    async def action_add(self) -> None:
        subject = self._subject
        list_name = subject.list_name if isinstance(subject, Item) else self.current.title if self.current else ""
        forms: dict[str, Callable[[], Edit]] = {
            "reminders": lambda: edits.reminder(None, self.moment),
            "lists": lambda: edits.new_items(list_name),
            "drafts": lambda: edits.draft(None),
        }
        await self._fill_in(forms.get(self.view, lambda: edits.new_event(self.moment))())

    @task()
    async def action_remind(self) -> None:
        await self._fill_in(edits.reminder(None, self.moment))

    @task()
    async def action_edit(self) -> None:
        match subject := self._subject:
            case Occurrence():
                await self._fill_in(edits.event(subject, await self._scope(subject, "Change")))
            case Reminder():
                await self._fill_in(edits.reminder(subject, subject.due))
            case Draft():
                await self._fill_in(edits.draft(subject))
            case Item(text=name) | NamedList(name=name):

                async def save(values: Values) -> Call:
                    return await self.backend.quick(by_hand.rename, self.backend.heed, subject, values["name"])

                await self._report(await self.app.push_screen_wait(Form("Rename", [Blank("name", "Name", name)], save)))

    @task()
    async def action_move(self) -> None:
        if (entry := self.current) and entry.start:
            step = self._mover(entry, await self._scope(entry.subject, "Move"))
            blank = Blank("to", "Move to", written(entry.start, _is_all_day(entry)), edits.WHEN)
            await self._fill_in(Edit(f"Move {entry.title[:60]}", [blank], lambda values: [step(values["to"])]))

    def action_nudge(self, minutes: int) -> None:
        if self.current:
            self.shift(self.current, timedelta(minutes=minutes))

    @task()
    async def shift(self, entry: Entry, by: timedelta) -> None:
        """Moves one occurrence."""
        if entry.start and (not _is_all_day(entry) or not by.seconds):
            scope = {"event": entry.subject.ref} if isinstance(entry.subject, Occurrence) else {}
            await self._do(self._mover(entry, scope)(written(entry.start + by, _is_all_day(entry))))

    def _mover(self, entry: Entry, scope: Json) -> Callable[[str], Step]:
        if isinstance(entry.subject, Occurrence):
            return lambda to: ("calendar_move", scope | {"start": to})
        waiting = _waiting(entry)
        return lambda to: ("reminder_snooze", waiting | {"until": to})

    @task()
    async def action_tick(self) -> None:
        match subject := self._subject:
            case Item(ticked=True):
                await self._do(("list_add", {"list": subject.list_name, "items": [subject.text]}))
            case Item():
                await self._do(("list_tick", {"items": [f"#{subject.id}"]}))
            case Reminder() if self.current:
                await self._do(("reminder_done", _waiting(self.current)))

    @task()
    async def action_snooze(self) -> None:
        if self.current:
            await self._do(("reminder_snooze", _waiting(self.current)))

    @task()
    async def action_travel(self) -> None:
        if isinstance(subject := self._subject, Reminder):
            await self._do(("reminder_edit", {"reminder": f"#{subject.id}", "travels": not subject.travels}))

    @task()
    async def action_sweep(self) -> None:
        if isinstance(subject := self._subject, NamedList):
            if not (ticked := [f"#{item.id}" for item in subject.items if item.ticked]):
                raise InputError("Nothing on that list is ticked.")
            await self._do(("list_remove", {"items": ticked}))

    @task()
    async def action_delete(self) -> None:
        match subject := self._subject:
            case Occurrence():
                scope = await self._scope(subject, "Delete")
                await self._do(("calendar_cancel", scope))
            case Reminder():
                await self._do(("reminder_done", {"reminder": f"#{subject.id}", "cancel": True}))
            case Draft():
                await self._do(("email_edit", {"draft": subject.ref, "discard": True}))
            case Item():
                await self._do(("list_remove", {"items": [f"#{subject.id}"]}))
            case NamedList():
                await self._do(("list_remove", {"list": f"#{subject.id}"}))

    @task()
    async def action_undo(self) -> None:
        self.notify(await self.backend.quick(actions.undo, self.backend.heed))
        await self.show_change(None)
        self.post_message(MemoryChanged())

    @task()
    async def action_open_draft(self) -> None:
        if isinstance(subject := self._subject, Draft):
            path = await self.backend.slow(actions.open_draft, self.backend.heed, subject.path)
            self.notify(f"Opened {path.name} in your mail program.")

    async def _scope(self, subject: Subject, verb: str) -> Json:
        """The arguments that name an event and, as the user chooses, how much of its series."""
        if not isinstance(subject, Occurrence):
            return {}
        if subject.recurrence_id is None:
            return {"event": subject.ref}
        choices: list[Choice[Json]] = [
            Choice("o", "Only this one", {"all": False}),
            Choice("f", "This and the following", {"from_day": str(subject.start.date())}),
            Choice("a", "All", {"all": True}),
        ]
        chosen = await self.app.push_screen_wait(Question(f"{verb} {subject.title[:50]}, which repeats", [], choices))
        if chosen is None:
            raise CancelledError
        return {"event": subject.ref} | chosen

    async def _fill_in(self, edit: Edit) -> None:
        async def save(values: Values) -> Call:
            return await self.backend.quick(by_hand.change, self.backend.heed, *edit.steps(values))

        await self._report(await self.app.push_screen_wait(Form(edit.title, edit.blanks, save, is_new=edit.is_new)))

    async def _do(self, step: Step) -> None:
        await self._report(await self.backend.quick(by_hand.change, self.backend.heed, step))

    async def _report(self, call: Call | None) -> None:
        if call is None:
            return
        await self.show_change(call)
        warning = await self.backend.quick(by_hand.warning, self.backend.heed, call)
        receipt = call.receipt.partition("\n\n")[0]  # a draft's text is on the screen
        self.notify(f"{receipt} {warning or ''}", severity="warning" if warning else "information")
        self.post_message(MemoryChanged())


def _is_all_day(entry: Entry) -> bool:
    return isinstance(entry.subject, Occurrence) and entry.subject.all_day


def _waiting(entry: Entry) -> Json:
    """Names a reminder to a tool, which works on the repeat that is due first."""
    reminder = entry.subject
    if not isinstance(reminder, Reminder) or entry.start != reminder.due:
        raise InputError("That is a later repeat. Only the one that is due first can be ticked or moved.")
    return {"reminder": f"#{reminder.id}"}
