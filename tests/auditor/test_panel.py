"""The Audit tab in the real app, reached by keys."""

import json
import threading
import time
from types import SimpleNamespace

import pytest

from assistant.agent.user import User
from assistant.service import actions, forget, learn
from assistant.service.chat import Chat, tell
from auditor.runs import Runs
from tests.auditor.kit import FACTS, audited, forgetful_stream, from_notes, request_of, said, script, write_suite
from tests.tui.driving import Driver, app_for, opened

SIZES = [(80, 24), (120, 40)]


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def quick(own_environment, answering, model, monkeypatch, tmp_path):
    """A `quick` of its own, so that the pictures do not change with the built-in suites."""
    moved = FACTS[5].question(history=said("The telescope is broken.", FACTS[5].statement), id="telescope-[b]")
    moved["expect"] = {"reply": {"has": ["wardrobe"], "has_all": ["broken"]}}
    tasks = [FACTS[4].task(), moved]
    path = write_suite(
        tmp_path / "tasks/quick.yaml", description="A short one.", tasks=tasks, stream=forgetful_stream(2)
    )
    monkeypatch.setattr("auditor.suites.load.bundled", lambda name: path.parent)
    for module in ("attempt", "watch"):
        monkeypatch.setattr(f"auditor.{module}.time", SimpleNamespace(perf_counter=lambda: 0.0, sleep=time.sleep))
    monkeypatch.setenv("HEED_MODEL", "local/smollm2-135m")  # skips the first run; the scripted model answers
    model.script["question"] = request_of
    return path


def hold_at(model, words):
    """The model waits, when it is asked this, until it is let go."""
    reached, go = threading.Event(), threading.Event()

    def turn(request):
        if words in request_of(request):
            reached.set()
            go.wait(90)
        return from_notes(request)

    script(model, turn=turn)
    return reached, go


@pytest.mark.anyio
async def test_one_key_fills_the_panel_live_and_a_run_can_be_stopped_and_resumed(heed, model):
    reached, go = hold_at(model, "Where is the telescope")
    async with opened(heed, (80, 24)) as user:
        await user.press("f5", settle=False)
        await user.until(lambda: reached.is_set() and user.sees("✓ pass hammock") and user.sees(" left"))
        assert user.sees("1/12")
        await user.press("f5", "s", settle=False)
        await user.until(lambda: user.sees("An audit is under way"))
        go.set()
        await user.settle()
        assert user.sees("stopped")
        await user.press("r")
        assert user.sees("8 of 12 pass · 4 answered wrongly")
        assert user.sees("caps memory at 2")
        assert user.sees("Cause: reasoning error")  # with no key pressed, on the smallest screen
        await user.press("enter")
        assert user.sees("fail: telescope-[b]")
        assert user.sees("Expected against actual")
    [run] = Runs(heed.home).latest()
    assert run.complete


@pytest.mark.anyio
async def test_chat_goes_first(heed, model):
    reached, go = hold_at(model, "Hello there")
    async with opened(heed) as user:
        await user.say("Hello there?", settle=False)
        await user.until(reached.is_set)
        asked = len(model.requests)
        await user.press("f5", settle=False)
        await user.until(lambda: user.sees("0/12 chat goes first"))
        assert len(model.requests) == asked
        go.set()
        await user.until(lambda: user.sees("8 of 12 pass"))


@pytest.mark.anyio
async def test_choosing_a_method_comparing_and_exporting(heed, quick, tmp_path):
    audited(heed, quick)
    async with opened(heed) as user:
        await user.press("f4", "n", "enter", "down", "enter")
        assert user.sees("quick · none")
        await user.press("p", "c")
        assert user.sees("Method none heed")
        assert user.sees("Pass 0/6 5/6")
        await user.press("escape", "down", "enter", "f")
        assert user.sees("Online utility 100%")
        await user.press("escape", "x", "ctrl+u")
        await user.say(str(tmp_path / "out.json"))
    assert json.loads((tmp_path / "out.json").read_text("utf-8"))["run"]["method"] == "heed"


