"""Opens the models that the settings name. Opening is instant: nothing is fetched or started until it is needed."""

from __future__ import annotations

from contextlib import AbstractContextManager, closing, contextmanager
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from assistant.models.embedding.catalog import embedding_entry
from assistant.models.local.catalog import DEFAULT, candidates, is_embedded

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from assistant.config.paths import Home
    from assistant.config.settings import Settings
    from assistant.domain.clock import Clock
    from assistant.models.protocols import ChatModel, Embedder, Progress, Reranker


@runtime_checkable
class _Startable(Protocol):
    def start(self) -> None: ...


@runtime_checkable
class _Preloading(Protocol):
    def preload(self, phrases: Sequence[str]) -> None: ...


def open_chat_model(
    settings: Settings, home: Home, clock: Clock, progress: Progress
) -> AbstractContextManager[ChatModel]:
    if is_embedded(settings.model.name or DEFAULT):
        return open_local_model(settings, home, progress)
    from assistant.models.remote.model import RemoteModel
    from assistant.models.remote.spending import Spending

    return closing(RemoteModel(settings.model, Spending(home, clock, settings.privacy.monthly_cap_usd)))


@contextmanager
def open_local_model(settings: Settings, home: Home, progress: Progress) -> Iterator[ChatModel]:
    """The chosen model if heed runs it itself, and otherwise the default local one."""
    from assistant.models.adapter import WithAdapter, adapter_for
    from assistant.models.local.model import LocalModel

    chosen = settings.model
    if not is_embedded(chosen.name or DEFAULT):
        chosen = chosen.model_copy(update={"name": DEFAULT, "strategy": "auto"})
    with closing(LocalModel(chosen, home, progress)) as chat:
        if (found := adapter_for(chosen.adapter, candidates(chosen.name or DEFAULT))) is None:
            yield chat
            return
        entry, manifest = found
        with closing(LocalModel(chosen, home, progress, entry)) as adapter:
            yield WithAdapter(chat, adapter, manifest, progress)


def open_embedder(name: str, progress: Progress) -> Embedder:
    from assistant.models.embedding.embedder import SentenceEmbedder

    return SentenceEmbedder(embedding_entry(name), progress)


def open_reranker(progress: Progress) -> Reranker:
    from assistant.models.embedding.reranker import CrossEncoder

    return CrossEncoder(progress)


def start(model: ChatModel) -> None:
    """Do now what would delay the model's first answer. It costs no money."""
    if isinstance(model, _Startable):
        model.start()


def preload(embedder: Embedder, phrases: Sequence[str]) -> None:
    """Spare each new process embedding these. Their vectors are saved where forgetting does not reach, so they must be
    phrases that ship with heed."""
    if isinstance(embedder, _Preloading):
        embedder.preload(phrases)


def drop_caches(home: Home) -> None:
    """After a forget: end this home's model processes, whose memory holds recent prompts. They restart on need."""
    from assistant.models.local.process import retire_all

    retire_all(home)
