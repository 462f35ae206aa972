import pytest

from assistant.domain.messages import MAX_MESSAGE_BYTES
from assistant.tui.editor import BURST_SECONDS
from tests.tui.driving import opened

pytestmark = pytest.mark.anyio

ADDRESS = "Flat 2\n7 Weir Lane\nLudlow"


def said(heed):
    chat = heed.transcript.latest_conversation()
    return [message.text for message in heed.transcript.messages(chat) if message.role == "user"]


async def test_enter_sends_and_ctrl_j_adds_a_line_to_a_prompt_that_grows(heed, model):
    model.script["turn"] = "Hello."
    async with opened(heed) as user:
        height = user.app.chat.prompt.outer_size.height
        await user.press("enter", "h", "i", "ctrl+j", "x")
        assert user.app.chat.prompt.outer_size.height == height + 1
        await user.press("enter")
        assert said(heed) == ["hi\nx"]
        assert user.sees("Hello.") and user.prompt == ""


@pytest.mark.parametrize("marked", [True, False], ids=["bracketed", "unbracketed"])
async def test_a_paste_during_a_reply_is_one_message(heed, model, slow_model, marked):
    model.script["turn"] = "Noted."
    async with opened(heed) as user:
        await user.say("Tell me a story", settle=False)
        await user.until(lambda: user.sees("Let me think"))
        if marked:
            await user.paste(ADDRESS.replace("\n", "\r") + "\r", settle=False)
        else:
            user.post_keys(*("enter" if key == "\n" else key for key in ADDRESS + "\n"))
        await user.until(lambda: user.prompt == ADDRESS + "\n")
        await user.pilot.pause(BURST_SECONDS)
        await user.press("enter", settle=False)
        await user.until(lambda: user.sees("Next: Flat 2"))
        slow_model.release.set()
        await user.settle()
    assert said(heed) == ["Tell me a story", ADDRESS]


async def test_letters_and_enter_in_one_burst_send_all_the_letters(heed, model):
    model.script["turn"] = "Hello."
    async with opened(heed) as user:
        user.post_keys(*"hello", "enter")
        await user.settle()
    assert said(heed) == ["hello"]


async def test_a_tab_in_an_unmarked_paste_stays_in_the_prompt(heed):
    async with opened(heed) as user:
        user.post_keys(*"milk", "tab", "2", "enter", *"eggs", "tab", "6")
        await user.settle()
        assert user.prompt == "milk\t2\neggs\t6" and user.app.chat.prompt.has_focus


async def test_from_the_transcript_a_paste_and_escape_both_lead_back_to_the_prompt(heed):
    async with opened(heed) as user:
        await user.press("shift+tab")
        assert user.sees("esc Back") and not user.sees("Stop")
        await user.press("escape")
        assert user.app.chat.prompt.has_focus
        await user.press("shift+tab")
        await user.paste(ADDRESS)
        assert user.prompt == ADDRESS and user.app.chat.prompt.has_focus


async def test_up_recalls_earlier_messages_and_down_returns_to_the_draft(heed, model):
    model.script["turn"] = "Hello."
    async with opened(heed) as user:
        await user.say("first")
        await user.say("second")
        await user.paste("draft")
        await user.press("up", "up", "up")
        assert user.prompt == "first"
        await user.press("down", "down")
        assert user.prompt == "draft"


async def test_a_slash_lists_commands_and_enter_runs_the_one_chosen(heed):
    async with opened(heed) as user:
        await user.press("slash", "r", "e")
        assert user.sees("/resume") and user.sees("/review") and not user.sees("/new")
        await user.press("down", "enter")
        assert user.prompt == "/remember "
        await user.press("ctrl+c", "slash", "t", "h", "enter")
        assert user.app.theme == "heed-light"


async def test_an_unknown_command_is_kept_and_a_path_is_a_message(heed, model):
    model.script["turn"] = "Hello."
    async with opened(heed) as user:
        await user.say("/frobnicate now")
        assert user.sees("There is no command /frobnicate") and user.prompt == "/frobnicate now"
        await user.press("ctrl+c")
        await user.say("/tmp/notes is gone")
    assert said(heed) == ["/tmp/notes is gone"]


async def test_a_paste_past_the_limit_is_refused_and_the_draft_is_kept(heed):
    async with opened(heed) as user:
        await user.paste("draft")
        await user.paste("x" * (MAX_MESSAGE_BYTES + 1))
        assert user.sees("over 1 MiB") and user.prompt == "draft"
