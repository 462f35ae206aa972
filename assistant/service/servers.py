"""The user's MCP servers, their tools, and the health of everything that tools depend on."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.errors import HeedError, InputError
from assistant.service.core import Heed
from assistant.tools.calendar.sources import sources
from assistant.tools.servers.entries import Server, checked, read_servers, write_server
from assistant.tools.sharing import dav
from assistant.tools.timer import system_timer
from assistant.tools.trust import Approval


@dataclass(frozen=True)
class ToolRow:
    spec: ToolSpec
    server: str | None  # None is built in
    approval: Approval
    profile: str  # what rules take it to do; empty until it has been read

    def as_json(self) -> Json:
        return {
            "name": self.spec.name,
            "description": self.spec.description,
            "server": self.server,
            "effect": self.spec.effect,
            "approval": self.approval,
            "parameters": self.spec.parameters,
            "profile": self.profile or None,
        }


def tools(heed: Heed) -> list[ToolRow]:
    toolbox = heed.toolbox
    owners = {tool.spec.name: tool.server.name for tool in toolbox.servers.tools()}
    return [
        ToolRow(spec, owners.get(spec.name), toolbox.approval(spec.name), heed.guard.profiles.known(spec).line())
        for spec in toolbox.specs()
    ]


def add(heed: Heed, name: str, entry: Json) -> list[ToolRow]:
    """Adds a server if it answers, and returns its tools."""
    pool, server = heed.toolbox.servers, checked(name, entry)
    if any(other.name == name for other in read_servers(pool.path)):
        raise InputError(f"There is already a server called {name}. Remove it first with `heed tools remove`.")
    pool.refresh([server])
    if (listing := pool.listing(server)) and listing.problem:
        raise HeedError(f"{listing.problem} It was not added.")
    write_server(pool.path, name, entry)
    return [row for row in tools(heed) if row.server == name]


def add_from(heed: Heed, path: Path) -> list[str]:
    """Copies in the servers of another client's `mcpServers` file, and returns the names that were new."""
    target = heed.toolbox.servers.path
    if not path.is_file():
        raise InputError(f"There is no file {path}.")
    present = {server.name for server in read_servers(target)}
    new = [server for server in read_servers(path) if server.name not in present]
    for server in new:
        write_server(target, server.name, server.entry)
    return [server.name for server in new]


def remove(heed: Heed, name: str) -> None:
    write_server(heed.toolbox.servers.path, name, None)


def refresh(heed: Heed) -> None:
    heed.toolbox.servers.refresh(heed.toolbox.servers.enabled())


def trust(heed: Heed, tool: str, approval: Approval, read_only: bool) -> None:
    heed.toolbox.set_approval(tool, approval)
    heed.toolbox.set_read_only(tool, read_only)


def checks(heed: Heed) -> list[tuple[str, bool, str]]:
    """Name, verdict and detail, for `heed doctor`. Nothing is started and nothing is fetched."""
    try:
        found = [_check_server(heed, server) for server in heed.toolbox.servers.enabled()]
    except InputError as error:
        found = [("MCP servers", False, str(error))]
    for source in sources(heed.store.db):
        problem = dav.MISSING_EXTRA if source.kind == "caldav" and not dav.is_installed() else source.problem
        found.append((f"Calendar {source.name}", problem is None, problem or source.where))
    timer = system_timer()
    closed = "`heed remind install` makes them fire while the app is closed"
    return [*found, ("Reminders", True, "the timer is installed" if timer and timer.installed else closed)]


def _check_server(heed: Heed, server: Server) -> tuple[str, bool, str]:
    name, command = f"MCP server {server.name}", server.entry.get("command")
    if command and "${" not in command and "cwd" not in server.entry and not shutil.which(command):
        return name, False, f"{command} is not installed. Install it, or correct {heed.toolbox.servers.path}."
    if (listing := heed.toolbox.servers.listing(server)) is None:
        return name, True, "not started yet"
    return name, listing.problem is None, listing.problem or f"{len(listing.tools)} tools"
