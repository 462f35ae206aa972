"""Evidence recall on LoCoMo, through the command line: `uv run python -m benchmarks.locomo locomo.json`.

The data is from snap-research/locomo (CC BY-NC 4.0; Maharana et al., 2024), and is not shipped with heed. Each chat is
imported verbatim into an empty home. A question's score is the share of its evidence turns among the top k.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from statistics import mean
from typing import Any

_DEPTHS = (5, 10, 20)
_ADVERSARIAL = 5  # the category whose questions have no answer


def statements(chat: dict[str, Any]) -> Iterator[dict[str, str]]:
    for session, turns in chat.items():
        if isinstance(turns, list):
            at = datetime.strptime(chat[f"{session}_date_time"] + " +0000", "%I:%M %p on %d %B, %Y %z").isoformat()
            for turn in turns:
                yield {
                    "text": turn["text"],
                    "at": at,
                    "speaker": turn["speaker"],
                    "conversation": session,
                    "ref": turn["dia_id"],
                }


def scores(sample: dict[str, Any]) -> list[list[float]]:
    """For each question, its recall at each depth."""
    lines = list(statements(sample["conversation"]))
    refs = {line["ref"] for line in lines}
    asked = [
        (" ".join(qa["question"].split()), evidence)
        for qa in sample["qa"]
        if qa["category"] != _ADVERSARIAL and (evidence := refs.intersection(qa["evidence"]))
    ]
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "chat.jsonl"
        file.write_text("\n".join(map(json.dumps, lines)), encoding="utf-8")
        _heed(scratch, "import", str(file), "--verbatim")
        queries = "\n".join(question for question, _ in asked)
        results = _heed(scratch, "memory", "search", "--stdin", "-k", str(max(_DEPTHS)), "--json", stdin=queries)
    found = [[memory["ref"] for memory in json.loads(line)] for line in results.rstrip("\n").split("\n")]
    return [
        [len(evidence.intersection(top[:k])) / len(evidence) for k in _DEPTHS]
        for (_, evidence), top in zip(asked, found, strict=True)
    ]


def _heed(scratch: str, *arguments: str, stdin: str = "") -> str:
    environment = os.environ | {"HEED_HOME": str(Path(scratch) / "home"), "TZ": "UTC"}
    command = [sys.executable, "-m", "assistant", *arguments]
    done = subprocess.run(command, input=stdin, env=environment, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout


def _report(name: str, rows: list[list[float]]) -> None:
    recall = {
        f"recall@{k}": round(100 * mean(column), 1) for k, column in zip(_DEPTHS, zip(*rows, strict=True), strict=True)
    }
    print(json.dumps({"chat": name, "questions": len(rows), **recall}), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="LoCoMo's JSON file")
    everything = []
    for sample in json.loads(parser.parse_args().data.read_text(encoding="utf-8")):
        rows = scores(sample)
        _report(sample["sample_id"], rows)
        everything += rows
    _report("all", everything)


if __name__ == "__main__":
    main()
