from dataclasses import dataclass, field, replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.config.paths import Home
from assistant.domain.calls import Call, ToolSpec
from assistant.domain.clock import SetClock
from assistant.domain.errors import InputError
from assistant.domain.roles import parameters_of
from assistant.service.core import Heed
from assistant.tools.builtin import BUILTINS
from assistant.tools.ledger import Ledger
from assistant.tools.tool import Outcome, ToolError
from assistant.tools.toolbox import schema_problem
from tests.conftest import NOW

PAY = ToolSpec("pay", "Pay someone.", {"type": "object", "properties": {"amount": {"type": "number"}}}, outside=True)


@dataclass
class Bank:
    spec: ToolSpec = PAY
    fault: BaseException | None = None
    paid: list = field(default_factory=list)

    def run(self, args):
        self.paid.append(args)
        if self.fault:
            raise self.fault
        return Outcome({"status": "sent"})


def pay(heed, bank, message_id, **args):
    with Heed(heed.home, heed.clock, outside_tools=[bank]) as restarted:
        return restarted.toolbox.run(Call("pay", args), message_id=message_id)


def state(heed):
    tables = ("calendar_events", "reminders", "lists", "list_items")
    rows = [heed.store.db.execute(f"SELECT * FROM {table} ORDER BY id").fetchall() for table in tables]
    return rows, sorted(heed.home.folder("drafts").iterdir())


@pytest.mark.parametrize(
    ("tool", "roles"),
    [
        ("calendar_create", "title moment moment place recipient note repeat"),
        ("calendar_list", "moment moment"),
        ("calendar_move", "other moment moment date flag date"),
        ("calendar_free", "moment moment duration"),
        ("reminder_create", "prose moment repeat"),
        ("list_add", "other item"),
        ("email_draft", "email title prose email"),
    ],
)
def test_rules_can_read_the_role_of_each_parameter(tool, roles):
    assert [parameter.role for parameter in parameters_of(BUILTINS[tool].spec.parameters)] == roles.split()


def test_every_builtin_is_described():
    for tool in BUILTINS.values():
        assert all(parameter.description for parameter in parameters_of(tool.spec.parameters))


def test_bad_calls_fail_with_the_reason(run, heed):
    assert "no tool called" in run("teleport", "failed").receipt
    assert "'due' is a required" in run("reminder_create", "failed", text="x").receipt
    assert "items" in run("list_add", "failed", list="x", items="milk").receipt
    assert "1 MiB" in run("list_add", "failed", list="x", items=["a" * (1 << 20)]).receipt
    assert heed.toolbox.ledger.recent(5) == []


@pytest.mark.parametrize("schema", [{"type": "nonsense"}, {"$ref": "#"}, {"$ref": "other.json"}, {"pattern": "("}])
def test_a_broken_schema_is_a_problem_and_not_a_crash(schema):
    assert "not valid" in schema_problem(replace(PAY, parameters=schema), {})


def test_a_change_runs_once_for_a_message(run, heed, message, agenda):
    first, again = (run("calendar_create", message_id=message.id, title="Vet", start="2026-03-19T09:00") for _ in "12")
    assert again == first
    assert len(agenda("2026-03-19")) == 1
    heed.toolbox.undo(first.action_id)
    run("calendar_create", "failed", message.id, title="Vet", start="2026-03-19T09:00")
    assert agenda("2026-03-19") == []


def test_a_change_and_its_ledger_row_commit_together(run, heed, monkeypatch):
    before = state(heed)
    monkeypatch.setattr(Ledger, "finish", lambda *_: 1 / 0)
    for tool, args in CHANGES[0], CHANGES[-1]:
        with pytest.raises(ZeroDivisionError):
            run(tool, **args)
    assert state(heed) == before
    assert heed.toolbox.ledger.recent(5) == []


def test_an_outside_call_is_not_repeated_after_a_crash(heed, message):
    bank = Bank(fault=SystemExit())
    with pytest.raises(SystemExit):
        pay(heed, bank, message.id, amount=5)
    bank.fault = None
    assert "may have happened" in pay(heed, bank, message.id, amount=5).receipt
    assert len(bank.paid) == 1
    assert [call.args for _, call in heed.toolbox.ledger.done_since(NOW)] == [{"amount": 5}]


def test_an_outside_call_that_did_nothing_may_be_tried_again(heed, message):
    assert pay(heed, Bank(fault=ToolError("Closed.")), message.id, amount=5).receipt == "Closed."
    done = pay(heed, Bank(), message.id, amount=5)
    assert done.receipt == "Done: pay (amount: 5). The answer was “status: sent”."
    with pytest.raises(InputError, match="outside heed"):
        heed.toolbox.undo(done.action_id)


