"""Proposals from a model that has tool calling of its own."""

import json
from dataclasses import replace

from assistant.agent.aids import AIDS, UNDO, consult
from assistant.agent.briefing import briefing, memories_written_out
from assistant.agent.next_step import OFFERED
from assistant.agent.notes import call_in_words, fitted
from assistant.agent.proposals import MAX_MODEL_CALLS, no_such_call, proposal, what_ran
from assistant.agent.recall import recall_for
from assistant.agent.reply import FILLER, speak
from assistant.agent.shortlist import shortlist
from assistant.agent.state import Exchange, TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.roles import parameters_of
from assistant.domain.text import estimate_tokens, shorten
from assistant.domain.trace import Chosen
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, ToolCall
from assistant.tools.builtin import BUILTINS

_PROMPT = Prompt(__file__, "turn")
_WORKING = "heed_working"
_EARLIER_RESULT = 1200  # characters
# Without it every change costs a second request, in which the model has nothing to say.
_FINISH = ToolSpec(
    "heed_finish",
    "Call this last, together with your other calls, when they meet the whole message and their receipts say it all.",
    {"type": "object", "properties": {}},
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
        self._has_news = False  # a result of this round that the model has not seen, and no receipt tells
        self._has_told = False  # words or a receipt have reached the user since the last result or refusal

    def next_move(self) -> Propose | None:
        while self._waiting or self._ask_model():
            self._current = self._waiting.pop(0)
            if self._current.name == _FINISH.name:
                if self._has_told and not (self._waiting or self._has_news):
                    return None
                self._answer(Call(_FINISH.name, {}), "Not yet: see the results, and answer the user.")
            elif move := self._read(self._current):
                return move
        return None

    def observe(self, call: Call) -> None:
        asked = _arguments(self._current.arguments) if self._current else None
        is_told = call.status == "done" or call.receipt == OFFERED
        self._has_news |= call.effect != "change" or call.tool not in BUILTINS or not is_told
        self._has_told = not self._has_news
        self._answer(call, shorten(what_ran(call, asked), self._turn.parts.model.info.context_tokens // 2))

    def repair(self, call: Call, problem: str) -> bool:
        self._answer(call, f"Not done: {problem}\n{self._notes_for_parameters(call)}".strip())
        self._has_told = False
        # What the model asked for next may have counted on this call.
        for skipped in self._waiting:
            self._exchange.append(ChatMessage("tool", "Not done: an earlier call did not run.", (), skipped.id))
        self._waiting.clear()
        return True

    def _ask_model(self) -> bool:
        """False when the model has nothing more to call."""
        turn = self._turn
        if self._model_calls == MAX_MODEL_CALLS:
            turn.say(turn.phrase("limit", limit="step limit"))
            return False
        if not self._messages:
            self._open()
        self._model_calls += 1
        request = replace(_PROMPT.request(), messages=(*self._messages, *self._exchange), tools=self._tools)
        completion = speak(turn, replace(request, max_tokens=min(2048, turn.parts.model.info.context_tokens // 6)))
        self._waiting, self._has_news = list(completion.tool_calls), False
        self._has_told |= bool(completion.text.strip())
        self._exchange.append(ChatMessage("assistant", completion.text, completion.tool_calls))
        return bool(self._waiting)

    def _open(self) -> None:
        turn = self._turn
        room = turn.parts.model.info.context_tokens
        self._messages = [
            *_PROMPT.request().messages,
            *_conversation(turn, min(room // 5, 6000)),
            ChatMessage("user", f"<notes>\n{briefing(turn)}</notes>\n\n{fitted(turn, turn.text, room // 3)}"),
        ]
        self._tools = (*AIDS.values(), _FINISH, *map(_with_working, shortlist(turn, room // 4, _size)))

    def _read(self, wanted: ToolCall) -> Propose | None:
        """The call as a proposal, or None when it could be answered here."""
        turn = self._turn
        tool = AIDS.get(wanted.name) or turn.parts.toolbox.spec(wanted.name)
        args = _arguments(wanted.arguments)
        if tool is None or args is None:
            problem = "there is no such tool" if tool is None else "the arguments are not a JSON object"
            self.repair(no_such_call(turn, wanted.name, problem), problem)
            return None
        turn.emit(Chosen(tool.name))
        if tool.name in AIDS:
            self._answer(Call(tool.name, args), consult(turn, tool, args))
            self._has_news |= not (tool is UNDO and turn.undone)
            self._has_told = not self._has_news
            return None
        shown = (line.partition("=") for line in str(args.pop(_WORKING, "")).split(";"))
        working = {name.strip(): expression.partition("=")[0] for name, _, expression in shown if expression}
        later = (each for each in self._waiting if each.name != _FINISH.name)
        remaining = (call_in_words(turn, each.name, _arguments(each.arguments) or {}) for each in later)
        return proposal(turn, tool, args, working, remaining)

    def _answer(self, call: Call, text: str) -> None:
        if self._current is None:  # a held call that the user released: the model did not ask for it in this turn
            self._current = ToolCall("held", call.tool, json.dumps(call.args, ensure_ascii=False))
            self._exchange.append(ChatMessage("assistant", "", (self._current,)))
        self._exchange.append(ChatMessage("tool", text, tool_call_id=self._current.id))

    def _notes_for_parameters(self, call: Call) -> str:
        """Recall again for each parameter that had no good source, unless all memories are in view already."""
        turn = self._turn
        tool = turn.parts.toolbox.spec(call.tool)
        if (
            tool is None
            or call.status != "proposed"
            or not (turn.parts.mechanisms.binding and turn.recall.is_selection)
        ):
            return ""
        unsourced = [p for p in parameters_of(tool.parameters) if p.name not in call.sources]
        wanted = [p for p in unsourced if p.required or p.name in call.args]
        return "".join(memories_written_out(recall_for(turn, p.name, f"{p.label}: {turn.text}")) for p in wanted)


def _size(tool: ToolSpec) -> int:
    return estimate_tokens(json.dumps([tool.name, tool.description, tool.parameters], ensure_ascii=False))


def _with_working(tool: ToolSpec) -> ToolSpec:
    """heed's own tools show their result and can be undone, so only outside ones are worth the tokens."""
    if not tool.outside or not isinstance(properties := tool.parameters.get("properties"), dict) or not properties:
        return tool
    return replace(tool, parameters=tool.parameters | {"properties": properties | {_WORKING: {"type": "string"}}})


def _arguments(text: str) -> Json | None:
    try:
        args = json.loads(text or "{}")
    except (ValueError, RecursionError):
        return None
    # Models write null for "leave it out".
    return {name: value for name, value in args.items() if value is not None} if isinstance(args, dict) else None


def _conversation(turn: TurnState, budget_tokens: int) -> list[ChatMessage]:
    """The latest whole exchanges that fit. Older ones are dropped, never summarised: a summary can revive a task."""
    messages: list[ChatMessage] = []
    for position, past in reversed(list(enumerate(turn.earlier))):
        replayed = _replayed(past, position)
        budget_tokens -= sum(estimate_tokens(m.text + "".join(c.arguments for c in m.tool_calls)) for m in replayed)
        if budget_tokens < 0:
            break
        messages[:0] = replayed
    return messages


def _replayed(past: Exchange, position: int) -> list[ChatMessage]:
    """With its calls as calls. A model that saw only their receipts would learn to write a receipt and call nothing."""
    messages, reply = [ChatMessage("user", past.said)], past.reply
    for number, call in enumerate(call for call in past.calls if call.status == "done" and call.tool not in AIDS):
        made = ToolCall(f"t{position}c{number}", call.tool, json.dumps(call.args, ensure_ascii=False))
        result = ChatMessage("tool", shorten(what_ran(call), _EARLIER_RESULT), tool_call_id=made.id)
        messages += [ChatMessage("assistant", "", (made,)), result]
        reply = reply.replace(call.receipt, "", 1) if call.effect == "change" else reply
    return [*messages, ChatMessage("assistant", reply.strip() or (FILLER if past.reply else "(stopped)"))]
