"""`heed audit` and `heed audits`. Only their arguments are here, so that `heed --help` stays fast."""

import argparse
from contextlib import suppress
from pathlib import Path

from assistant.cli.command import Commands, Handler, add_command, add_group
from assistant.domain.mechanisms import MAX_ATTEMPTS, TRIAL_TEMPERATURE
from assistant.service.core import Heed

MAX_JOBS = 64
MAX_TRIALS = 100
MAX_HAYSTACK = 20_000


def register(commands: Commands) -> None:
    audit = add_command(commands, "audit", "run a task suite and explain each failure", _handler("audit"))
    audit.add_argument("suite", nargs="?", default="quick", metavar="SUITE", help="a name or a YAML file (quick)")
    audit.add_argument("--method", action="append", metavar="M", help="what to audit (heed); repeat it to compare")
    audit.add_argument("--only", action="append", default=[], metavar="ID", help="run this task; may be repeated")
    audit.add_argument("--tag", action="append", default=[], metavar="T", help="run these tasks; may be repeated")
    audit.add_argument("--trials", type=_Count(MAX_TRIALS), default=1, metavar="N", help="attempts at each task")
    audit.add_argument(
        "--temperature",
        type=_temperature,
        metavar="T",
        help=f"how freely the model answers (0; with trials, {TRIAL_TEMPERATURE})",
    )
    audit.add_argument(
        "--scale", choices=("parallel", "sequential", "agreement"), help="make k attempts, of which one acts"
    )
    audit.add_argument("-k", type=_Count(MAX_ATTEMPTS), default=3, metavar="K", help="how many attempts (3)")
    audit.add_argument(
        "--haystack",
        type=_Count(MAX_HAYSTACK, least=0),
        default=0,
        metavar="N",
        help="play each task among N other memories",
    )
    audit.add_argument("--seed", type=_Count(10**9, least=0), metavar="N", help="repeat the run that had this seed")
    audit.add_argument("--reword", action="store_true", help="run it again in the model's own words, and compare")
    audit.add_argument("--strict", action="store_true", help="also fail invented optional arguments and false claims")
    audit.add_argument("--no-cache", action="store_true", help="make every model call afresh")
    audit.add_argument("--no-replay", action="store_true", help="find causes from the trace alone, which is faster")
    audit.add_argument("--check", action="store_true", help="check the suite itself, with no model")

    audits = add_group(commands, "audits", "list, compare and export past audits", _handler("list_runs"))
    add_command(audits, "list", "list the runs that are kept", _handler("list_runs"))
    add_command(audits, "suites", "list the suites and the methods", _handler("list_suites"))
    show = add_command(audits, "show", "show a run, or explain one of its tasks", _handler("show_run"))
    resume = add_command(audits, "resume", "finish a stopped run, and retry its errors", _handler("resume"))
    export = add_command(audits, "export", "write a run to a file", _handler("export_run"), json=False)
    adopt = add_command(audits, "adopt", "keep a run's lessons, if it shows that they do no harm", _handler("adopt"))
    for parser in (show, resume, export, adopt):
        parser.add_argument("id", type=int, metavar="RUN")
    show.add_argument("task", nargs="?", metavar="TASK")
    export.add_argument("file", type=Path, metavar="FILE", help="ending in .json or .html")
    compare = add_command(audits, "compare", "compare runs on the tasks that they share", _handler("compare"))
    compare.add_argument("ids", type=int, nargs="+", metavar="RUN")
    memory = add_command(audits, "memory", "audit your own memories and rules, on a copy", _handler("audit_memory"))
    memory.add_argument("--sample", type=_Count(100_000), metavar="N", help="how many memories the model examines (30)")
    turns = add_command(audits, "turns", "list the turns that you undid or corrected", _handler("list_turns"))
    turns.add_argument("--save", action="store_true", help="make a graded task of each whose right outcome is known")

    for parser in (audit, resume):
        parser.add_argument("--jobs", type=_Count(MAX_JOBS), default=1, metavar="N", help="tasks to run at once")
        parser.add_argument("--fail-under", type=_rate, metavar="RATE", help="exit 1 below this pass rate: 0.8 or 80%%")


def _handler(name: str) -> Handler:
    def run(heed: Heed, args: argparse.Namespace) -> int | None:
        from auditor import console

        handler: Handler = getattr(console, name)
        return handler(heed, args)

    return run


class _Count:
    def __init__(self, most: int, least: int = 1) -> None:
        self._least, self._most = least, most

    def __call__(self, text: str) -> int:
        if not text.isdecimal() or not self._least <= int(text) <= self._most:
            raise argparse.ArgumentTypeError(f"give a whole number from {self._least} to {self._most}")
        return int(text)


def _temperature(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 2:
            return float(text)
    raise argparse.ArgumentTypeError("give a number from 0 to 2")


def _rate(text: str) -> float:
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise argparse.ArgumentTypeError("give a rate such as 0.8 or 80%")
    return number / 100 if number > 1 or text.endswith("%") else number
