"""`heed calendar`."""

import argparse
import getpass
import os
import sys
from datetime import timedelta
from pathlib import Path

from assistant.cli.command import Commands, add_command, add_group
from assistant.cli.output import show, show_json, tell
from assistant.service.core import Heed

_NAME = "what to call it in heed"


def register(commands: Commands) -> None:
    group = add_group(commands, "calendar", "show the coming week, or manage calendars", _list)
    listing = add_command(group, "list", "show the events of a period", _list)
    listing.add_argument("start", nargs="?", metavar="FROM", help="a date or a phrase; the coming week if left out")
    listing.add_argument("end", nargs="?", metavar="TO", help="the last day; the same as FROM if left out")
    add_command(group, "import", "copy in the events of an .ics file", _import).add_argument("file", type=Path)
    export = add_command(group, "export", "write heed's own events to an .ics file", _export, json=False)
    export.add_argument("file", type=Path)
    subscribe = add_command(group, "subscribe", "follow an .ics file or URL", _subscribe, json=False)
    subscribe.add_argument("source", metavar="FILE_OR_URL")
    subscribe.add_argument("--name", help=_NAME)
    connect = add_command(group, "connect", "read a CalDAV account and publish to it", _connect, json=False)
    connect.add_argument("url", metavar="URL")
    connect.add_argument("--user", required=True)
    connect.add_argument("--calendar", help='the calendar to publish to; one called "heed" is made if left out')
    connect.add_argument("--name", help=_NAME)
    add_command(group, "sources", "list the calendars that heed follows", _sources)
    add_command(group, "refresh", "read them again now, and publish", _refresh, json=False)
    add_command(group, "remove", "stop following a calendar", _remove, json=False).add_argument("name", metavar="NAME")


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.calendars import events_between

    today = heed.clock.now().date()
    start = getattr(args, "start", None)
    span = (start, args.end or start) if start else (str(today), str(today + timedelta(days=6)))
    events = events_between(heed, *span)
    if args.json:
        show_json([event.as_json() for event in events])
    elif events:
        show("\n".join(event.line for event in events))
    else:
        tell("Nothing is on the calendar then.")


def _import(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.calendars import import_file

    imported = import_file(heed, args.file)
    if args.json:
        show_json({"added": imported.added, "updated": imported.updated, "skipped": imported.skipped})
    else:
        show(imported.receipt)


def _export(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.calendars import export_file

    tell(f"Events written to {args.file}: {export_file(heed, args.file)}.")


def _subscribe(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.calendars import subscribe

    source, notes = subscribe(heed, args.source, args.name)
    tell("\n".join([f"Following {source.name}.", *notes]))


def _connect(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service.calendars import PASSWORD_VARIABLE, connect

    asks = sys.stdin.isatty() and not os.environ.get(PASSWORD_VARIABLE)
    password = getpass.getpass(f"Password for {args.user}: ") if asks else None
    source, notes = connect(heed, args.url, args.user, password, args.calendar, args.name)
    tell("\n".join([f"Connected {source.name}.", *notes]))
    return 1 if notes else 0


def _sources(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.calendars import followed

    sources = followed(heed)
    if args.json:
        show_json([source.as_json() for source in sources])
    elif sources:
        show("\n".join(f"{s.name}  {s.kind}  {s.where}  {s.problem or ''}".rstrip() for s in sources))
    else:
        tell("heed follows no calendar. Add one with `heed calendar subscribe` or `heed calendar connect`.")


def _refresh(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service.calendars import refresh

    notes = refresh(heed, force=True)
    tell("\n".join(notes) or "The calendars are up to date.")
    return 1 if notes else 0


def _remove(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.calendars import remove

    remove(heed, args.name)
    tell(f"No longer following {args.name}.")
