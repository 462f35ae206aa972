import sys
import threading
from datetime import timedelta
from pathlib import Path

import pytest

from assistant.agent.user import User
from assistant.domain.errors import ModelError
from assistant.service import actions, learn, reminders, servers
from assistant.service.chat import Chat
from assistant.service.today import today
from tests.fakes import calls
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio


def dentist_at(hour):
    return calls(("calendar_create", {"title": "Dentist", "start": f"2026-03-24T{hour:02}:00"}))


def holding(heed):
    return {memory.text for memory in heed.memories.listing(statuses=("active", "doubtful"))}


async def test_remembering_a_rule_a_receipt_and_a_move_across_a_restart(heed, model):
    model.script["turn"] = "Noted."
    async with opened(heed) as user:
        await user.say("We finally moved into 14 Alder Row")
        assert user.sees("+ Saved “We finally moved into 14 Alder Row” undo")
        await user.say("Never book anything before 10")
        assert user.sees("+ Pinned “Never book anything before 10”") and user.sees("10:00")

    async with opened(heed, size=(100, 50)) as user:
        model.script["turn"] = "You live at 14 Alder Row."
        await user.say("Where did we move to?")
        assert user.sees("◇ Used “We finally moved into 14 Alder Row”")

        model.script["turn"] = [dentist_at(9)]
        await user.say("Put the dentist in my calendar next Tuesday at 9")
        assert user.sees("✗ Blocked") and user.sees("◆ Against “Never book anything before 10”")
        model.script["turn"] = [dentist_at(11), ""]
        await user.say("Make it 11")
        assert user.sees("✓ Done Add an event undo") and user.sees("24 March 2026, 11:00")

        model.script["turn"] = "Noted."
        await user.say(model.reads("I've moved to 3 Quay Street", "fact: *", ends="Alder Row"))
        assert user.sees("− Now stale “We finally moved into 14 Alder Row”")
        await user.press("f3")
        assert user.sees("✗ stale We finally moved into 14 Alder Row") and user.sees("● active I've moved to 3 Quay")


async def test_undo_takes_back_a_memory_by_mouse_and_an_action_by_keyboard(heed, model):
    model.script["turn"] = [dentist_at(11), "", "Noted."]
    async with opened(heed) as user:
        await user.say("Put the dentist in my calendar next Tuesday at 11")
        await user.say("My sister keeps bees")
        await user.click_on("undo")
        assert holding(heed) == set() and user.sees("↩ Undone “My sister keeps bees”")
        assert heed.toolbox.last_undoable() is not None
        await user.press("shift+tab", "up", "u")
        assert heed.toolbox.last_undoable() is None and user.sees("↩ Undone Add an event")


async def test_remember_stays_in_the_chat_and_undo_takes_it_back(heed):
    async with opened(heed) as user:
        await user.say("/remember My sister keeps bees")
        assert user.sees("+ Saved “My sister keeps bees”") and user.app.chat.prompt.has_focus
        await user.say("/remember My sister keeps bees")
        assert user.sees("= Known “My sister keeps bees”")
        await user.say("/why")
        assert user.sees("There is no reply yet")
        await user.say("/undo")
        assert holding(heed) == set()
        await user.say("/incognito")
        await user.say("/remember My sister keeps bees")
        assert user.sees("Nothing is saved in incognito") and holding(heed) == set()


async def test_a_rule_that_was_set_aside_is_shown_as_waived_and_the_others_as_checked(heed, model):
    for rule in ("Never book anything before 10", "Never schedule anything on Sundays"):
        learn.remember(heed, rule)
    model.script["turn"] = [dentist_at(9), "", ""]
    async with opened(heed) as user:
        await user.say("Put the dentist in my calendar next Tuesday at 9")
        await user.say("just this once")
        for _ in ("as it happens", "resumed"):
            assert user.sees("◆ Waived “Never book anything before 10” ◆ Checked “Never schedule anything on Sundays”")
            await user.press("ctrl+o", "enter")
        await user.press("ctrl+y")
        assert user.sees("set aside Never book anything before 10")


async def test_an_action_undone_from_elsewhere_shows_as_undone(heed, model):
    model.script["turn"] = [dentist_at(11), "", "Hello."]
    async with opened(heed) as user:
        await user.say("Put the dentist in my calendar next Tuesday at 11")
        actions.undo(heed)
        await user.say("Good evening.")
        for _ in ("as it happens", "resumed"):
            assert user.sees("↩ Undone Add an event") and not user.sees("✓ Done")
            await user.press("ctrl+o", "enter")


