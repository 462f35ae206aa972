"""Tools that belong to the turn itself, and are answered within it."""

from assistant.agent.briefing import memories_written_out
from assistant.agent.lookups import HISTORY_LIST, MEMORY_LIST, look_up
from assistant.agent.planning import PLAN, plan
from assistant.agent.recall import recall_for
from assistant.agent.state import TurnState
from assistant.agent.undo import undo_last
from assistant.agent.working import plain_number, work_out_sum
from assistant.domain.calls import Call, Json, ToolSpec
from assistant.domain.trace import Acted


def _taking(name: str) -> Json:
    return {"type": "object", "properties": {name: {"type": "string"}}, "required": [name]}


MEMORY_SEARCH = ToolSpec(
    "memory_search", "Search what the user has told you, beyond the notes.", _taking("query"), effect="memory"
)
CALCULATE = ToolSpec("calculate", "Work out arithmetic with + - * / and brackets.", _taking("sum"), effect="memory")
UNDO = ToolSpec(
    "undo", "Take back all that the last turn changed.", {"type": "object", "properties": {}}, effect="memory"
)
AIDS = {aid.name: aid for aid in (MEMORY_SEARCH, MEMORY_LIST, HISTORY_LIST, CALCULATE, PLAN, UNDO)}


def consult(turn: TurnState, aid: ToolSpec, args: Json) -> str:
    if aid is UNDO:
        if turn.undone or turn.reading.wants != "change":
            return turn.undone or "Not done: the user did not ask for that."
        return undo_last(turn) or turn.phrase("nothing_to_undo")
    if aid is CALCULATE:  # its result is no source for an argument, since the model chose the operands
        result = work_out_sum(str(args.get("sum", "")))
        return str(plain_number(result.value)) if result else "That is not plain arithmetic."
    if aid is PLAN:
        return plan(turn, args)
    turn.emit(Acted(Call(aid.name, args, "memory", "done")))
    if aid is not MEMORY_SEARCH:
        return look_up(turn, aid, args)
    return memories_written_out(recall_for(turn, "search", str(args.get("query", "")))) or "Nothing found."
