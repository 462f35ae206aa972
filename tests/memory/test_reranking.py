import pytest

from assistant.agent.user import User
from assistant.config.paths import Home
from assistant.domain.errors import ModelError
from assistant.domain.memories import Statement
from assistant.memory.recall import Recaller
from assistant.models import factory
from assistant.models.repository import Repository
from assistant.service import search_models
from assistant.service.chat import Chat
from assistant.service.core import Heed
from tests.fakes import WordEmbedder
from tests.remembering import keep, texts


class Prefers:
    def __init__(self, word):
        self.word, self.read = word, []

    def score(self, query, texts):
        self.read += texts
        if self.word is None:
            raise ModelError("It cannot be downloaded.")
        return [50.0 * (self.word in text) for text in texts]


@pytest.fixture
def full(heed):
    with heed.store.write():
        for text in (
            "The kayak, the kayak!",
            "The kayak is in the shed behind the old house.",
            "我的 kayak 在车库里面",
        ):
            keep(heed, text)
        for number in range(100):
            keep(heed, f"Note {number}")
    return heed.memories


def test_it_reorders_only_what_it_can_read(heed, full):
    reranker = Prefers("shed")
    recaller = Recaller(full, heed.embedder, reranker=reranker)
    recaller.index_pending()
    plain, hits = recaller.search("kayak", 3), recaller.search("kayak", 3, rerank=True)
    assert "shed" in hits[0].memory.text and "shed" not in plain[0].memory.text
    assert [hit.score for hit in hits] == [hit.score for hit in plain] and not any("我" in t for t in reranker.read)
    assert recaller.search("我的 kayak 在哪里", 3, rerank=True) == recaller.search("我的 kayak 在哪里", 3)


def test_in_a_chat_kept_as_it_came_the_answer_outranks_the_question_and_the_small_talk(heed):
    conversation = heed.transcript.start_conversation("import")
    for speaker, text in (
        ("Ida", "Which kayak did you buy?"),
        ("Pim", "A red Tahe from the boatyard in Oban, last Friday."),
        ("Ida", "Nice kayak!"),
    ):
        said = heed.transcript.add(conversation, "user", text, heed.clock.now(), origin="import", speaker=speaker)
        heed.memories.add(said, Statement(0, len(text)), verbatim=True)
    first, second = (texts(heed.recaller.search("kayak", 1, rerank=again))[0] for again in (False, True))
    assert "Tahe" not in first and "Tahe" in second


def test_without_a_reranker_the_users_own_memories_keep_their_order(heed, full):
    heed.recaller.index_pending()
    assert heed.recaller.search("kayak", 20, rerank=True) == heed.recaller.search("kayak", 20)


def test_one_that_cannot_load_is_reported_once_and_search_goes_on(heed, full):
    reports = []
    recaller = Recaller(full, heed.embedder, progress=lambda what, *_: reports.append(what), reranker=Prefers(None))
    for _ in range(2):
        assert "kayak" in texts(recaller.search("kayak", 1, rerank=True))[0]
    assert reports == ["Searching without the reranker. It cannot be downloaded."]


@pytest.mark.real_model
def test_the_real_one_gives_the_scores_on_its_model_card():
    passages = [
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.",
        "Berlin is well known for its museums.",
    ]
    scores = factory.open_reranker(lambda *progress: None).score("How many people live in Berlin?", passages)
    assert scores == pytest.approx([8.607, -4.320], abs=0.02)


@pytest.fixture
def on_disk(monkeypatch):
    on_disk = set()
    monkeypatch.setattr(Repository, "fetched", property(lambda source: source.repo in on_disk))
    monkeypatch.setattr(Repository, "fetch", lambda source, label, progress: on_disk.add(source.repo))
    monkeypatch.setattr(factory, "open_embedder", lambda name, progress: WordEmbedder(name))
    return on_disk


def test_the_default_embedder_follows_the_language_once_it_is_fetched(heed, clock, on_disk):
    def chosen(fetching=False):
        with Heed(Home.locate(), clock) as again:
            if fetching:
                search_models.fetch_if_better(again)
            again.recaller.index_pending()
            return again.embedder.name

    keep(heed, "I keep bees.")
    assert (chosen(fetching=True), on_disk) == ("minilm", set())
    for text in ("我养了一只猫。", "我住在成都。", "我对芒果过敏。"):
        keep(heed, text)
    assert (chosen(), chosen(fetching=True)) == ("minilm", "multilingual")
    for number in range(70):
        keep(heed, f"Note {number}")
    assert chosen() == "multilingual"


def test_the_reranker_is_fetched_at_a_pause_once_the_store_is_large(heed, clock, on_disk):
    def has_one():
        with Heed(Home.locate(), clock) as again:
            search_models.fetch_if_better(again)
            return again.reranker is not None

    keep(heed, "I keep bees.")
    assert not has_one()
    for number in range(100):
        keep(heed, f"Note {number}")
    with Heed(Home.locate(), clock) as again:
        assert again.recaller.search("bees", rerank=True) and not on_disk
    assert has_one()


def test_a_turn_does_not_wait_for_the_cross_encoder(heed, full, model):
    for number in range(30):
        keep(heed, f"The kayak went out on trip {number}, with the long paddle and the yellow spray deck.")
    heed.recaller.reranker = reranker = Prefers("shed")
    heed.recaller.recall("Where is the kayak?", rerank=True)
    assert reranker.read
    reranker.read.clear()
    model.script["turn"] = "In the shed."
    turn = Chat(heed).send(model.reads("Where is the kayak?", "wants: answer"), User())
    assert (turn.reply, reranker.read) == ("In the shed.", [])
