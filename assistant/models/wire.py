"""The OpenAI chat format, which both llama.cpp's server and litellm speak."""

from collections.abc import Iterable, Sequence

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.text import storable
from assistant.domain.usage import Usage
from assistant.models.protocols import ChatMessage, Completion, ToolCall
from assistant.models.relay import Emit


def wire_messages(messages: Sequence[ChatMessage]) -> list[Json]:
    return [_message(message) for message in messages]


def _message(message: ChatMessage) -> Json:
    written: Json = {"role": message.role, "content": storable(message.text)}
    if message.tool_calls:
        written["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            for call in message.tool_calls
        ]
    if message.tool_call_id:
        written["tool_call_id"] = message.tool_call_id
    return written


def wire_tools(tools: Sequence[ToolSpec]) -> list[Json]:
    return [
        {"type": "function", "function": {"name": t.name, "description": t.description, "parameters": t.parameters}}
        for t in tools
    ]


def read_stream(chunks: Iterable[Json], emit: Emit) -> Completion:
    """Join streamed chunks into one completion, passing on its text as it comes."""
    text, finish, usage = "", None, Usage(calls=1)
    calls: list[Json] = []
    for chunk in chunks:
        choice = (chunk.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        emit(piece := delta.get("content") or "")
        text += piece
        finish = choice.get("finish_reason") or finish
        for part in delta.get("tool_calls") or ():
            _extend(calls, part)
        if counts := chunk.get("usage"):
            cached = (counts.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
            usage = Usage(1, counts.get("prompt_tokens") or 0, cached, counts.get("completion_tokens") or 0)
    made = tuple(
        ToolCall(call["id"] or f"call_{number}", call["name"], storable(call["arguments"]) or "{}")
        for number, call in enumerate(calls)
    )
    return Completion(storable(text), made, usage=usage, truncated=finish == "length")


def _extend(calls: list[Json], part: Json) -> None:
    function = part.get("function") or {}
    call = next((call for call in reversed(calls) if call["index"] == part.get("index")), None)
    # Some servers send each call whole, all with the same index.
    if call is None or (function.get("name") and call["name"] and part.get("id") != call["id"]):
        calls.append(call := {"index": part.get("index"), "id": part.get("id"), "name": "", "arguments": ""})
    call["name"] = function.get("name") or call["name"]
    call["arguments"] += function.get("arguments") or ""
