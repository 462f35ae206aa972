"""A BERT encoder in numpy. Its weights are memory-mapped, so only the vocabulary rows in use take memory."""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.models.safetensors import Safetensors

Floats = NDArray[np.float32]


class BertEncoder:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        file = Safetensors(folder / "model.safetensors")
        self._weights = {name: file.mapped(name) for name in file.shapes if name.endswith(("weight", "bias"))}

    def __call__(self, ids: NDArray[np.int64], mask: NDArray[np.int64]) -> Floats:
        texts, length = ids.shape
        states = self._weights["embeddings.word_embeddings.weight"][ids]
        states += self._weights["embeddings.position_embeddings.weight"][:length]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        # One row a token from here on, so that each linear layer is a single matrix product.
        states = self._norm(states.reshape(texts * length, -1), "embeddings")
        padding = ((mask - 1) * 1e9).astype(np.float32)[:, None, None, :]
        for number in range(self._layers):
            layer = f"encoder.layer.{number}"
            attended = self._attend(states, padding, f"{layer}.attention.self")
            states += self._linear(attended, f"{layer}.attention.output.dense")
            states = self._norm(states, f"{layer}.attention.output")
            states += self._linear(_gelu(self._linear(states, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
            states = self._norm(states, f"{layer}.output")
        return states.reshape(texts, length, -1)

    def _attend(self, states: Floats, padding: Floats, name: str) -> Floats:
        shape = (padding.shape[0], padding.shape[-1], self._heads, -1)
        query, key, value = (
            self._linear(states, f"{name}.{part}").reshape(shape).swapaxes(1, 2) for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(2, 3) / math.sqrt(query.shape[-1]) + padding
        weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
        weights /= weights.sum(axis=-1, keepdims=True)
        attended: Floats = (weights @ value).swapaxes(1, 2).reshape(states.shape)
        return attended

    def _linear(self, states: Floats, name: str) -> Floats:
        result: Floats = states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return result

    def _norm(self, states: Floats, name: str) -> Floats:
        result: Floats = states - states.mean(axis=-1, keepdims=True)
        result /= np.sqrt(np.square(result).mean(axis=-1, keepdims=True) + self._epsilon)
        result *= self._weights[f"{name}.LayerNorm.weight"]
        result += self._weights[f"{name}.LayerNorm.bias"]
        return result


def _gelu(x: Floats) -> Floats:
    # The tanh form, since numpy has no erf. It is within 0.0005 of the exact one.
    result: Floats = 0.5 * x * (1 + np.tanh(x * (0.7978845608 + 0.0356774081 * x * x)))
    return result
