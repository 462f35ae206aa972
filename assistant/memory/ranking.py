"""One ranking for every search: keywords and vectors as z-scores, then what surrounds each memory.

Each index offers candidates, and every candidate is then scored exactly on both, so the cost of a search hardly grows
with the store.
"""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from assistant.domain.memories import Status
from assistant.memory import state
from assistant.memory.keywords import Postings, all_of, any_of, postings
from assistant.memory.memories import IN_IDS, Memories
from assistant.memory.query import Period, Query, Term
from assistant.memory.vectors import Probe, VectorIndex

_SMALL_STORE = 300  # up to here, every memory is a candidate
_BY_KEYWORD = 60
_BY_SIGNS = 100
_BY_TIME = 40
_CACHE_KIB = 24_000  # on a connection that searches, room for the pages that every search reads
_LEADERS = 15  # the candidates that lend to their neighbours

_UNSEEN = 50  # memories assumed beside the store's, so that two of a dozen do not make a word common
_K1, _B = 1.2, 0.4
_KEYWORD = 0.7
_NEIGHBOURS = {-2: 0.2, -1: 0.4, 1: 0.35, 2: 0.2}  # the share that a turn gets of the leader this far after it
_CONVERSATION = 0.3
_SPEAKER = 4.0
_TIME = 4.0


@dataclass(slots=True)
class Candidate:
    id: int
    stems: list[str]
    message_id: int
    conversation_id: int
    speaker: str | None
    said_at: float
    happened_at: float | None
    valid_from: float | None
    valid_until: float | None
    wanted: bool  # passes the search's filters
    similarity: float | None = None  # None while it has no vector
    evidence: float = 0.0  # the weights of the terms that it holds, each times its rarity from 0 to 1
    own: float = 0.0  # by its words and meaning alone
    lent: float = 0.0  # by a neighbouring turn, or by a memory that names the same person
    is_timely: bool = False  # it speaks of a day that the request names, or was said on one that has passed
    bonus: float = 0.0  # for its speaker and its time
    score: float = 0.0

    def speaks_of(self, period: Period) -> bool:
        if self.valid_until is None and self.happened_at is None:
            return False
        start, end = period[0].timestamp(), period[1].timestamp()
        if self.valid_until is not None:
            return (self.valid_from or self.said_at) < end and self.valid_until > start
        return self.happened_at is not None and start <= self.happened_at < end


