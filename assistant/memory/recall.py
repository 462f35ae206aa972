"""Finds the memories that bear on a request: all of them ranked, or the few that belong in a prompt."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import replace
from typing import Literal

from assistant.domain.errors import ModelError, StoreError
from assistant.domain.memories import Hit, Memory, Recall, Status
from assistant.domain.text import estimate_tokens
from assistant.memory.hop import linked
from assistant.memory.memories import Memories
from assistant.memory.query import Period, Query, read_query, wording
from assistant.memory.ranking import Candidate, Ranking
from assistant.memory.repeats import says_the_same
from assistant.memory.state import HOLDING
from assistant.memory.vectors import UNKNOWN_SIMILARITY, Probe, VectorIndex
from assistant.models.protocols import Embedder, Progress

_CONSIDERED = 30
_SEEDS = 3
_HOP = 0.5  # the share of a seed's score that goes to the memories linked to it

# Relevance is similarity plus keyword evidence. It must pass a floor, and a share of the best memory's.
FLOOR = 0.26
_SHARE_OF_BEST = 0.35
_PER_EVIDENCE = 0.16
_SIBLING = 0.15  # for being in the same message as a relevant memory
_TIMELY = 0.15  # for speaking of a day that the request names
_CHANGE_SIMILARITY = 0.4

Via = Literal["search", "hop", "change", "time"]

_HURRIED = ContextVar("hurried", default=False)


@contextmanager
def hurried() -> Iterator[None]:
    """While the user waits for a reply, indexing leaves a long document or a large import for later."""
    token = _HURRIED.set(True)
    try:
        yield
    finally:
        _HURRIED.reset(token)


class Recaller:
    def __init__(
        self,
        memories: Memories,
        embedder: Embedder,
        hop: bool = True,
        progress: Progress | None = None,
        staleness: bool = True,
    ) -> None:
        self.memories = memories
        self.embedder = embedder
        self.hop = hop
        self.staleness = staleness
        self.vectors = VectorIndex(memories, embedder)
        self.problem: str | None = None  # why the embedder cannot be used; searches then go by keyword alone
        self._progress = progress

    def index_pending(self, progress: Progress | None = None) -> None:
        """Embed what has no vector yet: everything, after a change of embedder."""
        try:
            if _HURRIED.get():
                self.vectors.fill_briefly()
            else:
                self.vectors.fill(progress or self._progress)
        except ModelError as error:
            self._do_without_vectors(error)

    def search(
        self, query: str, k: int = 10, *, statuses: Sequence[Status] = HOLDING, between: Period | None = None
    ) -> list[Hit]:
        """The best k, with no floor and no budget."""
        read = self._read(query)
        ranked, hops = self._rank(read, k, statuses, between or read.said_in)
        return self._hits([(found, "hop" if found.id in hops else "search") for found in ranked[:k]])

    def recall(
        self,
        query: str,
        *,
        context: Sequence[str] = (),
        budget_tokens: int = 240,
        statuses: Sequence[Status] = (*HOLDING, "stale"),
    ) -> Recall:
        """What is relevant and fits the budget, each with what changed it. The best hit comes whatever its length."""
        read = self._read(query, context)
        ranked, hops = self._rank(read, _CONSIDERED, statuses, read.said_in)
        hits = self._hits(list(_relevant(ranked, hops, read))[:_CONSIDERED])
        ids, vectors = self.vectors.read([hit.memory.id for hit in hits] + [found.id for found in ranked[:_CONSIDERED]])
        vector_of = dict(zip(ids, vectors, strict=True))

        def cosine(one: int, other: int) -> float:
            return float(vector_of[one] @ vector_of[other]) if one in vector_of and other in vector_of else 0.0

        kept: dict[int, Hit] = {}
        room_for_history = 4 if read.asks_history or read.said_in else 2
        for place, hit in enumerate(hits):
            memory = hit.memory
            if kept and estimate_tokens(memory.text) > budget_tokens:
                continue
            if memory.id in kept or any(
                says_the_same(memory, k.memory, cosine(memory.id, id)) for id, k in kept.items()
            ):
                continue
            changes = list(self._replacements(memory))
            if place < 2 and self.staleness:
                alike = [c.id for c in ranked[:_CONSIDERED] if cosine(memory.id, c.id) >= _CHANGE_SIMILARITY]
                changes += _unmarked_changes(memory, self.memories.many(alike))
            group = [hit] if memory.holds or room_for_history else []
            group += [Hit(change, hit.score, hit.similarity, "change") for change in changes]
            fresh = {member.memory.id: member for member in group if member.memory.id not in kept}
            cost = sum(estimate_tokens(member.memory.text) for member in fresh.values())
            if cost <= budget_tokens or not kept:
                kept |= fresh
                budget_tokens -= cost
                room_for_history -= memory.id in fresh and not memory.holds
        own = {hit.memory.id: hit for hit in hits}
        chosen = [
            replace(own[id], score=max(own[id].score, hit.score)) if id in own else hit for id, hit in kept.items()
        ]
        return Recall(
            tuple(hit for hit in chosen if hit.memory.holds), tuple(hit for hit in chosen if not hit.memory.holds)
        )

    def similarities(self, query: str, texts: Sequence[str]) -> list[float]:
        """How near each text is to the query, as in a hit. Empty when the embedder cannot be used."""
        probe = self._probe([query])
        return probe.compare(self.embedder.embed(texts))[0] if probe else []

    def _read(self, query: str, context: Sequence[str] = ()) -> Query:
        return read_query(query, self.memories.clock.now(), context, self.memories.speakers())

    def _rank(
        self, query: Query, k: int, statuses: Sequence[Status], between: Period | None
    ) -> tuple[list[Candidate], set[int]]:
        """The candidates, best first, and the ids of those that a hop reached."""
        if k < 1 or not query.text.strip() or not self.memories.store.db.execute("SELECT 1 FROM memories LIMIT 1").get:
            return [], set()
        ranking = Ranking(self.memories, self.vectors, query, self._probe(query.parts), statuses, between)
        ranking.gather(k)
        ranked = ranking.ranked()
        if not self.hop:
            return ranked, set()
        asked = {stem for term in query.terms if term.weight == 1 for stem in term.stems}
        floor = _floor(ranked)
        seeds = [found for found in ranked[:_SEEDS] if found.evidence > 0 and _relevance(found) >= floor]
        gains: dict[int, float] = {}
        for seed, memory in zip(seeds, self.memories.many(seed.id for seed in seeds), strict=False):
            for ids in linked(self.memories, memory, asked):
                for id in ids:
                    gains[id] = max(gains.get(id, 0.0), _HOP * seed.own / max(1.0, len(ids) / 4) ** 0.5)
        if not gains:
            return ranked, set()
        ranking.lend(gains)
        return ranking.ranked(), gains.keys() - {seed.id for seed in seeds}

    def _probe(self, parts: Sequence[str]) -> Probe | None:
        if self.problem:
            return None
        try:
            with suppress(StoreError):  # a store that cannot be written can still be searched
                self.vectors.fill_briefly()
            return self.vectors.probe(parts) if self.vectors.is_ours else None
        except ModelError as error:
            self._do_without_vectors(error)
            return None

    def _do_without_vectors(self, error: ModelError) -> None:
        if self._progress and not self.problem:
            self._progress(f"Searching by keyword only. {error}", 0, 0)
        self.problem = str(error)

    def _hits(self, found: Sequence[tuple[Candidate, Via]]) -> list[Hit]:
        memories = {memory.id: memory for memory in self.memories.many(candidate.id for candidate, _ in found)}
        return [
            Hit(memories[candidate.id], candidate.score, candidate.similarity or 0.0, via)
            for candidate, via in found
            if candidate.id in memories
        ]

    def _replacements(self, memory: Memory) -> Iterator[Memory]:
        """The newer memories that doubt this one or, following the chain, the one that holds in its place."""
        seen = {memory.id}
        while memory.replaced_by and memory.replaced_by not in seen:
            seen.add(memory.replaced_by)
            memory = next(iter(self.memories.many([memory.replaced_by])), memory)
            if memory.holds:
                yield memory


def _relevance(candidate: Candidate) -> float:
    similarity = UNKNOWN_SIMILARITY if candidate.similarity is None else candidate.similarity
    return similarity + _PER_EVIDENCE * min(candidate.evidence, 2.5)


def _floor(ranked: Sequence[Candidate]) -> float:
    return max(FLOOR, _SHARE_OF_BEST * max(map(_relevance, ranked[:_CONSIDERED]), default=0.0))


def _relevant(ranked: Sequence[Candidate], hops: set[int], query: Query) -> Iterator[tuple[Candidate, Via]]:
    if query.said_in and not query.terms:
        yield from ((candidate, "time") for candidate in sorted(ranked, key=lambda found: -found.said_at))
        return
    floor = _floor(ranked)
    messages = {candidate.message_id for candidate in ranked[:_SEEDS] if _relevance(candidate) >= floor}
    for candidate in ranked:
        relevance = _relevance(candidate)
        if relevance >= floor or relevance + _SIBLING * (candidate.message_id in messages) >= floor:
            yield candidate, "search"
        elif candidate.id in hops:
            yield candidate, "hop"
        elif relevance + _TIMELY >= FLOOR and any(map(candidate.speaks_of, query.periods)):
            yield candidate, "time"


def _unmarked_changes(memory: Memory, alike: Sequence[Memory]) -> list[Memory]:
    """Later memories on the same topic that speak of a change, though nothing marked them as replacing it."""
    later = [other for other in alike if other.holds and (other.said_at, other.id) > (memory.said_at, memory.id)]
    return [other for other in later if wording("change").search(other.text)][:2]
