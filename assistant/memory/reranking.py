"""A second look at the best candidates for a question: how each sits in its chat, and what a cross-encoder makes of it.

The weights are log-odds, fitted together on three chats of LoCoMo. docs/memory.md has the results on two others.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from statistics import fmean

from assistant.domain.dates import find_whens
from assistant.domain.language import language_of
from assistant.domain.memories import Hit, Memory
from assistant.memory.memories import Memories
from assistant.memory.ranking import Ranking
from assistant.models.protocols import Reranker

POOL = 30
_READ = 16  # of those, by the reranker
_LANGUAGE = "en"  # the only one that it knows
_FIRST_SCORE, _FIRST_SCORE_BESIDE_RERANKER, _RERANKER = 0.35, 0.2, 0.23

_DETAIL = 0.36  # times the log of how many words no other candidate has
_ANSWERS = 0.2  # times the score of the question that it follows
_ASKS = -0.5
_LATE = -0.25  # times the log of its place in the conversation: news comes first
_DATED = 0.6
_TOLD_AFTER = 1.45  # it was said just after a day that the query names
_JUST_AFTER = timedelta(days=8)
_QUESTION_MARKS = ("?", "？", "؟")
_READ_CHARACTERS = 600


def reranked(memories: Memories, ranking: Ranking, hits: Sequence[Hit], reranker: Reranker | None) -> list[Hit]:
    """The first POOL change places among themselves. Raises ModelError."""
    odds = _odds_of_turns(memories, ranking, [hit.memory for hit in hits[:POOL]])
    best = sorted(hits[:POOL], key=lambda hit: -_FIRST_SCORE * hit.score - odds.get(hit.memory.id, 0.0))
    if reranker and language_of(ranking.query.text) == _LANGUAGE:
        best = _read_again(reranker, ranking.query.text, best, odds)
    # A place keeps its score, so that scores still fall along the list.
    return [replace(new, score=old.score) for new, old in zip([*best, *hits[POOL:]], hits, strict=True)]


def _read_again(reranker: Reranker, query: str, hits: list[Hit], odds: Mapping[int, float]) -> list[Hit]:
    places = [place for place, hit in enumerate(hits[:_READ]) if language_of(hit.memory.text) == _LANGUAGE]
    if len(places) < 2:
        return hits
    logits = reranker.score(query, [_passage(hits[place].memory) for place in places])
    scores = {
        place: _FIRST_SCORE_BESIDE_RERANKER * hits[place].score + _RERANKER * logit + odds.get(hits[place].memory.id, 0)
        for place, logit in zip(places, logits, strict=True)
    }
    moved = dict(zip(places, sorted(places, key=lambda place: -scores[place]), strict=True))
    return [hits[moved.get(place, place)] for place in range(len(hits))]


def _passage(memory: Memory) -> str:
    return ": ".join(filter(None, (memory.context, memory.speaker, memory.standalone)))


def _odds_of_turns(memories: Memories, ranking: Ranking, pool: Sequence[Memory]) -> dict[int, float]:
    """Most turns of a chat that was kept as it came are small talk. Any other memory counts as an average turn."""
    turns = [memory for memory in pool if memory.speaker and not memories.was_read(memory.message_id)]
    if not turns:
        return {}
    before = {memory.id + 1: memory for memory in memories.many(turn.id - 1 for turn in turns)}
    ranking.include(memory.id for memory in before.values())
    stems = {memory.id: set(ranking.candidates[memory.id].stems) for memory in pool}
    holders = Counter(stem for own in stems.values() for stem in own)

    def odds(turn: Memory) -> float:
        earlier = before.get(turn.id)
        question = ranking.candidates.get(earlier.id) if earlier and _leads_to(earlier, turn) else None
        return (
            _DETAIL * math.log1p(sum(holders[stem] == 1 for stem in stems[turn.id]))
            + _ANSWERS * (max(0.0, question.own) if question else 0.0)
            + _ASKS * turn.text.rstrip().endswith(_QUESTION_MARKS)
            + _LATE * math.log1p(_place(memories, turn))
            + _DATED * bool(find_whens(turn.text[:_READ_CHARACTERS], turn.said_at))
            + _TOLD_AFTER * any(timedelta() <= turn.said_at - end < _JUST_AFTER for _, end in ranking.query.periods)
        )

    found = {turn.id: odds(turn) for turn in turns}
    average = fmean(found.values())
    return {id: each - average for id, each in found.items()}


def _leads_to(earlier: Memory, turn: Memory) -> bool:
    return earlier.conversation_id == turn.conversation_id and any(mark in earlier.text for mark in _QUESTION_MARKS)


def _place(memories: Memories, turn: Memory) -> int:
    """How many messages come before it. In a long chat, one place is as late as another."""
    query = "SELECT count(*) FROM (SELECT 1 FROM messages WHERE conversation_id = ? AND id < ? LIMIT 30)"
    place: int = memories.store.db.execute(query, (turn.conversation_id, turn.message_id)).get
    return place
