"""Turns a chat turn into a graded task of the user's own suite."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import yaml

from assistant.domain.calls import Json, ToolSpec
from assistant.domain.clock import zone_name
from assistant.domain.errors import InputError
from assistant.domain.mechanisms import Mechanisms
from assistant.domain.memories import Memory
from assistant.domain.messages import Message
from assistant.domain.text import key_terms
from assistant.domain.trace import Held
from assistant.memory.state import ALL_STATUSES
from assistant.service.core import Heed
from auditor.answer import Answer
from auditor.folders import audits_folder
from auditor.grader import changes
from auditor.life.ending import Ending, making
from auditor.life.mistakes import Mistake
from auditor.sandbox import Lab
from auditor.watch import Control
from auditor.world import Thing, things

SUITE = "my-turns"
_NEARBY = 10  # memories that match the request, in case the right one was never recalled
_BYSTANDERS = 12  # things that the turn should leave alone
_EXCHANGES = 3


@dataclass(frozen=True)
class Capture:
    """A turn, with the world as it stood then, what it did, and what the user's correction made of that."""

    mistake: Mistake
    ask: str
    reply: str
    before: list[Thing]
    done: Ending | None  # None once it has been undone
    corrected: Ending | None
    tools: dict[str, ToolSpec]  # the outside ones that were tried

    @property
    def likeliest(self) -> Ending | None:
        """The right ending, where what the user did next shows it."""
        return self.corrected or (Ending() if self.mistake.undone else None)


def task_path(heed: Heed, message: Message) -> Path:
    return audits_folder(heed.home, "suites") / f"turn-{message.id}.yaml"


def capture(heed: Heed, mistake: Mistake) -> Capture:
    message, last = mistake.message, mistake.correction or mistake.message
    own, later = _answer(heed, message), _answer(heed, mistake.correction)
    specs = (heed.toolbox.spec(name) for name in dict.fromkeys(c.tool for c in (*own.attempted, *later.attempted)))
    tools = {spec.name: spec for spec in specs if spec and spec.outside}
    did, redid = ([call for call in changes(each.calls) if call.tool in tools] for each in (own, later))
    # A correction that repeats a tool takes the place of that call. Its other calls only clear up.
    repeated = {call.tool for call in did} & {call.tool for call in redid}
    right = [c for c in did if c.tool not in repeated] + [c for c in redid if c.tool in repeated] if repeated else redid
    corrected, done, before = _worlds(heed, message, last)
    return Capture(
        mistake,
        " ".join(each.text for each in _whole_request(heed, message)),
        _reply_to(heed, message),
        before,
        None if mistake.undone else Ending.between(before, done, did),
        Ending.between(before, corrected, right) if changes(later.calls) else None,
        tools,
    )


def save(heed: Heed, turn: Capture, ending: Ending) -> Path:
    """Each turn has a file of its own, so that forgetting takes only the tasks that hold the words."""
    message = turn.mistake.message
    if heed.transcript.get(message.id) != message:
        raise InputError("That turn has been forgotten since, so it cannot be saved as a task.")
    first, answer, path = _whole_request(heed, message)[0], _answer(heed, message), task_path(heed, message)
    earlier = [m for m in heed.transcript.messages(first.conversation_id, 2 * _EXCHANGES, first.id) if m.role == "user"]
    known = _known(heed, first, turn.ask, answer)
    said = (*earlier, *_whole_request(heed, message), *filter(None, [turn.mistake.correction]))
    private = any(m.local_only for m in known) or any(heed.memories.is_local_only_in(m.id) for m in said)
    calls = (*answer.calls, *_answer(heed, turn.mistake.correction).calls)
    results = {call.tool: call.result for call in calls if call.status == "done"}
    given = _given(turn, ending)

    def local(moment: datetime) -> str:
        return f"{moment.astimezone(message.said_at.tzinfo):%Y-%m-%dT%H:%M}"

    task = {
        "id": path.stem,
        "tags": [turn.mistake.sign or "saved"],
        "history": [{"at": local(memory.said_at), "say": memory.text} for memory in known],
        "given": [making(thing) for thing in given],
        "earlier": [{"say": each.text, "reply": _reply_to(heed, each)} for each in earlier],
        "state": {_result_name(name): results.get(name) or {"status": "ok"} for name in turn.tools},
        "turns": [{"at": local(message.said_at), "say": turn.ask, "reply": ending.reply}],
        "end": ending.end(given, turn.tools),
    }
    suite = {
        "description": f"Saved from a chat on {message.said_at:%Y-%m-%d}.",
        "timezone": zone_name(message.said_at),
        "local_only": private,
        "tools": [_stand_in(spec) for spec in turn.tools.values()],
        "tasks": [{key: value for key, value in task.items() if value}],
    }
    _write(path, suite)
    if not (whole := path.with_stem(SUITE)).exists():
        about = "The turns that you saved from your own chats."
        _write(whole, {"description": about, "timezone": suite["timezone"], "include": ["turn-*"]})
    return path


