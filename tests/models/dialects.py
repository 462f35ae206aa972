"""One loopback server for each provider's dialect. Each refuses what the real one is reported to refuse.

A server answers from its script: text, or `Calls`. The rules come from the providers' documentation and from their
error messages as quoted in public trackers; none was checked against the provider itself.
"""

import json
import re
from dataclasses import dataclass, field
from itertools import count, pairwise

from tests.models.servers import Handler

THOUGHT = "They want it on the list."
SIGNATURE = "c2lnbmVk"


class RefusalError(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise RefusalError(complaint)


@dataclass
class Calls:
    made: list  # (name, arguments)


@dataclass
class Strict:
    script: list = field(default_factory=lambda: ["Hello."])
    requests: list = field(default_factory=list)
    refusals: list = field(default_factory=list)
    fault: tuple | None = None  # (status, message, headers), given once
    shown: dict = field(default_factory=lambda: {"capabilities": ["completion", "tools"]})
    numbers: count = field(default_factory=count)
    url: str = ""


def schemas_in(schema):
    if isinstance(schema, dict):
        yield schema
        inner = [*schema.get("properties", {}).values(), schema.get("items"), *schema.get("anyOf", ())]
        for part in inner:
            yield from schemas_in(part)


def is_object(text):
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


class Dialect(Handler):
    def do_POST(self):  # noqa: N802 (http.server names it)
        state = self.state = self.server.state
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":
            self.answer(200, json.dumps(state.shown).encode())
            return
        state.requests.append(body)
        try:
            self.check(body)
        except RefusalError as refusal:
            state.refusals.append(str(refusal))
            state.fault = (400, str(refusal), {})
        if fault := state.fault:
            state.fault = None
            headers = {"Content-Type": "application/json", **fault[2]}
            self.answer(fault[0], json.dumps(self.error(fault[1]), indent=1).encode(), headers)
            return
        answer = state.script.pop(0) if len(state.script) > 1 else state.script[0]
        self.answer(200, "".join(map(self.line, self.stream(answer))).encode(), {"Content-Type": "text/event-stream"})

    def error(self, message):
        return {"error": {"type": "invalid_request_error", "message": message}}

    def line(self, event):
        return f"data: {json.dumps(event)}\n\n"


class OpenAI(Dialect):
    model = "openai/gpt-4o-mini"
    thinks = False

    def check(self, body):
        for tool in body.get("tools", ()):
            name, schema = tool["function"]["name"], tool["function"]["parameters"]
            require(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII), "Invalid tool name")
            require(schema.get("type") == "object" and "properties" in schema, "object schema missing properties")
            require(not {"oneOf", "anyOf", "allOf", "enum", "not"} & set(schema), "no alternatives at the top level")
            require(all("items" in s for s in schemas_in(schema) if s.get("type") == "array"), "array missing items")
        awaited, used = [], set()
        for message in body["messages"]:
            if message["role"] == "tool":
                require(message["tool_call_id"] in awaited, "a tool message must answer a preceding call")
                awaited.remove(message["tool_call_id"])
                continue
            require(not awaited, "each tool_call_id must be followed by a tool message")
            for call in message.get("tool_calls") or ():
                require(call["id"] not in used, "Duplicate tool call id")
                require(is_object(call["function"]["arguments"]), "arguments must be valid JSON")
                awaited.append(call["id"])
                used.add(call["id"])
        require(not awaited, "each tool_call_id must be followed by a tool message")

    def call_id(self):
        return f"call_{next(self.state.numbers)}abcdefghijkl"

    def stream(self, answer):
        deltas = [{"reasoning_content": part} for part in THOUGHT.partition(" ")] if self.thinks else []
        if isinstance(answer, Calls):
            for index, (name, arguments) in enumerate(answer.made):
                function = {"name": name, "arguments": json.dumps(arguments)}
                call = {"index": index, "id": self.call_id(), "type": "function", "function": function}
                deltas.append({"tool_calls": [call]})
        else:
            deltas += [{"content": answer[i : i + 3]} for i in range(0, len(answer), 3)]
        common = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
        for delta in deltas:
            yield common | {"choices": [{"index": 0, "delta": delta}]}
        finish = "tool_calls" if isinstance(answer, Calls) else "stop"
        usage = {"prompt_tokens": 50, "completion_tokens": 5, "total_tokens": 55}
        yield common | {"choices": [{"index": 0, "delta": {}, "finish_reason": finish}], "usage": usage}


