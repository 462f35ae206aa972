"""Stands between a turn and its model, to vary an attempt, to advise it, or to play a chosen one again."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from assistant.domain.usage import Usage
from assistant.models.protocols import ChatModel, Completion, ModelInfo, Request

# Only the prompts that propose calls are steered. Those of the guard and the write path never are.
_STEERED = ("turn", "act")
_TEMPERATURE = 0.7


@dataclass
class Steering:
    """Left as it is made, it passes every request on unchanged."""

    inner: ChatModel
    draw: int = 0  # 0 is the likeliest answer; each other number samples with a seed of its own
    advice: list[str] = field(default_factory=list)
    # While this is a list, a request gets the answer that it got before, at no cost.
    answered: list[tuple[Request, Completion]] | None = None

    @property
    def info(self) -> ModelInfo:
        return self.inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        request = self._steered(request) if request.family in _STEERED else request
        if known := next((answer for asked, answer in self.answered or () if asked == request), None):
            if on_text:
                on_text(known.text)
            return replace(known, usage=Usage())
        completion = self.inner.complete(request, on_text)
        if self.answered is not None:
            self.answered.append((request, completion))
        return completion

    def _steered(self, request: Request) -> Request:
        if self.draw:
            request = replace(request, temperature=_TEMPERATURE, seed=request.seed + self.draw)
        return request
