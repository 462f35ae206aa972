import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.domain.errors import ModelError
from assistant.domain.memories import Person
from assistant.memory import keywords, ranking
from assistant.memory.eviction import evict
from assistant.memory.recall import Recaller, cost_of, hurried
from tests.fakes import WordEmbedder
from tests.remembering import keep, keep_parts, texts

BACKGROUND = [
    "I collect old maps.",
    "My colleague Ravi plays the trombone.",
    "Watched a documentary about volcanoes.",
    "I learned to juggle at university.",
    "The hallway needs a new light bulb.",
    "Autumn is the season I enjoy most.",
]


@pytest.fixture(autouse=True)
def background(heed):
    for text in BACKGROUND:
        keep(heed, text, days_ago=60)


@pytest.fixture
def real(heed, real_embedder):
    return Recaller(heed.memories, real_embedder)


class BrokenEmbedder(WordEmbedder):
    def embed(self, texts):
        raise ModelError("It cannot be downloaded.")


def recalled(heed, query, **options):
    return texts(heed.recaller.recall(query, **options).without_fill().current)


def test_a_store_that_fits_comes_whole_with_what_is_relevant_first(heed):
    keep(heed, "Put me by the aisle, always.")
    found = heed.recaller.recall("Who plays the trombone?")
    assert [hit.via for hit in found.current] == ["search", *["fill"] * 6] and not found.is_selection
    assert texts(found.without_fill().current) == [BACKGROUND[1]] and found.without_fill().is_selection


def test_a_large_budget_takes_more_than_a_search_would_gather(heed):
    with heed.store.write():
        for number in range(400):
            keep(heed, f"Note {number}")
    found = heed.recaller.recall("What is the capital of Peru?", budget_tokens=20_000)
    assert (len(found.current), found.is_selection) == (406, False)


def test_a_local_only_memory_can_be_left_out_even_as_the_cause_of_a_change(heed):
    old, new = keep(heed, "I take no pills."), keep(heed, "Started on lithium.")
    heed.memories.mark(old.id, "stale", "changed", cause=new.id)
    heed.memories.set_local_only(new.id, True)
    found = heed.recaller.recall("pills, lithium", private=False)
    assert sorted(texts(found.current)) == sorted(BACKGROUND) and not found.is_selection
    assert new.text not in texts(heed.recaller.search("lithium", private=False))


@pytest.mark.parametrize(
    ("memory", "query"),
    [
        ("Dad is at 4 Tern Close.", "Where's my father?"),
        ("my kid turned nine", "How tall is my daughter?"),
        ("我下个月去北京出差。", "北京的天气怎么样"),
        ("我养了一只猫。", "猫叫什么"),
        ("We met at Café Zürich.", "cafe zurich"),
        ("I bought the drill second hand.", "What did I buy?"),
    ],
)
def test_a_memory_is_found_by_another_form_of_its_words(heed, memory, query):
    keep(heed, memory)
    assert texts(Recaller(heed.memories, BrokenEmbedder()).recall(query).without_fill().current) == [memory]


def test_a_restatement_is_indexed(heed):
    keep(heed, "She's on extension 44.", restatement="The receptionist is on extension 44.")
    assert recalled(heed, "receptionist") == ["She's on extension 44."]


def test_a_hop_goes_from_a_relation_to_the_name_to_their_facts(heed):
    first = keep(heed, "picked up my niece", people=(Person("wren", "niece"),)).text
    second = keep(heed, "wren takes a 31 these days").text
    hits = heed.recaller.recall("Get my niece a helmet").without_fill().current
    assert [(hit.memory.text, hit.via) for hit in hits] == [(first, "search"), (second, "hop")]
    unlinked = Recaller(heed.memories, heed.embedder, hop=False).recall("Get my niece a helmet")
    assert texts(unlinked.without_fill().current) == [first]


def test_a_follow_up_is_read_with_the_conversation(heed):
    keep(heed, "The plumber charges 80 an hour.")
    assert recalled(heed, "And how expensive is he?", context=["Who is the plumber?"]) == [
        "The plumber charges 80 an hour."
    ]
    assert recalled(heed, "What is the oldest city in Peru?", context=["Who is the plumber?"]) == []


def test_the_answer_next_to_a_matching_turn_ranks_with_it(heed):
    chat = heed.transcript.start_conversation()
    keep(heed, "How was the regatta?", conversation=chat, speaker="Ana")
    keep(heed, "Came third!", conversation=chat, speaker="Ben")
    assert set(texts(heed.recaller.search("regatta", 2))) == {"How was the regatta?", "Came third!"}


def test_a_named_speaker_is_preferred_to_one_who_only_says_the_name(heed):
    keep(heed, "Ana, I adopted a ferret.", speaker="Ben")
    keep(heed, "I adopted a parrot.", speaker="Ana")
    assert texts(heed.recaller.search("What did Ana adopt?", 1)) == ["I adopted a parrot."]


def test_what_was_said_last_week(heed):
    for text, days in (("The boiler leaks.", 7), ("I ordered a lamp.", 8), ("The boiler is fixed.", 1)):
        keep(heed, text, days_ago=days)
    assert set(recalled(heed, "What did I say last week?")) == {"The boiler leaks.", "I ordered a lamp."}
    assert recalled(heed, "What did I tell you about the boiler last week?")[0] == "The boiler leaks."
    assert recalled(heed, "我昨天说了什么？") == ["The boiler is fixed."]


def test_a_stale_memory_is_history_and_brings_what_holds_now(heed):
    first, second, third = (keep(heed, text) for text in ("I bank with Tagus.", "Over to Mondego.", "Now it's Douro."))
    heed.memories.mark(first.id, "stale", "changed", cause=second.id)
    heed.memories.mark(second.id, "stale", "changed", cause=third.id)
    found = heed.recaller.recall("Which bank?").without_fill()
    assert [(hit.memory.id, hit.via) for hit in found.current] == [(third.id, "change")]
    assert texts(found.history) == [first.text]