class DeepSeek(OpenAI):
    model = "deepseek/deepseek-flash"
    thinks = True

    def check(self, body):
        super().check(body)
        require(
            body.get("response_format", {}).get("type") != "json_schema", "This response_format type is unavailable"
        )
        if "response_format" in body:
            require("json" in json.dumps(body["messages"]).lower(), "Prompt must contain the word 'json'")
        for message in body["messages"]:
            if message["role"] == "assistant" and "tools" in body:
                own = any(call["id"].endswith("ijkl") for call in message.get("tool_calls") or ())
                thought = message.get("reasoning_content")
                require(thought == THOUGHT if own else thought, "The reasoning_content must be passed back to the API")


class Mistral(OpenAI):
    model = "mistral/mistral-small"

    def call_id(self):
        return f"aB3dE{next(self.state.numbers):04}"

    def error(self, message):
        return {"object": "error", "message": message, "type": "invalid_request_message_order"}

    def check(self, body):
        super().check(body)
        require(not {"seed", "max_completion_tokens"} & set(body), "Extra inputs are not permitted")
        messages = body["messages"]
        require(messages[-1]["role"] in ("user", "tool"), "Expected last role User or Tool")
        for before, message in pairwise(messages):
            require((before["role"], message["role"]) != ("tool", "user"), "Unexpected role 'user' after role 'tool'")
            require(message["role"] != "system" or before["role"] in ("system", "user"), "Unexpected role 'system'")
        for message in messages:
            require("reasoning_content" not in message, "Extra inputs are not permitted")
            require(message.get("content") or message.get("tool_calls"), "must have either content or tool_calls")
            for call in message.get("tool_calls") or ():
                require(re.fullmatch("[A-Za-z0-9]{9}", call["id"]), "id must be a-z, A-Z, 0-9, with a length of 9")


class Anthropic(Dialect):
    model = "anthropic/claude-haiku-4-5"

    def check(self, body):
        require("max_tokens" in body and "seed" not in body, "Extra inputs are not permitted")
        require(not {"temperature", "top_p"} <= set(body), "temperature and top_p cannot both be specified")
        for tool in body.get("tools", ()):
            schema = tool["input_schema"]
            require(schema.get("type") == "object", "input_schema.type: Field required")
            require(not {"oneOf", "anyOf", "allOf"} & set(schema), "no oneOf, allOf, or anyOf at the top level")
        require(body["messages"][0]["role"] == "user", "the first message must use the user role")
        require(body["messages"][-1]["role"] == "user", "the conversation must end with a user message")
        awaited, used = set(), set()
        for message in body["messages"]:
            blocks = message["content"]
            require(message["role"] != "system" and blocks, "all messages must have non-empty content")
            require(all(b["text"].strip() for b in blocks if b["type"] == "text"), "text blocks must not be blank")
            results = {block["tool_use_id"] for block in blocks if block["type"] == "tool_result"}
            require(results == awaited, "each tool_use needs a tool_result in the next message")
            ids = [block["id"] for block in blocks if block["type"] == "tool_use"]
            require(len(used | set(ids)) == len(used) + len(ids), "tool_use ids must be unique")
            require(all(re.fullmatch(r"[\w-]+", one) for one in ids), "id should match pattern")
            require(not ids or "tools" in body, "tool_use blocks need the tools parameter")
            if any(one.startswith("toolu") for one in ids):
                sent = (blocks[0].get("thinking"), blocks[0].get("signature"))
                require(sent == (THOUGHT, SIGNATURE), "thinking blocks cannot be dropped or modified")
            awaited, used = set(ids), used | set(ids)

    def line(self, event):
        return f"event: {event['type']}\n{super().line(event)}"

    def stream(self, answer):
        thought = [{"type": "thinking_delta", "thinking": part} for part in THOUGHT.partition(" ")]
        blocks = [
            ({"type": "thinking", "thinking": ""}, [*thought, {"type": "signature_delta", "signature": SIGNATURE}])
        ]
        if isinstance(answer, Calls):
            for name, arguments in answer.made:
                start = {"type": "tool_use", "id": f"toolu_{next(self.state.numbers)}", "name": name, "input": {}}
                blocks.append((start, [{"type": "input_json_delta", "partial_json": json.dumps(arguments)}]))
        else:
            blocks.append(({"type": "text", "text": ""}, [{"type": "text_delta", "text": answer}]))
        usage = {"input_tokens": 50, "output_tokens": 5}
        yield {"type": "message_start", "message": {"id": "m", "role": "assistant", "content": [], "usage": usage}}
        for index, (start, deltas) in enumerate(blocks):
            yield {"type": "content_block_start", "index": index, "content_block": start}
            yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
            yield {"type": "content_block_stop", "index": index}
        stop = "tool_use" if isinstance(answer, Calls) else "end_turn"
        yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage}
        yield {"type": "message_stop"}


