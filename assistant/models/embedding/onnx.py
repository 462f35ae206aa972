"""An encoder on onnxruntime."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.models.threads import chosen_threads


class OnnxEncoder:
    def __init__(self, path: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read at import; the library's own switch comes too late
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = chosen_threads() or min(4, os.cpu_count() or 1)
        options.log_severity_level = 4
        # A thread that spins after a query would take a core from the chat model, which runs next.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])

    def __call__(self, ids: NDArray[np.int64], mask: NDArray[np.int64]) -> NDArray[np.float32]:
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        states: NDArray[np.float32] = self._session.run(None, inputs)[0]
        return states