def test_a_doubtful_memory_comes_with_the_reason_for_doubt(heed):
    old, new = keep(heed, "I drive a van."), keep(heed, "Cycling everywhere these days.")
    heed.memories.mark(old.id, "doubtful", "may have changed", cause=new.id)
    assert recalled(heed, "van") == [old.text, new.text]


def test_repeats_collapse_but_different_amounts_never_do(heed):
    for text in ("My rent is 900.", "my rent is 900", "My rent is 900!", "My rent is 950."):
        keep(heed, text)
    keep(heed, "My rent is not 950.")
    found = recalled(heed, "How much is my rent?")
    assert (sum("900" in text for text in found), sum("950" in text for text in found)) == (1, 2)


def test_the_budget_holds(heed):
    for number in range(30):
        keep(heed, f"Tomato plant {number + 100} is by the fence.")
    found = heed.recaller.recall("tomato plant", budget_tokens=100)
    assert 80 < sum(cost_of(hit.memory) for hit in found.current) <= 100 and found.is_selection


def test_a_large_store_finds_old_rare_and_filtered_memories(heed, monkeypatch):
    monkeypatch.setattr(ranking, "_SMALL_STORE", 10)
    monkeypatch.setattr(keywords, "MAX_POSTINGS", 50)
    needle = keep(heed, "The garden gate sticks.", days_ago=400, pinned=True)
    with heed.store.write():
        for number in range(300):
            keep(heed, f"The {('garden', 'gate')[number % 2]} note{number}.")
    keyword_only = Recaller(heed.memories, BrokenEmbedder())
    assert texts(keyword_only.search("garden gate", 1)) == [needle.text]
    heed.recaller.index_pending()
    assert texts(heed.recaller.search("garden gate", 1)) == [needle.text]
    evict(heed.memories, 1)
    assert texts(heed.recaller.search("note7")) == [needle.text]


def test_another_embedder_indexes_afresh_and_keywords_work_meanwhile(heed):
    keep(heed, "My optician is on Mill Lane.")
    with heed.store.write():
        for number in range(200):
            keep(heed, f"Filler {number}")
    heed.recaller.index_pending()
    reports = []
    other = Recaller(heed.memories, WordEmbedder("small", 48), progress=lambda *report: reports.append(report))
    hit = other.recall("Where's my optician?").current[0]
    assert (hit.memory.text, hit.similarity) == ("My optician is on Mill Lane.", 0)
    other.index_pending()
    assert reports[-1][1] == reports[-1][2] > 0
    assert other.search("Where's my optician?", 1)[0].similarity > 0.3
    assert texts(heed.recaller.search("Where's my optician?", 1)) == ["My optician is on Mill Lane."]


def test_an_embedder_that_cannot_load_is_reported_once_and_spoils_nothing(heed):
    heed.recaller.index_pending()
    reports = []
    broken = Recaller(heed.memories, BrokenEmbedder("other"), progress=lambda what, *_: reports.append(what))
    broken.index_pending()
    assert texts(broken.recall("Who plays the trombone?").without_fill().current) == [BACKGROUND[1]]
    assert reports == ["Searching by keyword only. It cannot be downloaded."]
    assert heed.recaller.vectors.backlog() == 0


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.text() | st.lists(st.sampled_from(['"', "AND", "NOT", "a:b", "*", "(", "\x00", "\ud83d", "maps"])).map(" ".join)
)
def test_any_text_is_a_valid_query(heed, query):
    assert set(texts(heed.recaller.recall(query, context=[query]).current)) <= set(BACKGROUND)
    assert len(heed.memories.listing(matching=keywords.as_typed(query))) <= len(BACKGROUND)


@pytest.mark.real_model
@pytest.mark.parametrize(
    ("memory", "request_"),
    [
        ("Sesame gives me a rash, I'm badly allergic.", "Order me some lunch from the deli."),
        ("Gran can't manage stairs since her fall.", "Find a hotel for my grandmother."),
        ("We finally moved into 9 Fell Road.", "Get me a cab home."),
        ("I keep bees.", "Do I have any insects?"),
    ],
)
def test_what_a_request_needs_comes_first_with_few_shared_words(heed, real, memory, request_):
    keep(heed, memory)
    assert texts(real.recall(request_).current[:1]) == [memory]


@pytest.mark.real_model
def test_the_rest_of_a_message_comes_with_its_relevant_part(heed, real):
    parts = keep_parts(heed, "Imogen does my bookkeeping.", "She's at imogen@example.com.")
    assert texts(real.recall("Write to my bookkeeper").without_fill().current) == texts(parts)


@pytest.mark.real_model
def test_an_english_embedder_does_not_find_all_chinese_alike(heed, real):
    for text in ("我在一家物流公司当会计。", "我最喜欢的作家是汪曾祺。", "洗衣机上个月坏了。"):
        keep(heed, text)
    assert texts(real.recall("法国的首都是哪里？").without_fill().current) == []
    assert texts(real.recall("洗衣机修好了吗？").without_fill().current) == ["洗衣机上个月坏了。"]


def test_a_long_backlog_is_left_for_later_while_the_user_waits(heed):
    for number in range(20):
        keep(heed, f"Chapter {number} " + "goes on and on " * 70)
    waiting = heed.recaller.vectors.backlog()
    with hurried():
        heed.recaller.index_pending()
    assert heed.recaller.search("chapter", 1) and 0 < heed.recaller.vectors.backlog() < waiting
    heed.recaller.index_pending()
    assert heed.recaller.vectors.backlog() == 0
