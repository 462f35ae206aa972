import pytest

from tests.models.servers import Host, HostHandler, Hub, HubHandler, serving


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A hub of the test's own, and an empty model cache."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **kwargs: tmp_path / "cache")
    monkeypatch.setattr("huggingface_hub.constants.DOWNLOAD_CHUNK_SIZE", 50_000)
    with serving(HubHandler, Hub()) as state:
        monkeypatch.setenv("HF_ENDPOINT", state.url)
        yield state


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setattr("assistant.models.remote.model.PAUSES", (0, 0))
    for provider in ("OPENAI", "ANTHROPIC", "OLLAMA", "TOGETHER_AI"):
        monkeypatch.delenv(f"{provider}_API_KEY", raising=False)
    with serving(HostHandler, Host()) as state:
        monkeypatch.setenv("OLLAMA_API_BASE", state.url)  # so that no test can reach a real Ollama
        yield state
        state.released.set()
