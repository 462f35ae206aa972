from datetime import timedelta

import pytest

from assistant.config.paths import Home
from assistant.service.chat import Chat, tell
from assistant.service.core import Heed
from tests.agent.support import Approver, outside_tools


@pytest.fixture
def tools():
    return outside_tools()


@pytest.fixture
def heed(clock, model, tools, real_embedder):
    with Heed(Home.locate(), clock, model=model, embedder=real_embedder, outside_tools=list(tools.values())) as opened:
        yield opened


@pytest.fixture
def told(heed, clock):
    """Says each statement a day apart, the last one yesterday."""

    def say_earlier(*statements):
        now = clock.moment
        for position, statement in enumerate(statements):
            clock.moment = now - timedelta(days=len(statements) - position)
            tell(heed, statement)
        clock.moment = now

    return say_earlier


@pytest.fixture
def say(heed):
    chat = Chat(heed)
    return lambda text, user=None: chat.send(text, user or Approver(), learn_now=True)


@pytest.fixture
def ask(model, say):
    """For the path for small models: the script gives the gist and marks the words of each field."""

    def with_script(text, gist="", **marks):
        model.script |= {
            "gist": gist,
            "form": lambda request: marks.get(request.prefill.split("\n")[-1].rstrip(": "), "none"),
            "lookup": marks.get("lookup", "none"),
            "pick": marks.get("pick", "unknown"),
        }
        return say(text)

    return with_script
