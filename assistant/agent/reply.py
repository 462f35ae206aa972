"""Reply: the model's words stream to the user, a checked sentence at a time when a rule applies."""

import re
from collections.abc import Iterable
from dataclasses import replace

from assistant.agent.notes import quoted
from assistant.agent.state import TurnState
from assistant.domain.memories import Memory
from assistant.domain.text import key_terms, storable
from assistant.domain.trace import Guarded
from assistant.models.protocols import ChatMessage, Completion, Request
from assistant.rules.guard import Finding

_SENTENCE_END = re.compile(r"(?<!\d)[.!?]\s|[。！？\n]")


class _BreachError(Exception):
    def __init__(self, findings: list[Finding]) -> None:
        self.findings = findings


class _LoopError(Exception):
    """A small model has begun to repeat itself, and would go on to its limit."""


class _Gate:
    """Passes text on to the user. When it is checking, it holds each sentence until it is whole."""

    def __init__(self, turn: TurnState, checking: bool) -> None:
        self._turn = turn
        self._checking = checking
        self._pending = ""
        self.may_rewrite = True
        self.passed = ""
        self.flagged: list[Finding] = []

    def __call__(self, piece: str) -> None:
        self._pending += storable(piece)
        while self._checking and (end := _SENTENCE_END.search(self._pending)):
            self._release(end.end())
        if not self._checking:
            self.flush()

    def flush(self) -> None:
        self._release(len(self._pending))

    def _release(self, length: int) -> None:
        turn = self._turn
        text, self._pending = self._pending[:length], self._pending[length:]
        findings = turn.parts.guard.check_text(text, turn.situation(turn.text)) if self._checking else []
        if findings and self.may_rewrite:
            self.may_rewrite, self._pending = False, ""
            raise _BreachError(findings)
        if not turn.parts.model.info.large and _repeats(self.passed + text):
            raise _LoopError
        self.flagged += findings
        text = text if self.passed else text.lstrip()
        if text:
            if not self.passed:
                turn.begin_paragraph()
            self.passed += text
            turn.stream(text)


def speak(turn: TurnState, request: Request) -> Completion:
    """A suggestion that breaks a rule or a stated dislike is rewritten once, then flagged."""
    likes = any(memory.kind == "preference" for memory in turn.seen.values())
    # Once an action has run, the reply explains it, and may name what was avoided.
    suggests = not turn.has_changed_something
    applies = suggests and turn.parts.mechanisms.guard and (likes or bool(turn.parts.rulebook.active()))
    gate = _Gate(turn, applies)
    try:
        completion = _through(gate, turn, request)
    except _BreachError as breach:
        _note(turn, breach.findings)
        completion = _through(gate, turn, _rewrite(turn, request, gate.passed, breach.findings))
    if gate.flagged:
        _note(turn, gate.flagged)
        turn.say(turn.phrase("flagged", rule=quoted(gate.flagged[0].rule.memory)))
    if completion.truncated and gate.passed:
        turn.say(turn.phrase("cut_short"))
    cite(turn, gate.passed, turn.seen.values())
    return replace(completion, text=gate.passed)


def _through(gate: _Gate, turn: TurnState, request: Request) -> Completion:
    try:
        completion = turn.parts.model.complete(request, gate)
        gate.flush()
    except _LoopError:
        return Completion(gate.passed)
    return completion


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
    most = max(shared.values(), default=0)
    turn.use(memory_id for memory_id, count in shared.items() if count and count >= min(most, 2))
