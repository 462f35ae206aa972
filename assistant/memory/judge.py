"""A model's opinion on a pair of statements that code could not settle.

A small model cannot tell a change from a look-alike (docs/staleness.md has the figures). So it is asked only when the
wording and the embeddings already point to a change, its answer is a veto, and the most it can do is cast doubt.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from assistant.domain.errors import HeedError
from assistant.domain.text import shorten
from assistant.memory.changes import Bearing, differing
from assistant.memory.claims import CONTACT, Claim
from assistant.memory.cues import lexicon
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Embedder

# Cosines, set on MiniLM.
RELATED = 0.2
SAME_TOPIC = 0.37
SAME_CIRCUMSTANCE = 0.28
CLOSE = 0.55
VETO = 0.75  # the probability of "still true" at which a small model is believed

_BEARING = Prompt(__file__, "bearing")
_OUTDATED = Prompt(__file__, "outdated")
_ANSWERS = {"ended": Bearing.ENDS, "unsure": Bearing.UNSETTLES, "holds": Bearing.NONE}
_WIDTH = 240


class Judge:
    """One for each message, so that a long one cannot run up many calls."""

    def __init__(self, model: ChatModel, embedder: Embedder) -> None:
        self.model = model
        self.embedder = embedder
        self.questions = 3 if model.info.native_tools else 1  # for one statement, at most
        self._calls_left = 2 * self.questions

    def is_worth_asking(self, old: Claim, new: Claim, similarity: float) -> bool:
        if similarity < RELATED or not self._calls_left:
            return False
        if self.model.info.native_tools:
            return similarity >= SAME_TOPIC or new.has("change") or new.has("ongoing") or self._meet(old, new)
        if not new.has("ongoing") and not (new.has("change") and similarity >= CLOSE):
            return False
        # A doubt about an address or a number holds up an action, so it takes more.
        if old.values.keys() & set(CONTACT) and not differing(old.values, new.values):
            return similarity >= CLOSE
        return similarity >= SAME_TOPIC or self._meet(old, new)

    def opinion(self, old: Claim, new: Claim) -> Bearing:
        """A model that fails has none."""
        self._calls_left -= 1
        try:
            if self.model.info.native_tools:
                request = _BEARING.request(earlier=old.text, later=new.text)
                return _ANSWERS.get(self.model.complete(replace(request, choices=tuple(_ANSWERS))).text, Bearing.NONE)
            request = _OUTDATED.request(earlier=shorten(old.text, _WIDTH), later=shorten(new.text, _WIDTH))
            answer = self.model.complete(replace(request, choices=("No", "Yes"), max_tokens=4))
        except HeedError:
            return Bearing.NONE
        still_true = answer.probabilities.get("Yes", float(answer.text != "No"))
        return Bearing.NONE if still_true >= VETO else Bearing.UNSETTLES

    def _meet(self, old: Claim, new: Claim) -> bool:
        """Whether the same circumstance is the nearest to both."""
        nearness = self.embedder.embed([old.text, new.text]) @ _circumstances(self.embedder).T
        return len(set(nearness.argmax(axis=1))) == 1 and bool(nearness.max(axis=1).min() >= SAME_CIRCUMSTANCE)


@lru_cache(maxsize=2)
def _circumstances(embedder: Embedder) -> NDArray[np.float32]:
    centres = np.stack([embedder.embed(examples).mean(axis=0) for examples in lexicon("circumstances").values()])
    return np.asarray(centres / np.linalg.norm(centres, axis=1, keepdims=True), dtype=np.float32)
