"""The rules in force, with their stored forms, and how a new statement pins, relaxes or lifts them."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations
from typing import Any

from assistant.domain.errors import InputError
from assistant.domain.memories import Memory
from assistant.domain.text import fold, key_terms
from assistant.memory.memories import Memories
from assistant.models.protocols import ChatModel
from assistant.rules import revisions, writer
from assistant.rules.action import Situation
from assistant.rules.form import Form, Rule, example, printed, said
from assistant.rules.judge import Judge
from assistant.rules.kinds import OF_RULES
from assistant.rules.language import FormError, parse
from assistant.rules.profiles import NO_ANSWER
from assistant.rules.requirements.times import During

__all__ = ["Rule", "RuleChange", "Rulebook"]

_CONTEXT = 400  # characters before a memory, in which a pronoun is looked up
_MOST_SHOWN = 24


@dataclass(frozen=True)
class RuleChange:
    pinned: tuple[int, ...] = ()
    lifted: tuple[int, ...] = ()  # lifted or replaced, in whole or in part
    conflicts: tuple[tuple[int, int], ...] = ()
    repeats: int | None = None  # the rule in force that already says it; the new memory was not pinned


class Rulebook:
    """`reader` gives the model that reads for heed. It is called only when something has to be read or judged."""

    def __init__(self, memories: Memories, reader: Callable[[], ChatModel]) -> None:
        self.reader = reader
        self.memories = memories
        self._store = memories.store

    def active(self) -> list[Rule]:
        """Oldest first. Read from the store each time, because another process may have changed them."""
        today = self.memories.clock.now().date()
        pinned = self.memories.listing(statuses=("active", "doubtful"), pinned=True)
        return [rule for rule in map(self._rule, reversed(pinned)) if rule.until is None or today <= rule.until]

    def get(self, id: int) -> Rule | None:
        return next((self._rule(memory) for memory in self.memories.many([id]) if memory.pinned), None)

    def relevant(self, request: str) -> list[Rule]:
        """For the prompt: every rule, or of very many those that share most words with the request."""
        rules, asked = self.active(), key_terms(request)
        nearest = sorted(rules, key=lambda rule: len(asked & key_terms(f"{rule.words} {rule.reading}")))
        return [rule for rule in rules if rule in nearest[-_MOST_SHOWN:]]

    def conflicts(self) -> list[tuple[Rule, Rule]]:
        return [(a, b) for a, b in combinations(self.active(), 2) if revisions.clash(a.form, b.form)]

    def read(self, rule: Rule, model: ChatModel | None, *, keep: bool = True) -> Rule:
        """The rule with its form, which is read now if it has none. Where the model cannot, it stays unread."""
        if rule.is_read:
            return rule
        return self._rule(rule.memory, model if model and _may_see(model, rule.memory) else None, keep=keep)

    def pin(self, memory: Memory, model: ChatModel | None) -> RuleChange:
        """Words that ask nothing of any action are only kept in view. With no model, they are read later."""
        rule = self.read(self._rule(memory), model)
        with self._store.write():
            if not self._is_unchanged(memory):
                return RuleChange()
            others = [other for other in self.active() if other.id != rule.id]
            if not memory.pinned and (same := next((o for o in others if revisions.repeats(rule, o)), None)):
                self._note(memory.id, proposed=False)
                return RuleChange(repeats=same.id)
            self._note(memory.id, proposed=False)
            self.memories.set_pinned(memory.id, True)
            if rule.form:
                self.memories.set_kind(memory.id, "rule")
            older = (
                o for o in others if o.memory.message_id != memory.message_id and o.memory.said_at <= memory.said_at
            )
            lifted = tuple(
                o.id for o in older if o.is_read and self._amend(o, memory, revisions.after(o.form, rule.form))
            )
        self._translate(rule.id, model)
        clashing = (o.id for o in self.active() if o.id != rule.id and revisions.clash(o.form, rule.form))
        return RuleChange((rule.id,), lifted, tuple((id, rule.id) for id in clashing))

    def lift(self, id: int, cause: Memory | None = None) -> RuleChange:
        """With no cause it is the user's direct act. A cause that runs out lifts the rule only until then."""
        if cause is None:
            self.memories.mark(id, "stale", "lifted", by_user=True)
        else:
            self.memories.mark(id, "stale", "lifted", cause=cause.id, until=cause.valid_until)
        return RuleChange(lifted=(id,))

    def relax(self, id: int, by: Memory, model: ChatModel) -> RuleChange:
        """Change a rule as later words say. The rest of it stands; where nothing does, it is lifted."""
        if (rule := self.get(id)) is None:
            return RuleChange()
        rule, left = self.read(rule, model), None
        if rule.is_read and not rule.form:
            return self.lift(id, by)
        if rule.is_read and _may_see(model, rule.memory, by):
            with suppress(*NO_ANSWER):
                left = writer.rewrite(rule.form, rule.words, by.text, by.said_at, model)
        with self._store.write():
            if not self._is_unchanged(rule.memory, by):
                return RuleChange()
            if left is None or (left == rule.form and not rule.enforced):
                self._record(rule, by, left)  # to be read later, or shown to the judge beside the rule's words
            elif not self._amend(rule, by, left):
                return RuleChange()
        self._translate(id, model)
        return RuleChange(lifted=(id,))

    def receipt(self, id: int) -> str:
        """What was understood, with an example. A stretch that the rule only names is looked up, or else asked for."""
        if (rule := self.get(id)) is None:
            return ""
        parts = [rule.translation] if rule.translation else [rule.reading, example(rule.form)]
        for during in (p.requirement for p in rule.form if isinstance(p.requirement, During)):
            seer = self.reader() if _may_see(self.reader(), rule.memory) else None
            judge = Judge(rule.memory, rule.words, Situation(self.memories.clock.now()), self.memories, seer)
            if times := writer.times_of(during, judge):
                parts.append(f"I take “{during.name}” to be {times.say_as_condition()}.")
            else:
                parts.append(f"When is “{during.name}”? Until you tell me, I will ask each time.")
        return " ".join(filter(None, parts))

    def unpin(self, id: int) -> None:
        self.memories.set_pinned(id, False)

    def reinstate(self, id: int, cause: int | None = None) -> None:
        """Undo what one later statement, or else every one, did to a rule."""
        with self._store.write() as db:
            query = "DELETE FROM rule_amendments WHERE memory_id = ? AND amended_by = coalesce(?, amended_by)"
            db.execute(query, (id, cause))
            if cause is None:
                self.memories.restore(id)
            else:
                self.memories.unmark(id, cause)

    def correct(self, id: int, wording: str | None) -> Rule:
        """Take the form from the user: in the form language, or in other words. With None, read the rule again."""
        memory, model = self.memories.get(id), self.reader()
        form = self._corrected(memory, wording, model) if wording else None
        with self._store.write() as db:
            if form is not None:  # it says all that now holds
                db.execute("DELETE FROM rule_amendments WHERE memory_id = ?", (id,))
                self.memories.set_kind(id, "rule")
            stored = None if form is None else printed(form)
            self._note(id, wording=wording, by_user=bool(wording), form=stored, translation=None)
        rule = self.read(self._rule(self.memories.get(id)), model)
        self._translate(id, model)
        return rule

    def limit(self, id: int, last_day: date | None) -> Rule:
        memory = self.memories.get(id)
        self._note(id, last_day=last_day.isoformat() if last_day else None, translation=None)
        return self._rule(memory)

    def propose(self, memory: Memory) -> None:
        """Words that the user did not say to heed become a rule only after review."""
        if memory.speaker is None and not memory.pinned:
            self._note(memory.id, proposed=True)

    def proposals(self) -> list[Rule]:
        ids = [id for (id,) in self._store.db.execute("SELECT memory_id FROM rule_notes WHERE proposed")]
        return [self._rule(replace(memory, kind="rule")) for memory in self.memories.many(ids) if memory.holds]

    def reject(self, id: int) -> None:
        self._note(id, proposed=False)

    def _corrected(self, memory: Memory, wording: str, model: ChatModel) -> Form:
        try:
            return parse(wording)
        except FormError as error:
            is_a_slip = '"' in wording and wording.replace(",", " ").split()[0] in OF_RULES
            if is_a_slip or not _may_see(model, memory):
                raise
            fault = error
        try:
            form = writer.write(wording, self.memories.clock.now(), model)
        except NO_ANSWER as error:
            raise InputError(f"No model could read those words ({error}), and they are not a form: {fault}") from error
        if not form:
            raise InputError('Those words ask nothing of any action. Name both, as in "No meetings before 10:00".')
        return form

    def _rule(self, memory: Memory, model: ChatModel | None = None, *, keep: bool = True) -> Rule:
        """With a model, whatever has no form yet is read on the way."""
        query = "SELECT wording, by_user, last_day, form, translation FROM rule_notes WHERE memory_id = ?"
        wording, by_user, last_day, stored, translation = self._store.db.execute(query, (memory.id,)).get or [None] * 5
        until = date.fromisoformat(last_day) if last_day else None
        rule = Rule(memory, until=until, wording=wording if by_user else None, is_read=False)
        form = _parsed(stored)
        if form is None:
            form = self._first_form(rule, model, keep)
        if form is None:
            return rule
        rule = replace(rule, form=form, is_read=True)
        query = "SELECT amended_by, form, applied_to FROM rule_amendments WHERE memory_id = ? ORDER BY amended_by"
        for cause, stored, applied_to in list(self._store.db.execute(query, (memory.id,))):
            # One that was itself replaced still counts: what it ended does not come back.
            for later in (later for later in self.memories.many([cause]) if later.holds or later.replaced_by):
                form = _parsed(stored) if applied_to == _digest(rule.form) else None
                if form is None and (form := self._amended_form(rule, later, model, keep, applied_to)) is None:
                    return replace(rule, is_read=False)
                rule = replace(rule, form=form, changes=(*rule.changes, later))
        of, _, translated = (translation or "").partition(" ")
        return replace(rule, translation=translated if of == _digest(rule.form) else None)

    def _first_form(self, rule: Rule, model: ChatModel | None, keep: bool) -> Form | None:
        memory = rule.memory
        form = writer.as_form(rule.wording or memory.text)
        if form is None and model is not None:
            context = "" if rule.wording else self._context(memory, model)
            with suppress(*NO_ANSWER):
                form = writer.write(rule.wording or memory.text, memory.said_at, model, context)
            if form == () and memory.pinned and memory.kind == "rule" and not model.info.large:
                form = writer.ADVISORY  # nobody is shown a late reading, so a small model's may not switch a rule off
        if form is not None and model is not None and keep:
            with self._store.write():
                if self._is_unchanged(memory):  # not forgotten while the model was reading it
                    self._note(memory.id, form=printed(form), examples=None)
        return form

    def _amended_form(
        self, rule: Rule, later: Memory, model: ChatModel | None, keep: bool, applied_to: str | None
    ) -> Form | None:
        if model is None or not _may_see(model, later):
            return None
        try:
            form = writer.rewrite(rule.form, rule.words, later.text, later.said_at, model)
        except NO_ANSWER:
            return None
        if not form and applied_to is None:  # an amendment of format 1 always left a part of its rule standing
            form = rule.form
        with self._store.write():
            if keep and self._is_unchanged(rule.memory, later):
                self._record(rule, later, form)
        return form

    def _context(self, memory: Memory, model: ChatModel) -> str:
        """The reader's restatement, and the words just before the rule unless they must stay on this machine."""
        query = f"""SELECT substr(text, max(1, span_start - {_CONTEXT - 1}), min(span_start, {_CONTEXT}))
            FROM memories JOIN messages ON messages.id = message_id WHERE memories.id = ?"""
        is_private = not model.info.local and self.memories.is_local_only_in(memory.message_id)
        before = "" if is_private else self._store.db.execute(query, (memory.id,)).get or ""
        restated = memory.restatement if memory.restatement and fold(memory.restatement) != fold(memory.text) else ""
        # A restatement in other words would give a small model's grammar a second set of words to mix in.
        return f"{before.strip()} {restated if model.info.large or not before.strip() else ''}".strip()

    def _amend(self, rule: Rule, newer: Memory, left: Form) -> bool:
        if left == rule.form:
            return False
        if left:
            self._record(rule, newer, left)
        else:
            reason = "replaced by a newer rule" if self.memories.get(newer.id).pinned else "lifted"
            self.memories.mark(rule.id, "stale", reason, cause=newer.id, until=newer.valid_until)
        return True

    def _record(self, rule: Rule, later: Memory, left: Form | None) -> None:
        row = (rule.id, later.id, None if left is None else printed(left), _digest(rule.form))
        self._store.db.execute("INSERT OR REPLACE INTO rule_amendments VALUES (?, ?, ?, ?)", row)

    def _translate(self, id: int, model: ChatModel | None) -> None:
        rule = self.get(id)
        if model is None or rule is None or not rule.form or rule.translation or not _may_see(model, rule.memory):
            return
        if text := writer.translate(f"{said(rule.form)} {example(rule.form)}", rule.memory.text, model):
            with self._store.write():
                if self._is_unchanged(rule.memory):
                    self._note(id, translation=f"{_digest(rule.form)} {text}")

    def _is_unchanged(self, *memories: Memory) -> bool:
        return [now.text for now in self.memories.many(m.id for m in memories)] == [m.text for m in memories]

    def _note(self, id: int, **values: Any) -> None:
        changes = ", ".join(f"{column} = :{column}" for column in values)
        with self._store.write() as db:
            db.execute(
                f"""INSERT OR IGNORE INTO rule_notes (memory_id) SELECT id FROM memories WHERE id = :id;
                UPDATE rule_notes SET {changes} WHERE memory_id = :id""",
                {"id": id, **values},
            )


def _may_see(model: ChatModel, *memories: Memory) -> bool:
    return model.info.local or not any(memory.local_only for memory in memories)


def _parsed(stored: str | None) -> Form | None:
    """A form that does not parse counts as unread, never as absent."""
    try:
        return None if stored is None else parse(stored)
    except FormError:
        return None


def _digest(form: Form) -> str:
    return hashlib.sha256(printed(form).encode()).hexdigest()[:12]
