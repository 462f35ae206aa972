"""Writes an adapter as llama.cpp reads it, with the manifest that heed reads."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from assistant.models.adapter import MANIFEST, WEIGHTS, Manifest
from assistant.models.cues import FORMS, Job
from assistant.models.local.convert import in_llama_order

RANK, ALPHA = 16, 32
IN_TORCH = "in-torch.json"  # by cue: the probability of the right answer, and whether it is the likeliest
_UNTIL_MEASURED: dict[Job, float] = {"sort": 0.5, "read": 0.5, "act": 0.5}


def write(weights: Mapping[str, NDArray[Any]], config: dict[str, Any], base: str, folder: Path) -> None:
    """`weights` have peft's names."""
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    writer = gguf.GGUFWriter(draft := folder / "adapter.part", config["model_type"])
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
    for name, tensor in weights.items():
        layer, _, half = name.removeprefix("base_model.model.").removesuffix(".weight").rpartition(".")
        # B's rows are the layer's outputs, so they are reordered as the layer's own are.
        ordered = in_llama_order(layer, tensor, config) if half == "lora_B" else tensor
        writer.add_tensor(f"{names.get_name(layer)}.weight.{half.lower()}", np.ascontiguousarray(ordered, np.float16))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    digest = hashlib.sha256(draft.read_bytes()).hexdigest()
    draft.replace(folder / WEIGHTS)
    write_manifest(
        Manifest(forms=FORMS, base=base, digest=digest, languages=("en",), thresholds=_UNTIL_MEASURED), folder
    )


def write_manifest(manifest: Manifest, folder: Path) -> None:
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
