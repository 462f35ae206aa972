import numpy as np
import pytest

from assistant.models.embedding.cache import KEPT, VectorCache
from tests.fakes import WordEmbedder

PHRASES = ["book a table", "send an email"]


def opened(folder):
    """A cache as a new process has it, and the texts that it had to compute."""
    embedder, computed = WordEmbedder(), []

    def compute(texts):
        computed.extend(texts)
        return embedder.embed(texts)

    return VectorCache(compute, embedder.dimensions, folder), computed


def test_a_text_is_computed_again_only_after_many_others(tmp_path):
    cache, computed = opened(tmp_path)
    assert np.array_equal(cache.vectors(["bees", "owls", "bees"]), WordEmbedder().embed(["bees", "owls", "bees"]))
    cache.vectors(["bees"])
    cache.vectors([f"bees {number}" for number in range(KEPT - 1)])
    cache.vectors(["bees", "owls"])
    assert (computed.count("bees"), computed.count("owls")) == (1, 2)


def test_only_preloaded_phrases_outlive_the_process(tmp_path):
    first, _ = opened(tmp_path)
    first.vectors(["my address"])
    first.preload(PHRASES)
    second, computed = opened(tmp_path)
    second.preload(PHRASES)
    assert np.array_equal(second.vectors([*PHRASES, "my address"]), first.vectors([*PHRASES, "my address"]))
    assert computed == ["my address"]


@pytest.mark.parametrize("damage", [lambda content: content[:100], lambda content: bytes(len(content))])
def test_a_damaged_file_is_made_again(tmp_path, damage):
    opened(tmp_path / "phrases")[0].preload(PHRASES)
    [path] = (tmp_path / "phrases").iterdir()
    content = path.read_bytes()
    path.write_bytes(damage(content))
    opened(tmp_path / "phrases")[0].preload(PHRASES)
    assert path.read_bytes() == content


def test_a_folder_that_cannot_be_made_is_passed_over(tmp_path):
    (tmp_path / "file").touch()
    cache, _ = opened(tmp_path / "file" / "phrases")
    cache.preload(PHRASES)
    assert np.array_equal(cache.vectors(PHRASES), WordEmbedder().embed(PHRASES))
