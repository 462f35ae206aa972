"""These need the `train` group."""

import json
from contextlib import closing

import pytest

from assistant.config.paths import Home
from assistant.config.settings import ModelSettings
from assistant.domain.errors import InputError
from assistant.models.adapter import adapted_entry, cued, load_manifest
from assistant.models.cues import Cue
from assistant.models.local.catalog import candidates
from assistant.models.local.model import LocalModel
from tests.models.support import SMALLEST, asking, quiet
from training import export
from training.packing import pack

torch = pytest.importorskip("torch")
pytestmark = [pytest.mark.real_model, pytest.mark.slow]
ANSWERS = [(Cue("read", "add rice"), "wants: change"), (Cue("act", "add rice", ("list shopping: tea",)), "list_show()")]


def test_packing_and_converting_keep_the_probabilities(tmp_path):
    from training.network import Network

    base = candidates(SMALLEST)[0].source.fetch(SMALLEST, quiet)
    network = Network(base, 0)
    optimiser, together = torch.optim.AdamW(network.parameters, 1e-3), pack(ANSWERS, network.encode)
    for _ in range(5):
        (-sum(logprob for logprob, _ in network.score(together))).backward()
        optimiser.step()
        optimiser.zero_grad()
    logprobs = [logprob.item() for logprob, _ in network.score(together)]
    apart = [network.score(pack([answer], network.encode))[0][0].item() for answer in ANSWERS]
    assert logprobs == pytest.approx(apart, abs=1e-3)

    weights = {name: tensor.numpy() for name, tensor in network.weights().items()}
    export.write(weights, json.loads((base / "config.json").read_bytes()), SMALLEST, tmp_path)
    entry = adapted_entry(tmp_path, load_manifest(tmp_path))
    with closing(LocalModel(ModelSettings(), Home.locate(), quiet, entry)) as model:
        for (cue, answer), logprob in zip(ANSWERS, logprobs, strict=True):
            given = model.complete(cued(asking(), cue))
            assert given.text == answer and torch.tensor(given.certainty).log() == pytest.approx(logprob, abs=0.2)


def test_a_run_that_was_stopped_ends_as_one_that_was_not(tmp_path, monkeypatch):
    from training import train

    handlers = []
    monkeypatch.setattr("signal.signal", lambda name, handler: handlers.append(handler))
    recipe = train.Recipe(SMALLEST, 9, 0, 1e-3)
    assert train.train(recipe, tmp_path / "whole")
    with monkeypatch.context() as stopping:
        stopping.setattr("builtins.print", lambda *_, **__: handlers[-1]())  # at the report of the first step
        assert not train.train(recipe, tmp_path / "stopped")
    assert train.train(recipe, tmp_path / "stopped")
    assert load_manifest(tmp_path / "stopped") == load_manifest(tmp_path / "whole")
    with pytest.raises(InputError, match="other seed, data"):
        train.train(train.Recipe(SMALLEST, 9, 1, 1e-3), tmp_path / "whole")
