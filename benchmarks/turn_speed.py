"""What a turn costs with a real model, beside the `plain` method: `uv run python -m benchmarks.turn_speed`.

The model is the one that HEED_MODEL names, and no call is answered from the call cache. Both methods start from the
same memories and hold the same conversation, a message each in turn. A turn runs from sending the message to the end
of the reply, and heed's includes reading the message. Only cost is measured: the auditor says who is right.

A model that heed runs itself is also timed against its raw speed, and just after its process has been started again.
"""

import json
import random
import statistics
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from assistant.domain.text import FUNCTION_WORDS
from assistant.domain.usage import Usage
from assistant.models import factory
from assistant.models.meter import Metered
from assistant.models.protocols import ChatMessage, ChatModel, Request
from auditor import baseline
from auditor.methods import METHODS
from benchmarks.support import Bench

MEMORIES = (
    "My sister Inês lives in Braga.",
    "I work at the harbour office, from eight to four.",
    "The spare key is with Mr Costa next door.",
    "I only drink oat milk.",
    "My dentist is Dr Amaral, at 12 Rua Nova.",
    "Our cat is called Pingo.",
    "I play badminton with Rui on Thursdays.",
    "The car is a grey Clio.",
)
MESSAGES = (
    "Who has my spare key?",
    "Put the dentist in my calendar for Friday at 10.",
    "Make that an hour later.",
    "Add my usual milk and some rice to the shopping list.",
    "Inês has moved to Coimbra.",
    "Remind me tomorrow at 18:00 to ring her.",
    "What have I got on Friday?",
    "Thanks, that's all for now.",
)


def converse(bench: Bench, methods: Sequence[str], messages: Sequence[str]) -> dict[str, list[Usage]]:
    """Each turn's usage, with the seconds that the user waited."""
    turns: dict[str, list[Usage]] = {name: [] for name in methods}
    meter = Metered(bench.model)
    with bench.fresh(model=meter) as first, bench.fresh(model=meter) as second:
        sides = []
        for name, heed in zip(methods, (first, second), strict=False):
            for text in MEMORIES:
                baseline.keep(heed, text)
            sides.append((name, heed, heed.transcript.start_conversation()))
        for text in messages:
            bench.clock.moment += timedelta(minutes=1)
            for name, heed, conversation in sides:
                meter.usage, began = Usage(), time.perf_counter()
                METHODS[name].answer(heed, text, conversation)
                turns[name].append(replace(meter.usage, seconds=time.perf_counter() - began))
    return turns


def raw_speed(model: ChatModel, seed: int) -> tuple[float, float]:
    """Tokens read and written in a second. The words are drawn at random, so that no cache helps."""
    words = random.Random(seed).sample(sorted(word for word in FUNCTION_WORDS if word.isalpha()), 100)
    request = Request("speed", (ChatMessage("user", " ".join(words[:80])),), max_tokens=1)
    read = model.complete(request).usage
    wrote = model.complete(replace(request, max_tokens=20, grammar=f'root ::= "{" ".join(words[80:])}"')).usage
    return read.uncached_tokens / read.seconds, wrote.written_tokens / wrote.seconds


def summary(turns: Sequence[Usage]) -> dict[str, float]:
    return {
        "median_seconds": statistics.median(turn.seconds for turn in turns),
        "mean_seconds": statistics.mean(turn.seconds for turn in turns),
        "median_uncached_tokens": statistics.median(turn.uncached_tokens for turn in turns),
        "mean_tokens_sent": statistics.mean(turn.prompt_tokens for turn in turns),
        "mean_tokens_written": statistics.mean(turn.written_tokens for turn in turns),
    }


def main() -> None:
    with Bench(cached=False) as bench:
        info = bench.model.info
        speeds = []
        if info.grammar:
            converse(bench, ["heed", "plain"], ["Put yoga in my calendar for Monday at 7."])  # reads the prefixes
            speeds.append(raw_speed(bench.model, 1))
        turns = converse(bench, ["heed", "plain"], MESSAGES)
        figures: dict[str, object] = {"model": info.name} | {name: summary(each) for name, each in turns.items()}
        if info.grammar:
            speeds.append(raw_speed(bench.model, 2))
            reads, writes = map(statistics.mean, zip(*speeds, strict=True))
            total = sum(turns["heed"], Usage())
            least = (total.prompt_tokens - total.cached_tokens) / reads + total.written_tokens / writes
            factory.drop_caches(bench.home)
            cold = converse(bench, ["heed"], MESSAGES[:1])["heed"][0]
            figures |= {
                "read_tokens_a_second": reads,
                "written_tokens_a_second": writes,
                # The adapter's tokens are another model's, and would flatter the ratio.
                "heed_against_raw_speed": None if info.adapter else total.seconds / least,
                "first_turn_seconds": {"warm": turns["heed"][0].seconds, "new_process": cold.seconds},
            }
        print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
