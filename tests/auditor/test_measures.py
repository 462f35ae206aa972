"""Every expected value here was worked out on paper."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from auditor.results import Cause, Result, Run
from auditor.sequential import measure, of_results
from auditor.summary import Share, change, on_shared_tasks, pass_k, summarise, wilson


def matrix(*rows):
    """Row i lists a(i, i), a(i, i + 1) and so on. A dot is a cell that was not replayed."""
    return {(i, i + lag): float(cell) for i, row in enumerate(rows, 1) for lag, cell in enumerate(row) if cell != "."}


def run_of(*results, id=1):
    about = {"suite": "s", "path": "s.yaml", "digest": "", "method": "heed", "model": "m", "version": "0"}
    return Run(id=id, **about, started_at=datetime(2026, 1, 1), planned=len(results), results=list(results))


def test_a_run_that_learns_and_one_that_forgets_can_have_the_same_score():
    learns = measure(matrix("0011", "011", "11", "1"), {2: [0, 0], 3: [0, 1], 4: [1, 1]})
    forgets = measure(matrix("1100", "100", "00", "0"), {2: [1, 1], 3: [0, 1], 4: [0, 0]})

    assert learns.online_utility == forgets.online_utility == 0.5
    assert [rate for _, rate in learns.utility_curve] == approx([0, 0, 1 / 3, 1 / 2])
    assert [rate for _, rate in forgets.utility_curve] == approx([1, 1, 2 / 3, 1 / 2])
    assert (learns.drop_from_peak, learns.recovery) == (0, 0.5)
    assert (forgets.drop_from_peak, forgets.recovery) == (0.5, 0)
    assert learns.backward_transfer_by_lag == approx({1: 1 / 3, 2: 1, 3: 1})
    assert forgets.backward_transfer_by_lag == approx({1: -1 / 3, 2: -1, 3: -1})
    assert learns.forgetting_by_lag == {1: 0, 2: 0, 3: 0}
    assert forgets.forgetting_by_lag == approx({1: 1 / 3, 2: 1, 3: 1})
    assert (learns.backward_transfer, learns.forgetting) == approx((2 / 3, 0))
    assert (forgets.backward_transfer, forgets.forgetting) == approx((-2 / 3, 2 / 3))
    assert (learns.holdout, learns.holdout_slope) == (1, 0.5)
    assert (forgets.holdout, forgets.holdout_slope) == (0, -0.5)


def test_forgetting_counts_from_the_best_score_and_transfer_from_the_first():
    found = measure(matrix("010"), {})
    assert (found.backward_transfer, found.forgetting) == (0, 1)
    assert [(point.step, point.forgetting) for point in found.checkpoints] == [(2, 0), (3, 1)]


def test_means_are_over_the_sample_that_was_replayed():
    found = measure(matrix("1..0", "1", "11", "0"), {})
    assert (found.replayed, found.forgetting, found.backward_transfer) == (2, 0.5, -0.5)
    assert found.forgetting_by_lag == {1: 0, 3: 1}
    assert found.holdout is None


@given(st.lists(st.from_regex(r"[01][01.]{0,5}", fullmatch=True), min_size=1, max_size=6))
def test_forgetting_is_never_less_than_the_loss_by_transfer(rows):
    for point in measure(matrix(*rows), {}).checkpoints:
        assert point.forgetting >= max(0, -point.backward_transfer)


def test_an_error_is_no_cell_of_the_matrix():
    found = of_results(
        [
            Result(id="a", phase="live", step=1, passed=True),
            Result(id="b", phase="live", step=2, error="down"),
            Result(id="a", phase="replay", step=3, error="down"),
            Result(id="b", phase="replay", step=3, passed=False),
            Result(id="h", phase="holdout", step=3, passed=True),
        ]
    )
    assert (found.online_utility, found.forgetting, found.holdout) == (1, None, 1)


@pytest.mark.parametrize(
    ("rate", "n", "bounds"), [(0.6, 10, (0.3127, 0.8318)), (0, 10, (0, 0.2775)), (1, 1, (0.2065, 1))]
)
def test_wilson_intervals(rate, n, bounds):
    assert wilson(rate, n) == approx(bounds, abs=1e-4)


def test_pass_k_is_the_chance_that_k_trials_all_pass():
    assert pass_k([[True, True, False], [True, True, True]]) == approx({1: 5 / 6, 2: 2 / 3, 3: 1 / 2})


def test_the_summary_sets_pass_rate_beside_recall_and_keeps_errors_apart():
    summary = summarise(
        run_of(
            Result(id="a", tags=["bind"], passed=True, recall=1, tokens=100, rule_breach=False),
            Result(id="b", tags=["bind"], passed=False, recall=1, tokens=200, cause=Cause.IGNORED, rule_breach=True),
            Result(id="c", tags=["time"], passed=False, recall=0.5, tokens=300, cause=Cause.STALENESS, stale_use=True),
            Result(id="d", error="down"),
        )
    )
    assert (summary.graded, summary.errors) == (3, 1)
    assert (summary.pass_rate, summary.recall, summary.gap) == approx((1 / 3, 5 / 6, 1 / 2))
    assert (summary.stale_use, summary.rule_breaches) == (Share(1, 1), Share(1, 2))
    assert summary.kinds == {"bind": Share(1, 2), "time": Share(0, 1)}
    assert summary.causes == {"staleness misjudged": 1, "memory ignored": 1}
    assert (summary.per_task.tokens, summary.per_pass.tokens) == (200, 600)


def test_more_trials_of_one_task_do_not_narrow_the_interval():
    trials = run_of(*(Result(id="a", trial=trial, passed=True) for trial in (1, 2, 3)))
    assert summarise(trials).pass_interval == wilson(1, 1)


def test_runs_are_compared_on_the_tasks_that_both_graded():
    before = run_of(*(Result(id=id, passed=id == "f") for id in "abcdefx"))
    after = run_of(*(Result(id=id, passed=id != "f") for id in "abcdefy"), Result(id="x", error="down"), id=2)
    found = change(before, after)
    assert (found.shared, found.fixed, found.broken) == (6, list("abcde"), ["f"])
    assert found.p_value == approx(2 * (1 + 6) / 64)
    assert [len(run.results) for run in on_shared_tasks([before, after])] == [6, 6]
