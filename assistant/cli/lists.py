"""`heed lists`."""

import argparse

from assistant.cli.command import Commands, add_command, add_group, run_tool
from assistant.service.core import Heed


def register(commands: Commands) -> None:
    group = add_group(commands, "lists", "show your lists, or change one", _run)
    add_command(group, "show", "show one list, or all", _run).add_argument("list", nargs="?", metavar="LIST")
    for name, summary, items in (
        ("add", "add items, starting the list if it is new", "*"),
        ("tick", "tick items as done", "+"),
        ("remove", "take items off a list", "+"),
        ("delete", "delete a whole list", None),
    ):
        parser = add_command(group, name, summary, _run)
        parser.set_defaults(tool=f"list_{name}" if items else "list_remove")
        parser.add_argument("list", metavar="LIST")
        if items:
            parser.add_argument("items", nargs=items, metavar="ITEM")


def _run(heed: Heed, args: argparse.Namespace) -> None:
    given = vars(args)
    run_tool(
        heed, args, given.get("tool", "list_show"), {name: given[name] for name in ("list", "items") if name in given}
    )
