import pytest

from tests.fakes import calls
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def model_is_chosen(own_environment, monkeypatch):
    monkeypatch.setenv("HEED_MODEL", "local/smollm2-135m")  # skips the first run; the scripted model answers


async def test_a_lesson_is_learned_when_idle_shown_in_why_and_managed_in_the_inspector(heed, model):
    heed.toolbox.set_approval("book_sauna", "always")
    usual, dotted = (calls(("book_sauna", {"day": day})) for day in ("2026-03-20", "20.03.2026"))
    async with opened(heed) as user:
        model.script["turn"] = [usual, dotted, "Booked."]
        await user.say("Book the sauna on Friday")
        model.script["turn"] = lambda request: "Booked." if request.messages[-1].role == "tool" else usual
        await user.say("/harder Book the sauna on Friday")
        await user.say("/why")
        assert user.sees("Write day as DD.MM.YYYY.") and user.sees("chosen")

        await user.press("escape", "f3", "4")
        assert user.sees("book_sauna: how to write day") and user.sees("Helped in 1 turn")
        await user.press("e", "home", *"hhmm", "space", "enter", "space")
        assert [(lesson.state, lesson.fix.value) for lesson in heed.bank.listing()] == [("off", "hhmm")]
        await user.press("d", "y")
        assert heed.bank.listing() == [] and user.sees("No lessons yet")
