"""The short questions that code cannot answer about a call: what it is about, whom it is for, what it holds.

A verdict is kept under a digest of all that the model was shown, so the same question always gets the same answer.
With no model to ask, the answer is "unsure", which becomes a question to the user.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from assistant.domain.dates import describe
from assistant.domain.errors import StoreError
from assistant.domain.memories import Memory
from assistant.domain.text import key_terms, shorten
from assistant.memory.keywords import any_of, stems
from assistant.memory.memories import Memories
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Completion, Request
from assistant.rules.action import Action, Situation
from assistant.rules.profiles import LENGTHS, NO_ANSWER, PRICES, TIMES
from assistant.rules.words import content

Answer = Literal["yes", "no", "unsure"]

_LONG, _SHORT = Prompt(__file__, "rule_judge"), Prompt(__file__, "rule_judge_short")
_SETTING, _PERIOD = Prompt(__file__, "rule_setting"), Prompt(__file__, "rule_period")
# A small model's probability of "yes": below the first it means no, and from the second yes.
_DOUBT = (0.35, 0.6)
_SURE = 0.8
_MOST_NOTES = {True: 24, False: 3}  # by whether the model is large
_MOST_CHARACTERS = {True: 12_000, False: 2_400}
_MOST_EARLIER = 8  # calls of this turn, for a rule on what must come first
_MOST_VERDICTS = 2_000  # for each rule


@dataclass(frozen=True)
class Judge:
    """For one rule."""

    rule: Memory
    words: str  # the rule as it stands now
    situation: Situation
    memories: Memories
    model: ChatModel | None

    @property
    def is_large(self) -> bool:
        return self.model is not None and self.model.info.large

    def of_subject(self, action: Action, question: str, about: str = "") -> Answer:
        """A question on what a call is or whom it is for. Memories that hold the words `about` are shown with it."""
        return self.ask(f"Action: {action.described((*TIMES, *LENGTHS, *PRICES))}", question, about)

    def of_contents(self, action: Action, question: str) -> Answer:
        """A question on the things in a call, which the request has no say in."""
        shown = f"Action: {action.described((*TIMES, *LENGTHS, *PRICES))}"
        return self.ask(shown, question, with_request=False)

    def breaks(self, action: Action, doubt: str = "") -> Answer:
        """The whole rule beside the whole call."""
        if not self.is_large:
            return self.ask(
                f"Action: {action.described()}", f"The user said: “{self.words}” Does the action break this?"
            )
        done = [call for call in self.situation.earlier if call.status == "done"][-_MOST_EARLIER:]
        before = "".join(f"\nDone before it: {call.tool} {shorten(str(call.args), 200)}" for call in done)
        shown = f"Now: {describe(self.situation.now.date())}{before}\nAction: {action.described()}"
        hint = f" Code could not settle it: {doubt}." if doubt else ""
        return self.ask(shown, f"Does this action break the rule?{hint}", self.words)

    def ask(self, shown: str, question: str, about: str = "", *, with_request: bool = True) -> Answer:
        room = _MOST_CHARACTERS[self.is_large]
        lines = [f"Known: {note}" for note in self._notes(about)] if about else []
        if with_request and self.situation.request:
            lines.append(f"Request: {shorten(self.situation.request, room // 4)}")
        case = "\n".join([*lines, shown[:room]])
        if self.is_large:
            request = _LONG.request(rule=self.words, case=case, question=question)
            answer = self._kept(replace(request, choices=("yes", "no", "unsure")), lambda said: said.text)
        else:
            answer = self._kept(replace(_SHORT.request(case=case, question=question), choices=("yes", "no")), _weighed)
        # What the model did not see, it cannot clear.
        return "yes" if answer == "yes" else "no" if answer == "no" and len(shown) <= room else "unsure"

    def setting(self, action: Action, wanted: str, settings: Sequence[str]) -> str | None:
        """Which of a tool's settings gives what the rule wants."""

        def chosen(said: Completion) -> str:
            is_sure = self.is_large or said.probabilities.get(said.text, 0) >= _SURE
            return str(settings.index(said.text)) if is_sure and said.text in settings else ""

        tool = f"{action.tool.name}: {shorten(action.tool.description, 200)}"
        request = _SETTING.request(tool=tool, wanted=wanted, settings="\n".join(settings))
        index = self._kept(replace(request, choices=(*settings, "none")), chosen)
        return settings[int(index)] if index else None

    def period(self, name: str, checked: Callable[[str, str], str], grammar: Callable[[str], str]) -> str:
        """When something takes place, by what memory holds. `checked` keeps an answer that the notes bear out."""
        notes = "\n".join(self._notes(name))
        if not notes or self.model is None:
            return ""
        request = replace(_PERIOD.request(notes=notes, name=name), max_tokens=60)
        request = replace(request, grammar=grammar(notes)) if self.model.info.grammar else request
        return self._kept(request, lambda said: checked(said.text, notes)) or ""

    def _notes(self, about: str) -> list[str]:
        """What is known that may bear on it. A large model also gets whatever the turn has in view."""
        terms, most = stems(" ".join(content(about)[:12])), _MOST_NOTES[self.is_large]
        found = self.memories.listing(("active",), limit=50, matching=any_of(terms)) if terms else []
        found.sort(key=lambda memory: -len(key_terms(about) & key_terms(f"{memory.text} {memory.restatement}")))
        found = found[: most // 2 + 1] + (list(self.situation.context) if self.is_large else [])
        is_local = self.model is not None and self.model.info.local
        shown = (m for m in found if m.id != self.rule.id and (is_local or not m.local_only))
        return list(dict.fromkeys(shorten(m.restatement or m.text, 300) for m in shown))[:most]

    def _kept(self, request: Request, read: Callable[[Completion], str]) -> str | None:
        if self.model is None:
            return None
        store = self.memories.store
        asked = json.dumps([self.model.info.name, [message.text for message in request.messages]])
        key = {"id": self.rule.id, "digest": hashlib.sha256(asked.encode()).digest()[:16]}
        query = "SELECT verdict FROM rule_verdicts WHERE memory_id = :id AND digest = :digest"
        if (kept := store.db.execute(query, key).get) is not None:
            return str(kept)
        try:
            verdict = read(self.model.complete(request))
        except NO_ANSWER:
            return None
        if self.situation.keep:
            with suppress(StoreError), store.write() as db:  # a store that cannot be written must not stop the check
                db.execute(
                    f"""INSERT OR REPLACE INTO rule_verdicts SELECT id, :digest, :verdict FROM memories WHERE id = :id;
                    DELETE FROM rule_verdicts WHERE rowid IN (SELECT rowid FROM rule_verdicts WHERE memory_id = :id
                        ORDER BY rowid DESC LIMIT -1 OFFSET {_MOST_VERDICTS})""",
                    key | {"verdict": verdict},
                )
        return verdict


def _weighed(said: Completion) -> Answer:
    likelihood = said.probabilities.get("yes", float(said.text == "yes"))
    return "no" if likelihood < _DOUBT[0] else "yes" if likelihood >= _DOUBT[1] else "unsure"
