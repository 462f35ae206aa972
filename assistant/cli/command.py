"""How a module adds commands: a `register(commands)` function that calls `add_command`."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from assistant.cli.output import show, show_json
from assistant.domain.text import shorten
from assistant.service.core import Heed

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse._SubParsersAction

# Returns the exit status; None is 0. It imports what it needs when it runs, so that `--help` stays fast.
Handler = Callable[[Heed, argparse.Namespace], int | None]


def add_command(
    commands: Commands, name: str, summary: str, run: Handler, json: bool = True
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
    if json:
        # Suppressed when absent, so that `heed models --json list` and `heed models list --json` agree.
        parser.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print JSON")
    parser.set_defaults(run=run)
    return parser


def reads_words(run: Handler) -> Handler:
    """For a command that has the model read the user's words: it warns when the model failed."""

    def watched(heed: Heed, args: argparse.Namespace) -> int | None:
        if vars(args).get("verbatim"):
            return run(heed, args)
        from assistant.service.model_failures import warning_if_model_fails

        with warning_if_model_fails(heed):
            return run(heed, args)

    return watched


def run_tool(heed: Heed, args: argparse.Namespace, tool: str, arguments: dict[str, object]) -> None:
    """Runs a built-in tool, and prints its receipt or its result."""
    from assistant.service.actions import run_builtin

    call = run_builtin(heed, tool, arguments)
    if args.json:
        show_json(call.result)
    else:
        show(call.receipt)


def add_group(commands: Commands, name: str, summary: str, default: Handler) -> Commands:
    """A command with subcommands, which runs `default` when none is given."""
    return add_command(commands, name, summary, default).add_subparsers(title="commands", metavar="COMMAND")


def add_with_id(group: Commands, name: str, summary: str, run: Handler) -> argparse.ArgumentParser:
    parser = add_command(group, name, summary, run)
    parser.add_argument("id", metavar="ID", type=positive)
    return parser


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and text.strip("0")):
        raise argparse.ArgumentTypeError(f"{shorten(text, 20)!r} is not a whole number above 0")
    if len(text) > 15:
        raise argparse.ArgumentTypeError(f"{shorten(text, 20)} is too large")
    return int(text)