@pytest.mark.anyio
@pytest.mark.parametrize("keys", [["f4", "b"], ["f5", "b"], ["f5", "b", "p", "enter"]], ids="-".join)
async def test_one_key_sets_heed_beside_plain_with_its_own_failures_first(heed, model, quick, keys):
    write_suite(quick, tasks=[fact.task() for fact in FACTS[:3]])

    def failing(thing):
        return lambda request: "Pass." if f"Where is the {thing}" in request_of(request) else from_notes(request)

    script(model, turn=failing("ladder"), baseline_native=failing("torch"))
    async with opened(heed, (80, 24)) as user:
        await user.press(*keys)
        rows = [line.split()[:5] for line in user.lines if line.lstrip().startswith(("✓", "✗"))]
        assert [" ".join(row) for row in rows] == [
            "✗ fail ✓ pass ladder",
            "✓ pass ✗ fail torch",
            "✓ pass ✓ pass passport",
        ]
        assert user.sees("Of 3, heed passes 2 and plain 2.") and user.sees("heed · Cause:")
        await user.press("down")
        assert user.sees("plain · Cause:")


@pytest.mark.anyio
async def test_one_key_shows_how_far_the_score_falls_in_other_words(heed, model, quick):
    write_suite(quick, tasks=[fact.task() for fact in FACTS[:2]])
    other = {"Where is the passport?": "Where is the passport kept?", "Where is the torch?": "torch, whereabouts?"}
    script(model, turn=from_notes, reword=lambda r: other.get(request_of(r), request_of(r)), same="yes")
    async with opened(heed, (80, 24)) as user:
        await user.press("f5", "w")
        assert user.sees("In other words 1 of 2 pass, against 2 as written: -50 points.")
        assert user.sees("What happened ✓ pass ✗ fail torch")


@pytest.mark.anyio
async def test_a_turn_that_was_undone_becomes_a_graded_task_through_dialogs(heed, model):
    Chat(heed).send("Put yoga in my calendar on 20 March at 11:00.", User())
    actions.undo(heed)
    async with opened(heed, (80, 24)) as user:
        await user.press("f4", "t", "enter")
        assert user.sees("As it went you undid it")
        await user.press("e")
        await user.say("Yoga")
        assert user.sees("Write the event as: title @")
        await user.say(" @ 20 March 11pm")
        assert user.sees("✓ saved")
        await user.press("r")
        assert user.sees("0 of 1 pass · 1 changed something wrongly") and user.sees("2026-03-20T23:00")


@pytest.mark.anyio
async def test_a_run_that_held_forgotten_words_leaves_the_screen(heed, quick):
    audited(heed, quick)
    [memory] = learn.remember(heed, FACTS[4].statement)
    async with opened(heed, (120, 40)) as user:
        await user.press("f4", "p", "enter")
        assert user.sees("hammock")
        await user.press("f2")
        forget.erase(heed, forget.plan_memories(heed, [memory.id]))
        await user.press("f4")
        assert not user.sees("hammock")


def in_need_of_care(heed):
    tell(heed, FACTS[0].statement)
    learn.remember(heed, "Always keep your [/b] tone cheerful.", pin=True)
    return learn.remember(heed, "I work at Oakline.", at=heed.clock.now().replace(year=2022))[0]


@pytest.mark.anyio
async def test_one_key_fixes_a_finding_and_the_check_runs_again(heed):
    job = in_need_of_care(heed)
    async with opened(heed) as user:
        await user.press("f4", "m", "down")
        assert user.sees("1 Still true 2 No longer true")
        await user.press("2")
        assert not user.sees("Oakline")
        await user.press("1", "ctrl+u")
        await user.say("Never book anything before 10:00.")
        assert user.sees("Nothing needs fixing")
    assert heed.memories.get(job.id).status == "stale"


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        *(("f5", size) for size in SIZES),
        ("f4", SIZES[0]),
        ("f5 enter", SIZES[0]),
        ("f4 n enter", SIZES[0]),
        ("f4 m", SIZES[0]),
        ("f5 b", SIZES[0]),
    ],
    ids=lambda value: value.replace(" ", "-") if isinstance(value, str) else str(value[0]),
)
def test_pictures(snap_compare, heed, keys, size):
    in_need_of_care(heed)

    async def reach(pilot):
        await Driver(pilot).settle()
        await Driver(pilot).press(*keys.split())

    assert snap_compare(app_for(heed), terminal_size=size, run_before=reach)
