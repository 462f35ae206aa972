"""The base model with its adapter, in torch."""

from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM

from training.export import ALPHA, RANK
from training.packing import Pack


class Network:
    def __init__(self, base: Path, seed: int) -> None:
        torch.manual_seed(seed)
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._model = AutoModelForCausalLM.from_pretrained(base, dtype=torch.float32, attn_implementation="sdpa")
        self._adapted = get_peft_model(self._model, LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules="all-linear"))
        self._adapted.to(self._device)
        self.parameters = [weights for weights in self._adapted.parameters() if weights.requires_grad]

    def encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def weights(self) -> dict[str, Any]:
        return dict(get_peft_model_state_dict(self._adapted, save_embedding_layers=False))

    def load(self, weights: dict[str, Any]) -> None:
        set_peft_model_state_dict(self._adapted, weights)

    def score(self, pack: Pack) -> list[tuple[Any, bool]]:
        """For each answer, its log-probability, and whether it is what the model would write."""
        size, device = len(pack.tokens), self._device
        mask = torch.full((size, size), -torch.inf)
        for place, path in enumerate(pack.paths):
            mask[place, path] = 0
        hidden = self._model.model(
            input_ids=torch.tensor([pack.tokens], device=device),
            position_ids=torch.tensor([[len(path) - 1 for path in pack.paths]], device=device),
            attention_mask=mask[None, None].to(device),
            use_cache=False,
        ).last_hidden_state[0]
        places, wanted = torch.tensor([pair for answer in pack.answers for pair in answer], device=device).T
        logits = self._model.lm_head(hidden[places])
        losses = torch.nn.functional.cross_entropy(logits, wanted, reduction="none")
        lengths = [len(answer) for answer in pack.answers]
        parts = zip(losses.split(lengths), (logits.argmax(-1) == wanted).split(lengths), strict=True)
        return [(-loss.sum(), bool(hits.all())) for loss, hits in parts]