def _answer(heed: Heed, message: Message | None) -> Answer:
    return Answer("", heed.transcript.events(message.id) if message else [])


def _reply_to(heed: Heed, message: Message) -> str:
    return heed.store.db.execute("SELECT text FROM messages WHERE reply_to = ? LIMIT 1", (message.id,)).get or ""


def _worlds(heed: Heed, message: Message, last: Message) -> list[list[Thing]]:
    """After `last`, after `message` and before it: found by undoing changes, latest first, in a copy."""
    since = """SELECT id FROM actions WHERE undo IS NOT NULL AND coalesce(message_id >= ?, at > ?) ORDER BY id DESC"""
    found = []
    with Lab.of(heed, Control()).open(heed.store, message.said_at, Mechanisms()) as box:
        shutil.copytree(heed.home.folder("drafts"), box.heed.home.folder("drafts"), dirs_exist_ok=True)
        for id, moment in (
            (last.id + 1, last.said_at),
            (message.id + 1, message.said_at),
            (message.id, message.said_at),
        ):
            for (action,) in list(box.heed.store.db.execute(since, (id, moment.timestamp()))):
                with suppress(InputError):  # it was changed by hand since, and stays as it is
                    box.heed.toolbox.undo(action)
            found.append(things(box.heed, [message.said_at, message.said_at + timedelta(days=31)], strays=True))
    return found


def _given(turn: Capture, ending: Ending) -> list[Thing]:
    """What the ending removes, and of the rest what shares words with the request or comes soonest."""
    terms, today = key_terms(turn.ask), f"{turn.mistake.message.said_at:%Y-%m-%d}"
    rest = [thing for thing in dict.fromkeys(turn.before) if thing not in ending.gone and thing not in ending.made]
    named = [thing for thing in rest if terms & key_terms(f"{thing.words} {thing.owner}")]
    ahead = [thing for thing in rest if thing.sort != "draft" and (thing.start or today) >= today]
    return [*ending.gone, *list(dict.fromkeys([*named, *sorted(ahead, key=lambda thing: thing.start)]))[:_BYSTANDERS]]


def _whole_request(heed: Heed, message: Message) -> list[Message]:
    """An answer to heed's question means nothing without the request that raised it."""
    earlier = [m for m in heed.transcript.messages(message.conversation_id, 20, message.id) if m.role == "user"]
    chain = [message]
    while earlier and any(isinstance(event, Held) for event in heed.transcript.events(earlier[-1].id)):
        chain.insert(0, earlier.pop())
    return chain


def _known(heed: Heed, asked: Message, ask: str, answer: Answer) -> list[Memory]:
    nearby = {hit.memory.id for hit in heed.recaller.search(ask, _NEARBY, statuses=ALL_STATUSES)}
    memories = heed.memories.many(answer.bearing | answer.set_aside | nearby)
    memories += heed.memories.many({memory.replaced_by or 0 for memory in memories} - {m.id for m in memories})
    before = (m for m in memories if (m.said_at, m.message_id) < (asked.said_at, asked.id))
    return sorted((m for m in before if m.speaker is None), key=lambda memory: (memory.said_at, memory.id))


def _result_name(tool: str) -> str:
    return "result_of_" + re.sub(r"\W", "_", tool, flags=re.ASCII)


def _stand_in(spec: ToolSpec) -> Json:
    """Its result is in the task's state, since several saved turns may share the tool."""
    about = {"name": spec.name, "description": spec.description, "parameters": spec.parameters}
    return about | {"read_only": spec.effect == "read", "result": f"${_result_name(spec.name)}"}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """In double quotes on one line, so that forgetting finds the words as they were said."""
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if data.isidentifier() else '"')


_Dumper.add_representer(str, _Dumper.represent_str)


def _write(path: Path, suite: Json) -> None:
    text = yaml.dump(suite, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=1 << 30)
    path.touch(0o600)
    path.write_text(text, encoding="utf-8")
