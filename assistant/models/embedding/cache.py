"""Vectors that were made before: the latest in memory, and those of heed's own phrases on disk too."""

from __future__ import annotations

import hashlib
import json
import tempfile
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from assistant.models.protocols import Vectors

KEPT = 4096


class VectorCache:
    def __init__(self, compute: Callable[[list[str]], Vectors], dimensions: int, folder: Path) -> None:
        self._compute = compute
        self._dimensions = dimensions
        self._folder = folder
        self._latest: OrderedDict[str, Vectors] = OrderedDict()
        self._changing = threading.Lock()

    def vectors(self, texts: Sequence[str]) -> Vectors:
        """A new array, with a row for each text."""
        found = self._known(texts)
        if missing := [text for text in dict.fromkeys(texts) if text not in found]:
            found |= self._keep(missing, self._compute(missing))
        return np.array([found[text] for text in texts], np.float32).reshape(len(texts), self._dimensions)

    def preload(self, phrases: Sequence[str]) -> None:
        """From a file that the first process writes. A folder that cannot be used is passed over."""
        if self._known(phrases).keys() == set(phrases):
            return
        path = self._folder / hashlib.sha256(json.dumps(list(phrases)).encode()).hexdigest()[:32]
        with suppress(OSError, ValueError):
            saved = np.fromfile(path, "<f4").reshape(len(phrases), self._dimensions)
            if np.allclose(np.linalg.norm(saved, axis=1), 1, atol=1e-3):  # a crash can leave a file of zeros
                self._keep(phrases, saved)
                return
        content = self.vectors(phrases).astype("<f4").tobytes()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self._folder) as scratch:
                draft = Path(scratch) / path.name
                draft.write_bytes(content)
                draft.replace(path)

    def _known(self, texts: Sequence[str]) -> dict[str, Vectors]:
        with self._changing:
            found = {text: self._latest[text] for text in texts if text in self._latest}
            for text in found:
                self._latest.move_to_end(text)
        return found

    def _keep(self, texts: Sequence[str], vectors: Vectors) -> dict[str, Vectors]:
        # Copies, or one row would keep its whole batch in memory.
        rows = {text: vector.copy() for text, vector in zip(texts, vectors, strict=True)}
        with self._changing:
            self._latest.update(rows)
            while len(self._latest) > KEPT:
                self._latest.popitem(last=False)
        return rows
