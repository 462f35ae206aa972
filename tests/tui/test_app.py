import json
import subprocess
import sys
import threading
from contextlib import nullcontext
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from assistant.config.paths import Home
from assistant.config.settings import load_settings
from assistant.models.local.catalog import candidates, obtain
from assistant.service import learn, models
from assistant.service.core import Heed
from tests.fakes import WordEmbedder
from tests.models.conftest import hub  # noqa: F401
from tests.models.test_downloads import tiny_checkpoint, tiny_checkpoint_in_shards
from tests.tui.driving import app_for, opened

pytestmark = pytest.mark.anyio


def write_settings(heed, text):
    heed.home.root.mkdir(parents=True, exist_ok=True)
    heed.home.settings_file.write_text(text)


@pytest.fixture
def ollama(monkeypatch):
    class Tags(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"models": [{"name": "tiny:1b"}, {"name": "[big]:70b"}]}).encode())

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Tags) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(models, "OLLAMA_URL", f"http://127.0.0.1:{server.server_port}")
        yield models.OLLAMA_URL
        server.shutdown()


@pytest.fixture
def first_run(monkeypatch, ollama):
    """Gives the models that were warmed up, in place of downloading them."""
    warmed = []
    monkeypatch.delenv("HEED_MODEL")
    monkeypatch.setattr(models, "warm_up", lambda heed: warmed.append(heed.settings.model.name))
    return warmed


async def test_the_first_run_waits_for_a_choice_and_is_asked_once(heed, first_run):
    async with opened(heed) as user:
        await user.press("escape")
        assert user.sees("Nothing you say leaves this machine") and first_run == []
        await user.press("enter")
        assert first_run == ["local"] and user.sees("Set a rule") and user.app.chat.prompt.has_focus
    assert load_settings(heed.home.settings_file).model.name == "local"
    async with opened(heed) as user:
        assert not user.sees("Welcome")


async def test_a_new_model_can_be_checked_from_the_app(heed, first_run, model, monkeypatch):
    model.script |= {"start": "Hello.", "turn": "No.", "act": "say: No."}
    monkeypatch.setattr("assistant.models.factory.open_chat_model", lambda *_: nullcontext(model))
    async with opened(heed) as user:
        await user.press("enter")
        assert user.sees("Type /check")
        await user.say("/check")
        assert user.sees("Do not rely on it")


async def test_choosing_a_model_of_a_running_ollama(heed, first_run, ollama):
    async with opened(heed) as user:
        await user.press("down", "enter", "enter")
        assert user.sees("tiny:1b") and user.sees("[big]:70b")
        await user.press("enter")
    chosen = load_settings(heed.home.settings_file).model
    assert (chosen.name, chosen.api_base) == ("ollama_chat/tiny:1b", ollama)


async def test_an_ollama_address_needs_no_scheme(heed, first_run, ollama):
    async with opened(heed) as user:
        await user.press("down", "enter")
        await user.say(ollama.removeprefix("http://"))
        await user.press("enter")
    assert load_settings(heed.home.settings_file).model.api_base == ollama


@pytest.fixture
def fresh_install(hub, clock, monkeypatch):  # noqa: F811
    """A heed with its real local model, which has not been downloaded and is never run."""
    monkeypatch.delenv("HEED_MODEL")
    monkeypatch.setattr("assistant.models.local.model.LocalModel.start", lambda model: model._prepare())
    with Heed(Home.locate(), clock, embedder=WordEmbedder()) as heed:
        yield heed


async def test_a_second_choice_of_download_is_named_beforehand_and_stays_on_the_screen(fresh_install, hub):  # noqa: F811
    hub.files = tiny_checkpoint_in_shards()
    async with opened(fresh_install, size=(80, 24)) as user:
        assert user.sees("2.7 GB. If that is refused, smollm3-3b (6.9 GB)") and user.sees("a model of 91 MB")
        await user.press("enter")
        assert user.sees("! Notice") and user.sees("qwen3.5-4b was refused") and user.sees("smollm3-3b · local")


async def test_a_failed_download_stays_on_the_screen_and_goes_on_at_the_next_start(fresh_install, hub):  # noqa: F811
    async with opened(fresh_install) as user:
        await user.press("enter")
        assert user.sees("smollm3-3b was refused") and user.sees("not downloaded yet · local")
    hub.files = tiny_checkpoint_in_shards()
    async with opened(fresh_install) as user:
        assert user.sees("smollm3-3b · local")


@pytest.mark.parametrize(("name", "is_told"), [("local", True), ("local/smollm2-1.7b", False)])
async def test_whoever_was_left_on_the_earlier_fallback_is_told_of_a_better(fresh_install, hub, name, is_told):  # noqa: F811
    hub.files = tiny_checkpoint()
    obtain(candidates("local/smollm2-1.7b"), lambda *_: None)
    write_settings(fresh_install, f'[model]\nname = "{name}"\n')
    async with opened(fresh_install) as user:
        assert user.sees("smollm2-1.7b · local")
        assert user.sees("gets most requests wrong") == user.sees("local/smollm3-3b") == is_told


