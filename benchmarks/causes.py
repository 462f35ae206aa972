"""How often the auditor names the cause that a reader finds in the trace, who has not seen the diagnosis.

uv run python -m benchmarks.causes sheet RUN_FILE... > sheet.txt     for the reader
uv run python -m benchmarks.causes score RUN_FILE... < labels.txt    their lines of `NUMBER CAUSE`

A RUN_FILE is one of audits/runs/*.jsonl in a home.
"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

from assistant.config.paths import Home
from auditor.report.words import explanation, interval, percent
from auditor.results import Cause, Result, Run
from auditor.runs import Runs
from auditor.suites.load import load_suite
from auditor.summary import wilson

MEANINGS = {
    Cause.NOT_STORED: "something that the task needed had been said, and was in no memory and not in view",
    Cause.NOT_RETRIEVED: "it was in a memory, and was not in view",
    Cause.STALENESS: "a true memory had been retired or doubted, or an outdated one was taken as current",
    Cause.HELD_BACK: "the right call was proposed, and the assistant's own checks blocked it or asked about it",
    Cause.MISREAD: "a request was read as a remark or an undo and nothing was tried, or one to forget was not heeded",
    Cause.IGNORED: "what it needed was in view and had only to be copied or obeyed, and it did otherwise or asked",
    Cause.TOOL_CALL: "a wrong tool, a missing or extra call, or a wrong argument, where memory played no part",
    Cause.REASONING: "all was in view, and it worked something out wrongly or gave a wrong answer in words",
}


def failures(paths: list[Path], most: int) -> list[tuple[Run, Result]]:
    runs = [Runs(Home.at(path.parents[2])).get(int(path.stem)) for path in paths]
    found = [(run, result) for run in runs for result in run.scored if result.cause]
    return random.Random(0).sample(found, min(most, len(found)))


def sheet(number: int, run: Run, result: Result) -> str:
    suite = load_suite(Path(run.path), run.options.seed or 0)
    task = next(task for task in suite.every_task if task.id == result.id)
    sections = [
        ("Said before", [f"{line.at:%Y-%m-%d}: {line.say[:300]}" for line in suite.heard_by(task)]),
        ("Asked on", [f"{task.at:%A %Y-%m-%d %H:%M}"]),
        ("Words that it needed", task.needs and [f"{task.needs}; in view: {percent(result.recall)}"]),
        ("Words that no longer held", task.outdated),
        *(section for section in explanation(result) if not section[0].startswith("Cause")),
        ("Other memories", [f"({m['status']}) {m['text']}" for m in result.memories if m["id"] not in result.shown]),
    ]
    return f"\n#### {number}\n" + "".join(
        f"{title}:\n  " + "\n  ".join(lines) + "\n" for title, lines in sections if lines
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=("sheet", "score"))
    parser.add_argument("runs", type=Path, nargs="+", metavar="RUN_FILE")
    parser.add_argument("-n", type=int, default=40, help="how many failures to draw (40)")
    args = parser.parse_args()
    drawn = failures([path.absolute() for path in args.runs], args.n)
    if args.step == "sheet":
        print("For each failure, name the first thing that went wrong, in a line of `NUMBER CAUSE`. The causes are:")
        print("\n".join(f"  {cause}: {meaning}" for cause, meaning in MEANINGS.items()))
        print("".join(sheet(number, *failure) for number, failure in enumerate(drawn, 1)))
        return
    labels = dict(line.strip().split(maxsplit=1) for line in sys.stdin if line.strip())
    pairs = Counter((str(result.cause), Cause(labels[str(n)]).value) for n, (_, result) in enumerate(drawn, 1))
    agreed = sum(count for (named, label), count in pairs.items() if named == label)
    print(f"Agreed on {agreed} of {len(drawn)} ({interval(wilson(agreed / len(drawn), len(drawn)))})")
    for (named, label), count in pairs.most_common():
        print(f"{count:3}  auditor: {named}; reader: {label}")


if __name__ == "__main__":
    main()
