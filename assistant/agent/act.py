"""Act: a built-in action happens at once and can be undone; an outside one needs approval."""

from dataclasses import replace

from assistant.agent.notes import call_in_words, quoted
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
    elif proposal.tool.outside and not _approved(turn, proposal, call):
        call = replace(
            call, status="declined", receipt=turn.phrase("declined", call=call_in_words(turn, call.tool, call.args))
        )
    elif turn.user.has_cancelled():
        raise CancelledError
    else:
        call = turn.parts.toolbox.run(call, message_id=turn.message_id, cancelled=turn.user.has_cancelled)
    is_told = call.action_id is not None and any(earlier.action_id == call.action_id for earlier in turn.calls)
    if is_told:  # asked for twice, and done once
        return call
    turn.calls.append(call)
    turn.emit(Acted(call))
    if call.status == "done":
        turn.use(memory_id for source in call.sources.values() for memory_id in source.memory_ids)
        if call.effect == "change":
            turn.say(call.receipt)
            for rule in turn.parts.memories.many(sorted(proposal.waived)):
                turn.say(turn.phrase("waived", rule=quoted(rule)))
    return call


def _approved(turn: TurnState, proposal: Propose, call: Call) -> bool:
    toolbox = turn.parts.toolbox
    standing = toolbox.approval(call.tool)
    # What rests on a model's judgement alone, and cannot be undone, is always shown first.
    is_unchecked = bool(proposal.waived) or any(source.kind == "inferred" for source in call.sources.values())
    if standing == "never" or (standing == "always" and not (is_unchecked and call.effect == "change")):
        return standing == "always"
    answer = turn.user.approve(call)
    if answer == "always" or answer == "never":
        toolbox.set_approval(call.tool, answer)
    return answer in ("once", "always")
