"""Says in plain words why a server did not answer. No message holds a key."""

import re
from collections.abc import Iterator

import httpx

from assistant.domain.errors import ContextFullError, ModelError
from assistant.domain.text import shorten
from assistant.models.remote.keys import key_variable
from assistant.models.remote.target import Target

_CONTEXT = re.compile(r"context (size|length|window)|ContextWindowExceeded|prompt is too long", re.IGNORECASE)
_KEY = re.compile(r"(invalid|incorrect)[ _](x-)?api[ _-]key|api key not valid", re.IGNORECASE)
_FORMAT = re.compile(r"response_format|json_schema|output_(format|config)", re.IGNORECASE)
_LIBRARY_PREFIX = re.compile(r"^(?:[\w.]+(?:Error|Exception)\s*[:-]\s*)+")


class PassingError(ModelError):
    """Another try may work."""


class FormatRefusedError(ModelError):
    """The server takes no JSON schema."""


def context_full(target: Target) -> ContextFullError:
    return ContextFullError(f"That is too long for the context of {target.model}. Shorten it, or start afresh.")


def key_remedy(target: Target) -> str:
    return f"Run `heed models key {target.provider}`, or set {key_variable(target.provider)}."


def explain(error: Exception, target: Target, key: str | None, timeout: float) -> ModelError:
    causes = list(_causes(error))
    if any(isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout) for cause in causes):
        return PassingError(f"Nothing answers at {target.address}. Check that the server runs and that you are online.")
    if any(isinstance(cause, httpx.TimeoutException) for cause in causes):
        return ModelError(
            f"{target.host} was silent for {timeout:g} seconds. Try again, or raise model.timeout_seconds."
        )
    if any(isinstance(cause, httpx.TransportError) for cause in causes):
        return PassingError(f"The connection to {target.host} broke before the answer was whole. Try again.")
    said = str(error).replace(key, "…") if key else str(error)
    return _from_answer(getattr(error, "status_code", None), said, target)


def _from_answer(status: int | None, said: str, target: Target) -> ModelError:
    if status in (401, 403) or _KEY.search(said):
        return ModelError(f"{target.host} did not accept the key. {key_remedy(target)}")
    if _CONTEXT.search(said):
        return context_full(target)
    if status == 404 or "Provider NOT provided" in said or re.search(r"model\b.{0,80}not found", said):
        pull = f"Run `ollama pull {target.model.partition('/')[2]}`" if target.ollama else "Check its name and address"
        return ModelError(f"{target.host} knows no model {target.model}. {pull}, or choose with `heed models use`.")
    if status == 429:
        return PassingError(f"{target.host} is limiting requests, or the account has no credit. Try again later.")
    reason = shorten(_LIBRARY_PREFIX.sub("", said).partition("\n")[0], 200)
    if status in (400, 422) and _FORMAT.search(said):
        return FormatRefusedError(f"{target.host} refused the request: {reason}")
    if status and status >= 500:
        return PassingError(f"{target.host} failed ({reason}). Try again later.")
    return ModelError(f"{target.host} refused the request: {reason}")


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    for _ in range(12):  # litellm's wrappers can refer to each other
        if error is None:
            return
        yield error
        error = error.__cause__ or error.__context__
