"""Turns a request into the exact text that the model reads."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.domain.text import storable
from assistant.models.local.catalog import ChatML
from assistant.models.local.client import Client
from assistant.models.protocols import ChatMessage, Request
from assistant.models.wire import wire_messages

NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}
_CONTROL_TOKEN = re.compile(r"<(?=\|\w+\|>|/?(?:s|think|start_of_turn|end_of_turn)>)")


def as_text(request: Request) -> Request:
    """The request with anything that looks like a control token broken, so that a message cannot end its own turn."""

    def defused(text: str) -> str:
        return _CONTROL_TOKEN.sub("<\u200b", storable(text))

    messages = tuple(replace(message, text=defused(message.text)) for message in request.messages)
    return replace(request, messages=messages, prefill=defused(request.prefill))


def render(client: Client, request: Request, chatml: ChatML | None) -> tuple[str, str]:
    """The prompt up to the start of the answer, and the part of it that is the same for the whole family."""

    def apply(messages: Sequence[ChatMessage]) -> str:
        if chatml:
            return _written(messages, chatml)
        return str(client.post("/apply-template", {"messages": wire_messages(messages), **NO_THINKING})["prompt"])

    prompt = apply(request.messages)
    if not request.fixed:
        return prompt, ""
    # What two made-up continuations share cannot hold anything from the real one.
    probes = [apply((*request.messages[: request.fixed], ChatMessage("user", text))) for text in "ab"]
    prefix = os.path.commonprefix([*probes, prompt])  # noqa: RUF071 (these are not paths)
    return prompt, prefix[: prefix.rfind("\n") + 1]


def _written(messages: Sequence[ChatMessage], chatml: ChatML) -> str:
    if chatml.system and messages[0].role != "system":
        messages = (ChatMessage("system", ""), *messages)
    opening = {"system": chatml.system, "assistant": chatml.assistant}
    turns = "".join(f"<|im_start|>{m.role}\n{opening.get(m.role, '')}{m.text}<|im_end|>\n" for m in messages)
    return f"{turns}<|im_start|>assistant\n{chatml.assistant}"
