"""The Memory tab's keys that change something. Each applies to the selection, or to the line under the cursor."""

from collections.abc import Callable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import Vertical

from assistant.domain.errors import InputError
from assistant.domain.text import shorten
from assistant.service import forget, rules
from assistant.service.inspector import MAX_PROFILE, Change, Inspector, profile
from assistant.tui.background import Backend, task
from assistant.tui.chrome import key_for, status_line
from assistant.tui.dialogs import TextDialog, forget_question
from assistant.tui.memory.listing import MemoryList
from assistant.tui.memory.rule_editor import RuleEditor
from assistant.tui.messages import Erased
from assistant.tui.text import counted


class Editing(Vertical):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y", "confirm", "It holds", id="review.confirm"),
        Binding("n", "deny", "It does not", id="review.deny"),
        Binding("e", "edit", "Edit", id="memory.edit"),
        Binding("w", "reword", "Reword", id="rule.reword", tooltip="Correct how a rule is read"),
        Binding("t", "limit", "Until", id="rule.limit", tooltip="Give a rule an end date"),
        Binding("p", "pin", "Pin", id="memory.pin", tooltip="Pin as a rule"),
        Binding("p", "unpin", "Unpin", id="memory.unpin"),
        Binding("s", "mark_stale", "Stale", id="memory.stale", tooltip="Mark as no longer true"),
        Binding("r", "restore", "Restore", id="memory.restore", tooltip="Mark as true again"),
        Binding("x", "forget", "Forget", id="memory.forget", tooltip="Erase for good"),
        Binding("u", "undo", "Undo", id="memory.undo"),
        Binding("a", "add", "Add", id="memory.add"),
        Binding("space", "select", "Select", id="list.select", tooltip="Select, to change many at once"),
        Binding("l", "keep_local", "Hide from hosted models or not", id="memory.local", show=False),
        Binding("o", "profile", "Edit your profile", id="memory.profile", show=False),
    ]

    def __init__(self, backend: Backend, listing: MemoryList) -> None:
        super().__init__(id="memory")
        self.backend = backend
        self.listing = listing
        self._changes: list[Change] = []

    @property
    def reviewing(self) -> bool:
        raise NotImplementedError

    def reload(self, cursor_on: int | None = None) -> None:
        raise NotImplementedError

    def drop_undo(self) -> None:
        """After a forget, when an undo could bring erased words back."""
        self._changes.clear()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        chosen = [entry.memory for entry in self.listing.chosen]
        one_rule = len(chosen) == 1 and chosen[0].pinned
        return {
            "confirm": self.reviewing and bool(chosen),
            "deny": self.reviewing and bool(chosen),
            "edit": len(chosen) == 1,
            "pin": not self.reviewing and any(not memory.pinned for memory in chosen),
            "unpin": bool(chosen) and all(memory.pinned for memory in chosen),
            "mark_stale": not self.reviewing and any(memory.status != "stale" for memory in chosen),
            "restore": not self.reviewing and any(memory.status != "active" for memory in chosen),
            "forget": bool(chosen),
            "select": bool(chosen),
            "keep_local": bool(chosen),
            "undo": bool(self._changes),
            "reword": one_rule,
            "limit": one_rule,
        }.get(action, True)

    @property
    def _ids(self) -> list[int]:
        return [entry.memory.id for entry in self.listing.chosen]

    async def _ask(self, dialog: TextDialog) -> str | None:
        return await self.app.push_screen_wait(dialog)

    @task()
    async def _change(self, done: str, change: Callable[[Inspector], Change], needs_model: bool = False) -> None:
        lane, status = self.backend.slow if needs_model else self.backend.quick, status_line(self.app)
        status.clear_notice()
        status.set_activity("edit", "Saving")
        try:
            made = await lane(lambda: change(Inspector(self.backend.heed)))
        finally:
            status.set_activity("edit")
        self.listing.selected.clear()
        self._offer_undo(made, done.format(counted(len(made.memories), "memory", "memories")))

    def _offer_undo(self, made: Change, done: str) -> None:
        self._changes.append(made)
        self.reload(made.memories[0].id if made.message_id else None)
        self.notify(f"{done.removesuffix('.')}. Press {key_for(self.app, 'memory.undo', 'u')} to undo.")

    @task()
    async def action_add(self) -> None:
        hint = "Say it as you would in chat. A standing instruction becomes a rule."
        if words := await self._ask(TextDialog("Add a memory", hint)):
            self._change("Saved {}", lambda inspector: inspector.add(words), needs_model=True)

    @task()
    async def action_edit(self) -> None:
        memory = self.listing.chosen[0].memory
        dialog = TextDialog("Edit the memory", "It counts from the next turn.", memory.text)
        if (words := await self._ask(dialog)) is not None and words != memory.text:
            self._change("Edited {}", lambda inspector: inspector.edit(memory.id, words), needs_model=True)

    def action_select(self) -> None:
        self.listing.toggle()

    def action_pin(self) -> None:
        ids = self._ids
        self._change("Pinned {}", lambda inspector: inspector.pin(ids), needs_model=True)

    def action_unpin(self) -> None:
        ids = self._ids
        self._change("Unpinned {}", lambda inspector: inspector.unpin(ids))

    def action_mark_stale(self) -> None:
        ids = self._ids
        self._change("Marked {} stale", lambda inspector: inspector.mark_stale(ids))

    def action_restore(self) -> None:
        ids = self._ids
        self._change("Restored {}", lambda inspector: inspector.restore(ids))

    def action_keep_local(self) -> None:
        ids, hide = self._ids, not all(entry.memory.local_only for entry in self.listing.chosen)
        done = "Hid {} from hosted models" if hide else "Any model may now see {}"
        self._change(done, lambda inspector: inspector.set_local_only(ids, hide))

    def _under_review(self) -> tuple[list[int], list[int]]:
        """The proposed rules, and the doubtful memories."""
        proposed = [entry.memory.id for entry in self.listing.chosen if entry.state == "proposed"]
        return proposed, [id for id in self._ids if id not in proposed]

    def action_confirm(self) -> None:
        proposed, doubtful = self._under_review()
        if doubtful:
            self._change("Confirmed {}", lambda inspector: inspector.restore(doubtful))
        if proposed:
            self._change("Pinned {}", lambda inspector: inspector.pin(proposed), needs_model=True)

    def action_deny(self) -> None:
        proposed, doubtful = self._under_review()
        if doubtful:
            self._change("Marked {} stale", lambda inspector: inspector.mark_stale(doubtful))
        if proposed:
            self._change("Kept {}, but not as a rule", lambda inspector: inspector.reject_proposals(proposed))

    @task()
    async def action_undo(self) -> None:
        if self._changes:
            change = self._changes.pop()
            await self.backend.quick(lambda: Inspector(self.backend.heed).undo(change))
            self.reload()
            self.notify("Undone.")

    @task()
    async def action_forget(self) -> None:
        heed = self.backend.heed
        plan = await self.backend.slow(forget.plan_memories, heed, self._ids)
        if await self.app.push_screen_wait(forget_question(plan.what)):
            await self.backend.slow(forget.erase, heed, plan)
            self.post_message(Erased())
            self.notify("Erased for good.")

    @task()
    async def action_reword(self) -> None:
        rule = await self.backend.quick(rules.get, self.backend.heed, self._ids[0])
        hint = f"“{shorten(rule.memory.text, 200)}”\nEdit its form, or say the rule again in plainer words."
        form = rule.as_json()["form"] or ""
        await self._amend_rule("How the rule is read", hint, Inspector.correct_rule, form, RuleEditor)

    @task()
    async def action_limit(self) -> None:
        hint = "Such as “30 June” or “for two weeks”. Leave it empty to keep the rule for good."
        await self._amend_rule("Until when does the rule hold?", hint, Inspector.limit_rule)

    async def _reading(self, id: int) -> str:
        return await self.backend.quick(lambda: rules.get(self.backend.heed, id).reading)

    async def _amend_rule(
        self,
        title: str,
        hint: str,
        amend: Callable[[Inspector, int, str], Change],
        text: str = "",
        dialog: type[TextDialog] = TextDialog,
    ) -> None:
        id = self._ids[0]
        if made := await self._ask_until_taken(title, hint, text, lambda each, words: amend(each, id, words), dialog):
            self._offer_undo(made, await self._reading(id))

    @task()
    async def action_profile(self) -> None:
        hint = f"Every prompt carries this: your name, and how you like answers. Up to {MAX_PROFILE} characters."
        text = await self.backend.quick(profile, self.backend.heed)
        if made := await self._ask_until_taken("Your profile", hint, text, Inspector.set_profile):
            self._offer_undo(made, "Profile saved")

    async def _ask_until_taken(
        self,
        title: str,
        hint: str,
        text: str,
        change: Callable[[Inspector, str], Change],
        dialog: type[TextDialog] = TextDialog,
    ) -> Change | None:
        """Words that are refused come back with the reason, to be mended."""
        problem, lane = "", self.backend.slow if dialog is RuleEditor else self.backend.quick
        while (words := await self._ask(dialog(title, hint, text, problem))) is not None:
            try:
                return await lane(lambda: change(Inspector(self.backend.heed), words))
            except InputError as error:
                text, problem = words, str(error)
        return None
