import numpy as np
import pytest

from assistant.domain.errors import InputError, ModelError
from assistant.models.factory import open_embedder
from tests.models.support import quiet

TEXTS = ["The train leaves at noon, from the platform at the far end of the station.", "I keep bees.", "", "a\ud83d\0"]


def test_opening_fetches_nothing(hub):
    embedder = open_embedder("minilm", quiet)
    assert embedder.embed([]).shape == (0, embedder.dimensions)
    with pytest.raises(ModelError, match="refused"):
        embedder.embed(["text"])


def test_an_unknown_name_lists_the_known():
    with pytest.raises(InputError, match="minilm or multilingual"):
        open_embedder("other", quiet)


@pytest.mark.real_model
@pytest.mark.parametrize("name", ["minilm", "multilingual"])
def test_a_vector_has_unit_length_and_does_not_depend_on_its_batch(name):
    embedder = open_embedder(name, quiet)
    texts = [*TEXTS, "word " * 100_000]
    together = embedder.embed(texts)
    assert together.dtype == np.float32
    assert np.linalg.norm(together, axis=1) == pytest.approx(1, abs=1e-5)
    another = open_embedder(name, quiet)
    assert together == pytest.approx(np.concatenate([another.embed([text]) for text in texts]), abs=1e-4)


@pytest.mark.real_model
def test_meaning_is_matched_without_shared_words(real_embedder):
    real_embedder.embed(["honey"])[:] = 0  # a caller's changes must not reach the remembered vector
    assert (real_embedder.embed(TEXTS[:2]) @ real_embedder.embed(["honey"])[0]).argmax() == 1


@pytest.mark.real_model
def test_the_multilingual_model_finds_translations():
    embedder = open_embedder("multilingual", quiet)
    english = embedder.embed(
        ["I am allergic to peanuts", "My car is red", "My sister lives by the sea", "I work nights"]
    )
    others = embedder.embed(
        ["我对花生过敏", "Mi coche es rojo", "Meine Schwester wohnt am Meer", "Je travaille la nuit"]
    )
    likeness = others @ english.T
    assert list(likeness.argmax(axis=1)) == [0, 1, 2, 3]
    assert likeness.diagonal().min() > 0.7
