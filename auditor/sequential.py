"""The measures of a stream, after SeqMem-Eval (arXiv 2605.15384).

a(i, j) is the score on the task asked at step i, with the memory as it stood at step j. Only a sample of earlier tasks
is replayed, so each mean is over the cells that are known.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean, linear_regression

from auditor.results import Result

Scores = Mapping[tuple[int, int], float]


@dataclass(frozen=True)
class Checkpoint:
    step: int
    replayed: int
    backward_transfer: float | None
    forgetting: float | None
    held_out: int
    holdout: float | None


@dataclass(frozen=True)
class Sequential:
    """Backward transfer, forgetting and hold-out are those of the latest checkpoint that measured them."""

    online_utility: float | None
    drop_from_peak: float | None
    recovery: float | None
    holdout: float | None
    holdout_slope: float | None  # for each checkpoint
    backward_transfer: float | None
    forgetting: float | None
    replayed: int
    utility_curve: list[tuple[int, float]]  # by step
    checkpoints: list[Checkpoint]
    backward_transfer_by_lag: dict[int, float]
    forgetting_by_lag: dict[int, float]


def measure(scores: Scores, holdout: Mapping[int, Sequence[float]]) -> Sequential:
    """`holdout` gives the scores on the hold-out set at each checkpoint's step."""
    live = sorted(i for i, j in scores if i == j)
    utility = [total / n for n, total in enumerate(accumulate(scores[i, i] for i in live), 1)]
    replays = [(i, j) for i, j in scores if j > i and (i, i) in scores]
    transfer = {(i, j): scores[i, j] - scores[i, i] for i, j in replays}
    lost = {
        (i, j): max(s for (task, at), s in scores.items() if task == i and at <= j) - scores[i, j] for i, j in replays
    }
    checkpoints = [
        Checkpoint(
            step,
            sum(j == step for _, j in replays),
            mean(value for (_, j), value in transfer.items() if j == step),
            mean(value for (_, j), value in lost.items() if j == step),
            len(holdout.get(step, ())),
            mean(holdout.get(step, ())),
        )
        for step in sorted({j for _, j in replays} | set(holdout))
    ]
    held = [point.holdout for point in checkpoints if point.holdout is not None]
    last = next((point for point in reversed(checkpoints) if point.replayed), Checkpoint(0, 0, None, None, 0, None))
    return Sequential(
        online_utility=utility[-1] if utility else None,
        drop_from_peak=max(utility) - utility[-1] if utility else None,
        recovery=utility[-1] - min(utility) if utility else None,
        holdout=held[-1] if held else None,
        holdout_slope=linear_regression(range(len(held)), held).slope if len(held) > 1 else None,
        backward_transfer=last.backward_transfer,
        forgetting=last.forgetting,
        replayed=last.replayed,
        utility_curve=list(zip(live, utility, strict=True)),
        checkpoints=checkpoints,
        backward_transfer_by_lag=_by_lag(transfer),
        forgetting_by_lag=_by_lag(lost),
    )


def of_results(results: Sequence[Result]) -> Sequential | None:
    graded = [(result, result.step) for result in results if result.passed is not None and result.step is not None]
    asked_at = {result.id: step for result, step in graded if result.phase == "live"}
    scores = {(asked_at[r.id], step): float(bool(r.passed)) for r, step in graded if r.id in asked_at}
    holdout = defaultdict(list)
    for result, step in graded:
        if result.phase == "holdout":
            holdout[step].append(float(bool(result.passed)))
    return measure(scores, holdout) if graded else None


def mean(values: Iterable[float | None]) -> float | None:
    """Of those that are known."""
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _by_lag(cells: Scores) -> dict[int, float]:
    lags = sorted({j - i for i, j in cells})
    return {lag: fmean(value for (i, j), value in cells.items() if j - i == lag) for lag in lags}
