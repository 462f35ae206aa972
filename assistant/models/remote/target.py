"""What is known of a litellm model without importing litellm, which takes seconds: where it runs and what it costs."""

import importlib.util
import ipaddress
import json
import os
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import httpx

from assistant.domain.calls import Json
from assistant.domain.errors import InputError
from assistant.domain.usage import Usage
from assistant.models.remote.keys import PROVIDERS

OLLAMA_URL = "http://127.0.0.1:11434"
OLLAMA_CONTEXT = 16_384
UNKNOWN_CONTEXT = 8_192


@dataclass(frozen=True)
class Target:
    model: str  # as litellm takes it
    provider: str
    api_base: str | None
    facts: Json = field(repr=False)  # its row in the table that ships with litellm, if it has one

    @property
    def name(self) -> str:
        """As its server knows it."""
        return self.model.partition("/")[2]

    @property
    def ollama(self) -> bool:
        return self.provider == "ollama_chat"

    @property
    def host(self) -> str:
        """Who receives the prompts, in words."""
        if self.ollama and self.model.endswith((":cloud", "-cloud")):
            return "Ollama's cloud"
        if self.api_base:
            return httpx.URL(self.api_base).host
        return next((known.label for known in PROVIDERS if known.name == self.provider), self.provider)

    @property
    def address(self) -> str:
        """The host with its port, which tells one server on a machine from another."""
        return httpx.URL(self.api_base).netloc.decode() if self.api_base else self.host

    @property
    def local(self) -> bool:
        try:
            return self.host == "localhost" or ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return False

    @property
    def context_tokens(self) -> int:
        return OLLAMA_CONTEXT if self.ollama else int(self.facts.get("max_input_tokens", UNKNOWN_CONTEXT))

    def cost(self, usage: Usage) -> float | None:
        """US dollars at list prices, or None where the price is not known."""
        if "input_cost_per_token" not in self.facts:
            return 0.0 if self.local else None
        fresh: float = self.facts["input_cost_per_token"]
        # Any token that was not in the cache may have been written to it, which can cost more.
        dearest = max(fresh, self.facts.get("cache_creation_input_token_cost") or 0)
        return float(
            (usage.prompt_tokens - usage.cached_tokens) * dearest
            + usage.cached_tokens * self.facts.get("cache_read_input_token_cost", fresh)
            + usage.written_tokens * self.facts.get("output_cost_per_token", 0)
        )


def target_of(name: str, api_base: str | None) -> Target:
    provider, _, model = name.partition("/") if "/" in name else ("", "", name)
    if provider in ("ollama", "ollama_chat"):
        base = api_base or os.environ.get("OLLAMA_API_BASE") or OLLAMA_URL
        return Target(f"ollama_chat/{model}", "ollama_chat", _checked(base), {})
    facts = _facts(provider, model)
    provider = provider or ("openai" if api_base else facts.get("litellm_provider", ""))
    if not provider or not model:
        raise InputError(
            f"There is no model {name!r}. Name it with its provider, such as ollama_chat/NAME or openai/NAME, "
            "or see `heed models`."
        )
    return Target(f"{provider}/{model}", provider, _checked(api_base) if api_base else None, facts)


def _checked(api_base: str) -> str:
    try:
        url = httpx.URL(api_base)
        if url.scheme in ("http", "https") and url.host:
            return api_base
    except httpx.InvalidURL:
        pass
    raise InputError("The model's api_base is not a web address. Write it like http://127.0.0.1:8080/v1.")


@lru_cache(8)
def _facts(provider: str, model: str) -> Json:
    spec = importlib.util.find_spec("litellm")
    path = Path(spec.origin if spec and spec.origin else "").with_name("model_prices_and_context_window_backup.json")
    table: dict[str, Json] = json.loads(path.read_bytes())
    bare = table.get(model, {})
    return table.get(f"{provider}/{model}") or (bare if provider in ("", bare.get("litellm_provider")) else {})
