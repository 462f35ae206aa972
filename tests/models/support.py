import json
import time
from contextlib import contextmanager

from assistant.config.paths import Home
from assistant.config.settings import Settings
from assistant.models.factory import open_chat_model
from assistant.models.protocols import ChatMessage, Request

SMALLEST = "local/smollm2-135m"


def quiet(*progress):
    pass


def asking(text="Hello", **fields):
    return Request("test", (ChatMessage("user", text),), **fields)


@contextmanager
def opened(name, *, home=None, clock=None, cap=None, progress=quiet, **model):
    settings = Settings.model_validate({"model": {"name": name, **model}, "privacy": {"monthly_cap_usd": cap}})
    with open_chat_model(settings, home or Home.locate(), clock, progress) as model:
        yield model


def address(home):
    (path,) = home.root.glob("run/*/address.json")
    return json.loads(path.read_text())


def eventually(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False
