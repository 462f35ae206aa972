"""The life of the model process."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import httpx
import pytest

from assistant.config.paths import Home
from assistant.domain.errors import CancelledError, InputError, ModelError
from assistant.models.factory import drop_caches
from tests.models.support import SMALLEST, address, asking, eventually, opened

pytestmark = [pytest.mark.real_model, pytest.mark.skipif(sys.platform != "linux", reason="looks in /proc")]

OK = asking(grammar='root ::= "ok"')
ENDLESS = asking(grammar='root ::= "a" root', max_tokens=6000)
ANOTHER_HEED = f"""
from tests.models.support import opened
with opened({SMALLEST!r}, threads=1) as model:
    model.start()
    print("ready", flush=True)
    input()
"""


def running(pid):
    try:
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())  # empty for a zombie
    except OSError:
        return False


def server_pid():
    return address(Home.locate())["pid"]


@pytest.fixture
def local():
    with opened(SMALLEST, threads=1) as model:
        yield model


def test_it_starts_on_need_wants_a_key_and_ends_with_its_user(local, capfd):
    assert local.info.local
    assert not Home.locate().root.exists()
    local.complete(OK)
    server = address(Home.locate())
    assert server["url"].startswith("http://127.0.0.1:")
    assert httpx.post(f"{server['url']}/completion", json={"prompt": "a"}, trust_env=False).status_code == 401
    assert server["key"] not in Path(f"/proc/{server['pid']}/cmdline").read_text()
    assert next(Home.locate().root.glob("run/*/address.json")).stat().st_mode & 0o077 == 0
    local.close()
    assert eventually(lambda: not running(server["pid"]))
    assert capfd.readouterr() == ("", "")


def test_it_is_shared_and_ends_when_its_last_user_is_killed(local):
    local.complete(OK)
    pid = server_pid()
    command = [sys.executable, "-c", ANOTHER_HEED]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdin=-1, stdout=-1) as other:
        assert other.stdout.readline() == b"ready\n"
        local.close()
        with opened(SMALLEST) as third:
            assert third.complete(OK).usage.cached_tokens > 0
        assert server_pid() == pid
        other.kill()
    assert eventually(lambda: not running(pid))


def test_it_restarts_after_dying_between_calls_and_during_one(local):
    local.complete(OK)
    os.kill(first := server_pid(), signal.SIGKILL)
    assert local.complete(OK).text == "ok"
    second = server_pid()
    assert second != first

    def kill(piece):
        if piece and running(second):
            os.kill(second, signal.SIGKILL)

    with pytest.raises(ModelError, match="restarts by itself"):
        local.complete(ENDLESS, kill)
    assert local.complete(OK).text == "ok"


def test_a_forget_leaves_no_process_that_saw_the_words(local):
    local.complete(OK)
    pid = server_pid()
    drop_caches(Home.locate())
    assert eventually(lambda: not running(pid))
    assert local.complete(OK).usage.cached_tokens == 0


def test_closing_ends_a_call_on_another_thread(local):
    speaking = Event()
    with ThreadPoolExecutor(1) as pool:
        call = pool.submit(local.complete, ENDLESS, lambda piece: piece and speaking.set())
        assert speaking.wait(120)
        local.close()
        with pytest.raises(CancelledError):
            call.result()


def test_a_damaged_or_missing_file_is_named(tmp_path):
    path = tmp_path / "model.gguf"
    with opened(str(path)) as model:
        with pytest.raises(InputError, match="no model file"):
            model.complete(OK)
        path.write_bytes(b"not a model")
        with pytest.raises(ModelError, match="could not be loaded"):
            model.complete(OK)
