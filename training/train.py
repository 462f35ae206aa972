"""The training loop. A run that is stopped and started again ends with the weights of one that never was."""

import hashlib
import json
import signal
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path
from statistics import mean
from typing import Any

import torch

from assistant.domain.errors import InputError
from assistant.models.local.catalog import candidates
from training import export, wordings
from training.network import Network
from training.packing import Pack, pack
from training.simulate import Example, Simulator, held_out_examples

_STEP = 4  # examples, in one pack. Attention costs the square of a pack's length
_WARM_UP = 10
_SAVE_EVERY, _PROBE_EVERY = 40, 250  # steps
_PROBED = 100


@dataclass(frozen=True)
class Recipe:
    base: str
    examples: int
    seed: int
    rate: float
    favoured: tuple[str, ...] = ()


def train(recipe: Recipe, folder: Path, start_from: Path | None = None) -> bool:
    """False when it was told to stop first. Either way, the folder then holds an adapter that heed can use."""
    examples = list(islice(Simulator(wordings.load(), recipe.seed).stream(recipe.favoured), recipe.examples))
    data = hashlib.sha256(repr([example.answers for example in examples]).encode()).hexdigest()
    run = _Run(recipe, folder, asdict(recipe) | {"data": data})
    run.resume(start_from)
    held_out = held_out_examples()
    steps, stop = list(_batches(examples, _STEP)), threading.Event()
    for name in (signal.SIGTERM, signal.SIGINT):
        signal.signal(name, lambda *_: stop.set())
    while run.step < len(steps) and not stop.is_set():
        run.learn(steps[run.step], len(steps))
        if run.step % _SAVE_EVERY == 0:
            run.save()
        if run.step % _PROBE_EVERY == 0 or run.step == len(steps):
            run.probe(held_out[: min(_PROBED, recipe.examples)])
    run.save()
    weights = {name: tensor.cpu().numpy() for name, tensor in run.network.weights().items()}
    export.write(weights, run.config, recipe.base, folder)
    return run.step == len(steps)


def blend(runs: Sequence[Path], folder: Path) -> None:
    """The mean of a run and those that went on from it, which keeps what the first knew."""
    saved = [torch.load(run / "checkpoint.pt") for run in runs]
    name, first = saved[0]["identity"]["base"], saved[0]["weights"]
    means = {key: torch.stack([each["weights"][key] for each in saved]).mean(0) for key in first}
    folder.mkdir(parents=True, exist_ok=True)
    torch.save({"weights": means, "identity": saved[0]["identity"]}, folder / "checkpoint.pt")  # to start from
    weights = {key: tensor.cpu().numpy() for key, tensor in means.items()}
    export.write(weights, json.loads((_base(name) / "config.json").read_bytes()), name, folder)


def _base(name: str) -> Path:
    [entry] = candidates(name)
    if isinstance(entry.source, Path) or not entry.name.startswith("local/smollm2"):
        raise InputError(f"{name} cannot be trained. Name one of the SmolLM2 models.")
    return entry.source.fetch(entry.name, lambda *progress: None)


def _batches(examples: Sequence[Example], size: int) -> Iterator[Sequence[Example]]:
    return (examples[start : start + size] for start in range(0, len(examples), size))


class _Run:
    def __init__(self, recipe: Recipe, folder: Path, identity: dict[str, Any]) -> None:
        base = _base(recipe.base)
        self.config = json.loads((base / "config.json").read_bytes())
        self.network = Network(base, recipe.seed)
        self.step = 0
        self._optimiser = torch.optim.AdamW(self.network.parameters, betas=(0.9, 0.98), weight_decay=0, fused=True)
        self._rate = recipe.rate
        self._folder = folder
        self._identity = identity
        folder.mkdir(parents=True, exist_ok=True)

    def resume(self, start_from: Path | None) -> None:
        if (path := self._folder / "checkpoint.pt").exists():
            saved = torch.load(path)
            if changed := [name for name, value in self._identity.items() if saved["identity"][name] != value]:
                raise InputError(f"{self._folder} holds a run with other {', '.join(changed)}. Name a new folder.")
            self.network.load(saved["weights"])
            self._optimiser.load_state_dict(saved["optimiser"])
            self.step = saved["step"]
        elif start_from:
            self.network.load(torch.load(start_from / "checkpoint.pt")["weights"])

    def save(self) -> None:
        state = {"weights": self.network.weights(), "optimiser": self._optimiser.state_dict(), "step": self.step}
        torch.save(state | {"identity": self._identity}, draft := self._folder / "checkpoint.part")
        draft.replace(self._folder / "checkpoint.pt")

    def learn(self, examples: Sequence[Example], steps: int) -> None:
        """The rate warms up, and then falls evenly to nothing."""
        began, total, tokens = time.perf_counter(), 0.0, 0
        share = min((self.step + 1) / _WARM_UP, (steps - self.step) / steps)
        self._optimiser.param_groups[0]["lr"] = self._rate * share
        for packed in self._packs(examples):
            loss = -sum(logprob for logprob, _ in self.network.score(packed)) / len(examples)
            torch.autograd.backward(loss)
            total, tokens = total + torch.as_tensor(loss).item(), tokens + len(packed.tokens)
        torch.nn.utils.clip_grad_norm_(self.network.parameters, 1.0)
        self._optimiser.step()
        self._optimiser.zero_grad()
        self.step += 1
        seconds = time.perf_counter() - began
        print(
            f"step {self.step} of {steps}: loss {total:.2f}, {tokens} tokens, {tokens / seconds:.0f} a second",
            flush=True,
        )

    def probe(self, examples: Sequence[Example]) -> None:
        """Adds a point to the curve: the share of held-out answers that are right to the letter."""
        with torch.no_grad():
            scores = [score for packed in self._packs(examples) for score in self.network.score(packed)]
        cues = [cue for example in examples for cue, _ in example.answers]
        point: dict[str, float] = {"examples": self.step * _STEP}
        for job in sorted({cue.job for cue in cues}):
            point[job] = round(mean(hit for cue, (_, hit) in zip(cues, scores, strict=True) if cue.job == job), 3)
        print("held out:", point, flush=True)
        with (self._folder / "curve.jsonl").open("a", encoding="utf-8") as curve:
            print(json.dumps(point), file=curve)
        in_torch = {cue.text: (logprob.exp().item(), hit) for cue, (logprob, hit) in zip(cues, scores, strict=True)}
        (self._folder / export.IN_TORCH).write_text(json.dumps(in_torch), encoding="utf-8")

    def _packs(self, examples: Sequence[Example]) -> Iterator[Pack]:
        for batch in _batches(examples, _STEP):
            yield pack((answer for example in batch for answer in example.answers), self.network.encode)
