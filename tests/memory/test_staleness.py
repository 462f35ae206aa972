"""Staleness as a user meets it: things are said, and memories change state. The model is down unless a test says so."""

from datetime import timedelta

import pytest

from assistant.domain.mechanisms import Mechanisms
from assistant.models.protocols import ModelInfo
from assistant.service import learn
from tests.conftest import NOW


@pytest.fixture
def say(heed, clock):
    """Says each text a day after the last, and gives the first memory of each."""

    def said(*texts, at=None, conversation=None, **fields):
        ids = []
        for text in texts:
            clock.moment += timedelta(days=1)
            chat = conversation or heed.transcript.start_conversation()
            message = heed.transcript.add(chat, "user", text, at or clock.now(), **fields)
            learn.enqueue(heed, message)
            learned = learn.catch_up(heed)[message.id]
            ids.append((learned.saved + learned.reinforced)[0])
        return ids

    return said


def states(heed, ids):
    return [memory.status for memory in heed.memories.many(ids)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live at 4 Mill Lane.", "We've moved to 9 Quay Street."),
        ("I live at 4 Mill Lane.", "My address is 9 Quay Street."),
        ("I live at 4 Mill Lane, Leeds.", "I moved to York last week."),
        ("I live at 4 Mill Lane.", "Change my address to 9 Quay Street."),
        ("I live at 4 Mill Lane.", "We're at 9 Quay Street now."),
        ("My dentist is Dr Lund.", "Dr Varga has taken over as my dentist."),
        ("My cleaner gets £40 a visit.", "It's £45 for the cleaner these days."),
        ("I live in Leeds.", "I live in York now."),
        ("I live in Leeds.", "I used to live in Leeds but now I live in York."),
        ("I live in Leeds.", "I don't live in Leeds any more."),
        ("My sister Ana lives in Oslo.", "My sister has moved to Bergen."),
        ("My sister Ana lives in Oslo.", "Ana has moved to Bergen."),
        ("I work at Halden.", "first day at corvus today, nice people"),
        ("I work at Halden.", "I quit my job today."),
        ("I work at Halden.", "I left Halden."),
        ("My dentist is Dr Lund.", "My dentist is Dr Varga."),
        ("My dentist is Dr Lund, lund@example.com.", "Changed dentist. It's Dr Varga now."),
        ("Neil Foster is my accountant.", "My new accountant is Ida Brandt."),
        ("My rent is 900.", "My rent is 950 now."),
        ("I drink oat milk in coffee", "actually I've switched to soya milk"),
        ("I live at 4 Mill Lane.", "first night at 9 quay street, handed the old keys back this morning"),
        ("The gym costs me £30 a month.", "Renewed the gym and it will be £36 a month."),
        ("Our contents insurance is with Harbourline.", "Moved the contents insurance over to Penmark."),
        ("Tax forms go to Ida, ida@example.com.", "Ida has retired, tax forms go to noor@example.com from now on."),
        ("My rent is 900.", "Rent went up by 50 to 950."),
        ("My phone number is 07700 900123.", "New number: 07700 900456"),
        ("I'm vegetarian.", "I'm vegan now."),
        ("I'm vegetarian.", "I'm not vegetarian any more."),
        ("I love olives.", "I can't stand olives now."),
        ("I hate olives.", "I love olives now."),
        ("I drink coffee every morning.", "I've given up coffee."),
        ("I swim on Mondays.", "I've quit swimming."),
        ("I signed up for the Greenleaf veg box.", "I cancelled Greenleaf."),
        ("I have a motorbike.", "I sold the motorbike."),
        ("My favourite tea is Assam.", "My favourite tea is sencha."),
        ("Choir is on Tuesdays at 19:00.", "Choir has moved to Fridays at 18:00."),
        ("Bin day is Tuesday.", "Bin day is Thursday."),
        ("My locker number is 41.", "Correction: my locker number is 14, not 41."),
        ("Piano lessons cost 30 each.", "Piano lessons have gone up from 30 to 35."),
        ("Invoices go to pay@example.com.", "Invoices now go to bills@example.com."),
        ("The spare key is under the blue pot.", "I moved the spare key to the shed."),
        ("The spare key is under the blue pot.", "The spare key is in the shed now."),
        ("My flight is on 12 June at 09:40.", "My flight has been moved to 14 June."),
        ("I prefer window seats.", "I prefer aisle seats now."),
        ("Our broadband is with Zen.", "We switched broadband to Hyperoptic."),
        ("Our broadband is with Zen.", "We switched from Zen to Hyperoptic."),
        ("I live at 4 Mill Lane.", "we finally moved!! 9 quay street, come visit"),
        ("My office is at 12 Dock Road.", "company relocated over the weekend, were at 40 king street"),
        ("I work at Halden, 12 Dock Road.", "survived my first week at corvus!!"),
        ("My gym is PureFit.", "Cancelled PureFit and joined Ironworks."),
        ("Our electricity is with Voltara.", "We've switched electricity supplier to Brightwatt."),
        ("My library card number is 558201.", "Lost my library card, the replacement is number 990114."),
        ("我的牙医是王医生。", "我换牙医了，现在是李医生。"),
        ("我住在杭州。", "我搬到成都了。"),
        ("Vivo en Sevilla.", "Ahora vivo en Bilbao."),
        ("My studio is at 4 Mill Lane.", "unpacking in the studio, 9 quay street is freezing"),
        ("Dad lives at 4 Mill Lane.", "Dad's flat is sold and he is happy at 9 Quay Street."),
        ("I get my bread from Hartley.", "Hartley has gone out of business, so I tried the market."),
        ("I order paper from Ines, ines@example.com.", "my mail to ines bounced, she only uses i.reis@example.org"),
        ("The locker is 30 a month, paid to Boxwell.", "Boxwell have bumped the locker to 35 a month."),
        ("负责报销的是陈静。", "陈女士调走了，以后报销由刘洋负责。"),
    ],
)
def test_a_firm_change_retires_the_old_fact_and_links_it(heed, say, old, new):
    before, after = heed.memories.many(say(old, new))
    assert (before.status, before.replaced_by, after.status) == ("stale", after.id, "active")
    assert before.reason


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Leeds.", "My brother has moved to York."),
        ("I live in Leeds.", "I'm thinking of moving to York."),
        ("I live in Leeds.", "I haven't moved to York."),
        ("I live in Leeds.", "I live at 4 Mill Lane."),
        ("I live in Leeds.", "I've moved to Linux."),
        ("I live at 4 Mill Lane.", 'Mum texted: "I have moved to 9 Quay Street"'),
        ("I work at Halden.", "I also work at the Corvus Arms on Saturdays."),
        ("I work at Halden.", "I'm working at Starbucks today."),
        ("My dentist is Dr Lund.", "I cancelled my dentist appointment."),
        ("My rent is 900.", "The rent for my studio is 300."),
        ("I swim on Mondays.", "I also swim on Fridays now."),
        ("I swim on Mondays.", "I haven't quit swimming."),
        ("I swim on Mondays.", "My brother quit swimming."),
        ("I have yoga on Mondays.", "I cancelled yoga today."),
        ("Choir is on Tuesdays at 19:00.", "Choir has moved to 20:00 this week."),
        ("I drink coffee every morning.", "I don't drink coffee after 3pm any more."),
        ("I keep the passport in the bureau.", "I keep the ladder in the cellar."),
        ("I play in a band.", "Our drummer quit the band."),
        ("My office is at 12 Dock Road.", "I live at 4 Mill Lane now."),
        ("I live at 4 Mill Lane.", "Spent the day carrying boxes for Dev. He's at 8 Foundry Lane now."),
        ("My bike helmet is red.", "I sold my bike."),
        ("My friend is called Ana.", "My friend is called Bea."),
        ("I paid 40 for petrol.", "I paid 55 for petrol."),
        ("I ran 5 km today.", "I ran 5 km today."),
        ("Ana Reis is the vet I use: reis@example.com.", "Ana Rios is the tutor I use: rios@example.com."),
        ("我住在杭州。", "我妹妹搬到了成都。"),
        ("My studio is at 4 Mill Lane.", "Unpacking at the flat, 9 Quay Street is freezing."),
        ("My studio is at 4 Mill Lane.", "Had lunch at 9 Quay Street."),
        ("I live in Leeds.", "Leeds library has closed down."),
        ("I get my bread from Hartley.", "Hartley has closed down for the summer."),
        ("I order paper from Ines, ines@example.com.", "Ines also has a new address, i.reis@example.org."),
        ("I order paper from Ines, ines@example.com.", "Ines gave me the new email for Tom, tom@example.org."),
        ("负责报销的是陈静。", "以后招聘由刘洋负责。"),
    ],
)
def test_both_stay_true(heed, say, old, new):
    ids = say(old, new)
    assert len(set(ids)) == 2
    assert states(heed, ids) == ["active", "active"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("My rent is 900.", "My rent went up by 50."),
        ("My studio is at 4 Mill Lane.", "gave back the old keys, loving it here at 9 quay street"),
        ("Parking at Quayside costs 80 a month.", "Quayside took 10 off the monthly rate."),
        ("There are six of us in the quiz team.", "Ravi has left the quiz team."),
        ("Our quiz team has six members.", "Two new people joined the quiz team."),
        ("My office is at 12 Dock Road.", "I've got a new job at Corvus."),
        ("I swim on Mondays and run on Fridays.", "I've quit swimming."),
        ("I live in Leeds and work at Halden.", "I moved to York."),
        ("I live at 4 Mill Lane.", "I'm staying at 9 Quay Street for now."),
    ],
)
def test_a_partial_change_only_casts_doubt(heed, say, old, new):
    before, after = heed.memories.many(say(old, new))
    assert (before.status, before.replaced_by, after.status) == ("doubtful", after.id, "active")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "I owe Pia £2 a length, her email is pia@example.org.",
            "pia did 30 lengths, thought ten, im going to be poor",
        ),
        ("The van is insured with Harbourline.", "Switched the house insurance to Penmark."),
        ("I live at 4 Mill Lane.", "Helped Tom move today. New address: 9 Quay Street."),
        ("My rent is 900.", "The agent wanted to put the rent up to 990 but I said no."),
    ],
)
def test_a_new_value_on_another_matter_changes_nothing(heed, say, old, new):
    assert states(heed, say(old, new))[0] == "active"


