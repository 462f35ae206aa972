"""Whether a turn went well, with no label: by firm signals in its trace, and by the model where there are none."""

from dataclasses import replace

from assistant.domain.text import shorten
from assistant.lessons.episode import Episode
from assistant.models.prompts import Prompt
from assistant.models.protocols import ChatModel, Request

_PROMPT = Prompt(__file__, "judge")
_CORRECTS = Prompt(__file__, "corrects")


def has_no_verdict(episode: Episode) -> bool:
    """A turn that the user or their rule stopped was neither good nor bad, and must not teach how to get past them."""
    return not episode.disowned and episode.stop in ("blocked", "declined", "cancelled", "error")


def surely_failed(episode: Episode) -> bool:
    last = {step.call.tool: step.call.status for step in episode.steps}
    gave_up = episode.stop == "answered" and any(status in ("failed", "blocked") for status in last.values())
    return episode.disowned or gave_up or episode.stop in ("failed", "step limit", "token limit")


def succeeded(episode: Episode, model: ChatModel) -> bool:
    return not surely_failed(episode) and belief(episode.request, episode.account(with_reply=True), model) >= 0.5


def belief(request: str, account: str, model: ChatModel) -> float:
    """The model's probability that these steps do what was asked."""
    return _yes(_PROMPT.request(request=shorten(request, 400), account=account), model)


def is_corrected(episode: Episode, following: str, model: ChatModel) -> bool:
    values = {"request": shorten(episode.request, 400), "following": shorten(following, 400)}
    return _yes(_CORRECTS.request(account=episode.account(with_reply=True), **values), model) >= 0.5


def _yes(prompt: Request, model: ChatModel) -> float:
    completion = model.complete(replace(prompt, choices=("yes", "no"), max_tokens=4))
    return completion.probabilities.get("yes", float(completion.text.strip() == "yes"))
