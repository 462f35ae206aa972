"""litellm over real HTTP: to llama.cpp's server, and to a scripted host for what that cannot be made to do."""

import json
import socket
import subprocess
import sys
import traceback
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Literal

import pytest
from pydantic import BaseModel, ConfigDict

from assistant.config.paths import Home
from assistant.domain.calls import ToolSpec
from assistant.domain.errors import CancelledError, ContextFullError, ModelError
from assistant.models.meter import Metered
from assistant.models.protocols import ChatMessage, Request, ToolCall
from tests.models.servers import Host, HostHandler, events, serving
from tests.models.support import SMALLEST, address, asking, opened

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:litellm", "ignore:.*ReadOnly")

KEY = "sk-made-up-0123456789"
PRICED = "openai/gpt-4o-mini"
CAPITAL = "What is the capital of France?"


class City(BaseModel):
    model_config = ConfigDict(extra="forbid")
    city: Literal["Paris"]


@contextmanager
def failing(words, kind=ModelError):
    with pytest.raises(kind, match=words) as caught:
        yield
    assert KEY not in "".join(traceback.format_exception(caught.value))
    assert "\n" not in str(caught.value)


@pytest.fixture(scope="module")
def llama_server(tmp_path_factory):
    home = Home.at(tmp_path_factory.mktemp("server"))
    with opened(SMALLEST, home=home, threads=1) as model:
        model.start()
        yield address(home)


