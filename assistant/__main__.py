"""The composition root: the one place that joins the assistant and the auditor."""

import argparse
import sys
from collections.abc import Callable, Sequence

from assistant.cli.command import Commands
from assistant.cli.main import build_parser, run
from assistant.service.core import Heed

REGISTRARS: list[Callable[[Commands], None]] = []


def open_app(heed: Heed, args: argparse.Namespace) -> None:
    raise NotImplementedError


def main(argv: Sequence[str] | None = None) -> int:
    return run(build_parser(open_app, REGISTRARS), argv)


if __name__ == "__main__":
    sys.exit(main())
