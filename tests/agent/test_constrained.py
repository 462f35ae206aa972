"""Whole turns with a small model, which writes its calls as lines. Today is Wednesday 18 March 2026, 10:00."""

import json
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.agent import call_lines
from assistant.config.paths import Home
from assistant.models.protocols import Completion
from assistant.service.chat import Chat
from assistant.service.core import Heed
from tests.agent.support import ADDRESS, Approver, Recorder, sent
from tests.fakes import ScriptedModel
from tests.remembering import keep

SWIM = 'calendar_create(title="Swim", start="Friday 17:00")'


@pytest.fixture
def model():
    return ScriptedModel(large=False)


def asked(model):
    return [request for request in model.requests if request.family == "act"]


def test_a_change_costs_one_call_and_is_told_by_its_receipt(model, say):
    model.script["act"] = SWIM
    turn = say("swim fri 5pm")
    assert sent(turn)[0]["start"].startswith("2026-03-20T17:00")
    assert turn.reply == turn.calls[0].receipt
    assert len(asked(model)) == 1


@pytest.mark.parametrize(
    ("written", "start"),
    [
        ("90 minutes later", "20T18:30"),
        ("8:15am", "20T08:15"),
        ("Saturday 12pm", "21T12:00"),
        ("Saturday 13:00, 1 hour earlier", "21T12:00"),
    ],
)
def test_code_works_a_time_out_from_the_thing_that_moves(model, say, written, start):
    model.script["act"] = [SWIM, f'calendar_move(event="#1", start="{written}")']
    say("swim fri 5pm")
    assert sent(say("move it"))[0]["start"].startswith(f"2026-03-{start}")


def test_a_time_can_count_from_an_event(model, say):
    model.script["act"] = [SWIM, 'reminder_create(text="Pack", due="event #1 - 2 hours")']
    say("swim fri 5pm")
    assert sent(say("nudge me to pack 2 hours before"))[0]["due"].startswith("2026-03-20T15:00")


def test_a_thing_that_is_to_change_is_not_made_again(model, say):
    again = 'calendar_create(title="Swim", start="Friday 7pm")'
    model.script["act"] = [SWIM, again, 'calendar_move(event="#1", start="7pm")']
    say("swim fri 5pm")
    assert [call.tool for call in say("7 rather").calls] == ["calendar_move"]


@pytest.mark.parametrize(("message", "repeats"), [("swim fri 5pm", False), ("swim on fridays at 5pm", True)])
def test_a_repeat_needs_one_in_the_message(model, say, message, repeats):
    model.script["act"] = 'calendar_create(title="Swim", start="Friday 5pm", repeat="every Friday")'
    assert ("repeat" in sent(say(message))[0]) == repeats


def test_only_the_picked_tool_and_its_finder_are_shown(model, say):
    model.script |= {"pick_tools": "book a cabin -> book_cabin", "act": 'search_cabins(check_in="Friday")'}
    say("Book a cabin from Friday")
    shown = asked(model)[0].messages[-1].text
    assert "book_cabin(" in shown and "search_cabins(" in shown and "pay_bill" not in shown + asked(model)[0].grammar


def test_a_call_written_before_the_result_that_it_needs_is_not_made(model, say, tools):
    search, book = 'search_cabins(check_in="Friday")', 'book_cabin(cabin_id="{}", check_in="Friday", nights=2)'.format
    model.script["act"] = [f"{search}\n{book('C1')}", book("C2")]
    say("Book a cabin that takes pets from Friday for 2 nights")
    assert [args["cabin_id"] for args in tools["book_cabin"].ran] == ["C2"]


def test_a_placeholder_is_no_id(model, say):
    model.script["act"] = 'book_cabin(cabin_id="cabin_id", check_in="Friday", nights=2)'
    assert sent(say("2 nights from Friday")) == []


def test_a_thing_that_was_just_cancelled_may_be_made_again(model, say):
    model.script["act"] = [SWIM, 'calendar_cancel(event="#1")\ncalendar_create(title="Swim", start="Saturday 5pm")']
    say("swim fri 5pm")
    assert [call.tool for call in say("saturday, I mean").calls] == ["calendar_cancel", "calendar_create"]


