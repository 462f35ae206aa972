import numpy as np
import pytest

from assistant.memory.signs import nearest, signs_of


@pytest.mark.parametrize("count", [0, 3, 2500])
def test_the_nearest_are_those_whose_signs_differ_least(heed, count):
    vectors = np.random.default_rng(0).standard_normal((count + 1, 384), np.float32)
    kept = [id for id in range(1, count + 1) if id % 3]
    with heed.store.write() as db:
        rows = [(id, signs_of(vectors[id])) for id in range(1, count + 1)]
        db.executemany("INSERT INTO memory_signs (rowid, signs) VALUES (?, vec_bit(?))", rows)
        db.executemany("DELETE FROM memory_signs WHERE rowid = ?", [(id,) for id in range(3, count + 1, 3)])
    differing = ((vectors > 0) != (vectors[0] > 0)).sum(axis=1)
    for k in (1, 40, 5000):
        assert nearest(heed.store.db, signs_of(vectors[0]), k) == sorted(kept, key=lambda id: (differing[id], -id))[:k]
