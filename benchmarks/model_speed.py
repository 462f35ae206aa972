"""How fast the local model loads, reads and writes, what its caches save, and how fast the embedders are.

uv run python -m benchmarks.model_speed [--model local/smollm3-3b] [--families 12] [--words 400]
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant.cli.output import ProgressLine
from assistant.config.paths import Home
from assistant.config.settings import ModelSettings, Settings
from assistant.domain.text import FUNCTION_WORDS
from assistant.models import factory
from assistant.models.embedding.catalog import EMBEDDINGS
from assistant.models.protocols import ChatMessage, ChatModel, Request

WORDS = sorted(word for word in FUNCTION_WORDS if word.isalpha())  # about one token each


def prose(seed: str, words: int) -> str:
    return " ".join(random.Random(seed).choices(WORDS, k=words))


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def ask_each(model: ChatModel, families: int, words: int, round_name: str) -> dict[str, float]:
    """A yes-or-no question of ten new words to each family in turn."""
    usages = []
    for family in range(families):
        messages = (ChatMessage("system", prose(str(family), words)), ChatMessage("user", prose(round_name, 10)))
        usages.append(model.complete(Request(str(family), messages, fixed=1, choices=("yes", "no"))).usage)
    return {
        "seconds": statistics.median(usage.seconds for usage in usages),
        "most_tokens_read": max(usage.prompt_tokens - usage.cached_tokens for usage in usages),
    }


def measure_chat(name: str, families: int, words: int) -> dict[str, object]:
    settings = Settings(model=ModelSettings(name=name))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Home.at(Path(folder))
        with factory.open_local_model(settings, home, ProgressLine()) as model:
            messages = (ChatMessage("user", prose("speed", words)),)
            read = model.complete(Request("speed", messages, max_tokens=1)).usage
            wrote = model.complete(Request("speed", messages, max_tokens=32, grammar='root ::= " and" root')).usage
            ask_each(model, families, words, "to save the prefixes")
            warm = ask_each(model, families, words, "warm")
            factory.drop_caches(home)
            load = timed(lambda: factory.start(model))
            return {
                "load_seconds": load,
                "read_tokens_a_second": read.prompt_tokens / read.seconds,
                "written_tokens_a_second": wrote.written_tokens / wrote.seconds,
                "choice_with_families_in_turn": warm,
                "choice_in_a_new_process": ask_each(model, families, words, "new process"),
            }


def measure_embedder(name: str) -> dict[str, float]:
    embedder = factory.open_embedder(name, ProgressLine())
    embedder.embed(["load"])
    queries = [timed(partial(embedder.embed, [prose(f"query {n}", 10)])) for n in range(50)]
    batch = timed(partial(embedder.embed, [prose(f"text {n}", 20) for n in range(200)]))
    return {"query_milliseconds": 1000 * statistics.median(queries), "texts_a_second": 200 / batch}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="local/smollm3-3b")
    parser.add_argument("--families", type=int, default=12)
    parser.add_argument("--words", type=int, default=400, help="the length of each family's fixed prefix")
    args = parser.parse_args()
    figures = {args.model: measure_chat(args.model, args.families, args.words)}
    print(json.dumps(figures | {entry.name: measure_embedder(entry.name) for entry in EMBEDDINGS}, indent=2))


if __name__ == "__main__":
    main()
