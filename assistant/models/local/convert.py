"""Converts a SmolLM checkpoint to a quantised GGUF file, one tensor at a time."""

import json
import math
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Quantisation
from numpy.typing import NDArray

from assistant.models.protocols import Progress
from assistant.models.safetensors import Safetensors, as_float32

_ROWS_AT_ONCE = 64
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}  # by architecture


def convert(folder: Path, target: Path, quantisation: str, label: str, progress: Progress) -> None:
    config = _read(folder / "config.json")
    shards = {name: shard for shard in map(Safetensors, sorted(folder.glob("*.safetensors"))) for name in shard.shapes}
    shapes = {name: shard.shapes[name] for name, shard in shards.items()}
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    kinds = {name: _kind(name, shape, Quantisation[quantisation]) for name, shape in shapes.items()}
    draft = target.with_suffix(".part")
    writer = gguf.GGUFWriter(draft, config["model_type"])
    try:
        _describe_network(writer, config)
        _describe_tokenizer(writer, folder, config)
        for name, shape in shapes.items():
            size = math.prod(gguf.quant_shape_to_byte_shape(shape, kinds[name]))
            known_as = names.get_name(name, (".weight",)) or name
            writer.add_tensor_info(known_as, shape, np.dtype(np.float32), size, kinds[name])
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, (name, kind) in enumerate(kinds.items()):
            progress(f"Converting {label}", done, len(kinds))
            writer.write_tensor_data(_quantise(in_llama_order(name, shards[name].mapped(name), config), kind))
        progress(f"Converting {label}", len(kinds), len(kinds))
        writer.close()
        draft.replace(target)
    finally:
        writer.close()
        draft.unlink(missing_ok=True)


def _read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _kind(name: str, shape: tuple[int, ...], wanted: Quantisation) -> Quantisation:
    if len(shape) == 1:
        return Quantisation.F32
    # The embeddings are also the output matrix, whose errors go straight into the probabilities.
    return Quantisation.Q8_0 if "embed_tokens" in name else wanted


def in_llama_order(name: str, tensor: NDArray[Any], config: dict[str, Any]) -> NDArray[Any]:
    """llama.cpp rotates neighbouring pairs in each head, where transformers rotates its two halves."""
    if "q_proj" not in name and "k_proj" not in name:
        return tensor
    heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
    return tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)


def _quantise(tensor: NDArray[Any], kind: Quantisation) -> NDArray[Any]:
    pieces = (tensor[start : start + _ROWS_AT_ONCE] for start in range(0, len(tensor), _ROWS_AT_ONCE))
    return np.concatenate([gguf.quants.quantize(as_float32(piece), kind) for piece in pieces])


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _read(folder / "tokenizer.json")
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    tokens = sorted(vocabulary, key=vocabulary.get)
    types = {t["content"]: gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED for t in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types([types.get(token, gguf.TokenType.NORMAL) for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    if (template := folder / "chat_template.jinja").exists():
        writer.add_chat_template(template.read_text(encoding="utf-8"))
    else:
        writer.add_chat_template(_read(folder / "tokenizer_config.json")["chat_template"])