class Ranking:
    """The candidates for one query. `probe` is None when there are no vectors to compare."""

    def __init__(
        self,
        memories: Memories,
        vectors: VectorIndex,
        query: Query,
        probe: Probe | None,
        statuses: Sequence[Status],
        private: bool = True,
    ) -> None:
        self.query = query
        self.candidates: dict[int, Candidate] = {}
        self._db = memories.store.db
        self._db.pragma("cache_size", -_CACHE_KIB)
        self._vectors = vectors
        self._probe = probe
        self._values: dict[str, Any] = {"now": memories.clock.now().timestamp()}
        self._filter = state.has_status(tuple(statuses))
        if not private:
            self._filter = f"NOT m.local_only AND {self._filter}"
        self.total: int = self._db.execute("SELECT count(*) FROM memories").get
        self._postings = [postings(self._db, any_of(term.stems)) for term in query.terms]
        self._idfs = [found.idf(self.total) for found in self._postings]
        rarest = Postings([], 1).idf(self.total + _UNSEEN)
        self._rarities = [min(1.0, found.idf(self.total + _UNSEEN) / rarest) for found in self._postings]
        self._keyword_spread = self._spread()
        self._stems = {stem for term in query.terms for stem in term.stems}

    def gather(self, k: int) -> None:
        """Find and score enough candidates for the best k."""
        if self.total <= max(_SMALL_STORE, k):
            self.include(id for (id,) in self._db.execute("SELECT id FROM memories"))
        else:
            self.include([*self._by_keyword(self._postings, k), *self._by_signs(k), *self._by_time()])
            if sum(candidate.wanted for candidate in self.candidates.values()) < max(k, len(self.candidates) // 8):
                self._gather_among_wanted(k)
        self._lend_to_neighbours()

    def include(self, ids: Iterable[int]) -> None:
        rows = self._db.execute(
            f"""SELECT m.id, terms.stems, m.message_id, said.conversation_id, said.speaker, m.said_at, m.happened_at,
                m.valid_from, m.valid_until, {self._filter}
            FROM memories AS m CROSS JOIN messages AS said ON said.id = m.message_id
            CROSS JOIN memory_terms AS terms ON terms.rowid = m.id WHERE m.id {IN_IDS}""",
            self._values | {"ids": json.dumps(list(set(ids).difference(self.candidates)))},
        )
        fresh = {row[0]: Candidate(row[0], row[1].split(), *row[2:]) for row in rows}
        for candidate in fresh.values():
            if not self._stems.isdisjoint(candidate.stems):
                self._score_keywords(candidate)
            candidate.is_timely = self._is_timely(candidate)
            candidate.bonus = _SPEAKER * (candidate.speaker in self.query.speakers) + _TIME * candidate.is_timely
        if self._probe:
            embedded, vectors = self._vectors.read(list(fresh))
            spoken = [bool(self.query.speakers and fresh[id].speaker) for id in embedded]
            for id, similarity, z in zip(embedded, *self._probe.compare(vectors, spoken), strict=True):
                fresh[id].similarity = similarity
                fresh[id].own += z
        self.candidates |= fresh

    def ranked(self) -> list[Candidate]:
        """The candidates that pass the filters, best first; among equals, the latest."""
        best_in: dict[int, float] = {}
        for candidate in self.candidates.values():
            if candidate.own > best_in.get(candidate.conversation_id, 0.0):
                best_in[candidate.conversation_id] = candidate.own
        wanted = [candidate for candidate in self.candidates.values() if candidate.wanted]
        for candidate in wanted:
            conversation = best_in.get(candidate.conversation_id, 0.0)
            candidate.score = candidate.own + candidate.lent + _CONVERSATION * conversation + candidate.bonus
        return sorted(wanted, key=lambda candidate: (-candidate.score, -candidate.said_at, -candidate.id))

    def has_more_than(self, count: int) -> bool:
        """Whether more memories than this pass the filters."""
        query = f"SELECT 1 FROM memories AS m WHERE {self._filter} LIMIT 1 OFFSET :count"
        return bool(self._db.execute(query, self._values | {"count": count}).get)

    def lend(self, scores: Mapping[int, float]) -> None:
        """Raise memories for being linked to better ones. Only the strongest link counts."""
        self.include(scores)
        for id, score in scores.items():
            if candidate := self.candidates.get(id):
                candidate.lent = max(candidate.lent, score)

    def _lend_to_neighbours(self) -> None:
        """A turn often only answers the one before it, or is explained by the one after."""
        leaders = sorted(self.candidates.values(), key=lambda candidate: -candidate.own)[:_LEADERS]
        self.include(leader.id - offset for leader in leaders for offset in _NEIGHBOURS)
        for leader in leaders:
            for offset, share in _NEIGHBOURS.items():
                neighbour = self.candidates.get(leader.id - offset)
                if neighbour and neighbour.conversation_id == leader.conversation_id:
                    neighbour.lent = max(neighbour.lent, share * leader.own)

    def _spread(self) -> float:
        """The standard deviation of the keyword score over the whole store, were terms independent."""
        shares = [max(found.frequency, 0.5) / (self.total + 1) for found in self._postings]
        variance = sum(
            (term.weight * idf) ** 2 * share * (1 - share)
            for term, idf, share in zip(self.query.terms, self._idfs, shares, strict=True)
            if not term.names_speaker
        )
        return max(math.sqrt(max(variance, 0.0)), Postings([], 1).idf(self.total) / 6, 0.01)

    def _score_keywords(self, candidate: Candidate) -> None:
        held = set(candidate.stems)
        length = _K1 * (1 - _B + _B * len(candidate.stems) / 20)
        for term, idf, rarity in zip(self.query.terms, self._idfs, self._rarities, strict=True):
            if not held.isdisjoint(term.stems) and not (term.names_speaker and candidate.speaker):
                count = max(map(candidate.stems.count, held.intersection(term.stems)))
                bm25 = term.weight * idf * count * (_K1 + 1) / (count + length)
                candidate.own += _KEYWORD * bm25 / self._keyword_spread
                candidate.evidence += term.weight * rarity

    def _by_keyword(self, lists: Sequence[Postings], k: int) -> list[int]:
        weights = [term.weight * idf for term, idf, _ in self._with(lists)]
        ids, places = np.unique([id for found in lists for id in found.ids], return_inverse=True)
        scores = np.bincount(places, np.repeat(weights, [len(found.ids) for found in lists])) if len(ids) else ids
        best: list[int] = ids[np.argsort(scores, kind="stable")[::-1][: _BY_KEYWORD + k]].tolist()
        # Older memories are missing from a list that was cut. Those that hold all such terms are looked up.
        common = [term for term, _, found in self._with(lists) if found.is_cut and term.weight == 1]
        if len(common) > 1:
            best += postings(self._db, all_of(any_of(term.stems) for term in common)).ids[:_BY_KEYWORD]
        return best

    def _with(self, lists: Sequence[Postings]) -> Iterable[tuple[Term, float, Postings]]:
        return zip(self.query.terms, self._idfs, lists, strict=True)

    def _by_signs(self, k: int, among: Sequence[int] | None = None) -> list[int]:
        return self._vectors.nearest(self._probe.whole, _BY_SIGNS + k, among) if self._probe else []

    def _by_time(self) -> list[int]:
        ids: list[int] = []
        for start, end in self.query.periods:
            rows = self._db.execute(
                f"""SELECT * FROM (SELECT id FROM memories WHERE said_at >= :start AND said_at < :end LIMIT {_BY_TIME})
                UNION ALL SELECT * FROM (
                    SELECT id FROM memories WHERE happened_at >= :start AND happened_at < :end LIMIT {_BY_TIME}
                ) UNION ALL SELECT * FROM (
                    SELECT id FROM memories WHERE valid_until > :start AND coalesce(valid_from, said_at) < :end
                    LIMIT {_BY_TIME}
                )""",
                {"start": start.timestamp(), "end": end.timestamp()},
            )
            ids += [id for (id,) in rows]
        return ids

    def _gather_among_wanted(self, k: int) -> None:
        """The filters left too few: search again among the memories that pass them."""
        among = [id for (id,) in self._db.execute(f"SELECT id FROM memories AS m WHERE {self._filter}", self._values)]
        if len(among) <= _SMALL_STORE + k:
            self.include(among)
        else:
            lists = [postings(self._db, any_of(term.stems), among) for term in self.query.terms]
            self.include([*self._by_keyword(lists, k), *self._by_signs(k, among), *among[-k:]])

    def _is_timely(self, candidate: Candidate) -> bool:
        return any(
            candidate.speaks_of((start, end))
            or (end.timestamp() <= self._values["now"] and start.timestamp() <= candidate.said_at < end.timestamp())
            for start, end in self.query.periods
        )
