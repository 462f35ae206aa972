"""Stands between an agent and its models: counts, notes faults, and gives way to the user."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from assistant.domain.errors import CancelledError, ModelError
from assistant.domain.usage import Usage
from assistant.models.meter import Metered
from assistant.models.protocols import ChatModel, Completion, ModelInfo, Request

_POLL_SECONDS = 0.1
_ANSWERING = ("turn", "act")  # the prompts from which heed's model acts and replies


@dataclass(frozen=True)
class Control:
    cancelled: Callable[[], bool] = lambda: False
    should_yield: Callable[[], bool] = lambda: False

    def wait_for_turn(self) -> None:
        """Returns once the audit may go on, or raises CancelledError."""
        while not self.cancelled():
            if not self.should_yield():
                return
            time.sleep(_POLL_SECONDS)
        raise CancelledError


@dataclass
class Log:
    usage: Usage = field(default_factory=Usage)
    waited: float = 0.0  # wall time inside calls, with pauses and the model's start
    prompts: list[str] = field(default_factory=list)  # the parts that vary, of those in _ANSWERING
    fault: str | None = None  # noted here because an agent may carry on without the answer

    def begin(self) -> None:
        """Counts afresh from here."""
        self.usage, self.waited, self.prompts = Usage(), 0.0, []


@dataclass(frozen=True)
class Watched:
    inner: ChatModel
    log: Log
    control: Control
    trial: int = 1

    @property
    def info(self) -> ModelInfo:
        return self.inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        started = time.perf_counter()
        if request.family in _ANSWERING:
            self.log.prompts += [message.text for message in request.messages[request.fixed :]]
        # Each trial has its own seed, or the cache would answer them all with the first.
        request = replace(request, seed=request.seed + 1000 * (self.trial - 1))
        try:
            self.control.wait_for_turn()
            completion = Metered(self.inner, self.control.cancelled).complete(request, on_text)
        except ModelError as error:
            self.log.fault = str(error)
            raise
        finally:
            self.log.waited += time.perf_counter() - started
        self.log.usage += completion.usage
        return completion


@dataclass(frozen=True)
class Sampled:
    """Draws the answers that would have been the likeliest, so that trials can differ."""

    inner: ChatModel
    temperature: float

    @property
    def info(self) -> ModelInfo:
        return self.inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        return self.inner.complete(replace(request, temperature=request.temperature or self.temperature), on_text)
