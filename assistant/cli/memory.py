"""`heed memory` and `heed conversations`."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, get_args

from assistant.cli.command import Commands, Handler, add_command, add_group, add_with_id, positive, reads_words
from assistant.cli.output import agrees, memory_line, show, show_json, tell
from assistant.domain.errors import InputError
from assistant.domain.memories import Kind, Memory, Status
from assistant.domain.text import shorten
from assistant.service.core import Heed

if TYPE_CHECKING:
    from assistant.service.forget import ForgetPlan
    from assistant.service.inspector import Change, Inspector

_PLAN_LINES = 20


def register(commands: Commands) -> None:
    group = add_group(commands, "memory", "look through and change what heed remembers", _list)

    add = add_command(group, "add", "remember something", reads_words(_add))
    add.add_argument("text", metavar="TEXT")
    add.add_argument("--at", metavar="TIME", help="when it was said, in ISO 8601 (default: now)")
    add.add_argument("--pin", action="store_true", help="keep it as a rule")
    add.add_argument("--verbatim", action="store_true", help="store it as it is, without the chat model")

    listing = add_command(group, "list", "list active and doubtful memories, oldest first", _list)
    which = listing.add_mutually_exclusive_group()
    which.add_argument("--all", action="store_true", help="stale and archived ones too")
    which.add_argument("--status", choices=get_args(Status), help="only those in this state")
    listing.add_argument("--kind", choices=get_args(Kind), help="only those of this kind")
    listing.add_argument("--limit", type=positive, metavar="N", help="only the latest N")

    search = add_command(group, "search", "find memories, best first", _search)
    source = search.add_mutually_exclusive_group(required=True)
    source.add_argument("query", metavar="QUERY", nargs="?")
    source.add_argument("--stdin", action="store_true", help="read one query a line, and print one result line each")
    search.add_argument("-k", type=positive, metavar="N", help="the best N, with no relevance floor or token budget")
    search.add_argument("--all", action="store_true", help="stale and archived memories too")

    add_with_id(group, "show", "show a memory with its source, history and uses", _show)
    add_with_id(group, "edit", "change a memory's words", reads_words(_edit)).add_argument("text", metavar="TEXT")
    add_with_id(group, "pin", "keep a memory as a rule", reads_words(_changing(lambda it, ids: it.pin(ids))))
    add_with_id(group, "unpin", "stop keeping it as a rule", _changing(lambda it, ids: it.unpin(ids)))
    add_with_id(group, "stale", "mark a memory as no longer true", _changing(lambda it, ids: it.mark_stale(ids)))
    add_with_id(group, "restore", "say that a memory still holds", _changing(lambda it, ids: it.restore(ids)))
    private = add_with_id(group, "local-only", "never show a memory to a model outside this machine", _local_only)
    private.add_argument("--off", action="store_true", help="allow it again")

    forget = add_command(group, "forget", "erase memories everywhere, for good", _forget)
    forget.add_argument("ids", metavar="ID", type=positive, nargs="*")
    forget.add_argument("--all", action="store_true", help="every memory and every conversation")
    forget.add_argument("--yes", action="store_true", help="do not ask first")

    reread = add_command(group, "reread", "have the model read the memories that none has read; asks first", _reread)
    reread.add_argument("--limit", type=positive, metavar="N", help="only those of the oldest N messages")
    reread.add_argument("--yes", action="store_true", help="do not ask before reading, or before changing them")

    group = add_group(commands, "conversations", "list, search and delete conversations", _conversations)
    listing = add_command(group, "list", "list conversations, latest first", _conversations)
    listing.add_argument("query", metavar="WORDS", nargs="?", help="only those that hold these words")
    listing.add_argument("--limit", type=positive, metavar="N", help="how many (default: 50)")
    delete = add_with_id(group, "delete", "erase a conversation and the memories made from it", _delete_conversation)
    delete.add_argument("--yes", action="store_true", help="do not ask first")


def _inspector(heed: Heed) -> Inspector:
    from assistant.service.inspector import Inspector

    return Inspector(heed)


def _show_all(memories: Sequence[Memory], args: argparse.Namespace, if_none: str) -> None:
    if args.json:
        show_json([memory.as_json() for memory in memories])
    elif memories:
        show("\n".join(map(memory_line, memories)))
    else:
        tell(if_none)


def _show_one(memory: Memory, args: argparse.Namespace) -> None:
    if args.json:
        show_json(memory.as_json())
    else:
        show(memory_line(memory))


def _add(heed: Heed, args: argparse.Namespace) -> None:
    from zoneinfo import ZoneInfo

    from assistant.config.environment import parse_moment
    from assistant.domain.clock import zone_name
    from assistant.service.learn import remember

    at = None if args.at is None else parse_moment(args.at, ZoneInfo(zone_name(heed.clock.now())), "--at")
    _show_all(remember(heed, args.text, at=at, pin=args.pin, verbatim=args.verbatim), args, "Nothing was saved.")


def _list(heed: Heed, args: argparse.Namespace) -> None:
    from assistant.service.inspector import HOLDING

    options = vars(args)
    statuses = None if options.get("all") else (options["status"],) if options.get("status") else HOLDING
    page = _inspector(heed).page(statuses=statuses, kind=options.get("kind"), limit=options.get("limit"))
    _show_all(page.memories[::-1], args, 'No memories. Try: heed memory add "I live in Porto"')


def _search(heed: Heed, args: argparse.Namespace) -> None:
    inspector = _inspector(heed)
    if not args.stdin:
        if not args.query.strip():
            raise InputError("The query is empty. Give some words to search for.")
        hits = inspector.search(args.query, args.k, every_state=args.all)
        _show_all([hit.memory for hit in hits], args, "Nothing relevant. Add -k 10 for the nearest.")
        return
    for line in sys.stdin.buffer:
        hits = inspector.search(line.decode("utf-8-sig", "replace").strip(), args.k, every_state=args.all)
        if args.json:
            show_json([hit.memory.as_json() for hit in hits])
        else:
            show("\t".join(f"{hit.memory.id}: {' '.join(hit.memory.text.split())}" for hit in hits))


def _show(heed: Heed, args: argparse.Namespace) -> None:
    detail = _inspector(heed).detail(args.id)
    memory = detail.memory
    _show_one(memory, args)
    if args.json:
        return
    source = detail.source.text if detail.source else memory.text
    sections = {
        "About": [f"{memory.subject} ({memory.kind}, from {memory.speaker or memory.origin})"],
        "Means": [memory.restatement] if memory.restatement else [],
        "Note": [memory.context] if memory.context else [],
        "Why": [memory.reason] if memory.reason else [],
        "Source": [shorten(source, 400)] if source != memory.text else [],
        "Timeline": [memory_line(step).lstrip() for step in detail.timeline if len(detail.timeline) > 1],
        "Was": [f"{at:%Y-%m-%d}  {shorten(text, 200)}" for at, text in detail.earlier_wordings],
        "Repeated": [f"{at:%Y-%m-%d}  {shorten(text, 200)}" for at, text in detail.repeats],
        "Used in": [f"{turn.said_at:%Y-%m-%d}  {shorten(turn.text, 80)}" for turn in detail.used_in],
    }
    for title, lines in sections.items():
        for place, line in enumerate(lines):
            show(f"       {'' if place else title:<12}{line}")


def _changing(change: Callable[[Inspector, list[int]], Change]) -> Handler:
    return lambda heed, args: _show_one(change(_inspector(heed), [args.id]).memories[0], args)


def _edit(heed: Heed, args: argparse.Namespace) -> None:
    _show_one(_inspector(heed).edit(args.id, args.text).memories[0], args)


def _local_only(heed: Heed, args: argparse.Namespace) -> None:
    _show_one(_inspector(heed).set_local_only([args.id], not args.off).memories[0], args)


def _forget(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import forget

    if bool(args.ids) == args.all:
        raise InputError("Say what to forget: the numbers that `heed memory list --all` shows, or --all.")
    return _erase(heed, forget.plan_everything(heed) if args.all else forget.plan_memories(heed, args.ids), args)


def _delete_conversation(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import forget

    return _erase(heed, forget.plan_conversation(heed, args.id), args)


def _erase(heed: Heed, plan: ForgetPlan, args: argparse.Namespace) -> int:
    from assistant.service import forget

    if not args.yes:
        more = [f"and {len(plan.what) - _PLAN_LINES} more"] if len(plan.what) > _PLAN_LINES else []
        tell("\n  ".join(["This will be erased for good:", *plan.what[:_PLAN_LINES], *more]))
        if not agrees("Erase it?", "Nothing was erased. Add --yes to erase it."):
            return 1
    forget.erase(heed, plan)
    if args.json:
        show_json({"forgotten": [memory.id for memory in plan.memories], "may_remain": plan.may_remain})
    else:
        tell(f"Erased, with {len(plan.memories)} {'memory' if len(plan.memories) == 1 else 'memories'}.")
        for place in plan.may_remain:
            tell(f"Some of it may remain in {place}.")
    return 0


def _reread(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import reread
    from assistant.service.imports.cost import cost_notice, reading_cost

    messages = reread.unread(heed, args.limit)
    if notice := cost_notice(heed, reading_cost(heed, (message.text for message in messages))):
        tell(notice)
        if not (args.yes or agrees("Go on?", "Nothing was read. Add --yes to go on.")):
            return 1
    preview = reread.preview(heed, messages)
    if not args.json:
        for change in preview.changes:
            show(f"{change.id or '':>5}  {change.what:<9}{shorten(change.text, 200)}")
    if preview.changes and not (args.yes or agrees("Make these changes?", "Add --yes to make these changes.")):
        return 1
    reread.carry_out(heed, preview)
    if args.json:
        show_json({"read": len(preview.messages), "changes": [asdict(change) for change in preview.changes]})
    else:
        tell(f"Read {len(preview.messages):,} messages again." if messages else "There is nothing to read again.")
    return 0


def _conversations(heed: Heed, args: argparse.Namespace) -> None:
    found = heed.transcript.conversations(vars(args).get("query"), vars(args).get("limit") or 50)
    if args.json:
        show_json([{"id": c.id, "title": c.title, "last_at": c.last_at.isoformat(timespec="seconds")} for c in found])
    elif found:
        show("\n".join(f"{c.id:>5}  {c.last_at:%Y-%m-%d %H:%M}  {c.title}" for c in found))
    else:
        tell("No conversations.")
