from random import Random

import pytest

from assistant.domain.errors import InputError
from assistant.domain.memories import Person
from assistant.memory import profile
from assistant.memory.directory import Directory
from assistant.service.chat import tell
from assistant.service.forget import erase, plan_memories
from tests.remembering import files_with, keep, texts


def name(heed, who, relation=None, text=None, **more):
    return keep(
        heed, text or f"News of {who}, no. {heed.memories.latest_id()}", people=(Person(who, relation),), **more
    )


def titles(heed, **options):
    return sorted(person.title for person in Directory(heed.memories, **options).everyone)


@pytest.mark.parametrize(
    ("said", "known"),
    [
        ([("Ada", "sister"), ("ada", None), ("Ada Voss", None), ("my sister", "sister")], ["Ada Voss (sister)"]),
        ([("mum", "mother"), ("Irène", "mum"), ("Irene", None)], ["Irène (mum)"]),
        ([("Ivo", "brother"), ("Ivo", "colleague")], ["Ivo (brother)", "Ivo (colleague)"]),
        ([("Ivo", None), ("Ivo Marsh", None), ("Ivo Kern", None)], ["Ivo Kern", "Ivo Marsh"]),
        ([("Ivo Kern", "friend"), ("Ivo Kern", "colleague")], ["Ivo Kern (colleague)"]),
        ([("Noor", "girlfriend"), ("Noor", "wife"), ("Noor", "ex-wife")], ["Noor (ex-wife)"]),
        ([("Ada", "sister"), ("Bea", "sister")], ["Ada (sister)", "Bea (sister)"]),
        ([("Ada", "friend"), ("a friend", "friend"), ("friend", None)], ["Ada (friend)"]),
        ([("Tia", None), ("Kitty", "niece"), ("团子", "cat")], ["Kitty (niece)", "Tia", "团子 (cat)"]),
        ([("Sol", "self"), ("", None), ("user", None)], []),
    ],
)
def test_who_is_one_person_and_who_is_two(heed, said, known):
    for person in said:
        name(heed, *person)
    assert titles(heed) == known


def test_a_name_that_fits_two_is_given_to_neither_and_a_turn_is_told_to_ask(heed):
    name(heed, "Ivo", "brother"), name(heed, "Ivo", "colleague")
    unclear = name(heed, "Ivo")
    people = Directory(heed.memories)
    assert [(people.perhaps_of(ivo), len(people.memories_of(ivo))) for ivo in people.everyone] == [([unclear], 1)] * 2
    with pytest.raises(InputError, match="fits 2 people"):
        people.one("ivo")
    assert "ask" in heed.recaller.recall("Get Ivo a present").people[0]
    assert heed.recaller.recall("Get my brother Ivo a present").people == ("Ivo (brother)",)


def test_a_conversation_shows_which_namesake_is_meant_before_or_after(heed):
    name(heed, "Ivo", "brother"), name(heed, "Ivo", "colleague")
    chat = heed.transcript.start_conversation()
    said = [name(heed, "Ivo", relation, conversation=chat) for relation in (None, "brother", None)]
    people = Directory(heed.memories)
    assert people.memories_of(people.one("my brother"))[1:] == said and people.unsettled() == []


def test_a_role_passes_to_whoever_has_it_now(heed):
    old, new = name(heed, "Dr Amis", "dentist"), name(heed, "Dr Bose", "dentist")
    heed.memories.mark(old.id, "stale", "replaced", cause=new.id)
    moved = keep(heed, "My dentist has moved.", subject="dentist")
    people = Directory(heed.memories)
    assert titles(heed) == ["Dr Amis (former dentist)", "Dr Bose (dentist)"]
    assert people.memories_of(people.one("dentist")) == [new, moved]
    assert heed.recaller.recall("Ask Dr Bose").people == ("Dr Bose (dentist)",)


def test_a_relation_finds_what_was_said_under_the_name(heed):
    name(heed, "Wren", "niece", "Saw her at the fair.")
    size = name(heed, "Wren", text="She takes a 31 now.", restatement="Wren takes a 31 now.")
    for number in range(20):
        keep(heed, f"Shelf {number} takes a while.")
    assert size.text in texts(heed.recaller.search("my niece", 2))


