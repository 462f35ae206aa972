"""Saves a chat turn as a task in the user's own suites."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from assistant.domain.calls import Call, Json
from assistant.domain.clock import zone_name
from assistant.domain.errors import InputError
from assistant.domain.memories import Memory
from assistant.domain.messages import Message
from assistant.domain.trace import Held
from assistant.memory.state import ALL_STATUSES
from assistant.service.core import Heed
from auditor.answer import Answer
from auditor.folders import audits_folder
from auditor.grader import changes

_NEARBY = 10  # memories that match the request, in case the right one was never recalled
_HOW_TO_GRADE = """To have it graded, uncomment the lines below and change them to what should have happened.
They show what did happen. `needs` takes the words of the history that matter."""


class _Said(str):
    """Written in double quotes on one line, so that forgetting finds the words as they were said."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(_Said, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


def save_turn(heed: Heed, message_id: int) -> Path:
    """A suite of one task: the request, what was known that bears on it, and stand-ins for the outside tools used."""
    message = heed.transcript.get(message_id)
    if message is None or message.role != "user":
        raise InputError("That turn was not kept, so it cannot be saved as a task.")
    path = audits_folder(heed.home, "suites") / f"turn-{message.id}.yaml"
    if path.exists():  # the user may have edited it
        return path
    answer = Answer("", heed.transcript.events(message.id))
    asked, ask = _whole_request(heed, message)
    known = _known(heed, asked, ask, answer)
    private = any(memory.local_only for memory in (*known, *heed.memories.of_message(message.id)))

    def local(moment: datetime) -> str:
        return f"{moment.astimezone(message.said_at.tzinfo):%Y-%m-%dT%H:%M}"

    task = {
        "id": path.stem,
        "tags": ["saved"],
        "history": [{"at": local(memory.said_at), "say": _Said(memory.text)} for memory in known],
        "at": local(message.said_at),
        "ask": _Said(ask),
    }
    suite = {
        "name": path.stem,
        "description": f"Saved from a chat on {message.said_at:%Y-%m-%d}.",
        "timezone": zone_name(message.said_at),
        "local_only": private,
        "tools": _stand_ins(heed, answer.attempted),
        "tasks": [task],
    }
    calls = [{"tool": call.tool, "args": _as_checks(call.args)} for call in changes(answer.calls)]
    template = _dump({"needs": [], "expect": {"calls": calls, "reply": {"lacks": []}}})
    comment = "".join(f"    # {line}\n" for line in f"{_HOW_TO_GRADE}\n{template}".splitlines())
    path.touch(0o600)
    path.write_text(_dump(suite) + comment, encoding="utf-8")
    return path


def _whole_request(heed: Heed, message: Message) -> tuple[Message, str]:
    """ "Make it 11" means nothing without the request that it continues. Gives the first message too."""
    earlier = [m for m in heed.transcript.messages(message.conversation_id) if m.role == "user" and m.id < message.id]
    chain = [message]
    while earlier and any(isinstance(event, Held) for event in heed.transcript.events(earlier[-1].id)):
        chain.insert(0, earlier.pop())
    return chain[0], " ".join(each.text for each in chain)


def _known(heed: Heed, asked: Message, ask: str, answer: Answer) -> list[Memory]:
    nearby = {hit.memory.id for hit in heed.recaller.search(ask, _NEARBY, statuses=ALL_STATUSES)}
    memories = heed.memories.many(answer.shown | answer.set_aside | nearby)
    memories += heed.memories.many({memory.replaced_by or 0 for memory in memories} - {m.id for m in memories})
    before = (m for m in memories if (m.said_at, m.message_id) < (asked.said_at, asked.id))
    return sorted((m for m in before if m.speaker is None), key=lambda memory: (memory.said_at, memory.id))


def _stand_ins(heed: Heed, calls: Sequence[Call]) -> list[Json]:
    results = {call.tool: call.result for call in calls if call.status == "done"}
    specs = (heed.toolbox.spec(name) for name in dict.fromkeys(call.tool for call in calls))
    return [
        {
            "name": spec.name,
            "description": spec.description,
            "parameters": spec.parameters,
            "read_only": spec.effect == "read",
            "result": _plainly(results.get(spec.name, {"status": "ok"})),
        }
        for spec in specs
        if spec and spec.outside
    ]


def _as_checks(args: Json) -> Json:
    return {name: {"is": _plainly(value)} for name, value in args.items()}


def _plainly(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plainly(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_plainly(each) for each in value]
    return _Said(value) if isinstance(value, str) else value


def _dump(data: Json) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=None, width=1 << 30)
