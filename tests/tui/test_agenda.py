import pytest

from assistant.config.paths import Home
from assistant.domain.calls import Call
from assistant.service import actions, calendars, learn
from assistant.service.core import Heed
from tests.fakes import calls
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio


def do(heed, tool, **args):
    return actions.run_builtin(heed, tool, args)


def events(heed):
    return [f"{e.title} {e.start:%d %H:%M}" for e in calendars.events_between(heed, "2026-03-16", "2026-04-02")]


async def fill_in(user, *values):
    """One value for each field in turn; None leaves a field as it is."""
    for place, value in enumerate(values):
        await user.press(*["tab"] * bool(place))
        if value is not None:
            await (user.paste(value) if value else user.press("backspace"))
    await user.press("ctrl+s")


async def test_an_event_is_added_edited_moved_deleted_and_brought_back(heed, model):
    async with opened(heed, (80, 24)) as user:
        await user.press("f6", "right", "down", "a")
        await fill_in(user, "Vet [b]")
        assert events(heed) == ["Vet [b] 19 11:00"]
        await user.press("e")
        await fill_in(user, None, "Friday 3pm", None, "Dock Road")
        assert user.sees("Friday 20 March 2026, 15:00 to 16:00, at Dock Road")
        await user.press("shift+down", "shift+right")
        assert events(heed) == ["Vet [b] 21 15:30"]
        await user.press("x")
        assert events(heed) == []
        await user.press("u", "u", "u", "u")
        [vet] = calendars.events_between(heed, "2026-03-19", "2026-03-19")
        assert vet.location == ""
    assert model.requests == []


async def test_a_bad_time_keeps_the_form_open_with_its_words(heed):
    async with opened(heed) as user:
        await user.press("f6", "a")
        await fill_in(user, "Vet", "whenever")
        assert user.sees("I cannot read 'whenever' as a time") and user.sees("Title Vet")


async def test_a_series_asks_how_much_of_it_is_meant(heed):
    do(heed, "calendar_create", title="Choir", start="2026-03-18T10:00", repeat="weekly")
    async with opened(heed) as user:
        await user.press("f6", "pagedown", "m", "f")
        await fill_in(user, "11:00")
        assert events(heed) == ["Choir 18 10:00", "Choir 25 11:00", "Choir 01 11:00"]
        await user.press("x", "escape", "x", "o")
        assert events(heed) == ["Choir 18 10:00", "Choir 01 11:00"]


async def test_the_mouse_drags_an_event_and_ticks_an_item(heed):
    do(heed, "calendar_create", title="Vet", start="2026-03-19T15:00")
    do(heed, "list_add", list="shopping", items=["milk", "eggs"])
    async with opened(heed, (80, 24)) as user:
        await user.press("f6")
        y, line = next((y, line) for y, line in enumerate(user.lines) if "Vet" in line)
        await user.pilot.mouse_down(offset=(line.index("Vet"), y))
        await user.pilot.mouse_up(offset=(line.index("Vet") + 10, y - 2))
        await user.settle()
        assert events(heed) == ["Vet 20 13:00"]
        await user.click_on("Lists")
        await user.click_on("[ ] milk")
        assert user.sees("[ ] eggs [✓] milk")


async def test_it_follows_another_process_and_shows_the_message_behind_a_thing(heed):
    async with opened(heed) as user:
        await user.press("f6", "3")
        assert user.sees("No reminders")
        with Heed(Home.locate(), heed.clock) as other:
            said = other.transcript.add(other.transcript.start_conversation(), "user", "bins at 8", heed.clock.now())
            other.toolbox.run(Call("reminder_create", {"text": "Bins", "due": "20:00"}), message_id=said.id)
        await user.until(lambda: user.sees("You said on 18 Mar 2026: “bins at 8”"))
        await user.press("z")
        assert user.sees("your local clock")
        await user.press("space")
        assert user.sees("No reminders")


async def test_lists_and_drafts_are_written_by_hand(heed):
    async with opened(heed) as user:
        await user.say("/lists")
        await user.press("a")
        await fill_in(user, "tent, pegs", "camping")
        await user.press("e")
        await fill_in(user, "steel pegs")
        await user.press("space", "home", "c")
        assert do(heed, "list_show").receipt == "Your camping list:\n- tent"
        await user.press("5", "a")
        await fill_in(user, "oda@example.net", "jo@example.net", "Tap", "It drips.")
        assert user.sees("Cc: jo@example.net") and user.sees("It drips.")
        await user.press("e")
        await fill_in(user, None, "")
        assert not user.sees("jo@example.net")


async def test_a_rule_shades_its_hours_and_warns_without_blocking(heed):
    learn.remember(heed, "Never book anything before 10")
    async with opened(heed, (80, 24)) as user:
        await user.press("f6", "right", "up")
        assert user.sees("09:00 │░░░") and user.sees("Your rule: “Never book anything before 10”")
        await user.press("a")
        await fill_in(user, "Run")
        assert events(heed) == ["Run 19 09:00"] and user.sees("It goes against your rule")


async def test_offers_are_taken_by_a_click_and_by_one_key(heed, model):
    model.script["turn"] = [calls(("calendar_plan", {"title": "Run", "times": 3})), ""]
    async with opened(heed, (80, 24)) as user:
        await user.say("/plan three runs")
        assert user.sees("takes them all")
        y, line = next((y, line) for y, line in enumerate(user.lines) if "→ Offer" in line)
        await user.pilot.click(offset=(line.index(" 2") + 1, y))
        await user.until(lambda: events(heed) == ["Run 20 09:00"])
        await user.settle()
        await user.press("ctrl+g")
        assert events(heed) == ["Run 18 10:30", "Run 20 09:00", "Run 22 09:00"]
        assert not user.sees("→ Offer")
        await user.press("ctrl+g")
        assert len(user.app.query("TurnView")) == 3


async def test_a_rule_that_counts_events_shades_nothing_and_counts_each_once(heed, model):
    model.rules.forms["Never two a day"] = "events at most 1 times per day"
    learn.remember(heed, "Never two a day")
    do(heed, "calendar_create", title="Dentist", start="2026-03-18T10:00")
    async with opened(heed, (80, 24)) as user:
        await user.press("f6")
        assert not user.sees("░") and not user.sees("against")
        do(heed, "calendar_create", title="Optician", start="2026-03-18T15:00")
        await user.until(lambda: user.sees("It goes against your rule “Never two a day”"))


async def test_an_offer_that_was_taken_shows_the_remark_and_later_that_it_is_stale(heed, model):
    said = model.reads("theyve booked me in at Dunne's today at 11", "event: * | on: 2026-03-18 11:00")
    model.script["turn"] = [calls(("calendar_create", {"title": "Haircut", "start": "2026-03-18T11:00"})), ""]
    async with opened(heed, (80, 24)) as user:
        await user.say(said)
        await user.press("ctrl+g", "f6", "down")
        assert user.sees("“theyve booked") and not user.sees("It may rest on")
        heed.memories.mark(heed.memories.listing()[0].id, "stale", "you said so", by_user=True)
        await user.until(lambda: user.sees("It may rest on"))
