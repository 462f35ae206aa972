"""One request to a running model process."""

import hashlib
import json
import math
import re
import zlib
from dataclasses import replace

from assistant.domain.calls import Json
from assistant.domain.usage import Usage
from assistant.models.cues import OPENING
from assistant.models.local.catalog import LocalEntry
from assistant.models.local.choices import weigh
from assistant.models.local.client import Client, context_full
from assistant.models.local.prefixes import Prefixes
from assistant.models.local.slots import Slot, Slots
from assistant.models.local.template import chat_body, render
from assistant.models.protocols import Completion, Request
from assistant.models.relay import Emit
from assistant.models.sampling import sampling
from assistant.models.wire import read_stream

_TOKENS_WEIGHED = 100
_SHORTEST_SAVED_PREFIX = 24  # tokens
# A grammar's literals, character classes, comments and rule names.
_GRAMMAR_PART = re.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^\]\\])*\]|#.*|[\w-]+')


class Inference:
    def __init__(self, client: Client, entry: LocalEntry, slots: Slots, prefixes: Prefixes, emit: Emit) -> None:
        self._client = client
        self._entry = entry
        self._slots = slots
        self._prefixes = prefixes
        self._emit = emit

    def run(self, request: Request) -> Completion:
        if self._entry.adapter:
            opening, prefix = OPENING + request.messages[-1].text, ""
        else:
            opening, prefix = render(self._client, request, self._entry.chatml)
        prompt = opening if request.tools else opening + request.prefill.removesuffix(" ")
        length = self._count(prompt)
        slot = self._claim(request, prefix, length)
        fixed = self._count(prefix) if prefix else 0
        read = self._warm(slot, request, prefix) if fixed >= _SHORTEST_SAVED_PREFIX else 0
        body = self._sampling(request, slot, length)
        if request.tools:
            completion = self._with_tools(request, body)
        else:
            completion = (self._choose if request.choices else self._write)(request, body | {"prompt": prompt})
        usage = completion.usage
        slot.tokens = length + usage.written_tokens
        slot.rewinds = slot.rewinds and not (slot.warm and usage.cached_tokens < fixed // 2)
        self._slots.save()
        return replace(completion, usage=replace(usage, cached_tokens=max(0, usage.cached_tokens - read)))

    def _warm(self, slot: Slot, request: Request, prefix: str) -> int:
        """Have the slot start with the prefix. Returns the tokens that this took."""
        # With tools the server keeps checkpoints, which serve while the conversation begins as it did. The mark is
        # too short to tell what was said.
        first = request.messages[request.fixed : request.fixed + 1]
        mark = zlib.crc32(repr((first, [tool.name for tool in request.tools])).encode()) & 0xFFFF
        goes_on, slot.opening = bool(request.tools) and slot.opening == mark, mark
        if slot.warm and (goes_on or (slot.rewinds and not self._entry.recurrent)):
            return 0
        if slot.warm:
            self._slots.empty(self._client, slot)
        read = self._prefixes.load(self._client, slot.number, prefix, self._emit, in_steps=not self._entry.recurrent)
        slot.warm = True
        self._slots.save()
        return read

    def _count(self, text: str) -> int:
        return len(self._client.post("/tokenize", {"content": text, "add_special": True})["tokens"])

    def _claim(self, request: Request, prefix: str, length: int) -> Slot:
        if length + 1 >= self._entry.context_tokens:
            raise context_full()
        owner = hashlib.sha256((prefix or request.family).encode()).hexdigest()[:16]
        return self._slots.claim(self._client, owner, length + (32 if request.choices else request.max_tokens))

    def _sampling(self, request: Request, slot: Slot, length: int) -> Json:
        return {
            "id_slot": slot.number,
            "n_predict": max(1, min(request.max_tokens, self._entry.context_tokens - length - 1)),
            **sampling(self._entry.name, request),
            "seed": request.seed,
            "stop": list(request.stop),
        }

    def _write(self, request: Request, body: Json) -> Completion:
        # A space belongs to the token after it. A prompt that ends in one is unlike any that the model has seen.
        spaced = request.prefill.endswith(" ")
        if request.grammar:
            body = body | {"grammar": _after_a_space(request.grammar) if spaced else request.grammar}
        elif request.schema is not None:
            body = body | {"json_schema": request.schema}
        # The probabilities are from before the grammar, so an answer that was forced on the model is an unlikely one.
        body = body | {"n_probs": 1} if self._entry.adapter else body
        text, last, logprobs = "", {}, list[float]()
        for last in self._client.stream("/completion", body):
            logprobs += (token["logprob"] for token in last.get("completion_probabilities", ()))
            piece = last.get("content", "")
            if spaced and piece:
                piece, spaced = piece.removeprefix(" "), False
            text += piece
            self._emit(piece)
        certainty = math.exp(sum(logprobs)) if logprobs else 0.0
        return Completion(text, usage=_usage(last), truncated=last["stop_type"] == "limit", certainty=certainty)

    def _choose(self, request: Request, body: Json) -> Completion:
        steps: list[Usage] = []

        def next_tokens(written: list[int]) -> list[Json]:
            step = {"prompt": [body["prompt"], *written], "n_predict": 1, "n_probs": _TOKENS_WEIGHED, "stop": []}
            tokens: list[Json] = []
            # Sampling must pick a whole character, or the server holds back the token and its probabilities.
            for event in self._client.stream("/completion", body | step | {"grammar": "root ::= [ -~]+"}):
                self._emit("")
                if event.get("completion_probabilities"):
                    tokens = event["completion_probabilities"][0]["top_logprobs"]
            steps.append(_usage(event))
            return tokens

        weights = weigh(request.choices, next_tokens)
        if not weights:
            forced = self._force(request, body)
            steps.append(forced.usage)
            weights = {choice: float(choice == forced.text) for choice in request.choices}
        best = max(weights, key=weights.__getitem__)
        self._emit(best)
        usage = replace(steps[0], written_tokens=sum(step.written_tokens for step in steps))
        return Completion(best, probabilities=weights, usage=usage, certainty=weights[best])

    def _force(self, request: Request, body: Json) -> Completion:
        """The choice that the model writes when it is allowed nothing else."""
        literals = " | ".join(json.dumps(choice, ensure_ascii=False) for choice in request.choices)
        forced = {"grammar": f'root ::= " "? ({literals})', "n_predict": 256, "stop": []}
        answer = self._client.post("/completion", body | forced)
        written = answer["content"].strip()
        begun = [choice for choice in request.choices if choice.strip().startswith(written)]
        return Completion(min(begun or request.choices, key=len), usage=_usage(answer))

    def _with_tools(self, request: Request, body: Json) -> Completion:
        """The server writes the prompt again, and reads the calls."""
        chat: Json = chat_body(request.messages, request.tools) | {"stream_options": {"include_usage": True}}
        if not request.prefill:
            return read_stream(self._client.stream("/v1/chat/completions", body | chat), self._emit, request.tools)
        # The server continues a last message of the assistant's, and repeats it.
        chat["messages"].append({"role": "assistant", "content": request.prefill})
        events = self._client.stream("/v1/chat/completions", body | chat)
        completion = read_stream(events, lambda piece: self._emit(""), request.tools)
        self._emit(text := completion.text.removeprefix(request.prefill))
        return replace(completion, text=text)


def _after_a_space(grammar: str) -> str:
    renamed = _GRAMMAR_PART.sub(lambda part: "after-the-space" if part[0] == "root" else part[0], grammar)
    return f'root ::= " " after-the-space\n{renamed}'


def _usage(event: Json) -> Usage:
    timings = event["timings"]
    return Usage(1, timings["cache_n"] + timings["prompt_n"], timings["cache_n"], timings["predicted_n"])
