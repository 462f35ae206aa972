"""Whether two statements speak of one side of a life, by embeddings, and whether the newer says that it has shifted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.memory.bearing import differing
from assistant.memory.claims import CONTACT, Claim
from assistant.memory.cues import lexicon
from assistant.models.protocols import Embedder

# Cosines, set on MiniLM.
RELATED = 0.2
NEAR = 0.29
SAME_TOPIC = 0.37
CLOSE = 0.55

_CENTRES: dict[str, NDArray[np.float32]] = {}  # by embedder


@dataclass(frozen=True)
class Likeness:
    similarity: float
    same_side: bool  # both lie nearest to one circumstance


def likeness_of(old: str, new: str, embedder: Embedder) -> Likeness:
    vectors = embedder.embed([old, new])
    nearness = np.inner(vectors, _centres(embedder))
    same_side = len(set(nearness.argmax(axis=1))) == 1 and nearness.max(axis=1).min() >= RELATED
    return Likeness(float(np.inner(*vectors)), bool(same_side))


def has_shifted(old: Claim, new: Claim, likeness: Likeness) -> bool:
    """A doubt about a value holds up any action that needs it, so the more usable the older one, the more it takes."""
    if len(new.topic) < 3 and not (new.has("self") or new.values):
        return False  # a passing remark says too little
    shared = old.topic & new.topic
    if shared and shared <= old.names | new.names and not likeness.same_side:
        return False  # a name in common makes any two sentences look alike
    is_changed = new.has("change") and likeness.similarity >= CLOSE
    if old.values.keys() & set(CONTACT) and not differing(old.values, new.values):
        return is_changed
    is_plain = new.has("contrast") or new.has("change")  # unlike a bare "I'm reading" or "every day"
    is_usable = old.facets or old.names or old.values.keys() - {"length"}
    is_alike = likeness.similarity >= (NEAR if is_plain and not is_usable else SAME_TOPIC)
    return is_changed or (new.has("ongoing") and (is_alike or (is_plain and likeness.same_side)))


def _centres(embedder: Embedder) -> NDArray[np.float32]:
    if embedder.name not in _CENTRES:
        sums = np.stack([embedder.embed(examples).sum(axis=0) for examples in lexicon("circumstances").values()])
        _CENTRES[embedder.name] = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    return _CENTRES[embedder.name]