def test_reads_write_nothing(run, heed):
    before = heed.store.db.total_changes()
    run("list_show"), run("reminder_list"), run("calendar_free", start="2026-03-19", end="2026-03-19")
    assert heed.store.db.total_changes() == before


def test_the_ledger_goes_with_its_message_and_the_list_stays(run, heed, message):
    run("list_add", message_id=message.id, list="gifts", items=["kite"])
    with heed.store.write() as db:
        db.execute("DELETE FROM messages")
    assert heed.toolbox.ledger.recent(5) == []
    assert "kite" in run("list_show").receipt
    assert "erased" in run("list_add", "failed", message.id, list="gifts", items=["yo-yo"]).receipt


def test_done_since_leaves_out_what_is_older_or_undone(run, heed, clock):
    run("list_add", list="a", items=["old"])
    clock.moment += timedelta(days=1)
    run("list_add", list="a", items=["kept"])
    heed.toolbox.undo(run("list_add", list="a", items=["undone"]).action_id)
    assert [call.args["items"] for _, call in heed.toolbox.ledger.done_since(clock.now())] == [["kept"]]


def test_undo_never_loses_a_later_change(run, heed, agenda):
    run("calendar_create", title="Vet", start="2026-03-19T09:00")
    first = run("calendar_move", event="vet", start="2026-03-19T10:00")
    run("calendar_move", event="vet", start="2026-03-19T11:00")
    with pytest.raises(InputError, match="later changes first"):
        heed.toolbox.undo(first.action_id)
    assert agenda("2026-03-19") == [("Vet", "2026-03-19T11:00")]
    started = run("list_add", list="gifts", items=["kite"])
    run("list_add", list="gifts", items=["yo-yo"])
    heed.toolbox.undo(started.action_id)
    assert run("list_show").receipt == "Your gifts list:\n- yo-yo"


CHANGES = [
    ("calendar_create", {"title": "Choir", "start": "2026-03-19T19:00", "repeat": "FREQ=WEEKLY"}),
    ("calendar_move", {"event": "choir", "start": "2026-03-20T18:00"}),
    ("calendar_move", {"event": "choir", "start": "2026-03-21T18:00", "all": True}),
    ("calendar_cancel", {"event": "choir"}),
    ("calendar_cancel", {"event": "choir", "all": True}),
    ("reminder_create", {"text": "Bins", "due": "2026-03-18T20:00", "repeat": "FREQ=DAILY"}),
    ("reminder_snooze", {"reminder": "bins"}),
    ("reminder_done", {"reminder": "bins"}),
    ("reminder_done", {"reminder": "bins", "cancel": True}),
    ("list_add", {"list": "shopping", "items": ["leeks", "rice"]}),
    ("list_tick", {"items": ["leeks"]}),
    ("list_remove", {"items": ["rice"]}),
    ("list_remove", {"list": "shopping"}),
    ("email_draft", {"to": ["a@example.org"], "subject": "Hello", "body": "Hi"}),
]


@settings(max_examples=15)
@given(st.permutations(CHANGES))
def test_undo_walks_back_through_every_earlier_state(tmp_path_factory, changes):
    with Heed(Home.at(tmp_path_factory.mktemp("home")), SetClock(NOW), outside_tools=[]) as heed:
        states = []
        for tool, args in [CHANGES[0], CHANGES[5], CHANGES[9], *changes]:
            before = state(heed)
            if heed.toolbox.run(Call(tool, args), message_id=None).status == "done":
                states.append(before)
            else:
                assert state(heed) == before
        for before in reversed(states):
            heed.toolbox.undo(heed.toolbox.last_undoable())
            assert state(heed) == before
        assert heed.toolbox.last_undoable() is None


@settings(max_examples=150)
@given(st.data())
def test_no_text_makes_a_builtin_raise(tmp_path_factory, data):
    odd = ["2026-03-19", "2026-03-29T01:30", "0001-01-01", "9999-12-31T23:59Z", "FREQ=DAILY;COUNT=0", "a@b.co", "#1"]
    words = st.text(st.characters(), max_size=12) | st.sampled_from(odd)
    values = {"string": words, "array": st.lists(words, max_size=2), "boolean": st.booleans(), "integer": st.integers()}
    spec = data.draw(st.sampled_from([tool.spec for tool in BUILTINS.values()]))
    every = {name: values[schema["type"]] for name, schema in spec.parameters["properties"].items()}
    required = {name: every.pop(name) for name in spec.parameters["required"]}
    args = data.draw(st.fixed_dictionaries(required, optional=every))
    with Heed(Home.at(tmp_path_factory.getbasetemp() / "any-text"), SetClock(NOW), outside_tools=[]) as heed:
        assert heed.toolbox.run(Call(spec.name, args), message_id=None).receipt
