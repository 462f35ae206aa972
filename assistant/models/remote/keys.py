"""API keys: in the environment or the system's keyring, and never in heed's own files."""

import os
import re
from dataclasses import dataclass

from assistant.domain.errors import HeedError, InputError

_SERVICE = "heed"
DASHSCOPE_INTERNATIONAL = "https://dashscope-intl.aliyuncs.com/compatible-mode/v1"


@dataclass(frozen=True)
class Provider:
    name: str  # litellm's
    label: str
    example: str
    api_base: str | None = None  # where it is not litellm's default

    @property
    def variable(self) -> str:
        return key_variable(self.name)


PROVIDERS = (
    Provider("openai", "OpenAI", "openai/gpt-5.4-mini"),
    Provider("anthropic", "Anthropic", "anthropic/claude-haiku-4-5"),
    Provider("gemini", "Google Gemini", "gemini/gemini-flash-latest"),
    Provider("dashscope", "Alibaba Qwen (China)", "dashscope/qwen-plus"),
    Provider("dashscope", "Alibaba Qwen (international)", "dashscope/qwen-plus", DASHSCOPE_INTERNATIONAL),
    Provider("deepseek", "DeepSeek", "deepseek/deepseek-flash"),
    Provider("mistral", "Mistral", "mistral/mistral-small"),
)


def key_variable(provider: str) -> str:
    return re.sub(r"\W", "_", provider.removesuffix("_chat").upper()) + "_API_KEY"


def find_key(provider: str) -> str | None:
    key = os.environ.get(key_variable(provider), "").strip()
    if key:
        return key
    import keyring

    try:
        return keyring.get_password(_SERVICE, key_variable(provider))
    except keyring.errors.KeyringError:
        return None


def has_key(provider: str) -> bool:
    return find_key(provider) is not None


def store_key(provider: str, key: str) -> None:
    import keyring

    key = key.strip()
    if not re.fullmatch("[!-~]+", key):
        raise InputError("That is not a key: it is empty, or has spaces or unusual characters. Copy it again.")
    try:
        keyring.set_password(_SERVICE, key_variable(provider), key)
    except keyring.errors.KeyringError:
        raise HeedError(
            f"The key was not saved: this system has no keyring, or it is locked. Set {key_variable(provider)} instead."
        ) from None


def remove_key(provider: str) -> None:
    import keyring

    try:
        keyring.delete_password(_SERVICE, key_variable(provider))
    except keyring.errors.KeyringError:
        raise HeedError(f"The keyring holds no key for {provider}, or it is locked.") from None
