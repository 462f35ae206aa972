"""How often an outdated fact is marked, and how often a true one is. Every pair goes through the real write path.

    HEED_MODEL=local/smollm3-3b uv run python -m benchmarks.staleness stale.jsonl

Counting from 0, the even rows of each file are for tuning and the odd rows are held out.
"""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from assistant.config.paths import Home
from assistant.domain.memories import Memory
from assistant.domain.usage import Usage
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel
from assistant.reading.compare import weigh
from assistant.service import learn
from assistant.service.core import Heed
from benchmarks.support import START, Bench, in_order

Pair = tuple[str, str]

BUNDLED = {"look-alike": "look_alikes.txt", "change": "changes.txt", "near-miss": "near_misses.txt"}
SETS = ("T1", "T2", *BUNDLED, "unrelated")
GAP = timedelta(days=60)  # so short that no fact is doubted for its age alone


@dataclass(frozen=True)
class Outcome:
    state: str  # of the older statement: "stale", "doubtful", "lapsed", "active" or "not kept"
    usage: Usage  # of remembering the newer one


def pairs(stale: Path, name: str, held_out: bool) -> list[Pair]:
    if name in BUNDLED:
        text = (Path(__file__).parent / "data" / BUNDLED[name]).read_text(encoding="utf-8")
        lines = [line for line in text.splitlines() if not line.startswith("#")]
        return [(old, new) for old, _, new in (line.partition(" | ") for line in lines[held_out::2])]
    rows = [json.loads(line) for line in stale.read_text(encoding="utf-8").splitlines()[held_out::2]]
    found = [(row["M_old"], row["M_new"]) for row in rows if row["type"] == ("T2" if name == "T2" else "T1")]
    if name == "unrelated":  # the file is ordered by topic, so each gets the later statement of a distant pair
        return [(old, found[index - len(found) // 2][1]) for index, (old, _) in enumerate(found)]
    return found


def run(bench: Bench, among: Home | None, pair: Pair) -> Outcome:
    with bench.fresh(among) as heed:
        # Someone else's life would contradict the older statement by itself, so only the newer one is compared.
        usual = heed.mechanisms
        heed.mechanisms = replace(usual, staleness=among is None)
        older = _say(heed, pair[0], START - GAP, bench.model)
        heed.mechanisms = usual
        meter = Metered(bench.model)
        _say(heed, pair[1], START, meter)
        states = {m.status if m.replaced_by or m.holds else "lapsed" for m in heed.memories.many(older)}
    state = next((state for state in ("stale", "doubtful", "lapsed", "active") if state in states), "not kept")
    return Outcome(state, meter.usage)


def _say(heed: Heed, text: str, at: datetime, model: ChatModel) -> tuple[int, ...]:
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", text, at)
    return learn.hear(heed, message, heed.jobs.begin(learn.JOB, message.id, learn.LIVE), model)[1].saved


def report(name: str, outcomes: Sequence[Outcome]) -> str:
    counts = Counter(outcome.state for outcome in outcomes)
    shares = ", ".join(f"{state} {count} ({count / len(outcomes):.0%})" for state, count in counts.most_common())
    usages = [outcome.usage for outcome in outcomes]
    return (
        f"{name}, {len(outcomes)} pairs: {shares}. The newer statement took at most {max(u.calls for u in usages)} "
        f"calls; the median is {median(u.uncached_tokens for u in usages):.0f} uncached tokens, "
        f"{median(u.seconds for u in usages):.1f} s."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("stale", type=Path, help="STALE as JSON Lines, with type, M_old and M_new")
    parser.add_argument("--set", choices=SETS, action="append", help="only these sets")
    parser.add_argument("--tuning", action="store_true", help="the pairs used for tuning, not those held out")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth pair")
    parser.add_argument("--jobs", type=int, default=1, help="pairs at a time, for a hosted model")
    parser.add_argument("--each", action="store_true", help="print every pair with its outcome")
    parser.add_argument("--weights", action="store_true", help="only print how sure a small model is of each change")
    parser.add_argument("--among", type=Path, metavar="HOME", help="start from a copy of this closed heed home")
    options = parser.parse_args()
    among = Home.at(options.among) if options.among else None
    with Bench() as bench:
        print(f"Model {bench.model.info.name}")
        for name in options.set or SETS:
            chosen = pairs(options.stale, name, held_out=not options.tuning)[:: options.every]
            if options.weights:
                for old, new in chosen:
                    over = weigh(Memory(1, old, START - GAP), Memory(2, new, START), bench.model).get("no", 0)
                    print(f"{name}\t{over:.3f}\t{old} | {new}", flush=True)
                continue
            outcomes = []
            for pair, outcome in zip(chosen, in_order(partial(run, bench, among), chosen, options.jobs), strict=True):
                outcomes.append(outcome)
                if options.each:
                    print(f"  {outcome.state}: {pair[0]} | {pair[1]}", flush=True)
            print(report(name, outcomes), flush=True)


if __name__ == "__main__":
    main()
