"""Choose and Fill for a capable model: it sees the tools and calls them itself."""

import json
from dataclasses import replace

from assistant.agent.notes import fitted, in_order_said, note, recent_messages, section
from assistant.agent.recall import recall_for
from assistant.agent.reply import correct_false_claim, speak
from assistant.agent.shortlist import shortlist
from assistant.agent.state import TurnState
from assistant.agent.strategy import Move, Propose
from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.memories import Recall
from assistant.domain.roles import parameters_of
from assistant.domain.text import shorten
from assistant.domain.trace import Acted, Chosen
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, ToolCall

_PROMPT = Prompt(__file__, "turn")
_MAX_MODEL_CALLS = 16
MEMORY_SEARCH = ToolSpec(
    "memory_search",
    "Search what the user has told you before, for something that the notes do not cover.",
    {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]},
    effect="memory",
)


class Native:
    def __init__(self, turn: TurnState) -> None:
        self._turn = turn
        self._messages: list[ChatMessage] = []
        self._exchange: list[ChatMessage] = []  # this turn's calls and their results
        self._tools: tuple[ToolSpec, ...] = ()
        self._waiting: list[ToolCall] = []
        self._current: ToolCall | None = None
        self._model_calls = 0

    def next_move(self) -> Move | None:
        while self._waiting or self._ask_model():
            self._current = self._waiting.pop(0)
            if move := self._read(self._current):
                return move
        return None

    def observe(self, call: Call) -> None:
        room = self._turn.parts.model.info.context_tokens // 2
        self._answer(call, shorten(json.dumps(call.result, ensure_ascii=False, default=str), room))

    def repair(self, call: Call, problem: str) -> bool:
        self._answer(call, f"Not done: {problem}\n{self._notes_for_parameters(call)}".strip())
        # What the model asked for next may have counted on this call.
        for skipped in self._waiting:
            self._exchange.append(ChatMessage("tool", "Not done: an earlier call did not run.", (), skipped.id))
        self._waiting.clear()
        return True

    def _ask_model(self) -> bool:
        """False when the model has nothing more to call."""
        turn = self._turn
        if self._model_calls == _MAX_MODEL_CALLS:
            turn.say(turn.phrase("limit", limit="step limit"))
            return False
        if not self._messages:
            self._open()
        self._model_calls += 1
        request = replace(_PROMPT.request(), messages=(*self._messages, *self._exchange), tools=self._tools)
        completion = speak(turn, replace(request, max_tokens=min(2048, turn.parts.model.info.context_tokens // 6)))
        self._waiting = list(completion.tool_calls)
        self._exchange.append(ChatMessage("assistant", completion.text, completion.tool_calls))
        if not self._waiting:
            self._finish(completion.text)
        return bool(self._waiting)

    def _open(self) -> None:
        turn = self._turn
        room = turn.parts.model.info.context_tokens
        rule_ids = {rule.memory.id for rule in turn.rules}
        current = tuple(hit for hit in turn.recall.current if hit.memory.id not in rule_ids)
        notes = (
            f"Now: {turn.now:%A %Y-%m-%d %H:%M} ({turn.now.tzinfo})\n"
            + section("Profile", turn.parts.profile.splitlines())
            + section("Rules", (note(rule.memory) for rule in turn.rules))
            + _written_out(Recall(current, turn.recall.history))
            + section("Tips from experience, never above a rule", (f"- {tip}" for tip in turn.parts.steering.advice))
        )
        self._messages = [
            *_PROMPT.request().messages,
            *recent_messages(turn.earlier, min(room // 5, 6000)),
            ChatMessage("user", f"<notes>\n{notes}</notes>\n\n{fitted(turn, turn.text, room // 3)}"),
        ]
        self._tools = (*shortlist(turn), MEMORY_SEARCH)

    def _read(self, wanted: ToolCall) -> Propose | None:
        """The call as a proposal, or None when it could be answered here."""
        turn = self._turn
        tool = MEMORY_SEARCH if wanted.name == MEMORY_SEARCH.name else turn.parts.toolbox.spec(wanted.name)
        args = _arguments(wanted.arguments)
        if tool is None or args is None:
            problem = "there is no such tool" if tool is None else "the arguments are not a JSON object"
            call = Call(wanted.name, args or {}, status="failed", receipt=problem)
            turn.emit(Acted(call))
            self.repair(call, problem)
            return None
        turn.emit(Chosen(tool.name))
        if tool is MEMORY_SEARCH:
            call = Call(tool.name, args, "memory", "done")
            turn.emit(Acted(call))
            self._answer(call, _written_out(recall_for(turn, "search", str(args.get("query", "")))) or "Nothing found.")
            return None
        return Propose(tool, args, f"{turn.held.request} {turn.text}" if turn.held else turn.text)

    def _answer(self, call: Call, text: str) -> None:
        if self._current is None:  # a held call that the user released: the model did not ask for it in this turn
            self._current = ToolCall("held", call.tool, json.dumps(call.args, ensure_ascii=False))
            self._exchange.append(ChatMessage("assistant", "", (self._current,)))
        self._exchange.append(ChatMessage("tool", text, tool_call_id=self._current.id))

    def _notes_for_parameters(self, call: Call) -> str:
        """Recall again for each parameter that had no good source."""
        tool = self._turn.parts.toolbox.spec(call.tool)
        if tool is None or call.status != "proposed" or not self._turn.parts.mechanisms.binding:
            return ""
        unsourced = [p for p in parameters_of(tool.parameters) if p.name not in call.sources]
        wanted = [p for p in unsourced if p.required or p.name in call.args]
        return "".join(_written_out(recall_for(self._turn, p.name, f"{p.label}: {self._turn.text}")) for p in wanted)

    def _finish(self, text: str) -> None:
        turn = self._turn
        if not any(isinstance(event, Chosen) for event in turn.events):
            turn.emit(Chosen(None))
        correct_false_claim(turn, text)


def _arguments(text: str) -> Json | None:
    try:
        args = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return None
    # Models write null for "leave it out".
    return {name: value for name, value in args.items() if value is not None} if isinstance(args, dict) else None


def _written_out(found: Recall) -> str:
    return section("Memories, oldest first", map(note, in_order_said(hit.memory for hit in found.current))) + section(
        "History, no longer true", map(note, in_order_said(hit.memory for hit in found.history))
    )
