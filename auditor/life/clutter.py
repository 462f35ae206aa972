"""Finds what should not be in memory: junk, doubles, plans whose day has gone, and other people's rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from assistant.domain.dates import find_whens
from assistant.domain.errors import ModelError
from assistant.domain.memories import Memory
from assistant.domain.text import fold, shorten, words
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Request
from assistant.reading.compare import compare_all, compare_pair
from assistant.reading.pasted import pasted_spans
from assistant.reading.quotes import overlap
from auditor.life.findings import Finding, Fix, quote
from auditor.sandbox import Sandbox

_WORTH, _WHOSE = Prompt(__file__, "worth"), Prompt(__file__, "whose")
_SURE = 0.6
_ALIKE = 0.7  # below this, two memories are not worth asking the model about
_AROUND = 500  # characters of a message on each side of its rule


@dataclass(frozen=True)
class Clutter:
    box: Sandbox

    def of(self, memory: Memory) -> Iterator[Finding]:
        """What the model makes of one memory. Whatever the user added by hand or confirmed is left alone."""
        if memory.kind == "rule" and memory.pinned and self._is_someone_elses(memory):
            fixes = Fix("stale", memory.id, "Drop it"), Fix("edit", memory.id, "Put it in my words", memory.text)
            yield Finding("not yours", f"The rule {quote(memory)} comes from text that someone else wrote.", fixes)
        elif memory.origin != "manual" and not self._is_vouched_for(memory):
            worth = self._answer(
                _WORTH.request(statement=shorten(memory.standalone, 400)), ("keep", "plan", "junk"), memory
            )
            if worth == "junk" and not memory.pinned:
                fixes = Fix("stale", memory.id, "Set it aside"), Fix("restore", memory.id, "Keep it")
                yield Finding("junk", f"{quote(memory)} is of no use later.", fixes)
            elif worth == "plan" and not memory.pinned:
                yield from self._if_lapsed(memory, _last_day(memory))

    def lapsed_plans(self, memories: Sequence[Memory]) -> Iterator[Finding]:
        """Those that were read as plans when they were said, which takes no model."""
        for memory in memories:
            if memory.kind == "event" and memory.happened_at and not self._is_vouched_for(memory):
                yield from self._if_lapsed(memory, memory.happened_at.date())

    def copies(self, memories: Sequence[Memory]) -> Iterator[Finding]:
        """The same words twice, or two rules that are enforced in the same way. Something may happen twice."""
        readings = {rule.id: rule.reading for rule in self.box.heed.rulebook.active() if rule.enforced}
        seen: dict[object, Memory] = {}
        for memory in memories:
            day = memory.said_at.date() if memory.kind == "event" else None
            wording = (
                memory.subject,
                memory.speaker,
                memory.context,
                day,
                *words(memory.standalone),
            )
            firsts = [seen.setdefault(key, memory) for key in (wording, readings.get(memory.id)) if key]
            yield from [_double(first, memory) for first in firsts if first is not memory][:1]

    def double_of(self, memory: Memory) -> Iterator[Finding]:
        """Its nearest neighbour, if the model finds that it says the same in other words."""
        hits = self.box.heed.recaller.search(memory.standalone, 3)
        twin = next((h.memory for h in hits if h.memory.id != memory.id and h.similarity >= _ALIKE), None)
        if twin and twin.subject == memory.subject and (model := self._model(memory, twin)):
            older, newer = sorted((memory, twin), key=lambda each: (each.said_at, each.id))
            try:
                if model.info.large:
                    repeats = any(found.verdict == "repeats" for found in compare_all([newer], [older], model))
                else:
                    repeats = compare_pair(older, newer, model) == "repeats"
            except ModelError:
                return
            if repeats:
                yield _double(older, newer)

    def _if_lapsed(self, memory: Memory, day: date | None) -> Iterator[Finding]:
        if day and memory.said_at.date() < day < self.box.clock.now().date():
            fixes = Fix("stale", memory.id, "It is over"), Fix("restore", memory.id, "Keep it")
            yield Finding("lapsed", f"{quote(memory)} was a plan for {day.day} {day:%B %Y}.", fixes)

    def _is_someone_elses(self, rule: Memory) -> bool:
        heed = self.box.heed
        message, span = heed.transcript.get(rule.message_id), heed.memories.spans_of(rule.message_id)[rule.id]
        if message is None or fold(message.text).strip() == fold(rule.text).strip():
            return rule.speaker is not None
        if rule.speaker is not None or any(overlap(span, pasted) for pasted in pasted_spans(message.text)):
            return True
        around = message.text[max(0, span[0] - _AROUND) : span[1] + _AROUND]
        request = _WHOSE.request(message=" ".join(around.split()), sentence=shorten(rule.text, 300))
        return self._answer(request, ("own", "other"), *heed.memories.of_message(message.id)) == "other"

    def _is_vouched_for(self, memory: Memory) -> bool:
        query = "SELECT verbatim OR restored_at IS NOT NULL FROM memories WHERE id = ?"
        return bool(self.box.heed.store.db.execute(query, (memory.id,)).get)

    def _model(self, *shown: Memory) -> ChatModel | None:
        model = self.box.heed.learning_model
        may_see = model.info.local or not any(memory.local_only for memory in shown)
        return model if may_see and self.box.log.fault is None else None

    def _answer(self, request: Request, choices: tuple[str, ...], *shown: Memory) -> str | None:
        if (model := self._model(*shown)) is None:
            return None
        try:
            completion = model.complete(replace(request, choices=choices, max_tokens=4))
        except ModelError:
            return None
        answer = completion.text.strip()
        return answer if completion.probabilities.get(answer, 1.0) >= _SURE else None


def _last_day(memory: Memory) -> date | None:
    whens = find_whens(memory.text, memory.said_at, "future")
    days = [day for when in whens if (day := when.last_day or when.day)]
    return None if any(when.repeat for when in whens) else max(days, default=None)


def _double(one: Memory, other: Memory) -> Finding:
    first, second = sorted((one, other), key=lambda memory: (not memory.pinned, memory.id))
    fixes = Fix("stale", second.id, "Keep the first"), Fix("stale", first.id, "Keep the second")
    return Finding("double", f"{quote(first)} and {quote(second)} say the same.", fixes)
