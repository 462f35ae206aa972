import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import gguf
import numpy as np
import pytest

from assistant.domain.errors import CancelledError, ModelError
from assistant.models.local.catalog import candidates, obtain
from assistant.models.repository import Repository
from tests.models.servers import HubHandler
from tests.models.support import asking, opened, quiet

WEIGHTS = random.Random(1).randbytes(2_000_000)
SOURCE = Repository("maker/model", "main", ("config.json", "weights.bin"), len(WEIGHTS))
QUERY = np.repeat(np.arange(1, 65, dtype=np.float32)[:, None], 64, axis=1)


@pytest.fixture
def stocked(hub):
    hub.files = {"maker/model/config.json": b"{}", "maker/model/weights.bin": WEIGHTS}
    return hub


def fetched_weights(progress=quiet):
    return (SOURCE.fetch("the model", progress) / "weights.bin").read_bytes()


def tiny_checkpoint():
    tensors = {
        "model.embed_tokens.weight": QUERY[:2],
        "model.layers.0.self_attn.q_proj.weight": QUERY,
        "model.norm.weight": QUERY[0],
    }
    header, data = {}, b""
    for name, tensor in tensors.items():
        stored = (tensor.view(np.uint32) >> 16).astype("<u2").tobytes()
        header[name] = {"dtype": "BF16", "shape": tensor.shape, "data_offsets": [len(data), len(data) + len(stored)]}
        data += stored
    sizes = "num_hidden_layers max_position_embeddings intermediate_size vocab_size bos_token_id eos_token_id"
    config = dict.fromkeys(sizes.split(), 1) | {
        "model_type": "llama",
        "hidden_size": 64,
        "rms_norm_eps": 1e-5,
        "rope_theta": 1e4,
    }
    documents = {
        "config.json": config | {"num_attention_heads": 2, "num_key_value_heads": 2},
        "tokenizer.json": {"model": {"vocab": {"b": 1, "a": 0}, "merges": [["a", "b"]]}, "added_tokens": []},
        "tokenizer_config.json": {"chat_template": "{{ messages }}"},
    }
    files = {name: json.dumps(document).encode() for name, document in documents.items()}
    index = json.dumps(header).encode()
    files["model.safetensors"] = len(index).to_bytes(8, "little") + index + data
    return {f"HuggingFaceTB/SmolLM2-1.7B-Instruct/{name}": content for name, content in files.items()}


def tiny_checkpoint_in_shards():
    files = {name.rpartition("/")[2]: content for name, content in tiny_checkpoint().items()}
    added = [{"id": 3, "content": "<think>", "special": False}, {"id": 2, "content": "<|im_end|>", "special": True}]
    norm = json.dumps({"model.norm.weight": {"dtype": "F32", "shape": [64], "data_offsets": [0, 256]}}).encode()
    files = {
        "config.json": json.dumps(json.loads(files["config.json"]) | {"model_type": "smollm3"}).encode(),
        "tokenizer.json": json.dumps(json.loads(files["tokenizer.json"]) | {"added_tokens": added}).encode(),
        "chat_template.jinja": b"{{ messages }}",
        "model-00001-of-00002.safetensors": files["model.safetensors"],
        "model-00002-of-00002.safetensors": len(norm).to_bytes(8, "little") + norm + bytes(256),
    }
    return {f"HuggingFaceTB/SmolLM3-3B/{name}": content for name, content in files.items()}


def test_a_download_is_named_with_its_size_before_it_starts(stocked):
    said = []
    assert fetched_weights(lambda *progress: said.append((*progress, len(stocked.starts)))) == WEIGHTS
    assert said[0] == ("Downloading the model (2 MB)", 0, 2_000_002, 0)
    assert said[-1][1] == 2_000_002


def test_a_download_works_in_a_process_that_has_imported_nothing_else(stocked, tmp_path):
    script = (
        "import pathlib, platformdirs, sys; platformdirs.user_cache_path = lambda *a, **k: pathlib.Path(sys.argv[1]);"
        "from assistant.models.repository import Repository;"
        "folder = Repository('maker/model', 'main', ('config.json',), 2).fetch('it', lambda *a: 0);"
        "print((folder / 'config.json').read_text())"
    )
    run = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=False)
    assert (run.stdout, run.stderr) == ("{}\n", "")


def test_a_broken_download_goes_on_from_where_it_stopped(stocked):
    stocked.cut_after = 1_200_000
    assert fetched_weights() == WEIGHTS
    assert stocked.starts == [0, 0, 1_200_000]


