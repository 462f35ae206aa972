"""The tools of the user's servers. Their definitions are kept in the store, so a server starts only when it is used."""

from __future__ import annotations

import json
import math
import re
import threading
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, compress, count
from typing import TYPE_CHECKING

from assistant.config.paths import Home
from assistant.domain.calls import Json, ToolSpec
from assistant.domain.clock import Clock
from assistant.domain.errors import InputError
from assistant.domain.text import printable, shorten, storable
from assistant.store.database import Store
from assistant.tools.arguments import map_text
from assistant.tools.servers.entries import Server, read_servers
from assistant.tools.servers.output import outcome_of
from assistant.tools.tool import Cancelled, NoAnswerError, Outcome, ToolError

if TYPE_CHECKING:
    from assistant.tools.servers.connection import Connection

MAX_DESCRIPTION = 1000
MAX_SCHEMA_CHARACTERS = 64_000
_RETRY_SECONDS = 3600
_UNASKED_SECONDS = 15  # how long a turn waits for a server that it may not even need
_MAX_NAME = 60  # model providers allow 64, and a clash may add a number


@dataclass(frozen=True)
class ServerTool:
    spec: ToolSpec
    server: Server
    call: Callable[[Json, Cancelled], Outcome]

    def run(self, args: Json, cancelled: Cancelled = lambda: False) -> Outcome:
        return self.call(args, cancelled)


@dataclass(frozen=True)
class Listing:
    tools: list[Json]
    problem: str | None


class ServerPool:
    def __init__(self, store: Store, clock: Clock, home: Home, reserved: Collection[str]) -> None:
        self.path = home.servers_file
        self._store = store
        self._clock = clock
        self._reserved = reserved
        self._connections: dict[str, Connection] = {}
        self._offered: tuple[object, list[ServerTool]] = (None, [])
        self._lock = threading.RLock()

    def close(self) -> None:
        while self._connections:
            self._connections.popitem()[1].close()

    def enabled(self) -> list[Server]:
        return [server for server in read_servers(self.path) if not server.entry.get("disabled")]

    def tools(self) -> list[ServerTool]:
        """A broken file or server costs only its own tools. `problems` says why."""
        try:
            servers = self.enabled()
        except (InputError, OSError):
            return []
        with self._lock:
            query = "SELECT fingerprint, tried_at, problem FROM tool_servers"
            tried = {known: (at, problem) for known, at, problem in self._store.db.execute(query)}
            states = [tried.get(server.fingerprint) for server in servers]
            self.refresh(list(compress(servers, map(self._needs_listing, states))), _UNASKED_SECONDS)
            if self._offered[0] != (servers, states):
                self._offered = ((servers, states), self._offer(servers))
            return self._offered[1]

    def listing(self, server: Server) -> Listing | None:
        query = "SELECT tools, problem FROM tool_servers WHERE fingerprint = ?"
        row = self._store.db.execute(query, (server.fingerprint,)).get
        return Listing(json.loads(row[0]), row[1]) if row else None

    def problems(self) -> list[str]:
        try:
            listings = [self.listing(server) for server in self.enabled()]
        except (InputError, OSError) as error:
            return [str(error)]
        return [listing.problem for listing in listings if listing and listing.problem]

    def refresh(self, servers: Sequence[Server], patience: float = math.inf) -> None:
        """Asks these servers for their tools, side by side."""
        with self._lock, ThreadPoolExecutor(8) as threads:
            answers = [threads.submit(self._list, s, min(patience, s.timeout), lambda: False) for s in servers]
            for server, asked in zip(servers, answers, strict=True):
                try:
                    self._keep(server, asked.result(), None)
                except ToolError as error:
                    known = self.listing(server)
                    self._keep(server, known.tools if known else [], str(error))

    def _needs_listing(self, state: tuple[float, str | None] | None) -> bool:
        return state is None or (state[1] is not None and state[0] < self._clock.now().timestamp() - _RETRY_SECONDS)

    def _offer(self, servers: Sequence[Server]) -> list[ServerTool]:
        taken, offered = set(self._reserved), []
        for server in servers:
            listing = self.listing(server)
            for tool in listing.tools if listing else ():
                taken.add(name := _free_name(server.name, tool["name"], taken))
                spec = ToolSpec(name, tool["description"], tool["schema"], outside=True)
                offered.append(ServerTool(spec, server, partial(self._call, server, tool)))
        return offered

    def _call(self, server: Server, tool: Json, args: Json, cancelled: Cancelled) -> Outcome:
        with self._lock:
            # Listing first shows that the server is alive, and that the tool is still the one that was approved.
            tools = self._list(server, server.timeout, cancelled)
            if (known := self.listing(server)) is None or known.tools != tools or known.problem:
                self._keep(server, tools, None)
            if tool not in tools:
                raise ToolError(f"{server.name} has changed or withdrawn {tool['name']}. Nothing was sent; ask again.")
            try:
                connection = self._connections[server.fingerprint]
                return outcome_of(connection.call(tool["name"], args, server.timeout, cancelled))
            except (NoAnswerError, KeyboardInterrupt):
                self._drop(server)
                raise

    def _list(self, server: Server, seconds: float, cancelled: Cancelled) -> list[Json]:
        from assistant.tools.servers.connection import Connection

        if connection := self._connections.get(server.fingerprint):
            with suppress(ToolError):
                return _usable(connection.list_tools(seconds, cancelled))
            self._drop(server)  # it went away while idle: start it afresh
        connection = self._connections[server.fingerprint] = Connection(server)
        try:
            return _usable(connection.list_tools(seconds, cancelled))
        except ToolError as error:
            self._drop(server)
            raise ToolError(str(error)) from error  # no call was sent, so nothing is in doubt

    def _drop(self, server: Server) -> None:
        if connection := self._connections.pop(server.fingerprint, None):
            connection.close()

    def _keep(self, server: Server, tools: list[Json], problem: str | None) -> None:
        row = (storable(server.name), server.fingerprint, json.dumps(tools), self._clock.now().timestamp(), problem)
        with self._store.write() as db:
            db.execute("INSERT OR REPLACE INTO tool_servers VALUES (?, ?, ?, ?, ?)", row)
        self._offered = (None, [])


def _usable(tools: list[Json]) -> list[Json]:
    return list(
        {
            tool["name"]: {
                "name": tool["name"],
                "description": shorten(printable(tool["description"] or tool["name"]), MAX_DESCRIPTION),
                "schema": map_text(tool["schema"], printable),
            }
            for tool in tools
            if len(json.dumps(tool["schema"])) <= MAX_SCHEMA_CHARACTERS
        }.values()
    )


def _free_name(server: str, tool: str, taken: Collection[str]) -> str:
    """The tool's own name, or when that is taken, the server's before it."""
    own, prefixed = (re.sub(r"[^A-Za-z0-9_-]+", "_", name)[:_MAX_NAME] or "_" for name in (tool, f"{server}_{tool}"))
    return next(name for name in chain((own, prefixed), (f"{prefixed}_{n}" for n in count(2))) if name not in taken)
