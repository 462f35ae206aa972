"""Which models search this home's memory, and fetching them."""

from contextlib import suppress

from assistant.domain.errors import ModelError
from assistant.domain.language import language_of
from assistant.models.embedding.catalog import (
    AUTO,
    ENGLISH,
    MULTILINGUAL,
    RERANKER,
    RERANKER_LABEL,
    EmbeddingEntry,
    embedding_entry,
)
from assistant.service.core import Heed
from assistant.store.properties import EMBEDDER, read_property

_SAMPLE = 60  # of the latest memories
_FEWEST, _ONE_IN = 3, 5  # of those, how many must be in another language than English


def wanted(heed: Heed) -> EmbeddingEntry:
    """`auto` goes by the language of the memories, and never goes back, since each change embeds them all again."""
    if heed.settings.model.embedding != AUTO:
        return embedding_entry(heed.settings.model.embedding)
    if not heed.home.database.exists():
        return embedding_entry(ENGLISH)
    if (read_property(heed.store.db, EMBEDDER) or "").startswith(f"{MULTILINGUAL}/"):
        return embedding_entry(MULTILINGUAL)
    latest = heed.memories.select(f"true ORDER BY m.id DESC LIMIT {_SAMPLE}")
    foreign = sum(language_of(memory.text[:200]) != "en" for memory in latest)
    return embedding_entry(MULTILINGUAL if foreign >= max(_FEWEST, len(latest) / _ONE_IN) else ENGLISH)


def in_use(heed: Heed) -> EmbeddingEntry:
    """`auto` never starts the larger download in the middle of a turn or a search."""
    entry = wanted(heed)
    return entry if entry.source.fetched or heed.settings.model.embedding != AUTO else embedding_entry(ENGLISH)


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
