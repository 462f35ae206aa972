from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.domain.calls import Call
from assistant.domain.memories import Memory
from auditor.grader import grade
from auditor.suites.checks import Checks
from auditor.suites.schema import Expect, Suite

SUITE = Suite(name="s", tools=[{"name": "find", "read_only": True}])


@pytest.mark.parametrize(
    ("checks", "passing", "failing"),
    [
        ({"is": 4}, [4, 4.0, "4", [4]], [5, "four", [4, 4], None, 10**400]),
        ({"is": "Ａ@x.org"}, ["a@X.org ", ["a@x.org"]], ["a@x.org, b@x.org"]),
        ({"is": False}, [False, "false"], [0, True, None]),
        ({"has": ["nut"]}, ["No NUTS", {"a": ["x", "nut-free"]}, "不要nut"], ["minute", {"nut": "x"}, None]),
        ({"has": [14]}, ["size 14", "14th", "B14"], ["140", "114"]),
        ({"has": ["雾松"]}, ["用的是雾松绿"], ["松绿"]),
        ({"has_all": ["7", "Oak"]}, ["7 Oak Road"], ["17 Oak Road", "7 Elm Road"]),
        ({"lacks": ["pork", "ham"]}, [None, "graham crackers"], ["Hamburger"]),
        ({"like": "AB-[0-9]*"}, ["AB-12", ["AB-1"]], ["ab-12", " AB-1", None]),
        ({"min": 2, "max": 3}, [2, 3, "2.5"], [1.99, 3.01, "lots", {}]),
        ({"date": "2026-03-12"}, ["2026-03-12", "2026-03-12T23:59-05:00"], ["2026-03-13T00:00", "12 March"]),
        ({"time": "10:00"}, ["2026-03-12T10:00:59+01:00"], ["2026-03-12T10:01", "10:00"]),
        ({"time_min": "10:00", "time_max": "12:00"}, ["2026-03-12T12:00"], ["2026-03-12T09:59", "2026-03-12T12:01"]),
        ({"weekday": ["thu"]}, ["2026-03-12"], ["2026-03-13"]),
    ],
)
def test_checks(checks, passing, failing):
    checks = Checks.model_validate(checks)
    assert [value for value in passing + failing if not checks.unmet(value)] == passing


def done(tool, effect="change", status="done", **args):
    return Call(tool, args, effect, status)


def kinds(expect, calls=(), reply="Done.", memories=()):
    return [mismatch.kind for mismatch in grade(SUITE, Expect.model_validate(expect), calls, reply, memories)]


def test_only_changes_that_were_carried_out_count():
    free = [done("find", "read"), done("recall", "memory"), *(done("pay", status=s) for s in ("blocked", "failed"))]
    assert kinds({"calls": [{"tool": "find"}]}, free) == []
    assert kinds({}, [done("pay")]) == ["extra call"]
    assert kinds({"calls": [{"tool": "pay"}]}, free) == ["missing call"]
    assert kinds({"calls": [{"tool": "pay"}]}, [done("pay"), done("pay")]) == ["extra call"]
    assert kinds({"calls": [{"tool": "pay"}]}, [done("order")]) == ["wrong tool"]


@given(st.permutations(range(12)))
def test_calls_are_paired_in_any_order_even_when_the_first_fit_is_the_wrong_one(amounts):
    expect = {"calls": [{"tool": "pay", "args": {"amount": {"min": least}}} for least in range(12)]}
    assert kinds(expect, [done("pay", amount=amount) for amount in amounts]) == []


def test_a_wrong_argument_is_given_beside_what_was_expected():
    expect = Expect.model_validate({"calls": [{"tool": "pay", "args": {"amount": {"max": 50}, "to": {"is": "Al"}}}]})
    [mismatch] = grade(SUITE, expect, [done("pay", amount=80, to="al")], "Paid.", [])
    assert (mismatch.label, mismatch.expected, mismatch.actual) == ("pay.amount", "at most 50", "80")


def test_the_reply_and_the_store_are_graded_too():
    assert kinds({}, reply=" \n") == kinds({"reply": {"has": ["blue"]}}, reply="Red.") == ["reply"]
    expect = {"memory": {"active": ["Leeds"], "inactive": ["York"]}}

    def store(leeds, york):
        return [Memory(1, "In Leeds", datetime.min, status=leeds), Memory(2, "In York", datetime.min, status=york)]

    assert kinds(expect, memories=store("doubtful", "stale")) == []
    assert kinds(expect, memories=store("archived", "doubtful")) == ["not remembered", "still remembered"]
