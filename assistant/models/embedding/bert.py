"""A BERT encoder in numpy. Its weights are memory-mapped, so only the vocabulary rows in use take memory."""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.models.safetensors import Safetensors

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]


class BertEncoder:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        file = Safetensors(folder / "model.safetensors")
        names = (name for name in file.shapes if name.endswith(("weight", "bias")))
        self._weights = {name.removeprefix("bert."): file.mapped(name) for name in names}

    def __call__(self, ids: Integers, mask: Integers) -> Floats:
        return self._encode(ids, mask, np.zeros_like(ids)).reshape(*ids.shape, -1)

    def classify(self, ids: Integers, mask: Integers, segments: Integers) -> Floats:
        """The logit of each pair of texts, for a model with a classifier on its first token."""
        first = self._encode(ids, mask, segments, first_only=True)
        return self._linear(np.tanh(self._linear(first, "pooler.dense")), "classifier")[:, 0]

    def _encode(self, ids: Integers, mask: Integers, segments: Integers, first_only: bool = False) -> Floats:
        texts, length = ids.shape
        states = self._weights["embeddings.word_embeddings.weight"][ids]
        states += self._weights["embeddings.position_embeddings.weight"][:length]
        states += self._weights["embeddings.token_type_embeddings.weight"][segments]
        # One row a token from here on, so that each linear layer is a single matrix product.
        states = self._norm(states.reshape(texts * length, -1), "embeddings")
        padding = ((mask - 1) * 1e9).astype(np.float32)[:, None, None, :]
        for number in range(self._layers):
            layer, context = f"encoder.layer.{number}", states
            if first_only and number == self._layers - 1:
                states = states[::length].copy()
            attended = self._attend(states, context, padding, f"{layer}.attention.self")
            states += self._linear(attended, f"{layer}.attention.output.dense")
            states = self._norm(states, f"{layer}.attention.output")
            states += self._linear(_gelu(self._linear(states, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
            states = self._norm(states, f"{layer}.output")
        return states

    def _attend(self, states: Floats, context: Floats, padding: Floats, name: str) -> Floats:
        shape = (padding.shape[0], -1, self._heads, states.shape[-1] // self._heads)
        query, key, value = (
            self._linear(source, f"{name}.{part}").reshape(shape).swapaxes(1, 2)
            for source, part in ((states, "query"), (context, "key"), (context, "value"))
        )
        weights = query @ key.swapaxes(2, 3)
        weights /= math.sqrt(query.shape[-1])
        weights += padding
        weights -= weights.max(axis=-1, keepdims=True)
        np.exp(weights, out=weights)
        weights /= weights.sum(axis=-1, keepdims=True)
        attended: Floats = (weights @ value).swapaxes(1, 2).reshape(states.shape)
        return attended

    def _linear(self, states: Floats, name: str) -> Floats:
        result: Floats = states @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _norm(self, states: Floats, name: str) -> Floats:
        result: Floats = states - states.mean(axis=-1, keepdims=True)
        result /= np.sqrt(np.square(result).mean(axis=-1, keepdims=True) + self._epsilon)
        result *= self._weights[f"{name}.LayerNorm.weight"]
        result += self._weights[f"{name}.LayerNorm.bias"]
        return result


def _gelu(x: Floats) -> Floats:
    # The tanh form, since numpy has no erf. It is within 0.0005 of the exact one.
    result: Floats = np.square(x)  # the rest is in place, since these are the largest arrays
    result *= 0.0356774081
    result += 0.7978845608
    result *= x
    np.tanh(result, out=result)
    result += 1
    result *= x
    result *= 0.5
    return result
