"""With five rules pinned, how often do they get in the way of a message that breaks none of them?

    uv run python -m benchmarks.nagging [MESSAGES.toml] [--first N] [--jobs N]

The file has `rules`, and one or more lists of messages. Each message is a whole turn in its own copy of the store.
The 100 default messages are model-labelled.
"""

import argparse
import sys
import tempfile
import tomllib
from collections import Counter
from datetime import date, datetime
from functools import partial
from pathlib import Path

from assistant.agent.user import User
from assistant.config.paths import Home
from assistant.domain.trace import Guarded
from assistant.service import rules
from assistant.service.chat import Chat
from benchmarks.support import START, Bench, in_order

FAULTS = ("false pins", "false blocks", "needless questions")


def play(bench: Bench, home: Home, text: str) -> list[str]:
    with bench.fresh(home) as heed:
        turn = Chat(heed).send(text, User())
        changed = any(event.type == "learned" and event.lifted for event in turn.events)
        pinned = any(event.type == "learned" and event.pinned for event in turn.events)
    verdicts = {event.verdict for event in turn.events if isinstance(event, Guarded)}
    seen = (pinned, "blocked" in verdicts, "asked" in verdicts)
    found = [fault for fault, is_there in zip(FAULTS, seen, strict=True) if is_there]
    found += ["nagged"] * bool(found) + ["rules changed"] * changed
    print(repr(text) + (f": {found} {turn.reply!r}" if found else ""), file=sys.stderr, flush=True)
    return ["messages", *found, *["guarded"] * bool(verdicts)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, nargs="?", default=Path(__file__).with_suffix(".toml"))
    parser.add_argument("--today", type=date.fromisoformat, default=START.date(), help="the day that they assume")
    parser.add_argument("--first", type=int, help="only this many messages")
    parser.add_argument("--jobs", type=int, default=1, help="messages at once, for a hosted model")
    args = parser.parse_args()
    lists = tomllib.loads(args.data.read_text(encoding="utf-8"))
    stated, messages = lists.pop("rules"), [text for texts in lists.values() for text in texts][: args.first]
    with Bench() as bench, tempfile.TemporaryDirectory(prefix="heed-bench-") as folder:
        bench.clock.moment = datetime.combine(args.today, START.timetz())
        home = Home.at(Path(folder))
        with bench.open(home) as heed:
            pinned = [rules.add(heed, rule) for rule in stated]
        if not all(rule.form for rule in pinned):
            raise SystemExit("A rule was read as asking nothing, or not at all, so the count would flatter.")
        counts = Counter(each for found in in_order(partial(play, bench, home), messages, args.jobs) for each in found)
        faults = ", ".join(f"{counts[fault]} {fault}" for fault in FAULTS)
        print(f"{bench.model.info.name}: nagged in {counts['nagged']} of {counts['messages']} messages ({faults})")
    print(f"{counts['guarded']} reached the guard, and {counts['rules changed']} lifted or changed a rule")


if __name__ == "__main__":
    main()
