"""Takes back what the conversation last changed."""

from assistant.agent.state import TurnState
from assistant.domain.errors import InputError
from assistant.domain.trace import Learned


def undo_last(turn: TurnState) -> str | None:
    """Undoes every change of the latest turn that made one, and says so. None when there is nothing to undo."""
    toolbox = turn.parts.toolbox
    for past in reversed(turn.earlier) if turn.message_id is not None else ():
        ids = dict.fromkeys(call.action_id for call in past.calls if call.status == "done" and call.action_id)
        standing = [action for id in ids if (action := toolbox.ledger.get(id)) and action.state == "done"]
        if standing:
            turn.undone = "\n".join(_take_back(turn, action.id) for action in reversed(standing))
            turn.say(turn.undone)
            return turn.undone
        if not ids and any(isinstance(event, Learned) and event.saved for event in past.events):
            break  # "that" is what was said then, and not a change from before it
    return None


def _take_back(turn: TurnState, action_id: int) -> str:
    if turn.is_rehearsal:
        return "Undone."
    try:
        return turn.parts.toolbox.undo(action_id)
    except InputError as error:
        return str(error)
