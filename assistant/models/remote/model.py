"""A chat model behind litellm."""

import json
import logging
import os
import time
import warnings
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from functools import cache
from typing import Any

from assistant.config.settings import ModelSettings
from assistant.domain.calls import Json
from assistant.domain.errors import CancelledError, ModelError
from assistant.domain.text import estimate_tokens
from assistant.domain.usage import Usage
from assistant.models.protocols import Completion, ModelInfo, Request
from assistant.models.relay import Emit, relay
from assistant.models.remote import emulation, failures
from assistant.models.remote.keys import PROVIDERS, find_key
from assistant.models.remote.spending import Spending
from assistant.models.remote.target import target_of
from assistant.models.wire import read_stream, wire_messages, wire_tools

PAUSES = (0.5, 2.0)  # seconds before the second try and the third
_THINKING_TOKENS = 4096  # a reasoning model counts its hidden thoughts against the limit
_CHOICE_TOKENS = 64
_OWN_CREDENTIALS = ("azure", "bedrock", "sagemaker", "vertex_ai")


@cache
def _litellm() -> Any:
    # Without these, importing it reads any .env file nearby and fetches a price list from the web.
    os.environ.update(LITELLM_MODE="PRODUCTION", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_OFFLINE_MODE="true")
    import litellm

    litellm.suppress_debug_info = True
    logging.getLogger("LiteLLM").disabled = True  # it writes to the terminal, and may quote a prompt
    warnings.filterwarnings("ignore", category=UserWarning, module="pydantic")  # about litellm's own types
    return litellm


def _keep_from_proxies(host: str) -> None:
    """A proxy named in the environment would carry a local server's prompts off the machine."""
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY", "")
    if host not in exempt.split(","):
        os.environ.update(dict.fromkeys(("no_proxy", "NO_PROXY"), f"{exempt},{host}".lstrip(",")))


class RemoteModel:
    def __init__(self, settings: ModelSettings, spending: Spending) -> None:
        name = settings.name or ""
        self._target = target = target_of(name, settings.api_base)
        self._timeout = settings.timeout_seconds
        self._spending = spending
        self._takes_schemas = True
        self._closed = False
        capable = bool(target.facts.get("supports_function_calling", not target.facts))
        tool_calls = settings.calls_tools(capable)
        large = capable or tool_calls or not target.local
        self.info = ModelInfo(name, target.local, tool_calls, False, large, target.context_tokens)

    def start(self) -> None:
        if self._target.local:
            _keep_from_proxies(self._target.host)
        _litellm()

    def complete(self, request: Request, on_text: Emit | None = None) -> Completion:
        def watch(piece: str) -> None:
            if self._closed:
                raise CancelledError
            if on_text:
                on_text(piece)

        return relay(lambda emit: self._answer(request, emit), watch)

    def close(self) -> None:
        self._closed = True

    def _answer(self, request: Request, emit: Emit) -> Completion:
        if not (request.choices or request.prefill or request.stop):
            return self._persist(request, emit)
        completion = self._persist(request, lambda piece: emit(""))  # held back until it has been checked
        if request.choices:
            text = emulation.choice_in(completion.text, request.choices)
            if text is None:
                raise ModelError(f"{self.info.name} chose none of the answers offered. Try again, or another model.")
        else:
            text = emulation.continuation(completion.text, request)
        emit(text)
        return replace(completion, text=text, probabilities={one: float(one == text) for one in request.choices})

    def _persist(self, request: Request, emit: Emit) -> Completion:
        """Try again after a passing fault, unless a part of the answer has been passed on."""
        written: list[str] = []

        def pass_on(piece: str) -> None:
            written.append(piece)
            emit(piece)

        pauses = list(PAUSES)
        while True:
            try:
                return self._attempt(request, pass_on)
            except failures.FormatRefusedError:
                if not self._takes_schemas:
                    raise
                self._takes_schemas = False
            except failures.PassingError:
                if any(written) or not pauses:
                    raise
                time.sleep(pauses.pop(0))

    def _attempt(self, request: Request, emit: Emit) -> Completion:
        arguments = self._arguments(request)
        sent = estimate_tokens(json.dumps([arguments["messages"], arguments.get("tools")], ensure_ascii=False))
        if self._target.ollama and sent > self.info.context_tokens:  # Ollama would cut the prompt and say nothing
            raise failures.context_full(self._target)
        self._spending.allow(self.info.name, self._target.cost(Usage(1, sent, 0, arguments["max_tokens"])))
        self.start()
        emit("")
        began = time.perf_counter()
        received = 0

        def count(piece: str) -> None:
            nonlocal received
            received += 1
            emit(piece)

        usage = Usage()
        try:
            with closing(self._chunks(arguments)) as chunks:
                completion = read_stream(chunks, count)
            usage = completion.usage
        finally:
            if received and not usage.prompt_tokens:  # an answer that was cut off is still charged for
                usage = Usage(1, sent, 0, received)
            self._spending.add(cost := self._target.cost(usage) or 0.0)
        return replace(completion, usage=replace(usage, cost=cost, seconds=time.perf_counter() - began))

    def _chunks(self, arguments: Json) -> Generator[Json, None, None]:
        key = self._key()
        try:
            with closing(_litellm().completion(**arguments, api_key=key)) as stream:
                for chunk in stream:
                    yield chunk.model_dump(warnings=False)
        except Exception as error:  # litellm's errors share no base class, and may hold the key
            raise failures.explain(error, self._target, key, self._timeout) from None

    def _key(self) -> str | None:
        target = self._target
        if (key := find_key(target.provider)) or target.provider.startswith(_OWN_CREDENTIALS):
            return key
        if not target.api_base and any(known.name == target.provider for known in PROVIDERS):
            raise ModelError(f"There is no key for {target.host}. {failures.key_remedy(target)}")
        return "no-key"  # given none, litellm would send another provider's from the environment

    def _arguments(self, request: Request) -> Json:
        target = self._target
        room = max(request.max_tokens, _CHOICE_TOKENS) if request.choices else request.max_tokens
        arguments: Json = {
            "model": target.model,
            "api_base": target.api_base,
            "messages": wire_messages(emulation.instructed(request)),
            "max_tokens": room + (_THINKING_TOKENS if target.facts.get("supports_reasoning") else 0),
            "temperature": request.temperature,
            "seed": request.seed,
            "stream": True,
            "stream_options": {"include_usage": True},
            "timeout": self._timeout,
            "max_retries": 0,
            "drop_params": True,
        }
        if request.tools:
            arguments["tools"] = wire_tools(request.tools)
        if self._takes_schemas and (schema := emulation.schema_of(request)) is not None:
            arguments["response_format"] = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
        if target.ollama:
            arguments |= {"num_ctx": target.context_tokens, "reasoning_effort": "none"}
        return arguments
