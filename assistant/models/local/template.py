"""Turns a request into the exact text that the model reads."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.text import storable
from assistant.models.local.catalog import ChatML
from assistant.models.local.client import Client
from assistant.models.protocols import ChatMessage, Request
from assistant.models.wire import wire_messages, wire_tools

_CONTROL_TOKEN = re.compile(
    r"<(?=\|\w+\|>|/?(?:s|think|start_of_turn|end_of_turn|tool_call|tool_response|tools)>)|\[(?=/?(?:INST|TOOL_[A-Z]+)])"
)


def as_text(request: Request) -> Request:
    """The request with anything that looks like a control token broken, so that a message cannot end its own turn."""

    def defused(text: str) -> str:
        return _CONTROL_TOKEN.sub("\\g<0>\u200b", storable(text))

    messages = tuple(replace(message, text=defused(message.text)) for message in request.messages)
    return replace(request, messages=messages, prefill=defused(request.prefill))


def chat_body(messages: Sequence[ChatMessage], tools: Sequence[ToolSpec]) -> Json:
    body = {"messages": wire_messages(messages), "chat_template_kwargs": {"enable_thinking": False}}
    return body | {"tools": wire_tools(tools)} if tools else body


def render(client: Client, request: Request, chatml: ChatML | None) -> tuple[str, str]:
    """The prompt up to the start of the answer, and the part of it that is the same for the whole family."""

    def apply(messages: Sequence[ChatMessage], tools: Sequence[ToolSpec]) -> str:
        if chatml and not request.tools:
            return _written(messages, chatml)
        return str(client.post("/apply-template", chat_body(messages, tools))["prompt"])

    prompt = apply(request.messages, request.tools)
    if not request.fixed:
        return prompt, ""
    # What two made-up continuations share cannot hold anything from the real one.
    own = [tool for tool in request.tools if not tool.outside]  # a user's tools are their own affair
    probes = [apply((*request.messages[: request.fixed], ChatMessage("user", text)), own) for text in "ab"]
    prefix = os.path.commonprefix([*probes, prompt])  # noqa: RUF071 (these are not paths)
    return prompt, prefix[: prefix.rfind("\n") + 1]


def _written(messages: Sequence[ChatMessage], chatml: ChatML) -> str:
    if chatml.system and messages[0].role != "system":
        messages = (ChatMessage("system", ""), *messages)
    opening = {"system": chatml.system, "assistant": chatml.assistant}
    turns = "".join(f"<|im_start|>{m.role}\n{opening.get(m.role, '')}{m.text}<|im_end|>\n" for m in messages)
    return f"{turns}<|im_start|>assistant\n{chatml.assistant}"
