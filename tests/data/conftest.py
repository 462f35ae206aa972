import pytest

from assistant.__main__ import main
from tests.fakes import WordEmbedder


@pytest.fixture
def run(capsys, monkeypatch):
    """The command line: its exit status, output and messages."""
    monkeypatch.setattr("assistant.models.factory.open_embedder", lambda *_: WordEmbedder())

    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run
