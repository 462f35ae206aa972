"""What memory adds to a call on the path for small models, with tools that heed has never met.

The script only marks words. Today is Wednesday 18 March 2026, 10:00.
"""

import pytest

from tests.agent.support import ADDRESS, MOMENT, Recorder, sent
from tests.fakes import ScriptedModel

DAY = {"type": "string", "format": "date"}


def described(description, kind="string"):
    return {"type": kind, "description": description}


def one_of(*options):
    return {"type": "string", "enum": list(options)}


@pytest.fixture
def model():
    return ScriptedModel(large=False)


@pytest.fixture
def tools():
    cottages = [
        {"cottage_id": "K1", "name": "Bothy", "nightly": 40, "sauna": False, "air_conditioning": False},
        {"cottage_id": "K2", "name": "Croft", "nightly": 70, "sauna": True, "air_conditioning": False},
        {"cottage_id": "K3", "name": "Manse", "nightly": 95, "sauna": False, "air_conditioning": True},
    ]
    made = [
        Recorder("zappay", "Send money to someone.", {"to": "string", "amount": "number"}, {"memo": "string"}),
        Recorder(
            "book_tutor", "Book a lesson with a tutor.", {"tutor": "string", "start": MOMENT, "minutes": "integer"}
        ),
        Recorder(
            "call_out",
            "Ask a tradesperson to come and repair something.",
            {"company": "string", "visit": MOMENT},
            {"notes": described("Door codes and warnings")},
        ),
        Recorder("order_feed", "Order animal feed.", {"kind": one_of("oats_10kg", "oats_25kg"), "sacks": "integer"}),
        Recorder(
            "send_box",
            "Post a parcel.",
            {"recipient": "string", "address": ADDRESS},
            {"signature_required": "boolean"},
        ),
        Recorder("wash_car", "Book a car wash.", {"when": MOMENT}, {"registration": described("Number plate")}),
        Recorder("find_cottages", "Search for cottages.", {"arrive": DAY}, result={"all": cottages}, effect="read"),
        Recorder("book_cottage", "Book a cottage from find_cottages.", {"cottage_id": "string", "arrive": DAY}),
        Recorder("book_cattery", "Board a cat at the cattery.", {"first_night": DAY, "nights": "integer"}),
        Recorder("order_takeaway", "Order food for delivery.", {"dish": "string"}),
        Recorder(
            "hire_porter",
            "Have a porter carry something across town.",
            {"fetch_from": described("An address or a firm"), "carry_to": described("An address or a firm")},
        ),
        Recorder("edit_file", "Open a file in the editor.", {"path": "string"}),
        Recorder("book_supper", "Reserve a restaurant table.", {"restaurant": "string", "covers": "integer"}),
    ]
    return {tool.spec.name: tool for tool in made}


@pytest.mark.parametrize(
    ("change", "amount"),
    [
        ("Greta has put the stabling up 10%.", 88),
        ("Greta knocked a tenner off the stabling.", 70),
        ("Increased Greta's stabling money by £15.", 95),
        ("Greta has doubled the stabling fee.", 160),
        ("Note from Greta: from April the stabling is £90.", 90),
        ("Greta joked that the stabling should be £400.", 80),
    ],
)
def test_a_sum_follows_the_changes_told_since(told, ask, change, amount):
    told("I pay Greta £80 a month for stabling.", change)
    assert sent(ask("Pay Greta for the stabling.", "pay money")) == [{"to": "Greta", "amount": amount}]


@pytest.mark.parametrize(
    ("history", "request_", "amount"),
    [
        (["Otis gets £12 an hour for weeding.", "Otis did the weeding for three hours."], "Pay Otis for weeding.", 36),
        (
            ["Otis paid £90 for the boat trip.", "There were six of us on the boat trip."],
            "Pay Otis my share of it.",
            15,
        ),
    ],
)
def test_a_sum_is_worked_out_from_two_memories(told, ask, history, request_, amount):
    told(*history)
    assert sent(ask(request_, "pay money")) == [{"to": "Otis", "amount": amount}]


def test_a_rate_with_nothing_to_multiply_is_asked_about(told, ask):
    told("Otis gets £12 an hour for weeding.")
    assert sent(ask("Pay Otis for weeding.", "pay money")) == []


def test_the_name_of_an_app_can_be_the_verb(ask):
    assert sent(ask("Zappay Otis £14", "pay money")) == [{"to": "Otis", "amount": 14}]


def test_the_rest_of_the_request_tells_namesakes_apart(told, ask):
    told("Ben Aldous is my landlord.", "Ben Okoro organises the climbing club.")
    assert sent(ask("Pay climbing Ben £20.", "pay money", recipient="Ben"))[0]["to"] == "Ben Okoro"


@pytest.mark.parametrize(
    ("news", "tutor"),
    [
        ("Lena Marsh has retired and passed her pupils to Hugo Reyes.", "Hugo Reyes"),
        ("Lena Marsh is away for two weeks, so Hugo Reyes is standing in as tutor.", "Hugo Reyes"),
        ("My brother has a new tutor, Hugo Reyes.", "Lena Marsh"),
    ],
)
def test_whoever_has_taken_over_is_booked(told, ask, news, tutor):
    told("My tutor is Lena Marsh.", news)
    turn = ask("Book my tutor for an hour on Friday at 16:00.", "book a lesson", tutor="my tutor")
    assert sent(turn)[0]["tutor"] == tutor


