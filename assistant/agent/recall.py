"""Recall: code looks in memory on every turn. The model is never asked whether to."""

from collections.abc import Iterable, Sequence

from assistant.agent.state import TurnState
from assistant.domain.memories import Hit, Recall
from assistant.domain.trace import Learned, Recalled, Scored

_QUERY_CHARACTERS = 2000
_OWN_STATEMENTS = 20  # of a long message, those that an argument may come from


def recall(turn: TurnState) -> None:
    if not turn.parts.mechanisms.recall:
        return
    query = (f"{turn.held.request} {turn.text}" if turn.held else turn.text)[-_QUERY_CHARACTERS:]
    context = [past.said[:_QUERY_CHARACTERS] for past in turn.earlier[-2:]]
    turn.rules = [rule for rule in turn.parts.rulebook.relevant(query) if turn.may_show(rule.memory)]
    turn.seen.update({rule.memory.id: rule.memory for rule in turn.rules})
    turn.recall = recall_for(turn, "request", query, context, [rule.memory.id for rule in turn.rules])


def read_first(turn: TurnState) -> Learned:
    """Brings what this turn's own message stored into view."""
    learned = turn.learned
    if learned != Learned() and turn.parts.mechanisms.recall:
        known = turn.parts.memories.many([*turn.seen, *learned.saved[:_OWN_STATEMENTS], *learned.restored])
        turn.seen = {memory.id: memory for memory in known}
    return learned


def recall_for(
    turn: TurnState, purpose: str, query: str, context: Sequence[str] = (), rule_ids: Sequence[int] = ()
) -> Recall:
    """A search whose findings go into the trace."""
    if not turn.parts.mechanisms.recall:
        return Recall()
    found = turn.parts.recaller.recall(query, context=context, budget_tokens=turn.parts.recall_tokens).without_fill()
    found = Recall(_showable(turn, found.current), _showable(turn, found.history))
    note_recall(turn, purpose, found, rule_ids)
    return found


def note_recall(turn: TurnState, purpose: str, found: Recall, rule_ids: Sequence[int] = ()) -> None:
    turn.seen.update({hit.memory.id: hit.memory for hit in (*found.current, *found.history)})
    turn.emit(Recalled(purpose, _scored(found.current), _scored(found.history), tuple(rule_ids)))


def _showable(turn: TurnState, hits: Iterable[Hit]) -> tuple[Hit, ...]:
    return tuple(hit for hit in hits if turn.may_show(hit.memory))


def _scored(hits: Iterable[Hit]) -> tuple[Scored, ...]:
    return tuple(Scored(hit.memory.id, round(hit.score, 3), hit.via) for hit in hits)
