"""Reads a safetensors file without loading it."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_TYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class Safetensors:
    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            self._header = json.loads(file.read(min(length, path.stat().st_size)))
        self._header.pop("__metadata__", None)
        self._start = 8 + length
        self.shapes: dict[str, tuple[int, ...]] = {name: tuple(entry["shape"]) for name, entry in self._header.items()}

    def mapped(self, name: str) -> NDArray[Any]:
        """The tensor as it is stored. Pages are read when touched, and given up when the array is dropped."""
        entry = self._header[name]
        offset = self._start + entry["data_offsets"][0]
        return np.asarray(np.memmap(self._path, _TYPES[entry["dtype"]], "r", offset, self.shapes[name]))


def as_float32(stored: NDArray[Any]) -> NDArray[np.float32]:
    if stored.dtype == np.uint16:  # bfloat16 is the top half of a float32
        return (stored.astype(np.uint32) << 16).view(np.float32)
    return stored.astype(np.float32)
