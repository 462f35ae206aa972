"""A real llama-server and a real Ollama, each with the smallest model. They are skipped unless they are on the PATH."""

import os
import shutil
import socket
import subprocess
from dataclasses import replace

import pytest

from assistant.config.paths import Home
from assistant.domain.calls import ToolSpec
from assistant.domain.errors import InputError, ModelError
from assistant.models.local.catalog import candidates, obtain
from assistant.models.protocols import ChatMessage, Request, ToolCall
from assistant.service.models import ollama_models
from tests.models.support import SMALLEST, asking, eventually, opened, quiet

pytestmark = pytest.mark.real_model

WEATHER = ToolSpec("weather", "The weather in a city", {"type": "object", "properties": {"city": {"type": "string"}}})
WITH_TOOLS = (
    "{{ range .Tools }}{{ .Function }}{{ end }}{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}"
    '{{ range .ToolCalls }}<tool_call>{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}'
    "</tool_call>{{ end }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"
)


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def test_a_named_llama_server_keeps_to_forms_and_starts_warm(tmp_path):
    fixed = ChatMessage("system", "You answer questions about the capitals of countries, briefly.\n" * 4)
    request = Request("named", (fixed, ChatMessage("user", "And France?")), fixed=1, choices=("Paris", "Lima"))
    for home in ("first", "second"):
        with opened(SMALLEST, home=Home.at(tmp_path / home), llama_server=program("llama-server")) as model:
            chosen = model.complete(request)
            assert chosen.probabilities["Paris"] > 0.9
            assert model.complete(asking(grammar='root ::= "ok"')).text == "ok"
    assert chosen.usage.cached_tokens > 40


def test_a_llama_server_that_is_missing_or_will_not_start_is_named():
    with opened(SMALLEST, llama_server="no-such-program") as model, pytest.raises(InputError, match="llama_server"):
        model.complete(asking())
    with opened(SMALLEST, llama_server=program("false")) as model, pytest.raises(ModelError, match="false too old"):
        model.complete(asking())


@pytest.fixture(scope="module")
def ollama(tmp_path_factory):
    command, folder = program("ollama"), tmp_path_factory.mktemp("ollama")
    with socket.create_server(("127.0.0.1", 0)) as free:
        url = f"http://127.0.0.1:{free.getsockname()[1]}"
    own = os.environ | {"HOME": str(folder), "OLLAMA_MODELS": str(folder), "OLLAMA_HOST": url, "OLLAMA_NO_CLOUD": "1"}
    plain = f"FROM {obtain(candidates(SMALLEST), quiet).path}\nPARAMETER num_thread 1\n"

    def runs(*words):
        return subprocess.run([command, *words], env=own, cwd=folder, capture_output=True).returncode == 0

    with subprocess.Popen([command, "serve"], env=own, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            assert eventually(lambda: runs("list"))
            for name, recipe in {"plain": plain, "tooled": f'{plain}TEMPLATE """{WITH_TOOLS}"""\n'}.items():
                (folder / "Modelfile").write_text(recipe)
                assert runs("create", name)
            yield url
        finally:
            server.terminate()


@pytest.mark.parametrize("name", ["plain", "tooled"])
def test_ollama_describes_its_model_keeps_to_forms_and_gets_a_call_out_of_it(ollama, clock, name):
    assert f"ollama_chat/{name}:latest" in ollama_models(ollama)
    shown = [
        message
        for city in ("Oslo", "Rome", "Lima")
        for message in (
            ChatMessage("user", f"Weather in {city}?"),
            ChatMessage("assistant", "", (ToolCall("held", "weather", f'{{"city": "{city}"}}'),)),
            ChatMessage("tool", "sunny", tool_call_id="held"),
            ChatMessage("assistant", "Sunny."),
        )
    ]
    request = Request("turn", (*shown, ChatMessage("user", "Weather in Bern?")), tools=(WEATHER,), max_tokens=40)
    with opened(f"ollama_chat/{name}", api_base=ollama, clock=clock) as model:
        assert (model.info.tool_calls, model.info.large, model.info.context_tokens) == (name == "tooled", False, 8192)
        assert model.complete(asking("Is the sky blue?", choices=("yes", "no"))).text in ("yes", "no")
        assert [call.name for call in model.complete(request).tool_calls] == ["weather"]
        assert model.complete(replace(asking("Tell me a story."), max_tokens=3)).truncated


def test_ollama_without_the_model_says_how_to_get_it(ollama, clock):
    with (
        opened("ollama_chat/absent", api_base=ollama, clock=clock) as model,
        pytest.raises(ModelError, match="ollama pull absent"),
    ):
        model.complete(asking())
