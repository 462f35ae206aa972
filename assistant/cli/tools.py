"""`heed tools` and `heed mcp`."""

import argparse
from pathlib import Path

from assistant.cli.command import Commands, add_command, add_group
from assistant.cli.output import show, show_json, tell
from assistant.domain.calls import Json
from assistant.domain.errors import InputError
from assistant.domain.text import shorten
from assistant.service.core import Heed


def register(commands: Commands) -> None:
    group = add_group(commands, "tools", "list tools, or manage MCP servers and approvals", _list)
    add_command(group, "list", "list every tool and its approval", _list)
    add = add_command(group, "add", "add an MCP server", _add, json=False)
    add.add_argument("name", metavar="NAME")
    add.add_argument("target", nargs="+", metavar="URL_OR_COMMAND", help="put -- before a command that has options")
    add.add_argument("--env", action="append", default=[], metavar="KEY=VALUE", help="for a command")
    add.add_argument("--header", action="append", default=[], metavar="KEY:VALUE", help="for a URL")
    copy = add_command(group, "import", "add the servers of an mcpServers JSON file", _import, json=False)
    copy.add_argument("file", type=Path)
    add_command(group, "remove", "remove an MCP server", _remove, json=False).add_argument("name", metavar="NAME")
    add_command(group, "refresh", "ask the servers for their tools again", _refresh)
    allow = add_command(group, "allow", "say when a server's tool may run", _allow, json=False)
    allow.add_argument("tool", metavar="TOOL")
    allow.add_argument("approval", choices=("ask", "always", "never"))
    allow.add_argument("--read-only", action="store_true", help="it changes nothing, so it is not recorded as a change")
    profile = add_command(group, "profile", "show or correct what rules take a tool to do", _profile)
    profile.add_argument("tool", metavar="TOOL")
    profile.add_argument("line", metavar="PROFILE", nargs="?", help='such as "payments: sum=price"; "" reads it again')
    add_command(commands, "mcp", "serve memory and rules to other agents over MCP", _serve, json=False)


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import servers

    rows = servers.tools(heed)
    if args.json:
        show_json([row.as_json() for row in rows])
    else:
        width = max(len(row.spec.name) for row in rows)
        for row in rows:
            trust = f"{row.server}, {row.approval}" if row.server else "built in"
            show(f"{row.spec.name:<{width}}  {row.spec.effect:<6}  {trust:<16}  {shorten(row.spec.description, 70)}")
            if row.server and row.profile:
                show(f"{'':<{width}}  {row.profile}")
    for problem in heed.toolbox.servers.problems():
        tell(problem)


def _add(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.servers import add

    first, *rest = args.target
    entry: Json
    if first.startswith(("http://", "https://")) and not rest and not args.env:
        entry = {"url": first, "headers": _pairs(args.header, ":")}
    elif "://" not in first and not args.header:
        command = str(Path(first).absolute()) if Path(first).name != first else first  # heed starts from any folder
        entry = {"command": command, "args": rest, "env": _pairs(args.env, "=")}
    else:
        raise InputError("Give either an http(s) URL, with --header, or a command, with --env.")
    rows = add(heed, args.name, {key: value for key, value in entry.items() if value})
    names = shorten(", ".join(row.spec.name for row in rows), 600)
    tell(
        f"Added {args.name}: {names}. heed asks before it runs one." if rows else f"Added {args.name}. It has no tools."
    )


def _pairs(given: list[str], separator: str) -> dict[str, str]:
    if not all(separator in pair for pair in given):
        raise InputError(f"Write each as KEY{separator}VALUE.")
    return {key.strip(): value.strip() for key, value in (pair.split(separator, 1) for pair in given)}


def _import(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.servers import add_from

    names = add_from(heed, args.file)
    tell(f"Added {', '.join(names)}. `heed tools` lists their tools." if names else "That file has no new server.")


def _remove(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.servers import remove

    remove(heed, args.name)
    tell(f"Removed {args.name}.")


def _refresh(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import servers

    servers.refresh(heed)
    _list(heed, args)
    return 1 if heed.toolbox.servers.problems() else 0


def _allow(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.servers import trust

    trust(heed, args.tool, args.approval, args.read_only)
    tell(f"{args.tool}: {args.approval}{', read-only' if args.read_only else ''}.")


def _profile(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service.rules import describe_tool

    line = describe_tool(heed, args.tool, args.line).line()
    if args.json:
        show_json({"name": args.tool, "profile": line or None})
    elif line:
        show(line)
    else:
        tell(f"No model could read {args.tool}. Give its profile, or heed will ask wherever a rule may apply.")
    return 0 if line else 1


def _serve(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.mcp_server import build_server

    build_server(heed).run()
