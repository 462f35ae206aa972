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
def say(heed, model):
    """One conversation. `wants` and `answer` are how the message is read, where the test says."""
    chat = Chat(heed)

    def send(text, user=None, wants=None, answer=None):
        if wants or answer:
            model.reads(text, *([f"answer: {answer}"] if answer else []), wants=wants or "change")
        return chat.send(text, user or Approver())

    return send
