"""Time and peak memory of an import at two sizes: `uv run python -m benchmarks.import_scale`.

The messages are invented, and come as a ChatGPT export in which every one is the user's. Each size runs in a process
of its own, into an empty home. With --embedder hashing, no embedding model runs, so the figures are the import's own.
"""

import argparse
import json
import multiprocessing
import random
import resource
import sys
import tempfile
import time
import zlib
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.service.core import Heed
from assistant.service.imports.run import Options, import_file
from benchmarks.support import START

_TURNS = 20
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


class HashingEmbedder:
    """Costs next to nothing, and knows only which words are the same."""

    name = "hashing"
    dimensions = 384

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        rows = np.full((len(texts), self.dimensions), 1e-6, np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[[zlib.crc32(word.encode()) % self.dimensions for word in text.lower().split()]] = 1
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows


def write_export(path: Path, size: int) -> None:
    chance = random.Random(0)
    words = ["".join(chance.choices(_SYLLABLES, k=3)) for _ in range(20_000)]
    with path.open("w", encoding="utf-8") as file:
        for first in range(0, size, _TURNS):
            mapping = {
                f"m{number}": {
                    "parent": f"m{number - 1}",
                    "message": {
                        "author": {"role": "user"},
                        "create_time": 1.7e9 + 60 * number,
                        "content": {"parts": [f"I told my friend about the {' '.join(chance.choices(words, k=12))}."]},
                    },
                }
                for number in range(first, min(first + _TURNS, size))
            }
            file.write(("," if first else "[") + json.dumps({"id": f"c{first}", "mapping": mapping}))
        file.write("]")


def measure(size: int, hashing: bool, verbatim: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory(prefix="heed-bench-") as folder:
        export, home = Path(folder) / "conversations.json", Home.at(Path(folder) / "home")
        write_export(export, size)
        started, computing = time.perf_counter(), time.process_time()
        with Heed(home, SetClock(START), embedder=HashingEmbedder() if hashing else None) as heed:
            added = import_file(heed, export, Options(verbatim=verbatim)).added
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return {
            "messages": added,
            "seconds": round(time.perf_counter() - started, 1),
            "cpu_seconds": round(time.process_time() - computing, 1),
            "peak_mb": round(peak / 1e6),
            "store_mb": round(home.database.stat().st_size / 1e6),
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=(10_000, 100_000), metavar="N")
    parser.add_argument("--embedder", choices=("real", "hashing"), default="real")
    parser.add_argument("--verbatim", action="store_true")
    args = parser.parse_args()
    results = []
    for size in args.sizes:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            results.append(fresh.submit(measure, size, args.embedder == "hashing", args.verbatim).result())
        print(json.dumps({"embedder": args.embedder, **results[-1]}), flush=True)
    small, large = results
    print(json.dumps({f"{key}_ratio": round(large[key] / small[key], 1) for key in ("seconds", "cpu_seconds")}))


if __name__ == "__main__":
    main()
