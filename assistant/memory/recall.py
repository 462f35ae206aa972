"""Finds the memories that bear on a request."""

from collections.abc import Sequence
from datetime import datetime

from assistant.domain.memories import Hit, Recall, Status
from assistant.domain.text import estimate_tokens
from assistant.memory.keywords import query_terms, quoted
from assistant.memory.memories import Memories
from assistant.memory.state import HOLDING
from assistant.memory.vectors import VectorIndex
from assistant.models.protocols import Embedder, Progress


class Recaller:
    def __init__(self, memories: Memories, embedder: Embedder, hop: bool = True) -> None:
        self.memories = memories
        self.embedder = embedder
        self.hop = hop
        self.vectors = VectorIndex(memories, embedder)

    def index_pending(self, progress: Progress | None = None) -> None:
        self.vectors.fill(progress)

    def search(
        self,
        query: str,
        k: int = 10,
        *,
        statuses: Sequence[Status] = HOLDING,
        between: tuple[datetime, datetime] | None = None,
    ) -> list[Hit]:
        self.vectors.fill(limit=64)
        vector = self.embedder.embed([query])[0]
        match = " OR ".join(map(quoted, query_terms(query))) or '""'
        sql = "SELECT rowid, -rank FROM memory_terms(?) ORDER BY rank LIMIT 200"
        keyword = dict(list(self.memories.store.db.execute(sql, (match,))))
        ids, vectors = self.vectors.read([*keyword, *self.vectors.nearest(vector, 200)])
        cosine = dict(zip(ids, (vectors @ vector).tolist(), strict=True))
        top = max(keyword.values(), default=1.0)
        hits = [
            Hit(memory, cosine.get(memory.id, 0) + 0.4 * keyword.get(memory.id, 0) / top, cosine.get(memory.id, 0))
            for memory in self.memories.many({*keyword, *ids})
            if memory.status in statuses and (between is None or between[0] <= memory.said_at < between[1])
        ]
        return sorted(hits, key=lambda hit: -hit.score)[:k]

    def recall(self, query: str, *, context: Sequence[str] = (), budget_tokens: int = 240) -> Recall:
        kept = []
        for hit in self.search(" ".join([*context, query]), statuses=(*HOLDING, "stale")):
            budget_tokens -= estimate_tokens(hit.memory.text)
            if hit.score > 0.2 and budget_tokens >= 0:
                kept.append(hit)
        return Recall(tuple(h for h in kept if h.memory.holds), tuple(h for h in kept if not h.memory.holds))
