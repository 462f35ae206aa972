"""`heed import` and `heed imports`."""

import argparse
from dataclasses import asdict
from pathlib import Path

from assistant.cli.command import Commands, add_command, add_group, positive
from assistant.cli.output import agrees, show, show_json, tell
from assistant.service.core import Heed


def register(commands: Commands) -> None:
    summary = "bring in a ChatGPT, Claude, mem0 or heed export, notes, CSV, JSON Lines or a calendar"
    bring = add_command(commands, "import", summary, _import)
    bring.add_argument("file", metavar="FILE", type=Path, help="a file, a zip or a folder; the format is detected")
    bring.add_argument("--verbatim", action="store_true", help="store each statement as it is; no model reads it")
    bring.add_argument("--preview", action="store_true", help="show what would be added and its cost; change nothing")
    bring.add_argument("--dates", choices=("day-first", "month-first"), help="how to read a date such as 01/02/2026")
    bring.add_argument("--me", metavar="NAME", help="the speaker or user in the file who is you")
    bring.add_argument("--trust", action="store_true", help="this heed export is yours: its rules apply at once")

    group = add_group(commands, "imports", "list, read through and undo imports", _list)
    add_command(group, "list", "list imports, oldest first", _list)
    add_command(group, "read", "have the model read what was imported now, instead of in the app's idle time", _read)
    undo = add_command(group, "undo", "remove everything that an import added", _undo)
    undo.add_argument("id", metavar="ID", type=positive, nargs="?", help="its number (default: the latest)")
    undo.add_argument("--yes", action="store_true", help="do not ask first")


def _import(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.imports.run import Options, import_file

    report = import_file(heed, args.file, Options(args.verbatim, args.preview, args.dates, args.me, args.trust))
    for note in report.notes:
        tell(note)
    if args.json:
        keys = (
            "added",
            "skipped",
            "replies",
            "to_read",
            "format",
            *(("cost_usd",) if args.preview else ("import_id",)),
        )
        show_json({key: getattr(report, key) for key in keys})
        return
    counts = {
        "replies kept": report.replies,
        "already here": report.known,
        "forgotten earlier": report.forgotten,
        "left out": report.unreadable,
    }
    details = "".join(f", {count:,} {what}" for what, count in counts.items() if count)
    show(f"{args.file.name} ({report.format}): {report.added:,} {'to add' if args.preview else 'added'}{details}.")
    for sample in report.samples:
        show(f"  {sample}")
    if report.to_read:
        from assistant.service.imports.cost import cost_notice

        if not args.preview:
            tell(_WHAT_NEXT)
        if notice := cost_notice(heed, report.cost_usd):
            remedy = "add --verbatim" if args.preview else "run `heed imports undo` and import it with --verbatim"
            tell(f"{notice} To avoid that, set privacy.learn_locally, or {remedy}.")
        elif args.preview:
            tell("Reading it costs nothing with your model.")


_WHAT_NEXT = "It can be searched now. The model reads it while the app is idle, or at once with `heed imports read`."


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.imports.history import imports

    found = imports(heed)
    if args.json:
        show_json([asdict(made) | {"at": made.at.isoformat(timespec="seconds")} for made in found])
        return
    for made in found:
        unread = f", {made.unread:,} not read yet" if made.unread else ""
        stopped = "" if made.finished else "; stopped midway, import it again to go on"
        size = f"{made.messages:,} messages{unread}{stopped}"
        show(f"{made.id:>5}  {made.at:%Y-%m-%d}  {made.name} ({made.format}): {size}")
    if not found:
        tell("Nothing has been imported. Try: heed import FILE --preview")


def _read(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.imports.cost import cost_notice, waiting_cost
    from assistant.service.imports.run import read_imported

    if notice := cost_notice(heed, waiting_cost(heed)):
        tell(notice)
    count = read_imported(heed)
    if args.json:
        show_json({"read": count})
    else:
        tell(f"Read {count:,} messages." if count else "There is nothing left to read.")


def _undo(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service.imports import history

    made = history.find(heed, args.id)
    what = f"{made.messages:,} messages of {made.name}, and their memories"
    if not (args.yes or agrees(f"Remove {what}?", f"This would remove {what}. Add --yes to do so.")):
        return 1
    history.undo(heed, made.id)
    if args.json:
        show_json({"removed": made.messages})
    else:
        tell(f"Removed {what}.")
    return 0
