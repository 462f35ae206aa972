"""Tables for docs/learning.md, from kept audit runs of one stream. The first run is the baseline.

uv run python -m benchmarks.lessons RUN RUN... [--judge]
"""

import argparse
import random
from collections.abc import Callable, Sequence
from statistics import fmean, quantiles

from assistant.config.paths import Home
from assistant.lessons.episode import Episode
from assistant.lessons.judge import has_no_verdict, succeeded, surely_failed
from auditor.report.words import interval, percent, points
from auditor.results import Result, Run
from auditor.runs import Runs
from auditor.summary import change, summarise, wilson
from benchmarks.support import Bench

_RESAMPLES = 4000


def share(flags: Sequence[object]) -> str:
    count = sum(map(bool, flags))
    return f"{count}/{len(flags)} ({interval(wilson(count / len(flags), len(flags)))})" if flags else "–"


def relative(before: Run, after: Run, measure: Callable[[Result], float]) -> str:
    """The change in a total, with a 95% interval from resampling the tasks in pairs."""
    old = {result.id: measure(result) for result in before.scored}
    pairs = [(old[result.id], measure(result)) for result in after.scored if result.id in old]

    def gain(sample: Sequence[tuple[float, float]]) -> float:
        return sum(new for _, new in sample) / max(sum(was for was, _ in sample), 1) - 1

    draw = random.Random(0)
    cuts = quantiles((gain(draw.choices(pairs, k=len(pairs))) for _ in range(_RESAMPLES)), n=40)
    return f"{gain(pairs):+.0%} ({cuts[0]:+.0%} to {cuts[-1]:+.0%})"


def report(run: Run, baseline: Run) -> None:
    summary, live = summarise(run), run.scored
    print(f"\nRun {run.id}: {run.method} on {run.model}, {summary.errors} errors")
    print("  passed", share([r.passed for r in live]), {kind: str(each) for kind, each in summary.kinds.items()})
    print(f"  steps {fmean(r.steps for r in live):.2f}, tokens {fmean(r.tokens for r in live):.0f}", end=", ")
    print(f"tokens to study {fmean(r.study_tokens for r in live):.0f}, lessons {len(live[-1].lessons)}")
    for point in summary.sequential.checkpoints if summary.sequential else ():
        held = share([r.passed for r in run.results if (r.phase, r.step) == ("holdout", point.step)])
        print(f"  step {point.step}: hold-out {held}, backward transfer {points(point.backward_transfer)}", end=", ")
        print(f"forgetting {percent(point.forgetting)} of {point.replayed}")
    if run is not baseline and (since := change(baseline, run)):
        print(f"  fixed {len(since.fixed)}, broken {len(since.broken)}, p = {since.p_value:.3f}")
        print("  passes", relative(baseline, run, lambda r: bool(r.passed)), end=", ")
        print("steps", relative(baseline, run, lambda r: r.steps))
        both = {r.id for r in baseline.scored if r.passed} & {r.id for r in live if r.passed}
        print(f"  steps on the {len(both)} that both pass", relative(baseline, run, lambda r: r.steps * (r.id in both)))


def judge_agreement(run: Run) -> None:
    """The judge sees each task's trace once, and never its verdict."""
    distinct = {result.id: result for result in run.results if result.passed is not None and result.phase != "replay"}
    verdicts: dict[str, list[tuple[bool, bool]]] = {"firm signals": [], "the model": []}
    with Bench() as bench:
        for result in distinct.values():
            episode = Episode(result.ask, result.trace, result.reply)
            if not has_no_verdict(episode):
                pair = (succeeded(episode, bench.model), bool(result.passed))
                verdicts["firm signals" if surely_failed(episode) else "the model"].append(pair)
    verdicts["both"] = verdicts["firm signals"] + verdicts["the model"]
    for by, pairs in verdicts.items():
        agreed = share([judged == passed for judged, passed in pairs])
        print(f"Judged by {by}: agrees {agreed}; failures caught {share([not j for j, passed in pairs if not passed])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=int, nargs="+", metavar="RUN")
    parser.add_argument("--judge", action="store_true", help="have the model judge the last run's tasks")
    args = parser.parse_args()
    runs = [Runs(Home.locate()).get(id) for id in args.runs]
    for run in runs:
        report(run, runs[0])
    if args.judge:
        judge_agreement(runs[-1])


if __name__ == "__main__":
    main()