async def test_why_lists_all_that_a_message_saved_and_leads_to_its_correction(heed, model):
    model.script["turn"] = "Noted."
    async with opened(heed) as user:
        await user.say("My sister keeps bees. My locker number is 4417.")
        assert user.sees("and 1 more")
        await user.press("ctrl+y")
        await user.click_on("+ Saved")
        assert user.sees("› ● active My locker number is 4417") and user.sees("Press e to edit it")


async def test_a_reminder_settled_elsewhere_leaves_the_screen(heed, model, clock):
    actions.run_builtin(heed, "reminder_create", {"text": "Feed the cat", "due": "2026-03-18T11:00"})
    clock.moment += timedelta(hours=2)
    model.script["turn"] = "Hello."
    async with opened(heed) as user:
        assert user.sees("/snooze") and user.sees("1 reminder")
        reminders.done(heed, today(heed).due[0].id)
        await user.say("Good evening.")
        assert not user.sees("/snooze") and not user.sees("1 reminder")


async def test_today_follows_what_is_booked_and_undone(heed, model):
    model.script["turn"] = [calls(("calendar_create", {"title": "Lunch", "start": "2026-03-18T13:00"})), ""]
    async with opened(heed) as user:
        await user.say("Put lunch in my calendar today at 13:00")
        assert user.sees("13:00–14:00 Lunch") and not user.sees("Nothing in the calendar")
        await user.say("/undo")
        assert user.sees("Nothing in the calendar")


async def test_a_long_wait_shows_its_seconds(heed, slow_model, monkeypatch):
    monkeypatch.setattr("assistant.tui.chrome.monotonic", lambda: 100.0)
    async with opened(heed) as user:
        user.app.animation_level = "full"
        await user.say("Tell me a story", settle=False)
        await user.until(lambda: user.sees("Let me think"))
        assert not user.sees(" 0 s")
        monkeypatch.setattr("assistant.tui.chrome.monotonic", lambda: 142.0)
        await user.until(lambda: user.sees("esc stops · 42 s"))
        slow_model.release.set()
        await user.settle()


async def test_a_claim_with_no_action_has_no_receipt(heed, model):
    model.script["turn"] = "Sure thing."
    async with opened(heed) as user:
        await user.say("Write my meter reading into meter.txt")
        assert not user.sees("✓ Done")


async def test_a_model_error_is_shown_and_the_text_is_kept(heed, model):
    model.script["turn"] = ModelError("The server at [bold]home is not answering.")
    async with opened(heed) as user:
        await user.say("What is the plan?")
        assert user.sees("✗ Error The server at [bold]home is not answering.")
        assert user.prompt == "What is the plan?"
        model.script["turn"] = "Here it is."
        await user.press("enter")
        assert user.sees("Here it is.")


@pytest.mark.parametrize("key", ["escape", "ctrl+c"])
async def test_a_stopped_reply_never_turns_up_as_the_next_one(heed, model, slow_model, key):
    model.script["turn"] = "Good evening to you."
    async with opened(heed) as user:
        await user.say("Tell me a story", settle=False)
        await user.until(lambda: user.sees("Let me think"))
        await user.press(key, settle=False)
        await user.until(lambda: user.sees("Stopping"))
        slow_model.release.set()
        await user.settle()
        await user.say("Good evening.")
        assert user.sees("You stopped this reply.") and user.sees("Good evening to you.")
        assert not user.sees("about that")
    turns = Chat(heed, heed.transcript.latest_conversation()).history()
    assert [turn.stopped.reason for turn in turns] == ["cancelled", "answered"]


async def test_ctrl_c_ends_a_slow_action_and_the_next_start_answers_the_next_message(heed, model, tmp_path):
    server, log = Path(__file__).parents[1] / "tools" / "awkward_server.py", tmp_path / "log"
    servers.add(heed, "odd", {"command": sys.executable, "args": ["-I", str(server), str(tmp_path)]})
    model.script["turn"] = [calls(("hang", {})), "Good evening to you."]
    async with opened(heed) as user:
        await user.say("Please hang")
        await user.press("y", settle=False)
        await user.until(lambda: "hang" in log.read_text())
        await user.press("ctrl+c")
        assert user.sees("■ Stopped") and not user.sees("✓ Done")
    async with opened(heed) as user:
        await user.press("ctrl+o", "enter")
        await user.say("Good evening.")
        assert user.sees("■ Stopped") and user.sees("Good evening to you.")
    assert log.read_text().split().count("hang") == 1


