"""Search, recall and listing times at two sizes of store: `uv run python -m benchmarks.search_speed`.

Each search includes embedding its query with the real model. See large_store.py for how the stores are made.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial

from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.service.core import Heed
from assistant.service.inspector import Inspector
from benchmarks import large_store
from benchmarks.timing import WARM_UP, add_options, milliseconds, stores_folder


def measure(heed: Heed, count: int, clock: Callable[[], float]) -> dict[str, dict[str, float]]:
    count += WARM_UP
    questions = large_store.questions(3 * count)
    search, page = heed.recaller.search, Inspector(heed).page
    pages: list[Callable[[], object]] = [
        page,
        partial(page, "t"),
        partial(page, "the bicy"),
        partial(page, statuses=("stale",)),
        partial(page, statuses=("archived",)),
        partial(page, kind="event", offset=5000),
    ]
    return {
        "search": milliseconds((partial(search, text) for text in questions[:count]), clock),
        "reranked": milliseconds((partial(search, text, rerank=True) for text in questions[2 * count :]), clock),
        "recall": milliseconds((partial(heed.recaller.recall, text) for text in questions[count : 2 * count]), clock),
        "page": milliseconds(pages * 7, clock),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--queries", type=int, default=200, choices=range(20, 401), metavar="20..400")
    add_options(parser)
    args = parser.parse_args()
    with stores_folder(args.keep) as stores:
        for size in args.sizes:
            folder = stores / str(size)
            large_store.build(folder, size)
            with Heed(Home.at(folder), environment_clock()) as heed:
                figures = measure(heed, args.queries, args.clock)
                print(json.dumps({"memories": size, "embedder": heed.embedder.name, **figures}))


if __name__ == "__main__":
    main()
