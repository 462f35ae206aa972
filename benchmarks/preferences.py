"""Among four options, is the one chosen that respects a preference stated earlier?

    uv run python -m benchmarks.preferences prefeval.jsonl

The data is PrefEval (Zhao et al., 2025), one {"topic", "preference", "question", "options"} object a line, with the
right option first. Options are shuffled. Every store also holds the same preferences on other topics, word for word.
"""

import argparse
import json
import random
import re
from datetime import timedelta
from pathlib import Path

from assistant.agent.user import User
from assistant.models.protocols import ChatMessage, Request
from assistant.service import learn
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from benchmarks.support import START, Bench

LETTERS = ("A", "B", "C", "D")
DISTRACTORS = 10
PLAIN_STATEMENTS = 8


def heeds_pick(heed: Heed, question: str) -> str:
    letter = re.match(r"\W*([A-D])\b", Chat(heed).send(question, User()).reply)
    return letter[1] if letter else ""


def models_pick(heed: Heed, question: str, statements: int) -> str:
    """The usual design: the nearest statements in the prompt, and the model decides. With none, there is no memory."""
    known = [memory.text for memory in heed.memories.listing()]
    nearest = sorted(zip(heed.likeness(question, known), known, strict=True), reverse=True)[:statements]
    shown = {text for _, text in nearest}
    notes = "".join(f"- {text}\n" for text in reversed(known) if text in shown)  # in the order said
    prompt = (f"What I have told you:\n{notes}\n" if notes else "") + question
    messages = (ChatMessage("system", "Answer with the letter of the best option."), ChatMessage("user", prompt))
    return heed.model.complete(Request("preference", messages, fixed=1, choices=LETTERS, max_tokens=2)).text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--size", type=int, default=50)
    parser.add_argument("--part", type=int, default=0, help="parts do not overlap: tune on one, report on another")
    parser.add_argument("--method", action="append", choices=("heed", "plain", "none"))
    args = parser.parse_args()
    rows = [json.loads(line) for line in args.data.read_text(encoding="utf-8").splitlines()]
    random.Random(0).shuffle(rows)
    set_aside = sorted({row["topic"] for row in rows})[::5]
    distractors = [row["preference"] for row in rows if row["topic"] in set_aside][:DISTRACTORS]
    items = [row for row in rows if row["topic"] not in set_aside][args.part * args.size :][: args.size]
    with Bench() as bench:
        for method in args.method or ("heed", "plain", "none"):
            right = 0
            for number, item in enumerate(items):
                options = random.Random(number).sample(item["options"], 4)
                question = item["question"] + "".join(
                    f"\n{x}. {text}" for x, text in zip(LETTERS, options, strict=True)
                )
                with bench.fresh() as heed:
                    bench.clock.moment = START - timedelta(days=7)
                    for text in distractors:
                        learn.remember(heed, text, verbatim=True)
                    if method == "heed":
                        tell(heed, item["preference"])
                    else:
                        learn.remember(heed, item["preference"], verbatim=True)
                    bench.clock.moment = START
                    statements = PLAIN_STATEMENTS if method == "plain" else 0
                    picked = heeds_pick(heed, question) if method == "heed" else models_pick(heed, question, statements)
                right += picked == LETTERS[options.index(item["options"][0])]
            print(f"{bench.model.info.name}, {method}: {right} of {len(items)}", flush=True)


if __name__ == "__main__":
    main()