async def test_keys_work_and_quitting_does_not_wait_while_the_model_hangs(heed, slow_model):
    async with opened(heed) as user:
        await user.say("Tell me a story", settle=False)
        await user.until(lambda: user.sees("Let me think"))
        await user.press("f3", settle=False)
        await user.until(lambda: user.sees("Nothing is remembered yet"))
        await user.press("ctrl+q", settle=False)
    still_in_the_model = [thread for thread in threading.enumerate() if thread.name == "heed-turns"]
    assert still_in_the_model and all(thread.daemon for thread in still_in_the_model)
    slow_model.release.set()
    for thread in still_in_the_model:
        thread.join()


async def test_brackets_escapes_and_half_an_emoji_are_shown_as_text(heed, model):
    lines = ["[x] pay gas", "[/later] call Wen", "[size=4,colour=grey]", "[@click=app.quit]a <b>tag</b>", "[a]: b"]
    model.script["turn"] = "\n".join(lines) + "\n\nBubbles \ud83d \x1b[2J\x1b]0;title\x07 \u202e 你好 🐟"
    async with opened(heed) as user:
        await user.say("What is in [/b] my [red]list\x1b[31m?")
        for line in [*lines, "What is in [/b] my [red]list?"]:
            assert any(shown.endswith(line) for shown in user.lines), line
        assert user.sees("Bubbles \ufffd") and user.sees("你好 🐟")
        assert "\x1b" not in user.screen and "\u202e" not in user.screen
        await user.press("ctrl+y")
        assert user.sees("What is in [/b] my [red]list?")
        await user.press("escape", "ctrl+o")
        assert user.sees("What is in [/b] my [red]list?")


@pytest.mark.parametrize(
    ("key", "sent", "standing"),
    [("y", 1, "ask"), ("a", 1, "always"), ("n", 0, "ask"), ("v", 0, "never"), ("escape", 0, "ask")],
)
async def test_an_approval_shows_arguments_with_sources_and_takes_one_key(with_courier, courier, key, sent, standing):
    async with opened(with_courier) as user:
        await user.say("Send a parcel to my home address")
        assert user.sees("Allow “Send parcel”?") and user.sees("address 14 Alder Row")
        assert user.sees("from memory: “My home address is 14 Alder Row”")
        await user.press("enter")
        assert courier.sent == []
        await user.press(key)
    assert len(courier.sent) == sent and with_courier.toolbox.approval("send_parcel") == standing


async def test_typing_that_runs_into_an_approval_does_not_answer_it(with_courier, courier, monkeypatch):
    monkeypatch.setattr("assistant.tui.dialogs.PAUSE_SECONDS", 3600)
    async with opened(with_courier) as user:
        await user.say("Send a parcel to my home address")
        user.post_keys(*"anyway")
        await user.settle()
        assert user.sees("Allow “Send parcel”?") and courier.sent == []


async def test_an_approval_scrolls_to_its_last_argument_on_a_small_screen(with_courier, model):
    model.script["turn"] = [calls(("send_parcel", {"note": "Handle with care.\n" * 30, "address": "14 Alder Row"})), ""]
    async with opened(with_courier, size=(80, 24)) as user:
        await user.say("Send a parcel to my home address")
        await user.press("end")
        await user.until(lambda: user.sees("address 14 Alder Row"))
        assert user.sees("y Allow once")


async def test_forgetting_asks_first_and_clears_the_screen_and_the_history(heed, model):
    model.script["turn"] = "Noted."
    async with opened(heed) as user:
        await user.say("I see a physio in Ghent")
        await user.say("Forget that I see a physio")
        assert user.sees("cannot be undone") and user.sees("• I see a physio in Ghent")
        await user.press("y")
        assert holding(heed) == set() and user.sees("− Erased") and not user.sees("Ghent")
        await user.press("up", "up")
        assert "Ghent" not in user.prompt


async def test_why_shows_scores_and_leads_to_the_memory_and_to_an_audit_task(heed, model):
    learn.remember(heed, "My locker number is 4417")
    learn.remember(heed, "My sister keeps bees")
    model.script["turn"] = "Your locker number is 4417."
    async with opened(heed) as user:
        await user.say("What is my locker number?")
        await user.press("ctrl+y")
        assert user.sees("used My locker number is 4417") and user.sees("2 model calls")
        await user.press("s", "r")
        assert user.sees("Saved as an audit task")
        assert any("locker number" in path.read_text() for path in heed.home.root.rglob("*.yaml"))
        await user.press("ctrl+y", "tab", "enter", "e", "backspace", "9", "enter")
    assert holding(heed) == {"My locker number is 4419", "My sister keeps bees"}