def test_a_second_call_with_none_of_the_messages_words_is_not_made(model, say):
    model.script["act"] = f'{SWIM}\nlist_add(list="errands", items=["stamps"])'
    assert [call.tool for call in say("swim fri 5pm").calls] == ["calendar_create"]


def test_a_thing_moved_to_another_day_keeps_its_time(model, say):
    model.script["act"] = [SWIM, 'calendar_move(event="#1", start="Saturday")']
    say("swim fri 5pm")
    assert "Saturday 21 March 2026, 17:00" in say("saturday, I mean").reply


def test_code_does_the_sum(model, told, say):
    told("My tutor Ilka charges 37 euros a lesson.")
    model.script["act"] = 'pay_bill(payee="Ilka", amount=37 * 3)'
    assert sent(say("Pay Ilka for three lessons")) == [{"payee": "Ilka", "amount": 111}]


def test_the_grammar_names_only_things_that_exist(model, say):
    model.script["act"] = [SWIM, "say: Which one?"]
    say("swim fri 5pm")
    say("cancel it")
    before, after = (request.grammar for request in asked(model)[:2])
    assert "calendar_cancel" not in before
    assert "calendar_cancel" in after
    assert "reminder_done" not in after


def test_a_question_cannot_change_anything_and_is_answered_from_the_look_up(model, say):
    model.script["act"] = 'calendar_list(start="tomorrow", end="tomorrow")'
    turn = say("What's on tomorrow?", wants="answer")
    assert turn.reply == turn.calls[0].receipt
    assert "calendar_create" not in asked(model)[0].grammar


def test_an_invented_optional_argument_is_left_out_and_the_user_is_told(model, say):
    model.script["act"] = 'hire_van(pickup="3 Quay Street", dropoff="8 Heron Walk", when="Friday 09:00", fuel="diesel")'
    turn = say("Get a van from 3 Quay Street to 8 Heron Walk on Friday at 9")
    assert "fuel" not in sent(turn)[0]
    assert "diesel" in turn.reply


def test_an_invented_address_becomes_a_question(model, say, tools):
    model.script["act"] = ['send_flowers(bouquet="tulips", address="1 Main Street")'] * 2 + ["Where does Ilka live?"]
    turn = say("Send Ilka tulips")
    assert tools["send_flowers"].ran == []
    assert turn.reply.endswith("?")


def test_an_outside_look_up_leads_on_to_the_change(model, say):
    model.script["act"] = [
        'search_cabins(check_in="3 April")',
        'book_cabin(cabin_id="C2", check_in="3 April", nights=2)',
    ]
    assert sent(say("Book a cabin for 2 nights from 3 April")) == [
        {"cabin_id": "C2", "check_in": "2026-04-03", "nights": 2}
    ]
    assert "Otter Den" in asked(model)[-1].messages[-1].text


def test_the_cached_part_of_the_prompt_holds_nothing_of_the_user(model, told, say):
    model.script["act"] = "say: Hello."
    say("Hello", wants="answer")
    told("I keep axolotls.")
    say("What do I keep?", wants="answer")
    first, last = asked(model)[0], asked(model)[-1]
    assert first.messages[: first.fixed] == last.messages[: last.fixed]
    assert "axolotls" in last.messages[-1].text


