"""`heed today`, `heed actions`, `heed undo` and `heed drafts`."""

import argparse
from datetime import time
from pathlib import Path

from assistant.cli.command import Commands, add_command, add_group, positive
from assistant.cli.output import show, show_json, tell
from assistant.domain.errors import InputError
from assistant.service.core import Heed

_RECENT = 50


def register(commands: Commands) -> None:
    today = add_command(commands, "today", "show the day's events, due reminders and what needs confirming", _today)
    today.add_argument("--notify-at", metavar="HH:MM", help='send this as a notification each day, or "off"')
    add_command(commands, "actions", "list the latest changes that tools made", _actions)
    undo = add_command(commands, "undo", "take back a change", _undo, json=False)
    undo.add_argument("id", type=positive, nargs="?", metavar="ID", help="from `heed actions`; the latest if left out")
    drafts = add_group(commands, "drafts", "list email drafts", _drafts)
    opening = add_command(drafts, "open", "open a draft in your mail program", _open_draft, json=False)
    opening.add_argument("file", type=Path, nargs="?", metavar="FILE", help="the newest if left out")


def _today(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.domain.dates import describe
    from assistant.service.today import today

    if args.notify_at:
        _choose_hour(heed, args.notify_at)
    day = today(heed)
    if args.json:
        show_json(day.as_json())
    else:
        show("\n".join([describe(day.now.date()), *(day.lines() or ["Nothing is planned."])]))


def _choose_hour(heed: Heed, said: str) -> None:
    from assistant.config.settings import save_setting

    try:
        hour = None if said == "off" else f"{time.fromisoformat(said.zfill(5)):%H:%M}"
    except ValueError as error:
        raise InputError(f'{said!r} is not a time of day. Write it like 07:30, or "off".') from error
    save_setting(heed.home.settings_file, "day", "brief_at", hour)
    when = f"at {hour} each day, while the app is open or after `heed remind install`"
    tell(f"The brief is sent {when}." if hour else "The brief is no longer sent.")


def _actions(heed: Heed, args: argparse.Namespace) -> None:
    actions = heed.toolbox.ledger.recent(_RECENT)
    if args.json:
        show_json([action.as_json() for action in actions])
        return
    for action in actions:
        undone = "(undone) " if action.state == "undone" else ""
        show(f"{action.id:>5}  {action.at:%Y-%m-%d %H:%M}  {undone}{' '.join(action.call.receipt.split())}")
    if not actions:
        tell("No tool has changed anything yet.")


def _undo(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.actions import undo

    show(undo(heed, args.id))


def _drafts(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.tools.drafts import draft_files

    paths = [str(path) for path in draft_files(heed.home)]
    if args.json:
        show_json(paths)
    elif paths:
        show("\n".join(paths))
    else:
        tell("There are no drafts.")


def _open_draft(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.actions import open_draft

    show(str(open_draft(heed, args.file)))