@pytest.fixture
def served(llama_server, clock, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", llama_server["key"])
    with opened("openai/small", api_base=f"{llama_server['url']}/v1", clock=clock) as model:
        yield model


@pytest.fixture
def hosted(host, clock, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with opened("openai/scripted", api_base=host.url, clock=clock) as model:
        yield model


@pytest.mark.real_model
def test_a_real_server_streams_and_keeps_to_forms(served, capfd):
    heard = []
    completion = served.complete(asking(CAPITAL, max_tokens=8), heard.append)
    assert "Paris" in completion.text == "".join(heard)
    assert (completion.usage.written_tokens, completion.usage.cost, served.info.local) == (8, 0, True)
    form = served.complete(asking(CAPITAL, schema=City.model_json_schema()))
    assert City.model_validate_json(form.text).city == "Paris"
    assert served.complete(asking(CAPITAL, choices=("Paris", "Rome"))).text in ("Paris", "Rome")
    assert capfd.readouterr() == ("", "")


@pytest.mark.real_model
def test_a_real_server_reports_a_full_context_and_a_wrong_key(served, monkeypatch):
    with failing("too long", ContextFullError):
        served.complete(asking("word " * 13_000))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with failing("did not accept the key.*OPENAI_API_KEY"):
        served.complete(asking())


def test_a_passing_fault_and_the_library_leave_no_trace_on_the_terminal(host):
    host.answers = [(503, "Overloaded"), "Here."]
    code = f"""
from assistant.config.environment import environment_clock
from tests.models.support import asking, opened
with opened("openai/m", api_base={host.url!r}, clock=environment_clock()) as model:
    print(model.complete(asking()).text)
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("Here.\n", "")


def test_a_dead_server(host, clock):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        with opened("openai/m", api_base=url, clock=clock) as model, failing(r"Nothing answers at 127.0.0.1:\d+"):
            model.complete(asking())


@pytest.mark.parametrize(
    ("status", "said", "words", "tries"),
    [
        (401, f"Incorrect API key provided: {KEY}", "did not accept the key", 1),
        (404, "The model `scripted` does not exist", "knows no model openai/scripted", 1),
        (400, f"Odd request from {KEY}\nat line 1", "refused the request: Odd request", 1),
        (429, "Slow down", "limiting requests", 3),
        (503, "Overloaded", "Try again later", 3),
    ],
)
def test_each_fault_has_its_own_words_and_bounded_tries(host, hosted, status, said, words, tries):
    host.answers = [(status, said)]
    with failing(words):
        hosted.complete(asking())
    assert len(host.requests) == tries


def test_an_answer_that_breaks_off_is_an_error_and_is_not_repeated(host, hosted):
    begun, heard = b"".join(events([{"content": "Half"}, {"content": " of"}])[:2]), []
    host.answers = [lambda handler: handler.answer(200, begun, {"Content-Type": "text/event-stream"}, length=9999)]
    with failing("broke"):
        hosted.complete(asking(), heard.append)
    assert "".join(heard).count("Half") == len(host.requests) == 1


def test_a_silent_server_times_out_or_can_be_given_up_on(host, hosted, clock):
    host.answers = [lambda handler: host.released.wait()]
    with pytest.raises(CancelledError):
        Metered(hosted, cancelled=lambda: bool(host.requests)).complete(asking())
    # A server on this machine gets another second for each ten tokens that it has to read.
    with opened("openai/m", api_base=host.url, clock=clock, timeout_seconds=0.2) as model, failing("silent for 1.2"):
        model.complete(asking())


def test_tool_calls_are_joined_from_their_pieces_and_sent_back(host, hosted):
    def piece(index, arguments, name=None):
        head = {"id": name, "type": "function"} if name else {}
        return {"tool_calls": [{"index": index, **head, "function": {"name": name, "arguments": arguments}}]}

    host.answers = [[piece(0, '{"it', "add"), piece(1, "", "show"), piece(0, 'em": "tea"}')], "Done."]
    request = asking(tools=(ToolSpec("add", "Add an item", {"type": "object", "properties": {}}),))
    made = hosted.complete(request).tool_calls
    assert made == (ToolCall("add", "add", '{"item": "tea"}'), ToolCall("show", "show", "{}"))
    assert host.requests[0]["tools"][0]["function"]["name"] == "add"
    results = (ChatMessage("assistant", "", made[:1]), ChatMessage("tool", "added", tool_call_id="add"))
    hosted.complete(Request("test", request.messages + results, tools=request.tools))
    called, result = host.requests[1]["messages"][1:]
    assert called["tool_calls"][0]["id"] == result["tool_call_id"] == "add"


@pytest.mark.parametrize("said", ['{"answer": "no change"}', "No change.", "I would say no change, not no."])
def test_a_choice_is_read_from_whatever_is_said(host, hosted, said):
    host.answers = [said]
    completion = hosted.complete(asking(choices=("no", "no change")))
    assert (completion.text, completion.probabilities) == ("no change", {"no": 0, "no change": 1})


def test_no_choice_is_made_up(host, hosted):
    host.answers = ["Nobody knows."]
    with failing("chose none"):
        hosted.complete(asking(choices=("yes", "no")))


@pytest.mark.parametrize("said", ["Lyon\nStreet: x", "City: Lyon", "Name: Ana\nCity: Lyon"])
def test_a_prefill_is_continued_and_not_repeated(host, hosted, said):
    host.answers = [said]
    assert hosted.complete(asking(prefill="Name: Ana\nCity: ", stop=("\n",))).text == "Lyon"
    assert "Name: Ana\nCity: " in host.requests[0]["messages"][-1]["content"]


def test_a_server_without_schemas_is_asked_in_words(host, hosted):
    host.answers = [(400, "This response_format type is unavailable"), 'Sure: {"city": "Paris"}']
    assert hosted.complete(asking(schema=City.model_json_schema())).text == 'Sure: {"city": "Paris"}'
    assert "response_format" not in host.requests[1]
    assert '"Paris"' in host.requests[1]["messages"][-1]["content"]


def test_another_providers_key_is_never_sent(host, clock, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with opened("together_ai/m", api_base=host.url, clock=clock) as model:
        model.complete(asking())
    assert host.keys == ["Bearer no-key"]


def test_a_server_on_this_machine_is_never_reached_through_a_proxy(host, hosted, monkeypatch):
    with serving(HostHandler, Host()) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        monkeypatch.setenv("NO_PROXY", "")
        hosted.complete(asking())
    assert (len(host.requests), proxy.requests) == (1, [])


def test_ollama_gets_a_context_size_and_never_a_prompt_to_cut(host, clock):
    line = {"model": "m", "message": {"role": "assistant", "content": "Hi."}, "done": True, "eval_count": 2}
    host.answers = [lambda handler: handler.answer(200, json.dumps(line).encode() + b"\n")]
    with opened("ollama/m", api_base=host.url, clock=clock) as model:
        assert model.complete(asking()).text == "Hi."
        with failing("too long", ContextFullError):
            model.complete(asking("word " * 20_000))
    (sent,) = host.requests
    assert (sent["options"]["num_ctx"], sent["think"]) == (model.info.context_tokens, False)


def test_the_cap_stops_calls_until_next_month(host, clock):
    with opened(PRICED, api_base=host.url, clock=clock, cap=0.0005) as model:
        assert model.complete(asking()).usage.cost == pytest.approx(1000 * 0.15e-6 + 100 * 0.6e-6)
    with opened(PRICED, api_base=host.url, clock=clock, cap=0.0005) as model:
        model.complete(asking())
        with failing("cap"):
            model.complete(asking())
        assert len(host.requests) == 2
        clock.moment += timedelta(days=31)
        assert model.complete(asking()).text == "Hello."


def test_an_empty_reply_is_asked_for_again_and_then_is_an_error(host, hosted):
    tools = (ToolSpec("add", "Add an item", {}),)
    host.answers = ["", "Here.", ""]
    assert hosted.complete(asking(tools=tools)).text == "Here."
    with failing("empty answer"):
        hosted.complete(asking(tools=tools))


def test_a_model_that_spends_its_room_thinking_is_given_more_once(host, hosted):
    body = b"".join(events([{"reasoning_content": "Hm."}])).replace(b'"stop"', b'"length"')

    def cut_off(handler):
        handler.answer(200, body, {"Content-Type": "text/event-stream"})

    host.answers = [cut_off, "Here.", cut_off]
    assert hosted.complete(asking()).text == "Here."
    assert host.requests[1]["max_tokens"] > host.requests[0]["max_tokens"] + 1000
    with failing("stopped before it gave an answer"):
        hosted.complete(asking())
