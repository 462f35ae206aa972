import io
import json
import subprocess
import sys

import keyring
import keyring.backend
import pytest

from assistant.__main__ import main
from assistant.config.paths import Home
from assistant.config.settings import save_setting
from assistant.domain.errors import ModelError
from assistant.models.remote.spending import Spending
from assistant.service import models
from assistant.service.core import Heed
from tests.models.support import SMALLEST, address, asking


class MemoryKeyring(keyring.backend.KeyringBackend):
    priority = 0

    def __init__(self):
        self.kept = {}

    def get_password(self, service, username):
        return self.kept.get(username)

    def set_password(self, service, username, password):
        self.kept[username] = password

    def delete_password(self, service, username):
        del self.kept[username]


@pytest.fixture
def own_keyring():
    before = keyring.get_keyring()
    keyring.set_keyring(MemoryKeyring())
    yield
    keyring.set_keyring(before)


@pytest.fixture
def plain(clock):
    """A heed whose models come from its settings."""
    with Heed(Home.locate(), clock) as heed:
        yield heed


def listed(capsys):
    assert main(["models", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_key_in_the_environment_chooses_nothing(hub, capsys, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    report = listed(capsys)
    assert (report["model"], report["local"]) == ("local", True)
    assert (models.default_local().download, models.default_local().fetched) == ("2.7 GB", False)


def test_use_saves_the_choice_and_says_what_leaves(capsys):
    assert main(["models", "use", "anthropic/claude-haiku-4-5"]) == 0
    assert "are sent to Anthropic" in capsys.readouterr().err
    assert not listed(capsys)["local"]
    assert main(["models", "use", SMALLEST]) == main(["models"]) == 0
    assert f"* {SMALLEST}" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words",
    [
        ["local/none"],
        ["missing.gguf"],
        ["nonsense"],
        [""],
        ["openai/m", "--api-base", "x"],
        ["local", "--api-base", "x"],
    ],
)
def test_a_bad_choice_is_refused_and_not_saved(words):
    assert main(["models", "use", *words]) == 2
    assert not Home.locate().settings_file.exists()


def test_a_refused_fetch_is_one_line(hub, capsys):
    assert main(["models", "fetch", SMALLEST]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_listing_loads_no_model_library():
    libraries = "{'litellm', 'onnxruntime', 'xllamacpp', 'numpy'}"
    code = "import sys; from assistant.__main__ import main; main(['models']); "
    code += f"sys.exit(bool({libraries} & set(sys.modules)))"
    assert main(["models", "use", "openai/gpt-4o-mini"]) == 0
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.mark.filterwarnings("ignore::DeprecationWarning:litellm", "ignore:.*ReadOnly")
def test_a_key_goes_to_the_keyring_and_from_there_to_its_provider(host, plain, own_keyring, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO(" sk-made-up \n"))
    assert main(["models", "key", "openai"]) == 0
    models.choose(plain, "openai/m", host.url)
    plain.model.complete(asking())
    assert host.keys == ["Bearer sk-made-up"]
    assert not [path for path in plain.home.root.rglob("*.*") if b"sk-made-up" in path.read_bytes()]
    assert main(["models", "key", "openai", "--remove"]) == 0
    assert not models.has_key("openai")


def test_without_a_keyring_the_variable_is_named(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("sk-made-up"))
    assert main(["models", "key", "anthropic"]) == 1
    assert "ANTHROPIC_API_KEY" in capsys.readouterr().err


def test_a_choice_counts_at_once_and_takes_its_address_away_with_it(host, plain):
    assert plain.model.info.grammar
    host.models = ["small:latest", "some-embed-text:latest"]
    (name,) = models.ollama_models(host.url)
    models.choose(plain, name, host.url)
    assert plain.model.info.name == plain.learning_model.info.name == "ollama_chat/small:latest"
    models.choose(plain, "openai/gpt-4o-mini")
    assert "api_base" not in plain.home.settings_file.read_text()


@pytest.mark.parametrize(
    ("name", "api_base", "local"),
    [
        ("ollama_chat/small", "http://localhost:1", True),
        ("openai/model.gguf", "http://[::1]:1/v1", True),
        ("ollama_chat/large:cloud", "http://localhost:1", False),
        ("openai/m", "https://localhost.example/v1", False),
        ("gpt-4o-mini", None, False),
    ],
)
def test_only_a_server_on_this_machine_counts_as_local(plain, name, api_base, local):
    models.choose(plain, name, api_base)
    assert plain.model.info.local == local
    assert ("are sent to" in models.what_leaves(name, api_base)) != local


def test_an_import_is_priced_on_the_model_that_will_read_it(plain, clock):
    prices = []
    for name in ("local", "openai/unlisted", "openai/gpt-4o-mini"):
        models.choose(plain, name)
        prices.append(models.estimate_cost(plain, 1_000_000, 1_000_000))
    assert prices == [0, None, pytest.approx(0.75)]
    save_setting(plain.home.settings_file, "privacy", "learn_locally", True)
    with Heed(plain.home, clock) as private:
        assert models.estimate_cost(private, 1_000_000, 0) == 0
        assert private.learning_model.info.local


def test_a_cap_refuses_a_model_of_unknown_price(clock):
    with pytest.raises(ModelError, match="price"):
        Spending(Home.locate(), clock, 5).allow("openai/unlisted", None)


def test_checks_say_how_to_mend_each_fault(hub, host, plain):
    def faults():
        return [check.remedy for check in models.checks(plain) if not check.ok]

    assert faults() == hub.starts == []
    models.choose(plain, "anthropic/claude-haiku-4-5")
    assert faults() == ["Run `heed models key anthropic`, or set ANTHROPIC_API_KEY."]
    models.choose(plain, "ollama_chat/small", host.url)
    assert faults() == ["Run `ollama pull small`."]
    host.models = ["small:latest"]
    assert faults() == host.requests == []


@pytest.mark.real_model
def test_warming_up_starts_the_model_and_clears_its_progress(plain):
    said = []
    plain.progress = lambda what, done, total: said.append(what)
    models.choose(plain, SMALLEST)
    models.warm_up(plain)
    assert address(plain.home)["pid"]
    assert f"Loading {SMALLEST}" in said
    assert said[-1] == ""
    assert [check.detail for check in models.checks(plain)] == [f"{SMALLEST} loads", "minilm loads"]
