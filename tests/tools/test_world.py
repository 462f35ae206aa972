from datetime import timedelta

import pytest

from assistant.domain.calls import Call
from assistant.tools.builtin import BUILTINS


def shown(heed, text, limit=12):
    return [str(thing) for thing in heed.toolbox.in_view(text, limit)]


@pytest.fixture
def things(run, clock):
    run("calendar_create", title="Choir", start="2026-03-19T19:00", repeat="weekly", location="St Anne's")
    run("calendar_create", title="Optician", start="2026-09-01T10:00")
    run("reminder_create", text="Pay rent", due="2026-03-28T09:00")
    run("list_add", list="shopping", items=["rice", "onions"])
    run("email_draft", to=["oda@example.net"], subject="Tap", body="Hi Oda,\nIt drips.")


def test_each_thing_is_shown_with_a_reference_that_its_tools_take(heed, run, things):
    assert shown(heed, "hello") == [
        "event #1 Choir, Thu 2026-03-19 19:00-20:00, at St Anne's, every week",
        "event #2 Optician, Tue 2026-09-01 10:00-11:00",
        "reminder #1 Pay rent, Sat 2026-03-28 09:00",
        "list shopping: rice, onions",
        'draft #2026-03-18-tap to oda@example.net: Tap, body: "Hi Oda,\\nIt drips."',
    ]
    assert "19 March" in run("calendar_cancel", event="#1").receipt
    assert run("calendar_edit", event="#2", location="High Street").result["location"] == "High Street"
    assert run("reminder_edit", reminder="#1", text="Pay the rent").result["text"] == "Pay the rent"
    assert run("list_tick", list="#1", items=["#2"]).result == {"ticked": ["onions"]}
    assert run("email_edit", draft="#2026-03-18-tap", subject="Leak").result["body"] == "Hi Oda,\nIt drips."
    for tool, name in (("calendar_cancel", "event"), ("reminder_done", "reminder"), ("email_edit", "draft")):
        run(tool, "failed", **{name: "#99"})


def test_words_and_days_decide_what_fits(heed, run, clock, things):
    clock.moment += timedelta(days=2)
    assert shown(heed, "when is my optician thing", 1) == ["event #2 Optician, Tue 2026-09-01 10:00-11:00"]
    assert shown(heed, "got the onions", 1) == ["list shopping: rice, onions"]
    [later] = heed.toolbox.in_view("no choir on 9 April", 1)
    assert "9 April" in run("calendar_cancel", event=later.ref).receipt


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("calendar_create", {"title": "choir", "start": "2026-03-26T19:00"}),
        ("calendar_move", {"event": "choir", "start": "2026-03-19T19:00", "all": True}),
        ("calendar_edit", {"event": "choir", "location": "St Anne's", "repeat": "weekly"}),
        ("reminder_create", {"text": "pay rent", "due": "2026-03-28"}),
        ("reminder_snooze", {"reminder": "rent", "until": "2026-03-28T09:00"}),
        ("reminder_edit", {"reminder": "rent", "text": "Pay rent"}),
        ("list_add", {"list": "shopping", "items": ["Rice"]}),
        ("email_draft", {"to": ["oda@example.net"], "subject": "Tap", "body": "Hi Oda,\nIt drips."}),
        ("email_edit", {"draft": "tap", "subject": "Tap"}),
    ],
)
def test_a_call_that_would_change_nothing_is_not_done(run, things, tool, args):
    assert run(tool, "failed", **args).result["unchanged"]


def test_a_foreseen_call_gives_the_whole_thing_and_keeps_nothing(heed, things):
    before = shown(heed, "hello")
    moved = heed.toolbox.foresee(Call("calendar_move", {"event": "#2", "start": "2026-09-02"}))
    assert (moved.result["title"], moved.result["end"]) == ("Optician", "2026-09-02T11:00")
    revised = heed.toolbox.foresee(Call("email_edit", {"draft": "tap", "body": "Mended."}))
    assert revised.result["to"] == ["oda@example.net"]
    assert shown(heed, "hello") == before


def test_no_schema_makes_a_model_write_a_zone():
    assert not any("date-time" in str(tool.spec.parameters) for tool in BUILTINS.values())
