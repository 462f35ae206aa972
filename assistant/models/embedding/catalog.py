"""The embedding models that heed can fetch."""

from dataclasses import dataclass
from typing import Literal

from assistant.domain.errors import InputError
from assistant.models.repository import Repository


@dataclass(frozen=True)
class EmbeddingEntry:
    name: str
    summary: str
    source: Repository
    runtime: Literal["onnx", "numpy"]
    max_tokens: int
    dimensions: int = 384

    @property
    def label(self) -> str:
        return f"the {self.name} embedding model"


AUTO, ENGLISH, MULTILINGUAL = "auto", "minilm", "multilingual"
EMBEDDINGS = (
    EmbeddingEntry(
        ENGLISH,
        "all-MiniLM-L6-v2: English",
        Repository(
            "Xenova/all-MiniLM-L6-v2",
            "751bff37182d3f1213fa05d7196b954e230abad9",
            ("tokenizer.json", "onnx/model.onnx"),
            91_000_000,
        ),
        "onnx",
        max_tokens=256,
    ),
    EmbeddingEntry(
        MULTILINGUAL,
        "paraphrase-multilingual-MiniLM-L12-v2: 50 languages",
        Repository(
            "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
            "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
            ("config.json", "tokenizer.json", "model.safetensors"),
            480_000_000,
        ),
        "numpy",
        max_tokens=128,
    ),
)

RERANKER_LABEL = "the reranking model"
RERANKER = Repository(
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    ("config.json", "tokenizer.json", "model.safetensors"),
    92_000_000,
)


def embedding_entry(name: str) -> EmbeddingEntry:
    for entry in EMBEDDINGS:
        if entry.name == name:
            return entry
    names = " or ".join(entry.name for entry in EMBEDDINGS)
    raise InputError(f"There is no embedding model {name!r}. Set model.embedding to {AUTO}, {names}.")
