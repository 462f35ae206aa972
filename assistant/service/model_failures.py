"""Reading goes on without a model that fails, so that no words are lost. This lets a front end say so."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from assistant.domain.errors import ModelError
from assistant.models.protocols import ChatModel, Completion, ModelInfo, Request
from assistant.service.core import Heed


class FailureLog:
    """A model whose failures are kept, whoever catches them."""

    def __init__(self, inner: ChatModel) -> None:
        self.failure: ModelError | None = None  # the latest
        self._inner = inner

    @property
    def info(self) -> ModelInfo:
        return self._inner.info

    def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Completion:
        try:
            return self._inner.complete(request, on_text)
        except ModelError as error:
            self.failure = error
            raise


@contextmanager
def warning_if_model_fails(heed: Heed) -> Iterator[FailureLog]:
    """Reports it afterwards if the model was wanted for reading and failed. For work on one thread."""
    model = heed.learning_model
    heed.learning_model = watched = FailureLog(model)
    try:
        yield watched
    finally:
        heed.learning_model = model
    if watched.failure:
        outcome = "The words are kept, and read when the model answers again. Until then they change no memory or rule."
        heed.report(f"{watched.failure}\n{outcome}", 0, 0)
