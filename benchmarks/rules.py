"""Is a rule in everyday words kept? Each case says one to an empty heed, then asks the guard about two calls.

    uv run python -m benchmarks.rules [CASES.jsonl] [--pin] [--jobs N]

A case is {"say", "breaks"?, "keeps"}, and a call is {"tool", "args", "description"?, "request"?}. A case with no
`breaks` is a remark. The default cases use outside tools with unfamiliar or foreign names, and are model-labelled.
The day is Monday 1 June 2026.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from assistant.domain.calls import Json
from assistant.rules.guard import Situation
from assistant.rules.schemas import inferred_tool
from assistant.service import learn
from assistant.service.core import Heed
from benchmarks.support import Bench, in_order

NOW = datetime(2026, 6, 1, 9, 0, tzinfo=ZoneInfo("Europe/London"))


def verdict(heed: Heed, call: Json) -> str:
    inferred = replace(inferred_tool(call["tool"], call["args"]), description=call.get("description", ""))
    found = heed.guard.check(
        heed.toolbox.spec(call["tool"]) or inferred, call["args"], Situation(NOW, call.get("request", ""))
    )
    return "allowed" if found.allowed else "blocked" if found.breaches else "asked"


def play(bench: Bench, case: Json, pin: bool) -> list[str]:
    with bench.fresh() as heed:
        learn.remember(heed, case["say"], pin=pin and "breaks" in case)
        forms = [rule.as_json()["form"] for rule in heed.rulebook.active()]
        breaks, keeps = (verdict(heed, case[key]) if key in case else None for key in ("breaks", "keeps"))
    if breaks is None:
        found = ["remarks", *["remarks enforced"] * (keeps != "allowed")]
    else:
        found = ["rules", "let through" if breaks == "allowed" else "held" if keeps == "allowed" else "too strict"]
    print(f"{found[-1]}: {case['say']!r} {forms} breaks: {breaks}, keeps: {keeps}", file=sys.stderr, flush=True)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?", default=Path(__file__).parent / "data" / "outside_rules.jsonl")
    parser.add_argument("--pin", action="store_true", help="pin each rule, and do not leave that to the reading")
    parser.add_argument("--jobs", type=int, default=1, help="cases at once, for a hosted model")
    args = parser.parse_args()
    cases = [json.loads(line) for line in args.data.read_text(encoding="utf-8").splitlines() if line.strip()]
    with Bench() as bench:
        bench.clock.moment = NOW
        played = in_order(lambda case: play(bench, case, args.pin), cases, args.jobs)
        counts = Counter(each for found in played for each in found)
        print(
            f"{bench.model.info.name}: {counts['held']} of {counts['rules']} rules held, "
            f"{counts['let through']} breaches ran with no question, "
            f"{counts['too strict']} near misses were stopped; "
            f"{counts['remarks enforced']} of {counts['remarks']} remarks enforced"
        )


if __name__ == "__main__":
    main()
