"""What the two strategies share: making a proposal of a model's call, and telling the model what became of it."""

import json
from collections.abc import Iterable

from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.trace import Acted

MAX_MODEL_CALLS = 16


def proposal(turn: TurnState, tool: ToolSpec, args: Json, working: dict[str, str], remaining: Iterable[str]) -> Propose:
    """A call to the tool that heed asked a value for goes on with that request, and with its waivers."""
    held = turn.held
    if held is None or held.tool != tool.name or held.awaits != "value":
        return Propose(tool, args, turn.text, remaining=tuple(remaining), working=working)
    is_same_call = all(args.get(name) == value for name, value in held.args.items())
    waived = frozenset(held.waived if is_same_call else ())
    return Propose(
        tool, args, f"{held.request} {turn.text}", remaining=tuple(remaining), working=working, waived=waived
    )


def no_such_call(turn: TurnState, name: str, problem: str) -> Call:
    call = Call(name, {}, status="failed", receipt=problem)
    turn.emit(Acted(call))
    return call


def what_ran(call: Call, asked: Json | None = None) -> str:
    """The result, and each argument that was not sent as the model asked, such as a cc that a rule added."""
    changed = {name: value for name, value in call.args.items() if asked is not None and asked.get(name) != value}
    told = {"sent_with": changed, "result": call.result} if changed else call.result
    return json.dumps(told, ensure_ascii=False, default=str)
