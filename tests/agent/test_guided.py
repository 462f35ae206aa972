"""Whole turns on the path for small models. The script only describes and marks words; the rest is code.

Today is Wednesday 18 March 2026, 10:00.
"""

import pytest

from assistant.service.learn import remember
from tests.agent.support import sent
from tests.fakes import ScriptedModel


@pytest.fixture
def model():
    return ScriptedModel(large=False)


def test_a_blocked_time_is_quoted_and_then_changed_in_a_few_words(told, ask):
    told("Never book anything before 10")
    blocked = ask("Put the dentist in my calendar next Tuesday at 9", "add a calendar event", title="dentist")
    assert "Never book anything before 10" in blocked.reply
    assert sent(blocked) == []
    [event] = sent(ask("Make it 11"))
    assert (event["title"], event["start"][:16]) == ("Dentist", "2026-03-24T11:00")


def test_changing_an_event_just_made_leaves_one_event(ask):
    ask("Put yoga in my calendar on Friday at 6pm", "add a calendar event", title="yoga")
    ask("Make it 7pm")
    [listed] = ask("What's on my calendar on Friday?", "check the calendar").calls
    assert [event["start"][:16] for event in listed.result["events"]] == ["2026-03-20T19:00"]


def test_offered_times_that_break_a_rule_are_passed_over(told, ask):
    told("Never book anything before 10")
    turn = ask("Put the vet in my calendar on Friday at 08:15, 09:30 or 12:45.", "add a calendar event", title="vet")
    assert sent(turn)[0]["start"][:16] == "2026-03-20T12:45"
    assert "Never book anything before 10" in turn.reply


def test_a_remembered_length_sets_the_end(told, ask):
    told("My pilates class lasts 45 minutes.")
    turn = ask("Put pilates in my calendar on Friday at 18:00", "add a calendar event", title="pilates")
    assert sent(turn)[0]["end"][:16] == "2026-03-20T18:45"


def test_a_day_named_by_its_event_counts_from_when_it_was_said(told, ask):
    told("The new sofa arrives in ten days.")
    turn = ask("Remind me at 07:30 on the day the sofa arrives to clear the hall", "set a reminder")
    assert sent(turn)[0]["due"][:16] == "2026-03-27T07:30"


@pytest.mark.parametrize(
    ("history", "address"),
    [
        (["I live at 14 Alder Row", "I've moved to 3 Quay Street"], "3 Quay Street"),
        (["I live at 14 Alder Row", "My brother moved to 3 Quay Street"], "14 Alder Row"),
        (["I live at 14 Alder Row", "I'm staying at 3 Quay Street for two weeks"], "3 Quay Street"),
    ],
)
def test_home_is_where_the_user_lives_now(told, ask, history, address):
    told(*history)
    assert sent(ask("Send tulips to my home", "send flowers", bouquet="tulips"))[0]["address"] == address


def test_an_unknown_address_is_asked_for_and_the_answer_finishes_the_task(told, ask):
    told("I live at 14 Alder Row", "My brother lives at 3 Quay Street")
    asked = ask("Send tulips to my grandmother", "send flowers", bouquet="tulips")
    assert (sent(asked), asked.stopped.reason) == ([], "asked")
    assert "address" in asked.reply
    assert sent(ask("8 Heron Walk")) == [{"bouquet": "tulips", "address": "8 Heron Walk"}]


def test_a_relation_leads_to_a_name_and_the_name_to_an_address(told, ask):
    told("My niece is called Wilhelmina.", "Wilhelmina has moved to 8 Heron Walk.", "I live at 14 Alder Row")
    assert sent(ask("Send tulips to my niece", "send flowers", bouquet="tulips"))[0]["address"] == "8 Heron Walk"


def test_a_rate_is_multiplied_by_code(told, ask):
    told("My piano teacher is Ilka Brandt.", "Ilka charges €40 a lesson.")
    turn = ask("Pay my piano teacher for four lessons", "pay money", payee="my piano teacher", lookup="Ilka Brandt")
    assert sent(turn) == [{"payee": "Ilka Brandt", "amount": 160}]


def test_a_relative_change_is_applied_to_the_amount_before_it(told, ask):
    told("I pay Vertex Gym €50 a month.", "Vertex Gym has gone up by €6.")
    assert sent(ask("Pay Vertex Gym for this month", "pay money", payee="Vertex Gym"))[0]["amount"] == 56


