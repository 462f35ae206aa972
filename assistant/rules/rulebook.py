"""The rules in force, and how a new statement pins, replaces or lifts them."""

import json
from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations
from typing import Any

from assistant.domain.calls import ToolSpec
from assistant.domain.errors import InputError
from assistant.domain.memories import Memory
from assistant.memory.memories import Memories
from assistant.models.protocols import ChatModel
from assistant.rules import opinions, revisions
from assistant.rules.form import Form, Rule
from assistant.rules.reader import Reading, read
from assistant.rules.relevance import bears_on

__all__ = ["Rule", "RuleChange", "Rulebook"]

_CONTEXT = 400  # characters before a memory, in which a pronoun is looked up
_WITH_NOTES = f"""
    SELECT substr(messages.text, max(1, m.span_start - {_CONTEXT - 1}), min(m.span_start, {_CONTEXT})),
        notes.wording, notes.by_user, notes.examples, notes.last_day,
        (SELECT json_group_array(amended_by) FROM rule_amendments WHERE memory_id = m.id)
    FROM memories AS m JOIN messages ON messages.id = m.message_id
    LEFT JOIN rule_notes AS notes ON notes.memory_id = m.id
    WHERE m.id = ?"""


@dataclass(frozen=True)
class RuleChange:
    pinned: tuple[int, ...] = ()
    lifted: tuple[int, ...] = ()  # lifted or replaced, in whole or in part
    conflicts: tuple[tuple[int, int], ...] = ()
    repeats: int | None = None  # the rule in force that already says it; the new memory was not pinned


