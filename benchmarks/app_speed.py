"""How soon the app first paints and a command ends, and how fast the inspector opens and filters a large store.

uv run python -m benchmarks.app_speed [--memories 100000] [--runs 15]
"""

import argparse
import asyncio
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

from textual import events
from textual.app import App

from assistant.__main__ import build_app
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.domain.memories import Kind, Statement
from assistant.service.core import Heed

# Each runs in a fresh interpreter, and leaves as soon as its first frame has been written.
_LEAVE_AT_FIRST_PAINT = """
import os
from textual.app import App
display, run = App._display, App.run
def leave(app, screen, frame):
    display(app, screen, frame)
    if frame is not None and not app._batch_count:
        os._exit(0)
App._display = leave
App.run = lambda app: run(app, headless=True, size=(120, 40))
"""
EMPTY_APP = _LEAVE_AT_FIRST_PAINT + "App().run()"
HEED_APP = _LEAVE_AT_FIRST_PAINT + (
    "import sys\nsys.stdin.isatty = sys.stdout.isatty = lambda: True\nfrom assistant.__main__ import main\nmain([])"
)
LIST_COMMAND = "from assistant.__main__ import main\nraise SystemExit(main(['memory', 'list']))"
LISTED = 1_000  # the command prints them all

Stopwatch = Callable[[], float]

PEOPLE = ("user", "user", "user", "sister", "father", "landlord", "dentist", "neighbour")
KINDS: tuple[Kind, ...] = ("fact", "fact", "preference", "event")
THINGS = "garden bicycle piano harbour recipe invoice passport museum kitchen library concert market".split()


def _children_cpu() -> float:
    return os.times().children_user + os.times().children_system


def launches(programs: list[str], runs: int, home: Path, clock: Stopwatch) -> list[float]:
    """The median time of each program, launched in turn."""
    # They run from compiled bytecode, as an installed program does.
    environment = {"HEED_HOME": str(home), "PYTHONPYCACHEPREFIX": str(home / "pyc"), "PYTHONDONTWRITEBYTECODE": ""}

    def once(program: str) -> float:
        started = clock()
        command = [sys.executable, "-c", program]
        subprocess.run(command, check=True, env=os.environ | environment, stdout=subprocess.DEVNULL)
        return clock() - started

    rounds = [[once(program) for program in programs] for _ in range(runs + 1)][1:]  # the first warms the caches
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def fill(heed: Heed, count: int) -> None:
    chance, now = random.Random(0), heed.clock.now()
    with heed.store.write():
        conversation = heed.transcript.start_conversation("import")
        for number in range(count):
            text = f"My {chance.choice(THINGS)} note {number} is about the {' and the '.join(chance.sample(THINGS, 2))}"
            said_at = now - timedelta(minutes=10 * (count - number))
            message = heed.transcript.add(conversation, "user", text, said_at, origin="import")
            statement = Statement(0, len(text), chance.choice(KINDS), chance.choice(PEOPLE))
            memory = heed.memories.add(message, statement, verbatim=True)
            if number % 10 == 0:
                heed.memories.mark(memory.id, "stale", "replaced", by_user=True)


async def until_painted(
    app: App[object], act: Callable[[], object], shown: Callable[[], bool], clock: Stopwatch
) -> float:
    started = clock()
    act()
    while not shown() and app.return_code is None:
        await asyncio.sleep(0.003)
    painted = asyncio.Event()
    app.call_after_refresh(painted.set)
    await painted.wait()
    return clock() - started


async def inspector(heed: Heed, clock: Stopwatch) -> dict[str, float]:
    """From the key to the frame that shows its result."""
    app = build_app(heed)

    def listed() -> object:
        return getattr(getattr(app._panes.get("memory"), "listing", None), "entries", None) or None

    async def timed(act: Callable[[], object]) -> float:
        before = listed()
        seconds = await until_painted(app, act, lambda: listed() is not before, clock)  # type: ignore[arg-type]
        await app.workers.wait_for_complete()
        await pilot.pause()
        return seconds

    def press(key: str) -> Callable[[], object]:
        return lambda: app.post_message(events.Key(key, key if len(key) == 1 else None))

    def choose(select: str, value: str) -> Callable[[], object]:
        return lambda: setattr(app.query_one(select), "value", value)

    async with app.run_test(size=(120, 40)) as pilot:
        while app.upkeep is None and app.return_code is None:
            await pilot.pause()
        await app.workers.wait_for_complete()
        times = {"open": await timed(press("f3"))}
        times["filter by kind"] = await timed(choose("#kind", "preference"))
        times["filter by state"] = await timed(choose("#state", "stale"))
        times["filter by person"] = await timed(choose("#person", "sister"))
        await pilot.press("escape", "slash")
        await app.workers.wait_for_complete()
        times["search, slowest key"] = max([await timed(press(letter)) for letter in "garden"])
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memories", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a machine that is busy")
    args = parser.parse_args()
    clock = time.process_time if args.cpu else time.perf_counter
    os.environ["HEED_MODEL"] = "local/smollm2-135m"  # skips the first-run screen; no model is started
    launch_clock = _children_cpu if args.cpu else clock
    with tempfile.TemporaryDirectory() as folder:
        with Heed(Home.at(Path(folder)), environment_clock()) as heed:
            fill(heed, LISTED)
        [listing] = launches([LIST_COMMAND], args.runs, Path(folder), launch_clock)
        print(f"heed memory list, {LISTED:,} memories: {listing * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        with Heed(Home.at(Path(folder)), environment_clock()) as heed:
            fill(heed, args.memories)
        empty, ours = launches([EMPTY_APP, HEED_APP], args.runs, Path(folder), launch_clock)
        print(f"first paint: empty app {empty * 1000:.0f} ms, heed {ours * 1000:.0f} ms, {ours / empty:.2f} times")
        with Heed(Home.at(Path(folder)), environment_clock()) as heed:
            for what, seconds in asyncio.run(inspector(heed, clock)).items():
                print(f"inspector, {args.memories:,} memories, {what}: {seconds * 1000:.0f} ms")


if __name__ == "__main__":
    main()