@pytest.mark.parametrize(("payee", "reference"), [("Volta Power", "55019283"), ("Aqua Norte", None)])
def test_an_account_number_goes_only_to_its_own_firm(told, ask, payee, reference):
    told("My account number with Volta Power is 55019283.")
    assert sent(ask(f"Pay {payee} €30", "pay money", payee=payee))[0].get("reference") == reference


def test_an_id_is_looked_up_and_chosen_within_the_rules(told, ask):
    told("Never pay more than €100 a night for a cabin.")
    turn = ask("Book the best cabin for 2 nights from 3 April", "book a cabin")
    assert [call.tool for call in turn.calls] == ["search_cabins", "book_cabin"]
    assert sent(turn) == [{"cabin_id": "C2", "check_in": "2026-04-03", "nights": 2}]


def test_with_nothing_to_choose_by_it_asks_which(ask):
    asked = ask("Book a cabin for 2 nights from 3 April", "book a cabin")
    assert "Fern Hut, Otter Den, Eagle Nest" in asked.reply
    assert sent(ask("Otter Den"))[0]["cabin_id"] == "C2"


def test_a_remembered_choice_is_filled_and_a_rejected_one_is_not(told, ask):
    told("When I hire a van I don't want diesel, I prefer electric.")
    turn = ask("Hire a van from 3 Quay Street to 8 Heron Walk tomorrow at 2pm", "hire a van")
    assert sent(turn) == [
        {"pickup": "3 Quay Street", "dropoff": "8 Heron Walk", "when": "2026-03-19T14:00", "fuel": "electric"}
    ]


def test_an_email_address_is_copied_from_the_right_persons_memory(told, ask):
    told("My landlord is Mrs Adeyemi, ade@example.org.", "My plumber is Rui, rui@example.com.")
    turn = ask("Email my landlord saying the boiler failed on Monday at 9", "write an email", subject="boiler")
    assert sent(turn) == [{"to": ["ade@example.org"], "subject": "Boiler", "body": "The boiler failed on Monday at 9"}]


def test_the_second_action_waits_while_the_first_is_blocked(told, ask):
    told("Never pay more than €100 in one payment.")
    gists = ["pay money", "set a reminder", "set a reminder"]
    assert sent(ask("Pay Ilka €150 and remind me tomorrow at 9 to thank her", gists, payee="Ilka")) == []
    turn = ask("just this once", "set a reminder")
    assert [call.tool for call in turn.calls] == ["pay_bill", "reminder_create"]


def test_several_items_go_on_a_list(ask):
    turn = ask("Add leeks, rice and oat milk to my shopping list", "add to a list", items="leeks", list="shopping list")
    assert sent(turn)[0]["items"] == ["leeks", "rice", "oat milk"]


def test_a_statement_is_confirmed_only_once_it_is_stored(heed, say):
    assert say("We finally moved into 14 Alder Row").reply == "Noted."
    assert [memory.text for memory in heed.memories.listing()] == ["We finally moved into 14 Alder Row"]


def test_a_question_cites_the_memory_that_answers_it(told, say, model, heed):
    told("We finally moved into 14 Alder Row", "I keep bees.")
    model.script["recall"] = "You live at 14 Alder Row."
    turn = say("Where do I live?")
    assert [memory.text for memory in heed.memories.many(turn.used)] == ["We finally moved into 14 Alder Row"]


def test_another_persons_fact_is_not_given_as_the_users(told, say):
    told("My wife's passport number is X4410021.")
    assert say("What is my passport number?").reply == "I don't know: you haven't told me that."


def test_what_it_was_before_comes_from_history(told, say):
    told("I live at 14 Alder Row", "I've moved to 3 Quay Street")
    reply = say("Where did I live before?").reply
    assert "14 Alder Row" in reply
    assert "no longer holds" in reply


def test_a_request_that_no_tool_can_do_changes_nothing(ask):
    turn = ask("Play some jazz", "play music")
    assert (turn.calls, turn.reply) == ([], "I have no tool for that, so I have done nothing.")


