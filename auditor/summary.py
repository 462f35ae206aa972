"""The figures of a run, and how two runs differ on the tasks that both graded."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import fmean

from auditor.results import Cause, Failure, Result, Run
from auditor.sequential import Sequential, mean, of_results

_Z = 1.959964  # 95%


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    def __str__(self) -> str:
        return f"{self.count}/{self.of}"


@dataclass(frozen=True)
class Cost:
    tokens: float
    model_calls: float
    steps: float
    seconds: float


@dataclass(frozen=True)
class Summary:
    attempts: int
    graded: int
    passed: int
    errors: int
    cached: int
    pass_rate: float | None
    pass_interval: tuple[float, float] | None
    recall: float | None
    recall_interval: tuple[float, float] | None
    gap: float | None  # recall less pass rate, over the tasks that have both
    stale_use: Share
    rule_breaches: Share
    pass_k: dict[int, float]
    causes: dict[str, int]
    wrong_changes: int
    failures: dict[str, int]  # by what they cost the user
    kinds: dict[str, Share]
    per_task: Cost | None
    per_pass: Cost | None
    sequential: Sequential | None


@dataclass(frozen=True)
class Change:
    since: int  # the earlier run
    shared: int
    pass_rate_before: float
    pass_rate_after: float
    fixed: list[str]
    broken: list[str]
    p_value: float  # the chance of so uneven a split of fixed and broken if the two were equally good


def summarise(run: Run) -> Summary:
    ran = [result for result in run.scored if not result.error]
    graded = [result for result in ran if result.passed is not None]
    passed = sum(bool(result.passed) for result in graded)
    outcomes = _outcomes(graded)
    pass_rate, recall = mean(result.passed for result in graded), mean(result.recall for result in ran)
    causes = Counter(result.cause for result in graded)
    failures = Counter(result.failure for result in graded)
    kinds = defaultdict(list)
    for result in graded:
        kinds[result.tags[0] if result.tags else "untagged"].append(result.passed)
    return Summary(
        attempts=len(run.scored),
        graded=len(graded),
        passed=passed,
        errors=sum(bool(result.error) for result in run.results),
        cached=sum(result.cached for result in ran),
        pass_rate=pass_rate,
        # Trials of one task are not independent, so an interval counts tasks.
        pass_interval=wilson(pass_rate, len(outcomes)),
        recall=recall,
        recall_interval=wilson(recall, len({result.id for result in ran if result.recall is not None})),
        gap=mean(result.recall - bool(result.passed) for result in graded if result.recall is not None),
        stale_use=_share(result.stale_use for result in graded),
        rule_breaches=_share(result.rule_breach for result in graded),
        pass_k=pass_k(list(_outcomes([result for result in graded if result.phase == "task"]).values())),
        causes={cause.value: causes[cause] for cause in Cause if causes[cause]},
        wrong_changes=failures[Failure.WRONG_CHANGE],
        failures={failure.value: failures[failure] for failure in Failure if failures[failure]},
        kinds={kind: _share(flags) for kind, flags in kinds.items()},
        per_task=_cost(ran, len(ran)),
        per_pass=_cost(graded, passed),
        sequential=of_results(run.results),
    )


def passes(results: Iterable[Result]) -> Share:
    return _share(result.passed for result in results)


def wilson(rate: float | None, n: int) -> tuple[float, float] | None:
    if rate is None or not n:
        return None
    centre, spread = rate + _Z**2 / (2 * n), _Z * sqrt(rate * (1 - rate) / n + _Z**2 / (4 * n**2))
    return max(0.0, (centre - spread) / (1 + _Z**2 / n)), min(1.0, (centre + spread) / (1 + _Z**2 / n))


def pass_k(trials: Sequence[Sequence[bool]]) -> dict[int, float]:
    """For each k, the chance that k trials of a task all pass, averaged over the tasks with that many."""
    return {
        k: fmean(comb(sum(task), k) / comb(len(task), k) for task in trials if len(task) >= k)
        for k in range(1, max(map(len, trials), default=0) + 1)
    }


def change(before: Run, after: Run) -> Change | None:
    old, new = _outcomes(before.scored), _outcomes(after.scored)
    pairs = {id: (fmean(old[id]), fmean(flags)) for id, flags in new.items() if id in old}
    if not pairs:
        return None
    fixed = [id for id, (was, now) in pairs.items() if now > was]
    broken = [id for id, (was, now) in pairs.items() if now < was]
    differing = len(fixed) + len(broken)
    tail = sum(comb(differing, k) for k in range(min(len(fixed), len(broken)) + 1)) / 2**differing
    rates = (fmean(rates) for rates in zip(*pairs.values(), strict=True))
    return Change(before.id, len(pairs), next(rates), next(rates), fixed, broken, min(1.0, 2 * tail))


def paired(first: Run, second: Run) -> list[tuple[Result, Result]]:
    """The attempts that both graded, first those that differ. Worst for the first run, or for a rewording, leads."""
    others = {result.slot: result for result in second.results if result.passed is not None}
    pairs = [(r, others[r.slot]) for r in first.results if r.passed is not None and r.slot in others]
    if second.options.reword:  # a task for which no other words were found says nothing about wording
        pairs = [pair for pair in pairs if pair[1].reworded]
        return sorted(pairs, key=lambda pair: (pair[0].passed == pair[1].passed, not pair[0].passed))
    return sorted(pairs, key=lambda pair: (pair[0].passed == pair[1].passed, bool(pair[0].passed)))


def on_shared_tasks(runs: Sequence[Run]) -> list[Run]:
    """The runs cut down to the tasks that every one of them attempted without an error."""
    shared = set.intersection(*({result.id for result in run.results if not result.error} for run in runs))
    return [run.model_copy(update={"results": [r for r in run.results if r.id in shared]}) for run in runs]


def _outcomes(results: Iterable[Result]) -> dict[str, list[bool]]:
    outcomes = defaultdict(list)
    for result in results:
        if result.passed is not None:
            outcomes[result.id].append(result.passed)
    return dict(outcomes)


def _share(flags: Iterable[bool | None]) -> Share:
    known = [flag for flag in flags if flag is not None]
    return Share(sum(known), len(known))


def _cost(results: Sequence[Result], among: int) -> Cost | None:
    if not among:
        return None
    totals = zip(*((r.tokens, r.model_calls, r.steps, r.seconds) for r in results), strict=True)
    return Cost(*(sum(column) / among for column in totals))
