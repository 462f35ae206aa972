"""Says in plain words why a server did not answer. No message holds a key."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from assistant.domain.errors import ContextFullError, ModelError
from assistant.domain.text import shorten
from assistant.models.remote.keys import DASHSCOPE_INTERNATIONAL, key_variable
from assistant.models.remote.target import Target

_CONTEXT = re.compile(r"context (size|length|window)|ContextWindowExceeded|prompt is too long", re.IGNORECASE)
_KEY = re.compile(r"(invalid|incorrect)[ _](x-)?api[ _-]key|api key not valid", re.IGNORECASE)
_FORMAT = re.compile(r"response_?format|(json|response)_?schema|output_(format|config)", re.IGNORECASE)
_NO_TOOLS = re.compile(r"not support tool|support tool use|enable-auto-tool-choice|requires --jinja", re.IGNORECASE)
_LIBRARY_PREFIX = re.compile(r"^(?:[\w.]+(?:Error|Exception)\w*\s*[:-]\s*)+")
_BYTES = re.compile(r"""\bb('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")""")
_MESSAGE = re.compile(r'"(?:message|msg|error|detail)"\s*:\s*("(?:[^"\\]|\\.)*")')
_RETRY_DELAY = re.compile(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"')  # Gemini says it in the body


class PassingError(ModelError):
    """Another try may work."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait  # the seconds that the server asked for


class FormatRefusedError(ModelError):
    """The server does not take this JSON schema."""


class ToolsRefusedError(ModelError):
    """The server has no tool calling for this model."""


def context_full(target: Target) -> ContextFullError:
    return ContextFullError(f"That is too long for the context of {target.model}. Shorten it, or start afresh.")


def key_remedy(target: Target) -> str:
    return f"Run `heed models key {target.provider}`, or set {key_variable(target.provider)}."


def explain(error: Exception, target: Target, key: str | None, timeout: float) -> ModelError:
    causes = list(_causes(error))
    if _any_named(causes, "ConnectError", "ConnectTimeout", "ProxyError"):
        return PassingError(f"Nothing answers at {target.address}. Check that the server runs and that you are online.")
    if _any_named(causes, "TimeoutException"):
        return ModelError(
            f"{target.host} was silent for {timeout:g} seconds. Try again, or raise model.timeout_seconds."
        )
    if _any_named(causes, "TransportError"):
        return PassingError(f"The connection to {target.host} broke before the answer was whole. Try again.")
    said = _BYTES.sub(_decoded, str(error))
    said = said.replace(key, "…") if key else said
    status = (
        error.response.status_code if isinstance(error, httpx.HTTPStatusError) else getattr(error, "status_code", 0)
    )
    return _from_answer(status or 0, said, _wait_asked(causes, said), target)


def _from_answer(status: int, said: str, wait: float, target: Target) -> ModelError:
    if status in (401, 403) or _KEY.search(said):
        return ModelError(f"{target.host} did not accept the key. {key_remedy(target)}{_other_region(target)}")
    if _CONTEXT.search(said):
        return context_full(target)
    if _NO_TOOLS.search(said):
        return ToolsRefusedError(f"{target.host} has no tool calling for {target.name}.")
    if status == 404 or "Provider NOT provided" in said or re.search(r"model\b.{0,80}not found", said):
        pull = f"Run `ollama pull {target.name}`" if target.ollama else "Check its name and address"
        return ModelError(f"{target.host} knows no model {target.model}. {pull}, or choose with `heed models use`.")
    when = f"in {wait:.0f} seconds" if wait >= 2 else "later"
    if status == 429:
        return PassingError(
            f"{target.host} is limiting requests, or the account has no credit. Try again {when}.", wait
        )
    if status >= 500:
        return PassingError(f"{target.host} failed ({_reason(said)}). Try again {when}.", wait)
    kind = FormatRefusedError if status in (400, 422) and _FORMAT.search(said) else ModelError
    return kind(f"{target.host} refused the request: {_reason(said)}")


def _other_region(target: Target) -> str:
    """heed does not try the others itself: the country that prompts go to is the user's choice."""
    if target.provider != "dashscope":
        return ""
    if target.api_base == DASHSCOPE_INTERNATIONAL:
        return f" A key works only in its own region: for China, run `heed models use {target.model}`."
    return (
        " A key works only in its own region: for an international one, run "
        f"`heed models use {target.model} --api-base {DASHSCOPE_INTERNATIONAL}`."
    )


def _reason(said: str) -> str:
    """The server's own sentence, without the JSON and the exception names around it."""
    if quoted := _MESSAGE.search(said):
        with suppress(ValueError):
            said = json.loads(quoted[1], strict=False)
    elif title := re.search("<title>(.*?)</title>", said):  # a gateway's error page
        said = title[1]
    return shorten(_LIBRARY_PREFIX.sub("", said).partition("\n")[0], 200)


def _decoded(literal: re.Match[str]) -> str:
    try:
        return bytes(ast.literal_eval(literal[0])).decode(errors="replace")
    except (ValueError, SyntaxError):
        return literal[0]


def _wait_asked(causes: list[BaseException], said: str) -> float:
    for cause in causes:
        for headers in (getattr(getattr(cause, "response", None), "headers", None), getattr(cause, "headers", None)):
            if asked := (headers or {}).get("retry-after"):
                with suppress(ValueError):
                    return max(0.0, float(asked))
                with suppress(ValueError, TypeError):
                    return max(0.0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    delay = _RETRY_DELAY.search(said)
    return float(delay[1]) if delay else 0


def _any_named(causes: list[BaseException], *names: str) -> bool:
    """By name, because the providers' clients use both httpx and its fork."""
    return any(kind.__name__ in names for cause in causes for kind in type(cause).__mro__)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(12):  # litellm's wrappers can refer to each other
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__