async def test_a_provider_needs_a_key_which_is_never_shown_or_written(heed, first_run, monkeypatch):
    provider = models.PROVIDERS[0]
    monkeypatch.delenv(provider.variable, raising=False)
    async with opened(heed) as user:
        await user.press("up", "enter", "enter", "enter", "enter")
        assert user.sees("are sent to") and user.sees("There is no key yet")
        await user.say("made-up-key")
        assert user.sees("keyring") and not user.sees("made-up-key") and not heed.home.settings_file.exists()
        monkeypatch.setenv(provider.variable, "made-up-key")
        await user.press("ctrl+u", "enter")
    assert load_settings(heed.home.settings_file).model.name == provider.example
    assert "made-up-key" not in heed.home.settings_file.read_text()


async def test_progress_from_any_thread_shows_until_it_ends(heed):
    async with opened(heed) as user:
        await user.app.backend.slow(heed.report, "Downloading the model", 25, 100)
        await user.settle()
        assert user.sees("Downloading the model") and user.sees("25%")
        await user.app.backend.slow(heed.report, "", 0, 0)
        await user.settle()
        assert not user.sees("Downloading")


async def test_keys_can_be_changed_and_help_follows_the_focus(heed, model):
    write_settings(heed, '[app.keys]\n"tab.memory" = "f9"\n"prompt.send" = "ctrl+s"\n')
    model.script["turn"] = "Hello."
    async with opened(heed, size=(100, 50)) as user:
        await user.press("a", "enter", "b")
        assert user.prompt == "a\nb" and user.sees("f9 Memory")
        await user.press("ctrl+s", "f1")
        assert user.sees("ctrl+s Send prompt.send") and not user.sees("memory.add")
        await user.press("escape", "f9", "f1")
        assert user.sees("memory.add") and not user.sees("prompt.send")


async def test_help_opens_over_a_dialog_and_is_about_it(heed):
    async with opened(heed) as user:
        await user.press("ctrl+o", "f1")
        assert user.sees("conversations.delete") and not user.sees("prompt.send")
        await user.press("f1", "escape")
        assert user.sees("No conversations yet")


async def test_the_palette_runs_commands_and_the_theme_is_kept(heed):
    async with opened(heed) as user:
        await user.press("ctrl+p")
        await user.paste("light and dark", settle=False)
        await user.until(lambda: user.sees("Switch between light and dark") and not user.sees("Leave heed"))
        await user.press("enter")
    assert app_for(heed).theme == "heed-light"


async def test_no_color_sends_no_colour_and_tells_states_in_words(heed, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    heed.memories.mark(learn.remember(heed, "My sister keeps bees")[0].id, "stale", "replaced")
    async with opened(heed) as user:

        def reversed_text():
            segments = [s for strip in user.app.screen._compositor.render_strips() for s in strip if s.style]
            assert not [segment for segment in segments if segment.style.color or segment.style.bgcolor]
            return "".join(segment.text for segment in segments if segment.style.reverse)

        await user.press("q", "left")
        assert "q" in reversed_text()  # the cursor
        await user.press("f3")
        assert user.sees("› ✗ stale") and "Memory" in reversed_text()
        await user.press("e", "home")
        assert user.sees("Edit the memory") and "M" in reversed_text()


async def test_one_key_opens_the_audit_tab_and_runs_the_quick_suite(heed, monkeypatch):
    runs = []
    monkeypatch.setattr("auditor.panel.AuditPanel.run_quick", lambda panel: runs.append(panel))
    async with opened(heed) as user:
        assert not user.app.query("AuditPanel")
        await user.press("f5")
        assert len(runs) == 1 and runs[0].has_focus_within
        await user.press("ctrl+t")
        assert user.app.query_one("AgendaPane").has_focus_within
        await user.press("ctrl+t")
        assert user.app.chat.prompt.has_focus


async def test_bad_settings_end_the_app_with_their_error(heed):
    write_settings(heed, "[app]\ncolour = 3\n")
    assert "app.colour is not a setting" in str(await app_for(heed).run_async(headless=True))


async def test_a_crash_prints_no_local_variables(heed, monkeypatch, capfd):
    def broken(heed):
        private = "-".join(("my", "secret", "words"))
        raise RuntimeError(f"broken at {len(private)}")

    monkeypatch.setattr("assistant.tui.chat.greeting.today", broken)
    app = app_for(heed)
    await app.run_async(headless=True)
    printed = capfd.readouterr().err
    assert app.return_code == 1 and "RuntimeError: broken at 15" in printed and "my-secret-words" not in printed


def test_without_a_terminal_the_app_says_what_to_use():
    ran = subprocess.run([sys.executable, "-m", "assistant"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert ran.returncode == 2 and "heed ask" in ran.stderr and ran.stdout == ""


def test_nothing_heavy_is_imported_before_the_first_paint():
    program = "import sys, assistant.tui.app; print(*{'pydantic', 'numpy', 'apsw', 'markdown_it'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "\n"
