"""Reply: the model's words stream to the user, a checked sentence at a time when a rule applies."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from assistant.agent.notes import quoted
from assistant.agent.state import TurnState
from assistant.domain.memories import Memory
from assistant.domain.text import key_terms, storable
from assistant.domain.trace import Guarded
from assistant.models.protocols import ChatMessage, Completion, Request
from assistant.rules.guard import Finding

FILLER = "Done."  # stands for an empty reply in the history. Models copy it, and after a receipt it adds nothing
_SENTENCE_END = re.compile(r"(?<!\d)[.!?]\s|[。！？\n]")


class _LoopError(Exception):
    """A small model has begun to repeat itself, and would go on to its limit."""


class _Gate:
    """Passes text on to the user, a whole sentence at a time when it is checking.

    From the first sentence that may break a rule it holds the rest back, since the model can be asked about that only
    once it has finished.
    """

    def __init__(self, turn: TurnState, checking: bool) -> None:
        self._turn = turn
        self._checking = checking
        self._pending = ""
        self.passed = ""
        self.held = ""

    def __call__(self, piece: str) -> None:
        self._pending += storable(piece)
        if self._is_filler(FILLER.startswith):
            return
        while self._checking and (end := _SENTENCE_END.search(self._pending)):
            self._take(end.end())
        if not self._checking:
            self.flush()

    def flush(self) -> None:
        if not self._is_filler(FILLER.__eq__):
            self._take(len(self._pending))

    def _is_filler(self, test: Callable[[str], bool]) -> bool:
        return self._turn.has_changed_something and not self.passed and test(self._pending.strip())

    def release(self) -> None:
        text, self.held = self.held if self.passed else self.held.lstrip(), ""
        if text:
            if not self.passed:
                self._turn.begin_paragraph()
            self.passed += text
            self._turn.stream(text)

    def _take(self, length: int) -> None:
        turn = self._turn
        text, self._pending = self._pending[:length], self._pending[length:]
        if not turn.parts.model.info.large and _repeats(self.passed + self.held + text):
            self._pending = ""
            raise _LoopError
        is_held = self.held or (self._checking and turn.parts.guard.may_break(text, turn.situation(turn.text)))
        self.held += text
        if not is_held:
            self.release()


def speak(turn: TurnState, request: Request) -> Completion:
    """A recommendation that breaks a rule or a stated dislike is rewritten once, then flagged."""
    likes = any(memory.kind == "preference" for memory in turn.seen.values())
    # Once an action has run, the reply explains it, and may name what was avoided.
    suggests = not turn.has_changed_something
    applies = suggests and turn.parts.mechanisms.guard and (likes or bool(turn.parts.rulebook.active()))
    gate = _Gate(turn, applies)
    completion, findings = _through(gate, turn, request)
    if findings:
        gate.held = ""
        completion, findings = _through(gate, turn, _rewrite(turn, request, gate.passed, findings))
    gate.release()
    if findings:
        turn.say(turn.phrase("flagged", rule=quoted(findings[0].rule.memory)))
    if completion.truncated and gate.passed:
        turn.say(turn.phrase("cut_short"))
    cite(turn, gate.passed, turn.seen.values())
    return replace(completion, text=gate.passed)


def _through(gate: _Gate, turn: TurnState, request: Request) -> tuple[Completion, list[Finding]]:
    try:
        completion = turn.parts.model.complete(request, gate)
        gate.flush()
    except _LoopError:
        completion = Completion(gate.passed)
    # Words beside a call announce it, and the call itself is checked.
    is_suspect = gate.held and not completion.tool_calls
    findings = turn.parts.guard.check_text(gate.passed + gate.held, turn.situation(turn.text)) if is_suspect else []
    if findings:
        _note(turn, findings)
    return completion, findings


def _repeats(text: str) -> bool:
    """Its last whole sentence or line has been said before."""
    whole = [said for part in _SENTENCE_END.split(text)[:-1] if len((said := part.strip(" -*•")).split()) > 1]
    return bool(whole) and whole[-1] in whole[:-1]


def _rewrite(turn: TurnState, request: Request, said: str, findings: list[Finding]) -> Request:
    rules = " ".join(finding.rule.memory.text for finding in findings if turn.may_show(finding.rule.memory))
    reminder = ChatMessage("user", f"Keep to this, and suggest only what does: {rules}")
    return replace(request, messages=(*request.messages, reminder), prefill=request.prefill + said)


def _note(turn: TurnState, findings: list[Finding]) -> None:
    broken = tuple(dict.fromkeys(finding.rule.memory.id for finding in findings))
    turn.use(broken)
    turn.emit(Guarded("reply", "blocked", broken, broken, tuple(finding.reason for finding in findings)))


def cite(turn: TurnState, text: str, shown: Iterable[Memory]) -> None:
    """A memory was used when the reply has words of it that the user did not just say."""
    new_terms = key_terms(text) - key_terms(turn.text)
    shared = {memory.id: len(new_terms & key_terms(memory.text)) for memory in shown}
    # One word can be a whole answer. In small talk, or beside what a tool found, it is chance.
    is_answer = turn.reading.wants in ("answer", None) and not any(call.effect == "read" for call in turn.calls)
    least = 1 if is_answer and max(shared.values(), default=0) == 1 else 2
    turn.use(memory_id for memory_id, count in shared.items() if count >= least)
