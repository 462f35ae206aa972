import pytest

from assistant.domain.language import language_of
from assistant.domain.people import canonical_relation, related, relations_in


@pytest.mark.parametrize("word", ["dad", "Dad's", "papá", "爸爸", "Vater", "père", "pai", "father"])
def test_synonyms_share_a_relation(word):
    assert canonical_relation(word) == "father"


def test_other_words_have_none():
    assert canonical_relation("table") is None
    assert canonical_relation("") is None


@pytest.mark.parametrize(
    ("text", "relations"),
    [
        ("My mother-in-law's GP", {"mother-in-law", "doctor"}),
        ("the kids and the dog walker", {"child", "dog walker"}),
        ("给我女朋友和房东发消息", {"girlfriend", "landlord"}),
        ("mi prima y mein Kind", {"cousin", "child"}),
        ("a kind chef had a chat with a prima donna", set()),
        ("mon fils et son vélo", {"son"}),
        ("los niños son de mi hermana", {"child", "sister"}),
    ],
)
def test_relations_in(text, relations):
    assert relations_in(text) == relations


def test_related_is_symmetric_and_keeps_siblings_apart():
    assert related("child", "daughter") and related("wife", "partner") and related("vet", "vet")
    assert not related("son", "daughter")
    assert not related("father", "father-in-law")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Book Casa de la Luna for me", "en"),
        ("Send 王伟 the notes from today", "en"),
        ("ok", "en"),
        ("", "en"),
        ("帮我订 Copper Kettle 的位子", "zh"),
        ("明日は東京に行きます", "ja"),
        ("Mi hermana vive en Sevilla", "es"),
        ("Paga 240 dólares a Marta por los libros", "es"),
        ("Ich habe eine Allergie", "de"),
        ("Je n'aime pas les olives", "fr"),
        ("A minha irmã mora no Porto", "pt"),
        ("Mia nonna abita a Trieste.", "it"),
        ("Я живу в Риге", "ru"),
    ],
)
def test_language_of(text, language):
    assert language_of(text) == language
