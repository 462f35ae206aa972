"""Act: a built-in action happens at once and can be undone; an outside one needs approval."""

from dataclasses import replace

from assistant.agent.notes import call_in_words
from assistant.agent.state import TurnState
from assistant.agent.strategy import Propose
from assistant.domain.calls import Call
from assistant.domain.errors import CancelledError
from assistant.domain.trace import Acted
from assistant.lessons.formats import written


def act(turn: TurnState, proposal: Propose, call: Call) -> Call:
    # Formats come last, so that binding and the guard have read every value in its usual form.
    rewritten = {name: written(call.args.get(name), format) for name, format in proposal.formats.items()}
    call = replace(call, args=call.args | {name: value for name, value in rewritten.items() if value})
    if turn.is_rehearsal and proposal.tool.effect != "read":
        call = replace(call, status="proposed")
    elif turn.message_id is None and (proposal.tool.effect == "change" or proposal.tool.outside):
        call = replace(call, status="declined", receipt=turn.phrase("incognito"))
    elif proposal.tool.outside and not _approved(turn, call):
        call = replace(
            call, status="declined", receipt=turn.phrase("declined", call=call_in_words(call.tool, call.args))
        )
    elif turn.user.has_cancelled():
        raise CancelledError
    elif proposal.replaces is not None:
        call = turn.parts.toolbox.correct(proposal.replaces, call, message_id=turn.message_id)
    else:
        call = turn.parts.toolbox.run(call, message_id=turn.message_id, cancelled=turn.user.has_cancelled)
    turn.calls.append(call)
    turn.emit(Acted(call))
    if call.status == "done":
        turn.use(memory_id for source in call.sources.values() for memory_id in source.memory_ids)
        if call.effect == "change":
            turn.say(call.receipt)
    return call


def undo_last(turn: TurnState) -> bool:
    """Takes back the latest built-in change of this conversation, and says so."""
    calls = [call for past in turn.earlier for call in past.calls if call.status == "done"]
    latest = turn.parts.toolbox.last_undoable()
    if turn.message_id is None or latest is None or all(call.action_id != latest for call in calls):
        turn.say(turn.phrase("nothing_to_undo"))
        return False
    turn.say(turn.parts.toolbox.undo(latest))
    return True


def _approved(turn: TurnState, call: Call) -> bool:
    toolbox = turn.parts.toolbox
    standing = toolbox.approval(call.tool)
    if standing != "ask":
        return standing == "always"
    answer = turn.user.approve(call)
    if answer == "always" or answer == "never":
        toolbox.set_approval(call.tool, answer)
    return answer in ("once", "always")