def test_a_hub_that_is_down_is_named(stocked, monkeypatch):
    monkeypatch.setattr(HubHandler, "do_HEAD", lambda handler: handler.answer(500))
    with pytest.raises(ModelError, match="heed models fetch"):
        fetched_weights()


def test_one_more_redirect_does_no_harm(stocked, capfd):
    stocked.renamed = True
    assert fetched_weights() == WEIGHTS
    assert capfd.readouterr() == ("", "")


def test_a_proxy_of_an_unknown_kind_is_named(stocked, monkeypatch):
    for name in ("no_proxy", "NO_PROXY", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("ALL_PROXY", stocked.url.replace("http", "socks4"))
    with pytest.raises(ModelError, match="through the proxy"):
        fetched_weights()


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_cancelled_download_can_be_finished(stocked, takes_ranges):
    def stop_midway(what, done, total):
        if done > 100_000:
            raise CancelledError

    with pytest.raises(CancelledError):
        fetched_weights(stop_midway)
    stocked.takes_ranges = takes_ranges
    assert fetched_weights() == WEIGHTS
    assert (stocked.starts[-1] > 0) == takes_ranges


def test_a_damaged_download_is_not_kept(stocked):
    stocked.damages = True
    with pytest.raises(ModelError, match="damaged"):
        fetched_weights()
    assert not list(SOURCE.folder.iterdir())


def test_many_at_once_download_each_file_once_and_later_ones_need_no_hub(stocked):
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(lambda _: fetched_weights(), range(3))) == {WEIGHTS}
    stocked.files.clear()
    assert fetched_weights() == WEIGHTS
    assert stocked.starts == [0, 0]


def test_a_refused_default_gives_way_and_says_so(hub):
    hub.files = tiny_checkpoint_in_shards()
    said = []
    entry = obtain(candidates("local"), lambda what, *counts: said.append(what))
    assert said[0] == "The download of local/qwen3.5-4b was refused (HTTP 403). Using local/smollm3-3b instead."
    assert not entry.source.folder.exists()
    with opened(None) as model:
        assert model.info.name == "local/smollm3-3b"


def test_whoever_has_the_earlier_fallback_keeps_it(hub):
    hub.files = tiny_checkpoint()
    obtain(candidates("local/smollm2-1.7b"), quiet)
    with opened(None) as model:
        assert model.info.name == "local/smollm2-1.7b"


def test_conversion_joins_shards_and_added_tokens(hub):
    hub.files = tiny_checkpoint_in_shards()
    converted = gguf.GGUFReader(obtain(candidates("local/smollm3-3b"), quiet).path)
    assert {"blk.0.attn_q.weight", "output_norm.weight"} <= {tensor.name for tensor in converted.tensors}
    assert converted.fields["tokenizer.ggml.tokens"].contents() == ["a", "b", "<|im_end|>", "<think>"]
    kinds = [gguf.TokenType(kind).name for kind in converted.fields["tokenizer.ggml.token_type"].contents()]
    assert kinds == ["NORMAL", "NORMAL", "CONTROL", "USER_DEFINED"]


def test_a_model_chosen_by_name_never_gives_way(hub):
    hub.files = tiny_checkpoint()
    with opened("local/qwen3.5-4b") as model, pytest.raises(ModelError, match="refused"):
        model.complete(asking())
    assert not hub.starts


def test_the_default_promises_tool_calls_only_once_it_is_settled(hub):
    with opened(None) as model:
        assert not model.info.tool_calls
    hub.files = {"unsloth/Qwen3.5-4B-GGUF/Qwen3.5-4B-Q4_K_M.gguf": WEIGHTS}
    obtain(candidates("local"), quiet)
    with opened(None) as model, opened(None, strategy="guided") as guided:
        assert (model.info.name, model.info.tool_calls) == ("local/qwen3.5-4b", True)
        assert not guided.info.tool_calls


def test_conversion_interleaves_each_head_and_keeps_the_output_matrix_finer(hub):
    hub.files = tiny_checkpoint()
    tensors = {t.name: t for t in gguf.GGUFReader(obtain(candidates("local/smollm2-1.7b"), quiet).path).tensors}
    query = tensors["blk.0.attn_q.weight"]
    rows = gguf.quants.dequantize(query.data, query.tensor_type)[:, 0]
    assert [*rows[:4], *rows[32:34]] == [1, 17, 2, 18, 33, 49]
    assert (query.tensor_type.name, tensors["token_embd.weight"].tensor_type.name) == ("Q4_0", "Q8_0")
