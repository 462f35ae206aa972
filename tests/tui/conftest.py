import pytest

from assistant.config.paths import Home
from assistant.domain.calls import ToolSpec
from assistant.service import learn
from assistant.service.core import Heed
from assistant.tools.tool import Outcome
from tests.fakes import WordEmbedder, calls
from tests.tui.driving import SlowModel


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def model_is_chosen(own_environment, monkeypatch):
    monkeypatch.setenv("HEED_MODEL", "local/smollm2-135m")  # skips the first run; the scripted model answers


@pytest.fixture(autouse=True)
def notifications(monkeypatch):
    sent = []
    monkeypatch.setattr("assistant.tools.desktop.notify", lambda title, body: sent.append(title))
    return sent


@pytest.fixture(autouse=True)
def questions_take_keys_at_once(monkeypatch):
    monkeypatch.setattr("assistant.tui.dialogs.PAUSE_SECONDS", 0)


@pytest.fixture
def slow_model(model):
    slow = SlowModel(model)
    yield slow
    slow.release.set()


class Courier:
    spec = ToolSpec(
        "send_parcel",
        "Send a parcel to an address",
        {
            "type": "object",
            "properties": {"address": {"type": "string"}, "note": {"type": "string"}},
            "required": ["address"],
        },
        outside=True,
    )

    def __init__(self):
        self.sent = []

    def run(self, args):
        self.sent.append(args)
        return Outcome({"ok": True}, "Sent the parcel.")


@pytest.fixture
def courier():
    return Courier()


@pytest.fixture
def with_courier(clock, model, courier):
    with Heed(Home.locate(), clock, model=model, embedder=WordEmbedder(), outside_tools=[courier]) as heed:
        learn.remember(heed, "My home address is 14 Alder Row")
        model.script["turn"] = [calls(("send_parcel", {"address": "14 Alder Row"})), ""]
        yield heed