@pytest.mark.parametrize(
    ("before", "known"),
    [
        ([], ["Wilhelmina (cousin)"]),
        ([("Billie", None), ("Wilhelmina", None)], ["Wilhelmina (cousin)"]),
        ([("Billie", "dentist")], ["Billie (dentist)", "Wilhelmina (cousin)"]),
        ([("Billie Marsh", None)], ["Billie Marsh", "Wilhelmina (cousin)"]),
    ],
)
def test_a_second_name_joins_the_person_and_leaves_a_namesake_alone(heed, model, before, known):
    for person in before:
        name(heed, *person)
    model.script["read"] = "wants: nothing\nfact: * | who: Wilhelmina aka Billie aka Ottoline=cousin"
    tell(heed, "we call my cousin Wilhelmina Billie")
    assert titles(heed) == known
    assert set(Directory(heed.memories).one("my cousin").names) == {"Wilhelmina", "Billie"}


def test_a_place_or_thing_has_a_page_like_a_person(heed, model):
    model.script["read"] = "wants: nothing\nfact: * | who: Puffin=boat, The Anchor=local pub"
    tell(heed, "Puffin is moored outside The Anchor")
    assert heed.recaller.recall("Where is the boat?").people == ("Puffin (boat)",)
    assert heed.recaller.recall("Book the Anchor").people == ("The Anchor (local pub)",)


def test_a_relation_that_no_table_has_is_known_from_the_reading(heed):
    name(heed, "Fenn", "piano tuner"), name(heed, "小林", "landlord")
    assert heed.recaller.recall("Ring the piano tuner").people == ("Fenn (piano tuner)",)
    assert heed.recaller.recall("给小林打电话").people == ("小林 (landlord)",)


def test_a_name_goes_with_the_last_memory_that_gave_it(heed):
    full, short = name(heed, "Ada Quillon", "sister"), name(heed, "Ada")
    erase(heed, plan_memories(heed, [full.id]))
    assert titles(heed) == ["Ada"] and files_with(heed, "Quillon") == []
    erase(heed, plan_memories(heed, [short.id]))
    assert heed.store.db.execute("SELECT (SELECT count(*) FROM people) + (SELECT count(*) FROM names)").get == 0


def test_nothing_of_a_local_only_memory_shows_in_what_is_shared(heed):
    name(heed, "Ada")
    for secret in (name(heed, "Ada", "therapist"), name(heed, "Bo", "sponsor", facet="health")):
        heed.memories.set_local_only(secret.id, True)
    assert titles(heed, private=False) == ["Ada"] and profile.facets(heed.memories, private=False) == {}
    assert heed.recaller.recall("Ada, Bo and my therapist", private=False).people == ("Ada",)


def test_every_name_has_one_link_whatever_the_order(heed):
    random = Random(5)
    for _ in range(120):
        name(heed, random.choice(["Al", "Al Roy", "Al Day", "Cy"]), random.choice([None, "son", "boss", "friend"]))
    people = Directory(heed.memories)
    linked = [memory.id for person in people.everyone for memory in people.memories_of(person)]
    assert sorted(linked + [link.memory_id for link, _ in people.unsettled()]) == list(range(1, 121))


def test_the_profile_is_in_every_recall_and_follows_what_holds(heed):
    called = keep(heed, "hey im sol", facet="name", days_ago=20)
    old, new = keep(heed, "I live in Hull.", facet="home"), keep(heed, "Bath is home now.", facet="home")
    keep(heed, "Dara is coeliac.", facet="health", subject="dara")
    keep(heed, "I am a vet.", facet="work", speaker="Dara")
    heed.memories.mark(old.id, "stale", "replaced", cause=new.id)
    for number in range(60):
        keep(heed, f"Tomato plant {number} is by the fence.")
    assert profile.facets(heed.memories) == {"name": [called], "home": [new]}
    found = heed.recaller.recall("tomato plant").current
    assert [hit.memory for hit in found if hit.via == "profile"] == [called, new] and found[0].via == "search"
