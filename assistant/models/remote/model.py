"""A chat model that another server runs."""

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
from assistant.models.remote import dialects, emulation, failures, ollama
from assistant.models.remote.keys import PROVIDERS, find_key
from assistant.models.remote.spending import Spending
from assistant.models.remote.target import target_of
from assistant.models.sampling import sampling
from assistant.models.wire import read_stream

PAUSES = (0.5, 2.0)  # seconds before the second try and the third
_LONGEST_PAUSE = 30  # a server that asks for more is not waited for
_LARGE_PARAMETERS = 4e9
_THINKING_TOKENS = 4096  # a reasoning model counts its hidden thoughts against the limit
_CHOICE_TOKENS = 64
_SLOWEST_READING = 10  # tokens a second. A server on this machine says nothing until it has read the prompt.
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
        self._settings = settings
        self._target = target_of(settings.name or "", settings.api_base)
        self._spending = spending
        self._described: ollama.Description | None = None
        self._describe_after = 0.0
        self._thinks = bool(self._target.facts.get("supports_reasoning"))
        self._takes_tools = True
        self._refused_schemas: set[str] = set()  # by the prompt's family
        self._closed = False

    @property
    def info(self) -> ModelInfo:
        target, described = self._target, self._description()
        capable = described.tool_calls and bool(target.facts.get("supports_function_calling", not target.facts))
        tool_calls = self._settings.calls_tools(capable)
        large = capable or tool_calls or not target.local
        if described.parameters:
            large = described.parameters >= _LARGE_PARAMETERS
        context = min(target.context_tokens, described.context_tokens or target.context_tokens)
        return ModelInfo(self._settings.name or "", target.local, tool_calls, False, large, context)

    def _description(self) -> ollama.Description:
        if self._target.ollama and self._described is None and time.monotonic() >= self._describe_after:
            self._described = ollama.describe(self._target)
            self._describe_after = time.monotonic() + _LONGEST_PAUSE  # one that is down is not waited for at each look
        return self._described or ollama.Description()

    def start(self) -> None:
        if self._target.ollama:
            return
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
            arguments = self._arguments(request)
            try:
                completion = self._attempt(arguments, request, pass_on)
                if self._is_an_answer(completion, request):
                    return completion
            except failures.FormatRefusedError:
                if "response_format" not in arguments:
                    raise
                self._refused_schemas.add(request.family)
            except failures.ToolsRefusedError:
                if "tools" not in arguments:
                    raise
                self._takes_tools = False
            except failures.PassingError as fault:
                if any(written) or not pauses or fault.wait > _LONGEST_PAUSE:
                    raise
                _pause(max(pauses.pop(0), fault.wait), emit)

    def _is_an_answer(self, completion: Completion, request: Request) -> bool:
        """False when it is worth asking again with room to think."""
        if completion.text.strip() or completion.tool_calls:
            return True
        if completion.truncated and self._thinks:
            raise ModelError(
                f"{self.info.name} was stopped before it gave an answer. Try again, or ask for less at once."
            )
        if completion.truncated:
            self._thinks = True
            return False
        # There may be nothing to add after a tool's result or a prefill, and no lines to write for a form.
        if request.tools and request.messages[-1].role == "user" and not request.prefill:
            raise failures.PassingError(f"{self.info.name} gave an empty answer. Try again, or another model.")
        return True

    def _attempt(self, arguments: Json, request: Request, emit: Emit) -> Completion:
        sent = estimate_tokens(json.dumps([arguments["messages"], arguments.get("tools")], ensure_ascii=False))
        if self._target.ollama and sent > self.info.context_tokens:  # Ollama would cut the prompt and say nothing
            raise failures.context_full(self._target)
        self._spending.allow(self.info.name, self._target.cost(Usage(1, sent, 0, arguments["max_tokens"])))
        if self._target.local:
            arguments = arguments | {"timeout": arguments["timeout"] + sent // _SLOWEST_READING}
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
                completion = read_stream(chunks, count, request.tools)
            usage = completion.usage
        finally:
            if received and not usage.prompt_tokens:  # an answer that was cut off is still charged for
                usage = Usage(1, sent, 0, received)
            self._spending.add(cost := self._target.cost(usage) or 0.0)
        return replace(completion, usage=replace(usage, cost=cost, seconds=time.perf_counter() - began))

    def _chunks(self, arguments: Json) -> Generator[Json, None, None]:
        key = self._key()
        try:
            if self._target.ollama:
                yield from ollama.chunks(self._target, arguments, key, self.info.context_tokens)
                return
            with closing(_litellm().completion(**arguments, api_key=key)) as stream:
                for chunk in stream:
                    yield chunk.model_dump(warnings=False)
        except Exception as error:  # litellm's errors share no base class, and may hold the key
            raise failures.explain(error, self._target, key, arguments["timeout"]) from None

    def _key(self) -> str | None:
        target = self._target
        if (key := find_key(target.provider)) or target.ollama or target.provider.startswith(_OWN_CREDENTIALS):
            return key
        if any((known.name, known.api_base) == (target.provider, target.api_base) for known in PROVIDERS):
            raise ModelError(f"There is no key for {target.host}. {failures.key_remedy(target)}")
        return "no-key"  # given none, litellm would send another provider's from the environment

    def _arguments(self, request: Request) -> Json:
        target = self._target
        room = max(request.max_tokens, _CHOICE_TOKENS) if request.choices else request.max_tokens
        sampled = sampling(target.model, request)
        if request.tools and not (self._takes_tools and self._description().tool_calls):
            request = emulation.with_tools_in_words(request)
        arguments: Json = {
            "model": target.model,
            "api_base": target.api_base,
            "messages": dialects.messages_for(target, emulation.instructed(request)),
            "max_tokens": min(room + _THINKING_TOKENS * self._thinks, target.facts.get("max_output_tokens", 1 << 20)),
            **sampled,
            "seed": request.seed,
            "stream": True,
            "stream_options": {"include_usage": True},
            "timeout": self._settings.timeout_seconds,
            "max_retries": 0,
            "drop_params": True,
        }
        if request.tools:
            arguments["tools"] = dialects.tools_for(request.tools)
        if request.family not in self._refused_schemas and (schema := emulation.schema_of(request)) is not None:
            arguments["response_format"] = dialects.format_for(target, schema)
        return arguments


def _pause(seconds: float, emit: Emit) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        emit("")  # raises once the caller has given up
        time.sleep(0.05)