class Gemini(Dialect):
    model = "gemini/gemini-flash-latest"

    def check(self, body):
        for tool in body.get("tools", ()):
            for function in tool.get("function_declarations") or tool["functionDeclarations"]:
                for schema in schemas_in(function.get("parameters")):
                    require(not {"$schema", "$ref", "additionalProperties"} & set(schema), "Unknown name")
                    require(str(schema.get("type")).lower() != "array" or "items" in schema, "items: missing field")
        require(body["contents"][0]["role"] == "user", "a function call turn must come after a user turn")
        calls = []
        for content in body["contents"]:
            parts = [{key.replace("_", "").lower(): value for key, value in p.items()} for p in content["parts"]]
            require(parts and all(part.get("text", "x") for part in parts), "contents.parts must not be empty")
            results = [part for part in parts if "functionresponse" in part]
            require(len(results) == len(calls), "the numbers of function responses and function calls must be equal")
            calls = [part for part in parts if "functioncall" in part]
            require(not calls or calls[0].get("thoughtsignature"), "Function call is missing a thought_signature")
        require(not calls, "a function call needs a function response")

    def error(self, message):
        return {"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}

    def stream(self, answer):
        if isinstance(answer, Calls):
            parts = [{"functionCall": {"name": name, "args": arguments}} for name, arguments in answer.made]
            parts[0]["thoughtSignature"] = SIGNATURE
        else:
            parts = [{"text": answer}]
        usage = {"promptTokenCount": 50, "candidatesTokenCount": 5, "totalTokenCount": 55}
        yield {
            "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
            "usageMetadata": usage,
        }


class Ollama(Dialect):
    model = "ollama_chat/some-model"

    def check(self, body):
        require("tools" not in body or "tools" in self.state.shown["capabilities"], "some-model does not support tools")
        require(not body.get("think") or "thinking" in self.state.shown["capabilities"], "does not support thinking")
        for message in body["messages"]:
            for call in message.get("tool_calls", ()):
                require(isinstance(call["function"]["arguments"], dict), "cannot unmarshal string into arguments")

    def error(self, message):
        return {"error": message}

    def line(self, event):
        return json.dumps(event) + "\n"

    def stream(self, answer):
        if isinstance(answer, Calls):
            messages = [{"tool_calls": [{"function": {"name": name, "arguments": args}}]} for name, args in answer.made]
        else:
            messages = [{"content": answer[i : i + 3]} for i in range(0, len(answer), 3)]
        yield from ({"message": {"role": "assistant", "content": ""} | message, "done": False} for message in messages)
        yield {
            "message": {"content": ""},
            "done": True,
            "done_reason": "stop",
            "prompt_eval_count": 50,
            "eval_count": 5,
        }


DIALECTS = (OpenAI, Anthropic, Gemini, DeepSeek, Mistral, Ollama)
