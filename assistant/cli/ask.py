"""`heed ask`: one turn."""

import argparse
import json
import sys
from collections.abc import Sequence

from assistant.agent.user import Approval, User
from assistant.cli.command import Commands, add_command
from assistant.cli.output import ask, show, show_json, tell
from assistant.domain.calls import Call
from assistant.domain.errors import InputError
from assistant.domain.messages import MAX_MESSAGE_BYTES
from assistant.domain.text import shorten
from assistant.domain.trace import Learned
from assistant.service.core import Heed

_LINE_END_BYTES = 2
_ANSWERS: dict[str, Approval] = {"y": "once", "yes": "once", "a": "always", "always": "always", "never": "never"}


class _Terminal(User):
    def __init__(self, streams: bool, approves: bool) -> None:
        self._streams = streams
        self._approves = approves

    def hear(self, text: str) -> None:
        if self._streams:
            show(text, end="")

    def approve(self, call: Call) -> Approval:
        if self._approves:
            return "once"
        from assistant.tools.arguments import argument_in_words, tool_in_words

        tell(f"“{tool_in_words(call.tool)}” needs your approval, here or with --yes:")
        for name, value in call.args.items():
            shown = json.dumps(argument_in_words(value), ensure_ascii=False)
            tell(f"  {tool_in_words(name)}: {shown}  (from {call.sources.get(name, 'the model')})")
        return _ANSWERS.get(ask("Go ahead? [y]es, [N]o, [a]lways, never:"), "no")

    def confirm_forget(self, what: Sequence[str]) -> bool:
        tell("To be erased for good:\n" + "\n".join(f"  {shorten(words, 200)}" for words in what))
        return self._approves or ask("Erase? [y/N]") in ("y", "yes")


def register(commands: Commands) -> None:
    parser = add_command(commands, "ask", "say one thing and get the reply", _ask)
    parser.add_argument("text", metavar="TEXT", help="the message, or - to read it from standard input")
    parser.add_argument("--yes", action="store_true", help="approve ordinary calls and erasure; never waives a rule")
    parser.add_argument("--continue", dest="resume", action="store_true", help="go on with the last conversation")
    parser.add_argument("--incognito", action="store_true", help="write nothing")


def _piped() -> str:
    raw = sys.stdin.buffer.read(MAX_MESSAGE_BYTES + _LINE_END_BYTES)
    if sys.stdin.buffer.read(1):
        raise InputError(f"The message is over {MAX_MESSAGE_BYTES >> 20} MiB. Send it in smaller parts.")
    return raw.decode(errors="replace")


def _ask(heed: Heed, args: argparse.Namespace) -> int:
    from assistant.service import calendars, lessons
    from assistant.service.chat import Chat

    text = _piped() if args.text == "-" else args.text
    chat = Chat(heed, heed.transcript.latest_conversation() if args.resume else None, incognito=args.incognito)
    turn = chat.send(text, _Terminal(streams=not args.json, approves=args.yes))
    if any(call.effect == "change" and call.status == "done" for call in turn.calls):
        for problem in calendars.refresh(heed):  # so that a new event reaches the user's phone
            tell(problem)
    if not args.incognito:
        lessons.catch_up(heed)
    learned = turn.learned or Learned()
    lists = {"used": turn.used, "saved": learned.saved, "marked": learned.marked}
    memories = {name: heed.memories.many(ids) for name, ids in lists.items()}
    stop = turn.stopped.reason if turn.stopped else None
    if args.json:
        listed = {name: [memory.as_json() for memory in found] for name, found in memories.items()}
        show_json({"reply": turn.reply, "calls": [call.as_json() for call in turn.calls], **listed, "stop": stop})
    else:
        show()
        for name, found in memories.items():
            for memory in found:
                tell(f"{memory.status if name == 'marked' else name} #{memory.id}: {shorten(memory.text, 100)}")
    return int(stop == "error")
