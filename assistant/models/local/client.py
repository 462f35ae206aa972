"""Speaks HTTP to the model process."""

import json
from collections.abc import Iterator

import httpx

from assistant.domain.calls import Json
from assistant.domain.errors import ContextFullError, ModelError
from assistant.models.local.rendezvous import Address


class RejectedError(ModelError):
    """The process is well, and would not do what was asked."""


def context_full() -> ContextFullError:
    return ContextFullError("That is too long for the local model's context. Shorten it, or start a new conversation.")


def open_http(timeout: float) -> httpx.Client:
    # No proxy from the environment may see a prompt. There is no TLS on loopback, so no certificates are loaded.
    return httpx.Client(trust_env=False, verify=False, timeout=timeout, headers={"Connection": "close"})


class Client:
    """Raises httpx.TransportError when the process has died."""

    def __init__(self, http: httpx.Client, address: Address) -> None:
        self._http = http
        self._url = address.url
        self._headers = {"Authorization": f"Bearer {address.key}"}

    def post(self, path: str, body: Json) -> Json:
        return _checked(self._http.post(self._url + path, json=body, headers=self._headers).content)

    def stream(self, path: str, body: Json) -> Iterator[Json]:
        """The events of a call. Closing the iterator stops the model."""
        body = body | {"stream": True, "return_progress": True}
        with self._http.stream("POST", self._url + path, json=body, headers=self._headers) as response:
            if response.is_error:
                _checked(response.read())
            # Split as bytes: text would also be split at the Unicode line separators that a model may write.
            pending = b""
            for received in response.iter_bytes():
                *lines, pending = (pending + received).split(b"\n")
                yield from (_checked(line[6:]) for line in lines if line.startswith(b"data: {"))


def _checked(content: bytes) -> Json:
    answer: Json = json.loads(content.decode(errors="replace"))
    if error := answer.get("error"):
        if "context size" in error["message"].lower():
            raise context_full()
        raise RejectedError(f"The local model could not answer: {error['message'].splitlines()[0][:200]}")
    return answer
