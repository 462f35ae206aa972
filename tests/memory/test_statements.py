from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.domain.messages import Message
from assistant.memory.statements import statements_in
from assistant.rules.reader import is_standing
from tests.conftest import NOW


def read(text, **fields):
    return statements_in(Message(1, 1, "user", text, NOW, **fields), is_standing)


def kept(text):
    return [text[statement.start : statement.end] for statement in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Rang the gas people about my customer number. It's 5512094, apparently.",
        "Helped my cousin move. New address: 4 Mill Lane.",
        "I've changed dentists. I see Dr Varga now.",
        "Never book anything on Sunday mornings. That's when I row.",
        "Booked Lisbon! The train leaves on 4 May at 07:10.",
        "long day lol, anyway teh boiler guy is called wojtek and hes on 07700 900321 if it goes again",
        "sorted the loft, put the deeds in the green box, so tired",
        "Mia nonna abita a Trieste.",
        "Mam alergię na orzechy",
        "私は猫アレルギーです。",
        "我妈妈的生日是五月三号，她喜欢百合。",
        "Vegetarian since 2019.",
        "I'm pregnant",
        "Take 20mg of citalopram daily",
        "Use my work card for taxis.",
        "I'm thinking of moving to Ghent.",
        "If I'm late, I'd like a text.",
        "Order flowers for my mum. She loves tulips.",
    ],
)
def test_what_belongs_together_is_kept_as_one(text):
    assert kept(text) == [text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I'm vegan. I live in Leeds.", ["I'm vegan.", "I live in Leeds."]),
        ("I live in Leeds and my dentist is Dr Varga.", ["I live in Leeds", "my dentist is Dr Varga."]),
        ("Hi! I keep bees. What's the weather like?", ["I keep bees."]),
        ("Any dinner ideas? I'm allergic to celery.", ["I'm allergic to celery."]),
        ("I'm coeliac, find me a bakery.", ["I'm coeliac"]),
        ("Remember that bin day is Tuesday.", ["bin day is Tuesday."]),
        ("Send tulips to my aunt Vera at 4 Mill Lane tomorrow.", ["my aunt Vera at 4 Mill Lane"]),
        ("Email my landlord, rao@example.com, about the leak.", ["my landlord, rao@example.com"]),
        ("What can I get my daughter Mila, who is allergic to wool?", ["my daughter Mila, who is allergic to wool"]),
        ("I'm allergic to bees so if I ever got stung I'd need my pen", ["I'm allergic to bees"]),
        ("I would hike it if I could but I have a bad hip", ["I have a bad hip"]),
        ("Dentist: Dr Varga\nVet: Dr Moss", ["Dentist: Dr Varga", "Vet: Dr Moss"]),
    ],
)
def test_a_fact_is_lifted_out_of_what_surrounds_it(text, expected):
    assert kept(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "ok, cool",
        "What do you know about me?",
        "Book a table for two at eight.",
        "Order the cheapest soup. They have leek at 4 and tomato at 5.",
        "Text my brother that I'm running late.",
        "make it 11",
        "11:30",
        "no that's wrong",
        "I'll take the second one",
        "I want you to forget that I was ill. The rest of what I said stands.",
        "Tuesday",
        "yes, just this once",
        "Forget what I said about the interview. Don't mention it again.",
        "What if I lived in Paris?",
        "If I ever retired I might move to Ghent.",
        "If I won the lottery I'd buy a boat.",
        'Jo wrote: "From now on I only fly first class."',
        "2026-03-01 10:00:01 ERROR driver not found",
    ],
)
def test_nothing_is_kept(text):
    assert kept(text) == []


@pytest.mark.parametrize(
    ("text", "kind", "subject", "attribute"),
    [
        ("I live at 4 Mill Lane.", "fact", "user", "home"),
        ("Home is 4 Mill Lane.", "fact", "user", "home"),
        ("We've moved in with my sister at 4 Mill Lane.", "fact", "user", "home"),
        ("at last, 4 mill lane feels like home", "fact", "user", "home"),
        ("My sister lives in Oslo.", "fact", "sister", "home"),
        ("Helped my cousin move. New address: 4 Mill Lane.", "fact", "cousin", "home"),
        ("Visited Mum. She's settled in at 4 Mill Lane.", "fact", "mother", "home"),
        ("wojtek moved to Gdansk", "fact", "wojtek", "home"),
        ("My colleague Ines works at Corvus now.", "fact", "ines", "employer"),
        ("My dentist is Dr Okafor.", "fact", "user", "dentist"),
        ("Sorted my aunt's pills. Switched pharmacy to Boots. She hated the old one.", "fact", "aunt", "pharmacy"),
        ("Ines's birthday is 3 May.", "fact", "ines", "birthday"),
        ("Choir practice has moved to Fridays.", "fact", "user", None),
        ("I keep my files stored on a stick.", "fact", "user", None),
        ("I love olives.", "preference", "user", None),
        ("Never book meetings before 10.", "rule", "user", None),
        ("I had my tetanus jab yesterday.", "event", "user", None),
        ('Mum texted: "my new address is 4 Mill Lane"', "fact", "mother", None),
        ("我妹妹住在成都。", "fact", "sister", "home"),
    ],
)
def test_kind_subject_and_attribute(text, kind, subject, attribute):
    (statement,) = read(text)
    assert (statement.kind, statement.subject, statement.attribute) == (kind, subject, attribute)


def test_another_speaker_is_the_subject_of_their_own_words():
    assert read("I adopted a kitten.", origin="import", speaker="Mina")[0].subject == "mina"


def test_times_count_from_when_it_was_said():
    assert read("I had my tetanus jab yesterday.")[0].happened_at == datetime(2026, 3, 17, tzinfo=NOW.tzinfo)
    assert read("I'm staying at 4 Mill Lane for two weeks.")[0].valid_until == NOW + timedelta(weeks=2)


@pytest.mark.parametrize(
    "text",
    [
        "I've lived in Leeds for ten years.",
        "I'm allergic to wasps, the swelling lasts for three days.",
        "My gate code is 4471 and I'm off to Rome next week.",
        "The antibiotics work for five days at a time.",
        "My sister's birthday is next week.",
        "We're moving to York next week.",
        "I usually work Monday through Friday.",
        "Never book a hotel for 5 nights or more.",
    ],
)
def test_a_lasting_fact_does_not_lapse_with_a_period_beside_it(text):
    assert read(text)[0].valid_until is None


def test_an_absence_holds_before_it_starts():
    (away,) = read("I'm away all of next week.")
    assert away.valid_from is None
    assert away.valid_until > NOW + timedelta(days=7)


WORDS = "I my sister live in Leeds moved to 4 Mill Lane . , ? and but if were I'd not remember that \" \n 我 。 book it"


@given(st.lists(st.sampled_from(WORDS.split(" ")), max_size=25).map(" ".join) | st.text(max_size=80))
def test_spans_are_in_the_message_and_never_overlap(text):
    edges = [edge for statement in read(text) for edge in (statement.start, statement.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    assert all(part.strip() for part in kept(text))


def test_the_middle_of_a_long_document_is_kept_in_passages():
    text = "".join(f"Crate {number} holds jam. " for number in range(800))
    found = kept(text + "What is in them?")
    assert " ".join(found) == text.strip()
    assert len(found) < 60
