"""Finds the memories that bear on a request: all of them ranked, or as many as fit in a prompt."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import accumulate

from assistant.domain.errors import ModelError, StoreError
from assistant.domain.memories import Hit, Memory, Recall, Status, Via
from assistant.domain.text import estimate_tokens, fold, storable
from assistant.memory import profile
from assistant.memory.directory import Directory, Mention
from assistant.memory.hop import linked
from assistant.memory.memories import Memories
from assistant.memory.query import read_query
from assistant.memory.ranking import Candidate, Ranking
from assistant.memory.reranking import POOL, reranked
from assistant.memory.state import HOLDING
from assistant.memory.vectors import UNKNOWN_SIMILARITY, Probe, VectorIndex
from assistant.models.protocols import Embedder, Progress, Reranker

_SEEDS = 3
_HOP = 0.5  # the share of a seed's score that goes to the memories linked to it
_LINE_TOKENS = 8  # for a memory's date in a prompt
_MOST_RECALLED = 1000
_PROFILE_SHARE = 3  # it may take a third of the budget
_READ_CHARACTERS = 2000
RERANKED_FROM = 100  # memories: a smaller store is not worth the download or the time

# Relevance is similarity plus keyword evidence. Below a floor, or a share of the best memory's, a memory is only fill.
FLOOR = 0.26
_LEADERS = 30
_SHARE_OF_BEST = 0.35
_PER_EVIDENCE = 0.16
_SIBLING = 0.15  # for being in the same message as a relevant memory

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
        reranker: Reranker | None = None,
    ) -> None:
        self.memories = memories
        self.embedder = embedder
        self.hop = hop
        self.reranker = reranker
        self.vectors = VectorIndex(memories, embedder)
        self.problem: str | None = None  # why the embedder cannot be used; searches then go by keyword alone
        self._progress = progress

    def index_pending(self) -> None:
        """Embed what has no vector yet: everything, after a change of embedder."""
        try:
            if _HURRIED.get():
                self.vectors.fill_briefly()
            else:
                self.vectors.fill(self._progress)
        except ModelError as error:
            self._do_without_vectors(error)
        except StoreError as error:  # the memories themselves are saved, so this must not say that nothing was
            if self._progress:
                cause = str(error).removeprefix("Nothing was saved: ")
                self._progress(f"Some memories are found by keyword only until they can be indexed: {cause}", 0, 0)

    def search(
        self,
        query: str,
        k: int = 10,
        *,
        statuses: Sequence[Status] = HOLDING,
        private: bool = True,
        rerank: bool = False,
    ) -> list[Hit]:
        """The best k, with no floor and no budget. Without `private`, local-only memories are left out."""
        ranking = self._ranking(query, (), self._mentions(query, private), statuses, private)
        if k < 1 or ranking is None:
            return []
        most = max(k, POOL) if rerank else k
        hops = self._gather(ranking, most)
        hits = self._hits([(found, "hop" if found.id in hops else "search") for found in ranking.ranked()[:most]])
        return (self._reranked(ranking, hits) if rerank else hits)[:k]

    def recall(
        self,
        query: str,
        *,
        context: Sequence[str] = (),
        budget_tokens: int = 240,
        statuses: Sequence[Status] = (*HOLDING, "stale"),
        private: bool = True,
        rerank: bool = False,
        cross_encode: bool = True,
    ) -> Recall:
        """As much as fits the budget: what is relevant with what changed it, the profile, and the rest, best first.

        So a store that fits comes whole. The best hit comes whatever its length.
        """
        mentions = self._mentions(query, private)
        ranking = self._ranking(query, context, mentions, statuses, private)
        if ranking is None:
            return Recall()
        k = min(_MOST_RECALLED, max(_LEADERS, budget_tokens // _LINE_TOKENS))
        hops = self._gather(ranking, k)
        hits = self._hits(sorted(_labelled(ranking.ranked(), hops), key=lambda found: found[1] == "fill")[:k])
        relevant = [hit for hit in hits[:POOL] if hit.is_relevant]
        if rerank and sum(cost_of(hit.memory) for hit in relevant) > budget_tokens // 2:  # else all of them get in
            hits[: len(relevant)] = self._reranked(ranking, relevant, cross_encode)
        kept, repeats = self._fitted(self._with_profile(hits, budget_tokens, private), budget_tokens, private)
        return Recall(
            tuple(hit for hit in kept if hit.memory.holds),
            tuple(hit for hit in kept if not hit.memory.holds),
            ranking.has_more_than(len(kept) + repeats),
            tuple(mention.explained() for mention in mentions),
        )

    def similarities(self, query: str, texts: Sequence[str]) -> list[float]:
        """How near each text is to the query, as in a hit. Empty when the embedder cannot be used."""
        probe = self._probe([query]) if texts else None
        return probe.compare(self.embedder.embed(texts))[0] if probe else []

    def _mentions(self, text: str, private: bool) -> list[Mention]:
        return Directory(self.memories, private).mentioned_in(storable(text[:_READ_CHARACTERS]))

    def _ranking(
        self,
        text: str,
        context: Sequence[str],
        mentions: Sequence[Mention],
        statuses: Sequence[Status],
        private: bool,
    ) -> Ranking | None:
        if not text.strip() or not self.memories.latest_id():
            return None
        meant = [mention.people[0] for mention in mentions if len(mention.people) == 1 and self.hop]
        aliases = [alias for person in meant for alias in (*person.names, person.relation or "")]
        query = read_query(text, self.memories.clock.now(), context, self.memories.speakers(), aliases)
        return Ranking(self.memories, self.vectors, query, self._probe(query.parts), statuses, private)

    def _gather(self, ranking: Ranking, k: int) -> set[int]:
        """Finds candidates for the best k, and returns the ids of those that a hop reached."""
        ranking.gather(k)
        if not self.hop:
            return set()
        ranked = ranking.ranked()
        asked = {stem for term in ranking.query.terms if term.weight == 1 for stem in term.stems}
        floor = _floor(ranked)
        seeds = [found for found in ranked[:_SEEDS] if found.evidence > 0 and _relevance(found) >= floor]
        gains: dict[int, float] = {}
        for seed, memory in zip(seeds, self.memories.many(seed.id for seed in seeds), strict=False):
            for ids in linked(self.memories, memory, asked):
                for id in ids:
                    gains[id] = max(gains.get(id, 0.0), _HOP * seed.own / max(1.0, len(ids) / 4) ** 0.5)
        ranking.lend(gains)
        return gains.keys() - {seed.id for seed in seeds}

    def _reranked(self, ranking: Ranking, hits: list[Hit], cross_encode: bool = True) -> list[Hit]:
        reranker = self.reranker if cross_encode and ranking.total >= RERANKED_FROM else None
        try:
            return reranked(self.memories, ranking, hits, reranker)
        except ModelError as error:
            self.reranker = None
            if self._progress:
                self._progress(f"Searching without the reranker. {error}", 0, 0)
            return self._reranked(ranking, hits)

    def _with_profile(self, hits: Sequence[Hit], budget: int, private: bool) -> list[Hit]:
        """The profile goes after the relevant hits that leave it room, and before all others."""
        relevant = [hit for hit in hits if hit.is_relevant]
        found, lines, left = {hit.memory.id: hit for hit in relevant}, [], budget // _PROFILE_SHARE
        for memory in profile.for_prompt(self.memories, private):
            if cost_of(memory) <= left:
                lines.append(found.get(memory.id) or Hit(memory, 0.0, via="profile"))
                left, budget = left - cost_of(memory), budget - cost_of(memory)
        spent = accumulate(cost_of(hit.memory) for hit in relevant)
        first = max(1, sum(total <= budget * 3 // 4 for total in spent))  # what changed them takes room too
        return [*relevant[:first], *lines, *hits[len(relevant[:first]) :]]

    def _fitted(self, hits: Sequence[Hit], budget: int, private: bool) -> tuple[list[Hit], int]:
        """Those that fit, and how many were left out only for repeating one of them."""
        relevant = {hit.memory.id: hit for hit in hits if hit.is_relevant}
        kept: dict[int, Hit] = {}
        said: set[object] = set()
        repeats = 0
        # Unless everything fits, history gets a quarter of the room.
        room_for_history = budget if sum(map(cost_of, {hit.memory for hit in hits})) <= budget else budget // 4
        for hit in sorted(hits, key=lambda hit: hit.via == "fill" and not hit.memory.holds):
            memory = hit.memory
            if memory.id in kept:
                continue
            if _as_said(memory) in said:
                repeats += 1
                continue
            group = [hit] if memory.holds or not kept or cost_of(memory) <= room_for_history else []
            via: Via = "change" if hit.is_relevant else "fill"
            for change in self._replacements(memory):
                if change.id not in kept and (private or not change.local_only):
                    group.append(relevant.get(change.id) or Hit(change, hit.score, hit.similarity, via))
            cost = sum(cost_of(member.memory) for member in group)
            if cost <= budget or (not kept and hit.is_relevant):
                kept |= {member.memory.id: member for member in group}
                said.update(_as_said(member.memory) for member in group)
                budget -= cost
                room_for_history -= 0 if memory.holds or memory.id not in kept else cost_of(memory)
        return list(kept.values()), repeats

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


def cost_of(memory: Memory) -> int:
    """The tokens that it takes in a prompt, with its restatement and context."""
    return _LINE_TOKENS + sum(estimate_tokens(part or "") for part in (memory.text, memory.restatement, memory.context))


def _as_said(memory: Memory) -> object:
    """Equal for two memories only where a prompt would show the same thing twice."""
    day = memory.said_at.date() if memory.kind == "event" else None
    wording = " ".join(fold(f"{memory.text} {memory.restatement or ''}").split()).rstrip(".!。")
    return wording, memory.subject, memory.speaker, memory.status, memory.happened_at, day, memory.context


def _relevance(candidate: Candidate) -> float:
    similarity = UNKNOWN_SIMILARITY if candidate.similarity is None else candidate.similarity
    return similarity + _PER_EVIDENCE * min(candidate.evidence, 2.5)


def _floor(ranked: Sequence[Candidate]) -> float:
    return max(FLOOR, _SHARE_OF_BEST * max(map(_relevance, ranked[:_LEADERS]), default=0.0))


def _labelled(ranked: Sequence[Candidate], hops: set[int]) -> Iterator[tuple[Candidate, Via]]:
    floor = _floor(ranked)
    messages = {candidate.message_id for candidate in ranked[:_SEEDS] if _relevance(candidate) >= floor}
    for candidate in ranked:
        if _relevance(candidate) + _SIBLING * (candidate.message_id in messages) >= floor:
            yield candidate, "search"
        else:
            yield candidate, "hop" if candidate.id in hops else "time" if candidate.is_timely else "fill"
