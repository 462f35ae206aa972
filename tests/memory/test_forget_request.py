import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.memory.forget_request import read_request
from assistant.memory.query import telling_words


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("Forget what I said about the surgery.", "surgery"),
        ("pls forget my salary", "salary"),
        ("Could you forget that I have a tattoo?", "tattoo"),
        ("I'd like you to forget everything about Marek.", "marek"),
        ("Erase the loan from your memory.", "loan"),
        ("Delete what I told you about Marek, it's private.", "marek"),
        ("Wipe anything you know about my divorce", "divorce"),
        ("I don't want you to remember my weight.", "weight"),
        ("Stop remembering that I smoke", "smoke"),
        ("Actually, forget I ever mentioned the lawsuit.", "lawsuit"),
        ("I told you about my divorce. Please forget it.", "divorce"),
        ("I smoke, but please forget that.", "smoke"),
        ("Forget about the loan and don't mention it again.", "loan"),
        ("Forget that I smoke, but keep the asthma.", "smoke"),
        ("Can you wipe the bit about my tattoo?", "tattoo"),
        ("That thing about the loan, forget it.", "loan"),
        ("I never told you about the loan, ok? Erase it.", "loan"),
        ("Drop what I told you about the loan.", "loan"),
        ("Scrub everything about Marek.", "marek"),
        ("Delete all the data about my divorce", "divorce"),
        ("Get rid of what you've got on Marek.", "marek"),
        ("Take my salary out of your memory.", "salary"),
        ("Pretend I didn't mention the lawsuit.", "lawsuit"),
        ("Strike the lawsuit from the record.", "lawsuit"),
        ("I smoke. Actually, wipe that.", "smoke"),
        ("I shouldn't have told you about the loans. Forget them, sums and all.", "loans"),
        ("请忘掉我说过的面试的事。", "面试"),
        ("把我怀孕的事忘了吧", "怀孕"),
        ("删除关于贷款的记忆", "贷款"),
        ("Olvida lo que te dije sobre la entrevista.", "entrevista"),
        ("Bitte vergiss meine Scheidung.", "scheidung"),
        ("Oublie mon salaire.", "salaire"),
    ],
)
def test_a_request_and_its_topic(text, topic):
    request = read_request(text)
    assert (request.scope, telling_words(request.topic)) == ("topic", [topic])


@pytest.mark.parametrize(
    ("text", "scope"),
    [
        ("Forget that.", "previous"),
        ("Forget all that.", "previous"),
        ("wipe that", "previous"),
        ("Scrub that, please.", "previous"),
        ("You didn't hear that from me.", "previous"),
        ("Pretend you never heard that.", "previous"),
        ("That was off the record.", "previous"),
        ("Don't store that.", "previous"),
        ("Forget what I just said.", "latest"),
        ("忘掉我刚才说的", "latest"),
        ("Forget this conversation", "conversation"),
        ("Forget everything you know about me.", "everything"),
        ("Delete all my memories.", "everything"),
        ("清除所有记忆", "everything"),
    ],
)
def test_a_request_without_a_topic(text, scope):
    assert read_request(text).scope == scope


@pytest.mark.parametrize(
    "text",
    [
        "Don't forget to buy milk.",
        "Please don't forget that I'm vegan.",
        "Never forget my anniversary.",
        "I always forget my keys.",
        "Forgot my umbrella again.",
        "Don't remember where I parked.",
        "Remind me or I'll forget the tickets.",
        "Did you forget my address?",
        "Forget it.",
        "Oh, forget about it",
        "Forget the taxi, I'll walk.",
        "Forget that, make it 11.",
        "Forget my diet for tonight.",
        "Forget-me-nots are my favourite flowers.",
        'She told me "forget about your job".',
        "If I ask for cake, forget the icing.",
        "Delete the dentist from my calendar.",
        "Remove the memory card from my shopping list.",
        "The meeting is off. Delete it.",
        "The dentist said it's cancelled, delete it.",
        "The meeting is off. Delete that.",
        "Forget the taxi and book me a train.",
        "Forget my usual, get me a pizza.",
        "Forget my usual and get me a pizza instead.",
        "Remind me to relax and forget about work.",
        "I stand up to speak and forget what I said.",
        "Wipe that table.",
        "Wipe my laptop.",
        "Scrub the floor on Sunday.",
        "Erase my dentist from the calendar.",
        "Delete everything about the trip from my calendar.",
        "I never said that I was tired.",
        "I never told you about my sister, she lives in Leeds.",
        "别忘了买牛奶。",
        "我总是忘记带钥匙。",
        "我把钥匙忘了。",
        "忘了告诉你，我搬家了。",
        "Vergiss nicht die Milch.",
        "No olvides la leche.",
    ],
)
def test_no_request(text):
    assert read_request(text, or_possible=True) is None


@pytest.mark.parametrize(
    "text",
    [
        "Delete that.",
        "Scratch that",
        "I never said that.",
        "I didn't tell you this, ok?",
        "Don't save that.",
        "Please scrub my salary.",
    ],
)
def test_what_may_mean_something_else_is_no_sure_request(text):
    assert read_request(text) is None
    assert not read_request(text, or_possible=True).is_sure


def test_only_the_requests_own_sentences_belong_to_it():
    text = "I'm vegan now. Forget my loan. Never bring it up. Book a taxi."
    assert [text[start:end] for start, end in read_request(text).spans] == ["Forget my loan. Never bring it up."]


@given(st.text(max_size=30), st.sampled_from(["Forget ", "忘掉", ". forget that"]), st.text(max_size=30))
def test_spans_lie_in_the_text(before, verb, after):
    text = before + verb + after
    request = read_request(text)
    assert request is None or all(0 <= start < end <= len(text) for start, end in request.spans)