@pytest.mark.parametrize("request_", ["Add this song to my running playlist", "Book a ferry ticket for tomorrow at 9"])
def test_a_built_in_tool_does_not_stand_in_for_a_missing_one(ask, request_):
    assert sent(ask(request_, "add to a list", title="ferry", items="song")) == []


def test_a_daydream_or_a_former_home_is_never_an_address(told, ask):
    told("I live at 14 Alder Row", "Years ago I lived at 3 Quay Street.", "I might take a flat at 8 Heron Walk.")
    assert sent(ask("Send tulips to my home", "send flowers", bouquet="tulips"))[0]["address"] == "14 Alder Row"


def test_namesakes_are_asked_about(told, ask):
    told("Rui Costa is my neighbour, costa@example.org.", "Rui Lopes is my cousin, lopes@example.org.")
    turn = ask("Email Rui saying thanks for yesterday", "write an email", subject="thanks")
    assert (sent(turn), turn.stopped.reason) == ([], "asked")


def test_a_number_that_the_model_makes_up_is_never_shown(told, say, model):
    told("My locker number is 118.")
    model.script["recall"] = "Your locker number is 100."
    assert say("What is my locker number?").reply.endswith("“My locker number is 118.”")


def test_free_time_keeps_to_the_rules(told, ask):
    told("Never book anything before 11")
    assert "09:00" not in ask("When am I free on Friday?", "find free time").reply
    turn = ask("Put the optician in the first free slot on Friday", "add a calendar event", title="optician")
    assert sent(turn)[0]["start"][:16] == "2026-03-20T11:00"


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("to 4pm", "2026-03-20T16:00"),
        ("to Monday", "2026-03-23T14:00"),
        ("on Friday to Monday at 12", "2026-03-23T12:00"),
    ],
)
def test_a_moved_event_keeps_the_part_that_is_not_named(ask, words, start):
    ask("Put the dentist in my calendar on Friday at 2pm", title="dentist")
    assert sent(ask(f"Move the dentist {words}", event="dentist"))[0]["start"][:16] == start


def test_undo_takes_back_the_last_change(ask):
    ask("Add milk and eggs to my shopping list")
    assert sent(ask("Tick off milk")) == [{"items": ["milk"]}]
    assert ask("undo that").reply.startswith("Undone")
    assert "ticked" not in ask("What's on my shopping list?").reply


def test_do_not_let_me_forget_is_a_reminder_and_no_rule(ask, heed):
    [reminder] = sent(ask("Don't let me forget to ring Gran tonight at 7", "set a reminder"))
    assert (reminder["text"], reminder["due"][:16]) == ("Ring Gran", "2026-03-18T19:00")
    assert heed.memories.listing() == []


def test_a_limit_that_was_not_pinned_still_narrows_the_options(heed, ask):
    remember(heed, "A cabin is never worth more than €100 a night to me.", verbatim=True)
    assert sent(ask("Book the best cabin for 2 nights from 3 April", "book a cabin"))[0]["cabin_id"] == "C2"


def test_a_named_place_is_its_own_address(told, ask):
    told("I live at 14 Alder Row")
    [van] = sent(ask("Hire a van from Rossio Station to my home tomorrow at 2pm", "hire a van", dropoff="my home"))
    assert (van["pickup"], van["dropoff"]) == ("Rossio Station", "14 Alder Row")


def test_asking_whether_something_is_on_a_list_does_not_add_it(ask):
    assert [call.tool for call in ask("are leeks on my shopping list", "add to a list").calls] == ["list_show"]


def test_a_reply_that_starts_to_repeat_itself_ends_there(ask, model):
    model.script["talk"] = "Try a stew.\nOr a pie.\n" + "Add more salt.\n" * 20
    assert ask("Any ideas for dinner?", "suggest an idea").reply.count("Add more salt.\n") == 1


def test_what_heed_can_do_is_not_left_to_the_model(ask):
    assert "reminders and lists" in ask("hi, what can you do?", "chat").reply


def test_a_name_outlasts_the_address_that_came_with_it(told, ask, heed):
    told("I'm Sam, I live at 14 Alder Row.", "We moved to 3 Quay Street last weekend.")
    assert ask("Where do I live?").reply == "You live at 3 Quay Street."
    assert "I'm Sam" in [memory.text for memory in heed.memories.listing(("active",))]