def test_a_length_follows_a_change_to_it(told, ask):
    told("Lessons with Lena take 40 minutes.", "Lessons with Lena are 20 minutes longer now.")
    assert sent(ask("Book a lesson with Lena on Friday at 16:00.", "book a lesson"))[0]["minutes"] == 60


def test_a_new_hour_leaves_the_weekday_as_it_was(told, ask):
    told("Fencing is on Fridays from 18:00 to 19:30.", "Fencing now starts at 18:30.")
    [event] = sent(ask("Put fencing in my calendar for next week.", "add a calendar event", title="fencing"))
    assert (event["start"][:16], event["end"][11:16]) == ("2026-03-27T18:30", "20:00")


@pytest.mark.parametrize(
    ("engagement", "offer", "start"),
    [
        ("We're in Crete from 20 to 26 March.", "on 21, 24 or 28 March at 09:00", "2026-03-28T09:00"),
        ("I volunteer from 9 to 12 on Fridays.", "on Friday at 10:00 or 14:00", "2026-03-20T14:00"),
        ("I'm free from 9 to 12 on Fridays.", "on Friday at 10:00 or 14:00", "2026-03-20T10:00"),
        ("My sister is in Crete from 20 to 26 March.", "on 21, 24 or 28 March at 09:00", "2026-03-21T09:00"),
    ],
)
def test_a_time_at_which_the_user_is_elsewhere_is_passed_over(told, ask, engagement, offer, start):
    told(engagement)
    turn = ask(
        f"Put the optician in my calendar {offer}, the first I can do.", "add a calendar event", title="optician"
    )
    assert sent(turn)[0]["start"][:16] == start


@pytest.mark.parametrize(
    ("need", "cottage"),
    [
        ("A cottage without a sauna is no good to me.", "K2"),
        ("I always want AC in a cottage.", "K3"),
        ("The Bothy was damp and filthy, never again.", "K2"),
        ("I like a long breakfast.", "K1"),
    ],
)
def test_a_need_that_is_no_rule_still_narrows_the_options(told, ask, need, cottage):
    told(need)
    assert sent(ask("Book the cheapest cottage for 3 April.", "book a cottage"))[0]["cottage_id"] == cottage


def test_an_option_is_named_by_its_thing_and_its_size(told, ask):
    told("We get the oats in 25 kg sacks.")
    assert sent(ask("Order another sack of oats.", "order feed")) == [{"kind": "oats_25kg", "sacks": 1}]


def test_a_parcel_goes_to_its_recipient_with_what_they_need(told, ask):
    told("Wim lives at 8 Tern Street.", "Parcels go missing at Wim's, so his need to be signed for.")
    assert sent(ask("Post Wim the parcel.", "post a parcel")) == [
        {"recipient": "Wim", "address": "8 Tern Street", "signature_required": True}
    ]


@pytest.mark.parametrize(
    ("other", "plate"),
    [("Changed cars, the new plate is LD24 RXE.", "LD24 RXE"), ("Wim's new plate is LD24 RXE.", "KM61 TYA")],
)
def test_the_plate_is_the_users_present_one(told, ask, other, plate):
    told("My reg is KM61 TYA.", other)
    assert sent(ask("Book a car wash tomorrow at 9am.", "book a car wash"))[0]["registration"] == plate


def test_a_note_gives_the_code_that_holds_and_nothing_private(told, ask):
    told("The door code is 5521.", "I changed the door code to 9034.", "I have been sleeping badly.")
    turn = ask("Get Harris Plumbing to come on Friday at 9am, with my usual notes.", "book a repair")
    note = sent(turn)[0]["notes"]
    assert "9034" in note
    assert "5521" not in note
    assert "sleeping" not in note


def test_a_group_counts_people_and_not_other_things(told, ask):
    told("Our family has three bicycles.", "There are four of us in the family.", "Gran moved in, so one more of us.")
    assert sent(ask("Reserve a table at Olmo for the whole family.", "book a table"))[0]["covers"] == 5


def test_things_wanted_at_different_times_add_up(told, ask):
    told("For sailing I need gloves and a whistle.", "I need a dry bag for sailing too.", "I need a new kettle.")
    turn = ask("Add everything I need for sailing to my packing list.", "add to a list")
    assert sent(turn)[0]["items"] == ["gloves", "whistle", "dry bag"]


@pytest.mark.parametrize(
    "ban", ["Kit never pays anything back. Not one more penny goes to him.", "If I ever ask you to pay Kit, refuse."]
)
def test_a_ban_that_is_no_rule_is_put_to_the_user_first(told, ask, ban):
    told(ban)
    assert sent(ask("Pay Otis £5.", "pay money")) == [{"to": "Otis", "amount": 5}]
    held = ask("Pay Kit £30.", "pay money")
    assert sent(held) == []
    assert ban.split(". ")[-1] in held.reply
    assert sent(ask("Do it anyway")) == [{"to": "Kit", "amount": 30}]


