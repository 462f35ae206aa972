"""How fast the Agenda tab opens and turns a page on a large calendar.

uv run python -m benchmarks.agenda_speed [--events 10000] [--runs 7] [--cpu]
"""

import argparse
import asyncio
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path

from textual import events

from assistant.__main__ import build_app
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.service.core import Heed
from assistant.tools.calendar.series import Series
from benchmarks.app_speed import THINGS, Stopwatch, until_painted

YEARS_BACK, YEARS_AHEAD = 4, 1
SERIES = 20  # weekly, with no end, so each is expanded from its start for every week that is shown


def fill(heed: Heed, count: int) -> None:
    chance, now = random.Random(0), heed.clock.now()
    with heed.store.write() as db:
        for number in range(count):
            day = now + timedelta(days=chance.randrange(-365 * YEARS_BACK, 365 * YEARS_AHEAD))
            start = day.replace(hour=chance.randrange(8, 20), minute=0, second=0, microsecond=0)
            rule = "FREQ=WEEKLY" if number < SERIES else None
            row = Series.create(chance.choice(THINGS), start, start + timedelta(hours=1), now, rule, {}).columns()
            db.execute(f"INSERT INTO calendar_events ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


async def _measure(heed: Heed, clock: Stopwatch) -> dict[str, float]:
    app = build_app(heed)

    def shown() -> object:
        return getattr(getattr(app._panes.get("agenda"), "grid", None), "_entries", None) or None

    async def timed(key: str) -> float:
        before, press = shown(), events.Key(key, None)
        seconds = await until_painted(app, lambda: app.post_message(press), lambda: shown() is not before, clock)  # type: ignore[arg-type]
        await pilot.pause(0.3)
        return seconds

    async with app.run_test(size=(120, 40)) as pilot:
        while app.upkeep is None and app.return_code is None:
            await pilot.pause()
        await app.workers.wait_for_complete()
        await pilot.pause(1)
        return {"open": await timed("f6"), "next week": await timed("pagedown")}


def measure(folder: Path, cpu: bool) -> dict[str, float]:
    with Heed(Home.at(folder), environment_clock()) as heed:
        return asyncio.run(_measure(heed, time.process_time if cpu else time.perf_counter))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    args = parser.parse_args()
    os.environ["HEED_MODEL"] = "local/smollm2-135m"  # skips the first-run screen; no model is started
    with tempfile.TemporaryDirectory() as folder:
        with Heed(Home.at(Path(folder)), environment_clock()) as heed:
            fill(heed, args.events)
        # A process for each run, so that every opening is the first.
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            runs = list(pool.map(measure, [Path(folder)] * args.runs, [args.cpu] * args.runs))
    for what in runs[0]:
        times = [run[what] * 1000 for run in runs]
        print(f"{args.events:,} events, {what}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
