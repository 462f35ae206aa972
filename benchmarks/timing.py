"""What the benchmarks on large stores share: their options, and how a call is timed."""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

WARM_UP = 10


def add_options(parser: argparse.ArgumentParser) -> None:
    """`keep` is for `stores_folder`, and `clock` for `milliseconds`."""
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build the stores here, and reuse them")
    parser.add_argument(
        "--cpu",
        dest="clock",
        action="store_const",
        const=_processor_seconds,
        default=time.perf_counter,
        help="count processor time, for a machine that is busy",
    )


@contextmanager
def stores_folder(keep: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="heed-bench-") as scratch:
        yield keep or Path(scratch)


def milliseconds(
    calls: Iterable[Callable[[], object]], clock: Callable[[], float], warm_up: int = WARM_UP
) -> dict[str, float]:
    times = []
    for call in calls:
        start = clock()
        call()
        times.append(1000 * (clock() - start))
    times = times[warm_up:]
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return {"median": round(statistics.median(times), 1), "p95": round(p95, 1)}


def _processor_seconds() -> float:
    """Of this process, and of its children that have ended."""
    spent = os.times()
    return time.process_time() + spent.children_user + spent.children_system
