"""An opinion on a pair of statements that their wording does not settle.

A capable model is asked. A small one cannot tell a change from a look-alike (docs/staleness.md has the figures), so
embeddings stand in for it, and the most they can do is cast doubt.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from assistant.domain.errors import HeedError
from assistant.memory.bearing import Bearing
from assistant.memory.circumstances import RELATED, SAME_TOPIC, has_shifted, likeness_of
from assistant.memory.claims import Claim
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Embedder

_BEARING = Prompt(__file__, "bearing")
_ANSWERS = {"holds": Bearing.NONE, "unsure": Bearing.UNSETTLES, "ended": Bearing.ENDS}


class Judge:
    """One for each message, so that a long one cannot run up many calls or many doubts."""

    def __init__(self, model: ChatModel, embedder: Embedder) -> None:
        self.model = model
        self.embedder = embedder
        self.asks = model.info.large
        self.opinions = 3 if self.asks else 1  # for one statement, at most
        self._opinions_left = 2 * self.opinions
        self._vectors: dict[str, NDArray[np.float32]] = {}

    def suspicion(self, old: Claim, new: Claim) -> float:
        """How alike the two are, or 0 when nothing points to a change."""
        signals_change = new.has("ongoing") or new.has("change") or new.has("drift")
        if not self.asks and (not signals_change or new.has("declined") or new.has("looks_back")):
            return 0.0
        try:
            likeness = likeness_of(old.text, new.text, self.embedder)
        except HeedError:
            return 0.0
        if self.asks:
            is_suspect = signals_change or likeness.same_side or likeness.similarity >= SAME_TOPIC
        else:
            is_suspect = has_shifted(old, new, likeness)
        return likeness.similarity if is_suspect and likeness.similarity >= RELATED else 0.0

    def similarity(self, one: str, other: str) -> float:
        """The cosine of two texts, or 0 without an embedder."""
        try:
            for text in {one, other} - self._vectors.keys():
                self._vectors[text] = self.embedder.embed([" ".join(text.split())])[0]
        except HeedError:
            return 0.0
        return float(self._vectors[one] @ self._vectors[other])

    def opinion(self, old: Claim, new: Claim, otherwise: Bearing = Bearing.NONE) -> Bearing:
        """On a pair under suspicion. A model that fails has none."""
        if not self._opinions_left:
            return otherwise
        self._opinions_left -= 1
        if not self.asks:
            return Bearing.UNSETTLES
        request = replace(_BEARING.request(earlier=old.text, later=new.text), choices=tuple(_ANSWERS))
        try:
            return _ANSWERS.get(self.model.complete(request).text, otherwise)
        except HeedError:
            return otherwise
