"""The vector index. Every vector in it comes from the one embedder whose name it records."""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from assistant.memory.memories import IN_IDS, Memories
from assistant.memory.state import WORDS
from assistant.models.protocols import Embedder, Progress
from assistant.store.properties import read_property, write_property

Floats = NDArray[np.float32]

_SIGN_BITS = 384
_BATCH = 64
_PENDING = f"""SELECT m.id, substr(concat_ws(' ', {WORDS}, m.restatement), 1, 2000) FROM unembedded
    CROSS JOIN memories AS m ON m.id = memory_id CROSS JOIN messages AS said ON said.id = m.message_id"""


class VectorIndex:
    def __init__(self, memories: Memories, embedder: Embedder) -> None:
        self.store = memories.store
        self.embedder = embedder

    @property
    def is_ours(self) -> bool:
        return read_property(self.store.db, "embedder") == self._identity

    def backlog(self) -> int:
        """How many memories this embedder has yet to read."""
        count: int = self.store.db.execute(f"SELECT count(*) FROM {'unembedded' if self.is_ours else 'memories'}").get
        return count

    def fill(self, progress: Progress | None = None, limit: int | None = None) -> None:
        """Embed what has no vector, latest first. Each batch is saved, so an interrupted run loses nothing."""
        total = self.backlog() if limit is None else min(limit, self.backlog())
        if total and not self.is_ours:
            self.embedder.embed(["ready"])  # the old vectors go only once the new embedder is known to work
            self._take_over()
        for done in range(0, total, _BATCH):
            if progress and total > _BATCH:
                progress("Indexing memories", done, total)
            query = f"{_PENDING} ORDER BY memory_id DESC LIMIT ?"
            batch = dict(list(self.store.db.execute(query, (min(_BATCH, total - done),))))
            if batch:
                self._save(batch, self.embedder.embed(list(batch.values())))
        if progress and total > _BATCH:
            progress("Indexing memories", total, total)

    def nearest(self, query: Floats, k: int, among: Sequence[int] | None = None) -> list[int]:
        """Candidates by the signs alone."""
        rows = self.store.db.execute(
            "SELECT rowid FROM memory_signs WHERE signs MATCH vec_bit(:signs) AND k = :k"
            + ("" if among is None else f" AND rowid {IN_IDS}"),
            {"signs": _signs(query), "k": min(k, 4096), "ids": json.dumps(among)},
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

    def _take_over(self) -> None:
        with self.store.write() as db:
            if not self.is_ours:
                db.execute("DELETE FROM memory_vectors; INSERT OR IGNORE INTO unembedded SELECT id FROM memories")
                write_property(db, "embedder", self._identity)

    def _save(self, batch: dict[int, str], vectors: Floats) -> None:
        with self.store.write() as db:
            # While the embedder ran, another process may have edited, erased or embedded these, or changed embedder.
            waiting = dict(list(db.execute(f"{_PENDING} WHERE memory_id {IN_IDS}", {"ids": json.dumps(list(batch))})))
            db.executemany(
                """INSERT INTO memory_vectors VALUES (:id, :vector);
                INSERT INTO memory_signs (rowid, signs) VALUES (:id, vec_bit(:signs));
                DELETE FROM unembedded WHERE memory_id = :id""",
                [
                    {"id": id, "vector": vector.astype("<f2").tobytes(), "signs": _signs(vector)}
                    for (id, text), vector in zip(batch.items(), vectors, strict=True)
                    if waiting.get(id) == text
                ]
                if self.is_ours
                else [],
            )


def _signs(vector: Floats) -> bytes:
    """A longer vector is cut and a shorter one repeated, so that one table serves every embedder."""
    return np.packbits(np.resize(vector, _SIGN_BITS) > 0).tobytes()