def test_repeats_collapse_and_different_amounts_do_not(heed, say):
    wordings = [
        "My rent is 900.",
        "my rent is 900",
        "I pay 900 in rent.",
        "Rent is 900 a month.",
        "The rent is still 900.",
    ]
    assert len(set(say(*wordings, "As I said, my rent costs 900."))) == 1
    say("My rent is 950 now.")
    assert [memory.text for memory in heed.memories.listing(("active", "doubtful"))] == ["My rent is 950 now."]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("My rent is 900.", "My rent is 900, due on the first."),
        ("I prefer tea over coffee.", "I prefer coffee over tea."),
        ("I'm allergic to nuts.", "My son is allergic to nuts."),
    ],
)
def test_a_statement_that_says_more_is_no_repeat(say, old, new):
    assert len(set(say(old, new))) == 2


@pytest.mark.parametrize("introduction", ["My sister is called Ana.", "Ana is my sister."])
@pytest.mark.parametrize(("first", "then"), [("Ana", "My sister"), ("My sister", "Ana")])
def test_a_name_and_a_relation_are_one_person(heed, say, introduction, first, then):
    ids = say(introduction, f"{first} lives in Oslo.", f"{then} has moved to Bergen.")
    assert states(heed, ids) == ["active", "stale", "active"]


