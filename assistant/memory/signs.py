"""The signs of each vector, which find the candidates for a search."""

import apsw
import numpy as np
from numpy.typing import NDArray

_BITS = 384
_WORDS = _BITS // 64
# sqlite-vec keeps a thousand rows in each chunk. Its own search of them all takes twice as long as numpy's.
_CHUNKS = """SELECT validity, rowids, vectors FROM memory_signs_chunks
    JOIN memory_signs_vector_chunks00 AS packed ON packed.rowid = chunk_id"""


def signs_of(vector: NDArray[np.float32]) -> bytes:
    """A longer vector is cut and a shorter one repeated, so that one table serves every embedder."""
    return np.packbits(np.resize(vector, _BITS) > 0).tobytes()


def nearest(db: apsw.Connection, signs: bytes, k: int) -> list[int]:
    """The k memories whose signs differ least from these; among equals, the latest."""
    validity, rowids, differing, repeated = [], [], [], np.empty(0, np.uint64)
    for used, ids, vectors in db.execute(_CHUNKS):
        if repeated.nbytes != len(vectors):
            repeated = np.frombuffer(signs * (len(vectors) // len(signs)), np.uint64)
        validity.append(used)
        rowids.append(ids)
        differing.append(np.bitwise_count(np.frombuffer(vectors, np.uint64) ^ repeated))
    if not differing:
        return []
    counts = np.concatenate(differing)
    distances = counts[::_WORDS].astype(np.int32)
    for word in range(1, _WORDS):
        distances += counts[word::_WORDS]
    is_used = np.unpackbits(np.frombuffer(b"".join(validity), np.uint8), bitorder="little").view(bool)
    distances[~is_used] = _BITS + 1
    last = min(k, len(distances)) - 1
    near = np.flatnonzero(distances <= min(_BITS, np.partition(distances, last)[last]))
    found = np.frombuffer(b"".join(rowids), np.int64)[near]
    best: list[int] = found[np.lexsort((-found, distances[near]))[:k]].tolist()
    return best
