"""Which embedder searches these memories. `memories` is None in a home that has no store yet."""

from assistant.domain.language import language_of
from assistant.memory.memories import Memories
from assistant.models.embedding.catalog import AUTO, ENGLISH, MULTILINGUAL, EmbeddingEntry, embedding_entry
from assistant.store.properties import EMBEDDER, read_property

_SAMPLE = 60  # of the latest memories
_FEWEST, _ONE_IN = 3, 5  # of those, how many must be in another language than English


def wanted_embedder(setting: str, memories: Memories | None) -> EmbeddingEntry:
    """`auto` goes by the language of the memories, and never goes back, since each change embeds them all again."""
    if setting != AUTO:
        return embedding_entry(setting)
    if memories is None:
        return embedding_entry(ENGLISH)
    if (read_property(memories.store.db, EMBEDDER) or "").startswith(f"{MULTILINGUAL}/"):
        return embedding_entry(MULTILINGUAL)
    latest = memories.select(f"true ORDER BY m.id DESC LIMIT {_SAMPLE}")
    foreign = sum(language_of(memory.text[:200]) != "en" for memory in latest)
    return embedding_entry(MULTILINGUAL if foreign >= max(_FEWEST, len(latest) / _ONE_IN) else ENGLISH)


def embedder_in_use(setting: str, memories: Memories | None) -> EmbeddingEntry:
    """`auto` never starts the larger download in the middle of a turn or a search."""
    entry = wanted_embedder(setting, memories)
    return entry if entry.source.fetched or setting != AUTO else embedding_entry(ENGLISH)
