"""`heed export`, `heed backup`, `heed restore` and `heed doctor`."""

import argparse
from dataclasses import asdict
from pathlib import Path

from assistant.cli.command import Commands, add_command
from assistant.cli.output import agrees, show, show_json, tell
from assistant.service.core import Heed


def register(commands: Commands) -> None:
    export = add_command(commands, "export", "write everything to a file that `heed import` restores", _export)
    export.add_argument("file", metavar="FILE", type=Path, help="JSON, or Markdown for reading if it ends in .md")

    backup = add_command(commands, "backup", "back up now, besides the daily backup", _backup)
    where = backup.add_mutually_exclusive_group()
    where.add_argument("file", metavar="FILE", type=Path, nargs="?", help="a new file (default: heed's own folder)")
    where.add_argument("--list", action="store_true", help="list the backups, oldest first")

    restore = add_command(commands, "restore", "go back to a backup; what it replaces is kept", _restore)
    which = restore.add_mutually_exclusive_group()
    which.add_argument("backup", metavar="BACKUP", nargs="?", help="its number, name or path (default: the latest)")
    which.add_argument("--empty", action="store_true", help="start afresh instead")
    restore.add_argument("--yes", action="store_true", help="do not ask first")

    add_command(commands, "doctor", "check the store, the models and the tools", _doctor)


def _export(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.export.run import export_file

    export_file(heed, args.file)
    _wrote(args.file, args)


def _backup(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import backups

    if not args.list:
        _wrote(backups.make(heed, args.file), args)
    elif args.json:
        show_json([{"number": one.number, "kind": one.kind, "file": one.path} for one in backups.listing(heed)])
    elif found := backups.listing(heed):
        show("\n".join(f"{one.number:>5}  {one.label:<10}  {one.kind:<14}  {one.path}" for one in found))
    else:
        tell("There are no backups yet. `heed backup` makes one.")


def _wrote(path: Path, args: argparse.Namespace) -> None:
    if args.json:
        show_json({"file": path})
    else:
        tell(f"Wrote {path}.")


def _restore(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import backups

    backup = None if args.empty else backups.choose(heed, args.backup)
    what = backup.name if backup else "an empty store"
    if not args.yes and backups.is_in_use(heed):
        change = f"all that heed holds with {what}"
        if not agrees(f"Replace {change}?", f"This would replace {change}. Add --yes to do so."):
            return 1
    kept = backups.restore(heed, backup)
    if args.json:
        show_json({"restored": backup, "kept": kept})
    else:
        tell(f"Restored {what}." + (f" What it replaced is kept as {kept}." if kept else ""))
    return 0


def _doctor(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service.doctor import checks

    found = []
    for check in checks(heed):
        found.append(check)
        if not args.json:
            remedy = f"\n      {check.remedy}" if check.remedy else ""
            show(f"{'ok' if check.ok else 'FIX':<5} {check.name[0].upper()}{check.name[1:]}: {check.detail}{remedy}")
    is_well = all(check.ok for check in found)
    if args.json:
        show_json({"ok": is_well, "checks": [asdict(check) for check in found]})
    return 0 if is_well else 1
