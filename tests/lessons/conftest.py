import pytest

from assistant.config.paths import Home
from assistant.config.settings import LessonSettings, Settings
from assistant.service import lessons
from assistant.service.chat import Chat
from assistant.service.core import Heed
from tests.agent.support import Approver
from tests.fakes import WordEmbedder
from tests.lessons.fussy import fussy_tools


@pytest.fixture
def tools():
    return fussy_tools()


@pytest.fixture
def heed(clock, model, tools):
    def corrects(request):
        return "yes" if "wrong" in request.messages[-1].text.lower().partition("next message:")[2] else "no"

    model.script.setdefault("corrects", corrects)
    model.script.setdefault("screen", "fine")
    with Heed(Home.locate(), clock, model=model, embedder=WordEmbedder(), outside_tools=list(tools.values())) as opened:
        yield opened


@pytest.fixture
def configure(heed):
    def set_lessons(**values):
        heed.settings = Settings(lessons=LessonSettings(**values))

    return set_lessons


@pytest.fixture
def say(heed):
    """One turn, then the idle time after it. Each is a new conversation unless `chat` is given."""

    def turn_and_study(text, chat=None, user=None):
        turn = (chat or Chat(heed)).send(text, user or Approver())
        lessons.catch_up(heed)
        return turn

    return turn_and_study
