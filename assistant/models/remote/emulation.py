"""Choices, prefill, schemas and tools for servers that do not have them: ask in words, and check the answer."""

import json
import re
from dataclasses import replace
from itertools import takewhile

from assistant.domain.calls import Json
from assistant.domain.text import fold
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, Request

_CHOICES, _PREFILL, _SCHEMA, _TOOLS = (Prompt(__file__, name) for name in ("choices", "prefill", "schema", "tools"))


def schema_of(request: Request) -> Json | None:
    if not request.choices:
        return request.schema
    answer = {"type": "string", "enum": list(request.choices)}
    return {"type": "object", "properties": {"answer": answer}, "required": ["answer"], "additionalProperties": False}


def instructed(request: Request) -> tuple[ChatMessage, ...]:
    """The messages, with what is wanted of the answer added to the last."""
    asked: list[Request] = []
    if request.prefill:
        asked.append(_PREFILL.request(prefill=request.prefill))
    if request.choices:
        asked.append(_CHOICES.request(choices=json.dumps(request.choices, ensure_ascii=False)))
    elif request.schema is not None:
        asked.append(_SCHEMA.request(schema=json.dumps(request.schema, ensure_ascii=False)))
    if not asked:
        return request.messages
    notes = "\n\n".join(note.messages[0].text for note in asked)
    *earlier, last = request.messages
    if last.role == "user":
        return (*earlier, replace(last, text=f"{last.text}\n\n{notes}"))
    return (*request.messages, ChatMessage("user", notes))


def with_tools_in_words(request: Request) -> Request:
    offered = [{"name": t.name, "description": t.description, "parameters": t.parameters} for t in request.tools]
    instructions = _TOOLS.request(tools=json.dumps(offered, ensure_ascii=False)).messages
    system = sum(1 for _ in takewhile(lambda message: message.role == "system", request.messages))
    rest = map(_in_words, request.messages[system:])
    return replace(request, messages=(*request.messages[:system], *instructions, *rest), tools=())


def _in_words(message: ChatMessage) -> ChatMessage:
    if message.role == "assistant":
        calls = (
            f'<tool_call>{{"name": "{c.name}", "arguments": {c.arguments}}}</tool_call>' for c in message.tool_calls
        )
        return ChatMessage("assistant", message.text + "".join(calls))
    text = re.sub(r"<(?=/?tool_(call|response)>)", "< ", message.text)
    return ChatMessage("user", f"<tool_response>{text}</tool_response>" if message.role == "tool" else text)


def continuation(text: str, request: Request) -> str:
    """The text without an echo of the prefill or its last line, and up to the first stop."""
    if request.prefill.strip():
        for echo in (request.prefill.strip(), request.prefill.strip().splitlines()[-1]):
            if text.lstrip().startswith(echo):
                text = text.lstrip().removeprefix(echo)
                break
        if request.prefill[-1].isspace():
            text = text.lstrip()
    for stop in filter(None, request.stop):
        text = text.partition(stop)[0]
    return text


def choice_in(text: str, choices: tuple[str, ...]) -> str | None:
    """The choice that the text names first, and of those that begin there the longest."""
    if quoted := re.search(r'"answer"\s*:\s*("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*")', text):
        text = json.loads(quoted.group(1))
    if text in choices:
        return text
    named = [
        (found.start(), -len(choice), choice)
        for choice in choices
        if (found := re.search(rf"(?<![a-z0-9]){re.escape(fold(choice.strip()))}(?![a-z0-9])", fold(text)))
    ]
    return min(named)[2] if named else None
