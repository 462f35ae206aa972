"""Both embedders on Chinese and across languages: `uv run python -m benchmarks.multilingual`.

The set in data/multilingual.tsv is small and model-labelled. All facts of one language are stored, and each question
must find its own.
"""

import json
import tempfile
from itertools import product
from pathlib import Path

from assistant.config.environment import environment_clock
from assistant.config.paths import Home
from assistant.domain.memories import Statement
from assistant.models.factory import open_embedder
from assistant.models.protocols import Embedder
from assistant.service.core import Heed

_DATA = Path(__file__).parent / "data" / "multilingual.tsv"
_COLUMNS = {"zh": 0, "en": 2}  # of the fact; its question is in the next


def measure(embedder: Embedder, facts: list[str], questions: list[str]) -> dict[str, int]:
    counts = dict.fromkeys(("first", "top 3", "recalled", "others recalled"), 0)
    with (
        tempfile.TemporaryDirectory() as root,
        Heed(Home.at(Path(root)), environment_clock(), embedder=embedder) as heed,
    ):
        for fact in facts:
            message = heed.transcript.add(heed.transcript.start_conversation(), "user", fact, heed.clock.now())
            heed.memories.add(message, Statement(0, len(fact)))
        for fact, question in zip(facts, questions, strict=True):
            ranked = [hit.memory.text for hit in heed.recaller.search(question, 3)]
            recalled = [hit.memory.text for hit in heed.recaller.recall(question).without_fill().current]
            counts["first"] += ranked[0] == fact
            counts["top 3"] += fact in ranked
            counts["recalled"] += fact in recalled
            counts["others recalled"] += len(recalled) - (fact in recalled)
    return counts


def main() -> None:
    lines = _DATA.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    for name in ("minilm", "multilingual"):
        embedder = open_embedder(name, lambda what, done, total: None)
        for asked, stored in product(_COLUMNS, repeat=2):
            counts = measure(
                embedder, [row[_COLUMNS[stored]] for row in rows], [row[_COLUMNS[asked] + 1] for row in rows]
            )
            print(json.dumps({"embedder": name, "asked in": asked, "stored in": stored, "of": len(rows), **counts}))


if __name__ == "__main__":
    main()
