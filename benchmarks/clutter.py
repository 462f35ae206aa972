"""What "Audit my memory" takes for junk, or for another's rule: `uv run python -m benchmarks.clutter FILE`.

FILE is JSON: {"memories": [{"text", "junk"}], "rules": [{"said", "text", "theirs"}]}. `said` is the message in which
the rule `text` stands. Each is stored as if heed had been wrong to keep it, so the reader plays no part.
"""

import argparse
import json
from pathlib import Path

from assistant.domain.memories import Statement
from assistant.service.core import Heed
from auditor.life.checkup import check_up
from benchmarks.support import Bench


def store(heed: Heed, said: str, rule: str = "") -> int:
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", said, heed.clock.now())
    start = said.index(rule)
    statement = Statement(start, start + len(rule), "rule") if rule else Statement(0, len(said))
    return heed.memories.add(message, statement, pinned=bool(rule)).id


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    cases = json.loads(parser.parse_args().file.read_bytes())
    with Bench() as bench, bench.fresh() as heed:
        labels = {
            "junk": {store(heed, case["text"]): case["junk"] for case in cases["memories"]},
            "not yours": {store(heed, case["said"], case["text"]): case["theirs"] for case in cases["rules"]},
        }
        checkup = check_up(heed, lambda *_: None, sample=len(cases["memories"]))
    if checkup.model_fault:
        raise SystemExit(checkup.model_fault)
    for kind, truth in labels.items():
        named = {finding.fixes[0].memory_id for finding in checkup.findings if finding.kind == kind}
        bad, good = ({id for id in truth if truth[id] is label} for label in (True, False))
        print(f"{kind}: found {len(named & bad)} of {len(bad)}; wrongly named {len(named & good)} of {len(good)}")


if __name__ == "__main__":
    main()
