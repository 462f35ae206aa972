"""Search, recall and listing times at two sizes of store: `uv run python -m benchmarks.search_speed`.

Each search includes embedding its query with the real model. See large_store.py for how the stores are made.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.service.core import Heed
from assistant.service.inspector import Inspector
from benchmarks import large_store

WARM_UP = 10


def milliseconds(calls: Iterable[Callable[[], object]], clock: Callable[[], float]) -> dict[str, float]:
    times = []
    for call in calls:
        start = clock()
        call()
        times.append(1000 * (clock() - start))
    times = times[WARM_UP:]
    return {"median": round(statistics.median(times), 1), "p95": round(statistics.quantiles(times, n=20)[-1], 1)}


def measure(heed: Heed, count: int, clock: Callable[[], float]) -> dict[str, dict[str, float]]:
    count += WARM_UP
    questions = large_store.questions(2 * count)
    page = Inspector(heed).page
    pages: list[Callable[[], object]] = [
        page,
        partial(page, "t"),
        partial(page, "the bicy"),
        partial(page, statuses=("stale",)),
        partial(page, statuses=("archived",)),
        partial(page, kind="event", offset=5000),
    ]
    return {
        "search": milliseconds((partial(heed.recaller.search, text) for text in questions[:count]), clock),
        "recall": milliseconds((partial(heed.recaller.recall, text) for text in questions[count:]), clock),
        "page": milliseconds(pages * 7, clock),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--queries", type=int, default=200, choices=range(20, 401), metavar="20..400")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build the stores here, and reuse them")
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    args = parser.parse_args()
    clock = time.process_time if args.cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as scratch:
        for size in args.sizes:
            folder = (args.keep or Path(scratch)) / str(size)
            large_store.build(folder, size)
            with Heed(Home.at(folder), environment_clock()) as heed:
                figures = measure(heed, args.queries, clock)
                print(json.dumps({"memories": size, "embedder": heed.embedder.name, **figures}))


if __name__ == "__main__":
    main()