class Rulebook:
    def __init__(self, memories: Memories) -> None:
        self._memories = memories
        self._store = memories.store

    def active(self) -> list[Rule]:
        """Oldest first. Read from the store each time, because another process may have changed them."""
        today = self._memories.clock.now().date()
        pinned = self._memories.listing(statuses=("active", "doubtful"), pinned=True)
        return [rule for rule in map(self._rule, reversed(pinned)) if rule.until is None or today <= rule.until]

    def get(self, id: int) -> Rule | None:
        return next((self._rule(memory) for memory in self._memories.many([id]) if memory.pinned), None)

    def relevant(self, request: str, tool: ToolSpec | None = None) -> list[Rule]:
        return [rule for rule in self.active() if bears_on(rule, request, tool, self._memories.clock.now())]

    def conflicts(self) -> list[tuple[Rule, Rule]]:
        return [(a, b) for a, b in combinations(self.active(), 2) if revisions.clash(a.form, b.form)]

    def consider(self, memory: Memory, model: ChatModel) -> RuleChange:
        """Act on something that the user has just said."""
        if memory.speaker is not None or memory.origin not in ("chat", "manual"):
            return RuleChange()
        reading = self._reading(memory)
        if not (reading.standing or reading.lifts):
            return RuleChange()
        rule = self._pin(memory, model) if reading.standing else None
        lifted = self._supersede(memory, rule.form if rule else ())
        if rule is None:
            return RuleChange(lifted=lifted)
        clashing = (r.id for r in self.active() if r.id != rule.id and revisions.clash(r.form, rule.form))
        return RuleChange((rule.id,), lifted, tuple((id, rule.id) for id in clashing))

    def pin(self, memory: Memory, model: ChatModel | None) -> RuleChange:
        """Words that state no rule are only kept in view."""
        rule = self._pin(memory, model)
        lifted = self._supersede(memory, rule.form) if rule.form else ()
        clashing = (r.id for r in self.active() if r.id != rule.id and revisions.clash(r.form, rule.form))
        return RuleChange((rule.id,), lifted, tuple((id, rule.id) for id in clashing))

    def lift(self, id: int, cause: Memory | None = None) -> RuleChange:
        """With no cause it is the user's direct act. A cause that runs out lifts the rule only until then."""
        if cause is None:
            self._memories.mark(id, "stale", "lifted", by_user=True)
        else:
            self._memories.mark(id, "stale", "lifted", cause=cause.id, until=cause.valid_until)
        return RuleChange(lifted=(id,))

    def relax(self, id: int, by: Memory, model: ChatModel) -> RuleChange:
        """Change a rule as later words say. The rest of it stands."""
        rule = self.get(id)
        with self._store.write():
            return RuleChange(lifted=(id,) if rule and self._amend(rule, by, ()) else ())

    def receipt(self, id: int) -> str:
        """What was understood."""
        rule = self.get(id)
        return rule.reading if rule else ""

    def unpin(self, id: int) -> None:
        self._memories.set_pinned(id, False)

    def reinstate(self, id: int, cause: int | None = None) -> None:
        """Undo what one later statement, or else every one, did to a rule."""
        with self._store.write() as db:
            query = "DELETE FROM rule_amendments WHERE memory_id = ? AND amended_by = coalesce(?, amended_by)"
            db.execute(query, (id, cause))
            if cause is None:
                self._memories.restore(id)
            else:
                self._memories.unmark(id, cause)

    def correct(self, id: int, wording: str | None) -> Rule:
        """Read the rule from other words of the user's, or with None from its own again."""
        memory = self._memories.get(id)
        if wording and not read(wording, memory.said_at, pinned=True).form:
            raise InputError(
                "I cannot turn those words into a check either. Name the action and the limit, "
                'as in "Never book meetings before 10:00" or "Never spend more than $50 on taxis".'
            )
        self._note(id, wording=wording, by_user=bool(wording), examples=None)
        return self._rule(memory)

    def limit(self, id: int, last_day: date | None) -> Rule:
        memory = self._memories.get(id)
        self._note(id, last_day=last_day.isoformat() if last_day else None)
        return self._rule(memory)

    def propose(self, memory: Memory) -> None:
        """Words that the user did not say to heed become a rule only after review."""
        if memory.speaker is None and not memory.pinned and self._reading(memory).standing:
            self._note(memory.id, proposed=True)

    def proposals(self) -> list[Rule]:
        ids = [id for (id,) in self._store.db.execute("SELECT memory_id FROM rule_notes WHERE proposed")]
        return [self._rule(replace(memory, kind="rule")) for memory in self._memories.many(ids) if memory.holds]

    def reject(self, id: int) -> None:
        self._note(id, proposed=False)

    def _pin(self, memory: Memory, model: ChatModel | None) -> Rule:
        reading, form = self._reading(memory), self._rule(memory).form
        is_rule = reading.standing or memory.kind == "rule"
        notes: dict[str, Any] = {}
        if model and not form and (is_rule or not reading.understood):
            notes = {"wording": opinions.reworded(memory, model)}
        elif model and (examples := opinions.examples(form, model, memory.local_only)):
            notes = {"examples": json.dumps(examples)}
        with self._store.write():
            if self._memories.get(memory.id).text == memory.text:  # not forgotten while the model was reading it
                self._note(memory.id, proposed=False, **notes)
            self._memories.set_pinned(memory.id, True)
            if is_rule or form or notes.get("wording"):
                self._memories.set_kind(memory.id, "rule")
        return self._rule(self._memories.get(memory.id))

    def _supersede(self, newer: Memory, form: Form) -> tuple[int, ...]:
        older = (r for r in self.active() if r.memory.message_id != newer.message_id)
        with self._store.write():
            return tuple(r.id for r in older if r.memory.said_at <= newer.said_at and self._amend(r, newer, form))

    def _reading(self, memory: Memory) -> Reading:
        row = self._store.db.execute(_WITH_NOTES, (memory.id,)).fetchone()
        return read(memory.text, memory.said_at, row[0] if row else "")

    def _rule(self, memory: Memory) -> Rule:
        row = self._store.db.execute(_WITH_NOTES, (memory.id,)).fetchone()
        if row is None:  # erased by another process just now
            return Rule(memory)
        before, wording, by_user, examples, last_day, amendments = row
        form = read(wording or memory.text, memory.said_at, "" if wording else before, pinned=True).form
        form = opinions.with_examples(form, json.loads(examples)) if examples else form
        rule = Rule(memory, form, date.fromisoformat(last_day) if last_day else None, bool(by_user))
        for later in self._memories.many(json.loads(amendments)):
            # One that was itself replaced still counts: what it ended does not come back.
            if later.holds or later.replaced_by:
                reading = self._reading(later)
                left = revisions.amended(rule, later, reading.form if later.pinned else (), reading.lifts)
                rule = replace(rule, form=left or ())
        return rule

    def _amend(self, rule: Rule, newer: Memory, form: Form) -> bool:
        left = revisions.amended(rule, newer, form, self._reading(newer).lifts)
        if left is None:
            reason = "replaced by a newer rule" if form else "lifted"
            self._memories.mark(rule.id, "stale", reason, cause=newer.id, until=newer.valid_until)
        elif left != rule.form:
            self._store.db.execute("INSERT OR IGNORE INTO rule_amendments VALUES (?, ?)", (rule.id, newer.id))
        return left != rule.form

    def _note(self, id: int, **values: Any) -> None:
        changes = ", ".join(f"{column} = :{column}" for column in values)
        with self._store.write() as db:
            db.execute(
                f"""INSERT OR IGNORE INTO rule_notes (memory_id) SELECT id FROM memories WHERE id = :id;
                UPDATE rule_notes SET {changes} WHERE memory_id = :id""",
                {"id": id, **values},
            )
