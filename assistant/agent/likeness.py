"""How alike short texts are in meaning."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.models.protocols import Embedder, Vectors


class Likeness:
    """Cosine similarity between short texts. Texts that recur from turn to turn are embedded once."""

    _KEPT = 4096

    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._known: dict[str, Vectors] = {}

    def __call__(self, text: str, others: Sequence[str]) -> list[float]:
        if not others:
            return []
        known = self._known if len(self._known) < self._KEPT else {}
        missing = list(dict.fromkeys(each for each in (text, *others) if each not in known))
        if missing:
            known.update(zip(missing, self._embedder.embed(missing), strict=True))
        self._known = known
        return [float(known[text] @ known[other]) for other in others]

    def best(self, text: str, others: Sequence[str]) -> float:
        return max(self(text, others), default=0.0)
