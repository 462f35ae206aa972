"""Recall: code looks in memory on every turn. The model is never asked whether to."""

from collections.abc import Iterable, Sequence

from assistant.agent.state import TurnState
from assistant.domain.memories import Hit, Recall
from assistant.domain.messages import Message
from assistant.domain.trace import Recalled, Scored
from assistant.memory.lately import Fill, said_lately
from assistant.memory.recall import cost_of

_QUERY_CHARACTERS = 2000


def recall(turn: TurnState) -> None:
    if not turn.parts.mechanisms.recall:
        return
    query = turn.asked[-_QUERY_CHARACTERS:]
    context = [past.said[:_QUERY_CHARACTERS] for past in turn.earlier[-2:]]
    turn.rules = [rule for rule in turn.parts.rulebook.relevant(query) if turn.may_show(rule.memory)]
    turn.seen.update({rule.memory.id: rule.memory for rule in turn.rules})
    turn.recall = recall_for(turn, "request", query, context, [rule.memory.id for rule in turn.rules])
    if outdated := tuple(Hit(memory, 0.0, via="change") for memory in turn.outdated if turn.may_show(memory)):
        note_recall(turn, "out of date", Recall(history=outdated))
    turn.lately = _said_lately(turn, query)


def _said_lately(turn: TurnState, query: str) -> list[Message]:
    """In the room that memories have left. A small model sees the day's other requests only for an outside tool."""
    parts, info = turn.parts, turn.parts.model.info
    spent = sum(cost_of(hit.memory) for hit in (*turn.recall.current, *turn.recall.history))
    room = max(parts.recall_tokens - spent, parts.recall_tokens // 4)
    fill: Fill = "all" if info.large else "requests" if any(tool.outside for tool in parts.toolbox.specs()) else "none"
    similarities = parts.recaller.similarities
    return said_lately(parts.memories, query, turn.message_id, room, similarities, private=info.local, fill=fill)


def recall_for(
    turn: TurnState, purpose: str, query: str, context: Sequence[str] = (), rule_ids: Sequence[int] = ()
) -> Recall:
    """A search whose findings go into the trace."""
    if not turn.parts.mechanisms.recall:
        return Recall()
    found = turn.parts.recaller.recall(
        query,
        context=context,
        budget_tokens=turn.parts.recall_tokens,
        private=turn.parts.model.info.local,
        rerank=turn.reading.wants == "answer",  # the second look was fitted on questions
        cross_encode=False,  # it orders the first few, and the model reads them all
    )
    note_recall(turn, purpose, found, rule_ids)
    return found


def note_recall(turn: TurnState, purpose: str, found: Recall, rule_ids: Sequence[int] = ()) -> None:
    turn.seen.update({hit.memory.id: hit.memory for hit in (*found.current, *found.history)})
    turn.emit(Recalled(purpose, _scored(found.current), _scored(found.history), tuple(rule_ids)))


def _scored(hits: Iterable[Hit]) -> tuple[Scored, ...]:
    return tuple(Scored(hit.memory.id, round(hit.score, 3), hit.via) for hit in hits)
