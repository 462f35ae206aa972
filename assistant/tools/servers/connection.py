"""One live connection to an MCP server, for blocking callers. Every wait has a limit."""

import logging
import os
import tempfile
from collections.abc import Awaitable, Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AsyncExitStack, ExitStack
from typing import Any, TextIO, TypeVar, cast

import anyio
from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.sse import sse_client
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared._httpx_utils import create_mcp_http_client
from mcp.types import INVALID_PARAMS, INVALID_REQUEST, METHOD_NOT_FOUND

from assistant.domain.calls import Json
from assistant.domain.text import shorten
from assistant.memory.secrets import mask
from assistant.tools.servers.entries import Server
from assistant.tools.tool import Cancelled, NoAnswerError, ToolError

T = TypeVar("T")

MAX_TOOLS = 500
_POLL_SECONDS = 0.1
_REFUSALS = (INVALID_PARAMS, INVALID_REQUEST, METHOD_NOT_FOUND)

# Without a handler, the library's tracebacks would be printed over the app.
for _name in ("mcp", "client"):
    logging.getLogger(_name).addHandler(logging.NullHandler())


class Connection:
    """Raises ToolError when the server refused, and NoAnswerError when nothing is known. Close it after the latter."""

    def __init__(self, server: Server) -> None:
        self._name = server.name
        entry = server.expanded()
        self._resources = ExitStack()
        self._errors = self._resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._portal = self._resources.enter_context(start_blocking_portal())
        self._client: Future[Client] = Future()
        self._holder = self._portal.start_task_soon(self._hold, entry)

    def close(self) -> None:
        """Ends the server's process too, and with it any work that was cancelled."""
        self._portal.call(self._portal.stop, True)
        self._resources.close()

    def list_tools(self, seconds: float, cancelled: Cancelled) -> list[Json]:
        async def pages(client: Client) -> list[Json]:
            tools: list[Json] = []
            cursor, seen = None, set[str | None]()
            while cursor not in seen and len(tools) < MAX_TOOLS:  # the last page has no cursor, like the first
                seen.add(cursor)
                page = await client.list_tools(cursor=cursor)
                tools += [{"name": t.name, "description": t.description, "schema": t.input_schema} for t in page.tools]
                cursor = page.next_cursor or None
            return tools[:MAX_TOOLS]

        return self._ask(pages, seconds, cancelled)

    def call(self, tool: str, args: Json, seconds: float, cancelled: Cancelled) -> Any:
        return self._ask(lambda client: client.call_tool(tool, args), seconds, cancelled)

    async def _hold(self, entry: Json) -> None:
        async with AsyncExitStack() as stack:
            if "command" in entry:
                parameters = StdioServerParameters(
                    **{k: entry[k] for k in ("command", "args", "env", "cwd") if k in entry}
                )
                transport = stdio_client(parameters, errlog=cast(TextIO, self._errors))
            elif entry.get("type") == "sse":
                transport = sse_client(entry["url"], entry.get("headers"))
            else:
                http = await stack.enter_async_context(create_mcp_http_client(entry.get("headers")))
                # A farewell to a server that hangs would hang too.
                transport = streamable_http_client(entry["url"], http_client=http, terminate_on_close=False)
            self._client.set_result(await stack.enter_async_context(Client(transport, cache=None)))
            await anyio.sleep_forever()

    def _ask(self, request: Callable[[Client], Awaitable[T]], seconds: float, cancelled: Cancelled) -> T:
        client = self._await(self._client, seconds, cancelled)
        return self._await(self._portal.start_task_soon(request, client), seconds, cancelled)

    def _await(self, answer: Future[T], seconds: float, cancelled: Cancelled) -> T:
        name = self._name
        either: list[Future[Any]] = [answer, self._holder]
        for _ in range(max(1, round(seconds / _POLL_SECONDS))):
            if wait(either, _POLL_SECONDS, FIRST_COMPLETED).done:
                break
            if cancelled():
                raise NoAnswerError(f"The call to {name} was cancelled.")
        else:
            raise NoAnswerError(f"The server {name} did not answer within {seconds:g} seconds.")
        error = (answer if answer.done() else self._holder).exception()
        if error is None:
            return answer.result()
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        reason = shorten(mask(str(error)[:2000] or type(error).__name__), 200).rstrip(".")
        if isinstance(error, MCPError) and error.code in _REFUSALS:
            raise ToolError(f"The server {name} refused: {reason}.") from error
        raise NoAnswerError(f"The server {name} failed: {reason}{self._last_words()}.") from error

    def _last_words(self) -> str:
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - 2000))
        lines = self._errors.read().decode(errors="replace").strip().splitlines()
        return f" ({shorten(mask(lines[-1]), 200)})" if lines else ""
