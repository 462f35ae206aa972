"""The vector index. Every vector in it comes from the one embedder whose name it records."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from assistant.domain.language import language_of
from assistant.memory.keywords import word_lists
from assistant.memory.memories import IN_IDS, Memories
from assistant.memory.signs import nearest, signs_of
from assistant.memory.state import SEARCHED
from assistant.models.factory import preload
from assistant.models.protocols import Embedder, Progress
from assistant.store.properties import EMBEDDER, read_property, write_property

Floats = NDArray[np.float32]

UNKNOWN_SIMILARITY = 0.17  # assumed where vectors cannot tell, so that one good keyword is enough
_BATCH = 64
_BRIEF = 4000  # characters, which is at least two memories
_PENDING = f"""SELECT m.id, substr({SEARCHED}, 1, 2000) FROM unembedded
    CROSS JOIN memories AS m ON m.id = memory_id CROSS JOIN messages AS said ON said.id = m.message_id"""
_SAMPLE = 256
# The spread of cosines between unrelated texts, and how many memories it counts for beside those of the store.
_USUAL_SPREAD, _USUAL_WEIGHT = 0.1, 20


@dataclass(frozen=True)
class Probe:
    """A query's vectors, one for each part, with how each compares to the store at large."""

    parts: Floats
    mean: Floats
    spread: Floats
    chance: float  # the cosine that any text in the query's language gets; the higher, the less a vector counts

    @property
    def whole(self) -> Floats:
        first: Floats = self.parts[0]
        return first

    def compare(self, vectors: Floats, first_only: Sequence[bool] = ()) -> tuple[list[float], list[float]]:
        """For each vector, its similarity beyond chance and its z-score, by the part that it fits best."""
        cosines = vectors @ self.parts.T
        cosines[np.flatnonzero(first_only), 1:] = -1
        trust = 1 - self.chance
        assumed = UNKNOWN_SIMILARITY * min(1.0, 2 * self.chance)
        similarity = trust * np.maximum(cosines.max(axis=1) - self.chance, 0) + assumed
        return similarity.tolist(), (trust * (cosines - self.mean) / self.spread).max(axis=1).tolist()


class VectorIndex:
    def __init__(self, memories: Memories, embedder: Embedder) -> None:
        self.store = memories.store
        self.embedder = embedder
        self._sample: tuple[int, Floats] | None = None

    @property
    def is_ours(self) -> bool:
        return read_property(self.store.db, EMBEDDER) == self._identity

    def backlog(self) -> int:
        """How many memories this embedder has yet to read."""
        count: int = self.store.db.execute(f"SELECT count(*) FROM {'unembedded' if self.is_ours else 'memories'}").get
        return count

    def fill(self, progress: Progress | None = None) -> None:
        """Embed what has no vector, latest first. Each batch is saved, so an interrupted run loses nothing."""
        total = self.backlog()
        for done in range(0, total, _BATCH):
            if progress and total > _BATCH:
                progress("Indexing memories", done, total)
            if batch := self._waiting():
                self._save(batch, self.embedder.embed(list(batch.values())))
        if progress and total > _BATCH:
            progress("Indexing memories", total, total)

    def fill_briefly(self) -> None:
        """Embed as many of the latest as take a moment. The rest are found by keyword meanwhile."""
        waiting = self._waiting() if self.backlog() else {}
        lengths = accumulate(map(len, waiting.values()))
        if batch := {id: waiting[id] for id, length in zip(waiting, lengths, strict=True) if length <= _BRIEF}:
            self._save(batch, self.embedder.embed(list(batch.values())))

    def probe(self, texts: Sequence[str]) -> Probe:
        parts = self.embedder.embed(texts)
        cosines = self._sampled() @ parts.T
        weight = len(cosines) + _USUAL_WEIGHT
        mean = cosines.sum(axis=0) / weight
        variance = (np.square(cosines - mean).sum(axis=0) + _USUAL_WEIGHT * _USUAL_SPREAD**2) / weight
        return Probe(parts, mean, np.sqrt(variance), self._chance(parts[0], language_of(texts[0])))

    def nearest(self, query: Floats, k: int, among: Sequence[int] | None = None) -> list[int]:
        """The k best candidates, by the signs alone."""
        if among is None:
            return nearest(self.store.db, signs_of(query), k)
        rows = self.store.db.execute(
            f"SELECT rowid FROM memory_signs WHERE signs MATCH vec_bit(:signs) AND k = :k AND rowid {IN_IDS}",
            {"signs": signs_of(query), "k": min(k, 4096), "ids": json.dumps(among)},
        )
        return [id for (id,) in rows]

    def read(self, ids: Sequence[int]) -> tuple[list[int], Floats]:
        """Those of the ids that have a vector, and their vectors."""
        query = f"SELECT memory_id, vector FROM memory_vectors WHERE memory_id {IN_IDS}"
        rows = list(self.store.db.execute(query, {"ids": json.dumps(list(ids))})) if self.is_ours else []
        packed = np.frombuffer(b"".join(vector for _, vector in rows), "<f2")
        return [id for id, _ in rows], packed.reshape(len(rows), self.embedder.dimensions).astype(np.float32)

    @property
    def _identity(self) -> str:
        return f"{self.embedder.name}/{self.embedder.dimensions}"

    def _waiting(self) -> dict[int, str]:
        if not self.is_ours:
            self.embedder.embed(["ready"])  # the old vectors go only once the new embedder is known to work
            self._take_over()
        return dict(list(self.store.db.execute(f"{_PENDING} ORDER BY memory_id DESC LIMIT {_BATCH}")))

    def _sampled(self) -> Floats:
        """Vectors spread evenly over the store, read again once it has grown by a tenth."""
        last: int = self.store.db.execute("SELECT coalesce(max(memory_id), 0) FROM memory_vectors").get
        if self._sample is None or abs(last - self._sample[0]) > last // 10 or len(self._sample[1]) < _SAMPLE // 2:
            self._sample = last, self.read(range(last, 0, -(last // _SAMPLE | 1)))[1]
        return self._sample[1]

    def _chance(self, query: Floats, language: str) -> float:
        """An embedder finds all texts alike in a language that it does not know. Unrelated ones show how much."""
        sentences = word_lists()["unrelated"].get(language)
        if not sentences:
            return 0.0
        preload(self.embedder, sentences)
        return float(np.clip(np.median(self.embedder.embed(sentences) @ query), 0.0, 0.9))

    def _take_over(self) -> None:
        with self.store.write() as db:
            if not self.is_ours:
                db.execute("DELETE FROM memory_vectors; INSERT OR IGNORE INTO unembedded SELECT id FROM memories")
                write_property(db, EMBEDDER, self._identity)

    def _save(self, batch: dict[int, str], vectors: Floats) -> None:
        with self.store.write() as db:
            # While the embedder ran, another process may have edited, erased or embedded these, or changed embedder.
            waiting = dict(list(db.execute(f"{_PENDING} WHERE memory_id {IN_IDS}", {"ids": json.dumps(list(batch))})))
            db.executemany(
                """INSERT INTO memory_vectors VALUES (:id, :vector);
                INSERT INTO memory_signs (rowid, signs) VALUES (:id, vec_bit(:signs));
                DELETE FROM unembedded WHERE memory_id = :id""",
                [
                    {"id": id, "vector": vector.astype("<f2").tobytes(), "signs": signs_of(vector)}
                    for (id, text), vector in zip(batch.items(), vectors, strict=True)
                    if waiting.get(id) == text
                ]
                if self.is_ours
                else [],
            )
