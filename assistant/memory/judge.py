"""The model's opinion on a pair of statements that code could not settle."""

from dataclasses import replace

from assistant.domain.errors import ModelError
from assistant.domain.text import shorten
from assistant.memory.changes import Bearing
from assistant.memory.claims import Claim
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel

MIN_SIMILARITY = 0.35

_OUTDATED = Prompt(__file__, "outdated")
_WIDTH = 240


def judge(model: ChatModel, old: Claim, new: Claim, similarity: float) -> Bearing:
    """A model that fails has no opinion."""
    if similarity < MIN_SIMILARITY:
        return Bearing.NONE
    request = _OUTDATED.request(earlier=shorten(old.text, _WIDTH), later=shorten(new.text, _WIDTH))
    try:
        answer = model.complete(replace(request, choices=("yes", "no"), max_tokens=4))
    except ModelError:
        return Bearing.NONE
    return Bearing.UNSETTLES if answer.probabilities.get("no", 0.0) > 0.6 else Bearing.NONE
