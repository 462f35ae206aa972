"""What the reader keeps of everyday messages, and whether it tells a request to forget from a look-alike.

    HEED_MODEL=local/smollm3-3b uv run python -m benchmarks.reading benchmarks/data/messages.jsonl
    HEED_MODEL=local/smollm3-3b uv run python -m benchmarks.reading benchmarks/data/forgetting.jsonl

A case is one JSON line with "text", and perhaps "earlier": [[message, reply]]. It also has either "forget": true or
false, or "keep": a telling piece of each fact that should be kept. A memory that holds no piece from "keep", nor from
the optional "may", is junk. The bundled cases are model-written and model-labelled, and were used to tune the prompts.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from assistant.domain.text import fold
from assistant.domain.usage import Usage
from assistant.models.meter import Metered
from assistant.service import learn
from benchmarks.support import Bench, in_order


@dataclass(frozen=True)
class Outcome:
    case: dict[str, Any]
    memories: list[str]
    wants: str | None
    forgets: bool
    usage: Usage

    @property
    def missed(self) -> list[str]:
        return [piece for piece in self.case.get("keep", ()) if not any(fold(piece) in fold(m) for m in self.memories)]

    @property
    def junk(self) -> list[str]:
        pieces = [*self.case.get("keep", ()), *self.case.get("may", ())]
        return [memory for memory in self.memories if not any(fold(piece) in fold(memory) for piece in pieces)]

    @property
    def is_right(self) -> bool:
        return self.forgets == self.case["forget"] if "forget" in self.case else not (self.missed or self.junk)


def run(bench: Bench, case: dict[str, Any]) -> Outcome:
    with bench.fresh() as heed:
        conversation, now, meter = heed.transcript.start_conversation(), heed.clock.now(), Metered(bench.model)
        for said, reply in case.get("earlier", ()):
            asked = heed.transcript.add(conversation, "user", said, now)
            heed.transcript.add(conversation, "assistant", reply, now, reply_to=asked.id)
        message = heed.transcript.add(conversation, "user", case["text"], now)
        reading, _ = learn.hear(heed, message, heed.jobs.begin(learn.JOB, message.id, learn.LIVE), meter)
        kept = [" = ".join(filter(None, (m.text, m.restatement))) for m in heed.memories.listing()]
    return Outcome(case, kept, reading.read.wants, reading.forget is not None, meter.usage)


def report(outcomes: Sequence[Outcome]) -> None:
    if keeping := [outcome for outcome in outcomes if "keep" in outcome.case]:
        facts, missed = sum(len(o.case["keep"]) for o in keeping), sum(len(o.missed) for o in keeping)
        memories, junk = sum(len(o.memories) for o in keeping), sum(len(o.junk) for o in keeping)
        print(
            f"{len(keeping)} messages: kept {facts - missed} of {facts} facts; {junk} of {memories} memories are junk."
        )
    for label, name in ((True, "Requests to forget"), (False, "Look-alikes")):
        if group := [outcome for outcome in outcomes if outcome.case.get("forget") is label]:
            print(f"{name}: {sum(outcome.is_right for outcome in group)} of {len(group)} read rightly.")
    usages = [outcome.usage for outcome in outcomes]
    print(
        f"Unread: {sum(outcome.wants is None for outcome in outcomes)}. "
        f"Median: {median(usage.uncached_tokens for usage in usages):.0f} uncached tokens, "
        f"{median(usage.seconds for usage in usages):.1f} s. Most calls: {max(usage.calls for usage in usages)}."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--first", type=int, help="only so many cases")
    parser.add_argument("--jobs", type=int, default=1, help="cases at a time, for a hosted model")
    parser.add_argument("--each", action="store_true", help="print every case with its outcome")
    options = parser.parse_args()
    cases = [json.loads(line) for line in options.cases.read_text(encoding="utf-8").splitlines()][: options.first]
    outcomes = []
    with Bench() as bench:
        print(f"Model {bench.model.info.name}")
        for outcome in in_order(lambda case: run(bench, case), cases, options.jobs):
            outcomes.append(outcome)
            if options.each:
                found = f"{outcome.wants}{', forget' * outcome.forgets} {outcome.memories}"
                print(f"{'ok   ' if outcome.is_right else 'WRONG'} {outcome.case['text']!r}: {found}", flush=True)
    report(outcomes)


if __name__ == "__main__":
    main()
