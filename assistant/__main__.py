"""The composition root: the one place that joins the assistant and the auditor."""

import argparse
import gc
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from assistant.cli.command import Commands
from assistant.cli.main import build_parser, run
from assistant.domain.errors import InputError
from assistant.service.core import Heed

if TYPE_CHECKING:
    from textual.app import App
    from textual.widget import Widget

    from assistant.tui.app import HeedApp
    from assistant.tui.background import Lane


def registrars() -> list[Callable[[Commands], None]]:
    from assistant.cli import (
        ask,
        calendar,
        imports,
        lessons,
        lists,
        memory,
        models,
        people,
        remind,
        rules,
        safekeeping,
        today,
        tools,
    )
    from auditor import commands as audit

    day = (today, calendar, remind, lists)
    modules = (ask, memory, people, rules, lessons, audit, *day, tools, models, imports, safekeeping)
    return [module.register for module in modules]


def build_app(heed: Heed) -> "HeedApp":
    """The app with the auditor's parts, which are imported only when the user reaches for them."""
    from assistant.tui.app import HeedApp

    def audit_panel(heed: Heed, should_yield: Callable[[], bool]) -> "Widget":
        from auditor.panel import AuditPanel

        return AuditPanel(heed, should_yield)

    async def save_turn(app: "App[Any]", heed: Heed, lane: "Lane", message_id: int) -> None:
        from auditor.panel.my_turns import save_turn

        await save_turn(app, heed, lane, message_id)

    return HeedApp(heed, audit_panel, save_turn)


def open_app(heed: Heed, args: argparse.Namespace) -> int | None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError('The app needs a terminal. In a script or a pipe, use: heed ask "TEXT"')
    gc.disable()  # until the first paint: importing makes many objects and hardly any garbage
    app = build_app(heed)
    if error := app.run():
        raise error
    return app.return_code


def main(argv: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    # With no arguments the app opens, and its first paint need not wait for a parser for every command.
    return run(build_parser(open_app, registrars() if arguments else []), arguments)


if __name__ == "__main__":
    sys.exit(main())
