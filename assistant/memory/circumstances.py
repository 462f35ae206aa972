"""Whether two statements speak of one side of a life, by embeddings, and whether the newer says that it has shifted."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.memory.bearing import differing
from assistant.memory.claims import CONTACT, Claim
from assistant.memory.cues import lexicon
from assistant.models.protocols import Embedder

# Cosines, set on MiniLM.
RELATED = 0.2
NEAR = 0.28
SAME_TOPIC = 0.37
CLOSE = 0.48
VERY_CLOSE = 0.55

_BREAK = re.compile(r"[,;—，；]| so | because | and (?=I)")
_MOST_CLAUSES = 6
_CENTRES: dict[str, NDArray[np.float32]] = {}  # by embedder


@dataclass(frozen=True)
class Likeness:
    whole: float
    clause: float  # of the two likest clauses
    same_side: bool  # both lie nearest to one circumstance
    near_side: bool  # one circumstance is among the two nearest to each, and a clause of each is about it


class Circumstances:
    def __init__(self, embedder: Embedder) -> None:
        self.embedder = embedder
        self._vectors: dict[str, NDArray[np.float32]] = {}

    def likeness(self, old: str, new: str) -> Likeness:
        before, after = self._embedded(old), self._embedded(new)
        one, other = (np.inner(vectors, self._centres()) for vectors in (before, after))
        nearest = [np.argsort(-sides[0])[:2] for sides in (one, other)]
        in_common = np.minimum(one.max(axis=0), other.max(axis=0)).max()
        return Likeness(
            whole=float(np.inner(before[0], after[0])),
            clause=float(np.inner(before, after).max()),
            same_side=bool(nearest[0][0] == nearest[1][0] and min(one[0].max(), other[0].max()) >= NEAR),
            near_side=bool(set(nearest[0]) & set(nearest[1]) and in_common >= SAME_TOPIC),
        )

    def _embedded(self, text: str) -> NDArray[np.float32]:
        """The whole, and then its clauses."""
        if text not in self._vectors:
            clauses = [part for part in _BREAK.split(text) if len(part.split()) > 3 and part != text]
            self._vectors[text] = self.embedder.embed([text, *clauses[:_MOST_CLAUSES]])
        return self._vectors[text]

    def _centres(self) -> NDArray[np.float32]:
        if self.embedder.name not in _CENTRES:
            sums = np.stack([self.embedder.embed(said).sum(axis=0) for said in lexicon("circumstances").values()])
            _CENTRES[self.embedder.name] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
        return _CENTRES[self.embedder.name]


def has_shifted(old: Claim, new: Claim, likeness: Likeness) -> bool:
    """The plainer the newer one is that things were different before, the less alike the two need to be."""
    shared = old.topic & new.topic
    if shared and shared <= old.names | new.names and not likeness.same_side:
        return False  # a name in common makes any two sentences look alike
    if old.values.keys() & set(CONTACT) and not differing(old.values, new.values):
        # A doubt about an address or a number holds up any action that needs it.
        return likeness.whole >= VERY_CLOSE and new.has("change")
    if any(denial.stops for denial in new.denials) and new.has("contrast") and likeness.whole >= NEAR:
        return True
    if new.has("contrast") or (new.has("ongoing") and new.has("change")):
        return likeness.whole >= SAME_TOPIC or likeness.same_side or (likeness.near_side and likeness.clause >= NEAR)
    if new.has("ongoing") and likeness.near_side and likeness.clause >= SAME_TOPIC:
        return True
    if new.has("change") and likeness.whole >= VERY_CLOSE:
        return True
    return likeness.same_side and likeness.whole >= CLOSE and (new.has("change") or new.has("drift"))