def test_with_two_sisters_the_relation_names_neither(heed, say):
    ids = say("My sister is called Ana.", "Bea is my sister.", "Ana lives in Oslo.", "My sister has moved to Bergen.")
    assert states(heed, ids)[2] == "active"


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("went to the dentist, she gave my little girl two fillings", "daughter"),
        ("The doctor says my father needs more iron.", "father"),
        ("The doctor is away until June.", "doctor"),
        ("Dans les trains, je préfère toujours le couloir.", "user"),
        ("Volunteered at Harbour Friends Trust this week.", "user"),
        ("王阿姨住在杭州。", "王阿姨"),
    ],
)
def test_the_subject_is_whom_it_is_about(heed, say, text, subject):
    assert heed.memories.get(say(text)[0]).subject == subject


def test_an_old_fact_mentioned_later_is_itself_stale(heed, say):
    assert states(heed, say("I live at 4 Mill Lane.", "Back in 2015 I lived at 9 Quay Street.")) == ["active", "stale"]


def test_each_change_links_to_the_next(heed, say):
    ids = say("I live in Leeds.", "I moved to York.", "I moved to Hull.", "I live in Leeds again now.")
    assert [memory.replaced_by for memory in heed.memories.many(ids)] == [*ids[1:], None]


@pytest.mark.parametrize("words", ["Choir is back to the usual day.", "never mind that choir change, it fell through"])
def test_a_change_taken_back_restores_the_earlier_fact(heed, say, words):
    ids = say("Choir is on Tuesdays at 19:00.", "Choir has moved to Fridays at 18:00.", words)
    assert states(heed, ids) == ["active", "stale", "active"]


