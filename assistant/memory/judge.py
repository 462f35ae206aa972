"""A model's opinion on a pair of statements that code could not settle.

A small model cannot tell a change from a look-alike (docs/staleness.md has the figures). So it is asked only when the
wording and the embeddings already point to a change, its answer is a veto, and the most it can do is cast doubt.
"""

from dataclasses import replace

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
NEAR = 0.29
SAME_TOPIC = 0.37
CLOSE = 0.55
VETO = 0.75  # the probability of "still true" at which a small model is believed

_BEARING = Prompt(__file__, "bearing")
_OUTDATED = Prompt(__file__, "outdated")
_ANSWERS = {"holds": Bearing.NONE, "unsure": Bearing.UNSETTLES, "ended": Bearing.ENDS}
_WIDTH = 240
_CENTRES: dict[str, NDArray[np.float32]] = {}  # by embedder


class Judge:
    """One for each message, so that a long one cannot run up many calls."""

    def __init__(self, model: ChatModel, embedder: Embedder) -> None:
        self.model = model
        self.embedder = embedder
        self.questions = 3 if model.info.native_tools else 1  # for one statement, at most
        self._calls_left = 2 * self.questions

    def suspicion(self, old: Claim, new: Claim) -> float:
        """How alike the two are, or 0 when they are not worth a question."""
        signals_change = new.has("ongoing") or new.has("change") or new.has("drift")
        if not (signals_change or self.model.info.native_tools):
            return 0.0
        try:
            vectors = self.embedder.embed([old.text, new.text])
            nearness = np.inner(vectors, _circumstances(self.embedder))
        except HeedError:
            return 0.0
        similarity = float(np.inner(*vectors))
        meet = len(set(nearness.argmax(axis=1))) == 1 and nearness.max(axis=1).min() >= RELATED
        if self.model.info.native_tools:
            is_worth_it = signals_change or meet or similarity >= SAME_TOPIC
        else:
            is_worth_it = _points_to_change(old, new, similarity, meet)
        return similarity if is_worth_it and similarity >= RELATED else 0.0

    def opinion(self, old: Claim, new: Claim) -> Bearing:
        """A model that fails has none."""
        if not self._calls_left:
            return Bearing.NONE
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


def _points_to_change(old: Claim, new: Claim, similarity: float, same_circumstance: bool) -> bool:
    """A doubt about a value holds up any action that needs it, so the more usable the older one, the more it takes."""
    shared = old.topic & new.topic
    if shared and shared <= old.names | new.names and not same_circumstance:
        return False  # a name in common makes any two sentences look alike
    if old.values.keys() & set(CONTACT) and not differing(old.values, new.values):
        return similarity >= CLOSE and new.has("change")
    needed = SAME_TOPIC if old.facets or old.names or old.values.keys() - {"length"} else NEAR
    lasts = new.has("ongoing") and (same_circumstance or similarity >= needed)
    return lasts or (new.has("change") and similarity >= CLOSE)


def _circumstances(embedder: Embedder) -> NDArray[np.float32]:
    if embedder.name not in _CENTRES:
        sums = np.stack([embedder.embed(examples).sum(axis=0) for examples in lexicon("circumstances").values()])
        _CENTRES[embedder.name] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    return _CENTRES[embedder.name]
