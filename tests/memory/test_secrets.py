import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.memory.secrets import MASK, mask

KEY = "sk-" + "a1B2" * 8


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"use {KEY} for the weather app", KEY),
        ("token: ghp_" + "x9" * 18, "x9x9"),
        ('{"api_key": "f00dfacef00dface", "units": "metric"}', "f00dface"),
        ("WEATHER_API_KEY=f00dfacef00dface", "f00dface"),
        ("AWS_SECRET_ACCESS_KEY = wJalrXUtnFEMI/K7MDENG", "wJalr"),
        ("My password is hunter2.", "hunter2"),
        ("the wifi password is sunflower", "sunflower"),
        ("my password for the council website is Tr0ub4dor&3", "Tr0ub4dor"),
        ("I changed my password to Marmalade99", "Marmalade99"),
        ('Password: "two words here"', "words here"),
        ("my passphrase is correct horse battery staple", "battery"),
        ("wifi pw kestrel2024", "kestrel2024"),
        ("My PIN is 4821", "4821"),
        ("card 4111 1111 1111 1111, cvv 737", "1111"),
        ("card 4111 1111 1111 1111, cvv 737", "737"),
        ("amex 378282246310005", "378282246310005"),
        ("postgres://kit:s3cretpw@db.example.com/app", "s3cretpw"),
        ("Authorization: Bearer abcDEF123456abcDEF123456", "abcDEF"),
        ("-----BEGIN RSA PRIVATE KEY-----\nMIIEow\n-----END RSA PRIVATE KEY-----", "MIIEow"),
        ("我的密码是abc12345，别忘了", "abc12345"),
        ("Mi contraseña es girasol77", "girasol77"),
    ],
)
def test_a_secret_is_masked(text, secret):
    assert secret not in mask(text)
    assert MASK in mask(text)


@pytest.mark.parametrize(
    "text",
    [
        "My number is +44 7700 900123.",
        "My account number is 4111111111111111.",
        "IBAN DE89 3704 0044 0532 0130 00",
        "Parcel 1234 5678 9012 3456 is late",
        "My password is in the red notebook.",
        "I forgot my password again",
        "Remind me to change my password tomorrow",
        "Remind me to send the password to Kit tomorrow",
        "The secret is plenty of butter.",
        "The spare key is under the pot.",
        "Pin 3 notes to the board",
        "My passport is 533401872.",
        "a task-oriented-approach-to-everything",
    ],
)
def test_ordinary_facts_are_left_alone(text):
    assert mask(text) == text


def test_the_words_around_a_secret_stay():
    assert mask("My password is hunter2, and I live in Leeds.") == f"My password is {MASK}, and I live in Leeds."


@given(st.lists(st.sampled_from(["password", "is", ":", "pin", "4821", KEY, "x1y2z3w4", '"', "the", "\n", "."])))
def test_masking_twice_changes_nothing_more(parts):
    once = mask(" ".join(parts))
    assert mask(once) == once
    assert KEY not in once
