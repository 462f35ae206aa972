import json

import pytest

from assistant.__main__ import main
from assistant.models import factory
from tests.fakes import WordEmbedder


@pytest.fixture
def run(capsys, monkeypatch):
    monkeypatch.setattr(factory, "open_embedder", lambda name, progress: WordEmbedder())

    def run(*arguments, status=0):
        assert main(arguments) == status
        printed = capsys.readouterr()
        return json.loads(printed.out) if "--json" in arguments and not status else printed

    return run
