"""Puts a conversation and its tools in a form that the strictest server takes, so that no caller need know."""

import re
from collections.abc import Sequence
from dataclasses import replace

from assistant.domain.calls import Json, ToolSpec
from assistant.models.protocols import ChatMessage, ToolCall
from assistant.models.remote.target import Target
from assistant.models.wire import wire_messages, wire_tools

_NOTHING = "…"  # in place of an empty message, which Anthropic, Gemini and Mistral refuse
_NO_RESULT = "Not done."
_MISTRAL_ID = re.compile("[A-Za-z0-9]{9}")
_MISTRAL_MODELS = re.compile("[a-z]stral|mixtral")  # other hosts and vLLM check these with Mistral's own library
_ALTERNATIVES = ("allOf", "anyOf", "oneOf")


def messages_for(target: Target, messages: Sequence[ChatMessage]) -> list[Json]:
    mistral = _MISTRAL_MODELS.search(target.model.lower()) is not None
    written = wire_messages(_in_turns(_with_results(messages, mistral), mistral))
    if target.provider == "anthropic" and written[0]["role"] == "system":
        # The others cache a repeated opening by themselves. The mark covers the tools too, which come before it.
        written[0]["cache_control"] = {"type": "ephemeral"}
    for message in written:
        if target.provider == "gemini" and not message["content"].strip():
            message["content"] = None  # or litellm sends an empty part beside the calls
        if "deepseek" in target.model.lower() and message["role"] == "assistant":
            message.setdefault("reasoning_content", " ")  # in its thinking mode, every answer must come back with one
        elif mistral or target.provider == "groq":
            message.pop("reasoning_content", None)  # they refuse a key that they do not know
    return written


def _with_results(messages: Sequence[ChatMessage], mistral: bool) -> list[ChatMessage]:
    """Each call has an id of its own, and one result straight after it."""
    paired = [ChatMessage("user", result.text) for result in _results_after(messages, -1)]
    taken: set[str] = set()
    for position, message in enumerate(messages):
        if message.role == "tool":
            continue
        results = _results_after(messages, position)
        calls: list[ToolCall] = []
        answers: list[ChatMessage] = []
        for call in message.tool_calls:
            result = next((result for result in results if result.tool_call_id == call.id), None)
            if result:
                results.remove(result)
            fits = call.id and call.id not in taken and (not mistral or _MISTRAL_ID.fullmatch(call.id))
            taken.add(name := call.id if fits else f"heed{len(taken):05}")
            calls.append(replace(call, id=name))
            answers.append(ChatMessage("tool", result.text if result else _NO_RESULT, tool_call_id=name))
        paired += [replace(message, tool_calls=tuple(calls)), *answers]
        paired += [ChatMessage("user", result.text) for result in results]  # one that answers no call is only text
    return paired


def _results_after(messages: Sequence[ChatMessage], position: int) -> list[ChatMessage]:
    end = next((i for i in range(position + 1, len(messages)) if messages[i].role != "tool"), len(messages))
    return list(messages[position + 1 : end])


def _in_turns(messages: Sequence[ChatMessage], mistral: bool) -> list[ChatMessage]:
    """The system speaks once and first, then the user; after that the two sides take turns, and never with nothing."""
    turns: list[ChatMessage] = []
    for message in messages:
        last = turns[-1] if turns else None
        if message.role == "system" and last and last.role != "system":
            message = replace(message, role="user")
        if last and last.role == message.role != "tool":
            turns[-1] = replace(message, text="\n\n".join(filter(None, (last.text, message.text))))
            continue
        if message.role == "assistant" and (last is None or last.role == "system"):
            turns.append(ChatMessage("user", ""))
        if mistral and message.role == "user" and last and last.role == "tool":
            turns.append(ChatMessage("assistant", ""))
        turns.append(message)
    if not turns or turns[-1].role in ("system", "assistant"):
        turns.append(ChatMessage("user", ""))
    return [turn if turn.text.strip() or turn.tool_calls else replace(turn, text=_NOTHING) for turn in turns]


def format_for(target: Target, schema: Json) -> Json:
    if target.provider == "deepseek":
        return {"type": "json_object"}  # it takes no schema, so the prompt's words must do
    return {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}


def tools_for(tools: Sequence[ToolSpec]) -> list[Json]:
    """heed checks arguments against the tool's own schema, so the one that is sent may allow more."""
    return wire_tools([replace(tool, parameters=_completed(_one_object(tool.parameters))) for tool in tools])


def _one_object(schema: Json) -> Json:
    """OpenAI and Anthropic take nothing but a plain object at the top."""
    branches = [branch for key in _ALTERNATIVES for branch in schema.get(key, ()) if isinstance(branch, dict)]
    properties = {name: value for part in (*branches, schema) for name, value in part.get("properties", {}).items()}
    kept = {key: value for key, value in schema.items() if key not in (*_ALTERNATIVES, "enum", "not")}
    return kept | {"type": "object", "properties": properties}


def _completed(schema: Json) -> Json:
    """An array says what it holds, at any depth."""
    done = dict(schema)
    kinds = schema.get("type")
    if kinds == "array" or (isinstance(kinds, list) and "array" in kinds):
        done.setdefault("items", {})
    for key, value in done.items():
        if key in ("properties", "$defs", "definitions") and isinstance(value, dict):
            done[key] = {name: _completed(part) if isinstance(part, dict) else {} for name, part in value.items()}
        elif key in _ALTERNATIVES and isinstance(value, list):
            done[key] = [_completed(part) if isinstance(part, dict) else {} for part in value]
        elif key in ("items", "additionalProperties") and isinstance(value, dict):
            done[key] = _completed(value)
    return done
