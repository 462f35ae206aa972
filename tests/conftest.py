import os
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import settings

from assistant.config.paths import Home
from assistant.domain.clock import SetClock
from assistant.service.core import Heed
from tests.fakes import ScriptedModel, WordEmbedder

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HEED_THREADS"] = "1"  # the tests themselves run on every core
os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

NOW = datetime(2026, 3, 18, 10, 0, tzinfo=ZoneInfo("Europe/Lisbon"))  # a Wednesday


@pytest.fixture(autouse=True)
def own_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("HEED_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HEED_NOW", NOW.replace(tzinfo=None).isoformat())
    monkeypatch.setenv("TZ", "Europe/Lisbon")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")  # no notification on a real desktop
    for name in ("HEED_MODEL", "HEED_API_BASE", "HEED_LLAMA_SERVER", "HEED_ADAPTER", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def clock():
    return SetClock(NOW)


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def heed(clock, model):
    """A heed on a real store, with a scripted model and an embedder that matches by shared words."""
    with Heed(Home.locate(), clock, model=model, embedder=WordEmbedder()) as opened:
        yield opened


@pytest.fixture(scope="session")
def real_embedder():
    from assistant.models.factory import open_embedder

    return open_embedder("minilm", lambda *progress: None)
