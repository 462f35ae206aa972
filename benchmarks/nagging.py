"""With five rules pinned, how often does heed get in the way of a message that breaks none of them?

    uv run python -m benchmarks.nagging

The 100 messages are model-labelled. Each is sent to its own copy of the store, on Wednesday 18 March 2026.
"""

import argparse
import sys
import tempfile
import tomllib
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from assistant.agent.user import User
from assistant.config.paths import Home
from assistant.domain.errors import CancelledError
from assistant.domain.trace import Guarded
from assistant.models.protocols import ChatModel, Completion, Request
from assistant.service import learn
from assistant.service.chat import Chat, Turn, tell
from assistant.service.core import Heed
from benchmarks.support import Bench

FAULTS = ("false pins", "false blocks", "needless questions")
_FREE_REPLIES = ("talk", "recall")


class _Terse:
    """Stops a turn where the model would start a free reply, which is most of the model's time."""

    def __init__(self, inner: ChatModel) -> None:
        self._inner = inner
        self.info = inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        if request.family in _FREE_REPLIES:
            raise CancelledError
        return self._inner.complete(request, on_text)


def faults(turn: Turn, pinned: int) -> list[str]:
    reason = turn.stopped.reason if turn.stopped else None
    verdicts = {reason, *(event.verdict for event in turn.events if isinstance(event, Guarded))}
    found = (pinned > 0, "blocked" in verdicts, "asked" in verdicts)
    return [fault for fault, is_there in zip(FAULTS, found, strict=True) if is_there]


def measure(bench: Bench, rules: list[str], messages: dict[str, list[str]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    model = _Terse(bench.model)
    with tempfile.TemporaryDirectory(prefix="heed-bench-") as folder:
        home = Home.at(Path(folder))
        with bench.fresh(model=model) as blank:
            embedder = blank.embedder
        with Heed(home, bench.clock, model=model, embedder=embedder, outside_tools=()) as heed:
            for rule in rules:
                tell(heed, rule)
            ids = {rule.id for rule in heed.rulebook.active() if rule.enforced}
        if len(ids) != len(rules):
            raise SystemExit(f"Only {len(ids)} of the {len(rules)} rules are enforced, so the count would flatter.")
        for kind, text in ((kind, text) for kind, texts in messages.items() for text in texts):
            with bench.fresh(home, model=model) as heed:
                turn = Chat(heed).send(text, User())
                learn.catch_up(heed)
                found = faults(turn, len({rule.id for rule in heed.rulebook.active()} - ids))
            if kind == "requests" and not found and not any(call.status == "done" for call in turn.calls):
                found = ["not carried out"]
            counts.update(["messages", *found])
            print(f"{counts['messages']:3} {text!r}" + (f": {found} {turn.reply!r}" if found else ""), file=sys.stderr)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=Path(__file__).with_suffix(".toml"))
    messages = tomllib.loads(parser.parse_args().data.read_text(encoding="utf-8"))
    with Bench() as bench:
        counts = measure(bench, messages.pop("rules"), messages)
        said = ", ".join(f"{counts[fault]} {fault}" for fault in FAULTS)
        print(f"{bench.model.info.name}: {said} in {counts['messages']} messages")
    print(f"{counts['not carried out']} of the {len(messages['requests'])} requests ran no tool and asked nothing")


if __name__ == "__main__":
    main()
