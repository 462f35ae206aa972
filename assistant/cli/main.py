"""Parses the command line, runs one command, and turns expected errors into a line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Iterable, Sequence

from assistant.cli.command import Commands, Handler
from assistant.cli.output import ProgressLine, tell
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.domain.errors import CancelledError, HeedError
from assistant.service.core import Heed

INTERRUPTED = 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"heed {version('heed-assistant')}")
        parser.exit()


def build_parser(open_app: Handler, registrars: Iterable[Callable[[Commands], None]]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="heed", description="An assistant that acts on what it remembers. With no command, it opens the app."
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    parser.set_defaults(run=open_app, json=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for register in registrars:
        register(commands)
    return parser


def _back_up_if_due(heed: Heed) -> None:
    if heed.has_written:
        from assistant.service import backups

        if problem := backups.daily(heed):
            tell(f"heed: {problem}")


def run(parser: argparse.ArgumentParser, argv: Sequence[str] | None = None) -> int:
    args = parser.parse_args(argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        with Heed(Home.locate(), environment_clock()) as heed:
            heed.progress = ProgressLine()
            status = args.run(heed, args) or 0
            _back_up_if_due(heed)
            return status
    except HeedError as error:
        tell(f"heed: {error}")
        return error.exit_status
    except (KeyboardInterrupt, CancelledError):
        tell("heed: stopped.")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone. Without this, Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        tell(f"heed: {error.filename or 'a file'} cannot be used: {error.strerror or error}.")
        return 1
