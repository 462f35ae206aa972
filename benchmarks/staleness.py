"""How often an outdated fact is marked, and how often a true one is. Every pair goes through the real write path.

HEED_MODEL=local/smollm2-1.7b uv run python -m benchmarks.staleness stale.jsonl --cache calls.db
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.domain.usage import Usage
from assistant.models.cache import CachedModel
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel, Embedder
from assistant.service import learn
from assistant.service.core import Heed

Pair = tuple[str, str]

LOOK_ALIKES = Path(__file__).parent / "data" / "look_alikes.txt"
SETS = ("T1", "T2", "look-alike", "unrelated")
# The same for every pair, and close together, so that no fact is doubted for its age alone.
START = datetime(2026, 1, 5, 10, tzinfo=UTC)
GAP = timedelta(days=60)


@dataclass(frozen=True)
class Outcome:
    state: str  # of the older statement: "stale", "doubtful", "lapsed", "active" or "not kept"
    usage: Usage  # of remembering the newer one
    seconds: float


def pairs(stale: Path, name: str, held_out: bool) -> list[Pair]:
    if name == "look-alike":
        lines = [line for line in LOOK_ALIKES.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
        return [(old, new) for old, _, new in (line.partition(" | ") for line in lines[held_out::2])]
    rows = [json.loads(line) for line in stale.read_text(encoding="utf-8").splitlines()]
    found = [(row["M_old"], row["M_new"]) for row in rows if row["type"] == ("T2" if name == "T2" else "T1")]
    middle = len(found) // 2
    if name == "unrelated":  # the file is ordered by topic, so each gets the later statement of a distant pair
        return [(old, found[index - middle][1]) for index, (old, _) in enumerate(found)]
    unread = found[middle + 1 :: 2] if name == "T1" else found[middle:]
    return [pair for pair in found if (pair in unread) == held_out]


def run(pair: Pair, model: ChatModel, embedder: Embedder) -> Outcome:
    clock = SetClock(START)
    with TemporaryDirectory() as folder, Heed(Home.at(Path(folder)), clock, model=model, embedder=embedder) as heed:
        older = _say(heed, pair[0], model)
        clock.moment += GAP
        meter, began = Metered(model), perf_counter()
        _say(heed, pair[1], meter)
        seconds = perf_counter() - began + (meter.usage.seconds if meter.usage.replayed else 0)
        states = {m.status if m.replaced_by or m.holds else "lapsed" for m in heed.memories.many(older)}
    state = next((state for state in ("stale", "doubtful", "lapsed", "active") if state in states), "not kept")
    return Outcome(state, meter.usage, seconds)


def _say(heed: Heed, text: str, model: ChatModel) -> tuple[int, ...]:
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", text, heed.clock.now())
    learn.enqueue(heed, message)
    return learn.catch_up(heed, model=model)[message.id].saved


def report(name: str, outcomes: list[Outcome]) -> str:
    counts = Counter(outcome.state for outcome in outcomes)
    shares = ", ".join(f"{state} {count} ({count / len(outcomes):.0%})" for state, count in counts.most_common())
    return (
        f"{name}, {len(outcomes)} pairs: {shares}. The model was asked in {sum(o.usage.calls > 0 for o in outcomes)}. "
        f"Median for the newer statement: {median(o.usage.uncached_tokens for o in outcomes):.0f} uncached tokens, "
        f"{median(o.seconds for o in outcomes):.2f} s."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stale", type=Path, help="STALE as JSON Lines, with type, M_old and M_new")
    parser.add_argument("--set", choices=SETS, action="append", help="only these sets")
    parser.add_argument("--tuning", action="store_true", help="the pairs used for tuning, not those held out")
    parser.add_argument("--cache", type=Path, help="a file in which model calls are kept between runs")
    parser.add_argument("--each", action="store_true", help="print every pair with its outcome")
    options = parser.parse_args()
    with TemporaryDirectory() as folder, Heed(Home.at(Path(folder)), SetClock(START)) as heed:
        model = CachedModel(heed.model, options.cache) if options.cache else heed.model
        print(f"Model {model.info.name}, embeddings {heed.embedder.name}")
        for name in options.set or SETS:
            outcomes = []
            for pair in pairs(options.stale, name, held_out=not options.tuning):
                outcomes.append(run(pair, model, heed.embedder))
                if options.each:
                    print(f"  {outcomes[-1].state}: {pair[0]} | {pair[1]}")
            print(report(name, outcomes), flush=True)


if __name__ == "__main__":
    main()
