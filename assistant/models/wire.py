"""The OpenAI chat format, which both llama.cpp's server and litellm speak."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.text import storable
from assistant.domain.usage import Usage
from assistant.models.markup import AnswerText
from assistant.models.protocols import ChatMessage, Completion, ToolCall
from assistant.models.relay import Emit

_LOOP_CHARACTERS = 1600  # so much text that is one passage over and over is a loop
_LONGEST_PASSAGE = 400


def wire_messages(messages: Sequence[ChatMessage]) -> list[Json]:
    return [_message(message) for message in messages]


def _message(message: ChatMessage) -> Json:
    written: Json = {"role": message.role, "content": storable(message.text)}
    if message.tool_calls:
        written["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": _sendable(call.arguments)}}
            for call in message.tool_calls
        ]
        written |= message.tool_calls[0].reasoning
    if message.tool_call_id:
        written["tool_call_id"] = message.tool_call_id
    return written


def _sendable(arguments: str) -> str:
    """Servers parse the arguments of earlier calls, and refuse the whole request over one that the model botched."""
    return arguments if _is_object(arguments) else "{}"


def _is_object(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False


def wire_tools(tools: Sequence[ToolSpec]) -> list[Json]:
    return [
        {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
        for t in tools
    ]


def read_stream(chunks: Iterable[Json], emit: Emit, tools: Sequence[ToolSpec] = ()) -> Completion:
    """Join streamed chunks into one completion, passing on its words as they come. A loop is cut short."""
    text, finish, usage, tail = AnswerText(tools, emit), None, Usage(calls=1), ""
    parts: list[Json] = []
    reasoning: Json = {}
    for chunk in chunks:
        choice = (chunk.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        text.add(piece := delta.get("content") or "")
        finish = choice.get("finish_reason") or finish
        for part in delta.get("tool_calls") or ():
            _extend(parts, part)
        _keep_reasoning(reasoning, delta)
        if counts := chunk.get("usage"):
            cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
            usage = Usage(1, counts.get("prompt_tokens") or 0, cached, counts.get("completion_tokens") or 0)
        if _is_loop(tail := (tail + piece)[-_LOOP_CHARACTERS:]):
            finish = "length"
            break
    truncated = finish in ("length", "content_filter")
    if truncated and parts and not _is_object(parts[-1]["arguments"]):
        parts.pop()  # a call that was cut off must not run with the arguments that it had so far
    words, written = text.finish()
    calls = [ToolCall(part["id"], part["name"], storable(part["arguments"]) or "{}") for part in parts]
    calls = calls or [ToolCall("", name, storable(json.dumps(args, ensure_ascii=False))) for name, args in written]
    made = tuple(replace(call, id=call.id or f"call_{n}", reasoning=reasoning) for n, call in enumerate(calls))
    return Completion(storable(words), made, usage=usage, truncated=truncated)


def _extend(calls: list[Json], part: Json) -> None:
    function = part.get("function") or {}
    call = next((call for call in reversed(calls) if call["index"] == part.get("index")), None)
    # Some servers send each call whole, all with the same index.
    if call is None or (function.get("name") and call["name"] and part.get("id") != call["id"]):
        calls.append(call := {"index": part.get("index"), "id": part.get("id"), "name": "", "arguments": ""})
    call["name"] = function.get("name") or call["name"]
    call["arguments"] += function.get("arguments") or ""


def _keep_reasoning(reasoning: Json, delta: Json) -> None:
    if thought := delta.get("reasoning_content"):
        reasoning["reasoning_content"] = reasoning.get("reasoning_content", "") + storable(thought)
    for piece in delta.get("thinking_blocks") or ():  # Anthropic's: words, and then a signature that closes the block
        blocks = reasoning.setdefault("thinking_blocks", [])
        if piece["type"] == "thinking" and blocks and blocks[-1]["type"] == "thinking" and not blocks[-1]["signature"]:
            whole, words = blocks[-1], piece.get("thinking") or ""
            whole["signature"] = piece.get("signature")
            whole["thinking"] = (words or whole["thinking"]) if whole["signature"] else whole["thinking"] + words
        else:
            blocks.append({"signature": None, **piece} if piece["type"] == "thinking" else piece)


def _is_loop(tail: str) -> bool:
    return len(tail) == _LOOP_CHARACTERS and tail.find(tail[:-_LONGEST_PASSAGE], 1) > 0