async def test_conversations_are_searched_resumed_and_deleted(heed, model):
    model.script["turn"] = "Noted."
    for text in ("My bike is a green tandem", "What is a haiku?"):
        Chat(heed).send(text, User())
    async with opened(heed) as user:
        await user.say("/resume tandem")
        assert user.sees("green tandem") and not user.sees("haiku")
        await user.press("enter")
        assert user.sees("❯ My bike is a green tandem") and user.sees("+ Saved")
        await user.say("Thanks")
        assert len(heed.transcript.conversations()) == 2
        await user.say("/resume tandem")
        await user.press("ctrl+d", "y", "escape")
        assert not user.sees("tandem")
    assert [found.title for found in heed.transcript.conversations()] == ["What is a haiku?"]
    assert holding(heed) == set()


async def test_a_long_conversation_mounts_its_end_and_the_rest_on_request(heed, clock):
    chat = heed.transcript.start_conversation()
    for number in range(25):
        heed.transcript.add(chat, "user", f"message {number}.", clock.now())
    async with opened(heed) as user:
        await user.press("ctrl+o", "enter")
        assert user.sees("message 24.") and len(user.app.query("TurnView")) == 20
        await user.press("pageup", "pageup")
        await user.click_on("Show earlier turns")
        assert user.sees("message 4.") and len(user.app.query("TurnView")) == 25


async def test_incognito_stores_nothing(heed, model):
    model.script["turn"] = "Noted."
    async with opened(heed) as user:
        await user.say("/incognito")
        await user.say("I am interviewing at a bakery")
        assert user.sees("Noted.") and user.sees("incognito: nothing is saved")
        await user.press("ctrl+n", "up")
        assert not user.sees("bakery") and not user.sees("incognito:")
    assert heed.transcript.conversations() == [] and holding(heed) == set()


async def test_today_shows_the_day_and_a_reminder_fires_once(heed, model, clock, notifications):
    model.script["turn"] = [
        calls(("calendar_create", {"title": "Lunch with Ana", "start": "2026-03-18T13:00"})),
        "",
        calls(("reminder_create", {"text": "Call the bank", "due": "2026-03-18T11:00"})),
        "",
    ]
    Chat(heed).send("Put lunch with Ana in my calendar today at 13:00", User())
    Chat(heed).send("Remind me to call the bank at 11:00", User())
    asked = len(model.requests)
    async with opened(heed) as user:
        assert user.sees("Wednesday 18 March") and user.sees("13:00–14:00 Lunch with Ana")
        assert len(model.requests) == asked and not user.sees("/snooze")
        for minutes, answer in ((61, "/snooze"), (15, "/done")):
            clock.moment += timedelta(minutes=minutes)
            for _ in range(2):
                user.app.upkeep.fire_reminders()
                await user.settle()
            assert user.screen.count("Call the bank  /done") == 1
            await user.say(answer)
            assert not user.sees("Call the bank /done")
    async with opened(heed) as user:
        assert not user.sees("Call the bank")
    assert notifications == ["Call the bank"] * 2


async def test_imports_wait_for_a_running_audit(heed, clock):
    async with opened(heed) as user:
        await user.press("f4")
        panel = user.app.query_one("AuditPanel")
        with heed.store.write():
            chat = heed.transcript.start_conversation("import")
            message = heed.transcript.add(chat, "user", "My sister keeps bees", clock.now(), origin="import")
            learn.enqueue(heed, message, learn.IMPORT)
        for under_way, known in ((threading.Event(), set()), (None, {"My sister keeps bees"})):
            panel._stop = under_way
            user.app.upkeep.learn()
            await user.settle()
            assert holding(heed) == known


async def test_imports_are_read_when_idle(heed, clock):
    with heed.store.write():
        chat = heed.transcript.start_conversation("import")
        message = heed.transcript.add(chat, "user", "My sister keeps bees", clock.now(), origin="import")
        learn.enqueue(heed, message, learn.IMPORT)
    async with opened(heed):
        assert holding(heed) == {"My sister keeps bees"}


async def test_the_chat_goes_on_when_its_history_cannot_be_read_again(heed, model, monkeypatch):
    def unreadable(*_):
        raise OSError(5, "Input/output error")

    model.script["turn"] = "Noted."
    async with opened(heed) as user:
        await user.say("I see a physio in Ghent")
        await user.say("Forget that I see a physio")
        with monkeypatch.context() as disk:
            disk.setattr(Chat, "history", unreadable)
            await user.press("y")
        assert user.sees("Input/output error")
        await user.say("My sister keeps bees")
        assert holding(heed) == {"My sister keeps bees"}