values = st.recursive(
    st.text() | st.booleans() | st.integers(-(10**9), 10**9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(st.from_regex(r"[a-z_]{1,8}", fullmatch=True), values, max_size=4))
def test_a_written_call_is_read_back(args):
    written = ", ".join(f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in args.items())
    assert call_lines.parse(f"some_tool({written})") == call_lines.Line("some_tool", args, {})


def test_a_request_for_an_outside_tool_alone_is_spared_the_built_in_tools(model, say):
    model.script |= {"pick_tools": "pay a bill -> pay_bill", "act": 'pay_bill(payee="Oda", amount=40)'}
    assert sent(say("pay Oda 40")) == [{"payee": "Oda", "amount": 40}]
    assert not any("calendar_create" in message.text for message in asked(model)[0].messages)


def test_a_new_hour_for_one_repeat_stays_on_its_day(model, say):
    weekly = 'calendar_create(title="Swim", start="Friday 5pm", repeat="every Friday")'
    model.script["act"] = [weekly, 'calendar_move(event="#1", start="6pm", on="3 April")']
    say("swim on fridays at 5pm")
    assert say("on 3 April it starts at 6").calls[0].result["start"] == "2026-04-03T18:00"


def test_a_call_that_waited_behind_a_failed_one_may_be_written_again(model, say):
    add = 'list_add(list="shopping", items=["oats"])'
    model.script["act"] = [f'list_remove(list="shopping", items=["rice"])\n{add}', add]
    assert sent(say("oats, not rice")) == [{"list": "shopping", "items": ["oats"]}]


@pytest.mark.parametrize(
    ("message", "repeats"), [("swim every fri 5pm", True), ("swim fri 5pm, the pool is shut every Monday", False)]
)
def test_a_repeat_that_is_the_only_time_in_the_message_is_not_lost(model, say, message, repeats):
    model.script["act"] = SWIM
    assert ("every week on Friday" in say(message).reply) == repeats


def test_a_blank_for_the_signature_is_left_out_of_a_draft(model, say):
    model.script["act"] = r'email_draft(to=["oda@example.net"], subject="Tap", body="It drips.\nThanks,\n[Your Name]")'
    assert sent(say("tell oda@example.net that the tap drips"))[0]["body"] == "It drips.\nThanks,"


def test_a_repeat_of_a_series_is_in_view_whatever_follows_its_date(model, say):
    model.script["act"] = ['calendar_create(title="Swim", start="Friday 5pm", repeat="every Friday")', "say: Fine."]
    say("swim on fridays at 5pm")
    say("not on the 27th mate")
    assert "event #1/2026-03-27T17:00" in asked(model)[-1].messages[-1].text


def test_an_item_that_is_named_by_its_place_is_no_stray(model, say):
    swap = 'list_remove(list="shopping", items=["soap"])\nlist_add(list="shopping", items=["jam"])'
    model.script["act"] = ['list_add(list="shopping", items=["rice", "soap"])', swap]
    say("rice and soap")
    assert [call.tool for call in say("jam for the last one").calls] == ["list_remove", "list_add"]


def test_a_tool_that_was_picked_for_a_question_must_be_called(model, say):
    model.script |= {
        "pick_tools": "free cabins -> notes, search_cabins",
        "act": 'search_cabins(check_in="Friday")',
    }
    say("any cabins free on Friday?", wants="answer")
    assert asked(model)[0].grammar.startswith('root ::= call ("\\n" call){0,0}\n')


def test_an_earlier_request_is_found_by_its_meaning(heed, model, say):
    keep(heed, "I keep bees")
    Chat(heed).tell(model.reads("Any vacancies at the youth hostel?", wants="nothing"))
    Chat(heed).tell(model.reads("Turn the oven down", wants="nothing"))
    model.script["act"] = "say: No."
    say("Did I ask about a cheap hotel room?", wants="answer")
    shown = asked(model)[0].messages[-1].text
    assert "youth hostel" in shown and "oven" not in shown


@pytest.mark.parametrize(("days_ago", "is_dated"), [(1, True), (30, False)])
def test_a_length_that_may_still_be_running_comes_with_its_start(heed, model, say, days_ago, is_dated):
    keep(heed, "the glue needs 36 hours to set", days_ago=days_ago)
    model.script["act"] = "say: When?"
    say("tell me when the glue has set")
    said = heed.clock.now() - timedelta(days=days_ago)
    assert (f"(said {said:%a %Y-%m-%d %H:%M})" in asked(model)[0].messages[-1].text) == is_dated


@pytest.fixture
def many_swims(heed, model):
    model.script["pick_tools"] = "a fact -> notes"
    keep(heed, "my sister loves to swim")
    for day in range(1, 31):
        keep(heed, f"went for a swim, {day} lengths", kind="event", days_ago=40 - day)


@pytest.mark.parametrize(
    ("give", "shown", "left_out"), [("first", "2 lengths", "30 lengths"), ("count", "30 lengths", " 2 lengths")]
)
def test_a_question_over_many_memories_gets_the_figures_and_a_few_lines(model, say, many_swims, give, shown, left_out):
    model.script["act"] = [f'memory_list(give="{give}", words=["swim"])', "say:", "Thirty."]
    assert say("how have my swims gone?", wants="answer").reply == "Thirty."
    opening, *_, results = (request.messages[-1].text for request in asked(model))
    assert "swim," not in opening
    assert "Count: 30." in results and shown in results and left_out not in results and "sister" not in results


def test_any_other_question_is_answered_from_what_was_recalled(model, say, many_swims):
    model.script["act"] = ["say:", "say:", "Your sister."]
    assert say("who loves to swim?", wants="answer").reply == "Your sister."
    assert "my sister loves to swim" in asked(model)[-1].messages[-1].text


def test_a_survey_that_finds_nothing_still_shows_what_was_recalled(heed, model, say, many_swims):
    keep(heed, "the locker code is 2290")
    model.script["act"] = ['memory_list(give="all", words=["combination"])', "say:", "2290."]
    say("what is the locker code?", wants="answer")
    assert "2290" in asked(model)[-1].messages[-1].text


def test_a_number_that_a_later_statement_changed_is_worked_out_again(model, say, told):
    model.script["compare"] = Completion("no", probabilities={"no": 0.9, "yes": 0.1})
    told(*(model.reads(text, "fact: *") for text in ("Oda charges 35 for the shed", "Oda came down by 5 on the shed")))
    model.script["act"] = ['pay_bill(payee="Oda", amount=35)', 'pay_bill(payee="Oda", amount=35 - 5)']
    assert sent(say("pay Oda for the shed")) == [{"payee": "Oda", "amount": 30}]


def test_an_address_that_was_made_up_is_asked_for_though_it_is_optional(clock, model, real_embedder):
    tool = Recorder("order_goods", "Order goods.", {"item": "string"}, {"ship_to": ADDRESS})
    model.script["act"] = 'order_goods(item="kite", ship_to="12 Made Up Street")'
    with Heed(Home.locate(), clock, model=model, embedder=real_embedder, outside_tools=[tool]) as heed:
        reply = Chat(heed).send("order a kite to my cousin's house", Approver()).reply
    assert not tool.ran and "address" in reply


def test_a_phrase_also_counts_what_holds_one_of_its_words_and_is_alike(heed, model, say, many_swims):
    for text in ("rowing session on the lake, 40 minutes", "went rowing on the lake", "the council session overran"):
        keep(heed, text, kind="event")
    model.script["act"] = ['memory_list(give="count", words=["rowing session"])', "say:", "Two."]
    say("how many rowing sessions have I done?", wants="answer")
    assert "Count: 2." in asked(model)[-1].messages[-1].text


def test_a_time_alone_is_on_the_one_day_that_the_message_names(model, say):
    model.script["act"] = 'calendar_create(title="Ferry", start="09:25")'
    assert sent(say("the 09:25 ferry, on 2 April", wants="change"))[0]["start"].startswith("2026-04-02T09:25")
    assert '"09:25"' in asked(model)[0].grammar


def test_a_day_that_was_counted_from_then_is_worked_out(heed, model, say):
    keep(heed, "the cider gets bottled in six weeks", days_ago=10)
    model.script["act"] = "say: When?"
    say("tell me when to bottle the cider")
    assert "“in six weeks” is Sun 2026-04-19" in asked(model)[0].messages[-1].text


def test_a_fact_that_was_kept_is_not_said_back_by_the_model(model, say):
    assert say(model.reads("my bike is green", "fact: *")).reply == "I'll remember that."
    assert not asked(model)


@pytest.mark.parametrize("remark", ["they rang, the boiler is done on the 20th at 3pm", "boiler club every fri 3-4pm"])
def test_a_remark_with_a_day_and_a_time_always_brings_an_offer(model, say, remark):
    model.script["act"] = 'calendar_create(title="Boiler", start="Friday 3pm")'
    turn = say(model.reads(remark, "event: *"))
    assert not sent(turn) and "Add to the calendar: Boiler" in turn.reply
    assert asked(model)[0].grammar.startswith('root ::= call ("\\n" call){0,0}\n')


def test_an_event_that_nobody_spoke_of_is_not_changed_unasked(model, say):
    other, edit = 'reminder_create(text="Bins", due="Thursday 8pm")', 'calendar_edit(event="#1", location="4 Elm Row")'
    model.script["act"] = [SWIM, other, edit]
    say("swim fri 5pm"), say("bins thu 8pm")
    turn = say("the notary is at 4 Elm Row, add that", wants="change")
    assert not sent(turn) and turn.reply.endswith("?")


def test_another_time_after_a_block_is_for_the_call_that_was_blocked(heed, model, say):
    say(model.reads("events never before 10:00", "rule: *"))
    model.script["act"] = [
        'calendar_create(title="Tea", start="Friday 9am")',
        'calendar_create(title="Tea", start="11am")',
    ]
    assert not sent(say("tea friday 9am", wants="change"))
    assert sent(say("make it 11", wants="change"))[0]["start"].startswith("2026-03-20T11:00")
    assert "reminder_create" not in asked(model)[-1].grammar


def test_a_remark_brings_no_offer_whose_words_are_foreign_to_it(model, say):
    model.script["act"] = ['list_add(list="shopping", items=["rice"])', "Enjoy it."]
    assert say(model.reads("off to the pool in a bit")).reply == "Enjoy it."
    assert "{0,0}" in asked(model)[0].grammar.splitlines()[0]


@pytest.mark.parametrize(
    ("written", "is_restored"), [("Hi Bo,\\n\\nThe van is yours.\\n\\nCheers!", True), ("Take it.", False)]
)
def test_nothing_is_added_to_a_dictated_email(model, say, written, is_restored):
    model.script["act"] = f'email_draft(to=["bo@example.org"], subject="Van", body="{written}")'
    [args] = sent(say("mail bo@example.org: Hi Bo. The van is yours.", wants="change"))
    assert (args["body"] == "Hi Bo. The van is yours.") == is_restored


def test_hours_are_not_planned_as_minutes(model, say):
    model.script["act"] = 'calendar_plan(title="Accounts", minutes=3)'
    [offer] = say("find 3 hours for the accounts", wants="change").events[-2].offers
    start, end = (datetime.fromisoformat(offer.args[name]) for name in ("start", "end"))
    assert end - start == timedelta(hours=3)


def test_a_reminder_about_another_day_stays_at_its_own_time(model, say):
    model.script["act"] = 'reminder_create(text="Party on 2 April", due="6pm")'
    assert sent(say("at 6pm nudge me about the party on 2 April", wants="change"))[0]["due"].startswith("2026-03-18T18")


def test_after_a_look_up_the_change_that_was_picked_must_be_called(model, say):
    model.script["pick_tools"] = "book a cabin -> book_cabin"
    model.script["act"] = ['search_cabins(check_in="Friday")', 'book_cabin(cabin_id="C2", check_in="Friday", nights=2)']
    say("Book a cabin for 2 nights from Friday")
    grammar = asked(model)[1].grammar
    assert "book_cabin(" in grammar and "search_cabins(" not in grammar and "say:" not in grammar


def test_after_a_look_up_that_was_all_that_was_picked_the_model_may_speak(model, say):
    model.script["pick_tools"] = "find a cabin -> search_cabins"
    model.script["act"] = ['search_cabins(check_in="Friday")', "say:", "There are three."]
    say("Find a cabin from Friday")
    assert "say:" in asked(model)[1].grammar


def test_a_time_may_count_from_the_day_on_which_something_was_said(heed, model, say):
    keep(heed, "the glue needs 4 days to set", days_ago=2)
    model.script["act"] = 'reminder_create(text="Glue", due="2026-03-16 10am, 4 days later")'
    assert sent(say("tell me when the glue has set"))[0]["due"].startswith("2026-03-20T10:00")


@pytest.mark.parametrize(("van", "is_offered"), [("a van", False), ("an electric van", True)])
def test_an_optional_choice_is_open_only_if_one_of_its_options_was_mentioned(model, say, van, is_offered):
    model.script["pick_tools"] = "hire a van -> hire_van"
    model.script["act"] = 'hire_van(pickup="3 Quay Street", dropoff="8 Heron Walk", when="Friday 09:00")'
    say(f"Get {van} from 3 Quay Street to 8 Heron Walk on Friday at 9")
    assert ("fuel=" in asked(model)[0].grammar) == is_offered


def test_a_day_that_nobody_named_is_put_to_the_user(model, say):
    model.script["act"] = 'reminder_create(text="Prune the vine", due="9 April 10am")'
    turn = say("remind me at 10 to prune the vine when the frosts are over")
    assert not sent(turn) and turn.reply.endswith("?")
    assert sent(say("yes", wants="nothing", answer="yes"))[0]["due"].startswith("2026-04-09T10:00")


def test_a_day_that_is_worked_out_from_a_memory_needs_no_question(heed, model, say):
    keep(heed, "the regatta is on 9 April")
    model.script["act"] = 'reminder_create(text="Regatta", due="9 April 10am, 2 days earlier")'
    assert sent(say("remind me at 10, two days before the regatta"))[0]["due"].startswith("2026-04-07T10:00")


def test_an_address_that_a_later_statement_changed_is_asked_for_again(model, say, told):
    model.script["compare"] = Completion("no", probabilities={"no": 0.9, "yes": 0.1})
    told("Ilka lives at 3 Quay Street", "Helped Ilka carry boxes into 8 Heron Walk")
    model.script["act"] = [
        f'send_flowers(bouquet="tulips", address="{at}")' for at in ("3 Quay Street", "8 Heron Walk")
    ]
    assert sent(say("Send Ilka tulips"))[0]["address"] == "8 Heron Walk"
    assert "write 8 Heron Walk" in asked(model)[-1].messages[-1].text


def test_a_reply_is_begun_in_the_language_of_the_message(model, say):
    model.script["act"] = ["say:", "不知道。", "say:", "No."]
    say("我的钥匙放在哪里了？", wants="answer")
    assert asked(model)[-1].prefill == "say: 我的回答是："
    say("Where did I put my keys?", wants="answer")
    assert asked(model)[-1].prefill == "say: "


@pytest.mark.parametrize(
    ("names", "picked"),
    [(("Get_Tide", "getMail", "Feed-Cat"), "get_tide"), (("Get_Tide", "getTide", "Feed-Cat"), "Get_Tide")],
)
def test_tools_are_picked_by_names_in_one_style_unless_two_would_be_the_same(
    clock, model, real_embedder, names, picked
):
    tools = [Recorder(name, "A service.", {"harbour": "string"}, effect="read") for name in names]
    model.script["pick_tools"] = f"get the tide -> {picked}"
    model.script["act"] = ['Get_Tide(harbour="Hull")', "say:", "At five."]
    with Heed(Home.locate(), clock, model=model, embedder=real_embedder, outside_tools=tools) as heed:
        Chat(heed).send(model.reads("high tide at Hull?", wants="answer"), Approver())
    assert "Get_Tide(" in asked(model)[0].grammar and "Feed-Cat(" not in asked(model)[0].grammar


def test_what_was_left_out_is_told_once(model, say):
    van = 'hire_van(pickup="3 Quay Street", dropoff="{}", when="Friday 09:00", fuel="diesel")'
    model.script["act"] = [van.format("1 Main Street"), van.format("8 Heron Walk")]
    turn = say("Get a van from 3 Quay Street to 8 Heron Walk on Friday at 9")
    assert sent(turn) and turn.reply.count("diesel") == 1


def test_a_new_thing_is_not_put_at_a_made_up_distance_from_now(model, say):
    model.script["act"] = [SWIM, 'calendar_move(event="#1", start="30 minutes earlier")']
    say("swim in lane 4 fri 5pm")
    say("lane 4 is busy at 5pm, go a little sooner")
    grammar = asked(model)[-1].grammar
    assert '"reminder_create(" "text=" text ", " "due=" named-moment' in grammar
    assert '"start=" moment' in grammar.partition('"calendar_move("')[2].partition('")"')[0]


def test_a_list_that_does_not_fit_keeps_what_was_recalled_for_the_question(heed, model, say, many_swims):
    keep(heed, "lost my goggles on a swim", kind="event", days_ago=35)
    for day in range(30):
        keep(heed, f"another swim in the lido before work, {day + 40} lengths", kind="event", days_ago=1)
    model.script["act"] = ['memory_list(give="all", words=["swim"])', "say:", "In February."]
    say("when did I lose my goggles?", wants="answer")
    assert "goggles" in asked(model)[-1].messages[-1].text


def test_a_look_at_the_calendar_does_not_free_the_next_turn_to_write_any_day(model, say):
    model.script["act"] = [SWIM, 'calendar_list(start="Friday", end="Friday")', "", "", ""]
    say("swim fri 5pm")
    assert [call.tool for call in say("show me friday").calls] == ["calendar_list"]
    say("remind me tomorrow at 18:00 to pack")
    grammar = [request.grammar for request in asked(model) if request.grammar][-1]
    assert '"Thursday 19 March"' in grammar and '"next Wednesday"' not in grammar
