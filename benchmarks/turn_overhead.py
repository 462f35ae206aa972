"""heed's own time and memory in a turn, outside the model: `uv run python -m benchmarks.turn_overhead`.

The turns are real, on the guided strategy, with the real embedder and a few rules. Only the chat model is a stand-in,
which answers at once. See large_store.py for how the store is made.
"""

import argparse
import json
import multiprocessing
import re
import resource
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.agent.user import User
from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.domain.messages import MAX_MESSAGE_BYTES
from assistant.models.protocols import Completion, ModelInfo, Request
from assistant.service import rules
from assistant.service.chat import Chat
from assistant.service.core import Heed
from benchmarks import large_store
from benchmarks.timing import WARM_UP, add_options, milliseconds, stores_folder

_RULES = ("events never before 09:00", "payments at most 50 USD", 'goods for me without "peanuts"')  # need no model
_AFTER_A_DOCUMENT = {"question": "Where do I keep the tent?", "calendar": "Put yoga in my calendar in 1 weeks at 18:00"}
_ACTIVITIES = ("swimming", "pottery", "choir", "climbing", "yoga", "rowing", "tennis")
_BOOKING = re.compile(r"Put (\w+) in my calendar in (\d+) weeks")


class Instant:
    """Reads a message by its last line, and makes an event of one that names an activity."""

    info = ModelInfo("instant", local=True, tool_calls=False, grammar=True, large=False, context_tokens=8192)

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        asked = _BOOKING.search(request.messages[-1].text.rpartition("\n")[2])
        if request.choices:
            text = request.choices[0]
        elif request.family.startswith("read"):
            text = f"wants: {'change' if asked else 'answer'}"
        elif request.family == "act" and request.grammar:
            text = f'calendar_create(title="{asked[1]}", start="18:00 + {asked[2]} weeks")' if asked else ""
        else:
            text = "All right."
        if on_text:
            on_text(text)
        return Completion(text, probabilities={choice: float(choice == text) for choice in request.choices})


def measure(heed: Heed, count: int, clock: Callable[[], float], largest: bool) -> dict[str, object]:
    for rule in _RULES:
        rules.add(heed, rule)
    send = partial(Chat(heed).send, user=User())

    def ask(text: str) -> None:
        if send(text).calls:
            raise SystemExit(f"A question called a tool: {text}")

    def book(text: str) -> None:
        turn = send(text)
        if [(call.tool, call.status) for call in turn.calls] != [("calendar_create", "done")]:
            raise SystemExit(f"No event was made for “{text}”: {turn.reply}")

    count += WARM_UP
    questions = [text for text in large_store.questions(3 * count) if text.endswith("?")][:count]
    requests = [f"Put {_ACTIVITIES[n % 7]} in my calendar in {n + 2} weeks at 18:00" for n in range(count)]
    figures: dict[str, object] = {
        "question": milliseconds((partial(ask, text) for text in questions), clock),
        "calendar": milliseconds((partial(book, text) for text in requests), clock),
        "peak_megabytes": _peak_megabytes(),
    }
    for name, ending in _AFTER_A_DOCUMENT.items() if largest else ():
        started = clock()
        send(f"{large_store.prose(MAX_MESSAGE_BYTES - 100)}.\n{ending}")
        figures[f"largest_{name}_seconds"] = round(clock() - started, 1)
    return figures


def _peak_megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--memories", type=int, default=100_000)
    parser.add_argument("--turns", type=int, default=40, choices=range(20, 101), metavar="20..100")
    add_options(parser)
    parser.add_argument("--largest", action="store_true", help="also time two messages of the largest size")
    args = parser.parse_args()
    with stores_folder(args.keep) as stores, tempfile.TemporaryDirectory() as scratch:
        built = stores / str(args.memories)
        with multiprocessing.Pool(1) as pool:  # building takes memory that a turn does not
            pool.apply(large_store.build, (built, args.memories))
        home = Home.at(shutil.copytree(built, Path(scratch) / "copy"))
        with Heed(home, environment_clock(), model=Instant(), outside_tools=()) as heed:
            figures = measure(heed, args.turns, args.clock, args.largest)
        print(json.dumps({"memories": args.memories, **figures}))


if __name__ == "__main__":
    main()
