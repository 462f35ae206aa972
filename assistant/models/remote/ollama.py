"""Ollama's own API. Through litellm, the end of a thought loses its mark, and each start waits seconds on an import."""

import json
from collections.abc import Generator
from dataclasses import dataclass

import httpx

from assistant.domain.calls import Json
from assistant.models.remote.target import Target

_OPTIONS = {"max_tokens": "num_predict", "temperature": "temperature", "top_p": "top_p", "seed": "seed"}
_UNREADABLE = (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError, TypeError, AttributeError)


@dataclass(frozen=True)
class Description:
    """What an Ollama too old to say is taken to have."""

    tool_calls: bool = True
    parameters: int | None = None
    context_tokens: int | None = None


def model_names(base_url: str) -> list[str]:
    """Nothing when no Ollama answers there."""
    try:
        listed = httpx.get(f"{base_url.rstrip('/')}/api/tags", timeout=3, trust_env=False).json()["models"]
        return [model["name"] for model in listed if "embed" not in model["name"]]
    except _UNREADABLE:
        return []


def describe(target: Target) -> Description | None:
    """None when the server does not answer, or has no such model."""
    try:
        response = httpx.post(_url(target, "show"), json={"model": target.name}, timeout=3, trust_env=not target.local)
        shown = response.raise_for_status().json()
        facts = shown.get("model_info") or {}
        context = facts.get(f"{facts.get('general.architecture')}.context_length")
        return Description(
            "tools" in shown.get("capabilities", ["tools"]), facts.get("general.parameter_count"), context
        )
    except _UNREADABLE:
        return None


def chunks(target: Target, arguments: Json, key: str | None, context_tokens: int) -> Generator[Json, None, None]:
    """Takes and gives the OpenAI format."""
    body = {
        "model": target.name,
        "messages": _messages(arguments["messages"]),
        "think": "low" if "gpt-oss" in target.name else False,  # the one family that cannot be told not to
        "options": {own: arguments[name] for name, own in _OPTIONS.items() if name in arguments}
        | {"num_ctx": context_tokens},
    }
    if "tools" in arguments:
        body["tools"] = arguments["tools"]
    if "response_format" in arguments:
        body["format"] = arguments["response_format"]["json_schema"]["schema"]
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    with httpx.stream(
        "POST",
        _url(target, "chat"),
        json=body,
        headers=headers,
        timeout=arguments["timeout"],
        trust_env=not target.local,
    ) as response:
        if response.is_error:
            raise httpx.HTTPStatusError(
                response.read().decode(errors="replace"), request=response.request, response=response
            )
        calls = 0
        for line in map(json.loads, filter(None, response.iter_lines())):
            if "error" in line:
                raise RuntimeError(line["error"])
            yield _chunk(line, calls)
            calls += len(line.get("message", {}).get("tool_calls") or ())
            if line.get("done"):
                return
        raise httpx.RemoteProtocolError("the answer has no end")


def _url(target: Target, route: str) -> str:
    return f"{(target.api_base or '').rstrip('/').removesuffix('/api/chat')}/api/{route}"


def _messages(messages: list[Json]) -> list[Json]:
    names, written = {}, []
    for message in messages:
        own = {"role": message["role"], "content": message["content"]}
        for call in message.get("tool_calls", ()):
            names[call["id"]] = name = call["function"]["name"]
            function = {"name": name, "arguments": json.loads(call["function"]["arguments"])}
            own.setdefault("tool_calls", []).append({"id": call["id"], "function": function})
        if "tool_call_id" in message:
            own |= {"tool_call_id": message["tool_call_id"], "tool_name": names[message["tool_call_id"]]}
        if thought := message.get("reasoning_content", "").strip():
            own["thinking"] = thought
        written.append(own)
    return written


def _chunk(line: Json, earlier_calls: int) -> Json:
    message = line.get("message", {})
    calls = [
        {
            "index": index,
            "id": call.get("id"),
            "function": call["function"] | {"arguments": json.dumps(call["function"].get("arguments") or {})},
        }
        for index, call in enumerate(message.get("tool_calls") or (), earlier_calls)
    ]
    delta = {"content": message.get("content"), "reasoning_content": message.get("thinking"), "tool_calls": calls}
    usage = {"prompt_tokens": line.get("prompt_eval_count"), "completion_tokens": line.get("eval_count")}
    return {
        "choices": [{"delta": delta, "finish_reason": line.get("done_reason")}],
        "usage": line.get("done") and usage,
    }
