from email import message_from_bytes, policy
from pathlib import Path

import pytest

from assistant.domain.errors import InputError
from assistant.service import actions
from assistant.tools.drafts import draft_files


def draft_of(call):
    return Path(call.result["path"])


def test_a_list_is_found_by_any_usual_form_of_its_name(run):
    run("list_add", list="my To-Do list", items=["[x] pay gas"])
    run("list_add", list="todos", items=["call Wen", "Call Wen"])
    run("list_add", list="groceries", items=[])
    assert "Already on" in run("list_add", "failed", list="to do", items=["call wen"]).receipt
    assert run("list_show", list="grocery list").receipt == "Your groceries list is empty."
    assert run("list_show").receipt.startswith("Your To-Do list:\n- [x] pay gas\n- Call Wen\n\nYour groceries")
    assert "You have: To-Do; groceries" in run("list_show", "failed", list="films").receipt


def test_ticking_and_removing(run):
    run("list_add", list="shopping", items=["oat milk", "goat milk", "eggs"])
    assert "oat milk" in run("list_tick", "failed", items=["eggs", "milk"]).receipt
    run("list_tick", items=["the egg"])
    run("list_remove", items=["oat milk"])
    run("list_remove", "failed", list="shopping", items=["soap"])
    run("list_remove", "failed", list="shopping", items=[" "])
    run("list_remove", "failed")
    assert run("list_show").receipt == "Your shopping list:\n- goat milk\n- eggs (ticked)"
    run("list_add", list="shopping", items=["eggs"])
    assert "ticked" not in run("list_show").receipt
    run("list_remove", list="shopping")
    assert run("list_show").receipt == "You have no lists."


def read(call):
    return message_from_bytes(draft_of(call).read_bytes(), policy=policy.default)


def test_a_draft_is_an_unsent_mail_file(run, heed):
    call = run("email_draft", to=["Zoë Li <z@example.org>"], cc=["c@example.org"], subject="../你好", body="Olá\nBye")
    mail = read(call)
    assert (mail["To"], mail["Cc"], mail["Subject"]) == ("Zoë Li <z@example.org>", "c@example.org", "../你好")
    assert (mail["X-Unsent"], mail.get_content().splitlines()) == ("1", ["Olá", "Bye"])
    assert draft_of(call).parent == heed.home.folder("drafts")


@pytest.mark.parametrize("joint", ["\r\n", "\n", "\u2028", "\x85", "=?utf-8?q?=0D=0A?="])
def test_no_text_can_add_a_header(run, joint):
    extra = f"{joint}Bcc: x@example.org"
    mail = read(run("email_draft", to=["a@example.org"], subject=f"Hi{extra}", body=extra))
    assert mail["Bcc"] is None
    assert "Bcc" in mail["Subject"]
    run("email_draft", "failed", to=[f"a@example.org{extra}"], subject="Hi", body="")


@pytest.mark.parametrize("to", [[], ["Ana"], ["a@example.org, b@example.org"]])
def test_a_draft_needs_real_addresses(run, heed, to):
    run("email_draft", "failed", to=to, subject="Hi", body="Hi")
    assert draft_files(heed.home) == []


def test_undo_keeps_a_draft_that_the_user_edited_and_moves_on(run, heed):
    run("list_add", list="shopping", items=["rice"])
    path = draft_of(run("email_draft", to=["a@example.org"], subject="Hi", body="Hi"))
    path.write_text("my own words")
    with pytest.raises(InputError, match="edited"):
        actions.undo(heed)
    assert path.read_text() == "my own words"
    assert "rice" in actions.undo(heed)


def test_the_newest_draft_opens(run, cli, fake_command):
    opened, on_mac = fake_command("xdg-open"), fake_command("open")
    assert "no drafts" in cli("drafts", "open", status=2)
    path = draft_of(run("email_draft", to=["a@example.org"], subject="Hi", body="Hi"))
    cli("drafts", "open")
    assert opened() + on_mac() == cli("drafts", "--json") == [str(path)]


def test_a_draft_is_shown_revised_discarded_and_brought_back(run, heed):
    first = run("email_draft", to=["a@example.org"], subject="Monday", body="Need Monday off.\nPriya")
    assert first.receipt.endswith("\n\nNeed Monday off.\nPriya")
    revised = run("email_edit", draft="the draft", body="May I take Monday off?\nPriya", cc=["hr@example.org"])
    assert (read(revised)["Cc"], read(revised)["Subject"]) == ("hr@example.org", "Monday")
    assert revised.receipt.endswith("May I take Monday off?\nPriya")
    run("email_edit", draft="monday", discard=True)
    assert draft_files(heed.home) == []
    actions.undo(heed), actions.undo(heed)
    assert read(first).get_content().startswith("Need Monday off.")


def test_lists_from_the_command_line(cli):
    cli("lists", "add", "shopping", "milk", "eggs", "jam")
    cli("lists", "tick", "shopping", "milk")
    cli("lists", "remove", "shopping", "jam")
    assert cli("lists") == "Your shopping list:\n- eggs\n- milk (ticked)\n"
    assert "not on that list" in cli("lists", "tick", "shopping", "soap", status=2)
    cli("lists", "delete", "shopping")
    assert cli("lists", "show", "--json") == {"lists": []}
