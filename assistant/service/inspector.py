"""What front ends use to look through memory and to change it. Every change counts from the next turn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from assistant.domain.errors import InputError
from assistant.domain.memories import Hit, Kind, Memory, Status
from assistant.domain.messages import Message
from assistant.domain.text import key_terms, storable
from assistant.memory import snapshot
from assistant.memory.keywords import as_typed
from assistant.memory.people import links
from assistant.memory.state import ALL_STATUSES, HOLDING
from assistant.service.core import Heed
from assistant.store.properties import ERASURES, PROFILE, read_property, write_property

__all__ = ["HOLDING", "MAX_PROFILE", "Change", "Detail", "Inspector", "Page", "profile"]

MAX_PROFILE = 600  # characters: it is in every prompt


@dataclass(frozen=True)
class Page:
    memories: list[Memory]
    total: int


@dataclass(frozen=True)
class Detail:
    memory: Memory
    source: Message | None
    timeline: list[Memory]  # oldest first, this one included
    earlier_wordings: list[tuple[datetime, str]]  # when it was edited, and what it said until then
    repeats: list[tuple[datetime, str]]
    used_in: list[Message]  # the requests whose reply or action rested on it, latest first
    stopped: list[Message]  # for a rule, the requests that it blocked


@dataclass(frozen=True)
class Change:
    """The memories as they are now. `Inspector.undo` takes it back."""

    memories: list[Memory]
    before: snapshot.Snapshot | None = None
    message_id: int | None = None  # for an addition
    profile: tuple[str, str | None] | None = None  # what it said, and the count of erasures then
    names: tuple[tuple[links.Link, ...], str | None] | None = None  # whom names meant, and that count


def profile(heed: Heed) -> str:
    return read_property(heed.store.db, PROFILE) or ""


class Inspector:
    def __init__(self, heed: Heed) -> None:
        self._heed = heed
        self._memories = heed.memories

    def page(
        self,
        query: str = "",
        *,
        statuses: Sequence[Status] | None = HOLDING,
        kind: Kind | None = None,
        subject: str | None = None,
        limit: int | None = 100,
        offset: int = 0,
    ) -> Page:
        """Latest first. The query matches the starts of words and needs no embedder, so it can follow each key."""
        matching = as_typed(storable(query))
        found = self._memories.listing(statuses, kind, subject, limit=limit, offset=offset, matching=matching)
        if (limit is None or len(found) < limit) and (found or not offset):
            return Page(found, offset + len(found))
        return Page(found, self._memories.count(statuses, kind, subject, matching=matching))

    def subjects(self) -> list[str]:
        return self._memories.subjects()

    def search(self, query: str, k: int | None = None, *, every_state: bool = False) -> list[Hit]:
        """What is relevant, best first; with k, the best k whatever their relevance and length."""
        recaller, statuses = self._heed.recaller, ALL_STATUSES if every_state else HOLDING
        recaller.index_pending()
        if k is not None:
            return recaller.search(query, k, statuses=statuses, rerank=True)
        budget = self._heed.settings.memory.recall_tokens
        if not every_state:
            return list(recaller.recall(query, budget_tokens=budget, rerank=True).without_fill().current)
        found = recaller.recall(query, budget_tokens=budget, statuses=statuses, rerank=True).without_fill()
        return [*found.current, *found.history]

    def detail(self, id: int) -> Detail:
        memory, transcript = self._memories.get(id), self._heed.transcript
        return Detail(
            memory,
            transcript.get(memory.message_id),
            self._memories.timeline(id),
            self._memories.mentions(id, "edited"),
            self._memories.mentions(id, "repeated"),
            transcript.turns_using(id),
            transcript.turns_stopped_by(id),
        )

    def review_queue(self, limit: int = 100) -> list[Memory]:
        """What waits for the user's word: rules proposed by imports, then doubtful memories."""
        proposed = [rule.memory for rule in self._heed.rulebook.proposals()]
        doubtful = self._memories.listing(("doubtful",), limit=limit)
        return list({memory.id: memory for memory in (*proposed, *doubtful)}.values())[:limit]

    def add(self, text: str) -> Change:
        from assistant.service.learn import remember

        known = self._memories.latest_id()
        added = remember(self._heed, text)
        return Change(added, message_id=next((memory.message_id for memory in added if memory.id > known), None))

    def edit(self, id: int, text: str) -> Change:
        """The memory keeps its number and its time. Dates in the new words count from when it was first said."""
        if not storable(text).strip():
            raise InputError("A memory cannot be empty. To remove it, forget it.")
        return self._change([id], lambda memory: self._edit(memory, text.strip()))

    def pin(self, ids: Iterable[int]) -> Change:
        """Pinning also says that it holds."""

        def pin(memory: Memory) -> None:
            self._heed.rulebook.pin(memory, self._heed.learning_model)
            if memory.status != "active":
                self._memories.restore(memory.id)

        return self._change(ids, pin)

    def unpin(self, ids: Iterable[int]) -> Change:
        return self._change_at_once(ids, lambda memory: self._heed.rulebook.unpin(memory.id))

    def mark_stale(self, ids: Iterable[int]) -> Change:
        reason = "you marked it stale"
        return self._change_at_once(
            ids, lambda memory: self._memories.mark(memory.id, "stale", reason, cause=memory.replaced_by, by_user=True)
        )

    def restore(self, ids: Iterable[int]) -> Change:
        """It holds now: for a stale or archived memory, and to confirm a doubtful one."""

        def restore(memory: Memory) -> None:
            (self._heed.rulebook.reinstate if memory.pinned else self._memories.restore)(memory.id)

        return self._change_at_once(ids, restore)

    def reject_proposals(self, ids: Iterable[int]) -> Change:
        """They stay as memories, and do not become rules."""
        return self._change_at_once(ids, lambda memory: self._heed.rulebook.reject(memory.id))

    def set_local_only(self, ids: Iterable[int], local_only: bool) -> Change:
        return self._change_at_once(ids, lambda memory: self._memories.set_local_only(memory.id, local_only))

    def correct_rule(self, id: int, wording: str) -> Change:
        from assistant.service.rules import correct

        return self._change([id], lambda memory: correct(self._heed, memory.id, wording))

    def limit_rule(self, id: int, until: str) -> Change:
        from assistant.service.rules import limit

        return self._change_at_once([id], lambda memory: limit(self._heed, memory.id, until))

    def undo(self, change: Change) -> None:
        if change.before:
            with self._heed.store.write() as db:
                snapshot.put_back(db, change.before)
        elif change.message_id:
            self._undo_addition(change.message_id)
        elif former := change.profile or change.names:
            with self._heed.store.write() as db:
                if former[1] != read_property(db, ERASURES):
                    raise InputError("That cannot be undone, because something has been forgotten since.")
                if isinstance(former[0], str):
                    write_property(db, PROFILE, former[0])
                else:
                    links.put_back(db, former[0])

    def set_profile(self, text: str) -> Change:
        from assistant.memory.secrets import mask

        text = storable(text).strip()
        if len(text) > MAX_PROFILE:
            raise InputError(f"The profile is in every prompt, so it holds {MAX_PROFILE} characters. Shorten it.")
        with self._heed.store.write() as db:
            before = profile(self._heed), read_property(db, ERASURES)
            write_property(db, PROFILE, mask(text))
        return Change([], profile=before)

    def _change(self, ids: Iterable[int], change: Callable[[Memory], object]) -> Change:
        memories = [self._memories.get(id) for id in dict.fromkeys(ids)]
        before = snapshot.take(self._heed.store.db, [memory.id for memory in memories])
        for memory in memories:
            change(memory)
        return Change(self._memories.many(before.ids), before)

    def _change_at_once(self, ids: Iterable[int], change: Callable[[Memory], object]) -> Change:
        """For a change that needs no model."""
        with self._heed.store.write():
            return self._change(ids, change)

    def _edit(self, old: Memory, text: str) -> None:
        from assistant.service.learn import read_whole, reconsider

        heed = self._heed
        if text == old.text:
            return
        with heed.store.write():
            conversation = heed.transcript.start_conversation("manual")
            add = partial(heed.transcript.add, speaker=old.speaker, ref=old.ref, context=old.context)
            message = add(conversation, "user", text, old.said_at, origin="manual")
            statement = read_whole(message)
            if old.context:  # its note says whom it is about, which the new words may not
                statement = replace(statement, subject=old.subject, people=old.people)
            self._memories.revise(
                old.id, message, replace(statement, kind="rule") if old.pinned and old.kind == "rule" else statement
            )
            if not _is_a_correction(old, self._memories.get(old.id)):
                self._memories.withdraw_marks([old.id])
            if old.status in ("doubtful", "archived"):
                self._memories.restore(old.id)
        reconsider(heed, self._memories.get(old.id))
        new = self._memories.get(old.id)
        if old.pinned or (new.kind == "rule" and old.kind != "rule" and message.has_authority):
            heed.rulebook.pin(new, heed.learning_model)  # a rule that the user unpinned stays so

    def _undo_addition(self, message_id: int) -> None:
        from assistant.domain.trace import Learned
        from assistant.service.learn import undo

        heed = self._heed
        with heed.store.write():
            for event in heed.transcript.events(message_id):
                if isinstance(event, Learned):
                    undo(heed, event)
            heed.transcript.delete(message_id)


def _is_a_correction(old: Memory, new: Memory) -> bool:
    """Whether the edited memory still speaks of the same thing, and so still replaces what it replaced."""
    before, after = key_terms(old.text), key_terms(new.text)
    return 2 * len(before & after) >= max(len(before), len(after))
