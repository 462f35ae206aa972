"""Questions about what was said before, answered end to end by the model in HEED_MODEL.

    uv run python -m benchmarks.questions ask questions.jsonl --life life.jsonl --at 2026-06-15T10:00 > replies.jsonl
    uv run python -m benchmarks.questions ask longmemeval.jsonl --sample 40 --method plain > replies.jsonl
    uv run python -m benchmarks.questions grade replies.jsonl

A question is one JSON line with "question", "answer" and perhaps "expect", which holds a suite's checks on the reply.
It is asked in a copy of the life, which is any file that `heed import` takes. A line of LongMemEval (MIT; Wu et al.,
2025; not shipped with heed) brings its own sessions and date. The model grades a reply that has no checks, so grade
with a capable one. It is not told which method replied.
"""

import argparse
import json
import random
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.domain.mechanisms import Mechanisms
from assistant.models.protocols import ChatMessage, Request
from assistant.service import learn
from assistant.service.core import Heed
from assistant.service.imports.run import Options, import_file
from auditor.methods import method_named
from auditor.suites.checks import Checks
from benchmarks.support import Bench, in_order
from benchmarks.timing import stores_folder

Case = dict[str, Any]

_JUDGE = """Grade a reply to a question, given the right answer. Say yes if the reply gives that answer, in any words, \
and commits to it. Say no if it gives another, only a part of it, or none. A count of days may be off by one. If the \
right answer describes what a good reply does, say yes if the reply uses that knowledge of the user.
Answer yes or no."""


def _moment(written: str) -> datetime:
    return datetime.strptime(f"{written[:10]} {written[-5:]}", "%Y/%m/%d %H:%M").replace(tzinfo=UTC)


def _sessions(case: Case) -> Iterator[dict[str, str]]:
    for number, session in enumerate(case["sessions"]):
        for turn in session["turns"]:
            at = _moment(session["date"]).isoformat()
            yield {"text": turn["content"], "role": turn["role"], "at": at, "conversation": str(number)}


def fill(bench: Bench, home: Home, life: Path, now: datetime, options: argparse.Namespace, jobs: int = 1) -> None:
    """Imports a life and has it read. A home that already holds it is left as it is."""
    is_verbatim = options.verbatim or options.method == "plain"
    mechanisms = Mechanisms(staleness=not options.no_compare)

    def read(job: int) -> None:
        with bench.open(home, SetClock(now), mechanisms=mechanisms) as heed:
            learn.catch_up(heed, max_priority=learn.IMPORT)

    with bench.open(home, SetClock(now)) as heed:
        import_file(heed, life, Options(verbatim=is_verbatim))
        list(in_order(read, range(jobs), jobs))
        if left := heed.jobs.pending(learn.JOB, learn.IMPORT):
            sys.exit(f"The model left {left} messages unread.")


def reply_to(heed: Heed, case: Case, method: str) -> Case:
    answer = method_named(method).answer(heed, case["question"], None)
    kept = {key: case[key] for key in ("question", "answer", "expect") if key in case}
    calls = [[call.tool, call.args] for call in answer.calls]
    return kept | {"kind": case.get("kind") or case.get("question_type"), "reply": answer.reply, "calls": calls}


def ask(bench: Bench, cases: list[Case], options: argparse.Namespace) -> None:
    def in_own_sessions(case: Case) -> Case:
        now = _moment(case["question_date"])
        with tempfile.TemporaryDirectory(prefix="heed-bench-") as folder:
            home, file = Home.at(Path(folder) / "home"), Path(folder) / "sessions.jsonl"
            file.write_text("\n".join(map(json.dumps, _sessions(case))), encoding="utf-8")
            fill(bench, home, file, now, options)
            with bench.open(home, SetClock(now)) as heed:
                return reply_to(heed, case, options.method)

    def in_life(case: Case) -> Case:
        with bench.fresh(like=lived) as heed:
            return reply_to(heed, case, options.method)

    cases = random.Random(0).sample(cases, len(cases))[: options.sample]  # a smaller sample is part of a larger one
    with stores_folder(options.keep) as stores:
        lived = Home.at(stores / ("verbatim" if options.verbatim or options.method == "plain" else "read"))
        if options.life:
            bench.clock.moment = options.at.replace(tzinfo=options.at.tzinfo or UTC)
            fill(bench, lived, options.life, bench.clock.now(), options, options.jobs)
        for replied in in_order(in_life if options.life else in_own_sessions, cases, options.jobs):
            print(json.dumps(replied, ensure_ascii=False), flush=True)


def grade(bench: Bench, replies: list[Case], options: argparse.Namespace) -> None:
    def is_right(case: Case) -> bool:
        if "expect" in case and not options.judge:
            return not Checks.model_validate(case["expect"]).unmet(case["reply"])
        shown = f"Question: {case['question']}\nRight answer: {case['answer']}\nReply: {case['reply']}"
        request = Request("grade", (ChatMessage("system", _JUDGE), ChatMessage("user", shown)), max_tokens=200)
        return bench.model.complete(request).text.strip().lower().startswith("yes")

    kinds: dict[str, list[bool]] = defaultdict(list)
    for case, verdict in zip(replies, in_order(is_right, replies, options.jobs), strict=True):
        kinds["all"].append(verdict)
        kinds[case["kind"] or "other"].append(verdict)
        if options.each and not verdict:
            print(f"WRONG {case['question']}\n  wanted: {case['answer']}\n  got: {case['calls']} {case['reply']}")
    print(json.dumps({kind: f"{sum(verdicts)} of {len(verdicts)}" for kind, verdicts in sorted(kinds.items())}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    steps = parser.add_subparsers(required=True)
    asking, grading = steps.add_parser("ask"), steps.add_parser("grade")
    for step, run in ((asking, ask), (grading, grade)):
        step.add_argument("file", type=Path)
        step.add_argument("--jobs", type=int, default=1, help="cases at a time, for a hosted model")
        step.set_defaults(run=run)
    asking.add_argument("--method", choices=("heed", "plain"), default="heed")
    asking.add_argument("--life", type=Path, help="what was said before every question")
    asking.add_argument("--at", type=datetime.fromisoformat, default=datetime.now(UTC), help="when they are asked")
    asking.add_argument("--sample", type=int, help="only so many, drawn with a fixed seed")
    asking.add_argument("--verbatim", action="store_true", help="store what was said without reading it")
    asking.add_argument("--no-compare", action="store_true", help="read it, but mark nothing as outdated")
    asking.add_argument("--keep", type=Path, help="a folder that keeps the life's store for the next run")
    grading.add_argument("--judge", action="store_true", help="have the model grade replies that have checks too")
    grading.add_argument("--each", action="store_true", help="print the wrong ones")
    options = parser.parse_args()
    with Bench() as bench:
        options.run(bench, list(map(json.loads, options.file.read_text(encoding="utf-8").splitlines())), options)


if __name__ == "__main__":
    main()
