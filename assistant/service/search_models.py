"""Which models search this home's memory, and fetching them."""

from contextlib import suppress

from assistant.domain.errors import ModelError
from assistant.memory.embedder_choice import embedder_in_use, wanted_embedder
from assistant.models.embedding.catalog import RERANKER, RERANKER_LABEL, EmbeddingEntry
from assistant.service.core import Heed


def wanted(heed: Heed) -> EmbeddingEntry:
    return wanted_embedder(heed.settings.model.embedding, heed.memories if heed.home.database.exists() else None)


def in_use(heed: Heed) -> EmbeddingEntry:
    return embedder_in_use(heed.settings.model.embedding, heed.memories if heed.home.database.exists() else None)


def fetch(heed: Heed) -> list[str]:
    """Returns their names."""
    entry = wanted(heed)
    entry.source.fetch(entry.label, heed.report)
    if not heed.settings.memory.rerank:
        return [entry.name]
    RERANKER.fetch(RERANKER_LABEL, heed.report)
    return [entry.name, "reranker"]


def fetch_if_better(heed: Heed) -> None:
    """For moments at which the user expects to wait. Search goes on as it was when a download fails."""
    from assistant.memory.recall import RERANKED_FROM

    if not heed.has_own_embedder:
        return
    with suppress(ModelError):
        if (entry := wanted(heed)) != in_use(heed):
            entry.source.fetch(entry.label, heed.report)
        if heed.settings.memory.rerank and heed.memories.latest_id() >= RERANKED_FROM:
            RERANKER.fetch(RERANKER_LABEL, heed.report)