def test_a_move_that_falls_through(heed, say):
    ids = say("I live in Leeds.", "We're moving to York.", "The move fell through.")
    assert states(heed, ids) == ["active", "stale", "active"]


def test_a_correction_without_a_topic_is_about_the_last_thing_said(heed, say):
    chat = heed.transcript.start_conversation()
    ids = say("My desk is number 7.", "My locker is number 41.", "Sorry, I meant 14.", conversation=chat)
    assert states(heed, ids) == ["active", "stale", "active"]


def test_a_correction_of_a_request_is_not_kept(heed):
    message = heed.transcript.add(heed.transcript.start_conversation(), "user", "Sorry, I meant Friday", NOW)
    learn.enqueue(heed, message)
    assert learn.catch_up(heed)[message.id].saved == ()


def test_a_temporary_fact_shadows_the_lasting_one_and_lapses(heed, say, clock):
    ids = say("I live at 4 Mill Lane.", "I'm staying at 9 Quay Street for three weeks.")
    assert states(heed, ids) == ["stale", "active"]
    clock.moment += timedelta(weeks=4)
    assert states(heed, ids) == ["active", "stale"]


def test_a_shadowed_fact_can_be_replaced_for_good(heed, say, clock):
    ids = say("I live at 4 Mill Lane.", "I'm staying at 9 Quay Street for three weeks.", "We moved to 2 Fern Road.")
    clock.moment += timedelta(weeks=4)
    assert states(heed, ids) == ["stale", "stale", "active"]


def test_a_change_from_a_later_date_waits_for_it(heed, say, clock):
    ids = say("My rent is 900.", "From 1 June my rent is 950.")
    assert states(heed, ids)[0] == "active"
    clock.moment += timedelta(days=90)
    assert states(heed, ids) == ["stale", "active"]


def test_recency_goes_by_when_it_was_said(heed, say):
    (current,) = say("I live at 4 Mill Lane.")
    (imported,) = say("We moved to 9 Quay Street.", at=NOW - timedelta(days=400), origin="import")
    assert states(heed, [current, imported]) == ["active", "stale"]
    assert heed.memories.get(imported).replaced_by == current


def test_another_agent_only_casts_doubt_and_another_speaker_not_even_that(heed, say):
    (home,) = say("I live at 4 Mill Lane.")
    say("I moved to 2 Fern Road.", origin="import", speaker="Mina")
    assert states(heed, [home]) == ["active"]
    say("The user moved to 9 Quay Street.", origin="agent")
    assert states(heed, [home]) == ["doubtful"]


def test_the_mechanism_can_be_switched_off(heed, say):
    heed.mechanisms = Mechanisms(staleness=False)
    assert states(heed, say("My rent is 900.", "My rent is 950 now.")) == ["active", "active"]


UNCLEAR = ("My weekday evenings are free.", "Lately my weekday evenings are packed.")


def test_with_a_small_model_embeddings_only_cast_doubt(heed, say, model):
    model.info = ModelInfo("small", local=True, tool_calls=False, grammar=True, large=False, context_tokens=4096)
    assert states(heed, say(*UNCLEAR)) == ["doubtful", "active"]
    assert model.requests == []


@pytest.mark.parametrize(("answer", "status"), [("ended", "stale"), ("unsure", "doubtful"), ("holds", "active")])
def test_a_capable_model_settles_what_code_cannot(heed, say, model, answer, status):
    model.script["bearing"] = answer
    assert states(heed, say(*UNCLEAR)) == [status, "active"]


def test_what_code_can_settle_costs_no_model_call(say, model):
    model.info = ModelInfo("small", local=True, tool_calls=False, grammar=True, large=False, context_tokens=4096)
    say("I live in Leeds.", "I keep bees.", "I moved to York.", "My rent is 900.", "My rent is 950 now.")
    assert model.requests == []


def test_a_local_only_memory_never_reaches_a_hosted_model(heed, say, model):
    (private,) = say(UNCLEAR[0])
    heed.memories.set_local_only(private, True)
    model.info = ModelInfo("hosted", local=False, tool_calls=True, grammar=False, large=True, context_tokens=8192)
    model.requests.clear()
    say(UNCLEAR[1])
    assert "free" not in model.shown()
