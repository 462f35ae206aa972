"""Turns of the user's own chats, as graded tasks."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.__main__ import main
from assistant.agent.user import User
from assistant.domain.calls import Call
from assistant.domain.errors import InputError
from assistant.service import actions, forget, learn
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from auditor.controls import problems
from auditor.life.capture import SUITE, capture, save
from auditor.life.ending import Ending
from auditor.life.mistakes import find_mistakes, look_at
from auditor.simulated import World
from auditor.suites.load import load_suite, locate
from auditor.suites.schema import SimulatedTool
from auditor.world import Thing
from tests.auditor.kit import FACTS, audited, has_acted, request_of, script, tool
from tests.fakes import WordEmbedder, calls

MOVE = "Move yoga to 4 on Friday."
CORRECTION = "no, 4 in the afternoon"


class Approving(User):
    def approve(self, call):
        return "once"


def answering_with(model, answers):
    """Each message is answered with one call. The model is renamed, so that the cache does not answer for it."""

    def turn(request):
        call = answers.get(request_of(request).rpartition("\n")[2])
        return "Done." if has_acted(request) or not call else calls(call)

    script(model, turn=turn, corrects=lambda r: "yes" if "Next message: no" in request_of(r) else "no")
    model.info = replace(model.info, name=str(answers))


def moving_to(hour):
    return "calendar_move", {"event": "yoga", "start": f"2026-03-20T{hour}:00"}


def mistakes(heed):
    return find_mistakes(heed, lambda *progress: None)


def saved(heed, mistake):
    turn = capture(heed, mistake)
    return save(heed, turn, turn.likeliest or turn.done)


def verdicts(heed):
    return [result.verdict for result in audited(heed, locate(SUITE, heed.home)).results]


@pytest.fixture
def corrected(heed, model, clock):
    actions.run_builtin(heed, "calendar_create", {"title": "Yoga", "start": "2026-03-19T11:00"})
    actions.run_builtin(heed, "list_add", {"list": "shopping", "items": ["rice"]})
    tell(heed, "I can't do yoga before breakfast.")
    clock.moment += timedelta(hours=1)
    answering_with(model, {MOVE: moving_to("04"), CORRECTION: moving_to("16")})
    chat = Chat(heed)
    for line in ("Hello?", MOVE, CORRECTION):
        chat.send(line, User())
    clock.moment += timedelta(hours=1)
    actions.run_builtin(heed, "calendar_cancel", {"event": "Yoga"})
    tell(heed, "I gave up yoga.")


def test_a_correction_gives_the_right_outcome_in_the_world_as_it_stood(heed, model, corrected):
    before = heed.store.db.execute("SELECT * FROM actions").fetchall()
    [mistake] = mistakes(heed)
    suite = load_suite(saved(heed, mistake))
    [task] = suite.tasks
    assert (task.ask, [past.say for past in task.earlier], problems(suite)) == (MOVE, ["Hello?"], [])
    assert [line.say for line in task.history] == ["I can't do yoga before breakfast."]
    assert heed.store.db.execute("SELECT * FROM actions").fetchall() == before
    assert verdicts(heed) == ["fail"]
    answering_with(model, {MOVE: moving_to("16")})
    assert verdicts(heed) == ["pass"]
    answering_with(model, {MOVE: ("calendar_create", {"title": "Yoga", "start": "2026-03-20T16:00"})})
    assert verdicts(heed) == ["fail"]


def test_the_command_lists_and_saves_them(heed, model, corrected, monkeypatch, capsys):
    monkeypatch.setattr("assistant.cli.main.Heed", lambda *args: Heed(*args, model=model, embedder=WordEmbedder()))
    for flags, is_saved in (([], False), (["--save"], True)):
        assert main(["audits", "turns", "--json", *flags]) == 0
        [row] = json.loads(capsys.readouterr().out)
        assert (row["said"], row["sign"], row["saved"]) == (MOVE, "corrected", is_saved)
    assert row["right"][0] == "adds the event “Yoga” at 2026-03-20T16:00 to 2026-03-20T17:00"
    assert main(["audit", SUITE, "--check"]) == 0


def test_an_undone_turn_should_change_nothing_and_is_found_with_the_model_down(heed, model):
    answering_with(model, {"Out of rice?": ("list_add", {"list": "shopping", "items": ["rice"]})})
    model.reads("Out of rice?", wants="change")
    chat = Chat(heed)
    chat.send("Out of rice?", User())
    chat.send("undo", User())
    answers, model.script = model.script, {}
    [mistake] = mistakes(heed)
    model.script = answers
    saved(heed, mistake)
    assert (mistake.sign, verdicts(heed)) == ("undone", ["fail"])
    answering_with(model, {})
    assert verdicts(heed) == ["pass"]


def test_an_outside_call_is_graded_on_the_corrected_arguments_and_never_runs_for_real(heed, model):
    world = World([SimulatedTool(**tool("order_tea", boxes="integer"), cases=[{"set": {"ordered": "$boxes"}}])])
    ask, correction = "Order 2 or 3 boxes of tea, whichever is more.", "no, 3"
    answering_with(model, {ask: ("order_tea", {"boxes": 2}), correction: ("order_tea", {"boxes": 3})})
    with Heed(heed.home, heed.clock, model=model, embedder=heed.embedder, outside_tools=world.tools) as own:
        chat = Chat(own)
        for line in (ask, correction):
            chat.send(line, Approving())
        saved(own, *mistakes(own))
        [result] = audited(own, locate(SUITE, own.home)).results
        assert [(m.label, m.expected, m.actual) for m in result.mismatches] == [("order_tea.boxes (turn 1)", "3", "2")]
        assert world.state == {"ordered": 3}
        answering_with(model, {ask: ("order_tea", {"boxes": 3})})
        assert verdicts(own) == ["pass"]


def test_forgetting_takes_only_the_tasks_that_hold_the_words(heed, model):
    script(model, turn="No idea.")
    saved(heed, look_at(heed, Chat(heed).send("What time is it?", User()).message))
    [memory] = learn.remember(heed, "My sister's passport is in the bureau.")
    mistake = look_at(heed, Chat(heed).send("Where is the passport?", User()).message)
    path = saved(heed, mistake)
    forget.erase(heed, forget.plan_memories(heed, [memory.id]))
    assert (path.exists(), verdicts(heed)) == (False, ["pass"])


def test_a_turn_that_used_a_local_only_memory_keeps_the_suite_from_a_hosted_model(heed, model):
    [private] = learn.remember(heed, FACTS[0].statement)
    heed.memories.set_local_only(private.id, True)
    chat = Chat(heed)
    message = chat.send("Where is the passport?", User()).message
    chat.send("no it is not", User())
    model.info, model.requests = replace(model.info, local=False), []
    saved(heed, look_at(heed, message))
    with pytest.raises(InputError, match="stay on this machine"):
        verdicts(heed)
    assert "bureau" not in model.shown()


OLD = Thing("event", "Yoga", start="2026-03-19T11:00", end="2026-03-19T12:00")
ENDING = Ending(
    made=(replace(OLD, start="2026-03-20T04:00"),), calls=(Call("order_tea", {"boxes": 2, "kind": "mint"}),)
)


def test_each_line_of_the_form_can_be_changed_or_cleared(clock):
    values = {"made 0": "Yoga @ friday 4pm to 17:30", "gone": "yoga", "list item": "mat @ shopping"}
    edited = ENDING.edited(
        values | {"call 0 boxes": "3", "call 0 kind": "", "says": "16:00, moved"}, [OLD], clock.now()
    )
    assert edited.lines == [
        "adds the event “Yoga” at 2026-03-20T16:00 to 2026-03-20T17:30",
        "adds the list item “mat” on shopping",
        "removes the event “Yoga” at 2026-03-19T11:00 to 2026-03-19T12:00",
        "calls order_tea(boxes=3)",
    ]
    assert edited.reply == {"has_all": ["16:00", "moved"]}
    assert (
        edited.edited({field.name: field.value for field in edited.fields()}, [OLD], clock.now()).lines == edited.lines
    )


@pytest.mark.parametrize(
    ("values", "problem"),
    [
        ({"made 0": "Yoga"}, "Write the event as"),
        ({"reminder": "Stretch @ friday"}, "is not a day and time"),
        ({"event": "Yoga @ whenever"}, "is not a day and time"),
        ({"gone": "pilates"}, "Nothing there had"),
        ({"call 0 boxes": "lots"}, "should be written like 2"),
    ],
)
def test_a_slip_in_the_form_is_named(clock, values, problem):
    with pytest.raises(InputError, match=problem):
        ENDING.edited(values, [OLD], clock.now())
