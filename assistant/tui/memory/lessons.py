"""The lessons that heed has learned: read, edit, switch off and delete."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Static

from assistant.lessons.lesson import Lesson
from assistant.service.lessons import edit
from assistant.tui.background import Backend, task
from assistant.tui.dialogs import Choice, Dialog, Question, TextDialog
from assistant.tui.text import counted, safe, safe_line

ORIGINS = {
    "success": "a turn that went well",
    "failure": "a turn that went badly",
    "contrast": "comparing several attempts",
    "trajectory": "a past turn",
    "adopted": "an audit",
}


class Lessons(Dialog[None]):
    HELP = "What heed has learned from experience. One that is off is not learned again; one that is deleted can be."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "edit", "Edit", id="lessons.edit"),
        Binding("space", "switch", "On or off", id="lessons.switch"),
        Binding("d", "delete", "Delete", id="lessons.delete"),
    ]

    def __init__(self, backend: Backend) -> None:
        super().__init__("Lessons", "-tall")
        self._backend = backend
        self._lessons: list[Lesson] = []
        self._list = OptionList(compact=True)
        self._detail = Static()

    def body(self) -> ComposeResult:
        yield from (self._detail, self._list)

    @property
    def _current(self) -> Lesson | None:
        return None if self._list.highlighted is None else self._lessons[self._list.highlighted]

    def on_mount(self) -> None:
        self._load()

    @task(latest_only=True)
    async def _load(self) -> None:
        lessons = await self._backend.quick(lambda: self._backend.heed.bank.listing())
        position, self._lessons = self._list.highlighted or 0, lessons
        self._list.set_options(
            Content.assemble(
                (f"{lesson.state:<8}", "$text-success" if lesson.state == "on" else "dim"),
                (f"{f'+{lesson.helpful} -{lesson.harmful}':<9}", "dim"),
                safe_line(lesson.title),
            )
            for lesson in lessons
        )
        self._list.highlighted = min(position, len(lessons) - 1) if lessons else None
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()
        if (lesson := self._current) is None:
            self._detail.update("No lessons yet. heed learns them when a tool refuses a call, or when you correct it.")
            return
        record = (
            f"{'Applied by code' if lesson.fix else 'Advice to the model'}. From {ORIGINS[lesson.origin]}. "
            f"Helped in {counted(lesson.helpful, 'turn')}, harmed in {lesson.harmful}."
        )
        lines = (safe_line(lesson.description, "b"), safe_line(lesson.content), safe(record, "$text-muted"))
        self._detail.update(Content("\n").join(lines))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("edit", "switch", "delete") or self._current is not None

    @task()
    async def action_edit(self) -> None:
        if lesson := self._current:
            content = await self.app.push_screen_wait(TextDialog("Edit the lesson", lesson.description, lesson.content))
            if content and content != lesson.content:
                await self._backend.quick(edit, self._backend.heed, lesson.id, content)
                self._load()

    @task()
    async def action_switch(self) -> None:
        if lesson := self._current:
            await self._backend.quick(self._backend.heed.bank.switch, lesson.id, lesson.state != "on")
            self._load()

    @task()
    async def action_delete(self) -> None:
        if lesson := self._current:
            choices = [Choice("y", "Delete", True), Choice("n", "Keep", False)]
            question = Question("Delete this lesson?", [Static(safe(lesson.content))], choices)
            if await self.app.push_screen_wait(question):
                await self._backend.quick(self._backend.heed.bank.delete, lesson.id)
                self._load()
