"""A cross-encoder: it reads a query and a text together, which is slower and sharper than comparing their vectors."""

import threading
from collections.abc import Sequence
from typing import Any

from assistant.domain.errors import ModelError
from assistant.domain.text import storable
from assistant.models.embedding.bert import BertEncoder
from assistant.models.embedding.catalog import RERANKER, RERANKER_LABEL
from assistant.models.embedding.embedder import batches, padded
from assistant.models.protocols import Progress

_MAX_TOKENS = 112
_BATCH_TOKENS = 320  # small enough to stay in the processor's cache, and to need little padding
_MAX_CHARACTERS = 1000


class CrossEncoder:
    """Nothing is loaded until the first query."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._loading = threading.Lock()
        self._loaded: tuple[Any, BertEncoder] | None = None

    def score(self, query: str, texts: Sequence[str]) -> list[float]:
        if not texts:
            return []
        tokenizer, encoder = self._load()
        query = storable(query[:_MAX_CHARACTERS])
        pairs = [tokenizer.encode(query, storable(text[:_MAX_CHARACTERS])) for text in texts]
        scores: dict[int, float] = {}
        for rows in batches([len(pair.ids) for pair in pairs], _BATCH_TOKENS):
            columns = zip(*((pairs[r].ids, pairs[r].attention_mask, pairs[r].type_ids) for r in rows), strict=True)
            scores.update(zip(rows, encoder.classify(*map(padded, columns)).tolist(), strict=True))
        return [scores[row] for row in range(len(texts))]

    def _load(self) -> tuple[Any, BertEncoder]:
        from tokenizers import Tokenizer

        with self._loading:
            if self._loaded is None:
                folder = RERANKER.fetch(RERANKER_LABEL, self._progress)
                try:
                    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
                    tokenizer.no_padding()
                    tokenizer.enable_truncation(_MAX_TOKENS)
                    self._loaded = tokenizer, BertEncoder(folder)
                except Exception as error:  # the library raises the bare class for a damaged file
                    remedy = f"Delete {folder} and run `heed models fetch`."
                    raise ModelError(f"heed cannot load {RERANKER_LABEL}. {remedy}") from error
            return self._loaded
