import pytest

from assistant.service import learn
from assistant.service.imports.run import Options, import_file
from assistant.service.inspector import profile
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio

BEES, LOCKER, TEA = "My sister keeps bees", "My locker number is 4417", "I prefer green tea [no milk]"


@pytest.fixture
def known(heed, model):
    model.reads(BEES, "fact: * | about: sister")
    return {text: learn.remember(heed, text)[0].id for text in (BEES, LOCKER, TEA)}


def states(heed):
    return {memory.text: "pinned" if memory.pinned else memory.status for memory in heed.memories.listing()}


async def test_search_follows_each_key_and_the_filters_narrow_it(heed, known):
    async with opened(heed) as user:
        await user.press("f3")
        assert user.sees("3 memories") and user.sees(TEA)
        await user.press("slash", "l", "o")
        assert user.sees("1 memory") and user.sees(LOCKER) and not user.sees(BEES)
        await user.press("x")
        assert user.sees("No memory matches")
        await user.press("escape", "shift+tab", "enter", "end", "enter")
        assert user.sees("1 memory") and user.sees(BEES)


async def test_marking_many_pinning_and_restoring_are_each_undone(heed, known):
    async with opened(heed) as user:
        await user.press("f3", "space", "space", "s")
        assert states(heed) == {TEA: "stale", LOCKER: "stale", BEES: "active"}
        await user.press("p", "up", "r")
        assert states(heed) == {TEA: "stale", LOCKER: "active", BEES: "pinned"}
        await user.press("u", "u", "u")
        assert set(states(heed).values()) == {"active"}


async def test_an_edit_counts_from_the_next_turn(heed, model, known):
    model.script["turn"] = "Here you are."
    async with opened(heed) as user:
        await user.say("/memory locker")
        await user.press("e", "backspace", "9", "enter")
        assert user.sees("Once said") and user.sees("18 Mar 2026 “My locker number is 4417”")
        await user.press("f2")
        model.requests.clear()
        await user.say("What is my locker number?")
    assert "4419" in model.shown() and "4417" not in model.shown()


async def test_adding_and_forgetting(heed, known):
    async with opened(heed) as user:
        await user.press("f3", "a")
        await user.say("My optician is on Mill Lane")
        assert user.sees("4 memories")
        await user.press("x", "n")
        assert len(states(heed)) == 4
        await user.press("x", "y", "u")
        assert set(states(heed)) == {BEES, LOCKER, TEA} and not user.sees("optician")


async def test_an_unmarked_paste_into_a_dialog_never_reaches_the_keys_of_the_list(heed, known):
    async with opened(heed) as user:
        await user.press("f3", "a")
        user.post_keys(*"tea", "enter", *"spx")
        await user.settle()
        assert user.sees("Add a memory") and user.sees("tea") and user.sees("spx")
    assert set(states(heed).values()) == {"active"}


async def test_the_review_queue_settles_doubts(heed, known):
    for text in (BEES, LOCKER):
        heed.memories.mark(known[text], "doubtful", "it may have changed")
    async with opened(heed) as user:
        await user.click_on("/review")
        assert user.sees("Review (2)") and not user.sees(TEA)
        await user.press("y", "n")
        assert user.sees("Nothing needs your word")
    assert states(heed) == {TEA: "active", LOCKER: "active", BEES: "stale"}


async def test_a_rule_shows_its_reading_and_can_be_corrected_limited_and_put_back(heed):
    learn.remember(heed, "Never book anything before 10")
    async with opened(heed) as user:
        await user.say("/rules")
        assert user.sees("◆ enforced Never book anything before 10") and user.sees("10:00")
        await user.click_on("w Reword")
        assert user.sees("bookings never before 10:00") and user.sees("It would stop one at 09:00")
        await user.press("ctrl+u")
        await user.say("Never book anything before 11")
        await user.press("t")
        await user.say("whenever")
        assert user.sees("Until when") and user.sees('I cannot read "whenever"')
        await user.press("ctrl+u")
        await user.say("30 June")
        assert "11:00" in heed.rulebook.active()[0].reading and str(heed.rulebook.active()[0].until) == "2026-06-30"
        await user.press("u")
        assert "11:00" in heed.rulebook.active()[0].reading and heed.rulebook.active()[0].until is None
        await user.press("u")
        assert "10:00" in heed.rulebook.active()[0].reading


async def test_a_proposed_rule_is_not_called_enforced_until_it_is_confirmed(heed, tmp_path):
    (notes := tmp_path / "notes.jsonl").write_text('{"text": "Never book anything before 10"}\n')
    import_file(heed, notes, Options())
    async with opened(heed) as user:
        await user.say("/review")
        assert user.sees("Not a rule until you say") and not user.sees("Enforced")
        await user.press("y", "2")
        assert user.sees("Enforced Bookings")


async def test_help_stays_in_the_key_bar_when_the_keys_do_not_all_fit(heed):
    learn.remember(heed, "Never book anything before 10")
    async with opened(heed, size=(60, 24)) as user:
        await user.say("/rules")
        assert user.lines[-1].startswith(" e Edit") and user.lines[-1].endswith("f1 Help")


async def test_a_profile_that_is_too_long_is_kept_to_be_shortened(heed):
    async with opened(heed) as user:
        await user.say("/profile")
        await user.say("x" * 601)
        assert user.sees("Shorten")
        await user.press("backspace", "enter")
        assert profile(heed) == "x" * 600
        await user.press("u")
        assert profile(heed) == ""


async def test_the_list_reaches_past_its_first_page(heed, monkeypatch):
    monkeypatch.setattr("assistant.tui.memory.pane.PAGE", 20)
    for number in range(45):
        learn.remember(heed, f"Note number {number}.", verbatim=True)
    async with opened(heed) as user:
        await user.press("f3", "end", "end", "end")
        assert user.sees("45 memories") and user.sees("› ● active Note number 0."), user.screen


async def test_tabs_lines_keys_and_answers_take_the_mouse(heed, known):
    async with opened(heed) as user:
        for text in ("f3 Memory", LOCKER, "s Stale", BEES, "x Forget", "y Erase", "2 Rules"):
            await user.click_on(text)
        assert user.sees("No rules yet")
    assert states(heed) == {TEA: "active", LOCKER: "stale"}
