"""`heed rules`."""

from __future__ import annotations

import argparse
import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from assistant.cli.command import Commands, add_command, add_group, add_with_id, positive, reads_words
from assistant.cli.output import show, show_json, tell
from assistant.domain.errors import InputError
from assistant.service.core import Heed

if TYPE_CHECKING:
    from assistant.rules.form import Rule


def register(commands: Commands) -> None:
    group = add_group(commands, "rules", "see, test and change the rules that heed keeps to", _list)
    add_command(group, "list", "list the rules in force, and how each is read", _list)
    add_command(group, "add", "pin a rule", reads_words(_add)).add_argument("text", metavar="TEXT")

    check = add_command(group, "check", "say whether a call would be allowed, without running it", _check)
    check.add_argument("tool", metavar="TOOL")
    check.add_argument("arguments", metavar="ARGS_JSON")

    add_with_id(group, "show", "show a rule and what it has stopped", _show)
    correct = add_with_id(
        group, "correct", "give a rule another form, in the form language or in plainer words", _correct
    )
    correct.add_argument("text", metavar="TEXT", help='"" goes back to its own words')
    limit = add_with_id(group, "limit", "end a rule after a given day", _limit)
    limit.add_argument("until", metavar="UNTIL", help='a day or a period, such as "30 June"; "" is for good')
    add_with_id(group, "lift", "end a rule now", _lift)
    add_with_id(group, "restore", "bring back a rule that was lifted or replaced", _restore)

    review = add_command(group, "review", "list the rules found in imports, or decide on them", _review)
    review.add_argument("--accept", type=positive, metavar="ID", nargs="+", default=[], help="pin these")
    review.add_argument(
        "--reject", type=positive, metavar="ID", nargs="+", default=[], help="keep these as plain memories"
    )


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    _print_all(rules.listing(heed), args, 'No rules. State one in chat, or use: heed rules add "TEXT"')
    for first, second in heed.rulebook.conflicts():
        tell(f"Rules {first.id} and {second.id} cannot both hold. Lift one with: heed rules lift ID")


def _add(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    _print(heed, rules.add(heed, args.text), args)


def _check(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import rules

    try:
        arguments = json.loads(args.arguments)
    except (ValueError, RecursionError) as error:
        raise InputError(f"ARGS_JSON is not valid JSON ({error}).") from error
    if not isinstance(arguments, dict):
        raise InputError("""ARGS_JSON must be an object, such as '{"amount": 40}'.""")
    verdict = rules.check(heed, args.tool, arguments)
    findings = verdict.breaches + verdict.questions
    if args.json:
        broken = [each.rule.as_json() | {"why": each.reason, "asks": each in verdict.questions} for each in findings]
        show_json({"allowed": verdict.allowed, "broken": broken})
    else:
        show("Allowed." if verdict.allowed else "Blocked." if verdict.breaches else "heed would ask first.")
        for finding in findings:
            show(_lines(finding.rule, finding.reason))
    return 0 if verdict.allowed else 1


def _show(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    rule, stops = rules.get(heed, args.id), rules.stopped(heed, args.id)
    if args.json:
        show_json(rule.as_json() | {"stopped": [asdict(stop) | {"at": stop.at.isoformat()} for stop in stops]})
        return
    show(_lines(rule, rule.reading if rule.memory.holds else f"Not in force: {rule.memory.reason}."))
    for line in (rule.as_json()["form"] or "").splitlines():
        show(f"       form: {line}")
    for stop in stops:
        show(f"       {stop.at:%Y-%m-%d %H:%M}  {stop.verdict} {stop.tool}: {stop.reason}")


def _correct(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    _print(heed, rules.correct(heed, args.id, args.text), args)


def _limit(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    _print(heed, rules.limit(heed, args.id, args.until), args)


def _lift(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    rules.lift(heed, args.id)
    if args.json:
        show_json(rules.get(heed, args.id).as_json())
    tell(f"Lifted. Undo with: heed rules restore {args.id}")


def _restore(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    _print(heed, rules.restore(heed, args.id), args)


def _review(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service import rules

    for id in args.accept + args.reject:
        rules.review(heed, id, accept=id in args.accept)
    _print_all(heed.rulebook.proposals(), args, "Nothing is waiting for review.")


def _print(heed: Heed, rule: Rule, args: argparse.Namespace) -> None:
    if args.json:
        show_json(rule.as_json())
    else:
        show(_lines(rule, heed.rulebook.receipt(rule.id)))


def _print_all(found: list[Rule], args: argparse.Namespace, if_none: str) -> None:
    if args.json:
        show_json([rule.as_json() for rule in found])
    elif found:
        show("\n".join(_lines(rule, rule.reading) for rule in found))
    else:
        tell(if_none)


def _lines(rule: Rule, remark: str) -> str:
    return f"{rule.id:>5}  {' '.join(rule.memory.text.split())}\n       {remark}"
