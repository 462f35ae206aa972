"""How alike short texts are in meaning."""

from collections.abc import Sequence

from assistant.models.protocols import Embedder


class Likeness:
    """Cosine similarity between short texts."""

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder

    def __call__(self, text: str, others: Sequence[str]) -> list[float]:
        if not others:
            return []
        vectors = self._embedder.embed([text, *others])
        cosines: list[float] = (vectors[1:] @ vectors[0]).tolist()
        return cosines

    def best(self, text: str, others: Sequence[str]) -> float:
        return max(self(text, others), default=0.0)
