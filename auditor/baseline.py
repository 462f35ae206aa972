"""The usual way to give an agent memory, for comparison: some statements and every tool in the prompt.

The model decides everything. There is no staleness, no binding and no guard.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.memories import Memory, Statement
from assistant.domain.roles import Parameter, parameters_of
from assistant.domain.trace import Acted, Event, Recalled, Scored, Stopped, StopReason
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatMessage, Completion, Request, ToolCall
from assistant.service.core import Heed
from auditor.answer import Answer
from auditor.grader import as_text

STATEMENTS = 8
MAX_STEPS = 4
_NATIVE = Prompt(__file__, "baseline_native")
_JSON = Prompt(__file__, "baseline_json")

# Chooses from the statements, which come latest first.
Pick = Callable[[Heed, str, list[Memory]], list[Scored]]


def keep(heed: Heed, text: str) -> None:
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", text, heed.clock.now())
    heed.memories.add(message, Statement(0, len(message.text)), verbatim=True)


def most_recent(heed: Heed, request: str, statements: list[Memory]) -> list[Scored]:
    return [Scored(memory.id, 0.0, "time") for memory in statements[:STATEMENTS]]


def most_alike(heed: Heed, request: str, statements: list[Memory]) -> list[Scored]:
    vectors = heed.embedder.embed([request, *(memory.text for memory in statements)])
    scored = [Scored(memory.id, float(row @ vectors[0])) for memory, row in zip(statements, vectors[1:], strict=True)]
    return sorted(scored, key=lambda each: -each.score)[:STATEMENTS]


def answer(pick: Pick, heed: Heed, text: str, conversation: int | None) -> Answer:
    shown = pick(heed, text, heed.memories.listing(limit=heed.settings.memory.capacity))
    notes = sorted(heed.memories.many(each.memory_id for each in shown), key=lambda memory: memory.said_at)
    earlier = [ChatMessage(m.role, m.text) for m in heed.transcript.messages(conversation)] if conversation else []
    message = heed.transcript.add(conversation or heed.transcript.start_conversation(), "user", text, heed.clock.now())
    request = _first_request(heed, text, notes)
    if not request.tools:
        earlier = [replace(m, text=as_text({"reply": m.text})) if m.role == "assistant" else m for m in earlier]
    request = replace(request, messages=(*request.messages[:-1], *earlier, request.messages[-1]))
    done: list[Call] = []
    for _ in range(MAX_STEPS):
        completion = heed.model.complete(request)
        reply, wanted = (completion.text, completion.tool_calls) if request.tools else _read(completion.text)
        if finished := all(_was_tried(each, done) for each in wanted):
            break
        calls = [_run(heed, each, message.id) for each in wanted]
        done += [call for each, call in zip(wanted, calls, strict=True) if not _was_tried(each, done)]
        request = replace(request, messages=request.messages + _results(completion, calls))
        if request.schema and any(call.effect == "change" and call.status == "done" for call in done):
            request = replace(request, stop=('"reply"',))  # the receipts say it, and a small model writes slowly
    reason: StopReason = "step limit" if not finished else "acted" if done else "answered"
    events: list[Event] = [Recalled("request", tuple(shown)), *map(Acted, done), Stopped(reason, steps=len(done))]
    if reply := reply.strip() or " ".join(call.receipt for call in done):
        heed.transcript.add(message.conversation_id, "assistant", reply, heed.clock.now(), reply_to=message.id)
    heed.memories.add(message, Statement(0, len(message.text)), verbatim=True)
    return Answer(reply, events)


def _first_request(heed: Heed, text: str, notes: Sequence[Memory]) -> Request:
    tools = [spec for spec in heed.toolbox.specs() if spec.effect != "memory"]
    values = {
        "notes": "\n".join(f"- {memory.said_at:%Y-%m-%d}: {memory.text}" for memory in notes) or "(none)",
        "now": f"{heed.clock.now():%A %Y-%m-%dT%H:%M}",
        "request": text,
    }
    if heed.model.info.tool_calls:
        return replace(_NATIVE.request(**values), tools=tuple(tools), max_tokens=1024)
    request = _JSON.request(tools="\n".join(map(_signature, tools)), **values)
    return replace(request, schema=_schema(tools), fixed=len(request.messages) - 1)


def _signature(tool: ToolSpec) -> str:
    return f"{tool.name}({', '.join(map(_parameter, parameters_of(tool.parameters)))}): {tool.description}"


def _parameter(parameter: Parameter) -> str:
    hint = "|".join(parameter.options)
    return parameter.name + "?" * (not parameter.required) + (f" [{hint}]" if hint else "")


def _schema(tools: Sequence[ToolSpec]) -> Json:
    def closed(**properties: Json) -> Json:
        return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}

    calls = [closed(tool={"const": t.name}, args={"additionalProperties": False} | t.parameters) for t in tools]
    shared = {name: schema for tool in tools for name, schema in tool.parameters.get("$defs", {}).items()}
    return {"anyOf": [*calls, closed(reply={"type": "string"})]} | ({"$defs": shared} if shared else {})


def _read(text: str) -> tuple[str, tuple[ToolCall, ...]]:
    """The reply or the call in an answer written as JSON."""
    data = _decoded(text[text.find("{") : text.rfind("}") + 1])
    if not isinstance(data, dict):
        return text.strip("{ \n"), ()
    if "tool" in data:
        return "", (ToolCall("", str(data["tool"]), json.dumps(data.get("args", {}))),)
    return str(data.get("reply", "")), ()


def _decoded(text: str) -> Any:
    try:
        return json.loads(text or "{}")
    except ValueError:
        return None


def _was_tried(wanted: ToolCall, done: Sequence[Call]) -> bool:
    """A small model often asks again for the call that it has just made, when it means that it has finished."""
    args = _decoded(wanted.arguments)
    return isinstance(args, dict) and any(
        call.tool == wanted.name and call.status == "done" and call.args | args == call.args for call in done
    )


def _run(heed: Heed, wanted: ToolCall, message_id: int) -> Call:
    spec, args = heed.toolbox.spec(wanted.name), _decoded(wanted.arguments)
    if spec is None:
        return Call(wanted.name, {}, status="failed", receipt=f"There is no tool called {wanted.name}.")
    if not isinstance(args, dict):
        return Call(spec.name, {}, spec.effect, "failed", receipt="The arguments were not a JSON object.")
    return heed.toolbox.run(Call(spec.name, args, spec.effect), message_id=message_id)


def _results(completion: Completion, calls: Sequence[Call]) -> tuple[ChatMessage, ...]:
    told = [as_text(call.result if call.status == "done" else {"error": call.receipt}) for call in calls]
    if not completion.tool_calls:
        return ChatMessage("assistant", completion.text), ChatMessage("user", f"Result: {told[0]}")
    pairs = zip(completion.tool_calls, told, strict=True)
    results = (ChatMessage("tool", text, tool_call_id=call.id) for call, text in pairs)
    return ChatMessage("assistant", completion.text, completion.tool_calls), *results
