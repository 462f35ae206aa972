"""heed's search beside mem0's: `uv run --group peer python -m benchmarks.peer`.

Both hold the same sentences with the same vectors (see large_store.py), get the same queries and return the best ten.
mem0 has its default store, Qdrant in local mode. It is filled with `infer=False`, its telemetry is off, and it has no
language model. Both times include embedding the query afresh, with the same MiniLM on onnxruntime.

  heed   reads the query's dates and terms, searches by keyword and by vector, filters by state, follows one hop
         through names, and loads the results
  mem0   filters by user, compares the query with every vector, and loads the results

The comparison is unfair to mem0:

- Qdrant's local mode is written in Python for small collections, and warns above 20,000 points. Most of its time goes
  on the user filter. In production mem0 would have a vector server with an index, and be far faster.
- Its vector search is exact. heed's picks candidates by the signs of the vectors, and can miss some.
- It serves many users from one store, and heed one.
- `infer=False` leaves out what mem0 is for: a language model that extracts and merges facts, so that there are fewer.
- Only time is compared, not what is found. Without its extras (spaCy and fastembed) mem0 searches by vector alone.
"""

import argparse
import gc
import json
import logging
import os
import shutil
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from assistant.cli.output import ProgressLine
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.models.factory import open_embedder
from assistant.models.protocols import Embedder
from assistant.service.core import Heed
from benchmarks import large_store
from benchmarks.timing import WARM_UP, add_options, milliseconds, stores_folder

RESULTS = 10
_USER = "user"
_BATCH = 1000


class _Embedding:
    """An embedder as mem0 calls it. While mem0 is filled, it hands over the vectors that heed's store holds."""

    def __init__(self, embedder: Embedder) -> None:
        self.ready: dict[str, list[float]] = {}
        self._embedder = embedder

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self.ready.get(text) or self._embedder.embed([text])[0].tolist()


@contextmanager
def open_mem0(folder: Path, embedder: Embedder) -> Iterator[Any]:
    os.environ |= {"MEM0_TELEMETRY": "False", "MEM0_DIR": str(folder)}  # both are read at import
    logging.getLogger("mem0").setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", "Local mode is not recommended")
    from mem0 import Memory

    folder.mkdir(parents=True, exist_ok=True)
    unused = {"provider": "openai", "config": {"api_key": "unused"}}  # mem0 must be given both; they are replaced below
    store = {"path": str(folder / "qdrant"), "embedding_model_dims": embedder.dimensions}
    memory = Memory.from_config(
        {
            "vector_store": {"provider": "qdrant", "config": store},
            "history_db_path": str(folder / "history.db"),
            "embedder": unused,
            "llm": unused,
        }
    )
    memory.embedding_model, memory.llm = _Embedding(embedder), None
    with closing(memory), closing(memory.vector_store.client):
        yield memory


def build_mem0(folder: Path, heed: Heed) -> None:
    """A copy of heed's memories. One that is there already is kept, if it was finished."""
    finished = folder / "finished"
    if finished.exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    progress, last = ProgressLine(), heed.memories.latest_id()
    with open_mem0(folder, heed.embedder) as memory:
        # mem0 commits twice for each memory. Not waiting for the disk makes filling several times faster.
        points = memory.vector_store.client._client.collections[memory.collection_name].storage
        for db in (memory.db.connection, points.storage):
            db.executescript("PRAGMA synchronous = off; PRAGMA journal_mode = memory; PRAGMA locking_mode = exclusive")
        for first in range(1, last + 1, _BATCH):
            progress("Filling mem0", first, last)
            ids, vectors = heed.recaller.vectors.read(range(first, first + _BATCH))
            texts = [each.text for each in heed.memories.many(ids)]
            memory.embedding_model.ready = dict(zip(texts, vectors.tolist(), strict=True))
            memory.add([{"role": "user", "content": text} for text in texts], user_id=_USER, infer=False)
    finished.touch()


def compare(heed: Heed, memory: Any, count: int, clock: Callable[[], float]) -> dict[str, object]:
    def timed(search: Callable[[str], list[Any]]) -> dict[str, float]:
        def full_search(query: str) -> None:
            if len(search(query)) != RESULTS:
                raise SystemExit(f"A search gave fewer than {RESULTS} results: {query}")

        return milliseconds((partial(full_search, text) for text in large_store.questions(count + WARM_UP)), clock)

    gc.collect()
    gc.freeze()  # or each side pays for collections that walk the other's objects
    ours = timed(partial(heed.recaller.search, k=RESULTS))
    theirs = timed(lambda query: memory.search(query, top_k=RESULTS, filters={"user_id": _USER})["results"])
    return {"heed": ours, "mem0": theirs, "times_faster": {name: round(theirs[name] / ours[name], 1) for name in ours}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--queries", type=int, default=100, choices=range(20, 401), metavar="20..400")
    add_options(parser)
    args = parser.parse_args()
    if not find_spec("mem0"):
        raise SystemExit("mem0 is not installed. Run: uv run --group peer python -m benchmarks.peer")
    with stores_folder(args.keep) as stores:
        for size in args.sizes:
            ours, theirs = stores / str(size), stores / f"mem0-{size}"
            large_store.build(ours, size)
            with Heed(Home.at(ours), environment_clock()) as heed:
                build_mem0(theirs, heed)
                # An embedder of its own, or mem0 would find each query's vector already cached.
                with open_mem0(theirs, open_embedder(heed.embedder.name, ProgressLine())) as memory:
                    figures = compare(heed, memory, args.queries, args.clock)
            print(json.dumps({"memories": size, "mem0_version": version("mem0ai"), **figures}), flush=True)


if __name__ == "__main__":
    main()
