"""Texts to unit vectors: tokenize, run an encoder on batches of like length, and average over the tokens."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from assistant.config.paths import model_cache
from assistant.domain.errors import HeedError, ModelError
from assistant.domain.text import storable
from assistant.models.embedding.cache import VectorCache
from assistant.models.embedding.catalog import EmbeddingEntry

if TYPE_CHECKING:
    from assistant.models.protocols import Progress, Vectors

# Token ids and their mask, each [text, token], to states [text, token, dimension].
Encoder = Callable[[NDArray[np.int64], NDArray[np.int64]], NDArray[np.float32]]

BATCH_TOKENS = 1024
_CHARACTERS_PER_TOKEN = 16  # generous: it only spares the tokenizer text that would be cut off anyway


class SentenceEmbedder:
    """Nothing is fetched or loaded until the first text."""

    def __init__(self, entry: EmbeddingEntry, progress: Progress) -> None:
        self.name = entry.name
        self.dimensions = entry.dimensions
        self._entry = entry
        self._progress = progress
        self._loading = threading.Lock()
        self._loaded: tuple[Any, Encoder] | None = None
        folder = model_cache() / "phrases" / f"{entry.name}-{entry.source.revision[:12]}"
        self._cache = VectorCache(self._compute, entry.dimensions, folder)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return self._cache.vectors(self._cut(texts))

    def preload(self, phrases: Sequence[str]) -> None:
        self._cache.preload(self._cut(phrases))

    def pieces(self, word: str) -> int:
        """How many tokens spell it. A common word has one. Forgetting looks this method up by its name."""
        return len(self._load()[0].encode(storable(word), add_special_tokens=False).ids)

    def _cut(self, texts: Sequence[str]) -> list[str]:
        return [text[: self._entry.max_tokens * _CHARACTERS_PER_TOKEN] for text in texts]

    def _compute(self, texts: list[str]) -> Vectors:
        tokenizer, encode = self._load()
        tokens = [tokenizer.encode(storable(text)).ids for text in texts]
        vectors = np.empty((len(texts), self.dimensions), np.float32)
        for rows in batches([len(ids) for ids in tokens], BATCH_TOKENS):
            ids, mask = padded([tokens[row] for row in rows]), padded([[1] * len(tokens[row]) for row in rows])
            vectors[rows] = (mask[:, None, :].astype(np.float32) @ encode(ids, mask))[:, 0]
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _load(self) -> tuple[Any, Encoder]:
        with self._loading:
            if self._loaded is None:
                self._loaded = _open(self._entry, self._progress)
            return self._loaded


def _open(entry: EmbeddingEntry, progress: Progress) -> tuple[Any, Encoder]:
    from tokenizers import Tokenizer

    folder = entry.source.fetch(entry.label, progress)
    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(entry.max_tokens)
        if entry.runtime == "onnx":
            from assistant.models.embedding.onnx import OnnxEncoder

            return tokenizer, OnnxEncoder(folder / "onnx" / "model.onnx")
        from assistant.models.embedding.bert import BertEncoder

        return tokenizer, BertEncoder(folder)
    except HeedError:
        raise
    except Exception as error:  # both libraries raise the bare class for a damaged file
        raise ModelError(f"heed cannot load {entry.label}. Delete {folder} and run `heed models fetch`.") from error


def padded(rows: Sequence[list[int]]) -> NDArray[np.int64]:
    width = max(map(len, rows))
    return np.array([row + [0] * (width - len(row)) for row in rows], np.int64)


def batches(lengths: list[int], most_tokens: int) -> Iterator[list[int]]:
    """Row numbers, shortest first, in groups that need little padding."""
    batch: list[int] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[row] > most_tokens:
            yield batch
            batch = []
        batch.append(row)
    yield batch