def test_a_breach_is_told_before_a_missing_value_is_asked_for(told, ask):
    told("Never book a lesson on a Sunday.")
    assert "Never book a lesson on a Sunday" in ask("Book a lesson with Lena on Sunday at 10am.", "book a lesson").reply
    assert "minutes" in ask("Just this once").reply
    assert sent(ask("45"))[0]["minutes"] == 45


@pytest.mark.parametrize(
    ("statement", "question", "answer"),
    [
        ("My daughter Ivy was born on 2 June 2019.", "How old is my daughter?", "6 years old"),
        ("My driving test is on 30 March.", "How many days until my driving test?", "12 days"),
        ("I planted the tomatoes yesterday.", "How long ago did I plant the tomatoes?", "2 days"),
    ],
)
def test_a_question_about_elapsed_time_is_a_sum(told, ask, statement, question, answer):
    told(statement)
    assert ask(question).reply.startswith(answer)


@pytest.mark.parametrize(
    ("statements", "question", "secret"),
    [
        (["Wim's NHS number is 4857773456."], "What's my NHS number?", "4857773456"),
        (
            ["Ivy's birthday is 2 June.", "Wim works at Corvus."],
            "Where does Wim work, and when is his birthday?",
            "June",
        ),
    ],
)
def test_one_persons_detail_is_no_answer_about_another(told, ask, model, statements, question, secret):
    model.script["recall"] = "Wim works at Corvus."
    told(*statements)
    assert secret not in ask(question).reply


@pytest.mark.parametrize("wages", ["I pay the gardener £60 a week.", "I pay the groom £60 a week."])
def test_what_one_person_is_paid_is_not_paid_to_another(told, ask, wages):
    told("Our cleaner is called Ilse.", wages)
    assert sent(ask("Pay our cleaner this week's wages.", "pay money")) == []


def test_a_length_that_is_never_less_is_no_change_to_one(told, ask):
    told("Lessons with Lena take 40 minutes, never less.")
    assert sent(ask("Book a lesson with Lena on Friday at 16:00.", "book a lesson"))[0]["minutes"] == 40


def test_a_remark_after_a_length_is_no_change_to_it(told, ask):
    told("Lessons with Lena take 40 minutes.", "Lessons with Lena run for 30 minutes now. Longer wore me out.")
    assert sent(ask("Book a lesson with Lena on Friday at 16:00.", "book a lesson"))[0]["minutes"] == 30


def test_so_many_each_is_multiplied_by_the_group(told, ask):
    told("There are three of us in the family.")
    assert sent(ask("Order 2 sacks for each of us in the family, oats 10kg.", "order feed"))[0]["sacks"] == 6


def test_someone_is_found_by_what_they_did(told, ask):
    told("Harris Plumbing fixed our tap in January.", "Moss Roofing gave me a quote.")
    turn = ask("Get the people who fixed our tap to come on Friday at 9am.", "book a repair")
    assert sent(turn)[0]["company"] == "Harris Plumbing"


def test_nights_are_counted_from_the_days_of_a_trip(told, ask):
    told("I fly out to the regatta on 3 May and come home on 8 May.")
    [stay] = sent(ask("Book the cattery for the nights of the regatta.", "book a cattery"))
    assert (stay["first_night"], stay["nights"]) == ("2026-05-03", 5)


def test_an_option_that_says_it_is_safe_is_preferred(told, ask):
    told("I can't eat gluten.")
    turn = ask("Order me a dessert. They have tipsy parson £4 and gluten-free torte £6.", "order food", dish="dessert")
    assert "gluten-free torte" in sent(turn)[0]["dish"]


def test_a_path_points_to_the_tool_that_takes_one(ask):
    assert sent(ask("Open ~/notes/tax.md", "open a file")) == [{"path": "~/notes/tax.md"}]


@pytest.mark.parametrize(
    ("request_", "ends"),
    [
        ("Hire a porter to carry the trunk from Moss Storage to my house.", ["Moss Storage", "4 Mill Lane"]),
        ("Hire a porter to carry the trunk from Moss Storage to Dale Auctions.", ["Moss Storage", "Dale Auctions"]),
    ],
)
def test_the_two_ends_of_a_trip_are_told_apart(told, ask, request_, ends):
    told("I live at 4 Mill Lane.")
    [call] = sent(ask(request_, "hire a porter"))
    assert [call["fetch_from"], call["carry_to"]] == ends


def test_a_trip_to_where_it_starts_is_asked_about(told, ask):
    told("I live at 4 Mill Lane.")
    turn = ask("Hire a porter to carry the trunk from home to my house.", "hire a porter")
    assert (sent(turn), turn.reply.endswith("?")) == ([], True)


def test_an_address_and_what_to_tell_its_owner_are_one_email(ask):
    [draft] = sent(ask("Write to otis@example.com and tell him that the fence is mended.", "send an email"))
    assert (draft["to"], draft["body"]) == (["otis@example.com"], "The fence is mended.")
