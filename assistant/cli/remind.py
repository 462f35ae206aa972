"""`heed remind`."""

import argparse

from assistant.cli.command import Commands, add_command, add_group, run_tool
from assistant.cli.output import show, show_json, tell
from assistant.service.core import Heed

_WHICH = "words from the reminder"


def register(commands: Commands) -> None:
    group = add_group(commands, "remind", "announce the reminders that have come due", _fire)
    add_command(group, "list", "list the reminders that are not done", _list)
    add = add_command(group, "add", "set a reminder", _add)
    add.add_argument("text", metavar="TEXT")
    add.add_argument("due", metavar="WHEN", help='ISO 8601, or a phrase such as "tomorrow at 9"')
    add.add_argument("--repeat", help='an RRULE, or a phrase such as "every Monday"')
    done = add_command(group, "done", "mark a reminder as done", _done)
    done.add_argument("reminder", metavar="WORDS", help=_WHICH)
    done.add_argument("--cancel", action="store_true", help="stop all its repeats too")
    snooze = add_command(group, "snooze", "put a reminder off", _snooze)
    snooze.add_argument("reminder", metavar="WORDS", help=_WHICH)
    snooze.add_argument("until", nargs="?", metavar="WHEN", help="ten minutes later if left out")
    edit = add_command(group, "edit", "change a reminder's words, time or repeat", _edit)
    edit.add_argument("reminder", metavar="WORDS", help=_WHICH)
    edit.add_argument("--text", help="the new words")
    edit.add_argument("--due", metavar="WHEN", help="when it is next due; its repeats count from there")
    edit.add_argument("--repeat", help='as for `add`; "none" stops the repeats')
    travels = "keep its hour on the local clock in another time zone, or stay on home time"
    edit.add_argument("--travels", action=argparse.BooleanOptionalAction, help=travels)
    install = add_command(group, "install", "make reminders fire while the app is closed", _install, json=False)
    install.add_argument("--print", choices=("cron", "schtasks"), help="print a line for that scheduler instead")
    add_command(group, "uninstall", "remove the timer", _uninstall, json=False)


def _fire(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import calendars, reminders, today

    fired = reminders.fire_due(heed)
    if args.json:
        show_json([reminder.as_json() for reminder in fired])
    elif fired:
        show("\n".join(reminder.line for reminder in fired))
    calendars.refresh(heed)  # its problems are kept for Today
    today.send_brief(heed)


def _list(heed: Heed, args: argparse.Namespace) -> None:
    run_tool(heed, args, "reminder_list", {})


def _add(heed: Heed, args: argparse.Namespace) -> None:
    run_tool(heed, args, "reminder_create", {"text": args.text, "due": args.due, "repeat": args.repeat})


def _done(heed: Heed, args: argparse.Namespace) -> None:
    run_tool(heed, args, "reminder_done", {"reminder": args.reminder, "cancel": args.cancel})


def _snooze(heed: Heed, args: argparse.Namespace) -> None:
    run_tool(heed, args, "reminder_snooze", {"reminder": args.reminder, "until": args.until})


def _edit(heed: Heed, args: argparse.Namespace) -> None:
    wanted = {name: getattr(args, name) for name in ("reminder", "text", "due", "repeat", "travels")}
    run_tool(heed, args, "reminder_edit", wanted)


def _install(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.reminders import SCHEDULER_LINES, timer

    if args.print:
        show(SCHEDULER_LINES[args.print]())
        return
    found = timer()
    found.install()
    tell(f"Reminders are now checked every minute. Wrote {', '.join(map(str, found.files))}.")


def _uninstall(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.reminders import timer

    timer().uninstall()
    tell("Reminders now fire only while the app is open.")
